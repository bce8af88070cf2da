"""Make docs/pictures from the widget itself, in JupyterLab. Run by `make pictures`."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driver import Notebook, write_notebook
from tests.browser.hosts import jupyter, launch_chromium, new_context
from tests.lessons import read, solved

PICTURES = Path(__file__).parent / "pictures"


def animation():
    solved("demos").shown["gun"].save(PICTURES / "gun.gif", cell_size=10)


def model(lab):
    """Lesson 9's dish, as its spots begin to join up."""
    cells = {cell.id: cell.source for cell in read("09").cells}
    lab.execute("\n".join(cells[name] for name in ("setup", "heat", "spots")))
    lab.run("ipywidgets.VBox([ipywidgets.HBox([feed, kill]), dish])")
    lab.execute("dish.step(900); kill.value = 0.059; dish.step(500)")
    lab.widget().shows(1400)
    lab.page.wait_for_timeout(500)
    lab.output().locator(".widget-vbox").screenshot(path=PICTURES / "model.png")
    lab.clear()


def screenshots(lab):
    def take(w, name, generations=0):
        for _ in range(generations):
            lab.execute("w.step()")
            w.settle()
        w.page.wait_for_timeout(500)
        w.root.screenshot(path=PICTURES / f"{name}.png")
        lab.clear()

    lab.page.set_viewport_size({"width": 1400, "height": 600})  # to fit the README's first screen
    w = lab.show("'Gosper glider gun'")
    lab.execute("w.look_at(7, 0, zoom=11); w.step(110)")
    take(w, "widget", 10)
    lab.page.set_viewport_size({"width": 1400, "height": 1000})

    w = lab.show("'Gosper glider gun', boundary='wrap'")
    lab.execute("w.step(70)")
    w.open("Edit")
    w.click("Select")
    w.drag((18, 20), (30, 59))
    take(w, "select", 5)

    w = lab.show("width=30, height=12, seed=5, density=0.25, overlay='convolution'", shape=(12, 30))
    w.hover(5, 13)
    take(w, "lens")

    lab.set_theme("Dark")
    w = lab.show("density=0")
    lab.execute(
        "w.place('pulsar', 6, 8); w.place('Kok\\'s galaxy', 32, 14); w.place('dart', 30, 55)"
    )
    w.open("Patterns")
    w.click("Gosper glider gun")
    w.hover(12, 52)
    take(w, "stamp", 5)


if __name__ == "__main__":
    animation()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_notebook(Path(folder, "a.ipynb"))
        with jupyter(folder) as address:
            viewport = {"width": 1400, "height": 1000}
            page = new_context(launch_chromium(playwright), viewport=viewport).new_page()
            model(lab := Notebook(page, address("a.ipynb")))
            screenshots(lab)
