"""From a table's transitions, of which the first that matches applies, to a way to look them up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Array, distinct
from life_widget.errors import LifeError
from life_widget.rules.tables.tree import LookUp, Offset, RuleList, RuleTree

States = frozenset[int]

MOST_TRANSITIONS, MOST_BITS = 2**21, 2**27  # the second is transitions times states
TREE_WORK = 4_000_000  # simple steps: under a second, and twice what Golly's largest table takes
_WORK_A_CANDIDATE, _WORK_A_NODE = 20, 10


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
        with suppress(_TreeTooLargeError):
            return _tree_of(rows, list(self.sets), self.states, offsets, not orders)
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
    """The budget has run out."""


class _Budget:
    """Counts the work of building a tree, so that too large a one is given up quickly."""

    left = TREE_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise _TreeTooLargeError


class _Candidate(NamedTuple):
    """A transition that has matched so far. The lowest rank wins."""

    rank: int
    outcome: int
    rest: tuple[States, ...]  # what the cells not yet looked at must be


def _tree_of(
    rows: Array, sets: list[States], states: int, offsets: Sequence[Offset], any_order: bool
) -> RuleTree:
    """A node of the tree is the list of the candidates that are left."""
    budget, anything = _Budget(), frozenset(range(states))
    budget.spend(3 * _WORK_A_CANDIDATE * len(rows))
    transitions = [([sets[i] for i in inputs], outcome) for *inputs, outcome in rows.tolist()]
    unchanged = [([sets[s], *[anything] * (len(offsets) - 1)], s) for s in range(states)]
    candidates = _ranked(transitions + unchanged, any_order)
    nodes, levels = [tuple(range(len(candidates)))], []
    for depth in range(len(offsets)):
        moves, candidates = _moves(candidates, any_order and depth > 0, budget)
        is_sure = [all(len(allowed) == states for allowed in each.rest) for each in candidates]
        level, nodes = _next_level(nodes, moves, is_sure, states, budget)
        levels.append(level)
    return RuleTree(offsets, _merged(levels, np.array([candidates[n[0]].outcome for n in nodes])))


def _ranked(transitions: list[tuple[list[States], int]], any_order: bool) -> list[_Candidate]:
    """Transitions in a run with one outcome share a rank, so that their ends can be merged."""
    candidates: dict[_Candidate, None] = {}
    rank, last = 0, None
    for (centre, *others), outcome in transitions:
        rank, last = rank + (outcome != last), outcome
        rest = centre, *(sorted(others, key=hash) if any_order else others)
        candidates[_Candidate(rank, outcome, rest)] = None
    return list(candidates)


_Moves = list[list[tuple[States, int]]]


def _moves(
    candidates: list[_Candidate], any_order: bool, budget: _Budget
) -> tuple[_Moves, list[_Candidate]]:
    """For each candidate, the states that keep it and what it becomes; and all that they become."""
    numbers: dict[_Candidate, int] = {}
    moves = []
    for rank, outcome, rest in candidates:
        choices = {allowed: i for i, allowed in enumerate(rest if any_order else rest[:1])}
        budget.spend(_WORK_A_CANDIDATE * len(choices))
        shorter = (_Candidate(rank, outcome, rest[:i] + rest[i + 1 :]) for i in choices.values())
        after = [numbers.setdefault(each, len(numbers)) for each in shorter]
        moves.append(list(zip(choices, after, strict=True)))
    return moves, list(numbers)


def _next_level(
    nodes: list[tuple[int, ...]], moves: _Moves, is_sure: list[bool], states: int, budget: _Budget
) -> tuple[Array, list[tuple[int, ...]]]:
    """Where each node leads for each state, and the nodes that they lead to."""
    numbers: dict[tuple[int, ...], int] = {}

    def node_of(left: set[int]) -> int:
        """Nothing after a candidate that is sure to match can matter."""
        child = sorted(left)
        end = child.index(next(filter(is_sure.__getitem__, child))) + 1
        return numbers.setdefault(tuple(child[:end]), len(numbers))

    costs = [sum(len(allowed) % states + 1 for allowed, _ in each) for each in moves]
    budget.spend(sum(costs[each] for node in nodes for each in node) + len(nodes) * states // 2)
    level = np.empty((len(nodes), states), np.int32)
    for children, node in zip(level, nodes, strict=True):
        always: set[int] = set()
        only: defaultdict[int, set[int]] = defaultdict(set)
        for candidate in node:
            for allowed, after in moves[candidate]:
                if len(allowed) == states:
                    always.add(after)
                else:
                    for state in allowed:
                        only[state].add(after)
        budget.spend((len(only) + 1) * (len(always) + _WORK_A_NODE))
        if len(only) < states:
            children[:] = node_of(always)
        for state, left in only.items():
            children[state] = node_of(left | always)
    return level, list(numbers)


def _merged(levels: list[Array], outcomes: Array) -> list[Array]:
    """The levels, with the outcomes in the last, and with equal nodes made one."""
    merged, numbers = [], outcomes
    for level in reversed(levels[1:]):
        nodes, numbers = distinct(numbers.astype(np.int32)[level])
        merged.append(nodes)
    merged.append(numbers[levels[0]])
    return merged[::-1]
