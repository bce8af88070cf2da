"""Places each label beside its own mark, clear of live cells, counts and other labels.

Each place round the mark has a cost for what it would cover, and the cheapest wins. On the screen,
js/src/paint/labels.js does the same.
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Array, Cells, block_sums
from life_widget.export.crop import Crop, Point
from life_widget.export.shapes import (
    LEADING,
    Lines,
    Placed,
    Plate,
    Text,
    is_light,
    stacked,
    wrapped,
)
from life_widget.render.tones import BACKGROUND, GRID, TRAIL, TRAILS

# Lengths are in pixels. Costs are counted on a grid of tiles, each TILE pixels square.
TILE, CLEARANCE, WIDEST = 3, 1, 220
GAPS = (4, 16, 32, 56, 90, 140, 210)
SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))  # best first
MARKED, ALIVE, LABELLED = 1, 20, 2000  # what it costs to cover a tile of each kind
SMALL_MARK = 40  # a mark this small could be hidden whole, so covering it costs LABELLED
# A label should be within NEAR of its own mark, and at least MARGIN further from every other.
# Each pixel by which it falls short costs STRAYED.
NEAR, MARGIN, STRAYED = 40, 16, 0.1
MOST_PARTS = 32  # of a mark's cells, only so many count when distances are measured


class Rect(NamedTuple):
    """An upright rectangle, in pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def sides(self) -> tuple[float, float]:
        return self.right - self.left, self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    @property
    def tiles(self) -> tuple[slice, slice]:
        left, top, right, bottom = (max(edge / TILE, 0) for edge in self)
        return slice(int(top), math.ceil(bottom)), slice(int(left), math.ceil(right))

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, x: float, y: float) -> Point:
        return max(min(x, self.right), self.left), max(min(y, self.bottom), self.top)


class Label(NamedTuple):
    """Words for what lies in `target`. A minor label is left out unless there is room by it."""

    key: Hashable  # the same in every frame
    text: str
    colour: str
    target: Rect
    is_minor: bool = False
    parts: tuple[Rect, ...] = ()  # the cells that it names, from the top down, if it names cells

    @property
    def anchors(self) -> tuple[Rect, ...]:
        """What the label may stand beside and point to."""
        return self.parts[:: math.ceil(len(self.parts) / MOST_PARTS) or 1] or (self.target,)


def _distances(places: Sequence[Rect], rects: Sequence[Rect]) -> Array:
    """From each place (a row) to each rectangle (a column)."""
    a, b = np.array(places)[:, None], np.reshape(rects, (-1, 4))
    gaps = np.maximum(a[..., :2] - b[:, 2:], b[:, :2] - a[..., 2:]).clip(0)
    distances: Array = np.hypot(gaps[..., 0], gaps[..., 1])
    return distances


def _straying(places: list[Rect], label: Label, labels: list[Label]) -> Array:
    """What each place costs for being far from the label's own mark, or near another's."""
    rivals = [
        part for each in labels if each is not label and not each.is_minor for part in each.anchors
    ]
    rival = _distances(places, rivals).min(axis=1, initial=NEAR + MARGIN)
    cost: Array = STRAYED * (_distances(places, label.anchors).min(axis=1) + MARGIN - rival).clip(0)
    return cost


class Labeller:
    """Places one board's labels. Each stays where it was for as long as that place is clear."""

    def __init__(self, crop: Crop) -> None:
        self._crop, self._text_size = crop, crop.text_size
        self._chosen: dict[Hashable, int] = {}

    def shapes(self, tones: Cells, colours: list[str], labels: list[Label]) -> list[Placed]:
        if not labels:
            return []
        crop, shapes = self._crop, []
        is_alive = (tones != BACKGROUND) & ((tones < TRAIL) | (tones >= TRAIL + TRAILS))
        drawn = crop.spread(is_alive * np.uint8(GRID + 1))
        costs = (block_sums(drawn > GRID, TILE) > 0) * ALIVE
        for label in labels:
            least = LABELLED if max(label.target.sides) <= SMALL_MARK else MARKED
            costs[label.target.tiles] = np.maximum(costs[label.target.tiles], least)
        last, self._chosen = self._chosen, {}
        for label in labels:
            size = self._text_size * 11 // 13 if label.is_minor else self._text_size
            pad = size * (0.2 if label.is_minor else 0.5)
            widest = min(WIDEST * size / 13, crop.pixels[0] - 2 * pad)
            lines, width = wrapped(label.text, size, True, widest)
            height = len(lines) * size * LEADING + (0 if label.is_minor else pad)
            places = list(self._places(label, width + 2 * pad, height))
            cost = np.array([costs[place.grown(CLEARANCE).tiles].sum() for place in places], float)
            if not label.is_minor:
                cost += _straying(places, label, labels)
            best, old = int(np.argmin(cost)), last.get(label.key)
            # In a crowd, a label that moved for every small gain would dance about.
            best = old if old is not None and cost[best] >= cost[old] / 4 else best
            if not (label.is_minor and cost[best]):
                self._chosen[label.key], costs[places[best].tiles] = best, LABELLED
                shapes += _drawn(label, lines, size, places[best], colours[BACKGROUND])
        return shapes

    def _places(self, label: Label, width: float, height: float) -> Iterator[Rect]:
        """Where a label could go, nearest first."""
        whole = Rect(0, 0, *self._crop.pixels)
        # The target's sides may be far from all of its scattered cells, so try two of those too.
        anchors = label.target, *label.parts[:1], *label.parts[-1:]
        corners = Rect(0, 0, whole.right - width, whole.bottom - height)
        for gap, anchor in product(GAPS[:2] if label.is_minor else GAPS, anchors):
            seen = Rect(*whole.nearest(*anchor[:2]), *whole.nearest(*anchor[2:]))
            (x, y), (wide, high) = seen.middle, seen.sides
            for across, down in SIDES:
                left, top = corners.nearest(
                    x - width / 2 + across * ((wide + width) / 2 + gap * self._text_size / 13),
                    y - height / 2 + down * ((high + height) / 2 + gap * self._text_size / 13),
                )
                yield Rect(left, top, left + width, top + height)


def _drawn(
    label: Label, lines: tuple[str, ...], size: int, place: Rect, paper: str
) -> list[Placed]:
    """A line from the target, the plate, and the words."""
    (x, y), radius = place.middle, size * (0.16 if label.is_minor else 0.4)
    start = label.anchors[_distances([place], label.anchors).argmin()].nearest(x, y)
    leader = Lines(((start, place.grown(-radius).nearest(*start)),), label.colour, size / 9)
    plate = Plate(*place.sides, radius, paper if label.is_minor else label.colour)
    ink = label.colour if label.is_minor else "#000000" if is_light(label.colour) else "#ffffff"
    words = [Text(line, size, ink, is_bold=True) for line in lines]
    top = y - len(lines) * size * LEADING / 2
    return [Placed(0, 0, leader), Placed(x, y, plate), *stacked(words, x, top)]
