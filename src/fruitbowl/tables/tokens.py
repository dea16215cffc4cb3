"""Secrets that hold seats, and the ids and codes that merely lead to a table."""

import hashlib
import hmac
import re
import secrets

CODE_LENGTH = 6
_CODE_SIGNS = "BCDFGHJKLMNPQRSTVWXZ2346789"  # spells no word; has no 0/O, 1/I or 5/S to confuse
_ID = re.compile(r"[0-9a-f]{24}")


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
    """96 random bits: whoever knows an id was given it."""
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """A code as people type it: in either case, with spaces or dashes."""
    return "".join(sign for sign in typed.upper() if sign.isascii() and sign.isalnum())
