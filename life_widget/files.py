"""Paths, and writing that never leaves half a file."""

import os
import secrets
import shutil
from pathlib import Path

from life_widget.errors import LifeError, quoted

PathLike = str | os.PathLike[str]


def as_path(path: object) -> Path:
    """The path, with ~ expanded."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise LifeError(f"Expected a file's path, not {quoted(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for "~nobody")


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise LifeError(f"Cannot write {str(path)!r}: {error.strerror}.") from error
