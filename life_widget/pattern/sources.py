"""From whatever a user passes as a source to its cells and their context."""

import os
import re
from collections.abc import Sequence, Set
from functools import cache
from typing import Any, Protocol, TypeGuard

import numpy as np
from PIL import Image

from life_widget import library
from life_widget.arguments import whole
from life_widget.cells.arrays import Cells, as_cells
from life_widget.cells.points import Points
from life_widget.errors import LifeError, quoted, suggestion, warn
from life_widget.files import as_path, path_to_read
from life_widget.formats import rle
from life_widget.formats.data import About, Notes, PatternData
from life_widget.formats.detect import NoPatternError, read_bytes, read_file, read_text
from life_widget.formats.images import read_image
from life_widget.formats.pictures import read_rows
from life_widget.rules.parse import parse
from life_widget.rules.rule import Rule
from life_widget.rules.tables.search import BUILT_IN, KnownRules
from life_widget.wrapping import Wrapper, unwrap


class IsBoard(Protocol):
    """A BoardState, which this layer may not import."""

    @property
    def pattern(self) -> PatternData: ...
    @property
    def file_data(self) -> PatternData: ...


def is_board(origin: object) -> TypeGuard[IsBoard]:
    return hasattr(type(origin), "file_data")


def origin_of(source: object, known: KnownRules = BUILT_IN) -> object:
    """What a source stands for: a BoardState, a PatternData, an array or a set of live cells.

    Names, files and text are read here.
    """
    if isinstance(source, np.ndarray):
        return source
    source = getattr(source, "board", source)
    if isinstance(source, Wrapper) and not isinstance(source, Rule):
        return unwrap(source)
    if isinstance(source, Image.Image):
        return read_image(source)
    if isinstance(source, list | tuple) and source:
        return _from_rows(source)
    if isinstance(source, str):
        return _read_string(source, known).as_source
    if isinstance(source, bytes):
        return read_bytes(source, known).as_source
    if isinstance(source, os.PathLike):
        return read_file(as_path(source), known).as_source
    return source


def is_array(origin: object) -> bool:
    """Whether an origin is a picture in numbers, rather than a pattern with a context."""
    if isinstance(origin, np.ndarray):
        return True
    if isinstance(origin, PatternData | Set) or is_board(origin):
        return False
    if isinstance(origin, list | tuple) or hasattr(origin, "__array__"):
        return True
    raise LifeError(
        f"Cannot make cells from {quoted(origin)}. Give a pattern's name, its text, a path, a 2-D "
        "array, a set of (row, col), a Pattern or a Board. Sizes go by keyword."
    )


def data_of(source: object) -> PatternData:
    origin = origin_of(source)
    if is_array(origin):
        return PatternData(Points.of_array(as_cells(origin)))
    if isinstance(origin, Set):
        return PatternData(Points.of_pairs(list(map(_place, origin))), positioned=True)
    if is_board(origin):
        return origin.file_data
    assert isinstance(origin, PatternData)
    return origin


def _place(member: object) -> tuple[int, int]:
    if not isinstance(member, tuple) or len(member) != 2:
        raise LifeError(
            f"A set holds the (row, col) of each live cell, such as (1, 2), not {quoted(member)}."
        )
    return whole(member[0], "A row"), whole(member[1], "A column")


def _from_rows(rows: Sequence[Any]) -> Cells:
    """The array for a list of rows, each of numbers or of marks."""
    if all(isinstance(row, str) for row in rows):
        return read_rows(rows)
    if all(isinstance(row, list | tuple) and all(isinstance(c, str) for c in row) for row in rows):
        return read_rows(["".join(mark or " " for mark in row) for row in rows])
    if isinstance(rows, list) and all(isinstance(row, tuple) and len(row) == 2 for row in rows):
        warn(
            "A list of pairs is read as a picture two cells wide. "
            "If they are the (row, col) of live cells, give set(...) of them."
        )
    return as_cells(rows)


@cache
def library_data(entry: library.Entry) -> PatternData:
    cells = rle.read(f"x = 0, y = 0\n{entry.rle}", Notes()).cells
    facts = entry.facts + (f", found in {entry.year}" if entry.year else "")
    comments = entry.about, f"{facts[0].upper()}{facts[1:]}."
    about = About(entry.name, entry.discoverer, comments, entry)
    return PatternData(cells, parse(entry.rule), about=about)


def unknown_name(name: str) -> str:
    return (
        f"No pattern is named {quoted(name)}.{suggestion(name, library.spellings())} "
        "Show `patterns` to see them all."
    )


def lettering_hint(text: str) -> str:
    """A sentence, with a leading space, for someone who may have meant the text as words."""
    is_words = len(text) <= 40 and any(map(str.isalpha, text))
    return f" To write it in cells, use Pattern.lettering({text!r})." if is_words else ""


def _read_string(text: str, known: KnownRules) -> PatternData:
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
        if not path:
            raise
    if re.search(r"[/\\]|\.\w{2,5}$", str(path)):
        return read_file(path)
    raise LifeError(
        f"{unknown_name(text)} Nor is that a file, or the text of a pattern.{lettering_hint(text)}"
    )
