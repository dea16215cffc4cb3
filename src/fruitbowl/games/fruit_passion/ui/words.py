"""Fruit Passion's cards, events and scores, in words."""

from collections.abc import Sequence

from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase, verbatim
from fruitbowl.engine.views import Event, ScoreLine

from ..rules.events import Discarded, Drew, Kept, Looked, Passed, Took, TurnedUp

FRUITS = {
    "coconut": phrase("coconut"),
    "papaya": phrase("papaya"),
    "fig": phrase("fig"),
    "avocado": phrase("avocado"),
    "pineapple": phrase("pineapple"),
    "pomegranate": phrase("pomegranate"),
    "passion": phrase("passion fruit"),
}


def fruit_name(fruit: str) -> Phrase:
    return FRUITS.get(fruit) or verbatim(fruit.replace("-", " "))


def card_name(card: str) -> Phrase:
    fruit, _, number = card.rpartition("-")
    return Phrase("%(fruit)s %(number)s", {"fruit": fruit_name(fruit), "number": number})


def announce(event: Event, names: Sequence[str]) -> Phrase | None:
    match event:
        case TurnedUp(_, card):
            return phrase("Turned up: %(card)s.", card=card_name(card))
        case Took(seat, card):
            return phrase("%(name)s takes %(card)s.", name=names[seat], card=card_name(card))
        case Drew(seat, deck):
            return _announce_draw(names[seat], deck)
        case Looked(_, card):
            return phrase("You drew %(card)s.", card=card_name(card))
        case Kept(seat, card):
            return phrase("%(name)s keeps %(card)s.", name=names[seat], card=card_name(card))
        case Discarded(seat, card):
            return phrase("%(name)s discards %(card)s.", name=names[seat], card=card_name(card))
        case Passed(seat):
            return phrase("%(name)s passes.", name=names[seat])
    return None


def _announce_draw(name: str, deck: str) -> Phrase:
    return {
        "left": phrase("%(name)s draws from the left deck.", name=name),
        "middle": phrase("%(name)s draws from the middle deck.", name=name),
        "right": phrase("%(name)s draws from the right deck.", name=name),
    }[deck]


def explain_score_line(line: ScoreLine) -> Phrase:
    if line.kind == "genius":
        return _explain_genius(line)
    fruit = fruit_name(line.cards[0].rpartition("-")[0])
    if line.kind == "duplicate":
        number = str(line.about).rpartition("-")[2]
        return phrase("%(fruit)s: spoiled by a second %(number)s", fruit=fruit, number=number)
    if line.count == 0:
        return phrase("%(fruit)s: no 1 to start the run", fruit=fruit)
    if line.kind == "gap":
        return plural_phrase(
            "%(fruit)s: just the %(n)s, then no %(gap)s",
            "%(fruit)s: a run from 1 to %(n)s, then no %(gap)s",
            line.count,
            fruit=fruit,
            gap=line.count + 1,
        )
    return plural_phrase(
        "%(fruit)s: just the %(n)s", "%(fruit)s: a run from 1 to %(n)s", line.count, fruit=fruit
    )


def _explain_genius(line: ScoreLine) -> Phrase:
    if line.about is None:
        return phrase("genius run: complete")
    card = card_name(line.about)
    if line.count == 0:
        return phrase("genius run: no scoring %(card)s to start it", card=card)
    return plural_phrase(
        "genius run: %(n)s card, then no scoring %(card)s",
        "genius run: %(n)s cards, then no scoring %(card)s",
        line.count,
        card=card,
    )
