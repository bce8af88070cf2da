"""Between a 3x3 rule's text and its table of 512 outcomes."""

import base64
import re
from functools import cache
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.cells.neighborhoods import CENTRE, NEIGHBORS, WEIGHTS, orientations, totals
from life_widget.errors import LifeError, quoted

_TERM = r"\d-?[aceijknqrtwyz]*"
_BIRTH, _SURVIVAL = f"(?P<birth>(?:{_TERM})*)", f"(?P<survival>(?:{_TERM})*)"
_STATES = r"(?:/[cg]?(?P<states>\d{1,9}))?"
_SPELLINGS = [
    re.compile(spelling, re.ASCII)
    for spelling in (
        f"b{_BIRTH}(?:/s|/|s){_SURVIVAL}{_STATES}",
        f"s?{_SURVIVAL}/b?{_BIRTH}{_STATES}",
        f"s{_SURVIVAL}b{_BIRTH}{_STATES}",
        f"{_BIRTH}/s{_SURVIVAL}{_STATES}",
        rf"g(?P<states>\d{{1,9}})/?b{_BIRTH}/?s{_SURVIVAL}",
        rf"b(?=\d){_BIRTH}",
        rf"s(?=\d){_SURVIVAL}",
    )
]
_MAP_LENGTHS = {86: "", 22: "H", 6: "V"}

# One example of each of Hensel's classes. Five to seven neighbours are the complements.
_HENSEL = """
    1c O../.../...  1e .O./.../...
    2a OO./.../...  2c O.O/.../...  2e .O./O../...  2i .O./.../.O.  2k O../..O/...
    2n O../.../..O
    3a OO./O../...  3c O.O/.../O..  3e .O./O.O/...  3i OOO/.../...  3j OO./..O/...
    3k O../..O/.O.  3n O.O/..O/...  3q OO./.../..O  3r OO./.../.O.  3y O.O/.../.O.
    4a OOO/..O/...  4c O.O/.../O.O  4e .O./O.O/.O.  4i O.O/O.O/...  4j OO./..O/.O.
    4k O.O/O../.O.  4n OOO/.../O..  4q OO./O../..O  4r OO./O.O/...  4t OOO/.../.O.
    4w OO./..O/..O  4y O.O/..O/O..  4z OO./.../.OO
"""

# What each cell adds to a neighbourhood's place in a MAP string. Hexagons are not in reading order.
_MAP_WEIGHTS = {
    "": WEIGHTS.tolist(),
    "H": [[2, 1, 0], [16, 8, 4], [0, 64, 32]],
    "V": [[0, 16, 0], [8, 4, 2], [0, 1, 0]],
}


@cache
def classes(suffix: str) -> dict[int, dict[str, list[int]]]:
    """Neighbourhoods with a dead centre, by count and then by Hensel letter ("" if none)."""
    counts = totals(NEIGHBORS[suffix])
    found = {
        count: {"": [n for n in range(512) if counts[n] == count and not n & CENTRE]}
        for count in range(counts.max() + 1)
    }
    if not suffix:
        words = _HENSEL.split()
        for (digit, letter), example in zip(map(tuple, words[::2]), words[1::2], strict=True):
            picture = np.array([[cell == "O" for cell in row] for row in example.split("/")])
            members = sorted({int((turned * WEIGHTS).sum()) for turned in orientations(picture)})
            found[8 - int(digit)][letter] = [511 - CENTRE - member for member in members]
            found[int(digit)][letter] = members
        for count in range(1, 8):
            del found[count][""]
    return found


class Parsed(NamedTuple):
    """What a spelling says. `suffix` is "H" for hexagonal, "V" for von Neumann, or empty."""

    table: Array
    states: int
    suffix: str
    is_map: bool = False


def read_spelling(text: str) -> Parsed | None:
    """Read any common spelling of a 3x3 rule. None if the text is not one."""
    if text[:3].upper() == "MAP":
        return _parse_map(text)
    plain = re.sub(r"\s", "", text).lower().replace("_", "/").replace("\\", "/")
    body, suffix = plain, ""
    if marked := re.fullmatch(r"(.*)([hv])(/[cg]?\d+)?", plain):
        body, suffix = marked[1] + (marked[3] or ""), marked[2].upper()
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(body):
            parts = match.groupdict()
            table = np.zeros(512, bool)
            for part, centre in (("birth", 0), ("survival", CENTRE)):
                table[_members(parts.get(part, ""), suffix, text) + centre] = True
            return Parsed(table, _states(parts.get("states"), text), suffix)
    return None


def _states(digits: str | None, text: str) -> int:
    states = int(digits or 2)
    if not 2 <= states <= 256:
        raise LifeError(f"The rule {quoted(text)} has {states} states; it may have 2 to 256.")
    return states


def _members(terms: str, suffix: str, text: str) -> Array:
    """The neighbourhoods that terms such as "2-a34" name."""
    if any(int(high) > int(low) + 1 for low, high in re.findall(r"(\d)-(?=(\d))", terms)):
        raise LifeError(
            f"The rule {quoted(text)} is unclear: to Golly, 5-8 means only 5 and 8. "
            "For a range, write out every count, as in 5678."
        )
    members: list[int] = []
    for term in re.findall(_TERM, terms):
        count, letters = int(term[0]), set(term[1:].lstrip("-"))
        known = classes(suffix).get(count)
        if known is None:
            raise LifeError(
                f"The rule {quoted(text)} counts {count} neighbours, "
                f"but a cell has only {NEIGHBORS[suffix].sum()}."
            )
        if unknown := letters - set(known):
            raise LifeError(
                f"The rule {quoted(text)} has {count}{min(unknown)}, which is no neighbourhood. "
                f"The letters that may follow {count} here: {''.join(known) or 'none'}."
            )
        for letter in set(known) - letters if "-" in term or not letters else letters:
            members += known[letter]
    return np.array(members, np.int64)


def _map_order(suffix: str) -> Array:
    """For each neighbourhood, its bit in a MAP string."""
    return totals(np.array(_MAP_WEIGHTS[suffix]))


def _parse_map(text: str) -> Parsed:
    for length, suffix in _MAP_LENGTHS.items():
        spelling = rf"([A-Za-z0-9+/]{{{length}}})(?:==)?(?:/([0-9]{{1,3}}))?"
        if match := re.fullmatch(spelling, text[3:]):
            bits = np.unpackbits(np.frombuffer(base64.b64decode(match[1] + "=="), np.uint8))
            table = bits[_map_order(suffix)] == 1
            return Parsed(table, _states(match[2], text), suffix, is_map=True)
    raise LifeError(
        f"The rule {quoted(text)} is malformed: MAP takes 86 base64 characters, "
        "or 22 for a hexagonal rule, or 6 for a von Neumann rule."
    )


def spell(rule: Parsed) -> str:
    """Golly's spelling."""
    birth, survival = (_terms(rule.table[centre:], rule.suffix) for centre in (0, CENTRE))
    if rule.is_map or birth is None or survival is None:
        order = _map_order(rule.suffix)
        bits = np.zeros(order.max() + 1, bool)
        bits[order] = rule.table
        code = base64.b64encode(np.packbits(bits).tobytes()).decode().rstrip("=")
        return f"MAP{code}" + (f"/{rule.states}" if rule.states > 2 else "")
    if rule.states > 2:
        return f"{survival}/{birth}/{rule.states}{rule.suffix}"
    return f"B{birth}/S{survival}{rule.suffix}"


def _terms(outcomes: Array, suffix: str) -> str | None:
    """The shortest text for the outcomes, or None if they depend on orientation."""
    text = ""
    for count, known in classes(suffix).items():
        present = sorted(letter for letter in known if outcomes[known[letter]].all())
        absent = sorted(letter for letter in known if not outcomes[known[letter]].any())
        if len(present) + len(absent) < len(known):
            return None
        if present:
            letters = min("".join(present), "-" + "".join(absent), key=len) if absent else ""
            text += f"{count}{letters}"
    return text
