"""How the package complains."""

import difflib
import inspect
import warnings
from collections.abc import Iterable

from traitlets import TraitError


class LifeError(ValueError, TraitError):
    """A bad value. The message names the cause and the remedy."""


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


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest known word; or nothing."""
    by_lower = {name.lower(): name for name in known}
    nearest = difflib.get_close_matches(word[:100].lower(), by_lower, n=1, cutoff=0.65)
    return f" Did you mean {by_lower[nearest[0]]!r}?" if nearest else ""
