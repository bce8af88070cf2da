"""The bitwise engine against C, and the jobs that could be far slower than their neighbours."""

import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from numba.core.codegen import get_host_cpu_features

from benchmarks.engines import bare_convolve2d, soup
from benchmarks.measure import in_turns, report, seconds
from life_widget import Board

RUNS = 7  # as many as limit.c makes
OURS = """
from benchmarks.engines import soup
from benchmarks.measure import seconds
torus = soup(1024, engine="bitwise")
print(seconds(lambda: torus.after(1000), 1 + {runs}), torus.after(1000).population)
"""


def against_c(folder):
    """With all that the processor has, and then with AVX-512 switched off on both sides."""
    soup(1024).cells.tofile(cells := folder / "cells.bin")
    source, program = Path(__file__).with_name("limit.c"), folder / "limit"
    features = get_host_cpu_features()
    choices = {"": ([], features)}
    if "+avx512f" in features:
        narrow = re.sub(r"\+(avx512|avx10|evex512)", r"-\1", features)
        choices[", without AVX-512"] = ["-mno-avx512f"], narrow
    for label, (flags, allowed) in choices.items():
        subprocess.run(["cc", "-O3", "-march=native", *flags, source, "-o", program], check=True)
        commands = [sys.executable, "-c", OURS.format(runs=RUNS)], [program, cells]
        env = os.environ | {"NUMBA_CPU_FEATURES": allowed}
        rounds = [
            [subprocess.check_output(each, env=env).split() for each in commands] for _ in range(3)
        ]
        assert len({population for pair in rounds for _, population in pair}) == 1
        ours, limit = (min(float(pair[side][0]) for pair in rounds) for side in (0, 1))
        detail = f"{ours:.4f} s; {limit:.4f} s"
        report(f"1024² torus{label}: % of limit.c's speed", 100 * limit / ours, detail, least=70)


def cliffs(folder):
    torus = soup(1024, engine="bitwise")

    def thousand(**options):
        board = Board(torus, **options)
        board.after(1)  # which compiles its rule
        return seconds(partial(board.after, 1000), RUNS)

    ours = thousand()
    edges = {grid: thousand(boundary=grid) for grid in ("klein", "C1024", "S1024", "T1024+5,1024")}
    detail = ", ".join(f"{grid} {time / ours:.1f}" for grid, time in edges.items())
    report("Slowest other edges / the torus", max(edges.values()) / ours, detail, most=3)
    hensel = thousand(rule="B3/S2-i34q")
    report("B3/S2-i34q / Conway's", hensel / ours, f"{hensel:.4f} s", most=4)


def small_boards(folder):
    arrays = [Board.random(width=25, height=25, seed=seed).cells for seed in range(10_000)]
    ours, bare = in_turns(
        lambda: [Board(array).after(1).cells for array in arrays],
        lambda: [bare_convolve2d(array, 1) for array in arrays],
        repeats=RUNS,
    )
    detail = f"{ours * 100:.0f} µs; {bare * 100:.0f} µs"
    report("`Board(array).after(1).cells`, 25² / convolve2d", ours / bare, detail, most=2)
