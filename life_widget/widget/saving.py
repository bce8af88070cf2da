"""A widget's `save`: pictures and pages as well as pattern files."""

from pathlib import Path
from typing import Any

import numpy as np

from life_widget.arguments import flag
from life_widget.board.state import BoardState
from life_widget.errors import LifeError, warn
from life_widget.export.figures import ANIMATIONS, STILLS, Request, save_figure
from life_widget.export.page import page
from life_widget.export.reel import Reel
from life_widget.export.thumbnail import thumbnail
from life_widget.files import write_atomically
from life_widget.formats.detect import write_file
from life_widget.render.images import data_url
from life_widget.render.places import checked_region
from life_widget.rules.parse import LIFE
from life_widget.simulation.camera import Camera
from life_widget.simulation.simulation import Simulation
from life_widget.widget.traits import checked_cell_size, checked_overlay
from life_widget.widget.wire.layers import (
    WHOLE_UP_TO,
    Layer,
    bits_for,
    cell_layer,
    encode_frame,
    is_sent_whole,
)
from life_widget.widget.wire.origin import page_origin_json
from life_widget.widget.wire.protocol import camera_json, frame_of, setup_of

PAGES = (".html", ".htm")
MOST_RECORDED_CELLS, MOST_RECORDED_FRAMES = 2**24, 10_000  # in a page
WIDEST_IN_PAGE = 1024  # cells on the plane: LARGEST_SIDE in js/src/sim/engine.js


def save(sim: Simulation, path: Path, request: Request) -> None:
    suffix = path.suffix.lower()
    if suffix in STILLS + ANIMATIONS:
        return save_figure(sim, path, request)
    for name, value in vars(request).items():
        if (
            value is not None
            and value is not False
            and (name != "cell_size" or suffix not in PAGES)
        ):
            raise LifeError(f"{name}= is for a picture: a .png, .svg, .gif or .mp4 file.")
    if suffix in PAGES:
        return write_atomically(path, _page(sim, request.cell_size))
    if sim.is_comparison:
        raise LifeError(
            "A comparison can be saved as .png, .svg, .gif, .mp4 or .html. A pattern file holds "
            'one board: use boards[0].save("first.rle").'
        )
    return write_file(sim.board.file_data, path)


def checked_request(
    generations: Any, region: Any, overlay: object, cell_size: object, transparent: object
) -> Request:
    return Request(
        generations,
        checked_region(region, "pattern", "view"),
        checked_overlay(overlay, "overlay"),
        checked_cell_size(cell_size, "cell_size"),
        flag(transparent, "transparent"),
    )


def _recorded_layers(board: BoardState) -> dict[str, Layer]:
    """Every frame of a recording, and their means. Any other board has none."""
    if not (frames := board.recording):
        return {}
    is_long = len(frames) > min(MOST_RECORDED_CELLS // board.extent.area, MOST_RECORDED_FRAMES)
    if is_long or not is_sent_whole(board.extent):
        raise LifeError(
            f"A page holds a recording of up to {MOST_RECORDED_FRAMES:,} frames, {WHOLE_UP_TO:,} "
            f"cells a frame and {MOST_RECORDED_CELLS:,} cells in all. Save a .gif or .mp4 instead."
        )
    bits = bits_for(board.rule.states - 1)
    layers = {"recording": Layer(np.vstack([each.drawn().array() for each in frames]), 0, 0, bits)}
    if board.rule.scale:
        layers["means"] = Layer(np.array([[each.mean for each in frames]]), 0, 0, 64)
    return layers


def _edit_layers(first: BoardState, edits: list[BoardState]) -> dict[str, Layer]:
    """The edited boards that lie ahead in the run."""
    layers = {}
    for edit in (edit for edit in edits if edit.generation > first.generation):
        if (edit.grid, edit.rule) != (first.grid, first.rule) or not is_sent_whole(edit.extent):
            raise LifeError(
                f"At generation {edit.generation:,} the rule or the size changes, which a page "
                "cannot follow. Save a .gif, or a page of LifeWidget(w.board), which has no edits."
            )
        layers[f"edit+{edit.generation - first.generation}"] = cell_layer(edit, edit.extent, 0)
    return layers


def _check_stops(reel: Reel) -> None:
    """On the plane, a page stops playing when the pattern grows too wide."""
    for stop in reel.stops if reel.at(reel.start)[0].grid.infinite else ():
        if max(reel.at(stop.generation)[0].extent.shape) > WIDEST_IN_PAGE:
            raise LifeError(
                f"By the stop at generation {stop.generation:,} the pattern is over "
                f"{WIDEST_IN_PAGE:,} cells across, which is too wide for a page. Save a .gif."
            )


def _rewound(sim: Simulation) -> Simulation:
    """A tour or a recording as it was before anyone watched it."""
    fresh = Simulation(sim.timeline.edits[:1])
    fresh.options = sim.options
    fresh.player.set_speed(sim.own_speed)
    fresh.player.set_playing(sim.player.playing)
    fresh.aim_camera()
    if not sim.camera.follows and not any(stop.region for stop in sim.options.stops):
        fresh.camera = sim.camera  # which only the user has moved
    return fresh


def _playable(sim: Simulation) -> tuple[Simulation, dict[str, Layer]]:
    """Where a page starts, and the layers that it needs to play on from there without Python."""
    reel = Reel(sim)
    first = reel.at(reel.first)[0]
    if not sim.is_comparison and (recorded := _recorded_layers(first)):
        return _rewound(sim), recorded
    if not sim.is_comparison and first.rule.runs_in_page and is_sent_whole(first.extent):
        _check_stops(reel)
        return _rewound(sim) if reel.stops else sim, _edit_layers(first, sim.timeline.edits)
    what = f"a board of more than {WHOLE_UP_TO:,} cells" if first.rule.runs_in_page else first.rule
    cause = f"Without Python, a page cannot run {'a comparison' if sim.is_comparison else what}"
    if reel.stops and not first.rule.is_opaque:
        raise LifeError(f"{cause}, so it cannot lead this tour. Save a .gif or .mp4 instead.")
    warn(f"{cause}, so it shows only this generation. Save a .gif to show it moving.")
    return sim, {}


def _title_of(board: BoardState) -> str:
    if board.recording:
        return "Recording"
    return "Game of Life" if board.rule == LIFE else board.rule.name


def _page(sim: Simulation, cell_size: int | None) -> bytes:
    sim, later = _playable(sim)
    board, setup, (header, layers) = sim.board, setup_of(sim), frame_of(sim)
    layers |= later
    if cell_size:
        setup["cellSize"] = cell_size
        if is_sent_whole(board.extent):  # or else the frame holds only what is now in view
            camera = Camera(sim.subject)
            camera.reset(sim.subject, cell_size)
            header |= camera_json(camera)
    frame = encode_frame(header | {"acks": {}, "ticked": False, "notice": None}, layers)
    scheme = {"auto": "light dark", "dark": "dark"}.get(setup["theme"], "light")
    title = board.about.name or " and ".join(dict.fromkeys(map(_title_of, sim.boards)))
    setup |= {"modelId": None, "origin": page_origin_json(board, frame)}
    return page(title, setup, frame, data_url(thumbnail(sim)), scheme)
