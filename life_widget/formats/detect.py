"""Reading by content, and writing by suffix."""

import gzip
import io
import re
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from life_widget.cells.arrays import Array
from life_widget.errors import LifeError, quoted
from life_widget.files import replacing
from life_widget.formats import (
    apgcode,
    dblife,
    dumps,
    life10x,
    macrocell,
    mcell,
    plaintext,
    rle,
    spreadsheet,
)
from life_widget.formats.data import Notes, PatternData
from life_widget.formats.finding import find
from life_widget.formats.images import is_image, read_image
from life_widget.formats.pastes import MAX_BYTES, check_length, decode, gunzipped, tidy
from life_widget.rules.parse import warn_if_mistakable
from life_widget.rules.tables.search import BUILT_IN, KnownRules

# Where text could be in two formats, the earlier one wins.
FORMATS = [
    dumps.JSON,
    rle.FORMAT,
    macrocell.FORMAT,
    mcell.FORMAT,
    life10x.FORMAT,
    dumps.PRINTED,
    dblife.FORMAT,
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
    content = gunzipped(gunzipped(content))  # some servers compress a .gz again
    if content.startswith(dumps.NPY_SIGNATURE):
        return dumps.read_npy(content)
    if is_image(content):
        return read_image(io.BytesIO(content), room=room)
    return read_text(decode(content), known)


def read_file(path: Path, known: KnownRules = BUILT_IN) -> PatternData | Array:
    try:
        check_length(size := path.stat().st_size)  # a pipe has size 0
        with path.open("rb") as file:
            return read_bytes(file.read(size or MAX_BYTES + 1), replace(known, pattern_file=path))
    except FileNotFoundError:
        where = "" if path.is_absolute() else f" The current folder is {Path.cwd()}."
        raise LifeError(f"No such file: {str(path)!r} was not found.{where}") from None
    except OSError as error:
        raise LifeError(f"Cannot read {str(path)!r}: {error.strerror}.") from error
    except LifeError as error:
        raise LifeError(f"{path.name}: {error}") from None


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
        gzip.GzipFile("", "wb", 6, raw, mtime=0) if is_gzipped else nullcontext(raw) as file,
    ):
        for piece in write(pattern):
            file.write(f"{piece}\n".encode() if isinstance(piece, str) else piece)
            check_length(file.tell())  # or the file could not be read back
    if pattern.rule and suffix in (".rle", ".mc"):
        warn_if_mistakable(pattern.rule, path)
