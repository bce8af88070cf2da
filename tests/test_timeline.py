import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from life_widget import Board, LifeError, LifeWidget, Rule, compare
from life_widget.board.edits import with_cells_at
from life_widget.simulation.timeline import Timeline
from life_widget.widget.wire.protocol import frame_of
from life_widget.wrapping import unwrap
from tests.interrupts import at_each_line
from tests.oracles import naive_step
from tests.widget.wire import header, send

actions = st.one_of(
    st.tuples(st.just("seek"), st.integers(0, 25)),
    st.tuples(st.just("toggle"), st.integers(0, 35)),
    st.tuples(st.sampled_from(["undo", "redo", "clear"]), st.just(0)),
)


@given(st.lists(actions, max_size=25))
def test_rewind_and_undo_match_a_model_that_keeps_every_edit(script):
    widget = LifeWidget(width=6, height=6, seed=1)
    edits, now, past, future = {0: np.array(widget)}, 0, [], []

    def expected():
        start = max(generation for generation in edits if generation <= now)
        cells = edits[start].copy()
        for _ in range(now - start):
            cells = naive_step(cells)
        return cells

    for action, number in script:
        if action == "seek":
            widget.generation = now = number
        elif action == "toggle":
            widget.toggle(*divmod(number, 6))
            cells = expected()
            cells.flat[number] ^= 1
            past, future = [*past, (edits, now)], []
            edits = {g: c for g, c in edits.items() if g < now} | {now: cells}
        elif action == "clear":
            widget.clear()
            past, future, edits, now = [*past, (edits, now)], [], {0: expected() * 0}, 0
        else:
            getattr(widget, action)()
            source, other = (past, future) if action == "undo" else (future, past)
            if source:
                other.append((edits, now))
                edits, now = source.pop()
        assert widget.generation == now
        assert np.array_equal(widget.cells, expected())


def test_a_long_run_keeps_to_its_budget_and_still_rewinds_across_an_edit():
    start = Board.random(width=40, height=40, seed=2)
    widget = LifeWidget(start, rewind_budget=100_000)
    widget.step(50)
    widget.place("acorn")
    edited = widget.board
    for _ in range(3000):
        widget.step()
        assert widget._simulation.timeline.nbytes <= 100_000
    assert widget._simulation.timeline._recount() <= 100_000
    for generation, board in ((777, edited.after(727)), (50, edited), (49, start.after(49))):
        widget.generation = generation
        assert widget.board == board


def test_edits_beyond_the_budget_cost_the_oldest_undo_and_then_the_oldest_past():
    timeline = Timeline(unwrap(Board("glider")), budget=60_000)
    for _ in range(100):
        for board in timeline.walk(timeline.board, timeline.board.generation + 1):
            timeline.stand_on(board, None)
        timeline.edit(with_cells_at(timeline.board, [(0, 0), (0, 1), (1, 0), (1, 1)]))
        assert timeline._recount() <= 60_000
    assert 0 < timeline.start <= timeline.board.generation == 100
    assert timeline.history()[0].generation == timeline.start


def test_the_start_of_the_run_follows_edits_loads_and_undo():
    widget = LifeWidget(Board("glider").after(5))
    widget.step(3)
    widget.toggle(0, 0)
    widget.load(Board("acorn").after(20))
    for change, start in ((widget.undo, 5), (widget.redo, 20), (widget.clear, 0)):
        change()
        widget.step(2)
        widget.reset()
        assert widget.generation == start


def test_a_settled_board_reaches_any_generation_at_once():
    start = Board("glider", width=7, height=9)  # home again every 4 * 7 * 9 generations
    widget = LifeWidget(start)
    for generation in (10**30, 10**12 + 5):
        widget.generation = generation
        assert (widget.generation, widget.board) == (generation, start.after(generation % 252))


def test_the_graph_is_flat_across_a_jump_from_where_the_board_had_settled():
    widget = LifeWidget("diehard")
    widget.generation = 2**40
    assert header(widget)["graph"] == [[0, 0, 1000], [100, 0, 0]]


def test_history_is_of_this_run():
    widget = LifeWidget("R-pentomino")
    widget.step(5)
    assert widget.history["population"].tolist() == [5, 6, 7, 9, 8, 9]
    widget.generation = 2
    widget.toggle(0, 0)
    assert {k: v.tolist() for k, v in widget.history.items()} == {
        "generation": [0, 1, 2],
        "population": [5, 6, 8],
    }


def noisy(seed):
    rng, calls = np.random.default_rng(seed), []
    return lambda cells: calls.append(1) or rng.random(cells.shape) < 0.5, calls


def test_a_random_function_rewinds_truly_and_runs_once_a_generation():
    step, calls = noisy(1)
    widget, seen = LifeWidget(width=9, height=9, rule=step, overlay="fate"), {}
    for generation in range(30):
        widget.generation = generation
        send(widget, "sync")
        seen[generation] = widget.board
    widget.step(5000)
    for generation in (29, 0, 17, 1):
        widget.generation = generation
        assert widget.board == seen[generation]
    assert len(calls) <= 5030


def test_over_its_budget_a_random_function_shows_only_boards_that_it_really_had():
    widget, seen = LifeWidget(width=9, height=9, rule=noisy(2)[0], rewind_budget=50_000), {}
    for generation in range(400):
        widget.generation = generation
        seen[generation] = widget.board
    refused = 0
    for generation in (399, 395, *range(390, -1, -7), 0, *range(400)):
        try:
            widget.generation = generation
            assert widget.generation == generation
        except LifeError as error:
            assert "rewind_budget" in str(error) and 0 < generation < 395
            refused += 1
        assert widget.board == seen[widget.generation]
    assert refused


def test_over_its_budget_a_repeatable_function_still_reaches_every_generation():
    start = Board.random(width=12, height=12, seed=3)
    widget = LifeWidget(start, rule=naive_step, rewind_budget=20_000)
    widget.step(100)
    for generation in (3, 57, 0, 99):
        widget.generation = generation
        assert np.array_equal(widget.cells, start.after(generation).cells)


CHANGES = {
    "step": lambda w: w.step(2),
    "undo": lambda w: w.undo(),
    "load": lambda w: w.load("block"),
    "stroke": lambda w: send(w, "draw", stroke=1, state=1, cells=[0, 2]),
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "error"),
    [
        ("step", KeyboardInterrupt),
        ("undo", KeyboardInterrupt),
        ("stroke", KeyboardInterrupt),
        ("load", MemoryError),
    ],
)
def test_an_interrupt_at_any_line_leaves_a_widget_that_works(change, error):
    start = Board("glider", width=8, height=8)
    for interrupted in at_each_line("widget", "simulation", error=error):
        widget, heard = LifeWidget(start), []
        widget.step(2)
        widget.toggle(0, 0)
        widget.observe(lambda change, heard=heard: heard.append(change.new), "generation")
        with interrupted, suppress(AssertionError, KeyError):  # the message may go unanswered
            CHANGES[change](widget)
        board = widget.board
        widget.step(3)
        assert widget.board == board.after(3), interrupted
        assert heard[-1] == widget.generation == int(send(widget, "sync")["generation"])
        history = widget.history
        assert history["population"][-1] == widget.population, interrupted
        widget.undo()
        widget.undo()
        assert widget.board == start.after(widget.generation), interrupted
        widget.close()


def test_an_interrupt_at_any_line_leaves_a_comparison_able_to_go_on_in_step():
    starts = Board("glider", width=8, height=8), Board("blinker", width=8, height=8)
    for interrupted in at_each_line("simulation"):
        both = compare(*starts)
        with interrupted:
            both.step(2)
        assert both.boards == tuple(each.after(both.generation) for each in starts), interrupted
        both.close()


@pytest.mark.parametrize("rule", [lambda cells: np.roll(cells, 1), noisy(3)[0]])
def test_a_diagram_is_drawn_while_old_edits_are_being_dropped(rule):
    widget = LifeWidget(np.eye(1, 101), rule=rule, rewind_budget=20_000)
    for column in range(60):
        widget.step(5)
        widget.toggle(0, column)
        assert not send(widget, "sync")["notice"]
    assert int(header(widget)["start"]) > 0


def held_by(widget):
    """All that a user can get back from a widget, and all that its next frame would say."""
    timeline = widget._simulation.timeline
    frame = {name: value for name, value in send(widget, "sync").items() if name != "replayEnd"}
    kept = [
        [board for board in segment.checkpoints if board.generation <= timeline.end]
        for segment in timeline._now.last.chain()
    ]
    history = {name: column.tolist() for name, column in widget.history.items()}
    return frame | {"serial": 0, "acks": 0}, kept, history, timeline._past, timeline._future


@pytest.mark.parametrize("overlay", [None, "fate"])
@pytest.mark.parametrize("rule", ["Life", naive_step, noisy(4)[0]])
def test_reading_and_drawing_change_nothing(rule, overlay, tmp_path):
    widget = LifeWidget(width=9, height=9, seed=1, rule=rule, overlay=overlay, rewind_budget=30_000)
    for column in range(4):
        widget.step(4)
        widget.toggle(0, column)
    before, sim = held_by(widget), widget._simulation
    fields = [dict(vars(each)) for each in (sim, sim.player, sim.camera, sim.options)]
    widget.save(tmp_path / "strip.png", generations=range(0, 200, 20))
    widget.save(tmp_path / "film.gif", generations=60)
    widget._repr_mimebundle_()
    frame_of(sim)
    assert fields == [vars(each) for each in (sim, sim.player, sim.camera, sim.options)]
    assert held_by(widget) == before
    assert sim.timeline.nbytes <= 30_000
    widget.step(70)  # past what there was room to keep
    assert widget.generation == 86


def test_drawing_an_overlay_that_fails_changes_nothing():
    widget = LifeWidget("glider", rule=lambda cells: 1 / 0, overlay="fate")
    before = dict(vars(widget._simulation))
    assert "ZeroDivisionError" in frame_of(widget._simulation)[0]["notice"]["text"]
    assert vars(widget._simulation) == before
    assert not send(widget, "dismiss")["notice"]


def test_the_graph_of_many_named_states_keeps_to_the_budget():
    every_state = np.arange(256, dtype=np.uint8).reshape(16, 16)
    rule = Rule.from_function(lambda _: every_state, names=[f"s{n}" for n in range(256)])
    widget = LifeWidget(every_state * 0, rule=rule, rewind_budget=500_000)
    widget.step()
    tracemalloc.start()
    try:
        widget.step(400)
        assert tracemalloc.get_traced_memory()[0] < 500_000
    finally:
        tracemalloc.stop()


def test_no_rewind_of_a_long_run_of_a_function_has_far_to_run():
    calls = []
    rule = Rule.from_function(lambda cells: calls.append(1) or cells + 1, dtype=int)
    w = LifeWidget(np.zeros((32, 32)), rule=rule, rewind_budget=100 * 8 * 32 * 32)
    w.step(3000)
    for generation in 2999, 2500, 1500, 1499, 700:
        calls.clear()
        w.generation = generation
        assert w[0, 0] == generation and len(calls) < 300
