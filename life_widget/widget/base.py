"""The traits and methods that a LifeWidget and a comparison share."""

from collections.abc import Iterable
from typing import Any

from traitlets import All
from traitlets.traitlets import parse_notifier_name

from life_widget.arguments import flag, whole
from life_widget.errors import suggestion
from life_widget.export.figures import FigureOptions
from life_widget.files import PathLike, as_path
from life_widget.hints import WrongNameError
from life_widget.render.annotations import checked_region
from life_widget.render.themes import Theme, checked_theme
from life_widget.simulation.simulation import Controls, Simulation
from life_widget.widget import saving
from life_widget.widget.traits import (
    Live,
    checked_cell_size,
    checked_controls,
    checked_overlay,
    checked_speed,
)
from life_widget.widget.wire.transport import Transport


class SimulationWidget(Transport):
    """Boards that can be played, looked at and saved."""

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
        super().__init__(simulation, layout)

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        """Call a function whenever a trait changes.

        Args:
            handler: It is given a dict with the trait's "name", and its "old" and "new" values.
            names: A trait's name, or a list of them. By default, all.
            type: The kind of notice, as in traitlets.

        Example:
            >>> w.observe(lambda change: print(change["new"]), "generation")
            >>> w.step()
            1
        """
        for name in parse_notifier_name(names):
            if isinstance(name, str) and not self.has_trait(name):
                advice = suggestion(name, self.trait_names()) or ' Try "board" or "generation".'
                raise WrongNameError(f"There is no trait {name!r} to observe.{advice}")
        super().observe(handler, names, type)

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
        for _ in self._simulation.player.beats():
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
        """Go back to the start of this run. A rule that is a function is then called anew.

        Example:
            >>> w.reset()
        """
        self._change(Simulation.reset)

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
                .lif, .mc or .npy.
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
        asked = FigureOptions(
            generations,
            checked_region(region, "pattern", "view"),
            checked_overlay(overlay, "overlay"),
            checked_cell_size(cell_size, "cell_size"),
            flag(transparent, "transparent"),
        )
        with self._lock:
            saving.save(self._simulation, as_path(path), asked)
