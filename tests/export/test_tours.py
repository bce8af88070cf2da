"""A tour or a recording is saved whole, and the same however far it has been watched."""

from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from life_widget import Board, LifeError, LifeWidget, Rule, Stop, compare
from life_widget.export import reel
from tests.export.reading import cells_in, durations_of, pixels_of, played

FILES = {"a.gif": None, "a.mp4": None, "b.gif": 3, "a.svg": [0, 4], "a.png": [4, 0], "a.html": None}


def tour(boundary="wrap"):
    stops = [Stop(2, "One", region="pattern"), Stop(4, "Two", speed=40), Stop(9, "Three")]
    return LifeWidget(Board("glider", boundary=boundary), speed=5, cell_size=3, stops=stops)


def recording():
    return LifeWidget.from_frames(np.random.default_rng(1).random((31, 6, 8)), cell_size=4)


def texts_in(element):
    return [text.text for text in element.findall("{*}text")]


@pytest.mark.parametrize("make", [tour, lambda: tour("infinite"), recording])
def test_files_are_the_same_after_watching(tmp_path, make):
    def files():
        for name, generations in FILES.items():
            w.save(tmp_path / name, generations=generations)
        return {name: (tmp_path / name).read_bytes() for name in FILES}

    w = make()
    before = files()
    for generation in (4, 30):
        w.generation = generation
        if w.stops:  # as the page does on reaching the stop
            w._receive(
                {"type": "speed", "speed": 40, "tour": "sets", "client": "page", "n": generation}
            )
            assert w.speed == 40
        assert [name for name, now in files().items() if now != before[name]] == []
        assert w.generation == generation
    assert len(pixels_of(tmp_path / "a.gif")) == (10 if w.stops else 31)


def test_far_stops_are_reached_by_skipping_frames(tmp_path, monkeypatch):
    monkeypatch.setattr(reel, "LONGEST_TOUR", 40)
    ends = [0, 5, 701, 5003]
    w = LifeWidget("glider", width=13, height=11, theme="classic", cell_size=3)
    w.stops = [Stop(generation) for generation in ends]
    w.save(tmp_path / "a.gif")
    frames = [cells_in(frame, 3) for frame in pixels_of(tmp_path / "a.gif")]
    waits = [i for i, length in enumerate(durations_of(tmp_path / "a.gif")) if length > 1000]
    assert 30 <= len(frames) <= 40 and waits[:2] == [0, 5] and waits[-1] == len(frames) - 1
    assert np.array_equal([frames[i] for i in waits], played(w, ends))


def test_a_strip_and_a_film_show_each_stops_region(tmp_path):
    w = LifeWidget(seed=1, width=40, height=30, theme="classic", cell_size=4)
    boxes = [(0, 0, 30, 40), (3, 5, 18, 25), (20, 30, 30, 40), (20, 30, 30, 40)]
    w.stops = [Stop(1, "a", region=boxes[1]), Stop(1, "b", region=boxes[2])]
    w.save(tmp_path / "a.svg", generations=[0, 1, 2])
    w.save(tmp_path / "a.png", generations=[0, 1, 2])
    w.save(tmp_path / "a.gif", generations=[0, 1, 2])
    svg, [strip] = ElementTree.parse(tmp_path / "a.svg").getroot(), pixels_of(tmp_path / "a.png")
    assert [text for text in texts_in(svg) if len(text) == 1] == ["a", "b"]
    panels, frames = svg.findall("{*}svg"), pixels_of(tmp_path / "a.gif")
    for panel, frame, box, cells in zip(
        panels, frames, boxes, played(w, [0, 1, 1, 2]), strict=True
    ):
        x, y, wide, high = (int(panel.get(name)) for name in ("x", "y", "width", "height"))
        size, wanted = high // (box[2] - box[0]), cells[box[0] : box[2], box[1] : box[3]]
        assert high in (120, 121) and np.array_equal(
            cells_in(strip[y : y + high, x : x + wide], size), wanted
        )
        x = (frame.shape[1] - wide) // 2
        assert np.array_equal(cells_in(frame[y : y + high, x : x + wide], size), wanted)
    w.save(tmp_path / "a.svg", generations=[0, 2], region=(0, 0, 5, 5))
    panels = ElementTree.parse(tmp_path / "a.svg").findall("{*}svg")
    assert [panel.get("width") for panel in panels] == ["20", "20"]


def test_a_tour_has_the_widgets_overlay_where_there_is_room_for_it(tmp_path):
    w = LifeWidget(seed=1, width=300, height=300, overlay="neighbors")
    w.stops = [Stop(1, "Each number counts live neighbours.", region=(5, 5, 8, 9))]
    w.save(tmp_path / "a.svg", generations=[0, 1])
    whole, close = ElementTree.parse(tmp_path / "a.svg").findall("{*}svg")
    counts = w.board.after(1).neighbors[5:8, 5:9].ravel()
    assert (texts_in(whole), texts_in(close)) == ([], list(map(str, counts)))


@pytest.mark.parametrize("speed", [3, 7, 30, 40, 45, 50])
def test_a_gif_keeps_time(tmp_path, speed):
    LifeWidget("block", speed=speed, cell_size=1).save(tmp_path / "a.gif", generations=2 * speed)
    durations = durations_of(tmp_path / "a.gif")
    assert sum(durations) == 2000 and min(durations) >= 20 and np.ptp(durations) <= 10


def test_a_page_that_would_lose_something_is_refused(tmp_path):
    changed = LifeWidget("glider")
    changed.step(3)
    changed.rule = "HighLife"
    changed.reset()
    resized, shaded = LifeWidget(rule=np.flip), Rule.from_function(np.flip, dtype=float)
    resized.step(2)
    resized.width = 9
    for w, says in [
        (changed, "generation 3 the rule or the size"),
        (LifeWidget(width=600, height=600, stops=[Stop(1)]), "cannot lead this tour"),
        (LifeWidget("gun", boundary="infinite", stops=[Stop(5000)]), "too wide"),
        (resized, "generation 2 the rule or the size"),
        (LifeWidget(rule=lambda cells: 1 / 0), "ZeroDivisionError"),
        (LifeWidget(np.eye(512), rule=shaded, stops=list(map(Stop, range(200)))), "all the stops"),
    ]:
        with pytest.raises(LifeError, match=says):
            w.save(tmp_path / "a.html")
    assert not list(tmp_path.iterdir())


def test_compared_states_keep_their_colours_and_their_own_legends(tmp_path):
    cells, other = np.ones((2, 4, 30), int)
    other[1, 2], colours = 2, ["black", "green", "red"]
    rules = [
        Rule.from_function(np.copy, states=3, colors=colours, names=names)
        for names in (["soil", "tree", "fire"], ["sea", "weed", "crab"])
    ]
    boards = Board(cells, rule=rules[0]), Board(other, rule=rules[1])
    both = compare(*boards, labels=["wood", "reef"], cell_size=16)
    both.save(tmp_path / "a.svg")
    svg = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert " ".join(texts_in(svg)[2:]) == "wood: soil tree fire reef: sea weed crab"
    both.save(tmp_path / "a.png")
    pixels = np.array(Image.open(tmp_path / "a.png").convert("RGB"))
    for panel, colour in zip(svg.findall("{*}svg"), [(0, 128, 0), (255, 0, 0)], strict=True):
        board = pixels[int(panel.get("y")) :, int(panel.get("x")) :][:64, :480]
        middles, rims = board[8::16, 8::16], board[8::16, 2::16]
        assert tuple(middles[1, 2]) == colour
        assert np.argwhere((middles != rims).any(axis=2)).tolist() == [[1, 2]]
