"""Larger than Life: counts over a square, diamond or disc that reaches up to 500 cells."""

import re
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.engines.convolve import Totals
from life_widget.errors import LifeError, prefixed, quoted
from life_widget.rules.automaton import MAX_STATES
from life_widget.rules.kernel import KernelRule, spans_of
from life_widget.rules.moore import MooreRule

MAX_RANGE = 500

_NUMBER = "[0-9]{1,9}"
_SPAN = rf"{_NUMBER}(?:(?:\.\.|-){_NUMBER})?"
_SPANS = f"(?:{_SPAN}(?:,{_SPAN})*)?"
SPELLING = re.compile(
    f"R(?P<range>{_NUMBER}),C(?P<states>{_NUMBER}),(?:M(?P<middle>[01]),)?"
    f"S(?P<survival>{_SPANS}),B(?P<birth>{_SPANS})(?:,N(?P<shape>.+))?"
)
_EVANS = re.compile(",".join([f"({_NUMBER})"] * 5))  # Kellie Evans's five numbers


@dataclass(frozen=True, eq=False, kw_only=True)
class LargerRule(KernelRule):
    """A kernel rule that files can spell, such as R5,C0,M1,S34..58,B34..45,NM."""

    is_known_to_files = True

    @classmethod
    def from_text(cls, text: str) -> KernelRule | None:
        plain = re.sub(r"\s", "", text).upper()
        if evans := _EVANS.fullmatch(plain):
            plain = evans.expand(r"R\1,C0,M1,S\4..\5,B\2..\3,NM")
        if not re.match(r"R[0-9]+,", plain):
            return None
        with prefixed(f"The Larger than Life rule {quoted(text)} "):
            rule = cls._read(plain)
        if rule.reach > 1:
            return rule
        return replace(MooreRule.from_small(rule), text=rule.text)

    @classmethod
    def _read(cls, plain: str) -> "LargerRule":
        if not (parts := SPELLING.fullmatch(plain)):
            raise LifeError('is malformed. Write it like "R5,C0,M1,S34..58,B34..45,NM".')
        reach, states = int(parts["range"]), max(int(parts["states"]), 2)
        middle, shape = int(parts["middle"] or 0), parts["shape"] or "M"
        if not 1 <= reach <= MAX_RANGE:
            raise LifeError(f"has range {reach}; it may be 1 to {MAX_RANGE}.")
        if states > MAX_STATES:
            raise LifeError(f"has {states} states; it may have up to {MAX_STATES}.")
        kernel = _neighborhood(shape, reach)
        size, kernel[reach, reach] = int(kernel.sum()), middle
        survival, birth = (_counts(parts[each], size, middle) for each in ("survival", "birth"))
        return cls(
            text=_spelling(reach, states, middle, survival, birth, shape),
            states=states,
            neighborhood=kernel,
            kernel=kernel,
            birth=birth,
            survival=survival,
        )


def _neighborhood(shape: str, reach: int) -> Array:
    down, across = (abs(axis) for axis in np.ogrid[-reach : reach + 1, -reach : reach + 1])
    shapes = {
        "M": np.maximum(down, across) <= reach,
        "N": down + across <= reach,
        "C": down**2 + across**2 < (reach + 0.5) ** 2,
    }
    if shape not in shapes:
        raise LifeError(
            f"has the neighbourhood {quoted('N' + shape)}, which is not supported. "
            "Use NM (a square), NN (a diamond) or NC (a disc)."
        )
    return np.asarray(shapes[shape], np.int64)


def _counts(text: str, size: int, middle: int) -> Totals:
    """The counts that spans such as "2..3" or "2-3,5" name, of those that Golly allows."""
    spans = sorted([*map(int, re.findall(_NUMBER, span))] for span in re.findall(_SPAN, text))
    runs, done = [], 0
    for span in spans:
        if span[-1] > size:
            raise LifeError(f"counts {span[-1]:,} cells, but its neighbourhood has only {size:,}.")
        if span[0] > span[-1]:
            raise LifeError(f"has the limits {span[0]}..{span[-1]}. Put the lower one first.")
        runs.append(range(max(span[0], done), done := max(min(span[-1] + 1, size + middle), done)))
    return tuple(chain(*runs))


def _spelling(
    reach: int, states: int, middle: int, survival: Totals, birth: Totals, shape: str
) -> str:
    """The spelling that every Golly reads, or else the later one, which can list counts."""
    stays, born = spans_of(survival), spans_of(birth)
    if len(stays) == len(born) == 1:
        limits = "S{}..{},B{}..{}".format(*stays[0], *born[0])
        return f"R{reach},C{states if states > 2 else 0},M{middle},{limits},N{shape}"
    stays = spans_of([count - middle for count in survival if count >= middle])
    lists = (
        ",".join(f"{low}-{high}" if high > low else f"{low}" for low, high in spans)
        for spans in (stays, born)
    )
    return "R{},C{},S{},B{},N{}".format(reach, states, *lists, shape)
