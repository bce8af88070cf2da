"""`patterns`: the library as a mapping, with a gallery."""

from collections.abc import Iterator, Mapping
from html import escape

from life_widget import library
from life_widget.arguments import folded
from life_widget.errors import LifeError
from life_widget.pattern.pattern import Pattern, thumbnail
from life_widget.pattern.sources import library_data, unknown_name
from life_widget.render.images import data_url
from life_widget.wrapping import wrap

_CARD = (
    '<figure title="{about}" style="margin:0;width:124px;text-align:center;line-height:1.3">'
    '<img alt="" src="{picture}" style="width:104px;height:104px;object-fit:scale-down;'
    'background:#fbfcfe;border:1px solid #8884;border-radius:8px;padding:4px;margin:0">'
    "<figcaption><b>{name}</b><br><small>{facts}<br>{travel}</small></figcaption></figure>"
)


class UnknownNameError(LifeError, KeyError):
    """Also a KeyError, so that `in` and `get` work as on any mapping."""

    __str__ = LifeError.__str__


class PatternLibrary(Mapping[str, Pattern]):
    """Named patterns. Look-up ignores case, spaces and hyphens, and knows aliases."""

    def __init__(self, entries: tuple[library.Entry, ...] | None = None) -> None:
        self._chosen = entries

    @property
    def _entries(self) -> tuple[library.Entry, ...]:
        return library.entries() if self._chosen is None else self._chosen

    def __getitem__(self, name: str) -> Pattern:
        entry = library.find(name) if isinstance(name, str) else None
        if entry is None or entry not in self._entries:
            raise UnknownNameError(unknown_name(str(name)))
        return wrap(Pattern, library_data(entry))

    def __iter__(self) -> Iterator[str]:
        return (entry.name for entry in self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def search(self, text: str) -> "PatternLibrary":
        """The patterns whose name, kind, discoverer, year or description has every word.

        The best matches come first: that very name, then that kind, then names with the words.

        Args:
            text: Words to look for, in any order.

        Example:
            >>> "glider" in patterns.search("diagonal spaceship")
            True
        """
        words = [folded(word) for word in str(text).split()]

        def matches(entry: library.Entry) -> bool:
            fields = entry.name, *entry.aliases, entry.facts, entry.about, entry.discoverer
            haystack = folded("|".join(filter(None, (*fields, str(entry.year or "")))))
            return all(word in haystack for word in words)

        def rank(entry: library.Entry) -> int:
            name, kind = folded(entry.name), folded(library.KINDS[entry.kind])
            is_in_name, phrase = all(word in name for word in words), "".join(words)
            return [name == phrase, kind.startswith(phrase), is_in_name, True].index(True)

        return PatternLibrary(tuple(sorted(filter(matches, self._entries), key=rank)))

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)

    def _repr_html_(self) -> str:
        sections = []
        for kind in dict.fromkeys(entry.kind for entry in self._entries):
            cards = "".join(
                _CARD.format(
                    about=escape(entry.about),
                    picture=data_url(thumbnail(library_data(entry), 104, 12)),
                    name=escape(entry.name),
                    travel=entry.travel,
                    facts=escape(entry.facts.removeprefix(kind).lstrip(", ")),
                )
                for entry in self._entries
                if entry.kind == kind
            )
            row = f'<div style="display:flex;flex-wrap:wrap;gap:12px 4px">{cards}</div>'
            sections.append(f"<h4>{library.KINDS[kind]}</h4>{row}")
        return "".join(sections) or "<p>No pattern matches.</p>"

    def __repr__(self) -> str:
        return f"<{len(self)} patterns: {', '.join(self)}>"


patterns = PatternLibrary()
