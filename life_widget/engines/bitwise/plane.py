"""The bitwise engine on the plane, for jobs that look at every generation, and so cannot leap.

Cells lie in tiles of 32 rows by 64 columns, each with a copy of the row above it and the row
below. A tile is stepped only if it, or a neighbour's edge, differs from two generations ago.

Each generation gets a hash, the sum of 2 ** (ROW_POWER * row + col) over its live cells, modulo
PRIME. Moving cells multiplies their hash by a constant. So once a board is only ash and ships, its
hashes obey a linear recurrence, and the generation at which they begin to is its lifespan.
"""

import numpy as np

from life_widget.cells.arrays import Array, aligned
from life_widget.cells.points import Points
from life_widget.cells.store import LISTED_UP_TO, BoardStore
from life_widget.engines.bitwise.assembler import bit_count, call, code_for
from life_widget.engines.bitwise.strips import BORDER
from life_widget.engines.compiler import compiled, inlined
from life_widget.engines.tiles import plane_of

HIGH = 32
TILE = HIGH + 2 * BORDER  # words
NOWHERE, SCRATCH = 0, 1  # two tiles that have no place: one stays empty, and one takes answers
# A tile's notes begin with its 3x3 block of tiles. The last two are pairs, by generation % 2.
ROW, COL, WEIGHT, DUE, POPULATION, HASH, NOTES = 9, 10, 11, 12, 13, 15, 17
PRIME, ROW_POWER = 60_000_011, 9_999_991  # PRIME is small enough that a tile's sum fits a word
MOST_TILES, WIDEST = 2**17, 2**32  # a tile takes a kilobyte
SLICE = 2**20  # steps of a tile, between chances to interrupt
STRIDE = 12  # generations: a multiple of the periods of nearly all ash
_MOVES = [(r * far, c * far) for r in (-1, 0, 1) for c in (-1, 0, 1) for far in [3 if r * c else 6]]


def _recurrence() -> Array:
    """The polynomial whose roots are the multipliers of staying put, c/4 diagonal and c/2."""
    terms = np.ones(1, np.int64)
    for down, across in _MOVES:
        terms = np.convolve(terms, [-pow(2, ROW_POWER * down + across, PRIME), 1]) % PRIME
    return terms


_RECURRENCE, _SPAN = _recurrence(), STRIDE * len(_MOVES)
_LOW, _HIGH = (
    np.array([pow(2, ROW_POWER * row + col, PRIME) for row in range(HIGH)], np.uint32)
    for col in (0, 32)
)


@inlined
def _slot(notes: Array, table: Array, row: int, col: int) -> int:
    """Where the hash table has the tile at this place, or would have it."""
    slot = (row * 1_234_567_891 + col * 987_654_323) >> 8 & len(table) - 1
    while table[slot] and (notes[table[slot], ROW] != row or notes[table[slot], COL] != col):
        slot = slot + 1 & len(table) - 1
    return slot


@inlined
def _sides(changes: np.uint64) -> int:
    """Three bits: whether changes in a word touch the tile to the west, its own, and the east."""
    return (
        int(changes & np.uint64(1) != 0)
        + 2 * int(changes != 0)
        + 4 * int(changes >> np.uint64(63) != 0)
    )


@compiled("i8(u8[:,:,::1], i8[:,::1], i4[::1], i8, i8)", allocates=False)
def _tile_at(pool: Array, notes: Array, table: Array, row: int, col: int) -> int:
    """It is made if there is none. The scratch tile's ROW counts the tiles."""
    slot = _slot(notes, table, row, col)
    if not table[slot]:
        tile = table[slot] = notes[SCRATCH, ROW]
        notes[SCRATCH, ROW] += 1
        pool[tile], notes[tile] = 0, 0
        weight, square, power = 1, 2, (ROW_POWER * HIGH * row + 64 * col) % (PRIME - 1)
        while power:
            weight = weight * square % PRIME if power & 1 else weight
            square, power = square * square % PRIME, power >> 1
        notes[tile, ROW], notes[tile, COL], notes[tile, WEIGHT] = row, col, weight
        for side in range(9):
            other = table[_slot(notes, table, row + side // 3 - 1, col + side % 3 - 1)]
            notes[tile, side], notes[other, 8 - side] = other, tile
    return table[slot]  # type: ignore[no-any-return]


@compiled(
    "UniTuple(i8,2)(u8[:,:,::1],i8[:,::1],i4[::1],i4[:,::1],i8,i8[::1],i8[::1],i8[:,::1],i8)",
    allocates=False,
)
def _run(
    pool: Array,
    notes: Array,
    table: Array,
    queues: Array,
    code: int,
    rows: Array,
    cols: Array,
    log: Array,
    patience: int,
) -> tuple[int, int]:
    """Log each population and hash. Give the last generation, and the lifespan or -1."""
    table[:], pool[NOWHERE], notes[SCRATCH, ROW] = 0, 0, 2
    for i in range(len(rows)):  # they wait in the half that generation 0 does not use
        tile = _tile_at(pool, notes, table, rows[i] // HIGH, cols[i] // 64)
        pool[tile, 1, BORDER + rows[i] % HIGH] |= np.uint64(1) << np.uint64(cols[i] % 64)
    due, lifespan = notes[SCRATCH, ROW] - 2, 0
    for i in range(due):
        queues[0, i] = i + 2
    origin = np.int64(pool.ctypes.data) + 8 * BORDER
    for generation in range(len(log)):
        if notes[SCRATCH, ROW] + 8 * due > len(pool):
            return generation - 1, -1
        now, queued, source = generation % 2, 0, origin + (1 - generation % 2) * 8 * TILE
        population = log[generation - 2, 0] if generation > 1 else 0
        total = log[generation - 2, 1] if generation > 1 else 0
        for i in range(due):
            tile, answer = queues[now, i], SCRATCH
            if generation:
                west, east, size = notes[tile, 3], notes[tile, 5], 16 * TILE
                inputs = source + west * size, source + tile * size, source + east * size
                call(code, (*inputs, source + answer * size, 0, 8 * HIGH))
            else:
                answer = tile
            old, new = pool[tile, now, BORDER:], pool[answer, 1 - now, BORDER:]
            top, bottom = old[0] ^ new[0], old[HIGH - 1] ^ new[HIGH - 1]
            changes = count = sums = np.uint64(0)
            for row in range(HIGH):
                word = new[row]
                changes |= old[row] ^ word
                count += bit_count(word)
                sums += (word & np.uint64(2**32 - 1)) * np.uint64(_LOW[row])
                sums += (word >> np.uint64(32)) * np.uint64(_HIGH[row])
                old[row] = word
            hashed = np.int64(sums % np.uint64(PRIME)) * notes[tile, WEIGHT] % PRIME
            population += np.int64(count) - notes[tile, POPULATION + now]
            total += hashed - notes[tile, HASH + now]
            notes[tile, POPULATION + now], notes[tile, HASH + now] = count, hashed
            if generation < 2 and (count or changes):  # nothing came two generations before
                top = bottom = changes = ~np.uint64(0)
            sides = _sides(top) | _sides(changes) << 3 | _sides(bottom) << 6
            while sides:
                side = np.int64(bit_count(np.uint64((sides & -sides) - 1)))
                sides &= sides - 1
                row, col = notes[tile, ROW] + side // 3 - 1, notes[tile, COL] + side % 3 - 1
                other = notes[tile, side] or _tile_at(pool, notes, table, row, col)
                if notes[other, DUE] <= generation:
                    notes[other, DUE], queues[1 - now, queued] = generation + 1, other
                    queued += 1
            pool[notes[tile, 1], now, BORDER + HIGH] = old[0]
            pool[notes[tile, 7], now, BORDER - 1] = old[HIGH - 1]
        due, log[generation, 0], log[generation, 1] = queued, population, total % PRIME
        if patience and generation >= _SPAN:
            residue = 0
            for term in range(len(_RECURRENCE)):
                residue += _RECURRENCE[term] * log[generation - _SPAN + STRIDE * term, 1]
            lifespan = generation - _SPAN + 1 if residue % PRIME else lifespan
        if patience and generation >= lifespan + _SPAN + patience * (16 + lifespan // 16):
            return generation, lifespan
    return len(log) - 1, -1


@compiled("void(u8[:,:,::1], i8[:,::1], i8, i8[:,::1])", allocates=False)
def _list_cells(pool: Array, notes: Array, half: int, cells: Array) -> None:
    found = 0
    for tile in range(2, notes[SCRATCH, ROW]):
        for row in range(HIGH if notes[tile, POPULATION + half] else 0):
            word = pool[tile, half, BORDER + row]
            while word:
                rest = word & word - np.uint64(1)
                col = np.int64(bit_count((word ^ rest) - np.uint64(1)))
                cells[0, found] = notes[tile, ROW] * HIGH + row
                cells[1, found] = notes[tile, COL] * 64 + col
                word, found = rest, found + 1


class Runner:
    """Room for so many tiles, in which one pattern after another can run under a two-state rule."""

    def __init__(self, table: bytes, tiles: int, generations: int) -> None:
        self._code = code_for(table, 2)
        self._pool = aligned((tiles + 1) * 2 * TILE).reshape(-1, 2, TILE)[:-1]
        self._notes, self._queues = (
            np.zeros((tiles, NOTES), np.int64),
            np.zeros((2, tiles), np.int32),
        )
        self._table = np.zeros(2 << tiles.bit_length(), np.int32)
        self._log = np.zeros((generations + 1, 2), np.int64)

    def run(self, rows: Array, cols: Array, patience: int = 0) -> tuple[Array, int | None]:
        """The populations from these cells on, while there is room, and the lifespan if seen.

        With patience it stops a while after the lifespan, so that ships have time to get clear.
        """
        room = self._pool, self._notes, self._table, self._queues, self._code.address
        self._last, lifespan = _run(*room, rows, cols, self._log, patience)
        return self._log[: self._last + 1, 0], lifespan if lifespan >= 0 else None

    def cells(self, ago: int = 0) -> Array:
        """The rows and the columns of the last generation's live cells, or of the one before."""
        cells = np.empty((2, self._log[self._last - ago, 0]), np.int64)
        _list_cells(self._pool, self._notes, (self._last - ago) % 2, cells)
        return cells


def counted(cells: BoardStore, table: bytes, generations: int) -> tuple[Array, BoardStore] | None:
    """The next populations and the cells by then, unless the pattern is too large."""
    if cells.population > LISTED_UP_TO or max(cells.box.shape) > WIDEST:
        return None
    rows, cols, _ = cells.coordinates()
    tiles = len(np.unique(rows // HIGH * WIDEST + cols // 64)) + 64
    if tiles > MOST_TILES // 16:
        return None
    runner = Runner(table, min(100 * tiles, MOST_TILES), min(SLICE // tiles + 1, generations))
    counts, after = runner.run(rows, cols)[0][1:], Points.scattered(*runner.cells())
    return (counts, plane_of(after.moved(*cells.box[:2]))) if len(counts) else None
