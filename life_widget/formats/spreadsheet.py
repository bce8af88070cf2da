"""Tables of numbers, as a spreadsheet or `np.savetxt` saves them: a grid, or a list of cells."""

import csv
import re
import textwrap
from collections import Counter
from dataclasses import replace
from sys import intern

import numpy as np

from life_widget.cells.arrays import check_size
from life_widget.cells.points import Points
from life_widget.errors import LifeError, at_line, quoted
from life_widget.formats.data import Notes, PatternData
from life_widget.formats.plaintext import (
    ALIVE,
    DEAD,
    Lines,
    comments_and_rows,
    note_comments,
    read_picture,
    without_size,
)

Rows = list[tuple[int, list[str]]]  # each row's line number and entries

_NUMBER = re.compile(r"(?i)([+-]?[0-9]{1,18})([.,][0-9]*)?(e[+-]?[0-9]{1,2})?")
_TRUTH = {"": 0, "false": 0, "true": 1}
_MARKS = frozenset(ALIVE + DEAD) - {"0", "1"}
_SAMPLE = 99  # this many rows, and entries in each, are enough to recognise a table
_DAMAGED = 10**18  # stands for an entry that is no coordinate
# What each column in a list of cells may be called.
_COLUMNS = {
    "row": r"y|r|i|rows?",
    "col": r"x|c|j|col(?:umn)?s?",
    "state": r"state|value|a?live",
    "label": r"|id|index",
}


def _value(entry: str) -> float | None:
    """The entry's number, as an int if it is whole, or None if it is no number."""
    if not (number := _NUMBER.fullmatch(entry)):
        return _TRUTH.get(entry.lower())
    value = float(entry.replace(",", ".")) if number.lastindex != 1 else int(entry)
    return int(value) if value % 1 == 0 else value


def _separator(lines: Lines) -> str:
    """What stands between the entries. The first line may be a size, so it does not count."""
    sample = textwrap.dedent("\n".join([line for _, line in lines if line.strip()][:_SAMPLE]))
    rest = sample.partition("\n")[2] or sample
    return next((mark for mark in ";\t|,:" if mark in rest), " ")


def _rows(lines: Lines, separator: str) -> Rows:
    """Each line's entries. An empty line is no row, but a line of tabs is."""
    margin = " " if separator == "\t" else None
    stripped = (line.strip(margin) for _, line in lines)
    reader = csv.reader(stripped, delimiter=separator, skipinitialspace=True)
    try:
        return [
            (lines[reader.line_num - 1][0], [intern(entry.strip(" \t\"'()")) for entry in row])
            for row in reader
            if row
        ]
    except csv.Error:  # an entry is too long to be a number
        return [(number, [line]) for number, line in lines]


def _split(line: str, separator: str) -> list[str]:
    return [entry for _, row in _rows([(0, line)], separator) for entry in row]


def _entries(rows: Rows) -> set[str]:
    return set().union(*(row for _, row in rows))


def _whole_numbers(rows: Rows, allowed: range) -> dict[str, int]:
    """The value of each entry that is a whole number in the range. A blank is 0."""
    values = ((entry, _value(entry)) for entry in _entries(rows))
    return {entry: int(v or 0) for entry, v in values if isinstance(v, int) and v in allowed}


def _columns(heading: list[str]) -> list[str] | None:
    """What each column holds, if this is the heading of a list of cells."""
    columns = [
        next((key for key, names in _COLUMNS.items() if re.fullmatch(names, name.lower())), name)
        for name in heading[:_SAMPLE]
    ]
    is_list = len(columns) - columns.count("label") < 5
    return columns if is_list and columns.count("row") == columns.count("col") == 1 else None


def heading_in(line: str) -> list[str] | None:
    """The names in a line such as "x,y" or "# row col", which heads a list of cells."""
    line = line[:200].strip().lstrip("# ")
    names = _split(line, _separator([(0, line)]))
    return names if _columns(names) else None


def _filled(lines: Lines) -> Lines:
    return [(number, line) for number, line in lines if line.strip(" \t,;|")]


def looks_like(text: str) -> bool:
    lines = comments_and_rows(text)[1]
    filled, separator = _filled(lines)[:_SAMPLE], _separator(lines)
    if len(filled) > 1 and any(heading_in(line) for _, line in filled[:3]):
        return True
    rows = _rows(filled or lines[:_SAMPLE], separator)
    entries = [entry for _, row in rows for entry in row[:_SAMPLE] if entry]
    if len(rows) == 1 == len(_rows(lines[:_SAMPLE], separator)):  # one row must be all 0 and 1
        return len(entries) > 2 and {*map(_value, entries)} <= {0, 1}
    if separator == " " and 2 * sum(len(row) > 1 for _, row in rows) <= len(rows):
        # One column of digits is a picture, but not one of numbers such as "1.000e+00".
        return len(entries) > 1 and all(re.fullmatch(r"\d\.0+(e.00)?", each) for each in entries)
    if separator == " " and _MARKS.intersection(entries):
        return False  # "0 1 ." is a picture with spaces in it, and so is "00 11"
    known = [e in _MARKS or (_value(e) is not None and not re.match(r"0\d", e)) for e in entries]
    return 4 * sum(known) >= 3 * len(known)


def read(text: str, notes: Notes) -> PatternData:
    comments, lines = comments_and_rows(text)
    note_comments(comments, notes)
    separator = _separator(lines)
    headings = ((n, names) for n, line in _filled(lines)[:3] if (names := heading_in(line)))
    heading_line, heading = next(headings, (0, None))
    lines = [line for line in lines if line[0] != heading_line]
    rows = _rows(without_size(lines, lambda line: len(_split(line, separator))), separator)
    rows = rows if heading else _without_pandas_labels(rows)
    filled = [each for each in rows if any(each[1])]
    if filled and filled[0][0] < heading_line:
        with at_line(filled[0][0]):
            raise LifeError("These numbers stand above the heading. Move or delete them.")
    used = sorted({col for _, row in filled for col, entry in enumerate(row) if entry})
    # np.savetxt writes its heading as a comment.
    commented = (names for _, line in comments if len(names := heading_in(line) or []) == len(used))
    if heading := heading or next(commented, None):
        return read_list(filled, heading, notes)
    if len(used) == 2 and exceeds_states(filled, notes):
        pairs = [(number, row[used[0] :]) for number, row in filled] if used[0] else filled
        _refuse_possible_size(pairs)
        return read_list(pairs, ["x", "y"], notes)
    refuse_if_unclear(rows)
    grid = read_grid(_without_column_numbers(_without_padding(rows, used), notes), notes)
    return grid if _MARKS.intersection(_entries(rows)) else replace(grid, kind="values")


def exceeds_states(rows: Rows, notes: Notes) -> bool:
    """Whether some whole number is no state of the rule, so that two columns must be x and y."""
    states = range(notes.expected_rule.states if notes.expected_rule else 2)
    return any(isinstance(v, int) and v not in states for v in map(_value, _entries(rows)))


def refuse_if_unclear(rows: Rows) -> None:
    """Two columns of states, with no row repeated, could as well be a list of cells."""
    pairs = {tuple(map(_value, row)) for _, row in rows if len(row) == 2 and all(row)}
    if len(pairs) == len(rows) and None not in set().union(*pairs):
        raise LifeError(
            "It is unclear whether these two columns are a grid or x and y coordinates. "
            "Write a grid as [[0, 1], [1, 0]], or put the line 'x,y' above coordinates."
        )


def _refuse_possible_size(pairs: Rows) -> None:
    """A first pair that is beyond all the others, on both axes, may be the board's size."""
    (number, first), *rest = pairs
    size = [_value(entry) or 0 for entry in first[:2]]
    if len(rest) > 2 and all(
        0 <= (_value(entry) or 0) < side
        for _, row in rest
        for entry, side in zip(row, size, strict=False)
    ):
        with at_line(number):
            raise LifeError(
                f"It is unclear whether {', '.join(first[:2])} is the board's size or a live cell. "
                "Delete a size, or put the line 'x,y' above a cell."
            )


def read_list(rows: Rows, heading: list[str], notes: Notes) -> PatternData:
    """From a row for each cell, with the columns that the heading names."""
    columns = _columns(heading)
    if not columns or not set(columns) <= set(_COLUMNS):
        raise LifeError(
            "A list of cells has the columns x and y, or row and col, and perhaps state. "
            f"This has {quoted(', '.join(heading))}."
        )
    wanted = [columns.index(key) for key in ("row", "col", "state") if key in columns]
    whole = _whole_numbers(rows, range(1 - _DAMAGED, _DAMAGED))
    whole.pop("", None)
    cells = np.ones((3, len(rows)), np.int64)
    for numbers, at in zip(cells, wanted, strict=False):
        numbers[:] = [
            whole.get(row[at], _DAMAGED) if at < len(row) else _DAMAGED for _, row in rows
        ]
    is_wrong = (cells == _DAMAGED).any(axis=0) | (cells[2] < 0) | (cells[2] > 255)
    is_wrong |= np.array([any(row[len(columns) :]) for _, row in rows], bool)
    if is_wrong.any():
        number, row = rows[is_wrong.argmax()]
        with at_line(number):
            raise LifeError(
                f"Expected a cell's {' and '.join(heading[at] for at in sorted(wanted))} in "
                f"whole numbers, not {quoted(', '.join(row))}."
            )
    down, across, states = cells[:, cells[2] > 0]
    points = Points.scattered(down, across, states.astype(np.uint8))
    return notes.pattern(points, positioned=True, kind="coordinates")


def _without_padding(rows: Rows, used: list[int]) -> Rows:
    """Where the dead cells are written out, blank rows and columns round them are not cells."""
    width = max(len(row) for _, row in rows)
    check_size(len(rows), width)
    core = [(n, [row[col] for col in used if col < len(row)]) for n, row in rows if any(row)]
    entries = _entries(core)
    if "" in entries or not any(entry in DEAD or _value(entry) == 0 for entry in entries):
        return [(number, row + [""] * (width - len(row))) for number, row in rows]
    gaps = [f"line {n}" for n, row in rows if core[0][0] < n < core[-1][0] and not any(row)]
    gaps += [f"column {col + 1}" for col in sorted({*range(used[0], used[-1])} - {*used})]
    if gaps:
        raise LifeError(
            f"It is unclear whether the blank {gaps[0]} is dead cells or only a gap. "
            "Fill it with 0, or delete it."
        )
    return core


def _counts_up(entries: list[str]) -> bool:
    values = list(map(_value, entries))
    return all(entries) and any(values == [*range(n, n + len(values))] for n in (0, 1))


def _without_pandas_labels(rows: Rows) -> Rows:
    """pandas numbers the rows and the columns, and leaves the corner between them blank."""
    (_, top), *rest = rows
    if len(rest) > 1 and not top[0] and _counts_up(top[1:]) and _counts_up([r[0] for _, r in rest]):
        return [(number, row[1:]) for number, row in rest]
    return rows


def _without_column_numbers(rows: Rows, notes: Notes) -> Rows:
    """A first row that counts upwards is a heading if the rule has too few states for it."""
    (number, top), *rest = rows
    if not rest or len(top) < 3 or not _counts_up(top):
        return rows
    rule = notes.expected_rule
    highest = max(rule.states - 1 if rule else 1, *(_value(e) or 0 for e in _entries(rest)))
    is_too_high = (_value(top[-1]) or 0) > highest
    is_long = len(top) > 9  # too long a count to be chance
    # With no rule, any state might be meant. But a count from 0 is surely the heading of pandas.
    if is_too_high and (rule or is_long or top[0] == "0"):
        return rest
    if is_too_high or is_long:
        with at_line(number):
            raise LifeError(
                "It is unclear whether this row, which counts upwards, is a heading or cells. "
                "Delete a heading, or save the cells with np.save."
            )
    return rows


def read_grid(rows: Rows, notes: Notes) -> PatternData:
    """From entries that are all numbers, or all marks."""
    entries, states = _entries(rows), _whole_numbers(rows, range(256))
    is_drawn = not _MARKS.isdisjoint(entries)
    wrong = entries - ({*_MARKS, "0", "1", ""} if is_drawn else states.keys())
    width = Counter(len(row) for _, row in rows).most_common(1)[0][0]
    for number, row in rows:
        with at_line(number):
            if len(row) != width:
                raise LifeError(f"This row has {len(row)} cells, but others have {width}.")
            if not wrong.isdisjoint(row):
                entry = next(entry for entry in row if entry in wrong)
                raise LifeError(f"{quoted(entry)} is no cell. {notes.how_to_write('0', '1')}")
    if is_drawn:
        blank = next((mark for mark in DEAD if mark in entries), ".")
        points, _ = read_picture([(n, "".join(e or blank for e in row)) for n, row in rows], notes)
    else:
        cells = np.empty((len(rows), width), np.uint8)
        for index, (_, row) in enumerate(rows):
            cells[index] = [states[entry] for entry in row]
        points = Points.of_array(cells)
    return replace(notes.pattern(points, kind="drawing"), drawn_shape=(len(rows), width))
