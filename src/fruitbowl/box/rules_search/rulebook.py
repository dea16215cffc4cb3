"""Each game's rules as short passages: the one source of the pages, the terminal and the docs."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import in_language, translations
from fruitbowl.engine.text.phrases import Phrase, phrase, verbatim
from fruitbowl.games import find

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
    """The answer to one question. `text` is Markdown; `words` only help the search."""

    id: str
    published: bool
    title: str
    text: str
    words: str = ""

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
def rulebook(name: str, language: str) -> Rulebook:
    """The rules of a game, in one of our languages. An untranslated passage is in English."""
    game = find(name)
    if not game.has_rulebook:
        raise UserError("no-rules", phrase("%(game)s has no rules text.", game=game.title))
    source = tomllib.loads((game.data_folder / "rulebook.toml").read_text("utf-8"))
    sections = tuple(
        Section(
            part,
            heading,
            tuple(
                Passage(row["id"], row["published"], **in_language(row, language))
                for row in source[part]
            ),
        )
        for part, heading in _HEADINGS.items()
        if part in source
    )
    credit, example = (in_language(source[key], language) for key in ("credit", "example"))
    return Rulebook(credit, example, sections)


def with_form_labels(name: str, text: str, language: str) -> str:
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
