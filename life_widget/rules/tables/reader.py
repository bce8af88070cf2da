"""Reading a .rule file: its sections, and the table or tree in one of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from math import prod

import numpy as np

from life_widget.arguments import one_of
from life_widget.cells.arrays import Array
from life_widget.errors import LifeError, at_line, quoted
from life_widget.rules.tables.transitions import Transitions
from life_widget.rules.tables.tree import LookUp, Offset, RuleTree

N, NE, E, SE, S, SW, W, NW = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)
CENTRE = (0, 0)

# The neighbours in the order that a transition lists them, which is clockwise.
NEIGHBORHOODS: dict[str, tuple[Offset, ...]] = {
    "Moore": (N, NE, E, SE, S, SW, W, NW),
    "vonNeumann": (N, E, S, W),
    "hexagonal": (N, E, SE, S, W, NW),
    "oneDimensional": (W, E),
}
_SYMMETRIES = {
    "Moore": "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
    "vonNeumann": "rotate4 rotate4reflect reflect_horizontal",
    "hexagonal": "rotate2 rotate3 rotate6 rotate6reflect",
    "oneDimensional": "reflect",
}

_STATE = re.compile(r"(-?[0-9]+)[^\w\s]*")  # Golly overlooks a stray mark, as in {1,2]
_TREE_ORDERS = {4: (N, W, E, S, CENTRE), 8: (NW, NE, SW, SE, N, W, E, S, CENTRE)}
_TREE_LIMITS = {"num_states": (2, 256), "num_neighbors": (4, 8), "num_nodes": (1, 10**8)}


@dataclass
class Section:
    """The lines under one heading that are not blank, by their number in the file."""

    start: int
    title: str  # what follows the heading on its line
    lines: dict[int, str] = field(default_factory=dict)

    def read(self, read_line: Callable[[str], None]) -> None:
        """Pass on each line without its comment, and give errors its number."""
        for place, line in self.lines.items():
            if content := line.partition("#")[0].strip():
                with at_line(place):
                    read_line(content)


def sections_of(text: str) -> dict[str, Section]:
    """In the file's order. Of two with one heading, the first counts.

    A .table or .tree file is one section with no heading, and is known by its settings.
    """
    sections: dict[str, Section] = {}
    section = headless = Section(1, "")
    for place, line in enumerate(map(str.strip, text.split("\n")), 1):
        if heading := re.match(r"@([A-Z]+)\s*(\S*)", line):
            sections.setdefault(heading[1], section := Section(place, heading[2]))
        elif line:
            section.lines[place] = line
    for line in headless.lines.values():
        if setting := re.match(r"(?i)n(um)?_states\s*[:=]", line):
            sections.setdefault("TREE" if setting[1] else "TABLE", headless)
    return sections


def number(word: str, name: str, least: int, most: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and least <= int(word) <= most):
        raise LifeError(f"{name} must be a number from {least} to {most:,}, not {quoted(word)}.")
    return int(word)


def _arrangements(symmetry: str, count: int) -> list[list[int]] | None:
    """The orders in which a transition's neighbours may be read. None is any order."""
    if symmetry == "permute":
        return None
    turns = int(match[1]) if (match := re.match(r"rotate(\d)", symmetry)) else 1
    orders = [[(i + by) % count for i in range(count)] for by in range(0, count, count // turns)]
    if "reflect" in symmetry:  # about north, or in one dimension about the cell
        orders += [order[::-1] if count == 2 else order[:1] + order[:0:-1] for order in orders]
    return orders


class TableReader:
    """Gathers a table, a line at a time."""

    def __init__(self) -> None:
        self.states, self.neighborhood, self.symmetry = 0, "", ""
        self.variables: dict[str, list[int]] = {}
        self.transitions = Transitions(0)

    def read_line(self, line: str) -> None:
        if setting := re.fullmatch(r"(?i)(n_states|neighborhood|symmetries)\s*:\s*(.*)", line):
            return self._set(setting[1].lower(), setting[2])
        self._check_settings()
        if re.match(r"var\s", line):
            return self._define(*re.findall(r"[^\s,={}]+", line)[1:])
        return self._add(line)

    def _set(self, key: str, value: str) -> None:
        if key != "symmetries" and (self.variables or self.transitions.count):
            raise LifeError(f"{key} must come before the variables and transitions.")
        if key == "n_states":
            self.states = number(value, "n_states", 2, 256)
            self.transitions = Transitions(self.states)
        elif key == "neighborhood":
            self.neighborhood = one_of(value, "neighborhood", NEIGHBORHOODS)
        else:  # as in Golly, the last one holds for the whole table
            self.symmetry = value
        if self.neighborhood and self.symmetry:
            known = ["none", *_SYMMETRIES[self.neighborhood].split(), "permute"]
            one_of(self.symmetry, f"For the {self.neighborhood} neighborhood, symmetries", known)

    def _check_settings(self) -> None:
        given = self.states, self.neighborhood, self.symmetry
        examples = "n_states:4", "neighborhood:Moore", "symmetries:none"
        for value, example in zip(given, examples, strict=True):
            if not value:
                raise LifeError(f"A table must first have a line such as {example}.")

    def _states_of(self, word: str) -> list[int]:
        if word in self.variables:
            return self.variables[word]
        if not (state := _STATE.fullmatch(word)):
            raise LifeError(f"{quoted(word)} is neither a state nor a variable defined above.")
        return [number(state[1], "A state", 0, self.states - 1)]

    def _define(self, name: str = "", *members: str) -> None:
        if not members:
            raise LifeError("A variable is written like var a={0,1,2}.")
        states = (state for member in dict.fromkeys(members) for state in self._states_of(member))
        self.variables[name] = list(dict.fromkeys(states))

    def _add(self, line: str) -> None:
        words = re.findall(r"[^\s,]+", line)
        if len(words) == 1 and self.states <= 10 and line.isdecimal():
            words = list(line)
        wanted = len(NEIGHBORHOODS[self.neighborhood]) + 2
        more = words[wanted:]  # Golly ignores them, so people leave remarks there
        if len(words) < wanted or (more and (more[0] in self.variables or more[0].isdecimal())):
            raise LifeError(
                f"A transition of the {self.neighborhood} neighborhood has {wanted} entries, "
                f"but {quoted(line)} has {len(words)}."
            )
        *inputs, output = words = words[:wanted]
        if len(self._states_of(output)) > 1 and output not in inputs:
            raise LifeError(f"The outcome {quoted(output)} must also be one of the inputs.")
        self.transitions.add(self._rows(words))

    def _rows(self, words: list[str]) -> Array:
        """A variable that appears twice stands for one state: a row for each, in Golly's order."""
        bound = sorted({w for w in words if w in self.variables and words.count(w) > 1})[::-1]
        choices = [self.variables[name] for name in bound]
        self.transitions.check_room(count := prod(map(len, choices)))
        values = dict(zip(bound, np.meshgrid(*choices, indexing="ij"), strict=True))
        rows = np.empty((count, len(words)), np.int32)
        for column, word in zip(rows.T, words, strict=True):
            allowed = self.transitions.number_of(self._states_of(word))
            column[:] = values[word].ravel() if word in values else allowed
        return rows

    def look_up(self) -> LookUp:
        self._check_settings()
        neighbors = NEIGHBORHOODS[self.neighborhood]
        orders = _arrangements(self.symmetry, len(neighbors))
        return self.transitions.look_up((CENTRE, *neighbors), orders)


class TreeReader:
    """Gathers a tree's nodes by depth, a line at a time. Those of depth 1 hold states."""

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
        self.settings[key] = number(value, key, *_TREE_LIMITS[key])
        if key == "num_neighbors" and self.settings[key] not in _TREE_ORDERS:
            raise LifeError(f"num_neighbors must be 4 or 8, not {value}.")

    def _settings(self) -> list[int]:
        if missing := [key for key in _TREE_LIMITS if key not in self.settings]:
            raise LifeError(f"A tree must first have a line that gives {missing[0]}.")
        return [self.settings[key] for key in _TREE_LIMITS]

    def _child(self, word: str, depth: int) -> int:
        node = number(word, "A node's number", 0, _TREE_LIMITS["num_nodes"][1])
        if node >= len(self.depths):
            raise LifeError(f"Node {node} is used before it is defined.")
        if self.depths[node] != depth:
            raise LifeError(f"Node {node} has depth {self.depths[node]}, where {depth} is needed.")
        return self.places[node]

    def look_up(self) -> RuleTree:
        _, neighbors, count = self._settings()
        if len(self.depths) != count:
            raise LifeError(f"num_nodes is {count:,}, but the tree has {len(self.depths):,}.")
        if self.depths[-1] != neighbors + 1:
            raise LifeError(f"The last node must be the root, of depth {neighbors + 1}.")
        tiers = [self.tiers[neighbors + 1][-1:], *self.tiers[neighbors:0:-1]]
        return RuleTree(_TREE_ORDERS[neighbors], [np.array(tier) for tier in tiers])
