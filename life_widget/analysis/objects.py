"""Small repeating objects: their cycle, apgcode and name, and how a board divides into them.

As in Catagolue, the objects are the smallest parts that run alone just as they do together.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import combinations, compress, pairwise
from math import gcd, lcm

import numpy as np
import scipy

from life_widget import library
from life_widget.board.edits import cleared, painted
from life_widget.board.state import BoardState
from life_widget.cells.arrays import Array, Box, Cells, cut_out, live_box
from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.cells.neighborhoods import orientations
from life_widget.cells.points import Points
from life_widget.formats.apgcode import strips
from life_widget.pattern.sources import library_data
from life_widget.rules.automaton import Automaton

Key = tuple[tuple[int, ...], bytes]
_REPEATING_KINDS = (
    "still life",
    "oscillator",
    "spaceship",
    "eater",
    "reflector",
    "other automaton",
)
_TOUCHING = np.ones((3, 3), bool)
SHIP_PERIODS = 16  # the longest period of an escaping ship that is looked for
SLOW_PERIODS = 64  # the longest of an object on a board that has not settled
MOST_ISLANDS_SEARCHED = 8  # more than this in a cluster, and only single islands are split off


def key_of(cells: Array) -> Key:
    return cells.shape, cells.astype(np.uint8).tobytes()


def trimmed(cells: Array) -> Cells:
    return cells[(live_box(cells) or Box(0, 0, 0, 0)).slices]


def speed_text(displacement: tuple[int, int], period: int) -> str | None:
    """Such as "c/4 diagonal". c is one cell a generation."""
    minor, major = sorted(map(abs, displacement))
    if not major:
        return None
    if minor not in (0, major):
        return f"({major},{minor})c/{period} oblique"
    cells, generations = (number // gcd(major, period) for number in (major, period))
    fraction = f"{cells if cells > 1 else ''}c{f'/{generations}' if generations > 1 else ''}"
    return f"{fraction} {'diagonal' if minor else 'orthogonal'}"


@dataclass(frozen=True, eq=False)
class PeriodicObject:
    """A pattern that comes back to its own shape."""

    rule: Automaton
    phases: tuple[Cells, ...]
    corners: tuple[tuple[int, int], ...]  # of each phase, from the first's
    displacement: tuple[int, int]

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def moves(self) -> bool:
        return self.displacement != (0, 0)

    def appearances(self) -> list[Array]:
        """Every phase in every orientation that the rule treats alike."""
        kept = self.rule.symmetries
        return [
            turned
            for phase in self.phases
            for i, turned in enumerate(orientations(phase))
            if i in kept
        ]

    @cached_property
    def apgcode(self) -> str | None:
        if self.rule.states > 2:
            return None
        if self.moves or self.period > 1:
            prefix = f"x{'q' if self.moves else 'p'}{self.period}"
        else:
            prefix = f"xs{np.count_nonzero(self.phases[0])}"
        return f"{prefix}_" + min(map(strips, self.appearances()), key=lambda c: (len(c), c))

    @cached_property
    def name(self) -> str | None:
        return _library_names(self.rule, self.period).get(key_of(self.phases[0]))

    def cells_at(self, generation: int, top: int, left: int) -> set[tuple[int, int]]:
        laps, phase = divmod(generation, self.period)
        corner = np.array([top, left]) + self.corners[phase] + np.multiply(self.displacement, laps)
        return {(row, col) for row, col in (np.argwhere(self.phases[phase]) + corner).tolist()}


def as_periodic(cells: Array, rule: Automaton, limit: int) -> PeriodicObject | None:
    """What the cells are, if alone they repeat within the limit."""
    return as_periodic_by_key(key_of(trimmed(cells)), rule, limit)


@lru_cache(maxsize=2**14)
def as_periodic_by_key(key: Key, rule: Automaton, limit: int) -> PeriodicObject | None:
    if rule.is_opaque or rule.fills_empty_space or not key[1]:
        return None
    cells = first = np.frombuffer(key[1], np.uint8).reshape(key[0])
    phases, corners = [first], [(0, 0)]
    for _ in range(limit):
        cells = cut_out(cells, Box.at(0, 0, cells.shape).grown(rule.reach))
        cells = rule.quick_step(cells, Grid(WRAP, *cells.shape))
        if not (box := live_box(cells)):
            break
        cells = cells[box.slices]
        corner = corners[-1][0] + box.top - rule.reach, corners[-1][1] + box.left - rule.reach
        if np.array_equal(cells, first):
            return PeriodicObject(rule, tuple(phases), tuple(corners), corner)
        phases.append(cells)
        corners.append(corner)
    return None


@cache
def _library_names(rule: Automaton, period: int) -> dict[Key, str]:
    names: dict[Key, str] = {}
    for entry in library.entries():
        data = library_data(entry)
        if entry.kind in _REPEATING_KINDS and (entry.period or 1, data.rule) == (period, rule):
            periodic = as_periodic(data.cells.array(), rule, period)
            names |= dict.fromkeys(
                map(key_of, periodic.appearances() if periodic else ()), entry.name
            )
    return names


@lru_cache(maxsize=16)
def familiar_names(rule: Automaton) -> dict[Key, str]:
    """The name of every appearance of the library's objects of short period."""
    return {
        key: name for period in range(1, 17) for key, name in _library_names(rule, period).items()
    }


def shortest_span(lines: Array, side: int) -> tuple[int, int]:
    """The least half-open span that holds the lines, on an axis that wraps if it has a side."""
    used = sorted(set(lines.tolist()))
    laps = [(later, earlier + side + 1) for earlier, later in pairwise(used) if side]
    return min([(used[0], used[-1] + 1), *laps], key=lambda span: span[1] - span[0])


@dataclass(frozen=True)
class Objects:
    """Live cells from `corner`, and for each the index of its object. None is an unknown one."""

    corner: tuple[int, int]
    rows: Array
    cols: Array
    owners: Array
    kinds: list[PeriodicObject | None]

    @classmethod
    def unknown(cls, board: BoardState) -> "Objects":
        """All of a board's cells, as one object that could not be taken apart."""
        rows, cols, _ = board.cells.coordinates()
        return cls(board.cells.box[:2], rows, cols, np.zeros_like(rows), [None])

    def cells_of(self, chosen: list[bool]) -> Points:
        mask = np.array(chosen, bool)[self.owners]
        return Points.scattered(self.rows[mask], self.cols[mask]).moved(*self.corner)

    def only(self, chosen: list[bool]) -> "Objects":
        mask, kinds = np.array(chosen, bool)[self.owners], list(compress(self.kinds, chosen))
        owners = np.cumsum(chosen, dtype=int)[self.owners[mask]] - 1
        return Objects(self.corner, self.rows[mask], self.cols[mask], owners, kinds)

    def boxes(self, grid: Grid) -> list[Box]:
        """Each object's bounds. Across a wrapped edge, they go on past the bottom or the right."""
        order = np.argsort(self.owners, kind="stable")
        sides = grid.box.shape if grid.edges == WRAP else (0, 0)
        boxes = []
        for cells in np.split(order, np.cumsum(np.bincount(self.owners)))[:-1]:
            rows, cols = map(shortest_span, (self.rows[cells], self.cols[cells]), sides)
            boxes.append(Box(rows[0], cols[0], rows[1], cols[1]).moved(*self.corner))
        return boxes


def _clusters(cells: Array) -> tuple[Array, int]:
    """Label the groups of cells that are near enough to share a neighbour."""
    grown = cells.astype(bool)
    grown[1:] |= grown[:-1].copy()
    grown[:, 1:] |= grown[:, :-1].copy()
    labels: tuple[Array, int] = scipy.ndimage.label(grown, _TOUCHING)
    return labels


def find_objects(board: BoardState, phases: int, limit: int) -> Objects:
    """Split what touches within `phases` generations into objects of period up to `limit`."""
    if not board.population:
        nothing = np.zeros(0, np.int64)
        return Objects((0, 0), nothing, nothing, nothing, [])
    boards = [board]
    for _ in range(phases - 1):
        boards.append(boards[-1].after(1))
    if board.grid.infinite:
        return on_plane([Points.of(each.cells) for each in boards], board.rule, limit)
    envelope = board.cells.array().copy()
    for later in boards[1:]:
        envelope |= later.cells.array()
    for margin in (16, max(16, min(max(envelope.shape), 256))):
        found = _on_grid(board, envelope, margin, limit)
        if len(found.rows) == board.population:
            return found
    # What is left reaches right round the board.
    missing = board.cells.array().copy()
    missing[found.rows, found.cols] = 0
    rest = *np.nonzero(missing), np.full(np.count_nonzero(missing), len(found.kinds))
    rows, cols, owners = map(np.append, (found.rows, found.cols, found.owners), rest)
    return Objects((0, 0), rows, cols, owners, [*found.kinds, None])


def objects_now(board: BoardState) -> Objects:
    """The objects on a board that need not have settled, whatever they are about to hit."""
    found = find_objects(board, 2, SHIP_PERIODS)
    if all(found.kinds):
        return found
    # The rest may be pieces of slower objects, which show when they run without the ships.
    staying = [not (kind and kind.moves) for kind in found.kinds]
    slow = find_objects(
        painted(cleared(board), found.cells_of(staying)), SLOW_PERIODS, SLOW_PERIODS
    )
    owners, mask = found.owners.copy(), np.array(staying)[found.owners]
    mine = np.flatnonzero(mask)[np.lexsort((found.cols[mask], found.rows[mask]))]
    theirs = slow.owners[np.lexsort((slow.cols, slow.rows))]
    is_known = np.array([bool(kind) for kind in slow.kinds])[theirs]
    owners[mine[is_known]] = theirs[is_known] + len(found.kinds)
    used, owners = np.unique(owners, return_inverse=True)
    kinds = found.kinds + slow.kinds
    return replace(found, owners=owners, kinds=[kinds[i] for i in used.tolist()])


def on_plane(phases: list[Points], rule: Automaton, limit: int) -> Objects:
    """As `find_objects`, from coordinates, because escaped gliders make the bounding box vast."""
    first = phases[0]
    top, left = first.box[:2]
    axes = []
    for offsets in (
        np.concatenate([phase.rows + (phase.box.top - top) for phase in phases]),
        np.concatenate([phase.cols + (phase.box.left - left) for phase in phases]),
    ):  # Narrow the wide gaps, so that one number can hold a row and a column.
        used, index = np.unique(offsets, return_inverse=True)
        axes.append(np.diff(used, prepend=used[:1]).clip(max=3).cumsum()[index])
    width = int(axes[1].max()) + 3
    keys, index = np.unique(axes[0] * width + axes[1], return_inverse=True)
    mine = index[: first.population]
    islands = _joined(np.arange(len(keys)), keys, [1, width - 1, width, width + 1])
    two_away = [2, width - 2, width + 2, *range(2 * width - 2, 2 * width + 3)]
    clusters = _joined(islands, keys, two_away)
    rows, cols = np.divmod(keys[mine], width)
    owners, kinds = _assign(rows, cols, islands[mine], clusters[mine], rule, limit)
    return Objects((top, left), first.rows, first.cols, owners, kinds)


def _joined(labels: Array, keys: Array, steps: list[int]) -> Array:
    """New labels, which join the groups of any two sorted keys that are one of the steps apart."""
    pairs = []
    for step in steps:
        others = np.searchsorted(keys, keys + step).clip(max=len(keys) - 1)
        near = np.flatnonzero(keys[others] == keys + step)
        pairs.append((labels[near], labels[others[near]]))
    ends, count = np.hstack(pairs), labels.max() + 1
    links = scipy.sparse.coo_array((np.ones(ends.shape[1]), ends), shape=(count, count))
    return np.asarray(scipy.sparse.csgraph.connected_components(links, directed=False)[1][labels])


def _on_grid(board: BoardState, envelope: Cells, margin: int, limit: int) -> Objects:
    """Draw the board's surroundings round it, and keep one whole copy of each cluster."""
    grid = board.grid
    envelope = grid.padded(envelope, margin)
    clusters, count = _clusters(envelope)
    live = np.flatnonzero(grid.padded(board.cells.array(), margin).view(bool))
    rows, cols = np.divmod(live, envelope.shape[1])
    members, real = clusters[rows, cols], (rows - margin, cols - margin)
    if grid.edges != DEAD:
        real = grid.fold(*real)
    identities = np.full(count + 1, grid.box.area)
    np.minimum.at(identities, members, real[0] * grid.width + real[1])
    for edge in (clusters[:2], clusters[-1:], clusters[:, :2], clusters[:, -1:]):
        identities[edge] = grid.box.area
    kept = np.zeros(count + 1, bool)
    # The copy that is most on the board, because one across a twisted edge heads another way.
    is_real = (real[0] == rows - margin) & (real[1] == cols - margin)
    order = np.argsort(-np.bincount(members[is_real], minlength=count + 1), kind="stable")
    kept[order[np.unique(identities[order], return_index=True)[1][:-1]]] = True
    mask = kept[members]
    rows, cols = rows[mask], cols[mask]
    islands = scipy.ndimage.label(envelope, _TOUCHING)[0][rows, cols]
    owners, kinds = _assign(rows, cols, islands, members[mask], board.rule, limit)
    return Objects((0, 0), real[0][mask], real[1][mask], owners, kinds)


def _assign(
    rows: Array, cols: Array, labels: Array, members: Array, rule: Automaton, limit: int
) -> tuple[Array, list[PeriodicObject | None]]:
    """Each cell's object, from the label of its island and the cluster that it is a member of."""
    # Most islands are small and run alone, so look those up in bulk.
    _, firsts, owners = np.unique(labels, return_index=True, return_inverse=True)
    lefts = cols[firsts]
    np.minimum.at(lefts, owners, cols)
    down, across = rows - rows[firsts][owners], cols - lefts[owners]
    bitmaps = np.zeros(len(firsts), np.uint64)
    np.add.at(bitmaps, owners, np.uint64(1) << (down % 8 * 8 + across % 8).astype(np.uint64))
    bitmaps[owners[(down > 7) | (across > 7)]] = 0
    shapes, which = np.unique(bitmaps, return_inverse=True)
    known = [_small_object(shape, rule, limit) for shape in shapes.tolist()]
    kinds = [known[i] for i in which.tolist()]

    hard = np.flatnonzero(np.isin(members, members[firsts[[not kind for kind in kinds]]]))
    hard = hard[np.argsort(members[hard], kind="stable")]
    for cells in np.split(hard, np.unique(members[hard], return_index=True)[1])[1:]:
        islands, local = np.unique(owners[cells], return_inverse=True)
        picture = Points.in_order(
            rows[cells], cols[cells], local.clip(max=254).astype(np.uint8) + 1
        )
        for group, found in _separate(key_of(picture.array()), rule, limit):
            owners[cells[np.isin(picture.states, group)]] = islands[group[0] - 1]
            kinds[islands[group[0] - 1]] = found
    used, owners = np.unique(owners, return_inverse=True)
    return owners, [kinds[i] for i in used.tolist()]


@lru_cache(maxsize=2**12)
def _small_object(bitmap: int, rule: Automaton, limit: int) -> PeriodicObject | None:
    bits = np.unpackbits(np.array([bitmap], "<u8").view(np.uint8), bitorder="little")
    return as_periodic(bits.reshape(8, 8), rule, limit)


Group = tuple[int, ...]


@lru_cache(maxsize=2**12)
def _separate(key: Key, rule: Automaton, limit: int) -> list[tuple[Group, PeriodicObject | None]]:
    """Divide a picture of numbered islands into the smallest groups that run as they do in it."""
    picture = np.frombuffer(key[1], np.uint8).reshape(key[0])

    def alone(group: Group) -> tuple[PeriodicObject | None, Box]:
        cells = np.isin(picture, group, kind="sort")
        box = live_box(cells) or Box(0, 0, 0, 0)
        return as_periodic_by_key(key_of(cells[box.slices]), rule, limit), box

    def add_up(whole: Group, *parts: Group) -> bool:
        runs = []
        for group in (*parts, whole):
            periodic, box = alone(group)
            if not periodic:
                return False
            runs.append((periodic, box))
        for generation in range(lcm(*(periodic.period for periodic, _ in runs))):
            first, second, both = (s.cells_at(generation, box.top, box.left) for s, box in runs)
            if first | second != both:
                return False
        return True

    def split(group: Group) -> list[Group]:
        largest = len(group) // 2 if len(group) <= MOST_ISLANDS_SEARCHED else 1
        for size in range(1, largest + 1):
            for part in combinations(group, size):
                rest = tuple(island for island in group if island not in part)
                if add_up(group, part, rest):
                    return split(part) + split(rest)
        return [group]

    everything = tuple(range(1, int(picture.max()) + 1))
    if alone(everything)[0]:
        groups = split(everything)
    else:
        groups = [(island,) for island in everything if alone((island,))[0]]
        groups += filter(None, [tuple(i for i in everything if (i,) not in groups)])
    return [(group, alone(group)[0]) for group in groups]


def recognise(cells: Cells, rule: Automaton) -> list[tuple[Box, str]]:
    """The library's objects that stand clear of anything unfamiliar. Nothing is simulated."""
    names, found = familiar_names(rule), []
    clusters = _clusters(cells)[0] * (cells != 0)
    for label, (rows, cols) in enumerate(scipy.ndimage.find_objects(clusters), 1):
        if max(rows.stop - rows.start, cols.stop - cols.start) > 80:
            continue
        cluster = cells[rows, cols] * (clusters[rows, cols] == label)
        for box, name in _named_parts(key_of(cluster), rule) if names else ():
            found.append((box.moved(rows.start, cols.start), name))
    return found


@lru_cache(maxsize=2**12)
def _named_parts(key: Key, rule: Automaton) -> list[tuple[Box, str]]:
    names, cluster = familiar_names(rule), np.frombuffer(key[1], np.uint8).reshape(key[0])
    islands, count = scipy.ndimage.label(cluster, _TOUCHING)
    parts = []
    for label in range(1, count + 1):
        island = cluster * (islands == label)
        name, box = names.get(key_of(trimmed(island))), live_box(island)
        if not name or not box:  # as in a census, the cluster is one object only if it must be
            return [(Box.at(0, 0, cluster.shape), names[key])] if key in names else []
        parts.append((box, name))
    return parts
