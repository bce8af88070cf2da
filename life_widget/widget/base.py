"""What every widget here shares: one Simulation, changed under one lock, and shown."""

import threading
import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar, copy_context
from typing import Any

from traitlets import All, Bytes

from life_widget.arguments import flag, whole
from life_widget.engines.loading import preload
from life_widget.errors import describe
from life_widget.export.thumbnail import thumbnail
from life_widget.files import PathLike, as_path
from life_widget.progress import announcer
from life_widget.render.themes import Theme, checked_theme
from life_widget.simulation import printing
from life_widget.simulation.simulation import Simulation
from life_widget.simulation.state import Controls, Notice
from life_widget.widget import saving
from life_widget.widget.frontend import FrontEndWidget
from life_widget.widget.options import checked_cell_size, checked_controls, checked_speed
from life_widget.widget.traits import Live, Notifier
from life_widget.widget.wire.commands import obey
from life_widget.widget.wire.feed import Ahead, Feed
from life_widget.widget.wire.frames import encode_frame
from life_widget.widget.wire.origin import origin_json
from life_widget.widget.wire.protocol import Message, frame_of, setup_of, without_nulls
from life_widget.widget.wire.publisher import Publisher

MOST_CLIENTS = 16
CHANGED_BY_PLAY = ("generation", "population", "board", "boards", All)
LONGEST_NAP = 0.1  # seconds, so that a blocking play soon notices a pause

# The widget that is answering a message. This and `announcer` are set only in a copy of the
# context, which is thrown away afterwards, so an interrupt can leave nothing to clean up.
_answering: ContextVar[object] = ContextVar("answering", default=None)


class SimulationWidget(FrontEndWidget):
    """Only `_setup` and `_frame` are synced. The browser sends what the user wants as messages."""

    _frame = Bytes().tag(sync=True)

    generation = Live[int](
        "The generation shown. Assigning seeks, backwards or forwards.",
        lambda sim: sim.board.generation,
        lambda sim, generation: sim.seek(whole(generation, "generation")),
    )
    playing = Live[bool](
        "Whether the board advances while a view of it is visible.",
        lambda sim: sim.player.playing,
        lambda sim, playing: sim.set_playing(flag(playing, "playing")),
    )
    speed = Live[float](
        "Generations a second. math.inf is as fast as the engine goes.",
        lambda sim: sim.player.speed,
        lambda sim, speed: sim.player.set_speed(checked_speed(speed)),
    )
    cell_size = Live[int | None](
        "Pixels a cell; None fills the width.",
        lambda sim: sim.options.cell_size,
        lambda sim, size: sim.set_cell_size(checked_cell_size(size, "cell_size")),
    )
    follow = Live[bool](
        "Whether the view keeps the live cells in frame.",
        lambda sim: sim.camera.follows,
        lambda sim, follow: sim.set_follow(flag(follow, "follow")),
    )
    theme = Live[Theme].option(
        '"auto", "light", "dark", "classic", or a dict of colours.',
        lambda theme, _: checked_theme(theme),
    )
    controls = Live[Controls].option("True, False, or the names to show.", checked_controls)

    def __init__(self, simulation: Simulation, traits: dict[str, Any], layout: Any = None) -> None:
        for name, value in traits.items():
            getattr(type(self), name).write(simulation, value)
        self._simulation, self._lock = simulation, threading.RLock()
        self._id, self._serial = uuid.uuid4().hex, 0
        self._identity = {"modelId": self._id, "origin": origin_json(simulation.board)}
        self._acks: dict[str, int] = {}  # the last message obeyed from each page
        self._publisher = Publisher(self._send_frame, self._lock)
        self._notifier, self._feed = Notifier(self), Feed(simulation)
        keywords = {} if layout is None else {"layout": layout}
        super().__init__(model_id=self._id, **self._synced(), **keywords)
        self.on_msg(SimulationWidget._receive)

    def play(self, until: int | None = None, wait: bool = False) -> None:
        """Start playing.

        Args:
            until: A generation on which to pause, exactly, whatever the speed. A tour's stop
                that comes sooner still pauses it.
            wait: If True, the cell goes on only when play has paused, and the board plays even
                with no view. Otherwise this returns at once, and other cells can run meanwhile.

        Example:
            >>> w.speed = 60
            >>> w.play(until=4, wait=True)
            >>> w.generation
            4
        """
        stop, wait = None if until is None else whole(until, "until"), flag(wait, "wait")
        try:
            self._change(lambda sim: sim.play(stop, is_blocking=wait))
            if wait:
                self._play_here()
        except BaseException:
            if self._simulation.player.is_blocking:
                self.pause()
            raise

    def _play_here(self) -> None:
        """A busy kernel hears no ticks, so this keeps time and sends each frame unasked."""
        player, shown_at = self._simulation.player, time.monotonic()
        while player.is_blocking:
            seconds, now = player.frame_seconds, time.monotonic()
            time.sleep(min(max(shown_at + seconds - now, 0.001), LONGEST_NAP))
            if time.monotonic() >= shown_at + seconds:
                shown_at = max(shown_at + seconds, now - seconds)
                self._change(lambda sim: sim.tick(sim.player.frame_seconds))
                self._publisher.flush()
        self._change(Simulation.take_speed_of_stop)

    def pause(self) -> None:
        """Stop playing.

        Example:
            >>> w.pause()
        """
        self._change(lambda sim: sim.player.set_playing(False))

    def step(self, generations: int = 1) -> None:
        """Go forwards or backwards.

        Args:
            generations: How far. A negative number goes back, at most to the start of the run.

        Example:
            >>> w.step(10)
            >>> w.generation
            10
        """
        by = whole(generations, "The number of generations")
        self._change(lambda sim: sim.seek(sim.within_run(sim.board.generation + by)))

    def reset(self) -> None:
        """Go back to the start of this run.

        Example:
            >>> w.reset()
        """
        self._change(lambda sim: sim.seek(sim.timeline.start))

    def fit(self) -> None:
        """Bring all the live cells into view.

        Example:
            >>> w.fit()
        """
        self._change(Simulation.fit)

    def look_at(self, row: int, col: int, zoom: float | None = None) -> None:
        """Centre the view on a cell.

        Args:
            row: The cell's row.
            col: The cell's column.
            zoom: Pixels a cell. It may be far below 1. By default it stays as it is.

        Example:
            >>> w.look_at(10, 20, zoom=30)
        """
        cell = whole(row, "row"), whole(col, "col")
        self._change(lambda sim: sim.camera.look_at(sim.subject, *cell, zoom))

    def save(
        self,
        path: PathLike,
        *,
        generations: int | Iterable[int] | None = None,
        region: tuple[int, int, int, int] | str | None = None,
        overlay: str | None = None,
        cell_size: int | None = None,
        transparent: bool = False,
    ) -> None:
        """Write a picture, an animation, a web page or a pattern file. The board stays as it is.

        Args:
            path: Its ending chooses the format: .png, .svg, .gif, .mp4, .html, .rle, .cells,
                .lif or .mc.
            generations: Those to show, such as [0, 10, 20] or range(5). A .png or .svg puts
                them side by side. For a .gif or .mp4 it may also be a number of frames.
            region: A box (top, left, bottom, right), "pattern" for the live cells, or "view"
                for what the widget shows. By default, the whole board.
            overlay: "neighbors", "fate", "convolution" or "objects", to explain the board.
            cell_size: Pixels a cell, for a picture or a page.
            transparent: Whether to leave out the background of a .png, .svg or .gif.

        Example:
            >>> w.save("glider.gif", generations=8)
            >>> w.save("strip.svg", generations=range(5), region="pattern", overlay="neighbors")
        """
        request = saving.checked_request(generations, region, overlay, cell_size, transparent)
        with self._lock:
            saving.save(self._simulation, as_path(path), request)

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
                self._tell()

    def _act(self, action: Callable[[Simulation], object]) -> None:
        if self._acks or _answering.get() is self:  # else there may be no view to show news in
            announcer.set(self._announce)
        action(self._simulation)

    def _announce(self, activity: str) -> None:
        # The timeline may be in mid-step, but it always stands on a whole board.
        self._simulation.activity = activity
        self._publisher.send_now()

    def _tell(self) -> None:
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
        printing.echoes.set(False)
        message, replies = Message.of(content, buffers), list[object]()
        client, number = message.text("client")[:40], message.integer("n")
        try:
            self._feed.catch_up(message, self._tell if self._is_observed else None)
            self._change(lambda sim: replies.append(obey(sim, message)), from_python=False)
            return self._feed.ahead(message, self._is_observed)
        finally:
            others = [(other, n) for other, n in self._acks.items() if other != client]
            self._acks = dict([*others, (client, number)][-MOST_CLIENTS:])
            if message.flag("wantsReply"):
                reply = replies[0] if replies else None
                self.send(without_nulls({"client": client, "n": number, "reply": reply}))

    @property
    def _is_observed(self) -> bool:
        """Whether an observer or a link is waiting to hear of each generation."""
        return any(any(self._trait_notifiers.get(name, {}).values()) for name in CHANGED_BY_PLAY)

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
