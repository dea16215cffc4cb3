"""A user's bot in a process of its own, where it can hang or die without harm to a server.

One process serves all of a bot's seats, each decision in a thread. It is sent only what those
seats may see.
"""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import MutableSequence, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any, NamedTuple, cast
from weakref import WeakSet

from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm.transcripts import WriteLine, transcribe
from fruitbowl.bots.name import BotName
from fruitbowl.engine.errors import IllegalMove, UserError, quoted
from fruitbowl.engine.views import Event

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_START_TIMEOUT = 120  # A bot has this many seconds for its imports, apart from its time to move.
MAX_OUTPUT = 256 * 1024  # A bot may print this many bytes an hour to the server's log.
_MAX_FAILURE_TEXT = 4000
_LOADED = 0  # A process's first answer has this key, and says whether the bot was loaded.
_TRANSCRIBE = "transcribe"  # A `Call` with this name runs `transcribe`, not a method of the bot.
_keys = count(_LOADED + 1)
Call = tuple[Any, ...]
"""The name of a method of `Bot`, then its arguments."""


class BotFailed(Exception):
    """The message is written to follow the bot's name, as in "took more than 5 seconds"."""


class _Request(NamedTuple):
    key: int  # The key says which seat's bot is asked, because one process serves many.
    game: "Game"
    calls: list[Call]  # These are the calls since the seat's last request, ending with `choose`.
    in_use: set[int]  # The process drops every bot whose key is not in this set.


class IsolatedClass:
    """Called like the class that `source` names. Its process is replaced if it dies or hangs."""

    def __init__(self, source: str, timeout: float, write_call: WriteLine | None = None) -> None:
        self.source, self.timeout, self.write_call = source, timeout, write_call
        self._seats: WeakSet[_Proxy] = WeakSet()
        self._lock = threading.Lock()
        # This holds the current hour and the bytes printed in it. All of the bot's processes share
        # it, so that a restart does not reset the limit.
        self._printed: Any = multiprocessing.get_context("spawn").RawArray("q", 2)
        # Requests go to the first of these processes that is not retired.
        self._processes = [_Process(source, self._printed)]
        self._closed = False

    def __call__(self, game: "Game", seat: int, seed: int | None) -> Bot:
        proxy = _Proxy(self, game, seat, seed)
        with self._lock:
            self._seats.add(proxy)
        return proxy

    def process(self) -> "_Process":
        """Return a process that has loaded the bot, waiting for it if need be."""
        with self._lock:
            if self._processes[-1].retired:
                self._start()
            process = next((it for it in self._processes if not it.retired), self._processes[-1])
        if not wait([process.loaded], _START_TIMEOUT).done:
            process.kill()
        process.loaded.result()
        return process

    def replace(self, stuck: "_Process") -> None:
        """Replace a process whose thread hangs. It keeps serving until the new one is ready."""
        with self._lock:
            if stuck is self._processes[-1]:
                self._start()
                self._processes[-1].loaded.add_done_callback(lambda _: stuck.retire(self.timeout))

    def _start(self) -> None:
        if not self._closed:
            new = _Process(self.source, self._printed)
            self._processes = [*filter(_Process.is_alive, self._processes), new]

    def keys(self) -> set[int]:
        with self._lock:
            return {proxy.key for proxy in self._seats}

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes:
                process.kill()


def label_next_transcript_entry(bot: Bot, name: str, game_id: str, step: int) -> None:
    """Tell an isolated bot where its next decision falls, if a transcript is being kept."""
    if isinstance(bot, _Proxy):
        bot.place = name, game_id, step


class _Proxy(Bot):
    """Keeps all that it is told, so that a new process can rebuild the bot."""

    def __init__(self, kind: IsolatedClass, game: "Game", seat: int, seed: int | None) -> None:
        super().__init__(game, seat, seed)
        self.key, self._kind = next(_keys), kind
        self._calls: list[Call] = [("__init__", game, seat, self.seed)]
        self._process: _Process | None = None
        self._sent = 0
        self.place: tuple[str, str, int] | None = None

    def observe(self, event: Event) -> None:
        self._calls.append(("observe", event))

    def new_game(self, game: "Game", seats: Sequence[int]) -> None:
        self.game, self.seat = game, seats[self.seat]
        self._calls.append(("new_game", game, seats))

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        kind, process = self._kind, self._kind.process()
        news = self._calls[self._sent if process is self._process else 0 :]
        self._process, self._sent = process, len(self._calls)
        if self.place and kind.write_call:
            news.append((_TRANSCRIBE, *self.place, kind.write_call))
        calls = [*news, ("choose", view, moves)]
        answer = process.ask(_Request(self.key, self.game, calls, kind.keys()))
        if not wait([answer], kind.timeout).done:
            # A language model's process is not replaced: its calls time out by themselves, and a
            # new process would reset its count of calls.
            if not BotName(kind.source).is_model:
                kind.replace(process)
            raise BotFailed(f"took more than {kind.timeout:g} seconds")
        return answer.result()


class _Process:
    def __init__(self, source: str, printed: MutableSequence[int]) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        level = logging.getLogger("fruitbowl").getEffectiveLevel()
        self._child = context.Process(target=_serve, args=(source, theirs, level, printed))
        self._child.start()
        self._pid = cast(int, self._child.pid)
        theirs.close()
        self.retired = False
        self.loaded: Future[str] = Future()
        self._waiting: dict[int, Future[str]] = {_LOADED: self.loaded}
        self._ending: BotFailed | None = None
        self._lock = threading.Lock()
        # Requests are sent from a thread, because writing blocks if a hung bot does not read them.
        self._outbox = ThreadPoolExecutor(1, "to-bot")
        threading.Thread(target=self._listen, name="from-bot", daemon=True).start()

    def ask(self, request: _Request) -> Future[str]:
        with self._lock:
            if self._ending:
                raise self._ending
            answer = self._waiting[request.key] = Future()
            self._outbox.submit(self._pipe.send, request)
        return answer

    def retire(self, grace: float) -> None:
        """Take no more requests, and end once those under way have had their time."""
        self.retired = True
        timer = threading.Timer(grace, self.kill)
        timer.daemon = True
        timer.start()

    def is_alive(self) -> bool:
        return self._ending is None

    def kill(self) -> None:
        with self._lock:
            # Once the process has ended, its id may belong to another process.
            if self._ending is None:
                _kill_with_descendants(self._pid)

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                key, answer = self._pipe.recv()
                if isinstance(answer, Exception):
                    self._waiting.pop(key).set_exception(answer)
                else:
                    self._waiting.pop(key).set_result(answer)
        self.retired = True
        self.kill()
        with self._lock:
            self._child.join()
            self._ending = BotFailed(f"lost its process, with status {self._child.exitcode}")
            for waiting in self._waiting.values():
                waiting.set_exception(self._ending)
            self._outbox.submit(self._pipe.close)
            self._outbox.shutdown(wait=False)


def _kill_with_descendants(pid: int) -> None:
    import psutil

    with suppress(psutil.Error):
        for process in psutil.Process(pid).children(recursive=True):
            with suppress(psutil.Error):
                process.kill()
    # Killing the process group also reaches descendants whose parent has already died.
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    with suppress(psutil.Error):
        psutil.Process(pid).kill()


def _limit_output(printed: MutableSequence[int]) -> None:
    """Pass on what this process and its children print, up to `MAX_OUTPUT` bytes an hour."""
    log, (reader, writer) = os.dup(2), os.pipe()
    for stream in (1, 2):
        os.dup2(writer, stream)

    def pass_on() -> None:
        while text := os.read(reader, 65536):
            if (hour := int(time.monotonic() // 3600)) != printed[0]:
                printed[:] = hour, 0
            if (room := MAX_OUTPUT - printed[1]) > 0:
                printed[1] += len(text)
                if len(text) >= room:
                    text = text[:room] + b"\nA bot prints too much. The rest of this hour is cut.\n"
                with suppress(OSError):
                    os.write(log, text)

    threading.Thread(target=pass_on, daemon=True).start()


def _serve(source: str, pipe: Connection, log_level: int, printed: MutableSequence[int]) -> None:
    """The bot's process. It ends when the server does, and so do the processes that it starts."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.setsid()
    _limit_output(printed)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("fruitbowl").setLevel(log_level)
    from fruitbowl.bots import custom

    try:
        bot_class = custom.load_bot_class(source)
    except UserError as error:
        pipe.send((_LOADED, error))
        return
    pipe.send((_LOADED, source))
    seated: dict[int, Bot] = {}
    sending = threading.Lock()

    def answer(bot: Bot, request: _Request) -> None:
        move = _decide(bot, request)
        with sending, suppress(OSError):
            pipe.send((request.key, move))

    with suppress(EOFError, OSError):
        while True:
            request: _Request = pipe.recv()
            seated = {key: bot for key, bot in seated.items() if key in request.in_use}
            bot = seated.setdefault(request.key, object.__new__(bot_class))
            threading.Thread(target=answer, args=(bot, request)).start()
    _kill_with_descendants(os.getpid())


def _end_with_the_server() -> None:
    """End this process when the server dies, even while the bot is loading and reads no pipe."""
    if server := multiprocessing.parent_process():
        server.join()
        _kill_with_descendants(os.getpid())


def _decide(bot: Bot, request: _Request) -> str | BotFailed:
    try:
        for method, *arguments in request.calls:
            if method == _TRANSCRIBE:
                transcribe(bot, *arguments)
            else:
                choice = getattr(bot, method)(*arguments)
        with suppress(IllegalMove):
            # A bot may return an action number, just as it may outside a server.
            return request.game.move_name(choice)
        return BotFailed(f"chose {quoted(choice)}, which is no move")
    except UserError as error:
        return BotFailed(f"failed: {error}")
    except BaseException:
        return BotFailed(f"crashed:\n{traceback.format_exc().rstrip()[-_MAX_FAILURE_TEXT:]}")
