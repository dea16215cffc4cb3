"""Rules and score sheets for a terminal; through a pipe they are plain lines."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text

from fruitbowl.box.pad.scoring import ScoreSheet
from fruitbowl.box.rules_search.rulebook import Passage, rulebook
from fruitbowl.box.rules_search.search import search
from fruitbowl.box.rules_search.worked_scores import WorkedScore, score_named_cards
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.edition import slugify
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.engine.text.language import LANGUAGES, translations
from fruitbowl.engine.text.phrases import phrase

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_READABLE_WIDTH = 90


def print_rules(listing: GameListing, language: str | None) -> None:
    language = _language_code(language)
    book, console = rulebook(listing.name, language), _console()
    console.print(Text(listing.title, "bold"))
    _print_markdown(console, book.credit)
    for section in book.sections:
        heading = section.heading.render(translations(language))
        console.print(Text(f"\n{heading.upper()}", "bold magenta"))
        for passage in section.passages:
            console.print()
            _print_passage(console, passage, language)


def print_answers(listing: GameListing, question: str, language: str | None) -> None:
    """Without `language`, the answer is in that of the question."""
    answers = search(listing.name, question, _language_code(language))
    language = _language_code(language or answers.language)
    passages, console = rulebook(listing.name, language).passages, _console()
    if not answers.ids:
        message = phrase(
            "Nothing in the rules matches %(question)s. Try other words, or read them all: "
            "fruitbowl rules %(game)s",
            question=quoted(question),
            game=listing.name,
        )
        console.print(Text(message.render(translations(language))))
    for place, name in enumerate(answers.ids):
        if place == 1:
            console.print(Text(f"\n{phrase('See also').render(translations(language))}", "dim"))
        if place:
            console.print()
        _print_passage(console, passages[name], language)
        if place == 0:
            _print_sums(console, score_named_cards(listing.name, answers, language), language)


def print_sheet(game: "Game", sheet: ScoreSheet, names: Sequence[str]) -> None:
    outcome, console = sheet.outcome, _console()
    for seat, name in enumerate(names):
        style = "bold green" if seat in outcome.winners else "bold"
        console.print(Text(f"{name}: {outcome.scores[seat]}", style))
        for line in outcome.breakdown[seat]:
            points = (
                f"{line.points:+}" if line.points else "0" if line.cards or not line.count else ""
            )
            console.print(Text.assemble((f"{points:>6}  ", "cyan"), str(game.explain(line))))
        console.print()
    console.print(Text(str(sheet.verdict(game, names)), "bold"))


def _language_code(language: str | None) -> str:
    code: str = slugify(language or "en")
    if code not in LANGUAGES:
        known = ", ".join(LANGUAGES)
        raise UserError("language", f"The language is one of {known}, not {quoted(language)}.")
    return code


def _console() -> Console:
    console = Console(soft_wrap=True, highlight=False)
    console.width = min(console.width, _READABLE_WIDTH)
    return console


def _print_passage(console: Console, passage: Passage, language: str) -> None:
    mark = passage.mark.render(translations(language))
    colour = "green" if passage.published else "yellow"
    console.print(Text.assemble((passage.title, "bold"), " ", (f"({mark})", colour)))
    _print_markdown(console, passage.text)


def _print_sums(console: Console, sums: list[WorkedScore], language: str) -> None:
    catalogue = translations(language)
    if sums:
        heading = phrase("With just these cards, and the standard rules")
        console.print(Text(f"\n{heading.render(catalogue)}", "dim"))
    for each in sums:
        console.print(Text(each.verdict.render(catalogue), "bold"))
        for points, words in each.steps:
            shown = f"{points:+}" if points else ""
            console.print(Text.assemble((f"{shown:>6}  ", "cyan"), words.render(catalogue)))
        for caveat in each.caveats:
            console.print(Text(caveat, "yellow"))
        if each.guess:
            guessed = phrase("These points are our guess. Check your scoring card.")
            console.print(Text(guessed.render(catalogue), "yellow"))


def _print_markdown(console: Console, text: str) -> None:
    if console.is_terminal:
        console.print(Markdown(text), soft_wrap=False)
    else:
        console.print(Text(text))
