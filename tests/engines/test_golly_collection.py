"""Every pattern file that Golly installs agrees with bgolly, or is refused by name."""

import gzip
import os
import re

import numpy as np
import pytest

from life_widget import Board, LifeError, Pattern
from tests.oracles import GOLLY, as_dict, bgolly, decode_clean_rle, golly_cells

GIANTS = ("Goucher-replicator.mc.gz", "Banks-IV-constructor.rle.gz")
FILES = sorted(
    path
    for path in (GOLLY / "Patterns").rglob("*.*")
    if path.suffix in (".rle", ".gz", ".mc", ".mcl", ".lif")
)
GENERATIONS = 12
MARGIN = GENERATIONS + 2
LIFE_LIKE = (
    r"(B[\d\-a-z]*([/_]S[\d\-a-z]*)?|S\d*/B\d*|\d*/\d*(/\d+)?|LifeHistory|w\d+|)(:[TPKCS].*)?"
)


def stated_rule(path):
    content = path.read_bytes()
    text = (gzip.decompress(content) if content[:2] == b"\x1f\x8b" else content).decode("latin-1")
    stated = re.search(r"(?:^|[\r\n])(?:x *=.*rule *= *|#GOLLY |#RULE |#R )(\S+)", text)
    return stated[1] if stated else ""


def test_the_collection_is_installed():
    assert len(FILES) > 300, "Install Debian's golly package."


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:LifeHistory")
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_file(path):
    if path.name in GIANTS and not os.environ.get("GIANTS"):
        pytest.skip("Millions of cells take minutes to compare. Set GIANTS=1 to include them.")
    rule = stated_rule(path)
    if rule in ("JvN29", "Nobili32", "Hutton32"):
        with pytest.raises(LifeError, match=f"{rule}.*von Neumann"):
            Board(path)
        return

    pattern = Pattern(path)
    if not re.fullmatch(LIFE_LIKE, rule):
        algorithm = "Larger than Life" if re.match(r"R\d+,", rule) else "RuleLoader"
        board, golly = Board(path).after(GENERATIONS), bgolly(path, GENERATIONS, algorithm)
        if board.population < 3000:
            assert as_dict(board) == decode_clean_rle(golly)
        else:  # the package's own reader is far quicker
            assert board.pattern == Board(golly, rule=board.rule).pattern
    elif rule.startswith("B0"):  # Golly shows the cells that differ from the background
        board = Board(np.pad(pattern.cells, MARGIN), rule=pattern.rule).after(GENERATIONS)
        assert as_dict(board.cells ^ board[0, 0]) == golly_cells(path, GENERATIONS)
    elif pattern.rule and pattern.rule.states > 2:
        assert as_dict(Board(path).after(GENERATIONS)) == golly_cells(
            path, GENERATIONS, "Generations"
        )
    elif rule.startswith("LifeHistory"):
        golly = Pattern.from_text(bgolly(path, GENERATIONS, "RuleLoader"))
        assert Board(path).after(GENERATIONS).pattern == golly
    elif ":" in rule:
        assert as_dict(Board(path).after(GENERATIONS)) == golly_cells(path, GENERATIONS)
    else:
        board = Board(path, boundary="infinite").after(GENERATIONS)
        golly = Board(bgolly(path, GENERATIONS, "HashLife", ".mc"))
        assert board == golly if ".mc" in path.name else board.pattern == golly.pattern
