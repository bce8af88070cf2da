"""The values of the `marks` and `stops` traits."""

from collections.abc import Iterable
from typing import Any, NoReturn, TypeVar

from life_widget.cells.arrays import Box
from life_widget.errors import LifeError, quoted, warn
from life_widget.render.mark import Mark
from life_widget.render.stop import Stop
from life_widget.wrapping import unwrap

T = TypeVar("T")


class FixedList(list[T]):
    """A list that refuses `append` and the like, because the widget would not hear of them."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise LifeError("This list cannot be changed in place. Assign to it, or use += [...].")

    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __imul__ = _refuse

    def __iadd__(self, more: Iterable[T]) -> list[T]:  # type: ignore[override, misc]
        return [*self, *more]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _all_of(kind: type[T], values: Any, example: str) -> list[T]:
    if values is None:
        return []
    items = (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )
    for item in items:
        if not isinstance(item, kind):
            name = kind.__name__
            raise LifeError(
                f"{name.lower()}s must be a list such as [{name}({example})], "
                f"but {quoted(item)} is not a {name}."
            )
    return items


def checked_marks(marks: object, extent: Box) -> list[Mark]:
    """`extent` is where the board's `cells` lie."""
    checked = FixedList(_all_of(Mark, marks, '(3, 4), "here"'))
    if any(extent[:2]) and any(unwrap(mark).mask_shape == extent.shape for mark in checked):
        warn(
            f"A mark's array starts at the cell (0, 0), but this board's `cells` start at "
            f"{extent[:2]}. To line them up, use Mark(np.argwhere(mask) + w.board.bounds[:2])."
        )
    return checked


def checked_stops(stops: object) -> list[Stop]:
    """In the order of their generations."""
    return FixedList(sorted(_all_of(Stop, stops, '30, "Look!"'), key=lambda stop: stop.generation))
