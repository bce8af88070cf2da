"""Run-length cell data, as RLE and MCell hold it, read and written with array operations."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.cells.points import MAX_POPULATION, MAX_SPAN, Points, check_population, check_span
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError

CHUNK = 2**16  # characters at a time: memory stays flat, and the arrays stay in cache
PIECE = 2**17  # cells written at a time, for the same reasons
LINE_LENGTH = 70
_NEW_ROW, _UNKNOWN = -1, -2
_SPACE = b" \t\n"

_STATES = np.full(256, _UNKNOWN, np.int16)
_STATES[list(b".b")], _STATES[list(b"oxyz")], _STATES[ord("$")] = 0, 1, _NEW_ROW
_STATES[ord("A") : ord("X") + 1] = range(1, 25)
_TOKEN_END = re.compile(rb"[^0-9a-y]|[bo](?![A-X])")


class Runs(NamedTuple):
    """A stretch of the data, with an item in each array for each run."""

    lengths: Array
    states: Array
    ends: Array  # where each run's letter is in the data


class RunReader:
    """Reads data whose first character is on line `first_line`."""

    def __init__(self, data: str, first_line: int, first_prefix: str = "p") -> None:
        self.text = data.encode("ascii", "replace")
        self.source, self.first_line, self.first_prefix = data, first_line, ord(first_prefix)
        self.data = self.text.translate(None, _SPACE)
        self.shape = (0, 0)  # the rows and columns that the runs, live or dead, were seen to cover
        self.stops_in_gap = False  # whether they end on dead cells, part of the way along a row

    def read(self, check_state: Callable[[int], None]) -> Points:
        """Check everything first, and only then allocate the cells."""
        population = self._survey(check_state)
        rows, cols = np.empty(population, np.int64), np.empty(population, np.int64)
        states = np.empty(population, np.uint8)
        filled = row = col = 0
        for runs in self._chunks():
            breaks = runs.states == _NEW_ROW
            widths = np.where(breaks, 0, runs.lengths)
            ends, run_rows = col + np.cumsum(widths), row + np.cumsum(runs.lengths - widths)
            ends -= np.maximum.accumulate(ends * breaks)
            live = np.flatnonzero(runs.states > 0)
            lengths = runs.lengths[live]
            totals = np.cumsum(lengths)
            part = slice(filled, filled + int(lengths.sum()))
            rows[part] = run_rows[live].repeat(lengths)
            cols[part] = (ends[live] - totals).repeat(lengths) + np.arange(part.stop - filled)
            states[part] = runs.states[live].repeat(lengths)
            filled, row, col = part.stop, int(run_rows[-1]), int(ends[-1])
        return Points.in_order(rows, cols, states)

    def _survey(self, check_state: Callable[[int], None]) -> int:
        """Check the limits and the states, and return the population."""
        self._check(0, check_population, self.data.count(b"o") + self.data.count(b"A"))
        population, height, width, widest = 0, 0.0, 0.0, 0.0
        for runs in self._chunks():
            lengths, highest = runs.lengths.astype(float), int(runs.states.argmax())
            self._check(runs.ends[highest], check_state, int(runs.states[highest]))
            live = np.cumsum(lengths * (runs.states > 0)) + population
            over = int((live > MAX_POPULATION).argmax())
            self._check(runs.ends[over], check_population, int(live[over]))
            population = int(live[-1])
            breaks = runs.states == _NEW_ROW
            height += lengths[breaks].sum()
            row_widths = np.bincount(np.cumsum(breaks), lengths * ~breaks)
            row_widths[0] += width
            width, widest = row_widths[-1], max(widest, row_widths.max())
            self._check(runs.ends[-1], check_span, int(max(height, widest)))
            self.stops_in_gap = runs.states[-1] == 0 and width < widest
        self.shape = int(height + (width > 0)), int(widest)
        return population

    def _chunks(self) -> Iterator[Runs]:
        start = 0
        while start < len(self.data):
            end = _TOKEN_END.search(self.data, start + CHUNK, start + 2 * CHUNK)
            stop = end.end() if end else min(start + 2 * CHUNK, len(self.data))
            yield self._parse(start, stop)
            start = stop

    def _parse(self, start: int, stop: int) -> Runs:
        chars = np.frombuffer(self.data, np.uint8, stop - start, start)
        is_digit = chars - 48 < 10
        if is_digit[-1]:
            self._fail(stop - 1, "The data ends in a count with no letter: it may be cut short.")
        letters = np.flatnonzero(~is_digit)
        codes = chars[letters]
        states = _STATES[codes]
        digits = np.diff(letters, prepend=-1) - 1
        if digits.max() > 19:
            self._check(start + letters[digits.argmax()], check_span, MAX_SPAN)
        lengths = (digits == 0).astype(np.uint64)
        for place in range(digits.max()):
            some = np.flatnonzero(digits > place)
            lengths[some] += (chars[letters[some] - 1 - place] - 48) * np.uint64(10**place)
        # In "3pA", the p adds a multiple of 24 to the state A, and the count stands before it.
        pages = codes[:-1] - self.first_prefix
        prefixes = np.flatnonzero((pages < 10) & (codes[1:] - 65 < 24) & (digits[1:] == 0))
        if len(prefixes):
            states[prefixes + 1] += 24 * (pages[prefixes].astype(np.int16) + 1)
            lengths[prefixes + 1] = lengths[prefixes]
            lengths, states, letters = (np.delete(a, prefixes) for a in (lengths, states, letters))
        for wrong, fault in (
            (states == _UNKNOWN, "{!r} does not belong in run-length data."),
            (states > 255, "There is no state above 255."),
            (lengths == 0, "A run of {!r} has a count of 0."),
        ):
            if wrong.any():
                self._fail(start + letters[wrong.argmax()], fault)
        return Runs(np.minimum(lengths, MAX_SPAN).astype(np.int64), states, start + letters)

    def _locate(self, position: int) -> tuple[int, str]:
        """The line and the character at a position in the data without its spaces."""
        start = 0
        while position >= (count := len(self.text[start : start + CHUNK].translate(None, _SPACE))):
            start, position = start + CHUNK, position - count
        chunk = np.frombuffer(self.text[start : start + CHUNK], np.uint8)
        index = start + int(np.flatnonzero(~np.isin(chunk, list(_SPACE)))[position])
        return self.first_line + self.text.count(b"\n", 0, index), self.source[index]

    def _fail(self, position: int, message: str) -> NoReturn:
        line, character = self._locate(position)
        raise LifeError(f"Line {line}: {message.format(character)}")

    def _check(self, position: int, check: Callable[[int], None], value: int) -> None:
        try:
            check(value)
        except LifeError as error:
            raise LifeError(f"Line {self._locate(position)[0]}: {error}") from None


def _symbol(state: int, multi_state: bool) -> str:
    if state == _NEW_ROW:
        return "$"
    if not multi_state:
        return "bo"[state]
    page, letter = divmod(state - 1, 24)
    return ("" if page == 0 else chr(ord("o") + page)) + chr(65 + letter) if state else "."


def write_runs(cells: CellStore, multi_state: bool) -> Iterator[str]:
    """The data and its `!`, some lines at a time. No line parts a count from its letter."""
    check_population(cells.population)
    last, unfinished = (0, -1), ""
    for rows, cols, states in cells.coordinates_in_pieces(PIECE):
        if len(rows):
            *lines, unfinished = _wrapped(unfinished + _runs(rows, cols, states, last, multi_state))
            last = int(rows[-1]), int(cols[-1])
            if lines:
                yield "\n".join(lines)
    yield from _wrapped(unfinished + "!")


def _wrapped(text: str) -> list[str]:
    return re.findall(rf".{{0,{LINE_LENGTH - 1}}}[^0-9p-y]", text)


def _runs(rows: Array, cols: Array, states: Array, last: tuple[int, int], multi_state: bool) -> str:
    """The text for live cells that come after the one at `last`."""
    downs = np.diff(rows, prepend=last[0])
    gaps = np.where(downs > 0, cols, np.diff(cols, prepend=last[1]) - 1)
    starts = np.flatnonzero((downs > 0) | (gaps > 0) | (np.diff(states, prepend=0) != 0))
    lengths = np.stack([downs[starts], gaps[starts], np.diff(starts, append=len(rows))], axis=1)
    kinds = np.tile(np.array([_NEW_ROW, 0, 0], np.int16), (len(starts), 1))
    kinds[:, 2] = states[starts]
    return _spelled(lengths[lengths > 0], kinds[lengths > 0], multi_state)


def _spelled(lengths: Array, kinds: Array, multi_state: bool) -> str:
    counts, which = np.unique(lengths, return_inverse=True)
    keys, index = np.unique(which * 257 + kinds + 1, return_inverse=True)
    tokens = [
        (str(count) if count > 1 else "") + _symbol(kind, multi_state)
        for count, kind in zip(counts[keys // 257].tolist(), (keys % 257 - 1).tolist(), strict=True)
    ]
    return "".join(np.array(tokens, object)[index])
