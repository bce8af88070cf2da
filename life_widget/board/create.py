"""Deciding a new board's rule, grid and cells from its source and arguments."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from life_widget.arguments import between, generator, whole
from life_widget.board.state import BoardState
from life_widget.board.symmetry import make_symmetric, needs_square
from life_widget.cells.arrays import MAX_CELLS, Box, Cells, as_cells, check_size
from life_widget.cells.bounded import Dense, bounded
from life_widget.cells.grids import INFINITE, WRAP, Grid
from life_widget.cells.points import Points
from life_widget.cells.store import BoardStore, CellStore
from life_widget.engines.hashlife.engine import can_leap
from life_widget.engines.select import check_engine, engine_after_change
from life_widget.engines.tiles.store import plane_of
from life_widget.errors import LifeError
from life_widget.formats.data import PatternData, centring
from life_widget.pattern.sources import data_of, is_array, origin_of
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import LIFE
from life_widget.rules.rule import RuleLike, rule_and_grid
from life_widget.rules.tables.search import KnownRules

DEFAULT_SHAPE = (50, 80)
DEFAULT_DENSITY = 0.3
MARGIN = 16
LARGEST_BOUNDED_SIDE = 4096


@dataclass(frozen=True)
class Request:
    """What the arguments ask for. None, or a side of 0, leaves it to the source."""

    rule: Automaton | None = None
    grid: Grid | None = None
    shape: tuple[int, int] = (0, 0)
    engine: str = "auto"

    @classmethod
    def of(
        cls,
        width: int | None = None,
        height: int | None = None,
        rule: RuleLike | None = None,
        boundary: str | None = None,
        engine: str = "auto",
    ) -> "Request":
        automaton, grid = (None, None) if rule is None else rule_and_grid(rule)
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
        if grid and grid.is_plane and (rows or cols):
            raise LifeError("The infinite plane has no width or height. Leave them out.")
        if grid and (grid.height or grid.width):
            if rows not in (0, grid.height) or cols not in (0, grid.width):
                raise LifeError(f"The grid {grid.suffix} has its own size. Drop width and height.")
            rows, cols = grid.height, grid.width
        return cls(automaton, grid, (rows, cols), engine)

    def allows_plane(self, rule: Automaton) -> bool:
        """Whether a source may open on the infinite plane, where no edges were asked for."""
        return not (any(self.shape) or rule.why_bounded) and self.engine == "auto"

    def suits(self, rule: Automaton, grid: Grid) -> bool:
        """Whether the cells of a board with this rule and grid can be shared as they are."""
        return (
            not any(self.shape)
            and (self.grid or grid).is_plane == grid.is_plane
            and not (self.grid and grid.is_band)
            and (self.rule or rule).states == rule.states
        )


def new_board(source: object, request: Request) -> BoardState:
    """An argument beats what the source says, and the source beats the default."""
    origin = origin_of(source, KnownRules(request.rule))
    if not isinstance(origin, BoardState):
        return _arranged(origin, request).as_recorded()
    if request.suits(origin.rule, origin.grid):
        rule = request.rule or origin.rule
        grid = (request.grid or origin.grid).sized(*origin.grid.box.shape)
        check_engine(request.engine, rule, grid)
        board = replace(origin, rule=rule, grid=grid)
    else:
        board = _arranged(origin, request).as_recorded()
    wanted = origin.engine if request.engine == "auto" else request.engine
    return replace(board, engine=engine_after_change(wanted, board.rule, board.grid))


def random_board(
    width: int | None,
    height: int | None,
    density: float,
    seed: Any,
    rule: RuleLike | None,
    boundary: str | None,
    engine: str,
    symmetry: str | None = None,
) -> BoardState:
    """On the infinite plane, the width and height are the soup's own."""
    request = Request.of(rule=rule, boundary=boundary, engine=engine)
    grid, (rows, cols) = request.grid, Request.of(width, height).shape
    own = soup_box(grid or Grid(WRAP)).shape
    if needs_square(symmetry) and not (grid and grid.box.area):
        own = (rows or cols or min(own),) * 2
    cells = soup((rows or own[0], cols or own[1]), density, seed)
    if symmetry:
        make_symmetric(cells, symmetry)
    is_endless = grid and grid.infinite
    return _arranged(
        cells, request if is_endless else Request.of(width, height, rule, boundary, engine)
    )


def soup_box(grid: Grid) -> Box:
    """The whole grid, or the default size along an axis that has none."""
    return Box(0, 0, grid.height or DEFAULT_SHAPE[0], grid.width or DEFAULT_SHAPE[1])


def soup(shape: tuple[int, int], density: float, seed: Any) -> Cells:
    """`default_rng(seed).random(shape) < density`, without holding all the floats at once."""
    check_size(*shape)
    density, rng = between(density, "density", 0, 1), generator(seed)
    cells = np.empty(shape, np.uint8)
    for start in range(0, cells.size, 2**18):
        part = cells.reshape(-1)[start : start + 2**18]
        part[:] = rng.random(len(part)) < density
    return cells


def _arranged(source: object, request: Request) -> BoardState:
    if source is not None and is_array(source):
        cells = as_cells(source)
        if not cells.size:
            raise LifeError(f"The array is empty, with shape {cells.shape}: a board needs a cell.")
        rule = request.rule or LIFE
        if cells.shape[1] == 2 and cells.max() >= rule.states:
            raise LifeError(
                f"A nested list is a picture, and {cells.max()} is no state of the rule {rule}. "
                "For (row, col) pairs, give a set of them, or use set_cells() on a widget."
            )
        rule.check_state(int(cells.max()))
        grid = _checked(request, rule, request.grid or Grid(WRAP), cells.shape)
        return BoardState(grid, rule, _place_array(cells, rule, grid), engine=request.engine)

    data = PatternData(Points.of_pairs([])) if source is None else data_of(source)
    rule = request.rule or data.rule or LIFE
    rule.check_state(data.cells.highest_state)
    if isinstance(source, Set):
        return _from_set(data.cells, request, rule)
    grid = _grid_for(data, request, rule)
    store = _place_pattern(data, rule, grid)
    return BoardState(grid, rule, store, data.generation, data.about, request.engine)


def _from_set(cells: CellStore, request: Request, rule: Automaton) -> BoardState:
    """The cells keep their coordinates. Negative ones count back across joined edges."""
    box = cells.box
    is_outside = min(box) < 0 or max(box) > LARGEST_BOUNDED_SIDE
    grid = request.grid or Grid(INFINITE if is_outside and request.allows_plane(rule) else WRAP)
    grid = _checked(request, rule, grid, shape_reaching(box))
    if not grid.holds(box):
        rows, cols, _ = cells.coordinates()
        lap = grid.across(box)
        with_last_lap = lap | lap.moved(-grid.height, -grid.width)
        if not (
            grid.has_joins and with_last_lap.holds(box) and grid.holds(Box.at(0, 0, box.shape))
        ):
            raise LifeError(
                f"Rows {box.top} to {box.bottom - 1} and columns {box.left} to {box.right - 1} do "
                f'not fit a board {grid.size_in_words}. Move them, or give boundary="infinite".'
            )
        down, across = box.top if grid.height else 0, box.left if grid.width else 0
        folded = Points.scattered(*grid.fold(rows + down, cols + across))
        cells = folded.moved(box.top - down, box.left - across)
    return BoardState(grid, rule, store_for(cells, rule, grid), engine=request.engine)


def shape_reaching(box: Box, least: tuple[int, int] = DEFAULT_SHAPE) -> tuple[int, int]:
    """A board's size that holds a box where it lies, with a margin if it has to grow."""
    rows, cols = (box | Box(0, 0, 0, 0)).shape
    return (
        rows + MARGIN if rows > least[0] else least[0],
        cols + MARGIN if cols > least[1] else least[1],
    )


def _checked(request: Request, rule: Automaton, grid: Grid, shape: tuple[int, ...]) -> Grid:
    """The grid at the requested size, or else at `shape`."""
    if not grid.infinite:
        grid = grid.sized(request.shape[0] or shape[0], request.shape[1] or shape[1])
        check_size(grid.height, grid.width)
    check_engine(request.engine, rule, grid)
    return grid


def roomy_shape(shape: tuple[int, int], least: tuple[int, int] = DEFAULT_SHAPE) -> tuple[int, int]:
    """A board's size that leaves a margin round a pattern."""
    return max(least[0], shape[0] + 2 * MARGIN), max(least[1], shape[1] + 2 * MARGIN)


def is_vast(data: PatternData, rule: Automaton) -> bool:
    """Whether it belongs on the infinite plane, unless something says otherwise."""
    box = data.cells.box
    if not (can_leap(rule) or rule.opens_on_plane):  # these run faster on a bounded board
        return box.grown(MARGIN).area > MAX_CELLS
    return data.prefers_infinite or max(box.shape) > LARGEST_BOUNDED_SIDE


def _grid_for(data: PatternData, request: Request, rule: Automaton) -> Grid:
    own, shape = data.grid, data.cells.box.shape
    if request.grid:
        grid = request.grid
    elif own and not own.is_plane:
        grid = Grid(own.edges) if any(request.shape) else own
    else:
        wants_plane = own or is_vast(data, rule) or (data.rule and rule.opens_on_plane)
        grid = Grid(INFINITE if wants_plane and request.allows_plane(rule) else WRAP)
    rows, cols = roomy_shape(shape)
    shape = (own.height or rows, own.width or cols) if own else (rows, cols)
    return _checked(request, rule, grid, shape)


def check_fits(shape: tuple[int, ...], grid: Grid) -> None:
    if not grid.holds(Box.at(0, 0, shape)):
        raise LifeError(
            f"The pattern is {shape[1]:,} wide and {shape[0]:,} high, which does not fit a board "
            f"{grid.size_in_words}. Make the board larger."
        )


def centred(shape: tuple[int, ...], grid: Grid) -> tuple[int, int]:
    """The corner that puts a box in the middle of the grid."""
    top, left = centring((shape[0], shape[1]))
    return (
        (grid.height - shape[0]) // 2 if grid.height else top,
        (grid.width - shape[1]) // 2 if grid.width else left,
    )


def store_for(cells: CellStore, rule: Automaton, grid: Grid) -> BoardStore:
    """A board's store with the cells where they say they are, which must be on the grid."""
    if grid.infinite:
        return plane_of(cells)
    array = np.zeros(grid.box.shape, np.uint8)
    array[cells.box.slices] = cells.array()
    return bounded(array, rule.states)


def _place_array(cells: Cells, rule: Automaton, grid: Grid) -> BoardStore:
    if grid.infinite:
        check_fits(cells.shape, grid)
        return plane_of(Dense(cells))
    if cells.shape != (grid.height, grid.width):
        check_fits(cells.shape, grid)
        array = np.zeros(grid.box.shape, np.uint8)
        array[Box.at(*centred(cells.shape, grid), cells.shape).slices] = cells
        cells = array
    return bounded(cells, rule.states)


def _place_pattern(data: PatternData, rule: Automaton, grid: Grid) -> BoardStore:
    cells, own = data.cells, data.grid
    if data.positioned and own:
        cells = cells.moved(own.height // 2, own.width // 2)
    check_fits(cells.box.shape, grid)
    on_own_grid = own is not None and own.box == grid.box
    if data.drawn_shape == grid.box.shape and grid.holds(cells.box):
        return store_for(cells, rule, grid)  # a picture keeps its dead border
    if not data.positioned or not (grid.is_plane or on_own_grid):
        cells = cells.moved_to(*centred(cells.box.shape, grid))
    elif cells.population and not grid.holds(cells.box):
        raise LifeError(
            f"Some cells lie outside the file's own grid, {grid.suffix}, and would be lost. "
            'Give a larger width and height, or boundary="infinite".'
        )
    return store_for(cells, rule, grid)
