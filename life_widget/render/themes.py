"""Themes and colour maps, and the palette that they make: a colour for each tone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np
from PIL import ImageColor

from life_widget.arguments import one_of
from life_widget.cells.arrays import Array
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.render.tones import AGES, DYINGS, SHADES, TRAILS, tones_of

Theme = str | Mapping[str, str]

# For colour-blind eyes, live and dead differ in lightness, and birth and death marks in shape.
_ROLES = ("background", "grid", "alive", "born", "trail", "dying", "birth", "death")
_BUILT_IN = {
    "light": "#fbfcfe #e2e8f0 #1e3a8a #06b6d4 #cde6f7 #ea7a1a #00805e #d1430a",
    "dark": "#0d1320 #1d2638 #3f86f5 #a8fbef #1a3457 #f59e42 #5eeab0 #ff9248",
    "classic": "#ffffff #c8c8c8 #000000 #000000 #ffffff #777777 #000000 #777777",
}
THEMES = ("auto", *_BUILT_IN)

# Evenly spaced colours of viridis, by Nathaniel Smith, Stefan van der Walt and Eric
# Firing (CC0). Equal steps along it look equal, and it reads in grey too.
_VIRIDIS = """
    440154 481769 472a7a 433d84 3d4e8a 355e8d 2e6d8e 297b8e 23898e
    1f978b 21a585 2eb37c 46c06f 65cb5e 89d548 b0dd2f d8e219 fde725
"""
_COLOUR_MAPS = {"viridis": [f"#{code}" for code in _VIRIDIS.split()], "gray": ["black", "white"]}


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


def palette(
    theme: Theme, dark_host: bool = False, colors: Sequence[str | None] | None = None
) -> list[str]:
    """Every tone's colour as #rrggbb. A rule's own `colors` come last; None is the theme's."""
    if colors and colors[0]:
        theme = {**(theme if isinstance(theme, Mapping) else {}), "background": colors[0]}
    base = _palette(theme if isinstance(theme, str) else tuple(theme.items()), dark_host)
    if not colors:
        return base
    usual = tones_of(np.arange(len(colors)).astype(np.uint8), len(colors))
    return base + [own or base[tone] for own, tone in zip(colors[1:], usual[1:], strict=True)]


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


def ramp(cmap: Any, steps: int) -> tuple[str, ...]:
    """A colour map's colours, from the lowest value to the highest."""
    anchors = _anchors("viridis" if cmap is None else cmap, steps)
    places = np.linspace(0, len(anchors) - 1, steps)
    channels = [np.interp(places, range(len(anchors)), each).round() for each in anchors.T]
    return tuple(map(hex_of, np.transpose(channels).astype(int)))


def _anchors(cmap: Any, steps: int) -> Array:
    """Evenly spaced colours from 0 to 255, for a name, a list of colours or matplotlib's map."""
    if isinstance(cmap, str) and cmap not in _COLOUR_MAPS:
        if not find_spec("matplotlib"):
            raise LifeError(
                f"The colour map {quoted(cmap)} needs matplotlib. Install that, or give "
                '"viridis", "gray" or a list of colours such as ["white", "red"].'
            )
        known = import_module("matplotlib").colormaps
        if cmap not in known:
            raise LifeError(f"No colour map is named {quoted(cmap)}.{suggestion(cmap, known)}")
        cmap = known[cmap]
    if callable(cmap):
        return np.asarray(255 * cmap(np.linspace(0, 1, steps))[:, :3])
    colours = _COLOUR_MAPS[cmap] if isinstance(cmap, str) else cmap
    if not isinstance(colours, list | tuple) or len(colours) < 2:
        raise LifeError(
            "cmap must be a name, a matplotlib colormap, or a list of two or more colours such as "
            f'["white", "red"], not {quoted(cmap)}.'
        )
    return np.array([_rgb(colour) for colour in colours])
