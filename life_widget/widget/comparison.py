"""compare: boards side by side, in lock-step."""

from collections.abc import Sequence
from dataclasses import replace

from life_widget.arguments import flag
from life_widget.board.board import Board
from life_widget.board.create import Request, new_board, roomy_shape, store_for
from life_widget.board.recording import holds_frames, in_step, recorded
from life_widget.board.state import BoardState
from life_widget.cells.grids import INFINITE, Grid
from life_widget.errors import LifeError
from life_widget.hints import with_hints
from life_widget.pattern.pattern import Source
from life_widget.pattern.sources import has_own_grid, recognised
from life_widget.render.themes import Theme
from life_widget.simulation.playback.player import DEFAULT_SPEED
from life_widget.simulation.simulation import Controls, Simulation
from life_widget.widget.base import SimulationWidget
from life_widget.widget.traits import Live
from life_widget.wrapping import wrap


class Comparison(SimulationWidget):
    """Several runs under one timeline, which counts the first board's generations."""

    differences = Live[bool].option("Whether cells that differ are marked.", flag)
    boards = Live[tuple[Board, ...]](
        "The current boards.", lambda sim: tuple(wrap(Board, board) for board in sim.boards)
    )

    def __repr__(self) -> str:
        labels = self._simulation.options.labels if "_simulation" in vars(self) else ()
        return f"<Comparison of {', '.join(labels)}>"


def _boards_of(sources: Sequence[Source]) -> list[BoardState]:
    """Boards keep their grids. Patterns share a board's size, or else one grid that suits all."""
    origins = [recorded(each) if holds_frames(each) else recognised(each) for each in sources]
    boards = [new_board(origin, Request()) for origin in origins]
    gridless = [i for i, origin in enumerate(origins) if not has_own_grid(origin)]
    sizes = {board.grid.box.shape for i, board in enumerate(boards) if i not in gridless} - {(0, 0)}
    if len(sizes) > 1:
        words = " and ".join(f"{w or 'endless'} x {h or 'endless'}" for h, w in sorted(sizes))
        raise LifeError(f"Boards must be the same size to be compared, but these are {words}.")
    if sizes:
        request = Request(shape=sizes.pop())
    elif any(b.grid.is_plane for b in boards) and not any(b.rule.why_bounded for b in boards):
        request = Request(grid=Grid(INFINITE))
    else:
        shapes = [
            b.grid.box.shape if b.grid.box.area else roomy_shape(b.extent.shape) for b in boards
        ]
        request = Request(shape=(max(h for h, _ in shapes), max(w for _, w in shapes)))
    for i in gridless:
        boards[i] = new_board(origins[i], request)
    return in_step([_lined_up(board, boards) for board in boards])


def _lined_up(board: BoardState, boards: list[BoardState]) -> BoardState:
    """A pattern on the plane moves to where a bounded board has it, so that they start alike."""
    for other in boards if board.grid.is_plane else ():
        if not (other.grid.is_plane or other.rule.scale) and other.cells.same_shape(board.cells):
            return replace(board, cells=store_for(other.cells, board.rule, board.grid))
    return board


def _labels_of(boards: list[BoardState]) -> list[str]:
    """Say what sets each board apart."""
    facts = [
        (b.about.name or "", str(b.rule), "" if b.recording else b.grid.boundary) for b in boards
    ]
    telling = [len(set(column)) > 1 for column in zip(*facts, strict=True)]
    return [
        ", ".join(fact for fact, tells in zip(row, telling, strict=True) if tells and fact)
        or f"Board {number}"
        for number, row in enumerate(facts, 1)
    ]


@with_hints
def compare(
    *sources: Source,
    labels: Sequence[str] | None = None,
    differences: bool = True,
    playing: bool = False,
    speed: float = DEFAULT_SPEED,
    theme: Theme = "auto",
    controls: Controls = True,
    cell_size: int | None = None,
) -> Comparison:
    """Show boards side by side under one Play button, marking cells that differ from the first.

    Args:
        *sources: Two or more boards, patterns, other sources, or arrays of frames.
        labels: A caption for each. By default, what sets it apart from the others.
        differences: Whether cells that differ are marked.
        playing: Whether they start to play at once.
        speed: Generations a second.
        theme: As for LifeWidget.
        controls: As for LifeWidget.
        cell_size: As for LifeWidget.

    Example:
        >>> compare(Board("glider"), Board("glider", rule="HighLife"))
        <Comparison of B3/S23, B36/S23>
    """
    if len(sources) < 2:
        raise LifeError(
            "compare needs at least two boards, as in compare(a, b) or compare(*boards)."
        )
    if labels is not None and (isinstance(labels, str) or len(labels) != len(sources)):
        raise LifeError(f"labels must be a list of {len(sources)} texts, one for each board.")
    boards = _boards_of(sources)
    if len({board.rule.hexagonal for board in boards}) > 1:
        raise LifeError("A hexagonal board cannot be laid beside a square one, cell for cell.")
    options = {"playing": playing, "speed": speed, "theme": theme, "controls": controls}
    sim = Simulation(boards)
    sim.options.labels = tuple(_labels_of(boards) if labels is None else map(str, labels))
    return Comparison(sim, options | {"cell_size": cell_size, "differences": differences})
