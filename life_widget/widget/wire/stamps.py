"""Patterns on their way in and out of the browser."""

from dataclasses import replace
from typing import Any

from life_widget import library
from life_widget.board.state import BoardState
from life_widget.cells.points import Points
from life_widget.errors import LifeError
from life_widget.formats import rle
from life_widget.formats.data import About, PatternData

LARGEST_GHOST = 20_000  # cells; a larger stamp shows as its outline
LONGEST_REPLY = 9_000_000  # characters: Jupyter's websocket carries 10 MB
YOUR_FUNCTION = "your_function"
RULE_LEFT_OUT = "Made under a rule that RLE cannot hold, so it is left out."


def stamp_json(
    data: PatternData, source: str, section: str | None = None, phase: int = 0
) -> dict[str, Any]:
    """Enough to list the pattern and draw its ghost. `source` is how the browser asks for it."""
    cells, about, entry = data.cells, data.about, data.about.entry
    ghost: list[int] = []
    if cells.population <= LARGEST_GHOST and max(cells.box.shape) < 2**31:
        points = Points.of(cells)
        ghost = [
            n for pair in zip(points.rows.tolist(), points.cols.tolist(), strict=True) for n in pair
        ]
    return {
        "source": source,
        "name": about.name or ("Image" if data.is_image else "Pattern"),
        "kind": section or library.KINDS.get(entry.kind if entry else ""),
        "about": " ".join(about.comments)[:300],
        "keywords": " ".join([*(entry.aliases if entry else ()), about.author or ""]),
        "rule": data.rule.file_text if data.rule else None,
        "travel": entry.travel if entry else "",
        "phase": phase,
        "rows": str(cells.box.shape[0]),
        "cols": str(cells.box.shape[1]),
        "cells": ghost,
    }


def rle_of(data: PatternData) -> str:
    """RLE for the clipboard. A rule that no file can hold is left out, so the cells still go."""
    if data.rule and not data.rule.file_text:
        comments = dict.fromkeys([*data.about.comments, RULE_LEFT_OUT])
        data = replace(data, rule=None, about=replace(data.about, comments=tuple(comments)))
    return _short(rle.write(data))


def python_arguments(board: BoardState) -> tuple[str, str]:
    """Code for the board's text, and for its rule if the text cannot name that."""
    rule = board.rule
    data = replace(board.file_data, rule=rule if rule.file_text else None, about=About())
    code = "" if rule.is_named_by_text else rule.python_text or YOUR_FUNCTION
    return repr(rle_of(data).strip()), code


def python_of(board: BoardState) -> str:
    """One line that rebuilds the board."""
    text, rule = python_arguments(board)
    if rule == YOUR_FUNCTION:
        return f"LifeWidget({text})  # add rule=, with your function"
    return f"LifeWidget({text}, rule={rule})" if rule else f"LifeWidget({text})"


def _short(text: str) -> str:
    if len(text) > LONGEST_REPLY:
        raise LifeError('That is too large to send to the browser. Use w.save("pattern.rle").')
    return text
