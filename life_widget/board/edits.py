"""The edits that a widget makes. Each takes a board and returns a new one."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from life_widget.arguments import whole
from life_widget.board import painting
from life_widget.board.board import DEFAULT_DENSITY, Board, soup
from life_widget.board.placement import (
    DEFAULT_SHAPE,
    centred,
    check_runnable,
    roomy_shape,
    world_of,
)
from life_widget.cells.arrays import Box, as_cells, as_states, check_size
from life_widget.cells.points import Points
from life_widget.cells.quadtree import Shape, moved_to
from life_widget.engines.bounded import Bounded, bounded
from life_widget.engines.choice import World, engine_after_change
from life_widget.errors import LifeError, quoted
from life_widget.formats.record import About
from life_widget.rules.grids import WRAP, Grid, split_grid
from life_widget.rules.rule import Rule, RuleLike, check_states


def cleared(board: Board) -> Board:
    """The start of a blank run."""
    world = world_of(Points.of_pairs([]), board.rule, board._grid)
    return board._with(world, generation=0, about=About())


def randomized(board: Board, density: float = DEFAULT_DENSITY, seed: Any = None) -> Board:
    """The start of a run from a soup."""
    box = Box.at(0, 0, DEFAULT_SHAPE) if board._grid.infinite else board._grid.box
    return filled(cleared(board), box, soup(box.shape, density, seed))


def painted(board: Board, cells: Shape, erase: bool = False) -> Board:
    check_states(cells.highest_state, board.rule)
    return board._edited(
        painting.painted(board._world, board._grid, board.rule.states, cells, erase)
    )


def filled(board: Board, box: Box, values: object) -> Board:
    states = as_states(values)
    check_states(int(states.max(initial=0)), board.rule)
    return board._edited(painting.filled(board._world, board.rule.states, box, states))


def with_cells_at(board: Board, coordinates: Iterable[Any], state: int = 1) -> Board:
    """With each (row, col) set to the state."""
    try:
        pairs = [(row, col) for row, col in coordinates]
    except (TypeError, ValueError):
        raise LifeError(
            f"Expected (row, col) pairs, such as [(1, 2), (2, 3)], not {quoted(coordinates)}."
        ) from None
    pairs = [(whole(row, "A row"), whole(col, "A column")) for row, col in pairs]
    for row, col in pairs:
        painting.check_on_board(row, col, board._grid)
    points = Points.of_pairs(pairs).with_states(np.array([0, state or 1], np.uint8))
    return painted(board, points, erase=not state)


def with_item(board: Board, key: Any, values: object) -> Board:
    """As `cells[key] = values`."""
    states = as_states(values)
    box = board._grid.box
    if board._grid.infinite:
        box, key = painting.plane_index(key)
        if states.ndim == 0 and not any(isinstance(part, slice) and part.step for part in key):
            return filled(board, box, states)
    cells = board._world.window(box)
    try:
        cells[key] = states
    except (IndexError, TypeError, ValueError, OverflowError) as error:
        raise painting.OutsideError(f"Cannot set those cells: {error}.") from None
    return filled(board, box, cells)


def with_array(board: Board, values: object) -> Board:
    """With all cells replaced. The array sets the size; on the plane it lies where `cells` did."""
    cells = as_cells(values)
    if board._grid.infinite:
        box = board._world.box
        return filled(filled(board, box, 0), Box.at(box.top, box.left, cells.shape), cells)
    height, width = cells.shape
    board._grid.sized(height, width)  # refuses what `resized` would make square
    return filled(resized(board, height, width), Box(0, 0, height, width), cells)


def resized(board: Board, height: object, width: object) -> Board:
    """With the cells that still fit."""
    if board._grid.infinite:
        raise LifeError('The infinite plane has no size. Set boundary="wrap" or "dead" first.')
    rows, cols = whole(height, "height", 1), whole(width, "width", 1)
    if board._grid.edges.kind == "S" and (rows == board.height or cols == board.width):
        rows = cols = cols if rows == board.height else rows  # a sphere stays square
    return _on_grid(board, board._grid.sized(rows, cols), board.rule)


def with_boundary(board: Board, boundary: object) -> Board:
    return _on_grid(board, Grid.parse(boundary), board.rule)


def with_rule(board: Board, rule: RuleLike) -> Board:
    """Under another rule. Cells in states that it lacks die."""
    text, grid = split_grid(rule) if isinstance(rule, str) else (rule, None)
    return _on_grid(board, grid or board._grid, Rule(text))


def _on_grid(board: Board, grid: Grid, rule: Rule) -> Board:
    """Move to a grid, which takes its size from the board if it has none."""
    world: World = board._world
    if not grid.infinite and not (grid.height or grid.width):
        is_bounded = isinstance(world, Bounded)
        grid = grid.sized(*board._grid.box.shape if is_bounded else roomy_shape(world.box.shape))
    check_runnable(grid)
    check_size(grid.height, grid.width)
    engine = engine_after_change(board._engine, rule._law, grid)

    if isinstance(world, Bounded):
        cells = world.window(board._grid.box if grid.infinite else grid.box)
        cells[cells >= np.int16(rule.states)] = 0
        world = (
            world_of(Points.of_array(cells), rule, grid)
            if grid.infinite
            else bounded(cells, rule.states)
        )
    elif not grid.infinite:
        shape = world.shape_of_cells()
        if not grid.box.holds(shape.box):
            shape = moved_to(shape, *centred(shape.box.shape, grid))
        blank = world_of(Points.of_pairs([]), rule, grid)
        world = painting.painted(blank, Grid(WRAP, *grid.box.shape), rule.states, shape)
    return board._with(world, rule=rule, grid=grid, engine=engine)
