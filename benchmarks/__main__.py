"""Run every benchmark, or those named, and print the rows of docs/performance.md's table."""

import sys
import tempfile
from pathlib import Path

from benchmarks import measure
from benchmarks.automata import automata
from benchmarks.cliffs import against_c, cliffs, small_boards
from benchmarks.engines import bitwise, compilation, hashlife
from benchmarks.files import exports, reading, writing
from benchmarks.frames import frames
from benchmarks.memory import an_hour, edits, large_jobs
from benchmarks.models import models
from benchmarks.parents import parents
from benchmarks.pictures import pictures
from benchmarks.playing import first_picture, server_cost, smoothness
from benchmarks.surveys import identifying, populations, soup_search, surveys
from life_widget import progress

BENCHMARKS = (
    bitwise,
    hashlife,
    compilation,
    against_c,
    cliffs,
    small_boards,
    automata,
    models,
    an_hour,
    edits,
    large_jobs,
    reading,
    writing,
    exports,
    pictures,
    surveys,
    soup_search,
    populations,
    identifying,
    parents,
    frames,
    smoothness,
    server_cost,
    first_picture,
)

if __name__ == "__main__":
    progress.QUIET_SECONDS = float("inf")
    for benchmark in BENCHMARKS:
        if benchmark.__name__ in (sys.argv[1:] or [benchmark.__name__]):
            with tempfile.TemporaryDirectory() as folder:
                benchmark(Path(folder))
    sys.exit(f"Missed: {'; '.join(measure.missed)}" if measure.missed else 0)
