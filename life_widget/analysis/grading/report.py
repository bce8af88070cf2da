"""What `check` returns, and how it looks."""

from dataclasses import dataclass
from html import escape
from itertools import zip_longest

import numpy as np
from PIL import ImageDraw

from life_widget.analysis.subjects import table_html
from life_widget.cells.arrays import Array, Cells
from life_widget.cells.forms import FormLike
from life_widget.render.images import image_of, png_bytes
from life_widget.render.text import text_picture
from life_widget.render.themes import palette
from life_widget.render.tones import DEATH, tones_of

_CELL_PIXELS, _PICTURE_PIXELS = 28, 280


@dataclass(frozen=True, repr=False)
class Report:
    """Truthy if the function agreed on every board. If not, the smallest board that it failed.

    `got` is None if the function raised, or returned no board. `mistake` names a classic one.
    `passed` of the `total` boards were right, when given in the form `cells`.
    """

    _message: str
    passed: int
    total: int
    cells: FormLike
    given: Array | None = None
    expected: Array | None = None
    got: Array | None = None
    _wrong: Array | None = None
    mistake: str | None = None
    _is_dead_or_alive: bool = True  # if not, the example is shown as numbers

    def __bool__(self) -> bool:
        return self.given is None

    def assert_passed(self) -> None:
        """Raise AssertionError, with this report as its message, unless the function was right."""
        __tracebackhide__ = True  # pytest then leaves this frame out
        if not self:
            raise AssertionError(repr(self))

    def _pictures(self) -> dict[str, Array]:
        pictures = {"given": self.given, "expected": self.expected, "got": self.got}
        return {title: cells for title, cells in pictures.items() if cells is not None}

    def _table(self) -> str:
        def lines(cells: Array) -> list[str]:
            if self._is_dead_or_alive:
                return text_picture(cells.astype(np.uint8)).split()
            return np.array2string(cells, 1000, precision=3, suppress_small=True).splitlines()

        columns = [[title, *lines(cells)] for title, cells in self._pictures().items()]
        if self._wrong is not None and self._wrong.ndim == 2 and self._wrong.size <= 1000:
            columns.append(["wrong", *map("".join, np.where(self._wrong, "X", ".").tolist())])
        widths = [2 + max(map(len, column)) for column in columns]
        rows = zip_longest(*columns, fillvalue="")
        return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)

    def __repr__(self) -> str:
        return f"{self._message}\n{self._table()}".rstrip()

    def _repr_html_(self) -> str:
        text = f'<p style="white-space:pre-wrap">{"✓" if self else "✗"} {escape(self._message)}</p>'
        if not self._is_dead_or_alive:
            return f"{text}<pre>{escape(self._table())}</pre>"
        pngs = [
            _png(cells.astype(np.uint8), self._wrong if title == "got" else None)
            for title, cells in self._pictures().items()
        ]
        heads = ("Given", "Expected", "Got (wrong cells crossed)")[: len(pngs)]
        return text + (table_html([pngs], heads) if pngs else "")


def _png(cells: Cells, wrong: Array | None) -> bytes:
    side = min(max(_PICTURE_PIXELS // max(cells.shape), 4), _CELL_PIXELS)
    image = image_of(tones_of(cells, 2), palette("light"), side)
    pen = ImageDraw.Draw(image)
    for top, left in [] if wrong is None else (np.argwhere(wrong) * side).tolist():
        near, far = side // 4, side - side // 4
        pen.line((left + near, top + near, left + far, top + far), DEATH, side // 7 or 1)
        pen.line((left + far, top + near, left + near, top + far), DEATH, side // 7 or 1)
    return png_bytes(image)
