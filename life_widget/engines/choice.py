"""Which engine does a job, and running it in slices that can be shown or interrupted."""

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from life_widget.arguments import one_of
from life_widget.cells.quadtree import Shape
from life_widget.engines import convolve
from life_widget.engines.bounded import PACK_ABOVE, Bounded, Dense, Packed, bounded
from life_widget.engines.function import call_step
from life_widget.engines.loading import has_numba, load
from life_widget.errors import LifeError
from life_widget.rules.grids import DEAD, WRAP, Grid
from life_widget.rules.names import rule_name
from life_widget.rules.rule import Law

if TYPE_CHECKING:
    from life_widget.engines.hashlife.plane import Plane

World: TypeAlias = "Bounded | Plane"
ENGINES = ("auto", "convolve", "bitwise", "hashlife")

# In cell updates. A small job on a small board always stays on convolve2d. Others do until
# they add up to about what loading numba costs.
SMALL_JOB = 250_000
WORTH_LOADING = 30_000_000
SLICE_WORK = 500_000_000
SLICE_SECONDS = 0.05

_work_so_far = 0


def plane_of(cells: Shape) -> "Plane":
    """Two-state cells on the infinite plane."""
    plane: Plane = load("life_widget.engines.hashlife.plane").Plane.of(cells)
    return plane


def suits_bitwise(law: Law, grid: Grid) -> bool:
    return law.table is not None and grid.edges in (WRAP, DEAD)


def check_engine(engine: str, law: Law, grid: Grid) -> None:
    """Refuse an engine, rule and grid that do not go together."""
    one_of(engine, "engine", ENGINES)
    if grid.infinite and law.why_bounded:
        raise LifeError(
            f"The rule {rule_name(law.text)} cannot run on the infinite plane, because it "
            f'{law.why_bounded}. Choose another rule, or another boundary, such as "wrap".'
        )
    if engine != "auto" and (engine == "hashlife") != grid.infinite:
        raise LifeError(
            f"The {engine} engine cannot run boundary={grid.boundary!r}: hashlife runs the "
            'infinite plane, and the others bounded boards. Use engine="auto".'
        )
    if engine == "bitwise" and not suits_bitwise(law, grid):
        raise LifeError(
            f'The bitwise engine runs 3x3 rules on "wrap" and "dead" edges, not {law.text} '
            f'on {grid.boundary!r}. Use engine="auto".'
        )
    if (grid.infinite or engine == "bitwise") and not has_numba():
        feature = "The infinite plane" if grid.infinite else "The bitwise engine"
        raise LifeError(f"{feature} needs numba. Install it with `pip install numba`.")


def engine_after_change(engine: str, law: Law, grid: Grid) -> str:
    """The engine that was chosen, or "auto" if it cannot run the new rule and grid."""
    try:
        check_engine(engine, law, grid)
    except LifeError:
        check_engine(engine := "auto", law, grid)
    return engine


def _wants_bitwise(engine: str, law: Law, grid: Grid, generations: int) -> bool:
    global _work_so_far
    work = grid.box.area * generations
    is_small = work < SMALL_JOB and grid.box.area <= PACK_ABOVE
    if engine != "auto" or is_small or not suits_bitwise(law, grid):
        return engine == "bitwise"
    _work_so_far += work
    return _work_so_far >= WORTH_LOADING and has_numba()


def run(
    world: World, law: Law, grid: Grid, engine: str, generations: int
) -> Iterator[tuple[int, World]]:
    """Yield (generations done, cells) many times a second, ending with them all done."""
    if not generations:
        return
    if not isinstance(world, Bounded):
        assert law.table
        yield from world.run(law.table, generations)
    elif _wants_bitwise(engine, law, grid, generations):
        yield from _run_bitwise(world, law, grid, generations)
    else:
        cells = world.array()
        for done in range(1, generations + 1):
            cells = call_step(cells, law) if law.function else convolve.step(cells, law, grid)
            yield done, bounded(cells, law.states)


def _run_bitwise(
    world: Bounded, law: Law, grid: Grid, generations: int
) -> Iterator[tuple[int, World]]:
    advance = load("life_widget.engines.bitwise").advance
    packed = world if isinstance(world, Packed) else Packed.of(world.array(), law.states)
    done, stride = 0, max(SLICE_WORK // (packed.data.size * 64 + 2048 * packed.data.shape[1]), 1)
    while done < generations:
        start, count = time.monotonic(), min(stride, generations - done)
        packed = advance(packed, law, grid.edges == WRAP, count)
        done += count
        if time.monotonic() - start < SLICE_SECONDS / 2:
            stride *= 2
        yield done, packed if isinstance(world, Packed) else Dense(packed.array())
