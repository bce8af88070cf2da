"""What is on a board, and where."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeError, census, identify, patterns, settle
from tests.oracles import boards, trim

PLANE = Board(boundary="infinite")


@pytest.mark.parametrize(
    "subject",
    [
        "R-pentomino",
        Board.random(width=48, height=48, seed=2, boundary="dead"),
        Board(width=30, height=30).placed("glider", 1, 1).placed("blinker", 4, 19),
    ],
)
def test_each_box_holds_its_object_on_the_settled_board(subject):
    found, board = census(subject), settle(subject).board
    assert Counter(each.apgcode for each in found.objects) == found.counts
    for each in found.objects:
        top, left, bottom, right = each.bounds
        cells = board[top:bottom, left:right]
        if each.apgcode != "unknown":
            assert (identify(cells).apgcode, identify(cells).name) == (each.apgcode, each.name)
        assert all(edge.any() for edge in (cells[0], cells[-1], cells[:, 0], cells[:, -1]))


def test_a_box_goes_on_past_a_wrapped_edge():
    board = Board(width=20, height=10).placed("beehive", -1, -2).placed("block", 4, 8)
    assert [each.bounds for each in census(board).objects] == [(4, 8, 6, 10), (9, 18, 12, 22)]


def test_nothing_and_the_unknown():
    assert census("diehard").objects == census(Board()).objects == ()
    (whole,) = census("gun", limit=30).objects
    assert (whole.apgcode, whole.name) == ("unknown", None)


@pytest.mark.slow
@pytest.mark.parametrize("boundary", ["T0,12", "T12,0"])
@pytest.mark.parametrize(("name", "speed"), [("glider", "c/4 diagonal"), ("loaf", None)])
def test_on_a_tube_an_object_is_itself_across_the_seam(boundary, name, speed):
    for corner in (-2, -1, 4):
        board = Board(boundary=boundary).placed(name, corner, corner)
        assert (identify(board).name, identify(board).speed) == (name, speed)
        assert settle(board).generation == 0


def test_on_a_band_what_will_meet_an_edge_or_come_round_has_not_settled():
    assert settle(Board(boundary="P0,60").placed("glider", 0, 0)).generation > 200
    tube = Board(boundary="T0,80").placed("block", 10, 0).placed(patterns["lwss"].rotated(), 20, 0)
    assert settle(tube, limit=100).generation is None


@pytest.mark.slow
def test_on_a_tube_the_search_gives_up_soon_after_a_ship_escapes():
    tube = Board(boundary="T0,80").placed("block", 10, 0).placed("lwss", 40, 9, heading="E")
    assert str(settle(tube)) == "unknown: not seen to settle by generation 2,048"


def test_other_rules_on_the_plane_settle_only_as_a_whole():
    ship = Board("Brian's Brain ship", boundary="infinite")
    assert (settle(ship).generation, settle(ship).period) == (0, 1)
    assert settle(ship.placed([[2]], 9, 9)).generation == 1
    assert not settle(ship.placed(ship, 9, 9, turns=2), limit=50)


def listed(board):
    return [(each.name, each.heading) for each in census(board, settle=False).objects]


@pytest.mark.parametrize("blank", [PLANE, Board(), Board(boundary="dead")])
def test_a_census_of_now_runs_nothing_into_anything(blank):
    board = blank.placed("glider", 0, 0, heading="SE").placed("glider", 9, 8, heading="NW")
    assert listed(board) == [("glider", "SE"), ("glider", "NW")]
    assert census(board, settle=False).objects[1].bounds == (9, 8, 12, 11)
    assert listed(blank) == []
    with pytest.raises(LifeError, match="settle"):
        census(board, settle="no")


def test_a_running_gun_is_its_gliders_its_blocks_and_its_unknown_bees():
    board = Board("gun").after(300)
    assert Counter(listed(board)) == {("glider", "SE"): 10, ("block", None): 2, (None, None): 1}
    crowded = board.placed("R-pentomino", -40, 0).placed("R-pentomino", -40, 9)
    assert census(crowded, settle=False).counts["unknown"] == 3


@pytest.mark.parametrize("name", ["pentadecathlon", "queen bee shuttle", "beacon", "copperhead"])
def test_an_object_is_whole_now_in_every_phase(name):
    for phase in range(0, identify(name).period, 4):
        board = PLANE.placed(name, 0, 0, phase=phase).placed("R-pentomino", 200, 200)
        assert [each for each, _ in listed(board)] == [name, None]


@pytest.mark.parametrize("boundary", ["wrap", "klein", "C80,50"])
@pytest.mark.parametrize("heading", ["NE", "SE", "SW", "NW"])
def test_a_heading_is_as_place_takes_it_even_beside_a_twisted_edge(boundary, heading):
    for corner in ((1, 1), (45, 75)):
        board = Board(boundary=boundary).placed("glider", *corner, heading=heading)
        assert listed(board) == [("glider", heading)]


def test_a_settled_census_has_headings():
    headings = Counter(each.heading for each in census("R-pentomino").objects)
    assert headings.pop(None) == 19 and headings.total() == 6


@given(
    boards(side=9), boards(side=3), st.sampled_from(["wrap", "dead", "infinite"]), st.integers(0, 9)
)
def test_find_matches_a_naive_search(cells, shape, boundary, seed):
    shape = trim(shape)
    cells = np.pad(cells, (0, 5)) * (
        np.random.default_rng(seed).random(np.add(cells.shape, 5)) < 0.4
    )
    cells = np.roll(cells, (-1, -1), (0, 1))
    height, width = cells.shape
    live, expected = set(map(tuple, np.argwhere(cells).tolist())), []

    def placed(offsets, top, left):
        places = {(top + row, left + col) for row, col in offsets}
        return {(r % height, c % width) for r, c in places} if boundary == "wrap" else places

    turned = [np.rot90(side, turns) for side in (shape, shape.T) for turns in range(4)]
    for each in {(t.shape, t.tobytes()): t for t in turned if t.size}.values():
        own = np.argwhere(each).tolist()
        near = [(r + i, c + j) for r, c in own for i in (-1, 0, 1) for j in (-1, 0, 1)]
        for top, left in np.ndindex(height, width):
            if placed(near, top, left) & live == placed(own, top, left):
                expected.append((top, left, top + each.shape[0], left + each.shape[1]))
    if shape.size:
        assert Board(cells, boundary=boundary).find(shape) == sorted(expected)


@pytest.mark.parametrize(
    "boundary", ["wrap", "klein", "K30,20*", "T30+7,20", "C30,20", "S20", "T0,20", "T20,0"]
)
@pytest.mark.parametrize("name", ["eater 1", "beehive"])
def test_find_sees_a_shape_once_across_any_edge(boundary, name):
    for corner, turns in product(((-1, 8), (8, -2)), range(4)):
        board = Board(boundary=boundary).placed(name, *corner, turns=turns)
        assert len(board.find(name)) == 1 and board.find("block") == []


def test_find_far_away_with_states_and_with_nothing():
    far = PLANE.placed("glider", 10**17, -(10**17), turns=1).placed("glider", 0, 0)
    assert far.find("glider") == [(0, 0, 3, 3), (10**17, -(10**17), 10**17 + 3, 3 - 10**17)]
    brain = Board([[0] * 7, [0, 1, 2, 0, 1, 1, 0], [0] * 7], rule="Brian's Brain")
    assert brain.find([[2], [1]]) == [(1, 1, 2, 3)]
    assert PLANE.find("block") == Board().find("block") == []
    with pytest.raises(LifeError, match="no live cells"):
        far.find([[0]])
