"""Looking up what becomes of each neighbourhood: in a decision tree, or else in a list."""

import hashlib
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from life_widget.cells.arrays import Array, Cells, distinct
from life_widget.engines.loading import Investment, is_loaded, load, preload

Offset = tuple[int, int]  # from a cell to a neighbour: down, across

_LARGEST_MERGED = 2**18  # entries: a larger look-up would not stay in the processor's cache
_PIECE = 2**15  # cells stepped at a time, for the same reason
_LARGEST_SENT = 2**15  # entries: about 100 kB, which travels with every change of settings
_COMPILED = "life_widget.rules.tables.compiled_tree"
_COMPILING = Investment()


@dataclass(frozen=True, eq=False)
class RuleTree:
    """`levels[i][node, state]` is the node to go on to if the cell at `offsets[i]` has that state.

    The root is node 0 of the first level. The last level holds the cell's next state.
    """

    offsets: Sequence[Offset]
    levels: Sequence[Array]

    @property
    def states(self) -> int:
        return int(self.levels[0].shape[1])

    @cached_property
    def _tables(self) -> list[Array]:
        """A flat table for each level. Small levels are merged, and all but the last left empty.

        A table's index is the node's number, with each merged cell's state as a further digit.
        """
        tables: list[Array] = []
        for level in self.levels:
            if tables and tables[-1].size * self.states <= _LARGEST_MERGED:
                level, tables[-1] = level[tables[-1]], np.zeros(0, np.uint32)
            tables.append(level.ravel().astype(np.uint32))
        return tables

    @cached_property
    def _joined(self) -> tuple[Array, Array]:
        """The tables end to end, and the places between them."""
        return np.concatenate(self._tables), np.cumsum([0, *map(len, self._tables)], dtype=np.int64)

    @cached_property
    def browser_data(self) -> list[list[int]] | None:
        """Each level as one list: its offset, and then its rows. None if that is too much."""
        if sum(level.size for level in self.levels) > _LARGEST_SENT:
            return None
        pairs = zip(self.offsets, self.levels, strict=True)
        return [[*offset, *level.ravel().tolist()] for offset, level in pairs]

    def step(self, padded: Cells) -> Cells:
        """The next generation of all but the outermost cells.

        The rows are stepped as one long line, in which each neighbour is a fixed distance away.
        """
        cells, width = padded.ravel(), padded.shape[1]
        starts = [(1 + down) * width + 1 + across for down, across in self.offsets]
        after = np.empty((len(padded) - 2, width), np.uint8)
        line = after.ravel()[:-2]
        if is_loaded(_COMPILED):
            load(_COMPILED).look_up(
                cells, line, np.array(starts, np.int64), *self._joined, self.states
            )
        else:
            if _COMPILING.pays_off(len(line) * len(starts)):
                preload(_COMPILED)
            self._look_up(cells, line, starts)
        return after[:, :-2].copy()

    def _look_up(self, cells: Cells, after: Cells, starts: list[int]) -> None:
        for first in range(0, len(after), _PIECE):
            piece = after[first : first + _PIECE]
            nodes = np.zeros(len(piece), np.uint32)
            for start, table in zip(starts, self._tables, strict=True):
                nodes *= self.states
                nodes += cells[first + start :][: len(piece)]
                nodes = table.take(nodes) if len(table) else nodes
            piece[:] = nodes

    def fingerprint(self, places: Array) -> int:
        """The same for trees that give the same outcomes, whatever order they look in.

        It adds up, over all neighbourhoods, a product of random weights: one for the outcome, and
        one for each cell's place and state. A place's weights add up to 1, so a cell that makes no
        difference drops out. `places` is a 3x3 array that numbers the places from 0 to 8.
        """
        weights = np.random.default_rng(0).integers(2**64, size=(10, self.states), dtype=np.uint64)
        weights[:9, 0] = 1 - weights[:9, 1:].sum(axis=1)
        values = weights[9]
        for (down, across), level in zip(self.offsets[::-1], self.levels[::-1], strict=True):
            values = values[level] @ weights[places[1 + down, 1 + across]]
        return int(values[0])


@dataclass(frozen=True, eq=False)
class RuleList:
    """For a table whose tree would be too large. It is slower: it tries every transition.

    `masks[i, state]` has a bit for each transition, set if it allows that state at `offsets[i]`.
    """

    offsets: Sequence[Offset]
    masks: Array
    outcomes: Cells
    browser_data = None

    @classmethod
    def of(
        cls, rows: Array, sets: Iterable[Set[int]], states: int, offsets: Sequence[Offset]
    ) -> "RuleList":
        """From `Transitions`' rows and sets."""
        allows = np.array([[state in each for each in sets] for state in range(states)])
        masks = np.zeros((len(offsets), states, -(-len(rows) // 64) * 8), np.uint8)
        for place, state in np.ndindex(masks.shape[:2]):
            bits = np.packbits(allows[state].take(rows[:, place]), bitorder="little")
            masks[place, state, : len(bits)] = bits
        return cls(offsets, masks.view("<u8"), rows[:, -1].astype(np.uint8))

    @property
    def states(self) -> int:
        return int(self.masks.shape[1])

    def step(self, padded: Cells) -> Cells:
        """As `RuleTree.step`. Each different neighbourhood is looked up once."""
        height, width = len(padded) - 2, padded.shape[1] - 2
        seen = [padded[1 + down :, 1 + across :][:height, :width] for down, across in self.offsets]
        kinds, kind_of_cell = distinct(np.stack(seen, -1).reshape(-1, len(seen)))
        pieces = np.array_split(kinds, 1 + len(kinds) * self.masks.shape[2] // _PIECE)
        after: Cells = np.concatenate([self._outcomes_of(piece) for piece in pieces])
        return after.take(kind_of_cell).reshape(height, width)

    def _outcomes_of(self, kinds: Cells) -> Cells:
        matches = self.masks[0, kinds[:, 0]]
        for masks, states in zip(self.masks[1:], kinds.T[1:], strict=True):
            matches &= masks[states]
        word = (matches != 0).argmax(axis=1)
        bits = matches[np.arange(len(kinds)), word]
        first = 64 * word + np.bitwise_count(~bits & (bits - 1))  # the lowest bit that is set
        return np.where(bits, self.outcomes.take(first, mode="clip"), kinds[:, 0])

    def fingerprint(self, places: Array) -> int:
        """The same only for the same transitions, in the same places."""
        digest = hashlib.sha256(bytes(int(places[1 + d, 1 + a]) for d, a in self.offsets))
        digest.update(self.outcomes.tobytes())
        digest.update(self.masks.data)
        return int(digest.hexdigest(), 16)


LookUp = RuleTree | RuleList
