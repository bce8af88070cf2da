"""Installing the package suits the machine, and replaces nothing that Colab has."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
COLAB = dict(
    line.split("==") for line in (ROOT / "tests/colab.txt").read_text().splitlines() if "==" in line
)
COLAB_WIDGETS = ROOT / ".venv-colab-widgets"  # Colab's Jupyter packages, put there by `make test`


def required(system, machine, python):
    """The versions of each package that pip would accept on such a computer."""
    markers = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needs = map(Requirement, PROJECT["dependencies"])
    return {n.name: n.specifier for n in needs if not n.marker or n.marker.evaluate(markers)}


def test_colabs_versions_are_accepted():
    accepted = required("linux", "x86_64", "3.13")
    assert "numba" in accepted
    assert [name for name in accepted.keys() & COLAB if COLAB[name] not in accepted[name]] == []


@pytest.mark.parametrize(
    ("system", "machine", "python", "newest_wheel"),
    [
        ("linux", "x86_64", "3.11", "0.68.1"),
        ("linux", "aarch64", "3.14", "0.68.1"),
        ("darwin", "arm64", "3.13", "0.68.1"),
        ("darwin", "x86_64", "3.13", "0.62.1"),
        ("win32", "AMD64", "3.13", "0.68.1"),
        ("win32", "ARM64", "3.12", "0.68.1"),
        ("win32", "ARM64", "3.11", None),
        ("win32", "x86", "3.13", None),
        ("darwin", "x86_64", "3.14", None),
        ("linux", "armv7l", "3.11", None),
        ("freebsd14", "amd64", "3.11", None),
        ("emscripten", "wasm32", "3.14", None),
    ],
)
def test_numba_is_asked_for_only_where_it_has_a_wheel(system, machine, python, newest_wheel):
    needs = required(system, machine, python)
    assert newest_wheel or "llvmlite" not in needs
    accepted = needs.get("numba")
    newest = None if accepted is None else max(accepted.filter(["0.62.1", "0.68.1"]))
    assert newest == newest_wheel


@pytest.mark.slow
def test_the_widget_works_on_colabs_jupyter_packages():
    assert COLAB_WIDGETS.is_dir(), f"Run make {COLAB_WIDGETS.name}"
    script = (
        "import sys, ipywidgets, pytest, traitlets\n"
        "print(ipywidgets.__version__, traitlets.__version__)\n"
        "sys.exit(pytest.main(['-q', 'tests/widget/test_api.py']))"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [COLAB_WIDGETS, ROOT]))}
    result = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.startswith(f"{COLAB['ipywidgets']} {COLAB['traitlets']}\n")
