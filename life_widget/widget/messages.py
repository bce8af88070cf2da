"""Messages from the browser, read with suspicion. js/src/protocol.js has the other end."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from life_widget.arguments import between, flag
from life_widget.cells.arrays import Box
from life_widget.errors import LifeError, quoted


def integer(value: object) -> int:
    """Numbers that may pass 2^53 come as strings."""
    if type(value) is int or (isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,300}", value)):
        return int(value)
    raise malformed(f"{quoted(value)} is not a whole number")


def malformed(fault: str) -> LifeError:
    return LifeError(f"A malformed message from the browser was ignored: {fault}.")


@dataclass(frozen=True)
class Message:
    """Each has a `type`, the `client` that sent it, and a number `n` to acknowledge."""

    fields: dict[str, Any]
    buffers: Sequence[Any] = ()

    @classmethod
    def of(cls, content: object, buffers: Sequence[Any] | None = None) -> "Message":
        if not isinstance(content, dict):
            raise malformed(f"{quoted(content)} is not an object")
        return cls(content, buffers or ())

    def __getitem__(self, name: str) -> Any:
        if name not in self.fields:
            raise malformed(f"it has no {name!r}")
        return self.fields[name]

    def has(self, name: str) -> bool:
        return self.fields.get(name) is not None

    def text(self, name: str) -> str:
        if not isinstance(value := self[name], str):
            raise malformed(f"its {name!r} is not text")
        return value

    def integer(self, name: str) -> int:
        return integer(self[name])

    def number(self, name: str, low: float, high: float) -> float:
        return between(self[name], name, low, high)

    def flag(self, name: str) -> bool:
        return flag(self.fields.get(name, False), name)

    def integers(self, name: str) -> list[int]:
        if not isinstance(values := self[name], list):
            raise malformed(f"its {name!r} is not a list")
        return [integer(value) for value in values]

    def box(self, name: str) -> Box:
        if len(edges := self.integers(name)) != 4:
            raise malformed(f"its {name!r} is not a box")
        return Box(*edges)

    def part(self, name: str) -> "Message":
        return Message.of(self[name])
