"""Help for a beginner: the right name for a wrong guess, and an example on Shift+Tab."""

import inspect
import sys
from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from life_widget.errors import LifeError, hint, suggestion

P = ParamSpec("P")
T = TypeVar("T")


class WrongNameError(LifeError, TypeError, AttributeError):
    """It is also the error that Python itself raises for a wrong keyword or attribute."""


def refuse_keywords(function: str, given: Iterable[str], known: Collection[str]) -> None:
    for keyword in given:
        if keyword not in known:
            raise WrongNameError(
                f"{function}() has no argument {keyword!r}.{suggestion(keyword, known)}"
            )


def with_hints(function: Callable[P, T]) -> Callable[P, T]:
    """Explain a call with an unknown keyword, or with sizes given by position."""
    parameters = inspect.signature(function).parameters
    name = function.__qualname__.removesuffix(".__init__")
    by_position = sum(each.kind < each.KEYWORD_ONLY for each in parameters.values())

    @wraps(function)
    def checked(*arguments: P.args, **keywords: P.kwargs) -> T:
        refuse_keywords(name, keywords, parameters)
        if "width" in parameters and len(arguments) > by_position:
            raise WrongNameError(
                f"{name}() takes its settings by name, as in {name}(width=30, height=20)."
            )
        return function(*arguments, **keywords)

    return checked


class HintsOnReading:
    """Gives the right name for an attribute that beginners expect."""

    __slots__ = ()

    if not TYPE_CHECKING:  # or a type checker would accept any attribute

        def __getattr__(self, name: str) -> Any:
            cls = type(self)
            if not hasattr(cls, name) and (advice := hint(name, lambda each: hasattr(cls, each))):
                raise WrongNameError(f"{cls.__name__} has no {name!r}.{advice}")
            return object.__getattribute__(self, name)  # for Python's own error


class HintsOnAssigning(HintsOnReading):
    """Also refuses an assignment that would do nothing. A user's subclass may have any names."""

    if not TYPE_CHECKING:

        def __setattr__(self, name: str, value: object) -> None:
            cls = type(self)
            if not name.startswith("_") and cls.__module__.startswith("life_widget."):
                if not hasattr(cls, name):
                    advice = suggestion(name, [each for each in dir(cls) if each[0] != "_"])
                    raise WrongNameError(f"{cls.__name__} has no {name!r} to set.{advice}")
                if inspect.isfunction(getattr(cls, name)) and not callable(value):
                    raise WrongNameError(f"{name} is a method. Call it, as in w.{name}().")
            super().__setattr__(name, value)


def put_examples_first() -> None:
    """Make Shift+Tab begin with an example, where LifeWidget's signature would fill it."""
    ipython = sys.modules.get("IPython")
    inspector = getattr(ipython and ipython.get_ipython(), "inspector", None)
    if hasattr(sys.modules.get("IPython.core.oinspect"), "InspectorHookData"):  # from 8.22
        getattr(inspector, "mime_hooks", {}).setdefault("text/plain", _help_for)


def _help_for(request: Any) -> list[tuple[str, str]] | None:
    """Headings and their texts. None leaves it to IPython, as for other packages and for ??."""
    subject = request.obj
    if request.detail_level or not (inspect.isclass(subject) or inspect.isroutine(subject)):
        return None
    before, heading, example = (inspect.getdoc(subject) or "").partition("\n\nExample:")
    if not (heading and str(getattr(subject, "__module__", "")).startswith("life_widget.")):
        return None
    summary, _, details = before.partition("\n\n")
    signature = inspect.signature(subject)
    plain = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    name, text = subject.__name__, f"{summary}{heading}{example}\n\n{details}"
    return [(name, text), ("Signature", f"{name}{inspect.Signature(plain)}")]
