"""Runs the server's process: it sets up logging, prints the addresses and opens the browser."""

import gc
import io
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import segno
import sqlalchemy as sa

from fruitbowl.tables import custom_bots
from fruitbowl.web.server.addresses import ALL_ADDRESSES, local_url, network_url, owner_link
from fruitbowl.web.server.app import create_app
from fruitbowl.web.server.listening import Server, listen
from fruitbowl.web.server.settings import Settings
from fruitbowl.web.site import Site

log = logging.getLogger(__name__)


def run(
    settings: Settings,
    *,
    any_port: bool,
    browser: bool,
    verbose: bool,
    transcripts: Path | None = None,
) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    _set_up_logs(verbose)
    with (
        listen(settings.host, settings.port, or_another=any_port) as listener,
        custom_bots.offer_custom_bots(settings.bots, settings.bot_timeout, transcripts),
    ):
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        app = create_app(replace(settings, port=listener.getsockname()[1]))
        site: Site = app.state.site
        owner_links = _owner_links(site)

        def on_start() -> None:
            try:
                greet(site.settings, owner_links, browser=browser)
            except OSError as error:  # A closed pipe or a full log is no reason to stop the games.
                log.warning("Cannot write the output: %s.", error.strerror)
            site.tables.warm_up()

        _tune_process()
        # uvicorn raises the signal again once it has shut down; that is a normal end.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            Server(app, on_start).run([listener])
    if site.tables.database_is_failing:
        log.warning("Stopped, while the database was failing.")
    else:
        log.info("Stopped. Every table is saved.")
    os._exit(0)  # A normal exit would wait for a bot or a review that is still computing.


def _owner_links(site: Site) -> tuple[str, str] | None:
    """Return two owner's links: one to print, and one for the browser that the server opens."""
    here = local_url(site.settings)
    public = (site.settings.public_url or here).rstrip("/")
    try:
        printed, launch = site.tables.owner.issue_secrets(public)
    except sa.exc.SQLAlchemyError as error:  # With a full disk, tables can still be looked at.
        log.warning("Cannot make the owner's link: %s", getattr(error, "orig", error))
        return None
    return owner_link(public, printed), owner_link(here, launch) + "&then=play"


def greet(settings: Settings, owner_links: tuple[str, str] | None, *, browser: bool) -> None:
    here = local_url(settings) + "/"
    print(f"Fruitbowl is at {here}  (Ctrl-C stops it)")
    if there := settings.public_url or network_url(settings):
        print(f"Other devices can join at {there.rstrip('/')}/")
        code = io.StringIO()
        segno.make_qr(there.rstrip("/") + "/").terminal(code, compact=True, border=2)
        with suppress(UnicodeEncodeError):  # Some consoles have no block characters.
            code.getvalue().encode(sys.stdout.encoding or "utf-8")
            print(code.getvalue(), end="")
    elif settings.host in ALL_ADDRESSES:
        print(f"Other devices can join at this computer's network address, port {settings.port}")
    else:
        print("Only this computer can reach it. For phones at home, press the button on its page")
    if owner_links:
        print(f"The owner's page, whose link is for you alone: {owner_links[0]}")
    sys.stdout.flush()
    if browser and _has_a_screen():
        first_page = owner_links[1] if owner_links else here
        threading.Thread(target=webbrowser.open, args=(first_page,), daemon=True).start()


def _has_a_screen() -> bool:
    """With no display, `webbrowser` would start a text browser in the server's own terminal."""
    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME")
    return sys.platform != "linux" or any(os.environ.get(sign) for sign in signs)


def _set_up_logs(verbose: bool) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("fruitbowl").setLevel(logging.DEBUG if verbose else logging.INFO)


def _tune_process() -> None:
    sys.setswitchinterval(0.001)  # A busy worker thread delays the event loop by this much.
    # Even the smallest collection visits what every table has replaced since the last, and stops
    # play for that long. Moves leave no cycles, so it can wait until the heap has really grown.
    gc.set_threshold(200_000, 2, 10)
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):  # Sockets count towards the limit on open files.
            wanted = 10_240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
