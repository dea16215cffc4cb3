"""What a published result must name, so that somebody else can repeat it."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from fruitbowl import __version__
from fruitbowl.bots.level import ladder_of, levels_of
from fruitbowl.bots.name import BotName

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game


def versions_of(game: "Game") -> dict[str, Any]:
    """Fruitbowl's version, the digest of the game's edition, and each built-in bot's version."""
    bots = {name: level.version for name, level in levels_of(game.listing).items()}
    bots |= {it.numbered: bots.get(it.bot, it.version) for it in ladder_of(game.listing)}
    return {"fruitbowl": __version__, "edition": _edition_digest(game), "bots": bots}


def version_of(bot: str, game: "Game") -> int:
    return _version_in(versions_of(game), bot)


def describe_versions(versions: Mapping[str, Any], levels: Iterable[str]) -> str:
    """One sentence for a report, with the built-in bots that played."""
    bots = [f"{level} v{_version_in(versions, level)}" for level in dict.fromkeys(levels)]
    parts = [f"Fruitbowl {versions['fruitbowl']}", f"edition {versions['edition']}", *bots]
    return f"{', '.join(parts)}."


def digest_of(data: object) -> str:
    """Twelve hex digits of the SHA-256 of some data's JSON."""
    return hashlib.sha256(json.dumps(data, separators=(",", ":")).encode()).hexdigest()[:12]


def _version_in(versions: Mapping[str, Any], bot: str) -> int:
    bots = versions["bots"]
    return int(bots[bot if bot in bots else BotName(bot).level])


@lru_cache(maxsize=128)
def _edition_digest(game: "Game") -> str:
    """It covers the cards alone, so a renamed edition keeps its digest."""
    edition = game.edition.to_dict()
    return digest_of({key: edition[key] for key in edition if key not in ("name", "assumed")})
