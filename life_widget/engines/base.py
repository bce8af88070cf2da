"""What an engine is, and what it may ask of a rule."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Protocol

from life_widget.cells.arrays import Cells
from life_widget.cells.grids import Grid
from life_widget.cells.store import BoardStore

Progress = Iterator[tuple[int, BoardStore]]  # the generations done so far, and the cells by then
TURN = 64  # generations, after which a slow engine stops so that the choice can be made again


class Steppable(Protocol):
    """The part of a rule that engines use. `rules.automaton.Automaton` explains each member."""

    @property
    def name(self) -> str: ...
    @property
    def states(self) -> int: ...
    @property
    def reach(self) -> int: ...
    @property
    def table(self) -> bytes | None: ...
    @property
    def why_bounded(self) -> str | None: ...
    def step(self, cells: Cells, grid: Grid) -> Cells: ...
    def hold(self, cells: Cells) -> BoardStore: ...
    def quick_step(self, cells: Cells, grid: Grid) -> Cells: ...


class Engine(ABC):
    """One way to step cells. All engines that support a rule and grid give the same cells."""

    name = ""  # as `engine=` spells it, if it can be asked for
    runs = ""  # what it supports, in words for an error
    needs_numba = False

    @abstractmethod
    def supports(self, rule: Steppable, grid: Grid) -> bool: ...

    def pays_off(self, cells: BoardStore, grid: Grid, generations: int) -> bool:
        """Whether "auto" should give it this job, rather than ask the next engine in the list."""
        return True

    @abstractmethod
    def run(self, cells: BoardStore, rule: Steppable, grid: Grid, generations: int) -> Progress:
        """Yield many times a second, so that a run can be shown and interrupted.

        It may stop short, to have the choice of engine made again.
        """
