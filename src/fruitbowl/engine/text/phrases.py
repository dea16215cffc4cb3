"""Text for people, kept as a message with values until a language is chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Final

_ENGLISH = NullTranslations()


@dataclass(slots=True)
class Phrase:
    """An English gettext message and its values, which may be phrases themselves."""

    # The fields are marked Final because a frozen dataclass is several times slower to create.
    text: Final[str]
    values: Final[Mapping[str, object]] = field(default_factory=dict)
    plural: Final[str | None] = None
    count: Final[int] = 1

    def render(self, translations: NullTranslations = _ENGLISH) -> str:
        """Return plain text: a page must escape it like any other."""
        if self.plural is None:
            text = translations.gettext(self.text)
        else:
            text = translations.ngettext(self.text, self.plural, self.count)
        values = self.values
        for name, value in self.values.items():
            if isinstance(value, Phrase):
                values = {**values, name: value.render(translations)}
        return text % values

    def __hash__(self) -> int:
        return hash((self.text, *self.values.values()))

    def __str__(self) -> str:
        return self.render()


def phrase(text: str, /, **values: object) -> Phrase:
    """Mark an English message for translation, and give it its values.

    >>> from fruitbowl.sdk import phrase
    >>> str(phrase("%(name)s keeps the card.", name="Kiki"))
    'Kiki keeps the card.'
    """
    return Phrase(text, values)


def plural_phrase(singular: str, plural: str, n: int, /, **values: object) -> Phrase:
    """Mark a message whose form depends on the number `n`, which it can show as `%(n)s`.

    >>> from fruitbowl.sdk import plural_phrase
    >>> str(plural_phrase("%(n)s cherry", "%(n)s cherries", 3))
    '3 cherries'
    """
    return Phrase(singular, {"n": n, **values}, plural, abs(n))


def verbatim(text: str) -> Phrase:
    """Wrap text that no language changes, such as a name from an edition."""
    return Phrase("%(text)s", {"text": text})


def join_with_and(items: Sequence[Phrase | str]) -> Phrase:
    """Join one or more items as "a, b and c"."""
    first = items[0]
    if len(items) == 1:
        return first if isinstance(first, Phrase) else verbatim(first)
    if len(items) == 2:
        return phrase("%(first)s and %(last)s", first=first, last=items[1])
    return Phrase("%(first)s, %(rest)s", {"first": first, "rest": join_with_and(items[1:])})
