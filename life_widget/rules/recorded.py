"""A recording in the place of a rule: each generation is looked up, not worked out."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from life_widget.cells.arrays import Cells
from life_widget.cells.grids import Grid
from life_widget.cells.recording import LEVELS, Recording
from life_widget.errors import LifeError
from life_widget.render.states import ramp
from life_widget.rules import legend
from life_widget.rules.automaton import Automaton


@dataclass(frozen=True, eq=False, kw_only=True)
class RecordedRule(Automaton):
    """Two states look like Life. More get a colour each, and measured numbers a ramp."""

    recording: Recording = field()
    is_opaque = True

    @classmethod
    def of(cls, recording: Recording) -> "RecordedRule":
        text, states = "a recording", max(int(recording.states.max()) + 1, 2)
        if recording.values is not None:
            return cls(text=text, recording=recording, states=LEVELS, colors=ramp(LEVELS))
        if states == 2:
            return cls(text=text, recording=recording)
        names, colors = legend.default_names(states), legend.default_colors(states)
        return cls(text=text, recording=recording, states=states, names=names, colors=colors)

    def step(self, cells: Cells, grid: Grid) -> Cells:
        raise LifeError("A recording has no rule by which to step other cells.")

    @property
    def identity(self) -> Hashable:
        return id(self.recording)

    @property
    def why_bounded(self) -> str:
        return "is a stack of frames"

    @property
    def why_no_convolution(self) -> str:
        return "has no kernel"

    def browser_data(self) -> dict[str, Any]:
        is_shaded = self.recording.values is not None
        scale = {"scale": list(self.recording.scale)} if is_shaded else {}
        return super().browser_data() | scale
