"""Saving a pattern file, in the format that its suffix names."""

import gzip
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.errors import LifeError, warn
from life_widget.files import replacing, write_atomically
from life_widget.formats import dumps, life10x, macrocell, plaintext, rle
from life_widget.formats.data import PatternData, check_length
from life_widget.rules import larger
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import UnknownRuleError, parse
from life_widget.rules.tables.search import KnownRules
from life_widget.rules.tables.table import TableRule

# A writer gives lines of text without their ends, or else bytes.
WRITERS: dict[str, Callable[[PatternData], Iterable[str | bytes]]] = {
    ".rle": rle.lines,
    ".mc": macrocell.write,
    ".cells": plaintext.write,
    ".lif": life10x.write,
    ".life": life10x.write,
    ".npy": dumps.write_npy,
}


def write_file(pattern: PatternData, path: Path) -> None:
    """Write in the format that the suffix names; gzipped if .gz follows it."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if not (write := WRITERS.get(suffix)):
        raise LifeError(
            f"Cannot tell a format from the name {path.name!r}. Pattern files end in .rle, .cells, "
            ".lif, .mc or .npy. A widget also saves .png, .svg, .gif, .mp4 and .html."
        )
    is_gzipped = path.suffix.lower() == ".gz"
    with (
        replacing(path) as raw,
        _rule_kept_beside(None if suffix == ".npy" else pattern.rule, path) as rule,
        gzip.GzipFile("", "wb", 6, raw, mtime=0) if is_gzipped else nullcontext(raw) as file,
    ):
        for piece in write(replace(pattern, rule=rule or pattern.rule)):
            file.write(f"{piece}\n".encode() if isinstance(piece, str) else piece)
            check_length(file.tell())  # a larger file could not be read back
    # Golly takes no rule from the other formats.
    if rule and suffix in (".rle", ".mc") and (why := _golly_limit(rule, pattern.grid, suffix)):
        warn(f"{path.name} is saved, and opens here. But the program Golly {why}.")


@contextmanager
def _rule_kept_beside(rule: Automaton | None, pattern_file: Path) -> Iterator[Automaton | None]:
    """The rule as the file should name it. If the block succeeds, a table's own file is written.

    A table whose name means another rule in that folder becomes Name-v2, and so on. So no file
    is replaced, and no other pattern there changes its rule.
    """
    if not isinstance(rule, TableRule):
        yield rule
        return
    for name in (rule.text, *(f"{rule.text}-v{version}" for version in range(2, 1000))):
        path = pattern_file.with_name(f"{name}.rule")
        meaning = _meaning(name, pattern_file)
        if meaning == rule or (meaning is None and not os.path.lexists(path)):
            yield replace(rule, text=name)
            if meaning is None:
                write_atomically(path, f"@RULE {name}\n{rule.body}".encode())
            return
    raise LifeError(f"This folder has too many rules named {rule}. Save in another folder.")


def _meaning(name: str, pattern_file: Path) -> Automaton | LifeError | None:
    """The rule or the error that the name would give in that file, or None if it is not known."""
    try:
        return parse(name, KnownRules(pattern_file=pattern_file))
    except UnknownRuleError:
        return None
    except LifeError as error:
        return error


def _golly_limit(rule: Automaton, grid: Grid | None, suffix: str) -> str | None:
    """What Golly will get wrong with such a file, in words that follow its name; or None."""
    if spelling := larger.SPELLING.fullmatch(rule.text):
        if suffix == ".mc":
            return "cannot open Larger than Life in a .mc file. Save as .rle for Golly"
        if grid and not grid.is_plane:
            if grid.infinite or grid.edges not in (WRAP, DEAD):
                return 'runs Larger than Life only with the boundary "wrap", "dead" or "infinite"'
            if min(grid.box.shape) < (least := 2 * int(spelling["range"])):
                return f"would enlarge the board, whose sides are under {least}, twice the range"
        if not spelling["middle"]:
            return "3.3 cannot open a rule that lists its counts"
    elif rule.table and rule.fills_empty_space:
        if rule.states > 2:
            return "cannot open a Generations rule with B0"
        if suffix == ".mc" and not rule.table[-1]:
            return "cannot open this B0 rule in a .mc file. Save as .rle for Golly"
    return None
