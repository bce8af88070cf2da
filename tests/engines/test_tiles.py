"""The plane without HashLife, and grids that are infinite along one axis."""

import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, LifeWidget, Pattern, Rule, set_memory_limit
from life_widget.cells.arrays import Box
from life_widget.engines.select import HashLifeEngine
from life_widget.wrapping import unwrap
from tests.oracles import GOLLY, as_dict, golly_cells, random_cells


def kernel_rule(rows, cols):
    """A lopsided rule, under which a soup goes on changing."""
    kernel = np.zeros((rows, cols), int)
    kernel[0, 0] = kernel[-1, 0] = kernel[0, -1] = kernel[rows // 2, 0] = kernel[-1, -1] = 1
    return Rule.from_kernel(kernel, birth=[1, 3], survival=[2])


@pytest.fixture
def only_tiles(monkeypatch):
    monkeypatch.setattr(HashLifeEngine, "pays_off", lambda *_: False)


@pytest.fixture
def small_limit():
    set_memory_limit(2**20)
    yield
    set_memory_limit(2**30)


@settings(max_examples=40)
@given(
    st.sampled_from(["Life", "tlife", "B2/S34H", "Star Wars", "/2/3", "23/3/256"]),
    st.lists(st.integers(1, 9), min_size=1, max_size=6),
    st.sampled_from([0, -17, 31, -(2**40), 2**70]),
    st.sampled_from([0, -64, 5, 10**30]),
)
def test_tiles_agree_with_a_large_board(only_tiles, rule, strides, top, left):
    cells, room = random_cells((20, 35), Rule(rule).states, seed=sum(strides)), sum(strides) + 1
    plane = Board(rule=rule, boundary="infinite").placed(cells, top, left)
    for stride in strides:
        plane = plane.after(stride)
    expected = Board(np.pad(cells, room), rule=rule, engine="convolve").after(room - 1)
    seen = plane[top - room : top + 20 + room, left - room : left + 35 + room]
    assert np.array_equal(seen, expected.cells)
    assert plane.population == expected.population
    assert plane.pattern == expected.pattern


@pytest.mark.parametrize("shape", [(5, 5), (3, 11), (1, 41), (35, 3), (75, 1)])
def test_a_kernel_may_reach_past_the_next_tile(shape):
    rule, cells, room = kernel_rule(*shape), random_cells((9, 12)), 3 * (max(shape) // 2)
    plane = Board(cells, rule=rule, boundary="infinite").after(2).after(1)
    expected = Board(np.pad(cells, room), rule=rule, boundary="dead").after(3)
    assert expected.population
    assert np.array_equal(plane[-room : 9 + room, -room : 12 + room], expected.cells)


def test_quiet_tiles_wake_after_an_edit_or_another_rule(only_tiles):
    ash = Board("block", boundary="infinite").after(8)
    assert ash.placed("blinker", 100, 100).after(1).bounds[2:] == (102, 102)
    assert Board(ash, rule="Seeds").after(4) == Board(
        "block", rule="Seeds", boundary="infinite"
    ).after(4)
    assert ash.placed("blinker", 100, 100).after(10**30 + 1).bounds[2:] == (102, 102)


def test_generations_on_the_plane_agree_with_golly(tmp_path):
    board = Board.random(width=60, height=60, seed=1, rule="Brian's Brain", boundary="infinite")
    board.save(tmp_path / "brain.rle")
    assert as_dict(board.after(300)) == golly_cells(tmp_path / "brain.rle", 300, "Generations")


@pytest.mark.parametrize("grid", ["T0,20", "T33,0", "P0,20", "P33,0", "T0,1", "T2,0"])
@pytest.mark.parametrize("rule", ["B3/S23", "345/2/4"])
def test_a_grid_infinite_on_one_axis_agrees_with_golly(grid, rule, tmp_path):
    board = Board.random(seed=2, rule=f"{rule}:{grid}")
    assert (board.boundary, None in (board.width, board.height)) == (grid, True)
    board.save(path := tmp_path / "band.rle")
    later = board.after(40)
    assert as_dict(later) == golly_cells(path, 40, "QuickLife" if "B" in rule else "Generations")
    assert Board(later.to_rle()) == later == pickle.loads(pickle.dumps(later))


def test_gollys_own_tube():
    (path,) = (GOLLY / "Patterns").rglob("pulsars-in-tube.rle")
    assert as_dict(Board(path).after(30)) == golly_cells(path, 30)


def test_a_tube_is_edited_and_counted_across_its_seam():
    tube = Board(boundary="T0,10").placed("blinker", 0, -(10**20)).after(1)
    assert tube.bounds == (0, 1 - 10**20, 10, 2 - 10**20)
    assert tube.neighbors[:, 0].tolist() == [2, 1, 1, 0, 0, 0, 0, 0, 1, 1]
    assert Board(boundary="T0,10").placed([[1], [1], [1]], 9, 1 - 10**20) == tube
    w = LifeWidget(Board(boundary="P0,10"))
    for refused in (lambda: w.place("block", 9, 0), lambda: w.__setitem__((10, 0), 1)):
        with pytest.raises(LifeError, match=r"10 high|10 cells"):
            refused()
    w.place("glider", 3, 500)
    w.boundary = "infinite"
    assert w.board.bounds == (3, 500, 6, 503)
    w.boundary = "T8,0"
    assert (w.board.width, w.board.height, w.population) == (8, None, 5)


@pytest.mark.parametrize("place", [(0, 0), (-1000, 77), (2**70, -(2**40))])
def test_equal_cells_are_equal_in_either_store(only_tiles, place):
    start = Board(boundary="infinite").placed("acorn", *place)
    tiles, tree = start.after(100), Board(start, engine="hashlife").after(100)
    moved_in = Board(boundary="infinite").placed(tree.pattern, *tree.bounds[:2])
    assert type(unwrap(tiles).cells) is not type(unwrap(tree).cells)
    assert tiles == tree == moved_in == tiles
    assert len({tiles, tree, moved_in}) == 1
    assert tiles.after(1) != tree != Board(boundary="infinite").placed(tree.pattern, 5, 5) != tiles


offsets = st.integers(-80, 80)
edits = st.tuples(offsets, offsets, st.integers(1, 90), st.integers(1, 90), st.integers(0, 2))


@settings(max_examples=25)
@pytest.mark.parametrize(("rule", "engine"), [("/2/3", "auto"), ("Life", "hashlife")])
@given(st.lists(edits, max_size=4), st.integers(1, 7))
def test_edits_match_numpy_and_leave_earlier_boards_alone(rule, engine, changes, shift):
    w = LifeWidget("block", rule=rule, boundary="infinite", engine=engine)
    w.step()
    boards, mirrors = [w.board], [w[-100:200, -100:200].copy()]
    for top, left, rows, cols, kind in changes:
        values = (0, 1, random_cells((rows, cols), Rule(rule).states))[kind]
        w[top : top + rows, left : left + cols] = values
        boards.append(w.board)
        mirrors.append(mirrors[-1].copy())
        mirrors[-1][top + 100 : top + 100 + rows, left + 100 : left + 100 + cols] = values
    for board, mirror in zip(boards, mirrors, strict=True):
        assert np.array_equal(board[-100:200, -100:200], mirror)
        assert np.array_equal(board.cells, Pattern(mirror).cells)
        assert board.population == np.count_nonzero(mirror)
    shares = unwrap(w.board).cells.shading(Box(-100, -100, 200, 200), shift).shares
    assert shares.sum() * 4**shift == w.population


def test_cells_far_apart_move_to_a_quadtree_or_are_refused():
    assert Board("block", boundary="infinite").placed("block", 2**80, 0).after(3).population == 8
    with pytest.raises(LifeError, match="too far apart"):
        Board([[2]], rule="/2/3", boundary="infinite").placed([[1]], 2**80, 0)


def test_a_vast_fill_costs_nothing():
    w = LifeWidget(Board(boundary="infinite"))
    w[-5 : 10**9, 3 : 10**9] = 1
    assert w.population == (10**9 + 5) * (10**9 - 3)


def test_a_rule_with_fewer_states_kills_the_others_on_the_plane():
    w = LifeWidget([[1, 2, 3]], rule="Star Wars", boundary="infinite")
    w.rule = "/2/3"
    assert w.board.cells.tolist() == [[1, 2]]


def test_growth_past_the_limit_is_refused_and_spoils_nothing(small_limit):
    start = Board.random(seed=1, rule="/2/3", boundary="infinite")
    w = LifeWidget(start)
    with pytest.raises(LifeError, match="set_memory_limit"):
        w.step(10**6)
    assert w.board == start.after(w.generation)
