"""Stop: a place where a guided tour halts. js/src/panels/tour.js leads the tour."""

import math
from dataclasses import KW_ONLY, dataclass
from typing import Any

from life_widget.arguments import between, whole
from life_widget.errors import LifeError
from life_widget.render.places import checked_region, checked_text

LONGEST_CAPTION = 2000


@dataclass(frozen=True)
class Stop:
    """A generation at which play halts, with a caption under the board.

    Args:
        generation: Where play halts. Several stops may share one; Next leads through them.
        text: The caption.
        region: What the view glides to: a box (top, left, bottom, right), or "pattern" for
            all the live cells. By default it stays as the last stop left it.
        speed: Generations a second, from this stop on. By default it stays as it is.

    Example:
        >>> Stop(30, "The first glider leaves.", region=(0, 15, 15, 35), speed=5).generation
        30
    """

    generation: int
    text: str | None = None
    _: KW_ONLY
    region: tuple[int, int, int, int] | str | None = None
    speed: float | None = None

    def __post_init__(self) -> None:
        region = checked_region(self.region, "pattern")
        if self.speed is not None and not between(self.speed, "A stop's speed", 0):
            raise LifeError("A stop's speed must be more than 0. Play halts there anyway.")
        vars(self).update(
            generation=whole(self.generation, "A stop's generation"),
            text=checked_text(self.text, LONGEST_CAPTION),
            region=tuple(region) if isinstance(region, tuple) else region,
        )


def stop_data(stop: Stop) -> dict[str, Any]:
    """The stop as the front end's `Stop` type has it."""
    region, speed = stop.region, stop.speed and float(stop.speed)
    return {
        "generation": str(stop.generation),
        "text": stop.text,
        "region": [str(edge) for edge in region] if isinstance(region, tuple) else region,
        "speed": "max" if speed == math.inf else speed,
    }
