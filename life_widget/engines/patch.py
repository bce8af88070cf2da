"""A compact pattern on the plane, stepped whole as one array.

A rule table or a large kernel takes so little time a cell that cutting tiles would cost more.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from life_widget.cells.arrays import NO_CELLS, Box, Cells, Shading, check_size, cut_out, live_box
from life_widget.cells.grids import DEAD, Grid
from life_widget.cells.memory import memory_limit
from life_widget.cells.points import Points
from life_widget.cells.store import BoardStore, CellStore, PlaneStore
from life_widget.engines.base import TURN, Engine, Progress, Steppable
from life_widget.engines.tiles import Tiles

# Cells in the pattern's box. A patch pays up to SMALL, or up to LARGEST if 1 in 16 is alive.
SMALL, LARGEST = 2**17, 2**21
LONGEST_JOB = 10_000  # generations; tiles can skip what has come to rest
SLACK = 8  # cells of room to grow, on each side


@dataclass(frozen=True, eq=False)
class Patch(PlaneStore):
    """The cells of one box, outside which all is dead. An edit turns it into tiles."""

    frame: Box
    cells: Cells

    def __reduce__(self) -> tuple[Any, ...]:
        return Patch, (self.frame, self.cells)

    @cached_property
    def box(self) -> Box:
        live = live_box(self.cells)
        return live.moved(self.frame.top, self.frame.left) if live else NO_CELLS

    @cached_property
    def population(self) -> int:
        return int(np.count_nonzero(self.cells))

    @property
    def nbytes(self) -> int:
        return self.cells.nbytes

    def has_room(self, reach: int) -> bool:
        """Whether no cell can be born outside the frame in the next generation."""
        cells = self.cells
        rims = cells[:reach], cells[-reach:], cells[:, :reach], cells[:, -reach:]
        return not any(map(np.count_nonzero, rims))

    def window(self, box: Box) -> Cells:
        check_size(*box.shape)
        return cut_out(self.cells, box.moved(-self.frame.top, -self.frame.left))

    def live_states(self) -> Cells:
        return np.extract(self.cells != 0, self.cells)

    def live(self) -> CellStore:
        return Points.of_array(self.cells).moved(self.frame.top, self.frame.left)

    def same_cells_as(self, other: PlaneStore) -> bool:
        return self.box == other.box and np.array_equal(self.array(), other.array())

    def shading(self, box: Box, shift: int) -> Shading:
        return Tiles.of(self).shading(box, shift)

    def within(self, box: Box) -> CellStore:
        return Tiles.of(self).within(box)

    def painted(self, cells: CellStore, alive: bool = True) -> BoardStore:
        return Tiles.of(self).painted(cells, alive)

    def filled(self, box: Box, values: Cells) -> BoardStore:
        return Tiles.of(self).filled(box, values)


class PatchEngine(Engine):
    """Steps the whole box round the pattern, and moves the box when cells near its edge."""

    def supports(self, rule: Steppable, grid: Grid) -> bool:
        return grid.is_plane and rule.table is None and not rule.why_bounded

    def pays_off(self, cells: BoardStore, grid: Grid, generations: int) -> bool:
        def suits(box: Box) -> bool:
            return box.area <= min(max(SMALL, 16 * cells.population), LARGEST, memory_limit() // 8)

        if generations > LONGEST_JOB or not cells.population:
            return False
        # Try the frame first, because finding the live cells' box takes a pass over the array.
        return (isinstance(cells, Patch) and suits(cells.frame)) or suits(cells.box)

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        reach = max(rule.reach, 1)
        if not (isinstance(cells, Patch) and cells.has_room(reach)):
            frame = cells.box.grown(reach + SLACK)
            cells = Patch(frame, cells.window(frame))
        flat = Grid(DEAD, *cells.frame.shape)
        for done in range(1, min(generations, TURN) + 1):
            yield done, (cells := Patch(cells.frame, rule.step(cells.cells, flat)))
            if done < generations and not cells.has_room(reach):
                return
