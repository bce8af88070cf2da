"""Edits. Each takes a board and returns a new one."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import product
from operator import itemgetter
from typing import Any

import numpy as np

from life_widget.arguments import cell_pairs, whole
from life_widget.board.create import Request, centred, new_board, roomy_shape, store_for
from life_widget.board.indexing import (
    OutsideError,
    check_fits,
    check_on_board,
    folded_onto,
    located,
)
from life_widget.board.soups import Density, soup, soup_box
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, as_cells, check_size
from life_widget.cells.grids import Grid
from life_widget.cells.points import Points
from life_widget.cells.store import BoardStore, CellStore
from life_widget.engines.select import engine_after_change
from life_widget.errors import LifeError
from life_widget.formats.data import About
from life_widget.rules.automaton import Automaton
from life_widget.rules.rule import RuleLike, rule_and_grid
from life_widget.rules.tables.search import KnownRules


def cleared(board: BoardState) -> BoardState:
    """The start of a blank run."""
    if board.rule.scale:  # filled in place, so that the board keeps its channels
        cells = filled(board, board.grid.box, board.rule.blank).cells
    else:
        cells = store_for(Points.of_pairs([]), board.rule, board.grid)
    return replace(board, cells=cells, generation=0, about=About())


def randomized(board: BoardState, density: Density, seed: Any = None) -> BoardState:
    """The start of a run from a soup."""
    return scattered(cleared(board), soup_box(board.grid), density, seed)


def scattered(board: BoardState, box: Box, density: Density, seed: Any = None) -> BoardState:
    """With a box filled at random."""
    return filled(board, box, soup((*box.shape, *board.channels), density, seed, board.rule))


def painted(board: BoardState, cells: CellStore, erase: bool = False) -> BoardState:
    board.rule.check_state(cells.highest_state)
    return board.edited(board.cells.painted(folded_onto(board.grid, cells), not erase))


def filled(board: BoardState, box: Box, values: object) -> BoardState:
    states = board.rule.checked(values)
    if box.area and states.any():
        check_on_board(box.top, box.left, board.grid)
        check_on_board(box.bottom - 1, box.right - 1, board.grid)
    return board.edited(board.cells.filled(box, states))


def with_cells_at(board: BoardState, coordinates: Iterable[Any], value: Any = None) -> BoardState:
    """With each (row, col) set to a state or to numbers. By default, brought to life."""
    pairs = cell_pairs(coordinates)
    for extreme, axis in product((min, max), (0, 1)) if pairs else ():
        check_on_board(*extreme(pairs, key=itemgetter(axis)), board.grid)
    if scale := board.rule.scale:
        rows, cols = np.array(pairs, int).reshape(-1, 2).T
        return with_item(board, (rows, cols), scale.full if value is None else value)
    points = Points.of_pairs(pairs).with_states(np.array([0, value or 1], np.uint8))
    return painted(board, points, erase=value == 0)


def toggled(board: BoardState, row: object, col: object) -> BoardState:
    cell, blank = (whole(row, "row"), whole(col, "col")), board.rule.checked(board.rule.blank)
    is_live = (board.cells.window(Box.at(*cell, (1, 1))) != blank).any()
    return with_cells_at(board, [cell], blank if is_live else None)


def with_item(board: BoardState, key: Any, values: object) -> BoardState:
    """As `cells[key] = values`."""
    states = board.rule.checked(values)
    box, local = located(key, board.grid)
    # An index that picks a whole box needs no copy of the old cells.
    is_solid = local is not key and not any(getattr(part, "step", None) for part in local)
    is_alike = states.shape == (*box.shape, *board.channels)
    if is_solid and (states.ndim == 0 or (is_alike and 0 not in local)):
        return filled(board, box, states)
    cells = board.cells.window(box)
    try:
        cells[local] = states
    except (IndexError, TypeError, ValueError, OverflowError) as error:
        raise OutsideError(f"Cannot set those cells: {error}.") from None
    return filled(board, box, cells)


def with_array(board: BoardState, values: object) -> BoardState:
    """With all cells replaced. The array sets the size; on the plane it lies where `cells` did."""
    if scale := board.rule.scale:
        scale.shades(numbers := scale.checked_board(values))  # refuses what `show` cannot draw
        grid = board.grid.sized(*numbers.shape[:2])
        return replace(board, grid=grid, cells=board.rule.hold(numbers))
    cells = as_cells(values)
    if board.grid.infinite:
        box = board.cells.box
        return filled(filled(board, box, 0), Box.at(box.top, box.left, cells.shape), cells)
    height, width = cells.shape
    board.grid.sized(height, width)  # refuses an oblong sphere, which `resized` would square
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
    automaton, grid = rule_and_grid(rule, known)
    if automaton.scale and automaton == board.rule:  # keep the range fitted to its numbers
        return board
    if automaton.scale or board.rule.scale:
        return new_board(board, Request(automaton, grid))
    return _on_grid(replace(board, recording=()), grid or board.grid, automaton)


def _on_grid(board: BoardState, grid: Grid, rule: Automaton) -> BoardState:
    """Move to a grid, which takes its size from the board if it has none."""
    old, store = board.grid, board.cells
    if not grid.infinite and not (grid.height or grid.width):
        grid = grid.sized(*roomy_shape(store.box.shape) if old.infinite else old.box.shape)
    check_size(grid.height, grid.width)
    engine = engine_after_change(board.engine, rule, grid)

    if not old.infinite and not grid.infinite:
        cells = store.window(grid.box)
        if not rule.scale:
            cells[cells >= np.int16(rule.states)] = 0
        return replace(board, cells=rule.hold(cells), rule=rule, grid=grid, engine=engine)

    kept: CellStore = store
    if rule.states < board.rule.states:
        kept = store.with_states((np.arange(256) * (np.arange(256) < rule.states)).astype(np.uint8))
    if not grid.holds(kept.box):
        check_fits(kept.box.shape, grid)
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


def with_numbers(board: BoardState, numbers: Array, top: int, left: int) -> BoardState:
    """With the numbers that are not blank laid on the board, and across its joined edges."""
    if numbers.shape[2:] not in ((), board.channels):
        raise LifeError(
            f"An array of shape {numbers.shape} does not suit a board of shape "
            f"{board.cells.array().shape}. They must have the same channels."
        )
    is_given = np.asarray(np.atleast_3d(numbers != board.rule.checked(board.rule.blank)).any(2))
    # This is called only to refuse what does not fit.
    folded_onto(board.grid, Points.of_array(is_given.view(np.uint8)).moved(top, left))
    rows, cols = np.nonzero(is_given)
    lap = 2 * board.grid.box.area  # every grid repeats after this many cells
    values = numbers[is_given][(...,) + (None,) * (len(board.channels) + 2 - numbers.ndim)]
    return with_item(board, board.grid.fold(rows + top % lap, cols + left % lap), values)


def shifted(board: BoardState, down: int, across: int) -> BoardState:
    if board.rule.scale:
        blank = filled(board, board.grid.box, board.rule.blank)
        return with_numbers(blank, board.cells.array(), down, across)
    cells = folded_onto(board.grid, board.cells.moved(down, across))
    return board.edited(store_for(cells, board.rule, board.grid))
