"""Players' names inside sentences, where `boards.scene.marked` has marked them."""

import re
import unicodedata

from markupsafe import Markup, escape

from fruitbowl.boards.scene import NAME_END, NAME_START, tag_player_name

_NAME = re.compile(f"{NAME_START}([^{NAME_START}{NAME_END}]*){NAME_END}")


def in_html(sentence: str) -> Markup:
    """A browser's translator leaves such names alone: Hope must not become Espoir."""
    return Markup(_NAME.sub(r'<bdi translate="no">\1</bdi>', str(escape(sentence))))


def in_text(sentence: str) -> str:
    return _NAME.sub(lambda name: isolated(name[1]), sentence)


def isolated(name: str) -> str:
    """A name that cannot turn the sentence round it from right to left."""
    if name.isascii() or all(unicodedata.bidirectional(sign) not in ("R", "AL") for sign in name):
        return name
    return tag_player_name(name)
