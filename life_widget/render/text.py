"""Cells as text."""

import numpy as np

from life_widget.cells.arrays import Cells

MAX_TEXT_CELLS = 2**22
_SYMBOLS = np.frombuffer(b".OBCDEFGHIJKLMNoPQRSTUVWXYZ".ljust(256, b"+"), np.uint8)


def text_picture(cells: Cells) -> str:
    """`.` for dead, `O` for alive, and `B`, `C`, ... for states 2, 3, ..."""
    lines = np.pad(_SYMBOLS[cells], ((0, 0), (0, 1)), constant_values=ord("\n"))
    return lines.tobytes().decode()[:-1]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
