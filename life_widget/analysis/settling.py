"""settle: run until nothing new happens."""

from bisect import bisect_right, insort
from dataclasses import dataclass, field

from life_widget.analysis.endings import (
    Ending,
    Mover,
    ending_of_movers,
    ending_of_repeat,
    movers_of,
)
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import whole
from life_widget.board.board import Board
from life_widget.drawing.text import counted
from life_widget.pattern.pattern import Source
from life_widget.progress import progress_bar

DEFAULT_LIMIT = 100_000
STRIDE = 192  # a multiple of the common periods, and a large factor of a glider's round a torus
LARGEST_POPULATION = 200_000
KEPT_BYTES = 2**27


@dataclass(frozen=True)
class Settlement:
    """What `settle` found. If it is unknown, `generation` and `period` are None.

    `board` is the board at `generation`, or else where the search stopped.
    """

    generation: int | None
    period: int | None
    board: Board
    _movers: list[Mover] = field(default_factory=list, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.generation is not None

    def __str__(self) -> str:
        if self.generation is None:
            return f"unknown: not seen to settle by generation {self.board.generation:,}"
        if not self.board.population and self.period == 1:
            return f"dies out at generation {self.generation:,}"
        cells = counted(self.board.population, "cell")
        return f"settles at generation {self.generation:,}, with period {self.period:,} and {cells}"

    def _repr_html_(self) -> str:
        return table_html([[self.board.pattern._png(240, 8), str(self)]])


class _Trail:
    """Boards passed on the way, from which any generation is quick to reach again."""

    def __init__(self, board: Board) -> None:
        self.boards = [board]
        self.most = max(KEPT_BYTES // (board._world.nbytes + 500), 8)

    def at(self, generation: int) -> Board:
        board = self.boards[bisect_right(self.boards, generation, key=lambda b: b.generation) - 1]
        if board.generation < generation:
            board = board.after(generation - board.generation)
            if len(self.boards) >= self.most:
                self.boards = self.boards[::2]
            insort(self.boards, board, key=lambda b: b.generation)
        return board


def _bounded_ending(trail: _Trail, start: int, limit: int) -> Ending | None:
    seen: dict[int, int] = {}
    with progress_bar("Settling", limit) as report:
        for generation in range(start, start + limit + 2 * STRIDE, STRIDE):
            earlier = seen.setdefault(hash(trail.at(generation)._world), generation)
            low, span = max(earlier - STRIDE, start), generation - earlier
            if span and (ending := ending_of_repeat(trail.at, low, earlier, span)):
                return ending
            report(min(generation - start, limit))
    return None


def _plane_ending(trail: _Trail, start: int, limit: int) -> tuple[Ending | None, list[Mover]]:
    elapsed = 0
    # Gliders need time after the end to get clear of the ash, so look past the limit.
    while elapsed < 2 * limit + 512:
        elapsed = min(max(2 * elapsed, 64), 2 * limit + 512)
        board = trail.at(start + elapsed)
        if board.population > LARGEST_POPULATION:
            break
        if (movers := movers_of(board, min(max(elapsed // 32, 32), 2048))) is not None:
            return ending_of_movers(trail.at, start, start + elapsed, movers), movers
    return None, []


def settle(subject: Source, *, limit: int = DEFAULT_LIMIT) -> Settlement:
    """The first generation from which the board only repeats, apart from ships flying away."""
    board, limit = board_of(subject), whole(limit, "limit", 1)
    trail, start = _Trail(board), board.generation
    if board._grid.infinite:
        ending, movers = _plane_ending(trail, start, limit)
    else:
        ending, movers = _bounded_ending(trail, start, limit), []
    if ending and ending.generation <= start + limit:
        return Settlement(*ending, trail.at(ending.generation), movers)
    return Settlement(None, None, trail.at(min(start + limit, trail.boards[-1].generation)))
