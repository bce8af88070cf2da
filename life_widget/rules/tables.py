"""3x3 neighbourhoods as numbers from 0 to 511, and the classes that rule text names."""

from functools import cache

import numpy as np

from life_widget.cells.arrays import Array

# The weights of the MAP format. A neighbourhood's number is the sum over its live cells.
WEIGHTS = np.array([[256, 128, 64], [32, 16, 8], [4, 2, 1]])
CENTRE = 16
PICTURES = (np.arange(512)[:, None, None] & WEIGHTS != 0).astype(np.int64)

# The cells that count as neighbours, by the suffix of the rule's text.
NEIGHBORS = {
    "": np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]]),
    "H": np.array([[1, 1, 0], [1, 0, 1], [0, 1, 1]]),
    "V": np.array([[0, 1, 0], [1, 0, 1], [0, 1, 0]]),
}

# One example of each of Hensel's classes. Five to seven neighbours are the complements.
_HENSEL = """
    1c O../.../...  1e .O./.../...
    2a OO./.../...  2c O.O/.../...  2e .O./O../...  2i .O./.../.O.  2k O../..O/...
    2n O../.../..O
    3a OO./O../...  3c O.O/.../O..  3e .O./O.O/...  3i OOO/.../...  3j OO./..O/...
    3k O../..O/.O.  3n O.O/..O/...  3q OO./.../..O  3r OO./.../.O.  3y O.O/.../.O.
    4a OOO/..O/...  4c O.O/.../O.O  4e .O./O.O/.O.  4i O.O/O.O/...  4j OO./..O/.O.
    4k O.O/O../.O.  4n OOO/.../O..  4q OO./O../..O  4r OO./O.O/...  4t OOO/.../.O.
    4w OO./..O/..O  4y O.O/..O/O..  4z OO./.../.OO
"""


def orientations(picture: Array) -> list[Array]:
    """The eight turns and mirror images, the picture itself first."""
    return [np.rot90(side, turns) for side in (picture, picture.T) for turns in range(4)]


def totals(kernel: Array) -> Array:
    """The kernel's sum over each of the 512 neighbourhoods."""
    sums: Array = (PICTURES * kernel).sum(axis=(1, 2))
    return sums


@cache
def classes(suffix: str) -> dict[int, dict[str, list[int]]]:
    """Neighbourhoods with a dead centre, by count and then by Hensel letter ("" if none)."""
    counts = totals(NEIGHBORS[suffix])
    found = {
        count: {"": [n for n in range(512) if counts[n] == count and not n & CENTRE]}
        for count in range(counts.max() + 1)
    }
    if not suffix:
        words = _HENSEL.split()
        for (digit, letter), example in zip(map(tuple, words[::2]), words[1::2], strict=True):
            picture = np.array([[cell == "O" for cell in row] for row in example.split("/")])
            members = sorted({int((turned * WEIGHTS).sum()) for turned in orientations(picture)})
            found[8 - int(digit)][letter] = [511 - CENTRE - member for member in members]
            found[int(digit)][letter] = members
        for count in range(1, 8):
            del found[count][""]
    return found


def map_order(suffix: str) -> Array:
    """For each neighbourhood, its bit in a MAP string that leaves out the ignored cells."""
    used = (NEIGHBORS[suffix] + (WEIGHTS == CENTRE)).ravel()
    weights = used * 2 ** (used[::-1].cumsum()[::-1] - 1).clip(0)
    return totals(weights.reshape(3, 3))
