"""From cells to tones: indices into a palette. In the browser, js/src/paint/tones.js does it."""

import numpy as np

from life_widget.cells.arrays import Array, Box, Cells
from life_widget.cells.store import CellStore

# The single tones; and then where each range of tones starts, and how many it has.
BACKGROUND, GRID, BIRTH, DEATH = range(4)
AGE, AGES = 4, 8
TRAIL, TRAILS = 12, 4
DYING, DYINGS = 16, 16
SHADE, SHADES = 32, 16
MATURE = AGE + AGES - 1
STATE = SHADE + SHADES  # state 1, under a rule with its own colours. State 0 is the background.
CROWDED_BLOCKS = 60_000
POOLED_UP_TO = 2**24  # cells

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
    """A shade for each block's density. Sparse pictures are darker, so that a glider shows."""
    is_live = shares > 0
    least = 1 + int(9 * max(1 - np.count_nonzero(is_live) / CROWDED_BLOCKS, 0))
    # Life is seldom dense, so the last level comes at half full.
    rise = np.sqrt(np.minimum(shares, 0.5, dtype=np.float32) * 2) * (SHADES - 1 - least)
    levels: Cells = (rise.astype(np.uint8) + np.uint8(least)) * is_live
    return levels


def shade_tones(shares: Array) -> Cells:
    levels = shade_levels(shares)
    return np.where(levels, SHADE + levels, 0).astype(np.uint8)


def state_tones(cells: Cells, states: int) -> Array:
    """For a rule with its own colours. Beyond 209 states, the tones no longer fit in a byte."""
    tones = cells.astype(np.min_scalar_type(STATE + states - 2)) + (STATE - 1)
    return np.asarray(tones * (cells > 0))


def pooled_states(cells: CellStore, box: Box, shift: int) -> tuple[int, int, Cells]:
    """The first block's top and left, and the highest state in each block 2**shift cells square.

    The highest keeps thin wires in sight. In a view too vast to read, any life shows as state 1.
    Numbers give the block's first cell instead, because the highest would brighten the picture.
    """
    wide = box.coarse(shift).fine(shift)
    if cells.mean is not None:
        return wide.top, wide.left, cells.drawn().window(wide)[:: 1 << shift, :: 1 << shift]
    if wide.area > POOLED_UP_TO:
        top, left, shares = cells.drawn().shading(box, shift)
        return top, left, (shares > 0).astype(np.uint8)
    pooled = cells.drawn().window(wide)
    for _ in range(shift):
        pooled = np.maximum(pooled[::2], pooled[1::2])
        pooled = np.maximum(pooled[:, ::2], pooled[:, 1::2])
    return wide.top, wide.left, pooled
