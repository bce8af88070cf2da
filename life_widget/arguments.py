"""Checks of plain arguments, shared by every public function."""

import math
import numbers
import re
from collections.abc import Collection
from typing import Any

import numpy as np

from life_widget.errors import LifeError, quoted, suggestion


def whole(value: Any, name: str, least: int | None = None) -> int:
    """The value as an int. Whole floats pass, because people write 1e6."""
    if type(value) is int and (least is None or value >= least):  # much the commonest, and quick
        return value
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if not is_number or not (isinstance(value, numbers.Integral) or float(value).is_integer()):
        raise LifeError(f"{name} must be a whole number, not {quoted(value)}.")
    if least is not None and value < least:
        raise LifeError(f"{name} must be at least {least:,}, not {int(value):,}.")
    return int(value)


def between(value: Any, name: str, low: float, high: float = math.inf) -> float:
    """The value as a float from low to high."""
    value = value.item() if isinstance(value, np.number) else value  # a float32 cannot hold 1e300
    is_number = isinstance(value, numbers.Real) and not isinstance(value, bool)
    if not is_number or not low <= value <= high:
        span = f"of at least {low:g}" if high == math.inf else f"from {low:g} to {high:g}"
        raise LifeError(f"{name} must be a number {span}, not {quoted(value)}.")
    return float(min(value, 1e300)) if value != math.inf else math.inf


def flag(value: object, name: str) -> bool:
    """The value as a bool; truthy things such as "no" are refused."""
    if not isinstance(value, int | np.bool_) or value not in (0, 1):
        raise LifeError(f"{name} must be True or False, not {quoted(value)}.")
    return bool(value)


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    """The value, if it is among the choices."""
    if isinstance(value, str) and value in choices:
        return value
    listed = ", ".join(map(repr, choices))
    hint = suggestion(value, choices) if isinstance(value, str) else ""
    raise LifeError(f"{name} must be one of {listed}, not {quoted(value)}.{hint}")


def cell_pairs(cells: Any) -> list[tuple[int, int]]:
    """Each (row, col) of an iterable, in ints."""
    pairs = []
    for cell in cells if np.iterable(cells) else [cells]:
        try:
            row, col = cell
        except (TypeError, ValueError):
            raise LifeError(
                f"Expected (row, col) pairs, such as [(1, 2), (2, 3)], but found {quoted(cell)}."
            ) from None
        pairs.append((whole(row, "A row"), whole(col, "A column")))
    return pairs


def generator(seed: Any) -> np.random.Generator:
    """NumPy's default generator for the seed."""
    try:
        return np.random.default_rng(seed)
    except (TypeError, ValueError):
        raise LifeError(
            f"seed must be None or a whole number from 0 up, not {quoted(seed)}."
        ) from None


def folded(name: str) -> str:
    """A name as look-ups see it: case, spaces and punctuation do not count."""
    return re.sub(r"[\s\-_'\u2019]", "", name.lower().replace("&", "and"))
