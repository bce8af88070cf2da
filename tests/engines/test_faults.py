"""An interrupt, a failed allocation or a full disk spoils no board and no later step."""

import itertools
import sys

import numpy as np
import pytest

from life_widget import Board, LifeError
from life_widget.engines.loading import HASHLIFE, load
from life_widget.wrapping import unwrap
from tests.engines.test_choice import WITHOUT_NUMBA, cache_in, run
from tests.interrupts import at_each_line
from tests.oracles import live, random_cells

SHARED = "engines", "cells"
errors = pytest.mark.parametrize("error", [KeyboardInterrupt, MemoryError])


def on_a_large_board(cells, generations):
    later = Board(np.pad(cells, 30), engine="convolve").after(generations)
    return {(row - 30, col - 30) for row, col in live(later)}


def check_hashlife(error, within, monkeypatch, visits=1):
    """In a store so small that a few steps make it grow, fill up and collect."""
    plane, store = load(HASHLIFE), sys.modules["life_widget.engines.hashlife.nodes"]
    monkeypatch.setattr(store, "LEAST_ROOM", 4)
    monkeypatch.setattr(store, "_capacity", lambda kind: 64)
    cells = random_cells((9, 9))
    expected = [on_a_large_board(cells, generations) for generations in (1, 8)]
    for interrupted in at_each_line(*within, error=error, visits=visits):
        monkeypatch.setattr(plane, "STORE", fresh := store.NodeStore())
        held = Board(cells, boundary="infinite", engine="hashlife").after(1)
        with interrupted:
            assert unwrap(held).cells.nbytes
            later = held.placed("block", 70, 70).after(2)
            while not fresh.collections:
                later = later.after(1)
            assert later.population
        collections, seeds = fresh.collections, itertools.count()
        while fresh.collections < collections + 2:  # which hands out again whatever was freed
            held.placed(random_cells((70, 70), seed=next(seeds)), 40, 40)
        assert [live(held), live(held.after(7))] == expected, interrupted
        assert held.population == len(expected[0]), interrupted


@pytest.mark.slow
@errors
def test_hashlife_survives_a_fault_at_any_line(error, monkeypatch):
    check_hashlife(error, ["engines/hashlife"], monkeypatch, 1 + (error is KeyboardInterrupt))


@pytest.mark.slow
def test_so_do_its_loops_when_they_run_as_plain_python():
    code = """
        import pytest
        from tests.engines.test_faults import check_hashlife
        check_hashlife(KeyboardInterrupt, ["engines/hashlife/algorithm.py"], pytest.MonkeyPatch())
    """
    run(code, WITHOUT_NUMBA)


@pytest.mark.slow
@errors
@pytest.mark.parametrize(
    "options",
    [
        {"boundary": "infinite", "rule": "Star Wars"},
        {"boundary": "klein", "engine": "bitwise", "width": 200, "height": 170},
    ],
)
def test_tiles_and_bounded_boards_survive_a_fault_at_any_line(error, options):
    def work(board):
        later = board.placed([[1, 1], [1, 1]], 70, 70).after(2)
        return later.population, later.bounds, later.cells.tobytes()

    cells = random_cells((9, 9))
    expected = work(Board(cells, **options))
    for interrupted in at_each_line(*SHARED, error=error):
        start = Board(cells, **options)
        with interrupted:
            work(start)
        assert work(start) == expected, interrupted


def test_a_failed_allocation_in_a_step_is_a_life_error():
    board = Board("acorn", engine="hashlife").after(1)
    for interrupted in at_each_line("engines/hashlife", error=MemoryError):
        with interrupted:
            board.after(3)
        assert interrupted.raised in (LifeError, None), interrupted


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_the_plane_works_in_a_gigabyte_of_address_space_and_says_when_that_is_gone():
    code = """
        acorn = Board("acorn", engine="hashlife")
        print(acorn.after(5206).population)
        soup = Board.random(width=700, height=700, rule="Seeds", engine="hashlife").after(1)
        ballast, kept = [], [soup]
        before = soup.population
        with contextlib.suppress(MemoryError):
            while True:
                ballast.append(numpy.empty(2**21, "u1"))
        del ballast[-2:]
        try:
            while True:
                kept.append(kept[-1].after(1))
        except LifeError as error:
            print("out of memory" in str(error))
        del ballast
        print(acorn.after(5206).population, numpy.count_nonzero(soup.cells) == before)
    """
    cap = "import contextlib, numpy, resource; resource.setrlimit(resource.RLIMIT_AS, (2**30,) * 2)"
    assert run(code, cap).split() == ["633", "True", "633", "True"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size.")
def test_a_full_disk_costs_only_the_compilers_cache(tmp_path):
    code = """
        import resource, signal
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        print(Board("glider", engine="bitwise").after(4).population)
    """
    assert run(code, cache_in(tmp_path) + "; sys.dont_write_bytecode = True") == "5"
    assert not list(tmp_path.rglob("*.nbc"))
