"""Marks and stops as values, as traits and on the wire."""

import json
import math
import pickle
import subprocess
from itertools import chain, product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from life_widget import LifeError, LifeWidget, Mark, Stop
from life_widget.cells.grids import Grid
from life_widget.wrapping import unwrap
from tests.widget.wire import send

MOVER = Path(__file__).parents[2] / "js/src/sim/marks.js"
GRIDS = ("T9,7", "P9,7", "K9*,7", "K9,8*+1", "T9+2,7", "C9,7", "S7", "T0,7", "P9,0", "infinite")


def setup_of(w):
    return json.loads(json.dumps(w.get_state()["_setup"], allow_nan=False))


def test_every_way_to_name_the_same_cells_gives_the_same_mark():
    cells, mask = [(0, 1), (2, 2)], np.array([[0, 1, 0], [0, 0, 0], [0, 0, 1]])
    ways = [set(cells), iter(cells), np.argwhere(mask), mask, mask > 0, (mask > 0).tolist()]
    assert {Mark(where, "a") for where in ways} == {Mark(cells, "a")}
    assert Mark((3, 4)) == Mark(np.array([3, 4])) == Mark({(3, 4)}) != Mark((4, 3))
    assert repr(Mark((3, 4), 7)) == "<Mark '7' on the cell (3, 4)>"
    assert pickle.loads(pickle.dumps(Mark(mask))) == Mark(mask)


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda: Mark("glider"), "goes on a cell"),
        (lambda: Mark((1, 2, 3)), "goes on a cell"),
        (lambda: Mark(None), "goes on a cell"),
        (lambda: Mark((1.5, 2)), "whole"),
        (lambda: Mark((5, 5, 3, 3)), "top, left, bottom, right"),
        (lambda: Mark(np.ones((300, 300), bool)), "a box round them"),
        (lambda: Mark((1, 1), ["a"]), "string"),
        (lambda: Mark((1, 1), "a" * 999), "Shorten"),
        (lambda: Mark((1, 1), color="url(x)"), "not a colour"),
        (lambda: Mark((1, 1), generations=30), r"range\(30, 31\)"),
        (lambda: Mark((1, 1), generations=range(0)), "not empty"),
        (lambda: Mark((1, 1), velocity=0.25), "rows, cols"),
        (lambda: Mark((1, 1), velocity=(math.nan, 0)), "velocity"),
        (lambda: Stop("Look"), "whole"),
        (lambda: Stop(1, region="view"), '"pattern"'),
        (lambda: Stop(1, speed=0), "more than 0"),
        (lambda: LifeWidget(marks=[(1, 2)]), "not a Mark"),
        (lambda: LifeWidget(stops=[30]), "not a Stop"),
    ],
)
def test_bad_values_are_refused_with_the_remedy(make, says):
    with pytest.raises(LifeError, match=says):
        make()


def test_the_traits_tell_observers_and_the_browser():
    w, heard = LifeWidget("glider", marks=[Mark((1, 1), "a")]), []
    w.observe(lambda change: heard.append((change.name, len(change.new))), ["marks", "stops"])
    w.marks += [Mark(np.zeros((3, 3), bool), "nothing")]
    w.stops = [Stop(2**70, speed=math.inf), Stop(np.int64(3), "b", region=np.arange(4))]
    for change in (lambda: w.marks.append(Mark((2, 2))), lambda: setattr(w, "stops", [Stop(1), 2])):
        with pytest.raises(LifeError):
            change()
    assert heard == [("marks", 2), ("stops", 2)]
    assert [mark["text"] for mark in setup_of(w)["marks"]] == ["a", "nothing"]
    assert [stop["generation"] for stop in setup_of(w)["stops"]] == ["3", str(2**70)]
    w.marks = None
    assert w.marks == []


@pytest.mark.parametrize("boundary", ["wrap", "infinite"])
def test_play_halts_on_each_stop_at_any_speed_but_a_jump_does_not(boundary):
    stops = [Stop(0), Stop(7), Stop(7), Stop(1001)]
    w = LifeWidget("glider", boundary=boundary, speed=math.inf, stops=stops)
    for wanted in (7, 1001):
        w.play()
        while w.playing and w.generation < 5000:
            send(w, "tick")
        assert (w.generation, w.playing) == (wanted, False)
    w.reset()
    w.step(20)
    assert w.generation == 20


def test_a_waiting_play_takes_the_speed_of_the_stop_at_which_it_halts():
    w = LifeWidget("glider", speed=500, stops=[Stop(2, speed=300), Stop(4)])
    w.play(until=9, wait=True)
    assert (w.generation, w.speed) == (2, 300)


def test_a_waiting_play_does_not_keep_the_speed_of_a_later_stop():
    w = LifeWidget("glider", speed=500, stops=[Stop(2, speed=300), Stop(4, speed=500)])
    for start, speed in [(0, 500), (2, 300)] * 2:
        while w.generation < 4:
            w.play(wait=True)
        w.generation = start
        w.play(until=start + 1, wait=True)
        assert w.speed == speed
    w.speed = 200  # chosen after the stop, so it holds
    w.generation = 2
    w.play(until=3, wait=True)
    assert w.speed == 200


def test_the_browser_moves_marks_as_saved_pictures_do():
    marks = [
        Mark((1, 2, 4, 6), velocity=(1 / 4, -1 / 3)),
        Mark((3, 3), velocity=(-0.5, 2), generations=range(5, 10**20, 2)),
        Mark({(0, 0), (1, 2), (2, 1)}, velocity=(1, 1 / 2)),
        Mark(set()),
    ]
    generations, cases, wanted = [*range(-3, 90), 10**18 + 1], [], []
    for boundary in GRIDS:
        setup = setup_of(LifeWidget(density=0, boundary=boundary, marks=marks))
        cases.append([setup["marks"], setup["grid"]])
        grid = Grid.parse(boundary)
        for mark, at in product(map(unwrap, marks), generations):
            box = mark.box_at(at, grid)
            wanted.append([*box, *chain(*mark.overhang(box, grid))] if box else [])
    script = f"""
        import {{ markBox, overhang }} from "{MOVER.as_uri()}";
        for (const [marks, grid] of {json.dumps(cases)}) for (const mark of marks)
          for (const at of {list(map(str, generations))}) {{
            grid.infinite = !grid.height || !grid.width;
            const box = markBox(mark, BigInt(at), grid);
            const across = box ? overhang(mark, box, grid).flatMap(Object.values) : [];
            console.log([...(box ?? []), ...across].join(" "));
          }}"""
    command = ["node", "--input-type=module"]
    found = subprocess.run(command, input=script, capture_output=True, text=True)
    assert found.returncode == 0, found.stderr
    assert found.stdout.splitlines() == [" ".join(map(str, numbers)) for numbers in wanted]


@pytest.mark.parametrize("boundary", ["wrap", "klein"])
def test_a_mark_covers_its_glider_on_both_sides_of_an_edge(boundary, tmp_path):
    options = {"width": 12, "height": 10, "boundary": boundary, "theme": "classic", "cell_size": 20}
    riding = Mark((2, 3, 7, 8), color="red", velocity=(1 / 4, 1 / 4))
    w = LifeWidget("glider", marks=[riding], **options)
    for generation in range(12, 23):
        w.generation = generation
        w.save(tmp_path / "a.png")
        middles = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))[10::20, 10::20]
        assert middles[w.cells == 1][:, 0].all()  # black, but for the tint


def test_a_mask_on_the_plane_lies_over_the_cells_and_stays_there():
    w = LifeWidget("acorn")
    w.marks, first = [Mark(w.cells == 1)], w.board
    w.step(50)
    w.marks += [Mark(w.cells == 1)]
    assert w.marks == [Mark(first.live_cells), Mark(w.board.live_cells)]
    with pytest.raises(LifeError, match="place is unclear"):
        w.marks = [Mark(first.cells == 1)]
    w.marks = [Mark(np.argwhere(w.cells == 1) + w.board.bounds[:2])]
    assert w.marks == [Mark(w.board.live_cells)]
