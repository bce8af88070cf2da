"""Where in a notebook a widget was made, so that the browser can find its earlier drawings.

A widget made by a cell is known by that cell, and by how many the cell had made before. One made by
a callback is known by the cell that made the control, and by the choice that it was made for.
"""

import hashlib
import inspect
import sys
from collections import Counter
from typing import Any

from life_widget.board.state import BoardState
from life_widget.rules.function import UNNAMED

# How VS Code, Jupyter's server and marimo tell the code the name of its notebook.
NOTEBOOK_NAMES = ("__vsc_ipynb_file__", "__session__", "__file__")

Cell = tuple[str, str]  # digests of its id and its code

_made = Counter[object]()  # widgets, by the kernel request that made them
_numbers: dict[tuple[Cell, str], int] = {}  # the widget that a cell itself made for a choice
_cell_of_control: dict[str, Cell] = {}


def _digest(text: object) -> str:
    """Saved pages carry these, and must not give away a path or a student's code."""
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:16] if text else ""


def _world_of(board: BoardState) -> tuple[str, str]:
    """Browsers have filed drawings under these words, so a lambda keeps its first spelling."""
    return board.rule.text.replace(UNNAMED, "<lambda>()"), board.grid.suffix


def ipython_shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def _request() -> dict[str, Any]:
    """The message that the kernel is answering: a cell to run, or a control that has changed."""
    return getattr(ipython_shell(), "parent_header", None) or {}


def _running_cell() -> Cell:
    metadata, content = (_request().get(part, {}) for part in ("metadata", "content"))
    return _digest(metadata.get("cellId")), _digest(content.get("code"))


def _note_controls(_: object) -> None:
    """At the end of a cell, record that it made any controls that are new."""
    manager = getattr(getattr(ipython_shell(), "kernel", None), "comm_manager", None)
    new = getattr(manager, "comms", {}).keys() - _cell_of_control.keys()
    _cell_of_control.update(dict.fromkeys(new, _running_cell()))


def _choice(board: BoardState) -> str:
    """Stands for the notebook's function that is making the board, and its plain arguments."""
    frame, call = inspect.currentframe(), []
    while frame and frame.f_globals.get("__name__") != "__main__":
        frame = frame.f_back
    if frame:
        arguments = inspect.getargvalues(frame)
        given = [arguments.locals.get(name) for name in arguments.args]
        values = [each.get("new") if isinstance(each, dict) else each for each in given]
        call = [frame.f_code.co_name, *(v for v in values if isinstance(v, str | int | float))]
    return _digest((call, _world_of(board), board.about.name))


def origin_json(board: BoardState) -> dict[str, str | int]:
    """The same whenever the notebook makes the same widget again. What is not known is ""."""
    request, names, world = _request(), vars(sys.modules["__main__"]), _digest(_world_of(board))
    cell, number, callback = _running_cell(), 1, {}
    asked, choice = request.get("header", {}).get("msg_id"), _choice(board)
    if control := request.get("content", {}).get("comm_id"):
        cell = _cell_of_control.get(control, cell)
        _made[asked, choice] += 1
        number, callback = _made[asked, choice], {"call": choice}
        if number == 1 and (cell, choice) in _numbers:  # back to the choice that the cell showed
            number, callback = _numbers[cell, choice], {"call": ""}
    elif cell[1]:
        _made[asked] += 1
        number = _made[asked]
        _numbers.setdefault((cell, choice), number)
    return {
        "folder": _digest(ipython_shell() and ipython_shell().starting_dir),
        "notebook": _digest(next(filter(None, map(names.get, NOTEBOOK_NAMES)), "")),
        "cell": cell[0],
        "code": cell[1] or world,
        "number": number,
        "world": world,
        **callback,
    }


def page_origin_json(board: BoardState, frame: bytes) -> dict[str, str | int]:
    """For a saved page, which is known by its address and by what it shows."""
    world = _digest(_world_of(board))
    unknown = {"folder": "", "cell": "", "code": ""}
    return {**unknown, "notebook": _digest(frame), "number": 1, "world": world}


if ipython_shell():  # from the import on, since a control can be made long before any board
    ipython_shell().events.register("post_run_cell", _note_controls)
