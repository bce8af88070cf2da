"""What a pattern file needs, so that it opens under the rule that it was saved with."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from life_widget.cells.grids import DEAD, WRAP, Grid
from life_widget.errors import LifeError, warn
from life_widget.files import write_atomically
from life_widget.rules import larger
from life_widget.rules.automaton import Automaton
from life_widget.rules.parse import UnknownRuleError, parse
from life_widget.rules.tables.search import KnownRules
from life_widget.rules.tables.table import TableRule


@contextmanager
def rule_kept_beside(rule: Automaton | None, pattern_file: Path) -> Iterator[Automaton | None]:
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
    """What reading the name there would give, or None if it is not known."""
    try:
        return parse(name, KnownRules(pattern_file=pattern_file))
    except UnknownRuleError:
        return None
    except LifeError as error:
        return error


def warn_if_not_for_golly(
    rule: Automaton, grid: Grid | None, path: Path, is_macrocell: bool
) -> None:
    """Golly has limits that this package has not."""
    why = None
    if spelling := larger.SPELLING.fullmatch(rule.text):
        why = _why_not_larger(spelling, grid, is_macrocell)
    elif rule.table and rule.fills_empty_space:
        if rule.states > 2:
            why = "cannot open a Generations rule with B0"
        elif is_macrocell and not rule.table[-1]:
            why = "cannot open this B0 rule in a .mc file. Save as .rle for Golly"
    if why:
        warn(f"{path.name} is saved, and opens here. But the program Golly {why}.")


def _why_not_larger(spelling: re.Match[str], grid: Grid | None, is_macrocell: bool) -> str | None:
    if is_macrocell:
        return "cannot open Larger than Life in a .mc file. Save as .rle for Golly"
    if grid and not grid.is_plane:
        if grid.infinite or grid.edges not in (WRAP, DEAD):
            return 'runs Larger than Life only with the boundary "wrap", "dead" or "infinite"'
        if min(grid.box.shape) < (least := 2 * int(spelling["range"])):
            return f"would enlarge the board, because its sides are under {least}, twice the range"
    return None if spelling["middle"] else "3.3 cannot open a rule that lists its counts"
