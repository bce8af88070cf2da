"""Pin a release: `python -m tests.released.record`, with that release installed.

It writes a folder named for the version, which is never edited afterwards.
"""

import gzip
import json
import re
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import life_widget
from life_widget import Board, LifeWidget, Pattern, Rule
from tests.browser.driver import write_notebook
from tests.released.surface import surface

NAMED = "#N Glider\n#O Richard Guy\n#C Il glisse, très vite.\nx = 3, y = 3\nbo$2bo$3o!"
SHOWN = "LifeWidget('glider', width=20, height=12, rule='HighLife', boundary='dead')"


def things_to_save():
    """By file name. Together they use all that each format can hold."""
    torus = Board("glider", width=20, height=12, rule="HighLife").after(7)
    plane = Board("R-pentomino", boundary="infinite").after(30)
    fading = Board.random(width=9, height=7, seed=1, rule="Star Wars", boundary="klein").after(3)
    hexagons = Board.random(width=8, height=6, seed=2, rule="B2/S34H", boundary="T8+1,6")
    blank = Board(width=5, height=4, boundary="dead")
    boards = {"torus": torus, "plane": plane, "fading": fading, "hexagons": hexagons}
    boards |= {
        "table": Board("WireWorld clock").after(3),
        "larger": Board("Bosco").after(5),
        "row": Board([[0, 0, 0, 1, 0, 0, 0]], rule=Rule.elementary(30)).after(2),
        "tube": Board("glider", boundary="T0,12").after(9),
    }
    return {
        **{name + suffix: boards[name] for name in boards for suffix in (".rle", ".mc")},
        **{"named" + suffix: Pattern(NAMED) for suffix in (".rle", ".mc", ".cells", ".lif")},
        **dict.fromkeys(["torus.cells", "torus.lif", "torus.rle.gz"], torus),
        **dict.fromkeys(["plane.life", "plane.mc.gz"], plane),
        "far.mc": Board("glider", boundary="infinite").after(2**70),
        "blank.rle": blank,
    }


def contents(path, **options):
    """All that opening a pattern file gives, as JSON would hold it."""
    board, pattern = Board(path, **options), Pattern(path)
    facts = {
        "rows": ["".join(map(str, row)) for row in pattern.cells],
        "bounds": board.bounds,
        "size": [board.width, board.height],
        "boundary": board.boundary,
        "rule": str(board.rule),
        "generation": board.generation,
        "about": [pattern.name, pattern.author, pattern.comments],
    }
    return json.loads(json.dumps(facts))


def write_json(path, value):
    path.write_text(json.dumps(value, indent=1, ensure_ascii=False) + "\n", "utf-8")


def write_compressed(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


def record_pattern_files(folder):
    folder.mkdir()
    for name, thing in things_to_save().items():
        thing.save(folder / name)
    write_json(
        folder.with_suffix(".json"),
        {path.name: contents(path) for path in sorted(folder.iterdir())},
    )


def record_examples(folder, source):
    folder.mkdir()
    for page in [source / "README.md", *(source / "docs").glob("*.md")]:
        if examples := re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S):
            (folder / f"{page.stem}.txt").write_text("\n".join(examples), "utf-8")


def record_page_and_notebook(folder):
    """Each holds the board of `SHOWN` at generation 4."""
    with tempfile.TemporaryDirectory() as scratch:
        page, path = Path(scratch, "page.html"), Path(scratch, "notebook.ipynb")
        widget = eval(SHOWN, {"LifeWidget": LifeWidget})
        widget.step(4)
        widget.save(page)
        write_compressed(folder / "page.html.gz", page.read_bytes())
        write_notebook(path, f"from life_widget import LifeWidget\nw = {SHOWN}\nw.step(4)\nw")
        client = NotebookClient(nbformat.read(path, 4), record_timing=False)
        write_compressed(folder / "notebook.ipynb.gz", nbformat.writes(client.execute()).encode())


def main():
    folder = Path(__file__).parent / version("life-widget")
    if folder.exists():
        sys.exit(f"{folder} is pinned already. A new release needs a new version.")
    folder.mkdir()
    write_json(folder / "surface.json", surface())
    (folder / "library.txt").write_text("\n".join(life_widget.patterns) + "\n", "utf-8")
    record_examples(folder / "examples", Path(life_widget.__file__).parents[1])
    record_pattern_files(folder / "patterns")
    record_page_and_notebook(folder)


if __name__ == "__main__":
    main()
