"""GIF and MP4. Each frame is written as it is drawn, so a long run takes no more memory."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image

from life_widget.cells.arrays import Array, Box, live_box
from life_widget.errors import LifeError

Frames = Iterator[tuple[Image.Image, float]]  # each with the seconds for which it is shown

_LEAVE, _WIPE = 1, 2  # what a GIF does with a frame before it draws the next
_CLEAR = 0  # the palette's entry for a transparent pixel
# H.264 as slide programs and browsers want it: in yuv420p, which needs even sides.
_ENCODING = (
    *("-c:v", "libx264", "-crf", "16", "-tune", "animation", "-pix_fmt", "yuv420p"),
    *("-vf", "scale=ceil(iw/2)*2:ceil(ih/2)*2:flags=neighbor", "-movflags", "+faststart"),
)


def _in_ticks(frames: Frames, rate: float) -> Iterator[tuple[Image.Image, int]]:
    """Each frame's length in a file's whole ticks. Rounding is carried on, so that time is kept."""
    owed = 0.0
    for image, seconds in frames:
        owed += seconds * rate
        owed -= (ticks := int(owed + 0.501))
        yield image, ticks


def write_gif(file: BinaryIO, frames: Frames, is_transparent: bool) -> None:
    """Pillow's own `save` keeps every frame until the last, so this calls its encoder itself."""
    last: tuple[Array, object] | None = None
    for image, hundredths in _in_ticks(frames, 100):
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
    pixels = np.asarray(image)
    counts, found = zip(*(image.getcolors(image.width * image.height) or ()), strict=True)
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
    """`shortest` is the least time for which any frame is shown."""
    try:
        from imageio_ffmpeg import get_ffmpeg_exe
    except ImportError:
        raise LifeError(
            "Saving an .mp4 needs one more package. Run `pip install imageio-ffmpeg`, "
            "or save a .gif instead."
        ) from None
    first, rate = next(frames), max(1 / shortest, 1)
    width, height = first[0].size
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w+") as log:
        film = Path(folder, "film.mp4")
        given = f"-v error -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {rate} -i -"
        command = [get_ffmpeg_exe(), *given.split(), *_ENCODING, film]
        with (
            suppress(BrokenPipeError),  # if ffmpeg has stopped, its log says why
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as encoder,
        ):
            assert encoder.stdin
            for image, ticks in _in_ticks(chain([first], frames), rate):
                encoder.stdin.writelines([image.convert("RGB").tobytes()] * ticks)
        if encoder.wait():
            log.seek(0)
            raise LifeError(f"ffmpeg could not make the video. It said: {log.read(500).strip()}")
        with film.open("rb") as made:
            shutil.copyfileobj(made, file)
