"""Kept drawings, with Python at one end of the wire and the page's own code at the other."""

import base64
import json
import random
import subprocess
from itertools import count
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeWidget, Pattern
from tests.oracles import live, random_cells
from tests.widget.test_protocol import JS, run_locally
from tests.widget.wire import send

STORED = Path(JS, "test/fixtures/drawing-version-1.json")
R_PENTOMINO = [(20, 31), (20, 32), (21, 30), (21, 31), (22, 31)]
ORIGIN = {"notebook": "lesson", "code": "the cell"}


class Browser:
    """One cell of a notebook. `w` is the widget that it shows, and `page` what the page knows."""

    def __init__(self, node):
        self.node, self.widgets, self.strokes = node, [], count()

    def _tell(self, w, **event):
        self.node.stdin.write(json.dumps({"widget": w.model_id, **event}) + "\n")
        self.node.stdin.flush()
        self.page = json.loads(self.node.stdout.readline())

    def _show(self, w, **event):
        state = w.get_state(["_setup", "_frame"])
        setup = state["_setup"] | {"origin": state["_setup"]["origin"] | ORIGIN}
        self._tell(w, setup=setup, frame=base64.b64encode(state["_frame"]).decode(), **event)

    def _answer(self, buffers=()):
        for message in self.page["sent"]:
            self.w.send = (messages := []).append
            self.w._handle_custom_msg(message, list(buffers))
            self._show(self.w, messages=messages)

    def run(self, *source, **options):
        self.w = LifeWidget(*source, **{"density": 0} | options)
        self._show(self.w, wipe=not self.widgets)
        self.widgets.append(self.w)
        return self.w

    def reload(self):
        """The kernel still has the widgets that were replaced, so the page makes those too."""
        for w in self.widgets:
            self._show(w, close=w is self.widgets[0])

    def send(self, kind, buffers=(), **fields):
        self._tell(self.w, send={"type": kind, **fields})
        self._answer(buffers)

    def draw(self, cells, state=1):
        pairs = [str(n) for cell in cells for n in cell]
        self.send("draw", stroke=next(self.strokes), state=state, cells=pairs)

    def paste(self, text):
        self.send("upload", [text.encode()], offset=0, size=len(text))

    def press(self, verb):
        self._tell(self.w, verb=verb)
        self._answer()


@pytest.fixture(scope="module")
def node():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(["node", JS / "test/run-keeper.js"], **pipes) as process:
        yield process


@pytest.fixture
def browser(node):
    return Browser(node)


def cells_of(record):
    board = record["boards"][-1]
    found = live(Board(f"x = 0, y = 0\n{board['runs']}", boundary="infinite"))
    top, left = min(row for row, _ in found), min(col for _, col in found)
    return {(row - top + int(board["top"]), col - left + int(board["left"])) for row, col in found}


class Model:
    """What should be kept: for each run, its cells at its last edit. The newest comes last."""

    def __init__(self):
        self.kept, self.runs = {}, count(1)
        self.rerun()

    def rerun(self):
        self.run, self.cells, self.past = None, set(), []

    def change(self, run, cells):
        self.past.append((self.run, self.cells))
        self.run, self.cells = run, cells

    def write(self):
        self.kept.pop(self.run, None)
        self.kept[self.run] = self.cells
        five = self.drawings()[:5]
        self.kept = {run: cells for run, cells in self.kept.items() if cells in five}

    def undo(self):
        self.run, self.cells = self.past.pop()
        known = [self.kept[self.run]] if self.run in self.kept else self.kept.values()
        if self.run and self.cells not in known:
            self.write()

    def drawings(self):
        newest_first = list(self.kept.values())[::-1]
        return [cells for i, cells in enumerate(newest_first) if cells not in newest_first[:i]]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_sequence_keeps_what_a_model_keeps(browser, seed):
    chance, model, size = random.Random(seed), Model(), {"width": 7, "height": 7}
    w = browser.run(**size)
    for _ in range(70):
        actions = ["draw", "paste", "clear", "restore", "undo", "rerun", "reload", "forget"]
        [action] = chance.choices(actions, [6, 2, 2, 3, 4, 2, 2, 0.5])
        cell = chance.randrange(3), chance.randrange(3)
        offers = [cells for cells in model.drawings() if cells != model.cells]
        if action == "draw" and cell not in model.cells:
            browser.draw([cell])
            model.change(model.run or next(model.runs), model.cells | {cell})
            model.write()
        elif action == "paste":  # a blank board opens it, and any other needs "Open it"
            is_blank = not model.cells
            browser.paste(f"x = 0, y = 0\n{chance.randint(2, 4)}o!")
            if not is_blank:
                browser.send("open", source=w._simulation.editor.pasted[-1][0])
            model.change(next(model.runs), live(w))
            model.write()
        elif action == "clear":
            browser.send("clear")
            model.change(None, set())
        elif action in ("restore", "forget") and offers:
            wanted = chance.choice(offers)
            for _ in offers:
                if "offer" not in browser.page or cells_of(browser.page["offer"]) != wanted:
                    browser.press("offerNext")
            browser.press(action)
            if action == "restore":
                model.change(next(model.runs), wanted)
            else:
                model.kept = {run: cells for run, cells in model.kept.items() if cells != wanted}
        elif action == "undo" and model.past:
            browser.send("undo")
            model.undo()
        elif action == "rerun":
            w = browser.run(**size)
            model.rerun()
            offer = browser.page.get("offer")
            assert ([cells_of(offer)] if offer else []) == model.drawings()[:1]
        elif action == "reload":
            before = browser.page["stored"]
            browser.reload()
            assert browser.page["stored"] == before
        assert live(w) == model.cells
        offers = [cells for cells in model.drawings() if cells != model.cells]
        assert list(map(cells_of, browser.page["earlier"])) == offers, action


WORLDS = st.sampled_from(
    [{}, {"boundary": "K8*+1,7"}, {"rule": "23/3/200"}, {"boundary": "infinite", "rule": "B2/S"}]
)
CELLS = st.sets(st.tuples(st.integers(0, 6), st.integers(0, 7)), min_size=1)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(world=WORLDS, cells=CELLS, state=st.integers(1, 199))
def test_a_drawing_is_restored_as_it_was_before_playing(node, world, cells, state):
    browser = Browser(node)
    w = browser.run(**world)
    browser.draw(cells, state if w.rule == "23/3/200" else 1)
    drawn = w.board
    browser.send("step", by=9)
    again = browser.run(**world)
    browser.press("restore")
    assert (again.board, again.generation, browser.page["earlier"]) == (drawn, 0, [])
    again.undo()
    assert not again.population


def test_only_a_run_that_was_drawn_on_by_hand_is_kept(browser):
    w = browser.run("block")
    w.toggle(0, 0)
    browser.send("set", name="width", value=70)
    browser.send("random")
    assert browser.page["stored"] == []
    browser.draw(R_PENTOMINO)
    browser.send("set", name="rule", value="HighLife")
    assert [record["boards"][0]["rule"] for record in browser.page["stored"]] == ["B36/S23"]


def test_a_cell_that_now_asks_for_another_rule_or_size_keeps_them(browser):
    w = browser.run()
    browser.draw(R_PENTOMINO)
    restored = []
    for side in (99, 5, 2):
        restored.append(browser.run(rule="Seeds", width=side, height=side))
        browser.press("restore")
        assert (browser.page["earlier"], len(browser.page["stored"])) == ([], 1)
    wide, small, tiny = restored
    assert (live(wide), wide.rule, wide.width) == (set(R_PENTOMINO), "Seeds", 99)
    assert Pattern(small) == Pattern(w)
    assert tiny.board == w.board  # the cells did not fit, so they brought their own board


def test_a_drawing_made_after_the_start_outlasts_later_clicks_and_restores(browser):
    w = browser.run()
    w.step()
    browser.draw(R_PENTOMINO)
    drawn = w.board
    for col in range(32):
        if col >= 30:
            last, w = w.board, browser.run()
            browser.press("restore")
            assert w.board == last
            browser.send("undo")
            assert (w.generation, w.population) == (0, 0)
            browser.send("redo")
            assert w.board == last
        w.step(2)
        browser.draw([(40, col)])
    newest = max(browser.page["stored"], key=lambda record: record["savedAt"])
    assert [int(board["generation"]) for board in newest["boards"]] == [*range(1, 18, 2), 65]
    w.reset()
    assert (w.board, w.generation) == (drawn, 1)


@pytest.mark.parametrize("rule", ["Life", "23/3/200"])
def test_a_drawing_that_the_cell_itself_makes_is_not_offered(browser, rule):
    w = browser.run(random_cells((30, 90)) * (1 if rule == "Life" else 150), rule=rule)
    browser.draw([(0, 0)], state=int(not w.cells[0, 0]))
    browser.run(w.board)
    browser.send("step", by=1)
    assert (browser.page.get("offer"), browser.page["earlier"]) == (None, [])
    browser.send("clear")
    assert (browser.page.get("offer"), len(browser.page["earlier"])) == (None, 1)


def test_a_drawing_stored_in_version_1_is_restored():
    w = LifeWidget()
    send(w, "restore", boards=json.loads(STORED.read_text("utf-8"))["boards"], cellsOnly=False)
    assert (w.generation, live(w), w.rule, w.width) == (3, {(0, 5)}, "B36/S23", 6)
    w.reset()
    assert live(w) == {(2, 1), (2, 2), (2, 3)}


@pytest.mark.parametrize(
    ("source", "cell", "why"),
    [
        (Board(np.arange(200 * 300).reshape(200, 300) < 49_999), (199, 0), "50,000 live cells"),
        (Board("block", boundary="infinite"), (2**70, 0), "too far apart"),
    ],
)
def test_a_drawing_that_cannot_be_kept_says_why(browser, source, cell, why):
    browser.run(source)
    browser.draw([(190, 0)])
    kept = browser.page["stored"]
    assert (browser.page["problem"], len(kept)) == ("", 1)
    for _ in range(2):
        browser.draw([cell])
        browser.reload()
        assert why in browser.page["problem"] and browser.page["stored"] == kept
        browser.send("undo")
        assert browser.page["problem"] == ""


@pytest.mark.parametrize(
    ("world", "generations"),
    [({"width": 600, "height": 600}, 30), ({"boundary": "infinite"}, 9000)],
)
def test_a_few_cells_in_a_large_space_can_be_copied_and_reset_without_a_kernel(
    browser, world, generations
):
    w = browser.run(**world)
    browser.draw(R_PENTOMINO)
    drawn, [record] = w.board, browser.page["stored"]
    w.step(generations)
    assert not send(w, "sync")["whole"]
    export = {"type": "export", "format": "rle"}
    script = [{"send": m} for m in (export, {"type": "reset"}, export, {"type": "undo"}, export)]
    [answers] = run_locally([w], [script], drawing=record["boards"])["answers"]
    assert [Board(answer["reply"]) for answer in answers[::2]] == [w.board, drawn, w.board]
    assert ["reset" in answer["setup"]["controls"] for answer in answers[::4]] == [True, True]
    assert ("play" in answers[2]["setup"]["controls"]) == (w.width is None)
