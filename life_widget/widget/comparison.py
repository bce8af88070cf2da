"""compare: boards side by side, in lock-step."""

import inspect
from collections.abc import Sequence
from typing import Any

from life_widget.arguments import flag
from life_widget.board.board import Board
from life_widget.board.create import DEFAULT_SHAPE
from life_widget.board.state import BoardState
from life_widget.errors import LifeError
from life_widget.pattern.pattern import Source
from life_widget.pattern.sources import data_of, is_array, origin_of
from life_widget.render.themes import Theme
from life_widget.simulation.player import DEFAULT_SPEED
from life_widget.simulation.simulation import Simulation
from life_widget.simulation.state import Controls
from life_widget.widget.base import SimulationWidget
from life_widget.widget.options import refuse_keywords
from life_widget.widget.traits import Live
from life_widget.wrapping import unwrap, wrap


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
    """Boards stay as they are. Patterns share the size of a board, or of the largest of them."""
    origins: list[Any] = [origin_of(source) for source in sources]
    boards = [unwrap(Board(origin)) for origin in origins]
    is_loose = [
        not (isinstance(origin, BoardState) or is_array(origin) or data_of(origin).grid)
        and not board.grid.infinite
        for origin, board in zip(origins, boards, strict=True)
    ]
    shapes = [board.grid.box.shape for board in boards]
    fixed = {shape for shape, loose in zip(shapes, is_loose, strict=True) if not loose} - {(0, 0)}
    if len(fixed) > 1:
        sizes = " and ".join(f"{w or 'endless'} x {h or 'endless'}" for h, w in sorted(fixed))
        raise LifeError(f"Boards must be the same size to be compared, but these are {sizes}.")
    height, width = fixed.pop() if fixed else map(max, zip(DEFAULT_SHAPE, *shapes, strict=True))
    return [
        unwrap(Board(origin, width=width or None, height=height or None)) if loose else board
        for origin, board, loose in zip(origins, boards, is_loose, strict=True)
    ]


def _labels_of(boards: list[BoardState]) -> list[str]:
    """Say what sets each board apart."""
    facts = [
        (b.about.name or "", str(b.rule), "" if b.rule.recording else b.grid.boundary)
        for b in boards
    ]
    telling = [len(set(column)) > 1 for column in zip(*facts, strict=True)]
    return [
        ", ".join(fact for fact, tells in zip(row, telling, strict=True) if tells and fact)
        or f"Board {number}"
        for number, row in enumerate(facts, 1)
    ]


def compare(
    *sources: Source,
    labels: Sequence[str] | None = None,
    differences: bool = True,
    playing: bool = False,
    speed: float = DEFAULT_SPEED,
    theme: Theme = "auto",
    controls: Controls = True,
    cell_size: int | None = None,
    **unknown: Any,
) -> Comparison:
    """Show boards side by side under one Play button, marking cells that differ from the first.

    Args:
        *sources: Two or more boards, patterns or other sources.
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
    refuse_keywords("compare", unknown, inspect.signature(compare).parameters)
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
