"""Sending frames no faster than Jupyter can carry them, and never losing the last one."""

import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

FRAMES_PER_SECOND = 30
BURST = 4

_behind: "weakref.WeakSet[Publisher]" = weakref.WeakSet()


def _flush_all() -> None:
    for publisher in list(_behind):
        publisher.flush()


def _flush_when_cell_ends() -> None:
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell and _flush_all not in shell.events.callbacks["post_execute"]:
        shell.events.register("post_execute", _flush_all)


class Publisher:
    """A frame that is held back goes out by whichever of three ways the host allows.

    They are the end of the cell, a timer, and the browser's asking: `more` tells it to.
    """

    def __init__(self, send: Callable[..., None], lock: AbstractContextManager[object]) -> None:
        self._send, self._lock = send, lock
        self._allowance, self._counted_at = float(BURST), time.monotonic()
        self._is_stale = self._has_timer = False

    def request(self) -> None:
        """Send now, unless too many frames have just gone."""
        now = time.monotonic()
        earned = (now - self._counted_at) * FRAMES_PER_SECOND
        self._allowance, self._counted_at = min(self._allowance + earned, BURST), now
        if self._allowance >= 1:
            self._allowance -= 1
            self.send_now(more=self._allowance < 1)
            self._counted_at = time.monotonic()  # a slow frame earns nothing
        elif not self._is_stale:
            self._is_stale = True
            _behind.add(self)
            _flush_when_cell_ends()
            self._start_timer()

    def send_now(self, **details: object) -> None:
        self._is_stale = False
        _behind.discard(self)
        self._send(**details)

    def flush(self) -> None:
        with self._lock:
            if self in _behind:
                self.send_now()

    def _start_timer(self) -> None:
        if not self._has_timer:
            timer = threading.Timer(3 / FRAMES_PER_SECOND, self._on_timer)
            timer.daemon = True
            with suppress(RuntimeError):  # Pyodide has no threads
                timer.start()
                self._has_timer = True

    def _on_timer(self) -> None:
        with self._lock:
            self._has_timer = False
            if self._is_stale and time.monotonic() - self._counted_at < 1 / FRAMES_PER_SECOND:
                self._start_timer()  # changes are still coming, and will send their own frames
            elif self._is_stale:
                # Some hosts drop what a thread sends, so this one still counts as behind.
                self._is_stale = False
                self._send(more=True)
