"""What is drawn on each board of a picture."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Cells
from life_widget.export import overlays
from life_widget.export.labels import Labeller
from life_widget.export.run import Run
from life_widget.export.shapes import Panel, Placed
from life_widget.export.window import Window
from life_widget.render.states import palette_for
from life_widget.render.themes import DEATH
from life_widget.simulation.lens import counts_in
from life_widget.simulation.state import Options
from life_widget.wrapping import unwrap

COUNTING_OVERLAYS = ("neighbors", "fate", "convolution")


class Painter:
    """Draws one generation after another. It remembers tones, for ages, and where labels were."""

    def __init__(self, run: Run, window: Window, options: Options, is_plain: bool) -> None:
        """`options.overlay` is the figure's own. A plain figure has no ages or trails."""
        self._run, self._window, self._options = run, window, options
        self._is_plain = is_plain or options.overlay in COUNTING_OVERLAYS
        self._boards: Sequence[BoardState] = ()
        self._tones: list[Cells] = []
        # The last rows of each board's space-time diagram.
        self._pasts = [deque[Cells](maxlen=window.below) for _ in run.at(run.first)]
        self._labellers = [Labeller(window, text_size(window)) for _ in self._pasts]

    def take(self, boards: Sequence[BoardState]) -> None:
        """Move on to these boards. Ages and trails carry on only from the generation before."""
        follows = self._boards and self._boards[0].generation + 1 == boards[0].generation
        lasts = self._tones if follows and not self._is_plain else [None] * len(boards)
        for past, tones in zip(self._pasts, self._tones, strict=False):
            past.append(tones)
        self._boards, self._tones = boards, list(map(self._window.tones, boards, lasts))

    def forget(self) -> None:
        self._boards, self._tones = (), []
        for past in self._pasts:
            past.clear()

    def draw(self, generation: int) -> list[Panel]:
        self.take(self._run.at(generation))
        return [self._panel(i) for i in range(len(self._boards))]

    def _panel(self, i: int) -> Panel:
        options, board, tones, past = self._options, self._boards[i], self._tones[i], self._pasts[i]
        window = replace(self._window, above=len(past), below=self._window.below - len(past))
        colours = palette_for(board.rule.colors, options.theme, options.host_is_dark)
        marks = [unwrap(mark) for mark in options.marks]
        shapes, labels = overlays.marks(window, board, colours, marks, text_size(window) / 13)
        is_shaded = window.shift or any(each.values is not None for each in self._boards)
        if options.differences and not is_shaded:
            cells = board.cells.window(window.box)
            others = self._boards[:1] if i else self._boards[1:]
            differs = np.any([cells != other.cells.window(window.box) for other in others], axis=0)
            if not has_state_colours(self._boards):
                tones = np.where(differs & (cells > 0), np.uint8(DEATH), tones)
                if window.has_lines:
                    shapes += overlays.absences(window, differs & (cells == 0), colours)
            elif window.has_lines:
                shapes += overlays.outlines(window, differs, tones, colours)
        if options.overlay == "objects":
            outlines, names = overlays.objects(window, board, colours)
            shapes, labels = outlines + shapes, labels + names
        elif options.overlay:
            shapes += self._explained(i, window, tones, colours)
        if self._window.below:
            tones = np.pad(np.vstack([*past, tones]), ((0, window.below), (0, 0)))
        tones = window.shown(tones)
        return Panel(
            self._window, tones, colours, shapes + self._labellers[i].shapes(tones, colours, labels)
        )

    def _explained(
        self, i: int, window: Window, tones: Cells, colours: list[str]
    ) -> Iterator[Placed]:
        board, overlay = self._boards[i], self._options.overlay
        if overlay != "fate":
            counts = counts_in(board, window.box, overlay == "convolution")
            return overlays.numbers(window, counts, tones, colours)
        after = (self._run.successor(i, board) or board).cells.window(window.box)
        return overlays.fates(window, board.cells.window(window.box), after, tones, colours)


def has_state_colours(boards: Sequence[BoardState]) -> bool:
    """Whether a cell's colour says what state it is in, so that nothing may paint over it."""
    return any(board.rule.states > 2 or board.rule.colors for board in boards)


def text_size(window: Window) -> int:
    """Larger in a large picture, which will be shrunk to be seen."""
    return max(max(window.pixels) // 64, 13)
