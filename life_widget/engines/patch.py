"""A compact pattern on the plane, stepped whole as one array.

A rule table or a large kernel takes so little time a cell that cutting tiles would cost more.
"""

from dataclasses import dataclass

import numpy as np

from life_widget.cells.arrays import Box, Cells, Shading
from life_widget.cells.bounded import Dense
from life_widget.cells.grids import DEAD, Grid
from life_widget.cells.memory import memory_limit
from life_widget.cells.store import BoardStore, CellStore, PlaneStore, Shifted
from life_widget.engines.base import TURN, Engine, Progress, Steppable
from life_widget.engines.tiles import Tiles

# A patch beats tiles if the pattern's box has up to SMALL cells, or up to LARGEST if at least one
# in 16 is alive.
SMALL, LARGEST = 2**17, 2**21
LONGEST_JOB = 10_000  # generations; on a longer job tiles win, by skipping what has come to rest
SLACK = 8  # cells of room to grow, on each side


@dataclass(frozen=True, eq=False)
class Patch(Shifted, PlaneStore):
    """An array laid on the plane, outside which all is dead. An edit turns it into tiles."""

    source: Dense

    @property
    def nbytes(self) -> int:
        return self.source.nbytes

    def has_room(self, reach: int) -> bool:
        """Whether no cell can be born outside the array in the next generation."""
        cells = self.source.data
        rims = cells[:reach], cells[-reach:], cells[:, :reach], cells[:, -reach:]
        return not any(map(np.count_nonzero, rims))

    def live_states(self) -> Cells:
        return np.extract(self.source.data != 0, self.source.data)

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
        def suits(area: int) -> bool:
            return area <= min(max(SMALL, 16 * cells.population), LARGEST, memory_limit() // 8)

        if generations > LONGEST_JOB or not cells.population:
            return False
        # Try the whole array first, because finding the live cells' box takes a pass over it.
        return (isinstance(cells, Patch) and suits(cells.source.data.size)) or suits(cells.box.area)

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        reach = max(rule.reach, 1)
        if not (isinstance(cells, Patch) and cells.has_room(reach)):
            frame = cells.box.grown(reach + SLACK)
            cells = Patch(Dense(cells.window(frame)), frame.top, frame.left)
        flat = Grid(DEAD, *cells.source.shape)
        for done in range(1, min(generations, TURN) + 1):
            cells = Patch(Dense(rule.step(cells.source.data, flat)), cells.down, cells.across)
            yield done, cells
            if done < generations and not cells.has_room(reach):
                return
