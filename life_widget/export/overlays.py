"""Marks, overlays and differences, as shapes on one board of a figure."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells
from life_widget.export.labels import Label, Rect
from life_widget.export.shapes import Lines, Placed, Plate, Text, is_light
from life_widget.export.window import Point, Window
from life_widget.render.mark import MarkData
from life_widget.render.themes import BACKGROUND, BIRTH, DEATH
from life_widget.render.tones import MATURE
from life_widget.simulation.lens import objects_in

# In pixels. A smaller mark would be lost, and a smaller cell hidden by its outline.
SMALLEST_MARK, SMALLEST_OUTLINED_CELL = 10, 5


def _rect(corners: Sequence[Point]) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def marks(
    window: Window, board: BoardState, colours: list[str], wanted: Sequence[MarkData], scale: float
) -> tuple[list[Placed], list[Label]]:
    """`scale` thickens the lines of a large picture."""
    shapes, labels = [], []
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


def objects(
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


def numbers(window: Window, values: Array, tones: Cells, colours: list[str]) -> Iterator[Placed]:
    inks = _inks(colours)
    for row, col, (x, y) in _middles(window, np.ones_like(tones)):
        value, tone = values[row, col], tones[row, col]
        text = f"{value:g}"
        size = window.size * min(0.8 if window.size < 16 else 0.62, 1.3 / len(text))
        opacity = 1 if value or tone else 0.3
        yield Placed(x, y, Text(text, max(round(size), 1), inks[tone], True, opacity))


def fates(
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


def outlines(window: Window, where: Array, tones: Cells, colours: list[str]) -> Iterator[Placed]:
    """A frame inside each cell, which leaves its colour to be seen."""
    inks = ["#000000" if is_light(colour) else "#ffffff" for colour in colours]
    side = window.size * 0.75
    for row, col, (x, y) in _middles(window, where):
        yield Placed(x, y, Plate(side, side, 0, inks[tones[row, col]], min(side / 6, 2)))


def absences(window: Window, where: Array, colours: list[str]) -> Iterator[Placed]:
    """A small square where only another board of a comparison has a cell."""
    square = Plate(
        window.size * 0.6, window.size * 0.6, 0, colours[DEATH], min(window.size / 10, 1.5)
    )
    return (Placed(x, y, square) for _, _, (x, y) in _middles(window, where))
