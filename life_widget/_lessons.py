"""What the lessons share. It is in the package so that a lesson works when it is uploaded alone.

None of it is for other programs. But students keep their copies of the lessons, so every call
that a released lesson makes must go on working.
"""

import inspect
import io
import tokenize
from collections.abc import Callable
from numbers import Real
from typing import Any

import ipywidgets


def verdict(is_right: object, hint: str) -> None:
    """Say how an exercise went."""
    print("✓ Correct!" if is_right else f"Not yet. {hint}")


def number_verdict(answer: object, right: float, hint: str, within: float = 0) -> None:
    """Say how an exercise went whose answer is a number."""
    if isinstance(answer, Real):
        verdict(abs(float(answer) - right) <= within, hint)
    elif answer is None:
        verdict(False, f"Put your answer in place of None. {hint}")
    else:
        verdict(False, "Give just one number, with no quotes, commas or square brackets.")


def words_in(function: Callable[..., Any], *given: Callable[..., Any]) -> set[str]:
    """The names, keywords and signs in a function, and in the notebook's functions that it names.

    Those that the lesson has `given` to the student are not looked into.
    """
    words: set[str] = set()
    functions = [function] if inspect.isfunction(function) else []
    for each in functions:  # the list grows as more are found
        source = io.StringIO(inspect.getsource(each))
        words |= {token.string for token in tokenize.generate_tokens(source.readline)}
        functions += [
            named
            for named in map(each.__globals__.get, words)
            if inspect.isfunction(named)
            and named.__globals__ is each.__globals__
            and named not in (*given, *functions)
        ]
    return words


def python_note() -> Any:
    """A line to go under ipywidgets controls, which move but do nothing in an exported page."""
    return ipywidgets.HTML(
        "<small>The controls above need Python, so they do nothing in a saved web page.</small>"
    )


def with_choices(make_widget: Callable[..., Any], *controls: Any) -> Any:
    """Show the controls over `make_widget(*their values)`, and make it anew when one changes.

    A new widget agrees with the controls in everything, down to the density of its Random button.
    """

    def current() -> Any:
        return make_widget(*(control.value for control in controls))

    def replace(change: object) -> None:
        *heading, old = panel.children
        panel.children = [*heading, current()]
        old.close()

    panel = ipywidgets.VBox([ipywidgets.HBox(controls), python_note(), current()])
    for control in controls:
        control.observe(replace, "value")
    return panel
