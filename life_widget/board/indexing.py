"""Where cells may go on a board, and which of them an index picks."""

from typing import Any

import numpy as np

from life_widget.arguments import whole
from life_widget.cells.arrays import Box
from life_widget.cells.bounded import PACK_ABOVE
from life_widget.cells.grids import DEAD, Grid
from life_widget.cells.points import Points
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError, quoted


def check_fits(shape: tuple[int, ...], grid: Grid) -> None:
    if not grid.holds(Box.at(0, 0, shape)):
        raise LifeError(
            f"The pattern is {shape[1]:,} wide and {shape[0]:,} high, which does not fit a board "
            f"{grid.size_in_words}. Make the board larger."
        )


def folded_onto(grid: Grid, cells: CellStore) -> CellStore:
    """The cells, with those that lie past a joined edge brought round onto the board."""
    box = cells.box
    if grid.holds(box):
        return cells
    check_fits(box.shape, grid)
    if grid.edges == DEAD:
        raise LifeError(
            f"Rows {box.top} to {box.bottom - 1} and columns {box.left} to {box.right - 1} do not "
            f"fit inside the dead edges of a board {grid.size_in_words}."
        )
    rows, cols, states = cells.coordinates()
    lap = 2 * (grid.height or 1) * (grid.width or 1)  # every grid repeats after this many cells
    folded = Points.scattered(*grid.fold(rows + box.top % lap, cols + box.left % lap), states)
    down, across = (corner - corner % lap for corner in box[:2])
    return folded.moved(0 if grid.height else down, 0 if grid.width else across)


def check_on_board(row: int, col: int, grid: Grid) -> None:
    if not grid.holds(Box.at(row, col, (1, 1))):
        sides = ("rows", grid.height), ("columns", grid.width)
        spans = " and ".join(f"{name} run from 0 to {side - 1}" for name, side in sides if side)
        raise LifeError(f"The cell ({row}, {col}) is outside the board, whose {spans}.")


def located(key: Any, grid: Grid) -> tuple[Box, Any]:
    """A box that holds all that an index picks, and the index that picks the same from that box.

    If the box is the whole board, that index is `key` itself.
    """
    is_pair = isinstance(key, tuple) and len(key) == 2
    is_small = grid.height * grid.width <= PACK_ABOVE  # and so quicker to take whole
    if not grid.infinite and (is_small or not (is_pair and all(map(_is_plain, key)))):
        return grid.box, key
    if not is_pair:
        raise LifeError(
            f"Index an infinite board by [row, col] or [r0:r1, c0:c1], not {quoted(key)}."
        )
    (top, bottom, rows), (left, right, cols) = map(_along, key, (grid.height, grid.width))
    return Box(top, left, bottom, right), (rows, cols)


def _is_plain(part: object) -> bool:
    if isinstance(part, slice):
        return part.step is None and all(e is None or _is_plain(e) for e in (part.start, part.stop))
    return isinstance(part, int | np.integer) and not isinstance(part, bool)


def _along(part: Any, side: int) -> tuple[int, int, int | slice]:
    """The start and stop of an index on one axis, and the same index from that start.

    A negative index counts from the end, if the axis has one.
    """
    if not isinstance(part, slice):
        index = whole(part, "An index")
        if side and not -side <= index < side:
            raise OutsideError(f"The index {index} is out of bounds for a side of {side} cells.")
        return (at := index % side if side else index), at + 1, 0
    start, stop = (
        end if end is None else whole(end, "An index") for end in (part.start, part.stop)
    )
    if side:
        start, stop, _ = slice(start, stop).indices(side)
    elif start is None or stop is None:
        raise LifeError("On the infinite plane a slice needs both ends, as in [-10:10, -10:10].")
    return start, stop, slice(None, None, part.step and whole(part.step, "A slice's step", 1))


class OutsideError(LifeError, IndexError):
    """An index that NumPy refuses."""
