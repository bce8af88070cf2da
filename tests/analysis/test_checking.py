import builtins
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import product

import numpy as np
import pytest
from scipy.signal import convolve2d

from life_widget import Board, LifeError, LifeWidget, Rule, check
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
        (runs_off_the_edge, None),
        (counts_the_centre, "centre cell counted"),
        (in_place, "updated in place"),
        (swapped, None),
        (lambda cells: naive_step(cells).T, "rows and columns swapped"),
        (interior_only, "border wiped"),
        (adds_bools, None),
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


def test_bools_are_blamed_only_under_a_rule_in_which_they_leave_a_trace():
    def any_neighbour(cells):
        return sum(np.roll(cells, offset, (0, 1)) for offset in AROUND) > 0

    assert check(any_neighbour, rule="B1/S1").mistake == "bool arithmetic"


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


# As students write them. These have dead edges, unless they say otherwise.


def count_at(grid, row, col):
    rows, cols = (range(max(n - 1, 0), n + 2) for n in (row, col))
    block = [grid[r][c] for r in rows[: len(grid) - rows[0]] for c in cols if c < len(grid[0])]
    return sum(block) - grid[row][col]


def filled_in(grid, new, width=None):
    for r in range(len(grid)):
        for c in range(width or len(grid[0])):
            new[r][c] = int(decide(grid[r][c], count_at(grid, r, c)))
    return new


def copies_rows(grid):
    return filled_in(grid, [row[:] for row in grid])


def shallow_copy(grid):
    return filled_in(grid, grid.copy())


def writes_back(grid):
    grid[:] = filled_in(grid, [[0] * len(row) for row in grid])


def writes_back_to_an_array(grid):
    grid[:, :] = no_wrap(grid)


def of_a_set(live):
    near = [(r + i, c + j) for r, c in live for i, j in AROUND]
    return {cell for cell in near if decide(cell in live, near.count(cell))}


def changes_a_set(live):
    live ^= live ^ of_a_set(live)


def wrapped(cells):
    return decide(cells, convolve2d(cells, RING, mode="same", boundary="wrap"))


def negative_slice(grid):
    new = np.zeros_like(grid)
    for r, c in np.ndindex(grid.shape):
        new[r, c] = decide(grid[r, c], grid[r - 1 : r + 2, c - 1 : c + 2].sum() - grid[r, c])
    return new


def catches_index_errors(grid):
    counts = np.zeros_like(grid)
    for (r, c), (i, j) in product(np.ndindex(grid.shape), AROUND):
        with suppress(IndexError):
            counts[r, c] += grid[r + i, c + j]
    return decide(grid, counts)


def modulo_five(grid):
    counts = [
        [sum(grid[(r + i) % 5][(c + j) % 5] for i, j in AROUND) for c in range(5)] for r in range(5)
    ]
    return decide(grid, np.array(counts))


def skips_last_row(grid):
    new = wrapped(grid)
    new[-1] = 0
    return new


@pytest.mark.parametrize(
    ("step", "cells"),
    [
        (copies_rows, "lists"),
        (lambda grid: copies_rows(grid) if grid else [], "lists"),
        (writes_back, "lists"),
        (shallow_copy, "array"),
        (of_a_set, "set"),
        (changes_a_set, "set"),
    ],
)
@pytest.mark.parametrize("boundary", ["dead", "infinite"])
def test_a_function_passes_in_its_own_form_and_can_be_animated_as_told(step, cells, boundary):
    report = check(step, boundary=boundary)
    assert (bool(report), report.cells, report.passed, report.total) == (True, cells, 80, 80)
    told = repr(report).partition("rule=")[2].removesuffix(").")
    rule = eval(told, {"Rule": Rule, "step": step, step.__name__: step})
    assert np.array_equal(Board("glider", rule=rule).after(4), Board("glider").after(4))


def test_an_array_changed_in_place_passes_but_needs_a_return_to_be_animated():
    report = check(writes_back_to_an_array, boundary="dead")
    assert report and "end it with `return`" in repr(report)


def test_a_teacher_pins_the_form_and_the_size():
    assert check(shallow_copy, boundary="dead", cells="lists").mistake == "updated in place"
    assert check(copies_rows, boundary="dead", cells="array").mistake == "updated in place"
    assert not check(of_a_set, boundary="dead", cells="array")
    assert check(modulo_five, size=(5, 5))
    report = check(modulo_five, size=(5, 7))
    assert not report and report.given.shape == (5, 7)


@pytest.mark.parametrize(
    ("step", "boundary", "mistake", "said"),
    [
        (copies_rows, "wrap", "no wrap", 'If that is meant, give check() boundary="dead"'),
        (of_a_set, "wrap", None, 'no edges. If that is meant, give check() boundary="infinite"'),
        (lambda cells: 255 * wrapped(cells // 255), "wrap", None, "right if 255 is alive"),
        (lambda cells: 255 * wrapped(cells), "wrap", None, "Cells must be 0 or 1"),
        (negative_slice, "dead", "empty slice", "[-1:2]"),
        (catches_index_errors, "dead", "unwanted wrap", "-1 wraps"),
        (catches_index_errors, "wrap", None, "only in the last row and the last column"),
        (lambda g: filled_in(g, g * 0, len(g)), "dead", None, "right on square boards only"),
        (modulo_five, "wrap", None, "give check() size=(5, 5)"),
        (skips_last_row, "wrap", None, "wrong only in the last row."),
        (adds_bools, "wrap", None, "always returns an empty board"),
        (lambda cells: cells, "wrap", None, "always returns the board unchanged"),
        (lambda cells: None, "wrap", None, "End it with `return`"),
        (lambda cells: wrapped(cells) & (cells == 1), "wrap", None, "dead cell with 3 live"),
        (counts_the_centre, "dead", "centre cell counted", "also has edges that wrap"),
        (lambda grid: grid[len(grid)] if grid else [], "wrap", None, "list index out of range"),
        (lambda live: {c for c in of_a_set(live) if min(c) >= 0}, "infinite", None, "dead edges"),
        (lambda live: of_a_set(live) | {(99, 9)}, "infinite", None, "the cell (99, 9)"),
    ],
)
def test_only_what_was_seen_is_said(step, boundary, mistake, said):
    report = check(step, boundary=boundary)
    assert (bool(report), report.mistake) == (False, mistake)
    assert said in repr(report) and report.passed < report.total == 80


def test_partial_credit_counts_the_boards_that_were_right():
    report = check(lambda cells: wrapped(cells) if cells.shape != (16, 16) else 1 / 0)
    assert (report.passed, report.total) == (70, 80)


def never_ends(grid):
    while True:
        pass


def never_ends_on_one_line(grid):
    while True: pass  # fmt: skip  # noqa: E701


def swallows_everything(grid):
    while True:
        try:
            never_ends(grid)
        except:  # noqa: E722
            print("again")


def asks_until_told(grid):
    while True:
        with suppress(Exception):
            return int(input("How many rows? "))


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (lambda grid: sys.exit(), "end the program"),
        (lambda grid: builtins.exit(), "end the program"),
        (asks_until_told, "input()"),
        (never_ends, "ran out of time"),
        (never_ends_on_one_line, "ran out of time"),
        (swallows_everything, "ran out of time"),
    ],
)
def test_the_student_fails_and_the_grader_goes_on(step, said, capsys):
    before = sys.gettrace(), sys.stdin, input
    with ThreadPoolExecutor(1) as pool:  # where no signal can be had
        elsewhere = pool.submit(check, step, timeout=0.1 if "time" in said else 10).result()
    for report in (elsewhere, check(step, timeout=0.1 if "time" in said else 10)):
        assert (bool(report), report.passed, report.mistake) == (False, 0, None)
        assert said in repr(report) and "<img" in report._repr_html_()
    assert (sys.gettrace(), sys.stdin, input) == before and not capsys.readouterr().out


def test_the_user_can_still_interrupt():
    def interrupted(grid):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check(interrupted)


@pytest.mark.parametrize(
    "options",
    [{"cells": "dict"}, {"size": 5}, {"size": (0, 5)}, {"size": (9, 999)}, {"timeout": 0}],
)
def test_bad_arguments(options):
    with pytest.raises(LifeError, match=next(iter(options)) + "|sides"):
        check(wrapped, **options)


def test_a_class_can_be_graded_on_several_threads():
    before = sys.stdout, sys.stdin, input
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(check, [wrapped] * 4))
    assert (sys.stdout, sys.stdin, input) == before


def wrapped_counts(cells):
    return sum(np.roll(cells, by, (0, 1)) for by in AROUND)


def test_a_function_for_booleans_is_told_so():
    def masks(alive):
        counts, new = wrapped_counts(alive), np.zeros_like(alive)
        new[(counts == 3) | (alive & (counts == 2))] = 1
        return new

    assert "right on an array of booleans" in str(check(masks))
    assert check(lambda cells: masks(cells.astype(bool)))


def test_a_bad_answer_is_reported_before_an_error_on_another_form():
    def with_population(cells):
        new = decide(cells, wrapped_counts(cells))
        return new, new.sum()

    report = check(with_population)
    assert report.cells == "array"
    assert "did not return a board" in str(report)


def test_a_nameless_function_is_not_called_by_its_class():
    step = partial(lambda cells: decide(cells, wrapped_counts(cells)))
    assert "rule=step)" in str(check(step))


def edgeless(live):
    near = [(r + a, c + b) for r, c in live for a, b in AROUND]
    return {
        cell
        for cell in near
        if near.count(cell) == 3 or (near.count(cell), cell in live) == (2, True)
    }


def test_cells_that_a_set_puts_off_the_board_are_mentioned_or_marked_wrong():
    assert "past the edges were left out" in repr(report := check(edgeless, boundary="dead"))
    assert report
    assert "left out" not in repr(check(edgeless, boundary="infinite"))
    sized = check(edgeless, boundary="dead", size=(6, 6))
    assert not sized and "is outside the board" in repr(sized) and "no edges" in repr(sized)
    stray = check(lambda live: edgeless(live) | {(-5, -5)}, boundary="dead", cells="set")
    assert stray.passed == 0 and "(-5, -5)" in repr(stray)


def test_the_advice_on_animating_runs_on_a_board_too_small_for_a_glider():
    def step(cells):
        return np.roll(cells, 1, 1) ^ (cells | np.roll(cells, -1, 1))

    advice = repr(check(step, rule="Rule 30", size=(1, 20))).partition(" run ")[2].rstrip(".")
    assert eval(advice, {"LifeWidget": LifeWidget, "step": step}).cells.shape == (1, 20)
