"""What part of the world is in view, and so which cells a frame must carry."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from life_widget.arguments import between
from life_widget.board.create import DEFAULT_SHAPE
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box, box_round
from life_widget.cells.grids import Grid
from life_widget.cells.points import MAX_SPAN
from life_widget.pattern.motion import is_gun
from life_widget.render.images import HEX_ROW_HEIGHT

LEAST_ZOOM, MOST_ZOOM = 2.0**-950, 200.0
USUAL_ZOOM = 12.0
LEAST_ZOOM_TO_DRAW, MOST_CELLS_TO_DRAW_ACROSS = 4, 200
MOST_SCREENS = 16
STRAY_CELLS, STRAY_GAP = 15, 24  # a group with so few cells, so far from the rest, has strayed
MOST_CELLS_SORTED = 5000


class Subject(NamedTuple):
    """What the camera looks at: one board, or all those of a comparison."""

    boards: tuple[BoardState, ...]

    @property
    def grid(self) -> Grid:
        """The infinite plane if any board is on it. Bounded boards all have one size."""
        return min((board.grid for board in self.boards), key=lambda grid: grid.box.area)

    @property
    def lattice(self) -> tuple[float, float]:
        """How far each row is shifted sideways from the next, and how high it is, in cells."""
        return (0.5, HEX_ROW_HEIGHT) if self.boards[0].rule.hexagonal else (0, 1)

    @property
    def extent(self) -> Box:
        return box_round(board.extent for board in self.boards)

    @property
    def live_box(self) -> Box:
        """What Fit frames."""
        return self.extent if self.grid.infinite else self.boards[0].cells.box

    @property
    def are_guns(self) -> bool:
        return all(
            (board.about.entry and board.about.entry.kind == "gun")
            or is_gun(board.cells, board.rule)
            for board in self.boards
        )

    @property
    def main_box(self) -> Box:
        """The live cells, without the gliders and other small things that have strayed far off."""
        boxes = [_without_strays(board) for board in self.boards if board.population]
        return box_round(boxes) if boxes else self.live_box


def _without_strays(board: BoardState) -> Box:
    box = board.cells.box
    if board.population > MOST_CELLS_SORTED or max(box.shape) > MAX_SPAN // 2:
        return box
    cells = np.stack(board.cells.coordinates()[:2])
    for axis in 0, 1, 0:  # rows again, since dropping columns can open new gaps between rows
        cells = cells[:, np.argsort(cells[axis])]
        groups = np.cumsum(np.diff(cells[axis], prepend=cells[axis, 0]) > STRAY_GAP)
        if (is_kept := np.bincount(groups)[groups] > STRAY_CELLS).any():
            cells = cells[:, is_kept]
    return Box(*cells.min(1).tolist(), *(cells.max(1) + 1).tolist()).moved(box.top, box.left)


class Screen(NamedTuple):
    """A page's largest view, in CSS pixels, and the device pixels to each."""

    width: float = 1000
    height: float = 625
    ratio: float = 1


@dataclass(frozen=True)
class Spot:
    """The point at the centre, as a cell and a fraction of it, and the pixels a cell."""

    row: int
    col: int
    down: float
    across: float
    zoom: float


class Camera:
    """Its `aim` is a Spot to look at, a Box to frame, or None to frame the whole board."""

    def __init__(self, subject: Subject) -> None:
        self.aim: Spot | Box | None = None
        self.follows = False
        # Where the cells began. While it is set, the view stays there and lets stray gliders go.
        self._home: Box | None = None
        self.screens: dict[str, Screen] = {}  # by page: all of them get the same frames
        self.reset(subject, None)

    @property
    def screen(self) -> Screen:
        """The widest of the screens."""
        return max(self.screens.values(), default=Screen())

    def add_screen(self, page: str, screen: Screen) -> None:
        others = [item for item in self.screens.items() if item[0] != page]
        self.screens = dict([*others, (page, screen)][-MOST_SCREENS:])

    @property
    def is_far_out(self) -> bool:
        """Whether cells are too small to draw. js/src/sim/fit.js has the same test."""
        if isinstance(self.aim, Spot):
            return self.aim.zoom < LEAST_ZOOM_TO_DRAW
        return self.aim is not None and max(self.aim.shape) > MOST_CELLS_TO_DRAW_ACROSS

    def keep_up(self, subject: Subject, cell_size: int | None, reframe: bool = True) -> None:
        """Start afresh if the board has changed size, and follow its cells if asked to."""
        if self._set_for != _sizing(subject, cell_size):
            self.reset(subject, cell_size)
        if reframe and self.follows:
            self.track(subject)

    def reset(self, subject: Subject, cell_size: int | None) -> None:
        self._set_for = _sizing(subject, cell_size)
        # A gun's stream has no end, so following it would shrink the gun to a dot.
        self.aim, self.follows = None, subject.grid.infinite and not (cell_size or subject.are_guns)
        self._home = None
        if subject.grid.infinite:
            self.fit(subject)
            self._home = subject.live_box
            if cell_size:
                self.aim = Spot(*self._centre(subject), 0, 0, cell_size)

    def fit(self, subject: Subject) -> None:
        self.aim = self._home = None
        self.track(subject)

    def look_at(self, subject: Subject, row: int, col: int, zoom: float | None) -> None:
        if zoom is None:
            zoom = self.zoom(subject) if self.aim else USUAL_ZOOM
        self.aim = Spot(row, col, 0.5, 0.5, between(zoom, "zoom", LEAST_ZOOM, MOST_ZOOM))
        self.follows = False

    def track(self, subject: Subject) -> None:
        """Keep the live cells in frame, moving as little as will do."""
        live, old, grid = subject.live_box, self.aim, subject.grid
        if not live.area and not (grid.infinite and old is None):
            return
        if self._home and self._home.area and max(live.shape) > max(DEFAULT_SHAPE):
            live &= subject.main_box | self._home
        wanted = live.grown(max(live.shape) // 50 + 6)
        edges = []
        for axis, least in enumerate(DEFAULT_SHAPE):
            need = wanted.shape[axis]
            side = max(need * 6 // 5, least)
            low = wanted[axis] - (side - need) // 2
            if isinstance(old, Box) and need <= old.shape[axis] <= 2 * side:
                side = old.shape[axis]
                low = max(min(old[axis], wanted[axis]), wanted[axis] + need - side)
            if not grid.infinite:
                side = min(side, grid.box.shape[axis])
                low = min(max(low, 0), grid.box.shape[axis] - side)
            edges.append((low, low + side))
        box = Box(edges[0][0], edges[1][0], edges[0][1], edges[1][1])
        self.aim = None if box == grid.box else box

    def _framed(self, subject: Subject) -> Box:
        return self.aim if isinstance(self.aim, Box) else subject.grid.box

    def _centre(self, subject: Subject) -> tuple[int, int]:
        if isinstance(self.aim, Spot):
            return self.aim.row, self.aim.col
        box = self._framed(subject)
        return (box.top + box.bottom) // 2, (box.left + box.right) // 2

    def zoom(self, subject: Subject, screen: Screen | None = None) -> float:
        """CSS pixels a cell. The front end frames a box in the same way."""
        if isinstance(self.aim, Spot):
            return self.aim.zoom
        rows, cols = self._framed(subject).shape
        shear, row_height = subject.lattice
        width, height, _ = screen or self.screen
        return min(width / (cols + shear * rows), height / rows / row_height)

    def _zooms(self, subject: Subject) -> list[tuple[Screen, float]]:
        return [(each, self.zoom(subject, each)) for each in self.screens.values() or [Screen()]]

    def visible(self, subject: Subject, slack: float = 1.0) -> Box:
        """The cells on any screen; `slack` times as wide and high."""
        zooms, (shear, row_height) = self._zooms(subject), subject.lattice
        rows = max(screen.height / zoom for screen, zoom in zooms) / row_height * slack / 2
        cols = max(screen.width / zoom for screen, zoom in zooms) * slack / 2 + shear * rows
        box = Box(-int(rows), -int(cols), int(rows), int(cols)).moved(*self._centre(subject))
        return box.grown(2) if subject.grid.infinite else box.grown(2) & subject.grid.box

    def in_view(self, subject: Subject) -> Box:
        """What the camera frames, or the cells round the spot that it looks at."""
        if not isinstance(self.aim, Spot):
            return self._framed(subject)
        zoom, row_height = self.aim.zoom, subject.lattice[1]
        rows = max(round(self.screen.height / zoom / row_height), 1)
        cols = max(round(self.screen.width / zoom), 1)
        top, left = round(self.aim.down - rows / 2), round(self.aim.across - cols / 2)
        return Box.at(top, left, (rows, cols)).moved(*self._centre(subject))

    def shift(self, subject: Subject) -> int:
        """The least shift at which a block, 2**shift cells square, covers a device pixel."""
        finest = max(zoom * screen.ratio for screen, zoom in self._zooms(subject))
        return max(math.ceil(-math.log2(finest) - 1e-9), 0)


def _sizing(subject: Subject, cell_size: int | None) -> object:
    """When this changes, the camera starts afresh."""
    return cell_size if subject.grid.infinite else subject.grid.box
