"""From whatever a user passes as a source to a record of its cells."""

import os
import re
from functools import cache

from life_widget import library
from life_widget.cells.arrays import as_cells
from life_widget.cells.points import Points
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.files import as_path
from life_widget.formats import rle
from life_widget.formats.detect import NoPatternError, read_bytes, read_file, read_text
from life_widget.formats.record import About, Record
from life_widget.rules.rule import Rule


def unwrap(source: object) -> object:
    """A widget's board; anything else as it is."""
    return getattr(source, "board", source)


def is_array(source: object) -> bool:
    """Whether the source is a picture in numbers, rather than a pattern with a context."""
    if isinstance(source, str | bytes | os.PathLike | Record) or hasattr(type(source), "_record"):
        return False
    if isinstance(source, list | tuple) or hasattr(source, "__array__"):
        return True
    raise LifeError(
        f"Cannot make cells from {quoted(source)}. Give a pattern's name, its text, a path, a 2-D "
        "array, a Pattern or a Board. Sizes go by keyword, and coordinates to set_cells()."
    )


def record_of(source: object) -> Record:
    source = unwrap(source)
    if is_array(source):
        return Record(Points.of_array(as_cells(source)))
    if isinstance(source, str):
        return _read_string(source)
    if isinstance(source, bytes):
        return read_bytes(source)
    if isinstance(source, os.PathLike):
        return read_file(as_path(source))
    record = getattr(source, "_record", source)
    assert isinstance(record, Record)
    return record


@cache
def library_record(entry: library.Entry) -> Record:
    cells = rle.read(f"x = 0, y = 0\n{entry.rle}").cells
    facts = entry.facts + (f", found in {entry.year}" if entry.year else "")
    about = About(entry.name, entry.discoverer, (entry.about, f"{facts[0].upper()}{facts[1:]}."))
    return Record(cells, Rule(entry.rule), about=about)


def library_entry(about: About) -> library.Entry | None:
    """The entry that these notes came from, if they are the library's."""
    entry = library.find(about.name or "")
    return entry if entry and entry.about in about.comments else None


def unknown_name(name: str) -> str:
    return (
        f"No pattern is named {quoted(name)}.{suggestion(name, library.spellings())} "
        "Show `patterns` to see them all."
    )


def _read_string(text: str) -> Record:
    """Try a name, then an existing file, then pattern text."""
    if entry := library.find(text):
        return library_record(entry)
    is_short = len(text) < 1000 and not re.search(r"[\n\r\0]", text)
    if is_short and os.path.isfile(as_path(text)):  # noqa: PTH113 (Path's raises for long names)
        return read_file(as_path(text))
    try:
        return read_text(text)
    except NoPatternError:
        if not is_short:
            raise
    if re.search(r"[/\\]|\.\w{2,5}$", text):
        return read_file(as_path(text))
    raise LifeError(f"{unknown_name(text)} Nor is that a file, or the text of a pattern.")
