"""Patterns on their way in and out of the browser."""

from typing import Any

from life_widget import library
from life_widget.board.board import Board
from life_widget.errors import LifeError
from life_widget.formats.record import About
from life_widget.pattern.pattern import Pattern
from life_widget.rules.rule import LIFE

LARGEST_GHOST = 20_000  # cells; a larger stamp shows as its outline
LONGEST_REPLY = 9_000_000  # characters: Jupyter's websocket carries 10 MB


def stamp_json(pattern: Pattern, source: str, heading: str | None = None) -> dict[str, Any]:
    """Enough to list the pattern and draw its ghost. `source` is how the browser asks for it."""
    cells, entry = pattern._record.cells, pattern._entry
    ghost: list[int] = []
    if cells.population <= LARGEST_GHOST and max(pattern.shape) < 2**31:
        points = cells.points()
        ghost = [
            n for pair in zip(points.rows.tolist(), points.cols.tolist(), strict=True) for n in pair
        ]
    return {
        "source": source,
        "name": pattern.name or "Pattern",
        "kind": heading or library.KINDS.get(pattern.kind or ""),
        "about": " ".join(pattern.comments)[:300],
        "keywords": " ".join([*(entry.aliases if entry else ()), pattern.author or ""]),
        "rule": str(pattern.rule) if pattern.rule and pattern.rule._law.table else None,
        "rows": str(pattern.shape[0]),
        "cols": str(pattern.shape[1]),
        "cells": ghost,
    }


def rle_of(cells: Board | Pattern) -> str:
    """RLE for the clipboard. A rule that no file can hold is left out, so the cells still go."""
    if cells.rule and not cells.rule._law.table:
        cells = cells._with(rule=LIFE) if isinstance(cells, Board) else Pattern(cells.cells)
    return _short(cells.to_rle())


def python_of(board: Board) -> str:
    """One line that rebuilds the board."""
    law, rule, remark = board.rule._law, "", ""
    if law.function and (name := law.text.removesuffix("()")).isidentifier():
        rule = f", rule={name}"
    elif law.function:
        remark = "  # add rule=, with your function"
    elif not law.table:
        lists = f"birth={list(law.birth)}, survival={list(law.survival)}"
        rule = f", rule=Rule.from_kernel({law.kernel.tolist()}, {lists})"
    return f"LifeWidget({rle_of(board._with(about=About())).strip()!r}{rule}){remark}"


def _short(text: str) -> str:
    if len(text) > LONGEST_REPLY:
        raise LifeError('That is too large to send to the browser. Use w.save("pattern.rle").')
    return text
