"""Simulation: all that a widget knows, and every way in which it can change."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from copy import copy
from typing import Any, NamedTuple

from life_widget.board import edits
from life_widget.board.create import roomy_shape
from life_widget.board.loading import loaded
from life_widget.board.state import BoardState
from life_widget.cells.grids import WRAP, Grid
from life_widget.engines.loading import COMPILING, StillCompiling, without_waiting
from life_widget.errors import LifeError, describe
from life_widget.progress import announcer, progress_bar
from life_widget.render.stop import Stop
from life_widget.rules.automaton import Automaton
from life_widget.rules.rule import RuleLike
from life_widget.rules.tables.search import KnownRules
from life_widget.simulation.camera import Camera
from life_widget.simulation.monitor import RunMonitor
from life_widget.simulation.player import Player
from life_widget.simulation.state import EditorState, Notice, Options
from life_widget.simulation.subject import Subject
from life_widget.simulation.timeline import DEFAULT_BUDGET, Timeline, lost

# A jump this small, in generations and in cell updates, records every generation's population.
VISIT_EACH_UP_TO = 5000
VISIT_EACH_WORK = 25_000_000
SHOW_EVERY_SECONDS = 0.25
GO_TO_PLANE = {"type": "unbound"}


class Bookmark(NamedTuple):
    """A place in a run, to which a Simulation can go without computing anything."""

    boards: tuple[BoardState, ...]
    previous: tuple[BoardState | None, ...]
    monitor: RunMonitor

    @property
    def generation(self) -> int:
        return self.boards[0].generation


class Simulation:
    """One board through time; or, for a comparison, several that keep in step with the first."""

    def __init__(self, boards: Sequence[BoardState], budget: int = DEFAULT_BUDGET) -> None:
        self.timelines = [Timeline(board, budget // len(boards)) for board in boards]
        self.timeline, self.is_comparison = self.timelines[0], len(boards) > 1
        self.player, self.camera = Player(), Camera(self.subject)
        self.options, self.editor = Options(), EditorState()
        self.notice: Notice | None = None
        self.activity = ""  # news of slow work
        self.failed_overlay: BoardState | None = None  # so that its error is reported once
        self._monitor = RunMonitor(self.timeline.segment)
        self._own_speed_at: dict[float, float] = {}  # by the speed that a stop has set
        self._has_mentioned_edge = False
        self._spellings: dict[Automaton, tuple[RuleLike, Grid]] = {}
        self._survey_recordings()

    @property
    def board(self) -> BoardState:
        return self.timeline.board

    @property
    def boards(self) -> tuple[BoardState, ...]:
        return tuple(timeline.board for timeline in self.timelines)

    @property
    def subject(self) -> Subject:
        return Subject(self.boards)

    @property
    def monitor(self) -> RunMonitor:
        """What has been noticed since the edit before this generation."""
        if self._monitor.segment is not (segment := self.timeline.segment):
            self._monitor = RunMonitor(segment)
        return self._monitor

    def report(self, error: Exception) -> None:
        self.notice = Notice(str(error) if isinstance(error, LifeError) else describe(error), True)

    def _survey_recordings(self) -> None:
        """Find where a recording ends, and visit all of it, so that the graph is there at once."""
        start, now = self.timeline.start, self.board.generation
        limits = [each.limit - each.start for each in self.timelines if each.limit is not None]
        self.player.limit = limit = start + min(limits) if limits else None
        if limit is not None and self.timeline.end < limit and self.board.rule.recording:
            for goal, visit_each in (limit, True), (now, False):
                for _ in self.timeline.travel(goal, visit_each):
                    pass

    # Moving through time

    def within_run(self, generation: int) -> int:
        """The nearest generation that the run has or can reach."""
        limit = self.player.limit
        return max(generation if limit is None else min(generation, limit), self.timeline.start)

    def set_playing(self, playing: bool) -> None:
        """Play at the end of a recording starts it again."""
        if playing and self.board.generation == self.player.limit:
            self.seek(self.timeline.start)
        self.player.set_playing(playing)

    def play(self, until: int | None, is_blocking: bool) -> None:
        player, now = self.player, self.board.generation
        if until is not None and until < now:
            raise LifeError(
                f"Play cannot reach generation {until:,}, because the board is at {now:,}. "
                f"To go back, set generation = {until}."
            )
        if player.playing and (until != player.until or is_blocking):
            player.take += 1  # the browser may hold frames past the new end
        self.set_playing(until != now)
        if player.playing:
            player.until, player.is_blocking = until, is_blocking
        if is_blocking:
            player.set_speed(player.speed)  # the first generation, too, is shown for its time

    def seek(self, generation: int) -> None:
        """Go to a generation now, however long that takes."""
        self.check_in_run(generation)
        self.player.take += 1
        self.player.interrupt()
        ahead = generation - self.board.generation
        size = self.board.grid.box.area or 2500 + self.board.population
        visit_each = 0 < ahead <= VISIT_EACH_UP_TO and ahead * size <= VISIT_EACH_WORK
        shown_at, distance = time.monotonic(), max(abs(ahead), 1)
        with self._moving(), progress_bar("Running", distance) as report:
            for board in self._together(self.timeline.travel(generation, visit_each)):
                report(max(distance - (generation - board.generation), 0))
                if time.monotonic() - shown_at > SHOW_EVERY_SECONDS and (show := announcer.get()):
                    self.aim_camera()
                    show(f"Running to generation {generation:,}…")
                    shown_at = time.monotonic()
        if self.board.generation != generation:
            raise lost(generation, self.board)

    def head_for(self, generation: int) -> None:
        """Seek a tick at a time, so that the kernel stays free and Pause can cancel."""
        self.check_in_run(generation)
        self.player.set_playing(False)
        self.player.interrupt(goal=generation)
        self.tick()

    def tick(self, seconds: float | None = None) -> None:
        """Do one short spell of heading for a generation, or of playing: by default, to now."""
        began, known = self.board.generation, self.monitor.repetition
        with self._moving(), without_waiting():
            try:
                for _ in self._together(self.player.tick(self.timeline, seconds)):
                    pass
            except StillCompiling:
                self.player.hold(COMPILING)
        found = self.monitor.repetition
        if self.player.playing and self.options.stop_when_settled and found:
            is_news = not known or began < found.generation
            if is_news and found.generation <= self.board.generation:
                self.player.set_playing(False)
                self.seek(found.generation)

    def return_to(self, board: BoardState) -> None:
        """Go back to a board that the user saw, which play has since passed."""
        self.timeline.return_to(board)
        self._keep_up()
        self.aim_camera()

    def pause_at(self, seen: int | None) -> None:
        """Stop on the generation that the user saw, though ticks in flight have passed it."""
        is_running = self.player.playing or self.player.goal is not None
        for board in self.player.recent if is_running else ():
            if board.generation == seen != self.board.generation:
                self.return_to(board)
        self.player.set_playing(False)
        self.player.interrupt()

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.boards, tuple(each.previous for each in self.timelines), self.monitor)

    def go_to(self, place: Bookmark) -> None:
        for i, timeline in enumerate(self.timelines):
            timeline.stand_on(place.boards[i], place.previous[i])
        self._monitor = place.monitor
        self._mention_edge()
        self.aim_camera()

    @contextmanager
    def fork(self, player: Player, camera: Camera) -> Iterator["Simulation"]:
        """A twin that can play on, while this one stays where it is for all who read it."""
        with ExitStack() as stack:
            twin = copy(self)
            twin.timelines = [stack.enter_context(each.fork()) for each in self.timelines]
            twin.timeline, twin.player, twin.camera = twin.timelines[0], player, camera
            yield twin

    def check_in_run(self, generation: int) -> None:
        if generation > self.within_run(generation):
            raise LifeError(f"The recording ends at generation {self.player.limit:,}.")
        if generation < self.timeline.start:
            raise LifeError(
                f"This run starts at generation {self.timeline.start:,}, so it has no "
                f"generation {generation:,}. To search for an earlier board, use parent()."
            )

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """If a step fails or is interrupted, stay paused on the last good board."""
        before = self.board
        try:
            yield
        except BaseException as error:
            self.player.set_playing(False)
            if isinstance(error, Exception):
                self.report(error)
            raise
        finally:
            self._wait_for_slowest()
            self.activity = ""
            self.aim_camera()
        if self.board.generation < before.generation and self.board.rule != before.rule:
            self._offer_rule(before.rule)

    def _together(self, journey: Iterable[BoardState]) -> Iterator[BoardState]:
        """Each board of the first timeline's journey, once any others have caught up with it."""
        for board in journey:
            self._keep_up()
            if not (self.is_comparison or board.rule.recording):
                self.monitor.see(board)
                self._mention_edge()
            yield board

    def _keep_up(self) -> None:
        elapsed = self.board.generation - self.timeline.start
        for timeline in self.timelines[1:]:
            for _ in timeline.travel(timeline.start + elapsed):
                pass

    def _wait_for_slowest(self) -> None:
        """If one board of a comparison was stopped on the way, take the others back to it."""
        elapsed = min(each.board.generation - each.start for each in self.timelines)
        for timeline in self.timelines:
            if timeline.board.generation != timeline.start + elapsed:
                timeline.return_to(timeline.peek(timeline.start + elapsed))

    def _mention_edge(self) -> None:
        reached = self._monitor.reached_edge
        is_reached = reached is not None and reached <= self.board.generation
        if not is_reached and self.notice and self.notice.accept == GO_TO_PLANE:
            self._has_mentioned_edge, self.notice = False, None
        elif is_reached and not self._has_mentioned_edge and self.options.editable:
            self._has_mentioned_edge = True
            fate = "wrapped round" if self.board.grid.edges == WRAP else "was cut off"
            text = f"The pattern reached the edge at generation {reached:,}, and {fate}."
            offer = Notice(text, False, "Continue on the infinite plane", GO_TO_PLANE)
            self.notice = self.notice or offer

    def _offer_rule(self, later: Automaton) -> None:
        text = f"Here the rule is {self.board.rule.name}: it became {later.name} later in the run."
        can_offer = self.options.editable and later.is_named_by_text
        offer = f"Use {later.name} from here" if can_offer else None
        self.notice = Notice(
            text, False, offer, {"type": "set", "name": "rule", "value": later.text}
        )

    def set_stops(self, stops: list[Stop]) -> None:
        if stops and stops[-1].generation > self.within_run(stops[-1].generation):
            raise LifeError(
                f"There is a stop at generation {stops[-1].generation:,}, but the recording ends "
                f"at {self.player.limit:,}."
            )
        self.options.stops = stops
        self.player.halts = tuple(stop.generation for stop in stops)

    def take_speed_of_stop(self) -> None:
        """The page does this too, but it is not heard while a cell is running."""
        for stop in self.options.stops:
            if stop.speed and stop.generation == self.board.generation:
                self.take_speed(float(stop.speed))

    def take_speed(self, speed: float) -> None:
        """Change speed for the page or a stop. A stop's speed does not become the widget's own."""
        is_a_stops = any(stop.speed == speed for stop in self.options.stops)
        self._own_speed_at = {speed: self.own_speed} if is_a_stops else {}
        self.player.set_speed(speed)

    @property
    def own_speed(self) -> float:
        """The speed, or what it was before a tour changed it."""
        return self._own_speed_at.get(self.player.speed, self.player.speed)

    # Changing the run

    def edit(self, board: BoardState, gesture: Hashable = None, reframe: bool = True) -> None:
        """Put a board at this generation. If it is no different, the future and undo stay."""
        board.as_recorded()
        old, new = self.board.rule, board.rule  # equal rules may be spelt or shown differently
        if board != self.board or (old is not new and old.browser_data() != new.browser_data()):
            self._change_run(lambda: self.timeline.edit(board, gesture), reframe)

    def undo(self) -> None:
        self._change_run(self.timeline.undo)

    def redo(self) -> None:
        self._change_run(self.timeline.redo)

    def clear(self) -> None:
        is_lost = self.board.grid.infinite and self.camera.is_far_out
        self._restart(edits.cleared(self.board), reframe=is_lost)

    def randomize(self, density: float | None = None, seed: Any = None) -> None:
        density = self.options.density if density is None else density
        self._restart(edits.randomized(self.board, density, seed), self.board.grid.infinite)

    def load(self, source: object) -> None:
        self._restart(loaded(self.board, source), reframe=True)

    def _restart(self, board: BoardState, reframe: bool) -> None:
        board.as_recorded()
        self._change_run(lambda: self.timeline.restart(board))
        self._has_mentioned_edge, self.notice = False, None
        if reframe:
            self.camera.reset(self.subject, self.options.cell_size)

    def _change_run(self, change: Callable[[], None], reframe: bool = True) -> None:
        rule, grid = self.board.rule, self.board.grid
        if not grid.infinite:
            self.editor.shape_before_plane = grid.box.shape
        self.player.take += 1
        self.player.interrupt()
        change()
        self._survey_recordings()
        if self.notice and (self.notice.offer or rule != self.board.rule):
            self.notice = None
        self.aim_camera(reframe)

    @property
    def spelled_rule(self) -> RuleLike:
        """The rule as it was assigned, without a grid suffix that no longer holds."""
        board = self.board
        spelling, grid = self._spellings.get(board.rule, (board.rule.text, None))
        is_stale = isinstance(spelling, str) and grid != board.grid
        return str(spelling).partition(":")[0] if is_stale else spelling

    def remember_spelling(self, spelling: RuleLike) -> None:
        self._spellings[self.board.rule] = spelling, self.board.grid

    def set_rule(self, rule: RuleLike, known: KnownRules | None = None) -> None:
        self.edit(edits.with_rule(self.board, rule, known))
        self.remember_spelling(rule)

    def set_boundary(self, boundary: object) -> None:
        """Back from the plane, a board has its old size, and a selection stays round its cells."""
        old, grid, editor = self.board, Grid.parse(boundary), self.editor
        if old.grid.is_plane and not (grid.infinite or grid.width) and editor.shape_before_plane:
            shape, needed = editor.shape_before_plane, old.cells.box.shape
            fits = needed[0] <= shape[0] and needed[1] <= shape[1]
            rows, cols = shape if fits else roomy_shape(needed, shape)
            is_still_a_row = shape[0] == needed[0] == 1  # and so still a space-time diagram
            boundary = grid.sized(1 if is_still_a_row else rows, cols).suffix
        new, before = edits.with_boundary(old, boundary), self.timeline.segment
        self.edit(new)
        if old.grid.infinite and (box := editor.selection):
            here, there = old.cells.box, new.cells.box
            editor.selection = box.moved(there.top - here.top, there.left - here.left)
            editor.selection_in |= {before: box, self.timeline.segment: editor.selection}

    def set_width(self, width: object) -> None:
        self.edit(edits.resized(self.board, self.board.grid.height, width))

    def set_height(self, height: object) -> None:
        self.edit(edits.resized(self.board, height, self.board.grid.width))

    # Looking

    def aim_camera(self, reframe: bool = True) -> None:
        """Call before showing a board that may have another size, or cells in another place."""
        self.camera.match(self.subject, self.options.cell_size)
        if reframe and self.camera.follows:
            self.camera.track(self.subject)

    def fit(self) -> None:
        self.camera.fit(self.subject)

    def set_follow(self, follow: bool) -> None:
        self.camera.follows = follow
        if follow:
            self.fit()

    def set_cell_size(self, size: int | None) -> None:
        self.options.cell_size = size
        self.aim_camera()
