"""Every Python example in the docs runs, a page at a time. Their asserts hold the claims."""

import re
from pathlib import Path

import numpy as np
import pytest

from life_widget import LifeWidget, Rule

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links_in(page):
    return re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', prose_of(page))


def anchors_in(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


@pytest.mark.slow
@each_page
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for example in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S):
        exec(compile(example, page.name, "exec"), names)


def test_random_and_clear_leave_only_spins_in_the_ising_recipe():
    text = (ROOT / "docs/recipes.md").read_text("utf-8").partition("## The Ising model")[2]
    names = {"np": np, "Rule": Rule, "LifeWidget": LifeWidget}
    exec(re.findall(r"```python\n(.*?)```", text, re.S)[0], names)
    magnet = names["magnet"]
    magnet.randomize(seed=1)
    assert np.bincount(magnet.cells.flat) / magnet.cells.size == pytest.approx([0.5, 0.5], abs=0.02)
    magnet.clear()
    assert magnet.history["down"].tolist() == [magnet.cells.size]


@each_page
def test_links_lead_somewhere(page):
    assert [link for link in links_in(page) if not leads_somewhere(link, page)] == []


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) - {ROOT / link for link in links_in(readme)} == set()
