"""Controls and read-outs say what is so: while Python is busy or away, and the second time too."""

import nbformat
import pytest
from playwright.sync_api import expect

import life_widget
from life_widget.render.themes import palette
from life_widget.render.tones import BACKGROUND
from tests.browser.driver import _KERNEL
from tests.browser.test_teaching import saved
from tests.lessons import read

EMPTY = palette("light")[BACKGROUND]
LINE = [(5, col) for col in range(5, 9)]
STATES = """
def still(cells): return cells
forest = Rule.from_function(still, names=["bare", "tree", "fire"], colors=[None, "green", "red"])
sea = Rule.from_function(still, names=["water", "fish", "shark"], colors=[None, "blue", "gray"])
"""


def test_pause_is_offered_during_a_waiting_play_only_if_python_can_hear_it(lab):
    w = lab.show("'glider', speed=30")
    for _ in range(2):
        end = w.generation + 75
        # The lock keeps the browser's messages waiting, as most hosts do while a cell runs.
        lab.run(f"with w._lock: w.play(until={end}, wait=True)", wait=False)
        w.says("interrupt button")
        for name in ("Pause", "Step", "Reset", "Clear"):
            expect(w.button(name)).to_be_disabled()
        w.press("Enter", "r", "Enter")
        w.shows(end)
        expect(w.button("Play")).to_be_enabled()
        lab.has("(w.generation, w.playing)", (end, False))
    for _ in range(2):
        lab.execute("import threading; threading.Thread(target=w.play, args=(None, True)).start()")
        w.click("Pause")
        lab.has("w.playing", False)
        expect(w.button("Play")).to_be_enabled()


def test_a_stroke_draws_after_whatever_a_busy_kernel_has_yet_to_do(lab):
    w = lab.show("width=20, height=12, density=0", shape=(12, 20))
    for clear in ("Clear", "Clear", "Control+z", "Reset"):
        lab.execute("w.clear()" + "; w.step(2)" * (clear == "Reset") + f"; w.set_cells({LINE})")
        w.says("Population 4")
        with lab.busy():
            (w.press if "+" in clear else w.click)(clear)
            if clear == "Clear":
                assert w.colour(*LINE[-1]) == EMPTY
            w.drag(LINE[0], LINE[2])
            w.tap(*LINE[2])  # what was just drawn is known, so this erases
            w.says("Population …")
        lab.has_cells(LINE[:2])
        w.says("Population 2")


@pytest.mark.parametrize("is_saved", [False, True])
def test_going_back_in_a_tour_gives_the_speed_back(is_saved, lab, page, tmp_path):
    tour = "'glider', speed=30, stops=[Stop(0), Stop(2, speed=500), Stop(4, speed=100)]"
    if is_saved:  # after the first stop's speed has been taken
        widget = eval(f"LifeWidget({tour})", vars(life_widget))
        widget.play(wait=True)
        w = saved(page, tmp_path, widget)
    else:
        w = lab.show(tour)
    w.click("Next")
    for way_back in ("Previous", "Reset"):
        for button, speed in ("Next", 100), ("Previous", 500), (way_back, 30), ("Next", 500):
            w.click(button)
            w.says(f"{speed}/s")


def test_compared_states_keep_their_colours_and_each_board_its_legend(lab):
    lab.execute(STATES)
    lab.run(
        "a = np.zeros((6, 8), int); b = a.copy(); a[1, 1] = b[4, 4] = 1\n"
        "compare(Board(a, rule=forest), Board(b, rule=sea), labels=['Wood', 'Sea'])"
    )
    w = lab.widget(shape=(6, 8))
    second = w.root.locator("canvas").nth(1)
    for _ in range(2):
        assert (w.colour(1, 1), w.colour(4, 4, second)) == ("#008000", "#0000ff")
        assert w.colour(4, 4) == EMPTY != w.colour(4, 3.5)  # the outline is on the cell's edge
        w.says("Outlined cells differ")
        expect(w.root.get_by_role("group", name="Legend")).to_have_text(
            ["Wood:baretreefire", "Sea:waterfishshark"]
        )
        w.click("Step")


def test_advice_goes_once_it_has_been_followed(lab):
    w = lab.show("'glider', boundary='infinite'")
    advice = w.root.get_by_text("Zoom in to draw")
    for zoom_in in (lambda: w.press("f"), lambda: lab.execute("w.look_at(0, 0, zoom=8)")):
        w.press(*"[" * 14)
        w.tap(9, 9)
        expect(advice).to_be_visible()
        zoom_in()
        expect(advice).to_be_hidden()


def test_a_lost_connection_is_not_blamed_on_the_kernel(own_lab):
    lab = own_lab()
    w = lab.show("density=0")
    for row in (1, 2):
        # As when Wi-Fi drops, the socket stays open and nothing gets through.
        lab.page.evaluate(
            "() => { const { prototype } = WebSocket, { send } = prototype, held = [];"
            " prototype.send = function (data) { held.push(() => send.call(this, data)) };"
            " window.mend = () => { prototype.send = send; for (const go of held) go() } }"
        )
        w.tap(row, 1)
        w.says("Waiting for Python…")
        lab.page.context.set_offline(True)
        w.says("offline")
        expect(w.root).not_to_contain_text("which is busy")
        lab.page.context.set_offline(False)
        lab.page.evaluate("mend()")
        lab.has("w.population", row)
        expect(w.root).not_to_contain_text("offline")
    for row in (3, 4):  # and now the socket closes, and no new one opens
        lab.page.evaluate(
            f"() => {{ const kernel = {_KERNEL}, open = kernel._createSocket;"
            " kernel._createSocket = () => {}; kernel.reconnect();"
            " window.mend = () => { kernel._createSocket = open; kernel.reconnect() } }"
        )
        w.tap(row, 1)
        w.says("The connection is lost")
        lab.page.evaluate("mend()")
        expect(w.root).not_to_contain_text("The connection is lost")
        w.tap(row, 1 + row)
        lab.has(f"int(w[{row}, {1 + row}])", 1)


def test_the_graph_shows_the_population_from_before_a_change_of_rule(lab):
    w = lab.show("'block'")
    lowest = "path => path.getBBox().y + path.getBBox().height"
    for _ in range(2):
        lab.execute("w.rule = 'Life'; w.load('block'); w.step(5); w.rule = 'WireWorld'; w.step(5)")
        w.shows(10)
        states, population = (w.root.locator(f".lw-graph {of} path") for of in ("g", "svg >"))
        assert states.evaluate_all("all => all.map(path => path.getBBox().x)") == [500] * 3
        assert population.last.get_attribute("d") and population.last.evaluate(lowest) == 0
        w.click("Reset")
        w.shows(0)


def test_pointing_at_a_diagram_reads_the_row_under_the_pointer(lab):
    w = lab.show("[[0] * 15 + [1] + [0] * 15], rule=Rule.elementary(240)", shape=(16, 31))
    for now, top in (3, 0), (20, 5):  # the one live cell moves right
        lab.execute(f"w.generation = {now}")
        w.shows(now)
        for row, state in (1, "alive"), (2, "dead"):
            w.hover(row, 16 + top)
            w.says(f"generation {top + row}, col {16 + top}: {state}")


def test_a_stray_key_changes_no_setting_and_undo_works_straight_after_one(lab):
    w = lab.show("np.full((6, 8), 3), rule='WireWorld'")
    w.open("Settings")
    named, width, keys = (
        w.root.get_by_label("Named rule"),
        w.root.get_by_label("Width"),
        w.page.keyboard,
    )
    whole = "(w.width, int(w.cells.sum()), w.board.boundary)", (8, 144, "wrap")
    for _ in range(2):
        for control in (named, w.root.get_by_label("Edges"), width):
            for key in ("ArrowDown", "d"):
                control.focus()
                keys.press(key)
                keys.press("Escape")  # closes the list, or else the panel
                w.settle()
                w.open("Settings")
        assert lab.value(whole[0]) == whole[1]
        named.focus()
        named.select_option("Life")
        lab.has("w.rule", "Life")
        keys.press("Control+z")
        lab.has(*whole)
        width.fill("5")
        keys.press("Enter")
        lab.has("w.width", 5)
        keys.press("Control+z")
        lab.has(*whole)
        expect(width).to_have_value("8")


def test_a_search_lists_what_was_asked_for_first(lab):
    w = lab.show()
    w.open("Patterns")
    for words, first in ("eater", "eater 1"), ("gosper", "Gosper glider gun"), ("", "block"):
        w.root.get_by_label("Search patterns").fill(words)
        expect(w.root.locator(".lw-cards button:visible").first).to_have_accessible_name(first)
        assert next(iter(life_widget.patterns.search(words))) == first


def test_the_first_board_of_lesson_1_is_whole_on_a_small_laptop(own_lab):
    lab = own_lab(content=nbformat.writes(read("01")), viewport={"width": 1366, "height": 768})
    for height in (768, 650):  # the whole screen, and what a browser's own bars leave of it
        lab.page.set_viewport_size({"width": 1366, "height": height})
        lab.page.get_by_role("heading", name="First steps").scroll_into_view_if_needed()
        lab.page.locator(".jp-CodeCell .cm-content").first.click()
        lab.command("notebook:clear-cell-output")
        lab.page.keyboard.press("Shift+Enter")
        for part in (".lw-toolbar", ".lw-timeline", ".lw-figures"):
            expect(lab.page.locator(part)).to_be_in_viewport(ratio=0.95)
