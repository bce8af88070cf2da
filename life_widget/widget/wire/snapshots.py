"""Whole boards as short text, which the browser can keep, copy and send back without Python.

Browsers store these, so their fields are a format: see js/src/autosave/store.js.
"""

from life_widget.board import edits
from life_widget.board.create import centred, loaded
from life_widget.board.indexing import check_fits
from life_widget.board.state import BoardState
from life_widget.cells.grids import Grid
from life_widget.cells.store import CellStore
from life_widget.formats.data import PatternData, centring
from life_widget.formats.runlength import RunReader, write_runs
from life_widget.rules.parse import parse
from life_widget.simulation.timeline import Timeline

# In live cells. The second limit is low because such a snapshot goes out with each frame.
LARGEST_DRAWING, LARGEST_IN_FRAME = 50_000, 2000
MOST_BOARDS = 10  # in one message
WIDEST = 2**53  # cells: the browser cannot count further


def why_not_kept(board: BoardState) -> str:
    """Why no snapshot can hold the board, in words that follow "because"; or "" if one can."""
    if board.rule.scale:
        return "its cells hold numbers"
    if board.population > LARGEST_DRAWING:
        return f"it has more than {LARGEST_DRAWING:,} live cells"
    return "its cells are too far apart" if max(board.cells.box.shape) >= WIDEST else ""


def snapshot_of(board: BoardState) -> dict[str, str]:
    cells, grid = board.cells.live(), board.grid
    box = cells.box
    numbers = {"generation": board.generation, "top": box.top, "left": box.left}
    numbers |= {"rows": box.shape[0], "cols": box.shape[1]}
    return {name: str(number) for name, number in numbers.items()} | {
        "runs": "\n".join(write_runs(cells, board.rule.states > 2)),
        "rule": board.rule.file_text or "",
        "boundary": "infinite" if grid.is_plane else grid.suffix,
    }


def snapshot_if_sparse(board: BoardState) -> dict[str, str] | None:
    """For a board too large to send whole, so that it can still be copied if the kernel dies."""
    is_sparse = board.population <= LARGEST_IN_FRAME and not why_not_kept(board)
    return snapshot_of(board) if is_sparse else None


def edits_json(timeline: Timeline, before: BoardState, cause: str) -> dict[str, object] | None:
    """What the browser needs to keep a drawing, if the run's last edit is no longer `before`.

    The browser heard of the edits in between as they were made, unless Restore has made them.
    """
    edits = timeline.edits
    if not timeline.drawing or edits[-1] is before or why_not_kept(edits[-1]):
        return None
    news = edits if cause == "restore" else edits[:1] + edits[1:][-1:]
    boards = [snapshot_of(board) for board in news if not why_not_kept(board)]
    return {"run": timeline.drawing, "cause": cause, "boards": boards}


def restored(
    present: BoardState, runs: str, corner: tuple[int, int], world: tuple[str, str] | None
) -> BoardState:
    """A snapshot's cells, in its own `world` of rule and boundary, or else in the present one."""
    cells: CellStore = RunReader(runs.partition("!")[0], 1).read(lambda state: None).moved(*corner)
    if world:
        is_same_rule = world[0] in ("", present.rule.file_text)  # which may come from a file
        rule, grid = present.rule if is_same_rule else parse(world[0]), Grid.parse(world[1])
        cells = cells.moved(*centring(grid.box.shape))
        return loaded(present, PatternData(cells, rule, grid, positioned=True))
    if not present.grid.holds(cells.box):
        check_fits(cells.box.shape, present.grid)
        cells = cells.moved_to(*centred(cells.box.shape, present.grid))
    return edits.painted(edits.cleared(present), cells)
