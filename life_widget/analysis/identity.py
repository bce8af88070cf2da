"""identify: what a pattern is."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from life_widget import library
from life_widget.analysis.objects import (
    SHIP_PERIODS,
    SLOW_PERIODS,
    as_periodic,
    find_objects,
    key_of,
    speed_text,
)
from life_widget.analysis.repetition import CycleFinder, leads_again, movers_of, varies_text
from life_widget.analysis.subjects import board_of, table_html
from life_widget.arguments import whole
from life_widget.board.state import BoardState
from life_widget.cells.neighborhoods import orientations
from life_widget.cells.store import CellStore
from life_widget.pattern.emission import Emission, emission_of, grown, is_steady, stages
from life_widget.pattern.pattern import Source, thumbnail
from life_widget.pattern.sources import library_data

LARGEST_CODED = 2**16  # cells in the bounding box
LARGEST_ASH = (
    10_000  # cells; a methuselah may grow faster and faster for a while, but not past this
)


@dataclass(frozen=True)
class Identity:
    """What `identify` found. Whatever is unknown, or does not apply, is None.

    `gives_off` names each object that a gun or a puffer makes in a period, if they are all known.
    """

    kind: str
    period: int | None
    displacement: tuple[int, int] | None
    speed: str | None
    apgcode: str | None
    name: str | None
    gives_off: tuple[str, ...]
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


def _given_off(emission: Emission) -> tuple[str, ...]:
    """The name, or else the apgcode, of each object that a period adds, if all of them have one."""
    before, after = (
        Counter((kind.name or kind.apgcode or "") if kind else "" for kind in found.kinds)
        for found in (find_objects(board, 2, SHIP_PERIODS) for board in emission.output)
    )
    added = after - before
    return () if "" in added else tuple(sorted(added.elements()))


def _emitter(emission: Emission, name: str | None, board: BoardState) -> Identity:
    period, displacement = emission.engine.period, emission.engine[1:]
    speed, output = speed_text(displacement, period), _given_off(emission)
    kind = "puffer" if speed else "gun"
    summary = ", ".join(filter(None, (kind, f"period {period:,}", speed)))
    if output:
        listed = ", ".join(f"{n} x {each}" for each, n in Counter(output).most_common())
        summary += f"; each period it gives off {listed}"
    return Identity(kind, period, displacement, speed, None, name, output, summary, board)


def _advice(first: BoardState, last: BoardState, limit: int) -> str:
    """What to try, when nothing has repeated by the last board."""
    if not last.population and not (first.rule.fills_empty_space or first.rule.is_opaque):
        return f"dies out at generation {last.generation:,}"
    unknown = f"period unknown: no repeat within the limit of {limit:,}"
    if not first.grid.is_plane:
        return f"{unknown}; try settle(). Guns and puffers are known only on the infinite plane"
    sizes, age = [first.population, last.population], limit
    while age < 16 * limit and (later := grown(first, 2 * age)):
        if is_steady(later, limit) and movers_of(later, SLOW_PERIODS) is not None:
            return f"{unknown}; try settle()"
        sizes, age = [*sizes, later.population], 2 * age
    size = f"{unknown}, and it has {sizes[-1]:,} cells by generation {first.generation + age:,}"
    gains = np.diff(sizes)[-3:]
    if age == limit and last.population > 20 * first.population:
        return size
    # Steady growth would only double with the time.
    if sizes[-1] > LARGEST_ASH and gains[0] > 0 and (gains[1:] > 3 * gains[:-1]).all():
        return f"{size}, growing faster and faster"
    return f"{size}; settle() will show if it is a methuselah, and a higher limit a gun or a puffer"


def identify(subject: Source, *, limit: int = 1000) -> Identity:
    """Whether a pattern is a still life, an oscillator, a spaceship, a gun or a puffer, and which.

    Args:
        subject: A widget, a Board, or any other source.
        limit: The longest period to look for. A gun or a puffer must also be running steadily
            within four times as many generations. Otherwise the kind is "other".

    Example:
        >>> print(identify("bo$2bo$3o!"))
        glider: spaceship, period 4, c/4 diagonal
        >>> print(identify("gun"))
        Gosper glider gun: gun, period 30; each period it gives off 1 x glider
    """
    board, limit = board_of(subject), whole(limit, "limit", 1)
    if not board.population:
        return Identity("other", None, None, None, None, None, (), "empty", board)
    finder = CycleFinder(board)
    pattern = finder.pattern
    for longest in stages(limit):
        if cycle := finder.cycle(longest):
            break
        if board.grid.is_plane and (emission := emission_of(board, longest)):
            return _emitter(emission, _name_by_cells(pattern, board), board)
    if not cycle or (board.rule.is_opaque and not leads_again(board, finder.latest)):
        summary = (
            f"no period: {varies_text(board)}" if cycle else _advice(board, finder.latest, limit)
        )
        name = _name_by_cells(pattern, board)
        return Identity("other", None, None, None, None, name, (), summary, board)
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
    return Identity(kind, period, displacement, speed, apgcode, name, (), summary, board)
