from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from life_widget import Board, LifeError, LifeWidget, Rule

HOSTILE = "#N </script><b>\nx = 3, y = 1\n3o!"


def cells_in(image, size):
    """Which cells are black, in the classic theme."""
    return np.array(image.convert("L"))[size // 2 :: size, size // 2 :: size] < 64


def frames_of(path):
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def test_a_png_shows_the_cells_in_the_theme(tmp_path):
    w = LifeWidget(seed=1, theme="classic")
    w.save(tmp_path / "a.png", cell_size=6)
    assert np.array_equal(cells_in(Image.open(tmp_path / "a.png"), 6), w.cells)
    w.theme = {"alive": "red", "background": "#102030"}
    w.save(tmp_path / "a.png", cell_size=1)
    colours = Image.open(tmp_path / "a.png").convert("RGB").getcolors()
    assert {colour: count for count, colour in colours} == {
        (255, 0, 0): w.population,
        (16, 32, 48): 4000 - w.population,
    }


def test_a_gif_shows_the_run_and_leaves_the_widget_alone(tmp_path):
    w = LifeWidget(seed=1, theme="classic", cell_size=6)
    w.step(4)
    w.save(tmp_path / "a.gif", generations=9)
    frames = frames_of(tmp_path / "a.gif")
    assert (len(frames), w.generation, w.history["generation"].max()) == (9, 4, 4)
    assert all(np.array_equal(cells_in(f, 6), w.board.after(i)) for i, f in enumerate(frames))


@pytest.mark.parametrize(
    ("board", "period"),
    [
        (Board("pentadecathlon", boundary="infinite"), 15),
        (Board("pulsar"), 3),
        (Board("glider", width=8, height=8), 32),
        (Board("glider", width=8, height=8, boundary="klein"), 64),
    ],
)
def test_what_repeats_loops_without_a_seam(tmp_path, board, period):
    LifeWidget(board).save(tmp_path / "loop.gif")
    LifeWidget(board).save(tmp_path / "long.gif", generations=6 * period)
    loop, long = frames_of(tmp_path / "loop.gif"), frames_of(tmp_path / "long.gif")
    assert [frame.tobytes() for frame in loop] == [frame.tobytes() for frame in long[-period:]]


def test_cell_size_is_obeyed_by_a_page_and_refused_by_a_pattern_file(tmp_path):
    w = LifeWidget("glider")
    w.save(tmp_path / "a.html", cell_size=7)
    assert '"cellSize": 7' in (tmp_path / "a.html").read_text("utf-8")
    with pytest.raises(LifeError, match="cell_size"):
        w.save(tmp_path / "a.rle", cell_size=7)
    assert w.cell_size is None


def test_a_b0_gif_does_not_strobe(tmp_path):
    LifeWidget(rule="B0/S", speed=60).save(tmp_path / "a.gif", generations=4)
    assert Image.open(tmp_path / "a.gif").info["duration"] > 333


@pytest.mark.parametrize("rule", ["Life", "B2/S34H"])
def test_a_name_stays_text_in_svg_and_html(tmp_path, rule):
    w = LifeWidget(HOSTILE, rule=rule, theme="classic")
    w.save(tmp_path / "a.svg")
    w.save(tmp_path / "a.html")
    svg = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert svg.find("{*}title").text.startswith("</script><b>")
    assert svg.find("{*}path").get("d").count("M") == (3 if "H" in rule else 1)
    assert "<b>" not in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize("suffix", [".png", ".svg", ".gif"])
def test_vast_and_empty_boards_have_pictures(tmp_path, suffix):
    for board in (Board(boundary="infinite"), Board("gun", boundary="infinite").after(2**50)):
        LifeWidget(board).save(
            tmp_path / f"a{suffix}", **{"generations": 2} if suffix == ".gif" else {}
        )
        assert (tmp_path / f"a{suffix}").stat().st_size > 100


@pytest.mark.parametrize(
    "options",
    [
        {"rule": Rule.from_kernel(np.ones((5, 5)), birth=[3], survival=[])},
        {"width": 600, "height": 600},
    ],
)
def test_a_page_that_cannot_run_warns(tmp_path, options):
    with pytest.warns(UserWarning, match=r"\.gif"):
        LifeWidget(**options).save(tmp_path / "a.html")


def test_pattern_files_and_refusals(tmp_path):
    w = LifeWidget(seed=1)
    w.save(tmp_path / "a.rle")
    assert Board(tmp_path / "a.rle") == w.board
    for name, options in [("a.jpg", {}), ("no/a.png", {}), ("a.gif", {"generations": 10**9})]:
        with pytest.raises(LifeError):
            w.save(tmp_path / name, **options)
