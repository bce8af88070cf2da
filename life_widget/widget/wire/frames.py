"""The frame: one binary value with all that a view shows. js/src/link/protocol.js reads it.

Four bytes give the length of a JSON header, little-endian. The layers follow the header,
in the order that it lists them. docs/architecture.md describes the fields.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from life_widget.cells.arrays import Array

FRAME_VERSION = 1


class Layer(NamedTuple):
    """A picture whose corner is the cell (top, left), with 2**shift cells to a side of a value."""

    values: Array
    top: int
    left: int
    bits: int  # 1, 2, 4 or 8 for unsigned values, the first in the lowest bits; 64 for floats
    shift: int = 0


def bits_for(highest: int) -> int:
    return next((bits for bits in (1, 2, 4, 8) if highest < 1 << bits), 64)


def _packed(layer: Layer) -> bytes:
    if layer.bits == 64:
        return layer.values.astype("<f8").tobytes()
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
