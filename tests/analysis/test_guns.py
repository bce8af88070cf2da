"""Guns and puffers, against the periods in the Life Lexicon and in the notes of Golly's files."""

import subprocess
import sys

import numpy as np
import pytest

from life_widget import Board, identify, library
from tests.oracles import GOLLY

PLANE = Board(boundary="infinite")
GUN = PLANE.placed("gun", 0, 0)
LIMITS = {"puffer train": 4000, "Noah's ark": 8000}


@pytest.mark.slow
@pytest.mark.parametrize(
    "entry", [e for e in library.entries() if e.kind in ("gun", "puffer")], ids=lambda e: e.name
)
def test_the_library(entry):
    found = identify(entry.name, limit=LIMITS.get(entry.name, 1000))
    assert (found.kind, found.period, found.speed) == (entry.kind, entry.period, entry.speed)
    assert found.name == entry.name and found.gives_off


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "period", "speed"),
    [
        ("Guns/gun-p165mwss", 165, None),
        ("Guns/p59-gun-with-Snark-reflectors", 59, None),
        ("Guns/period-52-glider-gun", 52, None),
        ("Guns/2c5-spaceship-gun-p416", 416, None),
        ("Rakes/2c5-engineless-rake-p185", 185, "2c/5 orthogonal"),
        ("Rakes/2c5-spaceship-rake-p240", 240, "c/2 orthogonal"),
        ("Rakes/c2-Cordership-rake", 240, "c/2 orthogonal"),
        ("Rakes/c3-forward-rake-p159", 159, "c/3 orthogonal"),
        ("Rakes/c5-adjustable-rake", 165, "c/5 orthogonal"),
        ("Rakes/forward-LWSS-rake-p90", 90, "c/3 orthogonal"),
        ("Rakes/p270-frothing-puffer-rake", 270, "c/3 orthogonal"),
        ("Rakes/spider-rake", 360, "c/5 orthogonal"),
        ("Puffers/puffer-2c5", 10150, "2c/5 orthogonal"),
    ],
)
def test_gollys_collection(path, period, speed):
    found = identify(GOLLY / f"Patterns/Life/{path}.rle", limit=max(period, 1000))
    assert (found.kind, found.period, found.speed) == ("puffer" if speed else "gun", period, speed)


@pytest.mark.parametrize(("name", "move"), [("gun", (0, 0)), ("space rake", (0, 10))])
def test_in_any_phase_and_orientation_and_with_a_stream_flowing(name, move):
    for turns, age in enumerate([7, 13, 29, 1001, 10_003]):
        found = identify(PLANE.placed(name, phase=age, turns=turns, flip=0 if turns > 1 else None))
        assert (found.period, found.displacement) == (library.find(name).period, move)
        assert found.gives_off == ("glider",)
        move = -move[1], move[0]


def test_what_is_given_off_in_a_period():
    assert identify("B-52 bomber").gives_off == ("glider", "glider")
    assert identify("ten-cell growth").gives_off == ("block",) * 8
    assert identify("glider").gives_off == ()
    assert identify(GUN.placed("pulsar", -30, 0).placed("mold", -30, 30)).period == 60


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("R-pentomino", "try settle()"),
        ("acorn", "try settle()"),
        ("diehard", "dies out at generation 130"),
        ("breeder", "faster and faster"),
        ("spacefiller", "cells by generation"),
        ("puffer train", "settle() will show if it is a methuselah, and a higher limit"),
        ("blom", "settle() will show"),
        ("rabbits", "settle() will show"),
    ],
)
def test_what_has_not_been_seen_to_repeat_is_other(name, advice):
    found = identify(name)
    assert (found.kind, found.period) == ("other", None) and advice in str(found)
    assert ("settle" in str(found)) == ("settle" in advice)


def test_a_gun_is_not_claimed_while_something_may_yet_disturb_it():
    assert identify(GUN.placed("glider", -900, -900, heading="NW")).kind == "gun"
    assert identify(GUN.placed("block", -20, 50)).kind == "gun"
    for doomed in (
        GUN.placed("glider", -5000, -4990, heading="SE"),
        GUN.placed("block", 5000, 5014),
        GUN.placed("gun", 0, 9000, flip=1),  # the two streams will cross
        Board("gun", boundary="wrap"),
    ):
        assert identify(doomed, limit=200).kind == "other"


def test_a_stray_glider_does_not_hide_where_a_gun_fires():
    gun = GUN.placed("glider", -20, -20, heading="NW").pattern
    assert PLANE.placed(gun, 0, 0, heading="NW") == PLANE.placed(gun, 0, 0, turns=2)


def test_the_gosper_gun_needs_no_compiler():
    code = "import sys, life_widget as lw; print(lw.identify('gun').kind, 'numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "gun False\n"


@pytest.mark.parametrize("rule", ["B3/S23", "B2-a/S12", "B2/S", "Star Wars"])
@pytest.mark.parametrize("boundary", ["infinite", "wrap", "dead", "klein"])
def test_counting_in_compiled_code_skips_nothing(rule, boundary, monkeypatch):
    monkeypatch.setattr("life_widget.engines.loading.WORTH_LOADING", 0)
    board = Board.random(width=70, height=37, seed=1, rule=rule, boundary=boundary)
    assert np.array_equal(board.populations(150), np.count_nonzero(board.run(150), axis=(1, 2)))


@pytest.mark.slow
def test_a_guns_population_over_many_slices():
    counts = GUN.populations(60_000)
    assert len(counts) == 60_001 and counts[0] == 36 and (counts[30:] - counts[:-30] == 5).all()
