import copy
import threading

import ipywidgets
import numpy as np
import pytest

from life_widget import Board, LifeError, LifeWidget, Pattern, Rule, compare
from tests.oracles import SAMPLES, live
from tests.released.surface import public_names
from tests.widget.test_protocol import request
from tests.widget.wire import header, send

TRAITS = sorted(public_names(LifeWidget()) & set(LifeWidget.class_trait_names()) - {"cells"})
SHOWN = "generation", "population", "canUndo", "canRedo", "camera", "follow", "graph", "layers"


def blank(**options):
    return LifeWidget(width=12, height=10, density=0, **options)


def test_the_default():
    w = LifeWidget(seed=1)
    assert (w.width, w.height, w.boundary, w.rule, w.playing) == (80, 50, "wrap", "B3/S23", False)
    assert np.array_equal(w, np.random.default_rng(1).random((50, 80)) < 0.3)
    with pytest.raises(TypeError):
        iter(w)


def test_verbs_return_none_and_do_as_they_say():
    w = blank()
    assert [w.place("block", row=1, col=1), w.set_cells([(5, 5)]), w.toggle(1, 1)] == [None] * 3
    w[9, 5:8] = 1
    assert live(w) == {(1, 2), (2, 1), (2, 2), (5, 5), (9, 5), (9, 6), (9, 7)}
    start = w.board
    assert [w.step(), w.step(9), w.step(-3), w.play(), w.pause()] == [None] * 5
    assert (w.generation, w.board) == (7, start.after(7))
    w.step(-100)
    assert w.generation == 0
    w.generation = 4
    assert w.reset() is None and w.board == start
    assert w.randomize(0.5, seed=2) is None
    assert w.board == Board.random(width=12, height=10, density=0.5, seed=2)
    assert w.clear() is None and (w.population, w.generation) == (0, 0)


def test_load_keeps_what_the_source_does_not_say():
    w = blank(rule="HighLife", boundary="dead")
    w.load("3o!")
    assert (w.width, w.rule, w.boundary, w.population) == (12, "HighLife", "dead", 3)
    w.load("gun")
    assert (w.width, w.rule, w.boundary) == (68, "B3/S23", "dead")
    w.board = np.ones((3, 4))
    assert (w.height, w.width) == (3, 4)
    w.load(SAMPLES / "rle_cxrle_position.rle")
    w.step(2)
    w.reset()
    assert w.generation == 4_000_000_000


@pytest.mark.parametrize("boundary", ["K30,20*", "T30+5,20", "C30,20", "S30"])
@pytest.mark.parametrize("source", ["Gosper glider gun", np.eye(40), np.eye(8)])
def test_load_keeps_any_edges_when_the_size_changes(boundary, source):
    w = LifeWidget("glider", boundary=boundary)
    w.load(source)
    assert w.board.pattern == Pattern(source)
    assert w.boundary == boundary.replace("30", str(w.width)).replace("20", str(w.height))


@pytest.mark.parametrize("verb", [LifeWidget.load, LifeWidget.cells.__set__])
def test_a_sphere_refuses_an_oblong_array(verb):
    with pytest.raises(LifeError, match="square"):
        verb(LifeWidget("glider", boundary="S30"), np.zeros((30, 20)))


@pytest.mark.slow
@pytest.mark.parametrize("edges", [("infinite", "wrap"), ("wrap", "infinite")])
def test_the_view_suits_the_board_on_each_side_of_a_change_of_edges(edges):
    w = LifeWidget("glider", boundary=edges[0], overlay="fate")
    w.step(5)
    w.boundary = edges[1]
    w.step(4000)
    for generation in (0, 4005, 4):
        w.generation = generation
        frame = send(w, "sync")
        assert (frame["generation"], frame["notice"]) == (str(generation), None)
        assert frame["follow"] == bool(frame["camera"]) == (w.boundary == "infinite")


def test_cell_size_sets_the_zoom_on_the_plane():
    w = LifeWidget("glider", boundary="infinite")
    w.cell_size = 20
    assert send(w, "sync")["camera"]["zoom"] == 20


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_narrow_floats_are_numbers_like_any_other():
    assert LifeWidget(density=np.float32(0.5), speed=np.float16(3)).speed == 3


def test_resizing_and_new_edges_keep_the_cells_that_fit():
    w = blank()
    w.set_cells([(0, 0), (9, 3), (2, 11)])
    w.width, w.height = 5, 20
    assert (live(w), w.cells.shape) == ({(0, 0), (9, 3)}, (20, 5))
    for boundary in ("klein", "infinite", "dead", "T7+1,30"):
        w.boundary = boundary
        assert (w.boundary, live(w)) == (boundary, {(0, 0), (9, 3)})


EDITS = {
    "clear": lambda w: w.clear(),
    "randomize": lambda w: w.randomize(),
    "load": lambda w: w.load("pulsar"),
    "cells": lambda w: setattr(w, "cells", 1 - w.cells),
    "width": lambda w: setattr(w, "width", 7),
    "rule": lambda w: setattr(w, "rule", "Star Wars"),
    "boundary": lambda w: setattr(w, "boundary", "infinite"),
}


@pytest.mark.parametrize("name", EDITS)
def test_every_edit_is_one_undo(name):
    w = LifeWidget(seed=1)
    w.step(3)
    before = [getattr(w, trait) for trait in TRAITS]
    EDITS[name](w)
    after = [getattr(w, trait) for trait in TRAITS]
    w.undo()
    assert [getattr(w, trait) for trait in TRAITS] == before != after
    w.redo()
    assert [getattr(w, trait) for trait in TRAITS] == after


REFUSED = [
    lambda w: w.load(np.zeros((2, 2, 2))),
    lambda w: w.load("glidr"),
    lambda w: w.place("gun"),
    lambda w: w.place("Star Wars ship"),
    lambda w: w.place("block", 1.5),
    lambda w: w.set_cells([(0, 0), (99, 0)]),
    lambda w: w.set_cells((1, 2)),
    lambda w: w.toggle(-1, 0),
    lambda w: w.__setitem__((0, 0), 2),
    lambda w: w.__setitem__((50, 0), 1),
    lambda w: w.__setitem__(np.s_[0, :2], [1, 1, 1]),
    lambda w: w.randomize(30),
    lambda w: w.step(0.5),
    lambda w: w.look_at(0, 0, zoom=0),
    lambda w: w.save("a.png", generations=3),
    *(
        lambda w, name=name, value=value: setattr(w, name, value)
        for name, value in [
            *(("cells", [[np.nan]]), ("cells", [[2] * 12] * 10), ("width", 0), ("height", 2**28)),
            *(("generation", -1), ("population", 3), ("speed", 0), ("speed", float("nan"))),
            *(("playing", "no"), ("rule", "B9"), ("boundary", "round"), ("overlay", "fat")),
            *(("theme", {"alive": "url(x)"}), ("theme", {"alvie": "red"}), ("controls", ["ply"])),
            *(("palette", ["nothing"]), ("palette", "glider"), ("cell_size", 0), ("board", None)),
        ]
    ),
]


def all_that_can_be_seen(w):
    """From Python, and from the browser."""
    frame = send(w, "sync")
    return (
        {trait: getattr(w, trait) for trait in TRAITS},
        {name: list(column) for name, column in w.history.items()},
        copy.deepcopy(w.get_state()["_setup"]),
        {field: frame.get(field) for field in SHOWN},
    )


@pytest.mark.parametrize("attempt", REFUSED)
def test_a_refused_call_changes_nothing(attempt):
    looks = {"controls": ["step"], "palette": ["block"], "cell_size": 9, "theme": "dark"}
    w, changes = LifeWidget(width=12, height=10, seed=1, overlay="fate", **looks), []
    w.step(3)
    w.toggle(0, 0)
    w.undo()  # so that there is a past to lose, and something to redo
    board, before = w.board, all_that_can_be_seen(w)
    w.observe(changes.append, TRAITS)
    with pytest.raises(LifeError):
        attempt(w)
    assert w.board is board and not changes
    assert all_that_can_be_seen(w) == before


def test_a_misspelt_keyword():
    with pytest.raises(TypeError, match="Did you mean 'width'"):
        LifeWidget(widht=3)


def test_observers_see_a_consistent_widget_and_boards_notify_by_identity():
    w, seen = LifeWidget("block"), []
    w.observe(
        lambda c: seen.append((c.name, w.generation, w.board.generation, w.population)), TRAITS
    )
    w.step(5)
    assert seen == [("board", 5, 5, 4), ("generation", 5, 5, 4)]


def test_an_observer_may_change_the_widget():
    w, generations = LifeWidget("blinker"), []
    w.observe(lambda change: change.new.generation == 3 and w.reset(), "board")
    w.observe(lambda change: generations.append(change.new), "generation")
    for _ in range(4):
        w.step()
    assert generations == [1, 2, 0, 1]


def test_links():
    w = LifeWidget(seed=1)
    slider, menu = ipywidgets.IntSlider(max=50), ipywidgets.Dropdown(options=["Life", "HighLife"])
    ipywidgets.link((slider, "value"), (w, "generation"))
    ipywidgets.link((menu, "value"), (w, "rule"))
    slider.value = 20
    menu.value = "HighLife"
    assert (w.generation, w.rule, w.board.rule) == (20, "HighLife", Rule("B36/S23"))
    w.step(-1)
    assert (slider.value, menu.value) == (19, "Life")
    w.generation = 70
    assert (slider.value, w.generation) == (50, 70)


def test_another_spelling_of_the_rule_is_no_edit():
    w = blank()
    w.step(5)
    w.reset()
    w.rule = "23/3"
    assert (w.rule, w.history["generation"][-1]) == ("23/3", 5)
    assert not send(w, "sync")["canUndo"]


def test_held_notifications_roll_back():
    w = blank()
    with w.hold_trait_notifications():
        w.width, w.generation = 20, 3
    with pytest.raises(LifeError), w.hold_trait_notifications():
        w.speed = 50
        w.rule = "nonsense"
    assert (w.width, w.generation, w.speed) == (20, 3, 15)


def test_no_step_is_lost_between_threads():
    w = blank()
    threads = [threading.Thread(target=lambda: [w.step() for _ in range(300)]) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert w.generation == 1200


def test_a_failing_function_pauses_on_an_intact_board():
    def step(cells):
        cells[:] = 0
        raise KeyError("<b>")

    w = LifeWidget(seed=1, rule=step, playing=True, overlay="fate")
    board = w.board
    with pytest.raises(LifeError, match="KeyError"):
        w.step()
    assert w.board is board and board.population and not w.playing and w.rule is step
    assert 'raise KeyError("<b>")' in header(w)["notice"]["text"]


def test_frames_are_throttled_but_the_state_is_never_stale():
    w, frames = blank(), []
    w.observe(frames.append, "_frame")
    for _ in range(2000):
        w.step()
    assert len(frames) < 1000
    assert w.get_state(drop_defaults=True)["_esm"]
    assert header(w)["generation"] == "2000"
    assert "image/png" in w._repr_mimebundle_()[0]


def test_a_large_board_sends_only_what_is_in_view():
    w = LifeWidget("glider", width=4096, height=4096)
    (layer,) = header(w)["layers"]
    assert (layer["shift"], layer["rows"]) == (3, 512)
    assert any(w.get_state()["_frame"][-(512 * 256) :])
    w.look_at(2048, 2048, zoom=10)
    assert len(w.get_state()["_frame"]) < 4000


def test_compare_runs_in_lock_step():
    first = Board.random(seed=1)
    second = Board(first, rule="HighLife").after(2)
    both = compare(first, second, "glider")
    both.step(10)
    both.step(-3)
    assert both.boards == (first.after(7), second.after(7), Board("glider").after(7))
    both.get_state()
    assert header(both)["differing"][1] == (first.after(7).cells != second.after(7).cells).sum()
    both.differences = False
    both.get_state()
    assert header(both)["differing"] == [None] * 3
    assert "image/png" in both._repr_mimebundle_()[0]
    for bad in ([first], [first, Board(width=9)]):
        with pytest.raises(LifeError):
            compare(*bad)


def test_an_observer_of_cells_gets_the_arrays():
    w, heard = LifeWidget("blinker", width=5, height=5), []
    start = w.board
    w.observe(heard.append, "cells")
    w.step()
    w.speed = 3
    send(w, "draw", stroke=1, state=1, cells=[0, 0])
    w.cells = np.eye(5)
    expected = [
        start.cells,
        start.after(1).cells,
        start.after(1).placed([[1]], 0, 0).cells,
        w.cells,
    ]
    assert np.array_equal([change["new"] for change in heard], expected[1:])
    assert np.array_equal([change["old"] for change in heard], expected[:-1])


def test_cells_are_not_made_into_an_array_for_nobody():
    w, heard = LifeWidget({(0, 0), (10**9, 10**9)}, boundary="infinite"), []
    w.observe(lambda change: heard.append(change.name))
    w.toggle(5, 5)
    assert "population" in heard and "cells" not in heard
    with pytest.raises(LifeError):
        _ = w.cells


def test_adding_to_a_list_or_dict_trait_is_an_assignment_like_any_other():
    w = LifeWidget(palette=["glider"], controls=["play"], theme={"alive": "red"})
    heard = []
    w.observe(lambda change: heard.append(change.name), ["palette", "controls", "theme"])
    w.palette += ["block"]
    w.controls += ["step"]
    w.theme |= {"background": "black"}
    assert heard == ["palette", "controls", "theme"]
    offered = [each["name"] for each in request(w, "library") if each["kind"] == "This lesson"]
    assert offered == [Pattern("glider").name, Pattern("block").name]

    with pytest.raises(LifeError, match="A control must be"):
        w.controls += ["rewind"]
    with pytest.raises(LifeError, match="not a colour"):
        w.theme |= {"alive": "reddish"}
    assert w.controls == ["play", "step"]
    assert w.theme == {"alive": "red", "background": "black"}


def test_a_palette_that_the_user_has_changed_can_be_assigned_again():
    stamps = {"A": "glider"}
    w = LifeWidget(palette=stamps)
    stamps["B"] = "block"
    w.palette = stamps
    assert [each["name"] for each in request(w, "library")[:2]] == ["A", "B"]
