"""How Death by Cantaloupe's moves are written."""

from .actions import BANK, DEAL, DISCARD, DRAW, PASS, PAY, PAY_FROM_PILE, WIPE
from .cards import CANTALOUPE, FRUIT_CARDS
from .moves import attack_action
from .position import MAX_PLAYERS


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
