"""What a user's function reads besides its cells, such as a slider or a variable."""

import inspect
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from types import CodeType

import numpy as np
from traitlets import HasTraits

MOST_INPUTS, MOST_NUMBERS = 5000, 2**20  # in all, and of one array


def _names_in(code: CodeType) -> list[str]:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]


def _parts(thing: object) -> Iterable[object]:
    if inspect.isfunction(thing):
        named = map(thing.__globals__.get, _names_in(thing.__code__))
        return [*named, inspect.getclosurevars(thing).nonlocals, thing.__defaults__]
    if inspect.ismethod(thing):
        return thing.__func__, thing.__self__
    if isinstance(thing, partial):
        return thing.func, thing.args, thing.keywords
    if isinstance(thing, dict | list | tuple):
        return thing.values() if isinstance(thing, dict) else thing
    if isinstance(thing, HasTraits):  # its other attributes lead to the whole kernel
        return [getattr(thing, "value", None)]
    return () if inspect.ismodule(thing) else getattr(thing, "__dict__", {}).values()


def inputs_of(functions: Iterable[object]) -> list[Hashable]:
    """The numbers and text that the functions can reach by name, nearest first."""
    things, opened, values = list(functions), set[int](), list[Hashable]()
    for thing in things:  # the list grows
        if isinstance(thing, np.ndarray):
            values.append(hash(thing.flat[:MOST_NUMBERS].tobytes()))
        elif isinstance(thing, int | float | complex | str | np.generic):
            values.append(thing)
        elif id(thing) not in opened:
            opened.add(id(thing))
            with suppress(ValueError):  # a function may name a variable that is not yet set
                things += islice(_parts(thing), MOST_INPUTS - len(things))
    return values
