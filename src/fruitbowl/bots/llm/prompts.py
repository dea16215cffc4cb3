"""What a language model is told: the rules, and one seat's events, view and moves."""

import json
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from fruitbowl.bots.level import BotsManifest
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

MAX_HISTORY = 2000  # lines; more than a game of memory has, with the largest box
_HOW_TO_ANSWER = (
    'You may think first. End your reply with a line "Move: " and one of the legal moves, '
    "written as it is listed."
)


def prompt(game: "Game", view: Any, seen: Iterable[Event], moves: Sequence[str]) -> str:
    """What changes least comes first, because servers cache the start of a prompt."""
    names = [f"Player {seat}" for seat in range(game.players)]
    story = [str(line) for event in seen if (line := game.announce(event, names))]
    if len(story) > MAX_HISTORY:
        story[:-MAX_HISTORY] = ["(The start of the game is left out.)"]
    sections = {
        f"The rules of {game.listing.title}": _rules(game),
        "You": [f"You are {names[view.seat]}, in seat {view.seat}. Players: {', '.join(names)}."],
        "What you have seen so far": story,
        "The table now": list(cast(BotsManifest, game.listing).describe(view, names)),
        "Your legal moves": [*(f"- {move}" for move in moves), "", _HOW_TO_ANSWER],
    }
    return "\n\n".join("\n".join([f"# {title}", *text]) for title, text in sections.items() if text)


def complaint(error: Exception) -> str:
    """What follows the prompt when a model is asked again."""
    return f"\n\nYour last reply could not be used. {error} Try again, with just the last line."


@lru_cache(maxsize=128)
def _rules(game: "Game") -> tuple[str, ...]:
    """The rulebook, and how this game's box and options differ from it."""
    listing, defaults = game.listing, game.listing.Options().to_dict()
    lines = [str(listing.tagline), *_passages(game, "play", "scoring", "rulings", "notation")]
    if game.edition == listing.standard:
        lines += _passages(game, "assumed")
    else:
        box = game.edition.to_dict()
        cards = {key: box[key] for key in box if key not in ("game", "name", "assumed")}
        lines.append(f"This game has another box, which overrides the above: {json.dumps(cards)}")
    options = game.options.to_dict().items()
    if changed := [f"{name}={json.dumps(it)}" for name, it in options if it != defaults[name]]:
        lines += _passages(game, "options")
        lines.append(f"This game's options, which override the above: {', '.join(changed)}.")
    return tuple(lines)


def _passages(game: "Game", *sections: str) -> Iterator[str]:
    path = game.listing.data_folder / "rulebook.toml"
    book = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    for section in sections:
        for passage in book.get(section, ()):
            yield "{title}: {text}".format_map(passage["en"]).strip()
