"""Reading editions and records as people save them, and saving without leaving half a file."""

import io
import json
import os
import re
import secrets
import shutil
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

MAX_JSON_BYTES = 32 * 1024 * 1024  # This is enough for 300,000 moves, indented and saved as UTF-16.
MAX_TOML_BYTES = 128 * 1024
MAX_DEPTH = 12
# These are counted in the raw text, so that a file of a million "[]," is refused before parsing.
_MAX_BRACKETS = 10_000
_MAX_COMMAS = 1_000_000
_MAX_DOTS_IN_A_LINE = 100  # The memory that tomllib needs grows with the square of a key's dots.

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_ODD_SPACES = str.maketrans("\u00a0\u2007\u2009\u202f\u3000", " " * 5, "\u200b\ufeff")
_LOOSE_KEY = re.compile(r"^[ \t]*+(\w[\w\u0300-\u036f -]*+)\t*+=", re.MULTILINE)
_SEVERAL_OBJECTS = re.compile(r"\s*+\{[^\r\n]*\}[ \t]*+[\r\n]\s*+\{")
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_json(source: Path | bytes) -> dict[str, Any]:
    """The object in a JSON file, or a `UserError` that names what is wrong with the file."""
    return _parse(read_text(source, MAX_JSON_BYTES), _parse_json)


def read_json_lines(source: Path | bytes) -> Iterator[dict[str, Any]]:
    """Each object of a file that has one a line, as `--records` writes it, or just one in all."""
    return (read() for read in _json_objects(source))


def read_one_game(source: Path | bytes, number: int | None = None) -> dict[str, Any]:
    """A file's only record, or the one with a `number` from 1. Otherwise raise `PickAGame`."""
    count, first = 0, None
    for count, read in enumerate(_json_objects(source), 1):
        if count == number:
            return read()
        first = first or read
    if first and count == 1 and number is None:
        return first()
    raise PickAGame(
        "pick-a-game",
        plural_phrase("This file holds %(n)s game.", "This file holds %(n)s games.", count),
    )


class PickAGame(UserError):
    """A file has several games, or fewer than the number that was asked for."""


def read_toml(source: Path | bytes) -> dict[str, Any]:
    """The table in a TOML file, or a `UserError` that names what is wrong with the file."""
    return _parse(read_text(source, MAX_TOML_BYTES), _parse_toml)


def write_text(path: Path, text: str) -> None:
    """Save as UTF-8. Whatever happens, `path` holds all of the old text or all of the new."""
    try:
        # A pipe or a device cannot be replaced by renaming a file, so it is written directly.
        if path.exists() and not path.is_file():
            path.write_bytes(text.encode())
        else:
            _swap_in(Path(os.path.realpath(path)), text.encode())
    except OSError as error:
        raise UserError("cannot-write", f"Cannot write {path}: {error.strerror}.") from error


def _swap_in(path: Path, content: bytes) -> None:
    draft = path.with_name(f".fruitbowl-{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_text(source: Path | bytes, limit: int) -> str:
    """A file's text in any usual encoding, or a `UserError` if it has over `limit` bytes."""
    content = source if isinstance(source, bytes) else _read_bytes(source, limit)
    if len(content) > limit:
        raise _too_large(limit)
    # Some Windows tools end a file with Ctrl-Z.
    text = _decode(content).lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise UserError("empty-file", phrase("The file is empty."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _json_objects(source: Path | bytes) -> Iterator[Callable[[], dict[str, Any]]]:
    """For each object, a function that parses it. Counting a million of them parses none."""
    try:
        with io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file:
            start = file.read(MAX_JSON_BYTES + 1)
            encoding = json.detect_encoding(start)
            if not _SEVERAL_OBJECTS.match(start.decode(encoding, "replace")):
                yield partial(read_json, start)
                return
            is_whole = len(start) <= MAX_JSON_BYTES
            stream = io.BytesIO(start) if is_whole else file  # A pipe cannot be read again.
            stream.seek(0)
            text = io.TextIOWrapper(stream, encoding, "replace")
            for line in iter(partial(text.readline, MAX_JSON_BYTES), ""):
                if line := line.strip().strip("\x1a"):
                    yield partial(_parse, line, _parse_json)
    except OSError as error:
        raise UserError("cannot-read", f"Cannot read {source!s}: {error.strerror}.") from error


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.stat().st_size > limit:
            raise _too_large(limit)
        with path.open("rb") as file:
            # A pipe reports no size, so one extra byte shows whether it is over the limit.
            return file.read(limit + 1)
    except OSError as error:
        raise UserError("cannot-read", f"Cannot read {path}: {error.strerror}.") from error


def _decode(content: bytes) -> str:
    import charset_normalizer  # The import is delayed so that Fruitbowl Lite starts sooner.

    # The defaults suit prose, and take an odd name for a wrong encoding. So only a file's opening
    # is judged, which is plain ASCII, and the rest merely has to decode.
    match = charset_normalizer.from_bytes(
        content,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=12,
        threshold=100,
        language_threshold=1,
    ).best()
    if match is None or "\0" in (text := str(match)) or text.startswith("{\\rtf"):
        raise _not_text()
    return text


def _parse(text: str, parser: Callable[[str], object]) -> dict[str, Any]:
    if text.count("[") + text.count("{") > _MAX_BRACKETS or text.count(",") > _MAX_COMMAS:
        raise _too_intricate()
    try:
        data = parser(text)
    except RecursionError:
        raise _too_intricate() from None
    except UserError:
        raise
    except ValueError:  # The only other cause is Python's limit on an integer's digits.
        raise UserError("bad-file", phrase("The file holds a number that is too long.")) from None
    _check_tree(data, MAX_DEPTH)
    if not isinstance(data, dict):
        raise UserError("bad-file", phrase("The file must hold one object, between { and }."))
    return data


def _parse_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if (mended := text.translate(_ODD_SPACES)) != text:
            return _parse_json(mended)
        reason: Phrase | str = error.msg
        if re.search(r",\s*[\]}]", text[max(error.pos - 200, 0) : error.pos + 200]):
            reason = phrase("there must be no comma after the last entry")
        line = text[max(error.pos - error.colno + 1, error.pos - 30) : error.pos + 30]
        cut_short = error.msg.startswith("Unterminated") or not text[error.pos :].strip()
        raise _malformed(error.lineno, line.partition("\n")[0], reason, cut_short) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON lets the last of two equal keys win in silence; we cannot know which one was meant."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        message = phrase("The key %(key)s is given twice.", key=quoted(key))
        raise UserError("duplicate-key", message)
    return data


def _parse_toml(text: str) -> object:
    if any(line.count(".") > _MAX_DOTS_IN_A_LINE for line in text.split("\n")):
        raise _too_intricate()
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # We add the quotes that TOML needs round a key like `pêche`, since nobody would guess them.
        mended = _LOOSE_KEY.sub(lambda key: f'"{key[1].strip()}" =', text.translate(_ODD_SPACES))
    try:
        return tomllib.loads(mended)
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        reason, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        raise _malformed(number, lines[number - 1], reason, cut_short=not found) from None


def _check_tree(node: object, depth_left: int) -> None:
    if isinstance(node, str):
        # JSON can hold a lone surrogate, but it cannot be printed or saved as UTF-8.
        if _SURROGATE.search(node):
            raise _not_text()
    elif isinstance(node, dict | list):
        if depth_left == 0:
            raise _too_intricate()
        for child in [*node, *node.values()] if isinstance(node, dict) else node:
            _check_tree(child, depth_left - 1)


def _malformed(number: int, line: str, reason: Phrase | str, cut_short: bool) -> UserError:
    cause = reason[:80] if isinstance(reason, str) else reason
    if re.match("Cannot (overwrite|declare)|Duplicate", str(reason)):
        cause = phrase("this key is given twice")
    elif re.search("[“”‘’«»]", line):
        cause = phrase('use straight quotes ("), not curly ones')
    elif cut_short:
        cause = phrase("the file ends too early, or a bracket or quote is not closed")
    message = phrase(
        "Cannot read line %(number)s (%(line)s): %(cause)s.",
        number=number,
        line=quoted(line.strip()),
        cause=cause,
    )
    return UserError("bad-file", message)


def _too_large(limit: int) -> UserError:
    message = phrase("The file is too large: the limit is %(size)s KiB.", size=limit // 1024)
    return UserError("file-too-large", message)


def _too_intricate() -> UserError:
    message = phrase("The file is nested too deeply or has too many entries.")
    return UserError("file-too-large", message)


def _not_text() -> UserError:
    message = phrase("The file is not plain text. Save it as plain text, in UTF-8.")
    return UserError("not-text", message)
