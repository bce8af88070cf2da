"""What every way of storing cells can do. Callers use this, and never ask which kind they have.

A bounded board is `Dense`, `Packed` or `Numbers`. A pattern is `Points`, or if vast a `Quadtree`.
An infinite board is in the store of the engine that last stepped it: `Tiles`, `Patch`, `Universe`.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from typing import Self

import numpy as np

from life_widget.cells.arrays import (
    MAX_CELLS,
    Array,
    Box,
    Cells,
    Shading,
    box_round,
    check_size,
    pieces,
)

LISTED_UP_TO = 2**20  # live cells; more are kept as a quadtree


class CellStore(ABC):
    """Immutable cells at absolute coordinates. A change returns a new store."""

    is_a_list = False  # whether `coordinates` costs nothing

    @property
    @abstractmethod
    def box(self) -> Box:
        """The smallest box round the live cells. It has no area if there are none."""

    @property
    @abstractmethod
    def population(self) -> int:
        """The number of cells that are not dead."""

    @abstractmethod
    def window(self, box: Box) -> Cells:
        """A copy of the cells in any box."""

    def coordinates_in_pieces(self, size: int) -> Iterator[tuple[Array, Array, Cells]]:
        """`coordinates`, about `size` cells at a time, so that a large board is never listed."""
        box = self.box
        if self.is_a_list or box.area > max(MAX_CELLS, 256 * self.population):  # don't scan the box
            rows, cols, states = self.coordinates()
            cuts = np.unique(np.searchsorted(rows, rows[size::size]))  # between rows
            yield from zip(*(np.split(part, cuts) for part in (rows, cols, states)), strict=True)
            return
        for part in pieces(box, size):
            cells = self.window(part)
            rows, cols = np.divmod(np.flatnonzero(cells != 0), cells.shape[1])
            yield rows + (part.top - box.top), cols + (part.left - box.left), cells[rows, cols]

    def drawn(self) -> "CellStore":
        """The states that a picture shows. For cells that hold numbers, those are shades."""
        return self

    @property
    def mean(self) -> float | None:
        """The mean of cells that hold numbers. States have none."""
        return None

    @property
    def digest(self) -> bytes:
        """A hash of a bounded board's cells. `hash` will not do: in JupyterLite it has 32 bits."""
        return blake2b(self.array().tobytes(), digest_size=16).digest()

    def live_states(self) -> Cells:
        """The state of each live cell, in any order."""
        return self.coordinates()[2]

    @property
    def highest_state(self) -> int:
        return int(self.live_states().max(initial=0))

    def array(self) -> Cells:
        """The whole of a bounded board, or else the bounding box."""
        return self.window(self.box)

    def live(self) -> "CellStore":
        """The live cells alone, in a store that belongs to no board or engine."""
        return self

    # The next six are passed on to `live()`, which gives `Points` or a `Quadtree`. So those two
    # must override all six.

    def shading(self, box: Box, shift: int) -> Shading:
        """For a zoomed-out view: how full each block of the box is. A block is 2**shift square."""
        return self.live().shading(box, shift)

    def coordinates(self) -> tuple[Array, Array, Cells]:
        """The live cells' rows, columns and states, in reading order from the corner of `box`."""
        return self.live().coordinates()

    def moved(self, down: int, across: int) -> "CellStore":
        return self.live().moved(down, across)

    def transposed(self) -> "CellStore":
        return self.live().transposed()

    def flipped(self, axis: int) -> "CellStore":
        return self.live().flipped(axis)

    def with_states(self, mapping: Cells) -> "CellStore":
        """With each state s replaced by mapping[s]."""
        return self.live().with_states(mapping)

    def moved_to(self, top: int, left: int) -> "CellStore":
        return self.moved(top - self.box.top, left - self.box.left)

    def same_shape(self, other: "CellStore") -> bool:
        """Whether the cells are equal, wherever they lie."""
        sizes = [(store.box.shape, store.population) for store in (self, other)]
        return sizes[0] == sizes[1] and self._same_cells(other)

    def _same_cells(self, other: "CellStore") -> bool:
        return all(map(np.array_equal, self.coordinates(), other.coordinates()))


class BoardStore(CellStore):
    """The cells of a board, which can also be edited. Equal cells make equal stores."""

    @property
    @abstractmethod
    def nbytes(self) -> int:
        """The memory that keeping this store costs."""

    @abstractmethod
    def painted(self, cells: CellStore, alive: bool = True) -> "BoardStore":
        """With the given cells added, or killed. They must be on the board."""

    @abstractmethod
    def filled(self, box: Box, values: Cells) -> "BoardStore":
        """With a box on the board replaced by values that broadcast to it."""

    @abstractmethod
    def within(self, box: Box) -> CellStore:
        """The live cells in a box, where they are."""


class PlaneStore(BoardStore):
    """The cells of an infinite board. Equal cells are equal, and hash alike, in any such store."""

    @abstractmethod
    def same_cells_as(self, other: "PlaneStore") -> bool: ...

    def made_of(self, *parts: CellStore) -> Self:
        """Set the cached `box` from the stores that were joined to make this, to save a search."""
        vars(self)["box"] = box_round(part.box for part in parts)
        return self

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, PlaneStore)
            and self.population == other.population
            and self.same_cells_as(other)
        )

    def __hash__(self) -> int:
        corner = self.window(Box.at(self.box.top, self.box.left, (32, 32)))
        return hash((self.population, self.box, corner.tobytes()))


@dataclass(frozen=True, eq=False)
class Shifted(CellStore):
    """Another store's cells at other coordinates, so that a large board moves without a copy."""

    source: CellStore
    down: int
    across: int

    @property
    def box(self) -> Box:
        return self.source.box.moved(self.down, self.across) if self.population else self.source.box

    @property
    def population(self) -> int:
        return self.source.population

    @property
    def highest_state(self) -> int:
        return self.source.highest_state

    def moved(self, down: int, across: int) -> CellStore:
        return Shifted(self.source, self.down + down, self.across + across)

    def window(self, box: Box) -> Cells:
        check_size(*box.shape)
        return self.source.window(box.moved(-self.down, -self.across))

    def coordinates(self) -> tuple[Array, Array, Cells]:
        return self.source.coordinates()

    def live(self) -> CellStore:
        return self.source.moved(self.down, self.across)
