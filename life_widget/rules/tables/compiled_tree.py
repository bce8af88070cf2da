"""`RuleTree._look_up`, compiled. Importing this imports numba."""

import numpy as np

from life_widget.cells.arrays import Array, Cells
from life_widget.engines.compiler import compiled

_PIECE = 2048  # cells: their nodes stay in the fastest cache


@compiled("void(u1[::1], u1[::1], i8[::1], u4[::1], i8[::1], u4)")
def look_up(
    cells: Cells, after: Cells, starts: Array, tables: Array, cuts: Array, states: int
) -> None:
    """Level i reads the cells from `starts[i]`, then its table, unless that is empty."""
    nodes = np.empty(_PIECE, np.uint32)
    for first in range(0, len(after), _PIECE):
        count = min(_PIECE, len(after) - first)
        for i in range(count):
            nodes[i] = 0
        level = 0
        while level < len(starts):
            a = cells[first + starts[level] :]
            if level + 2 < len(starts) and cuts[level] == cuts[level + 2]:  # three in one pass
                b, c = cells[first + starts[level + 1] :], cells[first + starts[level + 2] :]
                for i in range(count):
                    nodes[i] = ((nodes[i] * states + a[i]) * states + b[i]) * states + c[i]
                level += 3
            else:
                for i in range(count):
                    nodes[i] = nodes[i] * states + a[i]
                level += 1
            table = tables[cuts[level - 1] : cuts[level]]
            if level == len(starts):
                piece = after[first:]
                for i in range(count):
                    piece[i] = table[nodes[i]]
            elif len(table):
                for i in range(count):
                    nodes[i] = table[nodes[i]]
