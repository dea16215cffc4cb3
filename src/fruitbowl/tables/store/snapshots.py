"""Checked copies of an SQLite database, which are safe to take while a server writes to it."""

import os
import sqlite3
import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fruitbowl.engine.errors import UserError

IN_EVERY_VERSION = {"alembic_version", "tables", "changes", "records"}
_BEFORE_UPGRADE = ".before-upgrade-"
# SQLite checks a file's structure but not the text in its rows, so a copy also gets a checksum.
# It goes into the two fields of SQLite's header that are left to applications, together with the
# count of changes for which it holds. These are the offsets in that header.
_CHANGE_COUNTER, _CHECKSUM, _CHECKED_AT_COUNT, _HEADER_SIZE = 24, 60, 68, 100


def upgrade_copy_path(database: Path, revision: str) -> Path:
    return database.with_name(f"{database.name}{_BEFORE_UPGRADE}{revision}")


def delete_upgrade_copies(database: Path, before: float) -> None:
    for path in database.parent.iterdir():
        if path.name.startswith(database.name + _BEFORE_UPGRADE) and path.stat().st_mtime < before:
            path.unlink()


def save(source: Path, target: Path) -> None:
    """Whatever happens, `target` is either as it was or a whole copy that has been checked."""
    with checked_temporary_copy(source, target) as draft:
        with draft.open("r+b") as file:
            counter = file.read(_HEADER_SIZE)[_CHANGE_COUNTER:][:4]
            for offset, field in ((_CHECKSUM, _checksum(draft)), (_CHECKED_AT_COUNT, counter)):
                file.seek(offset)
                file.write(field)
        move_into_place(draft, target)


@contextmanager
def checked_temporary_copy(source: Path, target: Path) -> Iterator[Path]:
    """A checked copy in the folder of `target`, which only its owner can read."""
    try:
        with tempfile.TemporaryDirectory(prefix=".fruitbowl-", dir=target.parent) as folder:
            draft = Path(folder) / "copy.db"
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("VACUUM INTO ?", [str(draft)])
            with closing(sqlite3.connect(draft)) as connection:
                connection.executescript("PRAGMA user_version = 0; PRAGMA application_id = 0")
            check(draft, name=source)
            yield draft
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise UserError("cannot-write", f"Cannot copy {source} to {target}: {cause}.") from error


def move_into_place(draft: Path, target: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def check(path: Path, name: Path | None = None) -> str:
    """Give the revision of the schema, or raise a `UserError` that says what is wrong."""

    def refusal(reason: object) -> UserError:
        return UserError("bad-backup", f"Cannot use {name or path}: {reason}.")

    try:
        if not _matches_its_checksum(path):
            raise refusal("it is damaged (its checksum does not match)")
        with closing(sqlite3.connect(path)) as connection:
            names = {row[0] for row in connection.execute("SELECT name FROM sqlite_master")}
            if not names >= IN_EVERY_VERSION:
                raise refusal("it is not a Fruitbowl database")
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise refusal(f"it is damaged ({verdict.splitlines()[-1]})")
            revision = connection.execute("SELECT max(version_num) FROM alembic_version")
            return str(revision.fetchone()[0])
    except OSError as error:
        raise refusal(error.strerror) from error
    except sqlite3.Error as error:
        raise refusal(f"it is damaged, or no database ({error})") from error


def _matches_its_checksum(path: Path) -> bool:
    """A file that never had a checksum, or that SQLite has written to since, passes."""
    with path.open("rb") as file:
        header = file.read(_HEADER_SIZE)
    counter, checked_at = header[_CHANGE_COUNTER:][:4], header[_CHECKED_AT_COUNT:][:4]
    if not header.startswith(b"SQLite") or counter != checked_at:
        return True
    return header[_CHECKSUM:][:4] == _checksum(path)


def _checksum(path: Path) -> bytes:
    total = 0
    with path.open("rb") as file:
        file.seek(_HEADER_SIZE)
        while block := file.read(1 << 20):
            total = zlib.crc32(block, total)
    return struct.pack(">I", total)
