"""Wolfram's elementary rules, in which a cell sees only itself and the two beside it."""

import re
from dataclasses import dataclass, replace

import numpy as np

from life_widget.errors import LifeError, quoted
from life_widget.rules.kernel import KernelRule
from life_widget.rules.moore import MooreRule
from life_widget.rules.spelling import Parsed, spell

_DIGITS = (4, 2, 1)  # three cells read as a binary number


@dataclass(frozen=True, eq=False, kw_only=True)
class ElementaryRule(MooreRule):
    """Each row of the board is a world of its own."""

    number: int

    @classmethod
    def of(cls, number: int) -> "ElementaryRule":
        outcomes = _live_outcomes(number)
        return cls(
            text=f"Rule {number}",
            number=number,
            neighborhood=np.array([[1, 0, 1]]),
            kernel=np.array([_DIGITS]),
            birth=tuple(three for three in outcomes if not three & 2),
            survival=tuple(three for three in outcomes if three & 2),
        )

    @classmethod
    def from_text(cls, text: str) -> MooreRule | None:
        if not (match := re.fullmatch(r"(?i)(rule|w)\s*([0-9]{1,9})", text)):
            return None
        return _downward(int(match[2])) if len(match[1]) == 1 else cls.of(int(match[2]))

    @property
    def file_text(self) -> str:
        """As a MAP rule, because Golly's W30 is another rule."""
        return spell(Parsed(np.frombuffer(self.table, bool), 2, ""))

    @property
    def python_text(self) -> str:
        return f"Rule.elementary({self.number})"


def _live_outcomes(number: int) -> list[int]:
    if not 0 <= number <= 255:
        raise LifeError(f"The elementary rules are numbered from 0 to 255, not {quoted(number)}.")
    return [three for three in range(8) if number >> three & 1]


def _downward(number: int) -> MooreRule:
    """Golly's W30: live cells stay, and each row gives birth to the next one down."""
    outcomes = _live_outcomes(number)
    if number % 2:
        raise LifeError(
            f"W{number} is an odd Wolfram rule, which would fill every empty row at once, and "
            f"Golly does not run it either. Use Rule.elementary({number})."
        )
    above = np.array([_DIGITS, (0, 0, 0), (0, 0, 0)])
    rule = KernelRule(
        text="",
        neighborhood=np.sign(above),
        kernel=above,
        birth=tuple(outcomes),
        survival=tuple(range(8)),
    )
    return replace(MooreRule.from_small(rule), text=f"W{number}")
