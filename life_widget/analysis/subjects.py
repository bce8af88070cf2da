"""What the measuring functions accept, and how their results look in a notebook."""

from collections.abc import Iterable
from html import escape

from life_widget.board.board import Board
from life_widget.drawing.images import data_url
from life_widget.pattern.pattern import Source
from life_widget.pattern.sources import is_array, record_of, unwrap
from life_widget.rules.rule import LIFE


def board_of(subject: Source) -> Board:
    """A widget's board, a Board itself, or any other source on the infinite plane if it can be."""
    origin = unwrap(subject)
    if isinstance(origin, Board):
        return origin
    if is_array(origin):
        return Board(subject, boundary="infinite")
    record = record_of(origin)
    is_free = not record.grid and not (record.rule or LIFE)._law.why_bounded
    return Board(record, boundary="infinite" if is_free else None)  # type: ignore[arg-type]


def picture_html(png: bytes) -> str:
    return f'<img alt="" src="{data_url(png)}" style="margin:0;vertical-align:middle">'


def table_html(rows: Iterable[Iterable[str | bytes]], heads: Iterable[str] = ()) -> str:
    """A table of plain text and PNG pictures."""

    def line(tag: str, cells: Iterable[str | bytes]) -> str:
        contents = (picture_html(c) if isinstance(c, bytes) else escape(c) for c in cells)
        return "".join(f'<{tag} style="text-align:left">{text}</{tag}>' for text in contents)

    body = "".join(f"<tr>{line('td', row)}</tr>" for row in rows)
    return f"<table><thead><tr>{line('th', heads)}</tr></thead><tbody>{body}</tbody></table>"
