"""From cells to tones: indices into a palette. In the browser, js/src/paint/tones.js does it."""

import numpy as np

from life_widget.cells.arrays import Array, Cells
from life_widget.render.themes import AGE, AGES, DYING, DYINGS, SHADE, SHADES, TRAIL, TRAILS

MATURE = AGE + AGES - 1
CROWDED_BLOCKS = 60_000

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
    """0 for an empty block. The fewer blocks have life, the bolder, so that a glider shows."""
    is_live = shares > 0
    least = 1 + int(9 * max(1 - np.count_nonzero(is_live) / CROWDED_BLOCKS, 0))
    # Life is seldom dense, so the last level comes at half full.
    rise = np.sqrt(np.minimum(shares, 0.5, dtype=np.float32) * 2) * (SHADES - 1 - least)
    levels: Cells = (rise.astype(np.uint8) + np.uint8(least)) * is_live
    return levels


def shade_tones(shares: Array) -> Cells:
    levels = shade_levels(shares)
    return np.where(levels, SHADE + levels, 0).astype(np.uint8)
