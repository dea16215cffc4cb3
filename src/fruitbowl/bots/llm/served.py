"""The seat `model=NAME`: a model on any server that speaks OpenAI's protocol."""

import os
import threading
from functools import cache
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from fruitbowl.bots.llm.player import ModelBot, NoReply
from fruitbowl.bots.llm.replies import unusable
from fruitbowl.engine.errors import UserError, quoted

_CLIENT_RETRIES = 4  # after a rate limit, a timeout or a server's error; it obeys Retry-After
_MAX_FAILURES = 10  # in a row; more random moves would only be passed off as the model's
_PASSING = (408, 409, 429)  # with 5xx, the statuses that the client retries


class ModelGone(UserError):
    """Asking again is of no use."""


class Settings(BaseModel):
    """A seat such as `model=llama3:8b+history=off+timeout=30`."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    model: str = Field(min_length=1)
    history: bool = True
    timeout: float = Field(60, gt=0, le=3600)
    parallel: int = Field(8, ge=1, le=200)
    max_calls: int | None = Field(None, ge=1, alias="max-calls")

    @staticmethod
    def read(seat: str) -> "Settings":
        parts = (part.partition("=") for part in seat.split("+"))
        try:
            return Settings.model_validate({key.strip(): it.strip() for key, _, it in parts})
        except ValidationError as error:
            fault = error.errors()[0]
            message = (
                f"In the seat {quoted(seat)}, {quoted(fault['loc'][0])}: {fault['msg']}. Write "
                "model=NAME, then any of +history=off, +timeout=60, +parallel=8 and +max-calls=N."
            )
            raise UserError("bad-bot", message) from None


class Endpoint:
    """All of a process's calls for one seat's name, so that the limits hold across games."""

    def __init__(self, settings: Settings, address: str | None, key: str | None) -> None:
        try:
            import openai
        except ImportError:
            message = "model=NAME needs the openai client: pip install 'fruitbowl[llm]'"
            raise UserError("no-openai", message) from None
        if not key and not address:
            message = "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs no key."
            raise UserError("no-key", message)
        if address and not address.lower().startswith(("http://", "https://")):
            raise UserError("bad-address", "OPENAI_BASE_URL must begin with http:// or https://.")
        if key and not (key.isascii() and key.isprintable()):
            raise UserError("bad-key", "OPENAI_API_KEY holds a character that no key has.")
        self.settings, self._key = settings, key
        self._client = openai.OpenAI(
            api_key=key or "none",
            base_url=address,
            timeout=settings.timeout,
            max_retries=_CLIENT_RETRIES,
        )
        self._lines = threading.Semaphore(settings.parallel)
        self._counting = threading.Lock()
        self._calls = self._failures = 0
        self._has_answered = False

    def complete(self, prompt: str) -> Any:
        """Give the server's completion. The client's errors stay here: they may hold the key."""
        import openai

        self._count_call()
        try:
            with self._lines:
                completion = self._client.chat.completions.create(
                    model=self.settings.model, messages=[{"role": "user", "content": prompt}]
                )
        except openai.APIStatusError as error:
            raise self._refused(error.status_code, error.message) from None
        except openai.APITimeoutError:
            raise self._failed(f"it took over {self.settings.timeout:g} seconds") from None
        except openai.APIConnectionError:
            cause = "its server cannot be reached. Check OPENAI_BASE_URL"
            raise self._failed(cause, lasting=not self._has_answered) from None
        except (openai.APIError, ValueError):
            completion = None
        if not hasattr(completion, "choices"):
            cause = "its server does not speak OpenAI's protocol. Check OPENAI_BASE_URL"
            raise self._failed(cause, lasting=not self._has_answered)
        self._has_answered, self._failures = True, 0
        return completion

    def _count_call(self) -> None:
        with self._counting:
            if self._calls == self.settings.max_calls:
                raise self._failed(f"it has had its {self._calls:,} calls", lasting=True)
            self._calls += 1

    def _refused(self, status: int, message: str) -> Exception:
        if status in (401, 403):  # Some servers answer with a part of the key.
            return self._failed(f"OPENAI_API_KEY was refused with status {status}", lasting=True)
        said = quoted(message.replace(self._key, "[key]") if self._key else message, 300)
        lasting = status < 500 and status not in _PASSING
        return self._failed(f"its server said {said}", lasting=lasting)

    def _failed(self, cause: str, *, lasting: bool = False) -> Exception:
        self._failures += 1
        if not lasting and self._failures < _MAX_FAILURES:
            return NoReply()
        model = quoted(self.settings.model)
        return ModelGone("model-gone", f"The model {model} cannot play: {cause}.")


class ServedBot(ModelBot):
    endpoint: ClassVar[Endpoint]

    def ask(self, prompt: str) -> str:
        """The client checks nothing in an answer, and servers leave fields out."""
        completion = self.endpoint.complete(prompt)
        self.usage.prompt_tokens += _count(completion.usage, "prompt_tokens")
        self.usage.reply_tokens += _count(completion.usage, "completion_tokens")
        choice = next(iter(completion.choices or ()), None)
        if getattr(choice, "finish_reason", None) == "length":
            raise unusable("The reply was cut off, as it was too long.")
        return getattr(getattr(choice, "message", None), "content", None) or ""


def _count(usage: object, name: str) -> int:
    tokens = getattr(usage, name, None)
    return tokens if isinstance(tokens, int) else 0


def bot_class(seat: str) -> type[ServedBot]:
    address, key = (os.environ.get(f"OPENAI_{it}", "").strip() for it in ("BASE_URL", "API_KEY"))
    return _bot_class(Settings.read(seat), address or None, key or None)


@cache
def _bot_class(settings: Settings, address: str | None, key: str | None) -> type[ServedBot]:
    parts = {"endpoint": Endpoint(settings, address, key), "history": settings.history}
    return type(settings.model, (ServedBot,), parts)
