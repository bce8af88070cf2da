"""survey: many soups, on any executor."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, as_completed
from dataclasses import replace
from itertools import product
from math import lcm
from typing import Any, NamedTuple

import numpy as np

from life_widget.analysis.counting import Census, census_from, census_html, count_objects
from life_widget.analysis.objects import SHIP_PERIODS, Objects, on_plane
from life_widget.analysis.repetition import comes_apart
from life_widget.analysis.settling import DEFAULT_LIMIT, run_until_settled
from life_widget.analysis.subjects import table_html
from life_widget.arguments import between, generator, whole
from life_widget.board.soups import DEFAULT_DENSITY, make_symmetric, random_board, soup, soup_shape
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array
from life_widget.cells.points import Points
from life_widget.engines.loading import has_numba, load
from life_widget.engines.select import BITWISE_PLANE, ENGINES
from life_widget.errors import LifeError, quoted
from life_widget.pattern.emission import STEPS
from life_widget.progress import progress_bar
from life_widget.rules.automaton import Automaton
from life_widget.rules.rule import Rule, RuleLike, automaton_of
from life_widget.wrapping import wrap

CELLS_PER_BATCH, SOUPS_PER_BATCH = 2**19, 256
CELLS_WORTH_COMPILING = 20_000
# Soups on the plane that pass these sizes, or outlast these generations, are settled one by one.
SEARCHED_SIDE, SEARCHED_TILES, SEARCHED_GENERATIONS = 256, 2**12, 2**15
APART = 2**17  # rows between the remains of two soups, when a batch is taken apart as one board
CLEARANCE = 7  # cells between the boxes of two fleets, which allows for their other phases


class Soup(NamedTuple):
    """One random board to run."""

    rule: Automaton
    density: float
    seed: int


class Setting(NamedTuple):
    """What all the soups of a survey share."""

    width: int | None
    height: int | None
    boundary: str | None
    symmetry: str | None

    def board(self, soup: Soup) -> BoardState:
        rule, (width, height, boundary, symmetry) = wrap(Rule, soup.rule), self
        return random_board(
            width, height, soup.density, soup.seed, rule, boundary, "auto", symmetry
        )


class Row(NamedTuple):
    """What became of one soup."""

    lifespan: int | None
    period: int | None
    population: int
    counts: Counter[str]


class Survey(dict[str, Array]):
    """Columns with a row for each soup, as `pandas.DataFrame` takes them, and a total `census`.

    `seeds` has, for each key of the census's counts, the seeds of the soups that made it.
    """

    census: Census
    seeds: dict[str, list[int]]

    def _repr_html_(self) -> str:
        is_endless = np.isnan(self["final_density"]).any()
        rows, (measure, digits) = [], ("population", 1) if is_endless else ("density", 4)
        for rule, density in dict.fromkeys(zip(self["rule"], self["density"], strict=True)):
            chosen = (self["rule"] == rule) & (self["density"] == density)
            lifespans = self["lifespan"][chosen]
            known = lifespans[~np.isnan(lifespans)]
            median = f"{np.median(known):,.0f}" if len(known) else "unknown"
            final = f"{self[f'final_{measure}'][chosen].mean():,.{digits}f}"
            rows.append([rule, f"{density:g}", f"{len(known)} of {len(lifespans)}", median, final])
        heads = "Rule", "Density", "Settled", "Median lifespan", f"Mean final {measure}"
        return table_html(rows, heads) + (census_html(self.census) if self.census.counts else "")


def _settled(board: BoardState, limit: int, fast: bool) -> Row:
    if fast and ENGINES["bitwise"].supports(board.rule, board.grid) and has_numba():
        board = replace(board, engine="bitwise")
    settled = run_until_settled(board, limit)
    return Row(settled.generation, settled.period, settled.board.population, count_objects(settled))


def _have_parted(found: Objects, soups: Array, count: int) -> Array:
    """For each soup, whether its ash and its fleets of common ships can never meet again."""
    ways = {k: int(np.sign(k.displacement if k else (0, 0)) @ (3, 1)) + 4 for k in set(found.kinds)}
    fleets = soups * 9 + np.array([ways[kind] for kind in found.kinds])[found.owners]
    low, high = np.full((count, 9, 2), np.inf), np.full((count, 9, 2), -np.inf)
    for axis, places in enumerate((found.rows * 1.0, found.cols * 1.0)):
        np.minimum.at(low.reshape(-1, 2)[:, axis], fleets, places)
        np.maximum.at(high.reshape(-1, 2)[:, axis], fleets, places)
    speeds = np.array([step.velocity for step in STEPS])
    is_behind = (high[:, :, None] + CLEARANCE <= low[:, None]) & (speeds[:, None] <= speeds)
    are_apart = (is_behind | is_behind.swapaxes(1, 2)).any(axis=3) | np.eye(9, dtype=bool)
    return np.asarray(are_apart.all(axis=(1, 2)))


def _searched(
    soups: dict[int, Array], rule: Automaton, limit: int, patience: int
) -> dict[int, Row]:
    """The rows of those soups on the plane that leave only ash and common ships, as most do."""
    generations = min(2 * limit + 512, SEARCHED_GENERATIONS)
    runner = load(BITWISE_PLANE).Runner(rule.table, SEARCHED_TILES, generations)
    ends, remains = list[tuple[int, int, int]](), []
    for index, cells in soups.items():
        populations, lifespan = runner.run(*np.array(np.nonzero(cells), np.int64), patience)
        if lifespan is not None and lifespan <= limit:
            corner = np.array([[len(ends) * APART + APART // 2], [0]])
            remains.append((runner.cells(ago=1) + corner, runner.cells() + corner))
            ends.append((index, lifespan, int(populations[lifespan])))
    phases = [Points.scattered(*np.hstack(phase)) for phase in zip(*remains, strict=True)]
    if not phases or not phases[0].population:
        return {index: Row(lifespan, 1, 0, Counter()) for index, lifespan, _ in ends}
    found = on_plane(phases, rule, SHIP_PERIODS)
    sources = (found.rows + found.corner[0]) // APART
    made: list[list[Any]] = [[] for _ in ends]
    firsts = np.unique(found.owners, return_index=True)[1]
    for source, kind in zip(sources[firsts].tolist(), found.kinds, strict=True):
        made[source].append(kind)
    rows, have_parted = {}, _have_parted(found, sources, len(ends))
    for (index, lifespan, population), kinds, is_over in zip(ends, made, have_parted, strict=True):
        if is_over and all(kinds):
            sorts = set(kinds)
            period = lcm(*(kind.period for kind in [k for k in sorts if not k.moves] or sorts))
            rows[index] = Row(lifespan, period, population, Counter([k.apgcode for k in kinds]))
    return rows


def _run_batch(soups: list[Soup], setting: Setting, limit: int, fast: bool) -> list[Row]:
    """The soups have one rule."""
    rule, rows = soups[0].rule, dict[int, Row]()
    shape = setting.height or 0, setting.width or 0
    is_searched = comes_apart(setting.board(soups[0])) and max(shape) <= SEARCHED_SIDE
    if fast and is_searched and has_numba():
        waiting = dict(enumerate(soup(shape, each.density, each.seed, rule) for each in soups))
        for cells in waiting.values() if setting.symmetry else ():
            make_symmetric(cells, str(setting.symmetry))
        for patience in (1, 24):  # a ship may still have been among the ash
            rows |= _searched({i: waiting[i] for i in waiting.keys() - rows}, rule, limit, patience)
    return [
        rows.get(i) or _settled(setting.board(each), limit, fast) for i, each in enumerate(soups)
    ]


def _finished(
    batches: list[list[Soup]], executor: Executor | None, *settings: Any
) -> Iterator[tuple[int, list[Row]]]:
    if executor is None:
        yield from enumerate(_run_batch(batch, *settings) for batch in batches)
        return
    futures = {executor.submit(_run_batch, batch, *settings): i for i, batch in enumerate(batches)}
    try:
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        for future in futures:
            future.cancel()


def _listed(values: Any, name: str) -> list[Any]:
    listed = list(values) if np.iterable(values) and not isinstance(values, str) else [values]
    if not listed:
        raise LifeError(f"{name} is an empty list. Give at least one.")
    return listed


def survey(
    soups: int,
    *,
    width: int | None = None,
    height: int | None = None,
    density: float | Iterable[float] = DEFAULT_DENSITY,
    rule: RuleLike | Iterable[RuleLike] = "B3/S23",
    boundary: str | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
    executor: Executor | None = None,
    limit: int = DEFAULT_LIMIT,
) -> Survey:
    """Settle many random boards, and count what is left.

    `Board.random` repeats any one of them, given its seed and the same other arguments.

    Args:
        soups: How many boards to run for each rule and density.
        width: The columns of each soup, 80 by default.
        height: The rows of each soup, 50 by default.
        density: The chance that a cell starts alive, or a list of chances.
        rule: A rule, or a list of rules.
        boundary: As for Board. The edges wrap by default, and "infinite" gives the plane.
        symmetry: As for Board.random.
        seed: A whole number. The same seed always gives the same survey.
        executor: A concurrent.futures.Executor to share the work. It changes only the speed.
        limit: How many generations to wait for each board to settle.

    Example:
        >>> len(survey(3, width=16, height=16, density=[0.2, 0.5])["lifespan"])
        6
    """
    count, limit = whole(soups, "soups", 1), whole(limit, "limit", 1)
    rules = [automaton_of(each) for each in _listed(rule, "rule")]
    densities = [between(each, "density", 0, 1) for each in _listed(density, "density")]
    if executor is not None and not isinstance(executor, Executor):
        raise LifeError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "For Dask, pass client.get_executor()."
        )
    setting, rng = Setting(width, height, boundary, symmetry), generator(seed)
    for each in rules:  # so that bad arguments are refused here, and not in a worker
        grid = setting.board(Soup(each, densities[0], 0)).grid
    rows, cols = soup_shape(grid, width, height, symmetry)
    setting, area = setting._replace(width=cols, height=rows), rows * cols
    planned = [
        Soup(rule, density, int(rng.integers(2**53)))
        for rule, density, _ in product(rules, densities, range(count))
    ]
    size = max(min(CELLS_PER_BATCH // area, len(planned) // 32, SOUPS_PER_BATCH), 1)
    alike = [planned[start : start + count] for start in range(0, len(planned), count)]
    batches = [each[start : start + size] for each in alike for start in range(0, count, size)]
    results: dict[int, list[Row]] = {}
    with progress_bar("Soups", len(batches)) as report:
        fast = grid.infinite or area * len(planned) >= CELLS_WORTH_COMPILING
        for index, batch in _finished(batches, executor, setting, limit, fast):
            results[index] = batch
            report(len(results))
    outcomes = [outcome for index in sorted(results) for outcome in results[index]]

    populations = np.array([outcome.population for outcome in outcomes])
    result = Survey(
        rule=np.array([str(soup.rule) for soup in planned]),
        density=np.array([soup.density for soup in planned]),
        seed=np.array([soup.seed for soup in planned]),
        lifespan=np.array([outcome.lifespan for outcome in outcomes], float),
        period=np.array([outcome.period for outcome in outcomes], float),
        final_population=populations,
        final_density=populations / (np.nan if grid.infinite else area),
    )
    total, found_under, seeds = Counter[str](), dict[str, Automaton](), dict[str, list[int]]()
    for each_soup, outcome in zip(planned, outcomes, strict=True):
        for code, number in outcome.counts.items():
            total[code] += number
            found_under.setdefault(code, each_soup.rule)
            seeds.setdefault(code, []).append(each_soup.seed)
    result.census = census_from(total, found_under)
    result.seeds = {code: seeds[code] for code in result.census.counts}
    return result
