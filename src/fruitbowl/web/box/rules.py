"""A game's rules, with a search."""

from functools import cache

from fastapi import APIRouter, Request
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.responses import Response

from fruitbowl.box.rulebook import rulebook
from fruitbowl.box.search import search
from fruitbowl.web.box.games import GameWithRulebook
from fruitbowl.web.templating import language_of, render

router = APIRouter()


@router.get("/rules/{game}")
def rules(request: Request, listing: GameWithRulebook, q: str = "") -> Response:
    language, question = language_of(request), q.strip()
    book = rulebook(listing.name, language)
    found = search(listing.name, question, language).ids if question else []
    return render(
        request,
        "box/rules.html",
        listing=listing,
        book=book,
        question=question,
        answers=[book.passages[name] for name in found],
        markdown=_markdown,
    )


@cache
def _markdown(passage: str) -> Markup:
    return Markup(MarkdownIt("js-default").render(passage))
