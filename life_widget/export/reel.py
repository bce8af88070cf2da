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
# What generations may become, and how many of them.
ANIMATION, DIAGRAM, STRIP = "An animation", "A diagram", "A strip"
MOST = {ANIMATION: 100_000, DIAGRAM: 2048, STRIP: 200}


class Reel:
    """The boards that the widget would play, by generation: one, or those of a comparison."""

    def __init__(self, sim: Simulation) -> None:
        self._sim, self._known = sim, sim.boards
        self.start, self._limit = sim.timeline.start, sim.player.limit
        self.stops = [stop for stop in sim.options.stops if stop.generation >= self.start]
        # A tour or a recording is saved from its start, however far it has been watched.
        self.is_show = bool(self.stops) or self._limit is not None
        self.first = self.start if self.is_show else sim.board.generation

    def at(self, generation: int) -> tuple[BoardState, ...]:
        self._known = tuple(
            timeline.peek(self._own(timeline, generation), known)
            for timeline, known in zip(self._sim.timelines, self._known, strict=True)
        )
        return self._known

    def _own(self, timeline: Timeline, generation: int) -> int:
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
        """The generations of a diagram that ends with this one: those still to be had."""
        rows = min(
            len(diagram(timeline, self._own(timeline, generation), most))
            for timeline in self._sim.timelines
        )
        return range(generation - rows + 1, generation + 1)

    def start_to_end(self, most: int) -> list[int]:
        """All of a tour or a recording: each stop, and about `most` generations between them.

        It is empty for a run that has no end.
        """
        ends = {self.start, self._limit or self.start, *(stop.generation for stop in self.stops)}
        legs = list(pairwise(sorted(ends)))
        if not legs and self._limit is None:
            return []
        most = min(most, MOST[ANIMATION] if self._limit else LONGEST_TOUR)
        chosen = list(ends)
        # Short legs go first and are kept whole. The longer ones share what they leave.
        for done, (low, high) in enumerate(sorted(legs, key=lambda leg: leg[1] - leg[0])):
            share = max((most - len(chosen)) // (len(legs) - done), 0) + 1
            stride = -(-(high - low) // share) | 1  # odd, so that blinkers still blink
            chosen += range(low + stride, high, stride)
        return sorted(chosen)

    def worth_showing(self) -> tuple[range, bool]:
        """The generations for an animation of a run with no end, and whether they are a loop."""
        options, soon = self._sim.options, range(self.first + 1, self.first + LONGEST_LOOP + 1)
        spans = (unwrap(mark).generations for mark in options.marks)
        changes = [self._sim.timeline.last_edit, *(span.start for span in spans if span)]
        last_change = max((each for each in changes if each in soon), default=self.first)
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
                    return period if self._keeps_to(period) else None
                report(period)
        return None

    def _keeps_to(self, period: int) -> bool:
        """A function may be random, and so repeat once by chance."""
        if not any(board.rule.is_opaque for board in self._known):
            return True
        later = range(self.first, self.first + DEFAULT_FRAMES)
        return all(self.at(generation) == self.at(generation + period) for generation in later)
