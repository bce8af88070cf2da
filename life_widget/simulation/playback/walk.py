"""Going through a run without showing it: one board, or those of a comparison in step."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from life_widget.board.state import BoardState
from life_widget.simulation.monitor import RunMonitor
from life_widget.simulation.timeline import Timeline, lost


class Position(NamedTuple):
    """A point in a run, which can be drawn or moved to without computing it again."""

    boards: tuple[BoardState, ...]
    passed: tuple[BoardState | None, ...]  # the boards before these, for trails
    monitor: RunMonitor  # the latest, which may be of another segment

    @property
    def generation(self) -> int:
        return self.boards[0].generation


def walk(
    timelines: Sequence[Timeline], position: Position, generation: int, visit_each: bool = False
) -> Iterator[Position]:
    """The positions on the way to a generation, which is counted by the first timeline."""
    first, *others = timelines
    missing = None
    for board in first.walk(position.boards[0], generation, visit_each):
        boards, missing = [board], None
        for i, timeline in enumerate(others, 1):
            known = position.boards[i]
            wanted = timeline.start + board.generation - first.start
            boards += deque(timeline.walk(known, wanted), maxlen=1)
            missing = missing if boards[-1].generation == wanted else lost(wanted, known)
        if missing:  # a random function did not keep this generation, but may have the goal
            continue
        monitor = position.monitor
        if not (others or board.recording):
            monitor = monitor.for_generation(first, board.generation)
            monitor.see(board)
        passed = position.passed if board.generation == position.generation else position.boards
        yield (position := Position(tuple(boards), passed, monitor))
    if missing:
        raise missing
