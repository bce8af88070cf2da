"""Paths, reading, and writing that never leaves half a file."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from life_widget.errors import LifeError, quoted

PathLike = str | os.PathLike[str]


def as_path(path: object) -> Path:
    """The path, with ~ expanded."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise LifeError(f"Expected a file's path, not {quoted(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for "~nobody")


def path_to_read(path: object) -> Path:
    """As `as_path`, but without the quotes that "Copy as path" puts round it."""
    literal = as_path(path)
    if isinstance(path, str) and not os.path.exists(literal):  # noqa: PTH110 (Path's may raise)
        return as_path(path.strip().strip("\"'\u2018\u2019\u201c\u201d"))
    return literal


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """A file to read, or a LifeError that says why it cannot be."""
    try:
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        where = "" if path.is_absolute() else f" The current folder is {Path.cwd()}."
        raise LifeError(f"No such file: {str(path)!r} was not found.{where}") from None
    except OSError as error:
        raise LifeError(f"Cannot read {str(path)!r}: {error.strerror}.") from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write in pieces. It takes the path's place in one step when the block ends, so
    that a failure or an interrupt leaves the old file whole.
    """
    try:
        target = Path(os.path.realpath(path))
        mode = _mode_to_keep(target)
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if mode is not None:
                draft.chmod(mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except FileNotFoundError as error:
        raise LifeError(f"Cannot write {str(path)!r}: its folder does not exist.") from error
    except OSError as error:
        raise LifeError(f"Cannot write {str(path)!r}: {error.strerror or error}.") from error


def _mode_to_keep(target: Path) -> int | None:
    """The permissions of the file that will be replaced, if there is one and it may be."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError("it is a folder or a device. Give the name of a file")
    # A rename asks only the folder's permission, so the file's own is checked here.
    if not mode & 0o222 or not os.access(target, os.W_OK):
        raise OSError("it is read-only. Choose another name, or make it writable")
    return stat.S_IMODE(mode)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)
