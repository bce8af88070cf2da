"""Which engine does a job. The compiled ones are only chosen here, and are loaded on first use."""

import time
from typing import cast

import numpy as np

from life_widget.arguments import one_of
from life_widget.cells.arrays import Array
from life_widget.cells.bounded import NARROW, PACK_ABOVE, Bounded, Dense, Packed
from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.cells.memory import out_of_memory
from life_widget.cells.neighborhoods import WEIGHTS, totals
from life_widget.cells.store import BoardStore
from life_widget.engines.base import TURN, Engine, Progress, Steppable
from life_widget.engines.loading import (
    HASHLIFE,
    SMALL_JOB,
    WORTH_LOADING,
    Investment,
    StillCompiling,
    has_numba,
    is_loaded,
    load,
)
from life_widget.engines.patch import PatchEngine
from life_widget.engines.tile_engine import TileEngine
from life_widget.engines.tiles import Tiles
from life_widget.errors import LifeError

SLICE_WORK = 500_000_000  # cell updates
SLICE_SECONDS = 0.05
PLANE_STEP = 10_000  # what one generation alone costs the plane's other engines, in cell updates
# The tile engine's time for a generation, and for each tile in it, in convolve2d's cell updates.
STEP_COST, TILE_COST = 2000, 100
LEAP = 2**15  # generations; without numba, HashLife is slower than tiles on anything shorter
BANDS, BITWISE_PLANE = "life_widget.engines.bitwise.bands", "life_widget.engines.bitwise.plane"


def can_leap(rule: Steppable) -> bool:
    """Whether HashLife runs the rule: it has two states, sees 3x3 cells, and has no B0."""
    return rule.states == 2 and rule.table is not None and not rule.why_bounded


class HashLifeEngine(Engine):
    """Remembers the future of every square that it has seen, and so can leap."""

    name, runs = "hashlife", "two-state 3x3 rules on the infinite plane"
    _investment = Investment()

    def supports(self, rule: Steppable, grid: Grid) -> bool:
        return grid.is_plane and can_leap(rule)

    def pays_off(self, cells: BoardStore, grid: Grid, generations: int) -> bool:
        if not isinstance(cells, Tiles) or is_loaded(HASHLIFE):
            return True
        cost = STEP_COST + TILE_COST * len(cells.keys)
        work, turn = cost * generations, cost * min(generations, TURN)
        if work >= WORTH_LOADING:
            return generations >= LEAP or has_numba()
        try:
            is_due = turn >= SMALL_JOB and self._investment.pays_off(turn, work - turn)
            return is_due and bool(load(HASHLIFE))
        except StillCompiling:  # play goes on with tiles meanwhile
            return False

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        yield from load(HASHLIFE).Universe.of(cells).run(rule.table, generations)


def _is_small(grid: Grid, generations: int) -> bool:
    """Whether a job on a bounded board is of a classroom's size, and so stays on convolve2d."""
    area = grid.height * grid.width
    return area * generations < SMALL_JOB and area <= PACK_ABOVE


def _stride(cells: Packed) -> int:
    """How many generations to run before first reporting progress."""
    return max(SLICE_WORK // int(cells.data.size * 64 + 2048 * cells.data.shape[1]), 1)


class BitwiseEngine(Engine):
    """Steps 64 cells at once, as bits. It imports numba and bitwise/ only when it first runs."""

    name, runs, needs_numba = "bitwise", "3x3 rules on bounded boards", True
    _investment = Investment()

    def supports(self, rule: Steppable, grid: Grid) -> bool:
        return rule.table is not None and not grid.infinite

    def pays_off(self, cells: BoardStore, grid: Grid, generations: int) -> bool:
        work = grid.height * grid.width * generations
        return not _is_small(grid, generations) and self._investment.pays_off(work)

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        assert rule.table
        table = rule.table
        # A narrow board would leave most of each word empty, so it runs on its side.
        if is_turned := grid.width < NARROW < grid.height and grid.edges in (WRAP, DEAD):
            cells, grid = Dense(cells.array().T), Grid(grid.edges, grid.width, grid.height)
            table = np.frombuffer(table, np.uint8)[totals(WEIGHTS.T)].tobytes()
        packed = cast(Bounded, cells).packed(rule.states)
        advance, done, stride = load(BANDS).advance, 0, _stride(packed)
        while done < generations:
            start, count = time.monotonic(), min(stride, generations - done)
            packed = advance(packed, table, rule.states, grid, count)
            done += count
            if time.monotonic() - start < SLICE_SECONDS / 2:
                stride *= 2
            yield done, Dense(packed.array().T) if is_turned else packed.unpacked_if_small()


FEW = 8  # generations: a small job of no more than this always runs on convolve2d


class ReferenceEngine(Engine):
    """For Life and its relatives, each step is the one in convolve.py."""

    name, runs = "convolve", "bounded boards"
    is_quick = False

    def supports(self, rule: Steppable, grid: Grid) -> bool:
        return not grid.infinite

    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        array, step = cells.array(), rule.quick_step if self.is_quick else rule.step
        for done in range(1, generations + 1):
            array = step(array, grid)
            yield done, rule.hold(array)


class QuickEngine(ReferenceEngine):
    """Calls `quick_step`. It takes larger jobs until numba is loaded, or if there is none."""

    name, is_quick = "", True

    def pays_off(self, cells: BoardStore, grid: Grid, generations: int) -> bool:
        return generations > FEW or not _is_small(grid, generations)


_BITWISE, _counting = BitwiseEngine(), Investment()
# "auto" takes the first that supports the rule and grid, and that pays off for the job.
_IN_ORDER = (
    HashLifeEngine(),
    PatchEngine(),
    TileEngine(),
    _BITWISE,
    QuickEngine(),
    ReferenceEngine(),
)
ENGINES = {engine.name: engine for engine in _IN_ORDER if engine.name}
_NAMES = ("auto", *ENGINES)


def run(cells: BoardStore, rule: Steppable, grid: Grid, name: str, generations: int) -> Progress:
    """Step the cells with the engine of that name, or with the best one for "auto"."""
    done = 0
    try:
        while left := generations - done:
            engine, before = ENGINES.get(name) or _best(cells, rule, grid, left), done
            for more, after in engine.run(cells, rule, grid, left):
                done, cells = before + more, after
                yield done, cells
    except MemoryError as error:
        raise out_of_memory() from error


def counted(
    cells: BoardStore, rule: Steppable, grid: Grid, generations: int
) -> tuple[Array, BoardStore] | None:
    """The first few populations, and the cells by then. None if compiled code would not help."""
    if grid.is_plane and can_leap(rule):
        is_due = _counting.pays_off(PLANE_STEP * min(generations, TURN), PLANE_STEP * generations)
        return load(BITWISE_PLANE).counted(cells, rule.table, generations) if is_due else None
    if not (_BITWISE.supports(rule, grid) and _BITWISE.pays_off(cells, grid, generations)):
        return None
    packed = cast(Bounded, cells).packed(rule.states)
    counts = np.zeros(min(_stride(packed), generations), np.int64)
    packed = load(BANDS).advance(packed, rule.table, rule.states, grid, len(counts), counts)
    return counts, packed.unpacked_if_small()


def _best(cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Engine:
    for engine in _IN_ORDER:
        if engine.supports(rule, grid) and engine.pays_off(cells, grid, generations):
            break
    return engine


def check_engine(name: str, rule: Steppable, grid: Grid) -> None:
    """Refuse an engine, rule and grid that do not go together."""
    engine = ENGINES.get(one_of(name, "engine", _NAMES))
    if grid.infinite and rule.why_bounded:
        where = "the infinite plane" if grid.is_plane else f"the infinite grid {grid.boundary}"
        raise LifeError(
            f"The rule {rule.name} cannot run on {where}, because it "
            f'{rule.why_bounded}. Choose another rule, or another boundary, such as "wrap".'
        )
    if engine and not engine.supports(rule, grid):
        raise LifeError(
            f"The {name} engine cannot run {rule.name} with boundary={grid.boundary!r}: "
            f'it runs {engine.runs}. Use engine="auto", or choose another rule or boundary.'
        )
    if engine and engine.needs_numba and not has_numba():
        raise LifeError(
            f"The {name} engine needs numba, which is not installed or is switched off. "
            'Use engine="auto", which gives the same cells.'
        )


def engine_after_change(name: str, rule: Steppable, grid: Grid) -> str:
    """The engine that was chosen, or "auto" if it cannot run the new rule and grid."""
    try:
        check_engine(name, rule, grid)
    except LifeError:
        check_engine(name := "auto", rule, grid)
    return name
