"""What a pattern file says, whatever its format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import numpy as np

from life_widget.cells.quadtree import Shape
from life_widget.errors import LifeError, warn
from life_widget.rules.grids import INFINITE, Grid, split_grid
from life_widget.rules.rule import Rule, check_states
from life_widget.rules.spelling import without_history

# No format can say that a pattern belongs on the infinite plane, so this comment does.
INFINITE_MARK = "boundary = infinite"


@dataclass(frozen=True)
class About:
    name: str | None = None
    author: str | None = None
    comments: tuple[str, ...] = ()


@dataclass(frozen=True)
class Record:
    """Cells and their context. Coordinates are Golly's: a bounded grid is centred on (0, 0)."""

    cells: Shape
    rule: Rule | None = None
    grid: Grid | None = None
    generation: int = 0
    positioned: bool = False  # whether the cells' coordinates mean anything
    prefers_infinite: bool = False
    about: About = field(default_factory=About)

    @property
    def is_multi_state(self) -> bool:
        return self.cells.highest_state > 1 or bool(self.rule and self.rule.states > 2)

    def rule_text(self) -> str | None:
        """The rule and grid as a file spells them."""
        if self.rule and self.rule._law.table is None:
            raise LifeError(
                f"No pattern file can hold the rule {self.rule}, so it could not be read back. "
                "Save the cells alone, with Pattern(board.cells)."
            )
        if self.grid and not self.grid.infinite:
            return f"{self.rule or Rule()}:{self.grid.suffix}"
        return str(self.rule) if self.rule else None

    def tagged_lines(self, name: str, author: str, comment: str) -> list[str]:
        """The name, author and comments, each after its tag."""
        marks = (INFINITE_MARK,) if self.grid and self.grid.infinite else ()
        tagged = [(name, self.about.name), (author, self.about.author)]
        tagged += [(comment, text) for text in (*self.about.comments, *marks)]
        return [f"{tag}{text}".rstrip() for tag, text in tagged if text is not None]


def centring(shape: tuple[int, int]) -> tuple[int, int]:
    """The corner of a box that is centred on (0, 0) as Golly centres it."""
    return -(shape[0] // 2), -(shape[1] // 2)


class LineError(LifeError):
    """An error whose message gives its line already."""


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Add a line number to errors."""
    try:
        yield
    except LineError:
        raise
    except LifeError as error:
        raise LineError(f"Line {number}: {error}") from None


def line_of(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def tagged(text: str, start: str = "#") -> Iterator[tuple[int, str]]:
    """Each line that begins with `start`: its number, and the rest of it."""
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

    def __init__(self) -> None:
        self.name: str | None = None
        self.author: str | None = None
        self.comments: list[str] = []
        self.rule: Rule | None = None
        self.grid: Grid | None = None
        self.generation = 0
        self.is_history = False

    def set_rule(self, text: str) -> None:
        text, grid = split_grid(text)
        self.rule, self.grid = Rule(text), grid or self.grid
        self.is_history = without_history(text) != text.strip()

    def set_generation(self, text: str) -> None:
        self.generation = integer(text.replace(",", ""), "The generation")

    def add(self, tag: str, text: str) -> None:
        """Take a name (N), an author (O), or else a comment."""
        if text.strip() == INFINITE_MARK:
            self.grid = self.grid or Grid(INFINITE)
        elif tag == "N" and self.name is None:
            self.name = text.strip() or None
        elif tag == "O" and self.author is None:
            self.author = text.strip() or None
        else:
            self.comments.append(text.removeprefix(" "))

    def check_state(self, state: int) -> None:
        if self.is_history and state > 6:
            raise LifeError(f"A cell has state {state}, but History rules have only 0 to 6.")
        if self.rule and not self.is_history:
            check_states(state, self.rule)

    def record(self, cells: Shape, positioned: bool = False) -> Record:
        self.check_state(cells.highest_state)
        if self.is_history:
            if cells.highest_state == 6:
                warn(
                    "LifeHistory's state 6 cells, which kill their neighbours, were dropped. "
                    "The pattern may run differently without them."
                )
            cells = cells.with_states(np.arange(256, dtype=np.uint8) % 2)
        about = About(self.name, self.author, tuple(self.comments))
        return Record(cells, self.rule, self.grid, self.generation, positioned, about=about)


def centred_on_grid(record: Record, corner: tuple[int, int]) -> Record:
    """If the record has a bounded grid, with its cells' origin moved to `corner` on it."""
    if record.grid is None or record.grid.infinite:
        return record
    return replace(record, cells=record.cells.moved(*corner), positioned=True)
