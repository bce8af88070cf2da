"""Checks of the places and words that marks, stops and figures are given."""

from collections.abc import Sequence
from numbers import Number
from typing import Any

import numpy as np

from life_widget.arguments import whole
from life_widget.cells.arrays import Box
from life_widget.errors import LifeError, quoted


def is_numbers(value: Any, count: int) -> bool:
    """Whether the value is a flat sequence of that length."""
    is_flat = isinstance(value, Sequence) or (isinstance(value, np.ndarray) and value.ndim == 1)
    return is_flat and len(value) == count and all(isinstance(n, Number) for n in value)


def checked_box(edges: Any, name: str) -> Box:
    box = Box(*(whole(edge, f"Each edge of {name}") for edge in edges))
    if not box.area:
        raise LifeError(
            f"The box {tuple(box)} has no cells. A box is (top, left, bottom, right), and stops "
            "just short of its bottom and right, as a slice does."
        )
    return box


def checked_region(region: Any, *words: str) -> Box | str | None:
    """A box, one of the words, or None."""
    if region is None or (isinstance(region, str) and region in words):
        return region
    if not is_numbers(region, 4):
        choices = "".join(f' or "{word}"' for word in words)
        raise LifeError(
            f"region must be a box (top, left, bottom, right){choices}, not {quoted(region)}."
        )
    return checked_box(region, "region")


def checked_text(text: object, longest: int) -> str | None:
    """Numbers pass, because people label things by counting them."""
    if text is None:
        return None
    if not isinstance(text, str | Number):
        raise LifeError(f"text must be a string, not {quoted(text)}.")
    if len(words := str(text)) > longest:
        raise LifeError(f"The text has {len(words):,} characters. Shorten it to {longest:,}.")
    return words.encode(errors="replace").decode()  # JSON cannot carry half a surrogate pair
