"""Running a user's own step function."""

import traceback

import numpy as np

from life_widget.cells.arrays import Cells, as_cells
from life_widget.errors import LifeError
from life_widget.rules.rule import Law


def call_step(cells: Cells, law: Law) -> Cells:
    """The function's answer for a signed, writable copy of the cells, checked."""
    assert law.function
    try:
        answer = law.function(cells.astype(np.int64))
    except Exception as error:
        raise LifeError(f"{law.text} raised {describe(error)}") from error
    if answer is None:
        raise LifeError(f"{law.text} returned None. End it with `return` and the new cells.")
    try:
        after = as_cells(answer)
    except LifeError as error:
        raise LifeError(f"{law.text} did not return a board. {error}") from None
    if after.shape != cells.shape:
        raise LifeError(f"{law.text} was given shape {cells.shape} but returned {after.shape}.")
    if after.max() > 1:
        raise LifeError(f"{law.text} returned a cell of {after.max()}. Cells must be 0 or 1.")
    return after


def describe(error: BaseException) -> str:
    """The error, and the last line of the user's own code that led to it."""
    text = f"{type(error).__name__}: {error}"
    lines = traceback.extract_tb(error.__traceback__)
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    for line, frame in reversed(list(zip(lines, frames, strict=True))):
        ours = frame.f_globals.get("__name__", "").startswith("life_widget.")
        if not ours and "-packages" not in line.filename:
            place = f"{text}\nat line {line.lineno} in {line.name}"
            return f"{place}: {line.line}" if line.line else place
    return text
