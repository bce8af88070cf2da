"""Larger than Life and rule tables, a generation at a time, beside bgolly."""

from functools import partial

import numpy as np

from benchmarks.measure import bgolly, in_turns, report
from life_widget import Board, Rule
from tests.oracles import GOLLY

BOSCO = "R5,C0,M1,S34..58,B34..45,NM"


def one_at_a_time(board, generations):
    for _ in range(generations):
        board = board.after(1)


def beside_bgolly(what, board, path, algorithm, generations):
    """bgolly's time to start and read is taken off."""
    ours, whole, reading = in_turns(
        lambda: one_at_a_time(board, generations),
        bgolly(path, generations, algorithm, 1),
        bgolly(path, 0, algorithm, 1),
        repeats=5,
    )
    golly = whole - reading
    detail = f"{1000 * ours / generations:.2f} ms; bgolly {1000 * golly / generations:.2f} ms"
    report(f"{what}: time / bgolly's", ours / golly, detail, most=1)


def beside_the_square(shape, name):
    soup = Board.random(width=2048, height=2048, density=0.5, seed=1)
    boards = [Board(soup, rule=f"R500,C0,M1,S1..400000,B1..250000,N{n}") for n in (shape, "M")]
    ours, square = in_turns(*(partial(board.after, 2) for board in boards))
    detail = f"{ours:.2f} s; the square {square:.2f} s"
    report(f"2048² Larger than Life, {name} of range 500 / square", ours / square, detail, most=5)


def automata(folder):
    beside_the_square("C", "disc")
    beside_the_square("N", "diamond")
    soup = Board.random(width=512, height=512, density=0.5, seed=1, rule=BOSCO)
    soup.save(path := folder / "soup.rle")
    beside_bgolly("512² Larger than Life, range 5", soup, path, "Larger than Life", 500)
    box = Rule.from_kernel(np.ones((11, 11)), birth=range(34, 46), survival=range(34, 59))
    beside_bgolly("The same by from_kernel", Board(soup, rule=box), path, "Larger than Life", 500)
    for name, generations in (("WireWorld/primes.mc", 1000), ("Loops/Langtons-Loops.rle", 2000)):
        path = GOLLY / "Patterns" / name
        board = Board(path, boundary="infinite")
        beside_bgolly(f"{path.name} on the plane", board, path, "RuleLoader", generations)
