"""What a pattern file says, whatever its format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from life_widget.cells.grids import Grid, split_grid
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError
from life_widget.library import Entry, find
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import parse, without_history
from life_widget.rules.tables.search import BUILT_IN, KnownRules

MAX_BYTES = 256 * 2**20

# A file gives its grid after its rule, as in "B3/S23:T30,20". That cannot say "the infinite
# plane", nor give a grid with no rule, so for those we write this comment.
_GRID_COMMENT = re.compile(r"boundary = (infinite|[TPKCS][0-9][0-9*+,-]*)")

# What sort of source some cells came from: an array or a sheet, a picture, a list of (row, col),
# or a Life program's file. board/create.py says which board each sort opens on.
SourceKind = Literal["values", "drawing", "coordinates", "published"]


@dataclass(frozen=True)
class About:
    """A pattern's name and notes. `entry` is set if they are the library's own."""

    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()
    entry: Entry | None = None


@dataclass(frozen=True)
class PatternData:
    """Cells and their context: what a file holds, and the inside of a `Pattern`.

    Coordinates are Golly's, in which a bounded grid is centred on (0, 0).
    """

    cells: CellStore
    rule: Automaton | None = None
    grid: Grid | None = None
    generation: int = 0
    positioned: bool = False  # whether the source said where the cells lie
    kind: SourceKind = "drawing"  # "values" needs a drawn_shape
    about: About = field(default_factory=About)
    drawn_shape: tuple[int, int] | None = None  # a picture's size from (0, 0), with its dead border
    is_image: bool = False

    @property
    def file_data(self) -> "PatternData":
        """What a file should hold, as for a `BoardState`."""
        return self

    @property
    def is_multi_state(self) -> bool:
        return self.rule.states > 2 if self.rule else self.cells.highest_state > 1

    def rule_text(self) -> str | None:
        """The rule and grid as a file spells them."""
        if self.rule and self.rule.scale:
            raise LifeError("No pattern file can hold numbers. Save the board as a .npy file.")
        if self.rule and not self.rule.file_text:
            raise LifeError(
                f"No pattern file can hold the rule {self.rule}, so it could not be read back. "
                "Save the cells alone, with Pattern(w.cells), or as a .npy file."
            )
        if self.rule and self.grid and not self.grid.is_plane:
            return f"{self.rule.file_text}:{self.grid.suffix}"
        return self.rule.file_text if self.rule else None

    def tagged_lines(self, name: str, author: str, comment: str) -> list[str]:
        """The name, author and comments, each after its tag."""
        marks = []
        if self.grid and (self.grid.is_plane or not self.rule):
            marks.append(f"boundary = {'infinite' if self.grid.is_plane else self.grid.suffix}")
        tagged = [(name, self.about.name), (author, self.about.author)]
        tagged += [(comment, text) for text in (*self.about.comments, *marks)]
        return [f"{tag}{text}".rstrip() for tag, text in tagged if text is not None]


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise LifeError("The pattern is too large: the limit is 256 MB after decompression.")


def centring(shape: tuple[int, int]) -> tuple[int, int]:
    """The corner of a box that is centred on (0, 0) as Golly centres it."""
    return -(shape[0] // 2), -(shape[1] // 2)


def line_of(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def tagged(text: str, start: str = "#") -> Iterator[tuple[int, str]]:
    """The number and the rest of each line that begins with `start`."""
    number, position = 1, 0
    for match in re.finditer(rf"(?m)^[ \t]*{start}(.*)", text):
        number, position = number + text.count("\n", position, match.start()), match.start()
        yield number, match[1].rstrip()


def integer(text: str, name: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,1000}", digits := text.strip()):
        raise LifeError(f"{name} must be a whole number, not {digits[:40]!r}.")
    return int(digits)


class Notes:
    """Gathers what a reader learns besides the cells."""

    def __init__(self, known: KnownRules = BUILT_IN) -> None:
        self.known = known
        self.name: str | None = None
        self.author: str | None = None
        self.comments: list[str] = []
        self.rule: Automaton | None = None
        self.grid: Grid | None = None
        self.generation = 0
        # A History or Super rule is a plain rule with extra states that only mark cells.
        self.marked_states = 0  # how many states it has in all, or 0 for any other rule

    @property
    def expected_rule(self) -> Automaton | None:
        """The rule that the cells will run under, as far as is known."""
        return self.known.chosen or self.rule or next(reversed(self.known.in_use), None)

    def how_to_write(self, dead: str, alive: str) -> str:
        """Advice for someone whose cells could not be read."""
        rule = self.expected_rule
        if not rule or rule.states == 2:
            return f"Use {dead} for dead and {alive} for alive."
        if rule.scale:
            return "Text holds only live and dead cells. Give numbers as an array or a .npy file."
        names = [f"{state} for {name}" for state, name in enumerate(rule.names or ())]
        states = ", ".join(names) if 0 < len(names) < 10 else f"0 to {rule.states - 1}"
        return f"Under {rule.name}, write each cell as its state's number: {states}."

    def set_rule(self, text: str, strict: bool = False) -> None:
        """Unless `strict`, a rule that the user chose stands in for one that is unknown."""
        text, grid = split_grid(text)
        text = text.strip()
        try:
            self.rule = parse(text, self.known)
        except LifeError as error:
            if strict or not self.known.chosen:
                advice = " Board(..., rule=...) opens it under another."
                raise LifeError(f"{error}{'' if self.known.in_browser else advice}") from None
            self.rule = self.known.chosen
        self.grid = grid or self.grid
        # A rule table may have such a name too, and then keeps all its states.
        is_marked = without_history(text) != text and self.rule.text != text
        self.marked_states = is_marked * (26 if text.lower().endswith("super") else 7)

    def set_generation(self, text: str) -> None:
        self.generation = integer(text.replace(",", ""), "The generation")

    def add(self, tag: str, text: str) -> None:
        """Take a name (N), an author (O), or else a comment."""
        if tag not in ("N", "O") and (grid := _GRID_COMMENT.fullmatch(text.strip())):
            self.grid = self.grid or Grid.parse(grid[1])
        elif tag == "N" and self.name is None:
            self.name = text.strip() or None
        elif tag == "O" and self.author is None:
            self.author = text.strip() or None
        else:
            self.comments.append(text.removeprefix(" "))

    def check_state(self, state: int) -> None:
        if 0 < self.marked_states <= state:
            raise LifeError(
                f"A cell has state {state}, but its rule has only 0 to {self.marked_states - 1}."
            )
        if self.rule and not self.marked_states:
            self.rule.check_state(state)

    def pattern(
        self, cells: CellStore, positioned: bool = False, kind: SourceKind = "published"
    ) -> PatternData:
        """The cells, once their states are checked, with all that has been noted."""
        self.check_state(cells.highest_state)
        if self.marked_states:  # odd states are alive, even ones dead, and only 6 acts on others
            is_wall = (np.arange(256) == 6).astype(np.uint8)
            if not self.known.chosen and cells.with_states(is_wall).population:
                raise LifeError(
                    "This pattern has cells in state 6, which kill their neighbours. Here a "
                    "History or Super rule is run as its plain rule, so the result would differ. "
                    f'To run it without them, give rule="{self.rule}".'
                )
            cells = cells.with_states(np.arange(256, dtype=np.uint8) % 2)
        entry = find(self.name or "")  # a library pattern that was saved is still the library's
        is_library = entry and entry.about in self.comments
        about = About(self.name, self.author, tuple(self.comments), entry if is_library else None)
        return PatternData(cells, self.rule, self.grid, self.generation, positioned, kind, about)
