"""Reading the notebooks, and working through one as a student would.

An exercise is a code cell tagged "exercise": the student's part, then CHECK, then the check.
The next cell folds away a solution, which takes the place of the student's part.
"""

import ast
import io
import linecache
import re
import tomllib
import warnings
from contextlib import redirect_stdout
from functools import cache
from importlib import metadata
from pathlib import Path

import matplotlib
import nbformat
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
CHECK = "# The check: leave this part as it is."
SOLUTION = re.compile(
    r"<details><summary>Solution</summary>\s+```python\n([^`]+)```(?:(?!```).)*</details>", re.S
)


def read(prefix):
    return nbformat.read(next(path for path in NOTEBOOKS if path.name.startswith(prefix)), 4)


@cache
def modules_beyond_the_lab_extra():
    """The modules that are installed here, but that `make lab` does not install."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    installed = {("life-widget", "")}

    def install(lines, extra):
        for wanted in map(Requirement, lines):
            if not wanted.marker or wanted.marker.evaluate({"extra": extra}):
                name = canonicalize_name(wanted.name)
                for part in {(name, each) for each in ("", *wanted.extras)} - installed:
                    installed.add(part)
                    install(metadata.requires(name) or [], part[1])

    install(project["dependencies"] + project["optional-dependencies"]["lab"], "")
    return [
        module
        for module, packages in metadata.packages_distributions().items()
        if not any((canonicalize_name(each), "") in installed for each in packages)
    ]


def is_exercise(cell):
    return "exercise" in cell.metadata.get("tags", ())


def solutions(notebook):
    """The solution of each exercise, by its cell's id."""
    pairs = zip(notebook.cells, notebook.cells[1:], strict=False)
    return {
        cell.id: SOLUTION.fullmatch(after.source)[1] for cell, after in pairs if is_exercise(cell)
    }


class Session:
    """A notebook that has been run to its end, in this process, with its solutions typed in."""

    def __init__(self, prefix):
        matplotlib.use("agg")
        notebook = read(prefix)
        self.solutions = solutions(notebook)
        self.sources = {cell.id: cell.source for cell in notebook.cells if cell.cell_type == "code"}
        self.names, self.shown, self.printed = {}, {}, {}
        for cell in self.sources:
            self.run(cell, self.solutions.get(cell))

    def run(self, cell, answer=None):
        """Run a cell, with `answer` as the student's part, and return what it prints."""
        source = self.sources[cell]
        if answer is not None:
            source = answer + source[source.index(CHECK) :]
        # As in Jupyter, each run of a cell is a file of its own, which `inspect` can read.
        file = f"cell-{hash(source)}"
        linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
        statements = ast.parse(source).body
        last = statements.pop().value if isinstance(statements[-1], ast.Expr) else None
        with redirect_stdout(io.StringIO()) as output, warnings.catch_warnings():
            warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
            exec(compile(ast.Module(statements, []), file, "exec"), self.names)
            self.shown[cell] = last and eval(
                compile(ast.Expression(last), file, "eval"), self.names
            )
        self.printed[cell] = output.getvalue()
        return self.printed[cell]


solved = cache(Session)
