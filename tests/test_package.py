"""The package as it is installed, outside the checkout."""

import inspect
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from life_widget import LifeError
from tests.lessons import NOTEBOOKS
from tests.released.surface import public_names, subjects

ROOT = Path(__file__).parents[1]
USE = """
import life_widget
from life_widget import LifeWidget
w = LifeWidget("pulsar")
w.step(3)
w.save("page.html")
print(w.population, len(w.get_state()["_esm"]) > 50_000, life_widget.__file__)
"""


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.slow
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

    assert list(site.glob("life_widget/lab_config/labconfig/*.json"))

    mine = tmp_path / "class" / "01-first-steps.ipynb"
    mine.parent.mkdir()
    mine.write_text("my work")
    assert "Kept" in run(sys.executable, "-m", "life_widget", "lessons", "class", **bare)
    assert mine.read_text() == "my work"
    assert sorted(path.name for path in mine.parent.iterdir()) == [each.name for each in NOTEBOOKS]


def names_in_code_spans(*pages):
    """Whole names between backticks. Prose and the examples do not count as a description."""
    text = "".join((ROOT / "docs" / page).read_text("utf-8") for page in pages)
    spans = re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", text, flags=re.S))
    return set(re.findall(r"\w+", " ".join(spans)))


def test_every_public_name_and_argument_is_in_the_reference():
    """A public name is a promise, so none may appear by accident."""
    reference = names_in_code_spans("api.md")
    manual = names_in_code_spans(*(page.name for page in (ROOT / "docs").glob("*.md")))
    missing = []
    for label, subject in subjects().items():
        is_result = label.islower() and "()" in label  # described beside its function
        for name in public_names(subject):
            if name not in (manual if is_result else reference):
                missing.append(f"{label}.{name}")
            missing += [
                f"{label}.{name}({keyword}=)"
                for keyword in keywords(getattr(subject, name))
                if keyword not in manual
            ]
    assert missing == []


def keywords(member):
    """The names of the optional arguments of a function or class."""
    if not callable(member) or member is LifeError:
        return []
    found = inspect.signature(member).parameters.values()
    return [each.name for each in found if each.default is not each.empty]
