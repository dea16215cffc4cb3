"""Death by Cantaloupe's cards, events and scores, in words."""

from collections.abc import Callable, Sequence

from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase, verbatim
from fruitbowl.engine.views import Event, ScoreLine

from ..rules.events import Attacked, Banked, Dealt, Discarded, Paid, Passed, Reshuffled, Wiped

FRUITS = {
    "apple": phrase("apple"),
    "banana": phrase("banana"),
    "cherry": phrase("cherry"),
    "grape": phrase("grape"),
    "pear": phrase("pear"),
    "strawberry": phrase("strawberry"),
}


def fruit_name(fruit: str) -> Phrase:
    return FRUITS.get(fruit) or verbatim(fruit.replace("-", " "))


def announce(name_of: Callable[[str], Phrase], event: Event, names: Sequence[str]) -> Phrase | None:
    match event:
        case Dealt(_, str(card), False):
            return phrase("You drew %(card)s.", card=name_of(card))
        case Reshuffled():
            return phrase("The discards are shuffled into a new draw pile.")
        case Banked(seat, card, points):
            return plural_phrase(
                "%(name)s banks %(card)s and has %(n)s point.",
                "%(name)s banks %(card)s and has %(n)s points.",
                points,
                name=names[seat],
                card=name_of(card),
            )
        case Paid(seat, card):
            return _announce_payment(event, names[seat], name_of(card))
        case Wiped(seat):
            return phrase("%(name)s wipes the penalty with a Crazy Coconut!", name=names[seat])
        case Attacked(seat, victim, card):
            return phrase(
                "%(name)s attacks %(victim)s with %(card)s!",
                name=names[seat],
                victim=names[victim],
                card=name_of(card),
            )
        case Discarded(seat, card):
            return phrase("%(name)s discards %(card)s.", name=names[seat], card=name_of(card))
        case Passed(seat):
            return phrase("%(name)s passes.", name=names[seat])
    return None


def _announce_payment(paid: Paid, name: str, card: Phrase) -> Phrase:
    if paid.from_pile:
        payment = phrase("%(name)s pays %(card)s from the points pile.", name=name, card=card)
    else:
        payment = phrase("%(name)s pays %(card)s.", name=name, card=card)
    if paid.cleared:
        return phrase("%(payment)s The penalty is cleared!", payment=payment)
    return payment


def explain_score_line(line: ScoreLine) -> Phrase:
    if line.kind == "banked":
        value = line.points // line.count
        return plural_phrase(
            "%(n)s card of %(value)s", "%(n)s cards of %(value)s", line.count, value=value
        )
    if line.kind == "short":
        return phrase("Needs exactly %(n)s more", n=line.count)
    if line.kind == "over":
        return phrase("%(n)s too many: banking past the target is not allowed", n=line.count)
    return phrase("Exactly on target")
