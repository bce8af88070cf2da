"""Play at a round trip of 250 ms, against a real kernel."""

from contextlib import ExitStack
from itertools import pairwise
from statistics import median_high

import pytest
from playwright.sync_api import expect

from life_widget import Board
from tests.browser.driver import _KERNEL, Notebook, eventually
from tests.browser.relay import relay

# Each generation that is drawn, with the text of the status line's figures at that moment.
RECORD = """root => {
    root.drawn = [];
    const note = () => root.drawn.push([+root.dataset.generation, root.innerText]);
    new MutationObserver(note).observe(root, {attributeFilter: ["data-generation"]});
}"""
CLICK = """async (root, names) => {
    const shown = [+root.dataset.generation];
    for (const name of names) {
        root.querySelector(`[aria-label=${name}]`).click();
        await new Promise(requestAnimationFrame);
        shown.push(+root.dataset.generation);
    }
    return shown;
}"""
NOTE_RELEASE = """root => root.addEventListener(
    "pointerup", () => { root.releasedOn = +root.dataset.generation }, true)"""


@pytest.fixture(scope="module")
def shared_notebook(open_notebook):
    with ExitStack() as stack:
        links = []

        def through(address):
            links.append(stack.enter_context(relay(address)))
            return links[0].address(address)

        notebook = open_notebook(through=through)
        notebook.link = links[0]
        yield notebook
        notebook.link.round_trip = 0
        notebook.close()


@pytest.fixture
def lab(lab):
    lab.link.round_trip = 0.25
    yield lab
    lab.link.round_trip = 0


def recorded(w):
    w.root.evaluate(RECORD)
    return lambda: w.root.evaluate("root => root.drawn")


def test_a_waiting_cell_animates_the_board_and_can_be_interrupted(lab):
    w = lab.show("seed=1, speed=30")
    drawn = recorded(w)
    lab.run("w.play(until=20, wait=True)\nprint('then', w.generation)")
    expect(lab.output()).to_contain_text("then 20")
    w.shows(20)
    assert len(drawn()) > 3
    lab.run("w.play(wait=True)", wait=False)
    w.passes(25)
    lab.command("notebook:interrupt-kernel")
    expect(lab.output()).to_contain_text("KeyboardInterrupt")
    w.shows(lab.value("w.generation"))
    expect(w.button("Play")).to_be_visible()


def test_pause_step_and_back_answer_in_the_next_frame_and_python_agrees(lab):
    w = lab.show("seed=1, speed=30, playing=True")
    w.passes(40)
    at, *shown = w.root.evaluate(CLICK, ["Pause", "Back", "Back", "Step"])
    assert shown == [at, at - 1, at - 2, at - 1]
    lab.has("(w.playing, w.generation, int(w.history['generation'][-1]))", (False, at - 1, at))
    w.shows(at - 1)
    w.says(f"Population {Board.random(seed=1).after(at - 1).population:,}")
    expect(w.slider("Generation")).to_have_attribute("max", str(at))


def test_a_stroke_and_a_stamp_land_on_the_generation_that_was_seen(lab):
    w = lab.show("density=0, rule='B/S012345678', speed=30, playing=True")
    w.root.evaluate(NOTE_RELEASE)
    first_with = "int(w.history['generation'][w.history['population'] >= {}][0])".format
    w.passes(10)
    w.drag((5, 5), (5, 7))
    lab.has("w.population", 3)
    assert lab.value(first_with(3)) == w.root.evaluate("root => root.releasedOn")
    w.paste("2o$2o!")
    w.says("click to place")
    w.tap(20, 20)
    lab.has("w.population", 7)
    assert lab.value(first_with(7)) == w.root.evaluate("root => root.releasedOn")
    w.passes(w.generation + 5)


def test_no_dropped_frame_is_drawn_after_an_edit_from_python(lab):
    w = lab.show("seed=1, speed=30, playing=True")
    w.passes(10)
    drawn = recorded(w)
    edited = lab.execute("w[:] = 0", "w.generation")
    w.says("Population 0")
    w.passes(edited + 60)
    is_empty = ["Population 0" in text for _, text in drawn()]
    assert is_empty == sorted(is_empty) and is_empty[-1]


def test_an_observer_hears_in_order_and_may_pause(lab):
    w = lab.show("seed=1, speed=30")
    lab.execute(
        "slider, heard = ipywidgets.IntSlider(max=999), []\n"
        "ipywidgets.link((w, 'generation'), (slider, 'value'))\n"
        "w.observe(lambda c: heard.append(c.new) or c.new < 25 or w.pause(), 'generation')"
    )
    w.click("Play")
    lab.has("not w.playing and w.generation >= 25")
    heard, linked = lab.value("(heard, slider.value)")
    assert heard == sorted(set(heard)) and len(heard) > 12 and linked == heard[-1]
    w.shows(linked)


def test_python_is_never_ahead_of_the_screen_and_is_told_often(lab):
    w = lab.show("seed=1, playing=True")
    lab.execute("told = set()\nw.on_msg(lambda *_: told.add(w.generation))")
    for _ in range(3):
        w.passes(w.generation + 10)
        assert lab.value("int(w.history['generation'][-1])") <= w.generation

    def usual_step():
        return median_high(b - a for a, b in pairwise(lab.value("sorted(told)")))

    # Two reports in three are 5 generations apart and the third is 6, so a few do not settle it.
    eventually(lambda: usual_step() <= 15 * (0.5 - 0.125), True)


def test_a_function_runs_once_a_generation_and_its_error_waits_its_turn(lab):
    lab.run(
        "calls = []\ndef march(cells):\n    calls.append(int(cells.argmax()))\n"
        "    assert calls[-1] < 20, 'fell off'\n    return np.roll(cells, 1)"
    )
    w = lab.show("[[1] + [0] * 29], rule=march")
    drawn = recorded(w)
    w.click("Play")
    w.says("fell off")
    w.shows(20)
    assert not any("fell off" in text for generation, text in drawn() if generation < 20)
    assert lab.value("(calls, w.playing)") == (list(range(21)), False)


@pytest.mark.parametrize(
    "making",
    [
        "LifeWidget(seed=1, overlay='fate')",
        "LifeWidget(seed=1, width=1000, height=600)",
        "LifeWidget('acorn', boundary='infinite', speed=200)",
        "compare(Board.random(seed=1), Board.random(seed=2))",
    ],
)
def test_every_kind_of_board_plays_to_its_stop(lab, making):
    lab.run(f"w = {making}\nw.speed *= 3\nw")
    w = lab.widget()
    drawn = recorded(w)
    lab.execute("w.play(until=41)")
    w.shows(41)
    lab.has("(w.generation, w.playing)", (41, False))
    generations = [generation for generation, _ in drawn()]
    assert generations == sorted(generations) and generations[-1] == 41


def test_two_views_outlast_a_busy_kernel_a_second_tab_a_reload_and_a_reconnection(lab):
    w = lab.show("seed=1, width=60, height=8, speed=30, playing=True")
    lab.run("w")
    second = lab.widget(1)
    w.passes(5)
    with lab.busy():
        w.says("kernel, which is busy")
        stalled = w.generation
        second.shows(stalled)
    second.passes(stalled + 5)

    lab.link.round_trip = 0  # while JupyterLab loads
    lab.command("docmanager:save")
    address = f"{lab.page.url.partition('/lab')[0]}/lab/workspaces/slow/tree/{lab.path}"
    other = Notebook(lab.page.context.new_page(), address).widget(0)
    lab.link.round_trip = 0.25
    other.passes(other.generation + 20)
    stopped = other.root.evaluate(CLICK, ["Pause"])[0]
    lab.has("(w.playing, w.generation)", (False, stopped))
    eventually(lambda: (w.generation, other.generation), (stopped, stopped))

    lab.link.round_trip = 0  # two tabs keep one speed, however promptly each is answered
    lab.execute("began = time.monotonic()")
    other.click("Play")
    w.passes(stopped + 45)
    generation, seconds = lab.value("(w.generation, time.monotonic() - began)")
    assert generation - stopped <= 30 * seconds + 2
    other.page.close()

    w.passes(generation + 10)
    lab.page.reload()
    lab.wait_for_kernel()
    lab.link.round_trip = 0.25
    w = lab.widget(0)
    w.passes(w.generation + 60)

    lab.page.evaluate(f"{_KERNEL}.reconnect()")
    w.passes(reconnected := w.generation + 10)
    lab.has(f"w.generation > {reconnected}")
    expect(w.root).not_to_contain_text("kernel is gone")
