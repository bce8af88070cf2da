"""Run-length cell data, as RLE and MCell hold it, read and written with array operations."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from life_widget.cells.arrays import Array
from life_widget.cells.points import MAX_POPULATION, MAX_SPAN, Points, check_population, check_span
from life_widget.cells.store import CellStore
from life_widget.errors import LifeError

CHUNK = 2**16  # characters at a time: memory stays flat, and the arrays stay in cache
PIECE = 2**17  # cells written at a time, for the same reasons
LINE_LENGTH = 70
_NEW_ROW, _UNKNOWN = -1, -2

_STATES = np.full(256, _UNKNOWN, np.int16)
_STATES[list(b".b")], _STATES[list(b"oxyz")], _STATES[ord("$")] = 0, 1, _NEW_ROW
_STATES[ord("A") : ord("X") + 1] = range(1, 25)
# A character that surely ends a run, so that the data may be cut after it.
_RUN_END = re.compile(rb"[^0-9a-y]|[bo](?![A-X])")


class Runs(NamedTuple):
    """A stretch of the data, with an item in each array for each run."""

    lengths: Array
    states: Array
    positions: Array  # where each run's letter is in the data


class RunReader:
    """Reads data whose first character is on line `first_line`.

    States above 24 take two letters. `first_prefix` is the first letter of state 25.
    """

    def __init__(self, text: str, first_line: int, first_prefix: str = "p") -> None:
        self.text, self.first_line, self.first_prefix = text, first_line, ord(first_prefix)
        self.data = text.encode("ascii", "replace").translate(None, b" \t\n")
        self.shape = (0, 0)  # the rows and columns that the runs, live or dead, were seen to cover
        self.stops_in_gap = False  # whether they end on dead cells, part of the way along a row

    def read(self, check_state: Callable[[int], None]) -> Points:
        """Check all the runs first, and only then allocate the cells."""
        chunks = list(self._live_runs(check_state))
        stop = sum(int(lengths.sum()) for lengths, *_ in chunks)
        rows, cols = np.empty(stop, np.int64), np.empty(stop, np.int64)
        states = np.empty(stop, np.uint8)
        while chunks:  # from the end, freeing each chunk as it is used
            lengths, run_rows, ends, run_states = chunks.pop()
            part = slice(start := stop - int(lengths.sum()), stop)
            rows[part] = run_rows.repeat(lengths)
            cols[part] = (ends - lengths.cumsum()).repeat(lengths) + np.arange(stop - start)
            states[part] = run_states.repeat(lengths)
            stop = start
        return Points.in_order(rows, cols, states)

    def _live_runs(self, check_state: Callable[[int], None]) -> Iterator[tuple[Array, ...]]:
        """For each chunk, its live runs' lengths, rows, columns just past the end, and states."""
        self._check(0, check_population, self.data.count(b"o") + self.data.count(b"A"))
        population = row = col = widest = 0
        for lengths, states, positions in self._chunks():
            is_break, live = states == _NEW_ROW, np.flatnonzero(states > 0)
            widths = lengths * ~is_break
            rows, ends = row + (lengths - widths).cumsum(), col + widths.cumsum()
            ends -= np.append(0, ends[is_break])[is_break.cumsum()]  # each row starts again at 0
            totals = population + (lengths * (states > 0)).cumsum()
            self._check(positions[states.argmax()], check_state, int(states.max()))
            for check, values, limit in (
                (check_population, totals, MAX_POPULATION + 1),
                (check_span, np.maximum(rows, ends), MAX_SPAN),
            ):
                first = (values >= limit).argmax()  # values after that one may have overflowed
                self._check(positions[first], check, int(values[first]))
            population, row, col = int(totals[-1]), int(rows[-1]), int(ends[-1])
            widest = max(widest, int(ends.max()))
            self.shape = row + (col > 0), widest
            self.stops_in_gap = states[-1] == 0 and col < widest
            yield lengths[live], rows[live], ends[live], states[live].astype(np.uint8)

    def _chunks(self) -> Iterator[Runs]:
        start = 0
        while start < len(self.data):
            end = _RUN_END.search(self.data, start + CHUNK, start + 2 * CHUNK)
            stop = end.end() if end else min(start + 2 * CHUNK, len(self.data))
            yield self._parse(start, stop)
            start = stop

    def _parse(self, start: int, stop: int) -> Runs:
        chars = np.frombuffer(self.data, np.uint8, stop - start, start)
        is_digit = chars - ord("0") < 10
        if is_digit[-1]:
            raise self._error(
                stop - 1, "The data ends in a count with no letter: it may be cut short."
            )
        letters = np.flatnonzero(~is_digit)
        codes = chars[letters]
        states = _STATES[codes]
        digits = np.diff(letters, prepend=-1) - 1
        if digits.max() > 19:
            self._check(start + letters[digits.argmax()], check_span, MAX_SPAN)
        lengths = (digits == 0).astype(np.uint64)
        for place in range(digits.max()):
            some = np.flatnonzero(digits > place)
            lengths[some] += (chars[letters[some] - 1 - place] - ord("0")) * np.uint64(10**place)
        # In "3pA", the p adds a multiple of 24 to the state A, and the count stands before it.
        pages = codes[:-1] - self.first_prefix
        prefixes = np.flatnonzero((pages < 10) & (codes[1:] - ord("A") < 24) & (digits[1:] == 0))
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
                raise self._error(start + letters[wrong.argmax()], fault)
        return Runs(np.minimum(lengths, MAX_SPAN).astype(np.int64), states, start + letters)

    def _error(self, position: int, message: str) -> LifeError:
        """An error about a position in `data`. The character there replaces "{!r}"."""
        up_to_it = re.match(rf"(?:[ \t\n]*+.){{{position + 1}}}+", self.text)
        index = up_to_it.end() - 1 if up_to_it else 0
        line = self.first_line + self.text.count("\n", 0, index)
        return LifeError(f"Line {line}: " + message.replace("{!r}", repr(self.text[index])))

    def _check(self, position: int, check: Callable[[int], None], value: int) -> None:
        try:
            check(value)
        except LifeError as error:
            raise self._error(position, str(error)) from None


def _symbol(state: int, multi_state: bool) -> str:
    if state == _NEW_ROW:
        return "$"
    if not multi_state:
        return "bo"[state]
    page, letter = divmod(state - 1, 24)
    return ("" if page == 0 else chr(ord("o") + page)) + chr(ord("A") + letter) if state else "."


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
    """Each different run is spelt only once, because a large pattern repeats a few many times."""
    counts, which = np.unique(lengths, return_inverse=True)
    keys, index = np.unique(which * 257 + kinds + 1, return_inverse=True)
    tokens = [
        (str(count) if count > 1 else "") + _symbol(kind, multi_state)
        for count, kind in zip(counts[keys // 257].tolist(), (keys % 257 - 1).tolist(), strict=True)
    ]
    return "".join(np.array(tokens, object)[index])
