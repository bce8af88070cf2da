"""From a file, bytes or text to cells. The content chooses the reader, and never the suffix."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from life_widget.cells.arrays import Array
from life_widget.errors import LifeError, prefixed, quoted
from life_widget.files import reading
from life_widget.formats import (
    apgcode,
    bitmaps,
    chat,
    dumps,
    life10x,
    macrocell,
    plaintext,
    rle,
    spreadsheet,
)
from life_widget.formats.data import MAX_BYTES, Notes, PatternData, check_length
from life_widget.rules.tables.search import BUILT_IN, KnownRules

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

_WORKBOOK = re.compile(  # .xlsx, .ods or .xls
    rb"(?s)PK\x03\x04.*?(?:xl/workbook|opendocument\.spread)|\xd0\xcf\x11\xe0.*?W\0o\0r\0k\0b"
)


class NoPatternError(LifeError):
    """The text is in none of the formats."""


def read_text(text: str, known: KnownRules = BUILT_IN) -> PatternData:
    text = chat.tidy(text)
    if not text.strip():
        raise LifeError("There is no pattern here: the text is empty.")
    if re.match(r"(?i)\s*<(?:!doctype|html|head|body|\?xml)", text):
        raise LifeError(
            "This is a web page (HTML), not a pattern. Save the pattern file that it links to, "
            "or paste the pattern's text."
        )
    notes = Notes(known)
    if found := _recognised(text):
        read, bare, prose = found
        pattern = read(bare, notes)
        if prose and not pattern.cells.population:
            raise LifeError(f"No cells were found, and {quoted(prose[0])} was not understood.")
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
    for place in chat.places(text):
        for read, header in BY_HEADER.items():
            if match := next(chat.outside_comments(header, place), None):
                return read, *chat.without_chat(place, *match.span())
        bare, prose = chat.without_chat(place)
        if not (prose and chat.may_be_decoration(bare)):
            for read, looks_like in BY_LOOK.items():
                if looks_like(bare):
                    return read, bare, prose
        for read, cells in IN_A_SENTENCE.items():
            found = list(chat.outside_comments(cells, place))
            if found and chat.is_preamble(place[: found[0].start()]):
                return read, *chat.without_chat(place, found[0].start(), found[-1].end())
    return None


def read_bytes(
    content: bytes, known: KnownRules = BUILT_IN, room: tuple[int, int] = (0, 0)
) -> PatternData | Array:
    """A .npy file gives its array untouched. An image is shrunk to fit `room`, if need be."""
    content = _gunzipped(_gunzipped(content))  # some servers compress a .gz again
    if content.startswith(dumps.NPY_SIGNATURE):
        return dumps.read_npy(content)
    if bitmaps.SIGNATURE.match(content):
        return bitmaps.read_image(io.BytesIO(content), room=room)
    return read_text(_decoded(content), known)


def _decoded(content: bytes) -> str:
    """Text from a file's bytes, in any common encoding."""
    if _WORKBOOK.match(content):
        raise LifeError("This is a spreadsheet's workbook. Save it as CSV, and open that.")
    if content[:4] == b"PK\x03\x04":
        raise LifeError("This is a zip archive. Unpack it, and open a pattern file from inside.")
    with suppress(UnicodeDecodeError):
        # JSON's way of telling UTF-8, 16 and 32 apart suits any text that is mostly ASCII.
        # Bytes that are none of these are escaped, and `chat.tidy` reads them as Windows-1252.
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
