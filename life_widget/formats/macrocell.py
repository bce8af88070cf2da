"""Golly's macrocell format (.mc): a quadtree, a node a line. It is never expanded."""

import re
from collections import defaultdict

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.cells.points import Points
from life_widget.cells.quadtree import MAX_LEVEL, Quadtree, root_corner
from life_widget.errors import LifeError, at_line, quoted
from life_widget.formats.data import Notes, PatternData, tagged

HEADER = r"^[ \t]*\[M2\]"
MAX_NODES = 5_000_000
_NODE = re.compile(r"\s+".join([r"([0-9]{1,9})"] * 5))
_BITS = bytes.maketrans(b".*", b"\0\1")


def looks_like(text: str) -> bool:
    return bool(re.search(r"(?m)^[ \t]*[.*$]*\*\$[ \t]*\n[ \t]*4( \d+){4}[ \t]*$", text))


class _Nodes:
    """The file's nodes, sorted into a tier for each level."""

    def __init__(self) -> None:
        self.tiers: defaultdict[int, list[bytes | list[int]]] = defaultdict(list)
        # By a node's number in the file, its level and its place in that tier. Node 0 is empty.
        self.levels, self.places = [0], [0]
        self.leaf_level = 0
        self.unused: set[int] = set()  # in a whole file, only the root is part of no other node

    def add_leaf(self, level: int, cells: bytes) -> None:
        if self.leaf_level not in (0, level):
            raise LifeError("Two-state and multi-state leaves cannot share a file.")
        self.leaf_level = level
        self._add(level, cells)

    def add_node(self, level: int, quarters: list[int]) -> None:
        if not self.leaf_level < level <= MAX_LEVEL:
            raise LifeError(f"A node cannot have level {level} here: the limit is {MAX_LEVEL}.")
        for quarter in filter(None, quarters):
            if quarter >= len(self.levels):
                raise LifeError(f"Node {quarter} is used before it is defined.")
            if self.levels[quarter] != level - 1:
                raise LifeError(f"Node {quarter} is the wrong size for a node of level {level}.")
        self.unused.difference_update(quarters)
        self._add(level, [self.places[quarter] for quarter in quarters])

    def _add(self, level: int, item: bytes | list[int]) -> None:
        self.tiers[level].append(item)
        self.unused.add(len(self.levels))
        self.levels.append(level)
        self.places.append(len(self.tiers[level]))

    def tree(self) -> Quadtree | Points:
        level, side = self.levels[-1], 1 << self.leaf_level
        if not self.leaf_level or level < self.leaf_level:
            return Points.of_pairs([])
        leaves = b"".join(map(bytes, [bytes(side * side), *self.tiers[self.leaf_level]]))
        tiers: list[Array] = [np.frombuffer(leaves, np.uint8).reshape(-1, side, side)]
        for above in range(self.leaf_level + 1, level + 1):
            tiers.append(np.array([[0] * 4, *self.tiers[above]]).reshape(-1, 2, 2))
        return Quadtree(tiers, len(tiers[-1]) - 1, *root_corner(level)).merged()


def read(text: str, notes: Notes) -> PatternData:
    if text.count("\n") > MAX_NODES:
        raise LifeError(f"The macrocell file is too large: the limit is {MAX_NODES:,} nodes.")
    nodes = _Nodes()
    for number, line in tagged(text):
        with at_line(number):
            if line[:2].upper() == "R ":
                notes.set_rule(line[2:].strip())
            elif line[:2].upper() == "G ":
                notes.set_generation(line[2:])
            elif re.match(r"[NOCD](\s|$)", line):
                notes.add(line[0], line[1:])
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        try:  # `at_line` is too slow to enter for each of a million nodes
            if line and line[0] != "#" and line[:4].upper() != "[M2]":
                _read_node(line, nodes, notes)
        except LifeError as error:
            raise LifeError(f"Line {number}: {error}") from None
    # A timeline that Golly saved has a root for each frame.
    has_loose_nodes = len(nodes.unused) > 1 and not re.search(r"(?m)^#FRAMES", text)
    if has_loose_nodes or 0 < nodes.levels[-1] == nodes.leaf_level:
        raise LifeError(
            "The macrocell file is cut short: it lacks the last node, which joins all the others. "
            "Download or copy it again."
        )
    return notes.pattern(nodes.tree(), positioned=True)


def _read_node(line: str, nodes: _Nodes, notes: Notes) -> None:
    if match := _NODE.fullmatch(line):
        level, *quarters = map(int, match.groups())
        if level != 1:
            return nodes.add_node(level, quarters)
        if max(quarters) > 255:
            raise LifeError("There is no state above 255.")
        notes.check_state(max(quarters))
        return nodes.add_leaf(1, bytes(quarters))
    rows = line.rstrip("$").split("$")
    if line.strip(".*$") or len(rows) > 8 or max(map(len, rows)) > 8:
        raise LifeError(f"{quoted(line)} is neither an 8x8 leaf nor a node of five numbers.")
    picture = "".join(row.ljust(8, ".") for row in rows).ljust(64, ".")
    return nodes.add_leaf(3, picture.encode().translate(_BITS))


def write(pattern: PatternData) -> list[str]:
    multi_state = pattern.is_multi_state
    tree = Quadtree.of(pattern.cells.live()).centred().with_leaves_of(1 if multi_state else 3)
    if sum(map(len, tree.tiers)) + len(pattern.about.comments) > MAX_NODES:
        raise LifeError(
            f"The pattern is too large for macrocell: the limit is {MAX_NODES:,} nodes."
        )
    lines = ["[M2] (life_widget)"]
    if rule := pattern.rule_text():
        lines.append(f"#R {rule}")
    if pattern.generation:
        lines.append(f"#G {pattern.generation}")
    lines += pattern.tagged_lines("#N ", "#O ", "#C ")
    written = earlier = 0  # how many nodes come before this tier, and before the one below it
    for level, tier in enumerate(tree.tiers, tree.leaf_level):
        items = tier[1:]
        if level == 3 and not multi_state:
            for leaf in np.where(items, "*", ".").tolist():
                lines.append("$".join("".join(row).rstrip(".") for row in leaf).rstrip("$") + "$")
        else:
            numbers = items if level == 1 else np.where(items, items + earlier, 0)
            lines += [f"{level} {a} {b} {c} {d}" for a, b, c, d in numbers.reshape(-1, 4).tolist()]
        earlier, written = written, written + len(items)
    return lines
