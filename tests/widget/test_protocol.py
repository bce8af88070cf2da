"""Both ends of the wire, and both engines of a page, held to each other."""

import base64
import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from life_widget import Board, LifeWidget, Rule
from life_widget.drawing import themes
from life_widget.drawing.frames import Layer, encode_frame
from tests.engines.test_conformance import random_map
from tests.oracles import live, random_cells
from tests.widget.wire import header, send

JS = Path(__file__).parents[2] / "js"
FIXTURE = json.loads((JS / "test/fixtures/wire.json").read_text())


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
    assert FIXTURE["header"].keys() <= header(LifeWidget()).keys()


def test_python_obeys_the_fixture_message():
    w, fields = LifeWidget(density=0, boundary="infinite"), dict(FIXTURE["message"])
    send(w, fields.pop("type"), **fields)
    assert live(w) == {(2**70, -3)}


def node(script, given=None):
    command = ["node", JS / "test" / script]
    result = subprocess.run(command, input=json.dumps(given), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


RULES = ["Life", "B013/S2V", "B2/S34H", "tlife", "Star Wars", "23/3/200", random_map(3)]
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
    for rule in RULES:
        for grid in GRIDS:
            cells = random_cells(Board(boundary=grid).cells.shape, Rule(rule).states)
            boards.append(Board(cells, rule=rule, boundary=grid))
    widgets = [LifeWidget(board, overlay="convolution") for board in boards]
    given = [{"setup": w._setup, "frame": base64.b64encode(w._frame).decode()} for w in widgets]
    return boards, node("run-standalone.js", given)


def test_the_page_engine_is_pythons_cell_for_cell(runs):
    boards, results = runs
    for board, steps in zip(boards, results["steps"], strict=True):
        assert len(steps) == 12
        for generations, step in enumerate(steps):
            expected, got = board.after(generations), Board(step["rle"])
            assert (got, got.generation) == (expected, expected.generation)
            if board.width:
                assert step["counts"] == expected.neighbors.ravel().tolist()
                assert step["next"] == expected.after(1).cells.ravel().tolist()


def test_both_ends_lay_out_the_palette_alike(runs):
    tones = runs[1]["tones"]
    assert tones == {name: getattr(themes, name) for name in tones}
    assert len(themes.palette("auto")) == tones["SHADE"] + tones["SHADES"]
