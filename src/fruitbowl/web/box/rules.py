"""A game's rules, with a search."""

from functools import cache, partial

from fastapi import APIRouter, Request
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.responses import Response

from fruitbowl.box.editor.editing import Editor
from fruitbowl.box.rules_search.rulebook import replace_options_with_labels, rulebook
from fruitbowl.box.rules_search.search import search
from fruitbowl.box.rules_search.worked_scores import score_named_cards
from fruitbowl.web.box.game_dependencies import GameWithRulebook
from fruitbowl.web.pages import box_choice
from fruitbowl.web.pages.box_choice import OwnBoxes, unpack_edition
from fruitbowl.web.site import in_worker
from fruitbowl.web.templating import language_of, render

router = APIRouter()


@router.get("/rules/{game}")
@in_worker
def rules(
    request: Request,
    listing: GameWithRulebook,
    boxes: OwnBoxes,
    q: str = "",
    box: str | None = None,
) -> Response:
    language, question = language_of(request), q.strip()
    book = rulebook(listing.name, language)
    found = search(listing.name, question, language) if question else None
    choices = box_choice.list_box_choices(
        listing, boxes, None if box is None else unpack_edition(listing, box)
    )
    choice = next(choice for choice in choices if choice.chosen)
    edition = unpack_edition(listing, choice.value)
    return render(
        request,
        "box/rules.html",
        listing=listing,
        book=book,
        asked_for_box="figures" in request.query_params,
        choices=choices,
        choice=choice,
        edition=edition,
        sheet=Editor.of(listing, edition).sheet if listing.has_editor else None,
        question=question,
        answers=[book.passages[name] for name in found.ids] if found else [],
        sums=score_named_cards(listing.name, found, language, edition) if found else [],
        markdown=partial(_markdown, listing.name, language),
    )


@cache
def _markdown(game: str, language: str, passage: str) -> Markup:
    return Markup(
        MarkdownIt("js-default").render(replace_options_with_labels(game, passage, language))
    )
