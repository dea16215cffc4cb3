"""The bots that a server's host offers beside ours. Only the command line can name one's code."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from fruitbowl import bots
from fruitbowl.bots.isolated import BotFailed, IsolatedClass
from fruitbowl.bots.llm.transcripts import appending_to
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.names import MAX_NAME
from fruitbowl.games import CATALOGUE
from fruitbowl.tables.state.names import alike, clean_name
from fruitbowl.tables.state.setup import HUMAN

TIMEOUT, MODEL_TIMEOUT = 10, 60  # A bot gets this many seconds for a move.
OFFERED: dict[str, IsolatedClass] = {}


@contextmanager
def offer_custom_bots(
    flags: Sequence[str], timeout: float | None = None, transcripts: Path | None = None
) -> Iterator[None]:
    """Inside this block, every table of the process can seat the bots of these `--bot` flags."""
    write_call = appending_to(transcripts)
    with ExitStack() as stack:
        for flag in flags:
            name, source = _read(flag)
            seconds = timeout or (MODEL_TIMEOUT if BotName(source).is_model else TIMEOUT)
            OFFERED[name] = stack.enter_context(closing(IsolatedClass(source, seconds, write_call)))
            stack.callback(OFFERED.pop, name)
        for name, bot in OFFERED.items():
            try:
                bot.process()
            except BotFailed as failure:
                raise UserError("bad-bot", f"The bot {name} {failure}, while loading.") from None
        yield


def is_built_in(level: str) -> bool:
    """Whether the bot is built in. Any other is a custom bot, or was one before a restart."""
    return BotName(level).level in bots.levels_among(CATALOGUE.values())


def _read(flag: str) -> tuple[str, str]:
    name, _, source = (part.strip() for part in flag.partition("="))
    if BotName(flag).is_model:
        name, source = BotName(flag).nickname[:MAX_NAME], flag
    if not name or not (":" in source or BotName(source).is_model):
        message = f"Write --bot NAME=module:Class or --bot NAME=model=MODEL, not {quoted(flag)}."
        raise UserError("bad-bot", message)
    name = clean_name(name)
    taken = (HUMAN, *bots.levels_among(CATALOGUE.values()), *OFFERED)
    if is_built_in(name) or any(alike(name, other) for other in taken):
        raise UserError("bad-bot", f"The name {quoted(name)} is taken. Give that bot another.")
    return name, source
