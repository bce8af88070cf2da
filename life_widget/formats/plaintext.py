"""Plaintext (.cells), and any other picture typed a character a cell."""

import re
from dataclasses import replace

from life_widget.cells.points import Points
from life_widget.errors import LifeError
from life_widget.formats.data import Format, Notes, PatternData
from life_widget.formats.pastes import MAX_BYTES
from life_widget.formats.pictures import (
    DEAD,
    STRANGER,
    comments_and_rows,
    is_in_digits,
    looks_like_label,
    note_comments,
    read_picture,
    without_size,
)
from life_widget.render.text import text_picture
from life_widget.rules.parse import LIFE


def is_bare(text: str) -> bool:
    if re.match(r"(?i)\s*!name:", text):
        return True
    rows = [row.strip() for _, row in comments_and_rows(text)[1] if row.strip()][:999]
    marks = "".join("".join(rows)[:9999].split())
    if len(rows) > 1 and len(rows[0]) > 1 and len(set(marks)) == 2 == 1 + len({*map(len, rows)}):
        return True  # a rectangle in any two marks, even if the reader cannot tell which is alive
    if len(rows) > 1 and is_in_digits(set(marks)):
        return True
    if 4 * len(STRANGER.findall(marks)) >= len(marks):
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
    comments = tuple("!" * looks_like_label(line) + line for line in pattern.about.comments)
    # Golly and this reader both know the format by its first line, so even no name is written.
    about = replace(pattern.about, name=pattern.about.name or "", comments=comments)
    lines = PatternData(points, about=about).tagged_lines("!Name: ", "!Author: ", "!")
    if pattern.rule not in (None, LIFE):
        lines.append(f"!Rule: {PatternData(points, pattern.rule).rule_text()}")
    return [*lines, text_picture(points.array())]


FORMAT = Format(read, is_bare)
