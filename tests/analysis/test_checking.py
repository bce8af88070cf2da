from functools import partial

import numpy as np
import pytest
from scipy.signal import convolve2d

from life_widget import LifeError, check
from tests.oracles import naive_step

RING = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]
AROUND = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]


def decide(cells, counts):
    return (counts == 3) | ((cells == 1) & (counts == 2))


def looped(cells, new, rows, cols):
    height, width = cells.shape
    for r in rows:
        for c in cols:
            new[r, c] = decide(
                cells[r, c], sum(cells[(r + i) % height, (c + j) % width] for i, j in AROUND)
            )
    return new


def no_wrap(cells):
    return decide(cells, convolve2d(cells, RING, mode="same"))


def runs_off_the_edge(cells):
    return [[cells[r + 1, c] for c in range(cells.shape[1])] for r in range(len(cells))]


def counts_the_centre(cells):
    return decide(cells, convolve2d(cells, np.ones((3, 3)), mode="same", boundary="wrap"))


def in_place(cells):
    return looped(cells, cells, *map(range, cells.shape))


def swapped(cells):
    return looped(cells, cells * 0, *map(range, cells.shape[::-1]))


def interior_only(cells):
    return looped(cells, cells * 0, *(range(1, side - 1) for side in cells.shape))


def adds_bools(cells):
    counts = np.zeros(cells.shape, bool)
    for offset in AROUND:
        counts = counts + np.roll(cells == 1, offset, (0, 1))
    return decide(cells, counts)


@pytest.mark.parametrize(
    ("step", "mistake"),
    [
        (no_wrap, "no wrap"),
        (runs_off_the_edge, "no wrap"),
        (counts_the_centre, "centre cell counted"),
        (in_place, "updated in place"),
        (swapped, "rows and columns swapped"),
        (lambda cells: naive_step(cells).T, "rows and columns swapped"),
        (interior_only, "border wiped"),
        (adds_bools, "bool arithmetic"),
        (partial(naive_step, birth=(2, 3), survival=(3,)), "birth and survival confused"),
        (partial(naive_step, survival=(2, 3, 8)), None),
        (lambda cells: None, None),
        (lambda cells: cells[-1 % 50], None),
    ],
)
def test_classic_mistakes_are_named_and_others_are_not(step, mistake):
    report = check(step)
    assert not report
    assert report.mistake == mistake
    assert np.array_equal(report.expected, naive_step(report.given))
    assert report.given.size <= 20
    assert report._repr_html_().count("<img") == 2 + (report.got is not None)
    assert (mistake or "wrong") in repr(report)


def test_an_unfinished_function_is_not_simply_blamed_on_bools():
    assert "never filled in" in repr(check(np.zeros_like))


def test_the_failing_board_is_as_small_as_can_be():
    assert check(counts_the_centre).given.sum() == 2


def test_right_answers_pass_for_their_own_rule_and_edges():
    assert check(naive_step) and "right" in check(naive_step)._repr_html_()
    assert check(no_wrap, boundary="dead")
    assert check(partial(naive_step, birth=(3, 6)), rule="HighLife")
    assert check(naive_step, boundary="dead").mistake == "unwanted wrap"


def test_a_students_error_stays_text():
    def step(cells):
        raise ValueError("<script>")

    assert "<script>" not in check(step)._repr_html_()
    with pytest.raises(LifeError, match="function itself"):
        check(np.zeros((3, 3)))
