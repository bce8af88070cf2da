"""settle: run until nothing new happens."""

from bisect import bisect_right, insort
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from life_widget.analysis.repetition import (
    CONFIRMATION,
    Mover,
    Repetition,
    Witness,
    comes_apart,
    movers_of,
    start_of_movers,
    start_of_repeat,
    varies_text,
)
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import whole
from life_widget.board.board import Board
from life_widget.board.state import BoardState
from life_widget.pattern.pattern import Source, thumbnail
from life_widget.progress import progress_bar
from life_widget.render.text import counted
from life_widget.wrapping import unwrap, wrap

DEFAULT_LIMIT = 100_000
STRIDE = 192  # a multiple of the common periods, and a large factor of a glider's round a torus
LARGEST_POPULATION, LARGEST_WITHOUT_LEAPS = 200_000, 10_000
WIDEST_SPREAD = 1000  # cells, for a pattern that can only settle in one piece
KEPT_BYTES = 2**27


@dataclass(frozen=True)
class Settlement:
    """What `settle` found. If it is unknown, `generation` and `period` are None.

    `board` is the board at `generation`, or else where the search stopped.
    """

    generation: int | None
    period: int | None
    board: Board
    _varies: bool = field(default=False, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.generation is not None

    def __str__(self) -> str:
        if self._varies:
            return f"never settles: {varies_text(unwrap(self.board))}"
        if self.generation is None:
            return f"unknown: not seen to settle by generation {self.board.generation:,}"
        if not self.board.population and self.period == 1:
            return f"dies out at generation {self.generation:,}"
        cells = counted(self.board.population, "cell")
        return f"settles at generation {self.generation:,}, with period {self.period:,} and {cells}"

    def _repr_html_(self) -> str:
        return table_html([[thumbnail(unwrap(self.board).pattern, 240, 8), str(self)]])


class Outcome(NamedTuple):
    """A Settlement as the package uses it. On the plane, `movers` are the parts that repeat."""

    generation: int | None
    period: int | None
    board: BoardState
    movers: list[Mover]
    varies: bool = False


class _Trail:
    """Boards passed on the way, from which any generation is quick to reach again."""

    def __init__(self, board: BoardState) -> None:
        self.boards = [board]
        self.most = max(KEPT_BYTES // (board.cells.nbytes + 500), 8)

    def at(self, generation: int) -> BoardState:
        board = self.boards[bisect_right(self.boards, generation, key=lambda b: b.generation) - 1]
        if board.generation < generation:
            board = board.after(generation - board.generation)
            if len(self.boards) >= self.most:
                self.boards = self.boards[::2]
            insort(self.boards, board, key=lambda b: b.generation)
        return board


def _bounded_repetition(trail: _Trail, start: int, limit: int) -> Repetition | None:
    seen: dict[int, int] = {}
    with progress_bar("Settling", limit) as report:
        for generation in range(start, start + limit + 2 * STRIDE, STRIDE):
            earlier = seen.setdefault(hash(trail.at(generation).cells), generation)
            low, span = max(earlier - STRIDE, start), generation - earlier
            if span and (repetition := start_of_repeat(trail.at, low, earlier, span)):
                return repetition
            report(min(generation - start, limit))
    return None


def _has_outgrown(first: BoardState, board: BoardState) -> bool:
    """Whether to give up, rather than follow a gun or an escaping ship a generation at a time."""
    if comes_apart(board):
        return board.population > LARGEST_POPULATION
    spread = max(board.cells.box.shape) - max(first.cells.box.shape)
    return board.population > LARGEST_WITHOUT_LEAPS or spread > WIDEST_SPREAD


def _plane_repetition(
    trail: _Trail, start: int, limit: int
) -> tuple[Repetition | None, list[Mover]]:
    elapsed = 0
    # Gliders need time after the end to get clear of the ash, so look past the limit.
    while elapsed < 2 * limit + 512:
        elapsed = min(max(2 * elapsed, 64), 2 * limit + 512)
        board = trail.at(start + elapsed)
        if _has_outgrown(trail.boards[0], board):
            break
        if (movers := movers_of(board, min(max(elapsed // 32, 32), 2048))) is not None:
            return start_of_movers(trail.at, start, start + elapsed, movers), movers
    return None, []


def _function_outcome(board: BoardState, limit: int) -> Outcome:
    """Each generation is run once, since running it again might give another board."""
    end, furthest = board.generation + limit, limit + 2 * STRIDE
    witness, shown = Witness(furthest), board
    witness.see(board)
    with progress_bar("Settling", limit) as report:
        for now in board.run(furthest + CONFIRMATION):
            witness.see(now)
            cycle = witness.suspected
            if cycle and now.generation == sum(cycle) and cycle.generation <= end:
                shown = replace(now, generation=cycle.generation)
            elif not cycle and now.generation <= end:
                shown = now
            if witness.varies or witness.repetition:
                break
            report(min(now.generation - board.generation, limit))
    if (cycle := witness.repetition) and cycle.generation <= end:
        return Outcome(*cycle, shown, [])
    return Outcome(None, None, shown, [], witness.varies)


def run_until_settled(board: BoardState, limit: int) -> Outcome:
    if board.rule.is_opaque:
        return _function_outcome(board, limit)
    trail, start = _Trail(board), board.generation
    if board.grid.infinite:
        repetition, movers = _plane_repetition(trail, start, limit)
    else:
        repetition, movers = _bounded_repetition(trail, start, limit), []
    if repetition and repetition.generation <= start + limit:
        return Outcome(*repetition, trail.at(repetition.generation), movers)
    return Outcome(None, None, trail.at(min(start + limit, trail.boards[-1].generation)), [])


def settle(subject: Source, *, limit: int = DEFAULT_LIMIT) -> Settlement:
    """The first generation from which the board only repeats, apart from ships flying away.

    Under a function, the cycle must hold for 100 further generations, and a function that gives
    two different results for one board never settles.

    Args:
        subject: A widget, a Board, or any other source.
        limit: How many generations to look through. Past it, the answer is "unknown".

    Example:
        >>> print(settle("diehard"))
        dies out at generation 130
    """
    found = run_until_settled(board_of(subject), whole(limit, "limit", 1))
    return Settlement(found.generation, found.period, wrap(Board, found.board), found.varies)
