"""What the rest of the package may ask of a rule, whatever its family."""

import colorsys
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from life_widget.cells.arrays import Array, Cells, advice_on, as_states
from life_widget.cells.bounded import Bounded, bounded
from life_widget.cells.grids import Grid
from life_widget.cells.neighborhoods import NEIGHBORS
from life_widget.cells.numbers import RGB_COLOURS, Numbers, Scale
from life_widget.engines import convolve
from life_widget.errors import LifeError
from life_widget.render.themes import hex_of
from life_widget.render.tones import state_tones, tones_of
from life_widget.rules.names import rule_name

Names = tuple[str, ...]
Colors = tuple[str | None, ...]  # "#rrggbb", or None for the theme's own

MAX_STATES = 256
LARGEST_SHOWN_REACH = 25  # a larger kernel is not sent to the browser

# Each shows on a light and on a dark board, and neighbours differ to colour-blind eyes too.
_FIRST_COLORS = ("#2f7ed8", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#8c6d31")
_GOLDEN_TURN = 0.381966  # hues this far apart never come round to the same place


def default_names(states: int) -> Names:
    return tuple(f"state {state}" for state in range(states))


def default_colors(states: int) -> Colors:
    """The theme's background for state 0, and a different colour for every other."""
    hues = (
        colorsys.hls_to_rgb(state * _GOLDEN_TURN % 1, 0.4 + 0.12 * (state % 3), 0.7)
        for state in range(len(_FIRST_COLORS) + 1, states)
    )
    further = (hex_of(round(255 * part) for part in hue) for hue in hues)
    return (None, *_FIRST_COLORS, *further)[:states]


@dataclass(frozen=True, eq=False, kw_only=True)
class Automaton(ABC):
    """The inside of a `Rule`. Each family of rules is a subclass, in a file of its own."""

    text: str
    states: int = 2
    neighborhood: Array = field(default_factory=NEIGHBORS[""].copy)  # 1 marks each neighbour
    hexagonal: bool = False
    # Each has an item for every state. None means the usual: dead, alive and dying, in the theme.
    names: Names | None = None
    colors: Colors | None = None
    scale: Scale | None = None  # if set, cells hold numbers, and the states are only their shades

    # Of an opaque rule nothing is known but what `step` returns. It may be random, and may
    # look at any cell, so it can only be run on the whole board.
    is_opaque = False
    is_known_to_files = False  # whether a pattern file can name the rule by its `text`

    @classmethod
    def from_text(cls, text: str) -> "Automaton | None":
        """The rule that the text spells, or None if the text is not of this family."""
        return None

    @abstractmethod
    def step(self, cells: Cells, grid: Grid) -> Cells:
        """The next generation of a bounded board, in a new array."""

    def quick_step(self, cells: Cells, grid: Grid) -> Cells:
        """The same cells as `step`. A family overrides it if its `step` is simple but slow."""
        return self.step(cells, grid)

    @property
    @abstractmethod
    def identity(self) -> Hashable:
        """Equal for rules that behave alike, however they are spelt."""

    @property
    def name(self) -> str:
        return rule_name(self.text)

    @property
    def reach(self) -> int:
        """How far away the furthest neighbour is."""
        return int(max(self.neighborhood.shape)) // 2

    @property
    def table(self) -> bytes | None:
        """Whether a cell lives next, for each of the 512 neighbourhoods. None unless it is 3x3."""
        return None

    @property
    def fills_empty_space(self) -> bool:
        return False

    @property
    def symmetries(self) -> set[int]:
        """Which of the eight `orientations` of a pattern behave as the pattern does."""
        return {0}

    @property
    @abstractmethod
    def why_bounded(self) -> str | None:
        """Why the rule cannot run on the plane, in words that follow "because it"; or None."""

    @property
    def file_text(self) -> str | None:
        """How a pattern file names the rule, if one can."""
        return self.text if self.is_known_to_files else None

    @property
    def python_text(self) -> str | None:
        """An expression for `rule=` that rebuilds the rule, if there is one."""
        return self.file_text and repr(self.file_text)

    @property
    def is_named_by_text(self) -> bool:
        """Whether a file's text alone rebuilds the rule just as it is."""
        return self.python_text == repr(self.file_text)

    def with_scale(self, scale: Scale) -> Self:
        """The same rule for cells that hold these numbers."""
        if scale.is_rgb:  # each state spells its own colour, so only the background is listed
            return replace(self, scale=scale, states=RGB_COLOURS, colors=("#000000",))
        return replace(self, scale=scale, states=len(scale.colors), colors=scale.colors)

    @property
    def blank(self) -> float:
        """What an empty cell holds."""
        return self.scale.blank if self.scale else 0

    def checked(self, values: object) -> Array:
        """A user's number or array as what cells hold. It may be the user's own array."""
        if self.scale:
            return self.scale.checked(values)
        states = as_states(values, copy=False)
        self.check_state(int(states.max(initial=0)), states)
        return states

    def hold(self, cells: Array) -> Bounded:
        """A store for a bounded board's cells, which nobody else will write to."""
        return Numbers(cells, self.scale) if self.scale else bounded(cells, self.states)

    def tones(self, cells: Array, last: Cells | None = None) -> Cells:
        """How the cells look, as indices into a palette, given how the last generation did."""
        if self.colors:
            return state_tones(cells, self.states)
        return tones_of(cells, self.states, None if self.fills_empty_space else last)

    def counts(self, cells: Cells, grid: Grid) -> Array:
        """How many of each cell's neighbours are in state 1."""
        return convolve.count(cells, self.neighborhood, grid)

    def totals(self, cells: Cells, grid: Grid) -> Array:
        """The number for each cell that the convolution overlay shows."""
        return self.counts(cells, grid)

    @property
    def why_no_convolution(self) -> str | None:
        """What keeps the convolution overlay from explaining the rule, after "because it"."""
        if self.reach > LARGEST_SHOWN_REACH:
            return f"reaches further than {LARGEST_SHOWN_REACH} cells"
        return None

    @property
    def runs_in_page(self) -> bool:
        """Whether `browser_data` is enough for a page to step the rule with no Python."""
        return self.table is not None

    def browser_data(self) -> dict[str, Any]:
        """The rule as the front end's `Rule` type has it."""
        return {
            "text": self.text,
            "states": self.states,
            "table": None,
            "kernel": self._shown(self.neighborhood),
            "neighborhood": self._shown(self.neighborhood),
            "birth": None,
            "survival": None,
            "hasToggles": False,
            "hasKernel": not self.why_no_convolution,
            "hexagonal": self.hexagonal,
            "isFunction": self.is_opaque,
            "mayFlash": self.fills_empty_space or self.is_opaque,
            "strobes": self.fills_empty_space,
        } | (self.scale.browser_data() if self.scale else {})

    def _shown(self, weights: Array) -> Any:
        return weights.tolist() if self.reach <= LARGEST_SHOWN_REACH else [[0]]

    def toggled(self, part: str, count: int) -> str | None:
        """The text of the rule with one "birth" or "survival" count switched, if it has those."""
        return None

    def check_state(self, state: int, array: Cells | None = None) -> None:
        """Refuse a cell state that the rule does not have. `array` is the user's, if any."""
        if state >= self.states:
            advice = "" if array is None else advice_on(array)
            advice = advice or "Change the cells, or use a rule with more states."
            raise LifeError(
                f"A cell has state {state}, but the rule {self} has only states 0 to "
                f"{self.states - 1}. {advice}"
            )

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Automaton) and self.identity == other.identity)

    def __hash__(self) -> int:
        return hash(self.identity)

    def __str__(self) -> str:
        return self.text
