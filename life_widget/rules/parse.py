"""From a rule's text to its family."""

import re
from functools import lru_cache

from life_widget.arguments import folded
from life_widget.errors import LifeError, quoted, suggestion
from life_widget.rules.automaton import Automaton
from life_widget.rules.elementary import ElementaryRule
from life_widget.rules.larger import LargerRule
from life_widget.rules.moore import MooreRule
from life_widget.rules.names import ALIASES, NAMED_RULES
from life_widget.rules.tables.search import BUILT_IN, KnownRules, built_in_table
from life_widget.rules.tables.table import PLAIN_NAME

# The families that have a spelling. Each is asked in turn.
FAMILIES: list[type[Automaton]] = [MooreRule, LargerRule, ElementaryRule]

_BY_NAME = {folded(name): text for name, text in NAMED_RULES.items()}
_BY_NAME |= {folded(alias): NAMED_RULES.get(name, name) for alias, name in ALIASES.items()}
_UNSUPPORTED = {
    r"(g\d+)?r\d+b.*": "apgsearch's spelling of a Larger than Life rule",
    r"b[\d\-omp]*[/_\\]?s[\d\-omp]*h": "a non-totalistic hexagonal rule",
    r"jvn-?29|(nobili|hutton)-?32": "one of the von Neumann rules with 29 or 32 states",
}


class UnknownRuleError(LifeError):
    """The text is no rule's spelling or name."""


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
    if rule := known.at_hand(text):
        return rule
    try:
        spelt = None if named else _spelt(plain)
    except LifeError as error:  # a table's name, such as Maple, may begin as a spelling does
        if rule := known.beside(text) or known.in_collection(text):
            return rule
        raise UnknownRuleError(error) from None
    rule = (
        spelt
        # A user's own Lava.rule comes before our Lava, but nothing replaces Conway's Life.
        or (named != NAMED_RULES["Life"] and known.beside(text))
        or (named and (_spelt(named) or (plain == text and built_in_table(named))))
        or known.in_collection(text)
    )
    if not rule:
        raise UnknownRuleError(_why_unknown(text, known))
    return rule


@lru_cache(maxsize=64)
def _spelt(text: str) -> Automaton | None:
    return next(filter(None, (family.from_text(text) for family in FAMILIES)), None)


def _why_unknown(text: str, known: KnownRules) -> str:
    for pattern, kind in _UNSUPPORTED.items():
        if re.fullmatch(pattern, re.sub(r"\s", "", text).lower()):
            return f"{quoted(text)} is {kind}, which is not supported."
    message = (
        f"Unknown rule {quoted(text)}.{suggestion(text, NAMED_RULES)} Write birth and "
        'survival counts, such as "B3/S23", or a name, such as "HighLife".'
    )
    if re.fullmatch(r"[0-9]{1,3}", text) and int(text) < 256:
        return f'{message} For the elementary rule of that number, write "Rule {text}".'
    if not PLAIN_NAME.fullmatch(name := text.removesuffix(".rule")):
        return message
    if known.in_browser:
        return f"{message} If it is a rule table, open {name}.rule too, or drop it on the board."
    beside = f"put {name}.rule in the pattern file's folder, or " * bool(known.pattern_file)
    remedy = f'{beside}give rule=Rule.from_file("{name}.rule")'
    return f"{message} If it is a rule table, it needs its file: {remedy}."


LIFE = parse("B3/S23")
