"""Renders templates in the visitor's language, with addresses that work under a sub-path."""

import re
import time
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from babel import negotiate_locale
from babel.dates import format_timedelta
from babel.units import format_unit
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, FunctionLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from fruitbowl import bots
from fruitbowl.boards.faces import Face
from fruitbowl.boards.regions import Macro
from fruitbowl.bots.level import ladder_rung_of
from fruitbowl.bots.name import offered_ladder_rungs
from fruitbowl.box.editor.editing import edition_assumptions
from fruitbowl.box.editor.links import editor_route, encode_edition_for_url
from fruitbowl.engine.text.language import LANGUAGES, translations
from fruitbowl.engine.text.phrases import Phrase
from fruitbowl.games import CATALOGUE
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables.state.characters import rungs_by_character
from fruitbowl.tables.state.names import FORMER_PLAYER
from fruitbowl.web import assets, names
from fruitbowl.web.frames import render_macro
from fruitbowl.web.site import site_of

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_TEMPLATES = Path(__file__).with_name("templates")
LANGUAGE_COOKIE = "fruitbowl-language"
_LANGUAGE_TAG = re.compile(r"(?:^|,) *([a-z][a-z0-9-]*) *(?:; *q=([01](?:\.[0-9]*)?) *)?(?=,|$)")
_YEAR = 365 * 24 * 3600


@lru_cache(maxsize=16)
def environment(language: str, root: str = "") -> Environment:
    """The Jinja environment of a language and sub-path. It translates any Phrase it prints."""
    catalogue = translations(language)

    def translate(value: object) -> object:
        return value.render(catalogue) if isinstance(value, Phrase) else value

    def say(value: object) -> object:
        return names.in_text(value.render(catalogue)) if isinstance(value, Phrase) else value

    @cache
    def static(name: str) -> str:
        return f"{root}/static/{name}?v={assets.version(name)}"

    def remembered(name: str) -> Callable[..., Markup]:
        macro = Macro("boards/card.html", name)
        return lru_cache(maxsize=4096)(
            lambda *arguments: Markup(render_macro(env, macro(*arguments)))
        )

    env = Environment(
        loader=ChoiceLoader([FileSystemLoader(_TEMPLATES), FunctionLoader(_board_template)]),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        finalize=say,
        auto_reload=False,
        lstrip_blocks=True,
        trim_blocks=True,
        undefined=StrictUndefined,
    )
    env.policies["ext.i18n.trimmed"] = True
    env.install_gettext_translations(catalogue, newstyle=True)  # type: ignore[attr-defined]
    env.filters.update(say=say, with_names=lambda value: names.in_html(str(translate(value))))
    env.globals.update(language=language, root=root, static=static, faces_of=_faces_of)
    env.globals.update(ladder_rung_of=ladder_rung_of, rungs_by_character=rungs_by_character)
    env.globals.update(bot_names=bots.names, offered_ladder_rungs=offered_ladder_rungs)
    env.filters.update(ago=partial(_ago, language), disk_space=partial(_disk_space, language))
    env.filters.update(
        player_name=lambda it: say(FORMER_PLAYER) if it == FORMER_PLAYER.text else it
    )
    env.globals.update(
        edition_assumptions=edition_assumptions,
        editor_route=editor_route,
        encode_edition_for_url=encode_edition_for_url,
    )
    # Nearly every region is made of these, and calling a macro costs far more than a look-up.
    env.globals.update({name: remembered(name) for name in ("art", "back", "card", "fruit")})
    return env


def _disk_space(language: str, size: int) -> str:
    amount, unit = (size / 1e6, "megabyte") if size < 1e9 else (size / 1e9, "gigabyte")
    return format_unit(amount, f"digital-{unit}", "short", "#,##0.0", locale=language)


def _ago(language: str, moment: float) -> str:
    since = timedelta(seconds=min(moment - time.time(), -60))
    return format_timedelta(since, add_direction=True, locale=language)


@lru_cache(maxsize=128)
def _faces_of(game: "Game") -> Mapping[str, Face]:
    return manifest_of(game).board().faces(game)


def template_names() -> list[str]:
    boards = {"boards": assets.BOARDS} | {name: it.board_folder for name, it in CATALOGUE.items()}
    names = FileSystemLoader(_TEMPLATES).list_templates()
    for owner, folder in boards.items():
        names += [f"{owner}/{it}" for it in FileSystemLoader(folder / "templates").list_templates()]
    return names


def _board_template(name: str) -> str:
    """A game's templates go by its name, and those that all games share by `boards`."""
    owner, _, file = name.partition("/")
    folder = assets.BOARDS if owner == "boards" else CATALOGUE[owner].board_folder
    return (folder / "templates" / file).read_text("utf-8")


def render(
    request: HTTPConnection, template: str, /, status_code: int = 200, **context: Any
) -> HTMLResponse:
    """A whole page. A `?lang=` in the address is remembered for the pages that follow."""
    language = language_of(request)
    page = environment(language, root_of(request)).get_template(template)
    networked = site_of(request).networked
    html = page.render(other_languages=_switches(request), networked=networked, **context)
    response = HTMLResponse(html, status_code, headers={"Cache-Control": "no-store"})
    if request.query_params.get("lang") == language:
        remember(request, response, LANGUAGE_COOKIE, language)
    return response


def root_of(request: HTTPConnection) -> str:
    """The prefix of every address on this site: empty, or a sub-path such as `/games`."""
    return str(request.scope.get("root_path", "")).rstrip("/")


def remember(request: HTTPConnection, response: Response, name: str, value: str) -> None:
    """Keeps a cookie for a year, out of reach of scripts and of other sites' forms."""
    response.set_cookie(
        name,
        value,
        max_age=_YEAR,
        # A cookie for "/games/" would not be sent to "/games", which would then overwrite it.
        path=root_of(request) or "/",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )


def language_of(request: HTTPConnection) -> str:
    """The language picked with the switch, else the browser's favourite among ours."""
    wishes = [request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE)]
    if chosen := next((wish for wish in wishes if wish in LANGUAGES), None):
        return chosen
    tags = _LANGUAGE_TAG.findall(request.headers.get("accept-language", "").lower())
    qualities = {tag: float(quality or 1) for tag, quality in tags}
    accepted = sorted((it for it in qualities if qualities[it]), key=lambda it: -qualities[it])
    return negotiate_locale(accepted, LANGUAGES, sep="-", aliases={}) or "en"


def _switches(request: HTTPConnection) -> list[tuple[str, str, str]]:
    """The code, own name and link of each language other than the page's."""
    query = [pair for pair in request.query_params.multi_items() if pair[0] != "lang"]
    return [
        (code, name, "?" + urlencode([*query, ("lang", code)]))
        for code, name in LANGUAGES.items()
        if code != language_of(request)
    ]
