"""From a rule's text to its family."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from life_widget.arguments import folded
from life_widget.errors import LifeError, quoted, suggestion, warn
from life_widget.rules.automaton import Automaton
from life_widget.rules.elementary import ElementaryRule
from life_widget.rules.larger import LargerRule
from life_widget.rules.moore import MooreRule
from life_widget.rules.names import ALIASES, NAMED_RULES
from life_widget.rules.tables.built_in import built_in_table
from life_widget.rules.tables.search import BUILT_IN, KnownRules
from life_widget.rules.tables.table import PLAIN_NAME

# The families that have a spelling. Each is asked in turn.
FAMILIES: list[type[Automaton]] = [
    MooreRule,
    LargerRule,
    ElementaryRule,
]

_BY_NAME = {folded(name): text for name, text in NAMED_RULES.items()}
_BY_NAME |= {folded(alias): NAMED_RULES.get(name, name) for alias, name in ALIASES.items()}
_UNSUPPORTED = {
    r"(g\d+)?r\d+b.*": "apgsearch's spelling of a Larger than Life rule",
    r"b[\d\-omp]*[/_\\]?s[\d\-omp]*h": "a non-totalistic hexagonal rule",
    r"jvn-?29|(nobili|hutton)-?32": "one of the von Neumann rules with 29 or 32 states",
}


def without_history(text: str) -> str:
    """The rule that a History or Super rule, such as LifeHistory, annotates."""
    plain, is_marked = re.subn(r"(?i)(?:history|super)$", "", text.strip())
    return plain or "Life" * is_marked


def parse(text: str, known: KnownRules = BUILT_IN) -> Automaton:
    """Read a rule's name, or any common spelling of it."""
    if ":" in text:
        raise LifeError(
            f"{quoted(text)} names a grid after its colon, and a Rule holds none. "
            "Give the whole text to Board or LifeWidget as rule=."
        )
    text = text.strip()
    plain = without_history(text)
    named = _BY_NAME.get(folded(plain))
    rule = (
        known.at_hand(text)
        or (not named and _spelt(plain))
        # A user's own Lava.rule comes before our Lava, but nothing replaces Conway's Life.
        or (named != NAMED_RULES["Life"] and known.beside(text))
        or (named and (_spelt(named) or (plain == text and built_in_table(named))))
        or known.in_collection(text)
    )
    if not rule:
        raise _unknown(text)
    return rule


def warn_if_mistakable(rule: Automaton, pattern_file: Path) -> None:
    """A file holds only a table's name, which may also be the name of another rule."""
    known = KnownRules(pattern_file=pattern_file)
    with suppress(LifeError):  # an unknown name speaks for itself
        if rule.file_text and not rule.is_named_by_text and parse(rule.file_text, known) != rule:
            warn(
                f"{pattern_file.name} will open under another rule that is also called {rule}. "
                f"Give your table a name of its own, or open it with rule={rule.python_text}."
            )


@lru_cache(maxsize=64)
def _spelt(text: str) -> Automaton | None:
    return next(filter(None, (family.from_text(text) for family in FAMILIES)), None)


def _unknown(text: str) -> LifeError:
    for pattern, kind in _UNSUPPORTED.items():
        if re.fullmatch(pattern, re.sub(r"\s", "", text).lower()):
            return LifeError(f"{quoted(text)} is {kind}, which is not supported.")
    is_elementary = re.fullmatch(r"[0-9]{1,3}", text) and int(text) < 256
    message = (
        f"Unknown rule {quoted(text)}.{suggestion(text, NAMED_RULES)} Write birth and "
        'survival counts, such as "B3/S23", or a name, such as "HighLife".'
    )
    if is_elementary:
        message += f' For the elementary rule of that number, write "Rule {text}".'
    elif PLAIN_NAME.fullmatch(name := text.removesuffix(".rule")):
        message += (
            f" If it is a rule table, it needs its file: put {name}.rule in the pattern file's "
            f'folder, or give rule=Rule.from_file("{name}.rule").'
        )
    return LifeError(message)


LIFE = parse("B3/S23")
