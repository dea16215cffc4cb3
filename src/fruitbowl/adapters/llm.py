"""Language models as players; docs/language-models.md describes them."""

from collections.abc import Callable

from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.bots.llm.prompts import Prompter
from fruitbowl.bots.llm.replies import read_move
from fruitbowl.engine.errors import UnreadableMove, UserError, quoted

__all__ = ["UnreadableMove", "bot", "read_move"]


def bot(ask: Callable[[str], str], *, history: bool = True, retries: int = 2) -> type[ModelBot]:
    """Make a `Bot` class that asks a function from a prompt to a reply for each move.

    Without `history`, a prompt shows only the table. A bad reply is asked for again `retries`
    times, and then a random move is made; each bot's `usage` counts those.

    >>> import fruitbowl
    >>> state = fruitbowl.load("fruit-passion").new(seed=1)
    >>> Mine = bot(lambda prompt: "Move: draw left")
    >>> Mine(state.game, 0, 1).choose(state.view(0), state.legal_moves())
    'draw left'

    Raises:
        UserError: if `ask` cannot be called, or `retries` is no whole number from 0 up.
    """
    if not callable(ask):
        raise UserError("bad-bot", f"Pass a function from a prompt to a reply, not {quoted(ask)}.")
    if type(retries) is not int or retries < 0:
        raise UserError("bad-bot", f"retries is a whole number from 0 up, not {quoted(retries)}.")
    parts = {"ask": staticmethod(ask), "prompter": Prompter(history), "retries": retries}
    return type("LanguageModel", (ModelBot,), parts)
