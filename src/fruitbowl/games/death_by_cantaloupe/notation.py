"""How Death by Cantaloupe's cards and moves are written."""

from .edition import VALUES, Edition
from .moves import attack_action
from .position import (
    BANK,
    CANTALOUPE,
    CRAZY_COCONUT,
    DEAL,
    DISCARD,
    DRAW,
    FRUIT_CARDS,
    MAX_PLAYERS,
    PASS,
    PAY,
    PAY_FROM_PILE,
    WIPE,
)


def name_cards(edition: Edition) -> dict[int, str]:
    fruit_cards = (f"{fruit}-{value}" for fruit in edition.fruits for value in VALUES)
    penalties = ("-".join(("cantaloupe", *fruits)) for fruits in edition.penalty_cards)
    return {
        **dict(enumerate(fruit_cards)),
        CRAZY_COCONUT: "crazy-coconut",
        **dict(enumerate(penalties, CANTALOUPE)),
    }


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


def respell(cards: dict[int, str], move: str) -> str:
    """Accept a penalty's fruits in any order."""
    start, _, typed = move.rpartition(" ")
    if typed.startswith("cantaloupe-") and typed not in cards.values():
        for card in cards.values():
            if sorted(card.split("-")) == sorted(typed.split("-")):
                return f"{start} {card}"
    return move
