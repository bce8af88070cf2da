"""The wire's side of playing ahead: hearing where the browser is, and sending what comes next."""

import math
import time
from collections.abc import Iterator
from copy import copy
from itertools import islice
from typing import NamedTuple

from life_widget.simulation.camera import Subject
from life_widget.simulation.playback.player import Lookahead
from life_widget.simulation.playback.walk import Position
from life_widget.simulation.simulation import Simulation
from life_widget.widget.wire.commands import needs_seen_board
from life_widget.widget.wire.layers import encode_frame
from life_widget.widget.wire.protocol import Json, Message, picture_of, without_nulls

REPORT_SECONDS = 0.48  # so that Python is never half a second behind the screen
SPARE_SECONDS, FUNCTION_SPARE_SECONDS = 0.25, 0.03  # of frames, for an answer that is late
LONGEST_ROUND_TRIP = 2.0
BATCH_SECONDS = 0.06  # of work, after which the kernel is free for other cells
BATCH_BYTES = 2**20  # a batch ends with the frame that passes this


class Ahead(NamedTuple):
    """What a frame gains: fields for its header, and the coming frames to follow its layers."""

    header: Json
    frames: bytes


class Feed:
    """Remembers which coming frames one widget's browsers have, and draws those that they lack."""

    def __init__(self, sim: Simulation) -> None:
        self._sim, self._lookahead, self._frame_cost = sim, Lookahead(), 0.0
        self._forget_sent()

    def _forget_sent(self) -> None:
        self._sent_to, self._look = self._sim.timeline.start, self._look_now()
        self._camera = copy(self._sim.camera)  # as it will be at the last frame sent

    def _look_now(self) -> object:
        """All that decides how a generation is drawn."""
        camera, options = self._sim.camera, self._sim.options
        return vars(camera).copy(), options.overlay, options.differences

    def catch_up(self, message: Message) -> Iterator[None]:
        """Go to the generation that was on the screen, yielding when observers should be told."""
        sim, began = self._sim, time.monotonic()
        if not sim.player.playing:
            self._forget_sent()  # the browser drops what it holds when play starts
        if not message.has("seen") or message.fields.get("take") != sim.player.take:
            return
        was_current = self._look == self._look_now()
        for _ in sim.catch_up(message.integer("seen"), needs_seen_board(message)):
            if was_current:  # a camera that follows has moved just as it did in the frames
                self._look = self._look_now()
            # Observers that are too slow for the speed miss frames, rather than fall behind.
            if time.monotonic() - began < BATCH_SECONDS:
                yield
            was_current = self._look == self._look_now()

    def ahead(self, tick: Message, is_observed: bool) -> Ahead:
        """The coming frames that have not been sent, or as many as one batch holds."""
        sim, player, began = self._sim, self._sim.player, time.monotonic()
        lookahead = player.look_ahead()
        if tick.flag("resend") or (lookahead, self._look_now()) != (self._lookahead, self._look):
            self._lookahead = lookahead
            self._forget_sent()
        seconds = 1.5 * min(tick.number("roundTrip", 0, 1e9), LONGEST_ROUND_TRIP)
        # A function may read a slider, so it is run no further ahead than the connection needs.
        is_function = any(board.rule.is_opaque for board in sim.boards)
        report = 0 if is_observed or is_function else REPORT_SECONDS
        seconds += FUNCTION_SPARE_SECONDS if is_function else report + SPARE_SECONDS
        wanted, held = math.ceil(seconds / player.frame_seconds) + 1, 0
        after = self._sent_to = max(self._sent_to, player.generation)
        frames, set_out = list[bytes](), began
        for position in islice(player.coming(self._frame_cost), wanted):
            held += 1
            if position.generation > self._sent_to:
                frames.append(self._draw(position))
                self._frame_cost, set_out = time.monotonic() - set_out, time.monotonic()
                if set_out - began > BATCH_SECONDS or sum(map(len, frames)) >= BATCH_BYTES:
                    report = 0  # ask again at once
                    break
        share = 1 if lookahead.has_ended else held / wanted  # less if the boards are large
        ahead = {"after": str(after), "report": report * share, "sizes": list(map(len, frames))}
        return Ahead({"ahead": ahead}, b"".join(frames))

    def _draw(self, position: Position) -> bytes:
        self._camera.keep_up(Subject(position.boards), self._sim.options.cell_size)
        header, layers = picture_of(self._sim, position, self._camera)
        if position.generation == self._sent_to + 1 and "before" in layers:
            header["adjacent"] = True  # the browser has those cells, from the frame before
            layers = {name: each for name, each in layers.items() if not name.startswith("before")}
        self._sent_to = position.generation
        return encode_frame(without_nulls(header), layers)
