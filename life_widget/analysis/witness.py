"""Telling whether a user's function repeats, from nothing but the boards that it has given.

A function may be random, or may count its calls. So one repeat proves nothing, and to run a
stretch again is to make a different run.
"""

from life_widget.analysis.repetition import Repetition
from life_widget.board.state import BoardState

CONFIRMATION = 100  # generations for which a cycle must go on before it is believed


def leads_again(board: BoardState, later: BoardState) -> bool:
    """Whether the board leads to the later one, by the same way, each time that it is run."""
    period = later.generation - board.generation
    laps = {
        tuple(each.cells.digest for each in board.run(period))
        for _ in range(CONFIRMATION // period + 2)
    }
    return len(laps) == 1 and laps.pop()[-1] == later.cells.digest


def varies_text(board: BoardState) -> str:
    return f"{board.rule} gave two different results for one board"


class Witness:
    """Is shown the boards of a run in order, and never calls the rule.

    `suspected` is a cycle that has closed once. `varies` is whether one board has had two results.
    """

    def __init__(self, most_remembered: int) -> None:
        self.suspected: Repetition | None = None
        self.varies = False
        self._most_remembered = most_remembered
        self._run: list[bytes] = []  # consecutive boards, all different, from generation _start
        self._places: dict[bytes, int] = {}
        self._start = self._latest = 0

    @property
    def repetition(self) -> Repetition | None:
        """The cycle, once it has held for long enough, and for as long as it goes on holding."""
        cycle = self.suspected
        return cycle if cycle and self._latest >= sum(cycle) + CONFIRMATION else None

    def see(self, board: BoardState) -> None:
        if self.varies:
            return
        now, cells = board.generation, board.cells.digest
        if self.suspected:
            first, period = self.suspected
            if cells != self._run[first - self._start + (now - first) % period]:
                self.suspected, self.varies = None, True
        else:
            if now != self._start + len(self._run) or len(self._run) > self._most_remembered:
                self._run, self._places, self._start = [], {}, now
            if (earlier := self._places.setdefault(cells, now)) < now:
                self.suspected = Repetition(earlier, now - earlier)
            self._run.append(cells)
        self._latest = now
