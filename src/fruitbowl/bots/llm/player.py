"""The bot that puts each decision to a language model."""

import logging
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fruitbowl.bots.base import Bot, derive_seed
from fruitbowl.bots.llm import prompts
from fruitbowl.bots.llm.replies import read_move
from fruitbowl.bots.llm.usage import Usage
from fruitbowl.engine.errors import UnreadableMove
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

log = logging.getLogger(__name__)


class NoReply(Exception):
    """A call failed in a way that the next one may not."""


class ModelBot(Bot):
    """A subclass says how to `ask`."""

    history = True
    retries = 2

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self._seen: list[Event] = []

    @cached_property
    def usage(self) -> Usage:
        """Over all of this bot's games. Set in `__init__`, it would start again with each."""
        return Usage()

    def ask(self, prompt: str) -> str:
        raise NotImplementedError

    def observe(self, event: Event) -> None:
        self._seen.append(event)

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        if len(moves) == 1:
            return moves[0]
        self.usage.moves += 1
        prompt = prompts.prompt(self.game, view, self._seen if self.history else (), moves)
        if move := self._answer(prompt, moves):
            log.debug("%s has answered. So far: %s", type(self).__name__, self.usage)
            return move
        self.usage.random_moves += 1
        log.info("%s gave no usable reply. So far: %s", type(self).__name__, self.usage)
        return moves[derive_seed(self.seed, self.seat, len(self._seen)) % len(moves)]

    def _answer(self, prompt: str, moves: Sequence[str]) -> str | None:
        complaint = ""
        for _ in range(1 + self.retries):
            self.usage.calls += 1
            try:
                return read_move(self.game, self.ask(prompt + complaint), moves)
            except UnreadableMove as error:
                self.usage.bad_replies += 1
                complaint = prompts.complaint(error)
            except NoReply:
                self.usage.failed_calls += 1
                break
        return None
