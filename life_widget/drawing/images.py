"""From tones to raster images."""

import base64
import io
from functools import lru_cache

import numpy as np
from PIL import Image

from life_widget.cells.arrays import Array, Cells
from life_widget.drawing.themes import BACKGROUND, GRID, palette

HEX_ROW_HEIGHT = 3**0.5 / 2
SMALLEST_GRIDDED_CELL = 5


def cell_size_for(shape: tuple[int, ...], longest: int, largest: int = 24) -> int:
    """The whole number of pixels a cell that makes a picture about `longest` across."""
    return min(max(longest // max(*shape, 1), 1), largest)


def shift_for(shape: tuple[int, ...], longest: int) -> int:
    """How many halvings bring the shape down to `longest` on each side."""
    return ((max(*shape, 1) - 1) // longest).bit_length()


@lru_cache(maxsize=2)
def _hexagon_pixels(height: int, width: int, size: int) -> Array:
    """Each pixel's cell, as a flat index; one past the cells for a line, two for the outside."""
    y, x = np.indices(
        (int((height * HEX_ROW_HEIGHT + 0.3) * size), (2 * width + height) * size // 2)
    )
    row = (y / size - 0.15) / HEX_ROW_HEIGHT - 0.5
    col = x / size - 0.5 - (height - 1 - row) / 2
    # The nearest centre is a corner of the lattice's rhombus round the pixel.
    corners = np.array([(np.floor(row) + i, np.floor(col) + j) for i in (0, 1) for j in (0, 1)])
    down, across = corners[:, 0] - row, corners[:, 1] - col
    nearest = (down * down + across * across - down * across).argmin(axis=0)
    row, col = np.take_along_axis(corners, nearest[None, None], axis=0)[0].astype(int)
    inside = (row >= 0) & (row < height) & (col >= 0) & (col < width)
    pixels = np.where(inside, row * width + col, height * width + 1)
    if size >= SMALLEST_GRIDDED_CELL:
        border = (pixels != np.roll(pixels, 1, 0)) | (pixels != np.roll(pixels, 1, 1))
        pixels[border] = height * width
    return pixels


def image_of(tones: Cells, colours: list[str], size: int, hexagonal: bool = False) -> Image.Image:
    """A palette image, `size` pixels a cell."""
    if hexagonal and size > 1:
        pixels = np.append(tones, np.array([GRID, BACKGROUND], np.uint8))
        pixels = pixels[_hexagon_pixels(*tones.shape, size)]
    else:
        pixels = tones.repeat(size, axis=1).repeat(size, axis=0)
        if size >= SMALLEST_GRIDDED_CELL:
            pixels = np.pad(pixels, (0, 1))
            pixels[::size] = pixels[:, ::size] = GRID
    image = Image.fromarray(pixels)
    image.putpalette(bytes.fromhex("".join(colour[1:] for colour in colours)))
    return image


def png_bytes(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def small_png(tones: Cells, longest: int, hexagonal: bool = False, largest: int = 16) -> bytes:
    """A still picture in the light theme."""
    size = cell_size_for(tones.shape, longest, largest)
    return png_bytes(image_of(tones, palette("light"), size, hexagonal))


def data_url(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()
