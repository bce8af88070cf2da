from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Notebook, write_notebook
from tests.browser.hosts import VIEWPORT, jupyter, launch_chromium, lighten_jupyterlab, new_context

_numbers = count()


# Playwright runs an event loop, so it must be gone again before tests that run their own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        # An emulated GPU is slower than none, and the shell has no toolbars of its own to draw.
        yield launch_chromium(playwright, "--disable-gpu", prefer="chromium-headless-shell")


@pytest.fixture(scope="package")
def open_notebook(browser, tmp_path_factory):
    """A function that opens a new notebook in JupyterLab, with a kernel and a browser context."""
    folder = tmp_path_factory.mktemp("lab")
    lighten_jupyterlab(folder)

    def open_notebook(content=None, through=lambda address: address, **options):
        name = f"n{next(_numbers)}.ipynb"
        if content:
            (folder / name).write_text(content, "utf-8")
        else:
            write_notebook(folder / name)
        return Notebook(new_context(browser, **options).new_page(), through(address(name)))

    with jupyter(folder) as address:
        yield open_notebook


@pytest.fixture(scope="package")
def shared_notebook(open_notebook):
    notebook = open_notebook()
    yield notebook
    notebook.close()


@pytest.fixture
def lab(shared_notebook):
    """An empty notebook. The page and the kernel are shared, because they are slow to start.

    A test may resize or reload the page.
    """
    yield shared_notebook
    shared_notebook.clear()
    shared_notebook.page.evaluate("localStorage.clear()")
    if shared_notebook.page.viewport_size != VIEWPORT:
        shared_notebook.page.set_viewport_size(VIEWPORT)
    errors, shared_notebook.errors = shared_notebook.errors, []
    assert errors == []


@pytest.fixture
def own_lab(open_notebook):
    """For a test that ends its kernel, or needs other browser options."""
    opened = []
    yield lambda **options: opened.append(open_notebook(**options)) or opened[-1]
    for notebook in opened:
        notebook.close()
        assert notebook.errors == []


@pytest.fixture
def page(browser):
    with new_context(browser) as context:
        yield context.new_page()
