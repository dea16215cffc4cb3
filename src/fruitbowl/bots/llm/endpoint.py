"""Calls to a server that speaks OpenAI's protocol, with their limits and retries."""

import json
import random
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any

from fruitbowl.bots.llm.player import ModelUnavailable, NoReply
from fruitbowl.bots.llm.settings import ModelSettings
from fruitbowl.engine.errors import UserError, quoted

TRIES = 5
FIRST_WAIT = 0.5  # The wait, in seconds, doubles after each try.
_LONGEST_WAIT = 3600
# Play stops after this many failed calls in a row, because further random moves would be reported
# as the model's play.
_MAX_FAILURES = 10
_WORTH_RETRYING = (408, 409, 429)  # Every status from 500 up is retried too.
# Shorter keys are not hidden in replies. A key such as "x" or "ollama" is a placeholder, and may
# also be an ordinary word of a reply.
_SHORTEST_SECRET = 8

_lock = threading.Lock()
_under_way: Counter[str | None] = Counter()  # This counts the open requests to each server address.


class _TryAgain(Exception):
    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.wait = wait


class Endpoint:
    """All of a process's calls for one seat, so that the limits hold across games."""

    def __init__(self, settings: ModelSettings, address: str | None, key: str | None) -> None:
        try:
            import openai
        except ImportError:
            message = (
                "model=NAME needs the openai client. In Fruitbowl's folder: pip install '.[llm]'"
            )
            raise UserError("no-openai", message) from None
        self.settings, self.address, self._key = settings, address, key
        # The client's own retries would escape max-calls, and it ignores a long Retry-After.
        self._client = openai.OpenAI(api_key=key or "none", base_url=address, max_retries=0)
        self._slots = threading.Semaphore(settings.parallel)
        self._requests = self._failures = 0
        self._paused_until = 0.0
        self._has_answered = False

    def complete(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """Return the server's completion, or raise `NoReply` or `ModelUnavailable`."""
        with self._slots:
            for tries in range(TRIES):
                try:
                    completion = self._request(request)
                except _TryAgain as failure:
                    cause = str(failure)
                    if failure.wait is not None:
                        self._pause_all_calls(failure.wait)
                    elif tries + 1 < TRIES:
                        time.sleep(FIRST_WAIT * 2**tries * random.SystemRandom().uniform(0.75, 1))
                else:
                    self._has_answered, self._failures = True, 0
                    return completion
        self._failures += 1
        if not self._has_answered or self._failures >= _MAX_FAILURES:
            raise self.unavailable(cause)
        raise NoReply(f"The call failed {TRIES} times: {cause}.")

    def unavailable(self, cause: str) -> ModelUnavailable:
        model = quoted(self.settings.name or self.settings.model)
        return ModelUnavailable("model-gone", f"The model {model} cannot play: {cause}.")

    def without_key(self, text: str) -> str:
        key = self._key or ""
        return text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text

    def _request(self, request: Mapping[str, Any]) -> dict[str, Any]:
        """The client's errors go no further, as they may hold the key."""
        import openai

        check = f"Check {'base-url' if self.settings.base_url else 'OPENAI_BASE_URL'}"
        while (wait := self._paused_until - time.monotonic()) > 0:
            time.sleep(wait)
        try:
            with self._counted() as place:
                # A server that answers one call at a time must first answer those ahead of this.
                timeout = self.settings.timeout * place
                create = self._client.chat.completions.with_raw_response.create
                body = create(**request, timeout=timeout).content
        except openai.APIStatusError as error:
            raise self._refused(error.status_code, error.message, error.response.headers) from None
        except openai.APITimeoutError:
            raise _TryAgain(f"it took over {timeout:g} seconds. Raise its timeout") from None
        except openai.APIConnectionError:
            raise _TryAgain(f"its server cannot be reached. {check}") from None
        completion = None
        with suppress(ValueError, RecursionError):
            completion = json.loads(body)
        if isinstance(completion, dict) and (said := completion.get("error")):
            words = said.get("message", said) if isinstance(said, dict) else said
            raise self.unavailable(self._server_said(str(words)))
        if not isinstance(completion, dict) or not isinstance(completion.get("choices"), list):
            raise _TryAgain(f"its server does not speak OpenAI's protocol. {check}")
        return completion

    @contextmanager
    def _counted(self) -> Iterator[int]:
        """Count a request against max-calls, and yield its place among those at its server."""
        with _lock:
            if self._requests == self.settings.max_calls:
                raise self.unavailable(f"it has had its {self._requests:,} calls")
            self._requests += 1
            _under_way[self.address] += 1
            place = _under_way[self.address]
        try:
            yield place
        finally:
            with _lock:
                _under_way[self.address] -= 1

    def _refused(self, status: int, message: str, headers: Mapping[str, str]) -> Exception:
        # For these statuses the server's message is left out, as it may quote a part of the key.
        if status in (401, 403):
            variable = self.settings.key_variable
            fault = f"{variable} was refused" if variable else "it needs a key-env: it was refused"
            return self.unavailable(f"{fault} with status {status}")
        if status < 500 and status not in _WORTH_RETRYING:
            return self.unavailable(self._server_said(message))
        return _TryAgain(self._server_said(message), _retry_after(headers))

    def _pause_all_calls(self, seconds: float) -> None:
        if seconds > _LONGEST_WAIT:
            raise self.unavailable(f"its server asks for a wait of {seconds:,.0f} seconds")
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)

    def _server_said(self, words: str) -> str:
        return f"its server said {quoted(self.without_key(words), 300)}"


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a server asks us to wait. It may give a number or a date."""
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(headers["retry-after"]))
    with suppress(KeyError, ValueError):
        return max(0.0, parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time())
    return None
