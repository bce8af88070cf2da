"""Cells typed a character each: plaintext (.cells), dblife, and pictures in any usual marks."""

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from life_widget.cells.arrays import Box, Cells
from life_widget.cells.points import Points, check_population
from life_widget.errors import LifeError, at_line, quoted
from life_widget.formats.data import MAX_BYTES, Notes, PatternData
from life_widget.formats.runlength import RunReader
from life_widget.render.text import text_picture
from life_widget.rules.parse import LIFE

ALIVE, DEAD = "Oo*Xx#@1█■●", ".-_0·░□○"
_STRANGER = re.compile(rf"[^{re.escape(ALIVE + DEAD)}\s]")
# A row that is drawn in # begins as a comment does, but holds nothing except marks.
HASH_ROW = re.compile(rf"\s*#[#{re.escape(DEAD)}\s,;|]*")
_SHEET_ERROR = r"#(?:N/A|[A-Z/0]+[!?])[,;\t]"  # such as #DIV/0! in a row's first cell
_COMMENT = re.compile(rf"\s*(?!{_SHEET_ERROR})(?:!|#[A-Za-z]|# (?![.#] [.#]))")
_LABEL = re.compile(r"(?i)\s*(name|author|rule)\s*:(.*)")
_MAY_MIX = "Oo*Xx"  # some files mix these in one picture, to highlight certain cells
_SIZE = re.compile(r"\s*[1-9][0-9]{0,8}(?:[\s,;x\u00d7]+[1-9][0-9]{0,8}){0,2}")
# In dblife, a comment, or a command such as "2k5h@!" that only moves the editor's cursor.
_DBLIFE_COMMAND = re.compile(r"(?m)^[ \t]*(?:!.*|(?:\d*[hjkl])*@!?[ \t]*$)")

Lines = list[tuple[int, str]]  # each with its number


def comments_and_rows(text: str) -> tuple[Lines, Lines]:
    """Split a picture's lines into its comments and its rows of cells."""
    comments: Lines = []
    rows: Lines = []
    has_other_mark = bool(re.search(rf"(?m)^[^#!\n]*[{ALIVE.replace('#', '')}]", text))
    for number, line in enumerate(text.split("\n"), 1):
        if HASH_ROW.fullmatch(line):
            is_comment = has_other_mark and "." not in line  # then ##### is a banner
        else:
            is_comment = bool(_COMMENT.match(line))
        (comments if is_comment else rows).append((number, line))
    return comments, rows


def note_comments(comments: Lines, notes: Notes) -> None:
    """Note each comment. One that begins "Name:", "Author:" or "Rule:" sets that instead."""
    for number, comment in comments:
        line = re.sub(r"^\s*(?:!|#[CD]?)", "", comment.rstrip())
        if not (label := _LABEL.fullmatch(line)):
            notes.add("C", f" {line[1:] if _looks_like_label(line) else line}")
        elif label[1].lower() == "rule":
            with at_line(number):
                notes.set_rule(label[2].strip())
        else:
            notes.add("N" if label[1].lower() == "name" else "O", label[2])


def _looks_like_label(comment: str) -> bool:
    """Whether it begins like "Rule:". `write` then adds a second "!", so it stays a comment."""
    return bool(_LABEL.fullmatch(comment.lstrip("!")))


def without_size(rows: Lines, width_of: Callable[[str], int]) -> Lines:
    """The rows, less a first line or two that give their size or their number."""
    filled = [(number, row) for number, row in rows if row.strip()]
    width = max((width_of(row) for _, row in filled[2:101]), default=0)
    said: list[int] = []  # the numbers on those lines
    for count, (number, row) in enumerate(filled[:2] if width else (), 1):
        if not _SIZE.fullmatch(line := row.replace('"', "").rstrip(" \t,;")):
            break
        said += map(int, re.findall(r"\d+", line))
        height = len(filled) - count
        is_size = sorted(said) == sorted([height, width])
        is_count = said[-1] == height and (len(said) == 1 or (len(said), width) == (3, 2))
        is_like_a_row = width_of(line) == width and re.search(r"\d", filled[-1][1])
        if (is_size or is_count) and not is_like_a_row:
            return [row for row in rows if row[0] > number]
    is_ragged = len({width_of(row) for _, row in filled[1:101]}) > 1
    if max(said, default=0) > 1 and width_of(filled[0][1]) != width and not is_ragged:
        with at_line(filled[0][0]):
            raise LifeError(
                f"{quoted(filled[0][1].strip())} is neither a row like the others nor their size: "
                f"{len(filled) - 1} rows of {width} follow. Correct it, or delete it."
            )
    return rows


def read_picture(rows: Lines, notes: Notes) -> tuple[Points, tuple[int, int]]:
    """The live cells, and the size of the picture with its dead border."""
    picture = textwrap.dedent("\n".join(row.rstrip().expandtabs() for _, row in rows))
    marks = set(picture) - set(" \n")
    if marks & set(DEAD):  # then spaces are only layout; otherwise they are the dead cells
        picture = picture.replace(" ", "")
    if fault := _fault(picture, marks):
        with at_line(rows[picture.count("\n", 0, fault[0])][0]):
            raise LifeError(f"{fault[1]} {notes.how_to_write('.', 'O')}")
    states = dict.fromkeys(map(ord, DEAD + " "), 0) | dict.fromkeys(map(ord, ALIVE), 1)
    states |= {ord(str(digit)): digit for digit in range(10)}
    picture = picture.strip("\n").translate(states)
    chars = np.frombuffer(f"\n{picture}\n".encode(), np.uint8)
    breaks = np.flatnonzero(chars == ord("\n"))
    check_population(int(np.count_nonzero(chars)) - len(breaks))
    live = np.flatnonzero((chars > 0) & (chars < 10))  # 10 is the end of a line
    lines = np.searchsorted(breaks, live) - 1
    points = Points.in_order(lines, live - breaks[lines] - 1, chars[live])
    return points, (len(breaks) - 1, int(np.diff(breaks).max()) - 1)


def read_rows(rows: Sequence[str]) -> Cells:
    """The array for a list of row strings, which must be equally long. Digits are states."""
    lines = "\n".join(row.rstrip("\r\n") for row in rows).strip("\n").split("\n")
    has_dead_mark = any(mark in line for line in lines for mark in DEAD)
    marks = ["".join(line.split()) if has_dead_mark else line.replace(" ", ".") for line in lines]
    points, shape = read_picture(list(enumerate(marks, 1)), Notes())
    for line, row in zip(lines, marks, strict=True):
        if len(row) != len(marks[0]):
            raise LifeError(
                f"Every row must have the same length, but {quoted(line)} has {len(row)} cells "
                f"and {quoted(lines[0])} has {len(marks[0])}."
            )
    return points.window(Box.at(0, 0, shape))


def _is_in_digits(marks: set[str]) -> bool:
    """Whether each mark is a state's digit, or a dot for 0. Only "." and "0" would be all dead."""
    return marks <= set(".0123456789") and marks != set(".0")


def _fault(picture: str, marks: set[str]) -> tuple[int, str] | None:
    """Where the picture cannot be read, and why."""
    if _is_in_digits(marks):
        return None
    alive, dead = (
        sorted(kind, key=lambda mark: (-picture.count(mark), picture.index(mark)))
        for kind in (marks & set(ALIVE), marks & set(DEAD))
    )
    if marks == set(".0"):
        return picture.index("0"), "There is no pattern in dots and zeros: use the letter O."
    if len(marks) == 2 and len(dead) != 1:
        first, second = sorted(marks, key=picture.index)
        return picture.index(first), f"It is unclear whether {first!r} or {second!r} is alive."
    if stranger := _STRANGER.search(picture):
        return stranger.start(), f"{stranger[0]!r} is no cell."
    for kind in (dead, [] if dead and set(alive) <= set(_MAY_MIX) else alive):
        if len(kind) > 1:
            message = f"It is unclear what {kind[1]!r} means beside {kind[0]!r}."
            return picture.index(kind[1]), message
    return None


def looks_like(text: str) -> bool:
    if re.match(r"(?i)\s*!name:", text):
        return True
    rows = [row.strip() for _, row in comments_and_rows(text)[1] if row.strip()][:999]
    marks = "".join("".join(rows)[:9999].split())
    is_rectangle = len(rows) > 1 and len(rows[0]) > 1 and len({*map(len, rows)}) == 1
    if is_rectangle and len(set(marks)) == 2:
        return True  # even if the reader cannot tell which mark is alive, and must say so
    if len(rows) > 1 and _is_in_digits(set(marks)):
        return True
    if 4 * len(_STRANGER.findall(marks)) >= len(marks):
        return False
    is_plain_row = re.fullmatch(r"[.O*]*[O*][.O*]*|(?=.*#)[.#]{3,}", rows[0])
    return len(rows) > 1 or "!" in text or bool(is_plain_row)


def read(text: str, notes: Notes) -> PatternData:
    comments, rows = comments_and_rows(text)
    note_comments(comments, notes)
    has_dead_mark = any(mark in row for _, row in rows[-9:] for mark in DEAD)
    rows = without_size(
        rows, lambda row: len("".join(row.split()) if has_dead_mark else row.strip())
    )
    points, shape = read_picture(rows, notes)
    is_published = any(line.lstrip().startswith("!") for _, line in comments)
    pattern = notes.pattern(points, kind="published" if is_published else "drawing")
    return replace(pattern, drawn_shape=shape)


def two_state_points(pattern: PatternData, format_name: str) -> Points:
    if pattern.cells.highest_state > 1:
        raise LifeError(f"{format_name} holds only dead and live cells. Save as .rle or .mc.")
    return Points.of(pattern.cells)


def write(pattern: PatternData) -> list[str]:
    points = two_state_points(pattern, "Plaintext")
    if points.box.area + points.box.shape[0] > MAX_BYTES:
        raise LifeError("The pattern is too large for plaintext. Save as .rle or .mc.")
    comments = tuple("!" * _looks_like_label(line) + line for line in pattern.about.comments)
    # Golly and this reader both know the format by "!Name:", so it is written even with no name.
    about = replace(pattern.about, name=pattern.about.name or "", comments=comments)
    lines = PatternData(points, about=about).tagged_lines("!Name: ", "!Author: ", "!")
    if pattern.rule not in (None, LIFE):
        lines.append(f"!Rule: {PatternData(points, pattern.rule).rule_text()}")
    return [*lines, text_picture(points.array())]


def looks_like_dblife(text: str) -> bool:
    """David Bell's format: comments after "!", then a picture whose marks may have counts."""
    if not text.lstrip().startswith("!"):
        return False
    rows = _DBLIFE_COMMAND.sub("", text)
    has_sign = re.search(r"[2-9]\d*[.O]|1\d+[.O]", rows) or re.search(r"(?m)^[\dhjkl]+@!?$", text)
    return bool(has_sign and re.fullmatch(r"(?:(?:[1-9]\d*+)?[.O]|\s)++", rows))


def read_dblife(text: str, notes: Notes) -> PatternData:
    note_comments(comments_and_rows(text)[0], notes)
    lines = text.split("\n")
    runs = "\n".join("" if _DBLIFE_COMMAND.match(line) else f"{line}$" for line in lines)
    return notes.pattern(RunReader(runs.replace("O", "o"), 1).read(notes.check_state))
