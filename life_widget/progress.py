"""Telling the user that something slow is under way, and letting them interrupt it safely."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

QUIET_SECONDS = 1.5

# A widget sets this while it works, and so shows the news itself. "" takes the news down.
announcer: ContextVar[Callable[[str], None] | None] = ContextVar("announcer", default=None)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C until the block ends. Use it round anything that sends to the browser.

    On Python 3.11 and 3.12, an interrupt inside ipykernel's send can mark its output thread as
    dead (cpython#90882). Later messages are then garbled, and the kernel may crash.
    """
    handler, held = signal.getsignal(signal.SIGINT), []
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda *arguments: held.append(arguments))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if held:
            handler(*held[0])


@contextmanager
def _open_bar(**options: Any) -> Iterator[Any]:
    """A bar that goes from 0 to 1, and is taken away afterwards unless the work fails."""
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        """A bar that starts no thread, because Pyodide has none."""

        monitor_interval = 0
        refresh, close = uninterrupted()(tqdm.refresh), uninterrupted()(tqdm.close)

    with ExitStack() as stack:
        with uninterrupted():
            bar = stack.enter_context(Bar(total=1.0, leave=False, **options))
        yield bar
        bar.n = 1.0  # a search may finish early, and a notebook keeps a short bar, in red


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Give a function that takes the amount done. A bar appears only if the work is long."""
    start = time.monotonic()
    bar = None
    with ExitStack() as stack:

        def report(done: int) -> None:
            nonlocal bar
            if bar is None and time.monotonic() - start > QUIET_SECONDS and not announcer.get():
                layout = "{l_bar}{bar}| {elapsed}<{remaining}"
                opened = _open_bar(desc=label, initial=done / total, bar_format=layout)
                bar = stack.enter_context(opened)
            if bar is not None:
                bar.update(done / total - bar.n)

        yield report


@contextmanager
def waiting(news: str) -> Iterator[None]:
    """Show the news for as long as the block runs."""
    if announce := announcer.get():
        announce(news)
        try:
            yield
        finally:
            announce("")
    else:
        with _open_bar(desc=news, bar_format="{desc}"):
            yield
