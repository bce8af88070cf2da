"""Saving a run as a picture, a captioned strip or an animation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any

from life_widget.cells.arrays import Box
from life_widget.errors import LifeError
from life_widget.export.animation import Frames, write_gif, write_mp4
from life_widget.export.layout import Caption, Layout, with_legend
from life_widget.export.painter import COUNTING_OVERLAYS, Painter, text_size
from life_widget.export.raster import picture_of
from life_widget.export.run import ANIMATION, DIAGRAM, MOST, STRIP, Run
from life_widget.export.shapes import Sheet, wrapped
from life_widget.export.svg import svg_of
from life_widget.export.window import Window
from life_widget.files import replacing
from life_widget.progress import progress_bar
from life_widget.render.stop import Stop
from life_widget.render.themes import AGES, BACKGROUND, TRAILS, palette
from life_widget.simulation.lens import check_overlay
from life_widget.simulation.simulation import Simulation
from life_widget.simulation.spacetime import diagram_rows
from life_widget.wrapping import unwrap

STILLS, ANIMATIONS = (".png", ".svg"), (".gif", ".mp4")
LONGEST_SIDE, MOST_PIXELS, MOST_PIXELS_WITH_WORDS = 2**15, 2**31, 2**26
MOST_EXPLAINED_CELLS, MOST_NAMED_CELLS = 2**16, 2**20
LEGIBLE_CELL = {"neighbors": 14, "convolution": 18, "fate": 10, "objects": 4}  # pixels
STRIP_WIDTH, STRIP_COLUMNS = 1500, 5
# In seconds. Browsers slow a quicker frame down, and three flashes a second can cause seizures.
SHORTEST_FRAME, SAFE_FLASH, LONGEST_FRAME = 0.02, 0.34, 60


@dataclass(frozen=True)
class Request:
    """The arguments of `save`. All but `generations` have been checked."""

    generations: Any = None
    region: Box | str | None = None
    overlay: str | None = None
    cell_size: int | None = None
    transparent: bool = False


def save_picture(sim: Simulation, path: Path, request: Request) -> None:
    suffix = path.suffix.lower()
    if request.transparent and suffix == ".mp4":
        raise LifeError("An .mp4 cannot be transparent. Save a .gif instead.")
    for board in sim.boards:
        check_overlay(board, request.overlay)
    picture = _Picture(sim, request, suffix in ANIMATIONS)
    with replacing(path) as file:
        if suffix == ".png":
            picture_of(picture.still()).save(file, "PNG")
        elif suffix == ".svg":
            file.writelines(piece.encode() for piece in svg_of(picture.still(), picture.title))
        elif suffix == ".gif":
            write_gif(file, picture.frames(), request.transparent)
        else:
            write_mp4(file, picture.frames(), picture.shortest_frame)


class _Picture:
    """One request, worked out: which generations, which cells, and how large."""

    def __init__(self, sim: Simulation, request: Request, is_animation: bool) -> None:
        self._sim, self._request, self._run = sim, request, Run(sim)
        rows, run = diagram_rows(sim.subject.grid), self._run
        if any(edit.grid.box != sim.subject.grid.box for edit in sim.timeline.later_edits):
            rows = 0
        what = ANIMATION if is_animation else DIAGRAM if rows else STRIP
        self._is_strip, self._is_loop = what == STRIP and request.generations is not None, False
        self._generations: Sequence[int]
        if request.generations is not None:
            self._generations = run.listed(request.generations, what)
        elif is_animation:
            self._generations, self._is_loop = run.worth_showing()
        else:
            self._generations = run.leading_to(run.now, MOST[DIAGRAM]) if rows else [run.now]
        # How high a space-time diagram is, or 0 for any other picture.
        self._rows = min(rows, max(self._generations) - sim.timeline.start + 1)
        self._rows = len(self._generations) if what == DIAGRAM else self._rows
        self._pictures = 1 if what == DIAGRAM else len(self._generations)
        self._across = len(self._generations) if self._is_strip else len(sim.boards)
        self._window = self._window_on(self._box())
        self._check_size(*self._window.pixels, self._pictures * len(sim.boards))
        options = replace(sim.options, overlay=request.overlay)
        is_plain = self._is_strip or request.transparent or bool(rows)
        self._painter = Painter(run, self._window, options, is_plain)

    @property
    def title(self) -> str:
        name, (first, *later) = self._sim.board.about.name or "Life", self._generations
        return (
            f"{name}, generations {first} to {later[-1]}"
            if later
            else f"{name}, generation {first}"
        )

    def _box(self) -> Box:
        """The cells to show. Only on the plane, or for "pattern", does that need the whole run."""
        sim, region = self._sim, self._request.region
        if region == "view":
            region = sim.camera.in_view(sim.subject)
        if isinstance(region, Box):
            grid = sim.subject.grid
            if not (box := grid.part_of(region)).area:
                raise LifeError(
                    f"The region {tuple(region)} is off the board, which is {grid.size_in_words}. "
                    "A region is (top, left, bottom, right)."
                )
            return box
        is_same = sim.timeline.last_edit <= min(self._run.now, *self._generations)
        if region is None and not sim.subject.grid.infinite and is_same:
            return sim.subject.extent
        return self._span(is_tight=region == "pattern")

    def _span(self, is_tight: bool) -> Box:
        """All the boards that are saved, or if they are tight or infinite their cells and marks."""
        marks = [unwrap(mark) for mark in self._sim.options.marks]
        span, grids, has_labels = None, set(), False
        with progress_bar("Measuring", len(self._generations)) as report:
            for done, generation in enumerate(self._generations, 1):
                for board in self._run.at(generation):
                    grids.add(board.grid)
                    found = {mark: mark.box_at(board.generation, board.grid) for mark in marks}
                    has_labels |= any(mark.text and box for mark, box in found.items())
                    on_board = [board.grid.part_of(box) for box in found.values() if box]
                    for box in board.cells.box if is_tight else board.extent, *on_board:
                        span = box | (span or box) if box.area else span
                if span and done % 100 == 1:  # a wider box may get smaller cells, hence the slack
                    self._check_size(*self._window_on(span).pixels, self._pictures // 4)
                report(done)
        span = span or self._sim.subject.extent
        longest = max(span.shape)
        margin = max(1 if is_tight else 2, longest // 50 if longest > 360 else 0)
        if has_labels or self._request.overlay == "objects":
            margin = max(3, longest // 8)
        return reduce(Box.__or__, (grid.part_of(span.grown(margin)) for grid in grids))

    def _window_on(self, box: Box) -> Window:
        overlay, options = self._request.overlay, self._sim.options
        most = MOST_EXPLAINED_CELLS if overlay in COUNTING_OVERLAYS else MOST_NAMED_CELLS
        if overlay and (box.area > most or max(box.shape) > 1024):
            raise LifeError(
                f"{box.shape[1]:,} x {box.shape[0]:,} cells are too many for the overlay "
                f"{overlay!r}. Choose fewer with region=(top, left, bottom, right)."
            )
        share = min(2 / min(self._across, STRIP_COLUMNS), 1)
        size = self._request.cell_size or options.cell_size
        least = LEGIBLE_CELL.get(overlay or "", 1)
        box = box._replace(top=0, bottom=1) if self._rows else box
        return Window.onto(box, self._sim.board, size, least, 1 if overlay else share, self._rows)

    def _check_size(self, width: int, height: int, count: int, most: int = MOST_PIXELS) -> None:
        if max(width, height) >= LONGEST_SIDE or width * height * count > most:
            raise LifeError(
                "The picture would be too large. Lower cell_size or generations, or give a region."
            )

    def _layout(self, count: int, captions: Sequence[Caption]) -> Layout:
        """A comparison's strip has a row for each board. Other rows break when they are full."""
        fitting = max(STRIP_WIDTH // self._window.pixels[0], 2)
        rows = 1 if self._sim.is_comparison and self._is_strip else -(-self._across // fitting)
        paper = palette(self._sim.options.theme, self._sim.options.host_is_dark)[BACKGROUND]
        layout = Layout(self._window, count, -(-self._across // rows), captions, paper)
        if count > 1 or any(map(any, captions)) or self._request.overlay or self._sim.options.marks:
            self._check_size(layout.width, layout.height, 1, MOST_PIXELS_WITH_WORDS)
        return layout

    def _stops_at(self, generation: int) -> list[Stop]:
        return [stop for stop in self._sim.options.stops if stop.generation == generation]

    def still(self) -> Sheet:
        sim, generations = self._sim, self._generations
        labels = sim.options.labels or ("",)
        captions = [Caption(label) for label in labels]
        if self._is_strip:
            size, width = text_size(self._window) + 1, self._window.pixels[0]
            has_room = len(wrapped(f"Generation {max(generations):,}", size, True, width)[0]) == 1
            captions = [
                Caption(
                    f"{'Generation ' if has_room else ''}{generation:,}",
                    label or "\n".join(stop.text or "" for stop in self._stops_at(generation)),
                )
                for label in labels
                for generation in generations
            ]
        elif self._rows:
            for generation in generations[:-1]:
                self._painter.take(self._run.at(generation))
            generations = generations[-1:]
        elif len(before := [t.previous for t in sim.timelines if t.previous]) == len(sim.boards):
            self._painter.take(before)
        layout = self._layout(len(captions), captions)
        columns = [self._painter.draw(generation) for generation in generations]
        drawings = [drawing for row in zip(*columns, strict=True) for drawing in row]
        sheet = layout.sheet(drawings, captions, self._request.transparent)
        rules = [board.rule for board in sim.boards]
        looks = {(r.colors, r.names, r.recording and r.recording.scale) for r in rules}
        return with_legend(sheet, sim.board.rule) if self._is_strip and len(looks) == 1 else sheet

    def _seconds(self, speed: float, may_flash: bool) -> float:
        return min(max(1 / speed, SAFE_FLASH if may_flash else SHORTEST_FRAME), LONGEST_FRAME)

    @property
    def shortest_frame(self) -> float:
        speeds = [self._sim.player.speed, *(stop.speed or 0 for stop in self._sim.options.stops)]
        return self._seconds(max(speeds), may_flash=False)

    def frames(self) -> Frames:
        """A frame a generation. On a tour's stop the animation waits, and shows the caption."""
        sim, generations, stops = self._sim, self._generations, self._sim.options.stops
        stops = [stop for stop in stops if stop.generation <= max(generations)]
        labels = sim.options.labels or ("",)
        texts = ["", *(stop.text or "" for stop in stops)]
        layout = self._layout(len(labels), [Caption(a, b) for a in labels for b in texts])
        # Run a loop in first, so that the ages and trails of its last frame lead on to its first.
        for i in range(-max(AGES, TRAILS), 0) if self._is_loop else ():
            boards = self._run.at(generations[i % len(generations)])
            self._painter.take([replace(board, generation=generations[0] + i) for board in boards])
        last = None
        with progress_bar("Drawing", len(generations)) as report:
            for done, generation in enumerate(generations, 1):
                if self._rows and last != generation - 1:
                    self._painter.forget()
                    for earlier in self._run.leading_to(generation, self._rows)[:-1]:
                        self._painter.take(self._run.at(earlier))
                drawings = self._painter.draw(generation)
                passed = [stop for stop in stops if stop.generation <= generation]
                speed = next((stop.speed for stop in passed[::-1] if stop.speed), sim.player.speed)
                may_flash = any(board.rule.fills_empty_space for board in self._run.at(generation))
                seconds = self._seconds(speed, may_flash)
                here = self._stops_at(generation)
                for stop in here or passed[-1:] or [Stop(generation)]:
                    text = stop.text or ""
                    captions = [Caption(label, text) for label in labels]
                    sheet = layout.sheet(drawings, captions, self._request.transparent)
                    yield picture_of(sheet), max(seconds, _reading_time(text) if here else 0)
                last = generation
                report(done)


def _reading_time(text: str) -> float:
    return min(1.5 + len(text) / 20, 15)
