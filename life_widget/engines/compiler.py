"""numba, set up one way for both fast engines. Importing this imports numba."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from life_widget.progress import waiting

F = TypeVar("F", bound=Callable[..., Any])


def compiled(signature: str) -> Callable[[F], F]:
    """Compile at import, or load from the disk cache. The code runs without the GIL."""

    def decorate(function: F) -> F:
        options = {"nogil": True, "error_model": "numpy"}
        try:
            return cast(F, numba.njit(signature, cache=True, **options)(function))
        except RuntimeError:  # there is no writable folder for the cache
            return cast(F, numba.njit(signature, **options)(function))

    return decorate


def inlined(function: F) -> F:
    """A helper for compiled code, which LLVM merges into its callers. It may not allocate.

    Without numba's runtime, passing an array costs no atomic reference count.
    """
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(F, numba.njit(forceinline=True, error_model="numpy", **options)(function))


@contextmanager
def announcing_compilation() -> Iterator[None]:
    """Tell the user if the block has to compile, rather than load from the cache."""
    with ExitStack() as stack:

        class Listener(event.Listener):  # type: ignore[misc]
            announced = False

            def on_start(self, _: object) -> None:
                if not self.announced:
                    self.announced = True
                    stack.enter_context(waiting("Compiling the fast engine. This happens once."))

            def on_end(self, _: object) -> None:
                pass

        with event.install_listener("numba:compile", Listener()):
            yield
