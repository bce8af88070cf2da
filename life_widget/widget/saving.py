"""A widget's `save`: pictures and pages as well as pattern files."""

from dataclasses import replace
from pathlib import Path

from life_widget.board.state import BoardState
from life_widget.errors import LifeError, warn
from life_widget.export.figures import ANIMATIONS, STILLS, FigureOptions, save_figure
from life_widget.export.page import page, thumbnail
from life_widget.export.reel import Reel
from life_widget.files import write_atomically
from life_widget.formats.writing import write_file
from life_widget.progress import progress_bar
from life_widget.render.images import data_url
from life_widget.rules.parse import LIFE
from life_widget.simulation.camera import Camera
from life_widget.simulation.lens import diagram_rows
from life_widget.simulation.playback.walk import Position
from life_widget.simulation.segment import Visit
from life_widget.simulation.simulation import Simulation
from life_widget.widget.wire.layers import (
    WHOLE_UP_TO,
    Layer,
    cell_layer,
    encode_frame,
    is_sent_whole,
)
from life_widget.widget.wire.origin import page_origin_json
from life_widget.widget.wire.protocol import (
    Json,
    camera_json,
    frame_of,
    graph_json,
    picture_of,
    setup_of,
)

PAGES = (".html", ".htm")
MOST_RECORDED_BYTES, MOST_RECORDED_FRAMES = 24_000_000, 10_000  # in a page
WIDEST_IN_PAGE = 1024  # cells on the plane: LARGEST_SIDE in js/src/sim/engine.js


def save(sim: Simulation, path: Path, asked: FigureOptions) -> None:
    suffix = path.suffix.lower()
    if suffix in STILLS + ANIMATIONS:
        return save_figure(sim, path, asked)
    for name, value in vars(asked).items():
        is_given = value is not None and value is not False
        if is_given and (name != "cell_size" or suffix not in PAGES):
            raise LifeError(f"{name}= is for a picture: a .png, .svg, .gif or .mp4 file.")
    if suffix in PAGES:
        return write_atomically(path, _page(sim, asked.cell_size))
    if sim.is_comparison:
        raise LifeError(
            "A comparison can be saved as .png, .svg, .gif, .mp4 or .html. A pattern file holds "
            'one board: use boards[0].save("first.rle").'
        )
    return write_file(sim.board.file_data, path)


def _record(sim: Simulation, camera: Camera) -> tuple[Json, dict[str, Layer], bytes]:
    """A run that only Python can make: its first frame, and all the pictures for a page to play."""
    reel, edits = Reel(sim), sim.timeline.edits
    if changed := [edit for edit in edits if _look_of(edit) != _look_of(edits[0])]:
        raise _changes_at(changed[0])

    def picture(boards: tuple[BoardState, ...]) -> tuple[Json, dict[str, Layer]]:
        header, layers = picture_of(sim, Position(boards, boards, sim.player.monitor), camera)
        drawn = {name: each for name, each in layers.items() if not name.startswith("values")}
        unwanted = "ending", "notice", "selection", "canUndo", "canRedo"
        return header | dict.fromkeys(unwanted), drawn

    end, (header, layers) = reel.end_of_page, picture(reel.at(reel.start))
    # The first picture is the smallest, because it has no trails or earlier rows.
    typical = picture(reel.at_or_before(min(reel.start + diagram_rows(sim.subject.grid) + 1, end)))
    most = min(MOST_RECORDED_BYTES // len(encode_frame(*typical)), MOST_RECORDED_FRAMES)
    if len(wanted := reel.thinned(end, most)) > most:
        raise LifeError(f"A page holds {most:,} frames this large, too few for all the stops.")
    pictures, visits = dict[int, bytes](), dict[int, Visit]()
    with progress_bar("Recording", len(wanted)) as report:
        for done, boards in enumerate(map(reel.at_or_before, wanted), 1):
            if (generation := boards[0].generation) not in pictures:
                pictures[generation] = encode_frame(*picture(boards))
                visits[generation] = Visit.of(boards[0])
            report(done)
    order = sorted(pictures)
    header |= graph_json(sim.timeline, [visits[each] for each in order], order[-1])
    header["recording"] = [len(pictures[each]) for each in order]
    return header, layers, b"".join(pictures[each] for each in order)


def _look_of(board: BoardState) -> object:
    """What must stay the same throughout a recorded page."""
    rule = board.rule
    return board.grid.box, rule.states, rule.colors, rule.scale and rule.scale.browser_data()


def _changes_at(edit: BoardState) -> LifeError:
    return LifeError(
        f"At generation {edit.generation:,} the rule or the size changes, which a page "
        "cannot follow. Save a .gif, or a page of LifeWidget(w.board), which has no edits."
    )


def _edit_layers(first: BoardState, edits: list[BoardState]) -> dict[str, Layer]:
    """The edited boards that lie ahead in the run."""
    layers = {}
    for edit in (edit for edit in edits if edit.generation > first.generation):
        if (edit.grid, edit.rule) != (first.grid, first.rule) or not is_sent_whole(edit.extent):
            raise _changes_at(edit)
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
    fresh = Simulation([timeline.edits[0] for timeline in sim.timelines])
    fresh.options = sim.options
    fresh.player.set_speed(sim.player.own_speed)
    fresh.player.set_playing(sim.player.playing)
    fresh.aim_camera()
    if not sim.camera.follows and not any(stop.region for stop in sim.options.stops):
        fresh.camera = sim.camera  # the user chose this view, so the page keeps it
    return fresh


def _playable(sim: Simulation) -> tuple[Simulation, dict[str, Layer]]:
    """Where a page starts, and the layers that it needs to play on from there without Python."""
    reel = Reel(sim)
    first = reel.at(reel.first)[0]
    if not sim.is_comparison and first.rule.runs_in_page and is_sent_whole(first.extent):
        _check_stops(reel)
        return _rewound(sim) if reel.stops else sim, _edit_layers(first, sim.timeline.edits)
    what = f"a board of more than {WHOLE_UP_TO:,} cells" if first.rule.runs_in_page else first.rule
    cause = f"Without Python, a page cannot run {'a comparison' if sim.is_comparison else what}"
    if reel.stops:
        raise LifeError(f"{cause}, so it cannot lead this tour. Save a .gif or .mp4 instead.")
    warn(f"{cause}, so it shows only this generation. Save a .gif to show it moving.")
    return sim, {}


def _title_of(board: BoardState) -> str:
    if board.recording:
        return "Recording"
    return "Game of Life" if board.rule == LIFE else board.rule.name


def _page(sim: Simulation, cell_size: int | None) -> bytes:
    ahead = sim.timeline.edits if Reel(sim).is_saved_whole else sim.timeline.later_edits
    is_recorded = any(board.rule.is_opaque for board in (*sim.boards, *ahead))
    opening, edit_layers = (_rewound(sim), {}) if is_recorded else _playable(sim)
    board, setup, camera = opening.board, setup_of(opening), opening.camera
    if is_recorded:
        opening.options = replace(sim.options, overlay=None)  # drawing it would call the function
    header, layers = frame_of(opening)
    first, layers, pictures = _record(sim, camera) if is_recorded else ({}, layers, b"")
    header |= first | {"acks": {}, "ticked": False, "notice": None}
    if cell_size:
        setup["cellSize"] = cell_size
        if is_sent_whole(board.extent):  # or else the frame holds only what is now in view
            camera = Camera(opening.subject)
            camera.reset(opening.subject, cell_size)
            header |= camera_json(camera)
    frame = encode_frame(header, layers | edit_layers) + pictures
    scheme = {"auto": "light dark", "dark": "dark"}.get(setup["theme"], "light")
    title = board.about.name or " and ".join(dict.fromkeys(map(_title_of, sim.boards)))
    setup |= {"modelId": None, "origin": page_origin_json(board, frame)}
    return page(title, setup, frame, data_url(thumbnail(opening)), scheme)
