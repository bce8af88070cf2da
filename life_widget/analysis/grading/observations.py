"""What can be said of a wrong function without guessing at its code. Each claim is tested."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from life_widget.analysis.grading.exam import Exam, Trial
from life_widget.analysis.grading.guard import OutOfTimeError
from life_widget.cells.arrays import Array
from life_widget.cells.grids import DEAD, INFINITE, WRAP, Edges

EDGE_WORDS = {DEAD: "dead edges", WRAP: "edges that wrap", INFINITE: "no edges"}
_BOUNDARIES = {DEAD: "dead", WRAP: "wrap", INFINITE: "infinite"}
_SIDES: dict[str, Any] = {
    "the first row": np.s_[0],
    "the last row": np.s_[-1],
    "the first column": np.s_[:, 0],
    "the last column": np.s_[:, -1],
}
MOST_CASES_LISTED = 3


def _other_conventions(exam: Exam) -> Iterator[Exam]:
    """The exam itself first, and then those that the student may have had in mind."""
    others: list[Edges] = [INFINITE, DEAD, WRAP] if exam.form == "set" else [DEAD, WRAP]
    codings = {
        "array": [exam, replace(exam, is_boolean=True), replace(exam, alive=255)],
        "lists": [exam, replace(exam, alive=255)],
        "set": [exam],
    }
    for coded in codings[exam.form]:
        for edges in dict.fromkeys([exam.edges, *others]):
            if edges != INFINITE or not exam.rule.fills_empty_space:
                yield replace(coded, edges=edges)


def _shapes_passed(exam: Exam) -> list[tuple[int, ...]]:
    """The shapes on which every board is passed. One failure is enough to leave a shape."""
    verdicts: dict[tuple[int, ...], bool] = {}
    for cells in exam.boards():
        verdicts[cells.shape] = verdicts.get(cells.shape, True) and exam.attempt(cells).passed
    return [shape for shape, is_passed in verdicts.items() if is_passed]


def when_right(exam: Exam) -> str | None:
    """Other conventions, under which the function is right."""
    with suppress(OutOfTimeError):
        for other in _other_conventions(exam):
            shapes = list(dict.fromkeys(cells.shape for cells in other.boards()))
            passed, terms, remedies = _shapes_passed(other), [], []
            if other.alive != exam.alive:
                terms.append("if 255 is alive")
            if other.is_boolean:
                terms.append("on an array of booleans")
            if other.edges != exam.edges:
                terms.append(f"with {EDGE_WORDS[other.edges]}")
                remedies.append(f'boundary="{_BOUNDARIES[other.edges]}"')
            if len(passed) == 1 < len(shapes):
                terms.append(f"on boards of shape {passed[0]} only")
                remedies.append(f"size={passed[0]}")
            elif passed and passed != shapes:
                if passed != [shape for shape in shapes if shape[0] == shape[1]]:
                    continue
                terms.append("on square boards only")
            if passed and terms:
                arguments = " and ".join(remedies)
                remedy = f". If that is meant, give check() {arguments}" if remedies else ""
                reminder = " Here, cells are 0 and 1." if other.alive != exam.alive else ""
                if other.is_boolean:
                    reminder = " Here, cells are 0 and 1: convert them with .astype(bool)."
                return f"It is right {' and '.join(terms)}{remedy}.{reminder}"
    return None


def where_wrong(trials: Sequence[Trial], exam: Exam) -> str | None:
    """What all of the wrong answers have in common."""
    answers = [trial.got for trial in trials if trial.got is not None]
    if len(answers) < len(trials):
        return None
    if not any(answer.any() for answer in answers):
        return "It always returns an empty board."
    if all(trial.is_unchanged for trial in trials):
        return "It always returns the board unchanged."
    masks = [answer != trial.expected for answer, trial in zip(answers, trials, strict=True)]
    place = _sides(masks) or _cases(trials, masks, exam)
    return place and f"It is wrong only {place}."


def _sides(masks: list[Array]) -> str | None:
    def is_enough(sides: tuple[str, ...], mask: Array) -> bool:
        rest = mask.copy()
        for side in sides:
            rest[_SIDES[side]] = False
        return not rest.any()

    for count in range(1, len(_SIDES) + 1):
        for sides in combinations(_SIDES, count):
            if all(is_enough(sides, mask) for mask in masks):
                return "along the edges" if count > 2 else f"in {' and '.join(sides)}"
    return None


def _cases(trials: Sequence[Trial], masks: list[Array], exam: Exam) -> str | None:
    cases: set[tuple[int, int]] = set()
    for trial, mask in zip(trials, masks, strict=True):
        counts = exam.rule.counts(trial.given, exam.grid(trial.given))
        cases |= set(zip(trial.given[mask].tolist(), counts[mask].tolist(), strict=True))
    listed = (
        f"for a {'live' if state else 'dead'} cell with {count} live neighbour{'s' * (count != 1)}"
        for state, count in sorted(cases)
    )
    return " and ".join(listed) if len(cases) <= MOST_CASES_LISTED else None
