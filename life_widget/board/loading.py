"""Loading a source in place of a board, keeping what the source does not speak of."""

from dataclasses import replace

from life_widget.board.board import Board
from life_widget.board.placement import is_vast, roomy_shape
from life_widget.cells.arrays import as_cells
from life_widget.engines.choice import engine_after_change
from life_widget.pattern.pattern import Pattern, Source
from life_widget.pattern.sources import is_array, record_of, unwrap


def loaded(old: Board, source: Source) -> Board:
    """An array sets the size. A pattern keeps it if it fits, and else the board grows."""
    origin = unwrap(source)
    if isinstance(origin, Board):
        return origin
    board = _from_array(old, origin) if is_array(origin) else _from_pattern(old, origin)
    return board._with(engine=engine_after_change(old._engine, board.rule._law, board._grid))


def _from_array(old: Board, array: object) -> Board:
    cells = as_cells(array)
    grid = old._grid if old._grid.infinite or not cells.size else old._grid.sized(*cells.shape)
    return Board(cells, rule=old.rule, boundary=grid.boundary)


def _from_pattern(old: Board, source: object) -> Board:
    record = record_of(source)
    # No file can ask for a user's function, so it stays.
    rule = old.rule if old.rule._law.function else record.rule or old.rule
    pattern = Pattern._of(replace(record, rule=rule))
    shape, grid = pattern.shape, old._grid
    if record.grid or ((is_vast(record) or grid.infinite) and not rule._law.why_bounded):
        return Board(pattern, boundary=None if record.grid else "infinite")
    if grid.infinite:
        return Board(pattern)
    if shape[0] > grid.height or shape[1] > grid.width:
        rows, cols = roomy_shape(shape, grid.box.shape)
        grid = grid.sized(*(max(rows, cols),) * 2 if grid.edges.kind == "S" else (rows, cols))
    return Board(pattern, boundary=grid.suffix)
