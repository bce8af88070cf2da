"""quiz: the student draws a later generation, and is told what is wrong and why."""

from dataclasses import replace
from typing import Any

import numpy as np
from traitlets import Bool, Int, List

from life_widget.arguments import whole
from life_widget.board.board import Board
from life_widget.board.create import Request, loaded, new_board, store_for
from life_widget.board.state import BoardState
from life_widget.cells.grids import DEAD, Grid
from life_widget.engines import convolve
from life_widget.errors import LifeError, prefixed
from life_widget.export.page import page
from life_widget.files import PathLike, as_path, write_atomically
from life_widget.pattern.pattern import Source
from life_widget.pattern.sources import has_own_grid, recognised
from life_widget.render.images import data_url
from life_widget.render.text import counted
from life_widget.widget.frontend import FrontEndWidget
from life_widget.widget.wire.protocol import (
    Json,
    grid_json,
    palettes_json,
    python_arguments,
    rule_json,
    without_nulls,
)
from life_widget.wrapping import wrap

MOST_CELLS, MOST_GENERATIONS = 4096, 100
MOST_CELLS_TRIED = 2**17  # of a board on which to see how far a pattern spreads
NARROWEST_ARRAY = 5  # cells; a narrower array is a picture of a pattern, and not a whole board


class Quiz(FrontEndWidget):
    """A question about one board. The page marks it alone, and tells Python of each answer."""

    # Synced, so that a reloaded page shows the answer and its marks.
    _answer: Any = List().tag(sync=True)  # a state for each cell, in reading order
    _is_checked = Bool(False).tag(sync=True)

    is_correct = Bool(False, read_only=True, help="Whether the last answer checked was right.")
    attempts = Int(0, read_only=True, help="How many answers have been checked.")

    def __init__(
        self, board: BoardState, generations: int, source_code: str, answer: list[int]
    ) -> None:
        self._board = board
        setup = without_nulls(_setup_of(board, generations, source_code))
        super().__init__(_setup=setup, _answer=answer, _is_checked=bool(answer))
        self.set_trait("is_correct", answer == setup["quiz"]["expected"])
        self.on_msg(Quiz._receive)

    @property
    def answer(self) -> Board | None:
        """What the student has clicked in, checked or not. It is None before the first click."""
        if not self._answer:
            return None
        board, ahead = self._board, self._setup["quiz"]["ahead"]
        states = np.array(self._answer, np.uint8).reshape(board.grid.box.shape)
        cells = board.rule.hold(states)
        return wrap(Board, replace(board, cells=cells, generation=board.generation + ahead))

    def save(self, path: PathLike) -> None:
        """Write the quiz, unanswered, as a web page that needs no Python.

        Args:
            path: The file to write. Its name must end in .html.

        Example:
            >>> quiz("glider").save("homework.html")
        """
        if (path := as_path(path)).suffix.lower() not in (".html", ".htm"):
            raise LifeError(f"A quiz is saved as a web page, so end {path.name!r} in .html.")
        picture = data_url(self._board.thumbnail())
        write_atomically(path, page("Life quiz", self._setup, b"", picture, "light dark"))

    def _receive(self, content: object, _: object = None) -> None:
        """The page sends the whole answer after each click, and again for Check."""
        expected, states = self._setup["quiz"]["expected"], range(self._board.rule.states)
        match content:
            case {"type": kind, "answer": list(answer)} if len(answer) == len(expected) and all(
                state in states for state in answer
            ):
                with self.hold_sync(), self.hold_trait_notifications():
                    self._answer, self._is_checked = answer, kind == "check"
                    if self._is_checked:
                        self.set_trait("attempts", self.attempts + 1)
                        self.set_trait("is_correct", answer == expected)

    def _thumbnail(self) -> bytes:
        return self._board.thumbnail()

    def __repr__(self) -> str:
        verdict = "right" if self.is_correct else "not yet right"
        return f"<Quiz: {verdict}, {counted(self.attempts, 'attempt')}>"


def _edges_in_words(grid: Grid) -> str:
    kind, twists, shifts = grid.edges
    if grid.edges == DEAD:
        return ""
    if kind == "S":
        return "The top edge is joined to the left edge, and the bottom edge to the right."
    sentences = ["Opposite edges are joined."]
    pairs = ("The top and bottom", "left and right"), ("The sides", "top and bottom")
    for (pair, swapped), twist, shift in zip(pairs, twists, shifts, strict=True):
        if twist:
            sentences.append(f"{pair} meet with a twist, which swaps {swapped}.")
        if shift:
            sentences.append(f"{pair} meet with a shift of {counted(abs(shift), 'cell')}.")
    return " ".join(sentences)


def _setup_of(board: BoardState, generations: int, source_code: str) -> Json:
    """`counts` are those of the last generation before the answer, which explain it."""
    last, rule = board.after(generations - 1), board.rule
    pictures = {
        "given": board.cells.array(),
        "last": last.cells.array(),
        "counts": convolve.count(last.cells.array(), rule.neighborhood, board.grid),
        "expected": last.after(1).cells.array(),
    }
    ahead = f", generations={generations}" if generations > 1 else ""
    words = {"edges": _edges_in_words(board.grid), "python": f"quiz({source_code}{ahead}"}
    question = {name: cells.ravel().tolist() for name, cells in pictures.items()}
    return {
        "quiz": question | {"generation": str(board.generation), "ahead": generations} | words,
        "palettes": palettes_json(rule, "auto"),
        "grid": grid_json(board.grid),
        "rule": rule_json(rule),
        "ruleName": rule.name,
    }


def _small_board(source: Source, generations: int) -> BoardState:
    """A board or an array keeps its size. A pattern gets room to grow, and no more."""
    origin = recognised(source)
    board = new_board(origin, Request())
    is_array = not isinstance(origin, BoardState) and not origin.grid
    is_picture = is_array and min(board.grid.box.shape) < NARROWEST_ARRAY
    if not board.grid.infinite and has_own_grid(origin) and not is_picture:
        return board
    margin = generations * max(board.rule.reach, 1) + 1  # as far as anything could spread
    if MOST_CELLS < board.cells.box.grown(margin).area <= MOST_CELLS_TRIED:
        later = _with_margin(board, margin)
        start = reached = later.cells.box
        for _ in range(generations):
            later = later.after(1)
            reached = reached | later.cells.box if later.population else reached
        margin = min(margin, 2 + max(abs(a - b) for a, b in zip(start, reached, strict=True)))
    _check_size(*board.cells.box.grown(margin).shape)
    return _with_margin(board, margin)


def _with_margin(board: BoardState, margin: int) -> BoardState:
    grid = Grid(DEAD, *board.cells.box.grown(margin).shape)
    cells = store_for(board.cells.moved_to(margin, margin), board.rule, grid)
    return replace(board, cells=cells, grid=grid, engine="auto")


def _check_size(height: int, width: int) -> None:
    if height * width > MOST_CELLS:
        raise LifeError(
            f"A quiz's board may have {MOST_CELLS:,} cells, and this needs {width:,} x {height:,}. "
            "Choose a smaller pattern or fewer generations."
        )


def _answer_cells(board: BoardState, answer: Source) -> list[int]:
    with prefixed("The answer cannot be put on the quiz's board. "):
        given = loaded(board, answer)
    if given.grid.infinite or given.grid.box != board.grid.box:
        raise LifeError(
            f"The answer must be a board of {board.grid.height} rows and {board.grid.width} "
            "columns, as the quiz is. Click it in, and press Copy as Python."
        )
    if given.cells.highest_state >= board.rule.states:
        raise LifeError(f"The answer has a state that {board.rule.name} lacks.")
    cells: list[int] = given.cells.array().ravel().tolist()
    return cells


def quiz(source: Source, generations: int = 1, *, answer: Source | None = None) -> Quiz:
    """Ask a student to click in a later generation of a board, and to press Check.

    Wrong cells are marked, each with its reason. `.answer`, `.is_correct` and `.attempts` say how
    it went, and `.save("quiz.html")` writes a page that works without Python.

    Args:
        source: A library name, pattern text, a path, a 2-D array, a Pattern or a Board.
        generations: How far ahead the student must look.
        answer: The cells to start with, which are marked at once. **Copy as Python** writes
            this argument, so that an answer survives when the notebook is run again.

    Example:
        >>> quiz("3o!", answer={(1, 3), (2, 3), (3, 3)}).is_correct
        True
    """
    generations = whole(generations, "generations", 1)
    if generations > MOST_GENERATIONS:
        raise LifeError(f"A quiz looks at most {MOST_GENERATIONS} generations ahead.")
    board = _small_board(source, generations)
    if board.rule.scale:
        raise LifeError("A quiz needs states to click through, but this board holds numbers.")
    _check_size(*board.grid.box.shape)
    text, rule = python_arguments(board)
    if isinstance(source, str) and board.about.entry:
        text = repr(source)  # a library name
    cells = [] if answer is None else _answer_cells(board, answer)
    return Quiz(board, generations, f"Board({text}, rule={rule})" if rule else text, cells)
