"""BoardState: the inside of a `Board`, which the rest of the package works on."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import prod

import numpy as np

from life_widget.cells.arrays import MAX_CELLS, Array, Box, Cells, box_round, cut_out
from life_widget.cells.grids import Grid
from life_widget.cells.store import BoardStore, Shifted
from life_widget.engines import select
from life_widget.engines.base import TURN
from life_widget.engines.select import counted
from life_widget.errors import LifeError
from life_widget.formats.data import About, PatternData, SourceKind, centring
from life_widget.progress import progress_bar
from life_widget.render.images import emboldened, shift_for, small_png
from life_widget.render.tones import pooled_states, shade_tones
from life_widget.rules.automaton import Automaton


@dataclass(frozen=True, slots=True)
class BoardState:
    """Cells, their rule and their grid, at one generation. Only those three count for equality."""

    grid: Grid
    rule: Automaton
    cells: BoardStore
    generation: int = field(default=0, compare=False)
    about: About = field(default=About(), compare=False)
    engine: str = field(default="auto", compare=False)
    # For frames that were made elsewhere: the cells of every generation, from 0 to the last.
    recording: tuple[BoardStore, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if self.recording and self.cells is not self.recording[self.generation]:
            raise not_editable()

    @property
    def population(self) -> int:
        return self.cells.population

    @property
    def extent(self) -> Box:
        """The whole of a bounded board, or the live part of an infinite one."""
        return self.cells.box if self.grid.infinite else self.grid.box

    @property
    def channels(self) -> tuple[int, ...]:
        """The shape of one cell: () unless it holds several numbers."""
        return self.cells.array().shape[2:] if self.rule.scale else ()

    @property
    def pattern(self) -> PatternData:
        """The live cells and the rule, without the board."""
        kind: SourceKind = "published" if self.grid.is_plane else "drawing"
        return PatternData(self.cells.live(), self.rule, kind=kind, about=self.about)

    @property
    def file_data(self) -> PatternData:
        """All that a file needs to open as an equal board, at the same generation."""
        cells = Shifted(self.cells, *centring(self.grid.box.shape))
        return PatternData(
            cells, self.rule, self.grid, self.generation, positioned=True, about=self.about
        )

    def run(self, generations: int) -> Iterator["BoardState"]:
        """The boards on the way, many times a second. The last has run all the generations."""
        grid, rule, engine = self.grid, self.rule, self.engine
        if self.recording and generations:
            if (later := self.generation + generations) >= len(self.recording):
                raise LifeError(f"The recording ends at generation {len(self.recording) - 1:,}.")
            yield replace(self, cells=self.recording[later], generation=later)
            return
        for done, cells in select.run(self.cells, rule, grid, engine, generations):
            yield BoardState(grid, rule, cells, self.generation + done, self.about, engine)

    def after(self, generations: int) -> "BoardState":
        board = self
        if generations == 1:  # skip the progress bar, because this may be called thousands of times
            *_, board = self.run(1)
            return board
        with progress_bar("Running", generations) as report:
            for board in self.run(generations):
                report(board.generation - self.generation)
        return board

    def edited(self, cells: BoardStore) -> "BoardState":
        """With other cells. A file's notes stay, but the library's facts no longer hold."""
        about = About() if self.about.entry else self.about
        return replace(self, cells=cells, about=about)

    def fitted(self) -> "BoardState":
        """Where the rule has no vmin or vmax, take it from this board's own numbers."""
        if not (scale := self.rule.scale):
            return self
        rule = self.rule.with_scale(scale.fitted(numbers := self.cells.array()))
        return replace(self, rule=rule, cells=rule.hold(numbers))

    def surroundings(self, box: Box) -> Cells:
        """The cells in a box, with what lies across joined edges where it reaches past them."""
        grid = self.grid
        if not grid.has_joins or grid.holds(box):
            return self.cells.window(box)
        whole = grid.across(box)
        rows, cols = np.ogrid[box.moved(-whole.top, -whole.left).slices]
        cells = self.cells.window(whole) if grid.is_band else self.cells.array()
        return cells[grid.fold(rows, cols)]

    def tones(self, box: Box, shift: int = 0, last: Cells | None = None) -> Cells:
        """How the box looks, in blocks 2**shift cells square. `last` is the previous tones."""
        if not shift:
            return self.rule.tones(self.cells.drawn().window(box), last)
        if self.rule.colors:
            top, left, states = pooled_states(self.cells, box, shift)
            tones = self.rule.tones(states)
        else:
            top, left, shares = self.cells.shading(box, shift)
            tones = shade_tones(shares)
        return cut_out(tones, box.coarse(shift).moved(-(top >> shift), -(left >> shift)))

    def overview(self, box: Box, longest: int) -> Cells:
        """The tones of the box, shrunk until no side is over `longest`."""
        shift = shift_for(box.shape, longest)
        return emboldened(self.tones(box, shift)) if shift else self.tones(box)

    def thumbnail(self) -> bytes:
        margin = max(self.extent.shape) // 100 + 1
        box = self.extent.grown(margin) if self.grid.infinite else self.extent
        return small_png(self.overview(box, 800), 640, self.rule.hexagonal, colors=self.rule.colors)


def not_editable() -> LifeError:
    return LifeError(
        "A recording cannot be edited. To draw on this frame, give its cells a rule: "
        "LifeWidget(w.cells, rule=your_rule)."
    )


MOST_FRAMES = 10_000_000


def _every(board: BoardState, frames: int, every: int) -> Iterator[BoardState]:
    """This board, and then one after each `every` generations."""
    yield board
    with progress_bar("Running", frames) as report:
        for frame in range(1, frames):
            for board in board.run(every):  # noqa: B007, B020
                report(frame)
            yield board


def _check_frames(frames: int, box: Box) -> None:
    if frames * max(box.area, MAX_CELLS // MOST_FRAMES) > MAX_CELLS:
        height, width = box.shape
        raise LifeError(
            f"{frames:,} frames of {width:,} x {height:,} cells are too many for one array: the "
            f"limit is 2^28 ({MAX_CELLS:,}) cells. Ask for fewer generations, keep fewer with "
            "every=, or loop over board.after()."
        )


def stacked(board: BoardState, generations: int, every: int) -> Array:
    """On an infinite board, each frame shows the smallest box that holds them all."""
    count, box = generations // every + 1, board.extent
    _check_frames(count * prod(board.channels), box)
    boards = _every(board, count, every)
    if board.grid.infinite:  # the box is known only at the end
        kept: list[BoardState] = []
        for each in boards:
            box = box_round([box, each.extent])
            _check_frames(count, box)
            kept.append(each)
        boards = iter(kept)
    frames = np.empty((count, *box.shape, *board.channels), board.rule.checked(0).dtype)
    for frame, each in zip(frames, boards, strict=True):
        frame[:] = each.cells.window(box)
    return frames


def populations(board: BoardState, generations: int) -> Array:
    if generations > MOST_FRAMES:
        raise LifeError(
            f"populations() counts every generation, up to {MOST_FRAMES:,} of them, not "
            f"{generations:,}. For a longer run, sample it with board.after(n).population."
        )
    counts, may_compile = [board.population], board.engine != "convolve" and not board.recording
    with progress_bar("Running", generations) as report:
        while left := generations + 1 - len(counts):
            if may_compile and (found := counted(board.cells, board.rule, board.grid, left)):
                counts += found[0].tolist()
                board = replace(board, cells=found[1])
            else:
                for _ in range(min(left, TURN)):
                    counts.append((board := board.after(1)).population)
                    report(len(counts) - 1)
            report(len(counts) - 1)
    return np.array(counts, np.int64 if max(counts) < 2**63 else object)
