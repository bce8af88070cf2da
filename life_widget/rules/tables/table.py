"""Rules that list what becomes of each neighbourhood: Golly's .rule files."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from life_widget.cells.arrays import Cells
from life_widget.cells.grids import Grid
from life_widget.cells.neighborhoods import NEIGHBORS, orientations
from life_widget.errors import LifeError, at_line
from life_widget.render.themes import hex_of
from life_widget.rules.automaton import Automaton, Colors, Names, default_colors, default_names
from life_widget.rules.tables.reader import Section, TableReader, TreeReader, number, sections_of
from life_widget.rules.tables.tree import LookUp

PLAIN_NAME = re.compile(r"\w[\w+-]{0,199}")  # it cannot lead out of a folder

_PLACES = np.arange(9).reshape(3, 3)
_GOLLY_BACKGROUND = "#303030"


@dataclass(frozen=True, eq=False, kw_only=True)
class TableRule(Automaton):
    """Up to 256 states, and any outcome for each 3x3 neighbourhood. Its text is its name."""

    look_up: LookUp
    body: str = field(repr=False)  # the text of its .rule file, without the @RULE line
    path: Path | None = None  # None if it is built in
    is_known_to_files = True
    why_no_convolution = "is a table, and has no kernel"

    @classmethod
    def read(cls, text: str, path: Path | None = None) -> "TableRule":
        """From the text of a .rule, .table or .tree file. Its name is in @RULE, or the file's."""
        text = re.sub(r"\r\n?", "\n", text)
        sections = sections_of(text)
        name = ("RULE" in sections and sections["RULE"].title) or (path.stem if path else "")
        if not (kind := next((each for each in sections if each in ("TABLE", "TREE")), None)):
            raise LifeError("There is no @TABLE or @TREE, so this is not a rule file.")
        reader = TableReader() if kind == "TABLE" else TreeReader()
        sections[kind].read(reader.read_line)
        with at_line(sections[kind].start):
            look_up = reader.look_up()
        heading = "" if re.search(rf"(?m)^\s*@{kind}", text) else f"@{kind}\n"
        neighborhood = np.zeros((3, 3), np.int64)
        for down, across in look_up.offsets:
            neighborhood[1 + down, 1 + across] = (down, across) != (0, 0)
        return cls(
            text=re.sub(r"^\W|[^\w+-]", "_", name)[:100] or "Table",
            states=look_up.states,
            neighborhood=neighborhood,
            hexagonal=np.array_equal(neighborhood, NEIGHBORS["H"]),
            names=_names(sections.get("NAMES"), look_up.states),
            colors=_colors(sections.get("COLORS"), look_up.states),
            look_up=look_up,
            body=heading + re.sub(r"(?m)^[ \t]*@RULE.*\n?", "", text),
            path=path,
        )

    def step(self, cells: Cells, grid: Grid) -> Cells:
        return self.look_up.step(grid.padded(cells, 1))

    @cached_property
    def identity(self) -> Hashable:
        return self.states, self.look_up.fingerprint(_PLACES)

    @cached_property
    def fills_empty_space(self) -> bool:
        return bool(self.look_up.step(np.zeros((3, 3), np.uint8)))

    @cached_property
    def symmetries(self) -> set[int]:
        turned = [self.look_up.fingerprint(places) for places in orientations(_PLACES)]
        return {i for i in range(8) if turned[i] == turned[0]}

    @property
    def why_bounded(self) -> str | None:
        return "brings empty space to life" if self.fills_empty_space else None

    @property
    def python_text(self) -> str:
        return f"Rule.from_file({str(self.path)!r})" if self.path else repr(self.text)

    @property
    def runs_in_page(self) -> bool:
        return self.look_up.browser_data is not None

    def browser_data(self) -> dict[str, Any]:
        return super().browser_data() | {"tree": self.look_up.browser_data}


def _names(section: Section | None, states: int) -> Names | None:
    if not section:
        return default_names(states) if states > 2 else None
    names = list(default_names(states))
    for line in section.lines.values():
        if (match := re.match(r"([0-9]{1,3})\s+(.+)", line)) and int(match[1]) < states:
            names[int(match[1])] = match[2]
    # Counts are kept by name, so no two states may share one.
    return tuple(f"{name} ({i})" if names.count(name) > 1 else name for i, name in enumerate(names))


def _colors(section: Section | None, states: int) -> Colors | None:
    if not section:
        return default_colors(states) if states > 2 else None
    # The file's author chose them to show on Golly's background.
    colors = [_GOLLY_BACKGROUND, *default_colors(states)[1:]]

    def read_line(line: str) -> None:
        words = re.split(r"\D+", re.split(r"[^\d\s,]", line)[0].strip())
        if len(words) >= 6:
            ends = _rgb(words[:3]), _rgb(words[3:6])
            ramp = np.linspace(*ends, states - 1).round().astype(int)
            colors[1:] = [hex_of(rgb) for rgb in ramp]
        elif len(words) >= 4 and (state := number(words[0], "A state", 0, 10**6)) < states:
            colors[state] = hex_of(_rgb(words[1:4]))

    section.read(read_line)
    return tuple(colors)


def _rgb(words: list[str]) -> list[int]:
    return [number(word, "Each part of a colour", 0, 255) for word in words]
