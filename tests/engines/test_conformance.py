"""Every engine against convolve2d, in absolute coordinates."""

import base64

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeError, Rule
from tests.oracles import live, random_cells

TWO_STATE = [
    "Life",
    "HighLife",
    "Seeds",
    "Day & Night",
    "B1/S8",
    "B8/S",
    "B/S",
    "tlife",
    "B2/S34H",
    "B13/S012V",
]
BOUNDED_ONLY = [
    "B0/S8",
    "B013/S2V",
    "B012345678/S012345678",
    "/2/3",
    "345/2/4",
    "2/13/21",
    "23/3/256",
    "2-a/2ci/5",
]


def random_map(seed):
    bits = np.random.default_rng(seed).random(512) < 0.35
    bits[0] = False
    return "MAP" + base64.b64encode(np.packbits(bits)).decode()


life_like = st.builds(
    lambda birth, survival: f"B{''.join(map(str, birth))}/S{''.join(map(str, survival))}",
    st.sets(st.integers(1, 8)),
    st.sets(st.integers(0, 8)),
)
free_rules = st.sampled_from(TWO_STATE) | life_like | st.integers(0, 99).map(random_map)


@pytest.mark.slow
@pytest.mark.parametrize("boundary", ["wrap", "dead", "others"])
@given(
    free_rules | st.sampled_from(BOUNDED_ONLY),
    st.sampled_from([1, 2, 3, 17, 511, 513]),
    st.sampled_from([1, 2, 5, 63, 64, 65, 128, 150]),
    st.integers(1, 5),
    st.sampled_from(["K{w}*,{h}", "K{w},{h}*+1", "C{w},{h}", "S{w}", "T{w}+3,{h}", "T{w},{h}-70"]),
)
def test_bitwise(boundary, rule, height, width, generations, other):
    if boundary == "others":
        height = width if other[0] == "S" else height
        boundary = other.format(w=width, h=height)
    cells = random_cells((height, width), Rule(rule).states)
    fast, reference = (
        Board(cells, rule=rule, boundary=boundary, engine=engine).after(generations)
        for engine in ("bitwise", "convolve")
    )
    assert np.array_equal(fast.cells, reference.cells)
    assert fast == reference
    assert hash(fast) == hash(reference)
    assert fast.population == np.count_nonzero(reference.cells)


@pytest.mark.slow
@pytest.mark.parametrize("rule", ["Life", "Star Wars", "tlife", "B013/S23", "B1/S"])
@pytest.mark.parametrize("boundary", ["wrap", "dead"])
def test_bitwise_in_bands_on_threads(rule, boundary, monkeypatch):
    cells = random_cells((800, 70), Rule(rule).states)
    board = Board(cells, rule=rule, boundary=boundary, engine="bitwise")
    monkeypatch.setattr("life_widget.engines.bitwise.bands.BAND_WORDS", 1)
    monkeypatch.setattr("life_widget.engines.bitwise.bands._cores", lambda: 3)
    for generations in (1, 32, 97):
        assert board.after(generations) == Board(board, engine="convolve").after(generations)
    assert np.array_equal(board.cells, cells)


@given(st.sampled_from(["Life", "Star Wars", "tlife", "B2/S34H", "B01/S8"]) | free_rules)
def test_bitwise_on_a_processor_with_narrower_vectors(monkeypatch, rule):
    from life_widget.engines.bitwise import assembler

    monkeypatch.setattr(assembler, "FEATURES", assembler.FEATURES.replace("+avx512", "-avx512"))
    monkeypatch.setattr(
        "life_widget.engines.bitwise.bands.code_for", assembler.code_for.__wrapped__
    )
    board = Board(random_cells((45, 150), Rule(rule).states), rule=rule, engine="bitwise")
    assert board.after(9) == Board(board, engine="convolve").after(9)


@pytest.mark.slow
@given(
    free_rules,
    st.integers(0, 70),
    st.sampled_from([0, -17, 31, 1000, -(2**40), 2**70]),
    st.sampled_from([0, -64, 5, 10**30]),
)
def test_hashlife(rule, generations, top, left):
    cells = random_cells((20, 35), seed=generations)
    plane = Board(rule=rule, engine="hashlife").placed(cells, top, left).after(generations)
    room = generations + 1
    reference = Board(np.pad(cells, room), rule=rule, engine="convolve").after(generations)
    assert live(plane) == {(r - room + top, c - room + left) for r, c in live(reference)}
    assert plane.population == reference.population


@pytest.mark.parametrize(
    ("name", "generations", "population"),
    [
        ("R-pentomino", 1103, 116),
        ("acorn", 5206, 633),
        ("Gosper glider gun", 2**40, 183_251_938_004),
        ("Gosper glider gun", 10**12, 166_666_666_713),
    ],
)
def test_published_populations(name, generations, population):
    assert Board(name, boundary="infinite").after(generations).population == population


def test_a_torus_gives_other_answers():
    ends = [Board("R-pentomino", width=n, height=n).after(1103).population for n in (64, 100, 200)]
    assert ends == [113, 183, 142]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"engine": "hashlife", "rule": "Star Wars"}, "two-state"),
        ({"engine": "hashlife", "boundary": "T0,20"}, "cannot run"),
        ({"boundary": "infinite", "rule": "B0/S8"}, "B0"),
        ({"boundary": "infinite", "rule": lambda cells: cells}, "function"),
        ({"boundary": "infinite", "engine": "convolve"}, "cannot run"),
        ({"boundary": "wrap", "engine": "hashlife"}, "cannot run"),
        ({"boundary": "infinite", "engine": "bitwise"}, "bounded"),
        ({"engine": "hashlif"}, "Did you mean 'hashlife'"),
    ],
)
def test_impossible_combinations_say_why(options, words):
    with pytest.raises(LifeError, match=words):
        Board(**options)
