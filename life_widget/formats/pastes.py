"""From the bytes or text that people bring to clean text. Line numbers are kept."""

import codecs
import gzip
import html
import io
import re
import zlib
from collections.abc import Iterator

from life_widget.errors import LifeError

MAX_BYTES = 256 * 2**20

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\u00ad\x1a")),
    **dict.fromkeys(map(ord, "\u00a0\u202f\u2009\u3000"), " "),
    **dict.fromkeys(map(ord, "\u2028\u2029"), "\n"),
    0x2212: "-",
}
_OPENER = re.compile(r"(?im)\[code[^\]\n]{0,40}\]|<(?:pre|code|textarea)\b[^>\n]{0,200}>|```|~~~|`")
_CLOSERS = {"[": r"(?i)\[/code\]", "<": r"(?i)</(?:pre|code|textarea)>"}


def check_length(length: int) -> None:
    if length > MAX_BYTES:
        raise LifeError("The pattern is too large: the limit is 256 MB after decompression.")


def decode(content: bytes) -> str:
    """Text from a file's bytes, in any common encoding, gzipped or not."""
    check_length(len(content))
    for _ in range(2):  # some servers compress a .gz again
        if content[:2] == b"\x1f\x8b":
            content = _gunzip(content)
    if content[:4] == b"PK\x03\x04":
        raise LifeError("This is a zip archive. Unpack it, and open a pattern file from inside.")
    encoding = next((e for mark, e in _BYTE_ORDER_MARKS.items() if content.startswith(mark)), None)
    if not encoding and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = content.decode(encoding or "cp1252", "replace")
    if "\0" in text.rstrip("\0") or content.startswith((b"\x89PNG", b"%PDF")):
        raise LifeError("This is a binary file, not a pattern.")
    return text.rstrip("\0")


def _gunzip(content: bytes) -> bytes:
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
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    if ">" in text:
        text = re.sub(r"(?m)^(?:[ \t]*>)+ ?", "", text)
    return text


def unwrapped(text: str) -> Iterator[str]:
    """Where the pattern may be: in each code block, within quotes, or else the whole text."""
    position = 0
    for _ in range(100 if any(mark in text for mark in "[<`~") else 0):
        if not (opener := _OPENER.search(text, position)):
            break
        start = position = opener.end()
        if text[text.rfind("\n", 0, start) + 1 : start].lstrip()[0] in "#!":
            continue  # a comment that talks of code
        closer = re.compile(_CLOSERS.get(opener[0][0], re.escape(opener[0]))).search(text, start)
        stop, position = closer.span() if closer else (len(text), len(text))
        block = text[start:stop]
        if opener[0][0] == "<":
            block = tidy(
                html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"<br ?/?>\n?", "\n", block)))
            )
        elif opener[0] in ("```", "~~~"):
            block = re.sub(r"\A[a-z]{2,12}(?<![bo])(?=\n)", "", block)  # the language's name
        yield "\n" * text.count("\n", 0, start) + block
    if quoted := re.fullmatch(
        r"""(?s)(\s*)["'\u201c]{1,3}(.*[^"'\u201d])["'\u201d]{1,3}\s*""", text
    ):
        yield quoted[1] + quoted[2]
    yield text


def is_chat(line: str) -> bool:
    """Whether a line is mostly words, and so no damaged row of cells."""
    letters = re.findall(r"[^\W\d_]", line)
    strange = [letter for letter in letters if letter not in "bBoOxX"]
    return "$" not in line and len(strange) >= 2 and 3 * len(strange) >= len(line.replace(" ", ""))
