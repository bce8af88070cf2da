import io
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from traitlets import TraitError

from life_widget import Board, LifeError, Pattern, Rule
from life_widget.cells.quadtree import Quadtree
from life_widget.formats.data import PatternData
from life_widget.wrapping import unwrap, wrap
from tests.oracles import boards, live, random_cells, trim

GLIDER = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]


@pytest.mark.parametrize("kind", [bool, np.int8, np.uint64, float])
def test_an_array_sets_the_size_and_is_copied(kind):
    array = np.array(GLIDER, kind)
    board = Board(array)
    array[:] = 0
    assert (board.cells.tolist(), board.cells.dtype, board.width) == (GLIDER, np.uint8, 3)


@pytest.mark.parametrize("side", [3, 300])
def test_cells_cannot_be_written(side):
    board = Board(width=side, height=side)
    with pytest.raises(ValueError, match="read-only"):
        board.cells[0, 0] = 1
    with pytest.raises(ValueError, match="WRITEABLE"):
        board.cells.setflags(write=True)
    np.array(board)[0, 0] = 1
    assert not board.cells.any()


def test_a_pattern_is_centred_on_a_board_that_grows_to_leave_a_margin():
    assert (Board().width, Board().height, Board().bounds) == (80, 50, None)
    assert Board("glider").bounds == (23, 38, 26, 41)
    assert Board("100o!", boundary="wrap").bounds == (24, 16, 25, 116)
    assert Board("5000o!").boundary == "infinite"
    assert Board(Pattern(np.ones((1, 5000))), rule="Star Wars").boundary == "infinite"


def test_an_argument_beats_the_source_and_the_source_the_default():
    text = "x = 1, y = 1, rule = B36/S23:P9,7\no!"
    board = Board(text)
    assert (board.rule, board.boundary, board.width) == (Rule("HighLife"), "dead", 9)
    board = Board(text, rule="Seeds", boundary="wrap", width=20)
    assert (board.rule, board.boundary, board.width, board.height) == (Rule("B2/S"), "wrap", 20, 7)
    soup = Board.random(seed=1).after(2)
    assert live(Board(soup, rule="Seeds")) == live(Board(soup, boundary="infinite")) == live(soup)
    assert Board(soup, boundary="dead").generation == 2


@pytest.mark.parametrize("shape", [(50, 80), (700, 501)])
def test_a_soup_is_numpys_for_good(shape):
    board = Board.random(height=shape[0], width=shape[1], density=0.4, seed=7)
    assert np.array_equal(board, np.random.default_rng(7).random(shape) < 0.4)


def test_boards_are_values():
    blinker = Board("blinker")
    assert blinker.after(2) == blinker != blinker.after(1)
    assert len({blinker, blinker.after(2), pickle.loads(pickle.dumps(blinker))}) == 1
    assert blinker not in (Board("blinker", rule="Seeds"), Board("blinker", boundary="dead"), 3)
    with pytest.raises(TypeError):
        iter(blinker)


def test_placing_adds_and_follows_the_edges():
    blank = Board(width=5, height=4)
    assert live(blank.placed("block", 3, -1)) == {(3, 4), (3, 0), (0, 4), (0, 0)}
    assert live(Board(blank, boundary="klein").placed([[1], [1]], 3, 0)) == {(3, 0), (0, 4)}
    assert live(blank.placed([[1]], 0, 0).placed([[0, 0], [0, 1]], 0, 0)) == {(0, 0), (1, 1)}
    with pytest.raises(LifeError, match="dead edges"):
        Board(blank, boundary="dead").placed("block", 3, 0)
    with pytest.warns(UserWarning, match="B36/S23") as caught:
        Board().placed("HighLife replicator")
    assert caught[0].filename == __file__


def test_text_and_pictures():
    board = Board(GLIDER)
    assert str(board) == ".O.\n..O\nOOO" == str(board.pattern)
    assert board[2, 1:].tolist() == [1, 1]
    for thing in (
        board,
        board.pattern,
        Board(boundary="infinite"),
        Pattern([[0]]),
        Board(rule="B2/S34H"),
    ):
        assert Image.open(io.BytesIO(thing._repr_png_())).width > 20
    vast = Board("glider", width=5000, height=5000)
    assert len(Image.open(io.BytesIO(vast._repr_png_())).getcolors()) > 1


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (np.zeros((2, 2, 2)), {}, "3-D"),
        ([1, 0], {}, "1-D"),
        ([[1, 0], [1]], {}, "ragged"),
        ([[np.nan]], {}, "NaN"),
        ([[0.5]], {}, "0.5 is not"),
        ([[256]], {}, "256 is not"),
        ([[-1]], {}, "-1 is not"),
        ([[2]], {}, "state 2"),
        ([[None]], {}, "numbers"),
        ([[]], {}, "empty"),
        (40, {}, "keyword"),
        (None, {"width": 0}, "width must be at least 1"),
        (None, {"height": 2.5}, "whole number"),
        (None, {"width": 2**14 + 1, "height": 2**14}, r"2\^28"),
        (np.broadcast_to(0.0, (2**15, 2**15)), {}, r"2\^28"),
        ("Gosper glider gun", {"width": 20}, "does not fit"),
        (None, {"boundary": "infinite", "width": 9}, "no width"),
        (None, {"boundary": "T9,9", "width": 8}, "own size"),
        (None, {"boundary": "warp"}, "Did you mean 'wrap'"),
    ],
)
def test_bad_input(source, options, words):
    with pytest.raises(LifeError, match=words) as refusal:
        Board(source, **options)
    assert isinstance(refusal.value, ValueError) and isinstance(refusal.value, TraitError)


@pytest.mark.parametrize("generations", [-1, 1.5, "2", None, True])
def test_bad_generations(generations):
    with pytest.raises(LifeError, match="generations"):
        Board().after(generations)


@given(boards(states=3), st.integers(-5, 5), st.integers(-2, 1), st.booleans())
def test_patterns_turn_as_numpy_does(cells, turns, axis, as_tree):
    pattern = Pattern(cells)
    if as_tree:
        pattern = wrap(Pattern, PatternData(Quadtree.of(unwrap(pattern).cells)))
    assert np.array_equal(pattern.rotated(turns).cells, np.rot90(trim(cells), turns))
    assert np.array_equal(pattern.flipped(axis).cells, np.flip(trim(cells), axis))
    moved = Pattern(np.pad(cells, 3))
    assert pattern == moved and hash(pattern) == hash(moved)


def test_a_pattern_of_a_board_has_its_rule_but_no_place():
    board = Board(random_cells((5, 5)), rule="Seeds").after(1)
    assert Pattern(board) == board.pattern
    again = Board(Pattern(board))
    assert (again.rule, again.width, again.generation) == (board.rule, 80, 0)
