"""Boards as sets of live cells. It is all done by painting, which never expands a tree."""

from collections.abc import Callable

from life_widget.board.create import store_for
from life_widget.board.indexing import folded_onto
from life_widget.board.state import BoardState
from life_widget.cells.store import BoardStore
from life_widget.errors import LifeError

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
