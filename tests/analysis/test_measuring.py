from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

import numpy as np
import pandas as pd
import pytest
from dask.distributed import Client, LocalCluster
from hypothesis import given
from hypothesis import strategies as st

from life_widget import (
    Board,
    LifeError,
    LifeWidget,
    Pattern,
    census,
    identify,
    patterns,
    settle,
    survey,
)
from tests.oracles import boards, naive_step

BLOCK, BLINKER, BEEHIVE, GLIDER = "xs4_33", "xp2_7", "xs6_696", "xq4_153"
# As published by Catagolue.
APGCODES = {
    "block": BLOCK,
    "blinker": BLINKER,
    "glider": GLIDER,
    "beacon": "xp2_318c",
    "toad": "xp2_7e",
    "lwss": "xq4_6frc",
    "aircraft carrier": "xs6_39c",
    "pentadecathlon": "xp15_4r4z4r4",
    "pulsar": "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
}


def across_the_corner(name, phase=0, boundary="wrap"):
    cells = Board(name, boundary="infinite").after(phase).pattern
    return Board(width=40, height=36, boundary=boundary).placed(cells, -(cells.shape[0] // 2), -1)


@pytest.mark.slow
@pytest.mark.parametrize("name", APGCODES)
def test_an_object_is_itself_in_any_phase_and_across_an_edge(name):
    for phase in range(min(identify(name).period, 6)):
        loose = Board(name, boundary="infinite").after(phase).pattern.rotated(phase)
        for subject in (loose, across_the_corner(name, phase)):
            found = identify(subject)
            assert (found.apgcode, found.name) == (APGCODES[name], patterns[name].name)
            assert census(subject).counts == {APGCODES[name]: 1}


@pytest.mark.parametrize("boundary", ["klein", "T40+7,36"])
def test_objects_are_whole_across_other_edges(boundary):
    board = Board(width=40, height=36, boundary=boundary).placed("pulsar", -6, 20)
    assert census(board.placed("loaf", 15, -2)).counts == {APGCODES["pulsar"]: 1, "xs7_2596": 1}


def test_identify():
    glider = identify(LifeWidget("glider"))
    assert (glider.kind, glider.period, glider.displacement) == ("spaceship", 4, (1, 1))
    assert glider.speed == "c/4 diagonal" and "glider" in glider._repr_html_()
    assert (identify([[1, 1], [1, 1]]).kind, identify("block").speed) == ("still life", None)
    for subject in ("R-pentomino", [[0]], [[1]]):
        assert (identify(subject).kind, identify(subject).period) == ("other", None)
    assert "unknown" in str(identify("pentadecathlon", limit=14))
    assert identify("acorn").name == "acorn"
    stripes = identify(Board([[1] * 6, [0] * 6] * 2))
    assert (stripes.kind, stripes.apgcode) == ("still life", None)


@pytest.mark.parametrize("boundary", ["T20,20", "T20+5,20", "K20*,20", "K20,20*+1", "C20,20"])
@pytest.mark.parametrize(
    ("name", "speed"), [("glider", "c/4 diagonal"), ("lwss", "c/2 orthogonal")]
)
def test_a_ship_is_itself_all_the_way_across_an_edge(boundary, name, speed):
    board = Board(boundary=boundary).placed(name, 13, 4)
    for generation in range(32):
        found = identify(board.after(generation))
        assert (found.period, found.speed, found.name) == (4, speed, patterns[name].name)


@pytest.mark.parametrize("boundary", ["T20,20+3", "K20*+1,20", "K20,20*", "C20,20", "S20"])
@pytest.mark.parametrize("corner", [(-1, 9), (9, -2), (18, 7), (7, 19)])
def test_a_still_life_placed_across_any_edge_is_whole(boundary, corner):
    board = Board(boundary=boundary).placed("loaf", *corner)
    assert board.after(1) == board and identify(board).name == "loaf"


@pytest.mark.parametrize("corner", [(10, 10), (9, 3)])
def test_a_fleet_on_a_torus_has_one_speed_wherever_it_is(corner):
    board = Board(width=20, height=20).placed("glider", 0, 0).placed("glider", *corner)
    for generation in range(80):
        found = identify(board.after(generation))
        assert (found.period, found.displacement) == (4, (1, 1))


@given(boards(side=6), st.integers(0, 30))
def test_identify_on_a_torus_matches_a_naive_search(cells, age):
    cells = now = Board(cells).after(age).cells
    found = identify(Board(cells), limit=12)
    for period in range(1, 13 if cells.any() else 0):
        now, reach = naive_step(now), range(-period, period + 1)
        moves = [m for m in product(reach, reach) if np.array_equal(np.roll(cells, m, (0, 1)), now)]
        if moves:
            assert found.period == period and found.displacement in moves
            assert np.hypot(*found.displacement) == min(np.hypot(*move) for move in moves)
            return
    assert found.period is None


def test_a_survey_says_unknown_for_rules_that_a_census_cannot_take():
    assert survey(3, width=16, height=16, seed=1, rule="Star Wars").census.counts == {"unknown": 3}


@pytest.mark.slow
@given(boards(side=6), st.booleans())
def test_settle_matches_a_naive_search(cells, wrap):
    seen, now = {}, cells
    while now.tobytes() not in seen:
        seen[now.tobytes()], now = len(seen), naive_step(now, wrap=wrap)
    found = settle(Board(cells, boundary="wrap" if wrap else "dead"))
    assert (found.generation, found.period) == (
        seen[now.tobytes()],
        len(seen) - seen[now.tobytes()],
    )
    assert np.array_equal(found.board, now)


def test_settle_allows_for_gliders_but_not_for_ones_that_will_hit():
    found = settle("R-pentomino")
    assert (found.generation, found.period, found.board.population) == (1103, 2, 116)
    doomed = Board("block", boundary="infinite").placed("glider", -501, -500)
    assert settle(doomed).generation > 1900
    assert settle(Board("glider", width=8, height=8)).period == 32


def test_settle_and_census_say_unknown_rather_than_guess():
    assert settle("R-pentomino", limit=1103).generation == 1103
    for found in (
        settle("R-pentomino", limit=1102),
        settle("gun", limit=2000),
        settle(Board.random(seed=1), limit=5),
    ):
        assert (bool(found), found.generation, found.period) == (False, None, None)
        assert "unknown" in found._repr_html_()
    assert census("gun", limit=500).counts == {"unknown": 1}
    assert census(Board([[1] * 6, [0] * 6] * 2)).counts == {"unknown": 1}
    with pytest.raises(LifeError, match="two-state"):
        census("Star Wars ship")


def test_census_of_the_r_pentomino():
    found = census("R-pentomino")
    by_name = {found.names[code]: count for code, count in found.counts.items()}
    assert by_name == {
        "block": 8,
        "glider": 6,
        "blinker": 4,
        "beehive": 4,
        "boat": 1,
        "loaf": 1,
        "ship": 1,
    }
    assert found._repr_html_().count("<img") == 7


def test_census_separates_only_what_can_run_apart():
    assert census("traffic light").counts == {BLINKER: 4}
    assert census("bi-block").counts == {BLOCK: 2}
    assert census("diehard").counts == {}
    for name in ("block on table", "queen bee shuttle", "spark coil", "Sir Robin"):
        assert census(name).counts == {identify(name).apgcode: 1}
    orbit = Board(width=30, height=30).placed("glider", 0, 0).placed("blinker", 3, 18)
    assert census(orbit).counts == {GLIDER: 1, BLINKER: 1}


@pytest.mark.parametrize("seed", range(6))
def test_a_census_accounts_for_every_still_cell(seed):
    board = settle(Board.random(width=64, height=64, seed=seed)).board
    counts = census(board).counts
    simple = all(code.startswith("xs") or code in (BLINKER, GLIDER, "xp2_7e") for code in counts)
    assert "unknown" not in counts
    assert (
        not simple or sum(Pattern(c).population * n for c, n in counts.items()) == board.population
    )


def test_survey_reproduces_the_published_ash():
    found = survey(60, width=256, height=256, density=0.5, seed=1)
    assert found["final_density"].mean() == pytest.approx(0.0287, rel=0.03)
    assert set(list(found.census.counts)[:3]) == {BLOCK, BLINKER, BEEHIVE}


SWEEP = {"width": 40, "height": 30, "density": [0.2, 0.5], "rule": ["Life", "HighLife"], "seed": 5}


def test_survey_rows_can_be_repeated():
    found = survey(3, **SWEEP)
    table = pd.DataFrame(found)
    assert table.groupby(["rule", "density"]).size().tolist() == [3] * 4
    row = table.iloc[7]
    again = settle(
        Board.random(width=40, height=30, density=row.density, seed=row.seed, rule=row.rule)
    )
    assert (again.generation, again.board.population / 1200) == (row.lifespan, row.final_density)
    assert "3 of 3" in found._repr_html_()
    assert np.isnan(survey(1, rule="Seeds", limit=10)["lifespan"]).all()


STANDARD = {"width": 16, "height": 16, "density": 0.5, "boundary": "infinite"}


@pytest.mark.slow
def test_the_standard_search_agrees_with_catagolue():
    found = survey(2000, seed=1, **STANDARD)
    counts, names = found.census.counts, found.census.names
    # In April 2019 it had 413,493,174,300,923 objects from 18,928,504,510,982 soups.
    assert counts.total() / 2000 == pytest.approx(21.85, rel=0.06)
    shares = {names[code]: count / counts.total() for code, count in counts.most_common(7)}
    published = {"block": 0.309, "blinker": 0.286, "beehive": 0.164, "glider": 0.088}
    published |= {"loaf": 0.048, "boat": 0.045, "ship": 0.031}
    assert shares == pytest.approx(published, abs=0.008)
    assert list(found.seeds) == list(counts) and "final population" in found._repr_html_()
    for code in list(counts)[-6:]:
        assert code in census(Board.random(seed=found.seeds[code][0], **STANDARD)).counts


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"symmetry": "D8", "height": None},
        {"symmetry": "C2", "rule": "B36/S23", "width": 70, "height": 3},
        {"density": 0.04},
        {"boundary": "K20*,18", "width": None, "height": None, "symmetry": "D2"},
    ],
)
@pytest.mark.parametrize("limit", [150, 5000])
def test_a_search_says_of_each_soup_what_settle_and_census_do(options, limit):
    options, total = STANDARD | options, Counter()
    found = survey(8, seed=limit, limit=limit, **options)
    for row in pd.DataFrame(found).replace(np.nan, None).itertuples():
        board = Board.random(seed=row.seed, **options)
        end, counts = settle(board, limit=limit), census(board, limit=limit).counts
        assert (row.lifespan, row.period) == (end.generation, end.period)
        assert row.final_population == end.board.population
        assert {code for code in found.seeds if row.seed in found.seeds[code]} == set(counts)
        total += counts
    assert found.census.counts == total


def assert_same_as_serial(executor):
    for options in (SWEEP, STANDARD | {"seed": 5}):
        serial, parallel = survey(5, **options), survey(5, executor=executor, **options)
        assert pd.DataFrame(serial).equals(pd.DataFrame(parallel))
        assert list(serial.census.counts.items()) == list(parallel.census.counts.items())
        assert serial.seeds == parallel.seeds


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_survey_on_a_process_pool(method):
    Board.random(width=8192, height=4096, engine="bitwise").after(2)  # threads must not spoil it
    with ProcessPoolExecutor(2, get_context(method)) as pool:
        assert_same_as_serial(pool)


@pytest.mark.slow
def test_survey_on_dask():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:
        assert_same_as_serial(client.get_executor())


@pytest.mark.parametrize(
    "options",
    [
        *({"density": []}, {"density": 2}, {"rule": "x"}, {"executor": 2}, {"seed": -1}),
        *({"boundary": "x"}, {"symmetry": "x"}, {"symmetry": "C4", "width": 4, "height": 5}),
        *({"width": 0}, {"boundary": "infinite", "rule": "B0/S"}),
    ],
)
def test_bad_surveys(options):
    with pytest.raises(LifeError):
        survey(1, **options)
