"""Proving that a run has settled, and finding the generation at which it did."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, reduce
from itertools import combinations
from math import isqrt, lcm
from typing import NamedTuple

from life_widget.analysis.cycles import CycleFinder
from life_widget.analysis.objects import find_objects
from life_widget.board.edits import cleared, shifted, union
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.cells.grids import WRAP, Grid
from life_widget.engines.hashlife.engine import can_leap
from life_widget.engines.tiles.store import plane_of

BoardAt = Callable[[int], BoardState]
SHIP_PERIODS = 16  # the longest period of an escaping ship that is looked for
CROWDED = 5000  # cells: taking more apart is slow enough to deserve a quick test first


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
