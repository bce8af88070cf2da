"""Where in a notebook a widget was made, so that the browser can find its earlier drawings."""

import hashlib
import sys
from collections import Counter

from life_widget.board.state import BoardState

# How VS Code, Jupyter's server and marimo tell the code the name of its notebook.
NOTEBOOK_NAMES = ("__vsc_ipynb_file__", "__session__", "__file__")

_made = Counter[int]()  # widgets, by the run of a cell that made them


def _digest(text: object) -> str:
    """Saved pages carry these, and must not give away a path or a student's code."""
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:16] if text else ""


def _world_of(board: BoardState) -> tuple[str, str]:
    return board.rule.text, board.grid.suffix


def origin_json(board: BoardState) -> dict[str, str | int]:
    """The same whenever the same cell makes the widget again. What is not known is ""."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    request = getattr(shell, "parent_header", None) or {}
    names, world = vars(sys.modules["__main__"]), _world_of(board)
    code = request.get("content", {}).get("code")
    if shell:
        _made[shell.execution_count] += 1
    return {
        "folder": _digest(shell and shell.starting_dir),
        "notebook": _digest(next(filter(None, map(names.get, NOTEBOOK_NAMES)), "")),
        "cell": _digest(request.get("metadata", {}).get("cellId")),
        "code": _digest(code or world),
        "number": _made[shell.execution_count] if shell and code else 1,
        "world": _digest(world),
    }


def page_origin_json(board: BoardState, frame: bytes) -> dict[str, str | int]:
    """For a saved page, which is known by its address and by what it shows."""
    world = _digest(_world_of(board))
    unknown = {"folder": "", "cell": "", "code": ""}
    return {**unknown, "notebook": _digest(frame), "number": 1, "world": world}
