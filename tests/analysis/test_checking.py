import builtins
import logging
import os
import re
import signal
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import product

import numpy as np
import pytest
from scipy.signal import convolve2d

from life_widget import Board, LifeError, LifeWidget, Rule, check
from tests.analysis import students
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


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "cells"),
    [
        (copies_rows, "lists"),
        (lambda grid: copies_rows(grid) if grid else [], "lists"),
        (writes_back, "lists"),
        (shallow_copy, "array"),
        (of_a_set, "set"),
        (changes_a_set, "set"),
        (students.dict_of_numbers, "dict"),
        (students.joins_strings, ("strings", ("-", "X"))),
        (students.one_string, ("text", (".", "*"))),
        (students.paints_255, ("array", (0, 255))),
        (students.masks_booleans, ("array", (False, True))),
    ],
)
def test_a_function_passes_in_its_own_form_and_can_be_animated_as_told(step, cells):
    report = check(step, boundary="infinite")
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
    assert check(modulo_five, size=(5, 5)) and check(naive_step, size=(2, 2))
    report = check(modulo_five, size=(5, 7))
    assert not report and report.given.shape == (5, 7)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "boundary", "mistake", "said"),
    [
        (copies_rows, "wrap", "no wrap", 'If that is meant, give check() boundary="dead"'),
        (of_a_set, "wrap", None, 'no edges. If that is meant, give check() boundary="infinite"'),
        (lambda cells: 255 * wrapped(cells), "wrap", None, "Cells must be 0 or 1"),
        (negative_slice, "dead", "empty slice", "[-1:2]"),
        (catches_index_errors, "dead", "unwanted wrap", "-1 wraps"),
        (catches_index_errors, "wrap", None, "only in the last row and the last column"),
        (lambda g: filled_in(g, g * 0, len(g)), "dead", None, "right on square boards only"),
        (modulo_five, "wrap", None, "give check() size=(5, 5)"),
        (skips_last_row, "wrap", None, "wrong only in the last row."),
        (adds_bools, "wrap", None, "always returns an empty board"),
        (lambda cells: "TODO", "wrap", None, "given a NumPy array.\nIt did not return a board."),
        (students.complex_numbers, "wrap", None, "in complex_numbers"),
        (lambda cells: cells, "wrap", None, "always returns the board unchanged"),
        (lambda cells: None, "wrap", None, "End it with `return`"),
        (lambda cells: wrapped(cells) & (cells == 1), "wrap", None, "dead cell with 3 live"),
        (counts_the_centre, "dead", "centre cell counted", "also has edges that wrap"),
        (lambda grid: grid[len(grid)] if grid else [], "wrap", None, "list index out of range"),
        (lambda live: {c for c in of_a_set(live) if min(c) >= 0}, "infinite", None, "(-3, -3)"),
        (lambda live: of_a_set(live) | {(99, 9)}, "infinite", None, "the cell (99, 9)"),
    ],
)
def test_only_what_was_seen_is_said(step, boundary, mistake, said):
    report = check(step, boundary=boundary)
    assert (bool(report), report.mistake) == (False, mistake)
    assert said in repr(report) and report.passed < report.total == 80


def test_partial_credit_counts_the_boards_that_were_right():
    report = check(lambda cells: wrapped(cells) if cells.shape != (16, 16) else 1 / 0)
    assert (report.passed, report.total) == (71, 80)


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
    [
        *({"cells": each} for each in ("tuple", "strings", ("lists", "..*"), ("set", ".*"))),
        *({"size": each} for each in (5, (0, 5), (9, 999))),
        *({"boards": each} for each in ([], "glider", 5, np.eye(4), [[0, 1], [1, 0]])),
        *({"states": each} for each in (1, 3, 2.5)),
        {"timeout": 0},
        {"cells": "set", "reference": np.sum, "boards": [np.eye(3) / 2]},
        {"boundary": "T9,7"},
        {"states": 257, "reference": wrapped},
        {"reference": wrapped, "rule": "HighLife"},
        {"boards": [np.eye(4)], "size": (4, 4)},
    ],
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


def test_nobody_is_advised_to_change_what_the_teacher_chose():
    assert 'give check() boundary="dead"' in repr(check(no_wrap))
    assert "check()" not in repr(check(no_wrap, cells="array"))
    assert "check()" not in repr(check(wrapped, boundary="dead"))
    said = repr(check(students.paints_255, cells="array"))
    assert "It is right given a NumPy array, in 0 and 255." in said and "check()" not in said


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


@pytest.mark.slow
def test_a_set_that_leaks_past_its_grid_is_wrong():
    for options in {}, {"size": (6, 6)}:
        report = check(of_a_set, boundary="dead", **options)
        assert not report and "is outside the board" in repr(report)
        assert "It is right with no edges." in repr(report)
    stray = check(lambda live: of_a_set(live) | {(-5, -5)}, boundary="dead", cells="set")
    assert stray.passed == 0 and "(-5, -5)" in repr(stray)
    assert not check(students.set_one_past_its_grid, boundary="dead", size=(30, 30))


def test_the_advice_on_animating_runs_on_a_board_too_small_for_a_glider():
    def step(cells):
        return np.roll(cells, 1, 1) ^ (cells | np.roll(cells, -1, 1))

    advice = repr(check(step, rule="Rule 30", size=(1, 20))).partition(" run ")[2].rstrip(".")
    assert eval(advice, {"LifeWidget": LifeWidget, "step": step}).cells.shape == (1, 20)


def name_of(value):
    return getattr(value, "__name__", "")


@pytest.mark.slow
@pytest.mark.parametrize(("step", "edges", "fares"), students.RIGHT, ids=name_of)
def test_right_functions_pass_or_are_told_what_to_pass(step, edges, fares):
    report = check(step, boundary=edges, timeout=60)
    advice = re.search(r"give check\(\) size=\((\d+), (\d+)\)", repr(report))
    assert fares == ("passes" if report else "is told" if advice else "neither")
    if advice:
        assert check(step, boundary=edges, size=tuple(map(int, advice.groups())), timeout=60)
    assert report.mistake is None


@pytest.mark.slow
@pytest.mark.parametrize(("step", "edges", "mistake", "said"), students.WRONG, ids=name_of)
def test_wrong_functions_fail_and_are_told_only_the_truth(step, edges, mistake, said):
    report = check(step, boundary=edges, timeout=60)
    assert (bool(report), report.mistake) == (False, mistake)
    assert said in repr(report) and report.passed < 80


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "edges"), [each[:2] for each in students.RIGHT if each[2] == "passes"], ids=name_of
)
def test_a_reference_may_take_any_form(step, edges):
    plain = wrapped if edges == "wrap" else no_wrap
    assert check(plain, reference=step, boundary="infinite" if edges == "infinite" else "wrap")


def keeps_the_ring_dead(grid):
    new = [[0] * len(grid[0]) for _ in grid]
    for r, c in product(range(1, len(grid) - 1), range(1, len(grid[0]) - 1)):
        new[r][c] = int(decide(grid[r][c], count_at(grid, r, c)))
    return new


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"boundary": "infinite"},
        {"size": (30, 30)},
        {"rule": "Seeds"},
        {"rule": "Life without Death"},
        {"rule": "WireWorld"},
        {"reference": interior_only},
        {"reference": wrapped_counts},
        {"boards": ["block", "blinker", np.zeros((3, 3))]},
    ],
)
def test_nothing_earns_nothing(options):
    for step in np.zeros_like, np.ones_like, np.copy:
        assert check(step, **options).passed == 0


def test_a_lab_that_keeps_the_outer_ring_dead():
    assert check(interior_only, reference=keeps_the_ring_dead).passed == 80
    assert "wrong only along the edges" in repr(check(no_wrap, reference=keeps_the_ring_dead))


def test_a_reference_that_is_life_has_the_classic_mistakes():
    assert check(wrapped, reference=copies_rows).mistake == "unwanted wrap"
    assert check(students.counts_itself, reference=wrapped).mistake == "centre cell counted"
    assert check(no_wrap, reference=shallow_copy) and check(no_wrap, reference=writes_back)
    assert check(wrapped, reference=lambda cells: 255 * wrapped(cells > 0))


def test_an_answer_may_be_any_numbers():
    def counts_hashes(rows):
        return [
            [students.across(rows, r, c).count("#") for c in range(len(rows[0]))]
            for r in range(len(rows))
        ]

    assert check(counts_hashes, reference=wrapped_counts)
    assert check(wrapped_counts, reference=counts_hashes)
    assert check(lambda live: len({*live}), reference=np.sum).cells == "set"
    report = check(lambda cells: wrapped_counts(cells) + cells, reference=wrapped_counts)
    assert "it gives 1, and should give 0" in repr(report) and report.passed == 0
    assert "should have shape (4, 4)" in repr(check(np.sum, reference=wrapped_counts))
    assert "[0 0 0 0]" in repr(report)  # counts of 0 and 1 are not drawn as cells
    assert "expected" in repr(check(lambda cells: cells.sum() + 1, reference=np.sum))


@pytest.mark.parametrize("unit", [1e-12, 1, 1e12])
def test_floats_may_be_out_by_a_millionth_of_the_largest_answer(unit):
    def mean(cells, error=0):
        return (wrapped_counts(cells) / 8 + error) * unit

    assert check(partial(mean, error=9e-7), reference=mean)
    assert check(partial(mean, error=2e-6), reference=mean).passed == 0


def test_whole_numbers_must_be_exact():
    assert not check(lambda c: c.sum() * 10**9 + 1, reference=lambda c: c.sum() * 10**9)


def wireworld(grid, head=1, tail=2, wire=3, sparks=(1, 2)):
    def fate(cell, heads):
        return {head: tail, tail: wire, wire: head if heads in sparks else wire}.get(cell, cell)

    return [
        [fate(cell, students.across(grid, r, c).count(head)) for c, cell in enumerate(row)]
        for r, row in enumerate(grid)
    ]


@pytest.mark.slow
def test_any_rule_and_any_states():
    assert check(wireworld, "WireWorld") and check(wireworld, reference=wireworld, states=4)
    assert check(lambda rows: wireworld(rows, "H", "t", "#"), "WireWorld")
    report = check(partial(wireworld, sparks=(1,)), "WireWorld")
    assert "wrong only for a cell in state 3" in repr(report) and 3 in report.given

    def brain(cells):
        return np.select([cells == 1, (cells == 0) & (wrapped_counts(cells == 1) == 2)], [2, 1])

    told = repr(check(brain, "Brian's Brain")).partition(" run ")[2].rstrip(".")
    assert eval(told, {**globals(), "brain": brain}).board.rule.states == 3
    assert not check(brain, "Star Wars")


@pytest.mark.slow
@pytest.mark.parametrize("count", [0, 3, 4, 5, 6, 7, 8])
def test_a_slip_at_any_count_of_one_state_is_caught_and_not_blamed_on_shape(count):
    def slips(cells):
        sparks = np.isin(wrapped_counts(cells == 1), (1, 2, count))
        return np.select([cells == 1, cells == 2, (cells == 3) & sparks, cells == 3], [2, 3, 1, 3])

    report = check(slips, "WireWorld", cells="array")
    assert "wrong only for a cell in state 3" in repr(report) and "square" not in repr(report)


def test_wrong_edges_are_named_under_any_rule():
    report = check(
        lambda cells: Board(cells, rule="WireWorld", boundary="dead").after(1).cells, "WireWorld"
    )
    assert report.mistake == "no wrap"


def test_an_error_on_the_first_line_is_not_blamed_on_another_form():
    report = check(lambda g: convolve2d(g, RING, mode="same") == 3 or g == 1)
    assert report.cells == "array" and "Use & and |" in repr(report)


def test_a_function_that_returns_has_got_further_than_one_that_raises():
    report = check(lambda rows: [None] * len(rows[0]), reference=wrapped_counts)
    assert report.cells == "array" and "did not return numbers" in repr(report)


def test_the_remedy_for_a_reference_of_unclear_form_works():
    def burns(rows):
        def fate(cell, left):
            return "." if cell != "T" else "F" if left == "F" else "T"

        return [[fate(cell, row[col - 1]) for col, cell in enumerate(row)] for row in rows]

    with pytest.raises(LifeError, match="Say which") as refusal:
        check(burns, reference=burns, states=3)
    rule = re.search(r"rule=(.*), in place", str(refusal.value))[1]
    assert check(burns, eval(rule, {"Rule": Rule, "burns": burns}))


def test_boards_on_which_doing_nothing_is_right_are_refused():
    for boards in ["block", "beehive"], ["2o!"]:
        with pytest.raises(LifeError, match="would test nothing"):
            check(lambda cells: cells, boards=boards)


def test_a_single_number_that_is_a_little_out_is_shown_in_full():
    report = check(lambda cells: round(np.mean(cells), 3), reference=np.mean, cells="array")
    assert f"It gives {report.got}, and should give {report.expected}." in repr(report)


def test_a_rule_of_numbers_is_a_reference():
    def cools(heat):
        return 0.5 * heat + wrapped_counts(heat) / 16

    rule = Rule.from_function(cools, dtype=float)
    assert check(lambda heat: cools(heat.astype(np.float32)), rule)
    assert check(lambda heat: cools(heat.round()), rule).passed == 0
    channels = [np.random.default_rng(0).random((5, 6, 2))]
    for options in {"rule": rule}, {"reference": cools}:
        assert check(cools, boards=channels, **options)
        report = check(lambda heat: cools(heat)[..., ::-1], boards=channels, **options)
        assert "At (0, 0, 0)" in repr(report) and "<pre>" in report._repr_html_()


def test_the_teachers_boards_are_used_as_they_are():
    seen, mine = [], np.pad(np.ones((1, 3), int), 2)

    def spy(cells):
        seen.append(cells.tolist())
        return cells * 0

    report = check(spy, boards=[mine], cells="array")
    assert report.total == 1 and np.array_equal(report.given, mine) and seen[0] == mine.tolist()
    report = check(no_wrap, boards=["glider", Board("toad"), mine.tolist(), [(0, 0), (0, 7)]])
    assert (report.passed, report.total) == (4, 4)


def swaps_in_place(grid):
    old = grid.copy()
    filled_in(old, grid)


@pytest.mark.parametrize(
    ("reference", "said"),
    [
        (modulo_five, "failed on a board of shape (4, 4)"),
        (of_a_set, 'boundary="infinite"'),
        (swaps_in_place, "one answer for a NumPy array and another for a list of lists"),
        (lambda cells: np.random.random(cells.shape), "random"),
        (lambda sand: sand - 4 * (sand > 3), "Give states=, or boards="),
        (lambda cells: None, "Give states=, or boards="),
        ("solution", "function itself"),
    ],
)
def test_a_reference_that_cannot_be_trusted_is_the_teachers_error(reference, said):
    with pytest.raises(LifeError, match=re.escape(said)):
        check(no_wrap, reference=reference)


def test_the_teacher_can_say_which_form_the_reference_takes():
    assert check(copies_rows, rule=Rule.from_function(shallow_copy, cells="array"))
    assert check(no_wrap, reference=swaps_in_place, cells="array")
    with pytest.raises(LifeError, match="reference ran out of time"):
        check(no_wrap, reference=never_ends, timeout=0.02)


def test_assert_passed_shows_the_report():
    assert check(wrapped).assert_passed() is None
    with pytest.raises(AssertionError) as raised:
        check(no_wrap).assert_passed()
    assert str(raised.value) == repr(check(no_wrap))


@pytest.mark.filterwarnings("error")
def test_all_output_is_held_back(capfd, caplog):
    def noisy(cells):
        print("out")
        print("err", file=sys.stderr)
        os.write(2, b"from compiled code")
        warnings.warn("careful", stacklevel=1)
        logging.warning("logged")
        return wrapped(cells)

    handlers = list(logging.root.handlers)
    assert check(noisy, reference=noisy)
    assert capfd.readouterr() == ("", "") and not caplog.records
    logging.warning("heard again")
    assert logging.root.handlers == handlers and len(caplog.records) == 1


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="needs an alarm signal")
@pytest.mark.parametrize("kind", [TimeoutError, pytest.fail.Exception, SystemExit])
def test_a_graders_own_alarm_gets_through(kind):
    def ring(*_):
        raise kind("the grader's limit")

    def step(cells):
        signal.raise_signal(signal.SIGALRM)

    old = signal.signal(signal.SIGALRM, ring)
    try:
        with pytest.raises(kind, match="grader's limit"):
            check(step)
    finally:
        signal.signal(signal.SIGALRM, old)
