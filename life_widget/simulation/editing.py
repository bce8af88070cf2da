"""The editor's tools: strokes, the selection, stamps, and patterns that are pasted or dropped."""

import re
from contextlib import suppress
from dataclasses import replace
from math import prod
from pathlib import Path
from typing import Any

import numpy as np

from life_widget.board import edits
from life_widget.board.selection import Lifted, pattern_in
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.cells.numbers import Numbers
from life_widget.errors import LifeError, quoted
from life_widget.formats.data import PatternData, check_length
from life_widget.formats.reading import read_bytes
from life_widget.pattern.gallery import patterns
from life_widget.pattern.motion import evolved
from life_widget.pattern.sources import recognised
from life_widget.pattern.turns import Turn
from life_widget.render.annotations import checked_box
from life_widget.rules.parse import LIFE
from life_widget.rules.tables.search import KnownRules, is_rule_file, read_rule_bytes
from life_widget.rules.tables.table import PLAIN_NAME
from life_widget.simulation.simulation import Notice, Simulation, switch_to
from life_widget.wrapping import unwrap

_PHASED = re.compile(r"phase:(\d{1,5}):(?!phase:)(.*)")  # a stamp, run on for some generations


def _checked_brush(board: BoardState, value: object) -> Any:
    """As a plain number, or a tuple of them. A float is not rounded to the board's dtype."""
    numbers, count = board.rule.checked(value), prod(board.channels)
    if numbers.shape not in ((), (1,), (count,)):
        wanted = f"one number, or one for each of {count} channels" if count > 1 else "one number"
        raise LifeError(f"brush_value must be {wanted}, not {quoted(value)}.")
    plain = (np.asarray(value, float) if numbers.dtype.kind == "f" else numbers).ravel().tolist()
    return tuple(plain) if len(plain) > 1 else plain[0]


def brush_value(sim: Simulation) -> Any:
    """The chosen value if it suits the board as it now is, or else state 1 or the scale's top."""
    if (chosen := sim.options.brush_value) is not None:
        with suppress(LifeError):
            return _checked_brush(sim.board, chosen)
    return scale.full if (scale := sim.board.rule.scale) else 1


def set_brush_value(sim: Simulation, value: object) -> None:
    sim.options.brush_value = None if value is None else _checked_brush(sim.board, value)


def brush_shade(sim: Simulation) -> int | None:
    """How the brush's value looks through `show`, which is tried on a board with one such cell."""
    if not ((scale := sim.board.rule.scale) and scale.show):
        return None
    if sim.editor.brush_shade[0] != (key := (scale, value := brush_value(sim))):
        shade = sim.board.rule.states - 1
        with suppress(LifeError):
            shade = edits.with_cells_at(sim.board, [(0, 0)], value).cells.drawn().array()[0, 0]
        sim.editor.brush_shade = key, int(shade)
    return sim.editor.brush_shade[1]


def selected_box(sim: Simulation) -> Box | None:
    """The selection, or what is left of it on a board that has shrunk."""
    grid, box = sim.board.grid, sim.editor.selection
    box = box and grid.part_of(box)
    return box if box and box.area else None


def select(sim: Simulation, edges: Any) -> None:
    """From Python. As in a slice, what lies past the board's end is left out."""
    box = None if edges is None else checked_box(edges, "selection_bounds", " or None")
    if box and not sim.board.grid.part_of(box).area:
        raise LifeError(f"The box {tuple(box)} is off the board. Choose one that is on it.")
    sim.editor.selection = box


def selected_cells(sim: Simulation) -> PatternData | None:
    return pattern_in(sim.board, box) if (box := selected_box(sim)) else None


def _needed_box(sim: Simulation) -> Box:
    if not (box := selected_box(sim)):
        raise LifeError("Nothing is selected. Drag with the Select tool first.")
    return box


def move_selection(sim: Simulation, turn: Turn, down: int, across: int) -> None:
    editor, box = sim.editor, _needed_box(sim)
    dropped_on, lifted = editor.carrying or (None, None)
    if not lifted or dropped_on is not sim.board or lifted.box != box:
        lifted = Lifted.from_board(sim.board, box)
    lifted = lifted.carried(turn, down, across)
    editor.selection_in[sim.timeline.segment] = box
    sim.edit(lifted.dropped(), reframe=False)
    editor.selection_in[sim.timeline.segment] = editor.selection = lifted.box
    editor.carrying = sim.board, lifted


def erase_selection(sim: Simulation) -> None:
    sim.edit(edits.filled(sim.board, _needed_box(sim), sim.board.rule.blank), reframe=False)


def fill_selection(sim: Simulation) -> None:
    sim.edit(edits.scattered(sim.board, _needed_box(sim), sim.density), reframe=False)


def palette_stamps(sim: Simulation) -> dict[str, PatternData]:
    """The lesson's own patterns, by the names with which the browser asks for them."""
    return {f"palette:{i}": data for i, data in enumerate(sim.options.palette.patterns)}


def pattern_offered(sim: Simulation, source: str) -> PatternData:
    if phased := _PHASED.fullmatch(source):
        return _at_phase(sim, pattern_offered(sim, phased[2]), int(phased[1]))
    offered = palette_stamps(sim) | dict(sim.editor.pasted)
    kind, _, name = source.partition(":")
    data = unwrap(patterns[name]) if kind == "library" else offered.get(source)
    if data is None:
        raise LifeError("That pattern is no longer on offer. Choose or paste it again.")
    return data


def _at_phase(sim: Simulation, data: PatternData, phase: int) -> PatternData:
    rule = data.rule or (LIFE if sim.board.rule.is_opaque else sim.board.rule)
    if rule.why_bounded:
        raise LifeError(f"Under {rule.name} a stamp cannot run alone. Place it, and press Step.")
    if not (cells := evolved(data.cells, rule, phase)).population:
        raise LifeError(f"{data.about.name or 'The pattern'} has no next phase: it dies out.")
    return PatternData(cells, data.rule, about=data.about)


def next_phase(sim: Simulation, source: str) -> tuple[str, int]:
    """The source of a stamp one generation on, and its phase."""
    phased = _PHASED.fullmatch(source)
    first, phase = (phased[2], int(phased[1]) + 1) if phased else (source, 1)
    data = pattern_offered(sim, first)
    if _at_phase(sim, data, phase).cells.same_shape(data.cells):
        return first, 0
    return f"phase:{phase}:{first}", phase


def stamp(sim: Simulation, source: str, turn: Turn, top: int, left: int) -> None:
    data, rule = pattern_offered(sim, source), sim.board.rule
    cells, own = data.cells, data.rule
    if own and cells.highest_state >= rule.states:
        text = f"This pattern needs the rule {own.name}: it has more states than {rule.name}."
        sim.notice = Notice(text, True, f"Switch to {own.name}", switch_to(own))
        return
    sim.edit(edits.painted(sim.board, turn.of(cells, cells.box).moved(top, left)), reframe=False)


def known_rules(sim: Simulation) -> KnownRules:
    """What text from the browser may name. No folder is among them, so it cannot open a file."""
    return KnownRules(in_use=(*sim.editor.tables.values(), sim.board.rule), in_browser=True)


def receive_piece(
    sim: Simulation, offset: int, size: int, piece: bytes, name: str = ""
) -> PatternData | None:
    """Gather a file or a paste, and read it once it is whole. It is never taken for a path."""
    held, sim.editor.upload = sim.editor.upload if offset else bytearray(), bytearray()
    check_length(size)
    if offset != len(held):
        raise LifeError("Part of the file was lost on the way. Open it again.")
    held += piece
    if len(held) < size:
        sim.editor.upload = held
        return None
    content = bytes(held)
    return _take_table(sim, content, name) if is_rule_file(content) else _read_upload(sim, content)


def _read_upload(sim: Simulation, content: bytes) -> PatternData:
    sim.editor.unread = content  # kept if reading fails, in case its rule file comes next
    found = read_bytes(content, known_rules(sim), sim.board.grid.box.shape)
    data = recognised(found, scale=sim.board.rule.scale)
    assert isinstance(data, PatternData)  # no file holds a BoardState
    sim.editor.unread = b""
    return data


def _take_table(sim: Simulation, content: bytes, file_name: str) -> PatternData | None:
    """Keep a rule file, and read the pattern that was waiting for it, if there is one."""
    rule = read_rule_bytes(content, Path(file_name or "Pasted.rule"))
    names = {rule.text, *PLAIN_NAME.findall(Path(file_name).stem)[:1]}  # Golly uses the latter
    sim.editor.tables |= {name: replace(rule, text=name) for name in names}
    if any(name.encode() in sim.editor.unread for name in names):
        return _read_upload(sim, sim.editor.unread)
    text = f"The rule {rule} is ready. Now open a pattern that uses it."
    sim.notice = Notice(text, False, f"Switch to {rule}", switch_to(rule))
    return None


def open_or_offer(sim: Simulation, data: PatternData) -> str | None:
    """A blank board opens the pattern. Any other gets it as a stamp, whose name is returned.

    So does a board that is blank only because this pattern has just been cut from it.
    An image is always a stamp. Numbers always open, because a stamp holds only live cells.
    """
    left, cut = sim.editor.cut or (None, data)
    is_moving = left is sim.timeline.segment and cut.cells.same_shape(data.cells)
    if isinstance(data.cells, Numbers) or not (sim.board.population or is_moving or data.is_image):
        sim.load(data)
        return None
    if not data.cells.population:
        raise LifeError("That pattern has no live cells.")
    sim.editor.pasted.append((source := f"pasted:{next(sim.editor.paste_numbers)}", data))
    return source


def continue_on_plane(sim: Simulation) -> None:
    """Go on from where the edge was reached, as though it had never been there."""
    monitor = sim.player.monitor.for_generation(sim.timeline, sim.board.generation)
    start, now = monitor.segment.start, sim.board.generation
    generation = min(now, monitor.reached_edge or now)
    board = edits.with_boundary(start, "infinite").after(generation - start.generation)
    sim.seek(generation)
    sim.edit(board)
