"""The bitwise engine's compiled loop. It joins the edges, and calls the rule's code on each strip.

A buffer holds [plane, strip, row] as `Packed` does, with a border for what lies past the edges: a
strip on each side, and at least BORDER rows above and below.
"""

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.engines.bitwise.assembler import bit_count, call
from life_widget.engines.compiler import compiled, inlined

BORDER = 8  # rows, which is a cache line of words
_ONE, _ALL = np.uint64(1), np.uint64(2**64 - 1)


@inlined
def _wrap(plane: Array, height: int, width: int) -> None:
    """Fill a torus's border, a word at a time."""
    if width % 64:  # or else the strips at the two sides serve as each other's border
        west, first, last = plane[0], plane[1], plane[-2]
        used, unused = np.uint64(width % 64), np.uint64(64 - width % 64)
        for row in range(len(west)):
            west[row] = last[row] << unused
        for row in range(len(west)):
            last[row] = (west[row] >> unused) | (first[row] << used)
    for strip in range(len(plane)):
        plane[strip, BORDER - 1] = plane[strip, BORDER + height - 1]
        plane[strip, BORDER + height] = plane[strip, BORDER]


@inlined
def _join(words: Array, start: int, joins: Array) -> None:
    """Fill any border, a bit at a time. Each of `joins` is (from, to), in bits."""
    first, six, low = np.uint64(start), np.uint64(6), np.uint64(63)
    for i in range(len(joins)):
        source, target = joins[i, 0], joins[i, 1]
        bit = words[first + (source >> six)] >> (source & low) & _ONE
        at = first + (target >> six)
        words[at] = words[at] & ~(_ONE << (target & low)) | bit << (target & low)


@compiled("void(u8[:,:,:,::1], u8[::1], i8, i8, i8, i8, b1, u8[:,::1], i8[::1])", allocates=False)
def run(
    buffers: Array,
    words: Array,
    code: int,
    generations: int,
    height: int,
    width: int,
    wrap: bool,
    joins: Array,
    populations: Array,
) -> None:
    """Step buffers[0], leaving the answer in buffers[generations % 2]. `words` is both, flat.

    Each generation's live cells are added to `populations`, unless that is empty.
    """
    _, planes, strips, _ = buffers.shape
    buffer_bytes, plane_bytes, strip_bytes, _ = buffers.strides
    origin, last = np.int64(buffers.ctypes.data) + 8 * BORDER, strips - 2
    is_ring = wrap and width % 64 == 0
    for generation in range(generations):
        now = generation % 2
        for plane in range(planes):
            if wrap:
                _wrap(buffers[now, plane], height, width)
            else:
                buffers[now, plane, :, BORDER + height] = 0  # the code writes whole vectors
                _join(words, (now * buffer_bytes + plane * plane_bytes) // 8, joins)
        source, target = origin + now * buffer_bytes, origin + (1 - now) * buffer_bytes
        for strip in range(1, last + 1):
            west = last if is_ring and strip == 1 else strip - 1
            east = 1 if is_ring and strip == last else strip + 1
            inputs = source + west * strip_bytes, source + strip * strip_bytes
            others = source + east * strip_bytes, target + strip * strip_bytes
            call(code, (*inputs, *others, plane_bytes, 8 * height))
        for plane in range(planes if width % 64 else 0):  # no cell may live past the last column
            ragged = buffers[1 - now, plane, last]
            for row in range(len(ragged)):
                ragged[row] &= _ALL >> np.uint64(64 - width % 64)
        for strip in range(1, last + 1 if len(populations) else 0):
            for row in range(BORDER, BORDER + height):
                occupied = np.uint64(0)
                for plane in range(planes):
                    occupied |= buffers[1 - now, plane, strip, row]
                populations[generation] += np.int64(bit_count(occupied))
