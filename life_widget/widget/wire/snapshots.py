"""Whole boards as short text, which the browser can keep, copy and send back without Python.

Browsers store these, so their fields are a format: see js/src/autosave/store.js.
"""

from life_widget.board import edits
from life_widget.board.create import centred, check_fits
from life_widget.board.loading import loaded
from life_widget.board.state import BoardState
from life_widget.cells.grids import Grid
from life_widget.cells.store import CellStore
from life_widget.formats.data import PatternData, centring
from life_widget.formats.runlength import RunReader, write_runs
from life_widget.rules.parse import parse
from life_widget.simulation.timeline import Timeline

# In live cells. The second limit is low because such a snapshot goes out with each frame.
LARGEST_DRAWING, LARGEST_IN_FRAME = 50_000, 2000
MOST_BOARDS, LARGEST_IN_MIDDLE = 10, 5000  # so that a drawing fits the browser's storage
WIDEST = 2**53


def _is_within(board: BoardState, most_cells: int) -> bool:
    return board.population <= most_cells and max(board.cells.box.shape) < WIDEST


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
    return snapshot_of(board) if _is_within(board, LARGEST_IN_FRAME) else None


def drawing_of(timeline: Timeline) -> list[dict[str, str]]:
    """The run's first board, its first few edits and its last. So clicks in play lose nothing."""
    boards = [b for b in timeline.edits if b.population and _is_within(b, LARGEST_DRAWING)]
    middle = [board for board in boards[1:-1] if board.population <= LARGEST_IN_MIDDLE]
    return list(map(snapshot_of, boards[:1] + middle[: MOST_BOARDS - 2] + boards[1:][-1:]))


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
