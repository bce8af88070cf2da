"""Where the boards, captions and legend of a picture go."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from life_widget.export.crop import Crop
from life_widget.export.labels import Rect
from life_widget.export.shapes import (
    LEADING,
    Lines,
    Panel,
    Placed,
    Plate,
    Scene,
    Text,
    is_light,
    stacked,
    wrapped,
)
from life_widget.render.tones import GRID
from life_widget.rules.automaton import Automaton

MOST_IN_LEGEND, SCALE_STEPS = 16, 40


class Caption(NamedTuple):
    """The words under a board. The heading is bold."""

    heading: str = ""
    text: str = ""


class Layout:
    """A grid of boards, each with room under it for the longest caption, and then the legend."""

    def __init__(
        self,
        crops: Collection[Crop],
        count: int,
        columns: int,
        captions: Sequence[Caption],
        paper: str,
    ) -> None:
        self._paper, self._columns = paper, columns
        self._slot = width, height = room_for(crops)
        self._text_size = max(crop.text_size for crop in crops) + 1
        lines = max((len(self._lines(caption)) for caption in set(captions)), default=0)
        self._gap = self._text_size if lines or count > 1 else 0
        below = round((lines * LEADING + 0.4) * self._text_size) if lines else 0
        self._pitch = width + self._gap, height + below + self._gap
        self.width = columns * self._pitch[0] + self._gap
        self.height = -(-count // columns) * self._pitch[1] + self._gap
        self._legend: list[Placed] = []

    def _lines(self, caption: Caption) -> list[Text]:
        size = self._text_size
        return [
            Text(line, size, _ink(self._paper), is_bold)
            for words, is_bold in zip(caption, (True, False), strict=True)
            for line in wrapped(words, size, is_bold, self._slot[0] + size // 2)[0]
        ]

    def add_legend(self, owner: str, rule: Automaton, colours: list[str]) -> None:
        """The names of the rule's states, or its scale. `owner` says whose they are, if needed."""
        if ends := ends_of(rule):
            steps = np.linspace(0, rule.states - 1, SCALE_STEPS).round().astype(int)
            entries = [([], ends[0]), ([colours[tone] for tone in rule.tones(steps)], ends[1])]
        elif rule.names and rule.states <= MOST_IN_LEGEND:
            named = zip(rule.tones(np.arange(rule.states)), rule.names, strict=True)
            entries = [([colours[tone]], name) for tone, name in named]
        else:
            return
        shapes, size, ink = self._legend, self._text_size - 1, _ink(self._paper)
        x, y = float(size), self.height + size // 2
        for swatches, name in [([], f"{owner}:"), *entries] if owner else entries:
            lines, width = wrapped(name, size, False, math.inf)
            step = size if len(swatches) == 1 else size // 4
            wide = step * len(swatches)
            if x > size and x + wide + width + size > self.width:
                x, y = size, y + 2 * size
            for i, colour in enumerate(swatches):
                shapes.append(Placed(x + (i + 0.5) * step, y, Plate(step + 1, size, 0, colour)))
            if swatches:
                shapes.append(Placed(x + wide / 2, y, Plate(wide + 1, size, 0, ink, 0.5)))
            words = Text(" ".join(lines), size, ink)
            shapes.append(Placed(x + wide + (size + width) / 2, y, words))
            x += wide + width + size * (2 if swatches else 1)
        self.height = y + 3 * size // 2

    def scene(
        self, boards: Sequence[Panel], captions: Sequence[Caption], is_transparent: bool
    ) -> Scene:
        panels, shapes = [], []
        for i, (panel, caption) in enumerate(zip(boards, captions, strict=True)):
            (row, col), (width, height) = divmod(i, self._columns), panel.crop.pixels
            left, top = self._gap + col * self._pitch[0], self._gap + row * self._pitch[1]
            x, y = left + (self._slot[0] - width) // 2, top + (self._slot[1] - height) // 2
            panels.append(panel._replace(x=x, y=y))
            if self._gap and not panel.crop.has_lines:  # a board with no grid needs a border
                corners = Rect(0, 0, width, height).grown(1).corners
                shapes.append(Placed(x, y, Lines((corners,), panel.colours[GRID], 1, 0)))
            under = top + self._slot[1] + 0.4 * self._text_size
            shapes += stacked(self._lines(caption), x + width / 2, under)
        shapes += self._legend
        return Scene(self.width, self.height, panels, shapes, self._paper, is_transparent)


def room_for(crops: Collection[Crop]) -> tuple[int, int]:
    """The width and height that would hold any of them."""
    return max(each.pixels[0] for each in crops), max(each.pixels[1] for each in crops)


def ends_of(rule: Automaton) -> tuple[str, ...] | None:
    """The numbers that the first and last colours stand for, if cells are numbers."""
    return scale.labels if (scale := rule.scale) and not scale.is_rgb else None


def _ink(paper: str) -> str:
    return "#1c2433" if is_light(paper) else "#e6ebf3"
