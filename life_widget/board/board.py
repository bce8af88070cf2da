"""Board: an immutable world at one generation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Self

import numpy as np

from life_widget.arguments import between, generator, whole
from life_widget.board import painting
from life_widget.board.placement import DEFAULT_SHAPE, Request, arrange, centred
from life_widget.cells.arrays import Array, Box, Cells, check_size, read_only
from life_widget.drawing.images import shift_for, small_png
from life_widget.drawing.text import MAX_TEXT_CELLS, counted, text_picture
from life_widget.drawing.tones import shade_tones, tones_of
from life_widget.engines import choice, convolve
from life_widget.engines.bounded import Bounded
from life_widget.errors import warn
from life_widget.files import PathLike, as_path
from life_widget.formats import rle
from life_widget.formats.detect import write_file
from life_widget.formats.record import About, Record, centring
from life_widget.pattern.pattern import Pattern, Source
from life_widget.pattern.sources import is_array, library_entry, record_of, unwrap
from life_widget.progress import progress_bar
from life_widget.rules.grids import DEAD, Grid
from life_widget.rules.rule import Rule, RuleLike, check_states

DEFAULT_DENSITY = 0.3


def soup(shape: tuple[int, int], density: float, seed: Any) -> Cells:
    """`default_rng(seed).random(shape) < density`, without holding all the floats at once."""
    check_size(*shape)
    density, rng = between(density, "density", 0, 1), generator(seed)
    cells = np.empty(shape, np.uint8)
    for start in range(0, cells.size, 2**18):
        part = cells.reshape(-1)[start : start + 2**18]
        part[:] = rng.random(len(part)) < density
    return cells


class Board:
    """Cells, their rule and their edges, at one generation. Blank without a source.

    `source` is a library name, pattern text, a path, a 2-D array, a Pattern or a Board.
    `boundary` is "wrap", "dead", "klein", "infinite", or a Golly grid such as "T30+5,20".
    `engine` is "auto", "convolve", "bitwise" or "hashlife"; all give the same cells.
    """

    __slots__ = ("_about", "_engine", "_generation", "_grid", "_rule", "_world")
    __iter__ = None

    _world: "choice.World"
    _rule: Rule
    _grid: Grid
    _generation: int
    _about: About
    _engine: str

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
        origin, request = unwrap(source), Request.of(width, height, rule, boundary, engine)
        if isinstance(origin, Board) and request.suits(origin._rule, origin._grid):
            new_rule = request.rule or origin._rule
            grid = (request.grid or origin._grid).sized(*origin._grid.box.shape)
            choice.check_engine(engine, new_rule._law, grid)
            parts = origin._world, new_rule, grid, origin._generation, origin._about
        else:
            parts = arrange(origin, request)
        self._world, self._rule, self._grid, self._generation, self._about = parts
        if isinstance(origin, Board) and engine == "auto":
            engine = choice.engine_after_change(origin._engine, self._rule._law, self._grid)
        self._engine = engine

    @classmethod
    def random(
        cls,
        *,
        width: int | None = None,
        height: int | None = None,
        density: float = DEFAULT_DENSITY,
        seed: Any = None,
        rule: RuleLike | None = None,
        boundary: str | None = None,
        engine: str = "auto",
    ) -> Self:
        """A soup. On the infinite plane it has this size, with its corner at (0, 0)."""
        grid = Request.of(rule=rule, boundary=boundary, engine=engine).grid
        own = grid.box.shape if grid and grid.box.area else DEFAULT_SHAPE
        rows, cols = Request.of(width, height).shape
        cells = soup((rows or own[0], cols or own[1]), density, seed)
        if grid and grid.infinite:
            width = height = None
        return cls(cells, width=width, height=height, rule=rule, boundary=boundary, engine=engine)

    def _with(
        self,
        world: "choice.World | None" = None,
        *,
        generation: int | None = None,
        rule: Rule | None = None,
        grid: Grid | None = None,
        engine: str | None = None,
        about: About | None = None,
    ) -> "Board":
        """A copy with some parts replaced. The caller sees that they go together."""
        board = Board.__new__(Board)
        board._world = self._world if world is None else world
        board._generation = self._generation if generation is None else generation
        board._rule, board._grid = rule or self._rule, grid or self._grid
        board._engine, board._about = engine or self._engine, about or self._about
        return board

    @property
    def cells(self) -> Cells:
        """A read-only uint8 array. On the infinite plane, of the bounding box."""
        world = self._world
        return world.array() if isinstance(world, Bounded) else read_only(world.array())

    @property
    def neighbors(self) -> Array:
        """Each cell's number of live neighbours, or its kernel's total. Shaped as `cells`."""
        kernel = self._rule._law.neighborhood
        if not self._grid.infinite:
            return convolve.count(self.cells, kernel, self._grid)
        cells = self._world.window(self._extent.grown(1))  # grown, because it may be empty
        return convolve.count(cells, kernel, Grid(DEAD, *cells.shape))[1:-1, 1:-1]

    @property
    def population(self) -> int:
        """The number of cells that are not dead."""
        return self._world.population

    @property
    def generation(self) -> int:
        return self._generation

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def boundary(self) -> str:
        return self._grid.boundary

    @property
    def width(self) -> int | None:
        """None on the infinite plane."""
        return self._grid.width or None

    @property
    def height(self) -> int | None:
        """None on the infinite plane."""
        return self._grid.height or None

    @property
    def bounds(self) -> tuple[int, int, int, int] | None:
        """The live cells' half-open (top, left, bottom, right), or None if there are none."""
        top, left, bottom, right = self._world.box
        return (top, left, bottom, right) if self.population else None

    @property
    def pattern(self) -> Pattern:
        """The live cells, with the rule but without the board."""
        return Pattern._of(Record(self._world.shape_of_cells(), self._rule, about=self._about))

    def after(self, generations: int = 1) -> "Board":
        """The board that many generations on."""
        generations, board = whole(generations, "The number of generations", 0), self
        with progress_bar("Running", generations) as report:
            for board in self._run(generations):
                report(board._generation - self._generation)
        return board

    def _run(self, generations: int) -> Iterator["Board"]:
        """The boards on the way, many times a second. The last has run all the generations."""
        law = self._rule._law
        for done, world in choice.run(self._world, law, self._grid, self._engine, generations):
            yield self._with(world, generation=self._generation + done)

    def placed(self, source: Source, row: int | None = None, col: int | None = None) -> "Board":
        """With the source's live cells added, their top-left corner at (row, col) or centred."""
        record = record_of(source)
        cells = record.cells
        check_states(cells.highest_state, self._rule)
        # An array's own corner counts, even if its first rows or columns are dead.
        frame = Box.at(0, 0, np.shape(source)) if is_array(unwrap(source)) else cells.box  # type: ignore[arg-type]
        top, left = centred(frame.shape, self._grid)
        top = top if row is None else whole(row, "row")
        left = left if col is None else whole(col, "col")
        cells = cells.moved(top - frame.top, left - frame.left)
        world = painting.painted(self._world, self._grid, self._rule.states, cells)
        if record.rule and record.rule != self._rule and not self._rule._law.function:
            warn(
                f"{record.about.name or 'The pattern'} was made for the rule {record.rule}, "
                f"but this board runs {self._rule}, so it may behave differently."
            )
        return self._edited(world)

    def _edited(self, world: "choice.World") -> "Board":
        """With other cells, of which the library's facts no longer hold. A file's notes stay."""
        return self._with(world, about=About() if library_entry(self._about) else None)

    def to_rle(self) -> str:
        """RLE that opens as an equal board, at the same generation."""
        return rle.write(self._record)

    def save(self, path: PathLike) -> None:
        """Write a .rle, .cells, .lif or .mc file; gzipped if .gz follows."""
        write_file(self._record, as_path(path))

    @property
    def _record(self) -> Record:
        record = self.pattern._record
        cells = record.cells.moved(*centring(self._grid.box.shape))
        return replace(
            record, cells=cells, grid=self._grid, generation=self._generation, positioned=True
        )

    @property
    def _extent(self) -> Box:
        """The whole of a bounded board, or the live part of an infinite one."""
        return self._world.box if self._grid.infinite else self._grid.box

    def _surroundings(self, box: Box) -> Cells:
        """The cells in a box, with what lies across joined edges where it reaches past them."""
        grid = self._grid
        if not grid.has_joins or grid.box.holds(box):
            return self._world.window(box)
        rows, cols = np.ogrid[box.top : box.bottom, box.left : box.right]
        return self.cells[grid.fold(rows, cols)]

    def _tones(self, box: Box, shift: int, last: Cells | None = None) -> Cells:
        if shift:
            return shade_tones(self._world.shading(box, shift).shares)
        calm = self._rule._law.fills_empty_space
        return tones_of(self._world.window(box), self._rule.states, None if calm else last)

    def _repr_png_(self) -> bytes:
        box = self._extent.grown(1) if self._grid.infinite else self._extent
        tones = self._tones(box, shift_for(box.shape, 800))
        return small_png(tones, 640, self._rule._law.hexagonal)

    def __getitem__(self, key: Any) -> Any:
        if self._grid.infinite:
            box, local = painting.plane_index(key)
            return read_only(self._world.window(box))[local]
        try:
            return self.cells[key]
        except (IndexError, TypeError, ValueError, OverflowError) as error:
            raise painting.OutsideError(f"Cannot index the board so: {error}.") from None

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.cells, dtype=dtype, copy=copy)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._grid, self._rule, self._world) == (other._grid, other._rule, other._world)

    def __hash__(self) -> int:
        return hash((self._grid, self._rule, self._world))

    def __str__(self) -> str:
        return text_picture(self.cells) if self._extent.area <= MAX_TEXT_CELLS else repr(self)

    def __repr__(self) -> str:
        size = "" if self._grid.infinite else f"{self.width} wide, {self.height} high, "
        return (
            f"<Board: {size}{self.boundary}, {self._rule}, generation {self._generation:,}, "
            f"{counted(self.population, 'cell')}>"
        )
