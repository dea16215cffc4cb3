"""A stretch of network that can fall silent without closing, as it does for a sleeping phone."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self._silenced, self._asleep = [], set(), False
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._close([self._listener, *self._sockets])

    def sleep(self):
        """Every connection, old or new, swallows what it is sent from now on."""
        self._asleep = True
        self._silenced.update(self._sockets)

    def wake(self):
        """New connections work again. Both ends still believe in the old ones."""
        self._asleep = False

    def close_the_dead(self):
        self._close(list(self._silenced))

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [near, far]
                if self._asleep:
                    self._silenced.update([near, far])
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._silenced:
                    target.sendall(data)
            if source not in self._silenced:
                target.shutdown(socket.SHUT_WR)

    def _close(self, sockets):
        for end in sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
