"""census: count the objects on a board, now or when it has settled."""

from collections import Counter
from dataclasses import dataclass, field, replace

from life_widget.analysis.objects import (
    SHIP_PERIODS,
    Objects,
    PeriodicObject,
    as_periodic,
    find_objects,
    objects_now,
)
from life_widget.analysis.repetition import CycleFinder, Mover
from life_widget.analysis.settling import DEFAULT_LIMIT, Outcome, run_until_settled
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import flag, whole
from life_widget.board.edits import cleared, painted
from life_widget.board.state import BoardState
from life_widget.cells.grids import Grid
from life_widget.engines.select import can_leap
from life_widget.errors import LifeError
from life_widget.formats.reading import read_text
from life_widget.pattern.motion import compass
from life_widget.pattern.pattern import Source, thumbnail
from life_widget.rules.automaton import Automaton

UNKNOWN = "unknown"
SHORT_PERIOD, LONGEST_PERIOD = 30, 2048


@dataclass(frozen=True)
class FoundObject:
    """One object of a census. `bounds` is its (top, left, bottom, right) on the board counted.

    `heading` is the way that a spaceship travels, such as "SE", or else None.
    """

    apgcode: str
    name: str | None
    bounds: tuple[int, int, int, int]
    heading: str | None = None


@dataclass(frozen=True)
class Census:
    """`counts` maps apgcodes to numbers, commonest first.

    The key "unknown" counts what could not be told apart, and boards that could not be counted.
    `objects` lists one board's objects from the top down. A survey's census has none.
    """

    counts: Counter[str]
    _rules: dict[str, Automaton] = field(repr=False, compare=False)
    objects: tuple[FoundObject, ...] = field(default=(), repr=False, compare=False)

    @property
    def names(self) -> dict[str, str]:
        """The library's name for each apgcode that has one."""
        found = {}
        for code in self.counts.keys() - {UNKNOWN}:
            period = 1 if code[1] == "s" else int(code[2:].partition("_")[0])
            periodic = as_periodic(read_text(code).cells.array(), self._rules[code], period)
            if periodic and periodic.name:
                found[code] = periodic.name
        return found

    def __str__(self) -> str:
        names = self.names
        return ", ".join(f"{n:,} x {names.get(c, c)}" for c, n in self.counts.items()) or "nothing"

    def _repr_html_(self) -> str:
        return census_html(self)


def census_html(found: Census) -> str:
    names = found.names | {UNKNOWN: "Not settled, or could not be taken apart"}
    rows: list[list[str | bytes]] = [
        [
            "" if code == UNKNOWN else thumbnail(read_text(code), 72, 8),
            names.get(code, ""),
            f"{count:,}",
            code,
        ]
        for code, count in list(found.counts.items())[:40]
    ]
    if more := len(found.counts) - len(rows):
        rows.append(["", f"and {more:,} rarer kinds, in .counts"])
    return table_html(rows or [["", "Nothing is left."]], ("", "Name", "Count", "apgcode"))


def census_from(counts: Counter[str], rules: dict[str, Automaton]) -> Census:
    ordered = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return Census(Counter(dict(ordered)), rules)


def _on_bounded_board(board: BoardState, period: int) -> list[Objects]:
    if period <= SHORT_PERIOD:
        found = find_objects(board, period, period)
        if all(found.kinds):
            return [found]
    # Ships that circle a torus make the period long. Set them aside, unless the rest needs them.
    objects = find_objects(board, 2, SHIP_PERIODS)
    moving = [bool(periodic and periodic.moves) for periodic in objects.kinds]
    ships, blank = [objects.only(moving)], cleared(board)
    fleet = painted(blank, objects.cells_of(moving))
    rest = painted(blank, objects.cells_of([not moves for moves in moving]))
    if fleet.after(period) != fleet or rest.after(period) != rest:
        ships, rest = [], board
    cycle = CycleFinder(rest).cycle(min(period, LONGEST_PERIOD))
    return [*ships, find_objects(rest, cycle[0], cycle[0]) if cycle else Objects.unknown(rest)]


def _in_mover(mover: Mover, generation: int) -> Objects:
    # Ships in line would touch if their whole paths were drawn.
    board, period = mover.at(generation), mover.period
    found = find_objects(board, min(period, 2) if any(mover.velocity) else period, period)
    return found if all(found.kinds) else find_objects(board, period, period)


def _separated(settled: Outcome) -> list[Objects] | None:
    board = settled.board
    if settled.period is None or not can_leap(board.rule):
        return None
    if board.grid.is_plane:
        return [_in_mover(mover, board.generation) for mover in settled.movers]
    return _on_bounded_board(board, settled.period)


def _code(periodic: PeriodicObject | None) -> str:
    return (periodic and periodic.apgcode) or UNKNOWN


def count_objects(settled: Outcome) -> Counter[str]:
    if (groups := _separated(settled)) is None:
        return Counter({UNKNOWN: 1})
    counts = Counter[str]()
    for periodic, number in Counter(kind for group in groups for kind in group.kinds).items():
        counts[_code(periodic)] += number
    return counts


def _located(groups: list[Objects], grid: Grid) -> list[FoundObject]:
    found = [
        FoundObject(_code(kind), kind.name, box[:], compass(*kind.displacement))
        if kind
        else FoundObject(UNKNOWN, None, box[:])
        for group in groups
        for kind, box in zip(group.kinds, group.boxes(grid), strict=True)
    ]
    return sorted(found, key=lambda each: each.bounds)


def census(subject: Source, *, settle: bool = True, limit: int = DEFAULT_LIMIT) -> Census:
    """Settle the board, and count its objects by apgcode.

    Args:
        subject: A widget, a Board, or any other source.
        settle: False counts what is on the board now, and runs nothing into anything else.
        limit: How many generations to wait for it to settle.

    Example:
        >>> census("R-pentomino").counts["xq4_153"]  # gliders
        6
        >>> census(Board("gun").after(90), settle=False).counts["xq4_153"]
        3
    """
    board = board_of(subject)
    if not can_leap(board.rule):
        raise LifeError(
            f"A census needs a two-state 3x3 rule without B0, which {board.rule.name} is not. "
            "settle() works with any rule."
        )
    limit = whole(limit, "limit", 1)
    if not flag(settle, "settle"):
        objects = _located([objects_now(board)], board.grid)
    elif (groups := _separated(settled := run_until_settled(board, limit))) is None:
        objects = [FoundObject(UNKNOWN, None, settled.board.cells.box[:])]
    else:
        objects = _located(groups, board.grid)
    counts = Counter(each.apgcode for each in objects)
    return replace(census_from(counts, dict.fromkeys(counts, board.rule)), objects=tuple(objects))
