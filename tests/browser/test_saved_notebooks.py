"""A notebook keeps the boards that it shows, and only those, through saves and upgrades."""

import json
import os
from contextlib import contextmanager
from pathlib import Path

import anywidget
import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from life_widget import Board
from tests.browser.driver import Notebook, Widget, write_notebook
from tests.browser.hosts import jupyter, lighten_jupyterlab, new_context
from tests.browser.test_released import RELEASES, SHAPE, unpacked
from tests.browser.test_without_kernel import lives_on_its_own, open_page

OLD = Path(__file__).parents[2] / ".venv-colab-widgets"  # has another series of anywidget
OLD_FRONT_END = OLD / "share/jupyter/labextensions/anywidget"
SAVE = "() => jupyterapp.shell.currentWidget.context.save()"


@contextmanager
def opened(browser, address):
    """In a new page, with a new kernel."""
    lab = Notebook(new_context(browser).new_page(), address)
    yield lab
    lab.close()
    assert lab.errors == []


def boards_in(path):
    [saved] = json.loads(path.read_text("utf-8"))["metadata"]["widgets"].values()
    return {name for name, model in saved["state"].items() if model["model_name"] == "AnyModel"}


def use_old_anywidget(folder, monkeypatch):
    """For the servers and kernels that start from now on."""
    if list(OLD.glob(f"anywidget-{anywidget.__version__.rpartition('.')[0]}.*")):
        pytest.skip("it needs two series of anywidget, and the old one is installed")
    (folder / "labextensions").mkdir(parents=True)
    (folder / "labextensions/anywidget").symlink_to(OLD_FRONT_END)
    for part in OLD.glob("anywidget*"):
        (folder / part.name).symlink_to(part)
    for name in ("JUPYTER_PATH", "PYTHONPATH"):
        monkeypatch.setenv(name, str(folder), prepend=os.pathsep)


def has_old_anywidget(lab):
    config = json.loads(lab.page.locator("#jupyter-config-data").text_content())
    scripts = {each["name"]: each["load"] for each in config["federated_extensions"]}
    return (OLD_FRONT_END / scripts["anywidget"]).exists()


def test_the_lab_command_keeps_each_releases_boards(browser, tmp_path, monkeypatch):
    start = Board("glider", width=20, height=12, rule="HighLife", boundary="dead").after(4)
    use_old_anywidget(tmp_path / "old", monkeypatch)
    lighten_jupyterlab(tmp_path)
    with jupyter(tmp_path, "life_widget", "lab", ".") as address:
        for release in RELEASES:
            path = tmp_path / f"{release.name}.ipynb"
            path.write_text(unpacked(release / "notebook.ipynb.gz"), "utf-8")
            [board] = boards_in(path)
            with opened(browser, address(path.name)) as lab:
                assert has_old_anywidget(lab)
                lab.trust()
                lab.widget(shape=SHAPE).says("running on its own")
                for _ in range(2):
                    lab.page.evaluate(SAVE)
                    assert boards_in(path) == {board}
            with opened(browser, address(path.name)) as lab:
                lives_on_its_own(lab.widget(shape=SHAPE), start)
                lab.page.evaluate(SAVE)
                assert boards_in(path) == {board}
                lab.command("notebook:run-all-cells")
                live = lab.page.locator(".life-widget", has_not_text="running on its own")
                Widget(live).click("Step")
                lab.has("w.generation", 5)
                lab.page.evaluate(SAVE)
                assert len(boards_in(path) - {board}) == len(boards_in(path)) == 1


def test_any_jupyterlab_saves_the_boards_that_are_shown(browser, tmp_path, monkeypatch):
    path = tmp_path / "mine.ipynb"
    write_notebook(
        path,
        "w = LifeWidget('glider')\nw",
        "ipywidgets.VBox([ipywidgets.Label('in a box'), LifeWidget('block')])",
        "out = ipywidgets.Output()\ndisplay(out)\nwith out: display(LifeWidget('beehive'))",
    )
    settings = tmp_path / ".private/JUPYTERLAB_SETTINGS/@jupyter-widgets/jupyterlab-manager"
    settings.mkdir(parents=True)
    (settings / "plugin.jupyterlab-settings").write_text('{"saveState": true}')

    def shows_all_and_saves_them(lab):
        for i, population in enumerate((5, 4, 6)):
            lab.page.evaluate("i => jupyterapp.shell.currentWidget.content.scrollToItem(i)", i)
            expect(lab.page.locator(".jp-Cell").nth(i)).to_contain_text(f"Population {population}")
        lab.page.evaluate(SAVE)
        assert len(boards_in(path)) == 3
        return boards_in(path)

    lighten_jupyterlab(tmp_path)
    with jupyter(tmp_path) as address:
        with opened(browser, address(path.name)) as lab:
            for _ in range(2):
                lab.execute("held = globals().get('w')")
                lab.command("notebook:run-all-cells")
                boards = shows_all_and_saves_them(lab)
            assert lab.value("held.model_id") not in boards
            lab.run("held")
            Widget(lab.output().locator(".life-widget")).click("Step")
            lab.has("held.generation", 1)
            lab.page.evaluate(SAVE)
            assert boards_in(path) == boards | {lab.value("held.model_id")}
            lab.command("notebook:delete-cell")
            lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
            assert shows_all_and_saves_them(lab) == boards
        with opened(browser, address(path.name)) as lab:
            assert shows_all_and_saves_them(lab) == shows_all_and_saves_them(lab) == boards
    use_old_anywidget(tmp_path / "old", monkeypatch)
    with jupyter(tmp_path) as address, opened(browser, address(path.name)) as lab:
        assert has_old_anywidget(lab)
        assert shows_all_and_saves_them(lab) == boards
    notebook = nbformat.read(path, 4)
    del notebook.cells[1:]  # `open_page` looks for one board
    html = HTMLExporter().from_notebook_node(notebook)[0]
    (tmp_path / "page.html").write_text(html, "utf-8")
    with new_context(browser) as context:
        open_page(context.new_page(), tmp_path / "page.html").says("running on its own")
