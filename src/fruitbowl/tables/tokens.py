"""Secrets that hold seats, and the ids and codes that merely lead to a table."""

import hashlib
import hmac
import re
import secrets
import unicodedata

CODE_LENGTH = 6
# A pass hands over a player or a seat, so it must be harder to guess than a table's code.
PASS_LENGTH = 8
# These characters spell no word, and leave out 0, O, 1, I and 5, which are easily misread.
_CODE_SIGNS = "BCDFGHJKLMNPQRSTVWXZ2346789"
_ID = re.compile(r"[0-9a-f]{24}")
_INVITATION = re.compile(f"/t/{_ID.pattern}")


def new_token() -> str:
    """A secret that can host tables and hold seats."""
    return secrets.token_urlsafe(24)


def token_for_key(salt: str, key: str) -> str:
    """The same token for the same key, so that a retry gets it again though we never store it."""
    return hmac.new(salt.encode(), key.encode(errors="surrogatepass"), "sha256").hexdigest()


def digest(token: str | None) -> str:
    """What is stored in a token's place. No token gives "", which holds nothing."""
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest() if token else ""


def new_id() -> str:
    """Return 96 random bits, so that nobody can guess an id."""
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def id_in(text: str) -> str | None:
    """Find the id in a link, ignoring any text around it."""
    text = unicodedata.normalize("NFKC", text).lower()
    # A whole invitation is looked for first, because a tunnel's host name can look like an id.
    found = _INVITATION.search(text) or _ID.search(text)
    return found[0][-24:] if found else None


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(length))


def read_code(typed: str) -> str:
    """A code as people type it: in either case or width, with spaces or dashes."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(sign for sign in plain if sign.isascii() and sign.isalnum())


def read_pass(typed: str) -> str | None:
    """The code of a pass, typed by itself or pasted with its link."""
    code = read_code(typed.rpartition("#")[2])
    return code if len(code) == PASS_LENGTH else None
