"""When the bitwise engine is worth loading, and running it in slices."""

import time
from collections.abc import Iterator
from typing import cast

import numpy as np

from life_widget.cells.bounded import NARROW, Bounded, Dense, Packed
from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.cells.neighborhoods import WEIGHTS, totals
from life_widget.cells.store import BoardStore
from life_widget.engines.base import Engine, Progress, Steppable, is_small
from life_widget.engines.loading import Investment, load

SLICE_WORK = 500_000_000  # cell updates
SLICE_SECONDS = 0.05


class BitwiseEngine(Engine):
    """Imports numba and the rest of this package only when it first runs."""

    name, runs, needs_numba = "bitwise", "3x3 rules on bounded boards", True
    _investment = Investment()

    def supports(self, rule: Steppable, grid: Grid) -> bool:
        return rule.table is not None and not grid.infinite

    def pays_off(self, cells: BoardStore, grid: Grid, generations: int) -> bool:
        work = grid.height * grid.width * generations
        return not is_small(grid, generations) and self._investment.pays_off(work)

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        assert rule.table
        table = rule.table
        # A narrow board would leave most of each word empty, so it runs on its side.
        if is_turned := grid.width < NARROW < grid.height and grid.edges in (WRAP, DEAD):
            cells, grid = Dense(cells.array().T), Grid(grid.edges, grid.width, grid.height)
            table = np.frombuffer(table, np.uint8)[totals(WEIGHTS.T)].tobytes()
        packed = cast(Bounded, cells).packed(rule.states)
        for done, after in _slices(packed, table, rule.states, grid, generations):
            yield done, Dense(after.array().T) if is_turned else after.unpacked_if_small()


def _slices(
    cells: Packed, table: bytes, states: int, grid: Grid, generations: int
) -> Iterator[tuple[int, Packed]]:
    advance = load("life_widget.engines.bitwise.bands").advance
    work = cells.data.size * 64 + 2048 * cells.data.shape[1]
    done, stride = 0, max(SLICE_WORK // work, 1)
    while done < generations:
        start, count = time.monotonic(), min(stride, generations - done)
        cells = advance(cells, table, states, grid, count)
        done += count
        if time.monotonic() - start < SLICE_SECONDS / 2:
            stride *= 2
        yield done, cells
