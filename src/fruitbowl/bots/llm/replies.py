"""Reading the move in a language model's reply.

A reply may name many moves while it thinks. So the places where an answer is given are tried in
turn, the most explicit first, and the first that names a move decides.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from fruitbowl.bots.llm.mentions import Mention, gist, vocabulary
from fruitbowl.engine.errors import UnreadableMove, quoted

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_THOUGHT = r"(?:think|thinking|thought|reasoning)"
_LABEL = r"(?:move|answer|action|choice|decision)"
# What follows a label: the rest of its sentence, which may be on the next line or in a fence.
_LABELLED = r"[*_\"' ]{0,5}(?:[:=\n]|is\b:?)(?:```\w*\n|[\s*]){0,20}([^\n.!]{1,300})"
_FINAL = re.compile(
    rf"\bfinal[ _]{_LABEL}{_LABELLED}"
    r"|\\(?:boxed|fbox) ?\{([^}]{1,300})\}"
    rf"|<{_LABEL}>([^<]{{1,300}})<"
    r"|<\|begin_of_box\|>([^<]{1,300})<"
)
_JSON = re.compile(rf"[\"']{_LABEL}[\"'] ?: ?[\"']([^\"'\n]{{1,300}})")
_STATED = re.compile(rf"(?:^|[.!?] |\b(?:my|best|chosen) )[#*_> ]{{0,8}}{_LABEL}{_LABELLED}", re.M)
_ENCLOSED = re.compile(r"\[([^][]{1,300})\]|【([^】]{1,300})】|```(?:\w*\n)?([^`]{1,300})```")
_STRESSED = re.compile(r"`([^`\n]{1,300})`|\*\*([^*\n]{1,300})\*\*")
_RESOLVE = re.compile(
    r"\b(?:so|therefore|thus|hence|(?<!if )i(?: will|['’]ll| choose| pick| play| go with))\b"
)


def read_move(game: "Game", reply: str, moves: Sequence[str]) -> str:
    """Give the one of `moves` that a reply chooses, or raise `UnreadableMove` with the reason."""
    text = _plain(game, reply) if isinstance(reply, str) else ""
    if not text:
        raise unusable("The reply was empty, or held only thinking.")
    reader = _Reader(game, moves)
    found = next(filter(None, reader.candidates(text)), None)
    if found is None:
        raise unusable("The reply named none of the legal moves.")
    named = list(dict.fromkeys(mention.move for mention in found))
    if len(named) > 1 or any(mention.hedged for mention in found):
        raise unusable("The reply did not settle on one move.")
    if named[0] not in moves:
        raise unusable(f"{quoted(named[0])} is not a legal move now.")
    return named[0]


def unusable(reason: str) -> UnreadableMove:
    return UnreadableMove("unreadable", reason)


class _Reader:
    def __init__(self, game: "Game", moves: Sequence[str]) -> None:
        self._vocabulary, self._moves = vocabulary(game), moves

    def candidates(self, text: str) -> Iterator[list[Mention]]:
        """What each place names. A labelled answer that is no move is not looked for elsewhere."""
        sentences = [it for it in re.split(r"(?<=[.!?])\s|\n", text) if gist(it)]
        closing = self._closing(sentences)
        for label in (_FINAL, _JSON, _STATED):
            if answers := _spans(label, text):
                named = self._named(*answers) or self._without_verb(*answers)
                yield named and named + closing
                if label is not _STATED or gist(answers[-1])[-1:] == gist(text)[-1:]:
                    return  # A mere heading, such as "Decision", has more after it.
        yield closing
        enclosed, resolved = self._named(*_spans(_ENCLOSED, text)), self._resolved(sentences)
        yield (
            resolved + enclosed if len({it.move for it in enclosed}) == 1 else resolved or enclosed
        )
        yield self._named(*_spans(_STRESSED, text))
        yield self._named(text)
        yield self._without_verb(text, *_spans(_ENCLOSED, text))

    def _named(self, *texts: str) -> list[Mention]:
        """A one-word move that is not legal may be just a word, as in "take the discard"."""
        found = [mention for text in texts for mention in self._vocabulary.mentions(text)]
        return [it for it in found if it.move in self._moves or " " in it.move or it.alone]

    def _without_verb(self, *texts: str) -> list[Mention]:
        """Read "left" as `draw left`."""
        said = [words for text in texts if (words := gist(text))]
        return [Mention(move, False, True) for move in self._moves if gist(move)[1:] in said]

    def _closing(self, sentences: Sequence[str]) -> list[Mention]:
        """A move that stands alone at the end, unless it is only the last of a list."""
        found: list[Mention] = []
        for sentence in reversed(sentences):
            alone = [it for it in self._named(sentence) if it.alone and "?" not in sentence]
            if not alone:
                break
            found += alone
        return found

    def _resolved(self, sentences: Sequence[str]) -> list[Mention]:
        """The one move after the last sentence's "so" or "I choose"."""
        *before, rest = _RESOLVE.split(sentences[-1] if sentences else "", maxsplit=1)
        found = self._named(rest) if before else []
        rival = any(it.hedged for it in self._named(*before))
        return found if len({it.move for it in found}) == 1 and not rival else []


def _plain(game: "Game", reply: str) -> str:
    """The reply in lower case, without its thinking and without marks that only lay it out."""
    text = unicodedata.normalize("NFKC", reply).lower()
    text = re.split(rf"</{_THOUGHT}>", text)[-1]
    text = re.split(rf"<{_THOUGHT}>", text)[0]  # never closed, so the reply was cut off
    text = re.sub(r"\\(?:text|math)[a-z]* ?\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"^ *\d+[.)] ", "", text, flags=re.M)
    text = re.sub(r"[\s.]{1,9}\bor\b\s{1,9}", " or ", text)
    return re.sub(r"\b\w+(?:-\w+)+", lambda card: game.respell(card[0]).strip(), text).strip()


def _spans(pattern: re.Pattern[str], text: str) -> list[str]:
    return [found[found.lastindex or 0] for found in pattern.finditer(text)]
