"""Finding when a whole board comes back to its own shape, and how far it has moved."""

from functools import cached_property
from itertools import pairwise

import numpy as np
import scipy

from life_widget.board.edits import shifted
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells, live_box
from life_widget.cells.points import Points
from life_widget.cells.store import CellStore
from life_widget.progress import progress_bar

GAPS = (1, 2, 3, 4, 6, 9, 16, 32, 64)  # across which parts are tried as one, nearest first
LONGEST_OVERHANG = 256  # cells past an edge
COMPARED_AT_ONCE = 2**16


def shortest_span(lines: Array, side: int) -> tuple[int, int]:
    """The least half-open span that holds the lines, on an axis that wraps if it has a side."""
    used = sorted(set(lines.tolist()))
    laps = [(later, earlier + side + 1) for earlier, later in pairwise(used) if side]
    return min([(used[0], used[-1] + 1), *laps], key=lambda span: span[1] - span[0])


class CycleFinder:
    """Runs a board until its live cells have their own shape again, here or elsewhere."""

    def __init__(self, board: BoardState) -> None:
        self._board, self._grid = board, board.grid
        self.latest = board  # where `cycle` stopped

    def cycle(self, limit: int) -> tuple[int, tuple[int, int]] | None:
        """The period and displacement with which the whole board repeats, if within the limit."""
        later = board = self._board
        with progress_bar("Looking for a repeat", limit) as report:
            for period in range(1, limit + 1):
                later = self.latest = later.after(1)
                report(period)
                if later == board:
                    return period, (0, 0)
                if not later.population and not (
                    board.rule.fills_empty_space or board.rule.is_opaque
                ):
                    break
                if displacement := self._displacement_in(later):
                    return period, displacement
                if board.grid.infinite and later.population > 100 * board.population + 10_000:
                    break
        return None

    @cached_property
    def pattern(self) -> CellStore:
        """The live cells, in one piece even if they straddle a joined edge."""
        return Points.of_array(self._cells) if self._grid.has_joins else self._board.cells.live()

    @cached_property
    def _cells(self) -> Cells:
        return self._board.surroundings(self._box)

    @cached_property
    def _live(self) -> tuple[Array, Array, Cells]:
        rows, cols = np.nonzero(self._cells)
        return rows, cols, self._cells[rows, cols]

    @cached_property
    def _box(self) -> Box:
        """It shows each live cell once, and may reach past the edges."""
        board, grid, live = self._board, self._grid, self._board.cells.box
        if not board.population or grid.box.grown(-GAPS[-1] // 2).holds(live):
            return live
        if grid.is_band:
            spans = map(shortest_span, board.cells.coordinates()[:2], grid.box.shape)
            (top, bottom), (left, right) = spans
            return Box(top, left, bottom, right).moved(live.top, live.left)
        margin = min(max(grid.box.shape), LONGEST_OVERHANG)
        around = grid.padded(board.cells.array(), margin) != 0
        first = live.top + margin, int((board.cells.array()[live.top] != 0).argmax()) + margin
        for gap in GAPS:
            blurred = scipy.ndimage.maximum_filter(around, gap)
            parts = scipy.ndimage.label(blurred, np.ones((3, 3)))[0]
            box = live_box(around & (parts == parts[first]))
            assert box
            rows, cols = np.nonzero(around[box.slices])
            if len(rows) > board.population:
                break
            box = box.moved(-margin, -margin)
            rows, cols = grid.fold(rows + box.top, cols + box.left)
            if len(np.unique(rows * grid.width + cols)) == board.population:
                return box
        return live

    def _displacement_in(self, later: BoardState) -> tuple[int, int] | None:
        """The shortest move that turns these cells into the later board's, if there is one."""
        board = self._board
        if later.population != board.population:
            return None
        if self._grid.has_joins and self._grid.is_band:
            return self._round_tube(later)
        if self._grid.has_joins:
            # A copy further off than light could travel is only a likeness.
            rule, half = board.rule, max(self._grid.box.shape) // 2
            light = (later.generation - board.generation) * rule.reach
            return self._search(later, half if rule.is_opaque else min(light, half))
        then, now = board.cells.box, later.cells.box
        is_same = self.pattern.same_shape(later.cells)
        return (now.top - then.top, now.left - then.left) if is_same else None

    def _round_tube(self, later: BoardState) -> tuple[int, int] | None:
        grid, then, now = self._grid, self._board.cells.box, later.cells.box
        light = (later.generation - self._board.generation) * later.rule.reach
        furthest = min(light, max(grid.box.shape) // 2)
        for turn in sorted(range(-furthest, furthest + 1), key=abs):
            move = (turn, now.left - then.left) if grid.height else (now.top - then.top, turn)
            if shifted(self._board, *move) == later:
                return move
        return None

    def _search(self, later: BoardState, furthest: int) -> tuple[int, int] | None:
        box, (height, width) = self._box, self._grid.box.shape
        margin = furthest + max(0, -box.top, -box.left, box.bottom - height, box.right - width)
        around = self._grid.padded(later.cells.array(), margin)
        rows, cols, states = self._live
        rows, cols = rows + box.top + margin, cols + box.left + margin
        near = Box.at(rows[0], cols[0], (1, 1)).grown(furthest)
        moves, done = np.argwhere(around[near.slices] == states[0]) - furthest, 1
        while len(moves) and done < len(states):
            part = slice(done, done := done + COMPARED_AT_ONCE // len(moves) + 1)
            found = around[rows[part] + moves[:, :1], cols[part] + moves[:, 1:]]
            moves = moves[(found == states[part]).all(axis=1)]
        if not len(moves):
            return None
        down, across = moves[(moves**2).sum(axis=1).argmin()].tolist()
        return down, across
