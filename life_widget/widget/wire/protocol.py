"""All that crosses the wire. js/src/link/protocol.js is the other end, and types each field."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from life_widget import library
from life_widget.arguments import between, flag
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Box
from life_widget.cells.grids import WRAP, Grid
from life_widget.errors import LifeError, quoted
from life_widget.formats import rle
from life_widget.formats.data import About, PatternData
from life_widget.render.annotations import stop_data
from life_widget.render.themes import Theme, palette
from life_widget.rules.automaton import Automaton
from life_widget.rules.names import NAMED_RULES
from life_widget.simulation.camera import Camera, Spot, Subject
from life_widget.simulation.editing import brush_shade, brush_value, selected_box
from life_widget.simulation.lens import check_overlay, diagram_rows
from life_widget.simulation.playback.walk import Position
from life_widget.simulation.segment import Visit
from life_widget.simulation.simulation import Notice, Simulation
from life_widget.simulation.timeline import Timeline
from life_widget.widget.traits import shown_controls
from life_widget.widget.wire import layers
from life_widget.widget.wire.layers import Layer
from life_widget.widget.wire.snapshots import snapshot_if_sparse, why_not_kept
from life_widget.wrapping import unwrap

GRAPH_POINTS, MOST_LINES = 200, 16

Json = dict[str, Any]
Frame = tuple[Json, dict[str, Layer]]  # a header, and layers by name
LARGEST_PREVIEW = 20_000  # cells; a larger stamp shows as its outline
LONGEST_REPLY = 9_000_000  # characters: Jupyter's websocket carries 10 MB
YOUR_FUNCTION = "your_function"
RULE_LEFT_OUT = "Made under a rule that RLE cannot hold, so it is left out."


def integer(value: object) -> int:
    """Numbers that may pass 2^53 come as strings."""
    if type(value) is int or (isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,300}", value)):
        return int(value)
    raise malformed(f"{quoted(value)} is not a whole number")


def malformed(fault: str) -> LifeError:
    return LifeError(f"A malformed message from the browser was ignored: {fault}.")


@dataclass(frozen=True)
class Message:
    """A message from the browser, whose fields are checked as they are read.

    Each has a `type`, the `client` that sent it, and a number `n` to acknowledge.
    """

    fields: dict[str, Any]
    buffers: Sequence[Any] = ()

    @classmethod
    def of(cls, content: object, buffers: Sequence[Any] | None = None) -> "Message":
        if not isinstance(content, dict):
            raise malformed(f"{quoted(content)} is not an object")
        return cls(content, buffers or ())

    def __getitem__(self, name: str) -> Any:
        if name not in self.fields:
            raise malformed(f"it has no {name!r}")
        return self.fields[name]

    def has(self, name: str) -> bool:
        return self.fields.get(name) is not None

    def text(self, name: str) -> str:
        if not isinstance(value := self[name], str):
            raise malformed(f"its {name!r} is not text")
        return value

    def integer(self, name: str) -> int:
        return integer(self[name])

    def number(self, name: str, low: float, high: float) -> float:
        return between(self[name], name, low, high)

    def flag(self, name: str) -> bool:
        return flag(self.fields.get(name, False), name)

    def integers(self, name: str) -> list[int]:
        return [integer(value) for value in self._list(name)]

    def box(self, name: str) -> Box:
        if len(edges := self.integers(name)) != 4:
            raise malformed(f"its {name!r} is not a box")
        return Box(*edges)

    def part(self, name: str) -> "Message":
        return Message.of(self[name])

    def parts(self, name: str) -> list["Message"]:
        return [Message.of(value) for value in self._list(name)]

    def _list(self, name: str) -> list[object]:
        if not isinstance(values := self[name], list):
            raise malformed(f"its {name!r} is not a list")
        return values


def without_nulls(value: Any) -> Any:
    """JupyterLite cannot carry None to the browser, so a field that has no value is left out."""
    if isinstance(value, dict):
        return {name: without_nulls(each) for name, each in value.items() if each is not None}
    is_nested = isinstance(value, list) and value and isinstance(value[0], dict)
    return [without_nulls(each) for each in value] if is_nested else value


def setup_of(sim: Simulation) -> Json:
    """What a view needs that seldom changes."""
    options, rules = sim.options, [rule_json(board.rule) for board in sim.boards]
    palettes = [palettes_json(board.rule, options.theme) for board in sim.boards]
    channels = [math.prod(board.channels) for board in sim.boards]
    editable = options.editable and not sim.board.recording
    setup = {
        "theme": options.theme if isinstance(options.theme, str) else "custom",
        "palettes": palettes[0],
        "controls": shown_controls(options.controls, editable),
        "editable": editable,
        "cellSize": options.cell_size,
        "overlay": options.overlay,
        "grid": grid_json(sim.subject.grid),
        "diagramRows": diagram_rows(sim.subject.grid) or None,
        "rule": rules[0] | {"mayFlash": any(rule["mayFlash"] for rule in rules)},
    }
    if sim.is_comparison:
        panes = zip(options.labels, rules, palettes, channels, strict=True)
        names = "label", "rule", "palettes", "channels"
        return setup | {"panes": [dict(zip(names, pane, strict=True)) for pane in panes]}
    return setup | {
        "ruleName": sim.board.rule.name,
        "ruleInFiles": sim.board.rule.file_text or "",
        "namedRules": NAMED_RULES,
        "density": float(np.sum(sim.density)),
        "channels": channels[0],
        "hearsClicks": bool(options.click_callbacks),
        "marks": [unwrap(mark).browser_data for mark in options.marks],
        "stops": [stop_data(stop) for stop in options.stops],
        "paletteVersion": options.palette.version if options.palette.patterns else 0,
    }


def frame_of(sim: Simulation) -> Frame:
    picture, shown = picture_of(sim, sim.player.position, sim.camera)
    timeline, player = sim.timeline, sim.player
    start, visits = timeline.start, timeline.history(GRAPH_POINTS)
    replays = [start + end - each.start for each in sim.timelines if (end := each.replay_end)]
    overlay_notice = picture.pop("notice", None)
    header = {
        "take": player.take,
        "start": str(start),
        "replayEnd": str(max(replays)) if replays else None,
        "goal": None if player.goal is None else str(player.goal),
        "brush": _brush_json(sim) if sim.options.editable else None,
        "playing": player.playing,
        "blocking": player.is_blocking,
        "speed": None if math.isinf(player.speed) else player.speed,
        "ownSpeed": None if math.isinf(player.own_speed) else player.own_speed,
        "activity": sim.activity or player.held_for,
        "drawing": timeline.drawing,
        "notKept": why_not_kept(timeline.edits[-1]) if timeline.drawing else "",
        "snapshot": None if picture.get("whole", True) else snapshot_if_sparse(sim.board),
        "notice": asdict(sim.notice) if sim.notice else overlay_notice,
    }
    return header | graph_json(timeline, visits, timeline.end) | picture, shown


def _brush_json(sim: Simulation) -> Json:
    value = np.ravel(brush_value(sim)).tolist()
    brush = {"value": value, "radius": sim.options.brush_radius}
    return brush if (shade := brush_shade(sim)) is None else brush | {"shade": shade}


def graph_json(timeline: Timeline, visits: list[Visit], end: int) -> Json:
    generations, populations, _ = zip(*visits, strict=True)
    span, peak = max(end - timeline.start, 1), max(*populations, 1)
    graph = [
        [(generation - timeline.start) * 1000 // span for generation in generations],
        [population * 100 // peak for population in populations],
    ]
    lines = _lines(timeline.board.rule, visits)
    return {"end": str(end), "graph": graph, "lines": lines, "peak": str(peak)}


def _lines(rule: Automaton, visits: list[Visit]) -> list[list[int | None]] | None:
    """The graph's lines, from 0 to 100: the mean of numbers, or each of a few named states.

    They are None where the rule had other states, and the page draws the population there.
    """
    names = rule.names[1:] if rule.names and 2 < rule.states <= MOST_LINES + 1 else ()
    if "mean" in visits[-1].tallies and not rule.names:
        names = ("mean",)
    lines = np.array([[visit.tallies.get(name, 0) for visit in visits] for name in names], float)
    if not lines.size:
        return None
    is_other = (lines.sum(axis=0) != [visit.population for visit in visits]) & (len(names) > 1)
    top = max(visit.population for visit in visits) if is_other.any() else lines.max()
    if scale := rule.scale:  # stretch the mean to fill the graph, but do not magnify rounding
        top = max(np.ptp(lines), (scale.high - scale.low) / 1000)
        lines -= (lines.min() + lines.max() - top) / 2
    scaled = (100 * lines / (top or 1)).round(6).astype(int).astype(object)
    scaled[:, is_other] = None
    return [list(line) for line in scaled]


def picture_of(sim: Simulation, at: Position, camera: Camera) -> Frame:
    """The part of a frame that changes from one generation to the next."""
    panes = [
        layers.board_layers(timeline, board, passed, camera)
        | ({} if sim.player.playing else layers.value_layers(board, camera))
        for timeline, board, passed in zip(sim.timelines, at.boards, at.passed, strict=True)
    ]
    own, shown = (_comparison_frame if sim.is_comparison else _board_frame)(sim, at, camera)
    for i, pane in enumerate(panes):
        shown |= {_in_pane(name, i): layer for name, layer in pane.items()}
    counts = {"generation": str(at.generation), "population": str(at.boards[0].population)}
    if any(board.rule.scale for board in at.boards):
        own["means"] = [board.cells.mean if board.rule.scale else False for board in at.boards]
    return counts | camera_json(camera) | own, shown


def _in_pane(name: str, pane: int) -> str:
    return f"{name}@{pane}" if pane else name


def _board_frame(sim: Simulation, at: Position, camera: Camera) -> Frame:
    board, timeline, overlay = at.boards[0], sim.timeline, sim.options.overlay
    shown, labels, failure = dict[str, Layer](), None, None
    if overlay and (box := layers.lens_box(board, camera)):
        try:
            check_overlay(board, overlay)
            shown = layers.lens_layers(timeline, board, box, overlay == "convolution")
            labels = layers.object_labels(board, box) if overlay == "objects" else None
        except LifeError as error:
            failure = asdict(Notice(str(error), is_error=True, id=0))
    segment = timeline.segment_at(at.generation)
    is_watched = at.monitor.segment is segment and segment.start.population
    found = at.monitor.repetition if is_watched else None
    header = {
        "whole": layers.is_sent_whole(board.extent),
        "selection": _texts(selected_box(sim)),
        "canUndo": timeline.can_undo,
        "canRedo": timeline.can_redo,
        "ending": _texts(found if found and found.generation <= board.generation else None),
        "labels": labels,
        "overlayFailed": bool(failure),
        "notice": None if board is sim.dismissed_on else failure,
        "printed": segment.printout.up_to(board.generation) or None,
    }
    return header, shown


def _comparison_frame(sim: Simulation, at: Position, camera: Camera) -> Frame:
    found = layers.difference_layers(Subject(at.boards), camera) if sim.options.differences else []
    header: Json = {
        "populations": _texts(board.population for board in at.boards),
        "differing": [count for _, count in found] or [None] * len(at.boards),
    }
    return header, {_in_pane("differs", i): layer for i, (layer, _) in enumerate(found)}


def camera_json(camera: Camera) -> Json:
    aim = camera.aim
    if isinstance(aim, Spot):
        shown = vars(aim) | {"row": str(aim.row), "col": str(aim.col)}
        return {"camera": shown, "follow": camera.follows}
    return {"camera": aim and {"box": _texts(aim)}, "follow": camera.follows}


def rule_json(rule: Automaton) -> Json:
    look = {"names": rule.names and list(rule.names), "hasColors": rule.colors and True}
    return rule.browser_data() | {name: value for name, value in look.items() if value}


def palettes_json(rule: Automaton, theme: Theme) -> list[list[str]]:
    """For a light page, and for a dark one."""
    return [palette(theme, dark, rule.colors) for dark in (False, True)]


def grid_json(grid: Grid) -> Json:
    return {
        "kind": grid.edges.kind,
        "twists": list(grid.edges.twists),
        "shifts": list(grid.edges.shifts),
        "height": grid.height,
        "width": grid.width,
        "boundary": grid.boundary,
    }


def _texts(numbers: Iterable[int] | None) -> list[str] | None:
    return None if numbers is None else [str(number) for number in numbers]


def stamp_json(data: PatternData, source: str, section: str | None = None, phase: int = 0) -> Json:
    """Enough to list the pattern, and preview it at the pointer. `source` is its name here."""
    cells, about, entry = data.cells, data.about, data.about.entry
    preview: list[int] = []
    if cells.population <= LARGEST_PREVIEW and max(cells.box.shape) < 2**31:
        preview = np.column_stack(cells.coordinates()[:2]).ravel().tolist()
    return {
        "source": source,
        "name": about.name or ("Image" if data.is_image else "Pattern"),
        "kind": section or library.KINDS.get(entry.kind if entry else ""),
        "about": " ".join(about.comments)[:300],
        "keywords": " ".join([*(entry.aliases if entry else ()), about.author or ""]),
        "rule": data.rule.file_text if data.rule else None,
        "travel": entry.travel if entry else "",
        "phase": phase,
        "rows": str(cells.box.shape[0]),
        "cols": str(cells.box.shape[1]),
        "cells": preview,
    }


def rle_of(data: PatternData) -> str:
    """RLE for the clipboard. A rule that no file can hold is left out, so the cells still go."""
    if data.rule and not data.rule.file_text:
        comments = dict.fromkeys([*data.about.comments, RULE_LEFT_OUT])
        data = replace(data, rule=None, about=replace(data.about, comments=tuple(comments)))
    return _short(rle.write(data))


def python_arguments(board: BoardState) -> tuple[str, str]:
    """Code for the board's text, and for its rule if the text cannot name that."""
    rule = board.rule
    data = replace(board.file_data, rule=rule if rule.file_text else None, about=About())
    return repr(rle_of(data).strip()), "" if rule.is_named_by_text else _code_of(rule)


def _code_of(rule: Automaton) -> str:
    """A function with no name, such as a lambda, is written as YOUR_FUNCTION."""
    return rule.python_text or replace(rule, text=YOUR_FUNCTION).python_text or YOUR_FUNCTION


def python_of(board: BoardState) -> str:
    """One line that rebuilds the board. A comment, which the page repeats, says what it lacks."""
    scale = board.rule.scale
    if board.recording or scale:  # which RLE cannot hold
        cells, rule = _short(repr(board.cells.array().tolist())), _code_of(board.rule)
        rule += "" if board.grid.edges == WRAP else f", boundary={board.grid.boundary!r}"
    else:
        cells, rule = python_arguments(board)
    if board.recording:
        ends = f", vmin={scale.low!r}, vmax={scale.high!r}" if scale else ""
        return f"LifeWidget.from_frames([{cells}]{ends})  # This is one frame of the recording."
    note = "" if board.rule.python_text else f"  # Put your rule in place of {YOUR_FUNCTION}."
    return f"LifeWidget({cells}, rule={rule}){note}" if rule else f"LifeWidget({cells})"


def _short(text: str) -> str:
    if len(text) > LONGEST_REPLY:
        raise LifeError("That is too large to send to the browser. Use w.save(...) instead.")
    return text
