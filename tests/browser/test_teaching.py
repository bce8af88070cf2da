"""Marks and guided tours, with a kernel and in a saved page."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect
from scipy import ndimage

import life_widget
from life_widget import LifeWidget
from tests.browser.driver import Widget, eventually

TOUR = """'glider', width=40, height=25, theme='classic', speed=1000, stops=[
    Stop(8, '<b>First</b>'), Stop(33, 'Close up', region=(0, 0, 4, 4), speed=500),
    Stop(33, 'The glider', region='pattern'), Stop(301, 'Last')],
    marks=[Mark((1, 1, 3, 3), color='red'), Mark((20, 3), color='red', generations=range(8, 9))]"""


def pixels(w):
    picture = base64.b64decode(w.picture().partition(",")[2])
    return np.array(Image.open(io.BytesIO(picture)).convert("RGBA"))


def share(w, colour):
    return (pixels(w) == (*colour, 255)).all(axis=2).mean()


def saved(page, path, widget, **options):
    widget.save(path / "life.html")
    page.goto((path / "life.html").as_uri())
    return Widget(page.locator(".life-widget"), **options)


def take_the_tour(w):
    w.says("A tour with 4 stops")
    w.says("Play runs to generation 8")
    expect(w.root.locator(".lw-ticks span")).to_have_count(4)
    expect(w.slider("Generation")).to_have_attribute("max", "301")
    assert w.colour(20, 3) == "#ffffff" != w.colour(1, 1)
    tint = tuple(bytes.fromhex(w.colour(1, 1)[1:]))
    for generation, text in ((8, "<b>First</b>"), (33, "Close up")):
        w.click("Play")
        w.says(text)
        expect(w.button("Play")).to_be_visible()
        w.shows(generation)
        assert generation != 8 or w.colour(20, 3) != "#ffffff"
    w.says("500/s")
    eventually(lambda: share(w, tint) > 0.05, True)  # the marked box now looms large
    w.click("Next")
    w.says("The glider")
    w.click("Previous")
    w.says("Close up")
    w.click("Play")  # it does not skip a stop that shares this generation
    w.says("The glider")
    w.shows(33)
    eventually(lambda: share(w, (0, 0, 0)) > 0.05, True)
    w.press("PageDown")
    w.shows(301)
    expect(w.button("Next")).to_have_attribute("aria-disabled", "true")
    w.click("Previous", "Previous", "Previous")
    w.shows(8)
    w.says("Stop 1 of 4")
    eventually(lambda: w.colour(20, 3) != "#ffffff" and 0 < share(w, tint) < 0.01, True)


def test_a_tour_with_a_kernel(lab):
    take_the_tour(lab.show(TOUR, shape=(25, 40)))
    lab.has("(w.generation, w.playing, w.speed)", (8, False, 1000))
    lab.execute("w.stops = w.marks = []")
    expect(lab.widget().button("Next")).to_be_hidden()


def test_a_tour_in_a_saved_page(page, tmp_path):
    widget = eval(f"LifeWidget({TOUR})", vars(life_widget))
    take_the_tour(saved(page, tmp_path, widget, shape=(25, 40)))


@pytest.mark.parametrize("zoom", [1, 8, 30])
def test_labels_cover_no_cell_at_any_zoom(lab, zoom):
    w = lab.show("'gun', boundary='infinite', theme='classic'")
    lab.execute(f"top, left, *_ = w.board.bounds; w.look_at(top + 4, left + 14, {zoom})")
    lab.execute("w.step(30)")
    w.shows(30)
    black = (pixels(w) == (0, 0, 0, 255)).all(axis=2)
    lab.execute("w.marks = [Mark((top + 5, left + 15), 'Here ' * i, color='red') for i in (2, 3)]")
    eventually(lambda: share(w, (255, 0, 0)) * black.size > 1500, True)
    is_red = (pixels(w) == (255, 0, 0, 255)).all(axis=2)
    assert (black & is_red).sum() <= 60 + 3 * zoom  # the outline, and the lines to the labels


def test_a_label_covers_no_count(lab):
    w = lab.show("'glider', width=21, height=11, overlay='neighbors', theme='classic'")
    lab.execute("w.marks = [Mark((w.cells == 1) & (w.board.neighbors < 2), 'dies', color='red')]")
    eventually(lambda: (pixels(w) == (255, 0, 0, 255)).all(axis=2).any(), True)
    is_red = (pixels(w) == (255, 0, 0, 255)).all(axis=2)
    plate = np.argwhere(ndimage.binary_erosion(is_red, np.ones((4, 4))))  # without the thin lines
    rows, cols = (plate * (11, 21) // is_red.shape).T
    counts = np.array(lab.value("w.board.neighbors.tolist()"))
    assert len(plate) and not counts[rows, cols].any()


def test_the_view_waits_for_a_stroke_to_end_before_it_glides(lab):
    w = lab.show("density=0, stops=[Stop(3, 'here', region=(0, 0, 10, 16))]")
    w.hover(40, 40)
    w.page.mouse.down()
    lab.execute("w.generation = 3")
    w.says("Stop 1 of 1")
    w.page.wait_for_timeout(900)  # a glide would be over
    w.hover(41, 40)
    w.page.mouse.up()
    lab.has("bool(w[41, 40]) and w.population <= 2")
    eventually(lambda: bool(lab.header()["camera"]), True)


def test_two_views_show_one_stop(lab):
    lab.run("w = LifeWidget(stops=[Stop(0, 'one'), Stop(0, 'two')])\nipywidgets.HBox([w, w])")
    lab.widget(0).click("Next")
    lab.widget(1).says("Stop 2 of 2")


def test_a_page_saved_in_mid_tour_has_the_whole_tour(page, tmp_path):
    tour = LifeWidget(stops=[life_widget.Stop(at, f"at {at}") for at in (5, 40)])
    tour.step(9)
    w = saved(page, tmp_path, tour)
    w.says("A tour with 2 stops")
    for caption in ("at 5", "at 40"):
        w.click("Next")
        w.says(caption)


def test_a_mark_comes_out_across_a_joined_edge(lab):
    w = lab.show("density=0, theme='classic', marks=[Mark((48, 5, 52, 9), color='red')]")
    assert [w.colour(row, 6) != "#ffffff" for row in (49, 0, 1, 2)] == [True, True, True, False]


def test_names_of_objects_cover_none_of_their_neighbours(lab):
    w = lab.show("density=0, theme={'alive': 'black', 'background': 'white', 'birth': 'red'}")
    lab.execute("for i in range(25): w.place('block', 10 + i // 5 * 5, 20 + i % 5 * 5)\nw.step(9)")
    w.shows(9)
    black = share(w, (0, 0, 0))
    lab.execute("w.overlay = 'objects'")
    eventually(lambda: share(w, (255, 0, 0)) > 0, True)
    assert share(w, (0, 0, 0)) == black


def test_a_saved_page_plays_the_edits_of_its_run(page, tmp_path):
    widget = LifeWidget("blinker")
    widget.step(3)
    widget.place("block", 2, 2)
    widget.reset()
    w = saved(page, tmp_path, widget)
    for population in (3, 3, 7, 7):
        generation = w.generation
        w.click("Step")
        w.shows(generation + 1)
        w.says(f"Population {population}")
