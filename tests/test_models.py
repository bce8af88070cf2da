"""The models of lesson 9, the last demo and the recipes do what is said of them."""

import re

import numpy as np
import pytest
from scipy import ndimage
from scipy.signal import convolve2d

from life_widget import Board
from tests.lessons import ROOT, solved
from tests.test_lesson_claims import at_stops


@pytest.fixture
def lesson():
    return solved("09")


def patches(board):
    """The area of each patch of mould. One that crosses an edge counts as two."""
    return np.bincount(ndimage.label(board.cells[..., 1] > 0.2)[0].ravel())[1:]


def centre(cells):
    return np.array(ndimage.center_of_mass(cells))


def test_both_spellings_of_life_are_life(lesson):
    soup = Board.random(seed=3)
    for name in "life", "grow":
        assert np.array_equal(Board(soup, rule=lesson.names[name]).run(20), soup.run(20))


def test_heat_blurs_and_keeps_its_mean(lesson):
    frames = lesson.shown["heat"].board.run(100)
    assert frames.mean(axis=(1, 2)) == pytest.approx(frames[0].mean())
    assert (np.diff(frames.std(axis=(1, 2))) < 0).all()


def test_the_wind_blows_to_the_right(lesson):
    start = lesson.shown["wind"].board
    assert centre(start.after(5).cells) - centre(start.cells) == pytest.approx([0, 5 * 0.6])


@pytest.mark.slow
def test_spots_form_and_the_sliders_change_them(lesson):
    feed, kill, start = lesson.names["feed"], lesson.names["kill"], lesson.names["dish"].board
    spotted = start.after(2000)
    assert len(patches(start)) <= 12 and len(spots := patches(spotted)) > 35
    assert spots.max() < 2.5 * np.median(spots)
    assert ndimage.distance_transform_edt(spotted.cells[..., 1] < 0.2).max() < 12  # no bare part
    try:
        kill.value = 0.057
        striped = spotted.after(1000)
        assert patches(striped).max() > 10 * spots.max()
        feed.value, kill.value = 0.018, 0.055
        assert not patches(striped.after(500)).size
        restless = start.after(2000)
        assert np.abs(restless.after(100).cells - restless.cells).max() > 0.2
    finally:
        feed.value, kill.value = 0.030, 0.062


def test_orbium_glides_off_the_diagonal_and_keeps_its_mass(lesson):
    frames = lesson.names["pond"].board.run(400)
    assert frames[30:].sum(axis=(1, 2)) == pytest.approx(73, abs=1)
    assert (frames > 0).sum(axis=(1, 2)).max() < 300  # one small body, which leaves no trail
    first, second = np.diff([centre(frames[generation]) for generation in (10, 30, 50)], axis=0)
    assert first == pytest.approx(second, abs=0.2)
    assert first[0] > 2 * first[1] > 6


def test_a_fainter_orbium_dies(lesson):
    faint = Board(np.pad(0.9 * lesson.names["orbium"], 22), rule=lesson.names["smooth"])
    assert not faint.after(40).cells.any()


def test_lenia_by_fft_is_lenia_by_convolve2d(lesson):
    cells = np.random.default_rng(1).random((30, 40)) * 0.3
    total = convolve2d(cells, lesson.names["ring"], mode="same", boundary="wrap")
    growth = 2 * np.exp(-((total - 0.15) ** 2) / (2 * 0.015**2)) - 1
    assert lesson.names["lenia"](cells) == pytest.approx((cells + 0.1 * growth).clip(0, 1))


@pytest.mark.slow
def test_the_demo_of_spots():
    boards = at_stops(solved("de").shown["spots"], "One speck", "in two", "again", "evenly spaced")
    assert [len(patches(board)) for board in boards] == [1, 2, 4, 24]
    assert ndimage.distance_transform_edt(boards[-1].cells[..., 1] < 0.2).max() < 12


def test_the_sandpile_recipe_ends_as_when_cells_topple_one_at_a_time():
    text, names = (ROOT / "docs" / "recipes.md").read_text("utf-8"), {}
    imports, *recipes = re.findall(r"```python\n(.*?)```", text, re.S)
    exec(imports + next(recipe for recipe in recipes if "topple" in recipe), names)
    grains, tall = names["pile"].cells.tolist(), [(25, 25)]
    while tall:
        row, col = tall.pop()
        share, grains[row][col] = divmod(grains[row][col], 4)
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            tall += [(r, c)] * (grains[r][c] < 4 <= grains[r][c] + share)
            grains[r][c] += share
    assert names["rest"].tolist() == grains
