"""MCell (.mcl), which is read but not written."""

import re
from dataclasses import replace

from life_widget.cells.grids import Grid
from life_widget.errors import LifeError, quoted
from life_widget.formats.data import (
    Format,
    Notes,
    PatternData,
    at_line,
    centred_on_grid,
    centring,
    line_of,
    tagged,
)
from life_widget.formats.runlength import RunReader

_GAMES = ("life", "generations", "larger than life")


def is_bare(text: str) -> bool:
    """Its tags are no sure header, because some programs write them above RLE."""
    return bool(re.search(r"(?im)^[ \t]*#(?:MCell|GAME )", text))


def read(text: str, notes: Notes) -> PatternData:
    board, edges = None, None
    data = [""] * (text.count("\n") + 1)
    # Golly notes which of its rules stands for a table of MCell's.
    golly_rule = next(tagged(text, "#GOLLY "), None)
    for number, line in tagged(text):
        key, _, value = line.partition(" ")
        key = key.upper()
        with at_line(number):
            if key == "L":
                data[number - 1] = value.replace("!", "")
            elif key == "GAME" and not golly_rule and value.strip().lower() not in _GAMES:
                if not notes.given_rule:
                    raise LifeError(f"MCell's {quoted(value)} family of rules is not supported.")
            elif key == ("GOLLY" if golly_rule else "RULE"):
                notes.set_rule(value.strip())
            elif key == "BOARD":
                board = Grid.parse("P" + value.lower().replace("x", ","))
            elif key == "WRAP":
                edges = "dead" if value.strip() == "0" else "wrap"
            elif key in ("D", "N"):
                notes.add(key, value)
    if not any(data) and (stray := re.search(r"(?m)^[ \t]*[^#\s].*", text)):
        with at_line(line_of(text, stray.start())):
            raise LifeError(f"MCell's cells stand on lines after #L, unlike {quoted(stray[0])}.")
    if board and edges and not board.infinite:
        notes.grid = replace(board, edges=Grid.parse(edges).edges)
    # MCell colours live cells by age, so under a two-state rule every letter is alive.
    body = "\n".join(data)
    if not notes.rule or notes.rule.states == 2:
        body = re.sub("[a-j]?[A-X]", "A", body)
    cells = RunReader(body, 1, first_prefix="a").read(notes.check_state)
    cells = cells.moved(-cells.box.top, -cells.box.left)
    return centred_on_grid(notes.pattern(cells), centring(cells.box.shape))


FORMAT = Format(read, is_bare)
