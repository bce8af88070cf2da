"""Dense arrays of cells, and boxes on them."""

from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from life_widget.errors import LifeError, quoted

Cells = NDArray[np.uint8]
Array = NDArray[Any]

MAX_CELLS = 2**28
_FOR_NUMBERS = "To keep such numbers, give rule=Rule.from_function(step, dtype={})."


class Box(NamedTuple):
    """A rectangle that stops just before `bottom` and `right`, in Python ints of any size."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def at(cls, top: int, left: int, shape: tuple[int, ...]) -> "Box":
        return cls(top, left, top + shape[0], left + shape[1])

    @property
    def shape(self) -> tuple[int, int]:
        return max(self.bottom - self.top, 0), max(self.right - self.left, 0)

    @property
    def area(self) -> int:
        return self.shape[0] * self.shape[1]

    @property
    def slices(self) -> tuple[slice, slice]:
        height, width = self.shape
        return slice(self.top, self.top + height), slice(self.left, self.left + width)

    def moved(self, down: int, across: int) -> "Box":
        return Box(self.top + down, self.left + across, self.bottom + down, self.right + across)

    def grown(self, margin: int) -> "Box":
        return Box(self.top - margin, self.left - margin, self.bottom + margin, self.right + margin)

    def holds(self, other: "Box") -> bool:
        return self & other == other

    def coarse(self, shift: int) -> "Box":
        """The blocks, 2**shift cells square, that this box touches."""
        return Box(
            self.top >> shift, self.left >> shift, -(-self.bottom >> shift), -(-self.right >> shift)
        )

    def fine(self, shift: int) -> "Box":
        """The cells of this box of blocks, which are 2**shift cells square."""
        return Box(*(edge << shift for edge in self))

    def __and__(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def __or__(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


NO_CELLS = Box(0, 0, 0, 0)


def box_round(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds all of those that have any cells."""
    return reduce(Box.__or__, [box for box in boxes if box.area] or [NO_CELLS])


class Shading(NamedTuple):
    """The share of each block's cells that are alive. The first block begins at (top, left)."""

    top: int
    left: int
    shares: Array


def check_size(height: int, width: int) -> None:
    """Refuse a dense box too large to allocate."""
    if max(height * width, height, width) > MAX_CELLS:
        raise LifeError(
            f"{width:,} x {height:,} cells is too large: the limit is 2^28 ({MAX_CELLS:,}) cells. "
            "Only the infinite plane holds more. There, read parts with board[r0:r1, c0:c1]."
        )


def as_array(values: object) -> Array:
    """A user's number, or anything of real numbers that `np.asarray` takes."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise LifeError("The array is ragged: every row must have the same length.") from None
    if array.dtype.kind == "c":
        raise LifeError("Cells must be real numbers, not complex ones. Use the array's .real.")
    if array.dtype.kind not in "biuf":
        raise LifeError(f"Cells must be numbers, with 0 for dead, not {quoted(values)}.")
    if array.ndim >= 2:
        check_size(*array.shape[:2])
    return array


def as_states(values: object, copy: bool = True) -> Cells:
    """A user's number or array as cell states. Without `copy`, it may be the user's own array."""
    array = as_array(values)
    if array.dtype.char in "?B":  # every bool and uint8 is a state
        return array.astype(np.uint8, order="C", copy=copy)
    if array.dtype.kind == "f" and not np.isfinite(array).all():
        raise LifeError("The array holds NaN or infinity. Cells are whole numbers, and 0 is dead.")
    with np.errstate(invalid="ignore"):
        states = array.astype(np.uint8, order="C", copy=copy)
    if (wrong := states != array).any():
        raise LifeError(
            f"{array[wrong].flat[0]} is not a cell state. States are whole numbers from 0, which "
            f"is dead, up to 255 at most. {advice_on(array) or _FOR_NUMBERS.format('int')}"
        )
    return states


def advice_on(array: Array) -> str:
    """Advice for an array whose numbers are not states, if they suggest what the user meant."""
    if (array % 1).any():
        return f"To threshold an array, use array > 0.5 or the like. {_FOR_NUMBERS.format('float')}"
    if np.isin(array, (0, 255)).all():
        return "If 255 stands for alive, pass array == 255. If 0 does, pass array == 0."
    if array.shape[1:] == (2,) and len(array) > 1:
        return (
            "An array or a list of lists is a picture. If it lists the (row, col) of live cells, "
            "as np.argwhere does, pass set(map(tuple, array))."
        )
    return ""


def as_cells(values: object) -> Cells:
    """A user's 2-D array or nested list as cells."""
    cells = as_states(values)
    if cells.ndim != 2:
        hint = " For a board one row high, put the row in a list: [row]." * (cells.ndim == 1)
        hint += " Channels need a rule with dtype=." * (cells.ndim == 3)
        raise LifeError(
            f"Cells must be a 2-D array of rows and columns, not {cells.ndim}-D "
            f"with shape {cells.shape}.{hint}"
        )
    return cells


def read_only(cells: Array) -> Array:
    """A view that refuses writes, even after setflags."""
    if isinstance(cells.base, np.ndarray):
        cells.base.setflags(write=False)
    cells.setflags(write=False)
    return cells.view()


def aligned(count: int) -> Array:
    """Zeroed words that begin on a cache line, and that machine code may read a line past."""
    words = np.zeros(count + 16, np.uint64)
    start = -words.__array_interface__["data"][0] % 64 // 8
    return words[start : start + count]


def live_box(cells: Array) -> Box | None:
    """The smallest box round the nonzero cells."""
    rows = np.flatnonzero(cells.any(axis=1))
    if not rows.size:
        return None
    cols = np.flatnonzero(cells.any(axis=0))
    return Box(int(rows[0]), int(cols[0]), int(rows[-1]) + 1, int(cols[-1]) + 1)


def cut_out(cells: Array, box: Box, outside: float = 0) -> Array:
    """A copy of the box, which may reach outside the array."""
    window = np.zeros((*box.shape, *cells.shape[2:]), cells.dtype)
    if outside:
        window[:] = outside
    shared = box & Box.at(0, 0, cells.shape)
    if shared.area:
        window[shared.moved(-box.top, -box.left).slices] = cells[shared.slices]
    return window


def pieces(box: Box, most: int = 2**22) -> Iterator[Box]:
    """The box in reading order, in parts whose area is at most `most`."""
    width = min(box.shape[1], most) or 1
    for top in range(box.top, box.bottom, most // width):
        for left in range(box.left, box.right, width):
            yield Box.at(top, left, (most // width, width)) & box


def shrunk(tiles: Cells, shift: int) -> Array:
    """The populations of the tiles' blocks, 2**shift cells square; their states if shift is 0."""
    if not shift:
        return tiles
    alive, side, blocks = (tiles != 0).ravel(), 1 << shift, tiles.shape[-1] >> shift
    # NumPy sums short axes slowly, so make each row of a block one integer, and count its bits.
    words = alive.view(f"u{side}") if side < 8 else np.packbits(alive).view(f"u{side // 8}")
    rows = np.bitwise_count(words).astype(np.uint16).reshape(-1, blocks, side, blocks)
    counts: Array = reduce(np.add, (rows[:, :, row] for row in range(side)))
    return counts


def block_sums(values: Array, side: int) -> Array:
    """The sum of each side x side block; the last ones may be partial."""
    for axis in (0, 1):
        starts = np.arange(0, values.shape[axis], min(side, values.shape[axis]))
        values = np.add.reduceat(values, starts, axis=axis, dtype=np.int32)
    return values


def tiled(tiles: Array) -> Array:
    """Lay out (..., rows, cols, side, side) tiles as one picture."""
    *batch, rows, cols, height, width = tiles.shape
    return tiles.swapaxes(-3, -2).reshape(*batch, rows * height, cols * width)


def distinct(items: Array) -> tuple[Array, Array]:
    """The distinct items along the first axis, and each item's index. Index 0 is all zeros."""
    items = np.concatenate([np.zeros((1, *items.shape[1:]), items.dtype), items])
    flat = items.reshape(len(items), -1)
    keys = np.ascontiguousarray(flat).view(f"V{flat.shape[1] * flat.itemsize}").ravel()
    _, first, index = np.unique(keys, return_index=True, return_inverse=True)
    return items[first], index[1:]
