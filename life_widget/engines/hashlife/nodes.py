"""The one store of nodes that all infinite boards share, with its memory cap."""

import gc
import os
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

import numpy as np

from life_widget.cells.arrays import Array, Cells
from life_widget.cells.memory import enough_memory, memory_limit, over_the_limit
from life_widget.engines.hashlife import algorithm
from life_widget.engines.hashlife.algorithm import (
    COST,
    FREE,
    HIGHEST,
    LEAF,
    LEAF_WORDS,
    LEDGER,
    LONGEST,
    NODE,
    NODE_COLUMNS,
    POPULATIONS,
    ROOM,
    SHORTER,
    SLOTS,
    USED,
)

T = TypeVar("T")
LEAST_ROOM = 2**13


class Holder(Protocol):
    """A board or a jump in progress, whose nodes must not be freed as garbage."""

    level: int

    def held(self) -> list[int]: ...


class _FullError(Exception):
    """The store cannot grow. Freeing unused nodes may help."""


class NodeStore:
    """Ids never change, so a holder's own nodes may be read without the lock. All else needs it.

    Growing and collecting make new `tables` and put them in place with one assignment, so an
    interrupt or a failed allocation leaves the old ones whole.
    """

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.holders: weakref.WeakValueDictionary[int, Holder] = weakref.WeakValueDictionary()
        self.tables: tuple[Array, ...] = (
            np.zeros((1, NODE_COLUMNS), np.int32),
            np.zeros((1, LEAF_WORDS), np.uint64),
            *(np.zeros(1, dtype) for dtype in (np.int32, np.int32, np.int64, np.int64)),
            np.zeros((2, 4), np.int64),
        )
        self.collections = 0
        self._limit = memory_limit()
        self._rule_tags: dict[bytes, int] = {}

    @property
    def records(self) -> tuple[Array, ...]:
        return self.tables[:SLOTS]

    @property
    def populations(self) -> tuple[Array, ...]:
        return self.tables[POPULATIONS:LEDGER]

    @property
    def ledger(self) -> Array:
        return self.tables[LEDGER]

    def rule_tag(self, table: bytes) -> int:
        """A number that marks the rule's remembered futures. Its low 14 bits are for the jump."""
        if len(self._rule_tags) >= 2**16:
            self.records[NODE][: self.ledger[NODE, HIGHEST] + 1, LONGEST:] = 0
            self._rule_tags.clear()
        return self._rule_tags.setdefault(table, len(self._rule_tags) + 1 << 14)

    def hold(self, holder: Holder) -> None:
        self.holders[id(holder)] = holder

    def build(self, make: Callable[[], T]) -> T:
        """Call a function that makes nodes. If they do not fit, collect and start it again."""
        with self.lock, enough_memory():
            if self._limit != memory_limit():
                self._collect()
                self._limit = memory_limit()
            with suppress(_FullError):
                return make()
            with suppress(_FullError):
                return self._after_collecting(make)
            gc.collect()  # a closed widget holds its boards until Python breaks its cycles
            try:
                return self._after_collecting(make)
            except _FullError as full:
                raise full.__cause__ or over_the_limit() from None

    def _after_collecting(self, make: Callable[[], T]) -> T:
        self._collect()
        for kind in (NODE, LEAF):  # with less to spare, all time would go to collecting
            self.reserve(kind, int(self.ledger[kind, ROOM]) // 16)
        return make()

    def reserve(self, kind: int, more: int) -> None:
        """Within `build`, make sure that `more` fit."""
        needed = int(self.ledger[kind, USED]) + more
        if needed <= self.ledger[kind, ROOM]:
            return
        if needed > _capacity(kind):
            raise _FullError
        slots = self.tables[SLOTS + kind]
        # Growing takes time, so it goes in longer strides while they cost little memory.
        room = max(1 << needed.bit_length() + (needed * COST[kind] < 2**25), LEAST_ROOM)
        try:
            self._rebuild(kind, room, np.sort(slots[slots != 0]))
        except MemoryError as error:
            raise _FullError from error

    def join(self, nw: int, ne: int, sw: int, se: int) -> int:
        self.reserve(NODE, 1)
        return int(algorithm.join(self.tables, nw, ne, sw, se))

    def quarters(self, node: int) -> list[int]:
        found: list[int] = self.records[NODE][node, :4].tolist()
        return found

    def add_nodes(self, quarters: Array) -> Array:
        self.reserve(NODE, len(quarters))
        ids = np.zeros(len(quarters), np.int64)
        algorithm.add_nodes(self.tables, np.ascontiguousarray(quarters.reshape(-1, 4)), ids)
        return ids

    def add_leaves(self, cells: Cells) -> Array:
        self.reserve(LEAF, len(cells))
        rows = np.packbits(cells, axis=-1, bitorder="little").reshape(-1, 2, LEAF_WORDS, 4)
        words = np.ascontiguousarray(rows.swapaxes(1, 2)).reshape(-1, LEAF_WORDS * 8)
        ids = np.zeros(len(cells), np.int64)
        algorithm.add_leaves(self.tables, words.view(np.uint64), ids)
        return ids

    def leaf_cells(self, leaves: Array) -> Cells:
        rows = self.records[LEAF][-leaves].view(np.uint8).reshape(*leaves.shape, LEAF_WORDS, 2, 4)
        cells = np.unpackbits(np.ascontiguousarray(rows.swapaxes(-3, -2)), bitorder="little")
        return cells.reshape(*leaves.shape, 32, 32)

    def footprint(self, holder: Holder) -> int:
        """The bytes that the holder would keep if it shared nothing."""
        with self.lock:
            _, counts = self._mark([holder])
        return int(counts[NODE] * COST[NODE] + counts[LEAF] * COST[LEAF])

    def _mark(self, holders: list[Holder]) -> tuple[list[Array], tuple[int, int]]:
        """Which nodes and leaves the holders reach, and how many of each."""
        roots = [node for holder in holders for node in holder.held()]
        depth = max((holder.level for holder in holders), default=0)
        pending = np.array(roots + [0] * (4 * depth + 4), np.int64)
        marks = [np.zeros(highest + 1, bool) for highest in self.ledger[:, HIGHEST]]
        return marks, algorithm.mark(self.tables, pending, len(roots), marks[NODE], marks[LEAF])

    def _collect(self) -> None:
        """Free all that no holder reaches."""
        marks, _ = self._mark(list(self.holders.values()))
        nodes = self.records[NODE][: len(marks[NODE])]
        alive = np.concatenate([[True], marks[NODE][1:], marks[LEAF][:0:-1]])  # leaves' ids are < 0
        # In this order, nothing that can still be found refers to what is already free.
        for column in (LONGEST, SHORTER):
            nodes[~(marks[NODE] & alive[nodes[:, column]]), column : column + 2] = 0
        for kind in (NODE, LEAF):
            self._rebuild(kind, int(self.ledger[kind, ROOM]), np.flatnonzero(marks[kind]))
        self.collections += 1

    def _rebuild(self, kind: int, room: int, ids: Array) -> None:
        """Keep only these ids of one kind, with room for so many in all."""
        tables, room = list(self.tables), min(room, _capacity(kind))
        size = int(self.ledger[kind, HIGHEST]) + 1
        if room >= len(old := tables[kind]):
            tables[kind] = np.zeros((room + 1, old.shape[1]), old.dtype)
            tables[kind][:size] = old[:size]
        is_free = np.ones(size, bool)
        is_free[0] = is_free[ids] = False
        chain = np.append(np.flatnonzero(is_free), 0)
        populations = tables[POPULATIONS + kind] = np.zeros(len(tables[kind]), np.int64)
        populations[:size] = self.populations[kind][:size]
        populations[chain[:-1]] = chain[1:]
        # A hash table stays at most half full.
        tables[SLOTS + kind] = np.zeros(1 << (2 * max(room, len(ids)) - 1).bit_length(), np.int32)
        tables[LEDGER] = self.ledger.copy()
        tables[LEDGER][kind, [USED, ROOM, FREE]] = len(ids), room, chain[0]
        algorithm.index(tuple(tables), kind, ids.astype(np.int64, copy=False))
        self.tables = tuple(tables)


def _capacity(kind: int) -> int:
    return min(memory_limit() // 2 // COST[kind], 2**30)


STORE = NodeStore()
if hasattr(os, "register_at_fork"):  # a child must not inherit a store in mid-change
    os.register_at_fork(
        before=STORE.lock.acquire,
        after_in_parent=STORE.lock.release,
        after_in_child=STORE.lock.release,
    )
