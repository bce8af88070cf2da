"""Reading rule files, and where a rule's name may be looked up.

Text alone never leads to the disk. Only while a pattern file is read is its folder searched.
"""

import os
import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from life_widget.errors import LifeError, prefixed
from life_widget.files import reading
from life_widget.rules.automaton import Automaton
from life_widget.rules.tables.table import PLAIN_NAME, TableRule

MAX_BYTES = 2**25
SUFFIXES = (".rule", ".table", ".tree")  # the last two are from older versions of Golly

_FIRST_LINE = re.compile(r"@(RULE|TABLE|TREE)|(n_states|neighborhood|symmetries) *:|num_\w+ *=")
_read = lru_cache(maxsize=16)(TableRule.read)  # by content, so an edited file is read anew


@dataclass(frozen=True)
class KnownRules:
    """What a rule's name may mean, besides the rules that are built in."""

    chosen: Automaton | None = None  # given as rule=, so it stands in for a name that is unknown
    in_use: tuple[Automaton, ...] = ()  # such as the rule of the board that a pattern is meant for
    pattern_file: Path | None = None  # whose folder is searched
    in_browser: bool = False  # where there is no folder, and the file must be opened instead

    def at_hand(self, name: str) -> Automaton | None:
        """A rule from a user's file that is loaded already, if it has this name."""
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


@cache
def built_in_table(name: str) -> TableRule:
    return TableRule.read(Path(__file__).with_name(f"{name}.rule").read_text("utf-8"))


def _in_folder(folder: Path, name: str) -> Automaton | None:
    paths = [folder / f"{name}{suffix}" for suffix in SUFFIXES if PLAIN_NAME.fullmatch(name)]
    path = next(filter(os.path.isfile, paths), None)
    return None if path is None else replace(read_rule_file(path), text=name)


def is_rule_file(content: bytes) -> bool:
    """Whether the first line that is not a comment is one that begins a rule file."""
    lines = (line.strip() for line in content[:100_000].decode("utf-8-sig", "replace").splitlines())
    first = next((line for line in lines if line and line[0] != "#"), "")
    return bool(_FIRST_LINE.match(first))


def read_rule_file(path: Path) -> TableRule:
    with reading(path) as file:
        return read_rule_bytes(file.read(MAX_BYTES + 1), path)


def read_rule_bytes(content: bytes, path: Path) -> TableRule:
    """`path` only names the rule, and is not opened."""
    with prefixed(f"{path.name}: "):
        if len(content) > MAX_BYTES:
            raise LifeError(f"The file is too large: the limit is {MAX_BYTES:,} bytes.")
        return _read(content.decode("utf-8-sig", "replace"), path)
