"""Every generation of a run at once."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import MAX_CELLS, Array, Box, Cells
from life_widget.errors import LifeError
from life_widget.progress import progress_bar

MOST_FRAMES = 10_000_000


def _boards(board: BoardState, frames: int, every: int) -> Iterator[BoardState]:
    """This board, and then one after each `every` generations."""
    yield board
    with progress_bar("Running", frames) as report:
        for frame in range(1, frames):
            for board in board.run(every):  # noqa: B007, B020
                report(frame)
            yield board


def _check_size(frames: int, box: Box) -> None:
    if frames * max(box.area, MAX_CELLS // MOST_FRAMES) > MAX_CELLS:
        height, width = box.shape
        raise LifeError(
            f"{frames:,} frames of {width:,} x {height:,} cells are too many for one array: the "
            f"limit is 2^28 ({MAX_CELLS:,}) cells. Ask for fewer generations, keep fewer with "
            "every=, or loop over board.after()."
        )


def stacked(board: BoardState, generations: int, every: int) -> Cells:
    """On an infinite board, each frame shows the smallest box that holds them all."""
    count, box = generations // every + 1, board.extent
    _check_size(count, box)
    if (recording := board.rule.recording) and recording.values is not None:
        last = board.generation + (count - 1) * every
        recording.frame(last)  # refuses one past the end
        return recording.values[board.generation : last + 1 : every].copy()
    boards = _boards(board, count, every)
    if board.grid.infinite:  # the box is known only at the end
        kept: list[BoardState] = []
        for each in boards:
            box = reduce(Box.__or__, [b for b in (box, each.extent) if b.area] or [box])
            _check_size(count, box)
            kept.append(each)
        boards = iter(kept)
    frames = np.empty((count, *box.shape), np.uint8)
    for frame, each in zip(frames, boards, strict=True):
        frame[:] = each.cells.window(box)
    return frames


def populations(board: BoardState, generations: int) -> Array:
    if generations > MOST_FRAMES:
        raise LifeError(
            f"populations() counts every generation, up to {MOST_FRAMES:,} of them, not "
            f"{generations:,}. For a longer run, sample it with board.after(n).population."
        )
    counts = [each.population for each in _boards(board, generations + 1, 1)]
    return np.array(counts, np.int64 if max(counts) < 2**63 else object)
