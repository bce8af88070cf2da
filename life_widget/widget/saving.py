"""A widget's `save`: pictures and pages as well as pattern files."""

from itertools import takewhile
from pathlib import Path
from typing import Any

from life_widget.arguments import flag
from life_widget.board.state import BoardState
from life_widget.errors import LifeError, warn
from life_widget.export.page import page
from life_widget.export.pictures import ANIMATIONS, STILLS, Request, save_picture
from life_widget.export.thumbnail import thumbnail
from life_widget.files import write_atomically
from life_widget.formats.detect import write_file
from life_widget.render.images import data_url
from life_widget.render.places import checked_region
from life_widget.rules.parse import LIFE
from life_widget.simulation.camera import Camera
from life_widget.simulation.simulation import Simulation
from life_widget.widget.options import checked_cell_size, checked_overlay
from life_widget.widget.wire.frames import Layer, bits_for, encode_frame
from life_widget.widget.wire.layers import WHOLE_UP_TO, cell_layer, is_sent_whole
from life_widget.widget.wire.origin import page_origin_json
from life_widget.widget.wire.protocol import camera_json, frame_of, setup_of

PAGES = (".html", ".htm")
MOST_RECORDED_CELLS, MOST_RECORDED_FRAMES = 2**24, 10_000  # in a page


def save(sim: Simulation, path: Path, request: Request) -> None:
    suffix = path.suffix.lower()
    if suffix in STILLS + ANIMATIONS:
        return save_picture(sim, path, request)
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


def _runnable_edits(sim: Simulation) -> list[BoardState]:
    """The edited boards that lie ahead in the run, as far as a page can follow them."""
    now = sim.board

    def is_alike(board: BoardState) -> bool:
        return (board.grid, board.rule) == (now.grid, now.rule) and is_sent_whole(board.extent)

    return list(takewhile(is_alike, sim.timeline.later_edits))


def _recorded_layers(board: BoardState) -> dict[str, Layer]:
    """Every frame of a recording, and their means, if a page can hold them."""
    if not (recording := board.rule.recording) or not is_sent_whole(board.extent):
        return {}
    if recording.states.size > MOST_RECORDED_CELLS or recording.last >= MOST_RECORDED_FRAMES:
        return {}
    bits = bits_for(board.rule.states - 1)
    layers = {"recording": Layer(recording.states.reshape(-1, board.grid.width), 0, 0, bits)}
    if recording.values is not None:
        layers["means"] = Layer(recording.values.mean(axis=(1, 2), dtype=float)[None], 0, 0, 64)
    return layers


def _warn_of_losses(sim: Simulation) -> None:
    """Say what a page, which has no Python and starts at this generation, will not show."""
    board = sim.board
    if board.rule.recording and not sim.is_comparison:
        if not _recorded_layers(board):
            warn(
                f"A page holds a recording of up to {MOST_RECORDED_FRAMES:,} frames, "
                f"{WHOLE_UP_TO:,} cells a frame and {MOST_RECORDED_CELLS:,} cells in all, so this "
                "one shows only this generation. Save a .gif to show it moving."
            )
    elif sim.is_comparison or not board.rule.runs_in_page or not is_sent_whole(board.extent):
        too_large = f"a board of more than {WHOLE_UP_TO:,} cells"
        what = too_large if board.rule.runs_in_page else board.rule
        warn(
            f"Without Python, a page cannot run {'a comparison' if sim.is_comparison else what}, "
            "so it shows only this generation. Save a .gif to show it moving."
        )
    elif len(_runnable_edits(sim)) < len(sim.timeline.later_edits):
        warn(
            "Later in this run the rule or the size changes, which a page cannot follow. It leaves "
            "out the edits from there on. Save a .gif to show them."
        )
    elif any(
        sim.timeline.start <= each.generation < board.generation for each in sim.options.stops
    ):
        warn(
            f"The page starts at generation {board.generation:,}, so it leaves out the stops "
            "before that. To save the whole tour, call reset() first."
        )


def _title_of(board: BoardState) -> str:
    if board.rule.recording:
        return "Recording"
    return "Game of Life" if board.rule == LIFE else board.rule.name


def _page(sim: Simulation, cell_size: int | None) -> bytes:
    board, setup, (header, layers) = sim.board, setup_of(sim), frame_of(sim)
    _warn_of_losses(sim)
    layers |= {} if sim.is_comparison else _recorded_layers(board)
    for edit in _runnable_edits(sim):
        layers[f"edit+{edit.generation - board.generation}"] = cell_layer(edit, edit.extent, 0)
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
