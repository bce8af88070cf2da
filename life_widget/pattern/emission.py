"""Guns and puffers: proving that an engine repeats, and that all it gives off leaves for good.

The proof compares two boards a period apart, with the engine in the same place. They must agree
in a box well clear of the engine. All that is outside the box must be coasting away from it, on
paths that do not cross. Then nothing can ever disturb the engine, and the next period is alike.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, combinations, product
from typing import NamedTuple

import numpy as np

from life_widget.board.state import BoardState, populations
from life_widget.cells.arrays import Array, Box
from life_widget.cells.grids import INFINITE, Grid
from life_widget.cells.points import Points
from life_widget.cells.store import CellStore
from life_widget.engines.tiles import plane_of
from life_widget.pattern.motion import compass, cycle_of, drift_of
from life_widget.rules.automaton import Automaton

WAIT = 4  # times the longest period looked for, in which the first of the output can get clear
LONGEST_OUTPUT_PERIOD = 100
SHORT_PERIOD, HEADED_PERIOD = 16, 256  # of a ship and of an engine, looked for to find a heading
MARGIN = 8  # cells, by which a ship may stray from its steady course
MOST_CELLS, WIDEST = 500_000, 2**30


class Motion(NamedTuple):
    """How far cells go in so many generations, after which they have their shape again."""

    period: int
    down: int
    across: int

    @property
    def velocity(self) -> Array:
        return np.array([self.down / self.period, self.across / self.period])


# Moving at c/4 diagonally or c/2 orthogonally, and staying put with a period of 1, 2 or 3.
STEPS = [
    Motion(4, r * f, c * f) for r, c in product((-1, 0, 1), repeat=2) for f in [2 - abs(r * c)]
]
COMMON = [step if any(step.velocity) else Motion(6, 0, 0) for step in STEPS]


class Emission(NamedTuple):
    """An engine's motion, that of each of its streams, and its output one period apart."""

    engine: Motion
    streams: list[Motion]
    output: tuple[BoardState, BoardState]


def _with_surroundings(board: BoardState) -> Points:
    """The live cells, with a bit above the state for each live neighbour: few match by chance."""
    cells = Points.of(board.cells)
    codes: Array = cells.states.astype(np.int64)
    for bit, (down, across) in enumerate(product((-1, 0, 1), repeat=2), 8):
        codes[cells.states_at(cells.rows + down, cells.cols + across) > 0] += 1 << bit
    return replace(cells, states=codes)


class _Snapshot:
    """A board's live cells, and which of them move in each way."""

    def __init__(self, board: BoardState) -> None:
        self.board, self.cells = board, _with_surroundings(board)
        self.places = np.stack([self.cells.rows, self.cells.cols], axis=1)
        self._later: dict[int, Points] = {}
        self._moving: dict[Motion, Array] = {}

    def found_in(self, other: Points, down: int, across: int) -> Array:
        """Whether the other has each cell, that far on."""
        top, left = self.cells.box.moved(down - other.box.top, across - other.box.left)[:2]
        states = other.states_at(self.cells.rows + top, self.cells.cols + left)
        return np.asarray(states == self.cells.states)

    def moving(self, motion: Motion) -> Array:
        if motion.period not in self._later:
            self._later[motion.period] = _with_surroundings(self.board.after(motion.period))
        if motion not in self._moving:
            self._moving[motion] = self.found_in(self._later[motion.period], *motion[1:])
        return self._moving[motion]

    def part(self, chosen: Array) -> Points:
        rows, cols = self.places[chosen].T
        return Points.in_order(rows, cols, self.cells.states[chosen].astype(np.uint8)).moved(
            *self.cells.box[:2]
        )

    def apart_from(self, motions: list[Motion]) -> Points:
        return self.part(~np.any([self.moving(motion) for motion in motions], axis=0))

    def gaps(self, box: Box) -> Array:
        """For each cell, how far it lies above, left of, below and right of a box."""
        box = box.moved(-self.cells.box.top, -self.cells.box.left)
        return np.hstack([box[:2] - self.places, self.places + 1 - box[2:]])

    @cached_property
    def landmarks(self) -> list[Box]:
        """Boxes of which some edge should go with the engine, even if its output overtakes it."""
        return [self.cells.box, self.apart_from(COMMON).box]


def stages(limit: int) -> list[int]:
    """The longest periods to look for in turn, so that a short one is found soon."""
    return [64 << 2 * i for i in range(limit.bit_length()) if 128 << 2 * i < limit] + [limit]


def grown(board: BoardState, generations: int) -> BoardState | None:
    """The board that much later, unless it dies, or outgrows any gun or puffer."""
    most = min(20 * board.population + 25 * generations, MOST_CELLS)
    for later in chain([board], board.run(generations)):
        if not 0 < later.population <= most or max(later.cells.box.shape) > WIDEST:
            return None
    return later


def is_steady(board: BoardState, longest: int) -> bool:
    """Whether the population repeats as that of ash does, for longer than that period."""
    return all(board.after(60 * n).population == board.population for n in (1, longest // 60 + 2))


def emission_of(board: BoardState, longest: int) -> Emission | None:
    """What a board on the plane does, if it is proved a gun or a puffer of up to that period."""
    if not (later := grown(board, WAIT * longest)) or is_steady(later, longest):
        return None
    first = _Snapshot(later)
    for period in _likely_periods(later, longest):
        second = _Snapshot(later.after(period))
        moves = {(0, 0)}
        for boxes in zip(first.landmarks, second.landmarks, strict=True):
            top, left, bottom, right = (now - then for then, now in zip(*boxes, strict=True))
            moves |= set(product((0, top, bottom), (0, left, right)))
        for move in sorted(moves):
            if found := _proved(first, second, Motion(period, *move)):
                return found
    return None


def heading_of(cells: CellStore, rule: Automaton) -> str | None:
    """Which way a ship or a puffer goes, or a gun fires. None unless there is just one way."""
    if rule.why_bounded:
        return None
    board = BoardState(Grid(INFINITE), rule, plane_of(cells))
    if cycle := cycle_of(board.cells, rule, SHORT_PERIOD):
        return compass(*cycle[1:])
    for longest in stages(HEADED_PERIOD):
        if found := emission_of(board, longest):
            ways = [found.engine] if any(found.engine.velocity) else found.streams
            headings = {compass(way.down, way.across) for way in ways}
            return headings.pop() if len(headings) == 1 else None
    return drift_of(board.cells, rule)


def _likely_periods(board: BoardState, longest: int) -> Iterator[int]:
    """Those with which the population's growth repeats.

    What has been given off may throb, so growth is measured over each period that it might have.
    """
    lags = min(longest // 2, LONGEST_OUTPUT_PERIOD)
    window = 4 * lags + longest // 4
    counts = populations(board, longest + window + lags)
    periods = set()
    for lag in range(1, lags + 1):
        growth = (counts[lag:] - counts[:-lag])[: longest + window]
        period = growth.tobytes().find(growth[:window].tobytes(), 8) // 8
        if period > 0 and growth[:period].sum() > 0 and (growth[period:] == growth[:-period]).all():
            # An engine may be its own mirror image, or work another barrel, sooner than it repeats.
            periods |= {period * times for times in (1, 2, 3, 4, 6, 8)}
    return (period for period in sorted(periods) if period <= longest)


def _proved(first: _Snapshot, second: _Snapshot, engine: Motion) -> Emission | None:
    period, down, across = engine
    lost = ~first.found_in(second.cells, down, across)
    gained = ~second.found_in(first.cells, -down, -across)
    if not gained.any():
        return None
    motions = [each for each in COMMON if (each.velocity != engine.velocity).any()]
    if not lost.any():  # then what is gained is the first of the output, whatever kind it is
        head = plane_of(second.part(gained))
        cycle = cycle_of(head, first.board.rule, LONGEST_OUTPUT_PERIOD)
        if cycle and (own := Motion(*cycle)).velocity.tolist() != engine.velocity.tolist():
            motions = [own, *(each for each in motions if (each.velocity != own.velocity).any())]
    core = first.apart_from(motions).box
    gaps = first.gaps(core), second.gaps(core.moved(down, across))
    distances = [each.max(axis=1) for each in gaps]
    clear = np.append(distances[0][lost], distances[1][gained]).min() - MARGIN
    if clear <= MARGIN:
        return None
    streams, own_step = [], [each for each in STEPS if (each.velocity == engine.velocity).all()]
    for snapshot, gap, distance in zip((first, second), gaps, distances, strict=True):
        is_outside, fleets = np.asarray(distance >= clear), []
        moving = np.array([snapshot.moving(motion) for motion in motions])
        if not moving[:, is_outside].any(axis=0).all():
            return None
        # A cell that fits two motions does so by chance, and its neighbours speak for it.
        for motion, cells in zip(motions, moving & (moving.sum(axis=0) == 1), strict=True):
            if (gone := cells & is_outside).any():
                drift = motion.velocity - engine.velocity
                is_leaving = (gap[gone] > MARGIN) & (np.append(-drift, drift) > 0)
                if not is_leaving.any(axis=1).all():
                    return None
                is_stream = bool((cells & ~is_outside & (distance > 0)).any())
                if is_stream and abs(drift).max() * period > clear:
                    return None  # the box must hold a whole period of it
                if is_stream and any(
                    snapshot.moving(step)[cells].mean() > 0.9 for step in own_step
                ):
                    return None  # it fits the engine's motion too, as a wick does
                fleets.append(_Fleet(snapshot.places[gone], drift, is_stream))
                streams += [motion] * (is_stream and motion not in streams)
        if not all(a.outruns(b) or b.outruns(a) for a, b in combinations(fleets, 2)):
            return None
    before, after = (
        replace(snapshot.board, cells=plane_of(snapshot.part(distance > clear // 2)))
        for snapshot, distance in zip((first, second), distances, strict=True)
    )
    return Emission(engine, streams, (before, after)) if streams else None


class _Fleet(NamedTuple):
    """Cells that drift alike, as seen from the engine. A stream is always joined by more."""

    places: Array
    drift: Array
    is_stream: bool

    def outruns(self, other: "_Fleet") -> bool:
        """Whether, along or across its own course, it is ahead of the other and will stay so."""
        down, across = self.drift / abs(self.drift).max()
        for way in np.array([(down, across), (across, -down), (-across, down)]):
            rear, front = (round(float(fleet.drift @ way), 9) for fleet in (self, other))
            rear = min(rear, 0) if self.is_stream else rear
            front = max(front, 0) if other.is_stream else front
            if rear >= front and (self.places @ way).min() > (other.places @ way).max() + MARGIN:
                return True
        return False
