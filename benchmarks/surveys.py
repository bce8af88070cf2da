import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial

from benchmarks.engines import bare_convolve2d
from benchmarks.measure import bgolly, in_turns, processor_seconds, report, seconds
from life_widget import Board, census, survey


def surveys(_):
    def run(seed, executor=None):
        return survey(400, width=256, height=256, seed=seed, executor=executor)

    found = run(1)
    soups = [
        (Board.random(width=256, height=256, seed=seed, engine="bitwise"), lifespan)
        for seed, lifespan in zip(found["seed"], found["lifespan"], strict=True)
    ]
    alone, stepping = in_turns(
        lambda: run(1), lambda: [board.after(lifespan) for board, lifespan in soups]
    )
    report(
        "Survey of 256² soups: time / stepping",
        alone / stepping,
        f"{alone:.1f} s; {stepping:.1f} s",
        most=3,
    )
    times = []
    for workers in (1, 2):
        with ProcessPoolExecutor(workers) as pool:
            run(2, pool)
            times.append(seconds(lambda pool=pool: run(3, pool), 2))
    report(
        "Survey: two workers / one",
        times[0] / times[1],
        f"{times[1]:.1f} s; {times[0]:.1f} s",
        least=1.6,
    )


def lifelib_search(tree, soups):
    counts = Counter()
    for each in soups:
        for part in tree.pattern(each)[8192].components():
            with suppress(ValueError, KeyError):  # a part that does not repeat alone
                counts[part.apgcode] += 1
    return counts


def soup_search(_):
    import lifelib

    standard = {"width": 16, "height": 16, "density": 0.5, "boundary": "infinite"}
    found = survey(100, seed=1, **standard)  # which loads the engine
    soups = [Board.random(seed=seed, **standard) for seed in found["seed"]]
    assert sum((census(each).counts for each in soups), Counter()) == found.census.counts
    tree = lifelib.load_rules("b3s23").lifetree(n_layers=1, memory=1000)
    texts = [each.pattern.to_rle().split("B3/S23")[1] for each in soups]
    theirs = 100 / processor_seconds(lambda: lifelib_search(tree, texts))
    ours = 5000 / processor_seconds(lambda: survey(5000, seed=2, **standard))
    detail = f"{ours:,.0f} a second; {theirs:.0f}"
    report("16² soups on the plane, counted: times lifelib's", ours / theirs, detail, least=10)


def populations(folder):
    soup, gun = Board.random(seed=1), Board("gun")
    gun.save(folder / "gun.rle")
    for name, board, rival, other, most in (
        ("the usual soup", soup, "convolve2d", lambda: bare_convolve2d(soup.cells, 10_000), 0.1),
        ("a gun", gun, "`bgolly -i 1`", bgolly(folder / "gun.rle", 10_000, step=1), 3),
    ):
        board.populations(10_000)  # which loads the engine
        ours, theirs = map(processor_seconds, (partial(board.populations, 10_000), other))
        what = f"10,000 populations of {name}: processor time / {rival}'s"
        report(what, ours / theirs, f"{ours:.3f} s; {theirs:.3f} s", most=most)


def identifying(_):
    def in_new_process(name):
        code = f"import sys, life_widget; life_widget.identify({name!r})"
        command = [sys.executable, "-c", f"{code}; assert 'numba' not in sys.modules"]
        return min(processor_seconds(lambda: subprocess.run(command, check=True)) for _ in range(3))

    gun, pulsar = in_new_process("gun"), in_new_process("pulsar")
    what = "A new process that identifies the Gosper gun: processor time / the pulsar's"
    report(what, gun / pulsar, f"{gun:.2f} s; {pulsar:.2f} s", most=2)
