"""Compiled kernels on disk: one file each, with a checksum, swapped in whole.

Nothing here fails. What cannot be read is compiled again, and what cannot be written is not kept.
"""

import hashlib
import os
import secrets
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

KEEP_DAYS = 30
_CHECKSUM_BYTES = 32


def folder() -> Path:
    return user_cache_path("fruitbowl", appauthor=False) / "kernels"


def read(name: str) -> bytes | None:
    path = folder() / name
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    content = stored[_CHECKSUM_BYTES:]
    if stored[:_CHECKSUM_BYTES] != _checksum(name, content):
        return None
    with suppress(OSError):
        os.utime(path)  # The new time keeps `prune` from deleting a file that is in use.
    return content


def write(name: str, content: bytes) -> None:
    prune()
    draft = folder() / f"{secrets.token_hex(8)}.tmp"
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_checksum(name, content) + content)
        draft.replace(draft.with_name(name))
    except OSError:
        with suppress(OSError):
            draft.unlink()


def prune() -> None:
    """Delete what no version of Fruitbowl has used for a month."""
    oldest = time.time() - KEEP_DAYS * 24 * 3600
    with suppress(OSError):
        for entry in list(folder().iterdir()):
            with suppress(OSError):
                if entry.stat().st_mtime < oldest:
                    entry.unlink()


def _checksum(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()
