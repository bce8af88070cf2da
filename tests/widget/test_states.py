"""Rules with states of their own, recordings, and boards one row high."""

import io
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import life_widget
from life_widget import Board, LifeError, LifeWidget, Rule, compare, quiz
from tests.widget.wire import Clock, header, layer, send


def cycle(cells):
    return (cells + 1) % 3


FOREST = Rule.from_function(cycle, names=["empty", "tree", "fire"], colors=[None, "green", "red"])


def colours_in(path):
    return {
        "#{:02x}{:02x}{:02x}".format(*rgb)
        for _, rgb in Image.open(path).convert("RGB").getcolors(999)
    }


def test_history_and_the_graph_count_each_state():
    w = LifeWidget([[0, 1, 1], [1, 2, 2]], rule=FOREST)
    w.step(2)
    counts = {name: column.tolist() for name, column in w.history.items()}
    assert counts == {
        "generation": [0, 1, 2],
        "population": [5, 4, 3],
        "empty": [1, 2, 3],
        "tree": [3, 1, 2],
        "fire": [2, 3, 1],
    }
    assert send(w, "sync")["lines"] == [[100, 33, 66], [66, 100, 33]]
    assert list(LifeWidget().history) == ["generation", "population"]


def test_a_state_named_as_a_column_does_not_replace_it():
    w = LifeWidget([[0, 1], [1, 2]], rule=Rule.from_function(cycle, names=["a", "population", "b"]))
    assert (w.history["population"][0], w.history["population (state)"][0]) == (3, 2)


@pytest.mark.parametrize("suffix", ["png", "gif", "svg"])
@pytest.mark.parametrize("states", [3, 256])
def test_pictures_give_each_state_its_colour(suffix, states, tmp_path):
    colours = [f"#{state:02x}80{255 - state:02x}" for state in range(states)]
    rule = Rule.from_function(lambda cells: cells, colors=colours)
    w = LifeWidget(np.arange(256).reshape(16, 16) % states, rule=rule)
    w.save(path := tmp_path / f"board.{suffix}", cell_size=4)
    if suffix == "svg":
        assert all(colour in path.read_text() for colour in colours)
    else:
        held = 255 if suffix == "gif" else 256  # a GIF keeps one entry for transparency
        assert colours_in(path) <= set(colours) and len(colours_in(path)) >= min(states, held)
    assert set(colours) <= colours_in(io.BytesIO(w.board._repr_png_()))


def test_a_large_board_seen_from_afar_keeps_its_states():
    cells = np.ones((2048, 2048), np.uint8)
    cells[:, 1000] = 2
    w = LifeWidget(cells, rule=FOREST)
    assert set(layer(w, "cells").ravel()) == {1, 2}


def test_what_a_function_prints_is_shown_for_its_generation_within_a_limit(capsys):
    def chatty(cells):
        print("x" * 10**6)
        print("<b>", cells.sum())
        return np.roll(cells, 1) | cells

    w = LifeWidget([[1, 0, 0, 0], [0, 0, 0, 0]], rule=chatty)
    assert not header(w)["printed"]
    send(w, "seek", generation=1)
    assert capsys.readouterr().out == ""
    w.step(5)
    assert "<b> 6" in capsys.readouterr().out
    printed = send(w, "sync")["printed"]
    assert (len(printed), printed[-1], len(printed[-2])) == (6, "<b> 6", 200)
    assert send(w, "seek", generation=2)["printed"][1::2] == ["<b> 1", "<b> 2"]


def test_what_a_function_prints_before_it_fails_is_shown():
    w = LifeWidget(rule=lambda cells: print("so far so good") or 1 / 0)
    frame = send(w, "step", by=1)
    assert frame["printed"] == ["so far so good"] and "ZeroDivision" in frame["notice"]["text"]


@given(st.integers(0, 99), st.sampled_from([2, 3, 256]), st.lists(st.integers(0, 6), max_size=5))
def test_a_recording_shows_each_frame_as_it_is(seed, states, visits):
    frames = np.random.default_rng(seed).integers(states, size=(7, 4, 5))
    w = LifeWidget.from_frames(frames)
    assert w.history["population"].tolist() == np.count_nonzero(frames, axis=(1, 2)).tolist()
    assert (header(w)["generation"], header(w)["end"]) == ("0", "6")
    for generation in visits:
        w.generation = generation
        assert np.array_equal(w.cells, frames[generation])


def test_a_recording_stops_at_its_end_and_cannot_be_edited():
    frames = [np.eye(3, dtype=bool), np.ones((3, 3), bool), np.eye(3, dtype=bool)] * 2
    w = LifeWidget.from_frames(frames, speed=100, stop_when_settled=True)
    clock = Clock(w)
    w.play()
    for _ in range(9):
        frame = clock.tick(0.02)
    assert (w.generation, w.playing, frame.get("notice"), frame.get("ending")) == (
        5,
        False,
        None,
        None,
    )
    w.step(10)
    assert send(w, "step", by=1)["generation"] == "5"
    for refused in (lambda: setattr(w, "generation", 6), lambda: w.board.after(1)):
        with pytest.raises(LifeError, match="ends at generation 5"):
            refused()
    for edit in (w.clear, lambda: w.toggle(0, 1), lambda: setattr(w, "width", 9)):
        with pytest.raises(LifeError, match="recording"):
            edit()
    w.play()
    assert (w.generation, w.playing) == (0, True)


def test_numbers_are_shaded_on_one_scale_and_keep_their_values():
    frames = np.linspace(-1, 3, 24).reshape(2, 3, 4)
    w = LifeWidget.from_frames(frames)
    frames[:] = 0  # the widget has its own copy
    assert (w.cells[0, 0], w[2, 3]) == (-1, pytest.approx(-1 + 11 * 4 / 23))
    assert np.array_equal(layer(w, "values"), w.cells)
    assert w.history["mean"] == pytest.approx([-1 + 5.5 * 4 / 23, -1 + 17.5 * 4 / 23])
    assert w.get_state()["_setup"]["rule"]["scale"] == [-1, 3]
    clipped = LifeWidget.from_frames(np.array([[[-5.0, 0, 0.5, 1, 9]] * 2]), vmin=0, vmax=1)
    assert layer(clipped, "cells")[0].tolist() == [0, 0, 100, 199, 199]


@pytest.mark.parametrize(
    ("frames", "options", "words"),
    [
        (np.zeros((4, 4)), {}, r"frames\[:, None\]"),
        ([np.eye(2), np.eye(3)], {}, "same shape"),
        ([], {}, "shape"),
        ("glider", {}, "numbers"),
        (np.array([[[0.0]], [[np.nan]]]), {}, "Frame 1"),
        (np.zeros((1, 2, 2)), {"vmin": 1, "vmax": 0}, "below"),
        (np.zeros((1, 2, 2)), {"rule": "Life"}, "rule"),
        (np.broadcast_to(0, (10**4, 10**3, 10**3)), {}, "fewer frames"),
    ],
)
def test_bad_frames_are_refused(frames, options, words):
    with pytest.raises((LifeError, TypeError), match=words):
        LifeWidget.from_frames(frames, **options)


def test_a_prediction_is_compared_with_the_truth_as_far_as_it_goes():
    start = Board("glider", width=8, height=8)
    frames = np.array([start.after(n).cells for n in range(4)])
    frames[2, 0, 0] = 1
    both = compare(start, LifeWidget.from_frames(frames))
    assert [send(both, "seek", generation=n)["differing"][1] for n in range(4)] == [0, 0, 1, 0]
    both.step(9)
    assert both.generation == 3


def rule_30(rows, width):
    picture = np.zeros((rows, width), np.uint8)
    picture[0, width // 2] = 1
    for row in range(1, rows):
        above = picture[row - 1]
        picture[row] = np.roll(above, 1) ^ (above | np.roll(above, -1))
    return picture


def test_a_board_one_row_high_shows_its_past_above_it():
    expected = rule_30(201, 41)
    w = LifeWidget(expected[:1], rule=Rule.elementary(30), theme="classic")
    for generation in (5, 200, 60):
        w.generation = generation
        send(w, "sync")
        assert np.array_equal(layer(w, "past"), expected[max(generation - 20, 0) : generation])


def test_digits_in_row_strings_are_states():
    assert Board(["3213", ". . 0 3"], rule="WireWorld").cells.tolist() == [
        [3, 2, 1, 3],
        [0, 0, 0, 3],
    ]
    with pytest.raises(LifeError, match="same length"):
        Board(["32", "3"], rule="WireWorld")


def test_the_board_of_a_recording_gives_its_numbers_and_takes_no_edits():
    frames = np.random.default_rng(0).random((6, 4, 5))
    board = LifeWidget.from_frames(frames).board
    assert np.array_equal(board.after(1).run(5, every=2), frames[1::2])
    with pytest.raises(LifeError, match="ends at generation 5"):
        board.run(6)
    with pytest.raises(LifeError, match="holds numbers"):
        quiz(board)
    played = LifeWidget.from_frames(Board("glider").run(4)).board
    assert str(board) == str(frames[0])
    for edit in (
        lambda: played.shifted(1, 1),
        lambda: played.placed("block", 0, 0),
        lambda: Board(played, width=99),
        lambda: Board("block", rule=played.rule),
    ):
        with pytest.raises(LifeError, match="cannot be edited"):
            edit()


@pytest.mark.parametrize(("vmax", "legends"), [(0.875, [1, 0]), (3.25, [1, 1])])
def test_a_strip_shows_the_scale_of_every_board(tmp_path, vmax, legends):
    pair = [LifeWidget.from_frames(np.ones((2, 4, 4)), vmin=0, vmax=top) for top in (0.875, vmax)]
    compare(*pair).save(tmp_path / "pair.svg", generations=[0, 1])
    assert list(map((tmp_path / "pair.svg").read_text().count, (">0.875<", ">3.25<"))) == legends


def test_whole_numbers_that_are_no_states_are_shaded():
    w = LifeWidget.from_frames(np.array([[[-1, 300], [0, 0]]]))
    assert (w.cells.tolist(), w._setup["rule"]["scale"]) == ([[-1, 300], [0, 0]], [-1, 300])


def test_a_pattern_can_be_compared_with_a_tube():
    both = compare(Board("glider", boundary="T0,20"), "glider")
    assert [board.height for board in both.boards] == [20, 20]


@pytest.mark.parametrize(
    ("frames", "overlay", "reason"),
    [
        (np.full((2, 3, 3), 0.5), "neighbors", "holds numbers"),
        (np.full((2, 3, 3), 0.5), "fate", "holds numbers"),
        (np.ones((2, 3, 3), int), "convolution", "has no kernel"),
    ],
)
def test_an_overlay_that_would_be_false_is_refused(frames, overlay, reason, tmp_path):
    w = LifeWidget.from_frames(frames)
    frame = send(w, "overlay", overlay=overlay)
    assert reason in frame["notice"]["text"]
    assert "counts" not in [each["name"] for each in frame["layers"]]
    with pytest.raises(LifeError, match=reason):
        w.save(tmp_path / "a.png", overlay=overlay)
    with pytest.raises(LifeError, match=reason):
        LifeWidget.from_frames(frames, overlay=overlay)


@pytest.mark.parametrize("frames", [np.linspace(0, 1, 18), np.arange(18) % 3])
def test_what_a_recording_cannot_do_is_refused_with_advice_that_works(frames, tmp_path):
    w = LifeWidget.from_frames(frames.reshape(2, 3, 3), editable=True)
    assert not w._setup["editable"]
    assert not {"random", "clear", "edit"} & set(w._setup["controls"])
    names = {"w": w, "your_rule": Rule.from_function(np.copy, dtype=frames.dtype)}
    for action in (
        lambda: w.toggle(0, 0),
        lambda: life_widget.identify(w),
        lambda: life_widget.settle(w),
        lambda: life_widget.census(w),
    ):
        with pytest.raises(LifeError, match="recording") as refusal:
            action()
        advice = re.search(r"\w+\(w\.cells.*?\)", str(refusal.value))[0]
        assert eval(advice, vars(life_widget) | names).population == w.population
    with pytest.raises(LifeError, match=r"\.npy"):
        w.save(tmp_path / "a.rle")
    w.save(tmp_path / "a.npy")
    assert np.array_equal(np.load(tmp_path / "a.npy"), w.cells)


def test_numbers_take_no_rule_of_states_and_may_not_be_so_large_that_their_mean_overflows():
    with pytest.raises(LifeError, match=r"0\.5 is not a cell state"):
        LifeWidget.from_frames(np.full((2, 4, 4), 0.5)).rule = "Life"
    with pytest.raises(LifeError, match=r"Frame 1 .* out of range"):
        LifeWidget.from_frames([np.ones((4, 4)), np.full((4, 4), 1e308)])


def test_what_a_failed_call_printed_comes_after_what_the_last_good_one_did():
    def step(cells):
        print(place := cells.argmax())
        return np.roll(cells, 1) if place < 2 else None

    w = LifeWidget([[1, 0, 0, 0]], rule=step)
    assert send(w, "seek", generation=3)["printed"] == ["0", "1", "2"]


def test_a_stop_past_the_end_of_a_recording_is_refused():
    with pytest.raises(LifeError, match="ends at 1"):
        LifeWidget.from_frames(np.ones((2, 3, 3)), stops=[life_widget.Stop(2)])


def test_the_last_frame_of_a_recording_has_neighbours_but_no_fate(tmp_path):
    w = LifeWidget.from_frames(Board("blinker").run(1), overlay="fate")
    frame = send(w, "seek", generation=1)
    assert frame["notice"] is None
    assert {"counts", "next"} & {each["name"] for each in frame["layers"]} == {"counts"}

    def picture(generation, overlay):
        w.save(tmp_path / "a.png", generations=[generation], overlay=overlay, cell_size=20)
        return np.asarray(Image.open(tmp_path / "a.png").convert("RGB")).tobytes()

    assert [picture(at, "fate") == picture(at, None) for at in (0, 1)] == [False, True]


def test_a_stamp_with_more_states_offers_its_rule():
    w, unturned = (
        LifeWidget(density=0),
        dict.fromkeys(["transposed", "flipRows", "flipCols"], False),
    )
    stamp = {"source": "library:WireWorld clock", "top": 1, "left": 1} | unturned
    notice = send(w, "stamp", **stamp)["notice"]
    assert (notice["offer"], w.population) == ("Switch to WireWorld", 0)
    send(w, notice["accept"].pop("type"), **notice["accept"])
    send(w, "stamp", **stamp)
    assert w.population == Board("WireWorld clock").population


def test_a_row_that_grew_on_the_plane_comes_back_as_a_row():
    w = LifeWidget([[0, 1, 0]], rule="Rule 30")
    w.boundary = "infinite"
    w.step(5)
    w.boundary = "wrap"
    assert (w.height, w.population) == (1, 9)


def test_a_bare_number_is_told_how_to_name_an_elementary_rule():
    with pytest.raises(LifeError, match='write "Rule 30"'):
        Rule("30")


@pytest.mark.parametrize(
    ("rule", "title"), [("Life", "Game of Life"), ("Rule 30",) * 2, ("WireWorld",) * 2]
)
def test_a_page_is_titled_by_its_rule(rule, title, tmp_path):
    LifeWidget(rule=rule).save(tmp_path / "a.html")
    assert f"<title>{title}</title>" in (tmp_path / "a.html").read_text("utf-8")


def test_a_recording_is_not_labelled_with_edges():
    both = compare(LifeWidget.from_frames(np.ones((2, 3, 3), int)), np.ones((3, 3)))
    assert both._setup["panes"][0]["label"] == "a recording"
