"""How Death by Cantaloupe's cards and moves are written."""

from typing import NamedTuple

from fruitbowl.engine.text.phrases import Phrase, join_with_and, phrase

from ..ui.words import fruit_name
from .cards import CANTALOUPE, CRAZY_COCONUT, FRUIT_CARDS
from .edition import VALUES, Edition
from .legal_moves import attack_action
from .position import BANK, DEAL, DISCARD, DRAW, MAX_PLAYERS, PASS, PAY, PAY_FROM_PILE, WIPE


def name_moves(cards: dict[int, str]) -> dict[int, str]:
    moves = {DRAW: "draw", PASS: "pass", WIPE: "wipe"}
    for number, card in cards.items():
        moves[DISCARD + number] = f"discard {card}"
        moves[DEAL + number] = f"deal {card}"
        if number < FRUIT_CARDS:
            moves[PAY_FROM_PILE + number] = f"pay {card} from pile"
            moves[BANK + number] = f"bank {card}"
            moves[PAY + number] = f"pay {card}"
        elif number >= CANTALOUPE:
            for seat in range(MAX_PLAYERS):
                moves[attack_action(number, seat)] = f"attack {seat} with {card}"
    return dict(sorted(moves.items()))


def sort_penalty_fruits(cards: dict[int, str], move: str) -> str:
    """Accept a penalty's fruits in any order."""
    start, _, typed = move.rpartition(" ")
    if typed.startswith("cantaloupe-") and typed not in cards.values():
        for card in cards.values():
            if sorted(card.split("-")) == sorted(typed.split("-")):
                return f"{start} {card}"
    return move


class CardFacts(NamedTuple):
    id: str
    words: Phrase
    copies: int


def card_facts(edition: Edition) -> dict[int, CardFacts]:
    """Return each card's id, name and copies, by its number."""
    rows: dict[int, CardFacts] = {}
    for fruit, counts in edition.fruits.items():
        for value, copies in zip(VALUES, counts, strict=True):
            words = Phrase("%(fruit)s %(number)s", {"fruit": fruit_name(fruit), "number": value})
            rows[len(rows)] = CardFacts(f"{fruit}-{value}", words, copies)
    rows[CRAZY_COCONUT] = CardFacts(
        "crazy-coconut", phrase("Crazy Coconut"), edition.crazy_coconuts
    )
    for number, (fruits, copies) in enumerate(edition.penalty_cards.items(), CANTALOUPE):
        words = phrase("Cantaloupe (%(fruits)s)", fruits=join_with_and([*map(fruit_name, fruits)]))
        rows[number] = CardFacts("-".join(("cantaloupe", *fruits)), words, copies)
    return rows
