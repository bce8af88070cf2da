import pickle
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeError, Rule
from life_widget.rules.names import NAMED_RULES
from life_widget.rules.spelling import classes
from tests.engines.test_conformance import random_map
from tests.oracles import as_dict, bgolly, golly_cells, random_cells

SPELLINGS = {
    "B3/S23": [
        "23/3",
        "b3s23",
        "S23/B3",
        "B3/23",
        "B3_S23",
        " b3 / s32 ",
        "Life",
        "conway's life",
        "LifeHistory",
        "s23b3",
    ],
    "B2/S": ["/2", "seeds", "B2"],
    "345/2/4": ["B2/S345/4", "B2/S345/C4", "g4b2s345", "star wars", "StarWars"],
    "B2-a/S12": ["B2cekin/S12", "Just Friends"],
    "B4aceikny/S": ["B4-qjrtwz/S"],
    "B23/S": ["B2aceikn3/S", "B2-3/S"],
    "B2/S34H": ["34/2h", "b2s34h"],
    "B3678/S34678": ["Day & Night", "day and night"],
    "/2/3": ["Brian's Brain", "brians brain"],
}


@pytest.mark.parametrize("canonical", SPELLINGS)
def test_spellings(canonical):
    for text in SPELLINGS[canonical]:
        rule = Rule(text)
        assert (str(rule), rule, hash(rule)) == (canonical, Rule(canonical), hash(Rule(canonical)))
        assert pickle.loads(pickle.dumps(rule)) == rule


def test_names_are_spelled_as_golly_would():
    assert all(str(Rule(name)) == text for name, text in NAMED_RULES.items())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("B9/S23", "only 8"),
        ("B5/S2V", "only 4"),
        ("B1a/S", "1a"),
        ("23/3/257", "2 to 256"),
        ("HihgLife", "Did you mean 'HighLife'"),
        ("WireWord", "Did you mean 'WireWorld'"),
        ("Codd", "from_file"),
        ("Nobili32", "von Neumann"),
        ("B2o/S2m34H", "hexagonal"),
        ("MAPabc", "86"),
        ("B3/S23:T30,20", "grid"),
        ("", "Unknown rule"),
        (3, "not 3"),
    ],
)
def test_bad_rules_name_the_cause(text, words):
    with pytest.raises(LifeError, match=words):
        Rule(text)


@given(st.text("BSbs/_0123489-acHVgC:MAP ,", max_size=12))
def test_any_text_is_a_rule_that_round_trips_or_a_life_error(text):
    try:
        rule = Rule(text)
    except LifeError:
        return
    assert Rule(str(rule)) == rule


def test_a_kernel_equals_the_text_rule_that_it_is():
    kernel = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
    rule = Rule.from_kernel(kernel, birth=[3], survival=[3, 4])
    assert (rule, str(rule)) == (Rule("Life"), "B3/S23")
    leaning = Rule.from_kernel([[1, 0, 0]], birth=[1], survival=[1])
    assert Rule(str(leaning)) == leaning
    assert Board([[1, 0, 0]], rule=leaning).after(1).cells.tolist() == [[0, 1, 0]]


@pytest.mark.parametrize(
    ("kernel", "birth"),
    [
        ([[1, 1]], [1]),
        ([1], [1]),
        ([[0.5]], [1]),
        ([[1], [1, 1]], [1]),
        ([["a"]], [1]),
        ([[1]], 3),
        ([[1]], "3"),
    ],
)
def test_bad_kernels(kernel, birth):
    with pytest.raises(LifeError):
        Rule.from_kernel(kernel, birth=birth, survival=[])


def agrees_with_golly(board, path, generations=6):
    board.save(path)
    algorithm = "Generations" if board.rule.states > 2 else "QuickLife"
    return as_dict(board.after(generations)) == golly_cells(path, generations, algorithm)


FAMILIES = [
    *(text for text in NAMED_RULES.values() if "B0" not in text and "/" in text),
    *("B13/S012V", "B245/S3H", "12/2/5H", "1/12/3V", "2-a3/2ci/6", "23/3/200"),
    *(random_map(1), random_map(2).rstrip("=") + "/4", "MAPFgFoF2gXgH5oF4B+gH4A6A", "MAPFmhogA"),
]


@pytest.mark.parametrize("rule", FAMILIES)
def test_each_family_runs_and_is_spelled_as_in_golly(rule, tmp_path):
    board = Board(random_cells((24, 31), Rule(rule).states), rule=rule)
    assert agrees_with_golly(board, tmp_path / "a.rle")
    text = bgolly(tmp_path / "a.rle", 0, "Generations" if board.rule.states > 2 else "QuickLife")
    assert re.search(r"rule = ([^:]*)", text)[1] == str(board.rule)


@pytest.mark.parametrize("count", range(1, 8))
def test_every_hensel_letter(count, tmp_path):
    for letter in classes("")[count]:
        board = Board(random_cells((60, 60)), rule=f"B{count}{letter}/S{count}-{letter}")
        assert agrees_with_golly(board, tmp_path / "a.rle", 1), letter


@pytest.mark.parametrize("rule", ["B03/S23", "B013/S2V", "AntiLife", "B0124-k/S1c25"])
@pytest.mark.parametrize("generations", [4, 5])
def test_b0_is_golly_but_for_its_inversion(rule, generations, tmp_path):
    cells = random_cells((20, 20))
    Board(cells, rule=rule).save(tmp_path / "a.rle")
    is_always_inverted = rule == "AntiLife"
    after = Board(cells ^ is_always_inverted, rule=rule).after(generations).cells
    shown = after ^ (is_always_inverted or generations % 2)
    assert as_dict(shown) == golly_cells(tmp_path / "a.rle", generations)


GRIDS = [
    *("T12,9", "P12,9", "T12+5,9", "T12-3,9", "T12,9+2", "T11,10-4", "T12+29,9", "t10"),
    *("K12*,9", "K12,9*", "K12,9", "K12*+1,9", "K11,10*+1", "K11*+1,9", "C12,9", "S11"),
]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("rule", ["Life", "Star Wars", random_map(5)])
def test_each_grid_runs_as_in_golly(grid, rule, tmp_path):
    blank = Board(rule=f"{rule}:{grid}")
    for seed in range(3):
        cells = random_cells((blank.height, blank.width), blank.rule.states, seed)
        assert agrees_with_golly(Board(cells, rule=rule, boundary=grid), tmp_path / "a.rle")


def test_grids_with_names():
    names = [Board(boundary=grid).boundary for grid in ("T8,6", "p8,6", "K8*,6", "K8,6", "T8+2,6")]
    assert names == ["wrap", "dead", "klein", "K8,6*", "T8+2,6"]
    assert np.asarray(Board(rule="B3/S23:T30,20")).shape == (20, 30)


@pytest.mark.parametrize(
    "grid", ["T0,8+1", "S8,6", "T8+1,6+1", "T8*,6", "C8+1,6", "K0,6", "torus", 5]
)
def test_bad_grids(grid):
    with pytest.raises(LifeError, match=r"grid|boundary|sphere"):
        Board(boundary=grid)
