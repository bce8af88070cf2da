"""LifeWidget: a live, editable board."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import Any, Self

import numpy as np

from life_widget.arguments import flag, whole
from life_widget.board import edits
from life_widget.board.board import Board
from life_widget.board.indexing import OutsideError
from life_widget.board.place import Pose, placed
from life_widget.board.recording import recorded
from life_widget.board.soups import DEFAULT_DENSITY, Density, shares_of
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array
from life_widget.errors import LifeError, quoted
from life_widget.hints import refuse_keywords, with_hints
from life_widget.pattern.pattern import Pattern, Source
from life_widget.render.annotations import Mark, Stop, checked_marks, checked_stops
from life_widget.render.themes import Theme
from life_widget.rules.rule import RuleLike
from life_widget.simulation import editing
from life_widget.simulation.lens import check_overlay
from life_widget.simulation.playback.player import DEFAULT_SPEED
from life_widget.simulation.simulation import Controls, Simulation
from life_widget.simulation.timeline import DEFAULT_BUDGET
from life_widget.widget.base import SimulationWidget
from life_widget.widget.traits import Live, checked_overlay, checked_palette, checked_radius
from life_widget.wrapping import unwrap, wrap

_SET_BY_FRAMES = {"source", "width", "height", "rule", "boundary", "density", "seed", "engine"}


class LifeWidget(SimulationWidget):
    """Conway's Game of Life, and its relatives, as a board that plays and can be drawn on.

    Args:
        source: A library name, pattern text, a path, a 2-D array, a Pattern or a Board.
            Without one the cells are random.
        width: Columns. By default the source decides, or else it is 80.
        height: Rows. By default the source decides, or else it is 50.
        rule: Text such as "B3/S23" or "HighLife", a Rule, or a step function.
        boundary: "wrap", "dead", "klein", "infinite", or a Golly grid such as "T30+5,20".
        density: The chance that a random cell is alive. 0 gives a blank board. Under a rule
            with more states, it may list the share of each state but 0.
        seed: A whole number. The same seed always gives the same random cells.
        playing: Whether it starts to play at once.
        speed: Generations a second. math.inf is as fast as the engine goes.
        theme: "auto", "light", "dark", "classic", or a dict of colours.
        overlay: "neighbors", "fate", "convolution" or "objects", to explain the board.
        controls: True, False, or the names of those to show, such as ["play", "step"].
        editable: Whether the cells can be changed in the browser.
        brush_value: What drawing paints: a state, a number, or one number a channel. By default
            it is state 1, or vmax.
        brush_radius: How many cells the brush reaches from the pointer. 0 is one cell.
        cell_size: Pixels a cell. By default the board fills the width.
        palette: A lesson's own patterns: a list of sources, or a dict of them by name.
        marks: Marks, which tint and label cells.
        stops: Stops, which make a guided tour: play halts at each, and shows its caption.
        follow: Whether the view keeps the live cells in frame. On the plane it does by default,
            but it lets stray gliders go, and stays still for a gun.
        stop_when_settled: Whether play pauses once the board only repeats itself.
        layout: As for any ipywidget.
        engine: "auto", "convolve", "bitwise" or "hashlife". All give the same cells.
        rewind_budget: The bytes that rewind and undo may use.

    Example:
        >>> w = LifeWidget("glider", width=20, height=12)
        >>> w.population
        5
    """

    __iter__ = None

    board = Live[Board](
        "The current Board. Assigning is load().",
        lambda sim: wrap(Board, sim.board),
        Simulation.load,
    )
    cells = Live[Array](
        "A read-only array, (height, width) and any channels. Assigning an array is an edit.",
        board.read,
        lambda sim, cells: sim.edit(edits.with_array(sim.board, cells)),
        expand=lambda board: board.cells,
    )
    population = Live[int]("How many cells are not dead.", lambda sim: sim.board.population)
    rule = Live[RuleLike](
        "The rule, as it was assigned. `board.rule` is the parsed one.",
        lambda sim: sim.spelled_rule,
        Simulation.set_rule,
    )
    boundary = Live[str](
        '"wrap", "dead", "klein", "infinite", or a Golly grid such as "T30+5,20".',
        lambda sim: sim.board.grid.boundary,
        Simulation.set_boundary,
    )
    width = Live[int | None](
        "Columns. Changing it keeps the cells that still fit.",
        lambda sim: sim.board.grid.width or None,
        Simulation.set_width,
    )
    height = Live[int | None](
        "Rows. Changing it keeps the cells that still fit.",
        lambda sim: sim.board.grid.height or None,
        Simulation.set_height,
    )
    overlay = Live[str | None](
        'None, "neighbors", "fate", "convolution" or "objects".',
        lambda sim: sim.options.overlay,
        lambda sim, name: setattr(
            sim.options, "overlay", check_overlay(sim.board, checked_overlay(name, "overlay"))
        ),
    )
    editable = Live[bool].option("Whether the browser may change the cells.", flag)
    brush_value = Live[Any](
        "What drawing paints: a state, a number, or one number a channel.",
        editing.brush_value,
        editing.set_brush_value,
    )
    brush_radius = Live[int].option("The brush's reach, in cells. 0 is one cell.", checked_radius)
    selection_bounds = Live[tuple[int, ...] | None](
        "The selected box, (top, left, bottom, right), or None.",
        lambda sim: tuple(box) if (box := editing.selected_box(sim)) else None,
        editing.select,
    )
    stop_when_settled = Live[bool](
        "Whether play pauses where the run settles.",
        lambda sim: sim.player.stop_when_settled,
        lambda sim, stop: setattr(sim.player, "stop_when_settled", flag(stop, "stop_when_settled")),
    )
    palette = Live[Any](
        "A lesson's own patterns: a list of sources, or a dict of them by name.",
        lambda sim: sim.options.palette.sources,
        lambda sim, sources: setattr(sim.options, "palette", checked_palette(sources)),
    )
    marks = Live[list[Mark]](
        "The Marks that tint and label cells.",
        lambda sim: sim.options.marks,
        lambda sim, marks: setattr(
            sim.options, "marks", checked_marks(marks, sim.board.grid, sim.board.extent)
        ),
    )
    stops = Live[list[Stop]](
        "The Stops of a guided tour, in order.",
        lambda sim: sim.options.stops,
        lambda sim, stops: sim.set_stops(checked_stops(stops)),
    )

    @with_hints
    def __init__(
        self,
        source: Source | None = None,
        *,
        width: int | None = None,
        height: int | None = None,
        rule: RuleLike | None = None,
        boundary: str | None = None,
        density: Density = DEFAULT_DENSITY,
        seed: Any = None,
        playing: bool = False,
        speed: float = DEFAULT_SPEED,
        theme: Theme = "auto",
        overlay: str | None = None,
        controls: Controls = True,
        editable: bool = True,
        brush_value: Any = None,
        brush_radius: int = 0,
        cell_size: int | None = None,
        palette: Iterable[Source] | Mapping[str, Source] = (),
        marks: Iterable[Mark] = (),
        stops: Iterable[Stop] = (),
        follow: bool | None = None,
        stop_when_settled: bool = False,
        layout: Any = None,
        engine: str = "auto",
        rewind_budget: int = DEFAULT_BUDGET,
    ) -> None:
        world: dict[str, Any] = {"width": width, "height": height, "boundary": boundary}
        world |= {"rule": rule, "engine": engine}
        if source is None:
            board = Board.random(density=density, seed=seed, **world)
        elif seed is None and (density is DEFAULT_DENSITY or not np.any(density)):
            board = Board(source, **world)
        else:
            raise LifeError(
                "density and seed make random cells, but a source was given too. Leave them out, "
                "or make the random board first and then add the source with w.place(...)."
            )
        sim = Simulation([unwrap(board)], whole(rewind_budget, "rewind_budget, in bytes,", 0))
        if any(shares := shares_of(density, sim.board.rule)):
            sim.options.density = shares if len(shares) > 1 else shares[0]
        is_board = isinstance(source, Board | LifeWidget)
        sim.options.has_chosen_edges = boundary is not None or is_board
        if rule is not None:
            sim.remember_spelling(rule)
        traits: dict[str, Any] = {"theme": theme, "overlay": overlay, "controls": controls}
        traits |= {"cell_size": cell_size, "palette": palette, "speed": speed, "playing": playing}
        traits |= {"editable": editable, "stop_when_settled": stop_when_settled}
        traits |= {"marks": marks, "stops": stops}
        traits |= {"brush_value": brush_value, "brush_radius": brush_radius}
        super().__init__(sim, traits | ({} if follow is None else {"follow": follow}), layout)

    @classmethod
    def from_frames(
        cls,
        frames: Any,
        vmin: float | None = None,
        vmax: float | None = None,
        cmap: Any = None,
        show: Callable[[Any], Any] | None = None,
        **options: Any,
    ) -> Self:
        """Play a stack of frames that was made elsewhere, such as a model's predictions.

        Args:
            frames: An array of shape (generations, height, width), or a list of 2-D arrays.
                Whole numbers from 0 to 255 are states. Other numbers are shaded on a scale, and
                may have channels as a last axis.
            vmin: The value at the bottom of the scale. By default, the least in any frame.
            vmax: The value at the top of the scale. By default, the greatest in any frame.
            cmap: As for Rule.from_function.
            show: As for Rule.from_function.
            **options: How it is shown, as for LifeWidget: speed, playing, cell_size and so on.

        Example:
            >>> w = LifeWidget.from_frames(np.linspace(0, 1, 80).reshape(5, 4, 4))
            >>> w.generation = 4
            >>> print(w[3, 3])
            1.0
        """
        known = inspect.signature(LifeWidget.__init__).parameters.keys() - _SET_BY_FRAMES
        refuse_keywords("from_frames", options, known)
        board = wrap(Board, recorded(frames, vmin=vmin, vmax=vmax, cmap=cmap, show=show))
        options.setdefault("editable", False)
        return cls(board, **options)

    @property
    def selection(self) -> Pattern | None:
        """The live cells that are selected in the browser, or None without a selection."""
        with self._lock:
            data = editing.selected_cells(self._simulation)
        return wrap(Pattern, data) if data else None

    @property
    def history(self) -> dict[str, Array]:
        """The generations of this run that have been visited, and their populations.

        A rule with named states adds the count of each. A board of numbers adds "mean".
        """
        with self._lock:
            visits, board = self._simulation.timeline.history(), self._simulation.board
        generations, populations, tallies = zip(*visits, strict=True)
        columns = {
            name: np.array(values, np.int64 if max(map(abs, values)) < 2**63 else object)
            for name, values in (("generation", generations), ("population", populations))
        }
        # State 0 is left out on the plane, where it has infinitely many cells.
        named = (board.rule.names or ())[board.grid.infinite :]
        for name in dict.fromkeys(chain(named, *tallies)):
            title = f"{name} (state)" if name in columns else name
            columns[title] = np.array([each.get(name, 0) for each in tallies])
        return columns

    def clear(self) -> None:
        """Start a new run on a blank board.

        Example:
            >>> w.clear()
            >>> w.population
            0
        """
        self._change(Simulation.clear)

    def randomize(self, density: Density | None = None, seed: Any = None) -> None:
        """Start a new run from random cells.

        Args:
            density: The chance that a cell is alive. By default, the one that the widget has.
            seed: A whole number. The same seed always gives the same cells.

        Example:
            >>> w.randomize(density=0.5, seed=1)
        """
        self._change(lambda sim: sim.randomize(density, seed))

    def load(self, source: Source) -> None:
        """Start a new run from a source. What it does not say, such as a rule, stays as it is.

        Args:
            source: A library name, pattern text, a path, a 2-D array, a Pattern or a Board.

        Example:
            >>> w.load("pulsar")
        """
        self._change(lambda sim: sim.load(source))

    def place(
        self,
        source: Source,
        row: int | None = None,
        col: int | None = None,
        *,
        turns: int = 0,
        flip: int | None = None,
        phase: int = 0,
        heading: str | None = None,
    ) -> None:
        """Add a source's live cells to the board.

        Args:
            source: What to add: a name, pattern text, a path, an array, a Pattern or a Board.
            row: Where its top goes. By default it is centred, but a set of cells stays put.
            col: Where its left side goes, likewise.
            turns: Quarter turns anticlockwise, made after any flip.
            flip: 0 swaps top and bottom, and 1 swaps left and right.
            phase: Generations for which the pattern runs alone, once it is in place. One that
                repeats can take a negative phase, which backs a spaceship away.
            heading: Turn a spaceship to travel this way, or a gun to fire so: "N" (up), "NE",
                "E" and so on. Give it instead of `turns`.

        Example:
            >>> w.place("block", 2, 3)
        """
        self._edit(placed, source, row, col, Pose(turns, flip, phase, heading))

    def set_cells(self, coordinates: Iterable[tuple[int, int]]) -> None:
        """Bring cells to life.

        Args:
            coordinates: A (row, col) pair for each cell.

        Example:
            >>> w.set_cells([(1, 2), (1, 3), (1, 4)])
        """
        self._edit(edits.with_cells_at, coordinates)

    def toggle(self, row: int, col: int) -> None:
        """Kill a live cell, or bring a dead one to life.

        Args:
            row: The cell's row, counted from 0 at the top.
            col: The cell's column, counted from 0 at the left.

        Example:
            >>> w.toggle(0, 0)
            >>> print(w[0, 0])
            1
        """
        self._edit(edits.toggled, row, col)

    def on_click(self, callback: Callable[[int, int], object], remove: bool = False) -> None:
        """Call a function whenever a cell is clicked, even if the board is not editable.

        Args:
            callback: It is given the row and the column, after any drawing that the click did.
            remove: If True, stop calling it.

        Example:
            >>> w.on_click(lambda row, col: w.place("glider", row, col))
        """
        if not callable(callback):
            raise LifeError(f"on_click takes a function of (row, col), not {quoted(callback)}.")
        others = [each for each in self._simulation.options.click_callbacks if each != callback]
        callbacks = tuple(others if flag(remove, "remove") else [*others, callback])
        self._change(lambda sim: setattr(sim.options, "click_callbacks", callbacks))

    def undo(self) -> None:
        """Take back the last edit, and return to the generation at which it was made.

        Example:
            >>> w.clear()
            >>> w.undo()
        """
        self._change(Simulation.undo)

    def redo(self) -> None:
        """Take back the last undo.

        Example:
            >>> w.redo()
        """
        self._change(Simulation.redo)

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, int):  # ipywidgets tells a widget from a list of them by trying [0]
            raise OutsideError(f"Give a row and a column, as in w[{key}, 0] or w[{key}, :].")
        return self.board[key]

    def __setitem__(self, key: Any, values: Any) -> None:
        self._edit(edits.with_item, key, values)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return self.board.__array__(dtype, copy)

    def __repr__(self) -> str:
        is_built = "_simulation" in vars(self)
        return repr(self.board).replace("Board", "LifeWidget", 1) if is_built else "<LifeWidget>"

    def _edit(self, edit: Callable[..., BoardState], *arguments: Any) -> None:
        self._change(lambda sim: sim.edit(edit(sim.board, *arguments)))
