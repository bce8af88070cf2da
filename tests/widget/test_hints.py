import re

import IPython
import pytest
from jupyter_client.manager import start_new_kernel

import life_widget
from life_widget import Board, LifeError, LifeWidget, compare


@pytest.mark.parametrize(
    ("guess", "words"),
    [
        ("w.running = True", "Use playing"),
        ("w.grid = w.cells", "Use cells"),
        ("w.fps = 2", "Use speed"),
        ("w.speeed = 2", "'speed'"),
        ("w.pattern = 'glider'", "w.load("),
        ("w.density = 0.5", "w.randomize("),
        ("w.play = True", "w.play()"),
        ("w.anything = 1", "no 'anything'"),
        ("w.live_cells", "w.board.live_cells"),
        ("w.start()", "playing"),
        ("w.board.grid", "Use cells"),
        ("w.board.step()", "after(1)"),
        ("w.boundary = 'periodic'", 'mean "wrap"'),
        ("compare(w, w).running = True", "Use playing"),
        ("compare(w, w, size=9)", "Board("),
        ("compare(w, w, fps=9)", "Use speed"),
        ("Board(density=0.5)", "Board.random("),
        ("LifeWidget(palette=['black', 'red'])", "theme={"),
        ("LifeWidget(palette=['#000', '#ff0000'])", "theme={"),
        ("LifeWidget(palette='viridis')", "theme={"),
        *(
            (f"{maker}({arguments})", words)
            for maker in ("LifeWidget", "Board")
            for arguments, words in [
                ("30, 30", f"{maker}(width=30, height="),
                ("size=30", "Use width and height"),
                ("rows=30", "Use height"),
                ("cols=30", "Use width"),
                ("wrap=False", 'boundary="dead"'),
                ("pattern='glider'", "first argument"),
                ("'blank'", "density=0"),
                ("boundary='periodic'", 'mean "wrap"'),
            ]
        ),
    ],
)
def test_a_guess_is_refused_with_the_right_name(guess, words):
    with pytest.raises(LifeError, match=re.escape(words)):
        exec(guess, vars(life_widget) | {"w": LifeWidget("glider")})


def test_python_s_own_ways_still_work():
    class Mine(LifeWidget):
        pass

    mine = Mine()
    mine.note = "kept"
    assert mine.note == "kept"
    for subject in (mine, Board(), compare(mine, mine)):
        assert not hasattr(subject, "grid")
        assert not hasattr(subject, "nothing")


@pytest.mark.skipif(IPython.version_info < (8, 22), reason="it has no hook for that order")
def test_shift_tab_begins_with_a_sentence_and_an_example():
    kernel, client = start_new_kernel()
    try:
        client.execute_interactive("from life_widget import *; w = LifeWidget()", timeout=60)
        *ours, other = (
            client.inspect(code, reply=True, timeout=15)["content"]["data"]["text/plain"]
            for code in ("LifeWidget(", "Board(", "compare(", "w.place(", "print(")
        )
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    for text in ours:
        assert re.match(r".*: *(\x1b\S*)? *\n[A-Z].*\.\n\nExample:\n    >>> ", text)
    assert "rewind_budget=" in ours[0]
    assert "Docstring:" in other


def test_a_name_that_would_never_fire_cannot_be_observed():
    w, seen = LifeWidget("glider"), []
    for name, advice in ("grid", "Use cells"), ("running", "Use playing"), ("history", "board"):
        with pytest.raises(LifeError, match=advice):
            w.observe(seen.append, ["generation", name])
    w.step()
    assert seen == []
