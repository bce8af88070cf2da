import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageColor

from life_widget import Board, LifeError, Pattern

ELL = np.array([[1, 0, 0], [1, 0, 0], [1, 0, 0], [1, 1, 1]], np.uint8)
LARGE = ELL.repeat(40, 0).repeat(40, 1)
INK = Image.fromarray(255 - 255 * LARGE)


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp", "webp", "tiff", "pgm"])
def test_an_image_file_is_a_source_whatever_its_name(tmp_path, suffix):
    INK.save(path := tmp_path / f"a.{suffix}")
    assert Pattern.from_image(path, width=3) == Pattern(ELL)
    assert Board(str(path)).pattern == Pattern(path.read_bytes()) == Pattern(LARGE)


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "CMYK", "LA", "I", "F"])
def test_modes(mode):
    assert Pattern.from_image(INK.convert(mode), width=3) == Pattern(ELL)


def test_sixteen_bit_greys_are_not_clipped():
    image = Image.fromarray(np.where(LARGE, 9000, 60000).astype(np.uint16))
    assert Pattern.from_image(image, width=3) == Pattern(ELL)


def test_what_is_transparent_is_dead(tmp_path):
    for shade, invert in ((0, False), (255, True)):
        logo = Image.new("RGB", INK.size, (shade,) * 3)
        logo.putalpha(Image.fromarray(255 * LARGE))
        assert Pattern.from_image(logo, width=3, invert=invert) == Pattern(ELL)
    indexed = Image.frombytes("P", INK.size, LARGE.tobytes())
    indexed.putpalette([0, 0, 0, 9, 9, 9])
    indexed.save(tmp_path / "a.png", transparency=0)
    assert Pattern.from_image(tmp_path / "a.png", width=3) == Pattern(ELL)


@pytest.mark.parametrize("name", ["a.jpg", "a.tiff"])
def test_a_photograph_is_turned_upright(name, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # to be shown a quarter turn clockwise
    INK.convert("L").save(path := tmp_path / name, exif=exif)
    with path.open("rb") as file, Image.open(file) as image:
        for source in (path, image):
            assert Pattern.from_image(source, width=4) == Pattern(np.rot90(ELL, -1))


def test_invert_and_dither():
    assert Pattern.from_image(INK, width=3, invert=True) == Pattern(1 - ELL)
    grey = Image.new("L", (90, 90), 191)
    assert Pattern.from_image(grey, 60, dither=True).population == pytest.approx(900, rel=0.05)
    assert Pattern.from_image(grey).population == 0
    with pytest.raises(LifeError, match="dark enough"):
        Pattern.from_image(Image.linear_gradient("L").point(lambda tone: 200 + tone // 8))


def test_a_small_image_of_two_colours_is_a_board():
    cells = np.pad(ELL, 1)
    for dead, alive in [("white", "black"), ("yellow", "pink"), ("red", "navy"), ("#0000", "red")]:
        colours = np.array([ImageColor.getcolor(name, "RGBA") for name in (dead, alive)], np.uint8)
        image = Image.fromarray(colours[cells])
        assert Board(png_of(image)) == Board(image) == Board(cells)
        assert Pattern.from_image(image, width=10) == Pattern(ELL.repeat(2, 0).repeat(2, 1))


def test_other_images_are_shrunk_but_never_enlarged():
    assert Pattern.from_image(Image.new("1", (512, 512))).shape == (512, 512)
    assert Pattern.from_image(Image.new("1", (513, 513))).shape == (60, 60)
    assert Pattern.from_image(Image.fromarray(np.uint8([[0, 9, 99, 255, 0]]))).shape == (1, 5)


def png_of(image):
    image.save(file := io.BytesIO(), "png")
    return file.getvalue()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("side", [9000, 12000, 100_000])
def test_a_huge_image_is_refused_by_its_header(side):
    png = png_of(INK)  # its data is far too short for that size, so decoding would fail otherwise
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    with pytest.raises(LifeError, match="too large"):
        Pattern(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


def test_refusals(tmp_path):
    (tmp_path / "half.png").write_bytes(png_of(INK)[:80])
    (tmp_path / "text.png").write_text("3o!")
    for source, options, words in [
        (tmp_path / "half.png", {}, "Cannot read the image"),
        (tmp_path / "text.png", {}, "no image"),
        (tmp_path / "missing.png", {}, "No such file"),
        (INK, {"width": 0}, "at least 1"),
        (INK, {"width": 10**6}, "too large"),
        (Image.new("1", (9, 9)), {"width": 16000}, "smaller width"),
        (INK, {"invert": "no"}, "True or False"),
        (LARGE, {}, "path"),
    ]:
        with pytest.raises(LifeError, match=words):
            Pattern.from_image(source, **options)
