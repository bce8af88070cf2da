import re
import warnings
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from life_widget import Board, LifeError, Pattern, Rule
from life_widget.rules import sums
from tests.oracles import GOLLY, as_dict, boards, golly_cells, naive_step, random_cells

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"


@pytest.mark.parametrize("boundary", ["wrap", "dead", "infinite"])
@pytest.mark.parametrize(
    "text",
    [
        BOSCO,
        "R1,C0,M1,S1..1,B1..1,NN",
        "R1,C4,M0,S2..3,B3..3,NM",
        "R2,C3,M0,S2..5,B4..6,NN",
        "R3,C0,M1,S12..21,B14..19,NC",
        "R4,C256,M0,S20..38,B22..31,NC",
        "R9,C0,M0,S90..185,B165..180,NM",
    ],
)
def test_a_saved_soup_runs_the_same_in_golly(text, boundary, tmp_path):
    board, path = Board(random_cells((30, 41)), rule=text, boundary=boundary), tmp_path / "a.rle"
    board.save(path)
    assert Board(path) == board
    assert str(board.rule) == text
    assert as_dict(board.after(4)) == golly_cells(path, 4, "Larger than Life") != {}


@pytest.mark.parametrize(
    "text",
    ["5,34,45,34,58", "r5, c2, m1, s34..58, b34..45, nm", "R5,C2,S33-57,B34-40,38-45", BOSCO],
)
def test_spellings(text):
    box = Rule.from_kernel(np.ones((11, 11)), birth=range(34, 46), survival=range(34, 59))
    assert Rule(text) == Rule(BOSCO) == box
    assert Pattern(f"x = 1, y = 1, rule = {text.replace(' ', '')}\no!").rule == box


def test_range_one_is_life():
    assert Rule("R1,C0,M0,S2..3,B3..3,NM") == Rule("1,3,3,3,4") == Rule("Life")


def test_lists_of_counts():
    rule, kernel = Rule("R2,C0,M1,S7..10,13,B,NM"), np.ones((5, 5))
    assert str(rule) == "R2,C2,S6-9,12,B,NM"
    assert rule == Rule(str(rule)) == Rule.from_kernel(kernel, birth=[], survival=[7, 8, 9, 10, 13])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("R0,C0,M1,S1..1,B1..1,NM", "1 to 500"),
        ("R501,C0,M1,S1..1,B1..1,NM", "1 to 500"),
        ("R2,C257,M1,S1..1,B1..1,NM", "257 states"),
        ("R2,C0,M1,S1..26,B1..1,NM", "only 25"),
        ("R2,C0,M1,S1..999999999,B1..1,NN", "only 13"),
        ("R2,C0,M1,S5..3,B1..1,NM", "lower one first"),
        ("R2,C2,S1,B1,N+", "not supported"),
        ("R5,C0,M1", "malformed"),
    ],
)
def test_refusals(text, words):
    with pytest.raises(LifeError, match=f"Larger than Life.*{words}"):
        Rule(text)


sides = st.sampled_from([1, 3, 5, 7])
weights = st.sampled_from([st.just(1), st.integers(0, 1), st.integers(-3, 90), st.just(2**40)])
kernels = weights.flatmap(lambda each: arrays(np.int64, st.tuples(sides, sides), elements=each))


@given(boards(side=6), kernels, st.booleans(), st.integers(1, 3))
def test_any_kernel_agrees_with_a_loop(cells, kernel, wrap, gap):
    totals = sorted({*np.cumsum(kernel).tolist(), *range(0, 30, gap)})
    rule = Rule.from_kernel(kernel, birth=totals[1:], survival=totals[::2])
    after = Board(cells, rule=rule, boundary="wrap" if wrap else "dead").after(1)
    assert np.array_equal(after.cells, naive_step(cells, totals[1:], totals[::2], wrap, kernel))


def test_neighbors_are_the_totals_that_the_rule_names():
    cells = np.zeros((41, 41), np.uint8)
    cells[20, 20] = 1
    counts = Board(cells, rule="R20,C0,M1,S1..1,B1..1,NN").neighbors
    assert counts.sum() == 2 * 20 * 21 + 1


@pytest.mark.parametrize("boundary", ["wrap", "dead", "klein", "infinite"])
@pytest.mark.parametrize("shape", [(70, 53), (9, 80)])
@pytest.mark.parametrize("block", [17, 3072])
def test_transforms_give_the_totals_that_sums_give(boundary, shape, block, monkeypatch):
    monkeypatch.setattr(sums, "_BLOCK", block)
    rng = np.random.default_rng(block)
    for kernel_shape, corner in [((13, 21), 0), ((67, 5), 40), ((11, 11), 7)]:
        kernel, cells = rng.integers(-9000, 9000, kernel_shape), random_cells(shape)
        cells[:, :corner] = 0
        totals = []
        for corners in (0, 10**9):
            monkeypatch.setattr(sums, "_MANY_CORNERS", corners)
            rule = Rule.from_kernel(kernel, birth=[1], survival=[1])
            totals.append(Board(cells, rule=rule, boundary=boundary).neighbors)
        assert np.array_equal(*totals)


@pytest.mark.parametrize("shape", "CN")
def test_the_longest_range_counts_exactly(shape):
    cells = random_cells((1010, 1024)) | random_cells((1010, 1024), seed=1)
    totals = Board(cells, rule=f"R500,C0,M1,S1..1,B1..1,N{shape}").neighbors
    down, across = abs(np.mgrid[-500:501, -500:501])
    inside = down + across <= 500 if shape == "N" else np.hypot(down, across) < 500.5
    assert totals.sum() == int(cells.sum()) * inside.sum()
    for row, col in np.random.default_rng(0).integers(1010, size=(20, 2)):
        around = np.roll(cells, (500 - row, 500 - col), (0, 1))[:1001, :1001]
        assert totals[row, col] == around[inside].sum()


@pytest.mark.parametrize("boundary", ["wrap", "dead", "infinite"])
def test_a_wide_disc_runs_as_in_golly(boundary, tmp_path):
    rule = "R30,C0,M1,S300..1470,B500..1450,NC"
    board = Board(random_cells((90, 101)), rule=rule, boundary=boundary)
    board.save(path := tmp_path / "a.rle")
    assert as_dict(board.after(3)) == golly_cells(path, 3, "Larger than Life") != {}


def test_the_names_in_golly_s_help():
    page = (GOLLY / "Help/Algorithms/Larger_than_Life.html").read_text("latin-1")
    named = dict(re.findall(r">(R[^<]*)</a></b></td>\s*<td[^[]*\[(.*?)\]", page))
    assert len(named) == 9
    # Gnarl is also the name of B1/S1.
    assert [name for text, name in named.items() if Rule(name) != Rule(text)] == ["Gnarl"]
    assert Rule("Bugs") == Rule(BOSCO)


@pytest.mark.parametrize(
    ("rule", "algorithm"),
    [
        ("R2,C0,M0,S5..25,B6..25,NM", "Larger than Life"),
        ("R1,C3,M0,S2..3,B0..3,NM", "Larger than Life"),
        ("R2,C2,S5-9,11,B6,NM", "Larger than Life"),
        ("345/02/4", "Generations"),
        ("B03/S23", "QuickLife"),
        ("B03/S238", "QuickLife"),
    ],
)
def test_saving_says_when_golly_could_not_open_the_file(rule, algorithm, tmp_path):
    grids = ["T12,12", "P12,12", "K12*,12", "T12+2,12", "S12"]
    if not re.search("[B/]0", rule):
        grids += ["infinite", "T0,12"]
    for grid, name in [*((grid, "a.rle") for grid in grids), ("T12,12", "a.mc")]:
        board, opens = Board(random_cells((12, 12)), rule=rule, boundary=grid), False
        with warnings.catch_warnings(record=True) as said:
            warnings.simplefilter("always")
            board.save(path := tmp_path / name)
        with suppress(AssertionError):
            golly_cells(
                path, 1, algorithm.replace("Quick", "Hash") if name == "a.mc" else algorithm
            )
            opens = True
        assert (Board(path), bool(said)) == (board, not opens), (grid, name)


def test_saving_says_when_golly_would_enlarge_the_board(tmp_path):
    with pytest.warns(UserWarning, match="enlarge"):
        Board(random_cells((9, 30)), rule=BOSCO).save(tmp_path / "a.rle")
