"""The package as it is installed, outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import life_widget

ROOT = Path(__file__).parents[1]
USE = """
import life_widget
from life_widget import LifeWidget
w = LifeWidget("pulsar")
w.step(3)
w.save("page.html")
print(w.population, len(w._esm) > 50_000, life_widget.__file__)
"""


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_installs_and_hands_out_lessons_without_node(route, tmp_path):
    if route == "wheel":  # built from the source distribution, as a release is
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
        source = next(tmp_path.glob("*.whl"))
    else:
        source = f"git+{ROOT.as_uri()}"
    tools, site = tmp_path / "bin", tmp_path / "site"
    tools.mkdir()
    (tools / "git").symlink_to(shutil.which("git"))
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": str(tools), "PYTHONPATH": str(site)}}
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    run(sys.executable, "-m", "pip", "install", *options, source, **bare)
    assert run(sys.executable, "-c", USE, **bare).startswith(f"48 True {site}")

    mine = tmp_path / "class" / "01-first-steps.ipynb"
    mine.parent.mkdir()
    mine.write_text("my work")
    assert "Kept" in run(sys.executable, "-m", "life_widget", "lessons", "class", **bare)
    assert (mine.read_text(), len(list(mine.parent.iterdir()))) == ("my work", 6)


def public(thing):
    own = [c for c in thing.__mro__ if c.__module__.startswith("life_widget")]
    inherited = {name for c in thing.__mro__ if c not in own for name in vars(c)}
    return {name for c in own for name in vars(c) if name[0] != "_"} - inherited


def test_every_public_name_is_in_the_reference():
    """A public name is a promise, so none may appear by accident."""
    reference = (ROOT / "docs/api.md").read_text("utf-8")
    classes = life_widget.LifeWidget, life_widget.Board, life_widget.Pattern, life_widget.Rule
    names = set(life_widget.__all__).union(*map(public, classes))
    assert {n for n in names if f"`{n}" not in reference and f".{n}" not in reference} == set()
