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
from life_widget.engines.hashlife import kernels
from life_widget.engines.hashlife.layout import (
    COST,
    FREE,
    HIGHEST,
    LEAF,
    LEAF_WORDS,
    LONGEST,
    NODE,
    NODE_COLUMNS,
    ROOM,
    SHORTER,
    USED,
    memory_limit,
)
from life_widget.errors import LifeError

T = TypeVar("T")


class Holder(Protocol):
    """Something whose nodes must outlive a collection."""

    level: int

    def held(self) -> list[int]: ...


class _FullError(Exception):
    """The cap is reached; a collection may help."""


class Store:
    """Ids never move, so reading what a live holder holds needs no lock. All else does."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.holders: weakref.WeakValueDictionary[int, Holder] = weakref.WeakValueDictionary()
        self.records: list[Array] = [
            np.zeros((1, NODE_COLUMNS), np.int32),
            np.zeros((1, LEAF_WORDS), np.uint64),
        ]
        self.slots: list[Array] = [np.zeros(0, np.int32), np.zeros(0, np.int32)]
        self.populations: list[Array] = [np.zeros(1, np.int64), np.zeros(1, np.int64)]
        self.marks: list[Array] = [np.zeros(1, bool), np.zeros(1, bool)]
        self.ledger = np.zeros((2, 4), np.int64)
        self.collections = 0
        self._limit = 0
        self._rule_tags: dict[bytes, int] = {}

    @property
    def tables(self) -> tuple[Array, ...]:
        return *self.records, *self.slots, *self.populations, self.ledger

    def rule_tag(self, table: bytes) -> int:
        """A number for the rule, with the low 14 bits free for the jump."""
        if len(self._rule_tags) >= 2**16:
            self._rule_tags.clear()
            self.records[NODE][: self.ledger[NODE, HIGHEST] + 1, LONGEST:] = 0
        return self._rule_tags.setdefault(table, len(self._rule_tags) + 1 << 14)

    def hold(self, holder: Holder) -> None:
        self.holders[id(holder)] = holder

    def build(self, make: Callable[[], T]) -> T:
        """Call a function that makes nodes. If they do not fit, collect and start it again."""
        with self.lock:
            if self._limit != memory_limit():
                self._apply_limit()
            try:
                return make()
            except _FullError:
                self._collect()
            with suppress(_FullError):
                return self._with_room_to_spare(make)
            gc.collect()  # a closed widget holds its boards until Python breaks its cycles
            self._collect()
            with suppress(_FullError):
                return self._with_room_to_spare(make)
            raise LifeError(
                f"The infinite plane needs more than its memory limit of {self._limit:,} bytes. "
                "Raise it with life_widget.set_memory_limit(), or close() and delete old widgets."
            )

    def _with_room_to_spare(self, make: Callable[[], T]) -> T:
        for kind in (NODE, LEAF):  # with less, all time would go to collecting
            self.reserve(kind, self._capacity(kind) // 16)
        return make()

    def reserve(self, kind: int, more: int) -> None:
        """Within `build`, make sure that `more` fit."""
        needed = int(self.ledger[kind, USED]) + more
        if needed > self.ledger[kind, ROOM]:
            if needed > self._capacity(kind):
                raise _FullError
            self._reindex(kind, needed)

    def join(self, nw: int, ne: int, sw: int, se: int) -> int:
        self.reserve(NODE, 1)
        return int(kernels.join(self.tables, nw, ne, sw, se))

    def quarters(self, node: int) -> list[int]:
        found: list[int] = self.records[NODE][node, :4].tolist()
        return found

    def add_nodes(self, quarters: Array) -> Array:
        self.reserve(NODE, len(quarters))
        ids = np.zeros(len(quarters), np.int64)
        kernels.add_nodes(self.tables, np.ascontiguousarray(quarters.reshape(-1, 4)), ids)
        return ids

    def add_leaves(self, cells: Cells) -> Array:
        self.reserve(LEAF, len(cells))
        rows = np.packbits(cells, axis=-1, bitorder="little").reshape(-1, 2, LEAF_WORDS, 4)
        words = np.ascontiguousarray(rows.swapaxes(1, 2)).reshape(-1, LEAF_WORDS * 8)
        ids = np.zeros(len(cells), np.int64)
        kernels.add_leaves(self.tables, words.view(np.uint64), ids)
        return ids

    def leaf_cells(self, leaves: Array) -> Cells:
        rows = self.records[LEAF][-leaves].view(np.uint8).reshape(*leaves.shape, LEAF_WORDS, 2, 4)
        cells = np.unpackbits(np.ascontiguousarray(rows.swapaxes(-3, -2)), bitorder="little")
        return cells.reshape(*leaves.shape, 32, 32)

    def footprint(self, holder: Holder) -> int:
        """The bytes that the holder would keep if it shared nothing."""
        with self.lock:
            try:
                counts = self._mark([holder], True)
            finally:
                self._mark([holder], False)
        return counts[NODE] * COST[NODE] + counts[LEAF] * COST[LEAF]

    def _mark(self, holders: list[Holder], value: bool) -> tuple[int, int]:
        roots = [node for holder in holders for node in holder.held()]
        depth = max((holder.level for holder in holders), default=0)
        pending = np.array(roots + [0] * (4 * depth + 4), np.int64)
        node_marks, leaf_marks = self.marks
        return kernels.mark(self.tables, pending, len(roots), node_marks, leaf_marks, value)

    def _capacity(self, kind: int) -> int:
        return min(self._limit // 2 // COST[kind], 2**30)

    def _apply_limit(self) -> None:
        """Set aside the most that may be needed. Pages cost nothing until they are written."""
        self._limit = memory_limit()
        for kind in (NODE, LEAF):
            kept = int(self.ledger[kind, HIGHEST]) + 1
            for arrays in (self.records, self.populations, self.marks):
                old = arrays[kind]
                new = np.zeros((max(self._capacity(kind) + 1, kept), *old.shape[1:]), old.dtype)
                new[:kept] = old[:kept]
                arrays[kind] = new
        self._collect()

    def _reindex(self, kind: int, needed: int, ids: Array | None = None) -> None:
        """Rebuild a hash table, large enough to stay at most half full for a good while."""
        if ids is None:
            ids = self.slots[kind][self.slots[kind] != 0].astype(np.int64)
            ids.sort()
        room = min(max(4 * needed, 2**14), self._capacity(kind))
        slots = list(self.slots)
        slots[kind] = np.zeros(1 << (2 * max(room, len(ids)) - 1).bit_length(), np.int32)
        kernels.index((*self.records, *slots, *self.populations, self.ledger), kind, ids)
        self.slots = slots
        self.ledger[kind, ROOM] = room

    def _collect(self) -> None:
        """Free all that no holder reaches. An interrupt must not leave the store half swept."""
        try:
            self._sweep()
        except KeyboardInterrupt:
            self._sweep()
            raise
        self.collections += 1

    def _sweep(self) -> None:
        sizes = self.ledger[:, HIGHEST] + 1
        self._mark(list(self.holders.values()), True)
        node_marks, leaf_marks = (self.marks[kind][: sizes[kind]] for kind in (NODE, LEAF))
        nodes, kept = self.records[NODE], np.flatnonzero(node_marks)
        alive = np.concatenate([[True], node_marks[1:], leaf_marks[:0:-1]])  # leaves count back
        for column in (LONGEST, SHORTER):
            remembered = kept[nodes[kept, column + 1] != 0]
            nodes[remembered[~alive[nodes[remembered, column]]], column + 1] = 0
        for kind, marks in ((NODE, node_marks), (LEAF, leaf_marks)):
            ids, free = np.flatnonzero(marks), np.flatnonzero(~marks)[1:]
            self.populations[kind][free] = np.append(free[1:], 0)[: len(free)]
            self.ledger[kind, FREE] = free[0] if len(free) else 0
            self.ledger[kind, USED] = len(ids)
            self._reindex(kind, int(sizes[kind]), ids)
            marks[:] = False


STORE = Store()
if hasattr(os, "register_at_fork"):  # a child must not inherit a store in mid-change
    os.register_at_fork(
        before=STORE.lock.acquire,
        after_in_parent=STORE.lock.release,
        after_in_child=STORE.lock.release,
    )
