"""Saving a run as a picture, a captioned strip or an animation."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from life_widget.cells.arrays import NO_CELLS, Box, box_round
from life_widget.errors import LifeError
from life_widget.export.crop import Crop
from life_widget.export.layout import Caption, Layout, ends_of, room_for
from life_widget.export.painter import COUNTING_OVERLAYS, Painter, has_state_colours
from life_widget.export.raster import Frames, rasterized, write_gif, write_mp4
from life_widget.export.reel import ANIMATION, DIAGRAM, MOST, STRIP, Reel
from life_widget.export.shapes import Scene, wrapped
from life_widget.export.svg import svg_of
from life_widget.files import replacing
from life_widget.progress import progress_bar
from life_widget.render.annotations import Stop
from life_widget.render.images import SMALLEST_GRIDDED_CELL, cell_size_for, shift_for
from life_widget.render.themes import palette
from life_widget.render.tones import AGES, BACKGROUND, TRAILS
from life_widget.simulation.lens import check_overlay, diagram_rows
from life_widget.simulation.simulation import Simulation
from life_widget.wrapping import unwrap

STILLS, ANIMATIONS = (".png", ".svg"), (".gif", ".mp4")
USUAL_SIDE = 720  # pixels
SHADED_ABOVE = 2048  # cells a side; in a larger picture a pixel shows a block's density
LONGEST_SIDE, MOST_PIXELS, MOST_PIXELS_WITH_WORDS = 2**15, 2**31, 2**26
MOST_EXPLAINED_CELLS, MOST_NAMED_CELLS = 2**16, 2**20
LEGIBLE_CELL = {"neighbors": 14, "convolution": 18, "fate": 10, "objects": 4}  # pixels
WIDEST_OUTLINED = 256  # cells; a comparison up to this size gets cells large enough to outline
SAMPLE = 50  # generations that are measured, to learn how large a long animation's frames are
STRIP_WIDTH, STRIP_COLUMNS = 1500, 5
# In seconds. Browsers slow a quicker frame down, and three flashes a second can cause seizures.
SHORTEST_FRAME, SAFE_FLASH, LONGEST_FRAME = 0.02, 0.34, 60


@dataclass(frozen=True)
class FigureOptions:
    """The arguments of `save`. All but `generations` have been checked."""

    generations: Any = None
    region: Box | str | None = None
    overlay: str | None = None
    cell_size: int | None = None
    transparent: bool = False


def save_figure(sim: Simulation, path: Path, asked: FigureOptions) -> None:
    suffix = path.suffix.lower()
    if asked.transparent and suffix == ".mp4":
        raise LifeError("An .mp4 cannot be transparent. Save a .gif instead.")
    for board in sim.boards:
        check_overlay(board, asked.overlay)
    figure = _Figure(sim, asked, suffix in ANIMATIONS)
    with replacing(path) as file:
        if suffix == ".png":
            rasterized(figure.still()).save(file, "PNG")
        elif suffix == ".svg":
            file.writelines(piece.encode() for piece in svg_of(figure.still(), figure.title))
        elif suffix == ".gif":
            write_gif(file, figure.frames(), asked.transparent)
        else:
            write_mp4(file, figure.frames(), figure.shortest_frame)


class _Shot(NamedTuple):
    """A place in a strip, or a frame of an animation."""

    generation: int
    passed: tuple[Stop, ...]  # the stops of a tour that have been reached

    @property
    def text(self) -> str:
        return (self.passed and self.passed[-1].text) or ""

    @property
    def is_at_stop(self) -> bool:
        return bool(self.passed) and self.passed[-1].generation == self.generation


class _Figure:
    """One figure, worked out: which generations, which cells, and how large."""

    def __init__(self, sim: Simulation, asked: FigureOptions, is_animation: bool) -> None:
        self._sim, self._asked, self._reel = sim, asked, Reel(sim)
        rows, reel, now = diagram_rows(sim.subject.grid), self._reel, sim.board.generation
        if any(edit.grid.box != sim.subject.grid.box for edit in sim.timeline.later_edits):
            rows = 0
        what = ANIMATION if is_animation else DIAGRAM if rows else STRIP
        self._is_strip, self._is_loop = what == STRIP and asked.generations is not None, False
        self._is_tour = bool(reel.stops) and (is_animation or self._is_strip)
        self._overlay = asked.overlay
        if self._is_tour and not asked.overlay:  # its captions may refer to the widget's overlay
            with suppress(LifeError):
                check_overlay(sim.board, sim.options.overlay)
                self._overlay = sim.options.overlay
        self._painters: dict[Crop, Painter] = {}
        if asked.generations is not None:
            self._plan(reel.listed(asked.generations, what), what, rows)
        elif not is_animation:
            self._plan(reel.leading_to(now, MOST[DIAGRAM]) if rows else [now], what, rows)
        elif sample := reel.start_to_end(SAMPLE):
            self._plan(sample, what, rows)
            pixels = math.prod(room_for(self._crops.values())) * len(sim.boards)
            self._plan(reel.start_to_end(MOST_PIXELS // pixels * 3 // 4), what, rows)
        else:
            generations, self._is_loop = reel.worth_showing()
            self._plan(generations, what, rows)

    def _plan(self, generations: Sequence[int], what: str, rows: int) -> None:
        """Choose the shots, and a crop for each region that a tour asks for."""
        self._generations, stops = generations, self._reel.stops if self._is_tour else []
        self._shots = []
        for generation in generations:
            passed = tuple(stop for stop in stops if stop.generation <= generation)
            here = [i for i, stop in enumerate(passed, 1) if stop.generation == generation]
            self._shots += [_Shot(generation, passed[:count]) for count in here or [len(passed)]]
        # How high a space-time diagram is, or 0 for any other picture.
        self._rows = min(rows, max(generations) - self._reel.start + 1)
        self._rows = len(generations) if what == DIAGRAM else self._rows
        self._count = 1 if what == DIAGRAM else len(self._shots)
        self._across = len(self._shots) if self._is_strip else len(self._sim.boards)
        framed = defaultdict(list)
        for shot in self._shots:
            framed[self._framing(shot)].append(shot.generation)
        crops = {stop: self._crop_on(self._box(stop, its)) for stop, its in framed.items()}
        room = room_for(crops.values())
        self._check_size(*room, self._count * len(self._sim.boards))
        self._crops = {stop: crop.enlarged(*room) for stop, crop in crops.items()}

    def _framing(self, shot: _Shot) -> Stop | None:
        """The stop whose region is on show. `region=` overrides it, and a diagram has none."""
        passed = () if self._asked.region or self._rows else shot.passed
        return next((stop for stop in passed[::-1] if stop.region), None)

    @property
    def title(self) -> str:
        name, (first, *later) = self._sim.board.about.name or "Life", self._generations
        when = f"generations {first} to {later[-1]}" if later else f"generation {first}"
        return f"{name}, {when}"

    def _box(self, stop: Stop | None, generations: Sequence[int]) -> Box:
        """The cells to show. Only on the plane, or for "pattern", does that need the whole run."""
        sim, region = self._sim, stop.region if stop else self._asked.region
        if region == "view":
            region = sim.camera.in_view(sim.subject)
        grid = sim.subject.grid
        if isinstance(region, tuple) and (box := grid.part_of(Box(*region))).area:
            return box
        if isinstance(region, tuple) and not stop:
            raise LifeError(
                f"The region {tuple(region)} is off the board, which is {grid.size_in_words}. "
                "A region is (top, left, bottom, right)."
            )
        has_one_size = sim.timeline.last_edit <= min(sim.board.generation, *generations)
        if region is None and not grid.infinite and has_one_size:
            return sim.subject.extent
        return self._span(generations, is_tight=region == "pattern")

    def _span(self, generations: Sequence[int], is_tight: bool) -> Box:
        """A box round these generations' boards and marks. If tight, round the live cells only."""
        marks = [unwrap(mark) for mark in self._sim.options.marks]
        span, grids, has_labels = NO_CELLS, set(), False
        with progress_bar("Measuring", len(generations)) as report:
            for done, generation in enumerate(generations, 1):
                for board in self._reel.at(generation):
                    grids.add(board.grid)
                    found = {mark: mark.box_at(board.generation, board.grid) for mark in marks}
                    has_labels |= any(mark.text and box for mark, box in found.items())
                    on_board = [board.grid.part_of(box) for box in found.values() if box]
                    own = board.cells.box if is_tight else board.extent
                    span = box_round([span, own, *on_board])
                # Refuse a hopeless picture early. The 4 allows for cells that shrink as it grows.
                if span.area and done % 100 == 1:
                    count = min(len(generations), self._count) // 4
                    self._check_size(*self._crop_on(span).pixels, count)
                report(done)
        span = span if span.area else self._reel.at(generations[0])[0].extent
        longest = max(span.shape)
        margin = max(1 if is_tight else 2, longest // 50 if longest > 360 else 0)
        if has_labels or self._overlay == "objects":
            margin = max(3, longest // 8)
        return reduce(Box.__or__, (grid.part_of(span.grown(margin)) for grid in grids))

    def _overlay_on(self, box: Box) -> str | None:
        """As on the screen, the widget's own overlay is left out of a view too wide for it."""
        most = MOST_EXPLAINED_CELLS if self._overlay in COUNTING_OVERLAYS else MOST_NAMED_CELLS
        if box.area <= most and max(box.shape) <= 1024:
            return self._overlay
        if self._asked.overlay:
            raise LifeError(
                f"{box.shape[1]:,} x {box.shape[0]:,} cells are too many for the overlay "
                f"{self._overlay!r}. Choose fewer with region=(top, left, bottom, right)."
            )
        return None

    def _crop_on(self, box: Box) -> Crop:
        overlay, options = self._overlay_on(box), self._sim.options
        board, rows = self._sim.board, self._rows
        share = 1 if overlay else min(2 / min(self._across, STRIP_COLUMNS), 1)  # of the usual side
        least = LEGIBLE_CELL.get(overlay or "", 1)
        is_outlined = options.differences and has_state_colours(self._sim.boards)
        if is_outlined and max(box.shape) <= WIDEST_OUTLINED:
            least = max(least, SMALLEST_GRIDDED_CELL)
        box = box._replace(top=0, bottom=1) if rows else box
        shift = 0 if rows else shift_for(box.shape, int(SHADED_ABOVE * share))
        hexagonal = board.rule.hexagonal and not rows
        chosen = self._asked.cell_size or options.cell_size
        usual = cell_size_for((*box.coarse(shift).shape, rows), int(USUAL_SIDE * share))
        size = chosen or max(usual, least, 2 if hexagonal else 1)
        is_bold = bool(shift) or (size == 1 and not chosen and not rows)
        below, is_smooth = max(rows - 1, 0), bool(board.rule.scale)
        return Crop(box, shift, size, hexagonal and size > 1, is_bold, is_smooth, below=below)

    def _check_size(self, width: int, height: int, count: int, most: int = MOST_PIXELS) -> None:
        if max(width, height) >= LONGEST_SIDE or width * height * count > most:
            raise LifeError(
                "The picture would be too large. Lower cell_size or generations, or give a region."
            )

    def _layout(self, count: int, captions: Sequence[Caption]) -> Layout:
        """A comparison's strip has a row for each board. Other rows break when they are full."""
        sim, options, crops = self._sim, self._sim.options, self._crops.values()
        fitting = max(STRIP_WIDTH // room_for(crops)[0], 2)
        rows = 1 if sim.is_comparison and self._is_strip else -(-self._across // fitting)
        paper = palette(options.theme, options.host_is_dark)[BACKGROUND]
        layout = Layout(crops, count, -(-self._across // rows), captions, paper)
        if self._is_strip or sim.is_comparison:
            self._add_legends(layout)
        if count > 1 or any(map(any, captions)) or self._overlay or options.marks:
            self._check_size(layout.width, layout.height, 1, MOST_PIXELS_WITH_WORDS)
        return layout

    def _add_legends(self, layout: Layout) -> None:
        """One for all the boards if their colours mean the same, or else one for each."""
        options = self._sim.options
        owned = list(zip(options.labels, (board.rule for board in self._sim.boards), strict=False))
        rules = (board.rule for each in self._generations for board in self._reel.at(each))
        owned = owned or [(rule.name, rule) for rule in dict.fromkeys(rules)]
        if len({(rule.colors, rule.names, ends_of(rule)) for _, rule in owned}) == 1:
            owned = [("", owned[0][1])]
        for owner, rule in owned:
            colours = palette(options.theme, options.host_is_dark, rule.colors)
            layout.add_legend(owner, rule, colours)

    def _painter(self, shot: _Shot) -> Painter:
        if (crop := self._crops[self._framing(shot)]) not in self._painters:
            options = replace(self._sim.options, overlay=self._overlay_on(crop.box))
            is_plain = self._is_strip or self._asked.transparent or bool(self._rows)
            self._painters[crop] = Painter(self._reel, crop, options, is_plain)
        return self._painters[crop]

    def still(self) -> Scene:
        sim, shots = self._sim, self._shots
        labels = sim.options.labels or ("",)
        captions = [Caption(label) for label in labels]
        if self._is_strip:
            crops = self._crops.values()
            size, longest = max(each.text_size for each in crops) + 1, max(self._generations)
            lines, _ = wrapped(f"Generation {longest:,}", size, True, room_for(crops)[0])
            heading = "Generation {:,}" if len(lines) == 1 else "{:,}"
            captions = [
                Caption(heading.format(shot.generation), shot.text if shot.is_at_stop else label)
                for label in labels
                for shot in shots
            ]
        elif self._rows:
            self._painter(shots[-1]).begin_after(map(self._reel.at, self._generations[:-1]))
            shots = shots[-1:]
        else:
            before = [board for t in sim.timelines if (board := t.parent_of(t.board, t.passed))]
            self._painter(shots[0]).begin_after([before] if len(before) == len(sim.boards) else [])
        layout = self._layout(len(captions), captions)
        columns = [self._painter(shot).draw(shot.generation) for shot in shots]
        panels = [panel for row in zip(*columns, strict=True) for panel in row]
        return layout.scene(panels, captions, self._asked.transparent)

    def _seconds(self, speed: float, may_flash: bool) -> float:
        return min(max(1 / speed, SAFE_FLASH if may_flash else SHORTEST_FRAME), LONGEST_FRAME)

    @property
    def shortest_frame(self) -> float:
        speeds = [self._sim.player.own_speed, *(stop.speed or 0 for stop in self._reel.stops)]
        return self._seconds(max(speeds), may_flash=False)

    def frames(self) -> Frames:
        """One frame for each shot. At a tour's stop the animation waits, and shows the caption."""
        options, reel, own_speed = self._sim.options, self._reel, self._sim.player.own_speed
        labels, texts = options.labels or ("",), {shot.text for shot in self._shots}
        layout = self._layout(len(labels), [Caption(a, b) for a in labels for b in texts])
        if self._is_loop:  # the first frame gets its ages and trails from the last few
            period = len(self._generations)
            self._painter(self._shots[0]).begin_after(
                [replace(b, generation=reel.first + i) for b in reel.at(reel.first + i % period)]
                for i in range(-max(AGES, TRAILS), 0)
            )
        last = None
        with progress_bar("Drawing", len(self._shots)) as report:
            for done, shot in enumerate(self._shots, 1):
                painter, generation = self._painter(shot), shot.generation
                if self._rows and last not in ((painter, generation - 1), (painter, generation)):
                    painter.begin_after(map(reel.at, reel.leading_to(generation, self._rows)[:-1]))
                if last != (painter, generation):
                    panels, last = painter.draw(generation), (painter, generation)
                speed = next((stop.speed for stop in shot.passed[::-1] if stop.speed), own_speed)
                may_flash = any(board.rule.fills_empty_space for board in reel.at(generation))
                reading_time = min(1.5 + len(shot.text) / 20, 15) if shot.is_at_stop else 0
                captions = [Caption(label, shot.text) for label in labels]
                scene = layout.scene(panels, captions, self._asked.transparent)
                yield rasterized(scene), max(self._seconds(speed, may_flash), reading_time)
                report(done)
