"""A recording: frames that were made elsewhere, as a run whose every generation is known."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import MAX_CELLS, Array, read_only
from life_widget.cells.grids import DEAD, Grid
from life_widget.errors import LifeError, prefixed, quoted
from life_widget.rules.automaton import Automaton
from life_widget.rules.function import RECORDING, FunctionRule, scale_for


def recorded(frames: Any, **look: Any) -> BoardState:
    """The board at the first frame, which holds all the others.

    `look` is the vmin, vmax, cmap and show of `from_frames`.
    """
    stack = _checked_stack(frames)
    is_plain = stack.ndim == 3 and all(value is None for value in look.values())
    # The rule only says how the frames are drawn. Its function is never called.
    if is_plain and stack.dtype.kind != "f" and 0 <= stack.min() <= stack.max() <= 255:
        stack = stack.astype(np.uint8)
        rule: Automaton = FunctionRule.of(np.copy, max(int(stack.max()) + 1, 2))
    else:
        scale = scale_for(np.uint8 if stack.dtype.kind == "b" else stack.dtype, **look)
        given, stack = stack, np.empty(stack.shape, scale.dtype)
        for generation, frame in enumerate(given):
            with prefixed(f"Frame {generation:,} cannot be shown. "):
                stack[generation] = scale.checked(frame)
        rule = FunctionRule.of(np.copy).with_scale(scale.fitted(*stack))
    stores = tuple(map(rule.hold, read_only(stack)))
    grid = Grid(DEAD, *stack.shape[1:3])
    return BoardState(grid, replace(rule, text=RECORDING), stores[0], recording=stores)


def holds_frames(source: Any) -> bool:
    """Whether a source is an array or a list of frames, rather than one board."""
    if isinstance(source, list | tuple):
        return bool(source) and getattr(source[0], "ndim", 0) >= 2
    return getattr(source, "ndim", 0) >= 3


def in_step(boards: Sequence[BoardState]) -> list[BoardState]:
    """The boards of a comparison, with recordings cut to one length and numbers on one scale."""
    length = min((len(board.recording) for board in boards if board.recording), default=0)
    scales = [board.rule.scale for board in boards if board.rule.scale]
    lined_up = []
    for board in boards:
        rule, stores = board.rule, board.recording[:length] or (board.cells,)
        if rule.scale:
            alike = [scale for scale in scales if scale.is_rgb == rule.scale.is_rgb]
            ends = min(scale.low for scale in alike), max(scale.high for scale in alike)
            rule = rule.with_scale(rule.scale.spanning(*ends))
            stores = tuple(rule.hold(store.array()) for store in stores)
        start = {"generation": 0, "recording": stores} if board.recording else {}
        lined_up.append(replace(board, rule=rule, cells=stores[0], **start))  # type: ignore[arg-type]
    return lined_up


def _checked_stack(frames: Any) -> Array:
    is_single = isinstance(frames, str) or hasattr(frames, "__array__") or not np.iterable(frames)
    try:
        stack = np.asarray(frames if is_single else [np.asarray(frame) for frame in frames])
    except ValueError:
        raise LifeError("The frames are not all the same shape.") from None
    if stack.dtype.kind not in "biuf":
        raise LifeError(f"frames must hold real numbers, not {quoted(frames)}.")
    if stack.ndim not in (3, 4) or not stack.size:
        hint = " For the rows of a 1-D automaton, pass frames[:, None]." if stack.ndim == 2 else ""
        raise LifeError(
            f"frames must have the shape (generations, height, width), with any channels last, "
            f"not {stack.shape}.{hint}"
        )
    if stack.size > MAX_CELLS:
        raise LifeError(
            f"A recording may have {MAX_CELLS:,} cells in all, and this has {stack.size:,}. "
            "Pass fewer frames, such as frames[::10]."
        )
    return stack
