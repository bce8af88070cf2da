"""The plain data that a Simulation holds beside its boards."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from life_widget.board.create import DEFAULT_DENSITY
from life_widget.board.selection import Lifted
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.errors import LifeError, describe
from life_widget.formats.data import PatternData
from life_widget.render.lists import FixedList
from life_widget.render.mark import Mark
from life_widget.render.stop import Stop
from life_widget.render.themes import Theme
from life_widget.rules.automaton import Automaton
from life_widget.simulation.segment import Segment

MOST_PASTES = 8  # each view may have its own in hand

Controls = bool | list[str]
_serials = count(1)


@dataclass(frozen=True)
class Palette:
    """A lesson's own patterns. `sources` is what was assigned."""

    sources: Any = ()
    patterns: tuple[PatternData, ...] = ()
    version: int = field(default_factory=lambda: next(_serials))


@dataclass
class Options:
    """Checked settings. Most are the widget's traits of the same names."""

    theme: Theme = "auto"
    controls: Controls = True
    cell_size: int | None = None
    overlay: str | None = None
    editable: bool = False
    palette: Palette = field(default_factory=Palette)
    marks: list[Mark] = field(default_factory=FixedList)
    stops: list[Stop] = field(default_factory=FixedList)
    density: float = DEFAULT_DENSITY  # for Random
    host_is_dark: bool = False
    differences: bool = False
    labels: tuple[str, ...] = ()  # one for each board of a comparison


@dataclass(frozen=True)
class Notice:
    """A line under the board. `offer` labels a button that sends the message `accept`."""

    text: str
    is_error: bool = False
    offer: str | None = None
    accept: dict[str, Any] | None = None
    id: int = field(default_factory=lambda: next(_serials))

    @classmethod
    def of(cls, error: Exception) -> "Notice":
        return cls(str(error) if isinstance(error, LifeError) else describe(error), True)


@dataclass
class EditorState:
    """What editing.py remembers from one edit to the next."""

    selection: Box | None = None
    carrying: tuple[BoardState, Lifted] | None = None  # and the board that it was dropped on
    selection_in: WeakKeyDictionary[Segment, Box] = field(default_factory=WeakKeyDictionary)
    cut: tuple[Segment, PatternData] | None = None  # what a cut left, and what it took
    shape_before_plane: tuple[int, int] | None = None
    pasted: deque[tuple[str, PatternData]] = field(
        default_factory=lambda: deque(maxlen=MOST_PASTES)
    )
    paste_numbers: Iterator[int] = field(default_factory=count)
    upload: bytearray = field(default_factory=bytearray)
    unread: bytes = b""  # the last upload, if it could not be read
    tables: dict[str, Automaton] = field(default_factory=dict)  # from uploaded rule files, by name
