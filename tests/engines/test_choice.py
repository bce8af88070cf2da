"""Most of these need a fresh interpreter: what is imported, and what a signal does."""

import subprocess
import sys
import textwrap

import pytest

from life_widget import Board

WITHOUT_NUMBA = "sys.modules['numba'] = sys.modules['llvmlite'] = None"


def run(code, prelude=""):
    script = f"import sys\n{prelude}\nfrom life_widget import *\n{textwrap.dedent(code)}"
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=200
    )
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def cache_in(folder):
    return f"import os; os.environ['NUMBA_CACHE_DIR'] = {str(folder)!r}"


@pytest.mark.slow
def test_a_classroom_never_imports_numba_but_a_large_job_does():
    code = """
        w = LifeWidget(seed=1, overlay="objects")
        for _ in range(9000):
            w.step()
        w.generation = 10
        for name in ("Gosper glider gun", "R-pentomino"):
            w = LifeWidget(name, boundary="infinite")
            for _ in range(400):
                w.step()
        print("numba" in sys.modules)
        Board.random(width=1024, height=1024).after(100)
        print("numba" in sys.modules)
    """
    assert run(code).split() == ["False", "True"]


@pytest.mark.slow
def test_a_boards_engine_goes_with_it_as_far_as_it_can():
    code = """
        start = Board.random(width=1024, height=1024, engine="convolve")
        LifeWidget(start).step(30)
        Board(start, boundary="dead", width=1100).after(30)
        print("numba" in sys.modules)
        print(Board(Board("glider", engine="bitwise"), boundary="klein").after(4).population)
    """
    assert run(code).split() == ["False", "5"]


@pytest.mark.slow
def test_without_numba_or_threads_all_but_the_bitwise_engine_works():
    code = """
        import threading
        threading.Thread.start = None
        print(Board("glider", width=800, height=800).after(48).population)
        print(identify("glider").speed)
        print(Board("Gosper glider gun", boundary="infinite").after(10**12).population)
        try:
            Board("glider", engine="bitwise")
        except LifeError as error:
            print(error)
    """
    *answers, error = run(code, WITHOUT_NUMBA).splitlines()
    assert answers == ["5", "c/4 diagonal", "166666666713"]
    assert "needs numba" in error


@pytest.mark.slow
@pytest.mark.parametrize(
    "prelude", [WITHOUT_NUMBA, "import os; os.environ['NUMBA_DISABLE_JIT'] = '1'"]
)
def test_with_no_compiler_a_lopsided_rule_gives_the_cells_of_convolve2d(prelude):
    code = """
        rule = Rule.from_kernel([[1, 2, 0], [0, 0, 1], [3, 0, 0]], birth=[2, 3], survival=[1, 4])
        seed = Pattern("acorn")
        expected = Board(seed, rule=rule, width=150, height=150, engine="convolve").after(53)
        for options in ({"engine": "hashlife"}, {"width": 1024, "height": 1024}):
            print(Board(seed, rule=rule, **options).after(53).pattern == expected.pattern)
        print(expected.population > 100)
    """
    assert run(code, prelude).split() == ["True"] * 3


@pytest.mark.slow
def test_an_interrupt_leaves_the_widget_on_a_valid_board():
    code = """
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for options in ({"engine": "convolve"}, {"engine": "bitwise"}, {"boundary": "infinite"}):
            start = Board.random(width=1000, height=1000, seed=1, rule="Seeds", **options)
            start.after(1)
            w = LifeWidget(start)
            signal.setitimer(signal.ITIMER_REAL, 0.3)
            try:
                w.step(10**15)
            except KeyboardInterrupt:
                print(w.generation < 10**15 and w.board == start.after(w.generation), not w.playing)
    """
    assert run(code).split() == ["True"] * 6


def test_an_interrupt_while_numba_loads_spoils_nothing():
    code = """
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_REAL, 0.05)
        try:
            Board("acorn", engine="hashlife").after(1)
        except KeyboardInterrupt:
            print(Board("acorn", boundary="infinite").after(5206).population)
    """
    assert run(code) == "633"


@pytest.mark.slow
def test_the_widget_says_when_it_waits_for_the_compiler(tmp_path):
    code = """
        from tests.widget.wire import send

        w = LifeWidget(engine="bitwise")
        send(w, "sync")
        w.observe(lambda change: print(b"Compiling" in change.new), "_frame")
        w.step()
    """
    first, *later = run(code, cache_in(tmp_path)).split()
    assert (first, set(later)) == ("True", {"False"})
    assert set(run(code, cache_in(tmp_path)).split()) == {"False"}


@pytest.mark.slow
def test_play_pause_and_seek_are_answered_while_the_compiler_works(tmp_path):
    code = """
        import time
        from tests.widget.wire import send

        start = Board.random(seed=1, engine="bitwise")
        w = LifeWidget(start, playing=True)
        frame = send(w, "tick")
        print(frame["activity"][:9], frame["generation"], frame["playing"])
        frame = send(w, "pause")
        print(repr(frame["activity"]), frame["generation"], frame["playing"])
        frame = send(w, "seek", generation="7")
        print(frame["activity"][:9], frame["generation"], frame["goal"])
        while frame["goal"]:
            time.sleep(0.05)
            frame = send(w, "tick")
        print(repr(frame["activity"]), frame["notice"], w.board == Board(start).after(7))
    """
    assert run(code, cache_in(tmp_path)).splitlines() == [
        "Compiling 0 True",
        "'' 0 False",
        "Compiling 0 7",
        "'' None True",
    ]


@pytest.mark.parametrize("boundary", ["wrap", "infinite"])
def test_a_long_run_shows_progress(boundary, monkeypatch, capsys):
    monkeypatch.setattr("life_widget.progress.QUIET_SECONDS", 0)
    Board("glider", boundary=boundary).after(5)
    assert "Running" in capsys.readouterr().err
