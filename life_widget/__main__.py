"""`python -m life_widget lessons [DIR]` copies the lesson notebooks out."""

import argparse
from pathlib import Path

PACKAGE = Path(__file__).parent


def copy_lessons(folder: Path) -> None:
    """Files that are there already may hold a student's work, so they are kept."""
    installed = PACKAGE / "lessons"
    lessons = installed if installed.is_dir() else PACKAGE.parent / "notebooks"
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in sorted(lessons.glob("*.ipynb")):
        target = folder / lesson.name
        try:
            with target.open("xb") as file:
                file.write(lesson.read_bytes())
            print(f"Copied {target}")
        except FileExistsError:
            print(f"Kept   {target}, which is there already")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m life_widget")
    commands = parser.add_subparsers(dest="command", required=True)
    lessons = commands.add_parser("lessons", help="copy out the lessons, overwriting nothing")
    lessons.add_argument("dir", nargs="?", type=Path, default=Path("life-lessons"))
    folder = parser.parse_args().dir
    try:
        copy_lessons(folder)
    except OSError as error:
        parser.exit(1, f"Cannot copy the lessons to {folder}: {error.strerror}.\n")


if __name__ == "__main__":
    main()
