"""Cells as a sorted list of coordinates: the cost follows the population, not the box."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from life_widget.cells.arrays import NO_CELLS, Array, Box, Cells, Shading, check_size
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError

MAX_POPULATION = 50_000_000
MAX_SPAN = 2**62


def check_population(population: int) -> None:
    """Refuse to list more cells than memory can be expected to hold."""
    if population > MAX_POPULATION:
        raise LifeError(
            f"Too many live cells: the limit is {MAX_POPULATION:,}, and this has at least "
            f"{population:,}. Only the macrocell format (.mc) holds more."
        )


def check_span(span: float) -> None:
    """Refuse offsets that int64 cannot hold."""
    if span >= MAX_SPAN:
        raise LifeError(
            "The pattern is too large: its cells are more than 2^62 apart. "
            "Only the macrocell format (.mc) holds that."
        )


@dataclass(frozen=True, eq=False)
class Points(CellStore):
    """Live cells in reading order. `rows` and `cols` count from the corner of `box`."""

    rows: Array
    cols: Array
    states: Cells
    box: Box = NO_CELLS
    is_a_list = True

    @classmethod
    def of(cls, cells: CellStore) -> Self:
        """The same cells at the same place, if there are few enough to list."""
        return cls(*cells.coordinates(), cells.box)

    @classmethod
    def in_order(cls, rows: Array, cols: Array, states: Cells) -> Self:
        """From distinct live cells that are in reading order already."""
        # NumPy's default integers have only 32 bits in JupyterLite, and would overflow silently.
        rows, cols = np.asarray(rows, np.int64), np.asarray(cols, np.int64)
        if not len(rows):
            return cls(rows, cols, states)
        box = Box(int(rows[0]), int(cols.min()), int(rows[-1]) + 1, int(cols.max()) + 1)
        check_span(max(box.shape))
        return cls(rows - box.top, cols - box.left, states, box)

    @classmethod
    def scattered(cls, rows: Array, cols: Array, states: Cells | None = None) -> Self:
        """From live cells in any order, with repeats."""
        order = np.lexsort((cols, rows))
        rows, cols = rows[order], cols[order]
        states = np.ones(len(rows), np.uint8) if states is None else states[order]
        fresh = np.ones(len(rows), bool)
        fresh[1:] = (rows[1:] != rows[:-1]) | (cols[1:] != cols[:-1])
        return cls.in_order(rows[fresh], cols[fresh], states[fresh])

    @classmethod
    def of_pairs(cls, pairs: list[tuple[int, int]]) -> Self:
        """From (row, col) pairs of Python ints, however far from the origin."""
        top, left = (min((pair[axis] for pair in pairs), default=0) for axis in (0, 1))
        offsets = [(row - top, col - left) for row, col in pairs]
        check_span(max(map(max, offsets), default=0))
        rows, cols = np.array(offsets, np.int64).reshape(-1, 2).T
        return cls.scattered(rows, cols).moved(top, left)

    @classmethod
    def of_array(cls, cells: Cells) -> Self:
        rows, cols = np.nonzero(cells)
        return cls.in_order(rows, cols, cells[rows, cols])

    @property
    def population(self) -> int:
        return len(self.rows)

    def coordinates(self) -> tuple[Array, Array, Cells]:
        return self.rows, self.cols, self.states

    def moved(self, down: int, across: int) -> Self:
        return replace(self, box=self.box.moved(down, across)) if self.population else self

    def with_states(self, mapping: Cells) -> Self:
        states = mapping[self.states]
        live = states > 0
        kept = self.in_order(self.rows[live], self.cols[live], states[live])
        return kept.moved(self.box.top, self.box.left)

    def transposed(self) -> Self:
        return self.scattered(self.cols, self.rows, self.states)

    def flipped(self, axis: int) -> Self:
        rows, cols = (self.rows, -self.cols) if axis else (-self.rows, self.cols)
        return self.scattered(rows, cols, self.states)

    def states_at(self, rows: Array, cols: Array) -> Cells:
        """The state at each place, counted from the corner of `box`."""
        if not self.population:
            return np.zeros(rows.shape, np.uint8)
        keys, used_rows, used_cols = self._ranked
        key = used_rows.searchsorted(rows) * np.int64(len(used_cols)) + used_cols.searchsorted(cols)
        at = keys.searchsorted(key).clip(max=len(keys) - 1)
        return np.asarray(self.states[at] * ((self.rows[at] == rows) & (self.cols[at] == cols)))

    @cached_property
    def _ranked(self) -> tuple[Array, Array, Array]:
        """Sorted keys to search by. They number only occupied rows and columns, to fit int64."""
        (rows, down), (cols, across) = (
            np.unique(lines, return_inverse=True) for lines in (self.rows, self.cols)
        )
        return down * np.int64(len(cols)) + across, rows, cols

    def window(self, box: Box) -> Cells:
        check_size(*box.shape)
        cells, (rows, cols, states) = np.zeros(box.shape, np.uint8), self._inside(box)
        cells[rows, cols] = states
        return cells

    def shading(self, box: Box, shift: int) -> Shading:
        counts = np.zeros(Box.at(0, 0, box.shape).coarse(shift).shape)
        rows, cols, _ = self._inside(box)
        np.add.at(counts, (rows >> shift, cols >> shift), 1)
        return Shading(box.top, box.left, counts / 4.0**shift)

    def _inside(self, box: Box) -> tuple[Array, Array, Cells]:
        """The coordinates of the cells in a box, from its corner."""
        if box == self.box:
            return self.coordinates()
        rows, cols = self.rows + (self.box.top - box.top), self.cols + (self.box.left - box.left)
        kept = (rows >= 0) & (rows < box.shape[0]) & (cols >= 0) & (cols < box.shape[1])
        return rows[kept], cols[kept], self.states[kept]
