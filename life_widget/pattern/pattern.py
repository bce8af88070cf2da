"""Pattern: cells with no position."""

import os
from collections.abc import Set
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from life_widget.arguments import whole
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, read_only
from life_widget.errors import LifeError, quoted
from life_widget.files import PathLike, as_path, path_to_read, reading
from life_widget.formats import rle
from life_widget.formats.bitmaps import read_image
from life_widget.formats.data import About, PatternData, centring
from life_widget.formats.reading import NoPatternError, read_text
from life_widget.formats.writing import write_file
from life_widget.pattern.lettering import lettering
from life_widget.pattern.motion import evolved
from life_widget.pattern.sources import as_pattern, lettering_hint, recognised
from life_widget.pattern.turns import Turn, check_hexagons, checked_axis, checked_turns
from life_widget.render.images import emboldened, shift_for, small_png
from life_widget.render.text import MAX_TEXT_CELLS, counted, text_picture
from life_widget.render.tones import shade_tones, tones_of
from life_widget.rules.parse import LIFE
from life_widget.rules.rule import Rule
from life_widget.rules.tables.search import BUILT_IN
from life_widget.wrapping import Wrapper, unwrap, wrap

if TYPE_CHECKING:  # ArrayLike covers a Pattern, a Board and a widget
    Source: TypeAlias = str | bytes | os.PathLike[str] | ArrayLike | Set[tuple[int, int]]
else:
    Source = Any

Inner = TypeVar("Inner", bound=BoardState | PatternData)


class HasCells(Wrapper[Inner]):
    """What a Pattern and a Board have in common."""

    __slots__ = ()

    @property
    def cells(self) -> Array:
        """A read-only array, of uint8 or the rule's dtype.

        It is the whole of a bounded board, or else the smallest box round the live cells.
        """
        return read_only(self._inner.cells.array())

    @property
    def population(self) -> int:
        """The number of cells that are not dead."""
        return self._inner.cells.population

    def to_rle(self) -> str:
        """RLE text, which Golly and LifeViewer read. A board's keeps its edges and generation.

        Example:
            >>> Pattern([[1, 1, 1]]).to_rle().splitlines()
            ['x = 3, y = 1', '3o!']
            >>> Board(Board("glider").to_rle()) == Board("glider")
            True
        """
        return rle.write(self._inner.file_data)

    def save(self, path: PathLike) -> None:
        """Write a pattern file.

        Args:
            path: Its ending chooses the format: .rle, .cells, .lif, .mc or .npy. Add .gz to
                compress.

        Example:
            >>> Board("glider").save("glider.rle")
            >>> Pattern("glider").save("glider.cells")
        """
        write_file(self._inner.file_data, as_path(path))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.cells, dtype=dtype, copy=copy)


class Pattern(HasCells[PatternData]):
    """Cells without a board, trimmed to their bounding box. A pattern never changes.

    Args:
        source: A library name, pattern text, the path of a pattern file or an image, a 2-D array,
            a list of row strings, a set or list of live (row, col), a Pattern or a Board.

    Example:
        >>> Pattern("3o!")
        <Pattern: 3 wide, 1 high, 3 cells>
    """

    __slots__ = ()

    def __init__(self, source: Source) -> None:
        super().__init__(as_pattern(recognised(source, BUILT_IN)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read pattern text. It is never taken for a name or a path.

        Args:
            text: RLE, a picture in . and O, or any other format that files may have.

        Example:
            >>> Pattern.from_text("bo$2bo$3o!").population
            5
        """
        if not isinstance(text, str):
            raise LifeError(f"from_text takes a string, not {quoted(text)}.")
        try:
            return wrap(cls, as_pattern(read_text(text)))
        except NoPatternError as error:
            raise LifeError(f"{error}{lettering_hint(text)}") from None

    @classmethod
    def from_file(cls, path: PathLike) -> Self:
        """Read a pattern file, in whatever format it turns out to be.

        Args:
            path: Where the file is.

        Example:
            >>> Pattern("glider").save("mine.rle")
            >>> Pattern.from_file("mine.rle").shape
            (3, 3)
        """
        return wrap(cls, as_pattern(recognised(path_to_read(path), BUILT_IN)))

    @classmethod
    def from_image(
        cls,
        image: PathLike | Image.Image,
        width: int | None = None,
        dither: bool = False,
        invert: bool = False,
    ) -> Self:
        """A picture in cells. Dark parts are alive; light and transparent parts are dead.

        Args:
            image: The path of an image file, or a Pillow image.
            width: How many cells the whole image is across. The height keeps its proportions.
                By default a small image of two colours is a pixel a cell, and any other is
                shrunk to at most 60 across.
            dither: Show shades of grey as more or fewer live cells, which suits a photograph.
            invert: Make the light parts alive instead.

        Example:
            >>> from PIL import Image
            >>> Pattern.from_image(Image.new("RGB", (200, 100), "navy"), width=10).shape
            (5, 10)
        """
        if isinstance(image, Image.Image):
            return wrap(cls, as_pattern(read_image(image, width, dither, invert)))
        with reading(path_to_read(image)) as file:
            return wrap(cls, as_pattern(read_image(file, width, dither, invert)))

    @classmethod
    def lettering(cls, text: str, height: int = 7) -> Self:
        """Words written in live cells.

        Args:
            text: Latin letters with any accents, digits and punctuation. Lines are centred.
            height: How many cells high a capital is, from 5 to 500. Below 7, all are capitals.

        Example:
            >>> print(Pattern.lettering("Hi", height=5))
            O...O.OOO
            O...O..O.
            OOOOO..O.
            O...O..O.
            O...O.OOO
        """
        return wrap(cls, PatternData(lettering(text, height)))

    @property
    def shape(self) -> tuple[int, int]:
        """(height, width)."""
        return self._inner.cells.box.shape

    @property
    def rule(self) -> Rule | None:
        """The rule that the pattern was made for, if its source says."""
        return wrap(Rule, rule) if (rule := self._inner.rule) else None

    @property
    def name(self) -> str | None:
        """Its name in the library or in its file, if it has one."""
        return self._inner.about.name

    @property
    def author(self) -> str | None:
        """A file's author, or a library pattern's discoverer."""
        return self._inner.about.author

    @property
    def comments(self) -> tuple[str, ...]:
        """The comments, a line each."""
        return self._inner.about.comments

    @property
    def kind(self) -> str | None:
        """For a library pattern: "still life", "gun" and so on."""
        return entry.kind if (entry := self._inner.about.entry) else None

    @property
    def year(self) -> int | None:
        """For a library pattern: when it was found, if that is known."""
        return entry.year if (entry := self._inner.about.entry) else None

    def rotated(self, turns: int = 1) -> "Pattern":
        """The pattern turned anticlockwise, as by `np.rot90`.

        Args:
            turns: How many quarter turns. A negative number turns clockwise.

        Example:
            >>> Pattern("3o!").rotated().shape
            (3, 1)
        """
        turns = checked_turns(turns)
        return self._turned(None, turns) if turns else self

    def flipped(self, axis: int) -> "Pattern":
        """The pattern's mirror image, as by `np.flip`.

        Args:
            axis: 0 swaps top and bottom, and 1 swaps left and right.

        Example:
            >>> print(Pattern("2obo!").flipped(1))
            O.OO
        """
        return self._turned(checked_axis(axis, "axis"), 0)

    def _turned(self, flip: int | None, turns: int) -> "Pattern":
        data = self._inner
        check_hexagons(data.rule, flip, turns)
        cells = Turn.after(flip, turns).of(data.cells, data.cells.box)
        cells = cells.moved_to(*centring(cells.box.shape))
        return wrap(Pattern, replace(data, cells=cells, positioned=False, drawn_shape=None))

    def after(self, generations: int = 1) -> "Pattern":
        """What the pattern becomes, alone on the infinite plane, under its own rule or else Life.

        Args:
            generations: How many steps to take, from 0 up.

        Example:
            >>> Pattern("3o!").after(1).shape
            (3, 1)
        """
        data, generations = self._inner, whole(generations, "The number of generations", 0)
        if not generations:
            return self
        cells = evolved(data.cells, data.rule or LIFE, generations)
        about = About() if data.about.entry else data.about  # the library's notes no longer apply
        return wrap(Pattern, PatternData(cells, data.rule, kind=data.kind, about=about))

    def _repr_png_(self) -> bytes:
        return thumbnail(self._inner, 640)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return self._inner.cells.same_shape(unwrap(other).cells)

    def __hash__(self) -> int:
        return hash((self.shape, self.population))

    def __str__(self) -> str:
        is_small = self._inner.cells.box.area <= MAX_TEXT_CELLS
        return text_picture(self.cells) if is_small else repr(self)

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        height, width = self.shape
        return f"<Pattern{name}: {width} wide, {height} high, {counted(self.population, 'cell')}>"


def thumbnail(data: PatternData, longest: int, largest: int = 16) -> bytes:
    """A PNG about `longest` pixels across, with at most `largest` pixels a cell."""
    cells, rule, colors = data.cells, data.rule, None
    if shift := shift_for(cells.box.shape, longest):
        tones = emboldened(shade_tones(cells.shading(cells.box, shift).shares))
    elif rule and rule.colors and cells.highest_state < rule.states:
        tones, colors = rule.tones(cells.array()), rule.colors
    else:
        tones = tones_of(cells.array(), max(rule.states if rule else 2, cells.highest_state + 1))
    return small_png(np.pad(tones, 1), longest, bool(rule and rule.hexagonal), largest, colors)
