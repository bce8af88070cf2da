"""Life 1.05 (blocks of picture) and Life 1.06 (a list of coordinates)."""

import io
import re

import numpy as np

from life_widget.cells.points import Points, check_population, check_span
from life_widget.errors import LifeError, at_line, quoted
from life_widget.formats.data import Notes, PatternData, integer, line_of, tagged
from life_widget.formats.plaintext import Lines, read_picture, two_state_points
from life_widget.rules.parse import LIFE

HEADER = r"^[ \t]*#Life 1\.0[56]"
_PAIR = r"[ \t]*[+-]?[0-9]{1,18}[ \t,]+[+-]?[0-9]{1,18}[ \t]*$"
_NOT_A_PAIR = re.compile(rf"(?m)^(?![ \t]*(?:#.*)?$|{_PAIR}).+")
_PICTURE_ROW = re.compile(r"(?m)^[ \t]*[.*O]+[ \t]*$")


def looks_like(text: str) -> bool:
    """Without its header, it is known by a block's position, or by a rule above pairs."""
    if re.search(r"(?m)^[ \t]*#P[ \t]+-?\d", text):
        return bool(_PICTURE_ROW.search(text))
    return bool(re.search(r"(?m)^[ \t]*#R .*/", text) and re.search(rf"(?m)^{_PAIR}", text))


def read(text: str, notes: Notes) -> PatternData:
    for number, line in tagged(text):
        tag, rest = line[:1].upper(), line[1:]
        with at_line(number):
            if tag == "R" or line.upper() == "N":
                notes.set_rule(rest.strip() if tag == "R" else "Life")
            elif tag in "NOCD":
                notes.add(tag, rest)
    cells = _read_blocks(text, notes) if _PICTURE_ROW.search(text) else _read_pairs(text)
    return notes.pattern(cells, positioned=True)


def _read_pairs(text: str) -> Points:
    if wrong := _NOT_A_PAIR.search(text):
        fault = f"Expected a cell's x and y, up to 18 digits each, not {quoted(wrong[0])}."
        raise LifeError(f"Line {line_of(text, wrong.start())}: {fault}")
    body = re.sub(r"#.*", "", text).replace(",", " ").strip()
    if not body:
        return Points.of_pairs([])
    check_population(body.count("\n") - body.count("\n\n"))
    pairs = np.loadtxt(io.StringIO(body), np.int64, ndmin=2)
    return Points.scattered(pairs[:, 1], pairs[:, 0])


def _read_blocks(text: str, notes: Notes) -> Points:
    check_population(text.count("*"))
    blocks: list[tuple[int, int, Lines]] = [(0, 0, [])]
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line[:2].upper() == "#P":
            with at_line(number):
                x, _, y = " ".join(line[2:].split()).partition(" ")
                blocks.append((integer(y or "0", "#P's y"), integer(x or "0", "#P's x"), []))
                check_span(4 * max(abs(blocks[-1][0]), abs(blocks[-1][1])))
        elif line and line[0] != "#":
            blocks[-1][2].append((number, line))
    parts = [read_picture(rows, notes)[0].moved(top, left) for top, left, rows in blocks]
    return Points.scattered(
        np.concatenate([part.rows + part.box.top for part in parts]),
        np.concatenate([part.cols + part.box.left for part in parts]),
    )


def write(pattern: PatternData) -> list[str]:
    points = two_state_points(pattern, "Life 1.06")
    if max(map(abs, points.box)) >= 10**18:
        raise LifeError("The coordinates are too large for Life 1.06. Save as .rle or .mc.")
    lines = ["#Life 1.06"]
    if pattern.rule not in (None, LIFE):  # 1.06 has no rule line, so borrow that of 1.05
        lines.append(f"#R {PatternData(points, pattern.rule).rule_text()}")
    xs, ys = (points.cols + points.box.left).tolist(), (points.rows + points.box.top).tolist()
    return [*lines, *map("{} {}".format, xs, ys)]
