"""Boards of numbers, the brush, clicks that Python hears, and pages that play a function's run."""

import numpy as np
from playwright.sync_api import expect

from life_widget import LifeWidget, Mark, Rule, Stop, compare
from life_widget.render.themes import palette
from life_widget.render.tones import BACKGROUND, MATURE
from tests.browser.driver import eventually
from tests.browser.test_automata import opened

LIGHT = palette("light")
MODELS = """
def keep(cells): return cells
def grey(dtype=float, **look): return Rule.from_function(keep, dtype=dtype, cmap="gray", **look)
"""


def disc(row, col, radius, shape):
    """On a wrapped board."""
    near = range(-radius, radius + 1)
    cells = [(y, x) for y in near for x in near if y * y + x * x <= radius * radius]
    return {((row + y) % shape[0], (col + x) % shape[1]) for y, x in cells}


def reads(w, row, col, text):
    w.hover(row, col)
    expect(w.root.locator(".lw-place")).to_have_text(f"row {row}, col {col}{text}")


def test_hover_gives_a_number_as_exactly_as_it_is_known(lab):
    lab.execute(MODELS)
    w = lab.show("[[285, 293, 310.126, 0]] * 2, rule=grey(vmin=280, vmax=300)", shape=(2, 4))
    expect(w.root.get_by_role("group", name="Legend")).to_have_text("280300")
    w.says("Mean 222.03")
    for col, text in enumerate(["285", "293", "310.13", "0"]):
        reads(w, 0, col, f": {text}")
    w.click("Play")
    for col, text in enumerate(["285", "293", "300 or more", "280 or less"]):
        reads(w, 0, col, f": about {text}")

    w = lab.show("[[2, 123457]] * 2, rule=grey(dtype=int, vmin=0, vmax=3)", shape=(2, 2))
    reads(w, 0, 1, ": 123457")
    w.click("Play")
    reads(w, 0, 0, ": 2")
    reads(w, 0, 1, ": 3 or more")

    look = "vmin=0, vmax=2, show=lambda cells: cells[..., 1] * 2"
    w = lab.show(f"np.arange(12).reshape(2, 3, 2) / 10, rule=grey({look})", shape=(2, 3))
    reads(w, 1, 1, ": 0.8, 0.9")
    w.click("Play")
    reads(w, 1, 1, ": shown as about 1.8")


def test_colours_from_show_their_brush_and_their_files(lab, tmp_path):
    lab.execute(MODELS + "start = np.zeros((4, 6, 3)); start[1, 2] = 1, 0.41, 0.02")
    w = lab.show("start, rule=grey(vmin=0, vmax=1, show=keep)", shape=(4, 6))
    eventually(lambda: (w.colour(1, 2), w.colour(0, 0)), ("#ff6905", "#000000"))
    expect(w.root.get_by_role("group", name="Legend")).to_have_count(0)
    w.open("Edit")
    value = w.root.get_by_label("Brush value")
    value.fill("0, 1")
    value.press("Enter")
    w.says("Type 3 numbers, one for each channel, such as 1, 0, 0.")
    value.fill("0, 1, 0.61")
    value.press("Enter")
    lab.has("w.brush_value", (0, 1, 0.61))
    with lab.busy():
        w.canvas.scroll_into_view_if_needed()
        w.tap(3, 3)
        eventually(lambda: w.colour(3, 3), "#00ff9c")
    lab.has("w[3, 3].tolist()", [0, 1, 0.61])
    expect(w.button("Copy as Python")).to_be_in_viewport(ratio=0.99)

    lab.execute(f"w.save({str(saved := tmp_path / 'board.npy')!r}); cells = w.cells")
    w.click("Random")
    lab.has("np.array_equal(w.cells, cells)", False)
    with w.page.expect_file_chooser() as chooser:
        w.click("Open file")
    chooser.value.set_files(saved)
    lab.has("np.array_equal(w.cells, cells)")
    lab.execute("w.rule = Rule.from_function(lambda cells: cells, dtype=float)")
    w.click("Copy as Python")
    w.says("Copied. Put your rule in place of your_function.")


def test_a_brush_paints_numbers_across_the_edges_while_they_play(lab):
    lab.execute(MODELS)
    arguments = "np.zeros((20, 30)), rule=grey(vmin=0, vmax=1), brush_value=0.8, brush_radius=2"
    w = lab.show(arguments, shape=(20, 30))
    w.open("Edit")
    value = w.root.get_by_label("Brush value")
    expect(value).to_have_value("0.8")
    w.slider("Brush radius").fill("3")
    lab.has("w.brush_radius", 3)
    w.click("Play")
    w.hover(1, 5)
    w.page.mouse.down()
    w.hover(1, 9)
    w.passes(w.generation + 3)
    assert [w.colour(row, 7) for row in (18, 4, 6)] == ["#cccccc", "#cccccc", "#000000"]
    w.page.mouse.up()
    lab.has_cells(set().union(*(disc(1, col, 3, (20, 30)) for col in range(5, 10))))
    lab.has("np.unique(w.cells).tolist()", [0, 0.8])
    w.click("Pause", "Undo")
    lab.has_cells([])
    assert "not being kept" not in w.root.inner_text()
    w.root.get_by_role("group", name="Legend").get_by_role("button", name="1").click()
    expect(value).to_have_value("1")
    lab.has("w.brush_value", 1)

    for name in ("Copy RLE", "Download RLE", "Cut", "Rotate left"):
        expect(w.button(name)).to_have_count(0)
    expect(w.root.get_by_label("State to draw")).to_be_hidden()
    lab.execute("w.selection_bounds = (2, 2, 6, 6)")
    w.click("Fill")
    lab.has("w.population", 16)
    w.click("Select")
    w.drag((3, 3), (4, 4))  # which would carry states away
    lab.has("w.selection_bounds", (3, 3, 5, 5))
    w.click("Erase")
    lab.has("w.population", 12)
    w.click("Copy as Python")
    w.says("Copied")
    lab.has(f"np.array_equal({w.clipboard()}.cells, w.cells)")
    w.open("Settings")
    for name in ("Soup density", "Named rule"):
        expect(w.root.get_by_label(name)).to_be_hidden()
    expect(w.root.locator("option[value=infinite]")).to_be_disabled()


def test_a_wide_brush_on_states(lab, page, tmp_path):
    w = lab.show("width=120, height=90, density=0, rule='WireWorld'", shape=(90, 120))
    lab.execute("w.brush_radius, w.brush_value = 40, 2")
    expect(w.button("electron tail")).to_have_attribute("aria-pressed", "true")
    w.click("wire")
    lab.has("w.brush_value", 3)
    with lab.busy():
        w.canvas.scroll_into_view_if_needed()
        w.tap(10, 60)
        inked = [w.colour(row, 60) for row in (80, 55)]
    lab.has_cells(disc(10, 60, 40, (90, 120)))
    assert inked[0] != inked[1]
    eventually(lambda: [w.colour(row, 60) for row in (80, 55)], inked)

    LifeWidget(width=20, height=12, density=0, brush_radius=2).save(tmp_path / "brush.html")
    w = opened(page, tmp_path / "brush.html", shape=(12, 20))
    w.tap(0, 5)
    w.says("Population 13")
    assert [w.colour(row, 5) for row in (10, 9)] == [LIGHT[MATURE], LIGHT[BACKGROUND]]
    w.open("Brush")
    w.slider("Brush radius").fill("0")
    w.tap(6, 15)
    w.says("Population 14")


def test_a_dashboard_hears_clicks_selections_and_cells(lab):
    lab.run(
        """w = LifeWidget(width=12, height=8, density=0, editable=False)
clicks, area, alive = [], ipywidgets.Label(), ipywidgets.Label()
def plant(row, col):
    clicks.append((row, col))
    w[row, col] = 1 // row
w.on_click(plant)
w.observe(lambda change: setattr(alive, "value", f"{change['new'].sum()} planted"), "cells")
ipywidgets.dlink((w, "selection_bounds"), (area, "value"), str)
ipywidgets.VBox([w, alive, area])"""
    )
    w = lab.widget(shape=(8, 12))
    w.drag((5, 5), (5, 8))
    w.tap(1, 7)
    expect(lab.output()).to_contain_text("1 planted")
    w.tap(0, 2)
    w.says("An on_click callback raised ZeroDivisionError")
    w.press("Shift+ArrowDown", "Shift+ArrowDown", "x")
    lab.has("clicks", [(1, 7), (0, 2), (1, 2)])
    lab.execute("w.on_click(plant, remove=True); w.editable = True")
    lab.execute("seen = []; w.on_click(lambda *cell: seen.append(int(w[cell])))")
    expect(w.root).to_have_attribute("data-tool", "draw")
    w.tap(6, 6)
    lab.has("(len(clicks), seen)", (3, [1]))
    w.press("s")
    w.drag((2, 3), (4, 6))
    expect(lab.output()).to_contain_text("(2, 3, 5, 7)")
    lab.has("seen", [1])


def warming(shape, top):
    rule = Rule.from_function(lambda cells: cells + 1, dtype=float, vmin=0, vmax=top, cmap="gray")
    return LifeWidget(np.zeros(shape), rule=rule, speed=60)


def test_a_page_plays_a_functions_run_with_its_edits_marks_and_tour(page, tmp_path):
    widget = warming((4, 6), 199)
    widget.marks, widget.stops = (
        [Mark((0, 0, 1, 1), "here")],
        [Stop(7, "Seven."), Stop(150, "End.")],
    )
    widget.step(5)
    widget[2, 3] = 100
    widget.save(tmp_path / "first.html")
    widget.generation = 140
    widget.save(tmp_path / "watched.html")
    for name in ("first", "watched"):
        w = opened(page, tmp_path / f"{name}.html", shape=(4, 6))
        w.shows(0)
        w.says("This is a recording of the run.")
        expect(w.button("Random")).to_be_hidden()
        assert w.colour(0, 0) != w.colour(3, 5)
        w.click("Play")
        w.says("Seven.")
        w.shows(7)
        reads(w, 2, 3, ": about 102")
        w.click("Back", "Back", "Back")
        reads(w, 2, 3, ": about 4")
        w.slider("Generation").fill("150")
        w.says("Mean 154")


def test_a_long_run_is_thinned_and_a_comparison_is_recorded(page, tmp_path, monkeypatch):
    monkeypatch.setattr("life_widget.widget.saving.MOST_RECORDED_FRAMES", 21)
    widget = warming((4, 6), 500)
    widget.step(500)
    widget.save(tmp_path / "long.html")
    w = opened(page, tmp_path / "long.html")
    w.says("a recording of 21 of the run's 501 generations")
    w.click("Step")
    w.shows(25)
    w.slider("Generation").press("ArrowRight")
    w.shows(50)
    w.slider("Generation").fill("260")
    w.says("Mean 250")
    w.click("Play")
    w.shows(500)

    rolled = LifeWidget("glider", rule=lambda cells: np.roll(cells, 1, 1))
    compare(rolled, "glider").save(tmp_path / "two.html")
    w = opened(page, tmp_path / "two.html")
    w.says("0 different")
    w.click("Step")
    w.says("10 different")
