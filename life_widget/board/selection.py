"""Edits of the cells in a box."""

from typing import NamedTuple

from life_widget.board import edits
from life_widget.board.indexing import check_fits
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.cells.store import CellStore
from life_widget.formats.data import PatternData


class Turn(NamedTuple):
    """One of the eight orientations: transpose, and then flip each axis."""

    transposed: bool = False
    flip_rows: bool = False
    flip_cols: bool = False

    def of(self, cells: CellStore, frame: Box) -> CellStore:
        """The cells as they lie in their frame once that is turned, with its corner at (0, 0)."""
        box, shape = cells.box.moved(-frame.top, -frame.left), frame.shape
        if self.transposed:
            cells, box = cells.transposed(), Box(box.left, box.top, box.right, box.bottom)
            shape = shape[1], shape[0]
        corner = list(box[:2])
        for axis, is_flipped in enumerate((self.flip_rows, self.flip_cols)):
            if is_flipped:
                cells, corner[axis] = cells.flipped(axis), shape[axis] - box[axis + 2]
        return cells.moved_to(*corner)


def pattern_in(board: BoardState, box: Box) -> PatternData:
    return PatternData(board.cells.within(box), board.rule)


class Lifted(NamedTuple):
    """Cells that are being carried, and the board beneath them, so that they pick nothing up."""

    beneath: BoardState
    cells: CellStore
    box: Box
    pushed: tuple[int, int] = (0, 0)  # by an edge, in the last turn; the next turn takes it back

    @classmethod
    def from_board(cls, board: BoardState, box: Box) -> "Lifted":
        return cls(edits.filled(board, box, 0), board.cells.within(box), box)

    def carried(self, turn: Turn, down: int, across: int) -> "Lifted":
        """Turned about the box's centre, and moved, though never off the board."""
        box, grid = self.box, self.beneath.grid
        if turn.transposed and not grid.holds(Box.at(0, 0, (max(box.shape),) * 2)):
            box = self.cells.box if self.cells.population else box  # the cells alone may fit
        height, width = box.shape[::-1] if turn.transposed else box.shape
        # Rounding towards zero, so that four turns end where they began.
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
