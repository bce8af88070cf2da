"""identify: what a pattern is."""

from dataclasses import dataclass, field

import numpy as np

from life_widget.analysis.species import key_of, species_of, speed_text
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import whole
from life_widget.board.board import Board
from life_widget.cells.arrays import Cells
from life_widget.pattern.pattern import Pattern, Source
from life_widget.pattern.shelf import patterns
from life_widget.progress import progress_bar
from life_widget.rules.grids import WRAP
from life_widget.rules.tables import orientations

LARGEST_CODED = 2**16  # cells in the bounding box


@dataclass(frozen=True)
class Identity:
    """What `identify` found. Whatever is unknown, or does not apply, is None."""

    kind: str
    period: int | None
    displacement: tuple[int, int] | None
    speed: str | None
    apgcode: str | None
    name: str | None
    _summary: str = field(repr=False, compare=False)
    _board: Board = field(repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.name}: {self._summary}" if self.name else self._summary

    def _repr_html_(self) -> str:
        return table_html([[self._board.pattern._png(120, 12), str(self), self.apgcode or ""]])


def _seam(occupied: Cells) -> int:
    """The line after the widest empty gap round a wrapped axis."""
    lines = np.flatnonzero(occupied)
    return int(lines[np.diff(lines, prepend=lines[-1] - len(occupied)).argmax()])


def _located(board: Board) -> tuple[Pattern, int, int]:
    """The live cells and their corner, made whole if they straddle a wrapped edge."""
    if board._grid.edges != WRAP or not board.population:
        return board.pattern, board._world.box.top, board._world.box.left
    top, left = (_seam(board.cells.max(axis=axis)) for axis in (1, 0))
    return Pattern(np.roll(board.cells, (-top, -left), (0, 1))), top, left


def find_cycle(board: Board, limit: int) -> tuple[int, tuple[int, int]] | None:
    """The period and displacement with which the whole board repeats, if within the limit."""
    later, first = board, None
    with progress_bar("Looking for a repeat", limit) as report:
        for period in range(1, limit + 1):
            later = later.after(1)
            report(period)
            if later == board:
                return period, (0, 0)
            if not later.population and not board.rule._law.fills_empty_space:
                break
            if later.population == board.population:
                first, now = first or _located(board), _located(later)
                if first[0] == now[0]:
                    down, across = (
                        (moved + side // 2) % side - side // 2 if side else moved
                        for moved, side in zip(
                            (now[1] - first[1], now[2] - first[2]),
                            board._grid.box.shape,
                            strict=True,
                        )
                    )
                    return period, (down, across)
            if board._grid.infinite and later.population > 100 * board.population + 10_000:
                break
    return None


def _name_by_cells(pattern: Pattern, board: Board) -> str | None:
    for name, known in patterns.items():
        if (known.population, known.rule) == (pattern.population, board.rule):
            if sorted(known.shape) != sorted(pattern.shape):
                continue
            if key_of(pattern.cells) in map(key_of, orientations(known.cells)):
                return name
    return None


def identify(subject: Source, *, limit: int = 1000) -> Identity:
    """Whether a pattern is a still life, an oscillator or a spaceship, and which.

    Its kind is "other" if it does not come back to its own shape within `limit` generations.
    """
    board, limit = board_of(subject), whole(limit, "limit", 1)
    pattern = _located(board)[0]
    cycle = find_cycle(board, limit) if board.population else None
    if not cycle:
        summary = f"period unknown: no repeat within the limit of {limit:,}; try settle()"
        name = _name_by_cells(pattern, board)
        return Identity(
            "other", None, None, None, None, name, summary if board.population else "empty", board
        )
    period, displacement = cycle
    speed = speed_text(displacement, period)
    kind = "spaceship" if speed else "oscillator" if period > 1 else "still life"
    is_small = pattern.shape[0] * pattern.shape[1] <= LARGEST_CODED
    # Something that needs the board's edges does not repeat alone, and so has no code.
    species = species_of(pattern.cells, board.rule, period) if is_small else None
    apgcode, name = (species.apgcode, species.name) if species else (None, None)
    facts = [kind, f"period {period}" if kind != "still life" else None, speed]
    summary = ", ".join(filter(None, facts))
    return Identity(kind, period, displacement, speed, apgcode, name, summary, board)
