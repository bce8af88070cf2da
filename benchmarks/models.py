"""A user's own model of numbers in the widget, beside the same function in a bare loop."""

from statistics import median

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.frames import COUNT_CHANGES
from benchmarks.measure import in_turns, report
from benchmarks.memory import peak_megabytes
from tests.browser.driver import Notebook, write_notebook
from tests.browser.hosts import jupyter, launch_chromium, new_context

# As text, because it also runs in a kernel and in a new process. Neither model ever comes to rest.
MODELS = """
import time
import numpy as np
from life_widget import LifeWidget, Rule

def bell(x, middle, width):
    return np.exp(-(((x - middle) / width) ** 2) / 2)

distance = np.hypot(*np.ogrid[-128:128, -128:128]) / 13
ring = bell(distance, 0.5, 0.15) * (distance < 1)
spectrum = np.fft.rfft2(np.fft.fftshift(ring / ring.sum()))
soup = np.random.default_rng(1).random((256, 256)) * (distance < 6) / 2

def lenia(cells):
    total = np.fft.irfft2(np.fft.rfft2(cells) * spectrum)
    return np.clip(cells + 0.1 * (2 * bell(total, 0.15, 0.015) - 1), 0, 1)

dish = np.dstack([np.ones((128, 128)), soup[::2, ::2] * (distance[::2, ::2] < 2)])

def laplacian(cells):
    return sum(np.roll(cells, by, axis) for by in (1, -1) for axis in (0, 1)) - 4 * cells

def gray_scott(cells):
    u, v = cells[..., 0], cells[..., 1]
    eaten = u * v * v
    du = 0.16 * laplacian(u) - eaten + 0.026 * (1 - u)
    dv = 0.08 * laplacian(v) + eaten - (0.026 + 0.055) * v
    return np.dstack([u + du, v + dv])

def widget(step, cells, **options):
    return LifeWidget(cells, rule=Rule.from_function(step, dtype=float, vmin=0, vmax=1), **options)

def loop(step, cells, generations):
    for _ in range(generations):
        cells = step(cells)
    return cells

def bare_rate(step, cells):
    began, generations = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < 0.5:
        cells, generations = loop(step, cells, 10), generations + 10
    return generations / seconds
"""
MATPLOTLIB = """
from IPython.display import clear_output
from matplotlib import pyplot
cells, end = soup, time.monotonic() + 5
while time.monotonic() < end:
    cells = lenia(cells)
    clear_output(wait=True)
    pyplot.imshow(cells)
    pyplot.show()
"""
GENERATIONS_A_SECOND = """async () => {
    const read = () => +document.querySelector(".life-widget").dataset.generation;
    const [first, began] = [read(), performance.now()];
    await new Promise((resume) => setTimeout(resume, 1500));
    return (1000 * (read() - first)) / (performance.now() - began);
}"""


def _stepping():
    exec(MODELS, names := {})
    lenia, soup, results = names["lenia"], names["soup"], []

    def step():
        w = names["widget"](lenia, soup)
        w.step(200)
        results.append(w.cells)
        w.close()

    def loop():
        results.append(names["loop"](lenia, soup, 200))

    def loop_and_keep():  # as the widget must, to rewind a function that may be random
        kept = [soup]
        for _ in range(200):
            kept.append(lenia(kept[-1]))

    ours, bare, keeping = in_turns(step, loop, loop_and_keep, repeats=5)
    assert results[0].any() and np.array_equal(results[0], results[1])
    detail = f"{ours:.2f} s; {bare:.2f} s, or {keeping:.2f} s if it keeps every board"
    report("`w.step(200)` of 256² Lenia: time / a bare loop's", ours / bare, detail, most=1.2)


def _playing(lab):
    def play(model, speed, first):
        bare = median(lab.value(f"bare_rate({model})") for _ in range(3))
        lab.run(f"widget({model}, speed={speed}, playing=True)")
        lab.widget().passes(first)
        return bare

    def count(selector, attribute):
        return median(lab.page.evaluate(COUNT_CHANGES, [selector, attribute, 1]) for _ in range(3))

    lab.execute(MODELS)
    bare = play("lenia, soup", 60, first=120)
    frames = count(".life-widget", "data-generation")
    what = "256² Lenia at speed 60: frame rate / the lesser of 60 and a bare loop's"
    report(what, frames / min(60, bare), f"{frames:.0f}; {bare:.0f}/s", least=0.8)
    lab.clear()

    bare = play("gray_scott, dish", "np.inf", first=2000)
    ours = median(lab.page.evaluate(GENERATIONS_A_SECOND) for _ in range(3))
    what = "128² Gray-Scott at `speed=math.inf`: generations a second / a bare loop's"
    report(what, ours / bare, f"{ours:,.0f}; {bare:,.0f}/s", least=0.7)
    lab.clear()

    lab.run(MATPLOTLIB, wait=False)
    lab.page.wait_for_selector(".jp-OutputArea img")
    theirs = count(".jp-OutputArea img", "src")
    detail = f"{frames:.0f}; {theirs:.0f}/s"
    report("256² Lenia at speed 60: times matplotlib", frames / theirs, detail, least=5)


def _long_run():
    run = """
        w.step(100_000)
        last = w.cells
        for back in (1, 5000, 50_000):
            w.step(-back)
        w.generation = 99_999
        assert np.array_equal(gray_scott(w.cells), last) and not np.array_equal(w.cells, last)
        w.generation = 100
        assert np.array_equal(w.cells, loop(gray_scott, dish, 100))
    """
    peak = peak_megabytes(f"{MODELS}\nw = widget(gray_scott, dish)", run)
    what = "100,000 generations of that Gray-Scott, and back: memory / `rewind_budget`"
    report(what, peak / 256, f"{peak:.0f} MB", most=1.1)


def models(folder):
    _stepping()
    write_notebook(folder / "a.ipynb")
    with sync_playwright() as playwright, jupyter(folder) as address:
        _playing(Notebook(new_context(launch_chromium(playwright)).new_page(), address("a.ipynb")))
    _long_run()
