"""Marks and stops, which a teacher adds to a board, and the checks of what they are given.

js/src/sim/marks.js moves marks alike, and js/src/panels/tour.js leads a tour from stop to stop.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from numbers import Number
from typing import Any, NoReturn, TypeVar

import numpy as np

from life_widget.arguments import between, whole
from life_widget.cells.arrays import Array, Box
from life_widget.cells.grids import Grid
from life_widget.errors import LifeError, quoted
from life_widget.render.themes import hex_colour
from life_widget.wrapping import Wrapper, unwrap, wrap

MOST_CELLS = 2**16  # each travels to the browser, and is drawn in every frame
WIDEST = 2**50  # so that the browser holds a cell's offset exactly
LONGEST_LABEL, LONGEST_CAPTION = 200, 2000
T = TypeVar("T")


@dataclass(frozen=True)
class MarkData:
    """The inside of a `Mark`."""

    box: Box
    cells: tuple[tuple[int, int], ...] | None  # from the box's corner; None for the whole box
    text: str | None
    colour: str | None
    generations: range | None
    velocity: tuple[Fraction, Fraction] | None
    mask_shape: tuple[int, ...] | None = field(default=None, compare=False)

    def on_plane(self, live: Box) -> "MarkData":
        """With a mask laid over an infinite board's `cells`, which fill the box `live`."""
        if self.mask_shape != live.shape:
            raise LifeError(
                f"A mark's array has shape {self.mask_shape}, but the cells of this infinite board "
                f"have shape {live.shape}, so its place is unclear. Give its corner, as in "
                "Mark(np.argwhere(array) + (top, left))."
            )
        return replace(self, box=self.box.moved(live.top, live.left), mask_shape=None)

    def box_at(self, generation: int, grid: Grid) -> Box | None:
        """Where the mark is in a generation, if it is shown then."""
        if not self.box.area or (self.generations and generation not in self.generations):
            return None
        if not self.velocity:
            return self.box
        elapsed = generation - (self.generations.start if self.generations else 0)
        down, across = ((2 * speed * elapsed + 1) // 2 for speed in self.velocity)
        if not grid.has_joins:
            return self.box.moved(down, across)
        # The mark follows its middle cell across the edges. However they are joined, places
        # repeat after twice the board's area, which keeps the numbers small enough for NumPy.
        row, col = (self.box.top + self.box.bottom) // 2, (self.box.left + self.box.right) // 2
        folded: Any = (row + down, col + across)
        if grid.infinite:
            sides = zip(folded, (grid.height, grid.width), strict=True)
            folded = [at % side if side else at for at, side in sides]
        else:
            folded = grid.fold(*(np.array(at % (2 * grid.box.area)) for at in folded))
        return self.box.moved(int(folded[0]) - row, int(folded[1]) - col)

    def overhang(self, box: Box, grid: Grid) -> list[tuple[int, int]]:
        """If the mark's box crosses a joined edge, the cells that it covers on the other side."""
        straddles = 0 < grid.part_of(box).area < box.area <= MOST_CELLS
        if not (grid.has_joins and straddles and grid.holds(Box.at(0, 0, box.shape))):
            return []
        cells = [(box.top + r, box.left + c) for r, c in self.cells or np.ndindex(box.shape)]
        beyond = [cell for cell in cells if not grid.holds(Box.at(*cell, (1, 1)))]
        places = np.array(beyond, object if grid.is_band else int)  # a tube's may pass 64 bits
        return list(zip(*grid.fold(*places.reshape(-1, 2).T), strict=True))

    @cached_property
    def browser_data(self) -> dict[str, Any]:
        """The mark as the front end's `Mark` type has it."""
        span, velocity = self.generations, self.velocity
        return {
            "box": [str(edge) for edge in self.box],
            "cells": None if self.cells is None else [n for cell in self.cells for n in cell],
            "text": self.text,
            "color": self.colour,
            "generations": span and [str(n) for n in (span.start, span.stop, span.step)],
            "velocity": velocity and [[part.numerator, part.denominator] for part in velocity],
        }


class Mark(Wrapper[MarkData]):
    """A highlight on the board, with a label that keeps clear of the live cells.

    Args:
        where: A cell (row, col), a box (top, left, bottom, right), a set of cells, or a
            boolean array that lies over the widget's `cells`.
        text: The label.
        color: A name such as "teal", or "#ff8800". By default the theme decides.
        generations: A range of the generations in which the mark is shown. By default, all.
        velocity: How far the mark moves in a generation, as (rows, cols). It sets out from
            `where` in the first of `generations`, or else in generation 0.

    Example:
        >>> Mark((1, 1, 4, 4), "a glider", velocity=(1 / 4, 1 / 4))
        <Mark 'a glider' on the box (1, 1, 4, 4)>
    """

    __slots__ = ()

    def __init__(
        self,
        where: Any,
        text: str | None = None,
        *,
        color: str | None = None,
        generations: range | None = None,
        velocity: tuple[float, float] | None = None,
    ) -> None:
        mask = _as_mask(where)
        box, cells = _place(where if mask is None else zip(*np.nonzero(mask), strict=True))
        shape = None if mask is None else mask.shape
        label = checked_text(text, LONGEST_LABEL)
        colour = None if color is None else hex_colour(color)
        super().__init__(
            MarkData(box, cells, label, colour, _span(generations), _velocity(velocity), shape)
        )

    @property
    def text(self) -> str | None:
        """The label."""
        return self._inner.text

    def __repr__(self) -> str:
        box, cells = self._inner.box, self._inner.cells
        place = f"the box {tuple(box)}" if cells is None else f"{len(cells):,} cells"
        place = f"the cell {box[:2]}" if box.area == 1 else place
        return f"<Mark{f' {quoted(self.text)}' if self.text else ''} on {place}>"


def _place(where: Any) -> tuple[Box, tuple[tuple[int, int], ...] | None]:
    if _is_numbers(where, 4):
        return checked_box(where, "a mark's box"), None
    if _is_numbers(where, 2):
        where = [where]
    is_collection = isinstance(where, Iterable) and not isinstance(where, str | Mapping)
    pairs: list[Any] = list(islice(where, MOST_CELLS + 1)) if is_collection else [None]
    if not all(_is_numbers(pair, 2) for pair in pairs):
        raise LifeError(
            "A mark goes on a cell (row, col), a box (top, left, bottom, right), a set of cells "
            f"or a boolean array, not on {quoted(where)}."
        )
    if len(pairs) > MOST_CELLS:
        raise LifeError(f"A mark can have {MOST_CELLS:,} cells. Mark a box round them instead.")
    cells = sorted({(whole(row, "A row"), whole(col, "A column")) for row, col in pairs})
    if not cells:
        return Box(0, 0, 0, 0), ()
    rows, cols = zip(*cells, strict=True)
    box = Box(min(rows), min(cols), max(rows) + 1, max(cols) + 1)
    if max(box.shape) > WIDEST:
        raise LifeError("These cells are more than 2^50 apart. Give them separate marks.")
    return box, tuple((row - box.top, col - box.left) for row, col in cells)


def _as_mask(where: Any) -> Array | None:
    """Rows of booleans, or of 0 and 1 unless they are pairs: those are cells, as from argwhere."""
    if not isinstance(where, list | tuple) and not hasattr(where, "__array__"):
        return None
    try:
        array = np.asarray(where)
    except ValueError:
        return None
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        return None
    is_binary = array.shape[1] != 2 and np.isin(array, (0, 1)).all()
    return array if array.dtype == bool or is_binary else None


def _span(generations: object) -> range | None:
    if generations is None or (
        isinstance(generations, range) and generations and generations.step > 0
    ):
        return generations
    raise LifeError(
        "generations must be a rising range that is not empty, such as range(30, 60), "
        f"not {quoted(generations)}. For generation 30 alone, use range(30, 31)."
    )


def _velocity(velocity: Any) -> tuple[Fraction, Fraction] | None:
    if velocity is None:
        return None
    if not _is_numbers(velocity, 2):
        raise LifeError(
            "velocity must be (rows, cols) a generation, such as (1/4, 1/4) for a glider, "
            f"not {quoted(velocity)}."
        )
    # As fractions, so that a mark at 1/3 is still on its ship after 10^18 generations.
    down, across = (
        Fraction(between(part, "Each part of velocity", -1e6, 1e6)).limit_denominator(10**9)
        for part in velocity
    )
    return down, across


@dataclass(frozen=True)
class Stop:
    """A generation at which play halts, with a caption under the board.

    Args:
        generation: Where play halts. Several stops may share one; Next leads through them.
        text: The caption.
        region: What the view glides to: a box (top, left, bottom, right), or "pattern" for
            all the live cells. By default it stays as the last stop left it.
        speed: Generations a second, from this stop on. By default it stays as it is.

    Example:
        >>> Stop(30, "The first glider leaves.", region=(0, 15, 15, 35), speed=5).generation
        30
    """

    generation: int
    text: str | None = None
    _: KW_ONLY
    region: tuple[int, int, int, int] | str | None = None
    speed: float | None = None

    def __post_init__(self) -> None:
        region = checked_region(self.region, "pattern")
        if self.speed is not None and not between(self.speed, "A stop's speed", 0):
            raise LifeError("A stop's speed must be more than 0. Play halts there anyway.")
        vars(self).update(
            generation=whole(self.generation, "A stop's generation"),
            text=checked_text(self.text, LONGEST_CAPTION),
            region=tuple(region) if isinstance(region, tuple) else region,
        )


def stop_data(stop: Stop) -> dict[str, Any]:
    """The stop as the front end's `Stop` type has it."""
    region, speed = stop.region, stop.speed and float(stop.speed)
    return {
        "generation": str(stop.generation),
        "text": stop.text,
        "region": [str(edge) for edge in region] if isinstance(region, tuple) else region,
        "speed": "max" if speed == math.inf else speed,
    }


class FixedList(list[T]):
    """A list that refuses `append` and the like, because the widget would not hear of them."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise LifeError("This list cannot be changed in place. Assign to it, or use += [...].")

    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __imul__ = _refuse

    def __iadd__(self, more: Iterable[T]) -> list[T]:  # type: ignore[override, misc]
        return [*self, *more]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _all_of(kind: type[T], values: Any, example: str) -> list[T]:
    if values is None:
        return []
    items = (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )
    for item in items:
        if not isinstance(item, kind):
            name = kind.__name__
            raise LifeError(
                f"{name.lower()}s must be a list such as [{name}({example})], "
                f"but {quoted(item)} is not a {name}."
            )
    return items


def checked_marks(marks: object, grid: Grid, live: Box) -> list[Mark]:
    """On the plane, a mask lies over the `live` box. That will move, so its place is fixed now."""
    return FixedList(
        wrap(Mark, unwrap(mark).on_plane(live))
        if grid.infinite and unwrap(mark).mask_shape
        else mark
        for mark in _all_of(Mark, marks, '(3, 4), "here"')
    )


def checked_stops(stops: object) -> list[Stop]:
    """In the order of their generations."""
    return FixedList(sorted(_all_of(Stop, stops, '30, "Look!"'), key=lambda stop: stop.generation))


def _is_numbers(value: Any, count: int) -> bool:
    """Whether the value is a flat sequence of that length."""
    is_flat = isinstance(value, Sequence) or (isinstance(value, np.ndarray) and value.ndim == 1)
    return is_flat and len(value) == count and all(isinstance(n, Number) for n in value)


def checked_box(edges: Any, name: str, alternatives: str = "") -> Box:
    if not _is_numbers(edges, 4):
        raise LifeError(
            f"{name} must be a box (top, left, bottom, right){alternatives}, not {quoted(edges)}."
        )
    box = Box(*(whole(edge, f"Each edge of {name}") for edge in edges))
    if not box.area:
        raise LifeError(
            f"The box {tuple(box)} has no cells. A box is (top, left, bottom, right), and stops "
            "just short of its bottom and right, as a slice does."
        )
    return box


def checked_region(region: Any, *words: str) -> Box | str | None:
    """A box, one of the words, or None."""
    if region is None or (isinstance(region, str) and region in words):
        return region
    return checked_box(region, "region", "".join(f' or "{word}"' for word in words))


def checked_text(text: object, longest: int) -> str | None:
    """Numbers pass, because people label things by counting them."""
    if text is None:
        return None
    if not isinstance(text, str | Number):
        raise LifeError(f"text must be a string, not {quoted(text)}.")
    if len(words := str(text)) > longest:
        raise LifeError(f"The text has {len(words):,} characters. Shorten it to {longest:,}.")
    return words.encode(errors="replace").decode()  # JSON cannot carry half a surrogate pair
