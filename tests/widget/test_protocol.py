"""Both ends of the wire, and both engines of a page, held to each other."""

import base64
import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from life_widget import Board, LifeWidget, Mark, Rule, Stop, compare
from life_widget.render import themes
from life_widget.render import tones as python_tones
from life_widget.widget.wire import origin
from life_widget.widget.wire.commands import COMMANDS
from life_widget.widget.wire.layers import Layer, encode_frame
from tests.engines.test_conformance import random_map
from tests.oracles import live, random_cells
from tests.widget.wire import Clock, header, saved_frame, send, split

JS = Path(__file__).parents[2] / "js"
FIXTURE, FIELDS, BEHAVIOUR = (
    json.loads((JS / f"test/fixtures/{name}.json").read_text("utf-8"))
    for name in ("frame", "fields", "behaviour")
)
SHARED = [name for name, case in BEHAVIOUR.items() if not case.get("needsPython")]


def test_python_writes_the_fixture_frame():
    layers = {
        name: Layer(
            np.array(each["values"]),
            int(each["top"]),
            int(each["left"]),
            each["bits"],
            each["shift"],
        )
        for name, each in FIXTURE["layers"].items()
    }
    assert encode_frame(FIXTURE["header"], layers) == base64.b64decode(FIXTURE["frame"])


def request(widget, kind, buffers=(), **fields):
    """Deliver a message, and return the reply to it."""
    replies = []
    widget.send = replies.append
    send(widget, kind, buffers, wantsReply=True, **fields)
    return replies[-1].get("reply")


def test_every_field_that_python_sends_has_a_fixture_of_its_type(monkeypatch, tmp_path):
    edge = LifeWidget("glider", width=9, height=9, overlay="objects", cell_size=8)
    edge.step(40)
    send(edge, "select", all=True)
    edge.marks = [Mark({(1, 2)}, "a", color="teal", generations=range(9), velocity=(1, 0))]
    edge.stops = [Stop(3, "b", region=(0, 0, 2, 2), speed=5)]
    ended, far = LifeWidget("block"), LifeWidget(seed=1, boundary="infinite")
    ended.step(3)
    send(far, "seek", generation=10**30)
    playing = LifeWidget(playing=True)
    send(playing, "tick", roundTrip=0)
    coming = split(split(playing.get_state("_frame")["_frame"])[2])[0]
    named = LifeWidget(rule=Rule.from_function(lambda cells: print("hello") or cells, states=3))
    named.step(2)
    named.step(-1)
    shaded = LifeWidget.from_frames(np.ones((1, 1, 2)))
    widgets = [named, shaded, playing, edge, ended, far, compare("glider", "block")]
    widgets.append(LifeWidget("WireWorld clock"))
    sparse = LifeWidget("block", width=600, height=600)
    saved = saved_frame(shaded, tmp_path / "a.html")[0]
    monkeypatch.setattr(origin, "_request", lambda: {"content": {"comm_id": "a menu"}})
    sent = {
        "Setup": [w._setup for w in widgets],
        "Mark": edge._setup["marks"],
        "Stop": edge._setup["stops"],
        "Grid": [w._setup["grid"] for w in widgets],
        "Rule": [w._setup["rule"] for w in widgets],
        "Frame": [coming, saved, *map(header, [*widgets, sparse])],
        "Origin": [far._setup["origin"], LifeWidget()._setup["origin"]],
        "Snapshot": [header(sparse)["snapshot"]],
        "Notice": [header(edge)["notice"]],
        "Stamp": request(edge, "library"),
    }
    for kind, example in FIELDS.items():
        found = {(name, type(value)) for each in sent[kind] for name, value in each.items()}
        given = {(name, of) for name, of in found if of is not type(None)}
        assert given == {(name, type(value)) for name, value in example.items()}, kind
        assert {name for name, _ in found} == example.keys(), kind


def test_every_command_has_a_fixture():
    sent = {line["send"]["type"] for case in BEHAVIOUR.values() for line in case["script"]}
    assert sent == COMMANDS.keys()


def check(line, setup, frame, cells, reply, edits):
    for expected, got in ((line.get("setup", {}), setup), (line.get("frame", {}), frame)):
        assert {name: got.get(name) for name in expected} == expected, line
    if "live" in line:
        assert cells == {(int(row), int(col)) for row, col in line["live"]}, line
    assert line.get("replyHas", "") in str(reply), line
    assert line.get("editsHave", "") in str(edits), line


@pytest.mark.parametrize("name", BEHAVIOUR)
def test_python_behaves_as_the_fixture_says(name):
    w = LifeWidget(**BEHAVIOUR[name]["widget"])
    clock = Clock(w)
    for line in BEHAVIOUR[name]["script"]:
        clock.now += line.get("wait", 0)
        fields = dict(line["send"])
        buffers = [line["buffer"].encode()] if "buffer" in line else []
        w.send = (sent := []).append
        send(w, fields.pop("type"), buffers, wantsReply=True, **fields)
        check(line, w._setup, header(w), live(w), sent[-1].get("reply"), sent[0].get("edits"))


def run_locally(widgets, scripts, **shared):
    """What the page's own source answers to each line of each script, and its tones."""
    given = [
        {"setup": w._setup, "frame": base64.b64encode(w._frame).decode(), "script": script} | shared
        for w, script in zip(widgets, scripts, strict=True)
    ]
    command = ["node", JS / "test/run-local.js"]
    result = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", SHARED)
def test_the_page_behaves_as_the_fixture_says(name):
    script = BEHAVIOUR[name]["script"]
    [answers] = run_locally([LifeWidget(**BEHAVIOUR[name]["widget"])], [script])["answers"]
    for line, answer in zip(script, answers, strict=True):
        layer = answer["frame"]["layers"]["cells"]
        places = (divmod(i, layer["cols"]) for i, state in enumerate(layer["values"]) if state)
        cells = {(int(layer["top"]) + row, int(layer["left"]) + col) for row, col in places}
        check(
            line, answer["setup"], answer["frame"], cells, answer.get("reply"), answer.get("edits")
        )


RULES = ["Life", "B013/S2V", "B2/S34H", "tlife", "Star Wars", "23/3/200", random_map(3)]
TABLES = [Rule("WireWorld"), Rule("Langton's ant")]
GRIDS = ["T9,7", "T1,1", "P9,7", "T9+2,7", "T9,7-3", "K8*,7", "K8*+1,7", "K9,6*+1", "C9,7", "S8"]


@pytest.fixture(scope="module")
def runs():
    boards = [
        Board("acorn", boundary="infinite").after(3),
        Board(boundary="infinite").placed("glider", 2**70, -9),
    ]
    boards.append(
        Board(random_cells((6, 9)), rule=Rule.from_kernel([[2, -1, 1]], birth=[1, 2], survival=[0]))
    )
    for grid in ("T0,7", "T5,0", "P0,7", "P5,0"):
        boards += [Board(random_cells((7, 5)), rule=rule, boundary=grid) for rule in RULES[::4]]
    boards += [Board("WireWorld diodes"), Board("Langton's ant").after(200)]
    for rule in [*RULES, *TABLES]:
        for grid in GRIDS:
            cells = random_cells(Board(boundary=grid).cells.shape, Rule(rule).states)
            boards.append(Board(cells, rule=rule, boundary=grid))
    widgets = [
        LifeWidget(board, overlay="fate" if board.rule in TABLES else "convolution")
        for board in boards
    ]
    script = [{"send": {"type": "export"}}, {"send": {"type": "step", "by": 1}}] * 12
    return boards, run_locally(widgets, [script] * len(widgets))


@pytest.mark.slow
def test_the_page_engine_is_pythons_cell_for_cell(runs):
    boards, results = runs
    for board, steps in zip(boards, results["answers"], strict=True):
        assert len(steps) == 24
        for generations, step in enumerate(steps[::2]):
            expected, got = board.after(generations), Board(step["reply"])
            assert (got, got.generation) == (expected, expected.generation)
            assert "lines" not in step["frame"]  # the kernel's, which no longer fit the graph
            if board.width and board.height:
                layers = step["frame"]["layers"]
                assert layers["counts"]["values"] == expected.neighbors.ravel().tolist()
                assert layers["next"]["values"] == expected.after(1).cells.ravel().tolist()


def test_both_ends_lay_out_the_palette_alike(runs):
    tones = runs[1]["tones"]
    for name in ("AGE", "BIRTH", "DEATH", "DYING", "DYINGS", "GRID", "SHADE", "SHADES", "TRAIL"):
        assert tones[name] == getattr(python_tones, name)
    assert len(themes.palette("auto")) == tones["SHADE"] + tones["SHADES"]
