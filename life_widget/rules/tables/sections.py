"""A .rule file is made of sections, each under a heading such as @TABLE."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from life_widget.errors import LifeError, quoted


@dataclass
class Section:
    """The lines under one heading that are not blank, by their number in the file."""

    start: int
    title: str  # what follows the heading on its line
    lines: dict[int, str] = field(default_factory=dict)

    def read(self, read_line: Callable[[str], None]) -> None:
        """Pass on each line without its comment, and give errors its number."""
        for place, line in self.lines.items():
            if content := line.partition("#")[0].strip():
                with self.blamed(place):
                    read_line(content)

    @contextmanager
    def blamed(self, place: int | None = None) -> Iterator[None]:
        """Give errors the number of a line, or else of the heading."""
        try:
            yield
        except LifeError as error:
            raise LifeError(f"Line {place or self.start}: {error}") from None


def sections_of(text: str) -> dict[str, Section]:
    """In the file's order. Of two with one heading, the first counts."""
    sections: dict[str, Section] = {}
    section = Section(0, "")
    for place, line in enumerate(map(str.strip, re.split(r"\r\n?|\n", text)), 1):
        if heading := re.match(r"@([A-Z]+)\s*(\S*)", line):
            sections.setdefault(heading[1], section := Section(place, heading[2]))
        elif line:
            section.lines[place] = line
    return sections


def number(word: str, name: str, least: int, most: int) -> int:
    if not (word.isdecimal() and len(word) < 10 and least <= int(word) <= most):
        raise LifeError(f"{name} must be a number from {least} to {most:,}, not {quoted(word)}.")
    return int(word)
