"""Pages and notebooks that a release saved still open, and their boards still run."""

import gzip
from pathlib import Path

import nbformat
import pytest
from nbconvert import HTMLExporter

from life_widget import Board
from tests.browser.test_without_kernel import lives_on_its_own, open_page

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("released/*/surface.json"))
SHAPE = (12, 20)

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture
def saved():
    return Board("glider", width=20, height=12, rule="HighLife", boundary="dead").after(4)


def unpacked(path):
    return gzip.decompress(path.read_bytes()).decode()


@each_release
def test_a_saved_page(release, saved, page, tmp_path):
    (tmp_path / "page.html").write_text(unpacked(release / "page.html.gz"), "utf-8")
    lives_on_its_own(open_page(page, tmp_path / "page.html", shape=SHAPE), saved)


@each_release
def test_widget_state_through_nbconvert(release, saved, page, tmp_path):
    notebook = nbformat.reads(unpacked(release / "notebook.ipynb.gz"), 4)
    (tmp_path / "page.html").write_text(HTMLExporter().from_notebook_node(notebook)[0], "utf-8")
    lives_on_its_own(open_page(page, tmp_path / "page.html", shape=SHAPE), saved)
