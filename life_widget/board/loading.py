"""Loading a source in place of a board, keeping what the source does not speak of."""

from collections.abc import Set
from dataclasses import replace

from life_widget.board.create import Request, is_vast, new_board, roomy_shape, shape_reaching
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box, as_cells
from life_widget.engines.select import engine_after_change
from life_widget.formats.data import PatternData
from life_widget.pattern.sources import data_of, is_array, origin_of
from life_widget.rules.tables.search import KnownRules


def loaded(old: BoardState, source: object) -> BoardState:
    """An array sets the size. A pattern keeps it if it fits, and else the board grows."""
    origin = origin_of(source, KnownRules(in_use=(old.rule,)))
    if isinstance(origin, BoardState):
        return origin
    if isinstance(origin, Set):
        board = _from_set(old, origin)
    elif is_array(origin):
        board = _from_array(old, origin)
    else:
        board = _from_pattern(old, data_of(origin))
    return replace(board, engine=engine_after_change(old.engine, board.rule, board.grid))


def _from_set(old: BoardState, places: Set[object]) -> BoardState:
    grid = old.grid
    if not grid.infinite:
        grid = grid.sized(*shape_reaching(data_of(places).cells.box, grid.box.shape))
    return new_board(places, Request(old.rule, grid, grid.box.shape))


def _from_array(old: BoardState, array: object) -> BoardState:
    cells = as_cells(array)
    grid = old.grid if old.grid.infinite or not cells.size else old.grid.sized(*cells.shape)
    return new_board(cells, replace(Request.of(boundary=grid.boundary), rule=old.rule))


def _from_pattern(old: BoardState, data: PatternData) -> BoardState:
    # No file can ask for a user's function, so it stays.
    rule = old.rule if old.rule.is_opaque else data.rule or old.rule
    data, shape, grid = replace(data, rule=rule), data.cells.box.shape, old.grid
    if grid.is_band and not (data.grid or rule.why_bounded) and grid.holds(Box.at(0, 0, shape)):
        return new_board(data, Request.of(boundary=grid.suffix))
    wants_plane = is_vast(data, rule) or grid.infinite or (rule.opens_on_plane and rule != old.rule)
    if data.grid or (wants_plane and not rule.why_bounded):
        return new_board(data, Request.of(boundary=None if data.grid else "infinite"))
    if grid.infinite:
        return new_board(data, Request())
    if shape[0] > grid.height or shape[1] > grid.width:
        rows, cols = roomy_shape(shape, grid.box.shape)
        grid = grid.sized(*(max(rows, cols),) * 2 if grid.edges.kind == "S" else (rows, cols))
    return new_board(data, Request.of(boundary=grid.suffix))
