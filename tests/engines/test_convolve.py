import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeError, Rule
from life_widget.engines import convolve
from tests.oracles import boards, live, naive_step, random_cells

counts = st.sets(st.integers(0, 8))


@given(boards(), counts, counts, st.booleans())
def test_agrees_with_a_naive_loop(cells, birth, survival, wrap):
    rule = f"B{''.join(map(str, birth))}/S{''.join(map(str, survival))}"
    board = Board(cells, rule=rule, boundary="wrap" if wrap else "dead", engine="convolve")
    assert np.array_equal(board.after(1).cells, naive_step(cells, birth, survival, wrap))


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (7, 1), (2, 2), (2, 3), (5, 9)])
@pytest.mark.parametrize("boundary", ["wrap", "dead"])
def test_tiny_boards(shape, boundary):
    for seed in range(8):
        cells = random_cells(shape, seed=seed)
        expected = naive_step(cells, wrap=boundary == "wrap")
        assert np.array_equal(Board(cells, boundary=boundary).after(1), expected)


def test_known_glider_step():
    cells = np.zeros((6, 6))
    cells[[1, 2, 3, 3, 3], [2, 3, 1, 2, 3]] = 1
    assert live(Board(cells).after(1)) == {(2, 1), (2, 3), (3, 2), (3, 3), (4, 2)}


def test_known_populations():
    i = np.arange(64 * 64).reshape(64, 64)
    board = Board((i % 2 == 0) | (i % 7 == 0), engine="convolve")
    assert [board.after(n).population for n in (0, 1, 100, 1000)] == [2341, 1736, 301, 115]


def test_the_default_board_runs_on_convolve2d_in_wrap_mode(monkeypatch):
    calls, real = [], convolve.convolve2d
    monkeypatch.setattr(convolve, "convolve2d", lambda *a, **k: calls.append(k) or real(*a, **k))
    Board.random(seed=1).after(3)
    assert calls == [{"mode": "same", "boundary": "wrap"}] * 3


@given(
    boards(side=7),
    st.sampled_from([(1, 3), (3, 3), (5, 3), (1, 1), (7, 7)]),
    st.integers(0, 99),
    st.booleans(),
)
def test_any_kernel_reads_as_it_is_written(cells, shape, seed, wrap):
    kernel = np.random.default_rng(seed).integers(-2, 4, shape)
    birth, survival = [-1, 1, 3, 4], range(2, 16)
    rule = Rule.from_kernel(kernel, birth=birth, survival=survival)
    board = Board(cells, rule=rule, boundary="wrap" if wrap else "dead")
    assert np.array_equal(board.after(1), naive_step(cells, birth, survival, wrap, kernel))


def test_neighbors_are_plain_counts_even_when_the_kernel_is_powers_of_two():
    for rule in ("Life", "Just Friends"):
        board = Board([[0, 0, 0], [1, 1, 1], [0, 0, 0]], rule=rule, boundary="dead")
        assert board.neighbors.tolist() == [[2, 3, 2], [1, 2, 1], [2, 3, 2]]
    assert Board("blinker", boundary="infinite").neighbors.tolist() == [[1, 2, 1]]


def test_a_function_gets_a_signed_writable_copy():
    def spoil(cells):
        assert cells.dtype.kind == "i"
        cells[:] = 1 - cells
        return cells

    board = Board([[1, 0]], rule=spoil)
    assert board.after(1).cells.tolist() == [[0, 1]]
    assert board.cells.tolist() == [[1, 0]]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (lambda cells: None, "returned None"),
        (lambda cells: cells.T, "shape"),
        (lambda cells: cells * 2, "0 or 1"),
        (lambda cells: cells - 1, "-1 is not a cell state"),
        (lambda cells: "no", "did not return a board"),
        (lambda cells: 1 / 0, r"ZeroDivisionError.*\n.*line \d+.*1 / 0"),
    ],
)
def test_nonsense_from_a_function_is_named(step, words):
    with pytest.raises(LifeError, match=words):
        Board([[1, 0]], rule=step).after(1)
