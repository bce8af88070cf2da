"""Cells alone on the plane: what they become, and which way they go."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box, Cells, cut_out, live_box
from life_widget.cells.grids import DEAD, INFINITE, Grid
from life_widget.cells.store import BoardStore, CellStore
from life_widget.engines.select import can_leap
from life_widget.engines.tiles import plane_of
from life_widget.errors import LifeError
from life_widget.rules.automaton import Automaton

LONGEST_PERIOD = 1000  # a pattern can be run backwards only if it repeats this soon
SMALLEST_GUN = 25  # cells; a smaller pattern may look like a gun by chance
GLIMPSE_GENERATIONS, GLIMPSE_WORK = 128, 2**20  # the most that `_glimpse` runs; work is cells
# Clockwise from the top. The three-letter ones are for ships that move like a knight.
HEADINGS = (
    *("N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE"),
    *("S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"),
)


def _after(cells: BoardStore, rule: Automaton, generations: int) -> BoardStore:
    return BoardState(Grid(INFINITE), rule, cells).after(generations).cells


def cycle_of(cells: BoardStore, rule: Automaton, limit: int) -> tuple[int, int, int] | None:
    """The period, and how far down and across the cells move in it, if it is at most `limit`."""
    later = cells
    for period in range(1, limit + 1):
        later = _after(later, rule, 1)
        if not 0 < later.population <= 20 * cells.population + 5000:  # dead, or far too large
            break
        if cells.same_shape(later):
            return period, later.box.top - cells.box.top, later.box.left - cells.box.left
    return None


def _glimpse(cells: CellStore, rule: Automaton) -> Iterator[tuple[Box, Cells]]:
    """The box and the cells of this generation and the next ones, for a few milliseconds' work.

    Plain arrays are stepped, because an engine might stop to compile.
    """
    box, reach, work = cells.box, max(rule.reach, 1), 0
    if rule.why_bounded or not 0 < box.area <= GLIMPSE_WORK // 4:
        return
    array = cells.window(box)
    for _ in range(GLIMPSE_GENERATIONS + 1):
        yield box, array
        wide = box.grown(reach)
        if (work := work + wide.area * reach) > GLIMPSE_WORK:
            return
        array = cut_out(array, wide.moved(-box.top, -box.left))
        array = rule.quick_step(array, Grid(DEAD, *wide.shape))
        if not (live := live_box(array)):
            return
        box, array = live.moved(wide.top, wide.left), array[live.slices]


def soon_repeats(cells: CellStore, rule: Automaton, room: tuple[int, int]) -> bool:
    """Whether a quick look shows a still life, oscillator or ship that always fits in `room`."""
    phases = _glimpse(cells, rule)
    for _, first in islice(phases, 1):
        for box, array in phases:
            if any(np.greater(box.grown(rule.reach).shape, room)):
                return False
            if np.array_equal(array, first):
                return True
    return not cells.population


def is_gun(cells: CellStore, rule: Automaton) -> bool:
    """Whether a quick look shows every cell come back to its place, with more beside them."""
    phases = _glimpse(cells, rule)
    for home, first in islice(phases, int(cells.population >= SMALLEST_GUN)):
        for generation, (box, array) in enumerate(phases, 1):
            here = cut_out(array, home.moved(-box.top, -box.left))
            if np.array_equal(here * (first != 0), first):
                return generation > 1 and int(np.count_nonzero(array)) > cells.population
    return False


def evolved(cells: CellStore, rule: Automaton, generations: int) -> CellStore:
    """The cells later on, where they then are. Cells that repeat can also go back."""
    if rule.why_bounded:
        raise LifeError(
            f"A pattern cannot run alone under the rule {rule.name}, because it "
            f"{rule.why_bounded}. Put it on a Board, and use the board's after()."
        )
    plane = plane_of(cells)
    if generations >= 0 or not cells.population:
        return _after(plane, rule, max(generations, 0)).live()
    if not (cycle := cycle_of(plane, rule, LONGEST_PERIOD)):
        raise LifeError(
            "Only a pattern that repeats can take a negative phase, and this one does not within "
            f"{LONGEST_PERIOD:,} generations. For a gun, add its period to the phase."
        )
    period, down, across = cycle
    laps, phase = divmod(generations, period)
    return _after(plane, rule, phase).live().moved(laps * down, laps * across)


def drift_of(cells: BoardStore, rule: Automaton) -> str | None:
    """A heading from how the box's edges move, for a ship of a long period or one with a trail."""
    span = 4096 if can_leap(rule) else 512
    early, late, done = cells, cells, 0
    while done < 2 * span:
        early, late, done = late, _after(late, rule, done or 64), 2 * done or 64
        if late.population > (20 + done // 4) * cells.population + 1000:
            return None
    if not late.population:
        return None
    # An edge that only sways moves far less than the slowest of ships.
    moves = [
        b - a if abs(b - a) > span // 40 else 0 for a, b in zip(early.box, late.box, strict=True)
    ]
    # A puffer or a rake outruns the gliders that it sheds, which move at a quarter of light speed.
    if len(fast := [i for i, move in enumerate(moves) if abs(move) > 0.3 * span]) == 1:
        return compass(*((0, moves[fast[0]]) if fast[0] % 2 else (moves[fast[0]], 0)))
    axes = moves[::2], moves[1::2]  # top and bottom, then left and right
    is_ship = all(bool(near) == bool(far) for near, far in axes)
    is_growing = late.population > 1.2 * early.population
    if any(near * far < 0 for near, far in axes) or not (is_ship or is_growing):
        return None
    down, across = (max(axis, key=abs) for axis in axes)
    heading = compass(down, across, slack=0.1)
    # Growth towards NNE or the like is really two streams, such as a rake and its gliders.
    return heading if is_ship or len(heading or "") < 3 else None


def compass(down: int, across: int, slack: float = 0) -> str | None:
    """The heading of a move. It counts as diagonal if its two parts differ by `slack` or less."""
    vertical = "N" * (down < 0) + "S" * (down > 0)
    horizontal = "W" * (across < 0) + "E" * (across > 0)
    minor, major = sorted((abs(down), abs(across)))
    if not minor or minor >= major * (1 - slack):
        return vertical + horizontal or None
    return (vertical if abs(down) == major else horizontal) + vertical + horizontal
