"""Life and its relatives: rules that see only a cell's 3x3 block."""

from collections.abc import Hashable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

import numpy as np

from life_widget.cells.arrays import Array, Box, Cells, cut_out
from life_widget.cells.grids import Grid
from life_widget.cells.neighborhoods import CENTRE, NEIGHBORS, WEIGHTS, orientations, totals
from life_widget.engines import convolve
from life_widget.rules.kernel import KernelRule
from life_widget.rules.spelling import Parsed, read_spelling, spell


@dataclass(frozen=True, eq=False, kw_only=True)
class MooreRule(KernelRule):
    """A kernel rule small enough to be a table of 512 outcomes, which the fast engines run."""

    is_known_to_files = True

    @classmethod
    def from_text(cls, text: str) -> "MooreRule | None":
        if not (parsed := read_spelling(text)):
            return None
        neighborhood = NEIGHBORS[parsed.suffix]
        dead = np.flatnonzero(np.arange(512) & CENTRE == 0)
        # Try a kernel of ones, which only counts. If the arrangement matters, use powers of two.
        for kernel in (neighborhood, neighborhood * WEIGHTS):
            sums = totals(kernel)[dead]
            birth, survival = (
                tuple(sorted(set(sums[parsed.table[dead + own]].tolist()))) for own in (0, CENTRE)
            )
            rule = cls(
                text="", kernel=kernel, birth=birth, survival=survival, neighborhood=neighborhood
            )
            if rule.table == parsed.table.tobytes():
                break
        return rule._spelt_as(parsed)

    @classmethod
    def from_small(cls, small: KernelRule) -> "MooreRule":
        """The same rule, whose kernel must be at most 3x3."""
        rule = cls(**{each.name: getattr(small, each.name) for each in fields(small)})
        table = np.frombuffer(rule.table, bool)
        return rule._spelt_as(Parsed(table, rule.states, rule._suffix or ""))

    def _spelt_as(self, parsed: Parsed) -> "MooreRule":
        hexagonal = parsed.suffix == "H"
        return replace(self, text=spell(parsed), states=parsed.states, hexagonal=hexagonal)

    def step(self, cells: Cells, grid: Grid) -> Cells:
        return convolve.step(cells, grid, self._narrow, self.birth, self.survival, self.states)

    @cached_property
    def _narrow(self) -> Array:
        """The kernel in bytes, if its totals fit one: convolve2d is faster so, and lighter."""
        # NumPy 2.0.0 can crash on comparing bytes with a number that no byte holds.
        numbers = (self.kernel.min(), self.kernel.sum(), *self.birth, *self.survival)
        fits = all(0 <= number < 256 for number in numbers)
        return self.kernel.astype(np.uint8) if fits else self.kernel

    @cached_property
    def table(self) -> bytes:
        height, width = self.kernel.shape
        sums = totals(cut_out(self.kernel, Box.at(height // 2 - 1, width // 2 - 1, (3, 3))))
        alive = np.arange(512) & CENTRE != 0
        return np.where(alive, np.isin(sums, self.survival), np.isin(sums, self.birth)).tobytes()

    @property
    def identity(self) -> Hashable:
        return self.table, self.states

    @cached_property
    def symmetries(self) -> set[int]:
        table, turned = np.frombuffer(self.table, bool), orientations(WEIGHTS)
        return {i for i in range(8) if np.array_equal(table[totals(turned[i])], table)}

    @property
    def _suffix(self) -> str | None:
        """Which of the usual neighbourhoods the kernel is, if any."""
        return next((s for s, k in NEIGHBORS.items() if np.array_equal(k, self.kernel)), None)

    @property
    def _has_toggles(self) -> bool:
        is_usual = self._suffix is not None
        return self.counts_plainly and is_usual and not self.text.startswith("MAP")

    def toggled(self, part: str, count: int) -> str | None:
        counts = {"birth": set(self.birth), "survival": set(self.survival)}
        if part not in counts or not self._has_toggles:
            return None
        counts[part] ^= {count}
        birth, survival = ("".join(map(str, each)) for each in counts.values())
        return f"{survival}/{birth}/{self.states}{self._suffix}"

    def browser_data(self) -> dict[str, Any]:
        table = "".join(map(str, self.table))
        return super().browser_data() | {"table": table, "hasToggles": self._has_toggles}
