"""survey: many soups, on any executor."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, as_completed
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from life_widget.analysis.counting import Census, census_from, census_html, count_objects
from life_widget.analysis.settling import DEFAULT_LIMIT, run_until_settled
from life_widget.analysis.subjects import table_html
from life_widget.arguments import between, generator, whole
from life_widget.board.create import DEFAULT_DENSITY, random_board
from life_widget.cells.arrays import Array
from life_widget.engines.loading import has_numba
from life_widget.engines.select import ENGINES
from life_widget.errors import LifeError, quoted
from life_widget.progress import progress_bar
from life_widget.rules.automaton import Automaton
from life_widget.rules.rule import Rule, RuleLike, automaton_of
from life_widget.wrapping import wrap

CELLS_PER_BATCH = 2**19
CELLS_WORTH_COMPILING = 20_000


class Soup(NamedTuple):
    """One random board to run."""

    rule: Automaton
    density: float
    seed: int


class Row(NamedTuple):
    """What became of one soup."""

    lifespan: int | None
    period: int | None
    population: int
    counts: Counter[str]


class Survey(dict[str, Array]):
    """Columns with a row for each soup, as `pandas.DataFrame` takes them, and a total `census`."""

    census: Census

    def _repr_html_(self) -> str:
        rows = []
        for rule, density in dict.fromkeys(zip(self["rule"], self["density"], strict=True)):
            chosen = (self["rule"] == rule) & (self["density"] == density)
            lifespans = self["lifespan"][chosen]
            known = lifespans[~np.isnan(lifespans)]
            median = f"{np.median(known):,.0f}" if len(known) else "unknown"
            final = f"{self['final_density'][chosen].mean():.4f}"
            rows.append([rule, f"{density:g}", f"{len(known)} of {len(lifespans)}", median, final])
        heads = "Rule", "Density", "Settled", "Median lifespan", "Mean final density"
        return table_html(rows, heads) + (census_html(self.census) if self.census.counts else "")


def _run_batch(soups: list[Soup], shape: tuple[int, int], limit: int, fast: bool) -> list[Row]:
    outcomes = []
    for rule, density, seed in soups:
        board = random_board(shape[1], shape[0], density, seed, wrap(Rule, rule), None, "auto")
        if fast and ENGINES["bitwise"].supports(rule, board.grid) and has_numba():
            board = replace(board, engine="bitwise")
        settled = run_until_settled(board, limit)
        counts = count_objects(settled)
        outcomes.append(Row(settled.generation, settled.period, settled.board.population, counts))
    return outcomes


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
    width: int = 80,
    height: int = 50,
    density: float | Iterable[float] = DEFAULT_DENSITY,
    rule: RuleLike | Iterable[RuleLike] = "B3/S23",
    seed: int | None = None,
    executor: Executor | None = None,
    limit: int = DEFAULT_LIMIT,
) -> Survey:
    """Settle many random boards, and count what is left.

    `Board.random(width=, height=, density=, rule=, seed=)` repeats any one of them.

    Args:
        soups: How many boards to run for each rule and density.
        width: The columns of each board. Its edges wrap.
        height: The rows of each board.
        density: The chance that a cell starts alive, or a list of chances.
        rule: A rule, or a list of rules.
        seed: A whole number. The same seed always gives the same survey.
        executor: A concurrent.futures.Executor to share the work. It changes only the speed.
        limit: How many generations to wait for each board to settle.

    Example:
        >>> len(survey(3, width=16, height=16, density=[0.2, 0.5])["lifespan"])
        6
    """
    count, limit = whole(soups, "soups", 1), whole(limit, "limit", 1)
    shape = whole(height, "height", 1), whole(width, "width", 1)
    rules = [automaton_of(each) for each in _listed(rule, "rule")]
    densities = [between(each, "density", 0, 1) for each in _listed(density, "density")]
    if executor is not None and not isinstance(executor, Executor):
        raise LifeError(
            f"executor must be a concurrent.futures.Executor, not {quoted(executor)}. "
            "For Dask, pass client.get_executor()."
        )
    rng, area = generator(seed), shape[0] * shape[1]
    planned = [
        Soup(rule, density, int(rng.integers(2**53)))
        for rule, density, _ in product(rules, densities, range(count))
    ]
    size = max(min(CELLS_PER_BATCH // area, len(planned) // 32), 1)
    batches = [planned[start : start + size] for start in range(0, len(planned), size)]
    results: dict[int, list[Row]] = {}
    with progress_bar("Soups", len(batches)) as report:
        fast = area * len(planned) >= CELLS_WORTH_COMPILING
        for index, batch in _finished(batches, executor, shape, limit, fast):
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
        final_density=populations / area,
    )
    total, found_under = Counter[str](), dict[str, Automaton]()
    for soup, outcome in zip(planned, outcomes, strict=True):
        total.update(outcome.counts)
        found_under = dict.fromkeys(outcome.counts, soup.rule) | found_under
    result.census = census_from(total, found_under)
    return result
