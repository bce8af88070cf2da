"""Checks for the widget's options."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from PIL import ImageColor

from life_widget.arguments import between, one_of, whole
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.pattern.pattern import Pattern
from life_widget.simulation.state import Controls, Palette
from life_widget.wrapping import unwrap

OVERLAYS = ("neighbors", "fate", "convolution", "objects")
EDITING_CONTROLS = ("random", "clear", "edit", "patterns", "settings")
CONTROLS = (
    *("play", "step", "back", "reset", "speed", "generation", "status"),
    *("zoom", "fullscreen", "view", *EDITING_CONTROLS),
)


class _TopSpeed(float):
    """math.inf, but with a whole value, so that a linked IntSlider goes to its end."""

    def __int__(self) -> int:
        return 10**9


def checked_speed(speed: object) -> float:
    if not between(speed, "speed, in generations a second,", 0):
        raise LifeError("speed must be more than 0. To stop, call pause().")
    checked = between(speed, "speed", 0)
    return _TopSpeed(checked) if math.isinf(checked) else checked


def checked_overlay(overlay: object, name: str) -> str | None:
    if overlay is None or overlay is False or (isinstance(overlay, str) and overlay == "none"):
        return None
    is_british = isinstance(overlay, str) and overlay == "neighbours"
    return one_of("neighbors" if is_british else overlay, f"{name}, unless it is None,", OVERLAYS)


def checked_controls(controls: Any, name: str) -> Controls:
    if isinstance(controls, bool):
        return controls
    if isinstance(controls, str) or not isinstance(controls, Iterable):
        raise LifeError(
            f'{name} must be True, False or a list like ["play", "step"], not {quoted(controls)}.'
        )
    lowered = (each.lower() if isinstance(each, str) else each for each in controls)
    return [one_of("play" if each == "pause" else each, "A control", CONTROLS) for each in lowered]


def shown_controls(controls: Controls, editable: bool) -> list[str]:
    """A teacher's own list is taken as it is."""
    if isinstance(controls, list):
        return controls
    return [name for name in CONTROLS if controls and (editable or name not in EDITING_CONTROLS)]


def checked_cell_size(size: object, name: str) -> int | None:
    return None if size is None else int(between(whole(size, name), name, 1, 200))


def checked_palette(sources: Any) -> Palette:
    if isinstance(sources, str) or not isinstance(sources, Iterable):
        raise _not_patterns(sources)
    kept = sources if isinstance(sources, list | tuple | Mapping) else list(sources)
    named = kept.items() if isinstance(kept, Mapping) else [(None, source) for source in kept]
    patterns = []
    for name, source in named:
        if isinstance(source, str) and _is_colour(source):
            raise _not_patterns(sources)
        data = unwrap(Pattern(source))
        about = data.about if name is None else replace(data.about, name=str(name), entry=None)
        patterns.append(replace(data, about=about))
    return Palette(kept, tuple(patterns))


def _is_colour(text: str) -> bool:
    return text.lower() in ImageColor.colormap or bool(re.fullmatch(r"#[0-9a-fA-F]{3,8}", text))


def _not_patterns(sources: object) -> LifeError:
    return LifeError(
        f'palette is a list of patterns, such as ["glider", "block"], not {quoted(sources)}. '
        f"Did you mean colours?{suggestion('colors', ['theme'])}"
    )
