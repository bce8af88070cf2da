"""Figures as pixels: PNG, GIF and MP4. A film is written frame by frame, to save memory."""

import math
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image, ImageColor, ImageDraw

from life_widget.cells.arrays import Array, Box, live_box
from life_widget.errors import LifeError
from life_widget.export.shapes import Lines, Panel, Placed, Plate, Scene, Text, font
from life_widget.render.images import coloured

Frames = Iterator[tuple[Image.Image, float]]  # each with the seconds for which it is shown

_LEAVE, _WIPE = 1, 2  # what a GIF does with a frame before it draws the next
_CLEAR = 0  # the palette's entry for a transparent pixel
# H.264 as slide programs and browsers want it: in yuv420p, which needs even sides.
_ENCODING = (
    "-f mp4 -c:v libx264 -crf 16 -tune animation -pix_fmt yuv420p -movflags +faststart "
    "-vf scale=ceil(iw/2)*2:ceil(ih/2)*2:flags=neighbor"
)
# Pillow draws no smooth edges, so shapes are drawn larger and shrunk, unless they are vast.
FINENESS, FINE_UP_TO = 4, 2**20
REUSED_UP_TO = 64  # pixels across; a shape this small is drawn once, and then copied

Sprite = tuple[Image.Image, int, int]  # a shape's pixels, and their offset from its origin


def rasterized(scene: Scene) -> Image.Image:
    """A palette image if there are only cells and few colours, or else RGBA."""
    if scene.is_bare:
        return _panel(scene, scene.panels[0])
    paper = (*ImageColor.getrgb(scene.paper), 0 if scene.is_transparent else 255)
    image = Image.new("RGBA", (scene.width, scene.height), paper)
    for panel in scene.panels:
        image.paste(_panel(scene, panel).convert("RGBA"), (panel.x, panel.y))
    _draw(image, scene.captions)
    return image


def _panel(scene: Scene, panel: Panel) -> Image.Image:
    image = coloured(panel.crop.spread(panel.tones), panel.colours, scene.is_transparent)
    if panel.shapes:
        image = image.convert("RGBA")
        _draw(image, panel.shapes)
    return image


def _draw(image: Image.Image, shapes: list[Placed]) -> None:
    sprites: dict[Lines | Plate | Text, Sprite] = {}
    for x, y, shape in shapes:
        sprite, left, top = found = sprites.get(shape) or _sprite(shape)
        if sprite.width <= REUSED_UP_TO:
            sprites[shape] = found
        image.alpha_composite(sprite, (math.floor(x + 0.5) + left, math.floor(y + 0.5) + top))


def _sprite(shape: Lines | Plate | Text) -> Sprite:
    mask, left, top = _text_mask(shape) if isinstance(shape, Text) else _outline_mask(shape)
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


def _outline_mask(shape: Lines | Plate) -> Sprite:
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


def _in_units(frames: Frames, rate: float) -> Iterator[tuple[Image.Image, int]]:
    """Each frame's length in whole units of 1/rate seconds. Rounding errors do not add up."""
    owed = 0.0
    for image, seconds in frames:
        owed += seconds * rate
        owed -= (units := int(owed + 0.501))
        yield image, units


def write_gif(file: BinaryIO, frames: Frames, is_transparent: bool) -> None:
    """Pillow's own `save` keeps every frame until the last, so this calls its encoder itself."""
    last: tuple[Array, object] | None = None
    for image, hundredths in _in_units(frames, 100):
        pixels = np.asarray(image)
        if image.mode == "RGBA":
            pixels = pixels.view(np.uint32)[..., 0]
        box, kind = Box.at(0, 0, pixels.shape), image.getpalette()
        if not last:
            blank = Image.new("P", image.size)
            file.writelines(GifImagePlugin.getheader(blank, info={"loop": 0})[0])
        elif last[1] == kind and not is_transparent:
            box = live_box(pixels != last[0]) or Box(0, 0, 1, 1)
        last = pixels, kind
        part = image.crop((box.left, box.top, box.right, box.bottom))
        options = {"disposal": _LEAVE, "duration": hundredths * 10}
        if is_transparent:
            options |= {"disposal": _WIPE, "transparency": _CLEAR}
        part = part if part.mode == "P" else _indexed(part, is_transparent)
        pieces = GifImagePlugin.getdata(
            part, (box.left, box.top), include_color_table=True, **options
        )
        file.writelines(pieces)
        pieces.clear()  # Pillow leaves the list to the garbage collector
    file.write(b";")


def _indexed(image: Image.Image, is_transparent: bool) -> Image.Image:
    """The commonest colours stay exact. Pillow's `quantize` shifts them, so cells would flicker."""
    area, alpha = image.width * image.height, image.getchannel("A")
    counts, found = zip(*(image.getcolors(area) or ()), strict=True)
    if sum(sorted(counts)[-255:]) < 0.8 * area:  # but a smooth picture has no common colours
        image = image.convert("RGB").quantize(255).convert("RGB")
        image.putalpha(alpha)
        counts, found = zip(*(image.getcolors(area) or ()), strict=True)
    pixels = np.asarray(image)
    colours = np.array(found, np.uint8)
    is_seen = colours[:, 3] > 0
    rgb = colours[:, :3].astype(np.int32)
    first = int(is_transparent)  # leaving room for a clear entry
    kept = rgb[np.argsort(-np.array(counts) * is_seen, kind="stable")[: 256 - first]]
    nearest = ((kept * kept).sum(axis=1) - 2 * rgb @ kept.T).argmin(axis=1)
    entries = np.where(colours[:, 3] >= 128, nearest + first, _CLEAR).astype(np.uint8)
    keys = colours.view(np.uint32)[:, 0]
    order = np.argsort(keys)
    places = np.searchsorted(keys[order], pixels.view(np.uint32)[..., 0])
    indexed = Image.fromarray(entries[order][places])
    indexed.putpalette(bytes(3 * first) + kept.astype(np.uint8).tobytes())
    return indexed


def write_mp4(file: BinaryIO, frames: Frames, shortest: float) -> None:
    """ffmpeg opens the file by its name. No frame is shown for less than `shortest` seconds."""
    try:
        from imageio_ffmpeg import get_ffmpeg_exe
    except ImportError:
        raise LifeError(
            "Saving an .mp4 needs one more package. Run `pip install imageio-ffmpeg`, "
            "or save a .gif instead."
        ) from None
    first, rate = next(frames), max(1 / shortest, 1)
    width, height = first[0].size
    given = f"-v error -y -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {rate} -i -"
    command = [get_ffmpeg_exe(), *given.split(), *_ENCODING.split(), file.name]
    with tempfile.TemporaryFile("w+") as log:
        with (
            suppress(BrokenPipeError),  # if ffmpeg has stopped, its log says why
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as encoder,
        ):
            assert encoder.stdin
            for image, units in _in_units(chain([first], frames), rate):
                encoder.stdin.writelines([image.convert("RGB").tobytes()] * units)
        if encoder.wait():
            log.seek(0)
            raise LifeError(f"ffmpeg could not make the video. It said: {log.read(500).strip()}")
