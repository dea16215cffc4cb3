"""Real positions for the boards' tests, and what a seat is shown of them."""

import random
from itertools import combinations

from fruitbowl.web.boards import Scene, render_board

import fruitbowl
from fruitbowl.web.templating import environment

NAMES = ["Ada", "Grandma Josephine", "Bo", "WWWWWWWWWWWWWWWWWWWW", "Émile", "Zoë"]
INVENTED = [
    *("kiwi", "kiwano", "kumquat", "star-fruit", "lychee", "lime", "lemon", "durian"),
    *("cantaloupe", "quince", "açaí", "mango", "yuzu", "medlar", "sloe", "w" * 24),
]
# Seat 0 is to move, with an apple in its pile, a banana in hand, and a penalty that asks for both.
_HAND = "deal apple-5; deal pear-10; deal pear-15; deal grape-15; deal crazy-coconut;"
ATTACKED = f"""{_HAND} deal cherry-5; {_HAND} deal cantaloupe-apple-banana
    draw; deal banana-10; bank apple-5
    draw; deal cherry-5; attack 0 with cantaloupe-apple-banana"""


def largest_passion():
    """12 fruits of 12 numbers."""
    suit = {"copies": [3] * 12, "points": list(range(100, 1000, 75))}
    genius = {"cards": [f"{fruit}-{n}" for n, fruit in enumerate(INVENTED[:12], 1)]}
    return {
        "game": "fruit-passion",
        "fruits": dict.fromkeys(INVENTED[:12], suit),
        "genius": {**genius, "points": list(range(12))},
    }


def largest_cantaloupe():
    """16 fruits, and 32 penalties of one to six fruits."""
    penalties = [list(fruits) for fruits in combinations(INVENTED[9:], 6)]
    penalties += [[fruit] * (1 + n % 5) for n, fruit in enumerate(INVENTED)]
    penalties += [INVENTED[n : n + 4] for n in range(9)]
    return {
        "game": "death-by-cantaloupe",
        "crazy-coconuts": 12,
        "fruits": dict.fromkeys(INVENTED, (3, 3, 3)),
        "penalties": penalties,
    }


def positions(name, players, seed=1, **options):
    """Each position of a random game in which players would rather keep and bank than discard."""
    state = fruitbowl.load(name, players, **options).new(seed=seed)
    dice = random.Random(seed)
    yield state.copy()
    while state.actor is not None:
        moves = state.legal_moves()
        weights = [0.05 if move.startswith("discard") else 1 for move in moves]
        state.play(dice.choices(moves, weights)[0])
        yield state.copy()


def scene_of(state, seat, all_open=False, names=NAMES):
    moving = seat is not None and seat == state.actor
    return Scene(
        game=state.game,
        view=state.open_view() if all_open or state.outcome else state.view(seat),
        seat=seat,
        names=names[: state.game.players],
        legal=tuple(state.legal_moves()) if moving else (),
        refusal=state.refusal if moving else None,
        events=state.events(seat),
        outcome=state.outcome,
    )


def board_of(state, seat, language="en", root="", **how):
    return render_board(environment(language, root), scene_of(state, seat, **how))
