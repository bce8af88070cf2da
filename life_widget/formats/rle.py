"""Run-length encoding: plain, extended and multi-state, and MCell (.mcl), which is only read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from life_widget.cells.grids import Grid
from life_widget.errors import LifeError, at_line, quoted
from life_widget.formats.data import Notes, PatternData, centring, integer, line_of, tagged
from life_widget.formats.runlength import RunReader, write_runs

_SIZE = r"\bx ?= ?(-?[0-9]{1,30})[ ,]*y ?= ?(-?[0-9]{1,30})(?![0-9])".replace(" ?", r"[ \t]*")
# In the middle of a line, a size is a header only if a rule or the cells follow it.
HEADER = rf"^[ \t]*(?:{_SIZE}|rule[ \t]*=)|{_SIZE}(?=.{{0,9}}=|[ ,0-9bo$.A-W]+!)"
# Cells with no header amid prose, as in "Try bo$2bo$3o!".
IN_SENTENCE = r"(?<=[\s:])(?-i:(?=[0-9b$]*+o)[0-9bo]++\$[0-9bo$]++)(?=!|[ \t]*$)"
_SETTING = re.compile(r"(?i)[ \t,]*(?:(rule)[ \t]*=[ \t]*(.*)|\w{1,9}[ \t]*=[ \t]*-?\d+)")
# A comment, or a script for LifeViewer in [[ ]].
_NOT_DATA = re.compile(r"(?m)^[ \t]*#.*|\[\[[^\n]{0,999}?\]\]")
_DATA_LINE = re.compile(r"(?m)(?:[0-9boBO$ \t]++|[0-9.A-Xp-y$]++)(?:!|[ \t]*$)")
_MCELL_GAMES = ("life", "generations", "larger than life")


def _start(text: str) -> int:
    """The position of the first thing that is not a comment."""
    return preamble.end() if (preamble := re.match(r"(?:\s*[#!].*)*+\s*", text)) else 0


def looks_like(text: str) -> bool:
    """Without a header, RLE needs a count or a `$` to be told from prose."""
    first = _DATA_LINE.match(text, _start(text))
    if not first or not re.search(r"\$|\d[a-zA-Z.]|^[bo]{8}", first[0]):
        return False
    data = _NOT_DATA.sub("", text[first.start() :]).partition("!")[0]
    if "$" in data:
        return bool(re.search(r"[oO]|[A-X]\S*\$|\$\S*[A-X]", data))
    return bool(re.fullmatch(r"(\d*[bo])+\s*", data) and "o" in data and re.search(r"\d", data))


def read(text: str, notes: Notes) -> PatternData:
    start = _start(text)
    if header := re.compile(rf"(?i){_SIZE}|(?=rule[ \t]*=)").match(text, start):
        start = header.end()
    corner = _read_comments(text, notes)
    line = line_of(text, start)
    with at_line(line):
        while header and (setting := _SETTING.match(text, start)):
            is_rule = setting[1]
            start = setting.start(2) + _read_rule(setting[2], notes) if is_rule else setting.end()

    data = text[start:].lstrip(" \t,")
    data = _NOT_DATA.sub("", data) if "#" in data or "[[" in data else data
    data, terminated, rest = data.partition("!")
    data = data.rstrip("0123456789 \t\n") if terminated else data  # some put a count on "!"
    if (not notes.rule or notes.rule.states == 2) and not notes.marked_states:
        data = _with_case_mended(data)
    reader = RunReader(data, line)
    cells = reader.read(notes.check_state)
    shape = (int(header[2]), int(header[1])) if header and header[1] else (0, 0)
    if not terminated and min(shape) > 0 and (reader.shape != shape or reader.stops_in_gap):
        raise LifeError(
            f"Line {line}: The header says {shape[1]} wide and {shape[0]} high, but the cells end "
            "elsewhere, with no '!'. If they were cut short, copy them again. If they are whole, "
            "add the '!'."
        )
    if not cells.population and rest.strip():
        raise LifeError(f"There are no cells before the '!', but {quoted(rest.strip())} follows.")
    if corner:
        return notes.pattern(cells.moved(*corner), positioned=True)
    room = notes.grid.box.shape if notes.grid else (0, 0)
    if not (header and header[1]):
        shape = cells.box.bottom, cells.box.right
    elif min(shape) <= 0 or any(0 < side < size for side, size in zip(room, shape, strict=True)):
        shape = room  # as in Golly, the cells then begin in the grid's corner
    return _centred_on_grid(notes.pattern(cells), centring(shape))


def _read_comments(text: str, notes: Notes) -> tuple[int, int] | None:
    """Note the `#` lines, and return the top-left corner if they give it."""
    corner = None
    for number, line in tagged(text) if "#" in text else ():
        with at_line(number):
            if line[:5].upper() == "CXRLE":
                if position := re.search(r"(?i)Pos\s*=\s*([^,]*),\s*(\S*)", line):
                    corner = integer(position[2], "Pos"), integer(position[1], "Pos")
                if generation := re.search(r"(?i)Gen\s*=\s*(\S*)", line):
                    notes.set_generation(generation[1])
            elif tag := re.match(r"r\s|R\s(?=.*/)|RULE\s", line):
                notes.set_rule(line[tag.end() :])
            elif re.match(r"[NOCDnocd](\s|$)", line):
                notes.add(line[0].upper(), line[1:])
            elif not re.fullmatch(r"[RP][\s\d+-]*", line):  # positions that Golly ignores too
                notes.add("C", line)
    return corner


def _read_rule(rest: str, notes: Notes) -> int:
    """Note the rule that `rest` begins with, and return its length.

    A rule may hold spaces, and cells may follow it, so the most words that make a rule are taken.
    """
    words = list(re.finditer(r"\S+", rest[:400]))[:6]
    for word in reversed(words[1:]):
        with suppress(LifeError):
            notes.set_rule(rest[: word.end()].rstrip(",;"), strict=True)
            return word.end()
    if not words:
        return 0
    notes.set_rule(words[0][0].rstrip(",;"))
    return words[0].end()


def _with_case_mended(data: str) -> str:
    """Lower the case of two-state data that was typed in capitals."""
    if "O" in data and not re.search(r"[AC-NP-X]", data) and not ("." in data and "$" not in data):
        return data.lower()
    return data


def write(pattern: PatternData) -> str:
    return "\n".join([*lines(pattern), ""])


def lines(pattern: PatternData) -> Iterator[str]:
    box, rule = pattern.cells.box, pattern.rule_text()
    head, extended = pattern.tagged_lines("#N ", "#O ", "#C "), []
    if pattern.positioned:
        extended.append(f"Pos={box.left},{box.top}")
    if pattern.generation:
        extended.append(f"Gen={pattern.generation}")
    if extended:
        head.insert(0, " ".join(["#CXRLE", *extended]))
    height, width = box.shape
    head.append(f"x = {width}, y = {height}" + (f", rule = {rule}" if rule else ""))
    yield from head
    yield from write_runs(pattern.cells, pattern.is_multi_state)


def looks_like_mcell(text: str) -> bool:
    """These tags do not count as a header, because some programs write them above RLE."""
    return bool(re.search(r"(?im)^[ \t]*#(?:MCell|GAME )", text))


def read_mcell(text: str, notes: Notes) -> PatternData:
    board, edges = None, None
    data = [""] * (text.count("\n") + 1)
    # Golly's own copies have a line that names the Golly rule to use instead of MCell's.
    golly_rule = next(tagged(text, "#GOLLY "), None)
    for number, line in tagged(text):
        key, _, value = line.partition(" ")
        key = key.upper()
        with at_line(number):
            if key == "L":
                data[number - 1] = value.replace("!", "")
            elif key == "GAME" and not golly_rule and value.strip().lower() not in _MCELL_GAMES:
                if not notes.known.chosen:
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
    return _centred_on_grid(notes.pattern(cells), centring(cells.box.shape))


def _centred_on_grid(pattern: PatternData, corner: tuple[int, int]) -> PatternData:
    """Put the cells' (0, 0) at `corner` of the pattern's bounded grid, if it has one."""
    if pattern.grid is None or pattern.grid.is_plane:
        return pattern
    return replace(pattern, cells=pattern.cells.moved(*corner), positioned=True)
