"""From the bytes or text that people bring to clean text. Line numbers are kept."""

import gzip
import io
import json
import re
import zlib
from contextlib import suppress

from life_widget.errors import LifeError

MAX_BYTES = 256 * 2**20

_WORKBOOK = re.compile(  # .xlsx, .ods or .xls
    rb"(?s)PK\x03\x04.*?(?:xl/workbook|opendocument\.spread)|\xd0\xcf\x11\xe0.*?W\0o\0r\0k\0b"
)
# Joiners are part of Persian words and of emoji, but litter anywhere else.
_STRAY_JOINERS = re.compile(r"(?<![^\0-\x7f])[\u200c\u200d]+(?![^\0-\x7f])")
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\x1a")),
    **dict.fromkeys(map(ord, "\u00a0\u202f\u2009\u3000"), " "),
    **dict.fromkeys(map(ord, "\u2028\u2029"), "\n"),
    0x2212: "-",
    # `decode` escapes the bytes that are not UTF-8. They are Windows' Western letters.
    **{0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)},
    0xDCA0: " ",
}


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise LifeError("The pattern is too large: the limit is 256 MB after decompression.")


def decode(content: bytes) -> str:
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


def gunzipped(content: bytes) -> bytes:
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


def tidy(text: str) -> str:
    """With plain line ends and spaces, and without a terminal's colours or an e-mail's quoting."""
    check_length(len(text))
    if "\r" in text:
        text = re.sub(r"\r\r\n|\r\n?", "\n", text)
    if not text.isascii() or "\x1a" in text:
        text = text.translate(_LOOKALIKES).encode(errors="replace").decode()
        text = _STRAY_JOINERS.sub("", text)
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    if ">" in text:
        text = re.sub(r"(?m)^(?:[ \t]*>)+ ?", "", text)
    return text
