"""Soups: boards of random cells."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np

from life_widget.arguments import between, generator, one_of
from life_widget.board.create import DEFAULT_SHAPE, Request, arranged
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells, check_size
from life_widget.cells.bounded import Dense
from life_widget.cells.grids import WRAP, Grid
from life_widget.cells.numbers import Numbers
from life_widget.errors import LifeError
from life_widget.formats.data import PatternData
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import LIFE
from life_widget.rules.rule import RuleLike

DEFAULT_DENSITY = 0.3
SYMMETRIES = ("C2", "C4", "D2", "D4", "D8")

Density = float | Sequence[float]


def random_board(
    width: int | None,
    height: int | None,
    density: Density,
    seed: Any,
    rule: RuleLike | None,
    boundary: str | None,
    engine: str,
    symmetry: str | None = None,
) -> BoardState:
    """On the infinite plane, the width and height are the soup's own."""
    if engine == "hashlife" and boundary is None:
        boundary = None if Request.of(rule=rule).grid else "infinite"
    request = Request.of(rule=rule, boundary=boundary, engine=engine)
    grid = request.grid
    size = soup_shape(grid or Grid(WRAP), width, height, symmetry)
    cells = soup(size, density, seed, request.rule or LIFE)
    if symmetry:
        make_symmetric(cells, symmetry)
    scale = request.rule and request.rule.scale
    store = Numbers(cells, scale) if scale else Dense(cells)
    is_endless = grid and grid.infinite
    return arranged(
        PatternData(store, kind="values", drawn_shape=size),
        request if is_endless else Request.of(width, height, rule, boundary, engine),
    )


def soup_shape(
    grid: Grid, width: int | None, height: int | None, symmetry: str | None
) -> tuple[int, int]:
    """The size asked for, or else the grid's own or the default, squared if the symmetry needs."""
    (rows, cols), own = Request.of(width, height).shape, soup_box(grid).shape
    if needs_square(symmetry) and not grid.box.area:
        own = (rows or cols or min(own),) * 2
    return rows or own[0], cols or own[1]


def soup_box(grid: Grid) -> Box:
    """The whole grid, or the default size along an axis that has none."""
    return Box(0, 0, grid.height or DEFAULT_SHAPE[0], grid.width or DEFAULT_SHAPE[1])


def shares_of(density: Any, rule: Automaton) -> tuple[float, ...]:
    """The share of a soup's cells in state 1, state 2 and so on."""
    if isinstance(density, str) or not np.iterable(density):
        return (between(density, "density", 0, 1),)
    shares = tuple(between(share, "Each share of density", 0, 1) for share in density)
    if len(shares) != rule.states - 1:
        raise LifeError(
            f"density takes one number, or a share for each state but 0. Under {rule.name} that "
            f"is {rule.states - 1}, not {len(shares)}."
        )
    if sum(shares) > 1 + 1e-9:
        raise LifeError(f"The shares of density add up to {sum(shares):g}, which is more than 1.")
    return shares


def soup(shape: tuple[int, ...], density: Density, seed: Any, rule: Automaton) -> Array:
    """`default_rng(seed).random(shape) < density`, or numbers spread evenly over their scale."""
    check_size(*shape[:2])
    rng = generator(seed)
    if scale := rule.scale:
        if density is DEFAULT_DENSITY:
            return scale.random(shape, rng)
        if np.any(density):
            raise LifeError("Random numbers fill every cell, from vmin to vmax. Leave out density.")
        return scale.checked(np.full(shape, scale.blank))
    cells, limits = np.empty(shape, np.uint8), list(accumulate(shares_of(density, rule)))
    for start in range(0, cells.size, 2**18):  # so that the floats are never all held at once
        part = cells.reshape(-1)[start : start + 2**18]
        draws = rng.random(len(part))
        part[:] = draws < limits[-1]
        if len(limits) > 1:
            part[part > 0] = 1 + np.searchsorted(limits, draws[part > 0], "right")
    return cells


def needs_square(symmetry: object) -> bool:
    return symmetry is not None and one_of(symmetry, "symmetry", SYMMETRIES) in ("C4", "D8")


def _mirror(cells: Cells) -> None:
    """Make the second half of the first axis reflect the first half."""
    half = len(cells) // 2
    cells[::-1][:half] = cells[:half]


def make_symmetric(cells: Cells, symmetry: str) -> None:
    """In place. Cells are copied and never merged, so the density is kept."""
    height, width = cells.shape
    if needs_square(symmetry) and height != width:
        raise LifeError(
            f"A soup with {symmetry} symmetry must be square, not {width} x {height}. "
            "Give the same width and height."
        )
    if symmetry == "C2":
        _mirror(cells.reshape(-1))
    elif symmetry == "C4":
        quarter = np.s_[: height // 2, : (width + 1) // 2]
        for turns in (1, 2, 3):
            np.rot90(cells, turns)[quarter] = cells[quarter]
    else:
        if symmetry == "D8":
            cells[:] = np.triu(cells) + np.triu(cells, 1).T
        _mirror(cells.T)
        if symmetry != "D2":
            _mirror(cells)
