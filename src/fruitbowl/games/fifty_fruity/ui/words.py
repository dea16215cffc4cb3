"""Fifty Fruity's cards, events and scores, in words."""

from collections.abc import Sequence

from fruitbowl.engine.text.phrases import Phrase, join_with_and, phrase, plural_phrase
from fruitbowl.engine.views import Event, ScoreLine

from ..rules.cards import ROWS, STATEMENT_WORDS
from ..rules.events import Added, Drew, LastCard, Revealed, Said


def card_name(card: str) -> Phrase:
    return ROWS[card].words


def statement_name(statement: str) -> Phrase:
    return STATEMENT_WORDS[statement]


def announce(event: Event, names: Sequence[str]) -> Phrase | None:
    match event:
        case Added(None, card):
            return phrase("Added to the deck: %(card)s.", card=card_name(card))
        case Added(int(seat), card):
            return phrase("%(name)s adds %(card)s.", name=names[seat], card=card_name(card))
        case Drew(drawer, neighbour, 1, None):
            return phrase(
                "%(drawer)s shows two cards to %(neighbour)s.",
                drawer=names[drawer],
                neighbour=names[neighbour],
            )
        case Drew(_, _, 0, str(card)):
            return phrase("You see the first card: %(card)s.", card=card_name(card))
        case Drew(_, _, 1, str(card)):
            return phrase("You see the second card: %(card)s.", card=card_name(card))
        case Said(neighbour, (first, second)):
            return phrase(
                "%(name)s says: “%(first)s, %(second)s”.",
                name=names[neighbour],
                first=statement_name(first),
                second=statement_name(second),
            )
        case Revealed():
            return _announce_reveal(event, names)
        case LastCard(card):
            return phrase("The last card is %(card)s.", card=card_name(card))
    return None


def _announce_reveal(reveal: Revealed, names: Sequence[str]) -> Phrase:
    if all(reveal.truths):
        truth = phrase("Both statements were true.")
    else:
        fib = statement_name(reveal.statements[reveal.truths.index(False)])
        truth = phrase("“%(statement)s” was a fib!", statement=fib)
    return phrase(
        "%(drawer)s keeps %(kept)s, and %(neighbour)s gets %(given)s. %(truth)s",
        drawer=names[reveal.drawer],
        kept=card_name(reveal.cards[reveal.kept]),
        neighbour=names[reveal.neighbour],
        given=card_name(reveal.cards[1 - reveal.kept]),
        truth=truth,
    )


def explain_score_line(line: ScoreLine) -> Phrase:
    n = line.count
    match line:
        case ScoreLine("camera", about="camera"):
            return phrase("The last card is a Camera too, so there is nothing to copy")
        case ScoreLine("camera", about=str(card)):
            return plural_phrase(
                "The Camera copies the last card: %(card)s",
                "%(n)s Cameras copy the last card: %(card)s",
                n,
                card=card_name(card),
            )
        case ScoreLine("bomb", count=0):
            return phrase("No coconut for a Bomb to take")
        case ScoreLine("bomb"):
            return phrase("Lost to a Bomb: %(cards)s", cards=join_with_and(_names(line.cards[-n:])))
        case ScoreLine("mango", count=0):
            return phrase("No green banana for a Mango to ripen")
        case ScoreLine("chili", count=1):
            return phrase("A Chili on its own")
    return _count_of(line.kind, n)


def _count_of(kind: str, n: int) -> Phrase:
    return {
        "split": plural_phrase(
            "%(n)s coconut, the most: the Banana Split",
            "%(n)s coconuts, the most: the Banana Split",
            n,
        ),
        "coconut-tie": plural_phrase(
            "%(n)s coconut, tied for the most: no Banana Split",
            "%(n)s coconuts, tied for the most: no Banana Split",
            n,
        ),
        "coconuts": plural_phrase("%(n)s coconut, not the most", "%(n)s coconuts, not the most", n),
        "yellow": plural_phrase("%(n)s yellow banana", "%(n)s yellow bananas", n),
        "mango": plural_phrase(
            "%(n)s banana ripened by mango", "%(n)s bananas ripened by mango", n
        ),
        "green": plural_phrase("%(n)s green card stays unripe", "%(n)s green cards stay unripe", n),
        "chili": plural_phrase(
            "%(n)s Chili is too hot: 1 point lost for each",
            "%(n)s Chilies are too hot: 1 point lost for each",
            n,
        ),
        "cactus": plural_phrase(
            "%(n)s Cactus: 2 points lost", "%(n)s Cacti: 2 points lost for each", n
        ),
    }[kind]


def _names(cards: Sequence[str]) -> list[Phrase]:
    return [card_name(card) for card in cards]
