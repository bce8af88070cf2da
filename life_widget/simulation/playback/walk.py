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

    def monitor_in(self, timeline: Timeline) -> RunMonitor:
        """What has been noticed since the edit before this generation."""
        segment = timeline.segment_at(self.generation)
        return self.monitor if self.monitor.segment is segment else RunMonitor(segment)


def walk(
    timelines: Sequence[Timeline], position: Position, generation: int, visit_each: bool = False
) -> Iterator[Position]:
    """The positions on the way to a generation, which is counted by the first timeline."""
    first, *others = timelines
    missing = None
    for board in first.walk(position.boards[0], generation, visit_each):
        boards, missing = [board], None
        for timeline, known in zip(others, position.boards[1:], strict=True):
            wanted = timeline.start + board.generation - first.start
            boards += deque(timeline.walk(known, wanted), maxlen=1)
            missing = missing if boards[-1].generation == wanted else lost(wanted, known)
        if missing:
            continue
        passed = position.passed if board.generation == position.generation else position.boards
        position = Position(tuple(boards), passed, position.monitor)
        if not (others or board.rule.recording):
            position = position._replace(monitor=position.monitor_in(first))
            position.monitor.see(board)
        yield position
    if missing:
        raise missing
