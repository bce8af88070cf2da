"""What a figure is made of, in pixels. raster.py and svg.py each know how to draw these."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor, ImageFont

from life_widget.cells.arrays import Cells
from life_widget.export.crop import Crop, Point

# Pillow looks for these among the system's fonts: Linux's, then macOS's, then Windows's.
_FONTS = ("DejaVuSans.ttf", "Arial.ttf", "arial.ttf")
_BOLD_FONTS = ("DejaVuSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf")
LEADING = 1.3


@dataclass(frozen=True)
class Lines:
    """Lines through points. With a `tint` they are closed, and filled at that opacity."""

    paths: tuple[tuple[Point, ...], ...]
    colour: str
    width: float
    tint: float | None = None


@dataclass(frozen=True)
class Plate:
    """A rounded rectangle about the origin: solid, or an outline if it has a `line` width."""

    width: float
    height: float
    radius: float
    colour: str
    line: float = 0


@dataclass(frozen=True)
class Text:
    """One line, centred on the origin."""

    text: str
    size: int
    colour: str
    is_bold: bool = False
    opacity: float = 1


class Placed(NamedTuple):
    """A shape with its origin at (x, y)."""

    x: float
    y: float
    shape: Lines | Plate | Text


class Panel(NamedTuple):
    """One board, with its corner at (x, y). Its shapes are cut off at its edges."""

    crop: Crop
    tones: Cells
    colours: list[str]
    shapes: list[Placed]
    x: int = 0
    y: int = 0


class Scene(NamedTuple):
    """A whole picture, or one frame of an animation."""

    width: int
    height: int
    panels: list[Panel]
    captions: list[Placed]
    paper: str  # the colour between the panels
    is_transparent: bool

    @property
    def is_bare(self) -> bool:
        """Whether it is one board, with nothing round it."""
        return self.panels[0].crop.pixels == (self.width, self.height)


@lru_cache(maxsize=32)
def font(size: int, is_bold: bool) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    for name in _BOLD_FONTS if is_bold else _FONTS:
        try:
            return ImageFont.truetype(name, size)
        except OSError:
            continue
    return ImageFont.load_default(size)


@lru_cache(maxsize=1024)
def wrapped(text: str, size: int, is_bold: bool, widest: float) -> tuple[tuple[str, ...], float]:
    """The text as lines, and the width of the longest."""
    length, lines = font(size, is_bold).getlength, []
    for paragraph in text.splitlines():
        lines.append("")
        for word in re.split("(?<= )", printable(paragraph.expandtabs(1))):
            # A word that is too long, as a sentence of Chinese is, breaks anywhere.
            for piece in [word] if length(word.rstrip()) <= widest else word:
                if lines[-1] and length((lines[-1] + piece).rstrip()) > widest:
                    lines.append("")
                lines[-1] += piece
    stripped = tuple(line.rstrip() for line in lines)
    return stripped, max(map(length, stripped), default=0)


def printable(text: str) -> str:
    """Without the characters that XML forbids."""
    return re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", "", text)


def stacked(lines: Sequence[Text], x: float, top: float) -> list[Placed]:
    return [Placed(x, top + (i + 0.5) * line.size * LEADING, line) for i, line in enumerate(lines)]


def is_light(colour: str) -> bool:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return 0.3 * red + 0.6 * green + 0.1 * blue > 0.45 * 255
