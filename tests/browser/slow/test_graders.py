"""The assignment in docs/assignments.md, taken through nbgrader and otter-grader."""

import csv
import json
import os
import re
import resource
import subprocess
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_raw_cell

pytestmark = pytest.mark.timeout(3600)

ROOT = Path(__file__).parents[3]
BIN = ROOT / ".venv-graders" / "bin"
PAGE = (ROOT / "docs" / "assignments.md").read_text("utf-8").split("\n## ")[1]
CELLS = re.findall(r"```python\n(.*?)\n```", PAGE, re.S)
PARTS = ["count", "step", "quiz", "drawing"]
SOLUTIONS = dict(zip(PARTS, (cell for cell in CELLS if "SOLUTION" in cell), strict=True))
TESTS = {part: CELLS[CELLS.index(cell) + 1] for part, cell in SOLUTIONS.items()}
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}

NOISE = """
import logging, os, sys, warnings
import matplotlib.pyplot as plt
from IPython.display import HTML, clear_output, display

logging.basicConfig()
quiet_step = step

def step(board):
    print("noise")
    print("noise", file=sys.stderr)
    os.write(2, b"noise")
    warnings.warn("noise")
    logging.error("noise")
    clear_output()
    display(HTML("noise"))
    plt.figure(1).suptitle("noise")
    return quiet_step(board)
"""
ROWS = [[int(col == 3 and 0 < row < 4) for col in range(7)] for row in range(5)]
RIGHT = SOLUTIONS | {"quiz": f"question = quiz('3o!', answer={ROWS})"}
SUBMISSIONS = {
    "right": RIGHT,
    "wrong": {
        "count": SOLUTIONS["count"].replace(" - board[row][col]", ""),
        "step": SOLUTIONS["step"],
        "quiz": "question = quiz('3o!', answer='3o!')",
        "drawing": "drawing = LifeWidget('block')",
    },
    "noisy": RIGHT | {"step": SOLUTIONS["step"] + NOISE},
    "endless": RIGHT | {"step": "def step(board):\n    while True:\n        print('again')"},
    "empty": {},
}
# What a student reads of each part that fails. Every other part earns its mark.
FAILURES = {
    "right": {},
    "wrong": {
        "count": "it gives 1, and should give 0",
        "step": "classic mistake: centre cell counted",
        "quiz": "AssertionError: That is not the next generation.",
        "drawing": "Your drawing is: block: still life.",
    },
    "noisy": {},
    "endless": {"step": "Look for a loop that never ends"},
    "empty": {
        "count": "counts() is wrong on 80 of 80",
        "step": "step() is wrong on",
        "quiz": "question",
        "drawing": "drawing",
    },
}


def run(folder, tool, *arguments):
    """The processor seconds that it took, with its kernels."""
    home = folder / "home"
    settings = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "JUPYTER_DATA_DIR": str(home)}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([BIN / tool, *arguments], cwd=folder, env=os.environ | settings, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def write(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, path)


def hand_in(released, answers, path):
    """The students' notebook, with these answers typed into it."""
    notebook = nbformat.read(released, 4)
    for cell in notebook.cells:
        for part in cell.metadata.get("tags", ()):
            cell.source = answers.get(part, cell.source)
    write(path, notebook)


def answer_cell(part):
    return new_code_cell(SOLUTIONS[part], metadata={"tags": [part]})


def nbgrader_course(folder, submissions):
    def role(name, **flags):
        plain = {"schema_version": 3, "grade": False, "solution": False, "locked": False}
        return plain | {"grade_id": name} | flags

    cells = [new_code_cell(source) for source in CELLS]
    for part in PARTS:
        at = CELLS.index(SOLUTIONS[part])
        cells[at] = answer_cell(part)
        cells[at].metadata["nbgrader"] = role(f"{part}-answer", solution=True)
        cells[at + 1].metadata["nbgrader"] = role(part, grade=True, locked=True, points=1)
    write(folder / "source/life/life.ipynb", new_notebook(cells=cells, metadata=KERNEL))
    run(folder, "nbgrader", "generate_assignment", "life")
    for name, answers in submissions.items():
        path = folder / "submitted" / name / "life/life.ipynb"
        hand_in(folder / "release/life/life.ipynb", answers, path)


def nbgrader_marks(folder):
    run(folder, "nbgrader", "export")
    with (folder / "grades.csv").open() as file:
        return {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}


def test_nbgrader(tmp_path):
    nbgrader_course(tmp_path, SUBMISSIONS)
    run(tmp_path, "nbgrader", "autograde", "life")
    assert nbgrader_marks(tmp_path) == {name: 4 - len(each) for name, each in FAILURES.items()}
    run(tmp_path, "nbgrader", "generate_feedback", "life")
    for name, failures in FAILURES.items():
        marked = nbformat.read(tmp_path / "autograded" / name / "life/life.ipynb", 4)
        shown = {c.metadata.get("nbgrader", {}).get("grade_id"): c.outputs for c in marked.cells}
        feedback = (tmp_path / "feedback" / name / "life/life.html").read_text("utf-8")
        for part in PARTS:
            errors = [f"{each.ename}: {each.evalue}" for each in shown[part]]
            assert len(errors) == (part in failures), (name, part)
            if errors:
                assert failures[part] in errors[0]
                assert failures[part].removeprefix("AssertionError: ") in feedback


def test_otter(tmp_path):
    config = "# ASSIGNMENT CONFIG\ngenerate: true\nexport_cell: false\nrequirements: [life_widget]"
    cells = [new_raw_cell(config)]
    for source in (each for each in CELLS if each not in TESTS.values()):
        if part := next((part for part in PARTS if SOLUTIONS[part] == source), None):
            cells += [
                new_raw_cell(f"# BEGIN QUESTION\nname: {part}\npoints: 1"),
                *(new_raw_cell("# BEGIN SOLUTION"), answer_cell(part)),
                *map(new_raw_cell, ("# END SOLUTION", "# BEGIN TESTS")),
                new_code_cell(TESTS[part]),
                *map(new_raw_cell, ("# END TESTS", "# END QUESTION")),
            ]
        else:
            cells.append(new_code_cell(source))
    write(tmp_path / "life.ipynb", new_notebook(cells=cells, metadata=KERNEL))
    run(tmp_path, "otter", "assign", "life.ipynb", "dist")
    [grader] = (tmp_path / "dist/autograder").glob("*.zip")
    for name, failures in FAILURES.items():
        hand_in(
            tmp_path / "dist/student/life.ipynb", SUBMISSIONS[name], tmp_path / name / "a.ipynb"
        )
        run(tmp_path / name, "otter", "run", "--no-logo", "-a", grader, "a.ipynb")
        results = json.loads((tmp_path / name / "results.json").read_text("utf-8"))["tests"]
        results = {each["name"]: each for each in results}
        for part in PARTS:
            assert results[part]["score"] == (part not in failures), (name, results[part])
            assert failures.get(part, "All test cases passed") in results[part]["output"]
            assert "noise" not in results[part]["output"]


def test_a_class_of_thirty(tmp_path, capsys):
    """The time is printed, and not asserted, because it depends on the machine."""
    kinds = ["right"] * 16 + ["wrong"] * 9 + ["noisy"] * 2 + ["empty"] * 2 + ["endless"]
    seconds = {}
    for label, names in ("submissions", kinds), ("empty", ["empty"] * 30):
        students = {f"{name}-{number}": name for number, name in enumerate(names)}
        nbgrader_course(
            tmp_path / label, {id_: SUBMISSIONS[name] for id_, name in students.items()}
        )
        seconds[label] = run(tmp_path / label, "nbgrader", "autograde", "life")
        marks = {id_: 4 - len(FAILURES[name]) for id_, name in students.items()}
        assert nbgrader_marks(tmp_path / label) == marks
    with capsys.disabled():
        ratio = seconds["submissions"] / seconds["empty"]
        print(f"\nProcessor seconds for thirty: {seconds}, a ratio of {ratio:.2f}.")
