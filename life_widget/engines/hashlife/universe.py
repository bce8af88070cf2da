"""The cells of an infinite board for HashLife: one root among the nodes that all boards share."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any, final

import numpy as np

from life_widget.cells.arrays import Array, Box, Cells, aligned
from life_widget.cells.bounded import Bounded
from life_widget.cells.points import MAX_SPAN, Points
from life_widget.cells.quadtree import (
    MAX_LEVEL,
    TILE_LEVEL,
    Quadtree,
    Tree,
    level_holding,
    root_corner,
)
from life_widget.cells.store import LISTED_UP_TO, BoardStore, CellStore, PlaneStore, Shifted
from life_widget.engines.hashlife import algorithm
from life_widget.engines.hashlife.algorithm import (
    DONE,
    FRAME_COLUMNS,
    LEAF,
    NODE,
    PARTS,
    SATURATED,
    STAGE,
)
from life_widget.engines.hashlife.nodes import STORE
from life_widget.engines.loading import has_numba
from life_widget.engines.tiles import Reader, Tiles, reader, tile_pieces
from life_widget.errors import LifeError

WORK_SLICE = 100_000 if has_numba() else 500  # steps between checks: some milliseconds
FIRST_JUMP = 2**10  # generations


@final
class Universe(Tree, PlaneStore):
    """Immutable, and always under its smallest centred root, so equal cells have equal roots."""

    leaf_level = TILE_LEVEL

    def __init__(self, root: int, level: int) -> None:
        """Call this only inside `STORE.build`, which keeps new nodes from being collected."""
        while level > TILE_LEVEL + 1 and _rim_is_empty(root):
            nw, ne, sw, se = map(STORE.quarters, STORE.quarters(root))
            root, level = STORE.join(nw[3], ne[2], sw[1], se[0]), level - 1
        if level > MAX_LEVEL:
            raise LifeError(
                f"The pattern is too large: the plane ends 2^{MAX_LEVEL - 1} cells out."
            )
        self.root, self.level = root, level
        self.top, self.left = root_corner(level)
        STORE.hold(self)

    @classmethod
    def of(cls, cells: CellStore) -> "Universe":
        if isinstance(cells, Universe):
            return cells
        if isinstance(cells.source if isinstance(cells, Shifted) else cells, Bounded):
            return cls.of(Tiles()).with_window(cells.box, cells.window)
        if isinstance(cells, Shifted):
            cells = cells.live()
        if isinstance(cells, Points) and Tiles().suits(cells.box, cells.population):
            cells = Tiles.of(cells)  # the quickest way to a quadtree
        tree = cells.quadtree() if isinstance(cells, Tiles) else Quadtree.of(cells).centred()

        def load() -> Universe:
            ids = STORE.add_leaves(tree.tiers[0])
            for tier in tree.tiers[1:]:
                ids = STORE.add_nodes(ids[tier])
            return cls(int(ids[tree.root]), tree.level)

        return STORE.build(load)

    def __reduce__(self) -> tuple[Any, ...]:
        return Universe.of, (Quadtree.of(self),)

    def same_cells_as(self, other: PlaneStore) -> bool:
        return other.highest_state <= 1 and self.root == Universe.of(other).root

    @property
    def highest_state(self) -> int:
        return int(self.root != 0)

    def held(self) -> list[int]:
        return [self.root]

    def children(self, level: int, nodes: Array) -> Array:
        quarters: Array = STORE.records[NODE][nodes, :4]
        return quarters.reshape(*nodes.shape, 2, 2)

    def leaf_cells(self, leaves: Array) -> Cells:
        return STORE.leaf_cells(leaves)

    def counts(self, level: int, nodes: Array) -> Array:
        if not self.population:  # asking also fills in the counts below the root
            return np.zeros(nodes.shape)
        counts: Array = STORE.populations[LEAF if level == TILE_LEVEL else NODE][np.abs(nodes)]
        return counts

    @cached_property
    def population(self) -> int:
        @cache
        def exact(node: int) -> int:
            count = int(STORE.populations[NODE][node])
            return count if count < SATURATED else sum(map(exact, STORE.quarters(node)))

        with STORE.lock:
            algorithm.count(STORE.tables, np.full(self.level, self.root, np.int64))
            return exact(self.root)

    @cached_property
    def nbytes(self) -> int:
        return STORE.footprint(self)

    def live(self) -> CellStore:
        is_small = self.population <= LISTED_UP_TO and max(self.box.shape) < MAX_SPAN
        return Points.of(self) if is_small else Quadtree.of(self)

    def root_at(self, level: int) -> int:
        """The root, with empty space added all round it."""
        root, join = self.root, STORE.join
        for _ in range(self.level, level):
            nw, ne, sw, se = STORE.quarters(root)
            root = join(join(0, 0, 0, nw), join(0, 0, ne, 0), join(0, sw, 0, 0), join(se, 0, 0, 0))
        return root

    def painted(self, cells: CellStore, alive: bool = True) -> BoardStore:
        if cells.highest_state > 1:
            return Tiles.of(self).with_cells(cells, alive)
        result = self.merged(Universe.of(cells), alive)
        return result.made_of(self, cells) if alive else result

    def merged(self, brush: "Universe", alive: bool = True) -> "Universe":
        level = max(self.level, brush.level)

        def paint() -> Universe:
            @cache
            def merge(old: int, new: int) -> int:
                if not old or not new:
                    return old or (new if alive else 0)
                if old > 0:
                    return STORE.join(*map(merge, STORE.quarters(old), STORE.quarters(new)))
                before, mask = STORE.leaf_cells(np.array([[old], [new]]))
                return int(STORE.add_leaves(before | mask if alive else before & ~mask)[0])

            return Universe(merge(self.root_at(level), brush.root_at(level)), level)

        return STORE.build(paint)

    def filled(self, box: Box, values: Cells) -> BoardStore:
        if values.max(initial=0) > 1:
            return Tiles.of(self).filled(box, values)
        cleared = self.clipped(box, keep_inside=False)
        if not values.any() or not box.area:
            return cleared
        if values.all():
            return cleared.merged(_solid(level_holding(box)).clipped(box, keep_inside=True))
        return cleared.with_window(box, reader(box, values))

    def with_window(self, box: Box, read: Reader) -> "Universe":
        """With the live cells that `read` gives for a box added, a piece at a time."""
        plane = self
        for part in tile_pieces(box):
            plane = plane.merged(Universe.of(Tiles().with_window(part, read, part.area)))
        return plane

    def within(self, box: Box) -> CellStore:
        return self.clipped(box, keep_inside=True).live()

    def clipped(self, box: Box, keep_inside: bool) -> "Universe":
        """With only the cells inside the box, or only those outside it."""

        def clip_root() -> Universe:
            @cache
            def clip(node: int, side: int, part: Box) -> int:
                if not node or part.area in (0, side * side):
                    return node if bool(part.area) == keep_inside else 0
                if node < 0:
                    inside = np.zeros((1, side, side), bool)
                    inside[0][part.slices] = True
                    cells = STORE.leaf_cells(np.array([node])) * (inside == keep_inside)
                    return int(STORE.add_leaves(cells)[0])
                half, quarters = side // 2, []
                for i, quarter in enumerate(STORE.quarters(node)):
                    within = part.moved(-half * (i // 2), -half * (i % 2)) & Box(0, 0, half, half)
                    quarters.append(clip(quarter, half, within))
                return STORE.join(*quarters)

            side = 1 << self.level
            part = box.moved(-self.top, -self.left) & Box(0, 0, side, side)
            return Universe(clip(self.root, side, part), self.level)

        return STORE.build(clip_root)

    def run(self, table: bytes, generations: int) -> Iterator[tuple[int, "Universe"]]:
        """Yield (generations done, cells) every few milliseconds, ending with them all done."""
        done, plane = 0, self
        while done < generations:
            if not plane.root:
                yield generations, plane
                return
            # Jumps double, so that there is progress to show, and to keep after an interrupt.
            exponent = min(max(done, FIRST_JUMP), generations - done).bit_length() - 1
            jump = _Jump(plane, table, exponent)
            while (landed := STORE.build(jump.resume)) is None:
                yield done, plane
            done, plane = done + (1 << exponent), landed
            yield done, plane


def _solid(level: int) -> Universe:
    """A root in which every cell is alive."""

    def stack() -> Universe:
        node = int(STORE.add_leaves(np.ones((1, 32, 32), np.uint8))[0])
        for _ in range(TILE_LEVEL, level):
            node = STORE.join(node, node, node, node)
        return Universe(node, level)

    return STORE.build(stack)


def _rim_is_empty(node: int) -> bool:
    """Whether all live cells are in the node's middle."""
    parts = [STORE.quarters(quarter) for quarter in STORE.quarters(node)]
    return not any(parts[i][j] for i in range(4) for j in range(4) if i + j != 3)


class _Jump:
    """An advance by 2**exponent generations, in progress."""

    def __init__(self, plane: Universe, table: bytes, exponent: int) -> None:
        self.plane, self.table, self.exponent = plane, table, exponent
        # The answer is the root's middle, which must hold all that the pattern can grow to.
        self.level = self.working_level = max(plane.level, exponent + 1) + 2
        self.stack = np.zeros((self.level + 1, FRAME_COLUMNS), np.int64)
        self.rule, self.rule_owner = algorithm.prepared(table)
        self.answer: int | None = None

    def held(self) -> list[int]:
        frames = self.stack[self.working_level :].tolist()
        parts = [node for frame in frames for node in frame[PARTS : PARTS + frame[STAGE]]]
        return [self.answer or 0, *(frame[0] for frame in frames), *parts]

    def resume(self) -> Universe | None:
        """Work for one slice."""
        if not self.stack[self.level, 0]:
            self.stack[self.level, 0] = self.plane.root_at(self.level)
            STORE.hold(self)
        if self.answer is None:
            STORE.reserve(NODE, 2)
            STORE.reserve(LEAF, 2)
            # An interrupt may leave the stack half changed, so hide it from `held` during the call.
            level, self.working_level = self.working_level, self.level + 1
            status, value = algorithm.advance(
                STORE.tables,
                self.stack,
                level,
                self.level,
                self.exponent,
                STORE.rule_tag(self.table),
                self.rule,
                aligned(algorithm.SCRATCH_WORDS),
                WORK_SLICE,
            )
            if status != DONE:
                self.working_level = value
                return None
            self.answer = value
        return Universe(self.answer, self.level - 1)
