"""Frames that JupyterLab really draws, in headless Chromium."""

from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.measure import report
from tests.browser.driver import Notebook, write_notebook
from tests.browser.hosts import jupyter, launch_chromium, new_context

COUNT_CHANGES = """async ([selector, attribute, seconds]) => {
    let [changes, last] = [0, null];
    for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
        await new Promise(requestAnimationFrame);
        const now = document.querySelector(selector)?.getAttribute(attribute);
        if (now && now !== last) [changes, last] = [changes + 1, now];
    }
    return changes / seconds;
}"""
MATPLOTLIB = """
from IPython.display import clear_output
from matplotlib import pyplot
board, end = Board.random(width=512, height=512), time.monotonic() + 10
while time.monotonic() < end:
    board = board.after(1)
    clear_output(wait=True)
    pyplot.imshow(board.cells)
    pyplot.show()
"""


def frames(folder):
    write_notebook(folder / "a.ipynb")
    with sync_playwright() as playwright, jupyter(folder) as address:
        page = new_context(launch_chromium(playwright)).new_page()
        lab = Notebook(page, address("a.ipynb"))

        def count(selector, attribute):
            return median(page.evaluate(COUNT_CHANGES, [selector, attribute, 2]) for _ in range(3))

        def rate(arguments):
            lab.clear()
            lab.show(f"{arguments}, seed=1, speed=60, playing=True")
            page.wait_for_function(
                "+document.querySelector('.life-widget').dataset.generation > 140"
            )
            return count(".life-widget", "data-generation")

        rate("overlay=None")  # JupyterLab is still starting up
        plain = rate("overlay=None")
        for overlay in ("neighbors", "fate", "convolution", "objects"):
            shown = rate(f"overlay={overlay!r}")
            report(
                f"Frame rate with {overlay} / without",
                shown / plain,
                f"{shown:.0f}; {plain:.0f}/s",
                least=0.8,
            )
        small, medium, large = (rate(f"width={n}, height={n}") for n in (256, 512, 4096))
        report(
            "Frame rate at 4096² / at 256²", large / small, f"{large:.0f}; {small:.0f}/s", least=0.8
        )
        lab.clear()
        lab.run(MATPLOTLIB, wait=False)
        page.wait_for_selector(".jp-OutputArea img")
        theirs = count(".jp-OutputArea img", "src")
        report(
            "Frame rate at 512²: times matplotlib",
            medium / theirs,
            f"{medium:.0f}; {theirs:.0f}/s",
            least=3,
        )
