"""What can be said of a wrong function. Every claim is tested against its answers."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice, product
from typing import Any

import numpy as np

from life_widget.analysis.grading.exam import Exam, Question, Trial, forms_for
from life_widget.analysis.grading.guard import Guard, OutOfTimeError
from life_widget.cells.arrays import Array, Box, Cells, cut_out
from life_widget.cells.forms import Form
from life_widget.cells.grids import DEAD, INFINITE, WRAP, Edges, Grid
from life_widget.errors import LifeError
from life_widget.render.text import counted
from life_widget.rules.automaton import Automaton
from life_widget.rules.kernel import KernelRule
from life_widget.rules.parse import parse

LONGEST_SIDE = 256
MOST_CASES_LISTED, MOST_SIZES_TRIED = 3, 16
EDGE_WORDS = {DEAD: "dead edges", WRAP: "edges that wrap", INFINITE: "no edges"}
_SIDES: dict[str, Any] = {
    "the first row": np.s_[0],
    "the last row": np.s_[-1],
    "the first column": np.s_[:, 0],
    "the last column": np.s_[:, -1],
}
ADVICE = {
    "no wrap": "Cells on one edge have neighbours on the opposite edge.",
    "unwanted wrap": "The edges wrap, but should be dead. Remember that an index of -1 wraps.",
    "centre cell counted": "A cell is not its own neighbour: leave it out of the count.",
    "updated in place": "Later cells see neighbours that have "
    "changed already. Read from the old board and write to a new one.",
    "rows and columns swapped": "The shape is (height, width), and a cell is cells[row, col].",
    "border wiped": "The outermost cells always come out dead. They need computing too.",
    "empty slice": "Cells in row 0 and column 0 find no neighbours. There, a slice such as "
    "[row - 1 : row + 2] is [-1:2], which is empty.",
    "bool arithmetic": "In NumPy, True + True is True: convert to int before adding neighbours.",
    "counts returned": "It returns the number of neighbours. Now apply the rule to those.",
    "birth and survival confused": "Birth is for dead cells, and survival for live ones.",
}

Model = Callable[[Cells, Any, Grid], Array]  # the cells that a rule gives, with some mistake


def _decided(cells: Array, rule: KernelRule, totals: Array) -> Array:
    return np.where(cells, np.isin(totals, rule.survival), np.isin(totals, rule.birth))


def _right(cells: Cells, rule: Automaton, grid: Grid) -> Array:
    return rule.quick_step(cells, grid)


def _centre_counted(cells: Cells, rule: KernelRule, grid: Grid) -> Array:
    return _decided(cells, rule, rule.totals(cells, grid) + cells)


def _in_place(order: Callable[[Array], Array]) -> Model:
    def step(cells: Cells, rule: KernelRule, grid: Grid) -> Array:
        numbers, reach = np.arange(1, cells.size + 1).reshape(cells.shape), rule.reach
        around, states = grid.padded(numbers, reach), np.append(0, cells)  # 0 is past a dead edge
        height, width = rule.kernel.shape
        for number in order(numbers).ravel().tolist():
            row, col = divmod(number - 1, grid.width)
            near = Box.at(row + reach - height // 2, col + reach - width // 2, (height, width))
            total = int((states[around[near.slices]] * rule.kernel).sum())
            states[number] = total in (rule.survival if states[number] else rule.birth)
        return states[numbers]

    return step


def _border_wiped(cells: Cells, rule: KernelRule, grid: Grid) -> Array:
    inner = grid.box.grown(-rule.reach)
    return cut_out(
        rule.quick_step(cells, grid)[inner.slices], grid.box.moved(-rule.reach, -rule.reach)
    )


def _empty_slice(cells: Cells, rule: KernelRule, grid: Grid) -> Array:
    totals = rule.totals(cells, Grid(DEAD, *cells.shape)).astype(int)
    for first in (np.s_[: rule.reach], np.s_[:, : rule.reach]):
        totals[first] = -cells[first].astype(int)  # nothing, less the cell itself
    return _decided(cells, rule, totals)


def _minus_one_wraps(cells: Cells, rule: Automaton, grid: Grid) -> Array:
    """As when IndexError is caught: only the top and the left see across."""
    wider = np.pad(cells, (rule.reach, 0), mode="wrap")
    return rule.quick_step(wider, Grid(DEAD, *wider.shape))[rule.reach :, rule.reach :]


def _bool_sums(cells: Cells, rule: KernelRule, grid: Grid) -> Array:
    return _decided(cells, rule, rule.totals(cells, grid) > 0)


def _swapped_counts(cells: Cells, rule: KernelRule, grid: Grid) -> Array:
    return replace(rule, birth=rule.survival, survival=rule.birth).quick_step(cells, grid)


_AT_ANY_EDGES: list[tuple[str, Model]] = [
    ("centre cell counted", _centre_counted),
    ("updated in place", _in_place(np.asarray)),
    ("updated in place", _in_place(np.transpose)),
    ("rows and columns swapped", lambda cells, rule, grid: rule.quick_step(cells, grid).T),
    ("border wiped", _border_wiped),
    ("empty slice", _empty_slice),
    ("bool arithmetic", _bool_sums),
    ("counts returned", lambda cells, rule, grid: rule.counts(cells, grid)),
    ("birth and survival confused", _swapped_counts),
]


def _models(rule: Automaton, own: Edges) -> Iterator[tuple[str, Edges, Model]]:
    if own == DEAD:
        yield "unwanted wrap", own, _minus_one_wraps
        yield "unwanted wrap", WRAP, _right
    else:
        yield "no wrap", DEAD, _right
    for name, model in _AT_ANY_EDGES if isinstance(rule, KernelRule) and rule.states == 2 else ():
        for edges in dict.fromkeys((own, WRAP, DEAD)):  # wrong edges need not hide another mistake
            yield name, edges, model


def _classic(seen: list[Question], rule: Automaton, own: Edges) -> tuple[str, Edges] | None:
    """The mistake whose model gives the same answer on every board, if just one does."""
    # Too many mistakes kill every cell for that to point to any one of them.
    if rule.is_opaque or not any(a.any() for _, a in seen):
        return None
    found: dict[str, Edges] = {}
    for name, edges, model in _models(rule, own):
        agreements = (np.array_equal(model(b, rule, Grid(edges, *b.shape)), a) for b, a in seen)
        if name not in found and all(agreements):
            found[name] = edges
    return found.popitem() if len(found) == 1 else None


def _rule_followed(seen: list[Question], own: Edges) -> tuple[Automaton, Edges] | None:
    """The two-state rule and the edges that give these answers, if the boards settle it."""
    if not seen or any(b.shape != a.shape or b.max() > 1 or a.max() > 1 for b, a in seen):
        return None
    for suffix, edges in product(("", "V"), dict.fromkeys((own, WRAP, DEAD))):
        counter, cases = parse(f"B/S{suffix}"), set[tuple[int, ...]]()
        for board, answer in seen:
            counts = counter.counts(board, Grid(edges, *board.shape))
            cases |= set(map(tuple, np.dstack((board, counts, answer)).reshape(-1, 3).tolist()))
        if len(cases) == len({case[:2] for case in cases}) == 2 * counter.neighborhood.sum() + 2:
            birth, survival = (
                "".join(str(count) for count in range(9) if (state, count, 1) in cases)
                for state in (0, 1)
            )
            return parse(f"B{birth}/S{survival}{suffix}"), edges
    return None


def _other_exams(exam: Exam, guard: Guard, trials: Sequence[Trial]) -> Iterator[Exam]:
    """The same exam on other shapes of board, which the function may have been written for."""
    yield exam
    if exam.boards or exam.edges == INFINITE:
        return
    oblongs = [trial.passed for trial in trials if len(trial.given) != trial.given.shape[1]]
    if not exam.size and sum(oblongs) < len(oblongs) / 2:  # or else shape is not the cause
        yield replace(exam, only_squares=True)
    if sum(bool(trial.error) for trial in trials) > len(trials) // 8:  # more than one shape's
        named = [each for each in guard.mentioned(int) if each > 3]
        named += [a // b for a, b in product(named, named) if a % b == 0]  # WIDTH // CELL_SIZE
        numbers = sorted({each for each in named if 3 < each < LONGEST_SIDE - 1}, reverse=True)
        sizes = [trial.answer.shape for trial in trials[:1] if trial.answer is not None]
        for more in (0, 1):  # code may name the last index, in place of the size
            sizes += [(a + more, b + more) for a, b in product(numbers, numbers)]
        fitting = (s for s in sizes if len(s) == 2 and exam.least_side <= min(s) <= LONGEST_SIDE)
        for size in islice(dict.fromkeys(fitting), MOST_SIZES_TRIED):
            yield replace(exam, size=size)


def _passed_exam(other: Exam, guard: Guard, forms: list[Form]) -> tuple[Exam, Form] | None:
    """The exam, perhaps with other edges, and the form in which the function passes it."""
    board = next(other.questions()).given
    for form in dict.fromkeys(forms):
        if not other.ask(guard, form, board, not other.is_step).is_telling:
            continue
        has_plane = form.kind == "set" and not other.rule.why_bounded and not other.boards
        others = [] if other.reference else [INFINITE] * has_plane + [DEAD, WRAP]
        for edges in dict.fromkeys([other.edges, *others]):
            exam = replace(other, edges=edges)
            questions = exam.questions()
            if exam.only_squares:  # the advice will be a size, so that must pass too
                questions = chain(questions, replace(exam, size=exam.shapes[-1]).questions())
            if all(exam.attempt(guard, form, each).passed for each in questions):
                return exam, form
    return None


def _when_right(
    exam: Exam, guard: Guard, form: Form, trials: Sequence[Trial], chosen: set[str]
) -> str | None:
    """Other conventions, under which the function is right."""
    forms, found = [form, *forms_for(guard, exam.states)], None
    with suppress(OutOfTimeError):
        for other in _other_exams(exam, guard, trials):
            with suppress(LifeError):  # the reference cannot do such boards
                if found := _passed_exam(other, guard, forms):
                    break
    if not found:
        return None
    (other, suited), terms = found, {}
    if suited != form and "cells" in chosen:
        terms[f"given {suited}"] = "cells"
    if other.edges != exam.edges:
        terms[f"with {EDGE_WORDS[other.edges]}"] = f'boundary="{Grid(other.edges).boundary}"'
    if other.only_squares or other.size != exam.size:
        where = "square boards only" if other.only_squares else f"boards of shape {other.size}"
        terms[f"on {where}"] = f"size={other.shapes[-1]}"
    is_open = not any(argument.partition("=")[0] in chosen for argument in terms.values())
    advice = f" If that is meant, give check() {' and '.join(terms.values())}." * is_open
    return f"It is right {' and '.join(terms)}.{advice}" if terms else None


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


def _cases(trials: Sequence[Trial], rule: Automaton | None, edges: Edges) -> str | None:
    """The few kinds of cell that it gets wrong."""
    cases: set[str] = set()
    for trial in trials:
        states = trial.given[trial.wrong].tolist()
        if rule and rule.states == 2:
            counts = rule.counts(trial.given, Grid(edges, *trial.given.shape))[trial.wrong]
            cases |= {
                f"a {'live' if state else 'dead'} cell with {counted(count, 'live neighbour')}"
                for state, count in zip(states, counts.tolist(), strict=True)
            }
        else:
            cases |= {f"a cell in state {state}" for state in states}
    most = MOST_CASES_LISTED if rule and rule.states == 2 else 1
    return "for " + " and for ".join(sorted(cases)) if len(cases) <= most else None


def _in_common(trials: Sequence[Trial], exam: Exam, rule: Automaton | None, own: Edges) -> str:
    """What all of the wrong answers have in common."""
    seen = [Question(trial.given, trial.got) for trial in trials if trial.got is not None]
    if all("truth value of an array" in trial.error for trial in trials):
        return "`if`, `and` and `or` do not work on arrays. Use & and |, as in (a == 1) & (b == 2)."
    if len(seen) < len(trials):
        return ""
    if not any(answer.any() for _, answer in seen):
        return f"It always returns {'an empty board' if exam.is_step else '0'}."
    if all(np.array_equal(*each) for each in seen):
        return "It always returns the board unchanged."
    if any(trial.given.shape != trial.expected.shape for trial in trials):
        return ""
    place = _sides([trial.wrong for trial in trials if trial.wrong is not None])
    place = place or (_cases(trials, rule, own) if exam.states else None)
    sentences = [f"It is wrong only {place}."] if place else []
    if exam.is_step and (followed := _rule_followed(seen, own)):
        edges = f", with {EDGE_WORDS[followed[1]]}" if followed[1] != own else ""
        sentences.insert(0, f"It behaves as {followed[0]}{edges}.")
    return " ".join(sentences)


def diagnose(
    exam: Exam, guard: Guard, form: Form, trials: Sequence[Trial], chosen: set[str]
) -> tuple[str | None, list[str | None]]:
    """The name of the classic mistake, if it makes one, and what there is to say.

    `chosen` are the arguments that the teacher gave. Nobody is advised to change those.
    """
    rule: Automaton | None = exam.rule
    own = DEAD if exam.edges == INFINITE else exam.edges
    if exam.reference:  # it may follow a rule whose mistakes are known
        answers = [Question(trial.given, trial.expected) for trial in trials] * exam.is_step
        rule, own = _rule_followed(answers, own) or (None, own)
    right = _when_right(exam, guard, form, trials, chosen)
    # A set does not say how large its board is, so it is no mistake not to wrap one.
    if form.kind == "set" and (right or any(trial.error for trial in trials)):
        return None, [right]
    squares = [trial for trial in trials if len(trial.given) == trial.given.shape[1]]
    for group, opening in (trials, "Its"), (squares, "On square boards, its"):
        seen = [Question(trial.given, trial.answer) for trial in group if trial.answer is not None]
        is_fit = rule and len(seen) == len(group) and not all(trial.passed for trial in group)
        if rule and is_fit and (mistake := _classic(seen, rule, own)):
            name, edges = mistake
            also = edges != own and "wrap" not in name and f"It also has {EDGE_WORDS[edges]}."
            said = f"{opening} answers match a classic mistake: {name}. {ADVICE[name]}"
            return name, [said, right or also or None]
    return None, [right or _in_common(trials, exam, rule, own)]
