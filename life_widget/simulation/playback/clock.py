"""How many generations are due in each frame of play."""

import math
import time

from life_widget.board.state import BoardState
from life_widget.simulation.segment import SKIP_ABOVE

STALL_SECONDS = 0.5  # a longer wait means a busy kernel or a hidden view, and is not made up for
FIRST_STRIDE, LONGEST_STRIDE = 16, 2**40
SHORT_STRIDE = 8  # up to this, every generation on the way is added to the graph


def now() -> float:
    return time.monotonic()


class Clock:
    """Turns time into generations, but no more than the engine has lately managed in a frame."""

    def __init__(self) -> None:
        self.stride = FIRST_STRIDE  # the most generations in a frame
        self.restart()

    def restart(self, owed: float = 0.0) -> None:
        """Count from this instant, with so many generations already due."""
        self._read_at, self.owed = now(), owed

    def due(self, speed: float, board: BoardState, seconds: float | None) -> int:
        """The generations to run for `seconds` of play, or for the time since the last call."""
        due, elapsed = self.stride, now() - self._read_at if seconds is None else seconds
        self._read_at = now()
        if not math.isinf(speed):
            is_stalled = elapsed > 1 / speed + STALL_SECONDS
            owed = 1.0 if is_stalled else self.owed + elapsed * speed
            self.owed = min(owed, max(speed * STALL_SECONDS, 1.4))
            due = min(int(self.owed + 0.5), due)  # rounding absorbs a tick that comes early
        if board.grid.infinite and due > SHORT_STRIDE:
            due = 1 << due.bit_length() - 1  # HashLife remembers one size of jump at a time
        self.owed -= 0 if math.isinf(speed) else due
        return due

    def lengthen_stride(self, due: int, board: BoardState) -> None:
        # Past SKIP_ABOVE, a bounded board that repeats would skip generations, not run them.
        longest = LONGEST_STRIDE if board.grid.infinite else SKIP_ABOVE
        if due >= self.stride:
            self.stride = min(2 * self.stride, longest)
