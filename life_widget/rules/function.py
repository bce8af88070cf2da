"""A user's own step function as a rule."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from life_widget.arguments import whole
from life_widget.cells.arrays import Array, as_cells
from life_widget.cells.forms import Form, FormLike
from life_widget.cells.grids import Grid
from life_widget.cells.numbers import MAP_STEPS, Scale
from life_widget.errors import LifeError, describe, quoted
from life_widget.render.themes import hex_colour, ramp
from life_widget.rules.automaton import MAX_STATES, Automaton, default_colors, default_names

StepFunction = Callable[[Any], Any]
UNNAMED = "your function"  # the rule's name, for a lambda
RECORDING = "a recording"  # the rule's name, for a board that plays frames that were made elsewhere


@dataclass(frozen=True, eq=False, kw_only=True)
class FunctionRule(Automaton):
    """The function gets a copy of the cells in the form it asks for, and minds the edges itself."""

    function: StepFunction
    form: Form
    is_opaque = True
    why_bounded = "is a Python function"

    @classmethod
    def of(
        cls,
        function: StepFunction,
        states: int | None = None,
        cells: FormLike = "array",
        names: Any = None,
        colors: Any = None,
    ) -> "FunctionRule":
        """From the arguments of `Rule.from_function`."""
        if not callable(function):
            raise LifeError(
                "from_function takes the function itself, as in Rule.from_function(my_step), "
                f"not {quoted(function)}."
            )
        if names is not None:
            names = tuple(map(_checked_name, _listed(names, "names")))
            if len(set(names)) < len(names):
                raise LifeError(f"Each state needs a name of its own, unlike {quoted(names)}.")
        if colors is not None:
            colors = tuple(c if c is None else hex_colour(c) for c in _listed(colors, "colors"))
        states = _checked_states(states, {"names": names, "colors": colors})
        form = Form.of(cells, states)
        if states > 2:
            names = names or default_names(states)
            colors = colors or default_colors(states)
        name = getattr(function, "__name__", type(function).__name__)
        text = UNNAMED if name == "<lambda>" else f"{name}()"
        return cls(
            text=text, function=function, form=form, states=states, names=names, colors=colors
        )

    def step(self, cells: Array, grid: Grid) -> Array:
        is_array = self.form.kind == "array"
        given = cells.copy("K") if self.scale and is_array else self.form.written(cells)
        try:
            answer = self.function(given)
        except (Exception, SystemExit) as error:
            raise LifeError(f"{self} raised {describe(error)}") from error
        if answer is None and is_array:
            raise LifeError(f"{self} returned None. End it with `return` and the new cells.")
        try:
            numbers = self.form.read(given if answer is None else answer, cells.shape)
            after = self.checked(numbers) if self.scale else as_cells(numbers)
        except LifeError as error:
            raise LifeError(f"{self} did not return a board. {error}") from None
        if after.shape != cells.shape:
            raise LifeError(f"{self} was given shape {cells.shape} but returned {after.shape}.")
        if not self.scale and (top := int(after.max())) >= self.states:
            allowed = "0 or 1" if self.states == 2 else f"from 0 to {self.states - 1}"
            raise LifeError(
                f"{self} returned a cell of {top}. Cells must be {allowed}. For more states, "
                f"use Rule.from_function({self._variable or 'step'}, states={top + 1})."
            )
        return after

    @property
    def identity(self) -> Hashable:
        if scale := self.scale:  # the ends that were fitted to a board do not count
            given = scale.dtype, scale.vmin, scale.vmax, id(scale.show), scale.colors
            return id(self.function), self.form, given
        return id(self.function), self.states, self.form, self.names, self.colors

    @property
    def _variable(self) -> str | None:
        return name if (name := self.text.removesuffix("()")).isidentifier() else None

    @property
    def python_text(self) -> str | None:
        options: dict[str, Any] = {"cells": None if self.form == Form() else self.form.argument}
        if scale := self.scale:
            options |= {"dtype": scale.dtype.name, "vmin": scale.vmin, "vmax": scale.vmax}
        else:
            plain = FunctionRule.of(self.function, self.states)
            options = {"states": self.states if self.states > 2 else None, **options}
            options["names"] = None if self.names == plain.names else list(self.names or ())
            options["colors"] = None if self.colors == plain.colors else list(self.colors or ())
        given = "".join(f", {key}={value!r}" for key, value in options.items() if value is not None)
        if given and self._variable:
            return f"Rule.from_function({self._variable}{given})"
        return self._variable


def scale_for(
    dtype: Any, vmin: Any = None, vmax: Any = None, cmap: Any = None, show: Any = None
) -> Scale:
    """From a user's arguments."""
    return Scale.of(dtype, ramp(cmap, MAP_STEPS), vmin, vmax, show)


def _checked_states(states: int | None, lists: dict[str, tuple[Any, ...] | None]) -> int:
    """The number of states, on which the argument and the lists given must agree."""
    lengths = {key: len(items) for key, items in lists.items() if items is not None}
    states = next(iter(lengths.values()), 2) if states is None else whole(states, "states")
    if not 2 <= states <= MAX_STATES:
        raise LifeError(f"A rule has from 2 to {MAX_STATES} states, not {states:,}.")
    for key, length in lengths.items():
        if length != states:
            raise LifeError(
                f"There are {states} states but {length} {key}. Give one each, from state 0 up."
            )
    return states


def _listed(values: Any, argument: str) -> list[Any]:
    """A user's list with an item for each state."""
    if isinstance(values, str | dict | set) or not hasattr(values, "__len__"):
        raise LifeError(f"{argument} must be a list, from state 0 up, not {quoted(values)}.")
    return list(values)


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise LifeError(f'Each of names must be some text, such as "tree", not {quoted(name)}.')
    return name.strip()
