"""One part of a run: the future of a single board, with no edit in it."""

import io
import sys
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from dataclasses import replace
from operator import attrgetter, itemgetter
from typing import NamedTuple

import numpy as np

from life_widget.board.state import BoardState

SKIP_ABOVE = 2**16  # generations; over a longer way, a board that repeats skips its cycles
MOST_CHECKPOINTS = 4096  # for a known rule, whose boards are quick to make again
_BOARD_OVERHEAD, _VISIT_BYTES, _TALLY_BYTES = 700, 110, 32
_NO_TALLIES: Mapping[str, float] = {}
_generation = attrgetter("generation")
LINES_SHOWN, LONGEST_LINE, MOST_GENERATIONS = 6, 200, 2000
_TAIL = 4 * LINES_SHOWN * LONGEST_LINE  # characters kept while a function runs

# Whether a function's prints also go to stdout. While the browser is answered, no cell shows that.
echoes = ContextVar("echoes", default=True)


class _Tail(io.TextIOBase):
    """A stream that remembers only the end of what is written to it."""

    def __init__(self) -> None:
        self.text, self._echo = "", sys.stdout if echoes.get() else None

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-_TAIL:]
        if self._echo:
            self._echo.write(text)
        return len(text)


class Printout:
    """The last lines printed for each of the latest generations."""

    def __init__(self) -> None:
        self._printed: list[tuple[float, list[str]]] = []  # in the order of their generations

    @contextmanager
    def listening(self, generation: int) -> Iterator[None]:
        """Keep what the block prints. If it fails, that is filed half a generation earlier."""
        tail, made = _Tail(), generation - 0.5
        try:
            with redirect_stdout(tail):
                yield
            made = generation
        finally:
            if lines := [line[:LONGEST_LINE] for line in tail.text.splitlines()[-LINES_SHOWN:]]:
                self._printed[self._count_to(made - 0.5) : self._count_to(made)] = [(made, lines)]
                del self._printed[:-MOST_GENERATIONS]

    def _count_to(self, generation: float) -> int:
        return bisect_right(self._printed, generation, key=itemgetter(0))

    def up_to(self, generation: int) -> list[str]:
        """The last few lines printed by a generation, or by a failed try at the next."""
        stop = self._count_to(generation + 0.5)
        latest = self._printed[max(stop - LINES_SHOWN, 0) : stop]
        return [line for _, lines in latest for line in lines][-LINES_SHOWN:]


class Visit(NamedTuple):
    """A point of the graph. `tallies` are the rule's own measures, such as each state's count."""

    generation: int
    population: int
    tallies: Mapping[str, float]

    @classmethod
    def of(cls, board: BoardState) -> "Visit":
        return cls(board.generation, board.population, _tallies(board) or _NO_TALLIES)

    @property
    def cost(self) -> int:
        table = sys.getsizeof(self.tallies) if self.tallies else 0
        return _VISIT_BYTES + table + _TALLY_BYTES * len(self.tallies)


def _tallies(board: BoardState) -> dict[str, float]:
    """How many cells there are in each named state that has any, or the mean of numbers."""
    if (mean := board.cells.mean) is not None:
        return {"mean": mean}
    if not (names := board.rule.names):
        return {}
    cells = board.cells.live_states() if board.grid.infinite else board.cells.array().ravel()
    return {names[state]: n for state, n in enumerate(np.bincount(cells).tolist()) if n}


def cost_of(board: BoardState) -> int:
    """With a sixteenth more, for the gaps that dropped boards leave in memory."""
    return board.cells.nbytes * 17 // 16 + _BOARD_OVERHEAD


class NotRepeatableError(Exception):
    """A function gave other cells for a generation than it did the first time."""


class Segment:
    """Keeps some of the boards as checkpoints, and makes the others again from those.

    Each change is one assignment or one list operation, so an interrupt cannot spoil it.
    """

    def __init__(self, start: BoardState, earlier: "Segment | None" = None) -> None:
        self.start, self.earlier = start, earlier
        # A recording is already full: all of it counts as visited, and none needs a checkpoint.
        known = range(1, len(start.recording) - start.generation)
        self.checkpoints = [start]
        self.visits = [Visit.of(start), *(Visit.of(start.after(ahead)) for ahead in known)]
        self.printout = Printout()
        self.spacing = len(start.recording) or 1  # the least gap between checkpoints
        self.cycle: tuple[int, int] | None = None  # from when it repeats, and the period
        self.graph_bytes = sum(visit.cost for visit in self.visits)
        # How far play has gone, and how far `Timeline.peek` has.
        self.visited_to = self.read_to = self.visits[-1].generation
        # A function may be random. These tell whether a board that is made again is the same.
        self._fingerprints = array("q")  # one for each generation after the start
        # The fingerprint of the board that was edited to make `start`, if a function made it.
        self.made_on = earlier.fingerprint(start.generation) if earlier else None

    @property
    def is_function(self) -> bool:
        return self.start.rule.is_opaque and not self.start.recording

    def afresh(self, earlier: "Segment | None") -> "Segment":
        """The same start, with none of the generations that were made from it."""
        fresh = Segment(self.start, earlier)
        fresh.made_on = self.made_on
        return fresh

    def fingerprint(self, generation: int) -> int | None:
        """The hash of a board after the start, if a function has made it."""
        index = generation - self.start.generation - 1
        return self._fingerprints[index] if index < len(self._fingerprints) else None

    @property
    def follows_on(self) -> bool | None:
        """Whether the run leads to the board that was edited to start this. None if not yet run."""
        if self.made_on is None or not self.earlier:
            return True
        found = self.earlier.fingerprint(self.start.generation)
        return None if found is None else found == self.made_on

    def nearest(self, generation: int, *known: BoardState | None) -> BoardState:
        """The latest board at or before the generation: a checkpoint, or a known one of the run."""
        best = self.checkpoints[bisect_right(self.checkpoints, generation, key=_generation) - 1]
        for board in known:  # one from an earlier segment is before `start`, so never chosen
            if board and best.generation <= board.generation <= generation:
                best = board
        return best

    def at(self, generation: int, *known: BoardState | None) -> BoardState:
        """Not for a function, whose boards must be checked and kept as they are made."""
        nearest = self.skipped(self.nearest(generation, *known), generation)
        return nearest.after(generation - nearest.generation)

    def run(self, board: BoardState, generations: int) -> Iterator[BoardState]:
        """As `board.run`, but a function is not asked again for a generation that is kept."""
        if not self.is_function:
            yield from board.run(generations)
            return
        for generation in range(board.generation + 1, board.generation + generations + 1):
            if (kept := self.nearest(generation)).generation < generation:
                with self.printout.listening(generation):
                    kept = board.after(1)
                self._check_repeatable(kept)
            yield (board := kept)

    def walk(self, known: BoardState, generation: int, visit_each: bool) -> Iterator[BoardState]:
        """As `Timeline.walk`, to a generation of this segment."""
        # A function's boards that were only peeked at are not yet in the graph: pass through them.
        latest = min(generation, self.visited_to) if self.is_function else generation
        board = self.nearest(latest, known)
        if board.generation == generation:
            yield board
        try:
            while board.generation < generation:
                for later in self.run(board, 1 if visit_each else generation - board.generation):
                    yield later
                    if (board := self.skipped(later, generation)) is not later:
                        yield board
                        break
        except NotRepeatableError:
            # Go on to the next board that was kept, in the direction of travel if there is one.
            later_ones = (each for each in self.checkpoints if each.generation >= generation)
            is_back = generation < known.generation
            yield self.nearest(generation) if is_back else next(later_ones, self.checkpoints[-1])

    def skipped(self, board: BoardState, generation: int) -> BoardState:
        """On a long way, skip the whole cycles of a board that is known to repeat."""
        ahead = generation - board.generation
        if not self.cycle or board.generation < self.cycle[0] or ahead <= SKIP_ABOVE:
            return board
        period = self.cycle[1]
        return replace(board, generation=generation - ahead % period) if ahead >= period else board

    def keep(self, board: BoardState) -> int:
        """Make the board a checkpoint if one is due. Returns the bytes that this adds."""
        place = bisect_right(self.checkpoints, board.generation, key=_generation)
        gap = board.generation - self.checkpoints[place - 1].generation
        if gap < self.spacing:
            return 0
        self.checkpoints.insert(place, board)
        if len(self.checkpoints) > MOST_CHECKPOINTS and not board.rule.is_opaque:
            self.thin()
        return cost_of(board)

    def _check_repeatable(self, board: BoardState) -> None:
        """A generation that was visited must come out the same. One that was only read need not."""
        generation, found = board.generation, hash(board.cells)
        index = generation - self.start.generation - 1
        if self.fingerprint(generation) not in (None, found):
            if generation <= self.visited_to:
                raise NotRepeatableError
            self.forget_after(generation - 1)
        if index == len(self._fingerprints):
            self._fingerprints.append(found)

    def forget_after(self, generation: int) -> None:
        """Drop what a function has made past this generation, so that it is called anew."""
        self.visited_to, self.read_to = min(self.visited_to, generation), generation
        self.checkpoints = [each for each in self.checkpoints if each.generation <= generation]
        self.visits = [each for each in self.visits if each.generation <= generation]
        self.graph_bytes = sum(visit.cost for visit in self.visits)
        del self._fingerprints[generation - self.start.generation :]

    def note(self, board: BoardState) -> int:
        """Add the board to the graph. Returns the bytes that this adds."""
        self.visited_to = max(self.visited_to, board.generation)
        place = bisect_left(self.visits, board.generation, key=_generation)
        if place < len(self.visits) and self.visits[place].generation == board.generation:
            return 0
        self.visits.insert(place, visit := Visit.of(board))
        self.graph_bytes += visit.cost
        return visit.cost

    def thin_graph(self) -> None:
        self.visits = self.visits[::2]
        self.graph_bytes = sum(visit.cost for visit in self.visits)

    def thin(self) -> None:
        """Drop checkpoints. A function may be random, so the later half of its boards all stay.

        Those that stay of the rest are evenly spread, so that no rewind has far to run.
        """
        old, span = self.checkpoints, self.checkpoints[-1].generation - self.start.generation
        if self.start.rule.is_opaque and len(old) > 2:
            middle = len(old) // 2 + 1
            first = self.start.generation
            gap = 1 << (2 * (old[middle - 1].generation - first) // middle).bit_length()
            spread = {(each.generation - first) // gap: each for each in old[:middle][::-1]}
            self.checkpoints = [*spread.values()][::-1] + old[middle:]
        elif self.start.rule.is_opaque:
            self.checkpoints = old[:1]
        else:
            self.checkpoints, self.spacing = old[::2], max(span // len(old[::2]), self.spacing)

    def chain(self) -> Iterator["Segment"]:
        """This segment and those before it, latest first."""
        segment: Segment | None = self
        while segment:
            yield segment
            segment = segment.earlier
