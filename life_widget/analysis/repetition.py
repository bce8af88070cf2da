"""Proving that a run repeats, in place or moving, and finding the generation at which it began."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from itertools import combinations
from math import isqrt, lcm
from typing import NamedTuple

import numpy as np
import scipy

from life_widget.analysis.objects import SHIP_PERIODS, find_objects, shortest_span
from life_widget.board.edits import cleared, shifted, union
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells, live_box
from life_widget.cells.grids import WRAP, Grid
from life_widget.cells.points import Points
from life_widget.cells.store import CellStore
from life_widget.engines.select import can_leap
from life_widget.engines.tiles import plane_of
from life_widget.progress import progress_bar

GAPS = (1, 2, 3, 4, 6, 9, 16, 32, 64)  # across which parts are tried as one, nearest first
LONGEST_OVERHANG = 256  # cells past an edge
COMPARED_AT_ONCE = 2**16
BoardAt = Callable[[int], BoardState]
CROWDED = 5000  # cells: taking more apart is slow enough to deserve a quick test first
CONFIRMATION = 100  # generations for which a cycle must go on before it is believed


class CycleFinder:
    """Runs a board until its live cells have their own shape again, here or elsewhere."""

    def __init__(self, board: BoardState) -> None:
        self._board, self._grid = board, board.grid
        self.latest = board  # where `cycle` stopped

    def cycle(self, limit: int) -> tuple[int, tuple[int, int]] | None:
        """The period and displacement with which the whole board repeats, if within the limit.

        If there is none, a later call with a higher limit goes on from where this one stopped.
        """
        board, later = self._board, self.latest
        with progress_bar("Looking for a repeat", limit) as report:
            for period in range(later.generation - board.generation + 1, limit + 1):
                if self._is_hopeless(later):
                    break
                later = self.latest = later.after(1)
                report(period)
                if later == board:
                    return period, (0, 0)
                if displacement := self._displacement_in(later):
                    return period, displacement
        return None

    def _is_hopeless(self, later: BoardState) -> bool:
        first, rule = self._board, later.rule
        if first.population and not (later.population or rule.fills_empty_space or rule.is_opaque):
            return True
        return self._grid.infinite and later.population > 100 * first.population + 10_000

    @cached_property
    def pattern(self) -> CellStore:
        """The live cells, in one piece even if they straddle a joined edge."""
        return Points.of_array(self._cells) if self._grid.has_joins else self._board.cells.live()

    @cached_property
    def _cells(self) -> Cells:
        return self._board.surroundings(self._box)

    @cached_property
    def _live(self) -> tuple[Array, Array, Cells]:
        rows, cols = np.nonzero(self._cells)
        return rows, cols, self._cells[rows, cols]

    @cached_property
    def _box(self) -> Box:
        """It shows each live cell once, and may reach past the edges."""
        board, grid, live = self._board, self._grid, self._board.cells.box
        if not board.population or grid.box.grown(-GAPS[-1] // 2).holds(live):
            return live
        if grid.is_band:
            spans = map(shortest_span, board.cells.coordinates()[:2], grid.box.shape)
            (top, bottom), (left, right) = spans
            return Box(top, left, bottom, right).moved(live.top, live.left)
        margin = min(max(grid.box.shape), LONGEST_OVERHANG)
        around = grid.padded(board.cells.array(), margin) != 0
        first = live.top + margin, int((board.cells.array()[live.top] != 0).argmax()) + margin
        for gap in GAPS:
            blurred = scipy.ndimage.maximum_filter(around, gap)
            parts = scipy.ndimage.label(blurred, np.ones((3, 3)))[0]
            box = live_box(around & (parts == parts[first]))
            assert box
            rows, cols = np.nonzero(around[box.slices])
            if len(rows) > board.population:
                break
            box = box.moved(-margin, -margin)
            rows, cols = grid.fold(rows + box.top, cols + box.left)
            if len(np.unique(rows * grid.width + cols)) == board.population:
                return box
        return live

    def _displacement_in(self, later: BoardState) -> tuple[int, int] | None:
        """The shortest move that turns these cells into the later board's, if there is one."""
        board = self._board
        if later.population != board.population:
            return None
        if self._grid.has_joins and self._grid.is_band:
            return self._round_tube(later)
        if self._grid.has_joins:
            # A copy further off than light could travel is only a likeness.
            rule, half = board.rule, max(self._grid.box.shape) // 2
            light = (later.generation - board.generation) * rule.reach
            return self._search(later, half if rule.is_opaque else min(light, half))
        then, now = board.cells.box, later.cells.box
        is_same = self.pattern.same_shape(later.cells)
        return (now.top - then.top, now.left - then.left) if is_same else None

    def _round_tube(self, later: BoardState) -> tuple[int, int] | None:
        grid, then, now = self._grid, self._board.cells.box, later.cells.box
        light = (later.generation - self._board.generation) * later.rule.reach
        furthest = min(light, max(grid.box.shape) // 2)
        for turn in sorted(range(-furthest, furthest + 1), key=abs):
            move = (turn, now.left - then.left) if grid.height else (now.top - then.top, turn)
            if shifted(self._board, *move) == later:
                return move
        return None

    def _search(self, later: BoardState, furthest: int) -> tuple[int, int] | None:
        box, (height, width) = self._box, self._grid.box.shape
        margin = furthest + max(0, -box.top, -box.left, box.bottom - height, box.right - width)
        around = self._grid.padded(later.cells.array(), margin)
        rows, cols, states = self._live
        rows, cols = rows + box.top + margin, cols + box.left + margin
        near = Box.at(rows[0], cols[0], (1, 1)).grown(furthest)
        moves, done = np.argwhere(around[near.slices] == states[0]) - furthest, 1
        while len(moves) and done < len(states):
            part = slice(done, done := done + COMPARED_AT_ONCE // len(moves) + 1)
            found = around[rows[part] + moves[:, :1], cols[part] + moves[:, 1:]]
            moves = moves[(found == states[part]).all(axis=1)]
        if not len(moves):
            return None
        down, across = moves[(moves**2).sum(axis=1).argmin()].tolist()
        return down, across


class Repetition(NamedTuple):
    """From which generation a run only repeats, and with what period."""

    generation: int
    period: int


def _first(low: int, high: int, is_settled: Callable[[int], bool]) -> int:
    """The first settled generation; `high` is known to be one."""
    return low + bisect_left(range(low, high), True, key=is_settled)


def start_of_repeat(at: BoardAt, low: int, seen: int, span: int) -> Repetition | None:
    """Given that generation `seen` seems to recur after `span`, and `low` is not past the start."""
    small = [d for d in range(1, isqrt(span) + 1) if span % d == 0]
    board = at(seen)
    for period in small + [span // d for d in reversed(small)]:
        if at(seen + period) == board:
            return Repetition(_first(low, seen, lambda g, p=period: at(g) == at(g + p)), period)  # type: ignore[misc]
    return None


@dataclass(frozen=True)
class Mover:
    """Part of an infinite board that repeats on its own, perhaps displaced."""

    board: BoardState
    period: int
    displacement: tuple[int, int]

    @cached_property
    def velocity(self) -> tuple[Fraction, Fraction]:
        down, across = self.displacement
        return Fraction(down, self.period), Fraction(across, self.period)

    @cached_property
    def reach(self) -> Box:
        """A box that, carried along at the mover's velocity, always holds it."""
        boxes, board = [], self.board
        for step in range(self.period):
            boxes.append(board.cells.box.moved(*(-int(step * v) for v in self.velocity)))
            board = board.after(1)
        return reduce(Box.__or__, boxes).grown(any(self.velocity))

    def never_meets(self, other: "Mover") -> bool:
        return any(
            back.reach[axis + 2] + 2 <= front.reach[axis]
            and back.velocity[axis] <= front.velocity[axis]
            for axis in (0, 1)
            for back, front in ((self, other), (other, self))
        )

    def at(self, generation: int) -> BoardState:
        """Where it is, or would have been had it always been there."""
        laps, phase = divmod(generation - self.board.generation, self.period)
        return shifted(self.board.after(phase), *(laps * d for d in self.displacement))


def _population_recurs(board: BoardState, period_limit: int) -> bool:
    later = board
    for _ in range(period_limit):
        later = later.after(1)
        if later.population > 2 * board.population:
            return False
        if later.population == board.population:
            return True
    return False


def comes_apart(board: BoardState) -> bool:
    """Whether its parts can be shown never to meet. If not, only the whole board can repeat.

    On a band they might meet round the back, and other rules have more states or a longer reach.
    """
    return board.grid.is_plane and can_leap(board.rule)


def movers_of(board: BoardState, period_limit: int) -> list[Mover] | None:
    """The infinite board as parts that repeat and can never meet, if it is that."""
    if board.population > CROWDED and not _population_recurs(board, period_limit):
        return None
    if not comes_apart(board):
        return _as_one_mover(board, period_limit)
    objects = find_objects(board, 2, SHIP_PERIODS)
    fleets = defaultdict(set)
    for ship in objects.kinds:
        if ship and ship.moves:
            fleets[tuple(Fraction(d, ship.period) for d in ship.displacement)].add(ship)
    staying = objects.cells_of([not (periodic and periodic.moves) for periodic in objects.kinds])
    parts = [(staying, period_limit)] + [
        (objects.cells_of([s in fleet for s in objects.kinds]), lcm(*(s.period for s in fleet)))
        for fleet in fleets.values()
    ]
    movers = []
    for cells, limit in parts:
        if cells.population:
            part = replace(board, cells=plane_of(cells))
            if not (cycle := CycleFinder(part).cycle(limit)):
                break
            movers.append(Mover(part, *cycle))
    else:
        if all(a.never_meets(b) for a, b in combinations(movers, 2)):
            return movers
    # A part may need the others, as a glider that is bounced to and fro does.
    return _as_one_mover(board, period_limit) if fleets else None


def _as_one_mover(board: BoardState, period_limit: int) -> list[Mover] | None:
    cycle = CycleFinder(board).cycle(period_limit)
    return [Mover(board, *cycle)] if cycle and keeps_going(board.grid, cycle[1]) else None


def keeps_going(grid: Grid, displacement: tuple[int, int]) -> bool:
    """Whether a board that has moved so is sure to go on doing it, whatever edge it comes to."""
    is_edge_ahead = any(d and side for d, side in zip(displacement, grid.box.shape, strict=True))
    return grid.edges == WRAP or not is_edge_ahead


def start_of_movers(at: BoardAt, low: int, high: int, movers: list[Mover]) -> Repetition:
    """Given that the board is these movers at generation `high`."""

    def is_settled(generation: int) -> bool:
        board, parts = at(generation), [mover.at(generation) for mover in movers]
        if board.population != sum(part.population for part in parts):
            return False
        return board.cells == reduce(union, (part.cells for part in parts), cleared(board).cells)

    staying = [mover for mover in movers if not any(mover.velocity)]
    return Repetition(_first(low, high, is_settled), lcm(*(m.period for m in staying or movers)))


def leads_again(board: BoardState, later: BoardState) -> bool:
    """Whether the board leads to the later one, by the same way, each time that it is run."""
    period = later.generation - board.generation
    laps = {
        tuple(each.cells.digest for each in board.run(period))
        for _ in range(CONFIRMATION // period + 2)
    }
    return len(laps) == 1 and laps.pop()[-1] == later.cells.digest


def varies_text(board: BoardState) -> str:
    return f"{board.rule} gave two different results for one board"


class Witness:
    """Is shown the boards of a run in order, and never calls the rule.

    A user's function may be random, or may count its calls. So one repeat proves nothing, and to
    run a stretch again is to make a different run.

    `suspected` is a cycle that has closed once. `varies` is whether one board has had two results.
    """

    def __init__(self, most_remembered: int) -> None:
        self.suspected: Repetition | None = None
        self.varies = False
        self._most_remembered = most_remembered
        self._run: list[bytes] = []  # consecutive boards, all different, from generation _start
        self._places: dict[bytes, int] = {}
        self._start = self._latest = 0

    @property
    def repetition(self) -> Repetition | None:
        """The cycle, once it has held for long enough, and for as long as it goes on holding."""
        cycle = self.suspected
        return cycle if cycle and self._latest >= sum(cycle) + CONFIRMATION else None

    def see(self, board: BoardState) -> None:
        if self.varies:
            return
        now, cells = board.generation, board.cells.digest
        if self.suspected:
            first, period = self.suspected
            if cells != self._run[first - self._start + (now - first) % period]:
                self.suspected, self.varies = None, True
        else:
            if now != self._start + len(self._run) or len(self._run) > self._most_remembered:
                self._run, self._places, self._start = [], {}, now
            if (earlier := self._places.setdefault(cells, now)) < now:
                self.suspected = Repetition(earlier, now - earlier)
            self._run.append(cells)
        self._latest = now
