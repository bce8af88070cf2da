"""Themes, and the palette of tones that the canvas and every export paint from."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from PIL import ImageColor

from life_widget.arguments import one_of
from life_widget.errors import LifeError, quoted

Theme = str | Mapping[str, str]

# For colour-blind eyes, live and dead differ in lightness, and birth and death marks in shape.
_ROLES = ("background", "grid", "alive", "born", "trail", "dying", "birth", "death")
_BUILT_IN = {
    "light": "#fbfcfe #e2e8f0 #1e3a8a #06b6d4 #cde6f7 #ea7a1a #00805e #d1430a",
    "dark": "#0d1320 #1d2638 #3f86f5 #a8fbef #1a3457 #f59e42 #5eeab0 #ff9248",
    "classic": "#ffffff #c8c8c8 #000000 #000000 #ffffff #777777 #000000 #777777",
}
THEMES = ("auto", *_BUILT_IN)

# Where each ramp starts in a palette, and its length. js/src/paint/tones.js has the same.
BACKGROUND, GRID, BIRTH, DEATH = range(4)
AGE, AGES = 4, 8
TRAIL, TRAILS = 12, 4
DYING, DYINGS = 16, 16
SHADE, SHADES = 32, 16


def checked_theme(theme: object) -> Theme:
    """A theme's name, or a private copy of a dict of colours."""
    if not isinstance(theme, Mapping):
        return one_of(theme, "theme, unless it is a dict of colours,", THEMES)
    for role, colour in theme.items():
        one_of(role, "A theme's key", _ROLES)
        _rgb(colour)
    return dict(theme)


def _rgb(colour: str) -> tuple[int, ...]:
    try:
        return tuple(min(part, 255) for part in ImageColor.getrgb(colour)[:3])
    except (ValueError, TypeError, AttributeError):
        raise LifeError(f'{quoted(colour)} is not a colour. Try "#ff8800" or "teal".') from None


def hex_of(rgb: Iterable[int]) -> str:
    return "#{:02x}{:02x}{:02x}".format(*rgb)


def hex_colour(colour: str) -> str:
    """A user's colour as #rrggbb."""
    return hex_of(_rgb(colour))


def _mix(start: tuple[int, ...], end: tuple[int, ...], share: float) -> tuple[int, ...]:
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))


def _colours(theme: Theme, dark_host: bool) -> dict[str, tuple[int, ...]]:
    given = {} if isinstance(theme, str) else {role: _rgb(text) for role, text in theme.items()}
    if "background" in given:
        dark_host = bool(np.dot(given["background"], (0.3, 0.6, 0.1)) < 128)
    fallback = _BUILT_IN["dark" if dark_host else "light"]
    base = _BUILT_IN.get(theme, fallback) if isinstance(theme, str) else fallback
    colours = dict(zip(_ROLES, map(_rgb, base.split()), strict=True)) | given
    if given.keys() & {"alive", "background"}:  # the built-in grid and trail would not suit them
        back, alive = colours["background"], colours["alive"]
        colours |= {"grid": _mix(back, alive, 0.12), "trail": _mix(back, alive, 0.2)}
        if "alive" in given:
            colours["born"] = _mix(alive, (255, 255, 255), 0.35)
    return colours | given


def palette(theme: Theme, dark_host: bool = False) -> list[str]:
    """Every tone's colour as #rrggbb."""
    return _palette(theme if isinstance(theme, str) else tuple(theme.items()), dark_host)


@lru_cache(maxsize=16)  # every frame asks
def _palette(theme: str | tuple[tuple[str, str], ...], dark_host: bool) -> list[str]:
    colours = _colours(theme if isinstance(theme, str) else dict(theme), dark_host)
    back, alive = colours["background"], colours["alive"]
    tones = [colours[role] for role in ("background", "grid", "birth", "death")]
    tones += [_mix(colours["born"], alive, (i / (AGES - 1)) ** 0.5) for i in range(AGES)]
    tones += [_mix(colours["trail"], back, (i / TRAILS) ** 0.7) for i in range(TRAILS)]
    tones += [_mix(colours["dying"], back, 0.8 * i / DYINGS) for i in range(DYINGS)]
    tones += [_mix(back, alive, 0.15 + 0.85 * i / (SHADES - 1)) for i in range(SHADES)]
    return list(map(hex_of, tones))
