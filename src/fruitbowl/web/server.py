"""Running the app: the listening socket, uvicorn's settings, logs, and the greeting."""

import errno
import gc
import io
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import segno
import uvicorn
from fastapi import FastAPI

from fruitbowl.engine.errors import UserError
from fruitbowl.web import protocols
from fruitbowl.web.app import create_app
from fruitbowl.web.settings import Settings
from fruitbowl.web.site import Site, http_url, network_url

log = logging.getLogger(__name__)
_NEXT_PORTS = 10


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, on_start: Callable[[], None]) -> None:
        settings: Settings = app.state.site.settings
        config = uvicorn.Config(
            app,
            http=protocols.Http,
            ws=protocols.WebSocket,
            ws_max_size=16 * settings.limits.message,  # below this, the guard explains the limit
            ws_per_message_deflate=False,  # it would triple the memory of a connection
            ws_ping_interval=15,
            ws_ping_timeout=20,
            forwarded_allow_ips=settings.proxies,
            log_config=None,
            access_log=False,  # a table's address is its invitation
            server_header=False,
            timeout_graceful_shutdown=5,
            lifespan="on",
        )
        super().__init__(config)
        self._on_start = on_start

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._on_start()


def listen(host: str, port: int, *, or_another: bool = False) -> socket.socket:
    """Bind now, so that the port is known. The next few are tried first: links stay the same."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for candidate in [*range(port, port + _NEXT_PORTS), 0] if or_another else [port]:
        try:
            return socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=both
            )
        except TypeError:  # a name that cannot be encoded
            cause = "no such address"
            break
        except OSError as error:
            cause = str(error.strerror).partition(" (while")[0]  # os.strerror lacks Windows' own
            cause = cause if (error.errno or 0) > 0 else "no such address"
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise UserError("cannot-listen", f"Cannot listen on {host!r}, port {port}: {cause}.")


def run(settings: Settings, *, any_port: bool, browser: bool, verbose: bool) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _set_up_logs(verbose)
    with listen(settings.host, settings.port, or_another=any_port) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(replace(settings, port=listener.getsockname()[1]))
        site: Site = app.state.site

        def on_start() -> None:
            greet(site.settings, browser=browser)
            site.tables.warm_up()

        _tune_process()
        # uvicorn raises the signal again once it has shut down; that is a normal end.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            Server(app, on_start).run([listener])
    log.info("Stopped. Every table is saved.")
    os._exit(0)  # the usual exit would wait for a thread that is thinking or reviewing


def greet(settings: Settings, *, browser: bool) -> None:
    own = "127.0.0.1" if settings.host in ("0.0.0.0", "::") else settings.host
    here = http_url(own, settings.port) + settings.base_path + "/"
    print(f"Fruitbowl is at {here}  (Ctrl-C stops it)")
    if there := settings.public_url or network_url(settings):
        print(f"Other devices can join at {there.rstrip('/')}/")
        code = io.StringIO()
        segno.make_qr(there.rstrip("/") + "/").terminal(code, compact=True, border=2)
        with suppress(UnicodeEncodeError):  # a console without block characters
            code.getvalue().encode(sys.stdout.encoding or "utf-8")
            print(code.getvalue(), end="")
    elif own != settings.host:
        print(f"Other devices can join at this computer's network address, port {settings.port}")
    else:
        print("Only this computer can reach it. For phones at home, add --host 0.0.0.0")
    sys.stdout.flush()
    if browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in the server's own terminal."""
    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME")
    return sys.platform != "linux" or any(os.environ.get(sign) for sign in signs)


def _set_up_logs(verbose: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("fruitbowl").setLevel(logging.DEBUG if verbose else logging.INFO)


def _tune_process() -> None:
    sys.setswitchinterval(0.001)  # a busy worker thread delays the loop by this much at a time
    # Even the smallest collection visits what every table has replaced since the last, and stops
    # play for that long. Moves leave no cycles, so it can wait until the heap has really grown.
    gc.set_threshold(200_000, 2, 10)
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # each connection is a file; the usual limit is 1,024
            wanted = 10_240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
