import signal
import sys
import time
from functools import cache
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, Pattern, Rule, parent
from tests.oracles import boards, naive_step

SIDE = 3
ALL_SMALL = [np.reshape(bits, (SIDE, SIDE)) for bits in product((0, 1), repeat=SIDE**2)]


@cache
def reachable(wrap, generations):
    """By brute force: every small board that has a history so long."""
    before = reachable(wrap, generations - 1).values() if generations > 1 else ALL_SMALL
    return {(after := naive_step(cells, wrap=wrap)).tobytes(): after for cells in before}


@pytest.mark.parametrize("generations", [1, 2, 3])
@pytest.mark.parametrize("wrap", [True, False])
def test_on_a_bounded_board_it_is_exact(wrap, generations):
    earlier = list(reachable(wrap, max(generations - 1, 1)).values())
    for cells in ALL_SMALL[::64] + earlier[:: len(earlier) // 12]:
        board = Board(cells, boundary="wrap" if wrap else "dead")
        found = parent(board, generations)
        assert (found is not None) == (cells.tobytes() in reachable(wrap, generations))
        assert found is None or found.after(generations) == board


RULES = st.sampled_from(["Life", "HighLife", "B2/S34H", "B2-a/S12", "B013/S2V", "B0/S8", "B1/S"])
EDGES = st.sampled_from(["wrap", "dead", "klein", "T6+2,6", "C6,6", "S6", "infinite", "T0,6"])


@settings(max_examples=20, deadline=None)
@given(boards(side=6), RULES, EDGES)
def test_any_child_has_a_parent_under_any_rule_and_edges(cells, rule, boundary):
    if rule.startswith("B0") and boundary in ("infinite", "T0,6"):
        boundary = "wrap"
    child = Board(cells, rule=rule, boundary=boundary).after(1)
    found = parent(child)
    assert found.after(1) == child and found.generation == 0


def test_a_lopsided_kernel_is_read_the_right_way_round():
    rule = Rule.from_kernel([[1, 2, 0], [0, 0, 0], [0, 0, 4]], birth=[1, 6], survival=[2, 3])
    child = Board.random(width=7, height=5, seed=1, rule=rule).after(1)
    assert parent(child).after(1) == child


def test_a_name_emerges_from_noise():
    name = Board(Pattern.lettering("Ada"), boundary="infinite")
    assert parent(name, generations=2).after(2) == name


def test_a_parent_is_sparse_and_always_the_same():
    assert parent(Board([[1]], width=200, height=200)).population == 3
    board = Board(width=30, height=30).placed("R-pentomino", -1, -1)
    assert parent(board).population <= 6 and parent(board) == parent(board)
    assert parent(board, 5).after(5) == board
    assert parent(Board()) == Board()


def test_what_repeats_is_its_own_ancestor():
    assert parent("glider", 10**9).after(10**9) == Board("glider", boundary="infinite")
    assert parent(Board("pulsar"), 1000) == Board("pulsar").after(2)


def test_the_garden_of_eden_has_no_parent_whatever_is_round_it():
    assert parent("Garden of Eden") is None
    assert parent(Board("Garden of Eden").placed("glider", 3, 3), generations=2) is None


def test_a_parent_that_is_an_orphan_is_not_the_end():
    child = Board("Garden of Eden", boundary="infinite").after(1)
    assert parent(child, generations=2).after(2) == child


HARD = Board.random(width=60, height=60, density=0.4, seed=1).after(2)


def test_out_of_time_is_an_error_and_not_none():
    with pytest.raises(LifeError, match="no proof"):
        parent(HARD, generations=2, timeout=0.2)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.skipif(sys.platform == "win32", reason="no timer signal")
def test_it_can_be_interrupted_again_and_again():
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell may ignore it
    old = signal.signal(signal.SIGVTALRM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        for _ in range(2):
            began = time.process_time()
            # It repeats, since one that lands in Hypothesis's garbage-collection hook is lost.
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.4, 0.2)
            with pytest.raises(KeyboardInterrupt):
                parent(HARD, timeout=100)
            assert time.process_time() - began < 10
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, old)
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    ("subject", "options", "said"),
    [
        ("Star Wars ship", {}, "two-state"),
        (Board(rule=lambda cells: cells), {}, "two-state"),
        (Board.random(width=300, height=300, seed=1), {}, "too large"),
        (Board("acorn", boundary="infinite").placed("acorn", 10**9, 0), {}, "too large"),
        ("glider", {"generations": -1}, "at least 0"),
        ("glider", {"timeout": "long"}, "timeout"),
    ],
)
def test_refusals(subject, options, said):
    with pytest.raises(LifeError, match=said):
        parent(subject, **options)


def test_without_a_solver_the_error_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    with pytest.raises(LifeError, match="pip install python-sat"):
        parent("acorn")
