"""Coloured states, recordings, space-time diagrams and quizzes, with a kernel and without."""

import numpy as np
import pytest
from playwright.sync_api import expect

from life_widget import LifeWidget, Rule, quiz
from life_widget.render.themes import palette
from life_widget.render.tones import BACKGROUND, DEATH, MATURE
from tests.browser.driver import Widget, eventually

LIGHT = palette("light")
FOREST = """
def burn(cells):
    print("<b>trees</b>", (cells == 1).sum())
    return np.where(cells == 1, 2, 0)
forest = Rule.from_function(burn, names=["empty", "<i>tree", "fire"], colors=[None, "green", "red"])
"""


def opened(page, path, **options):
    page.goto(path.as_uri())
    return Widget(page.locator(".life-widget"), **options)


def test_states_have_colours_names_lines_and_a_printout(lab):
    lab.execute(FOREST)
    w = lab.show("width=8, height=5, density=0, rule=forest", shape=(5, 8))
    w.tap(1, 1)
    w.click("fire")
    w.tap(2, 2)
    lab.has("(int(w[1, 1]), int(w[2, 2]))", (1, 2))
    eventually(lambda: (w.colour(1, 1), w.colour(2, 2)), ("#008000", "#ff0000"))
    w.hover(1, 1)
    w.says("row 1, col 1: <i>tree")
    w.click("Step")
    w.says("<b>trees</b> 1")
    eventually(lambda: (w.colour(1, 1), w.colour(2, 2)), ("#ff0000", LIGHT[BACKGROUND]))
    strokes = "paths => paths.map(path => path.style.stroke)"
    lines = w.root.locator(".lw-graph g path")
    assert lines.evaluate_all(strokes) == ["rgb(0, 128, 0)", "rgb(255, 0, 0)"]
    w.open("Edit")
    w.root.get_by_label("State to draw").select_option(label="<i>tree")
    w.tap(4, 4)
    lab.has("int(w[4, 4])", 1)


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_recording_plays_to_its_end_and_scrubs(is_saved, lab, page, tmp_path):
    frames = "np.linspace(0, 4.7, 48).reshape(4, 3, 4)"
    if is_saved:
        LifeWidget.from_frames(eval(frames, {"np": np})).save(tmp_path / "frames.html")
        w = opened(page, tmp_path / "frames.html", shape=(3, 4))
    else:
        lab.run(f"w = LifeWidget.from_frames({frames})\nw")
        w = lab.widget(shape=(3, 4))
    eventually(lambda: w.colour(0, 0), "#440154")
    expect(w.root.get_by_role("group", name="Legend")).to_have_text("04.7")
    w.says("Mean 0.55")
    w.click("Play")
    w.shows(3)
    expect(w.button("Play")).to_be_visible()
    eventually(lambda: w.colour(2, 3), "#fde725")
    w.slider("Generation").fill("1")
    w.shows(1)
    w.hover(1, 2)
    w.says("row 1, col 2: about 1.8" if is_saved else "row 1, col 2: 1.8")


def test_an_overlay_says_that_a_recording_has_ended(lab):
    lab.run("LifeWidget.from_frames(Board('blinker').run(1), overlay='neighbors')")
    w = lab.widget()
    w.click("Step")
    w.says("This is the last frame, so nothing comes next")
    assert "ends at generation" not in w.root.inner_text()


def test_a_quiz_with_many_states_has_a_legend(lab):
    lab.run("quiz(Board([[2, 1, 3, 0]], rule='WireWorld'))")
    entries = lab.widget().root.get_by_role("group", name="Legend").locator("span")
    expect(entries).to_have_text(["empty", "electron head", "electron tail", "wire"])


@pytest.mark.parametrize("is_saved", [False, True])
def test_one_row_grows_downwards_and_then_scrolls(is_saved, lab, page, tmp_path):
    arguments = "[[0] * 15 + [1] + [0] * 15], rule=Rule.elementary(240)"  # each cell moves right
    if is_saved:
        eval(f"LifeWidget({arguments})", {"LifeWidget": LifeWidget, "Rule": Rule}).save(
            tmp_path / "row.html"
        )
        w = opened(page, tmp_path / "row.html", shape=(16, 31))
    else:
        w = lab.show(arguments, shape=(16, 31))
    w.click("Step", "Step")
    w.shows(2)
    w.tap(9, 3)  # anywhere in a column is that cell of the present row
    w.page.mouse.move(0, 0)
    live = [(0, 15), (1, 16), (2, 17), (2, 3)]
    eventually(lambda: {w.colour(*cell) for cell in live}, {LIGHT[MATURE]})
    assert {w.colour(*cell) for cell in [(1, 15), (3, 18), (9, 3)]} == {LIGHT[BACKGROUND]}
    w.click(*["Step"] * 16)
    w.shows(18)
    eventually(lambda: {w.colour(0, 18), w.colour(0, 4), w.colour(15, 2)}, {LIGHT[MATURE]})


@pytest.mark.parametrize("is_saved", [False, True])
def test_a_quiz_marks_wrong_cells_with_reasons(is_saved, lab, page, tmp_path):
    if is_saved:
        quiz("3o!").save(tmp_path / "quiz.html")
        w = opened(page, tmp_path / "quiz.html", shape=(5, 7))
    else:
        lab.run("q = quiz('3o!')\nq")
        w = lab.widget(shape=(5, 7))
    for cell in [(1, 3), (2, 3), (2, 2)]:
        w.tap(*cell)
    if not is_saved:
        lab.has("(q.answer and q.answer.population, q.attempts)", (3, 0))
    clear = w.button("Clear").bounding_box()
    w.click("Check")
    w.says("2 cells are wrong")
    assert w.button("Clear").bounding_box() == clear
    w.says("Row 2, column 2 is alive and has 1 neighbour, so it dies.")
    w.says("Row 3, column 3 is dead and has 3 neighbours, so it is born.")
    assert w.colour(3.2, 3) == LIGHT[DEATH]
    if not is_saved:
        lab.has("(q.is_correct, q.attempts)", (False, 1))
    w.tap(2, 2)
    w.press("ArrowDown", "ArrowRight", "Space")
    w.click("Check")
    w.says("Correct")
    if not is_saved:
        lab.has("(q.is_correct, q.attempts)", (True, 2))
    for undo in (lambda: w.click("Undo"), lambda: w.press("Control+z")):
        w.click("Clear", "Clear")
        eventually(lambda: w.colour(2, 3), LIGHT[BACKGROUND])
        undo()
        w.click("Copy as Python")
        w.says("Copied")
        assert eval(w.clipboard(), {"quiz": quiz}).is_correct
    if not is_saved:
        lab.run(w.clipboard())
        lab.widget(1).says("Correct")


def test_wireworld_offers_its_own_patterns_first(lab):
    w = lab.show('"WireWorld clock"')
    w.open("Patterns")
    first_section = w.root.locator(".lw-shelf").get_by_role("group").first
    expect(first_section).to_contain_text("WireWorld diodes")
    lab.execute("w.rule = 'Life'")
    expect(first_section).to_contain_text("Still lifes")


def test_a_rule_file_is_opened_or_dropped_and_then_its_pattern_opens(lab, tmp_path):
    table = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,2,0,0,0,2\n"
    (ink := tmp_path / "Ink.table").write_text(table)
    (pattern := tmp_path / "a.rle").write_text("x = 1, y = 1, rule = Ink\nB!")
    w = lab.show("density=0")
    w.open("Edit")
    chooser = w.root.locator("input[type=file]")
    chooser.set_input_files(pattern)
    w.says("open Ink.rule too, or drop it on the board")
    chooser.set_input_files(ink)
    lab.has("(str(w.board.rule), w.population)", ("Ink", 1))
    w.click("Step")
    lab.has("w.population", 5)

    def drop(*files):
        script = """files => {
            const data = new DataTransfer();
            for (const [name, text] of files) data.items.add(new File([text], name));
            return data;
        }"""
        w.canvas.dispatch_event("drop", {"dataTransfer": w.page.evaluate_handle(script, files)})

    drop(["Dye (1).rule", "@RULE Dye\n@TABLE\n" + table.replace(":3", ":4")])
    w.says("The rule Dye is ready")
    w.click("Switch to Dye")
    lab.has("w.board.rule.states", 4)
    w.click("Clear")
    drop(["b.rle", "x = 1, y = 1, rule = Tar\n2D!"], ["Tar.table", table.replace(":3", ":5")])
    lab.has("(w.board.rule.states, w.population)", (5, 2))

    w.open("Settings")
    rule = w.root.get_by_role("textbox", name="Rule", exact=True)
    rule.fill(str(ink))
    rule.press("Enter")
    w.says("Unknown rule")
