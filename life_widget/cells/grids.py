"""The shape of a board's world: its size, and how its edges are joined."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Array, Box, cut_out
from life_widget.errors import LifeError, quoted, suggestion

_SIDE = r"(\d{1,10})(\*?)([+-]\d{1,10})?(\*?)"
_SUFFIX = re.compile(rf"([TPKCS]){_SIDE}(?:,{_SIDE})?", re.ASCII)


class Edges(NamedTuple):
    """How edges are joined, whatever the size. Each pair is (top and bottom, left and right)."""

    kind: str  # Golly's letter: Torus, Plane (dead edges), Klein, Cross, Sphere; or "" if infinite
    twists: tuple[bool, bool] = (False, False)
    shifts: tuple[int, int] = (0, 0)


WRAP, DEAD, INFINITE = Edges("T"), Edges("P"), Edges("")
BOUNDARIES = {"wrap": WRAP, "dead": DEAD, "klein": Edges("K", (True, False)), "infinite": INFINITE}


@dataclass(frozen=True)
class Grid:
    """Edges and a size. A side of 0 is infinite, or not yet chosen."""

    edges: Edges
    height: int = 0
    width: int = 0

    @classmethod
    def parse(cls, text: object) -> "Grid":
        """From a boundary's name, or from Golly's suffix."""
        plain = re.sub(r"\s", "", text).lstrip(":") if isinstance(text, str) else ""
        if plain.lower() in BOUNDARIES:
            return cls(BOUNDARIES[plain.lower()])
        match = _SUFFIX.fullmatch(plain.upper())
        if not match:
            raise LifeError(
                f"Unknown boundary {quoted(text)}.{suggestion(plain, BOUNDARIES)} Use "
                '"wrap", "dead", "klein", "infinite", or a Golly grid such as "T30+5,20".'
            )
        kind, width, height = match[1], int(match[2]), int(match[6] or match[2])
        twists = bool(match[3] or match[5]), bool(match[7] or match[9])
        shifts = int(match[4] or 0), int(match[8] or 0)
        faults = {
            "only a Klein bottle has a twist, on one pair of edges": sum(twists) > (kind == "K"),
            "only one pair of edges may be shifted": all(shifts),
            "only a finite torus or Klein bottle may be shifted": any(shifts)
            and not (kind in "TK" and width and height),
            "only a torus or a plane may have a side of 0": kind in "KCS" and not width * height,
        }
        for fault, found in faults.items():
            if found:
                raise LifeError(f"The grid {quoted(text)} is not valid: {fault}.")
        if not width and not height:
            return cls(INFINITE)
        if kind in "KC":
            twists = (kind == "C" or twists[0], not twists[0])
        return cls(Edges(kind, twists, shifts)).sized(height, width)

    def sized(self, height: int, width: int) -> "Grid":
        """The same edges on another size, with the shifts reduced as Golly reduces them."""
        edges = self.edges
        if edges.kind == "S" and height != width:
            raise LifeError(f"A sphere must be square, not {width} x {height}.")
        if not any(edges.shifts):
            return Grid(edges, height, width)
        across, down = (
            int(bool(shift) and twist and side % 2 == 0)
            if edges.kind == "K"
            else int(np.fmod(shift, side or 1))
            for shift, twist, side in zip(edges.shifts, edges.twists, (width, height), strict=True)
        )
        return Grid(edges._replace(shifts=(across, down)), height, width)

    @property
    def infinite(self) -> bool:
        """Whether it has no end, along one axis or both."""
        return not self.edges.kind or (not self.height) != (not self.width)

    @property
    def is_plane(self) -> bool:
        return not self.edges.kind

    @property
    def is_band(self) -> bool:
        """Whether it is infinite along one axis only: a tube, or a strip with dead edges."""
        return self.infinite and not self.is_plane

    @property
    def size_in_words(self) -> str:
        sides = (self.width, "wide"), (self.height, "high")
        return " and ".join(f"{side:,} {word}" for side, word in sides if side)

    def holds(self, box: Box) -> bool:
        return self.part_of(box) == box

    def part_of(self, box: Box) -> Box:
        """The part of a box that is on the grid."""
        return box & self.across(box)

    def across(self, box: Box) -> Box:
        """The whole grid along a finite axis, and the box's own extent along an infinite one."""
        rows = (0, self.height) if self.height else box[::2]
        cols = (0, self.width) if self.width else box[1::2]
        return Box(rows[0], cols[0], rows[1], cols[1])

    @property
    def has_joins(self) -> bool:
        return self.edges not in (DEAD, INFINITE)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.height, self.width)

    @property
    def suffix(self) -> str:
        """Golly's spelling, without the colon."""
        edges = self.edges
        if edges.kind == "S":
            return f"S{self.width}"
        sides = zip((self.width, self.height), edges.twists, edges.shifts, strict=True)
        return edges.kind + ",".join(
            f"{side}{'*' * (twist and edges.kind == 'K')}{f'{shift:+}' if shift else ''}"
            for side, twist, shift in sides
        )

    @property
    def boundary(self) -> str:
        """The name of the edges if they have one, or else the suffix."""
        if self.is_band:
            return self.suffix
        return next((name for name, e in BOUNDARIES.items() if e == self.edges), self.suffix)

    def fold(self, rows: Array, cols: Array) -> tuple[Array, Array]:
        """The cells on the board that positions past a joined edge stand for."""
        height, width, edges = self.height, self.width, self.edges
        if self.is_band:
            return rows % height if height else rows, cols % width if width else cols
        if edges.kind == "S":
            beyond_rows, beyond_cols = rows // height % 2, cols // width % 2
            rows = np.where(beyond_rows, -1 - rows, rows) % height
            cols = np.where(beyond_cols, -1 - cols, cols) % width
            crossed = beyond_rows != beyond_cols
            return np.where(crossed, cols, rows), np.where(crossed, rows, cols)
        laps, rows = np.divmod(rows, height)
        laps, cols = np.divmod(_carried(cols, laps, width, edges.twists[0], edges.shifts[0]), width)
        return _carried(rows, laps, height, edges.twists[1], edges.shifts[1]) % height, cols

    def padded(self, cells: Array, margin: int) -> Array:
        """The cells, with what lies past the edges drawn round them."""
        if self.edges == WRAP:
            return np.pad(cells, margin, mode="wrap")
        padded = cut_out(cells, self.box.grown(margin))
        if self.edges != DEAD:
            rows, cols = (np.arange(-margin, side + margin) for side in cells.shape)
            outer_rows = rows[rows // self.height != 0, None]
            outer_cols = cols[cols // self.width != 0]
            for row, col in ((outer_rows, cols), (rows[:, None], outer_cols)):
                padded[row + margin, col + margin] = cells[self.fold(row, col)]
        return padded


def _carried(along: Array, laps: Array, side: int, twist: bool, shift: int) -> Array:
    """Where along an edge a cell comes out, after it has crossed that edge `laps` times."""
    # A twisted edge shifts the way that Golly runs it, which is opposite to its manual's diagram.
    return np.where(laps % 2, side - 1 - along - shift, along) if twist else along + laps * shift


def split_grid(text: str) -> tuple[str, Grid | None]:
    """A rule's text, and the grid after its colon."""
    rule, colon, suffix = text.partition(":")
    return rule, Grid.parse(suffix) if colon else None
