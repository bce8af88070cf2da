"""CaDiCaL, the SAT solver, put to work on a formula in slices that can be interrupted."""

import time
from typing import Any

import numpy as np

from life_widget.analysis.backwards.clauses import Formula
from life_widget.errors import LifeError

# In conflicts, the solver's unit of work. A slice takes about 0.1 s; shorter ones search badly.
SLICE, THINNING_SLICE = 5000, 100
THINNING_RADIUS = 4
THINNING_WORK = 500_000  # tries times variables


class OutOfTimeError(Exception):
    """The deadline has passed."""


def check_installed() -> None:
    try:
        import pysat.solvers  # noqa: F401
    except ImportError:
        raise LifeError(
            "parent needs a SAT solver. Install it with `pip install python-sat`, or in a "
            "notebook with `%pip install python-sat`."
        ) from None


class Solver:
    """Answers are True, False, or None if the work allowed was not enough to tell."""

    def __init__(self, formula: Formula, deadline: float) -> None:
        from pysat.solvers import Cadical195

        self._formula, self._deadline = formula, deadline
        self._cadical: Any = Cadical195()
        self._cadical.configure({"phase": 0, "lucky": 0})  # try a cell dead before alive
        self._dead_rim = [-cell for cell in formula.rim]
        self.true = np.zeros(0, bool)  # the last solution, by variable
        # A variable that no clause has would be missing from a solution.
        self._cadical.add_clause([formula.variables, -formula.variables])
        for batch in formula.clauses():
            self._check_time()
            for clause in batch:
                self._cadical.add_clause(clause)

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTimeError

    def _solve(self, assumptions: list[int], slices: int, conflicts: int = SLICE) -> bool | None:
        import pysolvers

        for _ in range(slices):
            self._check_time()
            self._cadical.conf_budget(conflicts)
            # Not `solve_limited`: that takes over Ctrl-C, and after one never gives it back.
            status = pysolvers.cadical195_solve_lim(self._cadical.cadical, assumptions, 0)
            if status > 0:
                self.true = np.array([0, *pysolvers.cadical195_model(self._cadical.cadical)]) > 0
            if status:
                return bool(status > 0)
        return None

    def find_history(self, slices: int) -> bool | None:
        """Whether there is a whole history within the margin."""
        return self._solve(self._dead_rim, slices)

    def is_impossible(self, slices: int) -> bool:
        """Whether it is proved that no surroundings at all would do."""
        return self._solve([], slices) is False

    def thin_out(self) -> None:
        """Try to do without one live cell after another, by changing only what is near it."""
        places, cells = self._formula.earliest
        rng, alive = np.random.default_rng(0), self.true[cells]
        self._cadical.configure({"forcephase": 1})
        for _ in range(min(alive.sum() + 20, THINNING_WORK // len(self.true))):
            if not alive.any():
                return
            chosen, best = rng.choice(np.flatnonzero(alive)), self.true
            is_far = np.abs(places - places[chosen]).max(axis=1) > THINNING_RADIUS
            kept = np.where(alive, cells, -cells)[is_far].tolist()
            self._solve([*self._dead_rim, *kept, -int(cells[chosen])], 1, THINNING_SLICE)
            if self.true[cells].sum() > alive.sum():
                self.true = best
            alive = self.true[cells]
