"""What a language model is told: the rules, and one seat's events, view and moves."""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from fruitbowl.bots.level import BotsManifest
from fruitbowl.engine.errors import quoted
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

TEMPLATE_FIELDS = ("rules", "seat", "history", "table", "moves", "instruction")
_FIELD = re.compile(r"\{([a-z_]+)\}")
# The prompt shows no sample such as "Move: X", because small models copy it letter for letter.
_MOVE_LINE = 'a line that has "Move:" and then one of the legal moves, written as it is listed'
_END_WITH_A_MOVE = f"You may think first. End your reply with {_MOVE_LINE}."
_ANSWER_IN_JSON = 'Reply in JSON, as {"move": "..."}, with one of the legal moves.'


@dataclass(frozen=True)
class Prompter:
    """Writes a seat's prompts."""

    history: bool = True
    system: str | None = None
    template: str | None = None
    asks_for_json: bool = False

    def prompt(self, game: "Game", view: Any, seen: Iterable[Event], moves: Sequence[str]) -> str:
        """What changes least comes first, because servers cache the start of a prompt."""
        names = [f"Player {seat}" for seat in range(game.players)]
        you = f"You are {names[view.seat]}, in seat {view.seat}. Players: {', '.join(names)}."
        fields = {
            "rules": _rules(game),
            "seat": you,
            "history": _history(game, seen, names) if self.history else "",
            "table": "\n".join(cast(BotsManifest, game.listing).describe(view, names)),
            "moves": "\n".join(f"- {move}" for move in moves),
            "instruction": _ANSWER_IN_JSON if self.asks_for_json else _END_WITH_A_MOVE,
        }
        if self.template is not None:
            return _FIELD.sub(lambda field: fields[field[1]], self.template)
        sections = {
            f"The rules of {game.listing.title}": fields["rules"],
            "You": you,
            "What you have seen so far": fields["history"],
            "The table now": fields["table"],
            "Your legal moves": "{moves}\n\n{instruction}".format_map(fields),
        }
        return "\n\n".join(f"# {title}\n{text}" for title, text in sections.items() if text)

    def complaint(self, reason: str) -> str:
        """What follows the prompt when a model is asked again."""
        again = "" if self.asks_for_json else f", with just {_MOVE_LINE}"
        return f"\n\nYour last reply could not be used. {reason} Try again{again}."


def check_template(template: str) -> str:
    """Raise `ValueError` for a template with a mistyped field, or one that shows no position."""
    used, known = _FIELD.findall(template), ", ".join(f"{{{it}}}" for it in TEMPLATE_FIELDS)
    for field in used:
        if field not in TEMPLATE_FIELDS:
            raise ValueError(f"there is no field {quoted(field)}; the fields are {known}")
    if not {"table", "history", "moves"}.intersection(used):
        raise ValueError(f"it shows the model nothing of the game; the fields are {known}")
    return template


def _history(game: "Game", seen: Iterable[Event], names: Sequence[str]) -> str:
    listing = cast(BotsManifest, game.listing)
    told = (event for event in seen if event.kind not in listing.events_left_out_of_prompts)
    lines = [str(line) for event in told if (line := game.announce(event, names))]
    if len(lines) > listing.history_lines:
        lines[: -listing.history_lines] = ["(The start of the game is left out.)"]
    return "\n".join(lines)


@lru_cache(maxsize=128)
def _rules(game: "Game") -> str:
    return "\n".join(cast(BotsManifest, game.listing).summarise_rules(game) or _rulebook(game))


def _rulebook(game: "Game") -> list[str]:
    """For a game with no summary: its rulebook, and how this box and these options differ."""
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
    return lines


def _passages(game: "Game", *sections: str) -> Iterator[str]:
    path = game.listing.data_folder / "rulebook.toml"
    book = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    for section in sections:
        for passage in book.get(section, ()):
            yield "{title}: {text}".format_map(passage).strip()
