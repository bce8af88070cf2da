"""Rules that add up a cell's neighbours with a kernel of weights, of any size."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise
from typing import Any

import numpy as np

from life_widget.arguments import whole
from life_widget.cells.arrays import Array, Cells
from life_widget.cells.grids import Grid
from life_widget.cells.neighborhoods import orientations
from life_widget.errors import LifeError, quoted
from life_widget.rules.automaton import Automaton
from life_widget.rules.sums import KernelSums

Spans = tuple[tuple[int, int], ...]  # the first and last of each run of numbers


@dataclass(frozen=True, eq=False, kw_only=True)
class KernelRule(Automaton):
    """A cell lives next if the kernel's total over the cells in state 1 is listed for it.

    Kernels read as they look: the top-left weight belongs to the neighbour up and to the left.
    """

    kernel: Array
    birth: tuple[int, ...]
    survival: tuple[int, ...]

    def step(self, cells: Cells, grid: Grid) -> Cells:
        return self.quick_step(cells, grid)

    def quick_step(self, cells: Cells, grid: Grid) -> Cells:
        totals, (birth, survival) = self._sums(cells, grid), self._spans
        lives = (cells == 0) & _is_within(totals, birth)
        lives |= (cells == 1) & _is_within(totals, survival)
        if self.states == 2:
            return np.asarray(lives).view(np.uint8)
        fading = (cells > 0) & (cells < self.states - 1) & ~lives
        return np.asarray((cells + 1) * fading + lives, np.uint8)

    @cached_property
    def _sums(self) -> KernelSums:
        return KernelSums(self.kernel)

    @cached_property
    def _spans(self) -> tuple[Spans, Spans]:
        return spans_of(self.birth), spans_of(self.survival)

    @cached_property
    def identity(self) -> Hashable:
        """The centre's weight is moved into the survival totals, so both spellings are equal."""
        around, middle = self.kernel.copy(), tuple(side // 2 for side in self.kernel.shape)
        own, around[middle] = int(around[middle]), 0
        survival = tuple((low - own, high - own) for low, high in self._spans[1])
        return around.shape, around.tobytes(), self._spans[0], survival, self.states

    @property
    def fills_empty_space(self) -> bool:
        return any(low <= 0 <= high for low, high in self._spans[0])

    @cached_property
    def symmetries(self) -> set[int]:
        turned = orientations(self.kernel)
        return {i for i in range(8) if np.array_equal(turned[i], self.kernel)}

    @property
    def why_bounded(self) -> str | None:
        return "gives birth on 0 neighbours (B0)" if self.fills_empty_space else None

    @property
    def python_text(self) -> str | None:
        if self.file_text:
            return super().python_text
        lists = f"birth={list(self.birth)}, survival={list(self.survival)}"
        return f"Rule.from_kernel({self.kernel.tolist()}, {lists})"

    @property
    def counts_plainly(self) -> bool:
        """Whether totals are counts of neighbours. If not, they encode which ones are alive."""
        return self.kernel is self.neighborhood

    def counts(self, cells: Cells, grid: Grid) -> Array:
        return self.totals(cells, grid) if self.counts_plainly else super().counts(cells, grid)

    def totals(self, cells: Cells, grid: Grid) -> Array:
        return self._sums(cells, grid).astype(np.int64)

    def browser_data(self) -> dict[str, Any]:
        data = super().browser_data() | {"kernel": self._shown(self.kernel)}
        # Only a 3x3 rule has a switch for each count. Of longer lists, the ends are enough.
        birth, survival = (
            list(each if self.reach <= 1 else each[:1] + each[-1:])
            for each in (self.birth, self.survival)
        )
        counts = {"birth": birth, "survival": survival}
        return data | counts if self.counts_plainly else data


def spans_of(numbers: Sequence[int]) -> Spans:
    """The first and last of each run of consecutive numbers, which must be sorted."""
    starts = [i for i in range(len(numbers)) if not i or numbers[i] - numbers[i - 1] > 1]
    return tuple((numbers[a], numbers[b - 1]) for a, b in pairwise([*starts, len(numbers)]))


def _is_within(totals: Array, spans: Spans) -> Array:
    if not 0 < len(spans) <= 8:
        return np.isin(totals, [total for low, high in spans for total in range(low, high + 1)])
    return reduce(np.logical_or, (_is_between(totals, low, high) for low, high in spans))


def _is_between(totals: Array, low: int, high: int) -> Array:
    limits = np.iinfo(totals.dtype)  # NumPy 2.0.0 can crash on comparing with a number beyond them
    low, high = max(low, limits.min), min(high, limits.max)
    if low > high:
        return np.zeros(totals.shape, bool)
    if totals.dtype == np.uint8:
        return np.asarray(totals - low <= high - low)  # what is too low wraps round
    return np.logical_and(totals >= low, totals <= high)


def checked_kernel(kernel: Any) -> Array:
    try:
        weights = np.asarray(kernel)
    except ValueError:
        raise LifeError("The kernel is ragged: every row must have the same length.") from None
    if weights.ndim != 2 or not all(side % 2 for side in weights.shape):
        raise LifeError(
            f"A kernel is 2-D with odd sides, so that it has a centre; not shape {weights.shape}."
        )
    if weights.dtype.kind not in "biuf" or not (weights == np.round(weights * 1.0)).all():
        raise LifeError("A kernel's weights must be whole numbers. Scale fractions up.")
    if np.abs(weights * 1.0).sum() >= 2**53:
        raise LifeError("The kernel's weights are too large: they must add up to less than 2^53.")
    return weights.astype(np.int64)


def checked_totals(values: Iterable[int], name: str) -> tuple[int, ...]:
    if isinstance(values, str) or not np.iterable(values):
        raise LifeError(f"{name} must list totals, such as [2, 3], not {quoted(values)}.")
    return tuple(sorted({whole(value, f"Each total in {name}") for value in values}))
