"""Rule, and the form of it that the engines run."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from life_widget.arguments import whole
from life_widget.cells.arrays import Array, Box, cut_out
from life_widget.errors import LifeError, quoted
from life_widget.rules.spelling import Parsed, parse, spell
from life_widget.rules.tables import CENTRE, NEIGHBORS, WEIGHTS, totals

StepFunction = Callable[[Any], Any]


@dataclass(frozen=True, eq=False)
class Law:
    """A cell lives next if the kernel's total over the cells in state 1 is listed for it.

    Kernels read as they look: the top-left weight belongs to the neighbour up and to the left.
    """

    text: str
    kernel: Array
    birth: tuple[int, ...]
    survival: tuple[int, ...]
    neighborhood: Array  # what people count: not the kernel, if that is the powers of two
    states: int = 2
    hexagonal: bool = False
    function: StepFunction | None = None  # replaces all of the above

    @cached_property
    def table(self) -> bytes | None:
        """The outcome of each of the 512 neighbourhoods, unless the rule sees further."""
        height, width = self.kernel.shape
        if self.function or max(height, width) > 3:
            return None
        sums = totals(cut_out(self.kernel, Box.at(height // 2 - 1, width // 2 - 1, (3, 3))))
        alive = np.arange(512) & CENTRE != 0
        return np.where(alive, np.isin(sums, self.survival), np.isin(sums, self.birth)).tobytes()

    @property
    def identity(self) -> Hashable:
        if self.function:
            return id(self.function)
        if self.table:
            return self.table, self.states
        return self.kernel.shape, self.kernel.tobytes(), self.birth, self.survival

    @property
    def reach(self) -> int:
        """How far away the furthest neighbour is."""
        return int(max(self.kernel.shape)) // 2

    @property
    def fills_empty_space(self) -> bool:
        return 0 in self.birth

    @property
    def why_bounded(self) -> str | None:
        """What keeps this rule off the infinite plane, if anything does."""
        if self.function:
            return "is a Python function"
        if self.table is None:
            return "has a kernel larger than 3x3"
        if self.states > 2:
            return f"has {self.states} states"
        return "gives birth on 0 neighbours (B0)" if self.fills_empty_space else None


@lru_cache(maxsize=256)
def _law_of_text(text: str) -> Law:
    if ":" in text:
        raise LifeError(
            f"{quoted(text)} names a grid after its colon, and a Rule holds none. "
            "Give the whole text to Board or LifeWidget as rule=."
        )
    parsed = parse(text)
    neighborhood = NEIGHBORS[parsed.suffix]
    dead = np.flatnonzero(np.arange(512) & CENTRE == 0)
    # Plain counting if that reproduces the table. Powers of two always do.
    for kernel in (neighborhood, neighborhood * WEIGHTS):
        sums = totals(kernel)[dead]
        birth, survival = (
            tuple(np.unique(sums[parsed.table[dead + centre]]).tolist()) for centre in (0, CENTRE)
        )
        hexagonal = parsed.suffix == "H"
        law = Law(spell(parsed), kernel, birth, survival, neighborhood, parsed.states, hexagonal)
        if law.table == parsed.table.tobytes():
            break
    return law


class Rule:
    """How cells are born and survive: text such as "B3/S23" or "HighLife", or a function.

    Equal rules compare equal, and `str()` gives Golly's spelling.
    """

    __slots__ = ("_law",)
    _law: Law

    def __init__(self, text: "str | Rule | StepFunction" = "B3/S23") -> None:
        if isinstance(text, Rule):
            self._law = text._law
        elif isinstance(text, str):
            self._law = _law_of_text(text)
        elif callable(text):
            name = getattr(text, "__name__", type(text).__name__)
            self._law = Law(f"{name}()", NEIGHBORS[""], (), (), NEIGHBORS[""], function=text)
        else:
            raise LifeError(
                f'A rule is text such as "B3/S23", a Rule or a function, not {quoted(text)}.'
            )

    @classmethod
    def from_kernel(cls, kernel: Any, *, birth: Iterable[int], survival: Iterable[int]) -> "Rule":
        """A two-state rule that adds up live cells with the kernel's weights.

        Lay the kernel on the board as it is written, centred on the cell. A dead cell is born
        if the total is in `birth`, and a live one stays if it is in `survival`.
        """
        weights = _checked_kernel(kernel)
        born, stay = _checked_totals(birth, "birth"), _checked_totals(survival, "survival")
        law = Law(f"{weights.shape[0]}x{weights.shape[1]} kernel", weights, born, stay, weights)
        if law.table:
            suffix = next((s for s, k in NEIGHBORS.items() if np.array_equal(k, weights)), "")
            text = spell(Parsed(np.frombuffer(law.table, bool), 2, suffix))
            law = replace(law, text=text, hexagonal=suffix == "H")
        rule = cls()
        rule._law = law
        return rule

    @property
    def states(self) -> int:
        """How many states a cell has, dead included."""
        return self._law.states

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rule):
            return NotImplemented
        return self._law.identity == other._law.identity

    def __hash__(self) -> int:
        return hash(self._law.identity)

    def __str__(self) -> str:
        return self._law.text

    def __repr__(self) -> str:
        return f"Rule({str(self)!r})" if self._law.table else f"<Rule: {self}>"


def _checked_kernel(kernel: Any) -> Array:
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


def _checked_totals(values: Iterable[int], name: str) -> tuple[int, ...]:
    if isinstance(values, str) or not np.iterable(values):
        raise LifeError(f"{name} must list totals, such as [2, 3], not {quoted(values)}.")
    return tuple(sorted({whole(value, f"Each total in {name}") for value in values}))


def check_states(highest: int, rule: Rule) -> None:
    """Refuse a cell state that the rule does not have."""
    if highest >= rule.states:
        raise LifeError(
            f"A cell has state {highest}, but the rule {rule} has only states 0 to "
            f"{rule.states - 1}. Change the cells, or use a rule with more states."
        )


LIFE = Rule()
RuleLike = str | Rule | StepFunction
