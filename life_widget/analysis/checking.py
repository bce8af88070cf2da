"""check: mark a student's function against a rule, or against the teacher's own function."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from life_widget.analysis.grading.diagnosis import LONGEST_SIDE, diagnose
from life_widget.analysis.grading.exam import (
    SLOW_REFERENCE,
    TOLERANCE,
    Exam,
    Question,
    Reply,
    Trial,
    forms_for,
    is_telling,
)
from life_widget.analysis.grading.guard import Guard, OutOfTimeError, held_back
from life_widget.analysis.grading.report import Report
from life_widget.analysis.subjects import board_of
from life_widget.arguments import between, whole
from life_widget.board.create import Request
from life_widget.cells.arrays import Array, as_array
from life_widget.cells.forms import Form, FormLike
from life_widget.cells.grids import WRAP, Grid
from life_widget.errors import LifeError, quoted
from life_widget.render.text import counted
from life_widget.rules.automaton import MAX_STATES, Automaton
from life_widget.rules.function import FunctionRule, StepFunction
from life_widget.rules.parse import LIFE
from life_widget.rules.rule import RuleLike

SAMPLE = 3  # the boards on which forms are compared
SHRINKING_CELLS = 30_000  # in all the boards tried while looking for a simpler example
_NO_RETURN = "It returned None, and changed nothing. End it with `return` and its answer."


def _fit(replies: list[Any], form: Form) -> tuple[Any, ...]:
    """Greatest for the form that a function seems to have been written for.

    It may run on another and go wrong there: on lists, `cells == 1` is just False.
    """
    misfits = ("TypeError", "AttributeError", "KeyError", "truth value", "to unpack")
    return (
        any(reply.is_telling for reply in replies),
        any(reply.in_kind for reply in replies),
        any(reply.answer is not None for reply in replies),
        any(np.shape(reply.answer) == reply.given.shape for reply in replies),
        not any(reply.spoils for reply in replies),
        max((reply.progress for reply in replies), default=(0, 0)),
        not any(word in reply.error for reply in replies for word in misfits),
        not form.symbols,
    )


@dataclass
class _Sitting:
    """The trials that a function has had so far, in one form."""

    exam: Exam
    questions: list[Question]
    guard: Guard
    form: Form
    trials: list[Trial] = field(default_factory=list)

    def go_on(self, least: int) -> None:
        """Until it has had `least` boards, and has failed one."""
        for question in self.questions[len(self.trials) :]:
            if len(self.trials) >= least and not all(trial.passed for trial in self.trials):
                return
            self.trials.append(self.exam.attempt(self.guard, self.form, question))

    @property
    def is_right(self) -> bool:
        return sum(trial.passed for trial in self.trials) == len(self.questions)

    @property
    def needs_return(self) -> bool:
        """Whether a widget, which takes None from an array's function for a slip, would refuse."""
        return self.form.kind == "array" and any(trial.in_place for trial in self.trials)

    @property
    def marks(self) -> int:
        """The boards passed. Those that take no work count only beside one that does."""
        passed = [Question(trial.given, trial.expected) for trial in self.trials if trial.passed]
        can_tell = any(is_telling(*each) for each in self.questions)
        return len(passed) if not can_tell or any(is_telling(*each) for each in passed) else 0

    @property
    def fit(self) -> tuple[Any, ...]:
        masks = [trial.wrong for trial in self.trials[:SAMPLE] if trial.wrong is not None]
        closeness = sum(np.count_nonzero(~mask) for mask in masks)
        is_close = bool(masks) and all(trial.passed for trial in self.trials[:SAMPLE])
        is_telling, in_kind, *rest = _fit(self.trials, self.form)
        return self.is_right, is_telling, in_kind, is_close, *rest, closeness


def _best_sitting(sittings: Iterable[_Sitting], guard: Guard) -> _Sitting:
    """One in which the function is right, or else the one that suits it best, run to its end."""
    tried: list[_Sitting] = []
    reserve = guard.seconds_left = guard.seconds_left / 2  # for the best, if the search runs out
    try:
        for sitting in sittings:
            tried.append(sitting)
            sitting.go_on(1 if sitting.form.symbols else SAMPLE)
            if sitting.trials[0].is_telling:
                sitting.go_on(SAMPLE)
            if sitting.is_right and not sitting.needs_return:
                break
    except OutOfTimeError:
        if not any(trial.is_telling for each in tried for trial in each.trials):
            tried = tried[-1:]
    guard.seconds_left = max(guard.seconds_left, 0) + reserve
    best = max(tried, key=lambda each: (each.is_right and not each.needs_return, each.fit))
    with suppress(OutOfTimeError):
        best.go_on(len(best.questions))
    return best


def _simpler(cells: Array, least: int | None) -> Iterator[Array]:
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


def _shrunk(trial: Trial, sitting: _Sitting) -> Trial:
    """A simpler board that it fails. The teacher's own stay whole: a change may not be fair."""
    exam = sitting.exam
    least, allowance = None if exam.size else exam.least_side, SHRINKING_CELLS
    candidates = _simpler(trial.given, least) if exam.states and not exam.boards else iter(())
    with suppress(OutOfTimeError, LifeError):
        while allowance > 0 and (cells := next(candidates, None)) is not None:
            allowance -= cells.size
            smaller = exam.attempt(sitting.guard, sitting.form, exam.question(exam.bordered(cells)))
            if not smaller.passed:
                trial, candidates = smaller, _simpler(smaller.given, least)
    return trial


def _rule_text(exam: Exam, guard: Guard, form: Form, is_explicit: bool) -> str:
    """The code that makes the function a rule."""
    states = f", states={exam.states}" if exam.states else ", dtype=float"
    options = states * (exam.states != 2) + f", cells={form.argument!r}" * is_explicit
    return f"Rule.from_function({guard.variable}{options})"


def _praise(sitting: _Sitting) -> Report:
    exam, guard, form, total = sitting.exam, sitting.guard, sitting.form, len(sitting.trials)
    message = f"{guard.name}() is right on all {counted(total, 'test board')}, given {form}."
    if exam.is_step:
        is_plain = exam.states == 2 and form == Form()
        rule = guard.variable if is_plain else _rule_text(exam, guard, form, form != Form())
        size = f", height={exam.size[0]}, width={exam.size[1]}" if exam.size else ""
        first = "end it with `return` and the board, and " if sitting.needs_return else ""
        source = "" if exam.size and min(exam.size) < 3 else '"glider", '
        message += f"\nTo animate it, {first}run LifeWidget({source}rule={rule}{size})."
    return Report(message, total, total, form.argument)


def _criticism(sitting: _Sitting, seconds: float, chosen: set[str]) -> Report:
    exam, trials, total, marks = sitting.exam, sitting.trials, len(sitting.questions), sitting.marks
    mistake: str | None = None
    lines: list[str | None] = []
    failures = [trial for trial in trials if not trial.passed]
    verdict = f"is wrong on {len(failures)} of {counted(total, 'test board')}"
    if len(trials) < total:
        given, expected = sitting.questions[len(trials)]
        worst = Trial(given, expected=expected, wrong=None)
        verdict = f"ran out of time, with {len(trials)} of {total} test boards done"
        lines = [
            f"It had {seconds:g} s in all. Look for a loop that never ends, or, if it is "
            "only slow, pass a longer timeout."
        ]
    elif all(t.in_place and np.array_equal(t.given, np.asarray(t.answer)) for t in trials):
        worst = replace(trials[0], error=_NO_RETURN, wrong=None)
    else:
        mistake, lines = diagnose(exam, sitting.guard, sitting.form, trials, chosen)
        shrunk = (_shrunk(trial, sitting) for trial in failures[: 1 if exam.size else 4])
        worst = min(shrunk, key=lambda trial: (trial.given.size, np.count_nonzero(trial.given)))
    lines.append(worst.error)
    if worst.got is not None and worst.wrong is not None and not exam.is_step:
        at = tuple(np.argwhere(worst.wrong)[0].tolist())
        where = f"At {at} it" if at else "It"
        lines.append(
            f"{where} gives {worst.got[at] * 1}, and should give {worst.expected[at] * 1}."
        )
    if not marks and len(failures) < len(trials):
        lines.append("The boards that it got right take no work, so they earn no marks.")
    if corner := exam.corner(sitting.form):
        lines.append(f"The top-left cell here is {corner, corner}.")
    heading = f"{sitting.guard.name}() {verdict}, given {sitting.form}."
    message = "\n".join(filter(None, [heading, *lines]))
    example = worst.given, worst.expected, worst.got, worst.wrong
    return Report(
        message,
        marks,
        total,
        sitting.form.argument,
        *example,
        mistake,
        exam.is_step and exam.states == 2,
    )


def _is_sound(reply: Reply, form: Form) -> bool:
    """Whether it looks like the work of a function that was written for this form."""
    given, got = reply.given, reply.got
    if got is None or (got.max(initial=0) > 1 and (255 in form.symbols or {*got.flat} == {0, 255})):
        return False
    # A function for booleans takes 0 and 1 for indices, and so changes only the outer two rows.
    rows = np.s_[2:-2] if got.shape == given.shape and len(given) > 5 else ...
    return is_telling(given[rows], np.asarray(got[rows]))


def _form_of_reference(exam: Exam, guard: Guard, preferred: Form | None) -> Form:
    """The form that the teacher's function was written for, found by trying."""
    rng = np.random.default_rng(0)
    boards = exam.boards or [exam.soup(shape, 0.35, rng) for shape in exam.shapes]
    boards = sorted(boards, key=np.count_nonzero)[-SAMPLE:]

    def replies(form: Form) -> list[Reply]:
        return [exam.ask(guard, form, board, any_numbers=True) for board in boards]

    def agree(*forms: Form) -> bool:
        gots = ([r.got for r in replies(form) if r.got is not None] for form in forms)
        a, b = (np.concatenate(each, axis=None) * 1.0 for each in gots)
        slack = TOLERANCE * np.nanmax(np.abs(a))
        return a.shape == b.shape and np.allclose(a, b, 0, slack, equal_nan=True)

    fits: dict[Form, tuple[Any, ...]] = {}
    for form in forms_for(guard, exam.states):
        if form.symbols and any(fit[0] and not each.symbols for each, fit in fits.items()):
            break
        some = replies(form)
        is_sound = any(_is_sound(r, form) for r in some) and not any(r.error for r in some)
        if is_sound or not form.symbols:
            # With the symbols the wrong way round, a blank board would not stay blank.
            blank = exam.ask(guard, form, boards[0] * 0, True).got if form.symbols else None
            fits[form] = is_sound, *_fit(some, form), form == preferred, not np.any(blank)
    best, *rivals = (form for form, fit in fits.items() if fit == max(fits.values()))
    if fits[best][0] and not agree(best, best):
        raise LifeError("The reference gives different answers for one board. Is it random?")
    for rival in rivals:
        if fits[best][0] and not agree(best, rival):
            raise LifeError(
                f"The reference gives one answer for {best} and another for {rival}. Say which "
                f"it takes, as in rule={_rule_text(exam, guard, best, is_explicit=True)}, in place "
                "of reference=."
            )
    return best


def _own_boards(boards: Any, rule: Automaton | None, margin: int) -> list[Array]:
    """The teacher's, as states if they are whole numbers, or if there is a rule that has states."""
    arrays: list[Array] = []
    for board in boards if np.iterable(boards) and not isinstance(boards, str) else ():
        is_rows = isinstance(board, list) and not any(isinstance(row, str | tuple) for row in board)
        if is_rows or isinstance(board, np.ndarray):
            cells = as_array(board)
        else:  # a pattern gets room to grow
            source = board_of(board)
            cells = np.pad(source.cells.array(), 2 * source.grid.infinite)
        if cells.ndim < 2 or not cells.size or (margin and cells.ndim > 2):
            arrays = []
            break
        if rule:
            cells = rule.checked(cells)
        elif cells.dtype.kind != "f" and cells.ndim == 2 and np.all(cells == cells.astype("B")):
            cells = cells.astype(np.uint8)
        arrays.append(np.pad(cells, margin))
    if not arrays:
        raise LifeError(f"boards must be a list of boards, as in [board], not {quoted(boards)}.")
    return arrays


def _checked_size(size: Any, margin: int) -> tuple[int, int]:
    if not isinstance(size, tuple | list) or len(size) != 2:
        raise LifeError(f"size must be (height, width), such as (10, 20), not {quoted(size)}.")
    height, width = (whole(side, "Each side in size", 1 + 2 * margin) for side in size)
    if max(height, width) > LONGEST_SIDE:
        raise LifeError(f"check's boards have sides of at most {LONGEST_SIDE}, not {quoted(size)}.")
    return height, width


def _exam_of(request: Request, is_ruled: bool, boards: Any, states: Any, size: Any) -> Exam:
    """From a user's arguments. `is_ruled` is False if a reference will give the answers."""
    rule, grid = request.rule or LIFE, request.grid or Grid(WRAP)
    if grid.width or grid.height:
        raise LifeError(f"check takes size= and boundary= in place of the grid {grid.suffix}.")
    if grid.infinite and rule.why_bounded and not rule.is_opaque:
        raise LifeError(f'{rule} cannot run on the infinite plane. Use boundary="wrap".')
    exam = Exam(rule, grid.edges, None if rule.scale else rule.states)
    if states is not None:
        exam = replace(exam, states=(states := whole(states, "states", 2)))
        if states > MAX_STATES or (is_ruled and not rule.is_opaque and states != rule.states):
            limit = f"{rule.states}, as in the rule" if is_ruled else f"at most {MAX_STATES}"
            raise LifeError(f"states must be {limit}, not {states:,}.")
    if boards is None:
        return exam if size is None else replace(exam, size=_checked_size(size, exam.margin))
    if size:
        raise LifeError("Your boards have their own size. Give boards or size, and not both.")
    arrays = _own_boards(boards, rule if is_ruled else None, exam.margin)
    are_states = not rule.scale and all(a.dtype == np.uint8 and a.ndim == 2 for a in arrays)
    most = max(exam.states or 2, *(int(each.max()) + 1 for each in arrays)) if are_states else None
    return replace(exam, boards=arrays, states=most)


def _with_answers(exam: Exam) -> tuple[Exam, list[Question]]:
    """The questions, and the exam with what their answers say about how to mark."""
    questions = list(exam.questions())
    if (exam.reference or exam.boards) and not any(is_telling(*each) for each in questions):
        raise LifeError(
            "On every test board the right answer is blank, full or the board itself, so they "
            "would test nothing. Give states=, or boards= that change."
        )
    states = range(exam.states or 0)
    is_step = all(b.shape == a.shape and np.isin(a, states).all() for b, a in questions)
    largest = max(np.abs(a * 1.0).max(initial=0, where=np.isfinite(a)) for _, a in questions)
    questions.sort(key=lambda each: not is_telling(*each))
    return replace(exam, is_step=is_step, tolerance=TOLERANCE * largest), questions


def check(
    step: StepFunction,
    rule: RuleLike = "B3/S23",
    boundary: str = "wrap",
    *,
    reference: StepFunction | None = None,
    boards: Iterable[Any] | None = None,
    states: int | None = None,
    cells: FormLike | None = None,
    size: tuple[int, int] | None = None,
    timeout: float = 10,
) -> Report:
    """Try `step(cells)` on many small boards. The report is truthy if it is right.

    Args:
        step: The function to test. It returns its answer, or changes its argument.
        rule: The rule that it should follow.
        boundary: The edges that it should have: "wrap", "dead", "klein", or "infinite", which
            suits a set.
        reference: A function whose answers it should give, in place of a rule. They may be any
            numbers. Floats may be out by a millionth of the largest right answer.
        boards: Your own test boards, in place of random ones.
        states: How many states the random boards have. By default 2, or as many as the rule.
        cells: The one form in which it may take a board: "array", "lists", "set", "dict", or a
            pair such as ("strings", ".*"). By default it passes if it is right in any form.
        size: The (height, width) of every board. By default they are of many sizes.
        timeout: How many seconds the function may take in all. Past that, it fails.

    Example:
        >>> report = check(lambda cells: cells)
        >>> bool(report), report.passed, report.total
        (False, 0, 80)
        >>> check(lambda rows: sum(map(sum, rows)), reference=np.sum).assert_passed()
    """
    for function in (step, *[reference] * (reference is not None)):
        if not callable(function):
            raise LifeError(
                f"check takes the function itself, as in check(my_step), not {quoted(function)}."
            )
    request, seconds = Request.of(rule=rule, boundary=boundary), between(timeout, "timeout", 0.001)
    if reference is not None and request.rule != LIFE:
        raise LifeError("A rule and a reference both give the right answers. Leave one out.")
    exam = _exam_of(request, reference is None, boards, states, size)
    pinned = None if cells is None else Form.of(cells, exam.states)
    # Whoever has chosen the form has set an exercise, and means its edges too.
    conventions = {"boundary": cells or exam.edges != WRAP, "cells": cells, "size": size}
    chosen = {name for name, value in conventions.items() if value}
    with held_back():
        # The reference also answers the boards that a diagnosis tries, so it gets more time.
        if isinstance(exam.rule, FunctionRule):
            exam = replace(exam, reference=(Guard(exam.rule.function, 3 * seconds), exam.rule.form))
        elif reference is not None:
            teacher = Guard(reference, 3 * seconds)
            try:
                exam = replace(exam, reference=(teacher, _form_of_reference(exam, teacher, pinned)))
            except OutOfTimeError:
                raise LifeError(SLOW_REFERENCE) from None
        (exam, questions), guard = _with_answers(exam), Guard(step, seconds)
        forms = [pinned] if pinned else forms_for(guard, exam.states)
        sitting = _best_sitting((_Sitting(exam, questions, guard, each) for each in forms), guard)
        return _praise(sitting) if sitting.is_right else _criticism(sitting, seconds, chosen)
