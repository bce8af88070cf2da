"""The lessons run in a real kernel, and their exercises tell right answers from wrong ones."""

import ast
import re

import nbformat
import pytest
from nbclient import NotebookClient

import life_widget
from tests.lessons import (
    LESSONS,
    NOTEBOOKS,
    is_exercise,
    modules_beyond_the_lab_extra,
    read,
    solutions,
    solved,
)

VERDICT = re.compile(r"^(✓ Correct|Not yet)", re.M)
PACKAGES = {"ipywidgets", "matplotlib", "numpy", "scipy", "itertools", "time", "timeit"}
RIGHT, WRONG, ERROR = "✓ Correct", "Not yet", "Error: "
NUMBER, WRAPPING = "Give just one number", "Wrap rows by the height and columns by the width"
POND, CLOCK = ".OO.\nO..O\nO..O\n.OO.", ".tH###.\n#.....########\n.#####."

# What students try: (lesson, exercise, part of the solution, what they put for it, the reply).
# A reply that starts with ERROR is an exception, whose message must say what to do.
ATTEMPTS = [
    ("01", "count", "7", "3", WRONG),
    ("01", "count", "7", "4", WRONG),
    ("01", "count", "7", '"7"', NUMBER),
    ("01", "count", "7", "[7]", NUMBER),
    ("01", "count", "7", "7.0", RIGHT),
    ("01", "still", ", (7, 15)", "", WRONG),
    ("01", "still", "sketch.set_cells", "", WRONG),
    ("01", "still", "(6, 14), (6, 15), (7, 14)", "(6, 14), (5, 15), (6, 16)", RIGHT),
    ("01", "plant", "row=8, col=38", "row=38, col=8", WRONG),
    ("01", "plant", "col=38", "col=37", WRONG),
    ("01", "plant", '"beacon"', '"toad"', WRONG),
    ("01", "plant", '"beacon"', '"becon"', ERROR + "Did you mean 'beacon'"),
    ("01", "plant", '"beacon", row=8, col=38', '"Beacon", 8, 38', RIGHT),
    ("01", "last", "130", '"130"', NUMBER),
    ("01", "last", "130", "129", WRONG),
    ("01", "last", "130", "200", WRONG),
    ("02", "eight", POND, "OO..OO\nOO..OO", "separate pieces"),
    ("02", "eight", POND, "OO.OO\nOO.OO", "separate pieces"),
    ("02", "eight", POND, "OOO\nO.O\nOOO", "it changes"),
    ("02", "eight", "O..O\nO..O", "O..O", "yours has 6"),
    ("02", "eight", POND, "OO..\nO.O.\n.O.O\n..OO", RIGHT),
    ("02", "eight", POND, POND.replace("O", "0"), ERROR + "the letter O"),
    ("02", "eight", POND, POND.replace("O", "o"), RIGHT),
    ("02", "eight", POND, POND.replace(".", " "), RIGHT),
    ("02", "together", "30", "60", "the first time"),
    ("02", "together", "30", "15", WRONG),
    ("02", "together", "30", "90", WRONG),
    ("02", "speed", "7", '"c/7"', NUMBER),
    ("02", "speed", "7", "1 / 7", WRONG),
    ("02", "forecast", "5 * ", "", WRONG),
    ("02", "forecast", "//", "/", RIGHT),
    ("02", "forecast", "36 + ", "", WRONG),
    ("02", "hunt", ", (5, 11), (6, 11), (7, 11)", "", "Lifespan: 0"),
    ("02", "hunt", "(7, 11)", "(7, 11), (0, 0), (0, 1)", "the board has 8"),
    ("03", "count", "% height, (col + across) % width", "% 5, (col + across) % 5", WRAPPING),
    ("03", "count", "% height, (col + across) % width", "% 5, (col + across) % 7", "past the edge"),
    ("03", "count", "% height, (col + across) % width", ", col + across", "past the edge"),
    ("03", "count", "% width", "% height", WRAPPING),
    ("03", "count", "% height", "% (height - 1)", WRAPPING),
    ("03", "count", "= cells.shape", "= cells.shape[::-1]", "(col + 1) % width"),
    ("03", "count", "(row + down) % height", "row + down % height", "(row + 1) % height"),
    ("03", "count", "!= (0, 0)", "!= (0, 0) and row + down >= 0", WRAPPING),
    ("03", "count", "total +=", "total =", "all eight"),
    ("03", "count", "    return total", "        return total", "all eight"),
    ("03", "count", "return total", "return cells", "one number"),
    ("03", "count", "return total", "return float(total)", RIGHT),
    ("03", "count", "(down, across) != (0, 0)", "True", "not the cell itself"),
    ("03", "count", "(down, across) != (0, 0)", "down != 0 and across != 0", "all eight"),
    ("03", "count", "return total", "pass", "`return total`"),
    ("03", "loops", "np.zeros_like(cells)", "cells", WRONG),
    ("03", "loops", " and cells[row, col] == 1", "", WRONG),
    ("03", "loops", "    return new", "", "End it with `return`"),
    ("03", "loops", "return new", "return cells", "unchanged"),
    ("03", "loops", "return new", "return new.tolist()", RIGHT),
    ("03", "fast", ', boundary="wrap"', "", 'give convolve2d boundary="wrap"'),
    ("03", "fast", '"wrap"', '"dead"', 'boundary="wrap"'),
    ("03", "fast", ', mode="same"', "", 'mode="same"'),
    ("03", "fast", ") | (", ") or (", "& and |"),
    ("03", "fast", "return ", "", "`return`"),
    ("03", "fast", "kernel", "np.ones((3, 3))", "not its own neighbour"),
    ("03", "fast", "    return", "    for row in cells: pass\n    return", "from a loop"),
    (
        "03",
        "fast",
        "return (",
        "return [[n for n in row] for row in loop_step(cells)]  # (",
        "loop",
    ),
    (
        "03",
        "fast",
        "fast_step(cells):",
        "fast_step(c): return loop_step(c)\ndef x(cells):",
        "loop",
    ),
    ("03", "fast", "convolve2d(cells,", "Board(cells).neighbors  # ", "from convolve2d"),
    ("03", "fast", "fast_step(cells):", "fast_step(c): return part(c)\ndef part(cells):", RIGHT),
    ("03", "fast", "    return", "    # for each cell, if it has 3\n    return", RIGHT),
    ("03", "fast", "return (", "return loop_step(cells)  # (", "from a loop"),
    ("03", "trick", "[3, 12, 13]", "{3, 12, 13}", RIGHT),
    ("03", "trick", "[3, 12, 13]", "13, 3, 12", RIGHT),
    ("03", "trick", "[3, 12, 13]", "np.array([3, 12, 13])", RIGHT),
    ("03", "trick", "[3, 12, 13]", "3", "two ways to survive"),
    ("03", "trick", "[3, 12, 13]", '"3, 12, 13"', "is a number"),
    ("03", "trick", "3, 12, 13", "3, 12, 13, 9, 23", "never 9"),
    ("03", "trick", "3, 12, 13", "3, 13", WRONG),
    ("03", "trick", "3, 12, 13", "2, 3, 12, 13", WRONG),
    ("03", "trick", "3, 12, 13", "3, 12, 13, 18", WRONG),
    ("04", "share", "= ash", "= 100 * ash", WRONG),
    ("04", "share", "(ash.width * ash.height)", "ash.width * ash.height", WRONG),
    ("04", "share", "= ash", '= "3%"  # ', NUMBER),
    ("04", "share", "= ash", "= 0.031  # ", RIGHT),
    ("04", "share", "/", "//", WRONG),
    ("04", "longest", "argmax", "max", "not a lifespan"),
    ("04", "longest", "argmax", "argsort", "Give one position"),
    ("04", "longest", "argmax(", 'where(sweep["lifespan"].max() == ', RIGHT),
    ("04", "longest", "argmax", "argmin", WRONG),
    ("04", "top", "= 100", '= "84%"  # ', NUMBER),
    ("04", "top", "= 100", "= 84  # ", RIGHT),
    ("04", "top", "100 * ", "", WRONG),
    ("04", "top", "beehive", "loaf", WRONG),
    ("04", "harmless", "==", "!=", WRONG),
    ("05", "vote", "S45678", "S5678", WRONG),
    ("05", "vote", "B5678/S45678", "B567/S45678", WRONG),
    ("05", "vote", "B5678/S45678", "B5/S4", WRONG),
    ("05", "vote", "B5678/", "B56789/", ERROR + "a cell has only 8"),
    ("05", "vote", "B5678/S45678", "b5678s45678", RIGHT),
    ("05", "glider", "B38/S238", "23/36", "not be Life or HighLife"),
    ("05", "glider", "B38/S238", "B34/S23", "breaks the glider"),
    ("05", "glider", "B38/S238", "B03/S23", "breaks the glider"),
    ("05", "glider", "B38/S238", "B3/S237", RIGHT),
    ("05", "ship", "[2, 2]", "[2]", ERROR + "the same length"),
    ("05", "ship", "[2, 2]", "[2, 0]", WRONG),
    ("05", "ship", "[1, 1],\n    [2, 2]", "[2, 1],\n    [2, 1]", RIGHT),
    ("05", "wind", "[1, 0, 0]", "[1, 1, 0]", WRONG),
    ("05", "wind", "[1, 0, 0]", "[0, 0, 1]", WRONG),
    ("05", "tour", "128", '"128"', NUMBER),
    ("05", "tour", "128", "64", WRONG),
    ("06", "vanish", "1", "2", RIGHT),
    ("06", "vanish", "1", "3", "That leaves"),
    ("06", "vanish", "1", "20", "from 0 to 5"),
    ("06", "vanish", "1", "1.5", "whole number"),
    ("06", "spare", "1, 0, 0, 0", "1, 1, 1, 0", WRONG),
    ("06", "spare", "[1, 0, 0, 0]", "1, 0, 0, 0", RIGHT),
    ("06", "spare", "[1, 0, 0, 0]", "np.array([True, False, False, False])", RIGHT),
    ("06", "spare", "[1, 0, 0, 0]", '"1000"', "a list of four"),
    ("06", "build", "if not b", "if b", "when b is 0"),
    ("06", "build", "if not b", "if not a", "b makes no difference"),
    ("06", "build", "board = board.placed", "board.placed", "board = board.placed"),
    ("06", "build", "    return board", "        return board", "`return board`"),
    ("06", "build", "eater.flipped(1), row=15, col=50", "eater, 15, 50, flip=1", RIGHT),
    ("06", "build", "col=50", "col=48", WRONG),
    ("06", "build", "eater.flipped(1)", "eater", WRONG),
    ("06", "or", "life_not(a), life_not(b)", "not a, not b", "life_and alone"),
    ("06", "or", "return ", "", "`return`"),
    ("06", "or", "life_or(a, b):", "life_or(a, b): return f(b, a)  # or\ndef f(a, b):", RIGHT),
    ("06", "or", "life_not(life_and(life_not(a), life_not(b)))", "a or b", "life_and alone"),
    ("06", "or", "life_not(a), life_not(b)", "a, b", WRONG),
    ("06", "trust", "10**12", "10^12", WRONG),
    ("06", "trust", "//", "/", RIGHT),
    ("06", "trust", "5 * ", "", WRONG),
    ("07", "number", "64 + 16 + 8 + 2", "0b01011010", RIGHT),
    ("07", "number", "64 + 16 + 8 + 2", "1011010", ERROR + "from 0 to 255"),
    ("07", "number", " + 2", "", WRONG),
    ("07", "number", "64 + 16 + 8 + 2", "150", WRONG),
    ("07", "tipping", "0.59", "59", ERROR + "from 0 to 1"),
    ("07", "tipping", "0.59", "0.6", RIGHT),
    ("07", "tipping", "0.59", "0.55", "Try more trees"),
    ("07", "tipping", "0.59", "0.65", "Try fewer trees"),
    ("07", "clock", CLOCK, CLOCK.replace(".", " "), RIGHT),
    ("07", "clock", "tH", "Ht", RIGHT),
    ("07", "clock", "tH", "th", ERROR + "only these: . H t #"),
    ("07", "clock", ".#####.", ".###...", "unbroken loop"),
    ("07", "clock", ".tH###.\n#.....#", ".tH####.\n#......#", WRONG),
    ("07", "clock", "tH", "##", WRONG),
    ("08", "blinker", "O", "o", RIGHT),
    ("08", "blinker", "O....O", "OOO...", WRONG),
    ("08", "blinker", "O....O", "O.....", "a blinker itself"),
    ("08", "gardens", "len(boards) - len(futures)", "47,657", NUMBER),
    ("08", "gardens", "len(boards) - ", "", WRONG),
    ("08", "name", "= 3", "= 1", "at least 2"),
    ("08", "name", '"Ada"', '" "', WRONG),
    ("08", "name", '"Ada"', '"Zoë"', RIGHT),
    ("09", "wind", "0.0, 0.2, 0.6", "0.6, 0.2, 0.0", "to the right column"),
    ("09", "wind", "0.0, 0.2, 0.6", "0.3, 0.2, 0.3", "to the right column"),
    ("09", "wind", "0.0, 0.2, 0.6", "0.2, 0.2, 0.6", "multiplies the heat by 1.2"),
    ("09", "wind", "0.0, 0.2, 0.6", "-0.2, 0.4, 0.6", "no negative"),
    ("09", "wind", "0.6],\n    [0.0, 0.1", "0.5],\n    [0.0, 0.2", "up or down"),
    ("09", "wind", "0.0, 0.2, 0.6", "0.2, 0.6", ERROR + "three rows of three"),
    ("09", "wind", "0.0, 0.2, 0.6", "0, 0, 4 / 5", RIGHT),
    ("09", "growth", "0, 1", "1, 1", "count of 2"),
    ("09", "growth", "0, 1", "1, 0", "count of 2"),
    ("09", "growth", "[-1", "[0", "count of 0"),
    ("09", "growth", "-1]", "0]", "count of 8"),
    ("09", "growth", "[-1, ", "[", ERROR + "nine numbers"),
    ("09", "growth", "0, 1", "0, 3", ERROR + "1, 0 or -1"),
    ("09", "growth", "0, 1", "0.0, +1", RIGHT),
]


@pytest.fixture(params=NOTEBOOKS, ids=lambda path: path.stem)
def notebook(request):
    return read(request.param.name)


@pytest.fixture(params=[path.name[:2] for path in LESSONS])
def number(request):
    return request.param


def test_the_first_lesson_opens_with_a_board():
    assert read("01").cells[1].source == "from life_widget import LifeWidget\n\nLifeWidget()"


def test_a_step_that_rests_on_an_unfinished_count_points_back_to_it():
    lesson = solved("03")
    lesson.run("count")
    try:
        assert "exercise 1" in lesson.run("loops", lesson.solutions["loops"])
    finally:
        for cell in "count", "loops":
            lesson.run(cell, lesson.solutions[cell])


def test_states_its_goal_and_duration_and_links_to_the_next(number):
    cells = read(number).cells
    assert re.search(r"\*\*Goal:\*\* \w", cells[0].source)
    assert re.search(r"\*\*Duration:\*\* about \d+ minutes", cells[0].source)
    links = re.findall(r"\]\((.+?\.ipynb)\)", "\n".join(cell.source for cell in cells))
    assert links == [path.name for path in LESSONS[int(number) :][:1]]


def test_says_what_to_do_on_reopening(notebook):
    assert re.search(r"(?s)Run the cells again.*Restore", "".join(c.source for c in notebook.cells))


def test_is_stored_clean(notebook):
    nbformat.validate(notebook)
    assert notebook.metadata.kernelspec.name == "python3"
    assert "widgets" not in notebook.metadata
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


def test_uses_only_the_public_api_and_the_lessons_own_helpers(notebook):
    sources = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    for node in ast.walk(ast.parse("\n".join([*sources, *solutions(notebook).values()]))):
        match node:
            case ast.Attribute(attr=name):
                assert not re.match("_[a-z]", name)
            case ast.ImportFrom(module="life_widget", names=names):
                assert {alias.name for alias in names} <= set(life_widget.__all__)
            case ast.ImportFrom(module=module):
                assert module == "life_widget._lessons" or module.split(".")[0] in PACKAGES
            case ast.Import(names=names):
                assert {alias.name.split(".")[0] for alias in names} <= PACKAGES


@pytest.mark.slow
def test_runs_with_the_lab_extra_alone_and_no_exercise_passes_untouched(
    notebook, tmp_path, monkeypatch
):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    hidden = modules_beyond_the_lab_extra()
    assert {"pandas", "imageio_ffmpeg"} <= set(hidden)
    hiding = f"import sys; sys.modules.update(dict.fromkeys({hidden}))"
    notebook.cells.insert(0, nbformat.v4.new_code_cell(hiding))
    NotebookClient(notebook, timeout=120, store_widget_state=False).execute(cwd=tmp_path)
    for cell in notebook.cells:
        printed = "".join(output.get("text", "") for output in cell.get("outputs", []))
        assert VERDICT.findall(printed) == [WRONG] * is_exercise(cell), cell.id
        assert "Warning" not in printed


def test_each_solution_passes_and_each_exercise_has_a_wrong_attempt(number):
    lesson = solved(number)
    verdicts = {cell: VERDICT.findall(lesson.printed[cell]) for cell in lesson.solutions}
    tried = {cell for at, cell, _, _, reply in ATTEMPTS if at == number and reply != RIGHT}
    assert verdicts == {cell: [RIGHT] for cell in tried}


@pytest.mark.slow
@pytest.mark.parametrize(("at", "cell", "part", "instead", "reply"), ATTEMPTS)
def test_an_attempt_is_judged_and_the_solution_passes_after_it(at, cell, part, instead, reply):
    lesson = solved(at)
    solution = lesson.solutions[cell]
    assert part in solution
    try:
        printed = lesson.run(cell, solution.replace(part, instead))
        said = printed + repr(lesson.shown[cell]) * (at == "03")  # check's report
        assert VERDICT.findall(printed) == [RIGHT if reply == RIGHT else WRONG]
    except ValueError as error:
        said = f"{ERROR}{error}"
    finally:
        afterwards = lesson.run(cell, solution)
    assert said.startswith(ERROR) == reply.startswith(ERROR)
    assert reply.removeprefix(ERROR) in said
    assert RIGHT in afterwards
