"""Shows the players' names that `tag_player_name` has tagged inside a sentence."""

import re
import unicodedata

from markupsafe import Markup, escape

from fruitbowl.boards.scene import NAME_END, NAME_START, tag_player_name

_NAME = re.compile(f"{NAME_START}([^{NAME_START}{NAME_END}]*){NAME_END}")


def in_html(sentence: str) -> Markup:
    """Escape a sentence, and tell a browser's translator to leave the names in it alone."""
    return Markup(_NAME.sub(r'<bdi translate="no">\1</bdi>', str(escape(sentence))))


def in_text(sentence: str) -> str:
    return _NAME.sub(lambda name: isolated(name[1]), sentence)


def isolated(name: str) -> str:
    """Isolate a right-to-left name, so that it cannot reorder the words around it."""
    if name.isascii() or all(unicodedata.bidirectional(sign) not in ("R", "AL") for sign in name):
        return name
    return tag_player_name(name)
