"""From a table's transitions, of which the first that matches applies, to a way to look them up."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import permutations

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.errors import LifeError
from life_widget.rules.tables.tree import LookUp, Offset, RuleList, RuleTree

MOST_TRANSITIONS, MOST_BITS = 2**21, 2**27  # the second is transitions times states
TREE_WORK = 16_000_000  # simple steps: about a second, and ten times what Golly's tables need
_WORK_A_NODE = 20


class Transitions:
    """Rows of numbers: what the centre and each neighbour must be, and then the outcome.

    A number is an index into `sets`, which begins with each state alone.
    """

    def __init__(self, states: int) -> None:
        self.states, self.count = states, 0
        self.sets = {frozenset({state}): state for state in range(states)}
        self._parts: list[Array] = []

    def number_of(self, states: Iterable[int]) -> int:
        return self.sets.setdefault(frozenset(states), len(self.sets))

    def check_room(self, more: int) -> None:
        if self.count + more > (most := min(MOST_TRANSITIONS, MOST_BITS // self.states)):
            raise LifeError(
                f"The table is too large: with its symmetries and repeated variables written out, "
                f"it has over {most:,} transitions. Use fewer of those, or give it as a @TREE."
            )

    def add(self, rows: Array) -> None:
        self.check_room(len(rows))
        self.count += len(rows)
        self._parts.append(rows)

    def look_up(self, offsets: Sequence[Offset], orders: list[list[int]] | None) -> LookUp:
        """A tree, which is fastest, unless it would be too large.

        The neighbours match in each of the `orders`, or with None in any order.
        """
        rows = np.concatenate([np.empty((0, len(offsets) + 1), np.int32), *self._parts])
        if orders:
            self.check_room(len(rows) * (len(orders) - 1))
            columns = [[0, *(1 + i for i in order), -1] for order in orders]
            rows = rows[:, columns].reshape(-1, rows.shape[1])
        else:
            rows[:, 1:-1].sort()
        anything = [self.number_of(range(self.states))] * (len(offsets) - 1)
        unchanged = np.array([[state, *anything, state] for state in range(self.states)], np.int32)
        with suppress(_TreeTooLargeError):
            builder = _TreeBuilder(self.states, list(self.sets))
            levels = builder.levels(np.vstack([rows, unchanged]), len(offsets) if orders else 1)
            return RuleTree(offsets, levels)
        rows = rows if orders else self._permuted(rows)
        return RuleList.of(rows, self.sets, self.states, offsets)

    def _permuted(self, rows: Array) -> Array:
        written_out = Transitions(self.states)
        for row in rows:
            kinds, counts = np.unique(row[1:-1], return_counts=True)
            neighbors = kinds[_orders_of(tuple(counts))]
            written_out.add(more := np.tile(row, (len(neighbors), 1)))
            more[:, 1:-1] = neighbors
        return np.concatenate(written_out._parts)


@cache
def _orders_of(counts: tuple[int, ...]) -> Array:
    """Every different order of counts[0] zeros, counts[1] ones and so on."""
    items = [kind for kind, count in enumerate(counts) for _ in range(count)]
    return np.array(sorted(set(permutations(items))), np.uint8)


class _TreeTooLargeError(Exception):
    """Building the tree has taken more than TREE_WORK."""


class _TreeBuilder:
    """Makes a tree for each transition, and lays the trees over one another.

    A node is a number. 0 means that no transition matches, 1 + s is the outcome s, and any other
    has a child for each state of the next cell. Equal nodes get one number, so little is redone.
    """

    def __init__(self, states: int, sets: list[frozenset[int]]) -> None:
        self.states, self.sets, self.work = states, sets, 0
        self.children: list[tuple[int, ...]] = [()] * (1 + states)
        self.numbers: dict[tuple[int, ...], int] = {}
        self.answers: dict[object, int] = {}  # of `matching` and `overlaid`, by their arguments

    def node(self, children: list[int]) -> int:
        self.work += self.states + _WORK_A_NODE
        if self.work > TREE_WORK:
            raise _TreeTooLargeError
        number = self.numbers.setdefault(key := tuple(children), len(self.children))
        if number == len(self.children):
            self.children.append(key)
        return number

    def matching(self, inputs: tuple[int, ...], outcome: int, in_order: int) -> int:
        """The tree of one transition. After the first `in_order` inputs, any order matches."""
        if not inputs:
            return 1 + outcome
        if (key := (inputs, outcome)) not in self.answers:
            children = [0] * self.states
            for allowed in inputs[:1] if in_order > 0 else set(inputs):
                rest = inputs[: (i := inputs.index(allowed))] + inputs[i + 1 :]
                below = self.matching(rest, outcome, in_order - 1)
                for state in self.sets[allowed]:
                    earlier = children[state]
                    children[state] = self.overlaid(earlier, below) if earlier else below
            self.answers[key] = self.node(children)
        return self.answers[key]

    def overlaid(self, upper: int, lower: int) -> int:
        """The tree that gives `upper`'s outcome where there is one, and `lower`'s elsewhere."""
        if upper <= self.states or lower in (0, upper):
            return upper or lower
        if (key := (upper, lower)) not in self.answers:
            pairs = zip(self.children[upper], self.children[lower], strict=True)
            self.answers[key] = self.node([self.overlaid(a, b) if a else b for a, b in pairs])
        return self.answers[key]

    def levels(self, rows: Array, in_order: int) -> list[Array]:
        """The whole table as `RuleTree` holds it. Some row must match every neighbourhood."""
        self.work += 3 * _WORK_A_NODE * len(rows)
        trees = [self.matching(tuple(row[:-1].tolist()), int(row[-1]), in_order) for row in rows]
        while len(trees) > 1:  # in pairs, so that most of the trees to be joined are small
            trees = list(map(self.overlaid, trees[::2], [*trees[1::2], 0]))
        nodes, levels = np.array(trees), []
        for _ in range(rows.shape[1] - 1):
            children = np.array([self.children[node] for node in nodes], np.int32)
            nodes = np.unique(children)
            levels.append(nodes.searchsorted(children).astype(np.int32))
        return [*levels[:-1], children - 1]
