"""A game's rules, with a search."""

from functools import cache, partial

from fastapi import APIRouter, Request
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.responses import Response

from fruitbowl.box.rulebook import on_screen, rulebook
from fruitbowl.box.search import search
from fruitbowl.box.worked import work_out
from fruitbowl.web.box.games import GameWithRulebook
from fruitbowl.web.templating import language_of, render

router = APIRouter()


@router.get("/rules/{game}")
def rules(request: Request, listing: GameWithRulebook, q: str = "") -> Response:
    language, question = language_of(request), q.strip()
    book = rulebook(listing.name, language)
    found = search(listing.name, question, language) if question else None
    return render(
        request,
        "box/rules.html",
        listing=listing,
        book=book,
        question=question,
        answers=[book.passages[name] for name in found.ids] if found else [],
        sums=work_out(listing.name, found, language) if found else [],
        markdown=partial(_markdown, listing.name, language),
    )


@cache
def _markdown(game: str, language: str, passage: str) -> Markup:
    return Markup(MarkdownIt("js-default").render(on_screen(game, passage, language)))
