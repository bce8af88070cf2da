"""Each family of rules through the widget and the measuring functions."""

import numpy as np
import pytest

from life_widget import Board, LifeWidget, Rule, identify
from life_widget.widget.wire.protocol import python_of
from life_widget.wrapping import unwrap
from tests.oracles import GOLLY, random_cells
from tests.widget.wire import header, send


def cycle(cells):
    return (cells + 1) % 3


RULES = {
    "function": lambda: Rule.from_function(cycle, names=["a", "b", "c"]),
    "elementary": lambda: Rule.elementary(30),
    "wolfram": lambda: Rule("W30"),
    "larger": lambda: Rule("R3,C4,M1,S12..21,B14..19,NC"),
    "long range": lambda: Rule("R60,C0,M1,S5..9000,B100..8000,NM"),
    "built in": lambda: Rule("WireWorld"),
    "file": lambda: Rule.from_file(GOLLY / "Rules" / "Codd.rule"),
}


@pytest.fixture(params=RULES)
def w(request):
    rule = RULES[request.param]()
    return LifeWidget(random_cells((9, 12), rule.states), rule=rule)


def test_copy_as_python_rebuilds_the_board(w):
    names = {"LifeWidget": LifeWidget, "Rule": Rule, "cycle": cycle}
    copy = eval(python_of(unwrap(w.board)), names)
    assert (copy.board, str(copy.board.rule)) == (w.board, str(w.board.rule))


@pytest.mark.parametrize("overlay", ["neighbors", "fate", "objects", "convolution"])
def test_an_overlay_is_shown_or_refused(w, overlay):
    answer = send(w, "overlay", overlay=overlay)
    if overlay == "convolution" and str(w.board.rule)[:3] in ("R60", "Wir", "Cod"):
        assert "overlay cannot show" in answer["notice"]["text"]
    else:
        assert "next" in [layer["name"] for layer in answer["layers"]]
        assert not answer.get("notice")


def upload(w, text):
    return send(w, "upload", [text.encode()], offset=0, size=len(text))


def test_a_board_s_own_table_is_known_to_pastes_and_no_other_is_read(monkeypatch):
    monkeypatch.chdir(GOLLY / "Rules")
    w = LifeWidget(rule=Rule.from_file("Codd.rule"), density=0)
    assert not upload(w, "x = 2, y = 1, rule = Codd\nAG!").get("notice")
    w.load("x = 2, y = 1, rule = Codd\nAG!")
    assert np.sort(w.cells.ravel())[-2:].tolist() == [1, 7]
    assert "Devore.rule" in upload(w, "x = 1, y = 1, rule = Devore\nA!")["notice"]["text"]
    send(w, "set", name="rule", value="Devore")
    assert "Unknown rule" in header(w)["notice"]["text"]


def test_a_pattern_opens_on_the_plane_and_a_rule_alone_on_a_board():
    assert LifeWidget("Langton's ant").boundary == "infinite"
    assert LifeWidget(rule="WireWorld").boundary == Board(rule="Bosco's rule").boundary == "wrap"


@pytest.mark.parametrize(("name", "period"), [("WireWorld XOR gate", 24), ("Bosco", 166)])
def test_identify(name, period):
    found = identify(Board(Board(name).after(3).cells, rule=Board(name).rule, boundary="infinite"))
    assert (found.kind, found.period, found.name) == ("oscillator", period, name)


def test_a_path_is_read_anew_from_python_and_never_from_the_browser(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    w = LifeWidget(density=0)
    for states in (3, 4):
        table = f"n_states:{states}\nneighborhood:Moore\nsymmetries:none"
        (tmp_path / "Ink.table").write_text(table)
        w.rule = "Ink.table"
        assert w.board.rule.states == states
    w = LifeWidget(density=0)
    for text in ("Ink", "Ink.table", "Ink.table:T9,9", str(tmp_path / "Ink.table")):
        send(w, "set", name="rule", value=text)
        assert "Unknown rule" in header(w)["notice"]["text"]
