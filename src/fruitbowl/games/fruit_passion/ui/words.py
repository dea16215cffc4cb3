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
_DECKS = {
    "left": phrase("the left deck"),
    "middle": phrase("the middle deck"),
    "right": phrase("the right deck"),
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
            return phrase("%(name)s draws from %(deck)s.", name=names[seat], deck=_DECKS[deck])
        case Looked(_, card):
            return phrase("You drew %(card)s.", card=card_name(card))
        case Kept(seat, card):
            return phrase("%(name)s keeps %(card)s.", name=names[seat], card=card_name(card))
        case Discarded(seat, card):
            return phrase("%(name)s discards %(card)s.", name=names[seat], card=card_name(card))
        case Passed(seat):
            return phrase("%(name)s passes.", name=names[seat])
    return None


def explain(line: ScoreLine) -> Phrase:
    if line.kind == "genius":
        return _explain_genius(line)
    fruit = fruit_name(line.cards[0].rpartition("-")[0])
    if line.kind == "duplicate":
        number = str(line.about).rpartition("-")[2]
        return phrase("%(fruit)s: spoiled by a second %(number)s", fruit=fruit, number=number)
    if line.count == 0:
        return phrase("%(fruit)s: no 1 to start the run", fruit=fruit)
    run = plural_phrase("just the %(n)s", "a run from 1 to %(n)s", line.count)
    if line.kind == "gap":
        gap = line.count + 1
        return phrase("%(fruit)s: %(run)s, then no %(gap)s", fruit=fruit, run=run, gap=gap)
    return phrase("%(fruit)s: %(run)s", fruit=fruit, run=run)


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
