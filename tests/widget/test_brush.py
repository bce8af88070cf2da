"""The brush, clicks, the selected box, and copies and pages of a run of numbers."""

from itertools import pairwise

import numpy as np
import pytest

from life_widget import LifeError, LifeWidget, Rule
from tests.widget.test_protocol import request
from tests.widget.wire import header, saved_frame, send, split


def decay(cells):
    return cells // 2


def numbers(shape=(3, 4), dtype=float, **look):
    cells = np.random.default_rng(1).uniform(-5, 90, shape).astype(dtype)
    return LifeWidget(cells, rule=Rule.from_function(decay, dtype=dtype, **look), boundary="dead")


@pytest.mark.parametrize(
    ("make", "name", "value", "says"),
    [
        (LifeWidget, "brush_value", 2, "only states 0 to 1"),
        (LifeWidget, "brush_radius", 101, "from 0 to 100"),
        (LifeWidget, "brush_radius", 1.5, "whole number"),
        (numbers, "brush_value", np.nan, "NaN"),
        (lambda: numbers(dtype=int), "brush_value", 0.5, "not a whole number"),
        (lambda: numbers((3, 4, 2)), "brush_value", (1, 2, 3), "each of 2 channels"),
        (LifeWidget, "selection_bounds", (1, 2), "top, left, bottom, right"),
        (LifeWidget, "selection_bounds", (3, 3, 3, 9), "no cells"),
        (LifeWidget, "selection_bounds", (60, 0, 70, 9), "off the board"),
    ],
)
def test_a_bad_value_is_refused_and_changes_nothing(make, name, value, says):
    before = getattr(w := make(), name)
    with pytest.raises(LifeError, match=says):
        setattr(w, name, value)
    assert getattr(w, name) == before


def test_the_brush_follows_the_rule():
    w, heard = LifeWidget(rule="WireWorld", brush_value=3), []
    w.observe(lambda change: heard.append(change["new"]), "brush_value")
    w.rule = "Life"
    w.undo()
    assert heard == [1, 3]
    assert numbers(vmax=7).brush_value == 7


def test_every_callback_hears_a_click_though_one_fails():
    w, heard = LifeWidget(editable=False), []
    for callback in (lambda row, col: 1 / 0, hear := lambda *cell: heard.append(cell), hear):
        w.on_click(callback)
    assert "ZeroDivisionError" in send(w, "click", row="2", col="3")["notice"]["text"]
    assert heard == [(2, 3)]


def test_the_density_control_scales_the_shares():
    w = LifeWidget(rule="WireWorld", density=[0.1, 0, 0.3])
    send(w, "set", name="density", value=0.8)
    w.randomize(seed=1)
    assert w.board == LifeWidget(rule="WireWorld", density=[0.2, 0, 0.6], seed=1).board


def test_the_graph_shows_a_small_change_of_mean_but_not_rounding():
    for means, line in (([285, 289, 293], [0, 50, 100]), ([285, 285 + 1e-12, 285], [50] * 3)):
        w = LifeWidget.from_frames(np.reshape(means, (3, 1, 1)), vmin=280, vmax=300)
        assert header(w)["lines"] == [line]


@pytest.mark.parametrize(
    "make",
    [
        numbers,
        lambda: numbers((5, 2), int),
        lambda: numbers((1, 4, 3), np.float32, show=np.sin, cmap="gray"),
        lambda: LifeWidget(np.eye(3) / 3, rule=Rule.from_function(lambda c: c / 7, dtype=float)),
        lambda: LifeWidget.from_frames(np.arange(24).reshape(2, 3, 4)),
        lambda: LifeWidget.from_frames(np.arange(24).reshape(2, 3, 4) - 20),
        lambda: LifeWidget.from_frames(np.random.default_rng(1).random((2, 3, 4, 2), np.float32)),
    ],
)
def test_copy_as_python_gives_the_same_cells(make):
    (w := make()).step()
    copy = eval(request(w, "export", format="python"), globals() | {"your_function": np.copy})
    assert np.array_equal(copy.cells, w.cells)
    if "decay" in str(w.board.rule):
        assert (copy.cells.dtype, copy.boundary) == (w.cells.dtype, "dead")


def means_in_page(w, path):
    """By generation."""
    fields, _, rest = saved_frame(w, path)
    ends = np.cumsum([0, *fields["recording"]])
    pictures = [split(rest[start:end])[0] for start, end in pairwise(ends)]
    return {int(each["generation"]): each["means"][0] for each in pictures}


def test_a_page_has_only_what_a_random_function_really_made(tmp_path):
    rule = Rule.from_function(lambda cells: np.random.random(cells.shape), dtype=float)
    w = LifeWidget(np.zeros((20, 20)), rule=rule, rewind_budget=200_000)
    w.step(150)
    seen = dict(zip(w.history["generation"], w.history["mean"], strict=True))
    means = means_in_page(w, tmp_path / "a.html")
    assert 10 < len(means) < 151 and max(means) == 150
    assert means == {generation: seen[generation] for generation in means}


def test_a_page_ends_where_the_function_fails_and_keeps_to_its_size(tmp_path, monkeypatch):
    rule = Rule.from_function(lambda c: c + (1 if c.max() < 9 else np.nan), dtype=float)
    w = LifeWidget(np.zeros((2, 2)), rule=rule)
    assert means_in_page(w, tmp_path / "a.html") == {n: n for n in range(10)}
    monkeypatch.setattr("life_widget.widget.saving.MOST_RECORDED_BYTES", 3_000_000)
    means = means_in_page(numbers((700, 700)), path := tmp_path / "b.html")
    assert (min(means), max(means)) == (0, 100) and path.stat().st_size < 5_500_000
