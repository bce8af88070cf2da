"""Edits. Each takes a board and returns a new one."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from life_widget.arguments import whole
from life_widget.board import indexing
from life_widget.board.create import (
    DEFAULT_DENSITY,
    centred,
    roomy_shape,
    soup,
    soup_box,
    store_for,
)
from life_widget.board.indexing import folded_onto
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box, as_cells, as_states, check_size
from life_widget.cells.bounded import bounded
from life_widget.cells.grids import Grid
from life_widget.cells.points import Points
from life_widget.cells.store import BoardStore, CellStore
from life_widget.engines.select import engine_after_change
from life_widget.errors import LifeError, quoted
from life_widget.formats.data import About
from life_widget.rules.automaton import Automaton
from life_widget.rules.rule import RuleLike, rule_and_grid
from life_widget.rules.tables.search import KnownRules


def cleared(board: BoardState) -> BoardState:
    """The start of a blank run."""
    cells = store_for(Points.of_pairs([]), board.rule, board.grid)
    return replace(board, cells=cells, generation=0, about=About())


def randomized(board: BoardState, density: float = DEFAULT_DENSITY, seed: Any = None) -> BoardState:
    """The start of a run from a soup."""
    box = soup_box(board.grid)
    return filled(cleared(board), box, soup(box.shape, density, seed))


def painted(board: BoardState, cells: CellStore, erase: bool = False) -> BoardState:
    board.rule.check_state(cells.highest_state)
    return board.edited(board.cells.painted(indexing.folded_onto(board.grid, cells), not erase))


def filled(board: BoardState, box: Box, values: object) -> BoardState:
    states = as_states(values, copy=False)
    board.rule.check_state(int(states.max(initial=0)), states)
    if box.area and states.any():
        indexing.check_on_board(box.top, box.left, board.grid)
        indexing.check_on_board(box.bottom - 1, box.right - 1, board.grid)
    return board.edited(board.cells.filled(box, states))


def with_cells_at(board: BoardState, coordinates: Iterable[Any], state: int = 1) -> BoardState:
    """With each (row, col) set to the state."""
    try:
        pairs = [(row, col) for row, col in coordinates]
    except (TypeError, ValueError):
        raise LifeError(
            f"Expected (row, col) pairs, such as [(1, 2), (2, 3)], not {quoted(coordinates)}."
        ) from None
    pairs = [(whole(row, "A row"), whole(col, "A column")) for row, col in pairs]
    for row, col in pairs:
        indexing.check_on_board(row, col, board.grid)
    points = Points.of_pairs(pairs).with_states(np.array([0, state or 1], np.uint8))
    return painted(board, points, erase=not state)


def toggled(board: BoardState, row: object, col: object) -> BoardState:
    cell = whole(row, "row"), whole(col, "col")
    return with_cells_at(board, [cell], int(not board.cells.window(Box.at(*cell, (1, 1))).any()))


def with_item(board: BoardState, key: Any, values: object) -> BoardState:
    """As `cells[key] = values`."""
    states = as_states(values, copy=False)
    box, local = indexing.located(key, board.grid)
    is_solid = local is not key and not any(getattr(part, "step", None) for part in local)
    if is_solid and (states.ndim == 0 or (states.shape == box.shape and 0 not in local)):
        return filled(board, box, states)
    cells = board.cells.window(box)
    try:
        cells[local] = states
    except (IndexError, TypeError, ValueError, OverflowError) as error:
        raise indexing.OutsideError(f"Cannot set those cells: {error}.") from None
    return filled(board, box, cells)


def with_array(board: BoardState, values: object) -> BoardState:
    """With all cells replaced. The array sets the size; on the plane it lies where `cells` did."""
    cells = as_cells(values)
    if board.grid.infinite:
        box = board.cells.box
        return filled(filled(board, box, 0), Box.at(box.top, box.left, cells.shape), cells)
    height, width = cells.shape
    board.grid.sized(height, width)  # refuses what `resized` would make square
    return filled(resized(board, height, width), Box(0, 0, height, width), cells)


def resized(board: BoardState, height: object, width: object) -> BoardState:
    """With the cells that still fit."""
    if board.grid.is_band:
        raise LifeError(
            f"The size of a tube or strip is part of its boundary, {board.grid.boundary!r}. "
            "Set boundary to another code instead."
        )
    if board.grid.infinite:
        raise LifeError('An infinite board has no size. Set boundary="wrap" or "dead" first.')
    rows, cols = whole(height, "height", 1), whole(width, "width", 1)
    if board.grid.edges.kind == "S" and (rows == board.grid.height or cols == board.grid.width):
        rows = cols = cols if rows == board.grid.height else rows  # a sphere stays square
    return _on_grid(board, board.grid.sized(rows, cols), board.rule)


def with_boundary(board: BoardState, boundary: object) -> BoardState:
    return _on_grid(board, Grid.parse(boundary), board.rule)


def with_rule(board: BoardState, rule: RuleLike, known: KnownRules | None = None) -> BoardState:
    """Under another rule. Cells in states that it lacks die."""
    if board.values is not None:
        raise LifeError("This board holds numbers, but a rule needs states. Use w.cells > 0.")
    automaton, grid = rule_and_grid(rule, known)
    return _on_grid(board, grid or board.grid, automaton)


def _on_grid(board: BoardState, grid: Grid, rule: Automaton) -> BoardState:
    """Move to a grid, which takes its size from the board if it has none."""
    old, store = board.grid, board.cells
    if not grid.infinite and not (grid.height or grid.width):
        grid = grid.sized(*roomy_shape(store.box.shape) if old.infinite else old.box.shape)
    check_size(grid.height, grid.width)
    engine = engine_after_change(board.engine, rule, grid)

    if not old.infinite and not grid.infinite:
        cells = store.window(grid.box)
        cells[cells >= np.int16(rule.states)] = 0
        return replace(
            board, cells=bounded(cells, rule.states), rule=rule, grid=grid, engine=engine
        )

    kept: CellStore = store
    if rule.states < board.rule.states:
        kept = store.with_states((np.arange(256) * (np.arange(256) < rule.states)).astype(np.uint8))
    if not grid.holds(kept.box):
        indexing.check_fits(kept.box.shape, grid)
        kept = kept.moved_to(*centred(kept.box.shape, grid))
    return replace(board, cells=store_for(kept, rule, grid), rule=rule, grid=grid, engine=engine)


Operation = Callable[[BoardStore, BoardStore], BoardStore]


def union(left: BoardStore, right: BoardStore) -> BoardStore:
    return right.painted(left)  # where both are alive, the left one's state is kept


def difference(left: BoardStore, right: BoardStore) -> BoardStore:
    return left.painted(right, alive=False)


def intersection(left: BoardStore, right: BoardStore) -> BoardStore:
    return difference(left, difference(left, right))


def symmetric_difference(left: BoardStore, right: BoardStore) -> BoardStore:
    return union(difference(left, right), difference(right, left))


def combined(operation: Operation, left: BoardState, right: BoardState) -> BoardState:
    if left.grid != right.grid:
        raise LifeError(
            f"Boards can be combined only on one grid, but one is {_grid_text(left)} and the "
            f"other {_grid_text(right)}. Give them the same size and boundary, or use placed()."
        )
    if left.rule != right.rule:
        raise LifeError(
            f"Boards can be combined only under one rule, but one runs {left.rule} and the other "
            f"{right.rule}. Change one, as in Board(b, rule=a.rule)."
        )
    return left.edited(operation(left.cells, right.cells))


def _grid_text(board: BoardState) -> str:
    grid = board.grid
    return grid.boundary if grid.infinite else f"{grid.width} x {grid.height} ({grid.boundary})"


def shifted(board: BoardState, down: int, across: int) -> BoardState:
    cells = folded_onto(board.grid, board.cells.moved(down, across))
    return board.edited(store_for(cells, board.rule, board.grid))
