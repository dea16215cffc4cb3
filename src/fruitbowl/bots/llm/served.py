"""The seat `model=NAME`: a model on any server that speaks OpenAI's protocol."""

import os
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar
from urllib.parse import urlsplit

from fruitbowl.bots.llm.endpoint import Endpoint
from fruitbowl.bots.llm.player import ModelBot, Reply
from fruitbowl.bots.llm.settings import ModelSettings
from fruitbowl.engine.errors import UserError


class TruncationCheck:
    """Notices from the counts of tokens that a server drops a part of each long prompt."""

    _SMALLEST_WINDOW = 500  # A lower count of tokens is a placeholder, or leaves out cached tokens.
    _MOST_CHARACTERS_A_TOKEN = 7  # Our prompts have about three characters a token.
    _SURELY_LONGER = 200  # A prompt with this many more characters must have more tokens.

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._most_tokens = 0
        # These are the lengths, in characters, of the prompts that were counted as `_most_tokens`.
        self._lengths: set[int] = set()

    def is_truncated(self, characters: int, tokens: int) -> bool:
        """True if the count is far too low, or has stopped growing while the prompts grow."""
        if tokens < self._SMALLEST_WINDOW:
            return False
        with self._lock:
            if tokens > self._most_tokens:
                self._most_tokens, self._lengths = tokens, set()
            if tokens == self._most_tokens:
                self._lengths.add(characters)
            spread = max(self._lengths) - min(self._lengths)
            has_stopped = len(self._lengths) > 2 and spread > self._SURELY_LONGER
            if has_stopped and tokens == self._most_tokens:
                return True
        return characters > self._MOST_CHARACTERS_A_TOKEN * tokens


class ServedBot(ModelBot):
    endpoint: ClassVar[Endpoint]
    truncation: ClassVar[TruncationCheck]

    def reply_to(self, prompt: str, moves: Sequence[str]) -> Reply:
        reply = self._read(self.endpoint.complete(self._request(prompt, moves)))
        characters = len(prompt) + len(self.prompter.system or "")
        if self.truncation.is_truncated(characters, reply.prompt_tokens or 0):
            raise self.endpoint.unavailable(
                f"its server seems to cut prompts off at {reply.prompt_tokens:,} tokens, which is "
                f"what it counted for {characters:,} characters. Give it a longer context (for "
                "Ollama, set OLLAMA_CONTEXT_LENGTH), or shorten the prompts with +history=off"
            )
        return reply

    def _request(self, prompt: str, moves: Sequence[str]) -> dict[str, Any]:
        """Only the settings that were given are sent, as servers refuse those they do not know."""
        settings, address = self.endpoint.settings, self.endpoint.address
        messages = {"system": settings.system, "user": prompt}
        # OpenAI's reasoning models refuse `max_tokens`, and other servers ignore
        # `max_completion_tokens`.
        is_openai = address is None or urlsplit(address).hostname == "api.openai.com"
        request = {
            "model": settings.model,
            "messages": [{"role": role, "content": it} for role, it in messages.items() if it],
            "temperature": settings.temperature,
            "top_p": settings.top_p,
            "seed": settings.seed,
            "max_completion_tokens" if is_openai else "max_tokens": settings.max_tokens,
            "reasoning_effort": settings.reasoning_effort,
            "response_format": _response_format(moves) if settings.json_schema else None,
        }
        return {key: value for key, value in request.items() if value is not None}

    def _read(self, completion: dict[str, Any]) -> Reply:
        """Servers leave fields out, and some send the content as a list of parts."""
        choice = _object(next(iter(completion["choices"]), None))
        message, usage = _object(choice.get("message")), _object(completion.get("usage"))
        content = message.get("content")
        thoughts = message.get("reasoning_content") or message.get("reasoning")
        parts = [_object(part) for part in content] if isinstance(content, list) else []
        reasoning = _text(thoughts) + "".join(
            _text(part.get("thinking") or part.get("reasoning") or part.get("text"))
            for part in parts
            if part.get("type") in ("thinking", "reasoning")
        )
        hide_key = self.endpoint.without_key
        return Reply(
            text=hide_key(_text(content)),
            reasoning=hide_key(reasoning) or None,
            is_cut_off=choice.get("finish_reason") in ("length", "content_filter", "error"),
            prompt_tokens=_count(usage.get("prompt_tokens")),
            reply_tokens=_count(usage.get("completion_tokens")),
            served_model=hide_key(_text(completion.get("model"))) or None,
        )


def _response_format(moves: Sequence[str]) -> dict[str, Any]:
    schema = {
        "type": "object",
        "properties": {"move": {"type": "string", "enum": list(moves)}},
        "required": ["move"],
        "additionalProperties": False,
    }
    return {
        "type": "json_schema",
        "json_schema": {"name": "move", "strict": True, "schema": schema},
    }


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _text(content: object) -> str:
    """The text of a string, or of a list of parts without its thinking."""
    if isinstance(content, list):
        return "".join(map(_text, content))
    if isinstance(content, dict) and content.get("type", "text") in ("text", "output_text"):
        content = content.get("text")
    return content if isinstance(content, str) else ""


def _count(tokens: object) -> int | None:
    return tokens if isinstance(tokens, int) else None


def bot_class(seat: str) -> type[ServedBot]:
    """Return the class for a seat, or raise `UserError` if its settings or its key are wrong."""
    settings = ModelSettings.read(seat)
    address = settings.base_url or os.environ.get("OPENAI_BASE_URL", "").strip()
    variable = settings.key_variable
    key = os.environ.get(variable, "").strip() if variable else ""
    if settings.key_env and not key:
        message = "The environment variable that key-env names is not set."
        raise UserError("no-key", message)
    if not key and not address:
        message = "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs no key."
        raise UserError("no-key", message)
    if address and not address.lower().startswith(("http://", "https://")):
        raise UserError("bad-address", "OPENAI_BASE_URL must begin with http:// or https://.")
    if not (key.isascii() and key.isprintable()):
        raise UserError("bad-key", f"{variable} holds a character that no key has.")
    return _bot_class(settings, address or None, key or None)


@cache
def _bot_class(settings: ModelSettings, address: str | None, key: str | None) -> type[ServedBot]:
    parts = {
        "endpoint": Endpoint(settings, address, key),
        "truncation": TruncationCheck(),
        "prompter": settings.prompter,
    }
    return type(settings.name or settings.model, (ServedBot,), parts)
