"""Catagolue's apgcodes, such as xq4_153, alone or in a link: a prefix, then strips of 5 rows."""

import re

import numpy as np

from life_widget.cells.arrays import Cells
from life_widget.cells.points import Points
from life_widget.errors import LifeError, at_line
from life_widget.formats.data import Notes, PatternData, line_of

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
# A code alone or in a link. Its groups are the strips, and the rule if one follows.
CODE = r"(?a:(?:(?<![\w/])|(?<=/object/))x[spq][0-9]+_([0-9a-z]+)(?:/([\w-]+))?(?!\w))"
_GAPS = {"w": 2, "x": 3}  # blank columns; "y" and a digit are 4 or more
MAX_LENGTH = 10**6


def read(text: str, notes: Notes) -> PatternData:
    code, *others = re.finditer(CODE, text, re.I)
    pairs, strip, col = [], 0, 0
    with at_line(line_of(text, code.start())):
        if any(other[0] != code[0] for other in others):
            raise LifeError("There are several apgcodes here. Give one at a time.")
        if len(code[1]) > MAX_LENGTH:
            raise LifeError(f"The apgcode is too large: the limit is {MAX_LENGTH:,} characters.")
        if code[2]:
            notes.set_rule(code[2])
        for token in re.findall("y.|.", code[1].lower()):
            if token == "y":
                raise LifeError("The apgcode ends in y, which needs a count: it is cut short.")
            if token == "z":
                strip, col = strip + 1, 0
            elif token[0] in "wxy":
                col += _GAPS.get(token) or 4 + int(token[1], 36)
            else:
                pairs += [(5 * strip + bit, col) for bit in range(5) if int(token, 32) >> bit & 1]
                col += 1
        stated = re.match(r"(?i)xs([0-9]{1,9})_", code[0])
        if stated and int(stated[1]) != len(pairs):
            raise LifeError(f"The apgcode says {stated[1]} cells, but holds {len(pairs)}.")
    return notes.pattern(Points.of_pairs(pairs))


def _blanks(run: re.Match[str]) -> str:
    full, rest = divmod(len(run[0]), 39)
    return "yz" * full + (("", "0", "w", "x")[rest] if rest < 4 else "y" + _DIGITS[rest - 4])


def strips(cells: Cells) -> str:
    """The part after the underscore, for one orientation of trimmed two-state cells."""
    encoded = []
    for top in range(0, len(cells), 5):
        rows = cells[top : top + 5]
        columns = (1 << np.arange(len(rows))) @ rows
        text = "".join(_DIGITS[column] for column in columns.tolist())
        encoded.append(re.sub("00+", _blanks, text.rstrip("0")))
    return "z".join(encoded)
