"""Cells on the infinite plane as the square tiles that hold any. It needs NumPy alone."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, final

import numpy as np

from life_widget.cells.arrays import (
    NO_CELLS,
    Array,
    Box,
    Cells,
    Shading,
    check_size,
    pieces,
    shrunk,
    tiled,
)
from life_widget.cells.memory import enough_memory, memory_limit, over_the_limit
from life_widget.cells.points import Points, check_population
from life_widget.cells.quadtree import TILE_LEVEL, Quadtree, level_holding, root_corner
from life_widget.cells.store import LISTED_UP_TO, BoardStore, CellStore, PlaneStore
from life_widget.engines.loading import HASHLIFE, load
from life_widget.errors import LifeError

SIDE = 1 << TILE_LEVEL
ROW = 2**32  # a tile's key is row * ROW + col, counted in tiles from the origin
FURTHEST = 2**33  # cells from the origin, which leaves a key far from overflowing
MODEST = 2**15  # tiles; a quadtree holds more in an eighth of the memory, or far less

Reader = Callable[[Box], Cells]


def rows_and_cols(keys: Array) -> tuple[Array, Array]:
    rows = (keys + ROW // 2) >> 32
    return rows, keys - rows * ROW


def most_tiles() -> int:
    """How many one board may have. A step needs room for several times as many."""
    return memory_limit() // 4 // SIDE**2


def _tiles_round(box: Box) -> Box:
    """The box, grown to whole tiles. They lie where the leaves of a centred quadtree do."""
    return box.moved(-1, 0).coarse(TILE_LEVEL).fine(TILE_LEVEL).moved(1, 0)


def _count(box: Box, population: int) -> int:
    """The most tiles that so many cells in a box can occupy."""
    return min(_tiles_round(box).area // SIDE**2, population)


def tile_pieces(box: Box) -> Iterator[Box]:
    """The box, cut between tiles into pieces of a few megabytes at most."""
    for blocks in pieces(box.moved(-1, 0).coarse(TILE_LEVEL), min(2**12, most_tiles())):
        yield blocks.fine(TILE_LEVEL).moved(1, 0) & box


def reader(box: Box, values: Cells) -> Reader:
    """A function that gives any part of the box, as if `values` had been assigned to it."""
    check_size(*box.shape)
    cells = np.broadcast_to(values, box.shape)
    return lambda part: cells[part.moved(-box.top, -box.left).slices]


class _Pool(NamedTuple):
    """Tiles shared by a board and those made from it. A slot is written once; 0 stays empty."""

    tiles: Cells
    unused: "itertools.count[int]"  # the next free slot, which is safe to take on any thread


@final
@dataclass(frozen=True, eq=False)
class Tiles(PlaneStore):
    """Sorted `keys`, and the slot of each one's tile. No tile is empty.

    An edit or a step costs what it changes, because the other tiles stay where they are.
    """

    top: int = 1  # the origin, which is the corner of a tile
    left: int = 0
    keys: Array = field(default_factory=lambda: np.zeros(0, np.int64))
    slots: Array = field(default_factory=lambda: np.zeros(0, np.int64))
    pool: _Pool = _Pool(np.zeros((1, SIDE, SIDE), np.uint8), itertools.count(1))  # noqa: RUF009
    population: int = 0
    # From the tile engine: its last (rule, stride), and the blocks that the next step may change.
    restless: tuple[object, Array] | None = None

    @staticmethod
    def of(cells: CellStore) -> "Tiles":
        if isinstance(cells, Tiles):
            return cells
        if not isinstance(cells, Points) and cells.box.area < SIDE * cells.population:
            return Tiles().with_window(cells.box, cells.window, cells.population)
        return Tiles().with_cells(cells)

    def __reduce__(self) -> tuple[Any, ...]:
        return Tiles.of, (self.live(),)

    def same_cells_as(self, other: PlaneStore) -> bool:
        if not isinstance(other, Tiles):
            return other.same_cells_as(self)
        if self.box != other.box:
            return False
        keys = other.keys + ((other.top - self.top) * ROW + other.left - self.left) // SIDE
        if not np.array_equal(self.keys, keys):
            return False
        unshared = self.slots != other.slots if self.pool is other.pool else slice(None)
        mine, theirs = (each.pool.tiles[each.slots[unshared]] for each in (self, other))
        return np.array_equal(mine, theirs)

    @property
    def nbytes(self) -> int:
        return self.pool.tiles.nbytes + 2 * self.keys.nbytes

    @property
    def highest_state(self) -> int:
        return int(self.stacked.max(initial=0))

    @property
    def stacked(self) -> Cells:
        return self.pool.tiles[self.slots]

    @cached_property
    def box(self) -> Box:
        if not self.population:
            return NO_CELLS
        edges = []
        for far, axis in itertools.product((0, 1), (0, 1)):
            places = rows_and_cols(self.keys)[axis]
            edge = places.max() if far else places.min()
            lines = self.pool.tiles[self.slots[places == edge]].max(axis=0).any(axis=1 - axis)
            edges.append(int(edge * SIDE + np.flatnonzero(lines)[-far] + far))
        return Box(*edges).moved(self.top, self.left)

    def slots_at(self, keys: Array) -> Array:
        """Where in the pool the tiles with any keys are."""
        if not self.population:
            return np.zeros_like(keys)
        index = np.searchsorted(self.keys, keys)
        found: Array = self.keys.take(index, mode="clip") == keys
        return self.slots.take(index, mode="clip") * found

    def _touching(self, box: Box) -> tuple[Array, Array, Array]:
        """The rows, columns and slots of the tiles that reach into a box."""
        box = box.moved(-self.top, -self.left) & NO_CELLS.grown(2 * FURTHEST)
        top, left, bottom, right = box.coarse(TILE_LEVEL) if box.area else NO_CELLS
        band = slice(*np.searchsorted(self.keys, [top * ROW + left, (bottom - 1) * ROW + right]))
        rows, cols = rows_and_cols(self.keys[band])
        inside = (cols >= left) & (cols < right)
        return rows[inside], cols[inside], self.slots[band][inside]

    def window(self, box: Box) -> Cells:
        check_size(*box.shape)
        return self._laid_out(box, 0)

    def shading(self, box: Box, shift: int) -> Shading:
        blocks = box.moved(-self.top, -self.left).coarse(shift)
        box = blocks.fine(shift).moved(self.top, self.left)
        return Shading(box.top, box.left, self._laid_out(box, shift) / 4.0 ** min(shift, 500))

    def _laid_out(self, box: Box, shift: int) -> Array:
        """States if shift is 0, or else the populations of the blocks, which fill the box."""
        blocks, (rows, cols, slots) = box.moved(-self.top, -self.left), self._touching(box)
        blocks, tiles = blocks.coarse(shift), self.pool.tiles[slots]
        if not len(slots):
            return np.zeros(blocks.shape, np.uint8)
        if shift >= TILE_LEVEL:
            counts, up = np.zeros(blocks.shape), shift - TILE_LEVEL
            where = (rows >> up) - blocks.top, (cols >> up) - blocks.left
            np.add.at(counts, where, shrunk(tiles, TILE_LEVEL).ravel())
            return counts
        small, side = shrunk(tiles, shift), SIDE >> shift
        covering = blocks.coarse(TILE_LEVEL - shift)
        picture = np.zeros((covering.shape[0], side, covering.shape[1], side), small.dtype)
        picture[rows - covering.top, :, cols - covering.left] = small
        seen = blocks.moved(-covering.top * side, -covering.left * side)
        return picture.reshape(covering.shape[0] * side, -1)[seen.slices]

    def coordinates(self) -> tuple[Array, Array, Cells]:
        check_population(self.population)
        tiles, (rows, cols) = self.stacked, rows_and_cols(self.keys)
        tile, row, col = np.unravel_index(np.flatnonzero(tiles != 0), tiles.shape)
        places = rows[tile] * SIDE + row, cols[tile] * SIDE + col
        return Points.scattered(*places, tiles[tile, row, col]).coordinates()

    def live_states(self) -> Cells:
        cells = self.stacked
        return np.asarray(cells[cells != 0])

    def live(self) -> CellStore:
        return Points.of(self) if self.population <= LISTED_UP_TO else self.quadtree()

    def quadtree(self) -> Quadtree:
        """The same cells, under the smallest centred root."""
        level = level_holding(self.box)
        top, left = root_corner(level)
        down, across = (self.top - top) // SIDE, (self.left - left) // SIDE
        rows, cols = (each.tolist() for each in rows_and_cols(self.keys))
        places = [(row + down, col + across) for row, col in zip(rows, cols, strict=True)]
        tiers: list[Array] = [self.pool.tiles[np.append(0, self.slots)]]
        for _ in range(TILE_LEVEL, level):
            parents: dict[tuple[int, int], list[int]] = {}
            for item, (row, col) in enumerate(places, 1):
                parents.setdefault((row >> 1, col >> 1), [0] * 4)[row % 2 * 2 + col % 2] = item
            tiers.append(np.array([[0] * 4, *parents.values()], np.int64).reshape(-1, 2, 2))
            places = list(parents)
        return Quadtree(tiers, len(places), top, left)

    def suits(self, box: Box, population: int) -> bool:
        """Whether adding so many cells in a box leaves a pattern too modest to need a quadtree."""
        count = len(self.keys) + _count(box, population)
        return count <= min(MODEST, most_tiles()) and self._reaches(box)

    def _reaches(self, box: Box) -> bool:
        corner = (self.top, self.left) if self.population else box[:2]
        return not box.area or Box(*corner, *corner).grown(FURTHEST).holds(box)

    def _reaching(self, box: Box) -> "Tiles":
        if not self._reaches(box):
            raise LifeError(
                "The cells are too far apart: under this rule they must lie within 2^32 rows and "
                "columns. Only two-state 3x3 rules can be spread wider."
            )
        return self if self.population else Tiles(*_tiles_round(box)[:2])

    @enough_memory()
    def painted(self, cells: CellStore, alive: bool = True) -> BoardStore:
        is_modest = self.suits(cells.box, cells.population)
        if is_modest or self.highest_state > 1 or cells.highest_state > 1:
            return self.with_cells(cells, alive)
        return _quadtree_of(self).painted(cells, alive)

    @enough_memory()
    def filled(self, box: Box, values: Cells) -> BoardStore:
        if not values.any() or not box.area:
            return self.clipped(box, keep_inside=False)
        if self.suits(box, box.area) or self.highest_state > 1 or values.max() > 1:
            return self.with_window(box, reader(box, values), box.area)
        return _quadtree_of(self).filled(box, values)

    def with_cells(self, cells: CellStore, alive: bool = True) -> "Tiles":
        """As `painted`, but never a quadtree."""
        if not cells.population:
            return self
        if cells.population > most_tiles() * SIDE:  # listing them would pass the limit
            raise over_the_limit()
        store, box, (rows, cols, states) = self._reaching(cells.box), cells.box, cells.coordinates()
        rows, cols = rows + (box.top - store.top), cols + (box.left - store.left)
        keys, tile = np.unique(rows // SIDE * ROW + cols // SIDE, return_inverse=True)
        store = store.with_room_for(len(keys))
        tiles = store.pool.tiles[store.slots_at(keys)]
        tiles[tile, rows % SIDE, cols % SIDE] = states if alive else 0
        result = store.with_tiles(keys, tiles)
        return result.made_of(self, cells) if alive else result

    def within(self, box: Box) -> CellStore:
        return self.clipped(box, keep_inside=True).live()

    def clipped(self, box: Box, keep_inside: bool) -> "Tiles":
        """With only the cells inside the box, or only those outside it."""
        rows, cols, slots = self._touching(box)
        top, left, bottom, right = box.moved(-self.top, -self.left)
        down, across = (places[:, None] * SIDE + np.arange(SIDE) for places in (rows, cols))
        down, across = (down >= top) & (down < bottom), (across >= left) & (across < right)
        is_kept = (down[:, :, None] & across[:, None]) == keep_inside
        rest = Tiles(self.top, self.left) if keep_inside else self
        return rest.with_tiles(rows * ROW + cols, self.pool.tiles[slots] * is_kept)

    def with_window(self, box: Box, read: Reader, most_alive: int) -> "Tiles":
        """With a box replaced by what `read` gives, which is asked for a piece at a time."""
        store = self._reaching(box).with_room_for(_count(box, most_alive))
        for part in tile_pieces(box):
            whole = _tiles_round(part)
            top, left, bottom, right = whole.moved(-store.top, -store.left).coarse(TILE_LEVEL)
            keys = np.arange(top, bottom, dtype=np.int64)[:, None] * ROW + np.arange(left, right)
            picture = tiled(store.pool.tiles[store.slots_at(keys)])
            picture[part.moved(-whole.top, -whole.left).slices] = read(part)
            tiles = picture.reshape(len(keys), SIDE, -1, SIDE).swapaxes(1, 2)
            store = store.with_tiles(keys.ravel(), tiles.reshape(-1, SIDE, SIDE))
        return store

    def with_tiles(self, keys: Array, tiles: Cells) -> "Tiles":
        """With new cells, which may all be dead, in the tiles of some distinct keys."""
        old = self.slots_at(keys)
        gain = int(np.count_nonzero(tiles) - np.count_nonzero(self.pool.tiles[old]))
        occupied = tiles.max(axis=(1, 2)) > 0
        store, count = self, int(occupied.sum())
        self._check_room(count - int(np.count_nonzero(old)))
        fresh = np.fromiter(store.pool.unused, np.int64, count)
        if count and fresh[-1] >= len(store.pool.tiles):
            store = self._in_new_pool(count)
            fresh = np.fromiter(store.pool.unused, np.int64, count)
        store.pool.tiles[fresh] = tiles[occupied]
        others = np.ones(len(self.keys), bool)
        others[np.searchsorted(self.keys, keys[old != 0])] = False
        keys = np.concatenate([self.keys[others], keys[occupied]])
        order = keys.argsort(kind="stable")  # which is quick when most are in order
        slots = np.concatenate([store.slots[others], fresh])[order]
        return Tiles(self.top, self.left, keys[order], slots, store.pool, self.population + gain)

    def with_room_for(self, count: int) -> "Tiles":
        """With room for a large edit all at once. One that passes the limit is refused here."""
        self._check_room(count - len(self.keys))
        return self._in_new_pool(count) if count > len(self.keys) else self

    def _check_room(self, more: int) -> None:
        if more > 0 and len(self.keys) + more > most_tiles():
            raise over_the_limit()

    def _in_new_pool(self, count: int) -> "Tiles":
        """Copied to a pool that has only this board's tiles, and room for `count` more."""
        held = len(self.keys)
        tiles = np.empty((1 + held + count + max(held, 8), SIDE, SIDE), np.uint8)
        self.pool.tiles.take(np.append(0, self.slots), axis=0, out=tiles[: 1 + held], mode="clip")
        pool = _Pool(tiles, itertools.count(1 + held))
        return replace(self, slots=np.arange(held) + 1, pool=pool)


@enough_memory()
def plane_of(cells: CellStore) -> BoardStore:
    """A store for the infinite plane: tiles, or for vast two-state patterns HashLife's quadtree."""
    if isinstance(cells, PlaneStore):
        return cells
    if Tiles().suits(cells.box, cells.population) or cells.highest_state > 1:
        return Tiles.of(cells)
    return _quadtree_of(cells)


def _quadtree_of(cells: CellStore) -> BoardStore:
    plane: BoardStore = load(HASHLIFE).Universe.of(cells)
    return plane
