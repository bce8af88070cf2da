"""parent: run a board backwards."""

import time
from contextlib import suppress
from dataclasses import replace

from life_widget.analysis.backwards.clauses import LARGEST_CANVAS, Formula
from life_widget.analysis.backwards.solver import OutOfTimeError, Solver, check_installed
from life_widget.analysis.objects import SHIP_PERIODS
from life_widget.analysis.repetition import CycleFinder, Mover, keeps_going
from life_widget.analysis.subjects import board_of
from life_widget.arguments import between, whole
from life_widget.board.board import Board
from life_widget.board.state import BoardState
from life_widget.errors import LifeError
from life_widget.pattern.pattern import Source
from life_widget.progress import progress_bar
from life_widget.render.text import counted
from life_widget.wrapping import wrap

FIRST_MARGIN = 2  # the least that lets a parent have cells beside the board's own
STEP_EFFORT = 3  # slices of the solver's work, for one margin
MARGINS_WORKED_ON = 3  # in one attempt, not counting those that are soon ruled out


class _NoHistoryError(Exception):
    """It is proved that nothing leads to the board in that many generations."""


class _Search:
    """Goes back a generation at a time, which is quick, and tries again from a dead end.

    Now and then it also asks for all those generations at once. That is slow, but it misses
    nothing, and only it can prove that every way back is a dead end.
    """

    def __init__(self, board: BoardState, deadline: float) -> None:
        self.furthest = 0  # the most generations that it has gone back
        self._history, self._deadline = [board], deadline
        self._failures, self._whole_effort = 0, STEP_EFFORT

    def ancestor(self, generations: int) -> BoardState:
        with progress_bar("Running backwards", generations) as report:
            while len(self._history) <= generations:
                self._go_on()
                self.furthest = max(self.furthest, len(self._history) - 1)
                report(self.furthest)
        return self._history[-1]

    def _go_on(self) -> None:
        history, wanted = self._history, len(self._history)
        try:
            if found := self._attempt(history[-1], 1, STEP_EFFORT + self._failures // 4):
                history += found
                return
        except _NoHistoryError:
            if wanted == 1:
                raise
        self._failures += 1
        # Give up the last 1, 2, 1, 3, 1, 2, 1, 4... steps: mostly few, but in the end all.
        given_up = (self._failures & -self._failures).bit_length()
        del history[max(wanted - given_up, 1) :]
        if not self.furthest or (len(history) == 1 and given_up > 2):
            self._whole_effort *= 2
            history += self._attempt(history[0], self.furthest + 1, self._whole_effort)

    def _attempt(self, board: BoardState, generations: int, effort: int) -> list[BoardState]:
        """The boards before this one, latest first, or none if they were not found."""
        margin, undecided = FIRST_MARGIN, 0
        while undecided < MARGINS_WORKED_ON and margin <= 3 * effort:
            formula = Formula(board, generations, margin, self._failures)
            if formula.is_too_large:
                break
            solver = Solver(formula, self._deadline)
            if answer := solver.find_history(effort):
                with suppress(OutOfTimeError):
                    solver.thin_out()
                return formula.history(solver.true)
            if (formula.rim or answer is False) and solver.is_impossible(effort // 2):
                raise _NoHistoryError
            if not formula.rim:
                break
            margin, undecided = margin + (margin + 1) // 2, undecided + (answer is None)
        return []


def _earlier_phase(board: BoardState, generations: int) -> BoardState | None:
    """If the board repeats, it is its own ancestor, however far back."""
    cycle = CycleFinder(board).cycle(SHIP_PERIODS)
    if cycle and keeps_going(board.grid, cycle[1]):
        return Mover(board, *cycle).at(board.generation - generations)
    return None


def parent(subject: Source, generations: int = 1, timeout: float = 30) -> Board | None:
    """A board that becomes exactly this one, or None if it is proved that there is none.

    Most boards have many parents. This finds a sparse one, and always the same one. It needs
    `pip install python-sat`, and a two-state rule that sees only a cell's 3x3 block.

    Args:
        subject: A widget, a Board, or any other source. A pattern with no grid of its own is
            put on the infinite plane.
        generations: How far back to go. Each generation is harder than the one before.
        timeout: How many seconds to search for. Out of time, it raises LifeError.

    Example:
        >>> board = Board("R-pentomino")
        >>> parent(board, generations=2).after(2) == board
        True
    """
    board, generations = board_of(subject), whole(generations, "generations", 0)
    seconds = between(timeout, "timeout", 0)
    if board.rule.states > 2 or board.rule.table is None:
        raise LifeError(
            "parent needs a two-state rule that sees only a cell's 3x3 block, such as Life, "
            f"but this board runs {board.rule.name}."
        )
    check_installed()
    earlier = _earlier_phase(board, generations) if generations else board
    if not earlier:
        if Formula(board, 1, FIRST_MARGIN, 0).is_too_large:
            raise LifeError(
                "That is too large to run backwards. The limit is about 15,000 cells that are "
                f"alive or near a live one, in a box of {LARGEST_CANVAS:,}. Try a part of it."
            )
        search = _Search(board, time.monotonic() + seconds)
        try:
            earlier = search.ancestor(generations)
        except _NoHistoryError:
            return None
        except OutOfTimeError:
            advice = f", or generations={search.furthest}, which it did reach"
            raise LifeError(
                f"In {seconds:g} seconds, parent found no way back by "
                f"{counted(generations, 'generation')}, and no proof that there is none. Try a "
                f"longer timeout{advice if search.furthest else ', or a smaller pattern'}."
            ) from None
    return wrap(Board, replace(earlier, generation=max(board.generation - generations, 0)))
