"""What is drawn on each board of a figure: its cells, marks, overlay and differences."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Cells
from life_widget.export.crop import Crop, Point
from life_widget.export.labels import Label, Labeller, Rect
from life_widget.export.reel import Reel
from life_widget.export.shapes import Lines, Panel, Placed, Plate, Text, is_light
from life_widget.render.annotations import Mark
from life_widget.render.images import emboldened
from life_widget.render.themes import palette
from life_widget.render.tones import BACKGROUND, BIRTH, DEATH, MATURE
from life_widget.simulation.lens import counts_in, objects_in
from life_widget.simulation.simulation import Options
from life_widget.wrapping import unwrap

# In pixels. A smaller mark would be lost, and a smaller cell hidden by its outline.
SMALLEST_MARK, SMALLEST_OUTLINED_CELL = 10, 5
COUNTING_OVERLAYS = ("neighbors", "fate", "convolution")


class Painter:
    """Draws one generation after another, and remembers the cells' ages and the labels' places."""

    def __init__(self, reel: Reel, crop: Crop, options: Options, is_plain: bool) -> None:
        """`options.overlay` is the one to draw. A plain figure has no ages or trails."""
        self._reel, self._crop, self._options = reel, crop, options
        self._is_plain = is_plain or options.overlay in COUNTING_OVERLAYS
        self._labellers = [Labeller(crop) for _ in reel.at(reel.first)]
        self.begin_after([])

    def begin_after(self, earlier: Iterable[Sequence[BoardState]]) -> None:
        """Start afresh. These generations are not drawn, but give trails, or a diagram's rows."""
        self._boards: Sequence[BoardState] = ()
        self._tones: list[Cells] = []
        self._pasts = [deque[Cells](maxlen=self._crop.below) for _ in self._labellers]
        for boards in earlier:
            self._move_to(boards)

    def _move_to(self, boards: Sequence[BoardState]) -> None:
        """Ages and trails carry on only if the last boards were of the generation before."""
        follows = self._boards and self._boards[0].generation + 1 == boards[0].generation
        lasts = self._tones if follows and not self._is_plain else [None] * len(boards)
        for past, tones in zip(self._pasts, self._tones, strict=False):
            past.append(tones)
        box, shift = self._crop.box, self._crop.shift
        self._boards = boards
        self._tones = [b.tones(box, shift, last) for b, last in zip(boards, lasts, strict=True)]

    def draw(self, generation: int) -> list[Panel]:
        self._move_to(self._reel.at(generation))
        return [self._panel(i) for i in range(len(self._boards))]

    def _panel(self, i: int) -> Panel:
        options, board, tones, past = self._options, self._boards[i], self._tones[i], self._pasts[i]
        crop = replace(self._crop, above=len(past), below=self._crop.below - len(past))
        colours = palette(options.theme, options.host_is_dark, board.rule.colors)
        shapes, labels = _marks(crop, board, colours, options.marks)
        is_shaded = crop.shift or any(each.rule.scale for each in self._boards)
        if options.differences and not is_shaded:
            cells = board.cells.window(crop.box)
            others = self._boards[:1] if i else self._boards[1:]
            differs = np.any([cells != other.cells.window(crop.box) for other in others], axis=0)
            if not has_state_colours(self._boards):
                tones = np.where(differs & (cells > 0), np.uint8(DEATH), tones)
                if crop.has_lines:
                    shapes += _absences(crop, differs & (cells == 0), colours)
            elif crop.has_lines:
                shapes += _outlines(crop, differs, tones, colours)
        if options.overlay == "objects":
            outlines, names = _objects(crop, board, colours)
            shapes, labels = outlines + shapes, labels + names
        elif options.overlay == "fate":
            after = self._reel.successor(i, board) or board
            shapes += _fates(crop, board, after, tones, colours)
        elif options.overlay:
            counts = counts_in(board, crop.box, options.overlay == "convolution")
            shapes += _numbers(crop, counts, tones, colours)
        if self._crop.below:
            tones = np.pad(np.vstack([*past, tones]), ((0, crop.below), (0, 0)))
        occupied = tones = emboldened(tones) if crop.is_bold else tones
        if labels and options.overlay in COUNTING_OVERLAYS and not self._crop.below:
            # A label should hide neither a live cell nor a count above 0.
            occupied = np.where(counts_in(board, crop.box, False), np.uint8(MATURE), tones)
        shapes += self._labellers[i].shapes(occupied, colours, labels)
        return Panel(self._crop, tones, colours, shapes)


def has_state_colours(boards: Sequence[BoardState]) -> bool:
    """Whether a cell's colour says what state it is in, so that nothing may paint over it."""
    return any(board.rule.states > 2 or board.rule.colors for board in boards)


def _rect(corners: Sequence[Point]) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _marks(
    crop: Crop, board: BoardState, colours: list[str], marks: Sequence[Mark]
) -> tuple[list[Placed], list[Label]]:
    shapes, labels = [], []
    weight = crop.text_size / 13  # thickens the lines of a large picture
    is_outlined = crop.zoom >= SMALLEST_OUTLINED_CELL
    for index, mark in enumerate(map(unwrap, marks)):
        box = mark.box_at(board.generation, board.grid)
        colour = mark.colour or colours[DEATH]
        if box and (paths := crop.cell_outlines(mark.overhang(box, board.grid))):
            shapes.append(Placed(0, 0, Lines(paths, colour, 0, 0.3)))
        if not box or not (box & crop.box).area:
            continue
        outline = crop.outline(box & crop.box.grown(2 << crop.shift))
        target = _rect(outline)
        shortfall = 0 if is_outlined else SMALLEST_MARK * weight - max(target.sides)
        if shortfall > 0:
            target = target.grown(shortfall / 2)
            outline = target.corners
        lines = Lines((outline,), colour, 2 * weight, 0.13)
        if mark.cells and shortfall <= 0:
            paths = crop.cell_outlines((box.top + row, box.left + col) for row, col in mark.cells)
            width = 0 if not is_outlined else 2 if crop.zoom >= 16 else 1.25
            lines = Lines(paths, colour, width, 0.3 if is_outlined else 0.8)
        if lines.paths:
            shapes.append(Placed(0, 0, lines))
        if lines.paths and mark.text:
            parts = tuple(map(_rect, lines.paths))
            labels.append(Label(index, mark.text, colour, target, parts=parts))
    return shapes, labels


def _objects(crop: Crop, board: BoardState, colours: list[str]) -> tuple[list[Placed], list[Label]]:
    shapes, labels = [], []
    for box, name in objects_in(board, crop.box):
        target = _rect(crop.outline(box)).grown(2)
        shapes.append(Placed(*target.middle, Plate(*target.sides, 4, colours[BIRTH], 1.25)))
        labels.append(Label((name, target.middle), name, colours[BIRTH], target, is_minor=True))
    return shapes, labels


def _middles(crop: Crop, where: Array) -> Iterable[tuple[int, int, Point]]:
    for row, col in np.argwhere(where).tolist():
        yield row, col, crop.point(crop.box.top + row, crop.box.left + col, 0.5)


def _inks(colours: list[str]) -> list[str]:
    """For each tone, whichever of the background and the live colour shows best on it."""
    paper, alive = colours[BACKGROUND], colours[MATURE]
    dark, light = (alive, paper) if is_light(paper) else (paper, alive)
    return [dark if is_light(colour) else light for colour in colours]


def _numbers(crop: Crop, values: Array, tones: Cells, colours: list[str]) -> Iterator[Placed]:
    inks = _inks(colours)
    for row, col, (x, y) in _middles(crop, np.ones_like(tones)):
        value, tone = values[row, col], tones[row, col]
        text = f"{value:g}"
        size = crop.size * min(0.8 if crop.size < 16 else 0.62, 1.3 / len(text))
        opacity = 1 if value or tone else 0.3
        yield Placed(x, y, Text(text, max(round(size), 1), inks[tone], True, opacity))


def _fates(
    crop: Crop, board: BoardState, later: BoardState, tones: Cells, colours: list[str]
) -> Iterator[Placed]:
    """A ring where a cell will be born, and a cross on one that will die."""
    inks, size = _inks(colours), crop.size
    line, arm = max(size * 0.15, 1.3), size * 0.24
    ring = Plate(size * 0.52, size * 0.52, size * 0.26, colours[BIRTH], line)
    cross = ((-arm, -arm), (arm, arm)), ((-arm, arm), (arm, -arm))
    now, after = (each.cells.window(crop.box) == 1 for each in (board, later))
    for row, col, (x, y) in _middles(crop, now != after):
        yield Placed(x, y, ring if after[row, col] else Lines(cross, inks[tones[row, col]], line))


def _outlines(crop: Crop, where: Array, tones: Cells, colours: list[str]) -> Iterator[Placed]:
    """A frame inside each cell, which leaves its colour to be seen."""
    inks = ["#000000" if is_light(colour) else "#ffffff" for colour in colours]
    side = crop.size * 0.75
    for row, col, (x, y) in _middles(crop, where):
        yield Placed(x, y, Plate(side, side, 0, inks[tones[row, col]], min(side / 6, 2)))


def _absences(crop: Crop, where: Array, colours: list[str]) -> Iterator[Placed]:
    """A small square where only another board of a comparison has a cell."""
    side = crop.size * 0.6
    square = Plate(side, side, 0, colours[DEATH], min(crop.size / 10, 1.5))
    return (Placed(x, y, square) for _, _, (x, y) in _middles(crop, where))
