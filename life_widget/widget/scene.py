"""A board as the browser needs it: the layers of a frame, and its rule and grid as data."""

from functools import lru_cache
from typing import Any

import numpy as np

from life_widget.analysis.objects import recognise
from life_widget.board.board import Board
from life_widget.cells.arrays import Array, Box
from life_widget.drawing.frames import Layer, bits_for
from life_widget.drawing.tones import shade_levels
from life_widget.engines import convolve
from life_widget.rules.grids import DEAD, Grid
from life_widget.rules.rule import Law
from life_widget.rules.tables import NEIGHBORS
from life_widget.widget.camera import Camera

WHOLE_UP_TO = 512 * 512  # cells; a frame that holds them all can also run without a kernel
LENS_UP_TO = 2**16
PAN_SLACK = 1.3


def is_sent_whole(board: Board) -> bool:
    return board._extent.area <= WHOLE_UP_TO and max(board._extent.shape) <= 4096


def window_for(board: Board, camera: Camera) -> tuple[Box, int]:
    """The box to send, and the shift at which to send it."""
    if is_sent_whole(board):
        return board._extent, 0
    return camera.visible(board, PAN_SLACK) & board._extent, camera.shift(board)


def cell_layer(board: Board, box: Box, shift: int) -> Layer:
    if shift and box.area:
        top, left, shares = board._world.shading(box, shift)
        return Layer(shade_levels(shares), top, left, 4, shift)
    cells = board._world.window(box) if box.area else np.zeros((0, 0), np.uint8)
    return Layer(cells, box.top, box.left, bits_for(board.rule.states - 1))


def board_layers(board: Board, previous: Board | None, camera: Camera) -> dict[str, Layer]:
    box, shift = window_for(board, camera)
    if not previous or shift or board.rule.states > 2:
        return {"cells": cell_layer(board, box, shift)}
    if board._grid.infinite:
        box = box.grown(1)
    return {"cells": cell_layer(board, box, 0), "before": cell_layer(previous, box, 0)}


def _numbers(values: Array, box: Box) -> Layer:
    bits = bits_for(int(values.max())) if values.min() >= 0 else 64
    return Layer(values, box.top, box.left, bits)


def lens_box(board: Board, camera: Camera) -> Box | None:
    """The cells to explain, unless too many are in view for any to be legible."""
    is_small = not board._grid.infinite and board._extent.area <= LENS_UP_TO
    box = board._extent if is_small else camera.visible(board, PAN_SLACK)
    return box if 0 < box.area <= LENS_UP_TO * (1 if is_small else 2) else None


def lens_layers(board: Board, box: Box, with_totals: bool) -> dict[str, Layer]:
    """The reference engine's own numbers. A user's function may raise LifeError."""
    law, reach = board.rule._law, max(board.rule._law.reach, 1)
    wider = box.grown(reach)
    around = board._surroundings(wider)
    flat, inner = Grid(DEAD, *around.shape), (slice(reach, -reach),) * 2
    after = (
        board.after(1)._world.window(box)
        if law.function
        else convolve.step(around, law, flat)[inner]
    )
    layers = {
        "around": _numbers(around, wider),
        "counts": _numbers(convolve.count(around, law.neighborhood, flat)[inner], box),
        "next": _numbers(after, box),
    }
    if with_totals:
        layers["totals"] = _numbers(convolve.count(around, law.kernel, flat)[inner], box)
    return layers


def object_labels(board: Board, box: Box) -> list[list[Any]]:
    """[top, left, bottom, right, name] from the box's corner, for each object recognised."""
    margin = 16  # so that an object across an edge is seen whole
    found = recognise(board._surroundings(box.grown(margin)), board.rule)
    placed = [(where.moved(-margin, -margin), name) for where, name in found]
    return [[*where, name] for where, name in placed if (where & Box.at(0, 0, box.shape)).area]


@lru_cache(maxsize=8)
def rule_json(law: Law) -> dict[str, Any]:
    counts_plainly = law.kernel is law.neighborhood and not law.function
    return {
        "text": law.text,
        "states": law.states,
        "table": law.table and "".join(map(str, law.table)),
        "kernel": law.kernel.tolist(),
        "neighborhood": law.neighborhood.tolist(),
        "birth": list(law.birth) if counts_plainly else None,
        "survival": list(law.survival) if counts_plainly else None,
        "hasToggles": counts_plainly
        and law.text[0] != "M"
        and any(np.array_equal(law.kernel, usual) for usual in NEIGHBORS.values()),
        "hexagonal": law.hexagonal,
        "isFunction": bool(law.function),
        "mayFlash": bool(law.fills_empty_space or law.function),
        "strobes": law.fills_empty_space,
    }


def grid_json(grid: Grid) -> dict[str, Any]:
    return {
        "kind": grid.edges.kind,
        "twists": list(grid.edges.twists),
        "shifts": list(grid.edges.shifts),
        "height": grid.height,
        "width": grid.width,
        "boundary": grid.boundary,
    }
