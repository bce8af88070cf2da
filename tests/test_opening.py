"""What a source means: the board that it opens on, and what is refused rather than guessed."""

import numpy as np
import pytest

from life_widget import Board, LifeError, LifeWidget, Pattern, Rule, compare, patterns, quiz, settle
from life_widget.cells.arrays import Box
from tests.oracles import GOLLY, bgolly

GLIDER = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)]
GROWING = sorted(
    path
    for folder in ("Guns", "Puffers", "Rakes", "Breeders", "Methuselahs")
    for path in (GOLLY / "Patterns/Life" / folder).iterdir()
    if path.stat().st_size < 50_000 and path.suffix != ".gz"
)


def world(board):
    return board.boundary, board.width, board.height


USUAL, PLANE = ("wrap", 80, 50), ("infinite", None, None)


@pytest.mark.slow
def test_gollys_growing_patterns_need_no_argument():
    assert len(GROWING) >= 49
    for path in GROWING:
        assert Board(path).after(1000).pattern == Pattern(bgolly(path, 1000)), path.name


@pytest.mark.parametrize(
    ("source", "options", "expected"),
    [
        (None, {}, USUAL),
        ("x = 3, y = 3, rule = B3/S23:T30,20\nb2o$2o$bo!", {}, ("wrap", 30, 20)),
        (Board("acorn", width=9, height=7, boundary="dead"), {}, ("dead", 9, 7)),
        (np.ones((3, 4)), {}, ("wrap", 4, 3)),
        (Pattern(np.ones((3, 4))), {}, USUAL),
        (Pattern.lettering("Hi"), {}, USUAL),
        (".OO\nOO.\n.O.", {}, USUAL),
        ({(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)}, {}, USUAL),
        ("!Name: R\n.OO\nOO.\n.O.", {}, PLANE),
        ("b2o$2o$bo!", {}, PLANE),
        ("bo$2bo$3o!", {}, USUAL),
        ("bo$2bo$3o!", {"rule": "Seeds"}, PLANE),
        ("glider", {"rule": "Seeds"}, PLANE),
        (patterns["glider"].rotated(), {"rule": "Seeds"}, PLANE),
        ("glider", {"rule": "HighLife"}, USUAL),
        ("x = 2, y = 2, rule = /2/3\n2A$2A!", {}, PLANE),
        ("xq4_153", {}, USUAL),
        ("acorn", {}, PLANE),
        (patterns["acorn"].rotated().after(3), {}, PLANE),
        (Board("acorn").pattern, {}, PLANE),
        ("acorn", {"boundary": "wrap"}, USUAL),
        ("acorn", {"width": 30}, ("wrap", 30, 50)),
        ("acorn", {"rule": lambda cells: cells}, USUAL),
        ("acorn", {"rule": "B03/S23"}, USUAL),
        ("acorn", {"engine": "bitwise"}, USUAL),
    ],
)
def test_the_table(source, options, expected):
    assert world(Board(source, **options)) == expected


def test_no_library_pattern_is_spoilt_by_its_board():
    for name, pattern in patterns.items():
        board = Board(name)
        assert board.boundary == "wrap" or pattern.kind not in (
            "still life",
            "oscillator",
            "spaceship",
        )
        if board.boundary == "wrap":
            assert board.after(37).population == pattern.after(37).population, name


def test_acorn_settles_when_the_lexicon_says():
    assert settle(LifeWidget("acorn")).generation == 5206


def test_load_and_place_keep_the_edges(tmp_path):
    patterns["acorn"].save(tmp_path / "acorn.mc")
    w = LifeWidget(density=0, boundary="dead")
    for source in "acorn", tmp_path / "acorn.mc", "Langton's ant":
        w.load(source)
        assert world(w) == ("dead", 80, 50)
    w = LifeWidget("acorn")
    w.load("glider")
    w.place("block", 9, 9)
    assert (world(w), w.population) == (PLANE, 9)


def test_patterns_are_compared_on_one_grid():
    assert [*map(world, compare("glider", "acorn").boards)] == [PLANE, PLANE]
    assert [*map(world, compare("acorn", Board(width=20, height=9)).boards)] == [
        ("wrap", 20, 9)
    ] * 2
    free, walled = compare(Board("acorn"), Board("acorn", rule=lambda cells: cells)).boards
    assert (free.boundary, free.live_cells) == ("infinite", walled.live_cells)
    assert quiz("acorn").attempts == 0


def test_a_list_of_tuples_is_a_set_and_a_list_of_lists_a_picture():
    for pairs in GLIDER, [(0, 1), (1, 1), (1, 0)], [(-1, 0), (0, 0), (0, 0)]:
        assert Board(pairs) == Board(set(pairs)) == Board(tuple(pairs))
        assert Board(pairs).live_cells == set(pairs)
    assert Board().placed(GLIDER).live_cells == set(GLIDER)
    assert world(Board([[0, 1], [1, 1], [1, 0]])) == ("wrap", 2, 3)


@pytest.mark.parametrize(
    ("array", "advice"),
    [
        (np.array(GLIDER), r"set\(map\(tuple, array\)\)"),
        ([[-1, 5], [300, 2]], r"set\(map\(tuple, array\)\)"),
        (np.eye(2) * 255, "array == 255"),
        (np.eye(3) / 2, "threshold"),
        ([[0, 600]], "up to 255"),
    ],
)
def test_an_array_of_other_numbers_gets_its_own_advice(array, advice):
    w = LifeWidget()
    for use in Board, w.load, w.place, lambda cells: setattr(w, "cells", cells):
        with pytest.raises(LifeError, match=advice) as caught:
            use(array)
        assert "1 for alive" not in str(caught.value)


@pytest.mark.parametrize("degrees", [45, 90, -90, 180, 270, 360])
def test_degrees_are_refused(degrees):
    with pytest.raises(LifeError, match="quarter turns"):
        Pattern("glider").rotated(degrees)
    with pytest.raises(LifeError, match="quarter turns"):
        Board().placed("glider", turns=degrees)


def test_hexagons_take_only_turns_that_keep_them_whole():
    board = Board.random(width=8, height=8, seed=1, rule=Rule("B2/S34H"))
    pattern = board.pattern
    assert pattern.rotated(2).after(5) == pattern.after(5).rotated(2)
    for tear in pattern.rotated, lambda: pattern.flipped(0), lambda: board.placed([[1]], turns=1):
        with pytest.raises(LifeError, match="hexagons"):
            tear()


def test_hashlife_never_drops_a_size():
    for source in Board("glider"), np.eye(3), "x = 1, y = 1, rule = B3/S23:T9,9\no!":
        with pytest.raises(LifeError, match="hashlife engine cannot"):
            Board(source, engine="hashlife")
        assert world(Board(source, engine="hashlife", boundary="infinite")) == PLANE
    assert (
        world(Board("glider", engine="hashlife")) == world(LifeWidget(engine="hashlife")) == PLANE
    )


@pytest.mark.parametrize("options", [{"density": 0.5}, {"density": 0.3}, {"seed": 0}])
def test_a_source_takes_no_density_or_seed(options):
    with pytest.raises(LifeError, match="density and seed"):
        LifeWidget("glider", **options)


def view_of(w):
    sim = w._simulation
    return sim.camera.in_view(sim.subject)


@pytest.mark.parametrize("gun", ["Gosper glider gun", str(patterns["Simkin glider gun"])])
def test_the_view_stays_on_a_gun(gun):
    w = LifeWidget(gun, boundary="infinite")
    home, view = w.board.bounds, view_of(w)
    w.generation = 6000
    assert (view_of(w), w.follow, view.shape) == (view, False, (50, 80))
    assert view.holds(Box(*home))


def test_the_view_lets_gliders_go_until_it_is_told_to_fit():
    w = LifeWidget("R-pentomino")
    w.generation = 6000
    in_view = [cell for cell in w.board.live_cells if view_of(w).holds(Box.at(*cell, (1, 1)))]
    assert len(in_view) >= 116 - 6 * 5 - 8 and max(view_of(w).shape) < 200
    w.fit()
    w.step()
    assert view_of(w).holds(Box(*w.board.bounds))


@pytest.mark.parametrize("name", ["glider", "blinker puffer", "space rake"])
def test_the_view_keeps_up_with_what_travels(name):
    w = LifeWidget(name, boundary="infinite")
    for _ in range(4):
        w.step(150)
        head = max(w.board.live_cells, key=lambda cell: abs(cell[1]))
        assert view_of(w).holds(Box.at(*head, (1, 1)))


def test_a_function_or_a_size_can_be_assigned_unless_the_plane_was_asked_for():
    for name, value in ("rule", lambda cells: cells), ("width", 10):
        w, chosen = LifeWidget("acorn"), LifeWidget("acorn", boundary="infinite")
        setattr(w, name, value)
        assert (w.boundary, w.height, w.board.pattern) == ("wrap", 50, chosen.board.pattern)
        with pytest.raises(LifeError, match="infinite"):
            setattr(chosen, name, value)


@pytest.mark.parametrize(
    ("text", "words"),
    [("\n....\n", "no pattern in"), ("HighLife", "rule='HighLife'"), ("B3/S23", "is a rule")],
)
def test_what_is_no_name_is_not_called_one(text, words):
    with pytest.raises(LifeError, match=words):
        Pattern(text)


@pytest.mark.parametrize("text", ["B5-8/S4-8", "B3/S1-2-5", "1-5/3/4"])
def test_a_range_in_a_rule_is_not_read_as_its_two_ends(text):
    with pytest.raises(LifeError, match="write out every count"):
        Board(rule=text)
