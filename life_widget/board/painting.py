"""Changing the cells of a world, bounded or infinite, in the same few ways."""

import numpy as np

from life_widget.arguments import whole
from life_widget.board.placement import check_fits
from life_widget.cells.arrays import Box, Cells, check_size
from life_widget.cells.points import Points
from life_widget.cells.quadtree import Shape
from life_widget.engines.bounded import Bounded, bounded
from life_widget.engines.choice import World
from life_widget.errors import LifeError, quoted
from life_widget.rules.grids import DEAD, Grid


def painted(world: World, grid: Grid, states: int, cells: Shape, erase: bool = False) -> World:
    """With the cells added, or killed. They continue across joined edges."""
    if not isinstance(world, Bounded):
        return world.painted(cells, alive=not erase)
    box = cells.box
    check_fits(box.shape, grid)
    if grid.edges == DEAD and not grid.box.holds(box):
        raise LifeError(
            f"Rows {box.top} to {box.bottom - 1} and columns {box.left} to {box.right - 1} do not "
            f"fit inside the dead edges of a board {grid.width} wide and {grid.height} high."
        )
    points, lap = cells.points(), 2 * grid.box.area  # every grid repeats after this many cells
    array = world.array().copy()
    where = grid.fold(points.rows + box.top % lap, points.cols + box.left % lap)
    array[where] = 0 if erase else points.states
    return bounded(array, states)


def filled(world: World, states: int, box: Box, values: Cells) -> World:
    """With a box on the board replaced by values that broadcast to it."""
    if isinstance(world, Bounded):
        array = world.array().copy()
        array[box.slices] = values
        return bounded(array, states)
    world = world.clipped(box, keep_inside=False)
    if not values.any():
        return world
    check_size(*box.shape)
    cells = Points.of_array(np.broadcast_to(values, box.shape))
    return world.painted(cells.moved(box.top, box.left))


def cells_in(world: World, box: Box) -> Shape:
    """The live cells in a box, where they are."""
    if isinstance(world, Bounded):
        return Points.of_array(world.window(box)).moved(box.top, box.left)
    return world.clipped(box, keep_inside=True).shape_of_cells()


def check_on_board(row: int, col: int, grid: Grid) -> None:
    if not grid.infinite and not (0 <= row < grid.height and 0 <= col < grid.width):
        raise LifeError(
            f"The cell ({row}, {col}) is outside the board, whose rows run from 0 to "
            f"{grid.height - 1} and columns from 0 to {grid.width - 1}."
        )


def plane_index(key: object) -> tuple[Box, tuple[int | slice, ...]]:
    """For an index on the infinite plane: the box it covers, and the same index into that box."""
    if not isinstance(key, tuple) or len(key) != 2:
        raise LifeError(
            f"Index the infinite plane by [row, col] or [r0:r1, c0:c1], not {quoted(key)}."
        )
    spans, local = [], list[int | slice]()
    for part in key:
        if not isinstance(part, slice):
            spans.append((whole(part, "An index"), whole(part, "An index") + 1))
            local.append(0)
        elif part.start is None or part.stop is None:
            raise LifeError(
                "On the infinite plane a slice needs both ends, as in [-10:10, -10:10]."
            )
        else:
            spans.append((whole(part.start, "An index"), whole(part.stop, "An index")))
            local.append(slice(None, None, part.step and whole(part.step, "A slice's step", 1)))
    return Box(spans[0][0], spans[1][0], spans[0][1], spans[1][1]), tuple(local)


class OutsideError(LifeError, IndexError):
    """An index that NumPy refuses."""
