"""HashLife's compiled core. It keeps its own stack, so that it can stop and resume anywhere.

A node is a square of cells, made of four quarters. Its "future" is its middle, half as wide, some
generations on: nothing outside the node can reach that in time. Futures are worked out from those
of smaller squares, and are remembered.

`store` is (nodes, leaves, node slots, leaf slots, node populations, leaf populations, ledger).
Without numba this runs as plain Python, which can be interrupted at any line. So whatever is made
is complete before anything points to it.
"""

from typing import Any

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.engines.compiler import compiled, inlined
from life_widget.engines.loading import has_numba

# The store's tables are the records, hash slots and populations of each kind, and the ledger.
SLOTS, POPULATIONS, LEDGER = 2, 4, 6

# Node 0 is empty. A positive id is a row of `nodes`. A negative id is a row of `leaves`,
# which holds 32x32 cells: word i has row i in its low half and row i + 16 in its high half.
LEAF_WORDS = 16

# Columns of `nodes`: four quarters, then two remembered futures. One is for the node's longest
# jump and one for a shorter jump. Each has a tag, which says for what rule and jump it holds.
LONGEST, SHORTER, NODE_COLUMNS = 4, 6, 8

# `ledger[kind]` for each kind: how many are in use, the most that may be, the highest id ever
# used, and the first free id. Free ids are chained through their populations.
NODE, LEAF = 0, 1
USED, ROOM, HIGHEST, FREE = range(4)

# Bytes for one of each kind: the record, its population, a mark, and up to four hash slots.
COST = (NODE_COLUMNS * 4 + 8 + 1 + 16, LEAF_WORDS * 8 + 8 + 1 + 16)

# Columns of the work stack: a node, how many of its 13 sub-squares are done, and their futures.
STAGE, PARTS, FRAME_COLUMNS = 1, 2, 15

DONE, PAUSED = range(2)
SATURATED = 2**60  # stored populations stop here

Word = Any  # a uint64, inside compiled code
Tables = Any
_STORE_TYPE = "Tuple((i4[:,::1], u8[:,::1], i4[::1], i4[::1], i8[::1], i8[::1], i8[:,::1]))"
BASE_LEVEL = 6  # 64x64 cells, a word a row: stepped by brute force
# Places in the scratch words `rows`: the 64x64 cells, how much further on their next generation
# goes, and the size that leaves the machine code room to read past both.
SQUARE, SPARE_SQUARE, SCRATCH_WORDS = 16, 80, 184
_LOW, _HALF, _QUARTER = np.uint64(2**32 - 1), np.uint64(32), np.uint64(16)
_MIXERS = np.random.default_rng(0).integers(2**64, size=LEAF_WORDS, dtype=np.uint64) | np.uint64(1)


if has_numba():
    from life_widget.engines.bitwise.assembler import bit_count, call, code_for

    def prepared(table: bytes) -> tuple[Any, object]:
        """The rule as `advance` takes it, and something to keep for as long as that is in use."""
        return code_for(table, 2)

    @inlined
    def _step_square(rows: Array, rule: Any, generations: int) -> None:
        """Step the 64x64 cells at rows[SQUARE:], with the bitwise engine's machine code."""
        source = np.int64(rows.ctypes.data) + 8 * SQUARE
        target = source + 8 * SPARE_SQUARE
        for _ in range(generations):
            call(rule, (source, source, source, target, 0, 8 * 64))
            source, target = target, source
        for row in range(SQUARE, SQUARE + 64 * (generations % 2)):
            rows[row] = rows[row + SPARE_SQUARE]

else:
    bit_count = np.bitwise_count

    def prepared(table: bytes) -> tuple[Any, object]:
        return np.frombuffer(table, np.uint8), None

    def _step_square(rows: Array, rule: Any, generations: int) -> None:
        """The same in NumPy. The rows are one long line, and each cell is looked up in the rule."""
        square = rows[SQUARE : SQUARE + 64].view(np.uint8)
        cells = np.unpackbits(square, bitorder="little").astype(np.int16)
        for _ in range(generations):
            threes = 4 * cells[:-2] + 2 * cells[1:-1] + cells[2:]
            cells[65:-65] = rule.take(64 * threes[:-128] + 8 * threes[64:-64] + threes[128:])
        square[:] = np.packbits(cells, bitorder="little")


@inlined
def _slot(key: Word, slots: Array) -> int:
    mixed = (key ^ (key >> _HALF)) * _MIXERS[0]
    return np.int64(mixed >> _HALF) & (len(slots) - 1)  # type: ignore[return-value]


@inlined
def _node_key(nw: int, ne: int, sw: int, se: int) -> Word:
    north = np.uint64(nw) * _MIXERS[1] + np.uint64(ne) * _MIXERS[2]
    return north + np.uint64(sw) * _MIXERS[3] + np.uint64(se) * _MIXERS[4]


@inlined
def _leaf_key(words: Array) -> Word:
    key = np.uint64(0)
    for i in range(LEAF_WORDS):
        key += (words[i] ^ (words[i] >> np.uint64(29))) * _MIXERS[i]
    return key


@inlined
def _allocate(ledger: Array, kind: int, populations: Array) -> Any:
    ledger[kind, USED] += 1
    fresh = ledger[kind, FREE]
    if fresh:
        ledger[kind, FREE], populations[fresh] = populations[fresh], 0
        return fresh
    ledger[kind, HIGHEST] += 1
    return ledger[kind, HIGHEST]


@inlined
def _node(store: Tables, nw: Any, ne: Any, sw: Any, se: Any) -> Any:
    """The one node with these quarters."""
    if not nw | ne | sw | se:
        return 0
    nodes, slots = store[0], store[2]
    slot = _slot(_node_key(nw, ne, sw, se), slots)
    while slots[slot]:
        n = slots[slot]
        if nodes[n, 0] == nw and nodes[n, 1] == ne and nodes[n, 2] == sw and nodes[n, 3] == se:
            return n
        slot = (slot + 1) & (len(slots) - 1)
    n = _allocate(store[6], NODE, store[4])
    nodes[n, 0], nodes[n, 1], nodes[n, 2], nodes[n, 3] = nw, ne, sw, se
    nodes[n, LONGEST + 1] = nodes[n, SHORTER + 1] = 0
    slots[slot] = n
    return n


@inlined
def _leaf(store: Tables, words: Array) -> Any:
    """The one leaf with these cells."""
    leaves, slots = store[1], store[3]
    alive = np.uint64(0)
    for i in range(LEAF_WORDS):
        alive |= words[i]
    if not alive:
        return 0
    slot = _slot(_leaf_key(words), slots)
    while slots[slot]:
        n, difference = slots[slot], np.uint64(0)
        for i in range(LEAF_WORDS):
            difference |= leaves[n, i] ^ words[i]
        if not difference:
            return -n
        slot = (slot + 1) & (len(slots) - 1)
    n = _allocate(store[6], LEAF, store[5])
    for i in range(LEAF_WORDS):
        leaves[n, i] = words[i]
    slots[slot] = n
    return -n


@inlined
def _brute_force(leaves: Array, quarters: Any, generations: int, rule: Any, rows: Array) -> None:
    """Step four leaves by up to 16 generations, and leave the middle leaf in rows[:16].

    What lies beyond their edges does not matter, because it has no time to reach the middle.
    """
    nw, ne, sw, se = quarters
    for top, west, east in ((SQUARE, -nw, -ne), (SQUARE + 32, -sw, -se)):
        for i in range(LEAF_WORDS):
            left, right = leaves[west, i], leaves[east, i]
            rows[top + i] = (left & _LOW) | (right << _HALF)
            rows[top + 16 + i] = (left >> _HALF) | (right & ~_LOW)
    _step_square(rows, rule, generations)
    for i in range(LEAF_WORDS):
        upper, lower = rows[SQUARE + 16 + i], rows[SQUARE + 32 + i]
        rows[i] = ((upper >> _QUARTER) & _LOW) | (lower >> _QUARTER << _HALF)


@inlined
def _sixteenth(nodes: Array, node: int, row: int, col: int) -> Any:
    """One of the node's 4x4 grandchildren."""
    return nodes[nodes[node, (row & 2) + (col >> 1)], (row & 1) * 2 + (col & 1)]


@inlined
def _middle(store: Tables, nw: int, ne: int, sw: int, se: int, words: Array) -> Any:
    """The square, as large as each of these four, at their centre."""
    nodes, leaves = store[0], store[1]
    if min(nw, ne, sw, se) >= 0:
        return _node(store, nodes[nw, 3], nodes[ne, 2], nodes[sw, 1], nodes[se, 0])
    for i in range(LEAF_WORDS):
        upper = (leaves[-nw, i] >> _HALF) | (leaves[-ne, i] & ~_LOW)
        lower = (leaves[-sw, i] & _LOW) | (leaves[-se, i] << _HALF)
        words[i] = ((upper >> _QUARTER) & _LOW) | (lower >> _QUARTER << _HALF)
    return _leaf(store, words)


@compiled(f"UniTuple(i8, 2)({_STORE_TYPE}, i8[:,::1], i8, i8, i8, i8, i8, u8[::1], i8)")
def advance(
    store: Tables,
    stack: Array,
    level: int,
    root_level: int,
    jump: int,
    rule_tag: int,
    rule: Any,
    rows: Array,
    work: int,
) -> tuple[int, int]:
    """Find the middle of the node in stack[root_level], 2**jump generations on.

    Returns (DONE, that node), or else (PAUSED, the level to resume at) once it has done `work`
    steps or the store is full.
    """
    nodes, ledger = store[0], store[6]
    for _ in range(work):
        for kind in (NODE, LEAF):
            if ledger[kind, ROOM] - ledger[kind, USED] < 2:
                return PAUSED, level
        node, stage = stack[level, 0], stack[level, STAGE]
        is_longest = jump >= level - 2
        if stage < 9:  # nine overlapping squares, half as wide as the node
            row, col = stage // 3, stage % 3
            nw, ne = _sixteenth(nodes, node, row, col), _sixteenth(nodes, node, row, col + 1)
            sw = _sixteenth(nodes, node, row + 1, col)
            se = _sixteenth(nodes, node, row + 1, col + 1)
        else:  # four squares made of their futures, and at last the answer made of those
            first, below = PARTS + 9, 2
            if stage < 13:
                first, below = PARTS + (stage - 9) // 2 * 3 + (stage - 9) % 2, 3
            nw, ne = stack[level, first], stack[level, first + 1]
            sw, se = stack[level, first + below], stack[level, first + below + 1]

        if 9 <= stage < 13 and not is_longest:  # the nine have used up a short jump
            future = _middle(store, nw, ne, sw, se, rows)
        else:
            future = square = _node(store, nw, ne, sw, se)
            if stage == 13:
                column = LONGEST if is_longest else SHORTER
                tag = rule_tag + min(jump, level - 2)
                nodes[node, column], nodes[node, column + 1] = future, tag
                if level == root_level:
                    return DONE, future
                level += 1
            elif square:
                column = LONGEST if jump >= level - 3 else SHORTER
                tag = rule_tag + min(jump, level - 3)
                if nodes[square, column + 1] == tag:
                    future = nodes[square, column]
                elif level - 1 == BASE_LEVEL:
                    generations = 1 << min(jump, BASE_LEVEL - 2)
                    _brute_force(store[1], (nw, ne, sw, se), generations, rule, rows)
                    future = _leaf(store, rows)
                    nodes[square, column], nodes[square, column + 1] = future, tag
                else:
                    level -= 1
                    stack[level, 0], stack[level, STAGE] = square, 0
                    continue
        stack[level, PARTS + stack[level, STAGE]] = future
        stack[level, STAGE] += 1
    return PAUSED, level


@compiled(f"i8({_STORE_TYPE}, i8, i8, i8, i8)")
def join(store: Tables, nw: int, ne: int, sw: int, se: int) -> Any:
    return _node(store, np.int64(nw), np.int64(ne), np.int64(sw), np.int64(se))


@compiled(f"void({_STORE_TYPE}, i8[:,::1], i8[::1])")
def add_nodes(store: Tables, quarters: Array, ids: Array) -> None:
    for i in range(len(ids)):
        ids[i] = join(store, quarters[i, 0], quarters[i, 1], quarters[i, 2], quarters[i, 3])


@compiled(f"void({_STORE_TYPE}, u8[:,::1], i8[::1])")
def add_leaves(store: Tables, words: Array, ids: Array) -> None:
    for i in range(len(ids)):
        ids[i] = _leaf(store, words[i])


@compiled(f"void({_STORE_TYPE}, i8, i8[::1])")
def index(store: Tables, kind: int, ids: Array) -> None:
    """Enter ids into an empty hash table."""
    nodes, slots = store[0], store[3] if kind == LEAF else store[2]
    for n in ids:
        if kind == LEAF:
            slot = _slot(_leaf_key(store[1][n]), slots)
        else:
            slot = _slot(_node_key(nodes[n, 0], nodes[n, 1], nodes[n, 2], nodes[n, 3]), slots)
        while slots[slot]:
            slot = (slot + 1) & (len(slots) - 1)
        slots[slot] = n


@compiled(f"UniTuple(i8, 2)({_STORE_TYPE}, i8[::1], i8, b1[::1], b1[::1])")
def mark(
    store: Tables, pending: Array, size: int, node_marks: Array, leaf_marks: Array
) -> tuple[int, int]:
    """Mark all below pending[:size]. Count the nodes and the leaves."""
    node_count = leaf_count = 0
    while size:
        size -= 1
        n = pending[size]
        if n < 0 and not leaf_marks[-n]:
            leaf_marks[-n] = True
            leaf_count += 1
        elif n > 0 and not node_marks[n]:
            node_marks[n] = True
            node_count += 1
            for quarter in range(4):
                pending[size + quarter] = store[0][n, quarter]
            size += 4
    return node_count, leaf_count


@compiled(f"void({_STORE_TYPE}, i8[::1])")
def count(store: Tables, path: Array) -> None:
    """Fill in the missing populations below the node path[0]."""
    nodes, leaves, of_nodes, of_leaves = store[0], store[1], store[4], store[5]
    depth = 0
    while depth >= 0:
        node, total = path[depth], 0
        for quarter in range(4):
            n = nodes[node, quarter]
            if n > 0 and not of_nodes[n]:
                depth += 1
                path[depth] = n
                break
            if n < 0 and not of_leaves[-n]:
                of_leaves[-n] = sum([np.int64(bit_count(word)) for word in leaves[-n]])
            total += of_leaves[-n] if n < 0 else of_nodes[n]
        else:
            of_nodes[node] = min(total, SATURATED)
            depth -= 1
