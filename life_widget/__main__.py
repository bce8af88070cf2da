"""`python -m life_widget lessons [DIR]` copies the lessons out, and `lab [DIR]` also opens them."""

import argparse
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import takewhile
from pathlib import Path

PACKAGE = Path(__file__).parent


def copy_lessons(folder: Path) -> list[Path]:
    """Return the copies. A file that is there already may hold a student's work, so it stays."""
    installed = PACKAGE / "lessons"
    source = installed if installed.is_dir() else PACKAGE.parent / "notebooks"
    lessons = sorted(source.glob("*.ipynb"))
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in lessons:
        target = folder / lesson.name
        try:
            with target.open("xb") as file:
                file.write(lesson.read_bytes())
            print(f"Copied {target}")
        except FileExistsError:
            print(f"Kept   {target}, which is there already")
    return [folder / lesson.name for lesson in lessons]


def open_in_lab(notebook: Path, options: list[str]) -> None:
    """Run JupyterLab in the notebook's folder, until it is shut down."""
    # This folder makes saving widget state the default, for this server alone. Without the
    # state, a reopened notebook shows an error where each board was.
    folders = [str(PACKAGE / "lab_config"), os.environ.get("JUPYTER_CONFIG_PATH")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    place = [
        f"--ServerApp.root_dir={notebook.parent.resolve()}",
        f"--LabApp.default_url=/lab/tree/{notebook.name}",
    ]
    import_module("jupyterlab.labapp").main(argv=[*place, *options])


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m life_widget")
    commands = parser.add_subparsers(dest="command", required=True)
    lessons = commands.add_parser("lessons", help="copy out the lessons, overwriting nothing")
    lab = commands.add_parser(
        "lab",
        help="copy out the lessons, and open the first in JupyterLab",
        epilog="Options after the folder, such as --port 9000, are passed to JupyterLab.",
    )
    for command in (lessons, lab):
        command.add_argument(
            "dir",
            nargs="?",
            type=Path,
            default=Path("life-lessons"),
            help="the folder for your copies (default: %(default)s)",
        )
    return parser


def main() -> None:
    parser, words = _parser(), sys.argv[1:]
    # Split at the first option, or the 9000 of `lab --port 9000` would be taken for the folder.
    ours = list(takewhile(lambda word: word in ("-h", "--help") or word[:1] != "-", words))
    is_lab = ours[:1] == ["lab"]
    folder = parser.parse_args(ours if is_lab else words).dir
    if is_lab and not find_spec("jupyterlab"):
        install = f"{sys.executable} -m pip install jupyterlab matplotlib python-sat"
        parser.exit(1, f"JupyterLab is not installed. Install it with: {install}\n")
    try:
        lessons = copy_lessons(folder)
    except OSError as error:
        parser.exit(1, f"Cannot copy the lessons to {folder}: {error.strerror}.\n")
    if is_lab:
        open_in_lab(lessons[0], words[len(ours) :])


if __name__ == "__main__":
    main()
