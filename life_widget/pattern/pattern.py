"""Pattern: cells with no position."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from life_widget import library
from life_widget.arguments import whole
from life_widget.cells.arrays import Array, Cells, read_only
from life_widget.cells.points import Points
from life_widget.cells.quadtree import Quadtree, Shape, moved_to
from life_widget.drawing.images import shift_for, small_png
from life_widget.drawing.text import MAX_TEXT_CELLS, counted, text_picture
from life_widget.drawing.tones import shade_tones, tones_of
from life_widget.errors import LifeError, quoted
from life_widget.files import PathLike, as_path
from life_widget.formats import rle
from life_widget.formats.detect import read_file, read_text, write_file
from life_widget.formats.record import Record, centring
from life_widget.pattern.sources import library_entry, record_of, unwrap
from life_widget.rules.rule import Rule

if TYPE_CHECKING:

    class HasCells(Protocol):
        def __array__(self) -> Array: ...

    Source: TypeAlias = str | bytes | os.PathLike[str] | ArrayLike | HasCells
else:
    Source = Any


class Pattern:
    """Immutable cells, trimmed to their bounding box.

    `source` is a library name, pattern text, a path, a 2-D array, a Pattern or a Board.
    """

    __slots__ = ("_record",)
    _record: Record

    def __init__(self, source: Source) -> None:
        board_pattern = getattr(unwrap(source), "pattern", None)
        self._record = record_of(board_pattern if isinstance(board_pattern, Pattern) else source)

    @classmethod
    def _of(cls, record: Record) -> Self:
        pattern = cls.__new__(cls)
        pattern._record = record
        return pattern

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read pattern text. It is never taken for a name or a path."""
        if not isinstance(text, str):
            raise LifeError(f"from_text takes a string, not {quoted(text)}.")
        return cls._of(read_text(text))

    @classmethod
    def from_file(cls, path: PathLike) -> Self:
        """Read a pattern file, in whatever format it turns out to be."""
        return cls._of(read_file(as_path(path)))

    @property
    def cells(self) -> Cells:
        """The bounding box, as a read-only uint8 array."""
        return read_only(self._record.cells.array())

    @property
    def shape(self) -> tuple[int, int]:
        """(height, width)."""
        return self._record.cells.box.shape

    @property
    def population(self) -> int:
        """The number of cells that are not dead."""
        return self._record.cells.population

    @property
    def rule(self) -> Rule | None:
        """The rule that the pattern was made for, if its source says."""
        return self._record.rule

    @property
    def name(self) -> str | None:
        return self._record.about.name

    @property
    def author(self) -> str | None:
        """A file's author, or a library pattern's discoverer."""
        return self._record.about.author

    @property
    def comments(self) -> tuple[str, ...]:
        """The comments, a line each."""
        return self._record.about.comments

    @property
    def kind(self) -> str | None:
        """For a library pattern: "still life", "gun" and so on."""
        return entry.kind if (entry := self._entry) else None

    @property
    def year(self) -> int | None:
        """For a library pattern: when it was found, if that is known."""
        return entry.year if (entry := self._entry) else None

    @property
    def _entry(self) -> library.Entry | None:
        return library_entry(self._record.about)

    def rotated(self, turns: int = 1) -> "Pattern":
        """Turned anticlockwise by quarter turns, as `np.rot90`."""
        cells, turns = self._record.cells, whole(turns, "turns") % 4
        if turns == 2:
            return self._with(cells.flipped(0).flipped(1))
        return self._with(cells.transposed().flipped(turns // 2)) if turns else self

    def flipped(self, axis: int) -> "Pattern":
        """Mirrored, as `np.flip`: axis 0 swaps top and bottom, and axis 1 left and right."""
        if whole(axis, "axis") not in (-2, -1, 0, 1):
            raise LifeError(f"axis must be 0 (top to bottom) or 1 (left to right), not {axis}.")
        return self._with(self._record.cells.flipped(int(axis) % 2))

    def _with(self, cells: Shape) -> "Pattern":
        cells = moved_to(cells, *centring(cells.box.shape))
        return Pattern._of(replace(self._record, cells=cells, positioned=False))

    def to_rle(self) -> str:
        return rle.write(self._record)

    def save(self, path: PathLike) -> None:
        """Write a .rle, .cells, .lif or .mc file; gzipped if .gz follows."""
        write_file(self._record, as_path(path))

    def _png(self, longest: int, largest: int = 16) -> bytes:
        cells, shift = self._record.cells, shift_for(self.shape, longest)
        if shift:
            tones = shade_tones(cells.overview(shift).shares)
        else:
            states = max(self.rule.states if self.rule else 2, cells.highest_state + 1)
            tones = tones_of(cells.array(), states)
        hexagonal = bool(self.rule and self.rule._law.hexagonal)
        return small_png(np.pad(tones, 1), longest, hexagonal, largest)

    def _repr_png_(self) -> bytes:
        return self._png(640)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.cells, dtype=dtype, copy=copy)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        if (self.shape, self.population) != (other.shape, other.population):
            return False
        mine, theirs = self._record.cells, other._record.cells
        if isinstance(mine, Points) and isinstance(theirs, Points):
            return mine.same_shape(theirs)
        return Quadtree.of(mine).same_shape(Quadtree.of(theirs))

    def __hash__(self) -> int:
        return hash((self.shape, self.population))

    def __str__(self) -> str:
        is_small = self._record.cells.box.area <= MAX_TEXT_CELLS
        return text_picture(self.cells) if is_small else repr(self)

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        height, width = self.shape
        return f"<Pattern{name}: {width} wide, {height} high, {counted(self.population, 'cell')}>"
