"""Playing ahead, at the wire: batches of coming frames, and reports of what has been shown."""

import math
import time

import ipywidgets
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, LifeWidget, Rule, compare
from tests.widget.wire import header, send, split


class Page:
    """A browser that shows one frame at a time when told to."""

    def __init__(self, widget, round_trip=0.25):
        self.widget, self.round_trip = widget, round_trip
        self.take, self.seen, self.coming = header(widget)["take"], widget.generation, []
        self.send("play")
        self.tick()

    def send(self, kind, **fields):
        answer = send(self.widget, kind, take=self.take, seen=str(self.seen), **fields)
        if answer["take"] != self.take or not answer["playing"]:
            self.take, self.seen, self.coming = answer["take"], int(answer["generation"]), []
        self.data = self.widget.get_state("_frame")["_frame"]
        if ahead := answer.get("ahead"):
            rest = split(self.data)[2]
            self.coming = [frame for frame in self.coming if frame[0] <= int(ahead["after"])]
            for size in ahead["sizes"]:
                fields, layers, _ = split(rest[:size])
                self.coming.append((int(fields["generation"]), fields, layers))
                rest = rest[size:]
        else:
            self.seen = max(self.seen, int(answer["generation"]))
        return answer

    def tick(self, **fields):
        return self.send("tick", roundTrip=self.round_trip, **fields)

    def show(self, frames=1):
        """Show the next frames, asking for more only when there are none. Returns the last."""
        for _ in range(frames):
            while not self.coming and self.widget.playing:
                self.tick()
            if not self.coming:
                return None
            self.seen, fields, layers = self.coming.pop(0)
        return fields, layers

    def play_out(self):
        shown = []
        while self.show():
            shown.append(self.seen)
        return shown


def packed(board):
    return np.packbits(board.cells, bitorder="little").tobytes()


def test_every_generation_is_sent_once_and_python_waits_to_hear_that_it_was_shown():
    w = LifeWidget(seed=1, speed=60)
    page, start = Page(w), w.board
    assert page.coming
    assert (w.generation, w.history["generation"].tolist(), header(w)["end"]) == (0, [0], "0")
    for generation in range(1, 150):
        fields, layers = page.show()
        assert (page.seen, fields["adjacent"]) == (generation, True)
        assert layers == {"cells": packed(start.after(generation))}
        if generation % 20 == 0:
            page.tick()
            assert w.history["generation"].tolist() == list(range(generation + 1))
    page.send("pause", generation=str(page.seen))
    assert (w.board, w.generation, header(w)["end"]) == (start.after(149), 149, "149")


ACTIONS = st.lists(
    st.tuples(st.integers(0, 9), st.sampled_from(["tick", "draw", "pause", "speed"]))
)


@pytest.mark.slow
@settings(max_examples=25, deadline=None, derandomize=True)
@given(ACTIONS)
def test_whatever_the_user_does_lands_on_the_generation_on_the_screen(actions):
    w = LifeWidget(seed=2, width=16, height=8, speed=60)
    page, expected = Page(w, 0.05), w.board
    for number, (frames, action) in enumerate(actions):
        for _ in range(frames):
            layers = page.show()[1]
            expected = expected.after(page.seen - expected.generation)
            assert layers["cells"] == packed(expected)
        if action == "draw":
            page.send("draw", stroke=number, state=1, cells=[3, 4, 3, 5, 3, 6])
            expected = expected.placed("3o!", 3, 4)
        elif action == "pause":
            page.send("pause", generation=str(page.seen))
            page.send("play")
        elif action == "speed":
            page.send("speed", speed=[5, 60, 400][number % 3])
        page.tick()
        assert (w.board, w.generation) == (expected, expected.generation)


def test_slowing_from_a_high_speed_goes_on_from_the_screen():
    w = LifeWidget("glider", boundary="infinite", speed=6000)
    page = Page(w)
    page.show(20)
    on_the_way = page.coming[-1][0] if page.coming else page.seen
    w.speed = 15
    page.tick()
    page.seen = on_the_way  # shown before the answer came
    page.tick()
    page.show()
    assert page.seen == on_the_way + 1


def test_a_tab_that_lags_behind_another_pauses_on_its_own_generation():
    w = LifeWidget(seed=1, speed=60)
    page = Page(w)
    page.show(30)
    page.tick()
    page.seen = 4
    page.send("pause", generation="4")
    assert (w.generation, w.board) == (4, Board.random(seed=1).after(4))


def test_a_report_about_a_dropped_future_moves_nothing():
    w = LifeWidget(seed=1)
    page = Page(w)
    page.show(3)
    w.clear()
    page.tick(resend=False)
    assert (w.population, page.coming) == (0, []) and w.generation <= 1


def test_observers_hear_each_frame_in_order_and_may_pause():
    w, heard = LifeWidget(seed=1), []
    assert Page(w).tick()["ahead"]["report"] > 0

    def note(change):
        heard.append((change.new, w.population))
        if change.new == 5:
            w.pause()

    w.observe(note, "generation")
    page = Page(w)
    assert page.tick(resend=True)["ahead"]["report"] == 0
    page.show(8)
    page.tick()
    assert heard == [
        (n, Board.random(seed=1).after(n).population) for n in range(1, len(heard) + 1)
    ]
    assert (w.generation, w.playing, page.seen) == (5, False, 5)


def test_an_observer_that_edits_every_generation_gets_no_frames_to_waste():
    w = LifeWidget(density=0, rule="B/S012345678", speed=60)
    w.observe(lambda change: w.toggle(0, change.new), "generation")
    page = Page(w)
    page.show()
    page.tick()
    assert w[0, 1] == 1
    assert "ahead" not in page.tick()


@pytest.mark.parametrize("speed", [5, 300, math.inf])
@pytest.mark.parametrize("way", ["step", "Step", "Play"])
def test_what_is_changed_during_a_pause_applies_from_the_next_generation(speed, way):
    slider, settings, weights, plain = ipywidgets.IntSlider(1), {"gain": 0}, np.zeros(2), 0

    def rate():
        return slider.value + settings["gain"] + weights.sum() + plain

    rule = Rule.from_function(lambda cells: cells + rate(), dtype=float)
    w = LifeWidget(np.zeros((2, 2)), rule=rule, speed=speed)
    for change in range(4):
        page = Page(w)
        page.show(3)
        page.send("pause", generation=str(page.seen))
        generation, value = w.generation, w[0, 0]
        slider.value, settings["gain"], weights[1], plain = (2 + (change >= i) for i in range(4))
        if way == "step":
            w.step(1)
        elif way == "Step":
            page.send("step", by=1)
        else:
            (page := Page(w)).show()
            page.send("pause", generation=str(page.seen))
        assert w.generation > generation
        assert w[0, 0] == value + rate() * (w.generation - generation)
        assert w.history["mean"][-1] == w[0, 0]


def test_a_random_function_loses_no_draw_to_a_pause():
    rng, bare = np.random.default_rng(1), np.random.default_rng(1)
    rule = Rule.from_function(lambda cells: cells + rng.random(), dtype=float)
    w = LifeWidget(np.zeros((2, 2)), rule=rule)
    for _ in range(2):
        (page := Page(w)).show(3)
        page.send("pause", generation=str(page.seen))
        w.step(1)
    assert w[0, 0] == bare.random(w.generation).cumsum()[-1]


def test_a_function_runs_once_a_generation_not_far_ahead_and_fails_when_play_gets_there():
    calls = []

    def march(cells):
        calls.append(int(cells.argmax()))
        assert calls[-1] < 12, "too far"
        return np.roll(cells, 1)

    w = LifeWidget([[1] + [0] * 19], rule=march, overlay="fate")
    page = Page(w, round_trip=0.02)
    assert len(calls) <= 3
    page.show(5)
    page.send("pause", generation="5")
    page.send("step", by=1)
    page.send("overlay")
    page.send("play")
    page.show(5)
    assert not page.tick()["notice"]
    assert page.play_out() == [12]
    assert calls == list(range(13))
    assert (w.generation, w.playing) == (12, False)
    assert "too far" in header(w)["notice"]["text"]


@pytest.mark.slow
@pytest.mark.parametrize("boundary", ["wrap", "infinite"])
@pytest.mark.parametrize("speed", [15, 100, 1000, math.inf])
def test_until_is_exact_at_any_speed(boundary, speed):
    w = LifeWidget("acorn", boundary=boundary, speed=speed)
    w.play(until=37)
    assert Page(w).play_out()[-1] == w.generation == 37
    w.speed = max(speed, 1000)
    w.play(until=301, wait=True)
    assert (w.board, w.playing) == (Board("acorn", boundary=boundary).after(301), False)
    w.play()
    page = Page(w)
    page.show(2)
    assert page.seen > 301


def test_until_must_lie_ahead():
    w = LifeWidget("glider")
    w.step(5)
    with pytest.raises(LifeError, match="set generation = 4"):
        w.play(until=4)
    with pytest.raises(LifeError, match="until"):
        w.play(until=7.5)
    w.play(until=5, wait=True)
    assert (w.generation, w.playing) == (5, False)


def test_waiting_keeps_the_speed_and_shows_every_generation():
    w, shown = LifeWidget("glider", speed=50), []
    w.observe(lambda _: shown.append(int(header(w)["generation"])), "_frame")
    began = time.monotonic()
    w.play(until=15, wait=True)
    assert time.monotonic() - began >= 0.3
    assert sorted(set(shown)) == list(range(16))
    assert not header(w)["blocking"]


def test_an_interrupt_ends_the_wait_and_pauses():
    def interrupt(change):
        if change.new == 3:
            raise KeyboardInterrupt

    w = LifeWidget("glider", speed=60)
    w.observe(interrupt, "generation")
    with pytest.raises(KeyboardInterrupt):
        w.play(wait=True)
    assert (w.generation, w.playing, header(w)["playing"]) == (3, False, False)


def test_settling_and_the_edge_are_not_announced_early():
    w = LifeWidget("diehard", speed=60, stop_when_settled=True)
    assert Page(w).play_out()[-1] == w.generation == 130
    w = LifeWidget("glider", width=12, height=12, speed=60)
    page = Page(w)
    page.show(2)
    assert not page.tick()["notice"]
    page.show(30)
    assert "reached the edge" in page.tick()["notice"]["text"]


def test_a_new_look_or_a_new_tab_gets_the_frames_again():
    w = LifeWidget(seed=1)
    page = Page(w)
    page.show(2)
    page.send("overlay", overlay="fate")
    page.tick()
    assert "next" in page.show()[1] and page.seen == 3
    assert page.tick(resend=True)["ahead"]["after"] == "3"


def test_a_comparison_plays_ahead_in_step():
    both = compare(Board.random(seed=1), Board.random(seed=2))
    page = Page(both)
    layers = page.show(4)[1]
    assert layers["cells@1"] == packed(Board.random(seed=2).after(4))
    page.tick()
    assert [board.generation for board in both.boards] == [4, 4]


def test_a_batch_is_bounded_in_bytes():
    w = LifeWidget(seed=1, width=512, height=512, rule="23/3/200", speed=60, engine="convolve")
    page = Page(w, round_trip=2)
    assert len(page.data) < 2 * 2**20
    assert header(w)["ahead"]["report"] == 0


def test_the_browser_asks_again_before_its_few_large_boards_run_out():
    page = Page(LifeWidget("glider", width=4096, height=4096, speed=60), round_trip=0)
    while not (report := page.tick()["ahead"]["report"]):
        pass
    assert report < len(page.coming) / 60 < 0.4


def test_back_ends_a_long_jump():
    w = LifeWidget(seed=1, engine="convolve", width=300, height=300)
    reached = int(send(w, "seek", generation=10**6)["generation"])
    answer = send(w, "step", by=-1)
    while answer["goal"]:
        answer = send(w, "tick")
    assert w.generation == reached - 1


def test_an_edited_board_has_no_trails_to_draw():
    w = LifeWidget(seed=1)
    w.step()
    assert "before" in split(w.get_state("_frame")["_frame"])[1]
    w[:] = 0
    assert "before" not in split(w.get_state()["_frame"])[1]


def has_null(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is None or any(map(has_null, parts))


def test_no_null_is_sent_and_none_is_needed():
    w, sent = LifeWidget(rule=lambda cells: cells, palette=["o$2o!"], overlay="fate"), []
    w.send = sent.append
    for kind in ("library", "overlay", "speed", "camera", "select"):
        assert not send(w, kind, wantsReply=True)["notice"]
    assert (w.overlay, w.speed, len(sent)) == (None, math.inf, 5)
    assert not has_null(
        [sent, w.get_state()["_setup"], compare("glider", "block").get_state()["_setup"]]
    )
