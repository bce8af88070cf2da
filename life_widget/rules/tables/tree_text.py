"""The @TREE section of a .rule file: three settings, then a node a line, the root last."""

import re

import numpy as np

from life_widget.errors import LifeError
from life_widget.rules.tables.sections import Section, number
from life_widget.rules.tables.table_text import CENTRE, NE, NW, SE, SW, E, N, S, W
from life_widget.rules.tables.tree import RuleTree

_ORDERS = {4: (N, W, E, S, CENTRE), 8: (NW, NE, SW, SE, N, W, E, S, CENTRE)}
_LIMITS = {"num_states": (2, 256), "num_neighbors": (4, 8), "num_nodes": (1, 10**8)}


def read_tree(section: Section) -> RuleTree:
    nodes = _Nodes()
    section.read(nodes.read_line)
    with section.blamed():
        return nodes.tree()


class _Nodes:
    """Gathers the nodes by depth. Those of depth 1 hold states."""

    def __init__(self) -> None:
        self.settings: dict[str, int] = {}
        self.tiers: list[list[list[int]]] = [[] for _ in range(10)]
        self.depths: list[int] = []  # of each node in the file
        self.places: list[int] = []  # in its tier

    def read_line(self, line: str) -> None:
        if setting := re.fullmatch(r"(num_states|num_neighbors|num_nodes)\s*=\s*(.*)", line):
            return self._set(setting[1], setting[2])
        states, neighbors, _ = self._settings()
        first, *words = line.split()
        depth = number(first, "A node's depth", 1, neighbors + 1)
        if len(words) != states:
            raise LifeError(f"A node has {states} numbers after its depth, not {len(words)}.")
        if depth == 1:
            children = [number(word, "A state", 0, states - 1) for word in words]
        else:
            children = [self._child(word, depth - 1) for word in words]
        self.depths.append(depth)
        self.places.append(len(self.tiers[depth]))
        return self.tiers[depth].append(children)

    def _set(self, key: str, value: str) -> None:
        if self.depths:
            raise LifeError(f"{key} must come before the nodes.")
        self.settings[key] = number(value, key, *_LIMITS[key])
        if key == "num_neighbors" and self.settings[key] not in _ORDERS:
            raise LifeError(f"num_neighbors must be 4 or 8, not {value}.")

    def _settings(self) -> list[int]:
        if missing := [key for key in _LIMITS if key not in self.settings]:
            raise LifeError(f"A tree must first have a line that gives {missing[0]}.")
        return [self.settings[key] for key in _LIMITS]

    def _child(self, word: str, depth: int) -> int:
        node = number(word, "A node's number", 0, _LIMITS["num_nodes"][1])
        if node >= len(self.depths):
            raise LifeError(f"Node {node} is used before it is defined.")
        if self.depths[node] != depth:
            raise LifeError(f"Node {node} has depth {self.depths[node]}, where {depth} is needed.")
        return self.places[node]

    def tree(self) -> RuleTree:
        _, neighbors, count = self._settings()
        if len(self.depths) != count:
            raise LifeError(f"num_nodes is {count:,}, but the tree has {len(self.depths):,}.")
        if self.depths[-1] != neighbors + 1:
            raise LifeError(f"The last node must be the root, of depth {neighbors + 1}.")
        tiers = [self.tiers[neighbors + 1][-1:], *self.tiers[neighbors:0:-1]]
        return RuleTree(_ORDERS[neighbors], [np.array(tier) for tier in tiers])
