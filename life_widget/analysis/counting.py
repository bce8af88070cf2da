"""census: count what is left when a board has settled."""

from collections import Counter
from dataclasses import dataclass, field

from life_widget.analysis.cycles import Figure
from life_widget.analysis.endings import SHIP_PERIODS
from life_widget.analysis.objects import find_objects
from life_widget.analysis.settling import DEFAULT_LIMIT, Settlement, settle
from life_widget.analysis.species import Species, species_of
from life_widget.analysis.subjects import board_of, table_html
from life_widget.board.board import Board
from life_widget.board.edits import cleared, painted
from life_widget.errors import LifeError
from life_widget.pattern.pattern import Pattern, Source
from life_widget.rules.rule import Rule

UNKNOWN = "unknown"
SHORT_PERIOD, LONGEST_PERIOD = 30, 2048


@dataclass(frozen=True)
class Census:
    """`counts` maps apgcodes to numbers, commonest first.

    The key "unknown" counts what could not be told apart, and boards that could not be counted.
    """

    counts: Counter[str]
    _rules: dict[str, Rule] = field(repr=False, compare=False)

    @property
    def names(self) -> dict[str, str]:
        """The library's name for each apgcode that has one."""
        found = {}
        for code in self.counts.keys() - {UNKNOWN}:
            period = 1 if code[1] == "s" else int(code[2:].partition("_")[0])
            species = species_of(Pattern.from_text(code).cells, self._rules[code], period)
            if species and species.name:
                found[code] = species.name
        return found

    def __str__(self) -> str:
        names = self.names
        return ", ".join(f"{n:,} x {names.get(c, c)}" for c, n in self.counts.items()) or "nothing"

    def _repr_html_(self) -> str:
        names = self.names | {UNKNOWN: "Did not settle, or could not be taken apart"}
        rows: list[list[str | bytes]] = [
            [
                "" if code == UNKNOWN else Pattern.from_text(code)._png(72, 8),
                names.get(code, ""),
                f"{count:,}",
                code,
            ]
            for code, count in list(self.counts.items())[:40]
        ]
        if more := len(self.counts) - len(rows):
            rows.append(["", f"and {more:,} rarer kinds, in .counts"])
        return table_html(rows or [["", "Nothing is left."]], ("", "Name", "Count", "apgcode"))


def census_from(counts: Counter[str], rules: dict[str, Rule]) -> Census:
    ordered = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return Census(Counter(dict(ordered)), rules)


def _objects(board: Board, period: int) -> list[Species | None]:
    if period <= SHORT_PERIOD:
        found = find_objects(board, period, period).species
        if all(found):
            return found
    # Ships that circle a torus make the period long. Set them aside, unless the rest needs them.
    objects = find_objects(board, 2, SHIP_PERIODS)
    moving = [bool(species and species.moves) for species in objects.species]
    ships = [species for species, moves in zip(objects.species, moving, strict=True) if moves]
    blank = cleared(board)
    fleet = painted(blank, objects.cells_of(moving))
    rest = painted(blank, objects.cells_of([not moves for moves in moving]))
    if fleet.after(period) != fleet or rest.after(period) != rest:
        ships, rest = [], board
    cycle = Figure(rest).cycle(min(period, LONGEST_PERIOD))
    return [*ships, *(find_objects(rest, cycle[0], cycle[0]).species if cycle else [None])]


def count_objects(settled: Settlement) -> Counter[str]:
    if settled.period is None or settled.board.rule._law.why_bounded:
        return Counter({UNKNOWN: 1})
    found: list[Species | None] = []
    if not settled.board._grid.infinite:
        found = _objects(settled.board, settled.period)
    for mover in settled._movers:
        # Ships in line would touch if their whole paths were drawn.
        phases = min(mover.period, 2) if any(mover.velocity) else mover.period
        parts = find_objects(mover.board, phases, mover.period).species
        found += (
            parts if all(parts) else find_objects(mover.board, mover.period, mover.period).species
        )
    counts = Counter[str]()
    for species, number in Counter(found).items():
        counts[(species and species.apgcode) or UNKNOWN] += number
    return counts


def census(subject: Source, *, limit: int = DEFAULT_LIMIT) -> Census:
    """Settle the board, and count its objects by apgcode."""
    board = board_of(subject)
    if reason := board.rule._law.why_bounded:
        raise LifeError(
            f"A census needs a two-state 3x3 rule without B0, but {board.rule} {reason}. "
            "settle() works with any rule."
        )
    counts = count_objects(settle(board, limit=limit))
    return census_from(counts, dict.fromkeys(counts, board.rule))
