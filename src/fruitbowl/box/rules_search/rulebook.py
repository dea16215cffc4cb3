"""Each game's rules as short passages: the one source of the pages, the terminal and the docs."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, BinaryIO

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.text.phrases import Phrase, phrase, verbatim
from fruitbowl.games import find

# This gettext context lets a title be translated differently from a button with the same text.
_CONTEXT = "rulebook"
_HEADINGS = {
    "play": phrase("How to play"),
    "scoring": phrase("Scoring"),
    "options": phrase("Ways to play"),
    "rulings": phrase("Finer points"),
    "assumed": phrase("What we assume"),
    "notation": phrase("Notation"),
}


@dataclass(frozen=True, slots=True)
class Passage:
    """The answer to one question. `text` is Markdown."""

    id: str
    published: bool
    title: str
    text: str

    @property
    def mark(self) -> Phrase:
        return phrase("Published rule") if self.published else phrase("Our ruling")


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    heading: Phrase
    passages: tuple[Passage, ...]


@dataclass(frozen=True, slots=True)
class Rulebook:
    credit: str
    example: str
    """A question that one might ask."""
    sections: tuple[Section, ...]

    @property
    def passages(self) -> dict[str, Passage]:
        return {passage.id: passage for section in self.sections for passage in section.passages}


@cache
def rulebook_source(name: str) -> dict[str, Any]:
    """Read a game's `rulebook.toml`. Raises `UserError` if it has none."""
    game = find(name)
    if not game.has_rulebook:
        raise UserError("no-rules", phrase("%(game)s has no rules text.", game=game.title))
    return tomllib.loads((game.data_folder / "rulebook.toml").read_text("utf-8"))


@cache
def rulebook(name: str, language: str) -> Rulebook:
    """Give the rules of a game in a language. What is not translated stays as it was written."""
    source, translate = rulebook_source(name), partial(translate_rules, language)

    def passage(row: dict[str, Any]) -> Passage:
        return Passage(row["id"], row["published"], translate(row["title"]), translate(row["text"]))

    sections = tuple(
        Section(part, heading, tuple(map(passage, source[part])))
        for part, heading in _HEADINGS.items()
        if part in source
    )
    return Rulebook(translate(source["credit"]), translate(source["example"]), sections)


def translate_rules(language: str, text: str) -> str:
    """Translate a text of a `rulebook.toml`."""
    return translations(language).pgettext(_CONTEXT, text)


def extract_messages(
    file: BinaryIO, *_: object, **__: object
) -> Iterator[tuple[int, str, object, list[str]]]:
    """List the texts of a `rulebook.toml` for `pybabel extract`, which babel.cfg points here."""
    source = tomllib.load(file)
    texts = [("credit", source["credit"]), ("example question", source["example"])]
    for row in (row for part in _HEADINGS for row in source.get(part, ())):
        texts += [(f"{key} of the passage {row['id']}", row[key]) for key in ("title", "text")]
    texts += [("note under a score", it["text"]) for it in source.get("cards", {}).get("notes", ())]
    for place, (comment, text) in enumerate(texts, 1):
        yield place, "pgettext", (_CONTEXT, text), [comment]


def replace_options_with_labels(name: str, text: str, language: str) -> str:
    """Put a form's words for options and their values in place of `bomb=gentle`."""
    rules, catalogue = find(name).house_rules, translations(language)
    option = next((it for it in re.findall(r"`(\w+)[`=]", text) if it in rules), None)
    if option is None:
        return text
    rule = rules[option]

    def reword(code: re.Match[str]) -> str:
        parts = {option: rule.label, **(rule.choices or {})}
        words = [parts.get(part) or verbatim(part) for part in code[1].split("=")]
        if len(words) > 1:
            words = [phrase("%(setting)s: %(value)s", setting=words[0], value=words[1])]
        return f"**{words[0].render(catalogue)}**"

    return re.sub("`(.+?)`", reword, text)
