"""Rewind and undo, within a memory budget.

A run is a chain of segments. Each is the future of one board, the run's first or an edited
one, and ends where the next begins. So an edit never changes a segment, and undo only has to
remember which was the last.

Each change of the timeline is one assignment, so an interrupt cannot leave it half made.
"""

import secrets
from bisect import bisect_left
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace

from life_widget.board.state import BoardState
from life_widget.cells.memory import memory_limit
from life_widget.errors import LifeError
from life_widget.simulation.segment import NotRepeatableError, Segment, Visit, cost_of

DEFAULT_BUDGET = 256 * 2**20
UNDO_DEPTH = 10_000


@dataclass(frozen=True)
class Moment:
    """A run, and a place in it."""

    last: Segment
    board: BoardState
    start: int
    end: int
    drawing: int = 0  # the run's identity in the browser's storage; 0 until it is drawn on by hand


class Timeline:
    """A run, the place in it that is on show, and the runs that undo and redo lead to."""

    def __init__(self, board: BoardState, budget: int = DEFAULT_BUDGET) -> None:
        self.budget = budget
        self.is_fork = False
        self._now = Moment(Segment(board), board, board.generation, board.generation)
        self._past: tuple[Moment, ...] = ()
        self._future: tuple[Moment, ...] = ()
        self._gesture: Hashable = None
        self._previous: BoardState | None = None
        self.nbytes = cost_of(board)  # counted up as it goes, and exactly when over budget

    @property
    def board(self) -> BoardState:
        return self._now.board

    @property
    def start(self) -> int:
        return self._now.start

    @property
    def end(self) -> int:
        """The furthest generation that this run has reached."""
        return self._now.end

    @property
    def last_edit(self) -> int:
        """The generation from which the run has no more edits."""
        return self._now.last.start.generation

    @property
    def edits(self) -> list[BoardState]:
        """The run's first board and its edited ones, in order."""
        return [segment.start for segment in self._now.last.chain()][::-1]

    @property
    def later_edits(self) -> list[BoardState]:
        return [board for board in self.edits if board.generation > self.board.generation]

    @property
    def drawing(self) -> int:
        return self._now.drawing

    def mark_as_drawn(self) -> None:
        self._now = replace(self._now, drawing=self.drawing or 1 + secrets.randbits(52))

    @property
    def limit(self) -> int | None:
        """The generation past which the run cannot go, if it ends in a recording."""
        recording = self._now.last.start.rule.recording
        return recording.last if recording else None

    @property
    def segment(self) -> Segment:
        return self._segment_at(self.board.generation)

    @property
    def previous(self) -> BoardState | None:
        """The board that this one grew from, if it is at hand. An edited board has none."""
        segment, wanted = self.segment, self.board.generation - 1
        if wanted < segment.start.generation:
            return None
        at_hand = (self._previous, segment.nearest(wanted))
        return next((board for board in at_hand if board and board.generation == wanted), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def _segment_at(self, generation: int) -> Segment:
        return next(s for s in self._now.last.chain() if s.start.generation <= generation)

    def peek(self, generation: int, known: BoardState | None = None) -> BoardState:
        """The run's board at any generation, without moving there.

        `known` is an earlier board of the run, which saves going back to a checkpoint.
        """
        segment = self._segment_at(generation)
        return self._reach(segment, self._set_out(segment, generation, known), generation)

    def next_without_edit(self, board: BoardState) -> BoardState | None:
        """What the rule makes of a board, even if the run has an edit there. A recording ends."""
        if board.generation == self.limit:
            return None
        segment, wanted = self._segment_at(board.generation), board.generation + 1
        return self._reach(segment, self._set_out(segment, wanted, board), wanted)

    def _set_out(
        self, segment: Segment, generation: int, known: BoardState | None = None
    ) -> BoardState:
        """The best board from which to run to a generation."""
        best = segment.nearest(generation)
        for board in (self.board, known):  # an edit always has a checkpoint, so none lies between
            if board and best.generation <= board.generation <= generation:
                best = board
        return best

    def _reach(self, segment: Segment, board: BoardState, generation: int) -> BoardState:
        if not board.rule.is_opaque:
            board = segment.skipped(board, generation)
            return board.after(generation - board.generation)
        later = board
        try:
            for later in segment.run(board, generation - board.generation):
                self.nbytes += segment.keep(later)  # so that the function runs once a generation
                self._keep_to_budget()
        except NotRepeatableError:
            raise lost(generation, board) from None
        return later

    def travel(self, generation: int, visit_each: bool = False) -> Iterator[BoardState]:
        """Move to a generation of the run or beyond it, yielding each board that is shown.

        If a random function's board there was not kept, it stops at the nearest that was.
        """
        segment, is_back = self._segment_at(generation), generation < self.board.generation
        board = self._set_out(segment, generation)
        if board.generation == generation:
            yield self._visit(segment, board)
        try:
            while board.generation < generation:
                for later in segment.run(board, 1 if visit_each else generation - board.generation):
                    yield self._visit(segment, later)
                    if (board := segment.skipped(later, generation)) is not later:
                        yield self._visit(segment, board)
                        break
        except NotRepeatableError:
            kept = segment.nearest(generation) if is_back else segment.next_kept(generation)
            yield self._visit(segment, kept)

    def _visit(self, segment: Segment, board: BoardState) -> BoardState:
        self.nbytes += segment.keep(board) + segment.note(board)
        if board.generation != self.board.generation:
            now = replace(self._now, board=board, end=max(self.end, board.generation))
            self._previous, self._now = self.board, now
        self._keep_to_budget()
        return board

    def edit(self, board: BoardState, gesture: Hashable = None) -> None:
        """Put the board at this generation, and drop the future. One gesture is one undo."""
        chain = self._now.last.chain()
        earlier = next((s for s in chain if s.start.generation < board.generation), None)
        self._branch(Segment(board, earlier), gesture, self.drawing)

    def restart(self, board: BoardState) -> None:
        """Begin a new run."""
        self._branch(Segment(board), None, 0)

    def _branch(self, segment: Segment, gesture: Hashable, drawing: int) -> None:
        is_new_gesture = gesture is None or gesture != self._gesture
        past = (*self._past[1 - UNDO_DEPTH :], self._now) if is_new_gesture else self._past
        now = segment.start.generation
        start = self.start if segment.earlier else now
        moment = Moment(segment, segment.start, start, now, drawing)
        self.nbytes += cost_of(segment.start)
        self._arrive(past, moment, (), gesture)
        self._keep_to_budget()

    def undo(self) -> None:
        if self._past:
            self._arrive(self._past[:-1], self._past[-1], (*self._future, self._now))

    def redo(self) -> None:
        if self._future:
            self._arrive((*self._past, self._now), self._future[-1], self._future[:-1])

    def _arrive(
        self,
        past: tuple[Moment, ...],
        now: Moment,
        future: tuple[Moment, ...],
        gesture: Hashable = None,
    ) -> None:
        self._previous = None
        self._past, self._now, self._future, self._gesture = past, now, future, gesture

    def return_to(self, board: BoardState) -> None:
        """Go back to a board of this run. If those after it were new, they were never seen."""
        end = board.generation if self.board.generation == self.end else self.end
        end = max(end, self.last_edit)
        self._now = replace(self._now, board=board, end=end)

    @contextmanager
    def fork(self) -> Iterator["Timeline"]:
        """A twin that can travel while this one stays put. What it finds is kept for both."""
        twin = copy(self)
        twin.is_fork = True
        try:
            yield twin
        finally:
            self.nbytes = twin.nbytes
            self._keep_to_budget()

    def stand_on(self, board: BoardState, previous: BoardState | None) -> None:
        """Move to a board that a fork has visited."""
        now = replace(self._now, board=board, end=max(self.end, board.generation))
        self._previous, self._now = previous, now

    def _spans(self) -> list[tuple[Segment, int]]:
        """Each segment of the run in order, with how many of its visits belong to the run."""
        spans, stop = [], self.end + 1
        for segment in self._now.last.chain():
            spans.append((segment, bisect_left(segment.visits, (stop,))))
            stop = segment.start.generation
        return spans[::-1]

    def history(self, most: int | None = None) -> list[Visit]:
        """The generations visited; or about `most` of them, evenly spread."""
        found: list[Visit] = []
        gap = max((self.end - self.start) // most, 1) if most else 1
        for segment, count in self._spans():
            visits, place = segment.visits, 0
            if gap == 1:
                found += visits[:count]
                continue
            if count > 2 * gap and visits[count - 1].generation - visits[0].generation < count:
                found += [*visits[: count - 1 : gap], visits[count - 1]]  # none was skipped
                continue
            while place < count:
                if found:
                    wanted = min(found[-1].generation + gap, self.end)
                    later = bisect_left(visits, (wanted,), place, count)
                    # Across a long jump, the line must start from the last population seen.
                    is_jump = place < later < count and visits[later].generation > wanted + gap
                    place = later - is_jump
                found += visits[place : min(place + 1, count)]
                place += 1
        return found

    def _keep_to_budget(self) -> None:
        # Infinite boards also count against the plane's own limit: leave it room to work.
        budget = min(self.budget, memory_limit() // 4) if self.board.grid.infinite else self.budget
        if self.nbytes <= budget or self.is_fork:
            return
        while self._recount() > budget * 0.75 and (self._thin(budget) or self._forget_oldest()):
            pass

    def _segments(self) -> set[Segment]:
        found: set[Segment] = set()
        for moment in (self._now, *self._past, *self._future):
            for segment in moment.last.chain():
                if segment in found:
                    break
                found.add(segment)
        return found

    def _recount(self) -> int:
        segments = self._segments()
        boards = [board for segment in segments for board in segment.checkpoints]
        boards += [moment.board for moment in (*self._past, *self._future)]
        cells = sum({id(board.cells): cost_of(board) for board in boards}.values())
        self.nbytes = cells + sum(segment.graph_bytes for segment in segments)
        return self.nbytes

    def _thin(self, budget: int) -> bool:
        """Cut down whichever of the checkpoints and the graph takes real room."""
        segments = self._segments()
        if sum(segment.graph_bytes for segment in segments) > budget / 4:
            for segment in segments:
                segment.visits = segment.visits[::2]
            return True
        if sum(cost_of(b) for segment in segments for b in segment.checkpoints[1:]) <= budget / 4:
            return False
        for segment in segments:
            segment.thin()
        return True

    def _forget_oldest(self) -> bool:
        """Give up the oldest undo steps, and after them the oldest edits of the run itself."""
        if self._past:
            self._past = self._past[len(self._past) // 4 + 1 :]
        elif self._future:
            self._future = self._future[len(self._future) // 4 + 1 :]
        elif len(behind := list(self.segment.chain())) > 1:
            first = behind[len(behind) * 3 // 4 - 1]
            self._now, first.earlier = replace(self._now, start=first.start.generation), None
        else:
            return False
        return True


def lost(generation: int, board: BoardState) -> LifeError:
    return LifeError(
        f"Generation {generation:,} was not kept, and {board.rule} gives other cells when it is "
        "run again. To keep more of a random function's run, raise rewind_budget."
    )
