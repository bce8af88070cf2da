"""Rewind and undo, within a memory budget.

A run is a chain of segments. Each is the future of one board, the run's first or an edited
one, and ends where the next begins. So an edit never changes a segment, and undo only has to
remember which was the last.

Only playback/ moves or changes a timeline. Anyone may read it: a read may keep the boards that
it makes, if there is room, but it never drops anything.

Each change of the timeline is one assignment, so an interrupt cannot leave it half made.
"""

import secrets
from bisect import bisect_left
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile, zip_longest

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
    # After Reset: later edits of a function's cells, in order. The run takes in each of them
    # only if the function makes those cells again.
    awaited: tuple[Segment, ...] = ()


class Timeline:
    """A run, the place in it that is on show, and the runs that undo and redo lead to."""

    def __init__(self, board: BoardState, budget: int = DEFAULT_BUDGET) -> None:
        self.budget = budget
        first = Segment(board)
        self._now = Moment(first, board, board.generation, first.visited_to)
        self._past: tuple[Moment, ...] = ()
        self._future: tuple[Moment, ...] = ()
        self._gesture: Hashable = None
        self.passed: BoardState | None = None  # the board shown before this one
        self.nbytes = self._recount()  # added to as boards are kept, and recounted when over budget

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
        """The generation of the run's last edit, or of its start if it has none."""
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
        recording = self._now.last.start.recording
        return len(recording) - 1 if recording else None

    @property
    def replay_end(self) -> int | None:
        """If a function's next generations are kept ones, and not new calls, the last of them."""
        segment = self.segment
        end = max(self.end, segment.read_to)
        return end if segment.is_function and end > self.board.generation else None

    @property
    def segment(self) -> Segment:
        return self.segment_at(self.board.generation)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def _chain(self) -> Iterator[Segment]:
        """The segments of the run, latest first, up to any edit that it has not taken in."""
        for edit in self._now.awaited:
            if edit.earlier and not edit.follows_on:
                return edit.earlier.chain()
        return self._now.last.chain()

    def segment_at(self, generation: int) -> Segment:
        return next(s for s in self._chain() if s.start.generation <= generation)

    def _awaited_up_to(self, generation: int) -> Iterator[Segment]:
        """The awaited edits on the way. The caller must run up to each, to learn if it applies."""
        for edit in self._now.awaited:
            if edit.start.generation <= generation:
                yield edit
            if not edit.follows_on:
                return

    # Reading

    def parent_of(self, board: BoardState, passed: BoardState | None) -> BoardState | None:
        """The generation before the board, if it is `passed` or is kept. An edit has none."""
        segment, wanted = self.segment_at(board.generation), board.generation - 1
        if wanted < segment.start.generation:
            return None
        at_hand = (passed, segment.nearest(wanted))
        return next((each for each in at_hand if each and each.generation == wanted), None)

    def peek(self, generation: int, known: BoardState | None = None) -> BoardState:
        """The run's board at any generation.

        `known` is an earlier board of the run, which saves going back to a checkpoint.
        """
        for edit in self._awaited_up_to(generation):
            if edit.follows_on is None:
                self.next_without_edit(known := self.peek(edit.start.generation - 1, known))
        segment = self.segment_at(generation)
        board = self._read(segment, generation, self.board, known)
        if generation > segment.visited_to:
            segment.read_to = max(segment.read_to, segment.nearest(generation).generation)
        return board

    def next_without_edit(self, board: BoardState) -> BoardState | None:
        """What the rule makes of a board, even if the run has an edit there. A recording ends."""
        if board.generation == self.limit:
            return None
        return self._read(self.segment_at(board.generation), board.generation + 1, board)

    def _read(self, segment: Segment, generation: int, *known: BoardState | None) -> BoardState:
        if not segment.is_function:
            return segment.at(generation, *known)
        later = board = segment.nearest(generation, *known)
        try:
            for later in segment.run(board, generation - board.generation):
                # The very next board is always kept, so that an overlay's forecast comes true.
                is_next = later.generation == segment.visited_to + 1
                if is_next or self.nbytes + cost_of(later) <= self.budget:
                    self.nbytes += segment.keep(later)
        except NotRepeatableError:
            raise lost(generation, board) from None
        return later

    # Moving

    def walk(
        self, known: BoardState, generation: int, visit_each: bool = False
    ) -> Iterator[BoardState]:
        """The boards on the way from one of the run to any generation, for play to move to.

        They are kept, and added to the graph. If a random function's board at that generation
        was not kept, the last is the nearest that was.
        """
        for edit in self._awaited_up_to(generation):
            before = edit.start.generation - 1
            if edit.follows_on is None or (edit.earlier and edit.earlier.visited_to < before):
                for board in self.walk(known, before, visit_each):
                    yield (known := board)
                self.next_without_edit(known)
        segment = self.segment_at(generation)
        for board in segment.walk(known, generation, visit_each):
            self.nbytes += segment.keep(board) + segment.note(board)
            yield board
            self._keep_to_budget()

    def stand_on(self, board: BoardState, passed: BoardState | None) -> None:
        """Move to a board that `walk` has given."""
        if board.generation != self.board.generation:
            now = replace(self._now, board=board, end=max(self.end, board.generation))
            self.passed, self._now = passed, now
        self._keep_to_budget()

    def return_to(self, board: BoardState) -> None:
        """Go back to a board of this run. If those after it were new, they were never seen."""
        end = board.generation if self.board.generation == self.end else self.end
        end = max(end, next(self._chain()).start.generation)
        self._now = replace(self._now, board=board, end=end)

    # Changing

    def run_again(self) -> None:
        """At the start of the run, forget what a function has made, so that it is called anew."""
        old = list(self._now.last.chain())[::-1]
        fresh: list[Segment] = []
        for segment in dropwhile(lambda each: not each.is_function, old):
            fresh.append(segment.afresh(fresh[-1] if fresh else segment.earlier))
        if fresh:
            end, awaited = fresh[0].start.generation, tuple(fresh[1:])
            moment = replace(self._now, last=fresh[-1], end=end, awaited=awaited)
            if awaited:  # those edits may never apply again, so undo must lead back to them
                self._add(moment, "reset")
            else:
                self._arrive(self._past, moment, self._future)
            self._recount()

    @property
    def has_unseen(self) -> bool:
        """Whether play ran a function ahead, to generations that were never shown."""
        segment = self.segment_at(self.end)
        return segment.is_function and segment.visited_to > self.end

    def forget_unseen(self) -> None:
        self.segment_at(self.end).forget_after(self.end)

    def edit(self, board: BoardState, gesture: Hashable = None) -> None:
        """Put the board at this generation, and drop the future. One gesture is one undo."""
        earlier = next((s for s in self._chain() if s.start.generation < board.generation), None)
        self._branch(Segment(board, earlier), gesture, self.drawing)

    def restart(self, board: BoardState, gesture: Hashable = None) -> None:
        """Begin a new run."""
        self._branch(Segment(board), gesture, 0)

    def _branch(self, segment: Segment, gesture: Hashable, drawing: int) -> None:
        now = segment.start.generation
        start = self.start if segment.earlier else now
        self.nbytes += cost_of(segment.start) + segment.graph_bytes
        self._add(Moment(segment, segment.start, start, segment.visited_to, drawing), gesture)
        self._keep_to_budget()

    def _add(self, moment: Moment, gesture: Hashable) -> None:
        is_new_gesture = gesture is None or gesture != self._gesture
        past = (*self._past[1 - UNDO_DEPTH :], self._now) if is_new_gesture else self._past
        self._arrive(past, moment, (), gesture)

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
        self.passed = None
        self._past, self._now, self._future, self._gesture = past, now, future, gesture

    # The graph

    def history(self, most: int | None = None) -> list[Visit]:
        """The generations visited; or about `most` of them, evenly spread."""
        found: list[Visit] = []
        gap = max((self.end - self.start) // most, 1) if most else 1
        segments = list(self._chain())[::-1]
        for segment, after in zip_longest(segments, segments[1:]):
            # Visits past the next edit, or past the end, are not part of this run.
            stop = min(after.start.generation, self.end + 1) if after else self.end + 1
            visits, place, count = segment.visits, 0, bisect_left(segment.visits, (stop,))
            if gap == 1:
                found += visits[:count]
                continue
            if count > 2 * gap and visits[count - 1].generation - visits[0].generation < count:
                found += [*visits[: count - 1 : gap], visits[count - 1]]  # none is missing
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

    # The budget

    def _keep_to_budget(self) -> None:
        # Boards on the plane also count against set_memory_limit(), which stepping needs most of.
        budget = min(self.budget, memory_limit() // 4) if self.board.grid.infinite else self.budget
        if self.nbytes <= budget:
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
        """Halve the graph, or else the checkpoints, if it takes over a quarter of the budget."""
        segments = self._segments()
        if sum(segment.graph_bytes - segment.visits[0].cost for segment in segments) > budget / 4:
            for segment in segments:
                segment.thin_graph()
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
            start = first.start.generation
            awaited = tuple(edit for edit in self._now.awaited if edit.start.generation > start)
            self._now, first.earlier = replace(self._now, start=start, awaited=awaited), None
        else:
            return False
        return True


def lost(generation: int, board: BoardState) -> LifeError:
    return LifeError(
        f"Generation {generation:,} was not kept, and {board.rule} gives other cells when it is "
        "run again. To keep more of a random function's run, raise rewind_budget."
    )
