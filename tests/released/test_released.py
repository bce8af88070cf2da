"""Programs written against a release, and files that it wrote, work with today's code."""

import inspect
import json
from pathlib import Path

import pytest

from life_widget import LifeError, patterns
from tests.released.record import contents
from tests.released.surface import describe, protocols, subjects

HERE = Path(__file__).parent


def pinned(glob):
    paths = sorted(HERE.glob(f"*/{glob}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(HERE)))


def accepts_every_call(new, old):
    """Whether the signature `new` takes every call that `old` took, with the same meaning."""
    before, after = (inspect.signature(eval(f"lambda {s[1:-1]}: 0")).parameters for s in (old, new))

    def by_position(parameters):
        return [name for name, each in parameters.items() if each.kind < each.KEYWORD_ONLY]

    def is_kept(was):
        if was.kind == was.VAR_KEYWORD:  # it only ever explained a misspelt keyword
            return True
        return was.name in after and was.default in (was.empty, after[was.name].default)

    def is_optional(now):
        return now.default is not now.empty or now.kind in (now.VAR_POSITIONAL, now.VAR_KEYWORD)

    return (
        by_position(after)[: len(by_position(before))] == by_position(before)
        and all(map(is_kept, before.values()))
        and all(is_optional(after[name]) for name in after.keys() - before.keys())
    )


@pytest.mark.parametrize(
    ("new", "is_compatible"),
    [
        ("(a, b=1, *, c=2)", True),
        ("(a, b=1, d=3, *, c=2, e=4)", True),
        ("(a=0, b=1, c=2)", True),
        ("(a, d=3, b=1, *, c=2)", False),
        ("(a, *, b=1, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b=1)", False),
        ("(a, b=1, *, c=2, d)", False),
        ("(z, b=1, *, c=2)", False),
    ],
)
def test_only_optional_additions_count_as_compatible(new, is_compatible):
    assert accepts_every_call(new, "(a, b=1, *, c=2)") == is_compatible


def is_still_offered(subject, name, old):
    if old == "protocol":
        return name in protocols(subject)
    if not hasattr(subject, name):
        return False
    new = describe(subject, name)
    if (
        name == "from_image" and "width=60" in old
    ):  # the changelog's upgrade step is to give width=60
        new = new.replace("width=None", "width=60")
    if name == "survey" and "width=80" in old:  # None is still 80 by 50 for any older call
        found = subject.survey(1, seed=1)
        assert found["final_density"] == found["final_population"] / (80 * 50) > 0
        new = new.replace("width=None, height=None", "width=80, height=50")
    if old.startswith("("):
        return new.startswith("(") and accepts_every_call(new, old)
    if old == "settable attribute" and new == "trait":
        return bool(getattr(type(subject), name).write)
    return old in (new, "attribute")


@pinned("surface.json")
def test_signatures_traits_and_attributes(path):
    today = subjects()
    broken = [
        f"{label}.{name}: {old}"
        for label, members in json.loads(path.read_text("utf-8")).items()
        for name, old in members.items()
        if not is_still_offered(today[label], name, old)
    ]
    assert broken == []


def test_the_error_is_caught_as_either_of_its_bases():
    assert {"ValueError", "TraitError"} <= {base.__name__ for base in LifeError.__mro__}


@pinned("library.txt")
def test_library_names(path):
    assert [name for name in path.read_text("utf-8").splitlines() if name not in patterns] == []


@pytest.mark.slow
@pinned("examples/*")
def test_documented_examples(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile(path.read_text("utf-8"), path, "exec"), {"__name__": "example"})


# These files name no grid, so the changelog's steps for 0.3.0 give them their old edges.
UPGRADE_STEPS = {"named.mc": {"boundary": "infinite"}, "plane.life": {"boundary": "wrap"}}


@pinned("patterns/*")
def test_pattern_files_open_whole(path):
    expected = json.loads(path.parent.with_suffix(".json").read_text("utf-8"))
    steps = UPGRADE_STEPS.get(path.name, {}) if path.parents[1].name in ("0.1.0", "0.2.0") else {}
    assert contents(path, **steps) == expected[path.name]
    assert contents(path)["rows"] == expected[path.name]["rows"]
