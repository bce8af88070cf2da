"""The boards that a function is tried on, the right answers, and what it makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice, permutations, product
from typing import Any, NamedTuple

import numpy as np

from life_widget.analysis.grading.guard import Guard, OutOfTimeError
from life_widget.cells.arrays import Array, Box
from life_widget.cells.forms import KINDS, Form, places_of
from life_widget.cells.grids import DEAD, INFINITE, Edges, Grid
from life_widget.errors import LifeError
from life_widget.rules.automaton import Automaton

Shape = tuple[int, ...]

TOLERANCE = 1e-6  # for floats, as a share of the largest number in the right answers
SLOW_REFERENCE = "The reference ran out of time. Pass a longer timeout."
PLANE_CORNER = -3  # on the plane, a set's coordinates start here, so that some are negative
# On a 3x3 torus every cell neighbours every other, which makes a baffling example.
_SHAPES = ((4, 4), (5, 5), (6, 6), (4, 5), (6, 4), (8, 8), (7, 12), (16, 16))
_DENSITIES = (0.35, 0.25, 0.5, 0.1, 0.15, 0.2, 0.3, 0.4, 0.7, 0.8)
_ENOUGH_CELLS = 2000  # at each density: large boards need not be many
_MOST_DRAWS = 12  # in search of a board with a telling answer
_USUAL_SYMBOLS = ((), (0, 255), (False, True), ".*", ".#", ".O", "01")
_MOST_CODINGS = 120  # made of the symbols that a function mentions


def forms_for(guard: Guard, states: int | None) -> Iterator[Form]:
    """The forms to try, likeliest first. `states` is None if cells hold other numbers."""

    def codings() -> Iterator[Sequence[Any]]:
        yield from _USUAL_SYMBOLS
        # By now the function has run, so it is known which characters and words it mentions.
        texts = [text for text in guard.mentioned(str) if text.isprintable()]
        symbols = [*"".join(text for text in texts if len(text) <= (states or 0))]
        symbols += [text for text in texts if text.isalpha() and len(text) < 10]
        likeliest = list(dict.fromkeys([*symbols, "."]))[:7]
        yield from islice(permutations(likeliest, states or 0), _MOST_CODINGS)

    forms = (Form(kind, tuple(symbols)) for symbols in codings() for kind in KINDS)
    return (form for form in forms if not form.fault(states))


def is_telling(given: Array, answer: Array | None) -> bool:
    """Whether it takes work to give this answer: it is not blank, full, or the board itself."""
    if answer is None or not answer.any() or np.array_equal(answer, given):
        return False
    return answer.size == 1 or bool((answer != answer.flat[0]).any())


def _every_count(states: int, rng: np.random.Generator) -> Iterator[Array]:
    """3x3 blocks: each state amid each number of each other. A soup seldom has many of one."""
    for kind, count, centre in cycle(product(range(1, states), range(9), range(states))):
        others = (kind + rng.integers(1, states, 8 - count)) % states
        yield np.insert(rng.permutation([*[kind] * count, *others]), 4, centre).reshape(3, 3)


class Question(NamedTuple):
    """A test board, and the right answer."""

    given: Array
    expected: Array


@dataclass(frozen=True)
class Reply:
    """What a function made of a board. It may have an `answer` that `error` finds fault with."""

    given: Array
    answer: Array | None = None
    error: str = ""
    in_place: bool = False  # whether it returned None
    in_kind: bool = False  # whether the answer came in the type that the board was given in
    spoils: bool = False  # whether it changed the board, though it answered with another
    progress: tuple[int, int] = (0, 0)  # how far a function got before it failed to answer

    @property
    def got(self) -> Array | None:
        return None if self.error else self.answer

    @property
    def is_telling(self) -> bool:
        return is_telling(self.given, self.answer)


@dataclass(frozen=True, kw_only=True)
class Trial(Reply):
    """A reply that has been marked."""

    expected: Array
    wrong: Array | None  # true for each wrong number, if it has numbers of the right shape

    @property
    def passed(self) -> bool:
        return self.wrong is not None and not self.wrong.any()


@dataclass(frozen=True)
class Exam:
    """Which boards a function is given, and where the right answers come from."""

    rule: Automaton
    edges: Edges
    states: int | None  # of the boards. It is None if they hold other numbers.
    size: Shape | None = None
    boards: Sequence[Array] = ()  # the teacher's own
    reference: tuple[Guard, Form] | None = None  # if set, it gives the answers, and not the rule
    is_step: bool = True  # whether every right answer is another board of those states
    tolerance: float = 0
    only_squares: bool = False

    @property
    def margin(self) -> int:
        """A board on the plane has an empty border, in which cells can be born."""
        return self.rule.reach if self.edges == INFINITE else 0

    @property
    def least_side(self) -> int:
        return 4 + 2 * (max(self.rule.reach - 1, 0) + self.margin)

    @property
    def shapes(self) -> list[Shape]:
        if self.size:
            return [self.size] * min(_ENOUGH_CELLS // Box.at(0, 0, self.size).area + 1, 8)
        shapes = (shape for shape in _SHAPES if shape[0] == shape[1] or not self.only_squares)
        return [tuple(side - 4 + self.least_side for side in shape) for shape in shapes]

    def grid(self, cells: Array) -> Grid:
        return Grid(DEAD if self.edges == INFINITE else self.edges).sized(*cells.shape)

    def soup(self, shape: Shape, density: float, rng: np.random.Generator) -> Array:
        if self.rule.scale and not self.states:
            return self.rule.scale.random(shape, rng)
        live = rng.integers(1, self.states or 2, shape, np.uint8)
        return self.bordered(live * (rng.random(shape) < density))

    def bordered(self, cells: Array) -> Array:
        inner = Box.at(0, 0, cells.shape).grown(-self.margin).slices
        return np.pad(cells[inner], self.margin)

    def questions(self) -> Iterator[Question]:
        """Of those that we draw, all have telling answers if they can, but for the last two."""
        if self.boards:
            yield from map(self.question, self.boards)
            return
        rng, shapes = np.random.default_rng(0), self.shapes
        blocks = _every_count(self.states or 0, rng)
        for i, (density, shape) in enumerate(list(product(_DENSITIES, shapes))[:-2]):
            for again in (density, *rng.choice(_DENSITIES, _MOST_DRAWS)):
                cells = self.soup(shape, again, rng)
                if i % 2 and (self.states or 0) > 2:
                    inner = cells[Box.at(0, 0, shape).grown(-self.margin).slices]
                    for row, col in np.ndindex(inner.shape[0] // 3, inner.shape[1] // 3):
                        inner[Box.at(3 * row, 3 * col, (3, 3)).slices] = next(blocks)
                if is_telling(*(question := self.question(cells))):
                    break
            yield question
        yield self.question(self.soup(shapes[0], 0, rng))
        yield self.question(self.soup(shapes[0], 1, rng))

    def question(self, cells: Array) -> Question:
        """Raises LifeError if the reference has no answer."""
        if not self.reference:
            return Question(cells, self.rule.quick_step(cells, self.grid(cells)))
        try:
            reply = self.ask(*self.reference, cells, any_numbers=True)
        except OutOfTimeError:
            raise LifeError(SLOW_REFERENCE) from None
        if reply.got is None:
            raise LifeError(
                f"The reference failed on a board of shape {cells.shape}, given "
                f"{self.reference[1]}. {reply.error}\nIf it needs other boards, give size=, "
                'boards= or, for a set with no edges, boundary="infinite".'
            )
        return Question(cells, reply.got)

    def corner(self, form: Form) -> int:
        return PLANE_CORNER if form.kind == "set" and self.edges == INFINITE else 0

    def ask(self, guard: Guard, form: Form, given: Array, any_numbers: bool) -> Reply:
        """Raises OutOfTimeError if the function's time is used up."""
        argument, corner = form.written(given), self.corner(form)
        if corner:
            argument = {(row + corner, col + corner) for row, col in argument}
        try:
            returned = guard.call(argument)
        except LifeError as error:
            return Reply(given, error=str(error), progress=guard.progress)
        result, fault, shape = argument if returned is None else returned, "", given.shape
        in_kind = isinstance(result, type(argument))
        try:
            if form.lists_places(result, any_numbers):
                places = places_of(result) - corner
                if len(stray := places[((places < 0) | (places >= shape[:2])).any(axis=1)]):
                    why = "no live cell was near" if corner else "is outside the board"
                    cell = tuple((stray[0] + corner).tolist())
                    fault = f"It returned the cell {cell}, which {why}."
            answer = form.read(result, shape, any_numbers, corner).copy()  # it may reuse its array
        except LifeError as error:
            what = "numbers" if any_numbers else "a board"
            fault = f"It did not return {what}. {error}"
            return Reply(given, error=fault, progress=guard.progress)
        spoils = (
            result is not argument
            and not corner
            and not np.array_equal(argument, form.written(given))
        )
        return Reply(given, answer, fault, returned is None, in_kind, spoils)

    def attempt(self, guard: Guard, form: Form, question: Question) -> Trial:
        reply, expected = self.ask(guard, form, question.given, not self.is_step), question.expected
        if (got := reply.got) is not None:
            reply = replace(reply, error=self._fault(got, expected))
        wrong = None
        if (got := reply.got) is not None:
            slack = self.tolerance if "f" in (got.dtype.kind, expected.dtype.kind) else 0
            wrong = ~np.isclose(got, expected, 0, slack, equal_nan=True)
        return Trial(**vars(reply), expected=expected, wrong=wrong)

    def _fault(self, got: Array, expected: Array) -> str:
        if got.shape != expected.shape:
            return f"Its answer has shape {got.shape}, and should have shape {expected.shape}."
        states = self.states or 0
        if self.is_step and len(odd := got[~np.isin(got, range(states))]):
            allowed = "0 or 1" if states == 2 else f"whole numbers from 0 to {states - 1}"
            return f"It returned a cell of {odd[0]}. Cells must be {allowed}."
        return ""
