"""Reading a widget's run without moving it, and choosing the generations to save."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import Any

from life_widget.arguments import whole
from life_widget.board.state import BoardState
from life_widget.errors import LifeError, quoted
from life_widget.progress import progress_bar
from life_widget.simulation.lens import diagram, diagram_rows
from life_widget.simulation.simulation import Simulation
from life_widget.simulation.timeline import Timeline
from life_widget.wrapping import unwrap

DEFAULT_FRAMES, LONGEST_LOOP, LONGEST_TOUR = 100, 600, 2000  # frames
# The kinds of figure that show several generations, and the most that each can show.
ANIMATION, DIAGRAM, STRIP = "An animation", "A diagram", "A strip"
MOST = {ANIMATION: 100_000, DIAGRAM: 2048, STRIP: 200}


class Reel:
    """The boards that the widget would play, by generation: one, or those of a comparison."""

    def __init__(self, sim: Simulation) -> None:
        self._sim, self._known = sim, sim.boards
        self.start, self._limit = sim.timeline.start, sim.player.limit
        self.stops = [stop for stop in sim.options.stops if stop.generation >= self.start]
        # A tour or a recording is saved from its start, however far it has been watched.
        self.is_saved_whole = bool(self.stops) or self._limit is not None
        self.first = self.start if self.is_saved_whole else sim.board.generation

    def at(self, generation: int) -> tuple[BoardState, ...]:
        self._known = tuple(
            timeline.peek(self._generation_in(timeline, generation), known)
            for timeline, known in zip(self._sim.timelines, self._known, strict=True)
        )
        return self._known

    def _generation_in(self, timeline: Timeline, generation: int) -> int:
        """The boards of a comparison may have started at different generations."""
        return timeline.start + generation - self.start

    def successor(self, index: int, board: BoardState) -> BoardState | None:
        """What the rule makes of one of the boards, whatever edit the run has there."""
        return self._sim.timelines[index].next_without_edit(board)

    def listed(self, generations: Any, what: str) -> Sequence[int]:
        """What a user's `generations` stands for: a sequence or, except in a strip, a count."""
        most = MOST[what]
        if isinstance(generations, Iterable) and not isinstance(generations, str | bytes):
            given = sorted(generations) if isinstance(generations, set | frozenset) else generations
        elif what != STRIP:
            first = self.first if what == ANIMATION else self._sim.board.generation
            given = range(first, first + whole(generations, "generations", 1))
        else:
            raise LifeError(
                "For a .png or .svg, generations must list the generations to show, such as "
                f"[0, 10, 20] or range(5), not {quoted(generations)}."
            )
        listed = [whole(each, "Each of generations") for each in islice(given, most + 1)]
        if not listed:
            raise LifeError("generations is empty, so there is nothing to draw.")
        if len(listed) > most:
            raise LifeError(
                f"{what} can show {most:,} generations. To cover a longer run, skip some, "
                "as in generations=range(0, 10**6, 10**4)."
            )
        self._sim.check_in_run(min(listed))
        self._sim.check_in_run(max(listed))
        return listed

    def leading_to(self, generation: int, most: int) -> range:
        """The rows of a diagram that ends with this generation, as far back as they are kept."""
        rows = min(
            len(diagram(timeline, self._generation_in(timeline, generation), most))
            for timeline in self._sim.timelines
        )
        return range(generation - rows + 1, generation + 1)

    def start_to_end(self, most: int) -> list[int]:
        """All of a tour or a recording: each stop, and about `most` generations between them.

        It is empty for a run that has no end.
        """
        if self._limit is None and all(stop.generation == self.start for stop in self.stops):
            return []
        most = min(most, MOST[ANIMATION] if self._limit else LONGEST_TOUR)
        return self.thinned(self._limit or self.start, most)

    def thinned(self, end: int, most: int) -> list[int]:
        """The start, each stop and the end, and enough between them to make at most `most`."""
        chosen = sorted({self.start, end, *(stop.generation for stop in self.stops)})
        legs = list(pairwise(chosen))
        # Short legs go first and are kept whole. The longer ones share what they leave.
        for done, (low, high) in enumerate(sorted(legs, key=lambda leg: leg[1] - leg[0])):
            share = max((most - len(chosen)) // (len(legs) - done), 0) + 1
            stride = -(-(high - low) // share) | 1  # odd, so that blinkers still blink
            chosen += range(low + stride, high, stride)
        return sorted(chosen)

    def _last_change(self, since: int) -> int:
        """The generation of the run's last edit or of a mark's appearing, if that is soon."""
        spans = (unwrap(mark).generations for mark in self._sim.options.marks)
        changes = [self._sim.timeline.last_edit, *(span.start for span in spans if span)]
        return max([since, *(each for each in changes if each <= since + LONGEST_LOOP)])

    @property
    def end_of_page(self) -> int:
        """How far a page records a run: all that has been seen, and a while after any change."""
        if self._limit is not None:
            return self._limit
        timeline, rows = self._sim.timeline, diagram_rows(self._sim.subject.grid)
        sequel = self._last_change(timeline.last_edit) + max(rows, DEFAULT_FRAMES)
        return max(timeline.end, sequel, *(stop.generation for stop in self.stops))

    def at_or_before(self, generation: int) -> tuple[BoardState, ...]:
        """As `at`, but if a function cannot give those boards, the last that were kept.

        The error stands if a stop is there, or if the function has made nothing at all.
        """
        try:
            return self.at(generation)
        except LifeError:
            kept = self._sim.timeline.segment_at(generation).nearest(generation).generation
            is_stop = any(stop.generation == generation for stop in self.stops)
            if is_stop or kept == self._sim.timeline.end == self.start:
                raise
        return self.at(kept)

    def worth_showing(self) -> tuple[range, bool]:
        """The generations for an animation of a run with no end, and whether they are a loop."""
        last_change = self._last_change(self.first)
        if rows := diagram_rows(self._sim.subject.grid):  # which grows, so it is never a loop
            return range(self.first, last_change + max(rows, DEFAULT_FRAMES)), False
        if last_change == self.first and (period := self._period()):
            return range(self.first, self.first + period), True
        return range(self.first, last_change + DEFAULT_FRAMES), False

    def _period(self) -> int | None:
        """After how many generations the boards are the same again, if that is soon."""
        first = self.at(self.first)
        with progress_bar("Looking for a repeat", LONGEST_LOOP) as report:
            for period in range(1, LONGEST_LOOP + 1):
                if self.at(self.first + period) == first:
                    return period if self._goes_on_repeating(period) else None
                report(period)
        return None

    def _goes_on_repeating(self, period: int) -> bool:
        """A function may be random, and so repeat once by chance."""
        if not any(board.rule.is_opaque for board in self._known):
            return True
        later = range(self.first, self.first + DEFAULT_FRAMES)
        return all(self.at(generation) == self.at(generation + period) for generation in later)
