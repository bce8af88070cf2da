"""The part of the world that a picture shows, and how large."""

from dataclasses import dataclass, replace

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box
from life_widget.render.images import (
    HEX_MARGIN,
    HEX_ROW_HEIGHT,
    SMALLEST_GRIDDED_CELL,
    cell_size_for,
    image_size,
    pixels_of,
    shift_for,
)

Point = tuple[float, float]  # x, y

USUAL_SIDE, LONGEST_SIDE = 720, 2048  # in pixels; a larger board is shaded by density
CLOSEST = 40  # pixels a cell, when a tour zooms in
_HEXAGON = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))  # in half cells, third rows


@dataclass(frozen=True)
class Crop:
    """A box, drawn in blocks 2**shift cells square, each `size` pixels wide."""

    box: Box
    shift: int
    size: int
    hexagonal: bool
    is_bold: bool  # whether a speck that stands alone is drawn larger than life
    is_smooth: bool  # whether the cells are numbers, which are drawn without a grid
    # In a space-time diagram the box is the present row. These are the rows over and under it.
    above: int = 0
    below: int = 0

    @classmethod
    def onto(
        cls, box: Box, board: BoardState, cell_size: int | None, least: int, share: float, rows: int
    ) -> "Crop":
        """By default, `share` of the usual width, but with at least `least` pixels a cell.

        `rows` is the height of a space-time diagram, or 0 for any other picture.
        """
        shift = 0 if rows else shift_for(box.shape, int(LONGEST_SIDE * share))
        hexagonal = board.rule.hexagonal and not rows
        usual = cell_size_for((*box.coarse(shift).shape, rows), int(USUAL_SIDE * share))
        size = cell_size or max(usual, least, 2 if hexagonal else 1)
        is_bold = bool(shift) or (size == 1 and not cell_size and not rows)
        below, is_smooth = max(rows - 1, 0), bool(board.rule.scale)
        return cls(box, shift, size, hexagonal and size > 1, is_bold, is_smooth, below=below)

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
        # Far places are brought near, so that they fit a float.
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

    def cell_outline(self, row: int, col: int) -> tuple[Point, ...]:
        x, y = self.point(row, col, 0.5)
        half = max(self.zoom, 1) / 2
        if self.hexagonal:
            return tuple((x + i * half, y + j * half * HEX_ROW_HEIGHT * 2 / 3) for i, j in _HEXAGON)
        return tuple((x + i * half, y + j * half) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
