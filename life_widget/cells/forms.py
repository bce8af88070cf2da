"""The forms in which a user's function may take and return a board."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from life_widget.arguments import one_of
from life_widget.cells.arrays import Array, as_array
from life_widget.errors import LifeError, quoted

FormLike = str | tuple[str, Sequence[Any]]

# What may hold a board: its name in a message, and how to make it from an array.
KINDS: dict[str, tuple[str, Callable[[Array], Any]]] = {
    "array": ("a NumPy array", lambda cells: cells),
    "lists": ("a list of lists", lambda cells: cells.tolist()),
    "set": ("a set of (row, col)", lambda cells: set(map(tuple, np.argwhere(cells).tolist()))),
    "dict": (
        "a dict by (row, col)",
        lambda cells: {at: cells[at].tolist() for at in np.ndindex(cells.shape[:2])},
    ),
    "strings": ("a list of strings", lambda cells: list(map("".join, cells.tolist()))),
    "text": ("one string with a line a row", lambda cells: "\n".join(map("".join, cells.tolist()))),
}


class Form(NamedTuple):
    """One of KINDS, and the symbol for each state if the function does not use 0, 1, 2..."""

    kind: str = "array"
    symbols: tuple[Any, ...] = ()

    @classmethod
    def of(cls, cells: Any, states: int | None) -> "Form":
        """From a user's `cells` argument."""
        is_pair = isinstance(cells, tuple) and len(cells) == 2 and np.iterable(cells[1])
        kind, symbols = cells if is_pair else (cells, ())
        form = cls(one_of(kind, "cells", KINDS), tuple(symbols))
        if fault := form.fault(states):
            raise LifeError(fault)
        return form

    def fault(self, states: int | None) -> str:
        """Why it cannot hold that many states (None for numbers), or "" if it can."""
        kind, symbols = self
        are_characters = all(isinstance(each, str) and len(each) == 1 for each in symbols)
        if states is None and (symbols or kind not in ("array", "lists", "dict")):
            return 'These boards hold numbers, so cells must be "array", "lists" or "dict".'
        if kind == "set" and states != 2:
            return f'A set of live cells cannot hold {states} states. Use cells="lists".'
        if kind == "set" and symbols:
            return 'A set holds only the places of live cells. Use cells="set".'
        if kind in ("strings", "text") and not (symbols and are_characters):
            return f'Give a character for each state, as in cells=("{kind}", ".*").'
        if symbols and not len(symbols) == len(np.unique(symbols)) == states:
            return f"cells needs {states} different symbols, one a state, not {quoted(symbols)}."
        return ""

    @property
    def argument(self) -> FormLike:
        """As a user writes it."""
        return (self.kind, self.symbols) if self.symbols else self.kind

    def __str__(self) -> str:
        words = KINDS[self.kind][0]
        return f"{words}, in {' and '.join(map(repr, self.symbols))}" if self.symbols else words

    def written(self, cells: Array) -> Any:
        """A copy that the function may change. States are signed, so that they can be added up."""
        if self.symbols:
            return KINDS[self.kind][1](np.array(self.symbols)[cells])
        return KINDS[self.kind][1](cells.astype(np.int64 if cells.dtype == "B" else cells.dtype))

    def read(
        self, answer: Any, shape: tuple[int, ...], any_numbers: bool = False, corner: int = 0
    ) -> Array:
        """What the function gave back, as numbers. Cells that lie off the board are lost.

        With `any_numbers` it need not be a board: it may be a count for each cell, or one number.
        `corner` is the number that a set or dict gives to the board's first row and column.
        """
        if self.lists_places(answer, any_numbers):
            places = places_of(answer) - corner
            is_on = ((places >= 0) & (places < shape[:2])).all(axis=1)
            is_dict = isinstance(answer, Mapping) and answer
            values = [*answer.values()] if is_dict else np.ones(len(places), np.uint8)
            numbers = self._decoded(values, any_numbers) if len(places) else np.asarray(values)
            cells = np.zeros(shape[:2] + numbers.shape[1:], numbers.dtype)
            cells[tuple(places[is_on].T)] = numbers[is_on]
            return cells
        if self.kind == "text" and isinstance(answer, str):
            answer = answer.splitlines()
        if self.symbols and isinstance(answer, list | tuple):
            answer = [list(row) if isinstance(row, str) else row for row in answer]
        return self._decoded(answer, any_numbers)

    def lists_places(self, answer: Any, any_numbers: bool) -> bool:
        """Whether the answer should be read as the (row, col) of cells."""
        if self.kind == "set" and (isinstance(answer, Collection) or not any_numbers):
            return True
        return self.kind == "dict" and isinstance(answer, Mapping)

    def _decoded(self, values: Any, any_numbers: bool) -> Array:
        if not self.symbols:
            return as_array(values)
        try:
            matches = (items := np.asarray(values))[..., None] == np.array(self.symbols)
        except ValueError:
            raise LifeError("Every row must have the same length.") from None
        if (is_known := matches.any(axis=-1) & (items.ndim > 0)).all():
            return np.asarray(matches.argmax(axis=-1))
        if any_numbers:
            return as_array(values)
        allowed = " or ".join(map(repr, self.symbols))
        raise LifeError(f"Cells must be {allowed}, not {quoted(items[~is_known].tolist()[0])}.")


def places_of(live: Any) -> Array:
    """A collection of (row, col) as an array with a row for each."""
    if not (isinstance(live, Collection) and np.iterable(live)) or isinstance(live, str):
        raise LifeError(f"Expected a set of (row, col) pairs, not {quoted(live)}.")
    try:
        places = np.array([*live] or np.zeros((0, 2), int))
    except ValueError:  # the members differ in length
        places = np.zeros(0)
    if places.shape[1:] != (2,) or places.dtype.kind not in "iu":
        raise LifeError(f"Expected a set of (row, col) pairs of whole numbers, not {quoted(live)}.")
    return places
