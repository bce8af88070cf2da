"""The part of the world that a picture shows, and how large."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from life_widget.cells.arrays import Array, Box
from life_widget.render.images import (
    HEX_MARGIN,
    HEX_ROW_HEIGHT,
    SMALLEST_GRIDDED_CELL,
    image_size,
    pixels_of,
)

Point = tuple[float, float]  # x, y

CLOSEST = 40  # pixels a cell, when a tour zooms in
# A cell's corners, from its middle, in half cells.
_SQUARE = (-1, -1), (1, -1), (1, 1), (-1, 1)
_RISE = HEX_ROW_HEIGHT * 2 / 3
_HEXAGON = (0, -2 * _RISE), (1, -_RISE), (1, _RISE), (0, 2 * _RISE), (-1, _RISE), (-1, -_RISE)


@dataclass(frozen=True)
class Crop:
    """A box, drawn in blocks 2**shift cells square, each `size` pixels wide."""

    box: Box
    shift: int
    size: int
    hexagonal: bool
    is_bold: bool  # whether a tiny, isolated object gets a dot, so that it can be seen
    is_smooth: bool  # whether the cells are numbers, which are drawn without a grid
    # In a space-time diagram the box is the present row. These are the rows over and under it.
    above: int = 0
    below: int = 0

    def enlarged(self, width: int, height: int) -> "Crop":
        """With the largest cells that fit in so many pixels, and one more for a grid line."""
        for size in range(CLOSEST, self.size, -1):
            larger = replace(self, size=size, is_bold=bool(self.shift))
            if larger.pixels[0] <= width + 1 and larger.pixels[1] <= height + 1:
                return larger
        return self

    @property
    def has_lines(self) -> bool:
        return self.size >= SMALLEST_GRIDDED_CELL and not self.is_smooth

    @property
    def blocks(self) -> Box:
        top, left, bottom, right = self.box.coarse(self.shift)
        return Box(top - self.above, left, bottom + self.below, right)

    @property
    def pixels(self) -> tuple[int, int]:
        """The width and height."""
        return image_size(self.blocks.shape, self.size, self.hexagonal, self.has_lines)

    @property
    def text_size(self) -> int:
        """Larger in a large picture, which will be shrunk to be seen."""
        return max(max(self.pixels) // 64, 13)

    def spread(self, tones: Array) -> Array:
        """The tone of each pixel."""
        return pixels_of(tones, self.size, self.hexagonal, self.has_lines)

    @property
    def zoom(self) -> float:
        """Pixels a cell."""
        return self.size / (1 << self.shift)

    def point(self, row: int, col: int, inset: float = 0) -> Point:
        """Where a cell's top-left corner is; or with an inset of a half, its middle."""
        blocks, side = self.blocks, 1 << self.shift
        # Coordinates on the plane can be too large for a float, so they are clamped.
        down, across = (
            min(max(at - first * side, -side << 20), side << 20) / side + inset / side
            for at, first in ((row, blocks.top), (col, blocks.left))
        )
        if self.hexagonal:
            across += (blocks.shape[0] - 0.5 - down) / 2
            down = down * HEX_ROW_HEIGHT + HEX_MARGIN
        return across * self.size, down * self.size

    def outline(self, box: Box) -> tuple[Point, ...]:
        top, left, bottom, right = box
        corners = (top, left), (top, right), (bottom, right), (bottom, left)
        return tuple(self.point(*corner) for corner in corners)

    def cell_outlines(self, cells: Iterable[tuple[int, int]]) -> tuple[tuple[Point, ...], ...]:
        """Of those cells that are in the box."""
        half, corners = max(self.zoom, 1) / 2, _HEXAGON if self.hexagonal else _SQUARE
        middles = (
            self.point(*cell, 0.5) for cell in cells if self.box.holds(Box.at(*cell, (1, 1)))
        )
        return tuple(tuple((x + i * half, y + j * half) for i, j in corners) for x, y in middles)
