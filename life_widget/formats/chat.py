"""Clearing away what surrounds a pattern in pasted text, so that the readers can be strict.

"Chat" is prose before or after the cells. It is blanked, not cut, so every line keeps its number.
"""

import html
import re
from collections.abc import Iterator

from life_widget.formats.data import check_length, line_of
from life_widget.formats.plaintext import HASH_ROW
from life_widget.formats.spreadsheet import heading_in

# Invisible joiners belong in Persian words and in emoji. Between ASCII characters they are junk.
_STRAY_JOINERS = re.compile(r"(?<![^\0-\x7f])[\u200c\u200d]+(?![^\0-\x7f])")
# Invisible characters go, and unusual spaces, line ends and minus signs become plain ones.
_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\x1a")),
    **dict.fromkeys(map(ord, "\u00a0\u202f\u2009\u3000"), " "),
    **dict.fromkeys(map(ord, "\u2028\u2029"), "\n"),
    0x2212: "-",
    # Decoding a file escapes the bytes that are not UTF-8. They are Windows' Western letters.
    **{0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)},
    0xDCA0: " ",
}
# How a block of code begins and ends on a forum, in HTML and in Markdown.
_OPENER = re.compile(r"(?im)\[code[^\]\n]{0,40}\]|<(?:pre|code|textarea)\b[^>\n]{0,200}>|```|~~~|`")
_CLOSERS = {"[": r"(?i)\[/code\]", "<": r"(?i)</(?:pre|code|textarea)>"}
_IN_QUOTES = re.compile(r"""(?s)(\s*)["'\u201c]{1,3}(.*[^"'\u201d])["'\u201d]{1,3}\s*""")
# A line of RLE. It can look like chat: it may be all letters, or have words after its "!".
_RUNS = re.compile(r"(?:[\d\s.box-zA-X]|[p-w](?=[A-X]))++(?:!|$)")
# Cells that share a line with chat: "Glider: .O.", "OOO <- here", or the same in numbers.
_ROW = r"(?=[. -]*[O*]|[.#@X -]{3})(?=[. -]*[O*#@X])[.O*#@X-]+(?: [.O*#@X-](?!\S))*"
_ROW_IN_CHAT = re.compile(rf"^\s*(?!\* \w){_ROW}(?=\s)|(?<=[\s:]){_ROW}\s*$")
_NUMBERS = r"-?\d[\d.]*+(?:[ \t,;]++-?\d[\d.]*+)+"
_NUMBERS_BEFORE_CHAT = re.compile(rf"\s*(?:{_NUMBERS}|[01]{{3}})")
_NUMBERS_AFTER_CHAT = re.compile(rf"(?:[\s:]{_NUMBERS}|:\s*[01]{{3,}})\s*$")
# Lines that are cells however many letters they hold: "0,oops,1", "CC..D" with many states, or
# WireWorld's heads and tails in "tH...".
_STATES_ROW = re.compile(r"\s*(?=.*\.[A-Z.])[A-Z.]+\s*|(?=.*[.#*=-])[HhTt.#*=\s-]+")
_NUMBER_FIELD = re.compile(r'(?:^|[,;\t])"?\d[\d.]*+"?(?=[,;\t]|$)')
# Next to a pair of numbers, "n/a,4" or "4 lost" is a damaged pair, which must not be skipped.
_PAIR = re.compile(r"""[\s"(]*-?\d[\d.e+]*+[\s,;|:"]++-?\d[\d.e+]*+[\s")]*""")
_DAMAGED_PAIR = re.compile(r"\s*(?:[^\s,;|]+ *[,;|\t] *[^\s,;|]+|-?\d\S* +\S+|\S+ +-?\d\S*)\s*")
# Words and separators that a grid of numbers may hold, and that so do not count as prose.
_NOT_CHAT = re.compile(r"(?i)true|false|nan|dtype=\w+|\binf\b|[\s,;|\"]")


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


def may_be_decoration(text: str) -> bool:
    """Whether marks amid prose may be only a divider, such as one line of asterisks."""
    rows = [row for row in text[:9999].split("\n") if _is_text(row) or HASH_ROW.fullmatch(row)]
    marks = set("".join("".join(rows).split()))
    is_little = len(rows) == 1 or (len(marks) == 1 and marks < set("*-_.#x0"))
    return is_little and len(text) < 9999 and not _has_runs(text)


def _has_runs(text: str) -> bool:
    """Whether it seems to hold RLE, whose lines can look like words."""
    return "$" in text or bool(re.search(r"\d[bo]++!", text[:9999]))


def places(text: str) -> Iterator[str]:
    """The parts that may be the pattern: each code block, what is in quotes, then the whole."""
    position = 0
    for _ in range(100 if any(mark in text for mark in "[<`~") else 0):
        if not (opener := _OPENER.search(text, position)):
            break
        start = position = opener.end()
        if _is_comment(text[text.rfind("\n", 0, start) + 1 : start]):
            continue
        closer = re.compile(_CLOSERS.get(opener[0][0], re.escape(opener[0]))).search(text, start)
        stop, position = closer.span() if closer else (len(text), len(text))
        block = text[start:stop]
        if opener[0][0] == "<":
            block = re.sub(r"<br ?/?>\n?", "\n", block)
            block = tidy(html.unescape(re.sub(r"<[^<>]*>", "", block)))
        elif opener[0] in ("```", "~~~"):
            block = re.sub(r"\A[a-z]{2,12}(?<![bo])(?=\n)", "", block)  # the language's name
        yield "\n" * text.count("\n", 0, start) + block
    if quoted := _IN_QUOTES.fullmatch(text):
        yield quoted[1] + quoted[2]
    if joined := re.fullmatch(r"\s*(#.*)\b([xX] *=.*)\s*", text):  # RLE that lost its line ends
        yield joined[1].replace(" #", "\n#") + "\n" + joined[2]
    yield text


def outside_comments(sign: str, text: str) -> Iterator[re.Match[str]]:
    """The matches of a regular expression, except those that are inside a comment."""
    matches = re.finditer(rf"(?im)(?:{sign})|(?P<comment>^[ \t]*[#!].*)", text)
    return (match for match in matches if not match["comment"])


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "!"))


def _is_text(line: str) -> bool:
    return bool(line.strip()) and not _is_comment(line)


def _is_chat(line: str) -> bool:
    """Whether a line is mostly words. A row of cells with a typing error is not."""
    start = _NOT_CHAT.sub("", line[:200])
    letters = len(re.findall(r"[^\W\d_bBoOxX]", start))
    is_sheet_row = len(_NUMBER_FIELD.findall(line[:200])) >= 2
    is_cells = "$" in line or is_sheet_row or _STATES_ROW.fullmatch(line[:200])
    return not is_cells and letters >= 2 and 3 * letters >= len(start) and not heading_in(line)


def is_preamble(text: str) -> bool:
    """Whether the text before a match is only prose, so that dropping it loses no cells."""
    lines = [line for line in text.split("\n")[:-1] if _is_text(line) and re.search(r"\w", line)]
    return "$" not in text and all(map(_is_chat, lines))


def without_chat(text: str, start: int = 0, stop: int = 0) -> tuple[str, list[str]]:
    """The text with the chat before and after its cells blanked, and the lines of that chat.

    If `stop` is given, the characters from `start` to there are known to be part of the pattern.
    """
    lines, has_runs = text.split("\n"), _has_runs(text)

    def is_cells(index: int) -> bool:
        if not _is_text(line := lines[index]):
            return not (has_runs or stop) and bool(HASH_ROW.fullmatch(line))
        if 0 < index < len(lines) - 1 and not line.strip(" ,;"):  # a spreadsheet's blank row
            return not (_is_chat(lines[index - 1]) and _is_chat(lines[index + 1]))
        return not _is_chat(line) or bool((has_runs or stop) and _RUNS.match(line))

    first = next(filter(is_cells, range(len(lines))), len(lines))
    last = next(filter(is_cells, reversed(range(len(lines)))), -1)
    if stop:
        first, last = line_of(text, start) - 1, max(last, line_of(text, stop) - 1)
        lines[first] = lines[first][start - text.rfind("\n", 0, start) - 1 :]
    chat = []
    for index in (*range(first), *range(max(first, last) + 1, len(lines))):
        if not _is_text(line := lines[index][:200]):
            continue
        if last < 0 or (stop and index < first):  # there are no cells, or none before `start`
            lines[index] = ""
        else:
            is_next = index in (first - 1, last + 1)
            beside = lines[first if index < first else last]
            if not (is_next and _PAIR.fullmatch(beside) and _DAMAGED_PAIR.fullmatch(line)):
                lines[index] = _cells_in_chat(line, is_next, index > last, has_runs)
        if lines[index] != line:
            chat.append(line.strip())
    return "\n".join(lines), chat


def _cells_in_chat(line: str, is_next: bool, is_after: bool, has_runs: bool) -> str:
    """What to keep of a line of chat. `is_next` says whether it touches the lines of cells.

    If it holds a picture's next row, only that row is kept. If it may hold any other cells, it is
    kept whole, so that the reader refuses it and no cells are lost in silence.
    """
    if not has_runs and (row := _ROW_IN_CHAT.search(line)):
        return row[0].strip() if is_next and len(row[0].strip()) > 1 else line
    numbers = _NUMBERS_BEFORE_CHAT.match(line) if is_after else _NUMBERS_AFTER_CHAT.search(line)
    return line if is_next and numbers else ""
