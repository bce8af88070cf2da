"""Deciding a new board's rule, grid and cells from its source and arguments."""

from dataclasses import dataclass, replace

import numpy as np

from life_widget.arguments import whole
from life_widget.board.indexing import check_fits, folded_onto
from life_widget.board.state import BoardState, not_editable
from life_widget.cells.arrays import Box, check_size
from life_widget.cells.grids import INFINITE, WRAP, Grid
from life_widget.cells.points import Points
from life_widget.cells.store import BoardStore, CellStore
from life_widget.engines.select import check_engine, engine_after_change
from life_widget.engines.tiles import plane_of
from life_widget.errors import LifeError
from life_widget.formats.data import PatternData, centring
from life_widget.pattern.motion import soon_repeats
from life_widget.pattern.sources import FOR_LIFE, REPEATING, outer_box, recognised, values_of
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import LIFE
from life_widget.rules.rule import RuleLike, rule_and_grid
from life_widget.rules.tables.search import KnownRules

DEFAULT_SHAPE = (50, 80)
MARGIN = 16
LARGEST_BOUNDED_SIDE = 4096  # of a board whose size is chosen for the user
BLANK = PatternData(Points.of_pairs([]))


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
            is_unsized = not (asked.width or asked.infinite)  # then the rule's grid gives the size
            grid = replace(grid, edges=asked.edges) if grid and is_unsized else asked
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
        return not (any(self.shape) or rule.why_bounded) and self.engine in ("auto", "hashlife")

    def suits(self, rule: Automaton, grid: Grid) -> bool:
        """Whether the cells of a board with this rule and grid can be shared as they are."""
        return (
            not any(self.shape)
            and (self.grid or grid).is_plane == grid.is_plane
            and not (self.grid and grid.is_band)
            and (self.rule or rule).states == rule.states
            and not (self.rule and (self.rule.scale or rule.scale))
        )


def new_board(source: object, request: Request) -> BoardState:
    """An argument beats what the source says, and the source beats the default."""
    scale = request.rule.scale if request.rule else None
    known = replace(FOR_LIFE, chosen=request.rule)
    origin = BLANK if source is None else recognised(source, known, scale)
    if not isinstance(origin, BoardState):
        return arranged(origin, request)
    rule = request.rule or origin.rule
    if request.rule:
        origin = replace(origin, recording=())
    if request.suits(origin.rule, origin.grid):
        grid = (request.grid or origin.grid).sized(*origin.grid.box.shape)
        check_engine(request.engine, rule, grid)
        board = replace(origin, rule=rule, grid=grid)
    elif origin.recording:
        raise not_editable()
    elif rule.scale or origin.rule.scale:  # between states and numbers, go by way of an array
        data = values_of(origin.cells.array(), rule.scale)
        data = replace(data, rule=rule, grid=origin.grid, generation=origin.generation)
        board = arranged(data, request)
    else:
        board = arranged(origin.file_data, request)
    wanted = origin.engine if request.engine == "auto" else request.engine
    return replace(board, engine=engine_after_change(wanted, board.rule, board.grid))


def loaded(old: BoardState, source: object) -> BoardState:
    """A source in place of a board. The rule, edges and size stay, unless it has its own."""
    data = recognised(source, KnownRules(in_use=(old.rule,)), old.rule.scale)
    if isinstance(data, BoardState):
        return data
    if old.recording:
        raise not_editable()
    rule = old.rule if old.rule.is_opaque else data.rule or old.rule  # a user's function stays
    grid = None if data.grid else _kept_grid(old.grid, data, rule)
    board = arranged(data, Request(rule, grid, grid.box.shape if grid else (0, 0)))
    return replace(board, engine=engine_after_change(old.engine, rule, board.grid))


def _kept_grid(old: Grid, data: PatternData, rule: Automaton) -> Grid | None:
    """The old edges, at a size that holds the source. None if no such board can run it."""
    box = data.cells.box
    if old.infinite and rule.why_bounded:
        return None
    if data.kind == "values":
        frame = outer_box(data)
        return old if old.infinite or not frame.area else old.sized(*frame.shape)
    if data.kind == "coordinates":
        return old if old.infinite else old.sized(*_shape_reaching(box, old.box.shape))
    if old.holds(Box.at(0, 0, box.shape)):
        return old
    if max(box.shape) > LARGEST_BOUNDED_SIDE and not rule.why_bounded:
        return None
    rows, cols = roomy_shape(box.shape, old.box.shape)
    if old.edges.kind == "S":  # a sphere is square
        rows = cols = max(rows, cols)
    return old.sized(old.height and rows, old.width and cols)


def _natural_grid(
    data: PatternData, rule: Automaton, request: Request
) -> tuple[Grid, tuple[int, int]]:
    """The edges that a source opens on by default, and the size that it needs if it is bounded.

    The table under "Sources" in docs/api.md says the same to users.
    """
    own = data.grid
    if data.kind == "values" and data.drawn_shape and not own:
        return Grid(WRAP), data.drawn_shape
    box = data.cells.box
    shape = roomy_shape(box.shape)
    if own and not own.is_plane:
        edges = Grid(own.edges) if any(request.shape) else own
        return edges, (own.height or shape[0], own.width or shape[1])
    if data.kind == "coordinates":
        shape = _shape_reaching(box)
    needs_plane = (
        not request.grid
        and request.allows_plane(rule)
        and (
            own  # it was saved from the plane
            or request.engine == "hashlife"  # which runs nothing else
            or max(box.shape) > LARGEST_BOUNDED_SIDE
            or (data.kind == "coordinates" and (min(box) < 0 or max(box) > LARGEST_BOUNDED_SIDE))
            or _may_spread(data, rule, shape)
        )
    )
    return Grid(INFINITE if needs_plane else WRAP), shape


def _may_spread(data: PatternData, rule: Automaton, shape: tuple[int, int]) -> bool:
    """Whether a published pattern may grow to meet itself on a wrapped board. In doubt, yes."""
    entry = data.about.entry
    if entry and rule != data.rule:  # the library knows what it does only under its own rule
        return not soon_repeats(data.cells, rule, shape)
    if data.kind != "published":
        return False
    return bool(entry and entry.kind not in REPEATING) or not soon_repeats(data.cells, rule, shape)


def arranged(data: PatternData, request: Request) -> BoardState:
    """A board with the cells laid out as their kind of source asks."""
    rule = request.rule or data.rule or LIFE
    check_states(data, rule)
    grid, shape = _natural_grid(data, rule, request)
    if 0 in shape:
        raise LifeError(f"The array is empty, with shape {shape}: a board needs a cell.")
    grid = request.grid or grid
    if not grid.infinite:
        grid = grid.sized(request.shape[0] or shape[0], request.shape[1] or shape[1])
        check_size(grid.height, grid.width)
    check_engine(request.engine, rule, grid)
    lay = {"values": _lay_values, "coordinates": _lay_coordinates}.get(data.kind, _lay_pattern)
    cells = lay(data, rule, grid)
    return BoardState(grid, rule, cells, data.generation, data.about, request.engine).fitted()


def check_states(data: PatternData, rule: Automaton) -> None:
    if not rule.scale and (highest := data.cells.highest_state) >= rule.states:
        array = data.cells.window(outer_box(data)) if data.kind == "values" else None
        rule.check_state(highest, array)


def _shape_reaching(box: Box, least: tuple[int, int] = DEFAULT_SHAPE) -> tuple[int, int]:
    """A board's size that holds a box where it lies, with a margin if it has to grow."""
    rows, cols = (box | Box(0, 0, 0, 0)).shape
    return (
        rows + MARGIN if rows > least[0] else least[0],
        cols + MARGIN if cols > least[1] else least[1],
    )


def roomy_shape(shape: tuple[int, int], least: tuple[int, int] = DEFAULT_SHAPE) -> tuple[int, int]:
    """A board's size that leaves a margin round a pattern."""
    return max(least[0], shape[0] + 2 * MARGIN), max(least[1], shape[1] + 2 * MARGIN)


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
    if rule.scale:
        blank = rule.scale.checked_board(np.full(grid.box.shape, rule.blank))
        return rule.hold(blank).painted(cells)
    array = np.zeros(grid.box.shape, np.uint8)
    array[cells.box.slices] = cells.array()
    return rule.hold(array)


def _lay_values(data: PatternData, rule: Automaton, grid: Grid) -> BoardStore:
    """In the middle of a bounded board, and else with the corner at (0, 0)."""
    if data.drawn_shape == (grid.height, grid.width) == (cells := data.cells.array()).shape[:2]:
        return rule.hold(cells)  # the commonest case needs no copy
    shape = outer_box(data).shape
    check_fits(shape, grid)
    if grid.infinite:
        return plane_of(data.cells)
    top, left = centred(shape, grid)
    return rule.hold(data.cells.window(grid.box.moved(-top, -left)))


def _lay_coordinates(data: PatternData, rule: Automaton, grid: Grid) -> BoardStore:
    """The cells keep their coordinates. Negative ones count back across joined edges."""
    cells, box = data.cells, data.cells.box
    if not grid.holds(box):
        whole_grid = grid.across(box)
        allowed = whole_grid | whole_grid.moved(-grid.height, -grid.width)
        if not (grid.has_joins and allowed.holds(box) and grid.holds(Box.at(0, 0, box.shape))):
            raise LifeError(
                f"Rows {box.top} to {box.bottom - 1} and columns {box.left} to {box.right - 1} do "
                f'not fit a board {grid.size_in_words}. Move them, or give boundary="infinite".'
            )
        cells = folded_onto(grid, cells)
    return store_for(cells, rule, grid)


def _lay_pattern(data: PatternData, rule: Automaton, grid: Grid) -> BoardStore:
    """Centred, unless its file says where it lies on this very grid, or on the plane."""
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
