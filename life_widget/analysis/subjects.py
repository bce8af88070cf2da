"""What the measuring functions accept, and how their results look in a notebook."""

from collections.abc import Iterable
from html import escape

from life_widget.board.create import Request, new_board
from life_widget.board.state import BoardState
from life_widget.errors import LifeError
from life_widget.pattern.pattern import Source
from life_widget.pattern.sources import recognised
from life_widget.render.images import data_url
from life_widget.rules.parse import LIFE


def board_of(subject: Source) -> BoardState:
    """A widget's board, a Board itself, or any other source on the infinite plane if it can be."""
    origin = recognised(subject)
    if isinstance(origin, BoardState):
        if origin.recording:
            raise LifeError(
                "A recording has no rule, so it cannot be run on or back. To measure this frame "
                "under Life, give Board(w.cells > 0)."
            )
        return origin
    is_free = not (origin.grid or (origin.rule or LIFE).why_bounded)
    return new_board(origin, Request.of(boundary="infinite" if is_free else None))


def picture_html(png: bytes) -> str:
    return f'<img alt="" src="{data_url(png)}" style="margin:0;vertical-align:middle">'


def table_html(rows: Iterable[Iterable[str | bytes]], heads: Iterable[str] = ()) -> str:
    """A table of plain text and PNG pictures."""

    def line(tag: str, cells: Iterable[str | bytes]) -> str:
        contents = (picture_html(c) if isinstance(c, bytes) else escape(c) for c in cells)
        return "".join(f'<{tag} style="text-align:left">{text}</{tag}>' for text in contents)

    body = "".join(f"<tr>{line('td', row)}</tr>" for row in rows)
    return f"<table><thead><tr>{line('th', heads)}</tr></thead><tbody>{body}</tbody></table>"
