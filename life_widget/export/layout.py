"""Where the boards, captions and legend of a picture go."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from life_widget.export.painter import Drawing, text_size
from life_widget.export.shapes import (
    LEADING,
    Lines,
    Panel,
    Placed,
    Plate,
    Sheet,
    Text,
    is_light,
    stacked,
    wrapped,
)
from life_widget.export.window import Window
from life_widget.render.themes import GRID
from life_widget.rules.automaton import Automaton

MOST_IN_LEGEND, SCALE_STEPS = 16, 40


class Caption(NamedTuple):
    """The words under a board. The heading is bold."""

    heading: str = ""
    text: str = ""


class Layout:
    """A grid of boards, each with room under it for the longest of the captions."""

    def __init__(
        self, window: Window, count: int, columns: int, captions: Sequence[Caption], paper: str
    ) -> None:
        self._paper = paper
        self._window, self._columns, self._text_size = window, columns, text_size(window) + 1
        lines = max((len(self._lines(caption)) for caption in set(captions)), default=0)
        self._gap = self._text_size if lines or count > 1 else 0
        below = round((lines * LEADING + 0.4) * self._text_size) if lines else 0
        width, height = window.pixels
        self._pitch = width + self._gap, height + below + self._gap
        self.width = columns * self._pitch[0] + self._gap
        self.height = -(-count // columns) * self._pitch[1] + self._gap

    def _lines(self, caption: Caption) -> list[Text]:
        size, widest = self._text_size, self._window.pixels[0]
        return [
            Text(line, size, _ink(self._paper), is_bold)
            for words, is_bold in zip(caption, (True, False), strict=True)
            for line in wrapped(words, size, is_bold, widest + size // 2)[0]
        ]

    def sheet(
        self, drawings: Sequence[Drawing], captions: Sequence[Caption], is_transparent: bool
    ) -> Sheet:
        window, panels, below = self._window, [], []
        width, height = window.pixels
        for i, (drawing, caption) in enumerate(zip(drawings, captions, strict=True)):
            row, col = divmod(i, self._columns)
            x, y = self._gap + col * self._pitch[0], self._gap + row * self._pitch[1]
            panels.append(Panel(x, y, *drawing))
            if self._gap and not window.has_lines:  # or else the grid is an edge
                corners = (-1, -1), (width + 1, -1), (width + 1, height + 1), (-1, height + 1)
                below.append(Placed(x, y, Lines((corners,), drawing.colours[GRID], 1, 0)))
            top = y + height + 0.4 * self._text_size
            below += stacked(self._lines(caption), x + width / 2, top)
        return Sheet(self.width, self.height, window, panels, below, self._paper, is_transparent)


def with_legend(sheet: Sheet, rule: Automaton) -> Sheet:
    """With the names of the rule's states under it, or the scale of a recording's numbers."""
    colours, size = sheet.panels[0].colours, text_size(sheet.window)
    states = [colours[tone] for tone in rule.tones(np.arange(rule.states).astype(np.uint8))]
    if rule.recording and rule.recording.values is not None:
        low, high = (f"{value:.4g}" for value in rule.recording.scale)
        steps = np.linspace(0, rule.states - 1, SCALE_STEPS).round().astype(int)
        entries = [([], low), ([states[step] for step in steps], high)]
    elif rule.names and rule.states <= MOST_IN_LEGEND:
        entries = [([colour], name) for colour, name in zip(states, rule.names, strict=True)]
    else:
        return sheet
    shapes, ink, x, y = [], _ink(sheet.paper), float(size), sheet.height + size // 2
    for swatches, name in entries:
        lines, width = wrapped(name, size, False, math.inf)
        step = size if len(swatches) == 1 else size // 4
        wide = step * len(swatches)
        if x > size and x + wide + width + size > sheet.width:
            x, y = size, y + 2 * size
        for i, colour in enumerate(swatches):
            shapes.append(Placed(x + (i + 0.5) * step, y, Plate(step + 1, size, 0, colour)))
        if swatches:
            shapes.append(Placed(x + wide / 2, y, Plate(wide + 1, size, 0, ink, 0.5)))
        shapes.append(Placed(x + wide + (size + width) / 2, y, Text(" ".join(lines), size, ink)))
        x += wide + width + size * (2 if swatches else 1)
    return sheet._replace(height=y + 3 * size // 2, captions=sheet.captions + shapes)


def _ink(paper: str) -> str:
    return "#1c2433" if is_light(paper) else "#e6ebf3"
