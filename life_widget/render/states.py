"""How cells look under a rule that gives each state a colour of its own."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from typing import Any

import numpy as np
from PIL import ImageColor

from life_widget.cells.arrays import Array, Box, Cells
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.render.themes import SHADE, SHADES, Theme, hex_colour, hex_of, palette
from life_widget.render.tones import tones_of

STATE = SHADE + SHADES  # the tone of state 1. State 0 is the background.
POOLED_UP_TO = 2**24  # cells

# Evenly spaced colours of viridis, by Nathaniel Smith, Stefan van der Walt and Eric
# Firing (CC0). Equal steps along it look equal, and it reads in grey too.
_VIRIDIS = """
    440154 481769 472a7a 433d84 3d4e8a 355e8d 2e6d8e 297b8e 23898e
    1f978b 21a585 2eb37c 46c06f 65cb5e 89d548 b0dd2f d8e219 fde725
"""
_BUILT_IN = {"viridis": [f"#{code}" for code in _VIRIDIS.split()], "gray": ["black", "white"]}


def ramp(cmap: Any, steps: int) -> tuple[str, ...]:
    """A colour map's colours, from the lowest value to the highest."""
    anchors = _anchors("viridis" if cmap is None else cmap, steps)
    places = np.linspace(0, len(anchors) - 1, steps)
    channels = [np.interp(places, range(len(anchors)), each).round() for each in anchors.T]
    return tuple(map(hex_of, np.transpose(channels).astype(int)))


def _anchors(cmap: Any, steps: int) -> Array:
    """Evenly spaced colours from 0 to 255, for a name, a list of colours or matplotlib's map."""
    if isinstance(cmap, str) and cmap not in _BUILT_IN:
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
    colours = _BUILT_IN[cmap] if isinstance(cmap, str) else cmap
    if not isinstance(colours, list | tuple) or len(colours) < 2:
        raise LifeError(
            "cmap must be a name, a matplotlib colormap, or a list of two or more colours such as "
            f'["white", "red"], not {quoted(cmap)}.'
        )
    return np.array([ImageColor.getrgb(hex_colour(colour)) for colour in colours])


@cache
def colour_cube(side: int) -> tuple[str, ...]:
    """Every mix of so many shades of red, green and blue. Blue changes fastest."""
    shades = np.linspace(0, 255, side).round().astype(int)
    return tuple(map(hex_of, product(shades.tolist(), repeat=3)))


def palette_for(colors: Sequence[str | None] | None, theme: Theme, dark_host: bool) -> list[str]:
    """The theme's palette, followed by the rule's colours. None leaves a state to the theme."""
    if colors and colors[0]:
        theme = {**(theme if isinstance(theme, Mapping) else {}), "background": colors[0]}
    base = palette(theme, dark_host)
    if not colors:
        return base
    usual = tones_of(np.arange(len(colors)).astype(np.uint8), len(colors))
    return base + [own or base[tone] for own, tone in zip(colors[1:], usual[1:], strict=True)]


def state_tones(cells: Cells, states: int) -> Array:
    """Beyond 209 states there are more tones than a byte holds."""
    tones = np.array([0, *range(STATE, STATE + states - 1)])
    return tones.astype(np.uint8 if tones[-1] < 256 else np.uint16)[cells]


def pooled_states(cells: CellStore, box: Box, shift: int) -> tuple[int, int, Cells]:
    """The first block's top and left, and the highest state in each block 2**shift cells square.

    The highest keeps thin wires in sight. In a view too vast to read, any life shows as state 1.
    Numbers give the block's first cell instead, because the highest would brighten the picture.
    """
    wide = box.coarse(shift).fine(shift)
    if cells.mean is not None:
        return wide.top, wide.left, cells.drawn().window(wide)[:: 1 << shift, :: 1 << shift]
    if wide.area > POOLED_UP_TO:
        top, left, shares = cells.drawn().shading(box, shift)
        return top, left, (shares > 0).astype(np.uint8)
    pooled = cells.drawn().window(wide)
    for _ in range(shift):
        pooled = np.maximum(pooled[::2], pooled[1::2])
        pooled = np.maximum(pooled[:, ::2], pooled[:, 1::2])
    return wide.top, wide.left, pooled
