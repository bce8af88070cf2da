"""A sheet as pixels."""

import math
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from life_widget.errors import LifeError
from life_widget.export.shapes import Lines, Panel, Placed, Plate, Sheet, Text, font
from life_widget.render.images import coloured

# Pillow draws no smooth edges, so shapes are drawn larger and shrunk, unless they are vast.
FINENESS, FINE_UP_TO = 4, 2**20
REMEMBERED_UP_TO = 64  # pixels across

Sprite = tuple[Image.Image, int, int]  # and where its corner is, from the shape's origin


def picture_of(sheet: Sheet) -> Image.Image:
    """A palette image if there are only cells and few colours, or else RGBA."""
    if sheet.is_bare:
        return _panel(sheet, sheet.panels[0])
    paper = (*ImageColor.getrgb(sheet.paper), 0 if sheet.is_transparent else 255)
    image = Image.new("RGBA", (sheet.width, sheet.height), paper)
    for panel in sheet.panels:
        image.paste(_panel(sheet, panel).convert("RGBA"), (panel.x, panel.y))
    _draw(image, sheet.captions)
    return image


def _panel(sheet: Sheet, panel: Panel) -> Image.Image:
    image = coloured(panel.window.spread(panel.tones), panel.colours, sheet.is_transparent)
    if panel.shapes:
        image = image.convert("RGBA")
        _draw(image, panel.shapes)
    return image


def _draw(image: Image.Image, shapes: list[Placed]) -> None:
    sprites: dict[Lines | Plate | Text, Sprite] = {}
    for x, y, shape in shapes:
        sprite, left, top = found = sprites.get(shape) or _sprite(shape)
        if sprite.width <= REMEMBERED_UP_TO:
            sprites[shape] = found
        image.alpha_composite(sprite, (math.floor(x + 0.5) + left, math.floor(y + 0.5) + top))


def _sprite(shape: Lines | Plate | Text) -> Sprite:
    mask, left, top = _text_mask(shape) if isinstance(shape, Text) else _figure_mask(shape)
    sprite = Image.new("RGBA", mask.size, shape.colour)
    sprite.putalpha(mask)
    return sprite, left, top


@lru_cache(maxsize=256)
def _text_mask(text: Text) -> Sprite:
    face = font(text.size, text.is_bold)
    unknown = bytes(face.getmask("\uffff"))
    if lacking := {c for c in text.text if c > "~" and bytes(face.getmask(c)) == unknown}:
        raise LifeError(
            f"The font has no {''.join(sorted(lacking))!r}, which is in {text.text!r}. Reword "
            "that, or save an .svg or .html file, which can use the reader's fonts."
        )
    left, top, right, bottom = map(int, face.getbbox(text.text, anchor="mm"))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text.text, round(255 * text.opacity), face, "mm")
    return mask, left, top


def _figure_mask(shape: Lines | Plate) -> Sprite:
    if isinstance(shape, Lines):
        paths, line = shape.paths, shape.width
    else:
        line = shape.line
        x, y = (shape.width + line) / 2, (shape.height + line) / 2
        paths = (((-x, -y), (x, y)),)
    xs, ys = zip(*(point for path in paths for point in path), strict=True)
    left, top = (math.floor(min(values) - line) for values in (xs, ys))
    width, height = math.ceil(max(xs) + line) - left + 1, math.ceil(max(ys) + line) - top + 1
    fine = FINENESS if width * height <= FINE_UP_TO else 1
    mask = Image.new("L", (width * fine, height * fine))
    pen, thickness = ImageDraw.Draw(mask), math.ceil(line * fine)
    scaled = [[((x - left) * fine, (y - top) * fine) for x, y in path] for path in paths]
    if isinstance(shape, Plate):
        radius = shape.radius and (shape.radius + line / 2) * fine
        pen.rounded_rectangle(scaled[0], radius, None if line else 255, 255, thickness)
        return mask.reduce(fine), left, top
    for path in scaled if shape.tint is not None else ():
        pen.polygon(path, round(255 * (shape.tint or 0)))
        path += path[:2]  # so that the outline closes, and turns its first corner
    for path in scaled if line else ():
        pen.line(path, 255, thickness, "curve")
    return mask.reduce(fine), left, top
