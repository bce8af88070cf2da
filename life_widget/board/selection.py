"""The cells that the user has selected: copying them, and carrying them about the board."""

from typing import NamedTuple

from life_widget.board import edits
from life_widget.board.indexing import check_fits
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.cells.store import CellStore
from life_widget.formats.data import PatternData
from life_widget.pattern.turns import Turn


def pattern_in(board: BoardState, box: Box) -> PatternData:
    return PatternData(board.cells.within(box), board.rule)


class Lifted(NamedTuple):
    """Cells that are being carried. The board beneath is kept apart, so they never mix with it."""

    beneath: BoardState
    cells: CellStore
    box: Box
    # How far an edge pushed the box aside in the last turn. The next turn undoes that.
    pushed: tuple[int, int] = (0, 0)

    @classmethod
    def from_board(cls, board: BoardState, box: Box) -> "Lifted":
        return cls(edits.filled(board, box, 0), board.cells.within(box), box)

    def carried(self, turn: Turn, down: int, across: int) -> "Lifted":
        """Turned about the box's centre, and moved, though never off the board."""
        box, grid = self.box, self.beneath.grid
        if turn.transposed and not grid.holds(Box.at(0, 0, (max(box.shape),) * 2)):
            box = self.cells.box if self.cells.population else box  # the cells alone may fit
        height, width = box.shape[::-1] if turn.transposed else box.shape
        # How far the corner moves in a turn. It rounds towards 0, so four turns come full circle.
        lean = abs(box.shape[0] - height) // 2 * (1 if box.shape[0] > height else -1)
        is_move = bool(down or across)
        down, across = (down, across) if is_move else (-self.pushed[0], -self.pushed[1])
        top, left = wanted = box.top + down + lean, box.left + across - lean
        check_fits((height, width), grid)
        top = min(max(top, 0), grid.height - height) if grid.height else top
        left = min(max(left, 0), grid.width - width) if grid.width else left
        cells = turn.of(self.cells, box).moved(top, left)
        pushed = (0, 0) if is_move else (top - wanted[0], left - wanted[1])
        return Lifted(self.beneath, cells, Box.at(top, left, (height, width)), pushed)

    def dropped(self) -> BoardState:
        return edits.painted(self.beneath, self.cells)
