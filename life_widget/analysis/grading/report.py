"""What `check` returns, and how it looks."""

from dataclasses import dataclass, field
from html import escape

import numpy as np
from PIL import ImageDraw

from life_widget.analysis.subjects import table_html
from life_widget.cells.arrays import Cells
from life_widget.render.images import image_of, png_bytes
from life_widget.render.text import text_picture
from life_widget.render.themes import DEATH, palette
from life_widget.render.tones import tones_of

_CELL_PIXELS, _PICTURE_PIXELS = 28, 280


@dataclass(frozen=True, repr=False)
class Report:
    """Truthy if the function agreed on every board. If not, the smallest board that it failed.

    `got` is None if the function raised, or returned no board. `mistake` names a classic one.
    `passed` of the `total` boards were right, when given as `cells`: "array", "lists" or "set".
    """

    given: Cells | None = None
    expected: Cells | None = None
    got: Cells | None = None
    mistake: str | None = None
    _message: str = field(default="")
    passed: int = 0
    total: int = 0
    cells: str = "array"

    def __bool__(self) -> bool:
        return self.given is None

    def _pictures(self) -> dict[str, Cells]:
        pictures = {"given": self.given, "expected": self.expected, "got": self.got}
        return {title: cells for title, cells in pictures.items() if cells is not None}

    def __repr__(self) -> str:
        columns = {title: text_picture(cells).split() for title, cells in self._pictures().items()}
        if self.got is not None:
            wrong = (self.got != self.expected).astype(np.uint8)
            columns["wrong"] = text_picture(wrong).replace("O", "X").split()
        width = 2 + max(
            (len(row) for rows in columns.values() for row in ("expected", *rows)), default=0
        )
        table = [list(columns), *zip(*columns.values(), strict=True)]
        lines = ["".join(text.ljust(width) for text in row).rstrip() for row in table]
        return "\n".join([self._message, *lines]).rstrip()

    def _repr_html_(self) -> str:
        text = f'<p style="white-space:pre-wrap">{"✓" if self else "✗"} {escape(self._message)}</p>'
        pictures = self._pictures()
        pngs = [
            _png(cells, cells != self.expected if title == "got" else np.zeros(cells.shape, bool))
            for title, cells in pictures.items()
        ]
        heads = ("Given", "Expected", "Got (wrong cells crossed)")[: len(pngs)]
        return text + (table_html([pngs], heads) if pngs else "")


def _png(cells: Cells, wrong: Cells) -> bytes:
    side = min(max(_PICTURE_PIXELS // max(cells.shape), 4), _CELL_PIXELS)
    image = image_of(tones_of(cells, 2), palette("light"), side)
    pen = ImageDraw.Draw(image)
    for top, left in (np.argwhere(wrong) * side).tolist():
        near, far = side // 4, side - side // 4
        pen.line((left + near, top + near, left + far, top + far), DEATH, side // 7 or 1)
        pen.line((left + far, top + near, left + near, top + far), DEATH, side // 7 or 1)
    return png_bytes(image)
