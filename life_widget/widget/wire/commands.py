"""What each message from the browser does. A command's return value is its reply."""

import math
import warnings
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from life_widget import library
from life_widget.board import edits
from life_widget.board.state import BoardState
from life_widget.errors import LifeError, describe, quoted
from life_widget.pattern.sources import library_data
from life_widget.pattern.turns import Turn
from life_widget.render.themes import checked_theme
from life_widget.rules.parse import parse
from life_widget.simulation import editing
from life_widget.simulation.camera import LEAST_ZOOM, MOST_ZOOM, Screen, Spot
from life_widget.simulation.simulation import Notice, Simulation
from life_widget.widget.traits import checked_overlay, checked_radius, checked_speed, shown_controls
from life_widget.widget.wire.protocol import Message, malformed, python_of, rle_of, stamp_json
from life_widget.widget.wire.snapshots import MOST_BOARDS, restored


class Command(NamedTuple):
    """One kind of message."""

    run: Callable[[Simulation, Message], object]
    control: str = ""  # for an edit: the control that allows it on a board that is not editable
    is_passive: bool = False  # sent by the page, not the user, so an error stays on show
    draws: bool = False  # what it leaves is the user's own work, for the browser to keep


def obey(sim: Simulation, message: Message) -> object:
    if not (command := COMMANDS.get(message.text("type"))):
        raise malformed(f"there is no command {quoted(message['type'])}")
    if sim.notice and sim.notice.is_error and not command.is_passive:
        sim.notice = None
    if not command.control:
        return command.run(sim, message)
    options = sim.options
    is_shown = command.control in shown_controls(options.controls, options.editable)
    if sim.is_comparison or not (options.editable or is_shown):
        raise LifeError("This board is not editable.")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        before, reply = sim.board, command.run(sim, message)
    if command.draws and sim.board is not before:
        sim.timeline.mark_as_drawn()
    if caught:
        sim.notice = Notice(str(caught[0].message))
    return reply


def needs_seen_board(message: Message) -> bool:
    """Whether the command acts on the generation that the user saw, wherever play has got to."""
    command = COMMANDS.get(message.text("type"))
    return message["type"] in ("pause", "click") or bool(command and command.control)


def wants_frames_ahead(sim: Simulation, message: Message) -> bool:
    """Whether this is a tick that is answered with the coming frames, and moves nothing itself."""
    return message["type"] == "tick" and message.has("roundTrip") and sim.player.may_look_ahead


def _tick(sim: Simulation, message: Message) -> None:
    if not (wants_frames_ahead(sim, message) or sim.player.is_blocking):
        sim.tick()


def _pause(sim: Simulation, message: Message) -> None:
    sim.pause_at(message.integer("generation") if message.has("generation") else None)


def _step(sim: Simulation, message: Message) -> None:
    """Steps add up, but Back ends a jump into generations that have not been reached."""
    goal, by = sim.player.goal, message.integer("by")
    if goal is None or (by < 0 and goal > sim.timeline.end):
        goal = sim.board.generation
    sim.head_for(sim.within_run(goal + by))


def _reset(sim: Simulation, _: Message) -> None:
    sim.player.set_playing(False)
    sim.reset()


def _speed(sim: Simulation, message: Message) -> None:
    speed = checked_speed(message["speed"] if message.has("speed") else math.inf)
    is_back = message.fields.get("tour") == "restores"  # to the user's speed, which Python knows
    sim.player.set_speed(sim.player.own_speed if is_back else speed, by_stop=message.has("tour"))


def _view(sim: Simulation, message: Message) -> None:
    width, height = (message.number(side, 1, 2**14) for side in ("width", "height"))
    screen = Screen(width, height, min(message.number("ratio", 0.1, 10), 2))
    sim.camera.add_screen(message.text("client")[:40], screen)
    sim.options.host_is_dark = message.flag("dark")


def _camera(sim: Simulation, message: Message) -> None:
    if message.has("camera") and message.part("camera").has("box"):
        if not (box := message.part("camera").box("box")).area:
            raise malformed("its box is empty")
        sim.camera.aim = box
    elif message.has("camera"):
        spot = message.part("camera")
        fractions = spot.number("down", 0, 1), spot.number("across", 0, 1)
        zoom = spot.number("zoom", LEAST_ZOOM, MOST_ZOOM)
        sim.camera.aim = Spot(spot.integer("row"), spot.integer("col"), *fractions, zoom)
    elif not sim.subject.grid.infinite:
        sim.camera.aim = None
    sim.camera.follows = False


def _theme(sim: Simulation, message: Message) -> None:
    sim.options.theme = checked_theme(message.text("theme"))


def _overlay(sim: Simulation, message: Message) -> None:
    sim.options.overlay = checked_overlay(message.fields.get("overlay"), "overlay")


def _clear(sim: Simulation, _: Message) -> None:
    sim.player.set_playing(False)  # or the first cells drawn would die at once
    sim.clear()


def _set(sim: Simulation, message: Message) -> None:
    match message.text("name"):
        case "rule":
            sim.set_rule(message.text("value"), editing.known_rules(sim))
        case "boundary":
            sim.set_boundary(message.text("value"))
        case "width":
            sim.set_width(message["value"])
        case "height":
            sim.set_height(message["value"])
        case "density":
            sim.set_density(message.number("value", 0, 1))
        case name:
            raise malformed(f"there is no setting {quoted(name)}")


def _toggle(sim: Simulation, message: Message) -> None:
    """Switch a birth or survival count. The page sends no whole rule, which could be stale."""
    if not (text := sim.board.rule.toggled(message.text("part"), message.integer("count"))):
        raise malformed("the rule has no such switch")
    sim.set_rule(parse(text).text)


def _draw(sim: Simulation, message: Message) -> None:
    """All the parts of a stroke are one undo. On a board of numbers, `state` is only a shade."""
    numbers, state = message.integers("cells"), message.integer("state")
    if len(numbers) % 2 or not 0 <= state < max(sim.board.rule.states, 256):
        raise malformed("a stroke needs whole pairs and a state")
    height, width = sim.board.grid.box.shape
    cells = [
        (row, col)
        for row, col in zip(numbers[::2], numbers[1::2], strict=True)
        if (not height or 0 <= row < height) and (not width or 0 <= col < width)
    ]
    value = editing.brush_value(sim) if sim.board.rule.scale else state
    stroke = message.text("client"), message.integer("stroke")
    sim.edit(edits.with_cells_at(sim.board, cells, value), stroke, reframe=False)


def _brush(sim: Simulation, message: Message) -> None:
    if message.has("radius"):
        sim.options.brush_radius = checked_radius(message["radius"], "brush_radius")
    if message.has("value"):
        editing.set_brush_value(sim, message["value"])


def _click(sim: Simulation, message: Message) -> None:
    """As with observers, one callback's failure does not keep the others from hearing."""
    cell, failures = (message.integer("row"), message.integer("col")), []
    for callback in sim.options.click_callbacks:
        try:
            callback(*cell)
        except Exception as error:
            failures.append(error)
    if failures:
        sim.notice = Notice(f"An on_click callback raised {describe(failures[0])}", True)


def _select(sim: Simulation, message: Message) -> None:
    if message.flag("all"):
        sim.editor.selection = sim.board.cells.box if sim.board.population else sim.board.extent
    else:
        sim.editor.selection = message.box("box") if message.has("box") else None


def _turn(message: Message) -> Turn:
    return Turn(*map(message.flag, ("transposed", "flipRows", "flipCols")))


def _move(sim: Simulation, message: Message) -> None:
    editing.move_selection(sim, _turn(message), message.integer("down"), message.integer("across"))


def _stamp(sim: Simulation, message: Message) -> None:
    top, left = message.integer("top"), message.integer("left")
    editing.stamp(sim, message.text("source"), _turn(message), top, left)


def _phase(sim: Simulation, message: Message) -> dict[str, Any]:
    source, phase = editing.next_phase(sim, message.text("source"))
    return stamp_json(editing.pattern_offered(sim, source), source, phase=phase)


def _library(sim: Simulation, _: Message) -> list[dict[str, Any]]:
    own = editing.palette_stamps(sim).items()
    return [stamp_json(data, source, "This lesson") for source, data in own] + [
        stamp_json(library_data(entry), f"library:{entry.name}") for entry in library.entries()
    ]


def _export(sim: Simulation, message: Message) -> str:
    if message.text("format") == "python":
        return python_of(sim.board)
    selected = editing.selected_cells(sim) if message.flag("selected") else None
    if selected and not selected.cells.population:  # it would only wipe out the clipboard
        raise LifeError("There are no live cells in the selection, so nothing was copied.")
    text = rle_of(selected or sim.board.file_data)
    if message.flag("cut"):
        obey(sim, Message({"type": "erase"}))
        sim.editor.cut = (sim.timeline.segment, selected) if selected else None
    return text


def _upload(sim: Simulation, message: Message) -> object:
    """A file comes in pieces, because a websocket message holds only 10 MB."""
    offset, size = message.integer("offset"), message.integer("size")
    name = message.text("name")[:200] if message.has("name") else ""
    data = editing.receive_piece(sim, offset, size, b"".join(message.buffers), name)
    source = data and editing.open_or_offer(sim, data)
    return stamp_json(data, source) if data and source else True


def _open(sim: Simulation, message: Message) -> None:
    """A stamp that is too large to place. The board grows to fit it."""
    sim.load(editing.pattern_offered(sim, message.text("source")))


def _board_from(sim: Simulation, snapshot: Message, cells_only: bool) -> BoardState:
    corner = snapshot.integer("top"), snapshot.integer("left")
    world = None if cells_only else (snapshot.text("rule"), snapshot.text("boundary"))
    board = restored(sim.board, snapshot.text("runs"), corner, world)
    return replace(board, generation=snapshot.integer("generation"))


def _restore(sim: Simulation, message: Message) -> bool:
    """Start a run from a drawing that the browser kept."""
    snapshots, cells_only = message.parts("boards"), message.flag("cellsOnly")
    if not 1 <= len(snapshots) <= MOST_BOARDS:
        raise malformed(f"a drawing has from 1 to {MOST_BOARDS} boards")
    try:
        first, *later = [_board_from(sim, each, cells_only) for each in snapshots]
    except LifeError:  # the cells need their own rule or size
        first, *later = [_board_from(sim, each, False) for each in snapshots]
    if any(b.generation <= a.generation for a, b in pairwise([first, *later])):
        raise malformed("a drawing's boards are out of order")
    sim.player.set_playing(False)
    sim.load(first, gesture := object())  # one gesture, so that one Undo takes it all back
    for board in later:
        sim.edit(board, gesture)
    return True


COMMANDS = {
    "sync": Command(lambda sim, _: None, is_passive=True),
    "tick": Command(_tick, is_passive=True),
    "view": Command(_view, is_passive=True),
    "dismiss": Command(lambda sim, _: sim.dismiss()),
    "play": Command(lambda sim, _: sim.set_playing(True)),
    "pause": Command(_pause),
    "step": Command(_step),
    "seek": Command(lambda sim, message: sim.head_for(message.integer("generation"))),
    "reset": Command(_reset),
    "speed": Command(_speed),
    "fit": Command(lambda sim, _: sim.fit()),
    "follow": Command(lambda sim, message: sim.set_follow(message.flag("follow"))),
    "camera": Command(_camera),
    "theme": Command(_theme),
    "overlay": Command(_overlay),
    "select": Command(_select),
    "brush": Command(_brush),
    "click": Command(_click),
    "library": Command(_library),
    "phase": Command(_phase),
    "export": Command(_export),
    "random": Command(lambda sim, _: sim.randomize(), "random"),
    "clear": Command(_clear, "clear"),
    "set": Command(_set, "settings"),
    "toggle": Command(_toggle, "settings"),
    "stamp": Command(_stamp, "patterns", draws=True),
    "open": Command(_open, "patterns", draws=True),
    "draw": Command(_draw, "edit", draws=True),
    "undo": Command(lambda sim, _: sim.undo(), "edit"),
    "redo": Command(lambda sim, _: sim.redo(), "edit"),
    "move": Command(_move, "edit", draws=True),
    "erase": Command(lambda sim, _: editing.erase_selection(sim), "edit", draws=True),
    "fill": Command(lambda sim, _: editing.fill_selection(sim), "edit", draws=True),
    "upload": Command(_upload, "edit", draws=True),
    "restore": Command(_restore, "edit", draws=True),
    "unbound": Command(lambda sim, _: editing.continue_on_plane(sim), "edit"),
}
EDITS = [name for name, command in COMMANDS.items() if command.control]
