"""The values of the `marks` and `stops` traits."""

from collections.abc import Iterable
from typing import Any, NoReturn, TypeVar

from life_widget.cells.arrays import Box
from life_widget.cells.grids import Grid
from life_widget.errors import LifeError, quoted
from life_widget.render.mark import Mark
from life_widget.render.stop import Stop
from life_widget.wrapping import unwrap, wrap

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


def checked_marks(marks: object, grid: Grid, live: Box) -> list[Mark]:
    """An infinite board's `cells` move with its `live` box, so a mask is pinned down now."""
    return FixedList(
        wrap(Mark, unwrap(mark).on_plane(live))
        if grid.infinite and unwrap(mark).mask_shape
        else mark
        for mark in _all_of(Mark, marks, '(3, 4), "here"')
    )


def checked_stops(stops: object) -> list[Stop]:
    """In the order of their generations."""
    return FixedList(sorted(_all_of(Stop, stops, '30, "Look!"'), key=lambda stop: stop.generation))
