"""David Bell's dblife: comments after "!", then a picture whose marks may have counts."""

import re

from life_widget.formats.data import Format, Notes, PatternData
from life_widget.formats.pictures import comments_and_rows, note_comments
from life_widget.formats.runlength import RunReader

# A command, such as "2k5h@!", moves the editor's cursor and holds no cells.
_NOT_CELLS = re.compile(r"(?m)^[ \t]*(?:!.*|(?:\d*[hjkl])*@!?[ \t]*$)")


def is_bare(text: str) -> bool:
    if not text.lstrip().startswith("!"):
        return False
    rows = _NOT_CELLS.sub("", text)
    has_sign = re.search(r"[2-9]\d*[.O]|1\d+[.O]", rows) or re.search(r"(?m)^[\dhjkl]+@!?$", text)
    return bool(has_sign and re.fullmatch(r"(?:(?:[1-9]\d*+)?[.O]|\s)++", rows))


def read(text: str, notes: Notes) -> PatternData:
    note_comments(comments_and_rows(text)[0], notes)
    lines = text.split("\n")
    runs = "\n".join("" if _NOT_CELLS.match(line) else f"{line}$" for line in lines)
    return notes.pattern(RunReader(runs.replace("O", "o"), 1).read(notes.check_state))


FORMAT = Format(read, is_bare)
