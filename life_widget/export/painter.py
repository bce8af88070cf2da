"""What is drawn on each board of a figure: its cells, marks, overlay and differences."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells
from life_widget.export.labels import Label, Labeller, Rect
from life_widget.export.reel import Reel
from life_widget.export.shapes import Lines, Panel, Placed, Plate, Text, is_light
from life_widget.export.window import Point, Window
from life_widget.render.mark import MarkData
from life_widget.render.states import palette_for
from life_widget.render.themes import BACKGROUND, BIRTH, DEATH
from life_widget.render.tones import MATURE
from life_widget.simulation.lens import counts_in, objects_in
from life_widget.simulation.simulation import Options
from life_widget.wrapping import unwrap

# In pixels. A smaller mark would be lost, and a smaller cell hidden by its outline.
SMALLEST_MARK, SMALLEST_OUTLINED_CELL = 10, 5
COUNTING_OVERLAYS = ("neighbors", "fate", "convolution")


class Painter:
    """Draws one generation after another. It remembers tones, for ages, and where labels were."""

    def __init__(self, reel: Reel, window: Window, options: Options, is_plain: bool) -> None:
        """`options.overlay` is the figure's own. A plain figure has no ages or trails."""
        self._reel, self._window, self._options = reel, window, options
        self._is_plain = is_plain or options.overlay in COUNTING_OVERLAYS
        self._boards: Sequence[BoardState] = ()
        self._tones: list[Cells] = []
        # The last rows of each board's space-time diagram.
        self._pasts = [deque[Cells](maxlen=window.below) for _ in reel.at(reel.first)]
        self._labellers = [Labeller(window, window.text_size) for _ in self._pasts]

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
        self.take(self._reel.at(generation))
        return [self._panel(i) for i in range(len(self._boards))]

    def _panel(self, i: int) -> Panel:
        options, board, tones, past = self._options, self._boards[i], self._tones[i], self._pasts[i]
        window = replace(self._window, above=len(past), below=self._window.below - len(past))
        colours = palette_for(board.rule.colors, options.theme, options.host_is_dark)
        marks = [unwrap(mark) for mark in options.marks]
        shapes, labels = _marks(window, board, colours, marks)
        is_shaded = window.shift or any(each.rule.scale for each in self._boards)
        if options.differences and not is_shaded:
            cells = board.cells.window(window.box)
            others = self._boards[:1] if i else self._boards[1:]
            differs = np.any([cells != other.cells.window(window.box) for other in others], axis=0)
            if not has_state_colours(self._boards):
                tones = np.where(differs & (cells > 0), np.uint8(DEATH), tones)
                if window.has_lines:
                    shapes += _absences(window, differs & (cells == 0), colours)
            elif window.has_lines:
                shapes += _outlines(window, differs, tones, colours)
        if options.overlay == "objects":
            outlines, names = _objects(window, board, colours)
            shapes, labels = outlines + shapes, labels + names
        elif options.overlay:
            shapes += self._explained(i, window, tones, colours)
        if self._window.below:
            tones = np.pad(np.vstack([*past, tones]), ((0, window.below), (0, 0)))
        tones = window.shown(tones)
        occupied = tones
        if labels and options.overlay in COUNTING_OVERLAYS and not self._window.below:
            # Labels keep off a count above 0 as they do off a live cell.
            occupied = np.where(counts_in(board, window.box, False), np.uint8(MATURE), tones)
        shapes += self._labellers[i].shapes(occupied, colours, labels)
        return Panel(self._window, tones, colours, shapes)

    def _explained(
        self, i: int, window: Window, tones: Cells, colours: list[str]
    ) -> Iterator[Placed]:
        board, overlay = self._boards[i], self._options.overlay
        if overlay != "fate":
            counts = counts_in(board, window.box, overlay == "convolution")
            return _numbers(window, counts, tones, colours)
        after = (self._reel.successor(i, board) or board).cells.window(window.box)
        return _fates(window, board.cells.window(window.box), after, tones, colours)


def has_state_colours(boards: Sequence[BoardState]) -> bool:
    """Whether a cell's colour says what state it is in, so that nothing may paint over it."""
    return any(board.rule.states > 2 or board.rule.colors for board in boards)


def _rect(corners: Sequence[Point]) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _marks(
    window: Window, board: BoardState, colours: list[str], wanted: Sequence[MarkData]
) -> tuple[list[Placed], list[Label]]:
    shapes, labels = [], []
    scale = window.text_size / 13  # thickens the lines of a large picture
    is_outlined = window.zoom >= SMALLEST_OUTLINED_CELL
    for index, mark in enumerate(wanted):
        box = mark.box_at(board.generation, board.grid)
        colour = mark.colour or colours[DEATH]
        across = mark.overhang(box, board.grid) if box else []
        if seen := [cell for cell in across if window.box.holds(Box.at(*cell, (1, 1)))]:
            tint = Lines(tuple(window.cell_outline(*cell) for cell in seen), colour, 0, 0.3)
            shapes.append(Placed(0, 0, tint))
        if not box or not (box & window.box).area:
            continue
        outline = window.outline(box & window.box.grown(2 << window.shift))
        target = _rect(outline)
        if (lack := SMALLEST_MARK * scale - max(target.sides)) > 0 and not is_outlined:
            left, top, right, bottom = target = target.grown(lack / 2)
            outline = (left, top), (right, top), (right, bottom), (left, bottom)
            lines = Lines((outline,), colour, 2 * scale, 0.13)
        elif mark.cells:
            cells = (Box.at(box.top + row, box.left + col, (1, 1)) for row, col in mark.cells)
            paths = tuple(window.cell_outline(*c[:2]) for c in cells if window.box.holds(c))
            width = 2 if window.zoom >= 16 else 1.25
            lines = (
                Lines(paths, colour, width, 0.3) if is_outlined else Lines(paths, colour, 0, 0.8)
            )
        else:
            lines = Lines((outline,), colour, 2 * scale, 0.13)
        if lines.paths:
            shapes.append(Placed(0, 0, lines))
        if lines.paths and mark.text:
            parts = tuple(map(_rect, lines.paths))
            labels.append(Label(index, mark.text, colour, target, parts=parts))
    return shapes, labels


def _objects(
    window: Window, board: BoardState, colours: list[str]
) -> tuple[list[Placed], list[Label]]:
    shapes, labels = [], []
    for box, name in objects_in(board, window.box):
        target = _rect(window.outline(box)).grown(2)
        shapes.append(Placed(*target.middle, Plate(*target.sides, 4, colours[BIRTH], 1.25)))
        labels.append(Label((name, target.middle), name, colours[BIRTH], target, is_minor=True))
    return shapes, labels


def _middles(window: Window, where: Array) -> Iterable[tuple[int, int, Point]]:
    for row, col in np.argwhere(where).tolist():
        yield row, col, window.point(window.box.top + row, window.box.left + col, 0.5)


def _inks(colours: list[str]) -> list[str]:
    """For each tone, whichever of the background and the live colour shows best on it."""
    paper, alive = colours[BACKGROUND], colours[MATURE]
    dark, light = (alive, paper) if is_light(paper) else (paper, alive)
    return [dark if is_light(colour) else light for colour in colours]


def _numbers(window: Window, values: Array, tones: Cells, colours: list[str]) -> Iterator[Placed]:
    inks = _inks(colours)
    for row, col, (x, y) in _middles(window, np.ones_like(tones)):
        value, tone = values[row, col], tones[row, col]
        text = f"{value:g}"
        size = window.size * min(0.8 if window.size < 16 else 0.62, 1.3 / len(text))
        opacity = 1 if value or tone else 0.3
        yield Placed(x, y, Text(text, max(round(size), 1), inks[tone], True, opacity))


def _fates(
    window: Window, now: Cells, after: Cells, tones: Cells, colours: list[str]
) -> Iterator[Placed]:
    """A ring where a cell will be born, and a cross on one that will die."""
    inks, size = _inks(colours), window.size
    line, arm = max(size * 0.15, 1.3), size * 0.24
    ring = Plate(size * 0.52, size * 0.52, size * 0.26, colours[BIRTH], line)
    cross = ((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))
    for row, col, (x, y) in _middles(window, (now == 1) != (after == 1)):
        is_born = after[row, col] == 1
        yield Placed(x, y, ring if is_born else Lines(cross, inks[tones[row, col]], line))


def _outlines(window: Window, where: Array, tones: Cells, colours: list[str]) -> Iterator[Placed]:
    """A frame inside each cell, which leaves its colour to be seen."""
    inks = ["#000000" if is_light(colour) else "#ffffff" for colour in colours]
    side = window.size * 0.75
    for row, col, (x, y) in _middles(window, where):
        yield Placed(x, y, Plate(side, side, 0, inks[tones[row, col]], min(side / 6, 2)))


def _absences(window: Window, where: Array, colours: list[str]) -> Iterator[Placed]:
    """A small square where only another board of a comparison has a cell."""
    square = Plate(
        window.size * 0.6, window.size * 0.6, 0, colours[DEATH], min(window.size / 10, 1.5)
    )
    return (Placed(x, y, square) for _, _, (x, y) in _middles(window, where))
