"""Noticing, from the boards that go by, that a run has settled or has reached an edge."""

from collections import deque

from life_widget.analysis.repetition import (
    Repetition,
    Witness,
    comes_apart,
    movers_of,
    start_of_movers,
    start_of_repeat,
)
from life_widget.board.state import BoardState
from life_widget.cells.bounded import PACK_ABOVE
from life_widget.cells.grids import DEAD, WRAP
from life_widget.simulation.segment import Segment
from life_widget.simulation.timeline import Timeline

MOST_REMEMBERED = 50_000
LARGEST_WATCHED = 10_000  # live cells; a larger pattern on the plane is not checked for settling
LOOK_AHEAD = 2048  # generations that are run first, so that escaping gliders are clear of the rest


def _touches_edge(board: BoardState) -> bool:
    return bool(board.population) and not board.grid.box.grown(-1).holds(board.cells.box)


class RunMonitor:
    """What has been noticed in one segment of a run."""

    def __init__(self, segment: Segment) -> None:
        self.segment, start = segment, segment.start
        self.repetition: Repetition | None = None
        self.reached_edge: int | None = None
        self._watches_edge = (
            start.grid.edges in (WRAP, DEAD)
            and not (start.grid.infinite or start.rule.why_bounded)
            and not _touches_edge(start)
        )
        self._witness = Witness(MOST_REMEMBERED)
        self._hashes: dict[int, int] = {}
        self._populations: set[int] = set()
        self._latest = deque[int](maxlen=60)
        self._furthest, self._visits, self._next_attempt = start.generation - 1, 0, 0
        self.see(start)

    def for_generation(self, timeline: Timeline, generation: int) -> "RunMonitor":
        """This monitor, or a new one if that generation is in another segment."""
        segment = timeline.segment_at(generation)
        return self if segment is self.segment else RunMonitor(segment)

    def see(self, board: BoardState) -> None:
        if board.generation <= self._furthest:
            return
        self._furthest = board.generation
        if self._watches_edge and _touches_edge(board):
            self._watches_edge, self.reached_edge = False, board.generation
        if board.rule.is_opaque:
            self._witness.see(board)
            self.repetition = self._witness.repetition
        elif not self.repetition:
            self.repetition = self._find_repetition(board)
            if not board.grid.infinite:
                self.segment.cycle = self.repetition

    def _find_repetition(self, board: BoardState) -> Repetition | None:
        at, start, now = self.segment.at, self.segment.start.generation, board.generation
        if not board.population and not board.rule.fills_empty_space:
            return start_of_repeat(at, start, now, 1)
        if board.grid.infinite:
            ahead = LOOK_AHEAD if comes_apart(board) else 0
            movers = movers_of(board.after(ahead), 64) if self._looks_calm(board) else None
            return start_of_movers(at, start, now + ahead, movers) if movers else None
        if len(self._hashes) + len(self._populations) > MOST_REMEMBERED:
            self._hashes, self._populations = {}, set()
        # A large board is slow to hash, and cannot repeat unless its population does.
        if board.grid.box.area > PACK_ABOVE and board.population not in self._populations:
            self._populations.add(board.population)
            return None
        earlier = self._hashes.setdefault(hash(board.cells), now)
        return start_of_repeat(at, start, earlier, now - earlier) if earlier < now else None

    def _looks_calm(self, board: BoardState) -> bool:
        """Whether the population repeats. A yes starts a slow test, so they are spaced out."""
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
