"""Reset runs a function again. Going back shows what really happened, and says so."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeWidget, compare
from tests.widget.test_playing_ahead import Page
from tests.widget.wire import header, send

START = np.eye(2, 40, dtype=np.uint8)


class Slide:
    """A step function that reads a slider."""

    def __init__(self):
        self.by, self.calls = 1, 0

    def __call__(self, cells):
        self.calls += 1
        return np.roll(cells, self.by, axis=1)


def slid(by, cells=START):
    return np.roll(cells, by, axis=1).tolist()


RESETS = pytest.mark.parametrize("reset", [lambda w: w.reset(), lambda w: send(w, "reset")])


@RESETS
def test_after_each_reset_a_function_is_called_anew(reset):
    w = LifeWidget(START, rule=(slide := Slide()), overlay="fate")
    for slide.by in (1, 3, 2):
        reset(w)
        assert (w.history["generation"].tolist(), header(w)["replayEnd"]) == ([0], None)
        w.step(5)
        assert w.cells.tolist() == slid(5 * slide.by)
    assert not header(w)["canUndo"]


@RESETS
def test_so_is_each_function_of_a_comparison(reset):
    slide = Slide()
    both = compare(Board(START), Board(START, rule=slide))
    both.step(5)
    assert send(both, "step", by=-1)["replayEnd"] == "5"
    slide.by = 2
    reset(both)
    both.step(5)
    assert (both.boards[0], both.boards[1].cells.tolist()) == (Board(START).after(5), slid(10))


def test_going_back_replays_and_says_so_until_the_function_is_assigned_again():
    w = LifeWidget(START, rule=(slide := Slide()))
    w.step(8)
    slide.by, w.generation = 2, 0
    w.step(3)
    assert (w.cells.tolist(), slide.calls, header(w)["replayEnd"]) == (slid(3), 8, "8")
    w.rule = slide
    assert (w.history["generation"].tolist(), header(w)["replayEnd"]) == ([0, 1, 2, 3], None)
    w.step(2)
    assert w.cells.tolist() == slid(7)
    w.undo()
    w.generation = 8
    assert (w.cells.tolist(), header(w)["replayEnd"]) == (slid(8), None)


def test_generations_that_were_made_for_a_film_count_as_kept(tmp_path):
    w = LifeWidget(START, rule=Slide())
    w.save(tmp_path / "film.gif", generations=6)
    assert send(w, "step", by=1)["replayEnd"] == "5"


@pytest.mark.parametrize("again", [LifeWidget.reset, lambda w: setattr(w, "rule", w.rule)])
def test_frames_that_were_computed_ahead_are_dropped(again):
    w = LifeWidget(START, rule=(slide := Slide()))
    page = Page(w)
    page.show(2)
    assert page.tick()["replayEnd"] is None and page.coming
    slide.by = 3
    again(w)
    assert header(w)["take"] != page.take
    cells = w.cells
    w.step(2)
    assert w.cells.tolist() == slid(6, cells)


def test_a_built_in_rule_keeps_its_history_and_a_function_that_follows_it_starts_again():
    w = LifeWidget(START, rule="B/S012345678")
    w.step(4)
    w.reset()
    assert (len(w.history["generation"]), header(w)["replayEnd"]) == (5, None)
    w.step(2)
    w.rule = slide = Slide()
    w.step(3)
    slide.by = 2
    w.reset()
    assert len(w.history["generation"]) == 3
    w.step(5)
    assert w.cells.tolist() == slid(6)


@pytest.mark.parametrize("how", ["seek", "play", "peek"])
def test_a_later_edit_is_made_again_only_on_the_same_cells(how):
    w = LifeWidget(START, rule=(slide := Slide()))
    w.step(4)
    w.toggle(0, 30)
    edited = w.cells
    for slide.by, expected in (1, slid(2, edited)), (2, slid(12)), (1, slid(2, edited)):
        w.reset()
        if how == "play":
            w.play(until=6)
            Page(w).play_out()
        elif how == "peek":
            assert w._simulation.timeline.peek(6).cells.array().tolist() == expected
        w.generation = 6
        assert w.cells.tolist() == expected
        assert w.history["generation"].tolist() == list(range(7))


def test_undo_brings_back_a_run_whose_edits_no_longer_apply():
    w = LifeWidget(START, rule=(slide := Slide()))
    w.step(4)
    w.toggle(0, 30)
    edited, slide.by = w.board, 2
    for _ in range(2):
        w.reset()
        w.step(6)
    w.undo()
    w.generation = 4
    assert w.board == edited


ACTIONS = st.sampled_from(["seek", "seek", "toggle", "slide", "reset", "assign"])


@given(st.lists(st.tuples(ACTIONS, st.integers(0, 7)), max_size=25))
def test_any_mixture_matches_a_list_of_every_generation(script):
    w = LifeWidget(START, rule=(slide := Slide()))
    run, now, edits, follows = [START.tolist()], 0, {}, True  # edits: (cells before, cells after)
    made = {}  # what the function gave, before any edit

    def edit(cells):
        nonlocal run, edits, follows
        edits = {g: pair for g, pair in edits.items() if g < now and run[g] == pair[1] != made[g]}
        edits |= {now: (made[now], cells)} if now else {}
        run, follows = [*run[:now], cells], True

    for action, number in script:
        if action == "seek":
            w.generation = now = number
            while (g := len(run)) <= now:
                made[g] = slid(slide.by, run[-1])
                follows = follows and edits.get(g, [made[g]])[0] == made[g]
                run.append(edits[g][1] if follows and g in edits else made[g])
        elif action == "toggle" and not w[1, 39 - number]:
            w.toggle(1, 39 - number)
            edit(w.cells.tolist())
        elif action == "slide":
            slide.by = number % 2 + 1
        elif action == "reset":
            w.reset()
            run, now, follows = run[:1], 0, True
        elif action == "assign" and now == 0 < len(run) - 1:
            w.rule = slide
            edit(run[now])
        assert w.cells.tolist() == run[now]
