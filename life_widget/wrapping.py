"""How `Board`, `Pattern` and `Rule` keep their insides out of the public API.

Each is a thin wrapper round one immutable value with plain fields. The package works on those
values: it unwraps what a user passes in, and wraps what it hands back.
"""

from functools import partial
from typing import Any, Generic, TypeVar
from weakref import ref

T = TypeVar("T")
W = TypeVar("W", bound="Wrapper[Any]")

# A value keeps its wrapper for as long as a user holds it, so that `w.board is board` works.
# WeakValueDictionary would do, but adds a tenth to the cost of stepping a small board.
_wrappers: "dict[int, ref[Wrapper[Any]]]" = {}


class Wrapper(Generic[T]):
    """A public class whose whole state is one internal value."""

    __slots__ = ("__weakref__", "_inner")

    def __init__(self, inner: T) -> None:
        self._inner = inner
        _wrappers[id(inner)] = ref(self, partial(_wrappers.pop, id(inner)))

    def __eq__(self, other: object) -> bool:
        return self._inner == other._inner if isinstance(other, Wrapper) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inner)


def wrap(cls: type[W], inner: object) -> W:
    """The public object for an internal value: the one that a user holds already, or a new one."""
    known = _wrappers.get(id(inner))
    if not isinstance(wrapper := known and known(), cls):
        Wrapper.__init__(wrapper := cls.__new__(cls), inner)
    return wrapper


def unwrap(wrapper: Wrapper[T]) -> T:
    """The internal value of a public object."""
    return wrapper._inner  # noqa: SLF001
