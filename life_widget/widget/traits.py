"""Traits that are views of a widget's Simulation, so that no observer sees half a change."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from traitlets import Bunch, HasTraits, TraitType

from life_widget.board.board import Board
from life_widget.errors import LifeError
from life_widget.rules.rule import is_path
from life_widget.simulation.simulation import Simulation

T = TypeVar("T")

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
        return self.expand(value) if self.expand else value

    def set(self, obj: Any, value: T) -> None:
        """Assigning the same value does nothing, but a rule's function or file is used anew."""

        def assign(sim: Simulation) -> None:
            is_new = self.name == "rule" and (sim.timeline.segment.is_function or is_path(value))
            if self.write and (is_new or not _same(self.read(sim), value)):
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
