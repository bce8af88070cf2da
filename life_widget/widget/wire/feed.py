"""The wire's side of playing ahead: hearing where the browser is, and sending what comes next."""

import time
from collections.abc import Callable
from typing import NamedTuple

from life_widget.simulation.lookahead import BATCH_SECONDS, Lookahead
from life_widget.simulation.simulation import Simulation
from life_widget.widget.wire.commands import needs_seen_board, wants_frames_ahead
from life_widget.widget.wire.frames import encode_frame
from life_widget.widget.wire.protocol import Json, Message, picture_of, without_nulls

REPORT_SECONDS = 0.48  # so that Python is never half a second behind the screen
SPARE_SECONDS = 0.25  # of frames, for an answer that is late
LONGEST_ROUND_TRIP = 2.0


class Ahead(NamedTuple):
    """What a frame gains: fields for its header, and the coming frames to follow its layers."""

    header: Json
    frames: bytes


class Feed:
    """Keeps one widget's browsers supplied with the coming frames."""

    def __init__(self, sim: Simulation) -> None:
        self._sim, self._lookahead = sim, Lookahead(sim)

    def catch_up(self, message: Message, tell_observers: Callable[[], None] | None) -> None:
        """Go to the generation that was on the screen when the message was sent."""
        sim, began = self._sim, time.monotonic()
        if not sim.player.playing:
            self._lookahead.send_again()  # the browser drops what it holds when play starts
        if not message.has("seen") or message.fields.get("take") != sim.player.take:
            return
        seen, exactly = message.integer("seen"), needs_seen_board(message)
        for _ in self._lookahead.catch_up(seen, exactly):
            # Observers that are too slow for the speed miss frames, rather than fall behind.
            if tell_observers and time.monotonic() - began < BATCH_SECONDS:
                tell_observers()
        is_past = sim.timeline.start <= seen < sim.board.generation  # as when another tab leads
        if exactly and is_past and sim.player.playing and message["take"] == sim.player.take:
            sim.return_to(sim.timeline.peek(seen))

    def ahead(self, tick: Message, is_observed: bool) -> Ahead | None:
        """The coming frames, if the message asks for them."""
        if not wants_frames_ahead(self._sim, tick):
            return None
        if tick.flag("resend"):
            self._lookahead.send_again()
        seconds = 1.5 * min(tick.number("roundTrip", 0, 1e9), LONGEST_ROUND_TRIP)
        # A function may read a slider, so it is run no further ahead than the connection needs.
        is_function = any(board.rule.is_opaque for board in self._sim.boards)
        report = 0 if is_observed or is_function else REPORT_SECONDS
        seconds += 0 if is_function else report + SPARE_SECONDS
        batch = self._lookahead.extend(seconds, _encoded)
        ahead = {
            "after": str(batch.after),
            "report": 0 if batch.is_cut_short else report * batch.share,
            "sizes": [len(frame) for frame in batch.frames],
        }
        return Ahead({"ahead": ahead}, b"".join(batch.frames))


def _encoded(fork: Simulation, previous: int) -> bytes:
    """The browser has the cells of the generation before, if that was the frame before."""
    header, layers = picture_of(fork)
    if fork.board.generation == previous + 1 and "before" in layers:
        header["adjacent"] = True
        layers = {name: layer for name, layer in layers.items() if not name.startswith("before")}
    return encode_frame(without_nulls(header), layers)
