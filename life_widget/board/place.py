"""Adding a pattern to a board: flipped, turned, put at a place, and run on to a phase."""

from typing import NamedTuple

from life_widget.arguments import one_of, whole
from life_widget.board.create import centred, check_states
from life_widget.board.edits import cleared, painted, with_numbers
from life_widget.board.state import BoardState
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError, warn
from life_widget.formats.data import PatternData
from life_widget.pattern.emission import heading_of
from life_widget.pattern.motion import HEADINGS, evolved
from life_widget.pattern.sources import outer_box, recognised, values_of
from life_widget.pattern.turns import Turn, check_hexagons, checked_axis, checked_turns
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import LIFE
from life_widget.rules.tables.search import KnownRules


class Pose(NamedTuple):
    """The arguments of `Board.placed` that say how the pattern lies, as the user gave them."""

    turns: int = 0
    flip: int | None = None
    phase: int = 0
    heading: str | None = None


def _turn_towards(heading: object, flip: int | None, data: PatternData, rule: Automaton) -> Turn:
    heading = one_of(heading.upper() if isinstance(heading, str) else heading, "heading", HEADINGS)
    possible = set()
    # A ship that moves like a knight needs a flip for half its headings. The user's flip is kept.
    for axis in (None, 1) if flip is None else (flip,):
        for turn in (Turn.after(axis, turns) for turns in range(4)):
            if rule.hexagonal and turn.flip_rows != turn.flip_cols:
                continue  # that would tear the pattern
            if (found := heading_of(turn.of(data.cells, data.cells.box), rule)) == heading:
                return turn
            possible.add(found)
    name = data.about.name or "The pattern"
    if listed := [repr(each) for each in HEADINGS if each in possible]:
        raise LifeError(f"{name} cannot head {heading}. It can head {', '.join(listed)}.")
    raise LifeError(
        f"{name} can take no heading: under {rule.name}, it was not seen to travel or fire in any "
        "one direction. Use turns and flip instead."
    )


def _chosen_turn(pose: Pose, data: PatternData, board: BoardState) -> Turn:
    turns = checked_turns(pose.turns)
    flip = None if pose.flip is None else checked_axis(pose.flip, "flip")
    if pose.heading is None:
        check_hexagons(board.rule, flip, turns)
        return Turn.after(flip, turns)
    if pose.turns:
        raise LifeError("heading chooses the turns, so give either heading or turns, not both.")
    rule = board.rule
    if rule.is_opaque:  # a user's function cannot run on the plane, so use the pattern's rule
        rule = data.rule if data.rule and not data.rule.is_opaque else LIFE
    return _turn_towards(pose.heading, flip, data, rule)


def _at_phase(cells: CellStore, phase: int, board: BoardState) -> CellStore:
    if phase > 0 and board.rule.why_bounded:  # it cannot run on the plane, so use a blank board
        return painted(cleared(board), cells).after(phase).cells
    return evolved(cells, board.rule, phase) if phase else cells


def placed(
    board: BoardState, source: object, row: int | None, col: int | None, pose: Pose
) -> BoardState:
    """With the source's live cells added, their top-left corner at (row, col) or centred."""
    scale = board.rule.scale
    data = recognised(source, KnownRules(in_use=(board.rule,)), scale)
    if isinstance(data, BoardState):
        data = values_of(data.cells.array(), scale) if data.rule.scale else data.file_data
    if scale and (pose.phase or (pose.heading and data.kind == "values")):
        raise LifeError("Numbers cannot run apart from their board. Leave out phase and heading.")
    check_states(data, board.rule)
    turn, phase = _chosen_turn(pose, data, board), whole(pose.phase, "phase")
    frame = outer_box(data)
    top, left = centred(frame.shape[::-1] if turn.transposed else frame.shape, board.grid)
    if data.kind == "coordinates":  # its cells keep their coordinates
        top, left = frame.top, frame.left
    top = top if row is None else whole(row, "row")
    left = left if col is None else whole(col, "col")
    if scale and data.kind == "values":
        numbers = data.cells.window(frame)
        numbers = numbers.swapaxes(0, 1) if turn.transposed else numbers
        numbers = numbers[:: -1 if turn.flip_rows else 1, :: -1 if turn.flip_cols else 1]
        return with_numbers(board, numbers, top, left)
    result = painted(board, _at_phase(turn.of(data.cells, frame).moved(top, left), phase, board))
    if data.rule and data.rule != board.rule and not board.rule.is_opaque:
        warn(
            f"{data.about.name or 'The pattern'} was made for the rule {data.rule}, "
            f"but this board runs {board.rule}, so it may behave differently."
        )
    return result
