"""The lines of `--transcripts`: one JSON object for each call to a language model."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.bots.llm.served import ServedBot
from fruitbowl.bots.versions import versions_of
from fruitbowl.engine.formats.json_lines import append_line, json_line

WriteLine = Callable[[str], None]


def appending_to(path: Path | None) -> WriteLine | None:
    """A writer that can be sent to another process. A bad path raises `UserError` at once."""
    if path is None:
        return None
    append_line(path, "")
    return partial(append_line, path.absolute())


def transcribe(bot: Bot, name: str, game_id: str, step: int, write: WriteLine) -> None:
    """Have the calls of a bot's next decision written down, if it is a language model.

    `step` is the number of moves so far, and so the index of its move in the game's record.
    """
    if not isinstance(bot, ModelBot):
        return

    def on_call(call: dict[str, Any]) -> None:
        settings = bot.endpoint.settings.affecting_play() if isinstance(bot, ServedBot) else {}
        line = {
            "game_id": game_id,
            "game": bot.game.name,
            "step": step,
            "bot": name,
            **call,
            "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
            "settings": settings,
            "versions": versions_of(bot.game),
        }
        write(json_line(line))

    bot.on_call = on_call
