"""What is shown to explain a board, on the screen and in a saved figure.

That is the overlays, and the space-time diagram: a board one row high, under its earlier rows.
"""

import numpy as np

from life_widget.analysis.objects import recognise
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells
from life_widget.cells.grids import DEAD, Grid
from life_widget.errors import LifeError
from life_widget.simulation.timeline import Timeline

WIDEST = 4096


def check_overlay(board: BoardState, overlay: str | None) -> str | None:
    """Refuse an overlay that would say something false of the board."""
    if overlay and board.rule.scale:
        raise LifeError("An overlay counts live cells, but this board holds numbers. Leave it out.")
    reason = "has no kernel" if board.recording else board.rule.why_no_convolution
    if overlay == "convolution" and reason:
        raise LifeError(
            f"The convolution overlay cannot show {board.rule.name}, because it {reason}. "
            "Choose another overlay."
        )
    return overlay


def counts_in(board: BoardState, box: Box, as_convolved: bool = False) -> Array:
    """Each cell's live neighbours, or else the total that the rule's own kernel gives it."""
    rule, reach = board.rule, max(board.rule.reach, 1)
    around = board.surroundings(box.grown(reach))
    flat = Grid(DEAD, *around.shape)
    if as_convolved:
        return rule.totals(around, flat)[reach:-reach, reach:-reach]
    return rule.counts(around, flat)[reach:-reach, reach:-reach]


def objects_in(board: BoardState, box: Box) -> list[tuple[Box, str]]:
    """The place and name of each object that is recognised."""
    wider = box.grown(16)  # so that an object across an edge is seen whole
    found = recognise(board.surroundings(wider), board.rule)
    placed = [(where.moved(wider.top, wider.left), name) for where, name in found]
    return [(where, name) for where, name in placed if (where & box).area]


def diagram_rows(grid: Grid) -> int:
    """How many generations the widget shows at once, or 0 if this grid has no diagram.

    There is room for what starts from one cell to reach both sides.
    """
    if grid.height != 1 or not 0 < grid.width <= WIDEST:
        return 0
    return min(max(grid.width // 2 + 1, 12), 2**19 // grid.width, 512)


def diagram(timeline: Timeline, generation: int, rows: int) -> Cells:
    """At most `rows` generations of the run, a row each, the given one last.

    It begins after any change of size, and after any generation that can no longer be had.
    """
    now, board, stack = timeline.peek(generation), None, []
    for earlier in range(max(generation - rows + 1, timeline.start), generation + 1):
        try:
            board = timeline.peek(earlier, board)
        except LifeError:
            board = None
        if board and (board.grid.box, board.rule.states) == (now.grid.box, now.rule.states):
            stack.append(board.cells.drawn().array())
        else:
            stack = []
    return np.concatenate(stack)
