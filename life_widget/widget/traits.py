"""The widget's traits, and checks of the values that they are given.

A trait is a view of the Simulation and stores nothing, so no observer sees half a change.
"""

import math
import re
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PIL import ImageColor
from traitlets import Bunch, HasTraits, TraitType

from life_widget.arguments import between, one_of, whole
from life_widget.board.board import Board
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.pattern.pattern import Pattern
from life_widget.render.annotations import FixedList
from life_widget.rules.rule import is_path
from life_widget.simulation.simulation import Controls, LessonPatterns, Simulation
from life_widget.wrapping import unwrap

T = TypeVar("T")
OVERLAYS = ("neighbors", "fate", "convolution", "objects")
EDITING_CONTROLS = ("random", "clear", "edit", "patterns", "settings")
CONTROLS = (
    *("play", "step", "back", "reset", "speed", "generation", "status"),
    *("zoom", "fullscreen", "view", *EDITING_CONTROLS),
)


if TYPE_CHECKING:
    _Trait = TraitType[T, T]
else:

    class _Trait(TraitType, Generic[T]):
        """Colab's traitlets is too old for `TraitType[T, T]`."""


def _same(first: object, second: object) -> bool:
    """Boards are compared with `is`, so that observers hear of each step of a still life."""
    if first is second or isinstance(first, Board):
        return first is second
    return type(first) is type(second) and isinstance(result := first == second, bool) and result


class Live(_Trait[T]):
    """Reading calls `read(simulation)`, and assigning calls `write(simulation, value)`.

    If the value is costly to make, `read` gives something cheap that changes when it does, and
    `expand` turns that into the value. It is called only for a reader or an observer of the name.
    """

    def __init__(
        self,
        doc: str,
        read: Callable[[Simulation], Any],
        write: Callable[[Simulation, Any], object] | None = None,
        expand: Callable[[Any], T] | None = None,
    ) -> None:
        super().__init__(help=doc, allow_none=True)
        self.read, self.write, self.expand = read, write, expand

    @classmethod
    def option(cls, doc: str, check: Callable[[Any, str], T]) -> "Live[T]":
        """A checked value that lives under the trait's name in the simulation's `options`."""

        def write(sim: Simulation, value: object) -> None:
            setattr(sim.options, str(trait.name), check(value, str(trait.name)))

        trait: Live[T] = cls(doc, lambda sim: getattr(sim.options, str(trait.name)), write)
        return trait

    def get(self, obj: Any, cls: type[Any] | None = None) -> T:
        value: T = self.read(obj._simulation)  # noqa: SLF001
        # A dict is copied, or `w.theme |= ...` would change it before it had been checked.
        return self.expand(value) if self.expand else copy(value) if type(value) is dict else value

    def set(self, obj: Any, value: T) -> None:
        """Assigning the same value does nothing, but a rule's function or file is used anew."""

        def assign(sim: Simulation) -> None:
            rereads = self.name == "rule" and (sim.timeline.segment.is_function or is_path(value))
            if self.write and (rereads or not _same(self.read(sim), value)):
                self.write(sim, self._validate(obj, value))

        obj._change(assign)  # noqa: SLF001

    def __set__(self, obj: HasTraits, value: T) -> None:
        if not self.write:
            raise LifeError(f"{self.name} is read-only: it follows from the board.")
        self.set(obj, value)


def is_observed(widget: HasTraits, name: Any) -> bool:
    return any(widget._trait_notifiers.get(name, {}).values())  # noqa: SLF001


class Notifier:
    """Tells observers what has changed since they were last told."""

    def __init__(self, widget: HasTraits, sim: Simulation) -> None:
        self._sim = sim
        self._told = {t: t.read(sim) for t in widget.traits().values() if isinstance(t, Live)}

    def notify(self, widget: HasTraits) -> None:
        """An observer may change the widget again, or fail; the other traits are still told."""
        failure = None
        for trait in self._told:
            old, new = self._told[trait], trait.read(self._sim)
            if _same(old, new):
                continue
            self._told[trait] = new
            if trait.expand and not is_observed(widget, trait.name):
                continue
            try:
                old, new = map(trait.expand, (old, new)) if trait.expand else (old, new)
                widget.notify_change(
                    Bunch(name=trait.name, old=old, new=new, owner=widget, type="change")
                )
            except Exception as error:
                failure = failure or error
        if failure:
            raise failure


class _TopSpeed(float):
    """math.inf, but with a whole value, so that a linked IntSlider goes to its end."""

    def __int__(self) -> int:
        return 10**9


def checked_speed(speed: object) -> float:
    if not (checked := between(speed, "speed, in generations a second,", 0)):
        raise LifeError("speed must be more than 0. To stop, call pause().")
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
    return FixedList(one_of("play" if c == "pause" else c, "A control", CONTROLS) for c in lowered)


def shown_controls(controls: Controls, editable: bool) -> list[str]:
    """A list is shown as given, even with editing controls on a board that is not editable."""
    if isinstance(controls, list):
        return list(controls)
    return [name for name in CONTROLS if controls and (editable or name not in EDITING_CONTROLS)]


def checked_cell_size(size: object, name: str) -> int | None:
    return None if size is None else int(between(whole(size, name), name, 1, 200))


def checked_radius(radius: object, name: str) -> int:
    return int(between(whole(radius, name), name, 0, 100))


def checked_palette(sources: Any) -> LessonPatterns:
    if isinstance(sources, str) or not isinstance(sources, Iterable):
        raise _not_patterns(sources)
    kept = dict(sources) if isinstance(sources, Mapping) else FixedList(sources)
    named = kept.items() if isinstance(kept, Mapping) else [(None, source) for source in kept]
    patterns = []
    for name, source in named:
        if isinstance(source, str) and _is_colour(source):
            raise _not_patterns(sources)
        data = unwrap(Pattern(source))
        about = data.about if name is None else replace(data.about, name=str(name), entry=None)
        patterns.append(replace(data, about=about))
    return LessonPatterns(sources if isinstance(sources, tuple) else kept, tuple(patterns))


def _is_colour(text: str) -> bool:
    return text.lower() in ImageColor.colormap or bool(re.fullmatch(r"#[0-9a-fA-F]{3,8}", text))


def _not_patterns(sources: object) -> LifeError:
    return LifeError(
        f'palette is a list of patterns, such as ["glider", "block"], not {quoted(sources)}. '
        f"Did you mean colours?{suggestion('colors', ['theme'])}"
    )
