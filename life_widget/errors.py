"""LifeError, and the words that error messages share."""

import difflib
import inspect
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager

from traitlets import TraitError

# Each row has the words that beginners guess, a real name, and advice. The advice is given only
# where that real name is valid, so one guess can get different advice in different places.
_HINTS = (
    ("size shape n grid_size board_size", "width", "Use width and height, as in width=30."),
    ("rows nrows n_rows", "height", "Use height."),
    ("cols columns ncols n_cols", "width", "Use width."),
    ("wrap edges torus toroidal periodic", "boundary", 'Use boundary="wrap" or boundary="dead".'),
    ("periodic torus toroidal circular", "wrap", 'Did you mean "wrap"?'),
    ("fixed zero fill constant wall walls finite", "dead", 'Did you mean "dead"?'),
    ("pattern grid board cells initial state", "source", "Use source, the first argument."),
    ("grid state array data matrix", "cells", "Use cells, which is the array."),
    ("pattern source", "load", 'Use load, as in w.load("glider"). w.board.pattern reads it.'),
    ("live_cells alive", "set_cells", "w.board.live_cells reads them, and w.set_cells adds some."),
    ("running run start stop paused autoplay", "playing", "Use playing, which is True or False."),
    ("fps interval delay rate", "speed", "Use speed, in generations a second."),
    ("step next tick evolve", "after", "A Board never changes: board.after(1) is the next one."),
    ("next tick evolve advance", "step", "Use step, as in w.step(10)."),
    ("show display", "play", "End a cell with the widget's name, or call display(w)."),
    ("color colors colour colours", "theme", 'Use theme={"background": "black", "alive": "red"}.'),
    ("density seed", "engine", "For random cells, use Board.random(density=0.3, seed=1)."),
    ("density seed", "randomize", "For random cells, use w.randomize(density=0.3, seed=1)."),
    ("blank empty clear", "glider", "For a blank board, use LifeWidget(density=0), or Board()."),
    ("random soup", "glider", "For random cells, use LifeWidget(), or Board.random()."),
    (
        "width height size rows cols rule boundary wrap",
        "labels",
        'Make each board first, as in Board("glider", width=30, height=20, boundary="dead").',
    ),
)


class LifeError(ValueError, TraitError):
    """A bad value. The message names the cause and the remedy."""


@contextmanager
def prefixed(words: str) -> Iterator[None]:
    """Put some words before the message of any LifeError that the block raises."""
    try:
        yield
    except LifeError as error:
        raise LifeError(f"{words}{error}") from None


def at_line(number: int) -> AbstractContextManager[None]:
    """Say which line of a file an error is about. 0 is for a line that is not known."""
    return prefixed(f"Line {number}: " if number else "")


def warn(message: str) -> None:
    """Warn, blaming the nearest line outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("life_widget."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


def quoted(value: object, limit: int = 60) -> str:
    """A repr short enough for a message."""
    text = repr(value[: limit + 1] if isinstance(value, str | bytes) else value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def hint(word: str, is_valid: Callable[[str], bool]) -> str:
    """Advice, with a leading space, if the word is a common guess for a valid name; or nothing."""
    for guesses, name, advice in _HINTS:
        if word in guesses.split() and is_valid(name):
            return f" {advice}"
    return ""


def suggestion(word: str, known: Iterable[str]) -> str:
    """As `hint`, or else a sentence that offers the known word of the nearest spelling."""
    by_lower = {name.lower(): name for name in known}
    if advice := hint(word.strip().lower(), by_lower.__contains__):
        return advice
    nearest = difflib.get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=0.65)
    return f" Did you mean {by_lower[nearest[0]]!r}?" if nearest else ""


def describe(error: BaseException) -> str:
    """The error, and the last line of the user's own code that led to it."""
    text = f"{type(error).__name__}: {error}"
    lines = traceback.extract_tb(error.__traceback__)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for line, frame in reversed(list(zip(lines, frames, strict=True))):
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if (
            package not in {"life_widget", *sys.stdlib_module_names}
            and "-packages" not in line.filename
        ):
            place = f"{text}\nat line {line.lineno} in {line.name}"
            return f"{place}: {line.line}" if line.line else place
    return text
