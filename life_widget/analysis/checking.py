"""check: compare a student's step function with the reference engine."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from life_widget.analysis.grading.exam import PLANE_CORNER, Exam, Trial
from life_widget.analysis.grading.guard import Guard, OutOfTimeError
from life_widget.analysis.grading.mistakes import ADVICE, diagnose
from life_widget.analysis.grading.observations import EDGE_WORDS, when_right, where_wrong
from life_widget.analysis.grading.report import Report
from life_widget.arguments import between, one_of, whole
from life_widget.board.create import Request
from life_widget.cells.arrays import Cells
from life_widget.cells.forms import FORMS
from life_widget.cells.grids import WRAP, Grid
from life_widget.errors import LifeError, quoted
from life_widget.rules.function import StepFunction
from life_widget.rules.kernel import KernelRule
from life_widget.rules.parse import LIFE
from life_widget.rules.rule import RuleLike

LONGEST_SIDE = 256
SHRINKING_CELLS = 30_000  # in all the boards tried while looking for a simpler example
_FORM_WORDS = {"array": "a NumPy array", "lists": "a list of lists", "set": "a set of (row, col)"}
_SPILLED = "\nThe cells that it put just past the edges were left out. Pass size= to count them."
_NO_RETURN = "It returned None, and changed nothing. End it with `return` and the new cells."


class _Sitting:
    """An exam, and the trials that have been made in it so far."""

    def __init__(self, exam: Exam) -> None:
        self.exam, self.boards = exam, exam.boards()
        self.trials: list[Trial] = []

    def go_on(self, stops_at_failure: bool) -> None:
        for cells in self.boards[len(self.trials) :]:
            self.trials.append(self.exam.attempt(cells))
            if stops_at_failure and not self.trials[-1].passed:
                return

    @property
    def is_finished(self) -> bool:
        return len(self.trials) == len(self.boards)

    @property
    def is_right(self) -> bool:
        return self.is_finished and all(trial.passed for trial in self.trials)

    @property
    def needs_return(self) -> bool:
        """Whether a widget, which takes None from an array's function for a slip, would refuse."""
        return self.exam.form == "array" and any(trial.in_place for trial in self.trials)

    @property
    def fit(self) -> tuple[int, ...]:
        """Greatest for the form that the function seems to have been written for.

        It may run on another and go wrong there: on lists, `cells == 1` is just False.
        """
        trials = [trial for trial in self.trials if trial.given.any()]
        answered = [trial for trial in trials if trial.got is not None]
        misfits = ("TypeError", "AttributeError", "truth value", "to unpack")
        return (
            any(trial.in_kind for trial in trials),
            sum(trial.answer is not None for trial in trials),
            sum(int(np.count_nonzero(trial.got == trial.expected)) for trial in answered),
            -sum(any(word in trial.error for word in misfits) for trial in trials),
            sum(trial.lines_reached for trial in trials),
        )


def _best_sitting(exams: list[Exam]) -> _Sitting:
    """One in which the function is right, or else the one that suits it best."""
    sittings = [_Sitting(exam) for exam in exams]
    sitting = sittings[0]
    try:
        for sitting in sittings:
            sitting.go_on(stops_at_failure=True)
            if sitting.is_right and not sitting.needs_return:
                return sitting
        if not any(each.is_right for each in sittings):
            for sitting in sittings:
                sitting.go_on(stops_at_failure=False)
    except OutOfTimeError:
        sittings = [each for each in sittings if each.is_finished] or [sitting]
    return max(sittings, key=lambda each: (each.is_right, each.fit))


def _simpler(cells: Cells, least: int | None) -> Iterator[Cells]:
    """The board with a row or a column less, if it may shrink, or with fewer live cells."""
    height, width = cells.shape
    if least and min(height, width) > least:
        for row, col in np.ndindex(height, width):
            yield np.delete(np.delete(cells, row, 0), col, 1)
    for axis, side in enumerate(cells.shape):
        if least and side > least and height != width:
            yield from (np.delete(cells, line, axis) for line in range(side))
    live, count = np.flatnonzero(cells), np.count_nonzero(cells)
    while count:
        for start in range(0, len(live), count):
            fewer = cells.copy()
            fewer.flat[live[start : start + count]] = 0
            yield fewer
        count //= 2


def _shrunk(trial: Trial, exam: Exam) -> Trial:
    least, allowance = None if exam.size else exam.least_side, SHRINKING_CELLS
    candidates = _simpler(trial.given, least)
    with suppress(OutOfTimeError):
        while allowance > 0 and (cells := next(candidates, None)) is not None:
            allowance -= cells.size
            if not (smaller := exam.attempt(cells)).passed:
                trial, candidates = smaller, _simpler(smaller.given, least)
    return trial


def _praise(sitting: _Sitting) -> Report:
    exam, total = sitting.exam, len(sitting.boards)
    name = exam.guard.variable
    rule = name if exam.form == "array" else f'Rule.from_function({name}, cells="{exam.form}")'
    size = f", height={exam.size[0]}, width={exam.size[1]}" if exam.size else ""
    first = "end it with `return` and the board, and " if sitting.needs_return else ""
    source = "" if exam.size and min(exam.size) < 3 else '"glider", '
    message = (
        f"{exam.guard.name}() is right on all {total} test boards, given {_FORM_WORDS[exam.form]}."
        f"{_SPILLED * any(trial.spilled for trial in sitting.trials)}"
        f"\nTo animate it, {first}run LifeWidget({source}rule={rule}{size})."
    )
    return Report(_message=message, passed=total, total=total, cells=exam.form)


def _findings(trials: list[Trial], exam: Exam) -> tuple[str | None, list[str | None]]:
    """The name of the mistake, if it is known, and what there is to say."""
    right = when_right(exam)
    # A set does not say how large its board is, so it is no mistake not to wrap one.
    mistake = None if right and exam.form == "set" else diagnose(trials, exam)
    if not mistake:
        return None, [right or where_wrong(trials, exam)]
    lines = [f"Its answers match a classic mistake: {mistake.name}. {ADVICE[mistake.name]}", right]
    if not right and mistake.edges != exam.grid(trials[0].given).edges:
        lines.append(f"It also has {EDGE_WORDS[mistake.edges]}.")
    return mistake.name, lines


def _criticism(sitting: _Sitting, seconds: float) -> Report:
    exam, trials, total = sitting.exam, sitting.trials, len(sitting.boards)
    mistake: str | None = None
    lines: list[str | None] = []
    if not sitting.is_finished:
        worst = exam.unanswered(sitting.boards[len(trials)])
        verdict = f"ran out of time, with {len(trials)} of {total} test boards done"
        lines = [
            f"It had {seconds:g} s in all. Look for a loop that never ends, or, if it is "
            "only slow, pass a longer timeout."
        ]
    elif all(trial.in_place and trial.is_unchanged for trial in trials):
        trials = [replace(trial, error=_NO_RETURN) for trial in trials]
        worst, verdict = trials[0], f"is wrong on {total} of {total} test boards"
    else:
        failures = [trial for trial in trials if not trial.passed]
        verdict = f"is wrong on {len(failures)} of {total} test boards"
        mistake, lines = _findings(trials, exam)
        shrunk = (_shrunk(trial, exam) for trial in failures[: 1 if exam.size else 4])
        worst = min(shrunk, key=lambda trial: (trial.given.size, trial.given.sum()))
    corner = f"The top-left cell here is ({PLANE_CORNER}, {PLANE_CORNER})." * exam.is_offset
    heading = f"{exam.guard.name}() {verdict}, given {_FORM_WORDS[exam.form]}."
    message = "\n".join(filter(None, [heading, *lines, worst.error, corner]))
    passed = sum(trial.passed for trial in trials)
    return Report(
        worst.given, worst.expected, worst.got, mistake, message, passed, total, exam.form
    )


def _checked_size(size: Any, least: int) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise LifeError(f"size must be (height, width), such as (10, 20), not {quoted(size)}.")
    height, width = (whole(side, "Each side in size", least) for side in size)
    if max(height, width) > LONGEST_SIDE:
        raise LifeError(f"check's boards have sides of at most {LONGEST_SIDE}, not {quoted(size)}.")
    return height, width


def check(
    step: StepFunction,
    rule: RuleLike = "B3/S23",
    boundary: str = "wrap",
    *,
    cells: str | None = None,
    size: tuple[int, int] | None = None,
    timeout: float = 10,
) -> Report:
    """Try `step(cells)` on many small boards. The report is truthy if it is right.

    Args:
        step: The function to test. It returns the next generation, or changes its argument.
        rule: The two-state rule that it should follow.
        boundary: The edges that it should have: "wrap", "dead", "klein", or "infinite", which
            suits a set.
        cells: How it is given a board: "array", "lists" (a list of lists) or "set" (of live
            (row, col) pairs). By default it passes if it is right on any of these.
        size: The (height, width) of every board. By default they are of many sizes.
        timeout: How many seconds the function may take in all. Past that, it fails.

    Example:
        >>> report = check(lambda cells: cells)
        >>> bool(report), report.total
        (False, 80)
    """
    if not callable(step):
        raise LifeError(
            f"check takes the function itself, as in check(my_step), not {quoted(step)}."
        )
    request = Request.of(rule=rule, boundary=boundary)
    wanted, grid = request.rule or LIFE, request.grid or Grid(WRAP)
    if not isinstance(wanted, KernelRule) or wanted.states > 2 or grid.width:
        raise LifeError(
            'check needs a two-state rule, and "wrap", "dead", "klein" or "infinite" edges.'
        )
    if grid.infinite and wanted.fills_empty_space:
        raise LifeError(f'{wanted} would fill the infinite plane at once. Use boundary="wrap".')
    seconds = between(timeout, "timeout", 0.001)
    shape = None if size is None else _checked_size(size, 1 + 2 * wanted.reach * grid.infinite)
    exam = Exam(Guard(step, seconds), wanted, grid.edges, shape)
    forms = FORMS if cells is None else [one_of(cells, "cells", FORMS)]
    sitting = _best_sitting([replace(exam, form=form) for form in forms])
    return _praise(sitting) if sitting.is_right else _criticism(sitting, seconds)
