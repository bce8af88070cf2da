"""Runs every entry, and proves what is said of it."""

import re
from fractions import Fraction

import numpy as np
import pytest

from life_widget import Board, LifeError, identify, library, patterns, settle
from life_widget.arguments import folded
from tests.oracles import live


def of_kind(*kinds):
    chosen = [entry for entry in library.entries() if entry.kind in kinds]
    return pytest.mark.parametrize("entry", chosen, ids=lambda entry: entry.name)


def plane(entry):
    return Board(entry.name, boundary="infinite")


def test_there_are_over_a_hundred_with_distinct_names_and_a_sentence_each():
    names = [folded(name) for e in library.entries() for name in (e.name, *e.aliases)]
    assert len(patterns) >= 100 and len(set(names)) == len(names)
    assert all(entry.about.endswith(".") for entry in library.entries())


@of_kind("still life", "oscillator", "spaceship", "eater", "reflector")
def test_period_and_speed(entry):
    found = identify(entry.name)
    assert (found.period, found.speed, found.name) == (entry.period or 1, entry.speed, entry.name)


@pytest.mark.slow
@of_kind("methuselah")
def test_lifespan(entry):
    assert settle(entry.name).generation == entry.lifespan


def least_period(boards, view, longest):
    first = view(boards, 0)
    return next(p for p in range(1, longest + 1) if np.array_equal(view(boards, p), first))


@of_kind("gun")
def test_a_gun_repeats_and_fires_gliders(entry):
    top, left, bottom, right = plane(entry).bounds
    board = plane(entry).after(4 * entry.period)

    def view(board, later):
        return board.after(later)[top:bottom, left:right]

    assert least_period(board, view, entry.period) == entry.period
    assert board.after(entry.period).population - board.population in (5, 10)


@of_kind("puffer")
def test_a_puffer_repeats_on_the_move_and_leaves_more(entry):
    speed, board = Fraction(entry.speed.split()[0].replace("c", "1")), plane(entry).after(12_000)
    later = board.after(entry.period)
    moved, is_diagonal = int(speed * entry.period), "diagonal" in entry.speed
    assert moved == speed * entry.period
    headings = (
        [(1, 1), (1, -1), (-1, 1), (-1, -1)] if is_diagonal else [(0, 1), (0, -1), (1, 0), (-1, 0)]
    )

    def repeats(down, across):
        def head(board, distance):
            row, col = down * distance, across * distance
            return board[row - 150 : row + 150, col - 150 : col + 150]

        start = int(12_000 * speed)
        return head(board, start).any() and np.array_equal(
            head(board, start), head(later, start + moved)
        )

    assert any(repeats(*heading) for heading in headings)
    assert later.population > board.population


@of_kind("growth")
def test_growth(entry):
    if "replicator" in entry.name:
        cells, later = live(plane(entry)), live(plane(entry).after(12))
        assert later == {(row + d, col + d) for row, col in cells for d in (-2, 2)}
    else:
        assert plane(entry).after(200_000).population > 1.8 * plane(entry).after(100_000).population


def meetings(entry):
    """The board, and what is added to it long after a glider arrives on each lane."""
    reach = max(patterns[entry.name].shape)
    for turns in range(4):
        board = Board(patterns[entry.name].rotated(turns), boundary="infinite")
        for lane in range(-reach, reach):
            for delay in range(0, entry.period or 1):
                start = board.after(delay)
                end, alone = (
                    start.placed("glider", -reach - 5, lane - reach).after(600),
                    start.after(600),
                )
                if end.population - alone.population in (0, 5) and live(alone) <= live(end):
                    yield lane, live(end) - live(alone)


@of_kind("eater")
def test_an_eater_eats(entry):
    assert any(not rest for _, rest in meetings(entry))


@of_kind("reflector")
def test_a_reflector_turns_a_glider(entry):
    assert any(rest and min(min(rest)) < -30 for _, rest in meetings(entry))


def test_look_up():
    assert patterns["LWSS"] == patterns["Light-weight  Spaceship"] == patterns.get("lwss")
    gun = patterns["gosper_glider_gun"]
    assert (gun.name, gun.kind, gun.author, gun.year) == (
        "Gosper glider gun",
        "gun",
        "Bill Gosper",
        1970,
    )
    assert "nothing" not in patterns and 3 not in patterns
    with pytest.raises(LifeError, match="Did you mean 'pulsar'"):
        patterns["pulser"]


def test_search_and_gallery():
    assert list(patterns.search("gosper 1970 oscillator")) == ["queen bee shuttle"]
    assert len(re.findall("<img", patterns._repr_html_())) == len(patterns)
    assert "No pattern" in patterns.search("zzz")._repr_html_()


@of_kind("other automaton")
def test_other_automata_repeat_as_stated(entry):
    if entry.period:
        board = Board(entry.name).after(48)
        later = [board := board.after(1) for _ in range(entry.period + 1)]
        assert later.index(later[0], 1) == entry.period
    else:  # the ant's highway has period 104, and moves two cells diagonally
        ants = [ant := Board(entry.name, width=90, height=90).after(10_400), ant.after(104)]
        assert ants[1].population - ants[0].population == 12
        assert np.abs(np.subtract(*(np.argwhere(a.cells > 1) for a in ants))).tolist() == [[2, 2]]


def heads_at_right_ends(name, row):
    board = Board(name, boundary="dead").after(240)
    top, _, _, right = board.bounds
    return sum(board.after(n)[top + row, right - 1] == 1 for n in range(24))


def test_the_wireworld_circuits_work():
    assert [heads_at_right_ends("WireWorld diodes", row) for row in (1, 5)] == [3, 0]
    assert heads_at_right_ends("WireWorld XOR gate", 4) == 3 + 2 - 2
