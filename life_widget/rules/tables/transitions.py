"""From a table's transitions, of which the first that matches applies, to a decision tree."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Array, distinct
from life_widget.errors import LifeError
from life_widget.rules.tables.tree import Offset, RuleTree

States = frozenset[int]
Transition = tuple[tuple[States, ...], int]  # the states allowed in each cell, and the outcome

MAX_WORK = 12_000_000  # simple steps: two or three seconds
_WORK_A_CANDIDATE, _WORK_A_NODE = 20, 10


class Budget:
    """Counts the work of building one table, so that too large a one is refused quickly."""

    def __init__(self) -> None:
        self.left = MAX_WORK

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise LifeError(
                "The table is too large to build. Use fewer lines or states, or fewer variables "
                "that appear twice in a line, or give the rule as a @TREE."
            )


class _Candidate(NamedTuple):
    """A transition that has matched so far. The lowest rank wins."""

    rank: int
    outcome: int
    rest: tuple[States, ...]  # what the cells not yet looked at must be


def tree_of(
    transitions: Iterable[Transition],
    states: int,
    offsets: Sequence[Offset],
    any_order: bool,
    budget: Budget,
) -> RuleTree:
    """The centre comes first. With `any_order`, the neighbours may match in any order.

    A node of the tree is the list of the candidates that are left.
    """
    anything = frozenset(range(states))
    unchanged = [((frozenset({s}), *[anything] * (len(offsets) - 1)), s) for s in range(states)]
    candidates = _ranked([*transitions, *unchanged], any_order)
    nodes, levels = [tuple(range(len(candidates)))], []
    for depth in range(len(offsets)):
        moves, candidates = _moves(candidates, any_order and depth > 0, budget)
        is_sure = [all(len(allowed) == states for allowed in each.rest) for each in candidates]
        level, nodes = _next_level(nodes, moves, is_sure, states, budget)
        levels.append(level)
    return RuleTree(offsets, _merged(levels, np.array([candidates[n[0]].outcome for n in nodes])))


def _ranked(transitions: list[Transition], any_order: bool) -> list[_Candidate]:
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
    candidates: list[_Candidate], any_order: bool, budget: Budget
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
    nodes: list[tuple[int, ...]], moves: _Moves, is_sure: list[bool], states: int, budget: Budget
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
