"""identify: what a pattern is."""

from dataclasses import dataclass, field

from life_widget import library
from life_widget.analysis.objects import as_periodic, key_of, speed_text
from life_widget.analysis.repetition import CycleFinder, leads_again, varies_text
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import whole
from life_widget.board.state import BoardState
from life_widget.cells.neighborhoods import orientations
from life_widget.cells.store import CellStore
from life_widget.pattern.pattern import Source, thumbnail
from life_widget.pattern.sources import library_data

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
    _board: BoardState = field(repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.name}: {self._summary}" if self.name else self._summary

    def _repr_html_(self) -> str:
        return table_html(
            [[thumbnail(self._board.pattern, 120, 12), str(self), self.apgcode or ""]]
        )


def _name_by_cells(pattern: CellStore, board: BoardState) -> str | None:
    for known in map(library_data, library.entries()):
        if (known.cells.population, known.rule) == (pattern.population, board.rule):
            if sorted(known.cells.box.shape) != sorted(pattern.box.shape):
                continue
            if key_of(pattern.array()) in map(key_of, orientations(known.cells.array())):
                return known.about.name
    return None


def identify(subject: Source, *, limit: int = 1000) -> Identity:
    """Whether a pattern is a still life, an oscillator or a spaceship, and which.

    Args:
        subject: A widget, a Board, or any other source.
        limit: If it does not come back to its own shape within this many generations, its
            kind is "other".

    Example:
        >>> print(identify("bo$2bo$3o!"))
        glider: spaceship, period 4, c/4 diagonal
    """
    board, limit = board_of(subject), whole(limit, "limit", 1)
    finder = CycleFinder(board)
    pattern = finder.pattern
    cycle = finder.cycle(limit) if board.population else None
    summary = f"period unknown: no repeat within the limit of {limit:,}; try settle()"
    if cycle and board.rule.is_opaque and not leads_again(board, finder.latest):
        cycle, summary = None, f"no period: {varies_text(board)}"
    if not cycle:
        name = _name_by_cells(pattern, board)
        return Identity(
            "other", None, None, None, None, name, summary if board.population else "empty", board
        )
    period, displacement = cycle
    speed = speed_text(displacement, period)
    kind = "spaceship" if speed else "oscillator" if period > 1 else "still life"
    is_small = pattern.box.area <= LARGEST_CODED
    # Something that needs the board's edges does not repeat alone, and so has no code.
    periodic = as_periodic(pattern.array(), board.rule, period) if is_small else None
    apgcode, name = None, None
    if periodic and (periodic.period, periodic.displacement) == cycle:
        apgcode, name = periodic.apgcode, periodic.name
    facts = [kind, f"period {period}" if kind != "still life" else None, speed]
    summary = ", ".join(filter(None, facts))
    return Identity(kind, period, displacement, speed, apgcode, name, summary, board)
