"""Placing, combining, symmetric soups and whole runs."""

import operator

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, LifeWidget, Pattern, identify, patterns
from tests.oracles import boards, live, naive_step, random_cells

PLANE = Board(boundary="infinite")
COMPASS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPERATORS = [operator.or_, operator.and_, operator.xor, operator.sub]
quick = settings(max_examples=20, deadline=None)


def vector(heading):
    return tuple(sum(COMPASS[letter][axis] for letter in heading) for axis in (0, 1))


@quick
@given(boards(side=5), st.integers(-5, 5), st.sampled_from([None, 0, 1, -1]), st.integers(0, 4))
def test_placed_flips_turns_puts_and_then_runs(cells, turns, flip, phase):
    turned = np.rot90(cells if flip is None else np.flip(cells, flip), turns)
    expected = np.zeros((16, 16), np.uint8)
    expected[5 : 5 + turned.shape[0], 6 : 6 + turned.shape[1]] = turned
    for _ in range(phase):
        expected = naive_step(expected)
    for blank in (PLANE, Board(width=16, height=16)):
        board = blank.placed(cells, 5, 6, turns=turns, flip=flip, phase=phase)
        assert live(board) == live(Board(expected)) and board.generation == 0


def test_the_pattern_runs_alone_and_across_edges():
    block = Board(width=12, height=12).placed("block", 4, 4)
    passed = block.placed("glider", 0, 0, phase=40)
    assert passed == block.placed("glider", 10, 10)


@pytest.mark.parametrize("name", ["glider", "lwss", "pulsar", "block", "Star Wars ship"])
@pytest.mark.parametrize("phase", [-1, -6, -(10**6) - 1])
def test_a_negative_phase_backs_a_periodic_pattern_away(name, phase):
    blank = Board(boundary="infinite", rule=patterns[name].rule)
    laps, rest = divmod(-phase, identify(name).period)
    down, across = (laps * d for d in identify(name).displacement)
    backed = blank.placed(name, 3, 4, phase=phase)
    assert backed.after(rest).shifted(down, across) == blank.placed(name, 3, 4)


def test_under_a_function_a_phase_is_run_by_it_and_a_heading_is_the_patterns_own():
    blank = Board(width=9, height=9, rule=lambda cells: np.roll(cells, 1, 1))
    assert blank.placed("block", 0, 0, phase=3) == blank.placed("block", 0, 3)
    assert blank.placed("glider", heading="NW") == blank.placed("glider", turns=2)


@pytest.mark.parametrize(
    ("name", "headings"),
    [
        ("glider", "NE SE SW NW"),
        ("lwss", "N E S W"),
        ("copperhead", "E"),
        ("ecologist", "S"),
        ("Sir Robin", "NNE ENE WSW"),
    ],
)
def test_a_ship_goes_where_it_is_headed(name, headings):
    for heading in headings.split():
        moved = identify(PLANE.placed(name, 0, 0, heading=heading)).displacement
        assert tuple(np.divide(moved, np.gcd(*moved))) == vector(heading)


@pytest.mark.parametrize("name", ["puffer train", "space rake"])
def test_a_puffer_that_sheds_gliders_goes_where_it_is_headed(name):
    assert PLANE.placed(name, 0, 0, heading="W").after(400).bounds[1] == pytest.approx(-200, abs=2)


@pytest.mark.parametrize("heading", ["NE", "SE", "SW", "NW"])
@pytest.mark.parametrize("flip", [None, 1])
def test_a_gun_fires_where_it_is_headed(heading, flip):
    board = PLANE.placed("gun", 0, 0, heading=heading, flip=flip)
    assert board.bounds[:2] == (0, 0)
    furthest = max(live(board.after(600)), key=lambda cell: np.hypot(*cell))
    assert tuple(np.sign(furthest)) == vector(heading)


@pytest.mark.parametrize(
    ("source", "options", "said"),
    [
        ("glider", {"heading": "N"}, "can head 'NE', 'SE', 'SW', 'NW'"),
        ("lwss", {"heading": "NE"}, "can head 'N', 'E', 'S', 'W'"),
        ("block", {"heading": "N"}, "no heading"),
        ("B-heptomino", {"heading": "NE"}, "no heading"),
        ("B-52 bomber", {"heading": "NE"}, "no heading"),
        ("glider", {"heading": "up"}, "must be one of"),
        ("glider", {"heading": "NE", "turns": 1}, "not both"),
        ("glider", {"flip": True}, "flip"),
        ("glider", {"flip": 2}, "flip"),
        ("glider", {"phase": 0.5}, "phase"),
        ("diehard", {"phase": -1}, "repeats"),
    ],
)
def test_a_refused_placing_changes_nothing(source, options, said):
    w = LifeWidget("block")
    with pytest.raises(LifeError, match=said):
        w.place(source, 1, 1, **options)
    assert w.board == Board("block")


def test_the_widget_places_as_a_board_does():
    w, options = LifeWidget("block"), {"flip": 0, "phase": 3, "heading": "nw"}
    w.place("glider", 5, 5, **options)
    assert w.board == Board("block").placed("glider", 5, 5, **options)


def test_a_pattern_evolves_on_the_plane():
    assert patterns["glider"].after(4) == patterns["glider"] != patterns["glider"].after(1)
    assert patterns["R-pentomino"].after(1103).population == 116
    assert patterns["diehard"].after(130).population == 0
    assert patterns["acorn"].after(1).name is None
    assert Pattern([[1, 1, 1]]).after().shape == (3, 1)
    with pytest.raises(LifeError, match="Put it on a Board"):
        Board("block", rule="B0/S8").pattern.after(1)


@quick
@given(boards(side=8), st.sampled_from(["wrap", "infinite"]), st.sampled_from(OPERATORS))
def test_operators_are_those_of_sets(cells, boundary, operation):
    a = Board(cells, boundary=boundary).after(2)
    b = Board(random_cells(cells.shape), boundary=boundary)
    assert live(operation(a, b)) == operation(live(a), live(b))
    assert operation(a, b).generation == 2


def test_where_both_are_alive_the_left_state_is_kept():
    a, b = (Board([row], rule="Star Wars") for row in ([0, 1, 2, 0], [3, 2, 0, 0]))
    results = [operation(a, b).cells[0].tolist() for operation in OPERATORS]
    assert results == [[3, 1, 2, 0], [0, 1, 0, 0], [3, 0, 2, 0], [0, 0, 2, 0]]


def test_on_the_plane_trees_are_never_expanded():
    stream = Board("gun", boundary="infinite").after(10**12)
    other = stream.shifted(-1001, 10**15 + 1)
    both = stream | other
    assert both.population == 2 * stream.population
    assert both - other == both & stream == both ^ other == other.shifted(1001, -(10**15) - 1)


def test_operators_need_one_grid_and_rule():
    for other, said in ((Board(width=9), "grid"), (PLANE, "grid"), (Board(rule="Seeds"), "rule")):
        with pytest.raises(LifeError, match=f"one {said}"):
            Board() | other
    with pytest.raises(TypeError):
        Board() - 1


@quick
@given(boards(states=3, side=6), st.integers(-20, 20), st.integers(-20, 20))
def test_shifted_rolls_a_torus(cells, down, across):
    moved = Board(cells, rule="/2/3").shifted(down, across)
    assert np.array_equal(moved, np.roll(cells, (down, across), (0, 1)))


def test_shifted_never_loses_cells_over_a_dead_edge():
    board = Board("block", width=4, height=4, boundary="dead")
    assert board.shifted(1, -1).bounds == (2, 0, 4, 2)
    with pytest.raises(LifeError, match="dead edges"):
        board.shifted(2, 0)


MOVES = {
    "half": lambda cells: np.rot90(cells, 2),
    "quarter": np.rot90,
    "sideways": np.fliplr,
    "upright": np.flipud,
    "diagonal": np.transpose,
}
GROUPS = {
    "C2": {"half"},
    "C4": {"half", "quarter"},
    "D2": {"sideways"},
    "D4": {"half", "sideways", "upright"},
    "D8": set(MOVES),
}


@pytest.mark.parametrize("symmetry", GROUPS)
@pytest.mark.parametrize("size", [{}, {"width": 61, "height": 61}, {"height": 64}])
def test_a_soup_has_its_symmetry_and_no_other_and_keeps_its_density(symmetry, size):
    cells = Board.random(symmetry=symmetry, seed=1, density=0.4, **size).cells
    kept = {name for name, move in MOVES.items() if np.array_equal(move(cells), cells)}
    assert kept == GROUPS[symmetry] and cells.mean() == pytest.approx(0.4, abs=0.07)


def test_soups_that_cannot_be_had():
    with pytest.raises(LifeError, match="square"):
        Board.random(symmetry="C4", width=8, height=9)
    with pytest.raises(LifeError, match="'D8'"):
        Board.random(symmetry="D6")


@quick
@given(boards(side=6), st.integers(0, 7), st.integers(1, 3))
def test_a_run_is_every_generation(cells, generations, every):
    frames = [cells]
    for _ in range(generations):
        frames.append(naive_step(frames[-1]))
    run = Board(cells).run(generations, every=every)
    assert run.dtype == np.uint8 and np.array_equal(run, frames[::every])
    assert Board(cells).populations(generations).tolist() == [frame.sum() for frame in frames]


def test_on_the_plane_a_run_shares_one_box():
    frames = Board("glider", boundary="infinite").run(8, every=4)
    assert frames.shape == (3, 5, 5) and np.array_equal(frames[2], np.roll(frames[0], 2, (0, 1)))
    assert Board("diehard", boundary="infinite").populations(131)[-3:].tolist() == [2, 0, 0]
    assert PLANE.run(2).shape == (3, 0, 0)


def test_runs_too_large_are_refused_at_once():
    for board, generations in ((Board(), 10**5), (PLANE, 10**12)):
        with pytest.raises(LifeError, match="every="):
            board.run(generations)
    with pytest.raises(LifeError, match="every="):
        Board("glider", boundary="infinite").run(10**9, every=10**8)
    with pytest.raises(LifeError, match="sample it"):
        Board().populations(10**9)
