"""Finding a shape on a board."""

from itertools import product

import numpy as np

from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box
from life_widget.cells.grids import WRAP
from life_widget.cells.points import Points
from life_widget.errors import LifeError
from life_widget.pattern.sources import recognised
from life_widget.pattern.turns import Turn
from life_widget.rules.tables.search import KnownRules

COMPARED_AT_ONCE = 2**16


def _with_rim(shape: Points) -> Array:
    """The row, column and state of each live cell, and then of each dead one that touches it."""
    down, across = np.mgrid[-1:2, -1:2].reshape(2, 9, 1)
    near = Points.scattered((shape.rows + down).ravel(), (shape.cols + across).ravel())
    rows, cols = near.rows - 1, near.cols - 1
    cells = np.stack([rows, cols, shape.states_at(rows, cols)])
    return cells[:, np.argsort(cells[2] == 0, kind="stable")]


def places_of(board: BoardState, source: object) -> list[Box]:
    """The box of each copy of the source's live cells, in any orientation, that nothing touches."""
    wanted = Points.of(recognised(source, KnownRules(in_use=(board.rule,))).cells.live())
    if not wanted.population:
        raise LifeError("The pattern to find has no live cells. Give one that has some.")
    cells, grid = Points.of(board.cells.live()), board.grid
    # `Points` counts from its own corner, but `fold` from the board's. An infinite axis needs no
    # offset, and its offset might not fit in 64 bits.
    top, left = (start * bool(side) for start, side in zip(cells.box, grid.box.shape, strict=False))

    def folded(rows: Array, cols: Array) -> tuple[Array, Array]:
        rows, cols = (
            grid.fold(rows + top, cols + left) if grid.has_joins else (rows + top, cols + left)
        )
        return rows - top, cols - left

    # The anchor is the shape's first cell. Every live cell of the board is tried as the anchor,
    # and the candidates are weeded out by comparing a few more of the shape's cells at a time.
    anchor = Points.of_pairs([(0, int(wanted.cols[0]))]).moved(*wanted.box[:2])
    found: dict[frozenset[tuple[int, int]], Box] = {}  # by cells, so each copy counts once
    for turn in map(Turn._make, product((False, True), repeat=3)):
        shape = Points.of(turn.of(wanted, wanted.box))
        tests, done = _with_rim(shape), 0
        down, across, _, _ = turn.of(anchor, wanted.box).box
        corners = np.stack([cells.rows - down, cells.cols - across])[..., None]
        while corners.size and done < tests.shape[1]:
            part = tests[:, done : (done := done + COMPARED_AT_ONCE // corners.size + 1)]
            states = cells.states_at(*folded(*(corners + part[:2, None])))
            corners = corners[:, (states == part[2]).all(axis=1)]
        for row, col in corners[..., 0].T.tolist():
            rows, cols = folded(shape.rows + row, shape.cols + col)
            box = Box.at(row, col, shape.box.shape).moved(*cells.box[:2])
            if grid.edges == WRAP:  # as in a census, a box reaches past the bottom or the right
                box = box.moved(grid.height * (box.top < 0), grid.width * (box.left < 0))
            found.setdefault(frozenset(zip(rows.tolist(), cols.tolist(), strict=True)), box)
    return sorted(box for copy, box in found.items() if len(copy) == wanted.population)
