"""Conway's Game of Life as a Jupyter widget. Only the names listed here are public."""

from life_widget.analysis.checking import check
from life_widget.analysis.counting import census
from life_widget.analysis.identity import identify
from life_widget.analysis.parents import parent
from life_widget.analysis.settling import settle
from life_widget.analysis.surveying import survey
from life_widget.board.board import Board
from life_widget.cells.memory import set_memory_limit
from life_widget.errors import LifeError
from life_widget.hints import put_examples_first as _put_examples_first
from life_widget.pattern.gallery import patterns
from life_widget.pattern.pattern import Pattern
from life_widget.render.annotations import Mark, Stop
from life_widget.rules.rule import Rule
from life_widget.widget.comparison import compare
from life_widget.widget.life import LifeWidget
from life_widget.widget.quiz import quiz

_put_examples_first()

__all__ = [
    "Board",
    "LifeError",
    "LifeWidget",
    "Mark",
    "Pattern",
    "Rule",
    "Stop",
    "census",
    "check",
    "compare",
    "identify",
    "parent",
    "patterns",
    "quiz",
    "set_memory_limit",
    "settle",
    "survey",
]
