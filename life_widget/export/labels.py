"""Labels that keep off the live cells and off each other, as js/src/paint/labels.js has them."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Cells, block_sums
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
from life_widget.export.window import Window
from life_widget.render.themes import BACKGROUND, GRID, TRAIL, TRAILS

# Lengths in pixels.
TILE, CLEARANCE, WIDEST = 3, 2, 220
GAPS = (3, 16, 32, 56, 90, 140, 210)
SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))  # best first
MARKED, ALIVE, LABELLED = 1, 20, 2000  # what it costs to cover a tile of each kind
SMALL_MARK = 40  # a label could hide all of it, so it counts as one


class Rect(NamedTuple):
    """An upright rectangle, in pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def sides(self) -> tuple[float, float]:
        return self.right - self.left, self.bottom - self.top

    @property
    def tiles(self) -> tuple[slice, slice]:
        left, top, right, bottom = (max(edge / TILE, 0) for edge in self)
        return slice(int(top), math.ceil(bottom)), slice(int(left), math.ceil(right))

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        return max(min(x, self.right), self.left), max(min(y, self.bottom), self.top)


class Label(NamedTuple):
    """Words for what lies in `target`. A minor label is left out unless there is room by it."""

    key: Hashable  # the same in every frame
    text: str
    colour: str
    target: Rect
    is_minor: bool = False
    parts: tuple[Rect, ...] = ()  # if it names scattered cells; its line goes to the nearest


class Labeller:
    """Places one board's labels. Each stays where it was for as long as that place is clear."""

    def __init__(self, window: Window, text_size: int) -> None:
        self._window, self._text_size = window, text_size
        self._chosen: dict[Hashable, int] = {}

    def shapes(self, tones: Cells, colours: list[str], labels: list[Label]) -> list[Placed]:
        if not labels:
            return []
        window, shapes = self._window, []
        is_alive = (tones != BACKGROUND) & ((tones < TRAIL) | (tones >= TRAIL + TRAILS))
        drawn = window.spread(is_alive * np.uint8(GRID + 1))
        costs = (block_sums(drawn > GRID, TILE) > 0) * ALIVE
        for label in labels:
            least = LABELLED if max(label.target.sides) <= SMALL_MARK else MARKED
            costs[label.target.tiles] = np.maximum(costs[label.target.tiles], least)
        last, self._chosen = self._chosen, {}
        for label in labels:
            size = self._text_size * 11 // 13 if label.is_minor else self._text_size
            pad = size * (0.2 if label.is_minor else 0.5)
            widest = min(WIDEST * size / 13, window.pixels[0] - 2 * pad)
            lines, width = wrapped(label.text, size, True, widest)
            height = len(lines) * size * LEADING + (0 if label.is_minor else pad)
            places = list(self._places(label, width + 2 * pad, height))
            clearance = 0 if label.is_minor else CLEARANCE
            cost = [costs[place.grown(clearance).tiles].sum() for place in places]
            best, old = int(np.argmin(cost)), last.get(label.key)
            # In a crowd, a label that moved for every small gain would dance about.
            best = old if old is not None and cost[best] >= cost[old] / 4 else best
            if not (label.is_minor and cost[best]):
                self._chosen[label.key], costs[places[best].tiles] = best, LABELLED
                shapes += _drawn(label, lines, size, places[best], colours[BACKGROUND])
        return shapes

    def _places(self, label: Label, width: float, height: float) -> Iterator[Rect]:
        """Where a label could go, nearest first."""
        whole = Rect(0, 0, *self._window.pixels)
        target = Rect(*whole.nearest(*label.target[:2]), *whole.nearest(*label.target[2:]))
        (x, y), (wide, high) = target.middle, target.sides
        corners = Rect(0, 0, whole.right - width, whole.bottom - height)
        for gap in GAPS[:2] if label.is_minor else GAPS:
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
    ends = (part.nearest(x, y) for part in label.parts or [label.target])
    start = min(ends, key=lambda end: math.dist(end, (x, y)))
    leader = Lines(((start, place.grown(-radius).nearest(*start)),), label.colour, size / 9)
    plate = Plate(*place.sides, radius, paper if label.is_minor else label.colour)
    ink = label.colour if label.is_minor else "#000000" if is_light(label.colour) else "#ffffff"
    words = [Text(line, size, ink, is_bold=True) for line in lines]
    top = y - len(lines) * size * LEADING / 2
    return [Placed(0, 0, leader), Placed(x, y, plate), *stacked(words, x, top)]
