"""Simulation: all that a widget knows, and every way in which it can change."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from life_widget.arguments import whole
from life_widget.board import edits
from life_widget.board.create import loaded, roomy_shape
from life_widget.board.selection import Lifted
from life_widget.board.soups import DEFAULT_DENSITY, Density
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.cells.grids import WRAP, Grid
from life_widget.errors import LifeError, describe
from life_widget.formats.data import PatternData
from life_widget.render.annotations import FixedList, Mark, Stop
from life_widget.render.themes import Theme
from life_widget.rules.automaton import Automaton
from life_widget.rules.rule import RuleLike, is_path, rule_and_grid
from life_widget.rules.tables.search import KnownRules
from life_widget.simulation.camera import Camera, Subject
from life_widget.simulation.playback.player import Player
from life_widget.simulation.segment import Segment
from life_widget.simulation.timeline import DEFAULT_BUDGET, Timeline

GO_TO_PLANE = {"type": "unbound"}
MOST_PASTES = 8  # each view may have its own in hand

Controls = bool | list[str]
_serials = count(1)


@dataclass(frozen=True)
class LessonPatterns:
    """What the `palette` trait offers as stamps. `sources` is what was assigned."""

    sources: Any = ()
    patterns: tuple[PatternData, ...] = ()
    version: int = field(default_factory=lambda: next(_serials))


@dataclass
class Options:
    """Checked settings. Most are the widget's traits of the same names."""

    theme: Theme = "auto"
    controls: Controls = True
    cell_size: int | None = None
    overlay: str | None = None
    editable: bool = False
    palette: LessonPatterns = field(default_factory=LessonPatterns)
    marks: list[Mark] = field(default_factory=FixedList)
    stops: list[Stop] = field(default_factory=FixedList)
    density: Density = DEFAULT_DENSITY  # for Random
    brush_value: Any = None  # as it was chosen, so it may not suit the present rule
    brush_radius: int = 0
    click_callbacks: tuple[Callable[[int, int], object], ...] = ()
    has_chosen_edges: bool = True  # False if the source decided them
    host_is_dark: bool = False
    differences: bool = False
    labels: tuple[str, ...] = ()  # one for each board of a comparison


@dataclass(frozen=True)
class Notice:
    """A line under the board. `offer` labels a button that sends the message `accept`."""

    text: str
    is_error: bool = False
    offer: str | None = None
    accept: dict[str, Any] | None = None
    id: int = field(default_factory=lambda: next(_serials))


def switch_to(rule: Automaton) -> dict[str, str]:
    """The message with which a notice's button sets a rule."""
    return {"type": "set", "name": "rule", "value": rule.text}


@dataclass
class EditorState:
    """What editing.py remembers from one edit to the next."""

    selection: Box | None = None
    carrying: tuple[BoardState, Lifted] | None = None  # the last move's result, and its cells
    selection_in: WeakKeyDictionary[Segment, Box] = field(default_factory=WeakKeyDictionary)
    cut: tuple[Segment, PatternData] | None = None  # what a cut left, and what it took
    brush_shade: tuple[object, int] = (None, 0)  # ((scale, value), shade), as last worked out
    shape_before_plane: tuple[int, int] | None = None
    pasted: deque[tuple[str, PatternData]] = field(
        default_factory=lambda: deque(maxlen=MOST_PASTES)
    )
    paste_numbers: Iterator[int] = field(default_factory=count)
    upload: bytearray = field(default_factory=bytearray)
    unread: bytes = b""  # the last upload, if it could not be read
    tables: dict[str, Automaton] = field(default_factory=dict)  # from uploaded rule files, by name


class Simulation:
    """One board through time; or, for a comparison, several that keep in step with the first."""

    def __init__(self, boards: Sequence[BoardState], budget: int = DEFAULT_BUDGET) -> None:
        self.timelines = [Timeline(board, budget // len(boards)) for board in boards]
        self.timeline, self.is_comparison = self.timelines[0], len(boards) > 1
        self.player, self.camera = Player(self.timelines), Camera(self.subject)
        self.options, self.editor = Options(), EditorState()
        self.notice: Notice | None = None
        self.activity = ""  # slow work that is under way, for the status line
        self.dismissed_on: BoardState | None = None  # the board whose overlay error was dismissed
        self._has_mentioned_edge = False
        self._spellings: dict[Automaton, tuple[RuleLike, Grid]] = {}

    @property
    def board(self) -> BoardState:
        return self.timeline.board

    @property
    def boards(self) -> tuple[BoardState, ...]:
        return tuple(timeline.board for timeline in self.timelines)

    @property
    def subject(self) -> Subject:
        return Subject(self.boards)

    def report(self, error: Exception) -> None:
        self.notice = Notice(str(error) if isinstance(error, LifeError) else describe(error), True)

    def dismiss(self) -> None:
        self.notice, self.dismissed_on = None, self.board

    # Moving through time. The player moves, and then the camera and the notices follow.

    def within_run(self, generation: int) -> int:
        """The nearest generation that the run has or can reach."""
        limit = self.player.limit
        return max(generation if limit is None else min(generation, limit), self.timeline.start)

    def check_in_run(self, generation: int) -> None:
        if generation > self.within_run(generation):
            raise LifeError(f"The recording ends at generation {self.player.limit:,}.")
        if generation < self.timeline.start:
            raise LifeError(
                f"This run starts at generation {self.timeline.start:,}, so it has no "
                f"generation {generation:,}. To search for an earlier board, use parent()."
            )

    def set_playing(self, playing: bool) -> None:
        """Play at the end of a recording starts it again."""
        if playing and self.board.generation == self.player.limit:
            self.seek(self.timeline.start)
        self.player.set_playing(playing)

    def play(self, until: int | None, is_blocking: bool) -> None:
        now = self.board.generation
        if until is not None and until < now:
            raise LifeError(
                f"Play cannot reach generation {until:,}, because the board is at {now:,}. "
                f"To go back, set generation = {until}."
            )
        if until != now == self.player.limit:
            self.seek(self.timeline.start)
        start, player = self.board.generation, self.player
        if is_blocking and player.has_speed_of_stop:  # the board may since have gone back
            passed = [s.speed for s in self.options.stops if s.speed and s.generation <= start]
            player.set_speed(float(passed[-1]) if passed else player.own_speed, by_stop=True)
        player.play(until, is_blocking)

    def seek(self, generation: int) -> None:
        self.check_in_run(generation)
        with self._moving():
            self.player.seek(generation)

    def head_for(self, generation: int) -> None:
        self.check_in_run(generation)
        self.player.head_for(generation)
        self.tick()

    def tick(self, seconds: float | None = None) -> None:
        with self._moving():
            self.player.tick(seconds)

    def pause_at(self, seen: int | None) -> None:
        before = self.board
        self.player.pause_at(seen)
        self.aim_camera(reframe=self.board is not before)

    def catch_up(self, seen: int, exactly: bool) -> Iterator[None]:
        """As `Player.catch_up`. An error that play has run into becomes the notice."""
        try:
            for _ in self.player.catch_up(seen, exactly):
                self._follow_move()
                yield
        except Exception as error:
            self._follow_move()
            self.report(error)

    def reset(self) -> None:
        """Go to the start of the run. From there, a function is called anew."""
        self.seek(self.timeline.start)
        for timeline in self.timelines:
            self.player.change_run(timeline.run_again)

    @contextmanager
    def _moving(self) -> Iterator[None]:
        before = self.board
        try:
            yield
        except Exception as error:
            self.report(error)
            raise
        finally:
            self._follow_move()
        if self.board.generation < before.generation and self.board.rule != before.rule:
            self._offer_rule(before.rule)

    def _follow_move(self) -> None:
        self.activity = ""
        self._mention_edge()
        self.aim_camera()

    def _mention_edge(self) -> None:
        reached = self.player.monitor.reached_edge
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
        self.notice = Notice(text, False, offer, switch_to(later))

    def set_stops(self, stops: list[Stop]) -> None:
        if stops and stops[-1].generation > self.within_run(stops[-1].generation):
            raise LifeError(
                f"There is a stop at generation {stops[-1].generation:,}, but the recording ends "
                f"at {self.player.limit:,}."
            )
        self.options.stops = stops
        self.player.halts = tuple(stop.generation for stop in stops)

    def take_speed_of_stop(self) -> None:
        """After play(wait=True), set a stop's speed: a busy kernel cannot hear the page do so."""
        for stop in self.options.stops:
            if stop.speed and stop.generation == self.board.generation:
                self.player.set_speed(float(stop.speed), by_stop=True)

    # Changing the run

    def edit(self, board: BoardState, gesture: Hashable = None, reframe: bool = True) -> None:
        """Put a board at this generation. One that is no different changes nothing."""
        old, new = self.board.rule, board.rule  # equal rules may be spelt or shown differently
        if board != self.board or (old is not new and old.browser_data() != new.browser_data()):
            self._change_run(lambda: self.timeline.edit(board, gesture), reframe)

    def undo(self) -> None:
        self._retrace(self.timeline.undo)

    def redo(self) -> None:
        self._retrace(self.timeline.redo)

    def _retrace(self, undo_or_redo: Callable[[], None]) -> None:
        """If the cells had been moved, the selection goes with them."""
        self._change_run(undo_or_redo)
        if box := self.editor.selection:
            self.editor.selection = self.editor.selection_in.get(self.timeline.segment, box)

    def clear(self) -> None:
        needs_zoom = self.board.grid.infinite and self.camera.is_far_out
        self._restart(edits.cleared(self.board), reframe=needs_zoom)

    @property
    def density(self) -> Density:
        """What Random uses. Shares that were given for another rule's states count as their sum."""
        chosen, rule = self.options.density, self.board.rule
        if rule.scale:
            return DEFAULT_DENSITY
        is_stale = isinstance(chosen, Sequence) and len(chosen) != rule.states - 1
        return min(float(np.sum(chosen)), 1) if is_stale else chosen

    def set_density(self, total: float) -> None:
        """The shares of several states keep their proportions."""
        shares = np.atleast_1d(np.array(self.density, float))
        has_shares = len(shares) > 1 and shares.any() and total
        self.options.density = tuple(shares * total / shares.sum()) if has_shares else total

    def randomize(self, density: Density | None = None, seed: Any = None) -> None:
        density = self.density if density is None else density
        self._restart(edits.randomized(self.board, density, seed), self.board.grid.infinite)

    def load(self, source: object, gesture: Hashable = None) -> None:
        self._restart(loaded(self.board, source), reframe=True, gesture=gesture)

    def _restart(self, board: BoardState, reframe: bool, gesture: Hashable = None) -> None:
        self._change_run(lambda: self.timeline.restart(board, gesture))
        self._has_mentioned_edge, self.notice = False, None
        if reframe:
            self.camera.reset(self.subject, self.options.cell_size)

    def _change_run(self, change: Callable[[], None], reframe: bool = True) -> None:
        rule, grid = self.board.rule, self.board.grid
        if not grid.infinite:
            self.editor.shape_before_plane = grid.box.shape
        self.player.change_run(change)
        if self.notice and (self.notice.offer or rule != self.board.rule):
            self.notice = None
        self.aim_camera(reframe)

    @property
    def spelled_rule(self) -> RuleLike:
        """The rule as it was assigned, without a grid suffix that no longer holds."""
        board = self.board
        spelling, grid = self._spellings.get(board.rule, (board.rule.text, None))
        is_stale = isinstance(spelling, str) and not is_path(spelling) and grid != board.grid
        return str(spelling).partition(":")[0] if is_stale else spelling

    def remember_spelling(self, spelling: RuleLike) -> None:
        self._spellings[self.board.rule] = spelling, self.board.grid

    def set_rule(self, rule: RuleLike, known: KnownRules | None = None) -> None:
        """A function is called anew from here on, even if it was the rule already."""
        needs_edges = rule_and_grid(rule, known)[0].why_bounded
        self.edit(edits.with_rule(self._with_edges() if needs_edges else self.board, rule, known))
        if self.timeline.segment.fingerprint(self.board.generation + 1) is not None:
            self._change_run(lambda: self.timeline.edit(self.board))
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
        self.options.has_chosen_edges = True
        if old.grid.infinite and (box := editor.selection):
            here, there = old.cells.box, new.cells.box
            editor.selection = box.moved(there.top - here.top, there.left - here.left)
            editor.selection_in |= {before: box, self.timeline.segment: editor.selection}

    def set_width(self, width: object) -> None:
        board = self._with_edges(width=whole(width, "width", 1))
        self.edit(edits.resized(board, board.grid.height, width))

    def set_height(self, height: object) -> None:
        board = self._with_edges(height=whole(height, "height", 1))
        self.edit(edits.resized(board, height, board.grid.width))

    def _with_edges(self, height: int = 0, width: int = 0) -> BoardState:
        """The board; but given wrapped edges, if it is on a plane that the user did not choose."""
        if self.options.has_chosen_edges or not self.board.grid.is_plane:
            return self.board
        rows, cols = roomy_shape(self.board.cells.box.shape)
        return edits.with_boundary(self.board, Grid(WRAP, height or rows, width or cols).suffix)

    # Looking

    def aim_camera(self, reframe: bool = True) -> None:
        """Call before showing a board that may have another size, or cells in another place."""
        self.camera.keep_up(self.subject, self.options.cell_size, reframe)

    def fit(self) -> None:
        self.camera.fit(self.subject)

    def set_follow(self, follow: bool) -> None:
        self.camera.follows = follow
        if follow:
            self.fit()

    def set_cell_size(self, size: int | None) -> None:
        self.options.cell_size = size
        self.aim_camera()
