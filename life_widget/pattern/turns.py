"""Turning and flipping cells."""

from typing import NamedTuple

from life_widget.arguments import whole
from life_widget.cells.arrays import Box
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError, quoted
from life_widget.rules.automaton import Automaton


class Turn(NamedTuple):
    """One of the eight orientations: transpose, and then flip each axis."""

    transposed: bool = False
    flip_rows: bool = False
    flip_cols: bool = False

    @classmethod
    def after(cls, flip: int | None, turns: int) -> "Turn":
        """The orientation after a flip on an axis, and then quarter turns anticlockwise."""
        turn = cls(False, flip == 0, flip == 1)
        for _ in range(turns):
            turn = cls(not turn.transposed, not turn.flip_cols, turn.flip_rows)
        return turn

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


def checked_turns(turns: object) -> int:
    """Quarter turns, from 0 to 3."""
    count = whole(turns, "turns")
    if abs(count) >= 30 and count % 15 == 0:
        remedy = f"For {count} degrees, use {count // 90}."
        remedy = "Cells turn only by right angles." if count % 90 else remedy
        raise LifeError(
            f"turns counts quarter turns, and {count} looks like degrees. "
            f"{remedy} If you mean {count} quarter turns, use {count % 4}."
        )
    return count % 4


def checked_axis(axis: object, name: str) -> int:
    if isinstance(axis, str | bool) or (number := whole(axis, name)) not in (-2, -1, 0, 1):
        raise LifeError(
            f"{name} must be 0 (top to bottom) or 1 (left to right), not {quoted(axis)}."
        )
    return number % 2


def check_hexagons(rule: Automaton | None, flip: int | None, turns: int) -> None:
    """Hexagons are stored as a slanted array, so most turns and flips of it tear a pattern."""
    if rule and rule.hexagonal and (flip is not None or turns % 2):
        raise LifeError(
            f"The cells of {rule} are hexagons, so a quarter turn or a flip would make another "
            "pattern. Use a half turn, turns=2. For a mirror image, transpose the array: cells.T."
        )
