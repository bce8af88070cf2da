"""A GIF or an MP4 is the run that the widget plays."""

import sys
import time
from itertools import count, pairwise

import imageio_ffmpeg
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import LifeError, LifeWidget, Stop
from tests.export.reading import cells_in, durations_of, pixels_of, played


def test_a_gif_has_the_edits_that_playing_shows(tmp_path):
    w = LifeWidget(density=0, width=12, height=9, theme="classic", cell_size=6)
    w.step(5)
    w.place("block", 2, 2)
    w.reset()
    w.save(tmp_path / "a.gif")
    populations = [cells_in(frame, 6).sum() for frame in pixels_of(tmp_path / "a.gif")]
    assert (populations[:7], set(populations[7:]), w.generation) == ([0] * 5 + [4] * 2, {4}, 0)


@settings(max_examples=15, derandomize=True, deadline=None)
@given(
    st.lists(st.integers(0, 12), max_size=3), st.lists(st.integers(0, 20), min_size=1, max_size=6)
)
def test_any_generations_of_an_edited_run_are_those_of_the_widget(tmp_path_factory, edits, wanted):
    w = LifeWidget(seed=3, width=12, height=9, theme="classic", cell_size=3)
    for generation in edits:
        w.generation = generation
        w.toggle(generation % 9, generation % 12)
    w.save(path := tmp_path_factory.mktemp("gif") / "a.gif", generations=wanted)
    assert np.array_equal([cells_in(frame, 3) for frame in pixels_of(path)], played(w, wanted))


def test_a_function_is_asked_once_for_each_generation(tmp_path):
    calls, rng = [], np.random.default_rng(1)

    def noise(cells):
        calls.append(1)
        return rng.random(cells.shape) < 0.5

    w = LifeWidget(seed=1, width=9, height=7, rule=noise, theme="classic", cell_size=3)
    w.step(6)
    w.generation = 0
    w.save(tmp_path / "a.svg", generations=range(6), region="pattern", overlay="fate")
    assert len(calls) == 6
    w.save(tmp_path / "a.gif", generations=10)
    saved = [cells_in(frame, 3) for frame in pixels_of(tmp_path / "a.gif")]
    assert np.array_equal(saved, played(w, range(10))) and len(calls) == 9


def test_a_gif_follows_a_change_of_size(tmp_path):
    w = LifeWidget("block", width=6, height=6, theme="classic", cell_size=3)
    w.step(2)
    w.width = 10
    w.place("block", 0, 7)
    w.reset()
    w.save(tmp_path / "a.gif", generations=3)
    assert np.array_equal(cells_in(pixels_of(tmp_path / "a.gif")[2], 3), played(w, [2])[0])


def test_a_long_gif_of_a_still_life_lasts_as_long_as_asked(tmp_path):
    LifeWidget("block", speed=1, cell_size=2).save(tmp_path / "a.gif", generations=700)
    assert durations_of(tmp_path / "a.gif") == [1000] * 700


@pytest.mark.parametrize("generations", [10**9, 10**30, 90_000, range(10**30), count()])
def test_too_many_generations_are_refused_before_they_are_run(tmp_path, generations):
    w = LifeWidget("gun", boundary="infinite")
    w.step()
    began = time.process_time()
    with pytest.raises(LifeError, match="generations"):
        w.save(tmp_path / "a.gif", generations=generations)
    assert time.process_time() - began < 5 and not list(tmp_path.iterdir())


def test_the_gif_of_a_tour_waits_at_each_stop_and_ends_at_the_last(tmp_path):
    stops = [Stop(0, "One"), Stop(2, "Two", speed=5), Stop(2, "Three"), Stop(4, "Four")]
    LifeWidget("block", speed=10, stops=stops).save(tmp_path / "a.gif")
    durations = [min(each, 1500) for each in durations_of(tmp_path / "a.gif")]
    assert durations == [1500, 100, 1500, 1500, 200, 1500]
    frames = pixels_of(tmp_path / "a.gif")
    assert [(a != b).any() for a, b in pairwise(frames)] == [False, True, True, False, True]


def test_an_mp4_has_the_run_at_its_speed(tmp_path):
    w = LifeWidget(seed=1, width=15, height=9, theme="classic", cell_size=10, speed=5)
    w.save(tmp_path / "a.mp4", generations=6)
    facts, *frames = imageio_ffmpeg.read_frames(str(tmp_path / "a.mp4"))
    found = [np.frombuffer(frame, np.uint8).reshape(*facts["size"][::-1], 3) for frame in frames]
    assert np.array_equal([cells_in(frame, 10) for frame in found], played(w, range(6)))
    assert facts["fps"] == 5


def test_an_mp4_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    with pytest.raises(LifeError, match="pip install imageio-ffmpeg"):
        LifeWidget("block").save(tmp_path / "a.mp4")
    assert not list(tmp_path.iterdir())


def test_a_function_that_repeats_by_chance_is_not_looped(tmp_path):
    steps = count()
    w = LifeWidget(density=0, width=4, height=4, rule=lambda cells: cells | (next(steps) == 9))
    w.save(tmp_path / "a.gif", cell_size=1)
    assert len(durations_of(tmp_path / "a.gif")) == 100


def test_a_failure_of_ffmpeg_is_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", sys.executable)  # which knows none of its options
    with pytest.raises(LifeError, match="ffmpeg could not"):
        LifeWidget("blinker").save(tmp_path / "a.mp4")
    assert not list(tmp_path.iterdir())
