"""A Dask cluster as one more kind of `Workers`. The scheduler replays what a lost worker held."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.lab.play.batches import play_batch
from fruitbowl.lab.play.workers import Workers

# We wait this many seconds for the scheduler to answer, and for a first worker to appear.
_TIMEOUT = 10


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        message = "--cluster needs Dask. In Fruitbowl's folder: pip install '.[cluster]'"
        raise UserError("no-dask", message) from None
    # Dask's client logs tracebacks for failures that we report in one line.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    where = f"the Dask scheduler at {quoted(address, 200)}"
    try:
        client: Any = Client(address, timeout=_TIMEOUT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError("no-cluster", f"Cannot reach {where}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_TIMEOUT)
        except TimeoutError:
            raise UserError("no-cluster", f"No worker has joined {where}.") from None
        submit = partial(client.get_executor(pure=False).submit, play_batch)
        try:
            yield Workers(submit, lambda: 2 * max(1, sum(client.nthreads().values())), False)
        except KilledWorker as error:
            message = "One block has killed several workers. Does a bot exit, or fill the memory?"
            raise UserError("worker-died", message) from error
        except (OSError, CancelledError) as error:
            raise UserError("no-cluster", f"Lost contact with {where}.") from error
