"""Recognising whatever a user passes as a source."""

import os
import re
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import cache
from typing import Any

from PIL import Image

from life_widget import library
from life_widget.arguments import cell_pairs
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, as_cells
from life_widget.cells.bounded import Dense
from life_widget.cells.numbers import Numbers, Scale
from life_widget.cells.points import Points
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.files import as_path, path_to_read
from life_widget.formats import rle
from life_widget.formats.bitmaps import read_image
from life_widget.formats.data import About, Notes, PatternData, SourceKind
from life_widget.formats.plaintext import read_rows
from life_widget.formats.reading import NoPatternError, read_bytes, read_file, read_text
from life_widget.rules.parse import LIFE, parse
from life_widget.rules.rule import Rule
from life_widget.rules.tables.search import KnownRules
from life_widget.wrapping import Wrapper, unwrap

# Library patterns that only repeat themselves, so that they open on the usual board.
REPEATING = ("still life", "eater", "reflector", "oscillator", "spaceship")
FOR_LIFE = KnownRules(in_use=(LIFE,))  # a source that names no rule runs under Life


def recognised(
    source: object, known: KnownRules = FOR_LIFE, scale: Scale | None = None
) -> BoardState | PatternData:
    """A source as a board, or else as cells with their `SourceKind`. Files and text are read.

    An array holds states, unless it is meant for a rule of numbers, whose `scale` is then given.
    """
    source = getattr(source, "board", source)  # a widget stands for its board
    if isinstance(source, Wrapper) and not isinstance(source, Rule):
        source = unwrap(source)
    match source:
        case BoardState() | PatternData():
            return source
        case str():
            return recognised(_read_string(source, known), known, scale)
        case bytes():
            return recognised(read_bytes(source, known), known, scale)
        case os.PathLike():
            return recognised(read_file(as_path(source), known), known, scale)
        case Image.Image():
            return read_image(source)
        case _ if isinstance(source, Set) or _is_list_of_pairs(source):
            cells = Points.of_pairs(cell_pairs(source))
            return PatternData(cells, positioned=True, kind="coordinates")
        case list() | tuple():
            return values_of(_from_rows(source), scale)
        case _ if hasattr(source, "__array__"):
            return values_of(source, scale)
    raise LifeError(
        f"Cannot make cells from {quoted(source)}. Give a pattern's name, its text, a path, a 2-D "
        "array, a set of (row, col), a Pattern or a Board. Sizes go by keyword."
    )


def values_of(array: object, scale: Scale | None) -> PatternData:
    """An array as a source: of states, or of the numbers that a scale takes."""
    cells = Numbers(scale.checked_board(array), scale) if scale else Dense(as_cells(array))
    return PatternData(cells, kind="values", drawn_shape=Box.at(0, 0, cells.shape).shape)


def has_own_grid(origin: BoardState | PatternData) -> bool:
    """Whether a recognised source says how large its board is."""
    return isinstance(origin, BoardState) or bool(origin.grid) or origin.kind == "values"


def outer_box(data: PatternData) -> Box:
    """The box round the cells. A grid of values keeps its dead border."""
    is_grid = data.kind == "values"
    return Box.at(0, 0, data.drawn_shape) if is_grid and data.drawn_shape else data.cells.box


def as_pattern(origin: BoardState | PatternData) -> PatternData:
    """What a `Pattern` keeps of a source. It forgets an array's size and a board's edges."""
    if isinstance(origin, BoardState):
        return origin.pattern
    if origin.kind == "values":
        return replace(origin, cells=origin.cells.live(), kind="drawing", drawn_shape=None)
    return replace(origin, kind="drawing") if origin.kind == "coordinates" else origin


def _is_list_of_pairs(source: object) -> bool:
    return (
        isinstance(source, list | tuple)
        and bool(source)
        and all(isinstance(p, tuple) and len(p) == 2 and not isinstance(p[0], str) for p in source)
    )


def _from_rows(rows: Sequence[Any]) -> object:
    """Rows of marks as an array. Rows of numbers stay as they are."""
    if rows and all(isinstance(row, str) for row in rows):
        return read_rows(rows)
    is_nested = rows and all(isinstance(row, list | tuple | str) for row in rows)
    if is_nested and all(isinstance(mark, str) for row in rows for mark in row):
        return read_rows(["".join(mark or " " for mark in row) for row in rows])
    return rows


@cache
def library_data(entry: library.Entry) -> PatternData:
    cells = rle.read(f"x = 0, y = 0\n{entry.rle}", Notes()).cells
    facts = entry.facts + (f", found in {entry.year}" if entry.year else "")
    comments = entry.about, f"{facts[0].upper()}{facts[1:]}."
    about = About(entry.name, entry.discoverer, comments, entry)
    kind: SourceKind = "drawing" if entry.kind in REPEATING else "published"
    return PatternData(cells, parse(entry.rule), kind=kind, about=about)


def unknown_name(name: str) -> str:
    return (
        f"No pattern is named {quoted(name)}.{suggestion(name, library.spellings())} "
        "Show `patterns` to see them all."
    )


def lettering_hint(text: str) -> str:
    """A sentence, with a leading space, for someone who may have meant the text as words."""
    is_words = len(text) <= 40 and any(map(str.isalpha, text))
    return f" To write it in cells, use Pattern.lettering({text!r})." if is_words else ""


def _is_rule(text: str) -> bool:
    try:
        return bool(parse(text))
    except LifeError:
        return False


def _read_string(text: str, known: KnownRules) -> PatternData | Array:
    """Try a name, then an existing file, then pattern text."""
    if entry := library.find(text):
        return library_data(entry)
    is_short = len(text) < 1000 and not re.search(r"[\n\r\0]", text.strip())
    path = path_to_read(text) if is_short else None
    if path and os.path.isfile(path):  # noqa: PTH113 (Path's raises for long names)
        return read_file(path, known)
    try:
        return read_text(text, known)
    except NoPatternError:
        if not path or not any(map(str.isalpha, text)):
            raise
    if _is_rule(text):
        raise LifeError(f"{quoted(text)} is a rule, not a pattern. Give it as rule={quoted(text)}.")
    if re.search(r"[/\\]|\.\w{2,5}$", str(path)):
        return read_file(path)  # it looks like a path, so let this say why it cannot be read
    raise LifeError(
        f"{unknown_name(text)} Nor is that a file, or the text of a pattern.{lettering_hint(text)}"
    )
