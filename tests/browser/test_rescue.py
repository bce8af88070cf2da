"""A drawing outlives its kernel, its page and its server."""

import json

from playwright.sync_api import expect

from life_widget import Board, LifeWidget
from tests.browser.driver import PRELUDE, Notebook, eventually
from tests.browser.test_without_kernel import copied, open_page
from tests.oracles import live

LINE = [(5, col) for col in range(10, 18)]
DRAWN = Board().placed("8o!", 5, 10)
LAPTOP = {"width": 1366, "height": 680}  # the widget fills it, so a new line starts below it


def stored(page):
    items = page.evaluate("Object.entries(localStorage)")
    return [json.loads(text) for name, text in items if name.startswith("life_widget.")]


def test_a_drawing_outlives_its_kernel_and_is_offered_in_its_own_notebook_alone(own_lab):
    lab = own_lab(viewport=LAPTOP)
    w = lab.show("density=0")
    w.drag(LINE[0], LINE[-1])
    w.click("Play")
    w.passes(5)
    eventually(lambda: [each["boards"][0]["runs"] for each in stored(lab.page)], ["8o!"])
    lab.command("docmanager:save")
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    expect(w.root.get_by_text("The kernel is gone")).to_be_in_viewport(ratio=0.9)
    w.click("Clear", "Undo")
    assert copied(w) == DRAWN.after(w.generation) != DRAWN
    w.click("Reset")
    assert copied(w) == DRAWN

    address = f"{lab.page.url.partition('/lab')[0]}/lab/tree/"
    copy = lab.page.evaluate(
        "async path => (await jupyterapp.serviceManager.contents.copy(path, '')).path", lab.path
    )
    again = Notebook(lab.page, f"{address}{lab.path}?reset")
    again.command("notebook:run-all-cells")
    w = again.widget()
    w.says("This browser kept a drawing")
    assert again.value("w.population") == 0
    w.click("Restore")
    again.has_cells(live(DRAWN))
    expect(w.button("Restore")).to_be_hidden()

    again.command("notebook:run-all-cells")
    again.has("w.population", 0)
    w = again.widget()
    w.click("Not now")
    expect(w.button("Restore")).to_be_hidden()
    w.open("Edit")
    w.click("Earlier drawings")
    expect(w.button("Restore")).to_be_visible()

    again.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    again.command("docmanager:open", path=copy)
    again.page.wait_for_function("p => jupyterapp.shell.currentWidget.context.path === p", arg=copy)
    again.wait_for_kernel()
    again.execute(PRELUDE)
    again.command("notebook:run-all-cells")
    expect(again.page.locator(".life-widget")).to_have_count(2)
    w = again.widget(1)
    w.says("Click or drag")
    expect(w.button("Restore")).to_be_hidden()


def test_when_python_is_silent_the_board_can_be_copied_or_run_and_nothing_is_lost(lab):
    lab.page.set_viewport_size(LAPTOP)
    w = lab.show("density=0")
    with lab.busy():
        w.root.evaluate("root => root.scrollIntoView()")
        w.drag(LINE[0], LINE[-1])
        w.says("kernel, which is busy")
        eventually(lambda: [each["boards"][0]["runs"] for each in stored(lab.page)], ["8o!"])
        lab.page.evaluate(
            "now => { const at = performance.now.bind(performance);"
            " performance.now = () => at() + 10_000 }"
        )
        expect(w.root.get_by_text("Python is not answering")).to_be_in_viewport(ratio=0.9)
        assert copied(w) == DRAWN
        w.click("Run on its own", "Step")
        w.shows(1)
        expect(w.root).not_to_contain_text("kernel is gone")
        w.tap(30, 30)
        eventually(lambda: max(len(each["boards"]) for each in stored(lab.page)), 2)
    lab.has_cells(LINE)
    w.click("Restore")
    lab.has_cells(live(DRAWN.after(1)) | {(30, 30)})


def test_a_saved_page_offers_its_own_drawing_after_a_reload(page, tmp_path):
    for name in ("mine", "other"):
        LifeWidget(density=0).save(tmp_path / f"{name}.html")
    w = open_page(page, tmp_path / "mine.html")
    for count, cells in enumerate([(LINE[0], LINE[-1]), [(0, 0)]], 1):
        w.drag(*cells)
        eventually(lambda: len(stored(page)), count)
        w = open_page(page, tmp_path / "mine.html")
    w.click("Older", "Restore")
    w.says("Population 8")
    assert copied(w) == DRAWN
    expect(open_page(page, tmp_path / "other.html").button("Restore")).to_be_hidden()


def test_a_drawing_made_after_clear_does_not_replace_the_one_before(page, tmp_path):
    LifeWidget(density=0).save(tmp_path / "mine.html")
    w = open_page(page, tmp_path / "mine.html")
    w.drag(LINE[0], LINE[-1])
    eventually(lambda: len(stored(page)), 1)
    w.click("Clear", "Step")
    w.shows(1)
    w.drag((0, 0), (0, 2))
    w.click("Step")
    w.shows(2)
    w.tap(30, 30)
    eventually(lambda: sorted(len(each["boards"]) for each in stored(page)), [1, 2])
    eventually(lambda: sorted(each["boards"][0]["runs"] for each in stored(page)), ["3o!", "8o!"])


def rerun(lab):
    """Run the active cell again, and return its new view."""
    lab.page.locator(".life-widget").last.evaluate("root => root.classList.add('old')")
    lab.command("notebook:run-cell")
    expect(lab.page.locator(".life-widget.old")).to_have_count(0)
    return lab.widget()


def kept(page):
    """The cells of each record's last board, newest first."""
    records = sorted(stored(page), key=lambda record: -record["savedAt"])
    return [record["boards"][-1]["runs"] for record in records]


def test_one_undo_takes_back_a_restore_of_several_generations(lab):
    w = lab.show("density=0")
    w.drag((5, 4), (5, 6))
    w.click("Step")
    w.shows(1)
    w.tap(9, 9)
    w.says("Population 4")
    lab.command("notebook:run-cell")
    lab.has("w.generation", 0)
    w = lab.widget()
    w.click("Restore")
    w.says("Population 4")
    w.press("Control+z")
    lab.has("(w.generation, w.population)", (0, 0))


def test_restore_undo_clear_and_paste_lose_no_drawing_and_forget_deletes_one(lab):
    w = lab.show("density=0")
    w.drag(LINE[0], LINE[-1])
    w.press("Delete")  # Clear, at once
    eventually(lambda: kept(lab.page), ["8o!"])
    for length in (2, 3):
        w = rerun(lab)
        w.says("This browser kept")
        w.drag((9, 0), (9, length - 1))
        if length == 3:
            w.click("Older")
        w.click("Restore")
        lab.has_cells(LINE)
        w.press("Control+z")
        lab.has("w.population", length)
    eventually(lambda: kept(lab.page), ["3o!", "2o!", "8o!"])

    for length in (200, 300):
        w.paste(f"x = {length}, y = 1\n{length}o!")
        w.click("Open it on a larger board")
        lab.has("w.population", length)
    eventually(lambda: kept(lab.page), ["300o!", "200o!", "3o!", "2o!", "8o!"])

    w = rerun(lab)
    for left in (4, 3):
        w.button("Forget").dblclick()
        assert kept(lab.page) == ["200o!", "3o!", "2o!", "8o!"][-left:]
    w.open("Edit")
    w.button("Forget all drawings").dblclick()
    assert len(stored(lab.page)) == 3
    w.root.get_by_text("Sure?").click()
    expect(w.button("Restore")).to_be_hidden()
    assert stored(lab.page) == []


def test_a_reload_writes_nothing_and_offers_nothing_that_is_on_the_board(lab):
    w = lab.show("density=0")
    for length in range(2, 8):
        w = rerun(lab)
        w.drag((9, 0), (9, length - 1))
        w.says(f"Population {length}")
    lab.command("docmanager:save")
    for length in (7, 8):
        eventually(lambda: kept(lab.page), [f"{n}o!" for n in (length, 6, 5, 4, 3)])
        before = sorted(stored(lab.page), key=str)
        lab.page.reload()
        lab.wait_for_kernel()
        w = lab.widget()
        w.says(f"Population {length}")
        expect(w.button("Restore")).to_be_hidden()
        assert sorted(stored(lab.page), key=str) == before
        w.tap(9, length)


CHOICES = """from life_widget._lessons import with_choices
def make(choice):
    return LifeWidget(density=0)
"""


def test_a_board_made_in_a_callback_is_offered_only_its_own_drawing(lab):
    def choose(cell, choice):
        roots = lab.page.locator(".life-widget")
        roots.nth(cell).evaluate("root => root.classList.add('old')")
        lab.page.locator(".widget-toggle-buttons").nth(cell).get_by_text(choice).click()
        expect(lab.page.locator(".life-widget.old")).to_have_count(0)
        return lab.widget(cell)

    lab.execute(CHOICES)
    for cell in (0, 1):
        lab.run("with_choices(make, ipywidgets.ToggleButtons(options=['a', 'b']))")
        lab.widget(cell).drag((9, 0), (9, cell + 1))
        lab.widget(cell).says(f"Population {cell + 2}")
        w = choose(cell, "b")
        expect(w.button("Restore")).to_be_hidden()
        w.drag((9, 0), (9, cell + 3))
        w.says(f"Population {cell + 4}")
    rerun(lab)
    choose(1, "b")
    for cell, choice, population in [(0, "a", 2), (1, "a", 3), (0, "b", 4), (1, "b", 5)]:
        w = choose(cell, choice)
        expect(w.button("Older")).to_be_disabled()
        w.click("Restore")
        w.says(f"Population {population}")


def test_the_screen_says_when_a_drawing_is_not_being_kept(lab):
    w = lab.show("np.arange(300 * 300).reshape(300, 300) < 50_000", shape=(300, 300))
    for _ in range(2):
        w.drag((250, 100), (250, 120))
        w.says("not being kept, because it has more than 50,000 live cells")
        w.press("Control+z")
        expect(w.root.get_by_text("not being kept")).to_be_hidden()
    w = lab.show("density=0")
    lab.page.evaluate(
        """() => {
            localStorage.filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2)
                try { localStorage.filler += "x".repeat(size) } catch {}
        }"""
    )
    try:
        w.tap(5, 5)
        w.says("storage is full or blocked")
    finally:
        lab.page.evaluate("delete localStorage.filler")
    w.tap(5, 6)
    expect(w.root.get_by_text("not being kept")).to_be_hidden()
