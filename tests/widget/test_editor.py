"""The editor, through the wire."""

import re

import ipywidgets
import numpy as np
import pytest

from life_widget import Board, LifeWidget, Pattern, Rule
from tests.widget.test_protocol import request, run_locally
from tests.widget.wire import header, send

R_PENTOMINO = [(20, 31), (20, 32), (21, 30), (21, 31), (22, 31)]
UNFILED = [lambda cells: cells, Rule.from_kernel(np.ones((5, 5), int), birth=[3], survival=[4])]


def draw(w, cells, stroke=1, state=1):
    return send(w, "draw", stroke=stroke, state=state, cells=[n for cell in cells for n in cell])


def upload(w, text):
    return request(w, "upload", [text.encode()], offset=0, size=len(text))


def cut(w):
    return request(w, "export", format="rle", selected=True, cut=True)


def test_a_second_cut_leaves_the_clipboard_alone():
    w = LifeWidget("glider")
    send(w, "select", all=True)
    assert Pattern(cut(w)) == Pattern("glider")
    assert cut(w) is None
    assert "nothing was copied" in header(w)["notice"]["text"]


def test_a_cut_comes_back_as_a_stamp_only_until_the_board_is_next_changed():
    w = LifeWidget("glider")
    send(w, "select", all=True)
    text = cut(w)
    assert (upload(w, text)["rows"], w.population) == ("3", 0)
    draw(w, [(1, 1)])
    send(w, "clear")
    upload(w, text)
    assert w.board == Board("glider")


def test_a_stamp_that_is_too_large_can_be_opened():
    w = LifeWidget("glider")
    send(w, "open", source=upload(w, "x = 200, y = 1\n200o!")["source"])
    assert (w.population, w.width) == (200, 232)
    w.undo()
    assert w.board == Board("glider")


@pytest.mark.parametrize(("generations", "is_moved"), [(0, False), (400, True)])
def test_to_the_plane_and_back_keeps_the_size_and_the_selection(generations, is_moved):
    w = LifeWidget("glider", width=20, height=12)
    before = w.board.bounds
    send(w, "set", name="boundary", value="infinite")
    w.step(generations)
    on_plane = send(w, "select", all=True)["selection"]
    back = send(w, "set", name="boundary", value="wrap")["selection"]
    assert (w.width, w.height, w.boundary, w.selection) == (20, 12, "wrap", Pattern("glider"))
    assert (back != on_plane, w.board.bounds) == (is_moved, before)
    assert send(w, "undo")["selection"] == on_plane


def test_a_pattern_that_outgrew_its_old_size_comes_back_whole():
    w = LifeWidget(density=0, width=20, height=200)
    w.boundary = "infinite"
    w.place("30o!", 0, 0)
    w.boundary = "dead"
    assert (w.width, w.height, w.population) == (62, 200, 30)


@pytest.mark.parametrize(
    "camera", [None, {"row": 900, "col": 900, "down": 0, "across": 0, "zoom": 4}]
)
def test_a_small_second_page_takes_nothing_from_a_large_one(camera):
    w = LifeWidget(width=1800, height=1800, seed=1)
    send(w, "camera", **{"camera": camera} if camera else {})
    alone = send(w, "view", width=1000, height=1000, ratio=1)["layers"]
    small = {"type": "view", "client": "phone", "n": 1, "width": 300, "height": 200, "ratio": 1}
    w._handle_custom_msg(small, [])
    assert header(w)["layers"] == alone


def test_the_edge_notice_goes_on_rewinding_and_comes_again():
    w = LifeWidget("glider", width=9, height=9)
    for generation, is_shown in ((40, True), (39, True), (2, False), (40, True)):
        w.generation = generation
        assert bool(send(w, "sync").get("notice")) == is_shown
    send(w, "dismiss")
    assert not send(w, "step", by=1).get("notice")


@pytest.mark.parametrize("kind", [ipywidgets.IntSlider, ipywidgets.FloatSlider])
def test_a_linked_slider_goes_to_its_end_at_top_speed(kind):
    w, slider = LifeWidget(), kind(15, min=1, max=60)
    ipywidgets.link((slider, "value"), (w, "speed"))
    assert not send(w, "speed").get("notice")
    assert (w.speed, slider.value) == (float("inf"), 60)


def test_a_frame_says_when_a_function_fails_its_overlay():
    w = LifeWidget("glider", rule=lambda cells: 1 / 0, overlay="fate")
    assert send(w, "dismiss")["overlayFailed"]
    w.rule = "Life"
    assert not send(w, "sync")["overlayFailed"]


@pytest.mark.parametrize("boundary", ["wrap", "klein", "infinite"])
@pytest.mark.parametrize("rule", UNFILED)
def test_rle_leaves_out_a_rule_that_it_cannot_hold_and_says_so(rule, boundary):
    if boundary == "infinite" and callable(rule):
        boundary = "dead"
    w = LifeWidget(seed=1, width=9, height=7, rule=rule, boundary=boundary)
    export = {"type": "export", "format": "rle"}
    [[local]] = run_locally([w], [[{"send": export}]])["answers"]
    for text in (request(w, "export", format="rle"), local["reply"]):
        assert not re.search(r"rule *=|B3", text) and "left out" in text
        assert Board(text, rule=rule) == w.board


def test_undo_and_redo_from_python_take_the_selection_with_its_cells():
    w = LifeWidget({(2, 2), (2, 3)})
    send(w, "select", all=True)
    send(w, "move", down=5, across=0)
    w.undo()
    assert w.selection_bounds == w.board.bounds == (2, 2, 3, 4)
    w.redo()
    assert w.selection_bounds == w.board.bounds == (7, 2, 8, 4)
