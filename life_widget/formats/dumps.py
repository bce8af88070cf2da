"""Arrays and lists as programs write them: printed by Python, as JSON, or in NumPy's .npy."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from life_widget.cells.arrays import Array, Box
from life_widget.errors import LifeError, at_line
from life_widget.formats.data import Notes, PatternData, centring, line_of
from life_widget.formats.spreadsheet import (
    Rows,
    exceeds_states,
    read_grid,
    read_list,
    refuse_if_unclear,
)

NPY_SIGNATURE = b"\x93NUMPY"

_FIRST_ENTRY = r"""\s*+(?:-?\d|true|false|['"].['"])"""
PRINTED_HEADER = (
    rf"\[[\s\[]{{0,99}}\[{_FIRST_ENTRY}"
    rf"|^[ \t]*\[{_FIRST_ENTRY}[^][\n]*+\],?\s*\[{_FIRST_ENTRY}"  # without the outer brackets
)
_ROW = re.compile(r"[\s,]*+(?:#.*\s*)*+\[([^][]*)\]")
_ENTRY = re.compile(r"""['"](.)['"]|([^\s,]+)""")
# An object, or a list of objects or strings. A list of lists is read as a printed one.
JSON_HEADER = r'^[ \t]*(?:\{\s*"|\[\s*(?:\{|"[^"]{2}))(?s:.*)'
_LIST_NAMES, _GRID_NAMES = r"(?i)live|living|points|coord|positions", r"(?i)grid|board|rows|matrix"


def read_printed(text: str, notes: Notes) -> PatternData:
    rows: Rows = []
    start = re.search(r"(?m)^[ \t]*(?=\[)(\[(?=\s*\[))?", text)
    assert start  # PRINTED_HEADER was found, and what stood before it was removed
    position = counted = start.end()
    number = line_of(text, position)
    while row := _ROW.match(text, position):
        number += text.count("\n", counted, row.start(1))
        counted, position = row.start(1), row.end()
        rows.append((number, [mark.strip() or entry for mark, entry in _ENTRY.findall(row[1])]))
    inside = text[start.end() : position]
    rest = re.sub(r"#.*", "", text[position:]).lstrip(", \t\n")
    with at_line(number):
        if "..." in inside or rest.startswith("..."):
            raise LifeError("NumPy left cells out where it printed '...'. Use np.savetxt instead.")
        if re.search(rf"(?i)\[\s*\[{_FIRST_ENTRY}", rest):
            raise LifeError("There are several boards here. Give one at a time.")
        if not rows or not (rest.startswith("]") if start[1] else not rest):
            raise LifeError("Expected another row in [ ], or the closing ]: is the text cut short?")
    if "," in inside and len(rows[0][1]) == 2 and exceeds_states(rows, notes):
        return read_list(rows, ["x", "y"], notes)
    return read_grid(rows, notes)


def read_json(text: str, notes: Notes) -> PatternData:
    try:
        whole = json.loads(text)
        lists = list(_lists_in(whole, ""))
    except (ValueError, RecursionError) as error:
        raise LifeError(f"The JSON is damaged or cut short. {error}.") from None
    if len(lists) != 1:
        raise LifeError(
            f"The JSON must hold one list of rows or of coordinates, but it has {len(lists)}."
        )
    if isinstance(whole, dict) and isinstance(whole.get("rule"), str):
        notes.set_rule(whole["rule"])
    name, items = lists[0]
    heading = list(items[0]) if isinstance(items[0], dict) else []
    rows = [(0, _entries_of(item, heading)) for item in items]
    is_list = re.search(_LIST_NAMES, name) or exceeds_states(rows, notes)
    if heading or (is_list and len(rows[0][1]) == 2):
        return read_list(rows, heading or ["x", "y"], notes)
    if not re.search(_GRID_NAMES, name):
        refuse_if_unclear(rows)
    return read_grid(rows, notes)


def _lists_in(value: Any, name: str) -> Iterator[tuple[str, list[Any]]]:
    """Each list that could hold cells, and its key."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _lists_in(inner, key)
    elif isinstance(value, list) and value:
        is_drawn = isinstance(value[0], str) and not re.search(r"[a-np-wyz]", value[0])
        if is_drawn or isinstance(value[0], list | dict):
            yield name, value


def _entries_of(item: Any, heading: list[str]) -> list[str]:
    if isinstance(item, dict):
        item = [item.get(name) for name in heading]
    return [str(entry).strip() for entry in (item if isinstance(item, list | str) else [item])]


def read_npy(content: bytes) -> Array:
    """The array just as it was saved, of any type and shape."""
    try:
        return np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)
    except Exception as error:  # NumPy parses the header as Python, which fails in many ways
        if "pickle" in str(error):
            raise LifeError(
                "This .npy file holds Python objects, which are not safe to open. "
                "Save an array of numbers instead."
            ) from None
        raise LifeError("The .npy file is damaged or cut short. Save it again.") from None


def write_npy(pattern: PatternData) -> list[bytes]:
    """The whole of a bounded board, or else the box round the live cells."""
    if pattern.positioned and (grid := pattern.grid) and not grid.infinite:
        box = grid.box.moved(*centring(grid.box.shape))
    else:
        box = pattern.cells.box if pattern.cells.population else Box(0, 0, 1, 1)
    np.save(file := io.BytesIO(), pattern.cells.window(box))
    return [file.getvalue()]
