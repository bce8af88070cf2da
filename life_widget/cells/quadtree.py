"""Squares cut into quarters, again and again, with equal squares stored only once.

A node of level k is 2**k cells square. Node 0 is empty at every level. Positions are Python
ints and arrays hold only offsets within a window, so any coordinate is exact.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from life_widget.cells.arrays import (
    NO_CELLS,
    Array,
    Box,
    Cells,
    Shading,
    check_size,
    cut_out,
    distinct,
    shrunk,
    tiled,
)
from life_widget.cells.points import Points, check_population, check_span
from life_widget.cells.store import CellStore


class Tree(CellStore):
    """The queries shared by a file's tree and HashLife's. They never expand the whole tree."""

    root: int
    level: int
    leaf_level: int
    top: int
    left: int

    @abstractmethod
    def children(self, level: int, nodes: Array) -> Array:
        """Each node's quarters, in two more axes of length 2."""

    @abstractmethod
    def leaf_cells(self, leaves: Array) -> Cells:
        """Each leaf's cells, in two more axes."""

    @abstractmethod
    def counts(self, level: int, nodes: Array) -> Array:
        """Each node's population. Beyond about 2**60 it is not exact."""

    @cached_property
    def box(self) -> Box:
        if not self.root:
            return NO_CELLS
        side = 1 << self.level
        top, left, bottom, right = (self._gap(axis, far) for far in (0, 1) for axis in (0, 1))
        return Box(top, left, side - bottom, side - right).moved(self.top, self.left)

    def _gap(self, axis: int, far: int) -> int:
        """The number of empty lines along one side of the root."""
        gap, nodes = 0, np.array([self.root])
        for level in range(self.level, self.leaf_level, -1):
            quarters = self.children(level, nodes)
            halves = quarters.swapaxes(1, 2) if axis else quarters
            nodes = halves[:, far]
            if not nodes.any():
                gap, nodes = gap + (1 << level - 1), halves[:, 1 - far]
            nodes = np.array(list(set(nodes.ravel().tolist()) - {0}))  # quicker than np.unique
        lines = self.leaf_cells(nodes).max(axis=(0, 2 - axis)) > 0
        return gap + int((lines[::-1] if far else lines).argmax())

    def nodes_in(self, level: int, blocks: Box) -> Array:
        """The nodes of one level, as a 2-D array. `blocks` counts them from the root's corner."""
        nodes, held = np.array([[self.root]]), Box(0, 0, 1, 1)
        if not (blocks & Box(0, 0, 1 << self.level - level, 1 << self.level - level)).area:
            return np.zeros(blocks.shape, np.int64)
        for above in range(self.level, level, -1):
            doubled = held.fine(1)
            held = doubled & blocks.coarse(above - 1 - level)
            nodes = tiled(self.children(above, nodes))
            nodes = nodes[held.moved(-doubled.top, -doubled.left).slices]
        return cut_out(nodes, blocks.moved(-held.top, -held.left))

    def window(self, box: Box) -> Cells:
        check_size(*box.shape)
        return self._from_leaves(box.moved(-self.top, -self.left), 0)

    def shading(self, box: Box, shift: int) -> Shading:
        blocks = box.moved(-self.top, -self.left).coarse(shift)
        if shift < self.leaf_level:
            counts = self._from_leaves(blocks, shift)
        elif shift <= self.level:
            counts = self.counts(shift, self.nodes_in(shift, blocks))
        else:
            counts = cut_out(np.array([[float(min(self.population, 2**1000))]]), blocks)
        shares = counts.astype(float) / 4.0 ** min(shift, 500)
        return Shading(self.top + (blocks.top << shift), self.left + (blocks.left << shift), shares)

    def _from_leaves(self, blocks: Box, shift: int) -> Array:
        """States if shift is 0, or else the populations of blocks smaller than a leaf."""
        if not blocks.area:
            return np.zeros(blocks.shape, np.uint8)
        per_leaf = self.leaf_level - shift
        covering = blocks.coarse(per_leaf)
        nodes = self.nodes_in(self.leaf_level, covering)
        leaves = np.union1d(nodes[nodes != 0], [0])
        tiles = shrunk(self.leaf_cells(leaves), shift)
        picture = tiled(tiles[np.searchsorted(leaves, nodes)])
        corner = -covering.top << per_leaf, -covering.left << per_leaf
        return picture[blocks.moved(*corner).slices]

    def coordinates(self) -> tuple[Array, Array, Cells]:
        check_population(self.population)
        check_span(max(self.box.shape))
        if not self.root:
            return Points.of_pairs([]).coordinates()
        # Start from the few nodes round the live cells, so that offsets fit int64.
        start = min(max(max(self.box.shape).bit_length() - 1, self.leaf_level), self.level)
        blocks = self.box.moved(-self.top, -self.left).coarse(start)
        grid = self.nodes_in(start, blocks)
        rows, cols = np.array(np.nonzero(grid), np.int64)
        nodes = grid[rows, cols]
        for level in range(start, self.leaf_level - 1, -1):
            is_leaf = level == self.leaf_level
            parts = self.leaf_cells(nodes) if is_leaf else self.children(level, nodes)
            parent, row, col = np.nonzero(parts)
            side = parts.shape[-1]
            rows, cols = rows[parent] * side + row, cols[parent] * side + col
            nodes = parts[parent, row, col]
        return Points.scattered(rows, cols, nodes).coordinates()


TILE_LEVEL = 5  # the leaves that `centred` makes, and that HashLife steps
MAX_LEVEL = 900  # editing a tree recurses once a level


def root_corner(level: int) -> tuple[int, int]:
    """The top left cell of a root round the origin. Macrocell files put it one row lower."""
    return 1 - (1 << level - 1), -(1 << level - 1)


def level_holding(box: Box) -> int:
    """The level of the smallest centred root, above a leaf, that holds the box."""
    reach = max(1 - box.top, -box.left, box.bottom - 1, box.right, 1)
    return max((reach - 1).bit_length() + 1, TILE_LEVEL + 1)


@dataclass(eq=False)
class Quadtree(Tree):
    """`tiers[0]` holds the leaves' cells; each later tier, 2x2 indices into the one before.

    Item 0 of every tier is empty, and no other item is. Never changed once made.
    """

    tiers: list[Array]
    root: int
    top: int = 0
    left: int = 0

    def __post_init__(self) -> None:
        self.leaf_level = self.tiers[0].shape[-1].bit_length() - 1
        self.level = self.leaf_level + len(self.tiers) - 1

    @classmethod
    def of(cls, cells: CellStore) -> "Quadtree":
        """The same cells at the same place."""
        if isinstance(cells, Quadtree):
            return cells
        return cls._of_tree(cells) if isinstance(cells, Tree) else cls._of_points(Points.of(cells))

    @classmethod
    def _of_points(cls, points: Points) -> Self:
        rows, cols, items, bits = points.rows, points.cols, points.states, 3
        tiers: list[Array] = []
        while not tiers or len(items) > 1:
            places, parent = distinct(np.stack([rows >> bits, cols >> bits], axis=1) + 1)
            side = 1 << bits
            parents = np.zeros((len(places), side, side), items.dtype)
            parents[parent, rows % side, cols % side] = items
            tier, items = distinct(parents[1:])
            tiers.append(tier)
            rows, cols, bits = places[1:, 0] - 1, places[1:, 1] - 1, 1
        return cls(tiers, int(items.sum()), points.box.top, points.box.left)

    @classmethod
    def _of_tree(cls, tree: Tree) -> Self:
        nodes, tiers = np.array([0, tree.root]), []
        for level in range(tree.level, tree.leaf_level, -1):
            nodes, index = distinct(tree.children(level, nodes).ravel())
            tiers.append(index.reshape(-1, 2, 2))
        tiers.append(tree.leaf_cells(nodes))
        return cls(tiers[::-1], int(tree.root != 0), tree.top, tree.left)

    def children(self, level: int, nodes: Array) -> Array:
        quarters: Array = self.tiers[level - self.leaf_level][nodes]
        return quarters

    def leaf_cells(self, leaves: Array) -> Cells:
        return self.children(self.leaf_level, leaves)

    def counts(self, level: int, nodes: Array) -> Array:
        return np.asarray(np.minimum(self._counts[level - self.leaf_level][nodes], 2**62), float)

    @cached_property
    def _counts(self) -> list[Array]:
        counts = [np.count_nonzero(self.tiers[0], axis=(1, 2)).astype(np.int64)]
        for level, tier in enumerate(self.tiers[1:], self.leaf_level + 1):
            below = counts[-1].astype(object) if level > 31 else counts[-1]
            counts.append(below[tier].sum(axis=(1, 2)))
        return counts

    @property
    def population(self) -> int:
        return int(self._counts[-1][self.root])

    @property
    def highest_state(self) -> int:
        return int(self.tiers[0].max())

    def moved(self, down: int, across: int) -> Self:
        return replace(self, top=self.top + down, left=self.left + across)

    def with_states(self, mapping: Cells) -> Self:
        return replace(self, tiers=[mapping[self.tiers[0]], *self.tiers[1:]]).merged()

    def merged(self) -> Self:
        """With equal nodes made one, and every empty node made node 0."""
        tier, index = distinct(self.tiers[0])
        tiers = [tier]
        for above in self.tiers[1:]:
            tier, index = distinct(index[above])
            tiers.append(tier)
        return replace(self, tiers=tiers, root=int(index[self.root]))

    def transposed(self) -> Self:
        return replace(self, tiers=[tier.swapaxes(1, 2) for tier in self.tiers])

    def flipped(self, axis: int) -> Self:
        return replace(self, tiers=[np.flip(tier, axis + 1) for tier in self.tiers])

    def _same_cells(self, other: CellStore) -> bool:
        first, second = (Quadtree.of(cells.moved_to(0, 0)).centred() for cells in (self, other))
        return first.level == second.level and all(map(np.array_equal, first.tiers, second.tiers))

    def centred(self) -> "Quadtree":
        """The same cells under the smallest root round the origin. Equal cells match exactly."""
        level = level_holding(self.box)
        top, left = root_corner(level)
        source = self._raised_to(level)
        down, across = top - self.top, left - self.left
        # Each new node overlaps a 2x2 group of old ones, at an offset that its whole level shares.
        groups = source.nodes_in(level, Box.at(down >> level, across >> level, (2, 2)))[None]
        tiers = []
        for above in range(level, TILE_LEVEL, -1):
            grid = tiled(source.children(above, groups))
            row, col = down >> above - 1 & 1, across >> above - 1 & 1
            corners = [(row + i, col + j) for i in (0, 1) for j in (0, 1)]
            parts = np.stack([grid[:, i : i + 2, j : j + 2] for i, j in corners], axis=1)
            # At an offset of 0 the second row or column is not used. Blanked, more groups merge.
            parts[:, :, 1, :] *= down % (1 << above - 1) != 0
            parts[:, :, :, 1] *= across % (1 << above - 1) != 0
            groups, index = distinct(parts.reshape(-1, 2, 2))
            tiers.append(index.reshape(-1, 2, 2))
        side = 1 << TILE_LEVEL
        seen = Box.at(down % side, across % side, (side, side)).slices
        leaves = [
            source.expanded(TILE_LEVEL + 1, groups[start : start + 4096])[:, seen[0], seen[1]]
            for start in range(0, len(groups), 4096)
        ]
        return Quadtree([np.concatenate(leaves), *tiers[::-1]], 0, top, left).merged()

    def expanded(self, level: int, quarters: Array) -> Cells:
        """The cells of nodes of the level, each given by its quarters."""
        for below in range(level - 1, self.leaf_level - 1, -1):
            quarters = tiled(self.children(below, quarters))
        return quarters

    def _raised_to(self, level: int) -> Self:
        """With empty space added below and to the right, until the root has the level."""
        tiers, root = list(self.tiers), self.root
        for _ in range(self.level, level):
            tiers.append(np.array([[[0, 0], [0, 0]], [[root, 0], [0, 0]]]))
            root = int(root != 0)
        return replace(self, tiers=tiers, root=root)

    def with_leaves_of(self, leaf_level: int) -> Self:
        """With the leaves cut down to 2**leaf_level cells square."""
        tiers = self.tiers
        for level in range(self.leaf_level, leaf_level, -1):
            half = 1 << level - 1
            quarters = tiers[0].reshape(-1, 2, half, 2, half).swapaxes(2, 3)
            leaves, index = distinct(quarters.reshape(-1, half, half))
            tiers = [leaves, index.reshape(-1, 2, 2), *tiers[1:]]
        return replace(self, tiers=tiers)
