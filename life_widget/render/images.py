"""From tones to raster images."""

import base64
import io
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from life_widget.cells.arrays import Array, Cells, block_sums
from life_widget.render.themes import palette
from life_widget.render.tones import BACKGROUND, GRID, SHADE, SHADES, STATE

HEX_ROW_HEIGHT = 3**0.5 / 2
HEX_MARGIN = 0.15  # cells, for the points of the first and last rows
SMALLEST_GRIDDED_CELL = 5


def cell_size_for(shape: tuple[int, ...], longest: int, largest: int = 24) -> int:
    """The whole number of pixels a cell that makes a picture about `longest` across."""
    return min(max(longest // max(*shape, 1), 1), largest)


def shift_for(shape: tuple[int, ...], longest: int) -> int:
    """How many halvings bring the shape down to `longest` on each side."""
    return ((max(*shape, 1) - 1) // longest).bit_length()


def image_size(shape: tuple[int, ...], size: int, hexagonal: bool, lines: bool) -> tuple[int, int]:
    """The width and height of what `pixels_of` makes."""
    rows, cols = shape
    if hexagonal and size > 1:
        return (2 * cols + rows) * size // 2, int((rows * HEX_ROW_HEIGHT + 2 * HEX_MARGIN) * size)
    return cols * size + lines, rows * size + lines


def _hexagon_pixels(tones: Cells, size: int, lines: bool) -> Cells:
    """A row of pixels repeats with each cell, so only its first `size` need any geometry."""
    (rows, cols), (width, height) = tones.shape, image_size(tones.shape, size, True, lines)
    y, x = np.mgrid[-1:height, -1:size]
    row = (y / size - HEX_MARGIN) / HEX_ROW_HEIGHT - 0.5
    col = x / size - 0.5 - (rows - 1 - row) / 2
    # The nearest centre is a corner of the lattice's rhombus round the pixel.
    corners = np.array([(np.floor(row) + i, np.floor(col) + j) for i in (0, 1) for j in (0, 1)])
    down, across = corners[:, 0] - row, corners[:, 1] - col
    nearest = (down * down + across * across - down * across).argmin(axis=0)
    cell = np.take_along_axis(corners, nearest[None, None], axis=0)[0].astype(int)
    own, repeats, margin = cell[:, 1:, 1:], -(-width // size), rows // 2 + 4

    def along(values: Array, first: Array) -> Array:
        """The values of the cells `first`, and of those to their right, on a new last axis."""
        padded = np.pad(values, ((2, 2), (margin, margin)))
        runs: Array = sliding_window_view(padded, repeats, axis=1)[first[0] + 2, first[1] + margin]
        return runs

    pixels = along(tones, own)
    if lines:
        on_board = np.ones((rows, cols), bool)
        for other in cell[:, :-1, 1:], cell[:, 1:, :-1]:
            edge = (own != other).any(axis=0)
            is_line = along(on_board, own[:, edge]) | along(on_board, other[:, edge])
            pixels[edge] = np.where(is_line, GRID, BACKGROUND)
    return pixels.transpose(0, 2, 1).reshape(height, -1)[:, :width]


def emboldened(tones: Cells) -> Cells:
    """With a dot on each speck that stands alone, which would be lost in a large picture."""
    radius = max(tones.shape) // 220
    if not radius or not tones.any():
        return tones
    side = 8 * radius
    counts = sliding_window_view(np.pad(block_sums(tones > 0, side), 1), (3, 3)).sum(axis=(2, 3))
    is_alone = (counts <= 4 * side).repeat(side, 0).repeat(side, 1)  # a thin line counts as alone
    rows, cols = np.nonzero((tones > 0) & is_alone[: len(tones), : tones.shape[1]])
    dots = np.pad(np.zeros_like(tones), radius)
    bold = np.maximum(tones[rows, cols], SHADE + SHADES - 3)  # or a state's own colour
    for down, across in np.ndindex(2 * radius + 1, 2 * radius + 1):
        if np.hypot(down - radius, across - radius) < radius + 0.5:
            dots[rows + down, cols + across] = bold
    return np.where(tones == BACKGROUND, dots[radius:-radius, radius:-radius], tones)


def pixels_of(tones: Array, size: int, hexagonal: bool, lines: bool) -> Array:
    """The tone of each pixel, at `size` pixels a cell, and with or without grid lines."""
    if hexagonal and size > 1:
        return _hexagon_pixels(tones, size, lines)
    pixels = tones.repeat(size, axis=1).repeat(size, axis=0)
    if lines:
        pixels = np.pad(pixels, (0, 1))
        pixels[::size] = pixels[:, ::size] = GRID
    return pixels


def image_of(tones: Array, colours: list[str], size: int, hexagonal: bool = False) -> Image.Image:
    """With grid lines if there is room for them."""
    return coloured(pixels_of(tones, size, hexagonal, size >= SMALLEST_GRIDDED_CELL), colours)


def is_rgb(tones: Array) -> bool:
    """Whether the states are colours, as 0xRRGGBB. No palette lists their tones."""
    return bool(tones.dtype == np.uint32)


def coloured(pixels: Array, colours: list[str], transparent: bool = False) -> Image.Image:
    """A palette image, or RGBA if there are more colours than a palette holds."""
    rgb = bytes.fromhex("".join(colour[1:] for colour in colours))
    if len(colours) > 256 or is_rgb(pixels):
        table = np.insert(np.frombuffer(rgb, np.uint8).reshape(-1, 3), 3, 255, axis=1)
        table[BACKGROUND, 3] = 0 if transparent else 255
        rgba = table.take(pixels, axis=0, mode="clip")
        states = pixels[is_unlisted := pixels >= len(table)].astype(np.uint32) - (STATE - 1)
        rgba[is_unlisted] = (states << 8 | 255).astype(">u4").view(np.uint8).reshape(-1, 4)
        return Image.fromarray(rgba)
    image = Image.fromarray(pixels.astype(np.uint8, copy=False))
    image.putpalette(rgb)
    image.info |= {"transparency": BACKGROUND} if transparent else {}
    return image


def png_bytes(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def small_png(
    tones: Cells,
    longest: int,
    hexagonal: bool = False,
    largest: int = 16,
    colors: Sequence[str | None] | None = None,
) -> bytes:
    """A still picture in the light theme, with the rule's own colours if it has any."""
    size = cell_size_for(tones.shape, longest, largest)
    return png_bytes(image_of(tones, palette("light", False, colors), size, hexagonal))


def data_url(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()
