"""Cells that hold numbers, against a bare NumPy loop."""

import base64
import io
import pickle
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from life_widget import (
    Board,
    LifeError,
    LifeWidget,
    Mark,
    Pattern,
    Rule,
    Stop,
    census,
    compare,
    identify,
    parent,
    quiz,
    settle,
)
from life_widget.widget.wire.protocol import python_of
from life_widget.wrapping import unwrap
from tests.widget.wire import layer, saved_frame, send


def around(cells):
    return sum(np.roll(cells, by, axis) for by in (1, -1) for axis in (0, 1))


def diffuse(heat):
    heat += (around(heat) - 4 * heat) / 7  # in place, as people do
    return heat


def topple(grains):
    falls = grains // 4
    wide = np.pad(falls, 1)
    return grains - 4 * falls + around(wide)[1:-1, 1:-1]


def normalised(cells):
    """Its sum depends on the order of its result in memory."""
    return np.asfortranarray(around(cells) / (cells.sum() + 1))


HEAT = Rule.from_function(diffuse, dtype=float, vmin=0, vmax=1)
SAND = Rule.from_function(topple, dtype=int, vmin=0, vmax=3)


def noise(*shape, dtype=float):
    return (np.random.default_rng(1).random(shape) * (1000 if dtype is int else 1)).astype(dtype)


def assert_same(cells, wanted):
    assert (cells.dtype, cells.shape) == (wanted.dtype, wanted.shape)
    assert cells.tobytes() == wanted.tobytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("step", "start"),
    [
        (diffuse, noise(9, 12)),
        (diffuse, noise(9, 12, 2, dtype=np.float32)),
        (topple, noise(9, 12, dtype=int)),
        (normalised, noise(9, 12)),
    ],
)
@given(
    st.lists(st.tuples(st.sampled_from(["step", "edit", "undo"]), st.integers(-30, 60))),
    st.sampled_from([40_000, 2**28]),
)
def test_any_playing_rewinding_and_editing_equals_a_bare_loop(step, start, actions, budget):
    w = LifeWidget(start, rule=Rule.from_function(step, dtype=start.dtype), rewind_budget=budget)
    run = [start]
    for action, number in actions[:10]:
        if action == "step":
            w.step(number)
            while len(run) <= w.generation:
                run.append(step(run[-1].copy("K")))
        elif (run[now := w.generation][2, 3:6] != number + 100).any():
            w[2, 3:6] = number + 100
            if action == "undo":
                w.undo()
            else:
                run[now:] = [run[now].copy("K")]
                run[now][2, 3:6] = number + 100
        assert_same(w.cells, run[w.generation])


def test_a_board_runs_and_pickles():
    frames = [noise(6, 7, 2)]
    for _ in range(4):
        frames.append(diffuse(frames[-1].copy()))
    board = Board(frames[0], rule=HEAT)
    assert_same(board.run(4, every=2), np.stack(frames[::2]))
    assert_same(pickle.loads(pickle.dumps(board)).after(4).cells, frames[4])
    assert board[1, 2, 1] == frames[0][1, 2, 1]
    assert board.after(1) == Board(frames[1], rule=HEAT) != board
    assert len({board, Board(board), board.after(1)}) == 2


@pytest.mark.parametrize("returned", [np.ndarray.tolist, lambda cells: cells > 0.5, np.float32])
def test_a_function_returns_anything_that_numpy_takes(returned):
    after = Board(noise(3, 4), rule=Rule.from_function(returned, dtype=float)).after(1)
    assert_same(after.cells, np.asarray(returned(noise(3, 4)), float))


@pytest.mark.parametrize(
    ("dtype", "spoilt", "cause"),
    [
        (float, lambda cells: cells[1:], r"given shape \(3, 4\) but returned \(2, 4\)"),
        (float, lambda cells: cells * np.nan, r"NaN at \(0, 0\)"),
        (float, lambda cells: cells * np.inf, "infinity"),
        (float, lambda cells: cells * 1j, r"\.real"),
        (np.float32, lambda cells: cells.astype(float) * 1e60, "out of range for cells of float32"),
        (int, lambda cells: cells / 2, "dtype=float"),
        (np.int8, lambda cells: cells.astype(int) * 100, "300 .* out of range"),
    ],
)
def test_a_bad_result_pauses_on_the_last_good_board(dtype, spoilt, cause):
    rule = Rule.from_function(lambda c: c + 1 if c[0, 0] < 3 else spoilt(c), dtype=dtype)
    w = LifeWidget(np.zeros((3, 4)), rule=rule, playing=True)
    with pytest.raises(LifeError, match=cause):
        w.step(10)
    assert (w.generation, w.playing, w[0, 0]) == (3, False, 3)


@pytest.mark.parametrize(("result", "advice"), [(0.5, "dtype=float"), (-1, "dtype=int")])
def test_a_rule_of_states_is_told_about_dtype(result, advice):
    with pytest.raises(LifeError, match=advice):
        Board([[0, 1]], rule=lambda cells: cells * result).after(1)


def test_random_and_clear_follow_the_scale():
    warm = Rule.from_function(diffuse, dtype=float, vmin=280, vmax=300)
    w = LifeWidget(rule=warm, seed=3)
    assert_same(w.cells, np.random.default_rng(3).uniform(280, 300, (50, 80)))
    w.cells = noise(5, 6, 2)
    w.randomize(seed=4)
    assert_same(w.cells, np.random.default_rng(4).uniform(280, 300, (5, 6, 2)))
    w.clear()
    assert_same(w.cells, np.full((5, 6, 2), 280.0))
    assert w.population == 0
    assert set(LifeWidget(rule=SAND, seed=1).cells.flat) == {0, 1, 2, 3}
    assert not LifeWidget(rule=HEAT, density=0).cells.any()


def test_density_takes_a_share_for_each_state():
    w = LifeWidget(rule="WireWorld", density=[0.1, 0, 0.6], width=200, height=200, seed=1)
    for _ in range(2):
        assert np.bincount(w.cells.flat) / w.cells.size == pytest.approx(
            [0.3, 0.1, 0, 0.6], abs=0.02
        )
        w.randomize(seed=2)
    w.rule = "Life"
    w.randomize(seed=2)
    assert w.cells.mean() == pytest.approx(0.7, abs=0.02)
    for wrong in ([0.5, 0.5], [0.5, 0.4, 0.3]):
        with pytest.raises(LifeError, match="share"):
            Board.random(rule="WireWorld", density=wrong)


@given(st.integers(-20, 20), st.integers(-20, 20), st.integers(0, 3), st.sampled_from([(), (2,)]))
def test_an_array_is_placed_across_the_edges(row, col, turns, channels):
    spot, wanted = noise(3, 4, *channels), np.zeros((8, 9, *channels))
    blank, turned = Board(wanted, rule=HEAT), np.rot90(np.flip(spot, 1), turns)
    wanted[: len(turned), : turned.shape[1]] = turned
    board = blank.placed(spot, row, col, turns=turns, flip=1)
    assert_same(board.cells, np.roll(wanted, (row, col), (0, 1)))
    assert_same(board.shifted(-row, -col).cells, wanted)


def test_a_pattern_is_drawn_at_the_top_of_the_scale():
    w = LifeWidget("blinker", rule=SAND, width=5, height=5)
    w.place("block", 3, 3)
    w.toggle(0, 0)
    w.toggle(4, 4)
    w.set_cells([(0, 4)])
    life = Board("blinker", width=5, height=5).placed({(3, 3), (3, 4), (4, 3), (0, 0), (0, 4)})
    assert_same(w.cells, 3 * life.cells.astype(int))


def test_the_rule_and_the_size_can_change():
    w = LifeWidget("glider", width=6, height=5)
    glider = w.cells
    w.rule = HEAT
    assert_same(w.cells, glider.astype(float))
    w.rule = "Life"
    assert_same(w.cells, glider)
    w.rule = HEAT
    w.step()
    w.width, w.boundary = 8, "dead"
    assert_same(w.cells, np.pad(diffuse(glider.astype(float)), ((0, 0), (0, 2))))
    with pytest.raises(LifeError, match="threshold"):
        w.rule = "Life"
    assert (w.generation, w.board.rule) == (1, HEAT)


def test_history_has_the_mean():
    w = LifeWidget(noise(4, 5), rule=Rule.from_function(lambda cells: cells / 2, dtype=float))
    w.step(3)
    assert w.history["mean"] == pytest.approx(noise(4, 5).mean() / 2 ** np.arange(4))


def test_a_repeat_is_one_of_the_numbers_and_not_of_their_shades():
    def identified(step):
        spot = np.pad([[0.3, 0.5]], 4)
        return identify(Board(spot, rule=Rule.from_function(step, dtype=float)))

    assert identified(np.negative).period == 2
    assert identified(lambda cells: cells * (1 - 1e-12)).period is None
    assert identified(lambda cells: np.roll(cells, 1, 1) * (1 - 1e-12)).period is None


def test_a_sandpile_settles_when_a_bare_loop_does():
    grains, steps = np.pad([[1000]], 15), 0
    result = settle(Board(grains, rule=SAND))
    while grains.max() > 3:
        grains, steps = topple(grains), steps + 1
    assert result.generation == steps


@pytest.mark.parametrize("start", [noise(4, 5, 2, dtype=np.float32), noise(300, 200, dtype=int)])
def test_npy_reopens_exactly(start, tmp_path):
    rule = Rule.from_function(np.negative, dtype=start.dtype)
    w = LifeWidget(start, rule=rule)
    w.step()
    w.save(path := tmp_path / "board.npy")
    assert_same(np.load(path), -start)
    assert Board(path, rule=rule) == w.board
    w.step()
    w.load(path)
    assert_same(w.cells, -start)
    w.step()
    send(w, "upload", [path.read_bytes()], offset=0, size=path.stat().st_size)
    assert_same(w.cells, -start)


@pytest.mark.parametrize("look", [{"dtype": np.float32, "vmax": 2}, {"states": 3}, {}])
def test_copy_as_python_leaves_a_place_for_a_lambda(look):
    rule = Rule.from_function(step := lambda cells: cells, **look)
    w = LifeWidget(rule=rule, width=5, height=4, seed=1, boundary="dead")
    line = python_of(unwrap(w.board))
    assert w._setup["ruleName"] == "your function"
    assert line.endswith("# Put your rule in place of your_function.")
    copy = eval(line, {"LifeWidget": LifeWidget, "Rule": Rule, "your_function": step})
    assert copy.board == w.board
    assert_same(copy.cells, w.cells)


def test_copy_as_python_says_that_it_holds_one_frame_of_a_recording():
    line = python_of(unwrap(LifeWidget.from_frames(noise(3, 4, 5)).board))
    assert line.endswith("# This is one frame of the recording.")
    assert_same(eval(line).cells, noise(3, 4, 5)[0])


@pytest.mark.parametrize(
    ("numbers", "look", "labels"),
    [
        ([280.003, 299.99], {}, ["280", "300"]),
        ([9.5e-5, 0.9993], {}, ["0", "1"]),
        ([-0.0003, 0.4321], {}, ["0", "0.432"]),
        ([1e6 + 0.2, 1e6 + 0.3], {}, ["1000000.2", "1000000.3"]),
        ([0.0, 1.0], {"vmin": 0.125, "vmax": 299.99}, ["0.125", "299.99"]),
        ([1, 1001], {}, ["1", "1001"]),
    ],
)
def test_a_legend_rounds_only_fitted_fractions_and_alike_in_a_picture(
    numbers, look, labels, tmp_path
):
    w = LifeWidget.from_frames([[numbers] * 2], **look)
    w.save(tmp_path / "a.svg", generations=[0])
    assert w._setup["rule"]["labels"] == labels
    assert re.findall(r">([^<]+)</text>", (tmp_path / "a.svg").read_text("utf-8"))[-2:] == labels


def test_a_page_holds_as_many_frames_as_the_docs_say(tmp_path):
    w = LifeWidget(noise(256, 256), rule=Rule.from_function(np.negative, dtype=np.float32))
    for generation, frames in (350, 351), (450, 151):
        w.generation = generation
        assert len(saved_frame(w, tmp_path / "a.html")[0]["recording"]) == frames


def colours_of(w, path, **options):
    w.save(path, cell_size=1, **options)
    return np.asarray(Image.open(path).convert("RGB"))


@pytest.mark.parametrize("cmap", ["gray", ["black", "white"], "binary_r", "colormap"])
def test_a_picture_is_shaded_from_the_first_boards_range(cmap, tmp_path):
    import matplotlib

    cmap = matplotlib.colormaps["gray"] if cmap == "colormap" else cmap
    cells = np.dstack(
        [noise(20, 30), 280 + 20 * (shares := np.linspace(0, 1, 600).reshape(20, 30))]
    )
    rule = Rule.from_function(np.copy, dtype=float, cmap=cmap, show=lambda cells: cells[..., 1])
    picture = colours_of(LifeWidget(cells, rule=rule), tmp_path / "a.png")
    assert np.abs(picture[:20, :30, 0] - 255 * shares).max() < 2.5


def test_show_can_give_colours(tmp_path):
    w = LifeWidget(noise(20, 30, 3), rule=Rule.from_function(diffuse, dtype=float, show=np.copy))
    assert np.abs(colours_of(w, tmp_path / "a.png")[:20, :30] - 255 * w.cells).max() <= 0.5
    assert np.array_equal(layer(w, "cells"), (255 * w.cells).round() @ [2**16, 2**8, 1])

    down, across = np.mgrid[:60, :80] / 80
    w.cells = np.dstack([down, across, 0.5 + down * across / 4])
    w.save(tmp_path / "a.gif", generations=3, cell_size=1)
    film = Image.open(tmp_path / "a.gif")
    assert np.abs(np.asarray(film.convert("RGB")) - 255 * w.cells).max() < 16
    assert film.n_frames == 3
    w.save(tmp_path / "a.svg", generations=[0, 1], cell_size=1)
    first, _ = re.findall(r'base64,(.*?)"', (tmp_path / "a.svg").read_text("utf-8"))
    picture = Image.open(io.BytesIO(base64.b64decode(first))).convert("RGB")
    assert np.array_equal(picture, (255 * w.cells).round())


def test_a_diagram_a_tour_and_a_comparison_are_saved(tmp_path):
    rule = Rule.from_function(lambda c: np.roll(c, 1), dtype=float, cmap="gray")
    row = LifeWidget(np.eye(1, 30) / 2, rule=rule)
    row.step(9)
    assert (colours_of(row, tmp_path / "a.png")[:10, :30, 0] == 255 * np.eye(10, 30)).all()
    tour = LifeWidget(rule=HEAT, marks=[Mark((1, 1), "here")], stops=[Stop(3, "Smoother")])
    tour.save(tmp_path / "a.gif")
    assert Image.open(tmp_path / "a.gif").n_frames == 4
    both = compare(tour, Board(tour.cells > 0.5))
    both.step(2)
    assert both.boards[0] == tour.board.after(2)
    both.save(tmp_path / "a.svg", generations=[0, 2])


def test_compared_frames_start_together_on_one_scale(tmp_path):
    frames = noise(6, 4, 5)
    watched = LifeWidget.from_frames(frames)
    watched.generation = 3
    both = compare(watched, 10 * frames[:5], list(frames))
    both.step(99)
    assert both.generation == 4
    for board, wanted in zip(both.boards, [frames[4], 10 * frames[4], frames[4]], strict=True):
        assert_same(board.cells, wanted)
    scales = [pane["rule"]["scale"] for pane in both._setup["panes"]]
    assert scales == [[frames.min(), 10 * frames[:5].max()]] * 3


@pytest.mark.parametrize(
    "action",
    [
        lambda w: w.board.pattern,
        lambda w: w.load("0.5,0.2,0.1\n0.1,0.3,0.4"),
        lambda w: w.board.live_cells,
        lambda w: w.board.neighbors,
        lambda w: w.board.to_rle(),
        lambda w: w.board | w.board,
        lambda w: w.place("glider", phase=2),
        lambda w: w.randomize(density=0.5),
        lambda w: w.board.rule.states,
        lambda w: w.save("a.png", overlay="neighbors"),
        lambda w: setattr(w, "overlay", "fate"),
        *(lambda w, kind=kind: w.save(f"a.{kind}") for kind in ("rle", "mc", "cells", "lif")),
        Pattern,
        quiz,
        census,
        parent,
    ],
)
def test_what_needs_states_is_refused_by_name(action, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    w = LifeWidget(noise(5, 6), rule=HEAT)
    with pytest.raises(LifeError, match=r"(?i)numbers|two-state"):
        action(w)
    assert_same(w.cells, noise(5, 6))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"vmax": 2}, "dtype=float"),
        ({"dtype": complex}, "real number"),
        ({"dtype": float, "states": 3}, "Leave out states"),
        ({"dtype": float, "vmin": 2, "vmax": 1}, "below vmax"),
        ({"dtype": float, "cmap": "magam"}, "Did you mean 'magma'"),
        ({"dtype": float, "cmap": ["red"]}, "two or more"),
        ({"dtype": float, "show": np.sum}, "returned shape ()"),
        ({"dtype": float, "show": lambda cells: cells[:, :, 1]}, "shape (50, 80), and raised"),
    ],
)
def test_bad_arguments(options, cause):
    with pytest.raises(LifeError, match=re.escape(cause)):
        LifeWidget(rule=Rule.from_function(diffuse, **options))
