"""Noticing, from the boards that go by, that a run has settled or has reached an edge."""

from collections import deque

from life_widget.analysis.endings import Ending, ending_of_movers, ending_of_repeat, movers_of
from life_widget.board.board import Board
from life_widget.engines.bounded import Dense
from life_widget.rules.grids import DEAD, WRAP
from life_widget.timeline import Stretch

MOST_REMEMBERED = 50_000
LARGEST_WATCHED = 10_000  # cells on the infinite plane
LOOK_AHEAD = 2048  # generations, for the last gliders to get clear


def _touches_edge(board: Board) -> bool:
    return bool(board.population) and not board._grid.box.grown(-1).holds(board._world.box)


class Watch:
    """What is known of one stretch."""

    def __init__(self, stretch: Stretch) -> None:
        self.stretch, start = stretch, stretch.start
        self.ending: Ending | None = None
        self.reached_edge: int | None = None
        self._minds_edge = (
            start._grid.edges in (WRAP, DEAD)
            and not start.rule._law.why_bounded
            and not _touches_edge(start)
        )
        self._hashes: dict[int, int] = {}
        self._populations: set[int] = set()
        self._latest = deque[int](maxlen=60)
        self._furthest, self._visits, self._next_attempt = start.generation - 1, 0, 0
        self.see(start)

    def see(self, board: Board) -> None:
        if board.generation <= self._furthest:
            return
        self._furthest = board.generation
        if self._minds_edge and _touches_edge(board):
            self._minds_edge, self.reached_edge = False, board.generation
        if not self.ending:
            self.ending = self._find_ending(board)
            if not (board._grid.infinite or board.rule._law.function):
                self.stretch.cycle = self.ending

    def _find_ending(self, board: Board) -> Ending | None:
        at, start, now = self.stretch.at, self.stretch.start.generation, board.generation
        law = board.rule._law
        if not board.population and not (law.fills_empty_space or law.function):
            return ending_of_repeat(at, start, now, 1)
        if board._grid.infinite:
            movers = movers_of(board.after(LOOK_AHEAD), 64) if self._looks_calm(board) else None
            return ending_of_movers(at, start, now + LOOK_AHEAD, movers) if movers else None
        if len(self._hashes) + len(self._populations) > MOST_REMEMBERED:
            self._hashes, self._populations = {}, set()
        # A large board is slow to hash, and cannot repeat unless its population does.
        if not isinstance(board._world, Dense) and board.population not in self._populations:
            self._populations.add(board.population)
            return None
        earlier = self._hashes.setdefault(hash(board._world), now)
        return ending_of_repeat(at, start, earlier, now - earlier) if earlier < now else None

    def _looks_calm(self, board: Board) -> bool:
        """Whether the population is going round in circles. Says so ever more seldom."""
        self._visits += 1
        self._latest.append(board.population)
        latest = list(self._latest)
        is_calm = any(
            len(latest) >= 2 * span and set(latest[-span:]) == set(latest[-2 * span : -span])
            for span in (6, 30)
        )
        if not is_calm or board.population > LARGEST_WATCHED or self._visits < self._next_attempt:
            return False
        self._next_attempt = self._visits * 5 // 4 + 30
        return True
