"""Traits that are views of a widget's state, so that no observer sees half a change."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from traitlets import Bunch, HasTraits, TraitType

from life_widget.board.board import Board
from life_widget.errors import LifeError

T = TypeVar("T")


def _same(first: object, second: object) -> bool:
    """Boards differ by identity: a still life's next generation is news."""
    if first is second or isinstance(first, Board):
        return first is second
    return type(first) is type(second) and isinstance(result := first == second, bool) and result


class Live(TraitType[T, T], Generic[T]):
    """Reading calls `read(widget)`. Assigning calls `write(widget, value)` as one change."""

    def __init__(
        self, doc: str, read: Callable[[Any], T], write: Callable[[Any, Any], object] | None = None
    ) -> None:
        super().__init__(help=doc, allow_none=True)
        self.read, self.write = read, write

    @classmethod
    def option(cls, doc: str, check: Callable[[Any, str], T]) -> "Live[T]":
        """A checked value that lives in the widget's `_options`."""

        def write(widget: Any, value: object) -> None:
            widget._options[trait.name] = check(value, str(trait.name))

        trait: Live[T] = cls(doc, lambda widget: widget._options.get(trait.name), write)
        return trait

    def get(self, obj: HasTraits, cls: type[Any] | None = None) -> T:
        return self.read(obj)

    def set(self, obj: Any, value: T) -> None:
        with obj._changing():
            if self.write and not _same(self.read(obj), value):
                self.write(obj, self._validate(obj, value))

    def __set__(self, obj: HasTraits, value: T) -> None:
        if not self.write:
            raise LifeError(f"{self.name} is read-only: it follows from the board.")
        self.set(obj, value)


class Notifier:
    """Tells observers what has changed since they were last told."""

    def __init__(self, widget: HasTraits) -> None:
        names = [name for name, trait in widget.traits().items() if isinstance(trait, Live)]
        self._told = {name: getattr(widget, name) for name in names}

    def notify(self, widget: HasTraits) -> None:
        """An observer may change the widget again, or fail; the other traits are still told."""
        failure = None
        for name in self._told:
            old, new = self._told[name], getattr(widget, name)
            if not _same(old, new):
                self._told[name] = new
                try:
                    widget.notify_change(
                        Bunch(name=name, old=old, new=new, owner=widget, type="change")
                    )
                except Exception as error:
                    failure = failure or error
        if failure:
            raise failure
