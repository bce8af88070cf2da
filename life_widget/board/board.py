"""Board: an immutable world at one generation."""

from typing import Any, Self

from life_widget.arguments import whole
from life_widget.board import edits, indexing, place
from life_widget.board.create import Request, new_board
from life_widget.board.find import places_of
from life_widget.board.soups import DEFAULT_DENSITY, Density, random_board
from life_widget.board.state import BoardState, populations, stacked
from life_widget.cells.arrays import Array, read_only
from life_widget.cells.grids import DEAD, Grid
from life_widget.errors import LifeError
from life_widget.hints import HintsOnReading, with_hints
from life_widget.pattern.pattern import HasCells, Pattern, Source
from life_widget.render.text import MAX_TEXT_CELLS, counted, text_picture
from life_widget.rules.rule import Rule, RuleLike
from life_widget.wrapping import unwrap, wrap


class Board(HintsOnReading, HasCells[BoardState]):
    """Cells, their rule and their edges, at one generation. A board never changes.

    Args:
        source: A library name, pattern text, the path of a pattern file or an image, a 2-D array,
            a list of row strings, a set of live (row, col), a Pattern or a Board.
            Without one the board is blank.
        width: Columns. By default the source decides, or else it is 80.
        height: Rows. By default the source decides, or else it is 50.
        rule: Text such as "B3/S23" or "HighLife", a Rule, or a step function.
        boundary: "wrap", "dead", "klein", "infinite", or a Golly grid such as "T30+5,20".
        engine: "auto", "convolve", "bitwise" or "hashlife". All give the same cells.

    Example:
        >>> Board("glider", width=10, height=8)
        <Board: 10 wide, 8 high, wrap, B3/S23, generation 0, 5 cells>
    """

    __slots__ = ()
    __iter__ = None

    @with_hints
    def __init__(
        self,
        source: Source | None = None,
        *,
        width: int | None = None,
        height: int | None = None,
        rule: RuleLike | None = None,
        boundary: str | None = None,
        engine: str = "auto",
    ) -> None:
        super().__init__(new_board(source, Request.of(width, height, rule, boundary, engine)))

    @classmethod
    @with_hints
    def random(
        cls,
        *,
        width: int | None = None,
        height: int | None = None,
        density: Density = DEFAULT_DENSITY,
        seed: Any = None,
        symmetry: str | None = None,
        rule: RuleLike | None = None,
        boundary: str | None = None,
        engine: str = "auto",
    ) -> Self:
        """A soup: a board of random cells. On the infinite plane its corner is at (0, 0).

        Args:
            width: Columns, 80 by default.
            height: Rows, 50 by default.
            density: The chance that a cell is alive, from 0 to 1; or a list with the share of
                each state but 0.
            seed: A whole number. The same seed always gives the same soup.
            symmetry: "C2" is the same after a half turn, and "C4" after a quarter turn. "D2" has
                a left-right mirror, "D4" a top-bottom one too, and "D8" the diagonals as well.
                "C4" and "D8" make a square.
            rule: As for Board.
            boundary: As for Board.
            engine: As for Board.

        Example:
            >>> Board.random(seed=1) == Board.random(seed=1)
            True
        """
        soup = random_board(width, height, density, seed, rule, boundary, engine, symmetry)
        return wrap(cls, soup)

    @property
    def live_cells(self) -> frozenset[tuple[int, int]]:
        """The (row, col) of every cell that is not dead. `Board` takes such a set as a source."""
        rows, cols, _ = self._inner.cells.coordinates()
        top, left, _, _ = self._inner.cells.box
        pairs = zip(rows.tolist(), cols.tolist(), strict=True)
        return frozenset((top + row, left + col) for row, col in pairs)

    @property
    def neighbors(self) -> Array:
        """Each cell's number of live neighbours, or its kernel's total. Shaped as `cells`."""
        board = self._inner
        if board.rule.scale:
            raise LifeError("This board holds numbers, so it has no live neighbours to count.")
        if not board.grid.infinite:
            return board.rule.counts(self.cells, board.grid)
        edge = max(board.rule.reach, 1)  # at least 1, because the board may be empty
        cells = board.surroundings(board.extent.grown(edge))
        return board.rule.counts(cells, Grid(DEAD, *cells.shape))[edge:-edge, edge:-edge]

    @property
    def generation(self) -> int:
        """How many steps have led to this board."""
        return self._inner.generation

    @property
    def rule(self) -> Rule:
        """The Rule by which the cells change."""
        return wrap(Rule, self._inner.rule)

    @property
    def boundary(self) -> str:
        """How the edges are joined: "wrap", "dead", "klein", "infinite", or a Golly grid."""
        return self._inner.grid.boundary

    @property
    def width(self) -> int | None:
        """Columns, or None on the infinite plane."""
        return self._inner.grid.width or None

    @property
    def height(self) -> int | None:
        """Rows, or None on the infinite plane."""
        return self._inner.grid.height or None

    @property
    def bounds(self) -> tuple[int, int, int, int] | None:
        """The live cells' half-open (top, left, bottom, right), or None if there are none."""
        top, left, bottom, right = self._inner.cells.box
        return (top, left, bottom, right) if self.population else None

    @property
    def pattern(self) -> Pattern:
        """The live cells, with the rule but without the board."""
        return wrap(Pattern, self._inner.pattern)

    def after(self, generations: int = 1) -> "Board":
        """A later board. A long run shows its progress, and can be interrupted.

        Args:
            generations: How many steps to take, from 0 up.

        Example:
            >>> Board("R-pentomino").after(4).population
            8
        """
        return wrap(Board, self._inner.after(whole(generations, "The number of generations", 0)))

    def run(self, generations: int, every: int = 1) -> Array:
        """The cells of this generation and of later ones, as one array: (frames, height, width).

        On the infinite plane, each frame is the smallest box that holds all of the frames.

        Args:
            generations: How many steps to take. The array may have up to 2**28 cells.
            every: Keep one frame for each so many generations.

        Example:
            >>> Board("glider").run(100).shape
            (101, 50, 80)
        """
        generations = whole(generations, "The number of generations", 0)
        return stacked(self._inner, generations, whole(every, "every", 1))

    def populations(self, generations: int) -> Array:
        """The population of this generation and of each later one, with none skipped.

        Args:
            generations: How many steps to take, up to ten million.

        Example:
            >>> Board("R-pentomino").populations(4).tolist()
            [5, 6, 7, 9, 8]
        """
        return populations(self._inner, whole(generations, "The number of generations", 0))

    def placed(
        self,
        source: Source,
        row: int | None = None,
        col: int | None = None,
        *,
        turns: int = 0,
        flip: int | None = None,
        phase: int = 0,
        heading: str | None = None,
    ) -> "Board":
        """A board with the source's live cells added. They continue across joined edges.

        Args:
            source: What to add: a name, pattern text, a path, an array, a Pattern or a Board.
            row: Where its top goes. By default it is centred, but a set of cells stays put.
            col: Where its left side goes, likewise.
            turns: Quarter turns anticlockwise, made after any flip.
            flip: 0 swaps top and bottom, and 1 swaps left and right.
            phase: Generations for which the pattern runs alone, once it is in place. One that
                repeats can take a negative phase, which backs a spaceship away.
            heading: Turn a spaceship to travel this way, or a gun to fire so: "N" (up), "NE",
                "E" and so on. Give it instead of `turns`.

        Example:
            >>> Board().placed("block", 2, 3).bounds
            (2, 3, 4, 5)
            >>> Board().placed("glider", 10, 10, heading="NW", phase=-8).bounds
            (12, 12, 15, 15)
        """
        pose = place.Pose(turns, flip, phase, heading)
        return wrap(Board, place.placed(self._inner, source, row, col, pose))

    def find(self, pattern: Source) -> list[tuple[int, int, int, int]]:
        """The box of each place where a shape stands with no other cell touching it.

        It may be turned or flipped, and may lie across joined edges. Only this one phase is
        looked for: `census(board, settle=False)` knows an object in any.

        Args:
            pattern: A name, pattern text, a path, an array, a Pattern or a Board.

        Example:
            >>> Board().placed("boat", 2, 3, turns=1).find("boat")
            [(2, 3, 5, 6)]
        """
        return [box[:] for box in places_of(self._inner, pattern)]

    def shifted(self, down: int, across: int) -> "Board":
        """The board with its cells moved. They continue across joined edges, but not dead ones.

        Args:
            down: How many rows. A negative number moves them up.
            across: How many columns. A negative number moves them left.

        Example:
            >>> Board().placed("block", 2, 3).shifted(1, -3).bounds
            (3, 0, 5, 2)
        """
        moves = whole(down, "down"), whole(across, "across")
        return wrap(Board, edits.shifted(self._inner, *moves))

    def _combined(self, operation: edits.Operation, other: object) -> "Board":
        if not isinstance(other, Board):
            return NotImplemented  # type: ignore[no-any-return]
        return wrap(Board, edits.combined(operation, self._inner, unwrap(other)))

    def __or__(self, other: "Board") -> "Board":
        return self._combined(edits.union, other)

    def __and__(self, other: "Board") -> "Board":
        return self._combined(edits.intersection, other)

    def __xor__(self, other: "Board") -> "Board":
        return self._combined(edits.symmetric_difference, other)

    def __sub__(self, other: "Board") -> "Board":
        return self._combined(edits.difference, other)

    def _repr_png_(self) -> bytes:
        return self._inner.thumbnail()

    def __getitem__(self, key: Any) -> Any:
        board = self._inner
        box, local = indexing.located(key, board.grid)
        cells = self.cells if local is key else read_only(board.cells.window(box))
        try:
            return cells[local]
        except (IndexError, TypeError, ValueError, OverflowError) as error:
            raise indexing.OutsideError(f"Cannot index the board so: {error}.") from None

    def __str__(self) -> str:
        if self._inner.rule.scale:
            return str(self.cells)
        return text_picture(self.cells) if self._inner.extent.area <= MAX_TEXT_CELLS else repr(self)

    def __repr__(self) -> str:
        size = "" if self._inner.grid.infinite else f"{self.width} wide, {self.height} high, "
        mean = self._inner.cells.mean
        return (
            f"<Board: {size}{self.boundary}, {self.rule}, generation {self.generation:,}, "
            f"{counted(self.population, 'cell') if mean is None else f'mean {mean:.4g}'}>"
        )
