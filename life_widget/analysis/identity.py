"""identify: what a pattern is."""

from dataclasses import dataclass, field

from life_widget.analysis.cycles import Figure
from life_widget.analysis.species import key_of, species_of, speed_text
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import whole
from life_widget.board.board import Board
from life_widget.pattern.pattern import Pattern, Source
from life_widget.pattern.shelf import patterns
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
    figure = Figure(board)
    pattern = figure.pattern
    cycle = figure.cycle(limit) if board.population else None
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
    apgcode, name = None, None
    if species and (species.period, species.displacement) == cycle:
        apgcode, name = species.apgcode, species.name
    facts = [kind, f"period {period}" if kind != "still life" else None, speed]
    summary = ", ".join(filter(None, facts))
    return Identity(kind, period, displacement, speed, apgcode, name, summary, board)
