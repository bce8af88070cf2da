"""A rule's table as clauses, and "which cells lead to this board?" as a formula made of them."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from life_widget.board.create import store_for
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array
from life_widget.cells.grids import DEAD, Grid
from life_widget.cells.neighborhoods import PICTURES
from life_widget.cells.points import Points

NEVER = 1  # a variable that is always false: it stands for each cell that is known to be dead
_EITHER = 2
MOST_OF_THE_BOARD = 0.7  # past this share, a margin only hinders: take the whole board
LARGEST_CANVAS = 2**22  # cells
MOST_CLAUSES = 3_000_000  # the solver takes about 100 bytes for each


@lru_cache(maxsize=8)
def rule_clauses(table: bytes) -> list[Array]:
    """Each clause's signs, for a cell's nine inputs and then its outcome. 0 leaves one out."""
    outcomes, clauses = np.frombuffer(table, bool).reshape((2,) * 9), []
    for outcome, sign in ((True, 1), (False, -1)):
        # Every partial neighbourhood (dead, alive or either) that is enough for the outcome.
        enough = outcomes == outcome
        for axis in range(9):
            enough = np.concatenate([enough, enough.all(axis, keepdims=True)], axis)
        shortest = enough.copy()
        for axis in range(9):
            shortest.swapaxes(0, axis)[:_EITHER] &= ~enough.swapaxes(0, axis)[_EITHER]
        partial = np.argwhere(shortest)[:, None]
        covers = ((partial == PICTURES.reshape(-1, 9)) | (partial == _EITHER)).all(axis=2)
        while covers.any():
            best = covers.sum(axis=1).argmax()
            clauses.append(np.append(np.array([1, -1, 0])[partial[best, 0]], sign))
            covers &= ~covers[best]
    return clauses


class Formula:
    """What the generations before a board must be like, within a margin of its live cells.

    It says nothing of cells further out, so if it cannot be satisfied there is no such history
    at all. A solution in which the `rim` is dead is a whole history, with nothing further out.
    """

    def __init__(self, board: BoardState, generations: int, margin: int, seed: int) -> None:
        self._board, self._generations, self._margin = board, generations, margin
        self._table, self._seed = board.rule.table or b"", seed
        # The cells are laid out on a canvas, which has the board's edges only if they are near.
        box, grid = board.cells.box.grown(margin + generations), board.grid
        is_clear = grid.holds(box) and not board.rule.fills_empty_space
        self._box = box if is_clear else grid.across(box)
        self._grid = Grid(DEAD if is_clear else grid.edges, *self._box.shape)

    @property
    def is_too_large(self) -> bool:
        if self._box.area * self._generations > LARGEST_CANVAS:
            return True
        return self.variables * len(rule_clauses(self._table)) > MOST_CLAUSES

    def _around(self, cells: Array) -> Array:
        """Each cell's 3x3 block, in two more axes."""
        return sliding_window_view(self._grid.padded(cells, 1), (3, 3))

    @cached_property
    def _target(self) -> Array:
        return self._board.cells.window(self._box).astype(bool)

    @cached_property
    def _regions(self) -> list[Array]:
        """The cells that the formula speaks of, from just inside the board's own margin back."""
        regions: list[Any] = [self._target | self._board.rule.fills_empty_space]
        for _ in range(self._margin + self._generations):
            regions.append(self._around(regions[-1]).any(axis=(2, 3)))
            del regions[: -self._generations - 2]
        if self._grid == self._board.grid and regions[1].mean() > MOST_OF_THE_BOARD:
            return [np.ones_like(region) for region in regions]
        return regions

    @cached_property
    def _layers(self) -> list[Array]:
        """Each earlier generation's variables, latest first, and 0 outside its region."""
        regions = np.stack(self._regions[2:])
        layers, numbers = np.zeros(regions.shape, np.int32), np.arange(self.variables - NEVER)
        if self._seed:  # the solver goes by the numbers, so another order finds another solution
            np.random.default_rng(self._seed).shuffle(numbers)
        layers[regions] = numbers + NEVER + 1
        return list(layers)

    @property
    def variables(self) -> int:
        return NEVER + int(sum(map(np.count_nonzero, self._regions[2:])))

    @property
    def earliest(self) -> tuple[Array, Array]:
        """The places and variables of the cells that may be alive in the earliest generation."""
        return np.argwhere(self._regions[-3]), self._layers[-1][self._regions[-3]]

    @cached_property
    def rim(self) -> list[int]:
        """The variables of the cells that could affect something beyond the formula."""
        pairs = zip(self._layers, self._regions[2:], self._regions, strict=False)
        return [n for layer, region, core in pairs for n in layer[region & ~core].tolist()]

    def clauses(self) -> Iterator[list[list[int]]]:
        """A batch at a time."""
        yield [[-NEVER]]
        later = np.where(self._target, -NEVER, NEVER)
        for layer, region in zip(self._layers, self._regions[1:], strict=False):
            inputs = self._around(layer)[region].reshape(-1, 9).clip(min=NEVER)
            cells = np.column_stack([inputs, later[region]])
            for signs in rule_clauses(self._table):
                batch = (cells * signs)[:, signs != 0]
                yield batch[(batch != -NEVER).all(axis=1)].tolist()
            later = layer

    def history(self, true: Array) -> list[BoardState]:
        """The earlier boards, latest first, in a solution."""
        arrays = (true[layer].view(np.uint8) for layer in self._layers)
        board, cells = self._board, (Points.of_array(a).moved(*self._box[:2]) for a in arrays)
        return [board.edited(store_for(each, board.rule, board.grid)) for each in cells]
