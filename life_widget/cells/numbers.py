"""Cells that hold numbers, such as heat or grains of sand, where other boards hold states.

The numbers are kept exactly. Only their picture is rounded, to a few shades that the rest of the
package draws as it draws states.
"""

import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NoReturn, Self

import numpy as np

from life_widget.arguments import between
from life_widget.cells.arrays import Array, Box, as_array, cut_out, read_only
from life_widget.cells.bounded import Dense
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError, describe, quoted

MAP_STEPS = 200  # of a colour map; with the theme's own tones, they fit a GIF's palette
RGB_COLOURS = 2**24  # where `show` gives colours, a shade is the number 0xRRGGBB
MOST_NUMBERS = 2**24
LARGEST = 1e299  # so that the sum of a board's numbers is finite


@dataclass(frozen=True)
class Scale:
    """Which numbers a board holds, and how they are drawn."""

    dtype: np.dtype[Any]
    colors: tuple[str, ...]  # one for each shade
    vmin: float | None = None  # the ends that the user gave
    vmax: float | None = None
    show: Callable[[Any], Any] | None = None
    # Set by `fitted`, from a first board:
    low: float = 0
    high: float = 1
    is_rgb: bool = False

    @classmethod
    def of(cls, dtype: Any, colors: tuple[str, ...], vmin: Any, vmax: Any, show: Any) -> "Scale":
        """From a user's arguments."""
        try:
            kind = np.dtype(dtype)
        except (TypeError, ValueError):
            kind = np.dtype(object)
        if kind.kind not in "iuf" or kind.itemsize > 8:
            raise LifeError(
                f"dtype must be a type of real number, such as float, np.float32 or int, not "
                f"{quoted(dtype)}. For several numbers in a cell, give the board a third axis."
            )
        low = None if vmin is None else between(vmin, "vmin", -LARGEST, LARGEST)
        high = None if vmax is None else between(vmax, "vmax", -LARGEST, LARGEST)
        if low is not None and high is not None and low >= high:
            raise LifeError(f"vmin must be below vmax, but they are {low:g} and {high:g}.")
        if show is not None and not callable(show):
            raise LifeError(
                f"show must be a function, such as lambda cells: cells[..., 1], not {quoted(show)}."
            )
        return cls(kind, colors, low, high, show).spanning(0, 1)

    def fitted(self, *boards: Array) -> "Scale":
        """Where the user gave no vmin or vmax, take it from the range of these boards."""
        is_rgb, ends = False, list[float]()
        for numbers in boards:
            is_rgb = (shown := self.shown(numbers)).ndim == 3
            measured = numbers if is_rgb else shown[np.isfinite(shown)]
            ends += [float(measured.min()), float(measured.max())] if measured.size else [0, 1]
        return replace(self.spanning(min(ends), max(ends)), is_rgb=is_rgb)

    def spanning(self, least: float, most: float) -> "Scale":
        """Where the user gave no vmin or vmax, use these."""
        low = least if self.vmin is None else self.vmin
        high = most if self.vmax is None else self.vmax
        if low >= high and self.vmax is None:
            high = low + max(abs(low), 1)
        elif low >= high:
            low = high - max(abs(high), 1)
        return replace(self, low=low, high=high)

    @property
    def is_whole(self) -> bool:
        return self.dtype.kind != "f"

    @property
    def blank(self) -> float:
        """What Clear leaves, and what a pattern's dead cells become."""
        return math.ceil(self.vmin or 0) if self.is_whole else self.vmin or 0.0

    @property
    def full(self) -> float:
        """What a pattern's live cells become."""
        return math.floor(self.high) if self.is_whole else self.high

    @property
    def labels(self) -> tuple[str, ...]:
        """The ends, for a legend. One that was fitted is rounded, by under half a shade."""
        labels, span = [], self.high - self.low
        for end, given in (self.low, self.vmin), (self.high, self.vmax):
            slack = span / (2 * MAP_STEPS if given is None and not self.is_whole else 1e6)
            rounded = (0, *(float(f"{end:.{figures}g}") for figures in range(1, 18)))
            labels.append(f"{next(each for each in rounded if abs(each - end) <= slack):.15g}")
        return tuple(labels)

    def checked(self, values: object) -> Array:
        """A copy of a user's number or array in this type. Only a float may be rounded."""
        given = as_array(values)
        with np.errstate(invalid="ignore", over="ignore"):
            numbers = given.astype(self.dtype)  # in the same memory order, so sums round alike
        if given.dtype.kind == "f" and given.size:
            floats = given if self.is_whole else numbers
            if not -LARGEST <= float(floats.min()) <= float(floats.max()) <= LARGEST:
                _refuse(given, ~(np.abs(floats.astype(float)) <= LARGEST), self.dtype)
        if self.is_whole and given.dtype != self.dtype and (wrong := numbers != given).any():
            _refuse(given, wrong, self.dtype)
        return numbers

    def checked_board(self, values: object) -> Array:
        if (numbers := self.checked(values)).ndim not in (2, 3) or not numbers.size:
            raise LifeError(
                "A board of numbers has the shape (height, width) or (height, width, channels), "
                f"not {numbers.shape}."
            )
        if numbers.size > MOST_NUMBERS:
            raise LifeError(f"A board may hold {MOST_NUMBERS:,} numbers, not {numbers.size:,}.")
        return numbers

    def random(self, shape: tuple[int, ...], rng: np.random.Generator) -> Array:
        if self.is_whole:
            return self.checked(rng.integers(math.ceil(self.low), int(self.full) + 1, shape))
        return self.checked(rng.uniform(self.low, self.high, shape))

    def browser_data(self) -> dict[str, Any]:
        """The fields that numbers add to the front end's `Rule` type."""
        ends = {"scale": [self.low, self.high], "labels": list(self.labels), "blank": self.blank}
        return ends | {"isWhole": self.is_whole, "isRgb": self.is_rgb, "hasShow": bool(self.show)}

    def shown(self, numbers: Array) -> Array:
        """What is drawn: a number for each cell, or a red, green and blue from 0 to 1."""
        if not self.show:
            return numbers if numbers.ndim == 2 else numbers[..., 0]
        try:
            with np.errstate(all="ignore"):
                shown = np.asarray(self.show(numbers), float)
        except Exception as error:
            raise LifeError(
                f"show was given a board of shape {numbers.shape}, and raised {describe(error)}"
            ) from error
        if shown.shape not in (sides := numbers.shape[:2], (*sides, 3)):
            raise LifeError(
                f"show must return numbers of shape {sides}, or colours of shape {(*sides, 3)}, "
                f"but it returned shape {shown.shape}."
            )
        return shown

    def shades(self, numbers: Array) -> Array:
        """Each cell's index into the colours. What is off the scale gets the nearest end."""
        shown = self.shown(numbers).astype(float, copy=False)
        if (shown.ndim == 3) != self.is_rgb:
            raise LifeError("show must return colours for every board, or numbers for every board.")
        if self.is_rgb:
            parts = (np.fmin(np.fmax(shown, 0), 1) * 255).round().astype(np.uint32)
            return np.asarray(parts[..., 0] << 16 | parts[..., 1] << 8 | parts[..., 2])
        above = np.fmin(np.fmax(shown, self.low), self.high) - self.low
        return np.asarray(above / (self.high - self.low) * (MAP_STEPS - 1) + 0.5, np.uint8)


def _refuse(given: Array, wrong: Array, dtype: np.dtype[Any]) -> NoReturn:
    at = tuple(map(int, np.argwhere(wrong)[0])) if wrong.ndim else ()
    value, where = given[at], f" at {at}" if at else ""
    if not np.isfinite(value):
        found = "NaN" if np.isnan(value) else "an infinity"
        raise LifeError(f"There is {found}{where}. Cells must be finite numbers.")
    if dtype.kind != "f" and value != int(value):
        raise LifeError(f"{value}{where} is not a whole number. For fractions, use dtype=float.")
    raise LifeError(f"{value}{where} is out of range for cells of {dtype}.")


class Numbers(Dense):
    """An array of shape (height, width), or (height, width, channels), that nobody writes to."""

    def __init__(self, numbers: Array, scale: Scale) -> None:
        self.shape, self.data, self.scale = numbers.shape[:2], read_only(numbers), scale

    def __reduce__(self) -> tuple[Any, ...]:
        return Numbers, (self.data, self.scale)

    def _holding(self, cells: Array) -> Self:
        return type(self)(cells, self.scale)

    def painted(self, cells: CellStore, alive: bool = True) -> Self:
        value = self.scale.checked(self.scale.full if alive else self.scale.blank)
        return self._edited(cells.box, cells.coordinates()[:2], value)

    def window(self, box: Box) -> Array:
        return cut_out(self.data, box, self.scale.blank)

    def drawn(self) -> Dense:
        return Dense(self.scale.shades(self.data))

    def _live(self) -> Array:
        shown = self.scale.shown(self.data)
        return np.asarray((shown > 0).any(axis=2) if shown.ndim == 3 else shown > self.scale.low)

    @cached_property
    def mean(self) -> float:
        return float(self.data.sum(dtype=float)) / self.data.size

    @cached_property
    def digest(self) -> bytes:
        """A checksum and the mean. A stronger hash would take as long as a small model's step."""
        return f"{zlib.crc32(np.ascontiguousarray(self.data).data)} {self.mean}".encode()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Numbers) and self.digest == other.digest and super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.digest)

    # Numbers have no live and dead cells, so whatever needs those is refused.

    @property
    def highest_state(self) -> NoReturn:
        self.live()

    def within(self, box: Box) -> NoReturn:
        self.live()

    def live(self) -> NoReturn:
        raise LifeError(
            "This board holds numbers, but that needs live and dead cells. To choose some, "
            "use Board(board.cells > 0.5) or the like."
        )
