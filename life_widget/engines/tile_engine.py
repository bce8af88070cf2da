"""Stepping the tiles near the last changes, side by side as one small bounded board."""

from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np

from life_widget.cells.arrays import Array, Cells
from life_widget.cells.grids import DEAD, Grid
from life_widget.cells.store import BoardStore
from life_widget.engines.base import TURN, Engine, Progress, Steppable
from life_widget.engines.tiles import ROW, SIDE, Tiles, rows_and_cols

# A tile is stepped with a border of nearby cells: this wide, or the rule's reach. Each step makes
# one more ring of the border wrong, so under a 3x3 rule it serves for four generations at a time.
# After four a blinker is as it was, so its tile counts as unchanged.
BORDER = 4
SHEET_CELLS = 2**18  # stepped at once: few enough to stay in cache


class TileEngine(Engine):
    """Runs any rule that leaves empty space empty. It needs no numba, and so no compiling."""

    def supports(self, rule: Steppable, grid: Grid) -> bool:
        return grid.infinite and not rule.why_bounded

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        tiles, done, reach = Tiles.of(cells), 0, max(rule.reach, 1)
        while done < min(generations, TURN):
            if grid.is_band:
                tiles, done = _stepped_band(tiles, rule, grid), done + 1
            else:
                stride = min(generations - done, max(BORDER // reach, 1))
                tiles, done = _stepped(tiles, rule, stride), done + stride
                if tiles.restless and not len(tiles.restless[1]):  # nothing will change again
                    done += (generations - done) // stride * stride
            yield done if tiles.population else (done := generations), tiles


def _stepped(tiles: Tiles, rule: Steppable, stride: int) -> Tiles:
    """The tiles after `stride` generations.

    Tiles are stepped in square blocks, which are single tiles unless the rule reaches far. A block
    is skipped if nothing in it or its border changed in the last step of the same stride.
    """
    border = max(rule.reach, 1) * stride
    span = -(-2 * border // SIDE)  # a block's side, in tiles
    if tiles.restless and tiles.restless[0] == (rule, stride):
        blocks = tiles.restless[1]
    else:  # no last step is known, so any block near a live cell may change
        blocks = _near(tiles.keys, tiles.stacked, border, span)
    after, restless = tiles, [blocks[:0]]
    count = max(SHEET_CELLS // (span * SIDE + 2 * border) ** 2, 1)
    for start in range(0, len(blocks), count):
        corners = blocks[start : start + count] * span
        sheet = _advanced(_side_by_side(tiles, corners, span, border), rule, stride)
        keys = (corners[:, None] + _square(0, span)).ravel()
        inner = sheet[border:-border, :, border:-border]
        new = inner.reshape(span, SIDE, -1, span, SIDE).transpose(2, 0, 3, 1, 4)
        new = np.ascontiguousarray(new).reshape(-1, SIDE, SIDE)
        changes = new != tiles.pool.tiles[tiles.slots_at(keys)]
        changed = np.flatnonzero(changes.any(axis=(1, 2)))
        after = after.with_tiles(keys[changed], new[changed])
        restless.append(_near(keys[changed], changes[changed], border, span))
    return replace(after, restless=((rule, stride), _distinct(np.concatenate(restless))))


def _advanced(sheet: Cells, rule: Steppable, generations: int) -> Cells:
    cells = sheet.reshape(len(sheet), -1)
    for _ in range(generations):
        cells = rule.quick_step(cells, Grid(DEAD, *cells.shape))
    return cells.reshape(sheet.shape)


@cache
def _square(first: int, stop: int) -> Array:
    """What to add to a key to get the keys of a square of tiles, in reading order."""
    steps = np.arange(first, stop, dtype=np.int64)
    return np.add.outer(steps * ROW, steps).ravel()


def _side_by_side(tiles: Tiles, corners: Array, span: int, border: int) -> Cells:
    """sheet[row, block, col] for the blocks with these top-left tiles, each with its border."""
    ring = -(-border // SIDE)
    slots = tiles.slots_at(_square(-ring, span + ring)[:, None] + corners)
    side = span * SIDE + 2 * border
    sheet = np.empty((side, len(corners), side), np.uint8)
    for part, ((rows, down), (cols, across)) in zip(slots, _cuts(span, border), strict=True):
        sheet[down, :, across] = tiles.pool.tiles[part, rows, cols].swapaxes(0, 1)
    return sheet


@cache
def _cuts(span: int, border: int) -> list[tuple[tuple[slice, slice], ...]]:
    """For each tile under a bordered block, and each axis: the part taken, and where it goes."""
    ring, cuts = -(-border // SIDE), []
    for start in range(-ring * SIDE, (span + ring) * SIDE, SIDE):
        low, high = max(start, -border), min(start + SIDE, span * SIDE + border)
        cuts.append((slice(low - start, high - start), slice(low + border, high + border)))
    return list(product(cuts, repeat=2))


def _near(keys: Array, changes: Array, border: int, span: int) -> Array:
    """The keys, counted in blocks, of the blocks that have a change in them or in their border."""
    words = np.packbits(changes, bitorder="little").view("<u4").reshape(-1, SIDE)  # a word a row
    columns, edge = np.bitwise_or.reduce(words, axis=1), min(border, SIDE)
    spill = np.zeros((2, 3, len(keys)), np.int64)  # to the near side, nowhere, and the far side
    spill[0, 0], spill[0, 2] = words[:, :edge].any(axis=1), words[:, -edge:].any(axis=1)
    spill[1, 0], spill[1, 2] = columns << SIDE - edge != 0, columns >> SIDE - edge != 0
    spill *= np.array([[-1], [0], [1]]) * -(-border // SIDE)
    rows, cols = (spill + np.array(rows_and_cols(keys))[:, None]) // span
    return _distinct((rows[:, None] * ROW + cols).ravel())


def _distinct(keys: Array) -> Array:
    """As np.unique, at a fifth of its cost for short arrays."""
    keys = np.sort(keys)
    return np.concatenate([keys[:1], keys[1:][keys[1:] != keys[:-1]]])


def _stepped_band(tiles: Tiles, rule: Steppable, grid: Grid) -> Tiles:
    """One generation of a tube or strip. What lies across a tube's edges is drawn beyond them."""
    reach = max(rule.reach, 1)
    bordered, near = tiles, grid.across(tiles.box).grown(reach)
    laps = -(-reach // (grid.height or grid.width)) if grid.has_joins else 0
    for lap in filter(None, range(-laps, laps + 1)):  # a narrow tube is seen several times over
        down, across = lap * grid.height, lap * grid.width
        beyond = tiles.within(near.moved(-down, -across)).moved(down, across)
        bordered = bordered.with_cells(beyond)
    return _stepped(bordered, rule, 1).clipped(grid.part_of(near), keep_inside=True)
