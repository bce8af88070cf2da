import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeWidget, Rule, patterns
from life_widget.widget.wire.commands import COMMANDS
from life_widget.widget.wire.protocol import python_of
from life_widget.wrapping import unwrap
from tests.oracles import SAMPLES, live
from tests.widget.wire import Clock, header, send


def playing(*source, **options):
    widget = LifeWidget(*source, **options)
    clock = Clock(widget)
    widget.play()
    return widget, clock


@pytest.mark.parametrize("ticks_a_second", [10, 20, 37])
def test_the_clock_and_not_the_ticks_sets_the_pace(ticks_a_second):
    w, clock = playing(speed=10)
    for _ in range(5 * ticks_a_second):
        clock.tick(1 / ticks_a_second)
    assert w.generation == 51


def test_play_does_not_race_to_catch_up():
    w, clock = playing(speed=30)
    clock.tick(0)
    for silence in (10, 0, 0):
        clock.tick(silence)
    assert w.generation == 2


def test_pause_returns_to_the_generation_that_was_seen():
    w, clock = playing(speed=10, seed=1)
    for _ in range(6):
        clock.tick(0.1)
    answer = send(w, "pause", generation="5")
    assert (w.generation, w.playing, answer["end"]) == (5, False, "5")
    assert w.board == Board.random(seed=1).after(5)
    assert clock.tick(1)["generation"] == "5"


def test_top_speed_on_the_plane_passes_millions():
    w, clock = playing("gun", boundary="infinite", speed=math.inf)
    for _ in range(25):
        clock.tick(0.02)
    assert w.generation > 10**8


def test_a_far_generation_is_approached_by_ticks_and_can_be_given_up():
    w = LifeWidget(engine="convolve")
    assert send(w, "seek", generation=str(10**12))["goal"] == str(10**12)
    reached = w.generation
    assert int(send(w, "tick")["generation"]) > reached
    assert send(w, "pause")["goal"] is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "boundary", "generation"),
    [("diehard", "wrap", 130), ("pi", "wrap", 173), ("R-pentomino", "infinite", 1103)],
)
@pytest.mark.parametrize("speed", [50, 1000])
def test_stop_when_settled(name, boundary, generation, speed):
    w, clock = playing(name, boundary=boundary, speed=speed, stop_when_settled=True)
    for _ in range(400):
        answer = clock.tick(0.1)
    assert (w.generation, w.playing, answer["ending"][0]) == (generation, False, str(generation))
    w.play()
    clock.tick(0.1)
    assert w.playing and w.generation > generation


def test_the_edge_notice_offers_the_true_future():
    w = LifeWidget("R-pentomino", boundary="wrap")
    w.step(600)
    offer = send(w, "sync")["notice"]["accept"]
    assert send(w, offer["type"])["notice"] is None
    w.generation = 1103
    assert (w.boundary, w.population) == ("infinite", 116)
    soup = LifeWidget(seed=1)
    soup.step(50)
    assert send(soup, "sync")["notice"] is None


def test_a_stroke_is_one_undo_even_while_playing():
    w = LifeWidget(density=0)
    send(w, "draw", stroke=1, state=1, cells=["1", "1", "1", "2"])
    w.step()
    send(w, "draw", stroke=1, state=1, cells=["1", "3", "900", "0"])
    assert live(w) == {(1, 3)}
    w.undo()
    assert (w.population, w.generation, header(w)["canUndo"]) == (0, 0, False)


def test_a_moving_selection_picks_nothing_up_and_undo_takes_it_back():
    w = LifeWidget(Board().placed("block", 10, 10).placed("block", 10, 14))
    send(w, "select", box=[10, 10, 12, 12])
    for _ in range(8):
        send(w, "move", down=0, across=1)
    assert w.board == Board().placed("block", 10, 18).placed("block", 10, 14)
    assert send(w, "undo")["selection"] == ["10", "17", "12", "19"]


def test_select_all_takes_the_pattern_so_that_it_can_move():
    w = LifeWidget(Board().placed("gun", 2, 2))
    send(w, "select", all=True)
    send(w, "move", down=3, across=4)
    assert w.board == Board().placed("gun", 5, 6)


@pytest.mark.parametrize("flips", [("flipRows", "flipCols"), ("flipRows",) * 4])
def test_turns_beside_an_edge_end_where_they_began(flips):
    w = LifeWidget(seed=1)
    send(w, "select", box=[1, 10, 6, 40])
    for flip in flips:
        send(w, "move", down=0, across=0, transposed=True, **{flip: True})
    assert w.board == Board.random(seed=1)


def test_each_view_stamps_what_was_pasted_in_it():
    w = LifeWidget("block")
    for text in (b"3o!", b"5o!"):
        upload(w, text)
    send(w, "stamp", source="pasted:0", top=1, left=1)
    assert w.population == 4 + 3


def test_a_wide_selection_turns_what_fits_and_a_cut_comes_back_as_a_stamp():
    w = LifeWidget("gun", boundary="wrap")
    send(w, "select", box=[0, 0, 50, 80])
    send(w, "move", down=0, across=0, transposed=True, flipRows=True)
    turned = w.board.pattern
    assert (turned, turned.name) == (patterns["gun"].rotated(), None)
    send(w, "export", format="rle", selected=True, cut=True)
    upload(w, turned.to_rle().encode())
    assert w.population == 0
    send(w, "stamp", source="pasted:0", top=1, left=1)
    assert w.board == Board().placed(turned, 1, 1)


def test_rewinding_past_a_change_of_rule_offers_to_keep_it():
    w = LifeWidget(seed=1)
    w.step(5)
    w.rule = "HighLife:T30,20"
    w.width = 40
    assert w.rule == "HighLife"
    accept = send(w, "reset")["notice"]["accept"]
    send(w, accept.pop("type"), **accept)
    assert (w.generation, w.board) == (0, Board.random(seed=1, rule="HighLife"))


def upload(widget, content):
    return send(widget, "upload", [content], offset=0, size=len(content))


def test_text_from_the_browser_is_never_a_path():
    w = LifeWidget(density=0)
    assert "no pattern" in upload(w, str(SAMPLES / "rle_torus.rle").encode())["notice"]["text"]
    assert send(w, "stamp", source=f"library:{SAMPLES}/rle_torus.rle", top=0, left=0)["notice"]
    assert w.population == 0


def test_a_locked_board_refuses_edits_but_obeys_the_teachers_own_controls():
    w = LifeWidget(seed=1, editable=False, controls=["random"])
    board = w.board
    for kind in ("draw", "clear", "undo", "set", "upload", "stamp"):
        assert "not editable" in send(w, kind)["notice"]["text"]
    assert w.board is board
    send(w, "random")
    assert w.board != board


@pytest.mark.parametrize(
    "board",
    [
        Board.random(seed=1, boundary="klein", rule="Star Wars").after(3),
        Board("acorn", boundary="infinite").after(99),
        Board("glider", rule=Rule.from_kernel([[1, 0, 0, 0, 2]], birth=[1], survival=[2])),
    ],
)
def test_copy_as_python_rebuilds_the_board(board):
    line = python_of(unwrap(board))
    rebuilt = eval(line, {"LifeWidget": LifeWidget, "Rule": Rule})
    assert "\n" not in line
    assert (rebuilt.board, rebuilt.generation) == (board, board.generation)


def test_an_observers_error_is_shown_and_play_goes_on():
    w, clock = playing(speed=10)
    w.observe(lambda _: 1 / 0, "generation")
    clock.tick(0)
    assert "ZeroDivisionError" in clock.tick(0.1)["notice"]["text"]
    assert w.generation == 2


FIELDS = """by generation speed theme follow width height ratio camera box all cells state stroke
down across transposed name value part count source top left offset size format overlay cut"""
values = (
    st.none()
    | st.booleans()
    | st.integers(-3, 70)
    | st.floats()
    | st.sampled_from(["", "x", "-4", "rule", "width", "birth", "library:glider", "1e9"])
)


@pytest.mark.slow
@settings(max_examples=400)
@given(
    st.sampled_from(sorted(COMMANDS)),
    st.fixed_dictionaries(
        {}, optional=dict.fromkeys(FIELDS.split(), values | st.lists(values, max_size=4))
    ),
)
def test_no_message_wedges_the_widget(kind, fields):
    w = LifeWidget(width=9, height=9)
    notice = send(w, kind, **fields)["notice"]
    assert not notice or "Error: " not in notice["text"]
    send(w, "pause")
    generation = w.generation
    assert send(w, "step", by=1)["generation"] == str(generation + 1)
    w.close()


@pytest.mark.parametrize("content", [None, "tick", [], {}, {"type": "nope", "client": "a", "n": 1}])
def test_a_malformed_message_is_reported(content):
    w = LifeWidget()
    w._handle_custom_msg(content, [])
    assert "malformed" in header(w)["notice"]["text"]
