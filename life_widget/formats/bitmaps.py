"""Images as cells: dark is alive."""

import re
import warnings
from fractions import Fraction
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from life_widget.arguments import flag, whole
from life_widget.cells.points import MAX_POPULATION, Points
from life_widget.errors import LifeError
from life_widget.formats.data import PatternData, SourceKind

DEFAULT_WIDTH = 60
MAX_PIXELS = 2**26
LARGEST_BOARD_IMAGE = 512  # pixels a side. An image of two colours, up to this size, is a board.

# PNG, JPEG, GIF, BMP, WebP, TIFF, AVIF or HEIC, ICO, and Netpbm.
SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*|\0\0..ftyp"
    rb"|\0\0\x01\0|P[1-6]\s+(?:#[^\n]*\s+)*\d+\s+\d+\s",
    re.DOTALL,
)


def read_image(
    source: Image.Image | BinaryIO,
    width: int | None = None,
    dither: bool = False,
    invert: bool = False,
    room: tuple[int, int] = (0, 0),
) -> PatternData:
    """As `Pattern.from_image`, shrunk to fit `room`: a height and a width, with 0 for no limit."""
    width = None if width is None else whole(width, "width", 1)
    dither, invert = flag(dither, "dither"), flag(invert, "invert")
    image = _opened(source, max(8 * (width or DEFAULT_WIDTH), LARGEST_BOARD_IMAGE + 1))
    is_small = max(image.size) <= LARGEST_BOARD_IMAGE
    colours = _on_white(image, invert).getcolors(2) if is_small else None  # None if over 2
    usual = image.width if colours else min(image.width, DEFAULT_WIDTH)
    size = _size(image, width or usual, room)
    tones = _on_white(image.resize(size, Image.Resampling.BOX), invert)
    if colours and len(colours) == 2:
        tones = ImageOps.autocontrast(tones)  # the darker colour is alive, however light it is
    light = tones.convert("1", dither=Image.Dither.FLOYDSTEINBERG if dither else Image.Dither.NONE)
    cells = (~np.asarray(light)).astype(np.uint8)
    if not cells.any() and len(colours or ()) != 1:  # one plain colour is a blank board
        raise LifeError(
            f"No part of the image is {'light' if invert else 'dark'} enough to be a live cell. "
            "Try Pattern.from_image with dither=True, another invert=, or a larger width."
        )
    kind: SourceKind = "values" if colours and size == image.size and not width else "drawing"
    return PatternData(
        Points.of_array(cells), drawn_shape=(size[1], size[0]), kind=kind, is_image=True
    )


def _on_white(image: Image.Image, invert: bool) -> Image.Image:
    """The brightness of each pixel. What is transparent is dead, whatever colour it hides."""
    tones, opacity = image.split()
    white = Image.new("L", image.size, 255)
    return Image.composite(ImageOps.invert(tones) if invert else tones, white, opacity)


def _size(image: Image.Image, width: int, room: tuple[int, int]) -> tuple[int, int]:
    """The width and height in cells, in the image's proportions."""
    if room[0]:
        width = min(width, max(1, room[0] * image.width // image.height))
    width = min(width, room[1] or width)
    height = max(1, round(Fraction(width * image.height, image.width)))
    height = min(height, room[0] or height)
    if width * height > MAX_POPULATION:
        raise LifeError(
            f"{width:,} x {height:,} cells is too large for an image: the limit is "
            f"{MAX_POPULATION:,} cells. Give a smaller width."
        )
    return width, height


def _opened(source: Image.Image | BinaryIO, detail: int) -> Image.Image:
    """The upright image in grey, with its opacity. `detail` is how many pixels a side matter.

    It takes no path: given one, Pillow maps the file into memory, and scrambles a turned TIFF.
    """
    try:
        # Our own limit is lower than the one of which Pillow warns.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = source if isinstance(source, Image.Image) else Image.open(source)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        if 0 in image.size:
            raise ValueError("it has no pixels")
        if image is not source:
            image.draft(None, (min(detail, image.width),) * 2)  # a JPEG can skip finer detail
        return _upright(image)
    except Image.DecompressionBombError:
        raise LifeError(
            f"The image is too large: the limit is {MAX_PIXELS:,} pixels. Shrink it."
        ) from None
    except UnidentifiedImageError:
        raise LifeError("This is no image that Pillow can open. Save it as a PNG.") from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise LifeError(f"Cannot read the image: {error}.") from error


def _upright(image: Image.Image) -> Image.Image:
    """In grey with opacity, turned the way that the camera was held."""
    image = ImageOps.exif_transpose(image) or image
    if image.mode[0] in "IF":  # Pillow would clip these deep greys at 255
        levels = np.nan_to_num(np.asarray(image)).clip(0)
        top = levels.max()
        white = 1 if image.mode == "F" and top <= 1 else 255 if top <= 255 else max(top, 65535)
        image = Image.fromarray((levels * np.float32(255 / white)).astype(np.uint8))
    return (image.convert("RGBA") if image.has_transparency_data else image).convert("LA")
