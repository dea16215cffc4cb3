"""The bot that puts each decision to a language model."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from fruitbowl.bots.base import Bot, derive_seed
from fruitbowl.bots.llm.prompts import Prompter
from fruitbowl.bots.llm.replies import read_move, unusable_reply_error
from fruitbowl.bots.llm.usage import Usage
from fruitbowl.engine.errors import UnreadableMove, UserError
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

log = logging.getLogger(__name__)


class NoReply(Exception):
    """A call failed in a way that the next one may not."""


class ModelUnavailable(UserError):
    """The model cannot play, and asking again is of no use."""


@dataclass(frozen=True)
class Reply:
    text: str | None
    reasoning: str | None = None
    is_cut_off: bool = False
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    served_model: str | None = None


class ModelBot(Bot):
    """A subclass defines `ask`, or `reply_to` if it knows more of a reply than its text."""

    prompter: ClassVar[Prompter] = Prompter()
    retries = 2
    on_call: Callable[[dict[str, Any]], None] | None = None
    """Is given the bot's part of a transcript's line after each call."""

    def __init__(self, game: "Game", seat: int, seed: int | None = None) -> None:
        super().__init__(game, seat, seed)
        self._seen: list[Event] = []

    @cached_property
    def usage(self) -> Usage:
        """The counts of all of this bot's games. Set in `__init__`, each game would reset them."""
        return Usage()

    def ask(self, prompt: str) -> str:
        raise NotImplementedError

    def reply_to(self, prompt: str, moves: Sequence[str]) -> Reply:
        text = self.ask(prompt)
        return Reply(text if isinstance(text, str) else None)

    def observe(self, event: Event) -> None:
        self._seen.append(event)

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        if len(moves) == 1:
            return moves[0]
        self.usage.moves += 1
        prompt = self.prompter.prompt(self.game, view, self._seen, moves)
        fallback = moves[derive_seed(self.seed, self.seat, len(self._seen)) % len(moves)]
        complaint = ""
        for attempt in range(1, self.retries + 2):
            try:
                move = self._call(prompt + complaint, moves, attempt, fallback)
            except UnreadableMove as error:
                self.usage.bad_replies += 1
                complaint = self.prompter.complaint(str(error))
            except NoReply:
                self.usage.failed_calls += 1
                break
            else:
                log.debug("%s has answered. So far: %s", type(self).__name__, self.usage)
                return move
        self.usage.random_moves += 1
        log.info("%s gave no usable reply. So far: %s", type(self).__name__, self.usage)
        return fallback

    def _call(self, prompt: str, moves: Sequence[str], attempt: int, fallback: str) -> str:
        """Ask once, and report the call to `on_call` however it ends."""
        self.usage.calls += 1
        began = time.perf_counter()

        def report(reply: Reply, move: str | None, error: Exception | None) -> None:
            is_bad = isinstance(error, UnreadableMove)
            gives_up = isinstance(error, NoReply) or (is_bad and attempt > self.retries)
            line = {
                "seat": self.seat,
                "attempt": attempt,
                "system": self.prompter.system,
                "prompt": prompt,
                "reply": reply.text,
                "reasoning": reply.reasoning,
                "move": move,
                "error": str(error) if error else None,
                "random_move": fallback if gives_up else None,
                "prompt_tokens": reply.prompt_tokens,
                "reply_tokens": reply.reply_tokens,
                "seconds": round(time.perf_counter() - began, 3),
                "served_model": reply.served_model,
            }
            if self.on_call:
                self.on_call(line)

        reply = Reply(None)
        try:
            reply = self.reply_to(prompt, moves)
            self.usage.prompt_tokens += reply.prompt_tokens or 0
            self.usage.reply_tokens += reply.reply_tokens or 0
            if reply.is_cut_off:
                raise unusable_reply_error("The reply was cut off, as it was too long.")
            move = read_move(self.game, reply.text or "", moves)
        except (UnreadableMove, NoReply, ModelUnavailable) as error:
            report(reply, None, error)
            raise
        report(reply, move, None)
        return move
