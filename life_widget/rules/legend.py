"""What a rule's states are called, and their colours."""

import colorsys
from typing import Any

from life_widget.errors import LifeError, quoted
from life_widget.render.themes import hex_colour

Names = tuple[str, ...]
Colors = tuple[str | None, ...]  # "#rrggbb", or None for the theme's own

MAX_STATES = 256

# Each shows on a light and on a dark board, and neighbours differ to colour-blind eyes too.
_FIRST_COLORS = ("#2f7ed8", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#8c6d31")
_GOLDEN_TURN = 0.381966  # hues this far apart never come round to the same place


def hex_color(red: int, green: int, blue: int) -> str:
    return f"#{red:02x}{green:02x}{blue:02x}"


def default_names(states: int) -> Names:
    return tuple(f"state {state}" for state in range(states))


def default_colors(states: int) -> Colors:
    """The theme's background for state 0, and a different colour for every other."""
    hues = (
        colorsys.hls_to_rgb(state * _GOLDEN_TURN % 1, 0.4 + 0.12 * (state % 3), 0.7)
        for state in range(len(_FIRST_COLORS) + 1, states)
    )
    further = (hex_color(*(round(255 * part) for part in hue)) for hue in hues)
    return (None, *_FIRST_COLORS, *further)[:states]


def listed(values: Any, argument: str) -> list[Any]:
    """A user's list with an item for each state."""
    if isinstance(values, str | dict | set) or not hasattr(values, "__len__"):
        raise LifeError(f"{argument} must be a list, from state 0 up, not {quoted(values)}.")
    return list(values)


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise LifeError(f'Each of names must be some text, such as "tree", not {quoted(name)}.')
    return name.strip()


def checked_color(color: Any) -> str | None:
    return None if color is None else hex_colour(color)
