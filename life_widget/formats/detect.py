"""Files and text in and out. A reader is chosen by the content, and a writer by the suffix."""

import gzip
import io
import json
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from life_widget.cells.arrays import Array
from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.errors import LifeError, prefixed, quoted, warn
from life_widget.files import reading, replacing, write_atomically
from life_widget.formats import apgcode, dumps, life10x, macrocell, plaintext, rle, spreadsheet
from life_widget.formats.data import MAX_BYTES, Notes, PatternData, check_length
from life_widget.formats.finding import find, tidy
from life_widget.formats.images import is_image, read_image
from life_widget.rules import larger
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import UnknownRuleError, parse
from life_widget.rules.tables.search import BUILT_IN, KnownRules
from life_widget.rules.tables.table import TableRule

# Where text could be in two formats, the earlier one wins.
FORMATS = [
    rle.FORMAT,
    macrocell.FORMAT,
    rle.MCELL,
    life10x.FORMAT,
    dumps.JSON,
    dumps.PRINTED,
    plaintext.DBLIFE,
    spreadsheet.FORMAT,
    plaintext.FORMAT,
    apgcode.FORMAT,
]
# A writer gives whole lines of text, or bytes.
WRITERS: dict[str, Callable[[PatternData], Iterable[str | bytes]]] = {
    ".rle": rle.lines,
    ".mc": macrocell.write,
    ".cells": plaintext.write,
    ".lif": life10x.write,
    ".life": life10x.write,
    ".npy": dumps.write_npy,
}
_WORKBOOK = re.compile(  # .xlsx, .ods or .xls
    rb"(?s)PK\x03\x04.*?(?:xl/workbook|opendocument\.spread)|\xd0\xcf\x11\xe0.*?W\0o\0r\0k\0b"
)


class NoPatternError(LifeError):
    """The text is in none of the formats."""


def read_text(text: str, known: KnownRules = BUILT_IN) -> PatternData:
    text = tidy(text)
    if not text.strip():
        raise LifeError("There is no pattern here: the text is empty.")
    if re.match(r"(?i)\s*<(?:!doctype|html|head|body|\?xml)", text):
        raise LifeError(
            "This is a web page (HTML), not a pattern. Save the pattern file that it links to, "
            "or paste the pattern's text."
        )
    notes = Notes(known)
    if found := find(text, FORMATS):
        pattern = found.format.read(found.text, notes)
        if found.chat and not pattern.cells.population:
            raise LifeError(f"No cells were found, and {quoted(found.chat[0])} was not understood.")
        return pattern
    if re.fullmatch(r"(?i)\s*(?:[a-z]{3,8}://|www\.)\S+\s*", text):
        raise LifeError(
            f"{quoted(text.strip())} is a URL, and nothing is downloaded. "
            "Save the file and give its path, or paste the pattern's text."
        )
    has_states = notes.expected_rule and notes.expected_rule.states > 2
    raise NoPatternError(
        f"There is no pattern in {quoted(text.strip())}. Expected RLE, a picture in . and O, "
        "a grid of numbers, Life 1.05 or 1.06, MCell, macrocell or an apgcode."
        + (f" {notes.how_to_write('.', 'O')}" if has_states else "")
    )


def read_bytes(
    content: bytes, known: KnownRules = BUILT_IN, room: tuple[int, int] = (0, 0)
) -> PatternData | Array:
    """A .npy file gives its array untouched. An image is shrunk to fit `room`, if need be."""
    content = _gunzipped(_gunzipped(content))  # some servers compress a .gz again
    if content.startswith(dumps.NPY_SIGNATURE):
        return dumps.read_npy(content)
    if is_image(content):
        return read_image(io.BytesIO(content), room=room)
    return read_text(_decoded(content), known)


def _decoded(content: bytes) -> str:
    """Text from a file's bytes, in any common encoding."""
    if _WORKBOOK.match(content):
        raise LifeError("This is a spreadsheet's workbook. Save it as CSV, and open that.")
    if content[:4] == b"PK\x03\x04":
        raise LifeError("This is a zip archive. Unpack it, and open a pattern file from inside.")
    with suppress(UnicodeDecodeError):
        # JSON's way of telling UTF-8, 16 and 32 apart suits any text that is mostly ASCII.
        text = content.decode(json.detect_encoding(content), "surrogateescape").rstrip("\0")
        if "\0" not in text and not text.startswith("%PDF"):
            return text
    raise LifeError("This is a binary file, not a pattern.")


def _gunzipped(content: bytes) -> bytes:
    """The content, unpacked if it is gzipped."""
    check_length(len(content))
    if content[:2] != b"\x1f\x8b":
        return content
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            while file.read(2**20):  # measure it before holding any of it
                check_length(file.tell())
        return gzip.decompress(content)
    except (OSError, EOFError, zlib.error):
        raise LifeError("The gzip data is truncated or damaged. Download it again.") from None


def read_file(path: Path, known: KnownRules = BUILT_IN) -> PatternData | Array:
    with reading(path) as file, prefixed(f"{path.name}: "):
        check_length(size := path.stat().st_size)  # a pipe has size 0
        return read_bytes(file.read(size or MAX_BYTES + 1), replace(known, pattern_file=path))


def write_file(pattern: PatternData, path: Path) -> None:
    """Write in the format that the suffix names; gzipped if .gz follows it."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if not (write := WRITERS.get(suffix)):
        raise LifeError(
            f"Cannot tell a format from the name {path.name!r}. Pattern files end in .rle, .cells, "
            ".lif, .mc or .npy. A widget also saves .png, .svg, .gif, .mp4 and .html."
        )
    is_gzipped = path.suffix.lower() == ".gz"
    with (
        replacing(path) as raw,
        _rule_kept_beside(None if suffix == ".npy" else pattern.rule, path) as rule,
        gzip.GzipFile("", "wb", 6, raw, mtime=0) if is_gzipped else nullcontext(raw) as file,
    ):
        for piece in write(replace(pattern, rule=rule or pattern.rule)):
            file.write(f"{piece}\n".encode() if isinstance(piece, str) else piece)
            check_length(file.tell())  # or the file could not be read back
    if rule and suffix in (".rle", ".mc"):  # Golly takes no rule from the other formats
        _warn_if_not_for_golly(rule, pattern.grid, path, is_macrocell=suffix == ".mc")


@contextmanager
def _rule_kept_beside(rule: Automaton | None, pattern_file: Path) -> Iterator[Automaton | None]:
    """The rule as the file should name it. If the block succeeds, a table's own file is written.

    A table whose name means another rule in that folder becomes Name-v2, and so on. So no file
    is replaced, and no other pattern there changes its rule.
    """
    if not isinstance(rule, TableRule):
        yield rule
        return
    for name in (rule.text, *(f"{rule.text}-v{version}" for version in range(2, 1000))):
        path = pattern_file.with_name(f"{name}.rule")
        meaning = _meaning(name, pattern_file)
        if meaning == rule or (meaning is None and not os.path.lexists(path)):
            yield replace(rule, text=name)
            if meaning is None:
                write_atomically(path, f"@RULE {name}\n{rule.body}".encode())
            return
    raise LifeError(f"This folder has too many rules named {rule}. Save in another folder.")


def _meaning(name: str, pattern_file: Path) -> Automaton | LifeError | None:
    """What reading the name there would give, or None if it is not known."""
    try:
        return parse(name, KnownRules(pattern_file=pattern_file))
    except UnknownRuleError:
        return None
    except LifeError as error:
        return error


def _warn_if_not_for_golly(
    rule: Automaton, grid: Grid | None, path: Path, is_macrocell: bool
) -> None:
    """Golly has limits that this package has not."""
    why = None
    if spelling := larger.SPELLING.fullmatch(rule.text):
        why = _why_not_larger(spelling, grid, is_macrocell)
    elif rule.table and rule.fills_empty_space:
        if rule.states > 2:
            why = "cannot open a Generations rule with B0"
        elif is_macrocell and not rule.table[-1]:
            why = "cannot open this B0 rule in a .mc file. Save as .rle for Golly"
    if why:
        warn(f"{path.name} is saved, and opens here. But the program Golly {why}.")


def _why_not_larger(spelling: re.Match[str], grid: Grid | None, is_macrocell: bool) -> str | None:
    if is_macrocell:
        return "cannot open Larger than Life in a .mc file. Save as .rle for Golly"
    if grid and not grid.is_plane:
        if grid.infinite or grid.edges not in (WRAP, DEAD):
            return 'runs Larger than Life only with the boundary "wrap", "dead" or "infinite"'
        if min(grid.box.shape) < (least := 2 * int(spelling["range"])):
            return f"would enlarge the board, because its sides are under {least}, twice the range"
    return None if spelling["middle"] else "3.3 cannot open a rule that lists its counts"
