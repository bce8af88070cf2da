"""Rule: the public face of every family of rules."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from life_widget.arguments import whole
from life_widget.cells.forms import FormLike
from life_widget.cells.grids import Grid, split_grid
from life_widget.errors import LifeError, quoted
from life_widget.files import PathLike, path_to_read
from life_widget.rules.automaton import Automaton
from life_widget.rules.elementary import ElementaryRule
from life_widget.rules.function import RECORDING, FunctionRule, StepFunction, scale_for
from life_widget.rules.kernel import KernelRule, checked_kernel, checked_totals
from life_widget.rules.moore import MooreRule
from life_widget.rules.parse import parse
from life_widget.rules.tables.search import SUFFIXES, KnownRules, read_rule_file
from life_widget.wrapping import Wrapper, unwrap, wrap


class Rule(Wrapper[Automaton]):
    """How cells are born and survive. Equal rules compare equal, however they are spelt.

    Args:
        text: A spelling such as "B3/S23", a name such as "HighLife", the path of a .rule
            file, another Rule, or a function that takes the cells and returns the next generation.

    Example:
        >>> str(Rule("HighLife"))
        'B36/S23'
    """

    __slots__ = ()

    def __init__(self, text: "RuleLike" = "B3/S23") -> None:
        super().__init__(automaton_of(text))

    @classmethod
    def from_kernel(cls, kernel: Any, *, birth: Iterable[int], survival: Iterable[int]) -> "Rule":
        """A two-state rule that adds up live cells with the kernel's weights.

        Args:
            kernel: Whole numbers, with odd sides. It lies on the board as it is written,
                centred on the cell.
            birth: The totals at which a dead cell is born.
            survival: The totals at which a live cell stays alive.

        Example:
            >>> Rule.from_kernel([[1, 1, 1], [1, 0, 1], [1, 1, 1]], birth=[3], survival=[2, 3])
            Rule('B3/S23')
        """
        weights = checked_kernel(kernel)
        rule = KernelRule(
            text=f"{weights.shape[0]}x{weights.shape[1]} kernel",
            neighborhood=weights,
            kernel=weights,
            birth=checked_totals(birth, "birth"),
            survival=checked_totals(survival, "survival"),
        )
        return wrap(cls, MooreRule.from_small(rule) if rule.reach <= 1 else rule)

    @classmethod
    def from_function(
        cls,
        step: StepFunction,
        *,
        states: int | None = None,
        cells: FormLike = "array",
        names: Sequence[str] | None = None,
        colors: Sequence[str | None] | None = None,
        dtype: Any = None,
        vmin: float | None = None,
        vmax: float | None = None,
        cmap: Any = None,
        show: Callable[[Any], Any] | None = None,
    ) -> "Rule":
        """A rule that runs your own function, on states or, with `dtype`, on numbers.

        Args:
            step: Takes the cells and returns the next generation. It minds the edges itself.
            states: How many states a cell has, from 2 to 256, counting state 0. By default, as
                many as there are names or colours, or else 2.
            cells: What `step` takes and returns: "array" (NumPy's), "lists" (a list of rows),
                "set" (of the live cells' (row, col)) or "dict" (by (row, col)). A pair such as
                ("strings", ".*") also says what stands for each state. It may change anything
                but an array in place, and return nothing.
            names: What to call each state, from state 0 up.
            colors: Each state's colour, such as "#ff8800" or "teal". None keeps the theme's.
            dtype: float, np.float32, int or the like. Cells then hold exact numbers of this type,
                and a board may have channels: (height, width, channels).
            vmin: The number at the bottom of the scale. By default, the first board's least.
            vmax: The number at the top of the scale. By default, the first board's greatest.
            cmap: The scale's colours: a name, a list of colours, or a matplotlib colormap.
            show: Takes the cells and returns what is drawn: (height, width) numbers, or
                (height, width, 3) colours from 0 to 1. By default, the first channel.

        Example:
            >>> Rule.from_function(lambda c: (c + 1) % 3, names=["red", "amber", "green"]).states
            3
            >>> cooling = Rule.from_function(lambda heat: 0.9 * heat, dtype=float, vmin=0, vmax=1)
        """
        rule = FunctionRule.of(step, states, cells, names, colors)
        if dtype is None and any(each is not None for each in (vmin, vmax, cmap, show)):
            raise LifeError("vmin, vmax, cmap and show are for numbers. Give dtype=float as well.")
        if dtype is None:
            return wrap(cls, rule)
        has_states = cells == "set" or rule.form.symbols
        if has_states or any(each is not None for each in (states, names, colors)):
            raise LifeError(
                "With dtype, cells hold numbers. Leave out states, names, colors and cells."
            )
        return wrap(cls, rule.with_scale(scale_for(dtype, vmin, vmax, cmap, show)))

    @classmethod
    def elementary(cls, number: int) -> "Rule":
        """One of Wolfram's one-dimensional rules. Each row of a board is a world of its own.

        Args:
            number: From 0 to 255. Its binary digits are the outcomes for 111, 110, ... 000.

        Example:
            >>> from life_widget import Board
            >>> print(Board([[0, 0, 1, 0, 0]], rule=Rule.elementary(30)).after(1))
            .OOO.
        """
        return wrap(cls, ElementaryRule.of(whole(number, "An elementary rule's number")))

    @classmethod
    def from_file(cls, path: PathLike) -> "Rule":
        """A rule table or tree in Golly's format, with its states' names and colours.

        Args:
            path: The .rule file, or an older .table or .tree file.

        Example:
            >>> with open("Fade.rule", "w") as file:
            ...     print("@RULE Fade", "@TABLE", "n_states:3", sep="\\n", file=file)
            ...     print("neighborhood:oneDimensional", "symmetries:none", sep="\\n", file=file)
            ...     print("1,0,0,2", file=file)
            >>> Rule.from_file("Fade.rule").states
            3
        """
        return wrap(cls, read_rule_file(path_to_read(path)))

    @property
    def states(self) -> int:
        """How many states a cell has, dead included."""
        if self._inner.scale:
            raise LifeError(f"Under {self} cells hold numbers, so it has no states.")
        return self._inner.states

    def __str__(self) -> str:
        return self._inner.text

    def __repr__(self) -> str:
        rule = self._inner
        if not rule.file_text:
            return f"<Rule: {self}>"
        return f"Rule({rule.python_text})" if rule.is_named_by_text else str(rule.python_text)


RuleLike = PathLike | Rule | StepFunction


def is_path(rule: object) -> bool:
    """Whether what was given as a rule names a rule file."""
    if isinstance(rule, str):
        return rule.strip(" \"'").lower().endswith(SUFFIXES)
    return isinstance(rule, os.PathLike)


def automaton_of(rule: RuleLike) -> Automaton:
    """The inside of whatever a user passes as a rule."""
    if isinstance(rule, Rule):
        if str(rule) == RECORDING:
            raise LifeError("A recording cannot be edited, and has no rule to give other cells.")
        return unwrap(rule)
    if is_path(rule):
        return read_rule_file(path_to_read(rule))
    if isinstance(rule, str):
        return parse(rule)
    if callable(rule):
        return FunctionRule.of(rule)
    raise LifeError(
        f'A rule is text such as "B3/S23", a file, a Rule or a function, not {quoted(rule)}.'
    )


def rule_and_grid(rule: RuleLike, known: KnownRules | None = None) -> tuple[Automaton, Grid | None]:
    """As `automaton_of`, with the grid after a colon.

    Text from the browser comes with `known`, and is never taken for a path.
    """
    if not isinstance(rule, str) or (not known and is_path(rule)):
        return automaton_of(rule), None
    text, grid = split_grid(rule)
    return parse(text, known) if known else automaton_of(text), grid
