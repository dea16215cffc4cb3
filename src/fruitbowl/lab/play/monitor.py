"""Progress and cancellation of a running match."""

import ctypes
import signal
from multiprocessing.sharedctypes import RawValue

STOP_SIGNALS = signal.SIGINT, signal.SIGTERM


class Monitor:
    """Tells how far play has come, and lets another thread or a signal handler stop it.

    Worker processes on this machine share its memory. A cluster's workers do not, so there
    both move a block at a time.
    """

    def __init__(self) -> None:
        self._stopped = RawValue(ctypes.c_bool)
        # The counter needs no lock, because a lost tick only delays the progress bar.
        self._ticks = RawValue(ctypes.c_int64)
        self._counted = 0
        self.total = 0
        """The games that this run has to play."""

    @property
    def played(self) -> int:
        return max(self._counted, self._ticks.value)

    @property
    def stopped(self) -> bool:
        return self._stopped.value

    def stop(self) -> None:
        """End play once the deals under way are finished."""
        self._stopped.value = True

    def tick(self) -> None:
        """A worker has finished a game."""
        self._ticks.value += 1

    def count(self, games: int) -> None:
        """These games have come back from a worker."""
        self._counted += games
