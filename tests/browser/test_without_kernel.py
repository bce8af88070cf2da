"""Exported pages, and saved widget state."""

import re
from pathlib import Path

import nbformat
import pytest
from ipywidgets.embed import dependency_state, embed_minimal_html
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from life_widget import Board, LifeWidget
from tests.browser.driver import Widget, eventually, write_notebook

MODULES = Path(__file__).parents[2] / "node_modules"
CDN = {
    r"require(\.min)?\.js": "requirejs/require.js",
    r"html-manager.*embed-amd\.js": "@jupyter-widgets/html-manager/dist/embed-amd.js",
    r"/anywidget@": "anywidget/dist/index.js",
}
HOSTILE = "#N </script><b>\nx = 3, y = 3\nbo$2bo$3o!"


def open_page(page, path, **options):
    for pattern, file in CDN.items():
        page.route(
            re.compile(f"^https.*{pattern}"),
            lambda route, _, file=file: route.fulfill(
                path=MODULES / file, headers={"Access-Control-Allow-Origin": "*"}
            ),
        )
    # npm's require.js is not the minified file whose hash a page may give.
    path.write_text(re.sub(r'integrity="sha[^"]*"', "", path.read_text("utf-8")), "utf-8")
    page.goto(path.as_uri())
    w = Widget(page.locator(".life-widget"), **options)
    w.canvas.scroll_into_view_if_needed()
    return w


def copied(w):
    w.copy_to_clipboard("")
    w.click("Copy RLE")
    eventually(lambda: bool(w.clipboard()), True)
    return Board(w.clipboard())


def lives_on_its_own(w, start):
    w.says("running on its own")
    w.click("Step", "Step", "Back")
    w.shows(start.generation + 1)
    w.drag((1, 1), (1, 3))
    w.click("Play")
    w.passes(start.generation + 5)
    w.click("Pause")
    w.settle()
    edited = start.after(1).placed("3o!", 1, 1)
    assert copied(w) == edited.after(w.generation - edited.generation)
    w.click("Reset")
    assert copied(w) == start


def test_a_saved_page_is_alive_and_asks_for_nothing(page, tmp_path):
    widget, requests = LifeWidget(HOSTILE), []
    widget.step(4)
    widget.save(tmp_path / "life.html")
    page.on("request", lambda request: requests.append(request.url))
    w = open_page(page, tmp_path / "life.html")
    expect(page.locator("h1")).to_have_text("</script><b>")
    lives_on_its_own(w, widget.board)
    w.slider("Generation").fill("6")
    w.shows(6)
    w.open("View")
    assert w.root.get_by_role("tab").all_inner_texts() == ["View", "Brush", ""]
    for overlay in ("Fate", "Neighbours"):
        before = w.picture()
        w.click(overlay)
        assert w.picture() != before
    w.hover(1, 2)
    w.says("alive with 2 neighbours: survives")
    for key in ("]", "ArrowLeft"):
        before = w.picture()
        w.press(key)
        assert w.picture() != before
    w.click("Random")
    assert copied(w).population > 1000
    w.click("Clear")
    w.says("Population 0")
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [page.url]


def test_the_plane_runs_in_a_box_up_to_a_stated_size(page, tmp_path):
    widget = LifeWidget("gun", boundary="infinite")
    widget.place("lwss", 0, -980)  # it flies left, and has 20 cells to go
    widget.speed, widget.playing = 1000, True
    widget.save(tmp_path / "life.html")
    w = open_page(page, tmp_path / "life.html")
    w.says("can be 1024 cells across")
    assert copied(w) == widget.board.after(w.generation)


def test_what_needs_python_is_a_still_picture_with_a_note(page, tmp_path):
    bosco = "R5,C0,M1,S34..58,B34..45,NM"
    with pytest.warns(UserWarning, match="gif"):
        LifeWidget(seed=1, rule=bosco).save(tmp_path / "life.html")
    w = open_page(page, tmp_path / "life.html")
    w.says("still picture")
    expect(w.button("Play")).to_be_hidden()
    assert copied(w) == Board.random(seed=1, rule=bosco)


def test_embed_minimal_html(page, tmp_path):
    widget = LifeWidget(HOSTILE)
    for _ in range(20):
        widget.step()
    embed_minimal_html(tmp_path / "embedded.html", views=widget, state=dependency_state(widget))
    lives_on_its_own(open_page(page, tmp_path / "embedded.html"), widget.board)


def test_nbconvert(page, tmp_path):
    source = "from life_widget import *\nw = LifeWidget('glider')\nw"
    write_notebook(tmp_path / "a.ipynb", source, "for _ in range(20): w.step()")
    notebook = NotebookClient(nbformat.read(tmp_path / "a.ipynb", 4)).execute()
    assert "image/png" in notebook.cells[0].outputs[0].data
    html, _ = HTMLExporter().from_notebook_node(notebook)
    (tmp_path / "a.html").write_text(html, "utf-8")
    lives_on_its_own(open_page(page, tmp_path / "a.html"), Board("glider").after(20))
