"""Reading .rule files, and where a rule's name may be looked up.

Text alone never leads to the disk. Only while a pattern file is read is its folder searched.
"""

import os
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from life_widget.errors import LifeError
from life_widget.rules.automaton import Automaton
from life_widget.rules.tables.table import PLAIN_NAME, TableRule

MAX_BYTES = 2**25

_read = lru_cache(maxsize=16)(TableRule.read)  # by content, so an edited file is read anew


@dataclass(frozen=True)
class KnownRules:
    """What a rule's name may mean, besides the rules that are built in."""

    chosen: Automaton | None = None  # given as rule=, so it stands in for a name that is unknown
    in_use: tuple[Automaton, ...] = ()  # such as the rule of the board that a pattern is meant for
    pattern_file: Path | None = None  # whose folder is searched

    def at_hand(self, name: str) -> Automaton | None:
        rules = filter(None, (self.chosen, *self.in_use))
        return next((r for r in rules if r.file_text == name and not r.is_named_by_text), None)

    def beside(self, name: str) -> Automaton | None:
        return _in_folder(self.pattern_file.parent, name) if self.pattern_file else None

    def in_collection(self, name: str) -> Automaton | None:
        """Golly keeps its tables in a folder Rules, next to its folder Patterns."""
        folders = self.pattern_file.absolute().parents if self.pattern_file else ()
        patterns = next((folder for folder in folders if folder.name == "Patterns"), None)
        return _in_folder(patterns.with_name("Rules"), name) if patterns else None


BUILT_IN = KnownRules()


def _in_folder(folder: Path, name: str) -> Automaton | None:
    path = folder / f"{name}.rule"
    if not (PLAIN_NAME.fullmatch(name) and os.path.isfile(path)):  # noqa: PTH113 (Path's raises)
        return None
    rule = read_rule_file(path)
    return rule if rule.text == name else replace(rule, text=name)


def read_rule_file(path: Path) -> TableRule:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise LifeError(f"The file is too large: the limit is {MAX_BYTES:,} bytes.")
        return _read(content.decode("utf-8-sig", "replace"), path)
    except OSError as error:
        where = "" if path.is_absolute() else f" The current folder is {Path.cwd()}."
        raise LifeError(f"Cannot read {str(path)!r}: {error.strerror}.{where}") from error
    except LifeError as error:
        raise LifeError(f"{path.name}: {error}") from None
