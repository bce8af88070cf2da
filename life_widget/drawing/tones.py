"""From cells to tones: indices into a palette. js/src/tones.js does the same in the browser."""

import numpy as np

from life_widget.cells.arrays import Array, Cells
from life_widget.drawing.themes import AGE, AGES, DYING, DYINGS, SHADE, SHADES, TRAIL, TRAILS

MATURE = AGE + AGES - 1

# A cell's next tone, by whether it is alive now and then by its last tone.
_NEXT = np.zeros((2, 256), np.uint8)
_NEXT[1] = AGE
_NEXT[1, AGE : MATURE + 1] = np.minimum(np.arange(AGE, MATURE + 1) + 1, MATURE)
_NEXT[0, AGE : MATURE + 1] = TRAIL
_NEXT[0, TRAIL : TRAIL + TRAILS - 1] = np.arange(TRAIL + 1, TRAIL + TRAILS)


def tones_of(cells: Cells, states: int, last: Cells | None = None) -> Cells:
    """Given the last generation's tones, cells show their age and leave trails."""
    if last is not None and states == 2:
        return _NEXT[cells, last]
    fading = DYING + np.arange(states - 2) * DYINGS // max(states - 2, 1)
    return np.array([0, MATURE, *fading], np.uint8)[cells]


def shade_levels(shares: Array) -> Cells:
    """0 for an empty block, and at least 1 for any life, so that a lone glider shows."""
    # Life is seldom dense, so the darkest level comes at half full.
    levels = np.sqrt(shares.astype(np.float32) * np.float32(2 * (SHADES - 2) ** 2))
    shaded: Cells = np.minimum(levels, SHADES - 2).astype(np.uint8) + (shares > 0)
    return shaded


def shade_tones(shares: Array) -> Cells:
    levels = shade_levels(shares)
    return np.where(levels, SHADE + levels, 0).astype(np.uint8)
