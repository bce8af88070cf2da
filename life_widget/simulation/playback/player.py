"""The player, which alone moves or changes a widget's timelines.

During play the timelines stay on the generation that the browser last reported, while the player
computes the frames that come next. docs/architecture.md, "Playing ahead", describes both ends.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from life_widget.engines.loading import COMPILING, StillCompiling, without_waiting
from life_widget.progress import announcer, progress_bar
from life_widget.rules.function import FunctionRule
from life_widget.simulation.monitor import RunMonitor
from life_widget.simulation.playback.clock import FIRST_STRIDE, SHORT_STRIDE, Clock, now
from life_widget.simulation.playback.inputs import inputs_of
from life_widget.simulation.playback.walk import Position, walk
from life_widget.simulation.timeline import Timeline, lost

DEFAULT_SPEED = 15.0
FRAMES_PER_SECOND = 60  # at most; above this speed, a frame is several generations
TICK_SECONDS = 0.012  # of work, after which the kernel is free for other cells
FUNCTION_SECONDS = 0.025  # for a function; longer than a frame, so the kernel does not sit idle
HELD_BYTES = 32 * 2**20  # of boards computed ahead
EDITS_EXPECTED_SECONDS, SHOW_EVERY_SECONDS, LONGEST_NAP = 1.0, 0.25, 0.1
# A seek this small, in generations and in cell updates, records every generation's population.
VISIT_EACH_UP_TO, VISIT_EACH_WORK = 5000, 25_000_000


class Advance(NamedTuple):
    """Where one frame of play leads, whether play pauses there, and the error if that is why."""

    position: Position
    is_last: bool = False
    error: Exception | None = None


@dataclass(eq=False)
class Lookahead:
    """The frames of play that follow a generation, and the settings that they were made for."""

    generation: int | None = None
    settings: object = None
    clock: Clock = field(default_factory=Clock)
    coming: deque[Advance] = field(default_factory=deque)

    @property
    def has_ended(self) -> bool:
        return bool(self.coming) and self.coming[-1].is_last


class Player:
    """Plays at the chosen speed, heads for a goal a tick at a time, or seeks at once."""

    def __init__(self, timelines: Sequence[Timeline]) -> None:
        self.playing, self.speed, self.stop_when_settled = False, DEFAULT_SPEED, False
        self.own_speed, self.has_speed_of_stop = self.speed, False  # see `set_speed`
        self.until: int | None = None  # the generation given to play(until=)
        self.halts: tuple[int, ...] = ()  # generations on which all play pauses
        self.is_blocking = False  # whether a cell is doing the ticking, in play(wait=True)
        self._timelines, self._timeline = timelines, timelines[0]
        self.monitor, self._edited_at = RunMonitor(self._timeline.segment), -math.inf
        self._recent = deque[Position](maxlen=8)  # the browser may be showing any of these
        self._clock = Clock()
        self._inputs_at_pause: object = None
        self.take = 0  # goes up whenever frames that were sent may have become wrong
        self._new_take()

    @property
    def generation(self) -> int:
        return self._timeline.board.generation

    @property
    def position(self) -> Position:
        boards, passed = zip(*((t.board, t.passed) for t in self._timelines), strict=True)
        return Position(boards, passed, self.monitor)

    @property
    def frame_seconds(self) -> float:
        return 1 / min(self.speed, FRAMES_PER_SECOND)

    def _new_take(self) -> None:
        self.take += 1
        self._ahead = Lookahead()
        self._furthest: float = -math.inf  # the last generation made ahead in this take
        self._set_goal(None)

    def _set_goal(self, goal: int | None) -> None:
        self.goal = goal  # a generation that the browser asked for, not yet reached
        self.held_for = ""  # why the last tick could not advance
        self._way_to_goal: Iterator[Position] | None = None
        self._clock.stride = FIRST_STRIDE
        self._recent.clear()

    def change_run(self, change: Callable[[], None]) -> None:
        """Make an edit, an undo or any other change to what the timelines hold."""
        self._new_take()
        change()

    @property
    def limit(self) -> int | None:
        """The generation past which play cannot go, if a board is a recording."""
        lengths = [each.limit - each.start for each in self._timelines if each.limit is not None]
        return self._timeline.start + min(lengths) if lengths else None

    # Starting and stopping

    def set_playing(self, playing: bool) -> None:
        if playing and not self.playing:
            self._forget_outdated()
            self._clock.restart(owed=1)
        elif self.playing and not playing:
            self._inputs_at_pause = self._inputs()
        self.playing, self.goal, self.held_for = playing, None, ""
        if not playing:
            self.until, self.is_blocking = None, False

    def _inputs(self) -> object:
        rules = (each.segment_at(each.end).start.rule for each in self._timelines)
        return inputs_of(rule.function for rule in rules if isinstance(rule, FunctionRule))

    def _forget_outdated(self) -> None:
        """Drop the generations made ahead of a pause, if a slider or a variable has changed since.

        Otherwise they stay, because a function that is random or counts its calls cannot go back.
        """
        ahead = [each for each in self._timelines if each.has_unseen]
        if ahead and not self.playing and self._inputs() != self._inputs_at_pause:
            for timeline in ahead:
                self.change_run(timeline.forget_unseen)
            self.monitor = RunMonitor(self._timeline.segment)

    def set_speed(self, speed: float, by_stop: bool = False) -> None:
        """`own_speed` stays what the user last chose, whatever a tour's stops set."""
        self.speed, self.has_speed_of_stop, self._clock.owed = speed, by_stop, 0
        self.own_speed = self.own_speed if by_stop else speed

    def play(self, until: int | None, is_blocking: bool) -> None:
        if self.playing and (until != self.until or is_blocking):
            self._new_take()  # the browser may hold frames past the new end
        self.set_playing(until != self.generation)
        if self.playing:
            self.until, self.is_blocking = until, is_blocking
        if is_blocking:
            self._clock.restart()  # the first generation, too, is shown for its time

    def pause_at(self, seen: int | None) -> None:
        """Stop on the generation that the user saw, though ticks in flight have passed it."""
        for position in self._recent if self.playing or self.goal is not None else ():
            if position.generation == seen != self.generation:
                self._return_to(position)
        self.set_playing(False)
        self._set_goal(None)

    def _next_stop(self, generation: int) -> float:
        """Where play from this generation will pause by itself."""
        stops = [halt for halt in self.halts if halt > generation]
        ends = [end for end in (self.until, self.limit) if end is not None]
        return min(stops + ends, default=math.inf)

    @contextmanager
    def _pausing_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.set_playing(False)
            raise

    # Moving

    def seek(self, generation: int) -> None:
        """Go to a generation now, however long that takes."""
        self._forget_outdated()
        self._new_take()
        board, ahead = self._timeline.board, generation - self.generation
        size = board.grid.box.area or 2500 + board.population
        visit_each = 0 < ahead <= VISIT_EACH_UP_TO and ahead * size <= VISIT_EACH_WORK
        shown_at, distance = now(), max(abs(ahead), 1)
        with self._pausing_on_error(), progress_bar("Running", distance) as report:
            for position in walk(self._timelines, self.position, generation, visit_each):
                self._stand_on(position)
                report(max(distance - (generation - position.generation), 0))
                if now() - shown_at > SHOW_EVERY_SECONDS and (show := announcer.get()):
                    show(f"Running to generation {generation:,}…")
                    shown_at = now()
        if self.generation != generation:
            raise lost(generation, self._timeline.board)

    def head_for(self, generation: int) -> None:
        """Seek a tick at a time, so that the kernel stays free and Pause can cancel."""
        self.set_playing(False)
        self._forget_outdated()
        self._set_goal(generation)

    def tick(self, seconds: float | None = None) -> None:
        """Move a little towards the goal, or play for `seconds`: by default, those just passed."""
        position = self.position
        if not self._recent or self._recent[-1].boards[0] is not position.boards[0]:
            self._recent.append(position)
        with self._pausing_on_error():
            if self.goal is not None:
                self._approach(self.goal)
            elif self.playing:
                self._arrive(self._advance(position, self._clock, seconds))

    def beats(self) -> Iterator[None]:
        """For play(wait=True): sleep, and yield each time that a frame is due, until a pause."""
        shown_at = time.monotonic()
        while self.is_blocking:
            seconds, began = self.frame_seconds, time.monotonic()
            time.sleep(min(max(shown_at + seconds - began, 0.001), LONGEST_NAP))
            if time.monotonic() >= shown_at + seconds:
                shown_at = max(shown_at + seconds, began - seconds)
                yield

    def _approach(self, goal: int) -> None:
        began = now()
        self._way_to_goal = self._way_to_goal or walk(self._timelines, self.position, goal)
        try:
            with without_waiting():
                for position in self._way_to_goal:
                    self.held_for = ""
                    self._stand_on(position)
                    if now() - began > TICK_SECONDS and position.generation != goal:
                        return
            self.goal = None
        except StillCompiling:
            self._way_to_goal, self.held_for = None, COMPILING

    def _advance(self, start: Position, clock: Clock, seconds: float | None) -> Advance:
        """Compute one frame of play, or as much of it as there is time for. Nothing moves."""
        monitor = start.monitor.for_generation(self._timeline, start.generation)
        position, was_settled = start._replace(monitor=monitor), monitor.repetition
        board, stop, began = start.boards[0], self._next_stop(start.generation), now()
        goal = int(min(start.generation + clock.due(self.speed, board, seconds), stop))
        if (due := goal - start.generation) <= 0:
            return Advance(position, start.generation >= stop)  # a seek may have passed the stop
        deadline = began + (FUNCTION_SECONDS if board.rule.is_opaque else TICK_SECONDS)
        try:
            with without_waiting():
                for reached in walk(self._timelines, position, goal, due <= SHORT_STRIDE):
                    position, self.held_for = reached, ""
                    if now() > deadline and position.generation != goal:
                        clock.stride = max(due // 2, position.generation - start.generation, 1)
                        break
            if now() < deadline:
                clock.lengthen_stride(due, board)
            found = position.monitor.repetition
            if self.stop_when_settled and found and found.generation <= position.generation < stop:
                is_first_time = not was_settled or start.generation < found.generation
                if is_first_time:  # if the user presses Play again, it goes on
                    return Advance(self._find(position, found.generation), is_last=True)
        except StillCompiling:
            self.held_for = COMPILING
        except Exception as error:
            return Advance(position, True, error)
        return Advance(position, position.generation == stop)

    def _find(self, known: Position, generation: int) -> Position:
        return deque(walk(self._timelines, known, generation), maxlen=1).pop()

    def _arrive(self, advance: Advance) -> None:
        self._stand_on(advance.position)
        if advance.is_last:
            self.set_playing(False)
        if advance.error:
            raise advance.error

    def _stand_on(self, position: Position) -> None:
        def stand() -> None:
            for i, timeline in enumerate(self._timelines):
                timeline.stand_on(position.boards[i], position.passed[i])
            self.monitor = position.monitor

        try:
            stand()
        except BaseException:
            stand()  # an interrupt must not leave the boards of a comparison out of step
            raise

    def _return_to(self, position: Position) -> None:
        """Go back to what the user saw, which play has since passed."""
        for timeline, board in zip(self._timelines, position.boards, strict=True):
            timeline.return_to(board)

    # Playing ahead

    @property
    def may_look_ahead(self) -> bool:
        is_undisturbed = now() - self._edited_at > EDITS_EXPECTED_SECONDS
        return self.playing and is_undisturbed and not self.is_blocking

    def expect_more_edits(self) -> None:
        """Stop looking ahead for a moment: code that edits during play often does so again."""
        if self.may_look_ahead:  # the browser has been keeping time, so this clock starts now
            self._clock.restart()
        self._edited_at = now()

    @property
    def _settings(self) -> object:
        """All that decides which generations get a frame."""
        return max(self.speed, FRAMES_PER_SECOND), self.until, self.halts, self.stop_when_settled

    def look_ahead(self) -> Lookahead:
        """The frames made so far. It is a new object whenever the old frames no longer hold."""
        if (self._ahead.generation, self._ahead.settings) != (self.generation, self._settings):
            self._ahead = Lookahead(self.generation, self._settings)
        return self._ahead

    def coming(self, frame_cost: float) -> Iterator[Position]:
        """The frames that follow this generation, each computed when it is first asked for.

        `frame_cost` is the seconds that a frame has been taking. Above 60 generations a second,
        slow frames cover more generations, so that the speed is kept.
        """
        ahead, last = self.look_ahead(), self.position
        seconds = max(self.frame_seconds, frame_cost if self.speed > FRAMES_PER_SECOND else 0)
        for i in count():
            if i == len(ahead.coming):
                if ahead.has_ended or i * sum(b.cells.nbytes for b in last.boards) > HELD_BYTES:
                    return
                advance = self._advance(last, ahead.clock, seconds)
                if not advance.is_last and advance.position.generation <= last.generation:
                    return
                ahead.coming.append(advance)
            if (position := ahead.coming[i].position).generation <= last.generation:
                return  # play ends here, with no new frame to show
            self._furthest = max(self._furthest, position.generation)
            yield (last := position)

    def catch_up(self, seen: int, exactly: bool) -> Iterator[None]:
        """Move to the generation that is on the screen, yielding after each frame.

        After a change of speed, the screen may show a generation that no longer has a frame.
        Unless it must be reached `exactly`, the last frame before it will do.
        """
        take = self.take
        while self.playing and (ahead := self._ahead).generation == self.generation:
            stop = self._next_stop(self.generation)
            if ahead.coming and ahead.coming[0].position.generation <= seen:
                advance = ahead.coming.popleft()
                if ahead.settings != self._settings:  # so play may no longer end there
                    if advance.position.generation <= self.generation:
                        continue
                    advance = Advance(advance.position)
                if stop < advance.position.generation:  # the stop is newer than the frame
                    self.seek(int(stop))
                else:
                    ahead.generation = advance.position.generation
                    self._arrive(advance)
            elif self.generation < seen <= self._furthest and (exactly or not ahead.coming):
                self.seek(seen)
            else:
                break
            if self.generation == stop:
                self.set_playing(False)
            yield
        is_past = self._timeline.start <= seen < self.generation  # as when another tab leads
        if exactly and is_past and self.playing and take == self.take:
            self._return_to(self._find(self.position, seen))
            yield
