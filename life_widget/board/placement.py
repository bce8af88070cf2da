"""Deciding a new board's rule, grid and cells from its source and arguments."""

from dataclasses import dataclass, replace

import numpy as np

from life_widget.arguments import whole
from life_widget.cells.arrays import Box, Cells, as_cells, check_size
from life_widget.cells.points import Points
from life_widget.cells.quadtree import Shape, moved_to
from life_widget.engines.bounded import bounded
from life_widget.engines.choice import World, check_engine, plane_of
from life_widget.errors import LifeError
from life_widget.formats.record import About, Record, centring
from life_widget.pattern.sources import is_array, record_of
from life_widget.rules.grids import INFINITE, WRAP, Grid, split_grid
from life_widget.rules.rule import LIFE, Rule, RuleLike, check_states

DEFAULT_SHAPE = (50, 80)
MARGIN = 16
LARGEST_BOUNDED_SIDE = 4096


@dataclass(frozen=True)
class Request:
    """What the arguments ask for. None, or a side of 0, leaves it to the source."""

    rule: Rule | None
    grid: Grid | None
    shape: tuple[int, int]
    engine: str

    @classmethod
    def of(
        cls,
        width: int | None = None,
        height: int | None = None,
        rule: RuleLike | None = None,
        boundary: str | None = None,
        engine: str = "auto",
    ) -> "Request":
        grid = None
        if isinstance(rule, str):
            rule, grid = split_grid(rule)
        if boundary is not None:
            asked = Grid.parse(boundary)
            grid = (
                asked
                if asked.width or asked.infinite or not grid
                else replace(grid, edges=asked.edges)
            )
        elif engine == "hashlife" and not grid:
            grid = Grid(INFINITE)
        rows = 0 if height is None else whole(height, "height", 1)
        cols = 0 if width is None else whole(width, "width", 1)
        if grid and grid.infinite and (rows or cols):
            raise LifeError("The infinite plane has no width or height. Leave them out.")
        if grid and (grid.height or grid.width):
            check_runnable(grid)
            if rows not in (0, grid.height) or cols not in (0, grid.width):
                raise LifeError(f"The grid {grid.suffix} has its own size. Drop width and height.")
            rows, cols = grid.height, grid.width
        return cls(None if rule is None else Rule(rule), grid, (rows, cols), engine)

    def suits(self, rule: Rule, grid: Grid) -> bool:
        """Whether the cells of a board with this rule and grid can be shared as they are."""
        return (
            not any(self.shape)
            and (self.grid or grid).infinite == grid.infinite
            and (self.rule or rule).states == rule.states
        )


def check_runnable(grid: Grid) -> None:
    if not grid.infinite and not grid.box.area:
        raise LifeError(
            f"The grid {grid.suffix} is infinite on one axis only, which is not supported. "
            'Give a boundary of your own, such as boundary="wrap" or "infinite".'
        )


def arrange(source: object, request: Request) -> tuple[World, Rule, Grid, int, About]:
    """An argument beats what the source says, and the source beats the default."""
    if source is not None and is_array(source):
        cells = as_cells(source)
        if not cells.size:
            raise LifeError(f"The array is empty, with shape {cells.shape}: a board needs a cell.")
        rule = request.rule or LIFE
        if cells.shape[1] == 2 and cells.max() >= rule.states:
            raise LifeError(
                f"A nested list is a picture, and {cells.max()} is no state of the rule {rule}. "
                "For (row, col) pairs, use set_cells() on a blank widget."
            )
        check_states(int(cells.max()), rule)
        grid = _checked(request, rule, request.grid or Grid(WRAP), cells.shape)
        return _place_array(cells, rule, grid), rule, grid, 0, About()

    record = Record(Points.of_pairs([])) if source is None else record_of(source)
    rule = request.rule or record.rule or LIFE
    check_states(record.cells.highest_state, rule)
    grid = _grid_for(record, request, rule)
    return _place_record(record, rule, grid), rule, grid, record.generation, record.about


def _checked(request: Request, rule: Rule, grid: Grid, shape: tuple[int, ...]) -> Grid:
    """The grid at the requested size, or else at `shape`."""
    if not grid.infinite:
        grid = grid.sized(request.shape[0] or shape[0], request.shape[1] or shape[1])
        check_size(grid.height, grid.width)
    check_engine(request.engine, rule._law, grid)
    return grid


def roomy_shape(shape: tuple[int, int], least: tuple[int, int] = DEFAULT_SHAPE) -> tuple[int, int]:
    """A board's size that leaves a margin round a pattern."""
    return max(least[0], shape[0] + 2 * MARGIN), max(least[1], shape[1] + 2 * MARGIN)


def is_vast(record: Record) -> bool:
    """Whether it belongs on the infinite plane, unless something says otherwise."""
    return record.prefers_infinite or max(record.cells.box.shape) > LARGEST_BOUNDED_SIDE


def _grid_for(record: Record, request: Request, rule: Rule) -> Grid:
    own, shape = record.grid, record.cells.box.shape
    may_be_infinite = not (any(request.shape) or rule._law.why_bounded) and request.engine == "auto"
    if request.grid:
        grid = request.grid
    elif own and not own.infinite:
        check_runnable(own)
        grid = own
    else:
        grid = Grid(INFINITE if (own or is_vast(record)) and may_be_infinite else WRAP)
    return _checked(
        request, rule, grid, own.box.shape if own and own.box.area else roomy_shape(shape)
    )


def check_fits(shape: tuple[int, ...], grid: Grid) -> None:
    if shape[0] > grid.height or shape[1] > grid.width:
        raise LifeError(
            f"The pattern is {shape[1]:,} wide and {shape[0]:,} high, which does not fit a board "
            f"{grid.width:,} wide and {grid.height:,} high. Make the board larger."
        )


def centred(shape: tuple[int, ...], grid: Grid) -> tuple[int, int]:
    """The corner that puts a box in the middle of the grid."""
    if grid.infinite:
        return centring((shape[0], shape[1]))
    return (grid.height - shape[0]) // 2, (grid.width - shape[1]) // 2


def world_of(cells: Shape, rule: Rule, grid: Grid) -> World:
    """A world with the cells where they say they are, which must be on the grid."""
    if grid.infinite:
        return plane_of(cells)
    array = np.zeros(grid.box.shape, np.uint8)
    array[cells.box.slices] = cells.array()
    return bounded(array, rule.states)


def _place_array(cells: Cells, rule: Rule, grid: Grid) -> World:
    if grid.infinite:
        return plane_of(Points.of_array(cells))
    if cells.shape != grid.box.shape:
        check_fits(cells.shape, grid)
        array = np.zeros(grid.box.shape, np.uint8)
        array[Box.at(*centred(cells.shape, grid), cells.shape).slices] = cells
        cells = array
    return bounded(cells, rule.states)


def _place_record(record: Record, rule: Rule, grid: Grid) -> World:
    cells, own = record.cells, record.grid
    if record.positioned and own and own.box.area:
        cells = cells.moved(own.height // 2, own.width // 2)
    if not grid.infinite:
        check_fits(cells.box.shape, grid)
    on_own_grid = own is not None and own.box == grid.box
    if not record.positioned or not (grid.infinite or on_own_grid):
        cells = moved_to(cells, *centred(cells.box.shape, grid))
    elif cells.population and not grid.infinite and not grid.box.holds(cells.box):
        raise LifeError(
            f"Some cells lie outside the file's own grid, {grid.suffix}, and would be lost. "
            'Give a larger width and height, or boundary="infinite".'
        )
    return world_of(cells, rule, grid)
