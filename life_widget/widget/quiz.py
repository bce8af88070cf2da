"""quiz: the student draws a later generation, and is told what is wrong and why."""

from dataclasses import replace
from typing import Any

from traitlets import Bool, Int, List

from life_widget.arguments import whole
from life_widget.board.create import Request, new_board, store_for
from life_widget.board.state import BoardState
from life_widget.cells.grids import DEAD, Grid
from life_widget.engines import convolve
from life_widget.errors import LifeError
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
    rule_json,
    without_nulls,
)

MOST_CELLS, MOST_GENERATIONS = 4096, 100
MOST_CELLS_TRIED = 2**17  # of a board on which to see how far a pattern spreads


class Quiz(FrontEndWidget):
    """A question about one board. The page marks it alone, and tells Python of each answer."""

    _answer: Any = List().tag(sync=True)  # the last one checked, so that a reload shows it

    is_correct = Bool(False, read_only=True, help="Whether the last answer checked was right.")
    attempts = Int(0, read_only=True, help="How many answers have been checked.")

    def __init__(self, board: BoardState, generations: int) -> None:
        self._board = board
        super().__init__(_setup=without_nulls(_setup_of(board, generations)))
        self.on_msg(Quiz._receive)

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
        expected = self._setup["quiz"]["expected"]
        answer = content.get("answer") if isinstance(content, dict) else None
        if isinstance(answer, list) and len(answer) == len(expected):
            with self.hold_trait_notifications():
                self._answer = answer
                self.set_trait("attempts", self.attempts + 1)
                self.set_trait("is_correct", answer == expected)

    def _thumbnail(self) -> bytes:
        return self._board.thumbnail()

    def __repr__(self) -> str:
        verdict = "right" if self.is_correct else "not yet right"
        return f"<Quiz: {verdict}, {counted(self.attempts, 'attempt')}>"


def _setup_of(board: BoardState, generations: int) -> Json:
    """`counts` are those of the last generation before the answer, which explain it."""
    last, rule = board.after(generations - 1), board.rule
    pictures = {
        "given": board.cells.array(),
        "last": last.cells.array(),
        "counts": convolve.count(last.cells.array(), rule.neighborhood, board.grid),
        "expected": last.after(1).cells.array(),
    }
    question = {name: cells.ravel().tolist() for name, cells in pictures.items()}
    return {
        "quiz": question | {"generation": str(board.generation), "ahead": generations},
        "palettes": palettes_json(rule, "auto"),
        "grid": grid_json(board.grid),
        "rule": rule_json(rule),
        "ruleName": rule.name,
    }


def _small_board(source: Source, generations: int) -> BoardState:
    """A board or an array keeps its size. A pattern gets room to grow, and no more."""
    origin = recognised(source)
    board = new_board(origin, Request())
    if not board.grid.infinite and has_own_grid(origin):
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


def quiz(source: Source, generations: int = 1) -> Quiz:
    """Ask a student to click in a later generation of a board, and to press Check.

    Wrong cells are marked, each with its reason. `.is_correct` and `.attempts` say how it went,
    and `.save("quiz.html")` writes a page that works without Python.

    Args:
        source: A library name, pattern text, a path, a 2-D array, a Pattern or a Board.
        generations: How far ahead the student must look.

    Example:
        >>> quiz("blinker").attempts
        0
    """
    generations = whole(generations, "generations", 1)
    if generations > MOST_GENERATIONS:
        raise LifeError(f"A quiz looks at most {MOST_GENERATIONS} generations ahead.")
    board = _small_board(source, generations)
    if board.values is not None:
        raise LifeError("A quiz needs states to click through, but this board holds numbers.")
    _check_size(*board.grid.box.shape)
    return Quiz(board, generations)
