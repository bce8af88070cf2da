"""A frame's layers, which are the cells in view and the numbers that overlays show, and its bytes.

Four bytes give the length of a JSON header, little-endian. The layers follow the header, in the
order that it lists them. js/src/link/protocol.js reads it.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, block_sums
from life_widget.cells.grids import DEAD, Grid
from life_widget.render.tones import pooled_states, shade_levels
from life_widget.simulation.camera import Camera, Subject
from life_widget.simulation.lens import counts_in, diagram, diagram_rows, objects_in
from life_widget.simulation.timeline import Timeline

WHOLE_UP_TO = 512 * 512  # cells; a frame that holds them all can also run without a kernel
WHOLE_SIDE_UP_TO = 4096
COMPARED_UP_TO = 2**24
LENS_UP_TO = 2**16
PAN_SLACK = 1.3
FRAME_VERSION = 1


class Layer(NamedTuple):
    """A picture whose corner is the cell (top, left), with 2**shift cells to a side of a value."""

    values: Array
    top: int
    left: int
    bits: int  # 1 to 24 for unsigned values, the first in the lowest bits; 64 for floats
    shift: int = 0


def bits_for(highest: int) -> int:
    return next((bits for bits in (1, 2, 4, 8, 16, 24) if highest < 1 << bits), 64)


def _packed(layer: Layer) -> bytes:
    if layer.bits > 8:
        words = layer.values.astype("<f8" if layer.bits == 64 else "<u4").reshape(-1, 1)
        return words.view(np.uint8)[:, : layer.bits // 8].tobytes()
    values = layer.values.astype(np.uint8, copy=False).ravel()
    if layer.bits == 1:
        return np.packbits(values, bitorder="little").tobytes()
    per_byte = 8 // layer.bits
    values = np.pad(values, (0, -len(values) % per_byte))
    packed = values[::per_byte].copy()
    for i in range(1, per_byte):
        packed |= values[i::per_byte] << i * layer.bits
    return packed.tobytes()


def encode_frame(header: Mapping[str, Any], layers: Mapping[str, Layer]) -> bytes:
    listed = [
        {
            "name": name,
            "top": str(layer.top),
            "left": str(layer.left),
            "rows": layer.values.shape[0],
            "cols": layer.values.shape[1],
            "bits": layer.bits,
            "shift": layer.shift,
        }
        for name, layer in layers.items()
    ]
    whole = {"version": FRAME_VERSION, **header, "layers": listed}
    text = json.dumps(whole, separators=(",", ":"), allow_nan=False).encode()
    return b"".join([len(text).to_bytes(4, "little"), text, *map(_packed, layers.values())])


def is_sent_whole(extent: Box) -> bool:
    return extent.area <= WHOLE_UP_TO and max(extent.shape) <= WHOLE_SIDE_UP_TO


def window_for(subject: Subject, camera: Camera) -> tuple[Box, int]:
    """The box to send, and the shift at which to send it."""
    if is_sent_whole(subject.extent):
        return subject.extent, 0
    return camera.visible(subject, PAN_SLACK) & subject.extent, camera.shift(subject)


def cell_layer(board: BoardState, box: Box, shift: int) -> Layer:
    if shift and box.area and board.rule.colors:
        top, left, states = pooled_states(board.cells, box, shift)
        return Layer(states, top, left, bits_for(board.rule.states - 1), shift)
    if shift and box.area:
        top, left, shares = board.cells.shading(box, shift)
        return Layer(shade_levels(shares), top, left, 4, shift)
    cells = board.cells.drawn().window(box) if box.area else np.zeros((0, 0), np.uint8)
    return Layer(cells, box.top, box.left, bits_for(board.rule.states - 1))


def board_layers(
    timeline: Timeline, board: BoardState, passed: BoardState | None, camera: Camera
) -> dict[str, Layer]:
    """The cells in view, and the generations before them that the picture needs."""
    previous = timeline.parent_of(board, passed)
    box, shift = window_for(Subject((board,)), camera)
    if rows := diagram_rows(board.grid):
        cells, past = cell_layer(board, box, 0), diagram(timeline, board.generation, rows)[:-1]
        return {"cells": cells, "past": Layer(past, -len(past), 0, cells.bits)}
    if not previous or shift or board.rule.states > 2:
        return {"cells": cell_layer(board, box, shift)}
    if board.grid.infinite:
        box = box.grown(1)
    return {"cells": cell_layer(board, box, 0), "before": cell_layer(previous, box, 0)}


def value_layers(board: BoardState, camera: Camera) -> dict[str, Layer]:
    """The exact numbers, with a cell's channels side by side. They are too bulky for play."""
    if not board.rule.scale or not (box := lens_box(board, camera)):
        return {}
    numbers = board.cells.window(box).reshape(box.shape[0], -1)
    is_small = numbers.size <= 4 * LENS_UP_TO
    return {"values": Layer(numbers, box.top, box.left, 64)} if is_small else {}


def difference_layers(subject: Subject, camera: Camera) -> list[tuple[Layer, int | None]]:
    """Where each board differs from the first, or the first from any; and in how many cells."""
    box, shift = window_for(subject, camera)
    is_shaded = any(board.rule.scale for board in subject.boards)  # numbers are not compared
    if is_shaded or not 0 < box.area <= COMPARED_UP_TO:
        return []
    first, *others = (board.cells.window(box) for board in subject.boards)
    masks = [first != other for other in others]
    return [
        (
            Layer(block_sums(mask, 1 << shift) > 0 if shift else mask, box.top, box.left, 1, shift),
            int(mask.sum()) if box.holds(subject.extent) else None,
        )
        for mask in (np.any(masks, axis=0), *masks)
    ]


def _numbers(values: Array, box: Box) -> Layer:
    bits = bits_for(int(values.max())) if values.min() >= 0 else 64
    return Layer(values, box.top, box.left, bits)


def lens_box(board: BoardState, camera: Camera) -> Box | None:
    """The cells to explain, unless too many are in view for any to be legible."""
    is_small = not board.grid.infinite and board.extent.area <= LENS_UP_TO
    box = board.extent if is_small else camera.visible(Subject((board,)), PAN_SLACK)
    return box if 0 < box.area <= LENS_UP_TO * (1 if is_small else 2) else None


def lens_layers(
    timeline: Timeline, board: BoardState, box: Box, with_totals: bool
) -> dict[str, Layer]:
    """The counts and next states that an overlay shows. A user's function may raise."""
    rule, reach = board.rule, max(board.rule.reach, 1)
    wider = box.grown(reach)
    around = board.surroundings(wider)
    flat, inner = Grid(DEAD, *around.shape), (slice(reach, -reach),) * 2
    layers = {"around": _numbers(around, wider), "counts": _numbers(counts_in(board, box), box)}
    if not rule.is_opaque:
        layers["next"] = _numbers(rule.step(around, flat)[inner], box)
    elif after := timeline.next_without_edit(board):
        layers["next"] = _numbers(after.cells.window(box), box)
    if with_totals:
        layers["totals"] = _numbers(counts_in(board, box, as_convolved=True), box)
    return layers


def object_labels(board: BoardState, box: Box) -> list[list[Any]]:
    """[top, left, bottom, right, name] from the box's corner, for each object recognised."""
    return [[*at.moved(-box.top, -box.left), name] for at, name in objects_in(board, box)]
