"""All of the widget can be seen, and reached by keyboard."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import eventually

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def test_the_focus_stays_in_the_widget_when_its_control_goes(lab):
    w = lab.show()
    w.press("]")
    w.click("Zoom out")
    expect(w.canvas).to_be_focused()
    w.open("Edit")
    w.click("Pan")
    w.page.keyboard.press("?")
    w.says("List the keys")
    expect(w.canvas).to_be_focused()


def test_keys_work_after_a_click_on_a_slider_or_on_text(lab):
    w = lab.show("seed=1")
    clicked = w.slider("Generation"), w.slider("Speed"), w.root.get_by_text("Population")
    for generation, part in enumerate(clicked, 1):
        part.click()
        w.page.keyboard.press("Space")
        w.shows(generation)


def test_on_a_laptop_the_whole_widget_and_its_errors_can_be_seen(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 680})
    w = lab.show()
    pane = lab.page.locator(".jp-NotebookPanel-notebook").bounding_box()["height"]
    assert w.root.bounding_box()["height"] <= pane
    lab.execute("w.overlay = 'convolution'")
    w.says("Kernel")
    w.settle()
    assert w.root.bounding_box()["height"] <= pane
    lab.execute("w.rule = Rule.from_kernel(np.ones((11, 11), int), birth=[30], survival=[40])")
    expect(w.root.get_by_role("group", name="Kernel").locator("span")).to_have_count(121)
    w.settle()
    assert w.root.bounding_box()["height"] <= pane
    w.root.evaluate("root => root.scrollIntoView()")
    w.paste("junk")
    expect(w.root.locator(".lw-error")).to_be_in_viewport(ratio=0.9)


def test_keys_work_and_stay_out_of_the_notebook(lab):
    w = lab.show("seed=1")
    w.canvas.click()
    for key in "xddmabzy1":
        w.page.keyboard.press(key)
    assert lab.page.locator(".jp-CodeCell").count() == lab.page.locator(".jp-Cell").count() == 1
    for keys, generation in ((["Space"] * 3, 3), (["b"], 2), (["r"], 0)):
        w.press(*keys)
        w.shows(generation)
    w.press("+", "+", "-", "Enter")
    lab.has("(w.speed, w.playing)", (20, True))
    w.press("Enter", "Delete", "?")
    lab.has("(w.population, w.playing)", (0, False))
    w.says("Flip sideways")
    w.press("Escape")
    expect(w.root.get_by_role("tablist")).to_be_hidden()
    w.press("Escape")
    expect(w.canvas).not_to_be_focused()
    w.press("Shift+Enter")
    lab.has("w.population > 0")


def test_full_screen(lab):
    w = lab.show()
    before = w.canvas.bounding_box()["width"]
    w.click("Full screen")
    eventually(lambda: w.canvas.bounding_box()["width"] > before + 100, True)
    w.click("Full screen")
    eventually(lambda: w.canvas.bounding_box()["width"], before)


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_no_violation(lab, theme):
    lab.set_theme(theme)
    w = lab.show("overlay='convolution', rule='Star Wars'")
    lab.page.evaluate(AXE.read_text("utf-8"))
    w.paste("junk")
    w.says("no pattern")
    for tab in ("Edit", "Patterns", "Settings", "View", "Keys"):
        w.open(tab)
        if tab == "Patterns":
            expect(w.button("glider").first).to_be_visible()
        w.finish_animations()
        violations = w.root.evaluate("async root => (await axe.run(root)).violations")
        assert [(v["id"], v["nodes"][0]["html"]) for v in violations] == []
