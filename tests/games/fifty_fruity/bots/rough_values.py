"""What a sharp player makes of cards and speeches, with no help from the package."""

import re
from math import sqrt
from statistics import NormalDist

KEEP = ("keep first", "keep second")
WORTH = {"coconut": 3.5, "mango": 0.5, "chili": 2.5, "camera": 2.25, "bomb": -1, "cactus": -2}


def statement_of(card):
    if banana := re.fullmatch(r"(yellow|green)-(\d)", card):
        return f"{banana[2]} {banana[1]} banana" + "s" * (banana[2] != "1")
    return "2 coconuts" if card == "double-coconut" else f"1 {card}"


def statements_in(move):
    return tuple(move.removeprefix("say ").split(", "))


def believable(view, moves):
    """Leave out the speeches that name a card which cannot be there."""
    possible = set(map(statement_of, view.unseen))
    possible |= {re.sub("(yellow|green) ", "", statement) for statement in possible}
    return [move for move in moves if possible.issuperset(statements_in(move))] or moves


def sounds_worth(statement):
    number, *_, noun = statement.split()
    return 0 if "green" in statement else int(number) * WORTH.get(noun.removesuffix("s"), 1)


def worth(card):
    return sounds_worth(statement_of(card))


def sounds_lead(statements):
    return sounds_worth(statements[0]) - sounds_worth(statements[1])


def lead(cards):
    """Give the points by which the first card is the better."""
    return worth(cards[0]) - worth(cards[1])


def stake(view):
    """Guess what the right choice adds to the drawer's chance of ending ahead of the speaker."""
    drawer, speaker = (view.players[seat].cards for seat in (view.drawer, view.neighbour))
    margin, swing = sum(map(worth, drawer)) - sum(map(worth, speaker)), abs(lead(view.drawn))
    to_come = NormalDist(margin, 1.8 * sqrt(view.deck_size))
    return to_come.cdf(swing) - to_come.cdf(-swing)
