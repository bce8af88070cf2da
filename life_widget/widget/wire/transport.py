"""A widget's link to the browser: changes are made under one lock, and each is then shown."""

import threading
import time
import uuid
import weakref
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from contextvars import ContextVar, copy_context
from typing import Any

from traitlets import All, Bytes

from life_widget.engines.loading import preload
from life_widget.errors import describe
from life_widget.export.page import thumbnail
from life_widget.progress import announcer
from life_widget.simulation.segment import echoes
from life_widget.simulation.simulation import Notice, Simulation
from life_widget.widget.frontend import FrontEndWidget
from life_widget.widget.traits import Notifier, is_observed
from life_widget.widget.wire.commands import EDITS, obey, wants_frames_ahead
from life_widget.widget.wire.feed import Ahead, Feed
from life_widget.widget.wire.layers import encode_frame
from life_widget.widget.wire.origin import ipython_shell, origin_json
from life_widget.widget.wire.protocol import Message, frame_of, setup_of, without_nulls
from life_widget.widget.wire.snapshots import edits_json

MOST_CLIENTS = 16
CHANGED_BY_PLAY = ("generation", "population", "cells", "board", "boards", All)

# The widget that is answering a message. This and `announcer` are set only in a copy of the
# context, which is thrown away afterwards, so an interrupt cannot leave them set.
_answering: ContextVar[object] = ContextVar("answering", default=None)
SENDS_PER_SECOND = 30
BURST = 4  # frames that may be sent in quick succession

# Publishers whose last frame may not have reached the browser.
_behind: "weakref.WeakSet[Publisher]" = weakref.WeakSet()


def _flush_all() -> None:
    for publisher in list(_behind):
        publisher.flush()


def _flush_when_cell_ends() -> None:
    if (shell := ipython_shell()) and _flush_all not in shell.events.callbacks["post_execute"]:
        shell.events.register("post_execute", _flush_all)


class Publisher:
    """Sends frames no faster than Jupyter can carry them, and never loses the last one.

    A frame that is held back goes out by whichever of three ways the host allows: at the end of
    the cell, on a timer, or when the browser asks, which the frame's `more` field tells it to do.
    """

    def __init__(self, send: Callable[..., None], lock: AbstractContextManager[object]) -> None:
        self._send, self._lock = send, lock
        self._allowance, self._counted_at = float(BURST), time.monotonic()
        self._is_stale = self._has_timer = False

    def request(self) -> None:
        """Send now, unless too many frames have just gone."""
        now = time.monotonic()
        earned = (now - self._counted_at) * SENDS_PER_SECOND
        self._allowance, self._counted_at = min(self._allowance + earned, BURST), now
        if self._allowance >= 1:
            self._allowance -= 1
            self.send_now(more=self._allowance < 1)
            self._counted_at = time.monotonic()  # time spent sending adds no allowance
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
            timer = threading.Timer(3 / SENDS_PER_SECOND, self._on_timer)
            timer.daemon = True
            with suppress(RuntimeError):  # Pyodide has no threads
                timer.start()
                self._has_timer = True

    def _on_timer(self) -> None:
        with self._lock:
            self._has_timer = False
            if self._is_stale and time.monotonic() - self._counted_at < 1 / SENDS_PER_SECOND:
                self._start_timer()  # changes are still coming, and will send their own frames
            elif self._is_stale:
                # Some hosts drop what a thread sends, so this publisher stays in `_behind`.
                self._is_stale = False
                self._send(more=True)


class Transport(FrontEndWidget):
    """Only `_setup` and `_frame` are synced. The browser sends what the user wants as messages."""

    _frame = Bytes().tag(sync=True)

    def __init__(self, simulation: Simulation, layout: Any = None) -> None:
        self._simulation, self._lock = simulation, threading.RLock()
        self._id, self._serial = uuid.uuid4().hex, 0
        self._identity = {
            "edits": EDITS,
            "modelId": self._id,
            "origin": origin_json(simulation.board),
        }
        self._acks: dict[str, int] = {}  # the last message obeyed from each page
        self._publisher = Publisher(self._send_frame, self._lock)
        self._notifier, self._feed = Notifier(self, simulation), Feed(simulation)
        keywords = {} if layout is None else {"layout": layout}
        super().__init__(model_id=self._id, **self._synced(), **keywords)
        self.on_msg(Transport._receive)

    def _change(self, action: Callable[[Simulation], object], from_python: bool = True) -> None:
        """Change the simulation. Then, even after an error, tell observers and show it."""
        with self._lock:
            player = self._simulation.player
            take = player.take
            try:
                copy_context().run(self._act, action)
            finally:
                if from_python and player.playing and player.take != take:
                    player.expect_more_edits()
                self._notify_and_show()

    def _act(self, action: Callable[[Simulation], object]) -> None:
        if self._acks or _answering.get() is self:  # with no view, a progress bar is shown instead
            announcer.set(self._announce)
        action(self._simulation)

    def _announce(self, activity: str) -> None:
        # This is called during a step, when the timeline still stands on the last whole board.
        self._simulation.activity = activity
        self._simulation.aim_camera()
        self._publisher.send_now()

    def _notify_and_show(self) -> None:
        is_answering = _answering.get() is self
        try:
            self._notifier.notify(self)
        except Exception as error:
            self._simulation.notice = Notice(f"An observer raised {describe(error)}", True)
            if not is_answering:
                raise
        finally:
            if not is_answering:
                self._publisher.request()

    def _receive(self, content: object, buffers: Sequence[Any] | None = None) -> None:
        """Whatever a message does, a frame acknowledges it."""
        with self._lock:
            is_tick = isinstance(content, dict) and content.get("type") == "tick"
            ticked = is_tick and self.playing
            ahead = None
            try:
                ahead = copy_context().run(self._answer, content, buffers)
            except Exception as error:
                self._simulation.report(error)
            finally:
                self._publisher.send_now(ticked=ticked, ahead=ahead)

    def _answer(self, content: object, buffers: Sequence[Any] | None) -> Ahead | None:
        _answering.set(self)
        announcer.set(lambda _: None)  # frames ahead are made in silence, with no progress bar
        echoes.set(False)
        message, replies = Message.of(content, buffers), list[object]()
        client, number = message.text("client")[:40], message.integer("n")
        timeline = self._simulation.timeline
        last_edit = timeline.edits[-1]
        try:
            is_heard = self._is_observed
            for _ in self._feed.catch_up(message):
                if is_heard:
                    self._notify_and_show()
            self._change(lambda sim: replies.append(obey(sim, message)), from_python=False)
            if edits := edits_json(timeline, last_edit, message["type"]):
                self.send({"client": client, "edits": edits})
            is_wanted = wants_frames_ahead(self._simulation, message)
            return self._feed.ahead(message, self._is_observed) if is_wanted else None
        finally:
            others = [(other, n) for other, n in self._acks.items() if other != client]
            self._acks = dict([*others, (client, number)][-MOST_CLIENTS:])
            if message.flag("wantsReply"):
                reply = replies[0] if replies else None
                self.send(without_nulls({"client": client, "n": number, "reply": reply}))

    @property
    def _is_observed(self) -> bool:
        """Whether an observer or a link is waiting to hear of each generation."""
        return any(is_observed(self, name) for name in CHANGED_BY_PLAY)

    def _synced(
        self, more: bool = False, ticked: bool = False, ahead: Ahead | None = None
    ) -> dict[str, Any]:
        header, layers = frame_of(self._simulation)
        header |= {"serial": self._serial, "acks": self._acks, "ticked": ticked, "more": more}
        fields, coming = ahead or ({}, b"")
        setup = without_nulls(setup_of(self._simulation)) | self._identity
        return {"_setup": setup, "_frame": encode_frame(header | fields, layers) + coming}

    def _send_frame(self, **details: Any) -> None:
        self._serial += 1
        with self.hold_sync():
            self._setup, self._frame = self._synced(**details).values()

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        if key is None and self.comm:
            self._publisher.flush()
        return super().get_state(key)

    def _thumbnail(self) -> bytes:
        self._publisher.flush()
        return thumbnail(self._simulation)

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        bundle = super()._repr_mimebundle_(**keywords)
        preload("scipy.signal")  # while the user looks at the board, and before the first Step
        return bundle
