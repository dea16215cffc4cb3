"""Users' text, made safe for a terminal."""


def printable(text: str) -> str:
    """Replace control characters, which could move the cursor or retitle the window."""
    return "".join(character if character.isprintable() else "?" for character in text)
