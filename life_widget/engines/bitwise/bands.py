"""Stepping packed cells: giving them a border, and cutting a large board into bands."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import pairwise
from math import prod

import numpy as np

from life_widget.cells.arrays import Array, aligned
from life_widget.cells.bounded import Packed
from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.engines.bitwise.assembler import Code, code_for
from life_widget.engines.bitwise.strips import BORDER, run

# A large board is stepped in bands of rows that fit the processor's cache, each for many
# generations at a time. So main memory is seldom read, and threads seldom wait for each other.
BAND_WORDS, LEAST_BAND_ROWS, BAND_GENERATIONS = 2**16, 256, 32
LEAST_FOR_BANDS = 3  # generations
_NO_JOINS, _UNCOUNTED = np.zeros((0, 2), np.uint64), np.zeros(0, np.int64)


def advance(
    cells: Packed,
    table: bytes,
    states: int,
    grid: Grid,
    generations: int,
    counts: Array = _UNCOUNTED,
) -> Packed:
    """The cells after one or more generations. `counts`, if given, gets each one's population."""
    code, words, height = code_for(table, states), cells.data, grid.height
    bands = min(-(-words.size // BAND_WORDS), height // LEAST_BAND_ROWS)
    # Threads cost more than a short run does, and other edges join each band to far ones.
    if bands < 2 or len(counts) or generations < LEAST_FOR_BANDS or grid.edges not in (WRAP, DEAD):
        return Packed(_stepped([words], code, grid, generations, counts).copy(), grid.width)
    spans = list(pairwise(height * band // bands for band in range(bands + 1)))
    # The pool lives for one call, so that a later fork inherits no threads.
    with ThreadPoolExecutor(_cores()) as pool:
        for done in range(0, generations, BAND_GENERATIONS):
            count, after = min(BAND_GENERATIONS, generations - done), np.empty_like(words)
            list(pool.map(partial(_step_band, words, after, code, grid, count), spans))
            words = after
    return Packed(words, grid.width)


def _step_band(
    words: Array, after: Array, code: Code, grid: Grid, generations: int, span: tuple[int, int]
) -> None:
    """Errors spread from a cut by a row a generation, so take that many spare rows each side."""
    (top, bottom), height = span, grid.height
    first, stop = top - generations, bottom + generations
    if grid.edges == DEAD:
        first, stop = max(first, 0), min(stop, height)
    above, below = words[..., height + first :], words[..., : max(stop - height, 0)]
    parts = [above, words[..., max(first, 0) : stop], below]
    band = _stepped(parts, code, Grid(grid.edges, stop - first, grid.width), generations)
    after[..., top:bottom] = band[..., top - first : bottom - first]


def _stepped(
    parts: list[Array], code: Code, grid: Grid, generations: int, counts: Array = _UNCOUNTED
) -> Array:
    """Step the words of a board, which are given from top to bottom."""
    planes, strips, _ = parts[0].shape
    shape = 2, planes, strips + 2, _rows_for(grid.height)
    words = aligned(prod(shape))
    buffers = words.reshape(shape)
    inside = buffers[:, :, 1:-1, BORDER : BORDER + grid.height]
    np.concatenate(parts, axis=2, out=inside[0])
    joins = _NO_JOINS if grid.edges in (WRAP, DEAD) else _joins(grid)
    is_torus = grid.edges == WRAP
    run(buffers, words, code.address, generations, grid.height, grid.width, is_torus, joins, counts)
    answer: Array = inside[generations % 2]
    return answer


def _rows_for(height: int) -> int:
    return -(-height // BORDER) * BORDER + 2 * BORDER


@lru_cache(maxsize=4)
def _joins(grid: Grid) -> Array:
    """For each cell just past an edge, the bit of a buffer that it stands for, and its own."""
    down, across = np.arange(grid.height), np.arange(-1, grid.width + 1)
    # The two ends take turns, so that a write seldom waits for the one before.
    rows = np.concatenate([np.repeat(down, 2), np.tile([-1, grid.height], len(across))])
    cols = np.concatenate([np.tile([-1, grid.width], len(down)), np.repeat(across, 2)])
    bits = [
        ((col // 64 + 1) * _rows_for(grid.height) + BORDER + row) * 64 + col % 64
        for row, col in (grid.fold(rows, cols), (rows, cols))
    ]
    return np.stack(bits, axis=1).astype(np.uint64)


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
