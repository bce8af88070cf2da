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
from life_widget.formats import (
    apgcode,
    dumps,
    finding,
    images,
    life10x,
    macrocell,
    plaintext,
    rle,
    spreadsheet,
)
from life_widget.formats.data import MAX_BYTES, Notes, PatternData, check_length
from life_widget.rules import larger
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import UnknownRuleError, parse
from life_widget.rules.tables.search import BUILT_IN, KnownRules
from life_widget.rules.tables.table import TableRule

Reader = Callable[[str, Notes], PatternData]

# There are three ways to recognise a format, and they are tried in this order, the surest first.
# In each table, an earlier format wins over a later one.
BY_HEADER: dict[Reader, str] = {
    rle.read: rle.HEADER,
    macrocell.read: macrocell.HEADER,
    life10x.read: life10x.HEADER,
    dumps.read_json: dumps.JSON_HEADER,
    dumps.read_printed: dumps.PRINTED_HEADER,
}
BY_LOOK: dict[Reader, Callable[[str], bool]] = {
    rle.read: rle.looks_like,
    macrocell.read: macrocell.looks_like,
    rle.read_mcell: rle.looks_like_mcell,
    life10x.read: life10x.looks_like,
    plaintext.read_dblife: plaintext.looks_like_dblife,
    spreadsheet.read: spreadsheet.looks_like,
    plaintext.read: plaintext.looks_like,
}
IN_A_SENTENCE: dict[Reader, str] = {rle.read: rle.IN_SENTENCE, apgcode.read: apgcode.CODE}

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
    text = finding.tidy(text)
    if not text.strip():
        raise LifeError("There is no pattern here: the text is empty.")
    if re.match(r"(?i)\s*<(?:!doctype|html|head|body|\?xml)", text):
        raise LifeError(
            "This is a web page (HTML), not a pattern. Save the pattern file that it links to, "
            "or paste the pattern's text."
        )
    notes = Notes(known)
    if found := _recognised(text):
        read, bare, chat = found
        pattern = read(bare, notes)
        if chat and not pattern.cells.population:
            raise LifeError(f"No cells were found, and {quoted(chat[0])} was not understood.")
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


def _recognised(text: str) -> tuple[Reader, str, list[str]] | None:
    """The text's reader, the text without its chat, and the lines of chat."""
    for place in finding.places(text):
        for read, header in BY_HEADER.items():
            if match := next(finding.outside_comments(header, place), None):
                return read, *finding.without_chat(place, *match.span())
        bare, chat = finding.without_chat(place)
        if not (chat and finding.may_be_decoration(bare)):
            for read, looks_like in BY_LOOK.items():
                if looks_like(bare):
                    return read, bare, chat
        for read, cells in IN_A_SENTENCE.items():
            found = list(finding.outside_comments(cells, place))
            if found and finding.is_preamble(place[: found[0].start()]):
                return read, *finding.without_chat(place, found[0].start(), found[-1].end())
    return None


def read_bytes(
    content: bytes, known: KnownRules = BUILT_IN, room: tuple[int, int] = (0, 0)
) -> PatternData | Array:
    """A .npy file gives its array untouched. An image is shrunk to fit `room`, if need be."""
    content = _gunzipped(_gunzipped(content))  # some servers compress a .gz again
    if content.startswith(dumps.NPY_SIGNATURE):
        return dumps.read_npy(content)
    if images.SIGNATURE.match(content):
        return images.read_image(io.BytesIO(content), room=room)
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
    # Golly takes no rule from the other formats.
    if rule and suffix in (".rle", ".mc") and (why := _golly_limit(rule, pattern.grid, suffix)):
        warn(f"{path.name} is saved, and opens here. But the program Golly {why}.")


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


def _golly_limit(rule: Automaton, grid: Grid | None, suffix: str) -> str | None:
    """What Golly will get wrong with such a file, in words that follow its name; or None."""
    if spelling := larger.SPELLING.fullmatch(rule.text):
        if suffix == ".mc":
            return "cannot open Larger than Life in a .mc file. Save as .rle for Golly"
        if grid and not grid.is_plane:
            if grid.infinite or grid.edges not in (WRAP, DEAD):
                return 'runs Larger than Life only with the boundary "wrap", "dead" or "infinite"'
            if min(grid.box.shape) < (least := 2 * int(spelling["range"])):
                return f"would enlarge the board, whose sides are under {least}, twice the range"
        if not spelling["middle"]:
            return "3.3 cannot open a rule that lists its counts"
    elif rule.table and rule.fills_empty_space:
        if rule.states > 2:
            return "cannot open a Generations rule with B0"
        if suffix == ".mc" and not rule.table[-1]:
            return "cannot open this B0 rule in a .mc file. Save as .rle for Golly"
    return None
