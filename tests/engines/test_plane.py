import gc
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from ipywidgets import Widget

from life_widget import Board, LifeError, LifeWidget, Pattern, set_memory_limit
from life_widget.cells.arrays import Box
from life_widget.wrapping import unwrap
from tests.oracles import live, random_cells


@pytest.fixture
def store():
    Board(boundary="infinite")
    from life_widget.engines.hashlife.nodes import STORE

    Widget.close_all()  # those of other tests hold boards
    yield STORE
    set_memory_limit(2**30)


def test_numbers_stay_exact_past_64_bits():
    gun, laps = Board("Gosper glider gun", boundary="infinite"), 2**70
    assert gun.after(30 * laps).population == 36 + 5 * laps
    glider = Board("glider", boundary="infinite")
    assert live(glider.after(4 * laps)) == {(r + laps, c + laps) for r, c in live(glider)}


def test_a_vast_board_refuses_to_expand_but_gives_windows_and_patterns(tmp_path):
    gun = Board("Gosper glider gun", boundary="infinite")
    board = gun.after(30 * 2**35)
    with pytest.raises(LifeError, match="too large"):
        _ = board.cells
    assert np.array_equal(board[-4:5, -18:18], gun.cells)
    pattern = board.pattern
    assert pattern.rotated(1).rotated(3) == pattern != pattern.flipped(0)
    board.save(tmp_path / "vast.mc")
    assert Board(tmp_path / "vast.mc") == board == pickle.loads(pickle.dumps(board))
    with pytest.raises(LifeError, match="macrocell"):
        board.to_rle()


def test_held_boards_survive_collection(store):
    soup = Board.random(width=200, height=200, seed=3, boundary="infinite")
    expected = live(soup.after(3000))
    set_memory_limit(2**21)
    collections, widget = store.collections, LifeWidget(soup)
    held = soup.after(100)
    held_cells = live(held)
    for _ in range(30):
        widget.step(100)
    assert store.collections > collections + 3
    assert live(widget) == expected
    assert live(held) == held_cells
    widget.generation = 100
    assert widget.board == held


def test_too_small_a_limit_says_so_and_spoils_nothing(store):
    small = Board("acorn", boundary="infinite").after(500)
    cells = live(small)
    set_memory_limit(2**20)
    with pytest.raises(LifeError, match="set_memory_limit"):
        Board.random(width=2500, height=2500, boundary="infinite")
    assert live(small) == cells
    assert small.after(4706).population == 633


def test_closing_a_widget_frees_its_boards_as_the_error_says(store):
    def soup(seed):
        return Board.random(width=1500, height=1500, seed=seed, boundary="infinite")

    set_memory_limit(2**20)
    gc.disable()
    try:
        widget = LifeWidget(soup(1))
        with pytest.raises(LifeError, match="close"):
            soup(2)
        widget.close()
        del widget
        assert soup(2).population == Board.random(width=1500, height=1500, seed=2).population
    finally:
        gc.enable()


def test_threads_share_the_store():
    def run(seed):
        return live(Board.random(seed=seed, boundary="infinite").after(1500))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(run, range(8))) == [run(seed) for seed in range(8)]


offsets = st.integers(-80, 80)


@given(offsets, offsets, st.integers(1, 90), st.integers(1, 90), st.integers(0, 1))
def test_slices_read_and_write_as_numpy_does(top, left, rows, cols, value):
    cells = random_cells((100, 100))
    mirror, widget = np.pad(cells, 100), LifeWidget(cells, boundary="infinite")
    key = np.s_[top : top + rows, left : left + cols]
    shifted = np.s_[top + 100 : top + 100 + rows, left + 100 : left + 100 + cols]
    assert np.array_equal(widget[key], mirror[shifted])
    widget[key] = mirror[shifted] = value
    assert np.array_equal(widget[-100:200, -100:200], mirror)
    assert Pattern(widget) == Pattern(mirror)


@pytest.mark.parametrize("boundary", ["wrap", "infinite"])
@pytest.mark.parametrize("shape", [(70, 130), (300, 333)])
@pytest.mark.parametrize("shift", range(1, 10))
def test_shading_is_each_blocks_true_density(boundary, shape, shift):
    cells, side = random_cells(shape), 1 << shift
    top, left, shares = unwrap(Board(cells, boundary=boundary)).cells.shading(
        Box(9, 70, *shape), shift
    )
    assert top <= 9 and left <= 70
    padded = np.pad(cells, 1024)[1024 + top :, 1024 + left :]
    rows, cols = shares.shape
    assert top + rows * side >= shape[0] and left + cols * side >= shape[1]
    blocks = padded[: rows * side, : cols * side].reshape(rows, side, cols, side)
    assert np.allclose(shares, blocks.mean(axis=(1, 3)))
