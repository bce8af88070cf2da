"""The cells of a bounded board: a byte a cell when small, a bit a cell when large."""

import weakref
from abc import abstractmethod
from functools import cached_property
from typing import Any, Self

import numpy as np

from life_widget.cells.arrays import (
    NO_CELLS,
    Array,
    Box,
    Cells,
    Shading,
    block_sums,
    cut_out,
    live_box,
    pieces,
    read_only,
)
from life_widget.cells.points import Points, check_population
from life_widget.cells.store import BoardStore, CellStore

PACK_ABOVE = 2**15  # cells
NARROW = 8  # columns; a narrower board would take more memory packed, at 8 bytes a row


class Bounded(BoardStore):
    """An immutable rectangle of cells. Boards of one size and rule use the same subclass."""

    shape: tuple[int, ...]
    data: Array

    @abstractmethod
    def _edited(self, box: Box, where: Any, values: Array) -> Self:
        """A copy in which `cells[box.slices][where] = values`. The box is on the board."""

    @abstractmethod
    def _block_counts(self, box: Box, shift: int) -> Array:
        """The population of each block of a box, which is on the board and starts at a block."""

    @property
    def nbytes(self) -> int:
        return self.data.nbytes

    def shading(self, box: Box, shift: int) -> Shading:
        """The part of the box that is on the board, in blocks 2**shift cells square."""
        blocks = box.coarse(shift)
        box = blocks.fine(shift) & Box.at(0, 0, self.shape)
        counts = self._block_counts(box, shift) if box.area else np.zeros((0, 0))
        return Shading(box.top, box.left, counts * np.float32(0.25**shift))

    def packed(self, states: int) -> "Packed":
        return Packed.of(self.array(), states)

    def live(self) -> Points:
        check_population(self.population)
        found = [(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.uint8))]
        found += self.coordinates_in_pieces(2**22)  # so that a large board is never unpacked whole
        return Points.in_order(*map(np.concatenate, zip(*found, strict=True))).moved(*self.box[:2])

    @property
    def highest_state(self) -> int:
        return max((int(self.window(part).max()) for part in pieces(self.box)), default=0)

    def within(self, box: Box) -> Points:
        return Points.of_array(self.window(box)).moved(box.top, box.left)

    def painted(self, cells: CellStore, alive: bool = True) -> Self:
        rows, cols, states = cells.coordinates()
        return self._edited(cells.box, (rows, cols), states * alive)

    def filled(self, box: Box, values: Cells) -> Self:
        return self._edited(box, ..., values)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Bounded)
            and self.shape == other.shape
            and np.array_equal(self.data, other.data)
        )

    def __hash__(self) -> int:
        return hash(self.data.tobytes())


class Dense(Bounded):
    """A byte a cell."""

    def __init__(self, cells: Cells) -> None:
        self.shape = cells.shape
        self.data = read_only(np.ascontiguousarray(cells))

    def __reduce__(self) -> tuple[Any, ...]:
        return Dense, (self.data,)

    def _edited(self, box: Box, where: Any, values: Array) -> Self:
        cells = self.data.copy("K")
        cells[box.slices][where] = values
        return self._holding(cells)

    def _holding(self, cells: Array) -> Self:
        return type(self)(cells)

    def _live(self) -> Array:
        """Not 0 where a cell counts as alive."""
        return self.data

    @property
    def highest_state(self) -> int:
        return int(self.data.max(initial=0))

    def array(self) -> Array:
        return self.data.view()

    def window(self, box: Box) -> Cells:
        return cut_out(self.data, box)

    def _block_counts(self, box: Box, shift: int) -> Array:
        return block_sums(self._live()[box.slices] != 0, 1 << shift)

    @cached_property
    def population(self) -> int:
        return int(np.count_nonzero(self._live()))

    @cached_property
    def box(self) -> Box:
        return live_box(self._live()) or NO_CELLS


class Packed(Bounded):
    """`data[plane, strip, row]` holds one bit of the state of 64 cells, the leftmost lowest.

    A strip is 64 columns of the board. Its rows are adjacent in memory, so that one vector
    instruction can step several of them, however narrow the board is.
    """

    def __init__(self, data: Array, width: int) -> None:
        self.shape = data.shape[2], width
        self.data = data
        self._unpacked: weakref.ref[Array] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Packed, (self.data, self.shape[1])

    def _edited(self, box: Box, where: Any, values: Array) -> Self:
        """Only the words under the box are unpacked, and only they are counted."""
        if not box.area:
            return self
        first, stop = box.left // 64, -(-box.right // 64)
        cells = self._unpack(Box(box.top, first * 64, box.bottom, stop * 64))
        population = self.population - np.count_nonzero(cells)
        cells[box.moved(-box.top, -first * 64).slices][where] = values
        data = self.data.copy()
        data[:, first:stop, box.top : box.bottom] = self.of(cells, 1 << len(data)).data
        edited = type(self)(data, self.shape[1])
        edited.population = int(population + np.count_nonzero(cells))
        return edited

    @classmethod
    def of(cls, cells: Cells, states: int) -> Self:
        height, width = cells.shape
        planes, strips = (states - 1).bit_length(), -(-width // 64)
        data = np.empty((planes, strips, height), np.uint64)
        rows = np.zeros((height, strips * 8), np.uint8)
        for plane in range(planes):
            bits = cells if planes == 1 else cells & (1 << plane)
            rows[:, : -(-width // 8)] = np.packbits(bits, axis=1, bitorder="little")
            data[plane] = rows.view("<u8").T
        return cls(data, width)

    def array(self) -> Cells:
        # Held weakly: a timeline keeps thousands of boards, and must keep them packed.
        cells = self._unpacked() if self._unpacked else None
        if cells is None:
            cells = read_only(self._unpack(Box.at(0, 0, self.shape)))
            self._unpacked = weakref.ref(cells)
        return cells

    def packed(self, states: int) -> Self:
        return self

    def unpacked_if_small(self) -> Bounded:
        return self if _is_worth_packing(self.shape) else Dense(self.array())

    def _unpack(self, box: Box) -> Cells:
        """The box's rows, from the start of its first strip to its right edge."""
        words = self.data[:, box.left // 64 : -(-box.right // 64), box.top : box.bottom]
        packed = np.ascontiguousarray(words.swapaxes(1, 2)).view(np.uint8)
        count = box.right - box.left // 64 * 64
        cells = np.unpackbits(packed[0], axis=1, count=count, bitorder="little")
        for plane in range(1, len(packed)):
            cells |= np.unpackbits(packed[plane], axis=1, count=count, bitorder="little") << plane
        return cells

    def window(self, box: Box) -> Cells:
        shared = box & Box.at(0, 0, self.shape)
        if not shared.area:
            return np.zeros(box.shape, np.uint8)
        return cut_out(self._unpack(shared), box.moved(-shared.top, -(shared.left // 64 * 64)))

    @property
    def _occupied(self) -> Array:
        occupied: Array = self.data[0] if len(self.data) == 1 else np.bitwise_or.reduce(self.data)
        return occupied

    def _block_counts(self, box: Box, shift: int) -> Array:
        side = min(1 << shift, 8)
        words = self._occupied[box.left // 64 : -(-box.right // 64), box.top : box.bottom]
        words = np.ascontiguousarray(np.pad(words, ((0, 0), (0, -words.shape[1] % side))))
        fields = []
        for offset in range(0, 8, side):
            mask = ((1 << side) - 1) << offset
            per_byte = np.bitwise_count(words.view(np.uint8) & mask).view(np.uint64)
            # Adding whole words adds their eight bytes at once: no sum passes 64.
            sums = sum(per_byte[:, row::side] for row in range(side))
            fields.append(np.ascontiguousarray(np.transpose(sums)).view(np.uint8))
        counts = np.stack(fields, axis=-1).reshape(len(fields[0]), -1)
        first = box.left % 64 // side
        counts = counts[:, first : first - (-box.shape[1] // side)]
        return block_sums(counts, 1 << shift - 3) if shift > 3 else counts

    @cached_property
    def population(self) -> int:
        return int(np.bitwise_count(self._occupied).sum())

    @cached_property
    def box(self) -> Box:
        words = self._occupied
        rows = np.flatnonzero(np.bitwise_or.reduce(words, axis=0))
        if not rows.size:
            return NO_CELLS
        columns = np.bitwise_or.reduce(words, axis=1).view(np.uint8)
        cols = np.flatnonzero(np.unpackbits(columns, bitorder="little"))
        return Box(int(rows[0]), int(cols[0]), int(rows[-1]) + 1, int(cols[-1]) + 1)


def _is_worth_packing(shape: tuple[int, ...]) -> bool:
    return shape[0] * shape[1] > PACK_ABOVE and shape[1] >= NARROW


def bounded(cells: Cells, states: int) -> Bounded:
    """The store that suits the board's size. It may keep the array, so nobody may write to that."""
    return Packed.of(cells, states) if _is_worth_packing(cells.shape) else Dense(cells)
