"""Timing, and reporting against a target."""

import resource
import subprocess
import sys
import time
import tracemalloc

from tests.oracles import GOLLY

missed = []


def seconds(action, repeats=3):
    """The best of a few runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def processor_seconds(action):
    """Of this process, and of any that the action runs."""

    def so_far():
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = so_far()
    action()
    return so_far() - start


def in_turns(*actions, repeats=3):
    """The best time of each. They take turns, so that a slow spell of the machine hits them all."""
    rounds = [[seconds(action, 1) for action in actions] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds, strict=True)]


def peak_bytes(action):
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def bgolly(path, generations, algorithm="QuickLife", step=None):
    """An action that is Golly's whole run, reading included."""
    command = ["bgolly", "-q", "-q", "-a", algorithm, "-M", "1024", "-m", str(generations)]
    command += ["-s", f"{GOLLY}/Rules/"]
    command += ["-i", str(step)] if step else []
    return lambda: subprocess.run([*command, path], capture_output=True, check=True)


def fresh_seconds(setup, action, repeats=3, **options):
    """Time one statement in new interpreters, so that no cache is warm."""
    code = (
        f"import time\n{setup}\nt = time.perf_counter()\n{action}\nprint(time.perf_counter() - t)"
    )
    runs = (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, **options)
        for _ in range(repeats)
    )
    return min(float(run.stdout.split()[-1]) for run in runs)


def report(what, value, detail, *, least=None, most=None):
    holds = (least is None or value >= least) and (most is None or value <= most)
    target = f"≥ {least:g}" if least else f"≤ {most:g}" if most else "none"
    figure = f"{value:,.0f}" if value >= 50 else f"{value:.2f}"
    print(f"| {what} | {figure} | {target}{'' if holds else ', MISSED'} | {detail} |", flush=True)
    if not holds:
        missed.append(what)
