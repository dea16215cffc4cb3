"""The rules and a view of Death by Cantaloupe in sentences, for a language model.

Cards are written as in the moves, which name them.
"""

from collections.abc import Iterator, Sequence

from fruitbowl.engine.game import Game

from ..rules.edition import VALUES
from ..rules.view import View


def summarise_rules(game: Game) -> Iterator[str]:
    options, edition = game.options, game.edition
    yield (
        f"The first player to bank exactly {options.target} points wins, and nobody may bank past "
        "that. You hold six cards. In your turn, draw and then play one card: bank a fruit for its "
        "points, attack an opponent who has no penalty with a cantaloupe, pay a fruit towards your "
        "penalty, wipe your penalty with a crazy-coconut, or discard."
    )
    yield (
        "A cantaloupe is a penalty. Its victim cannot bank until they have paid one card, of any "
        "value, of each fruit that it names. Paying is never forced. Instead of drawing you may "
        "pay from your points pile, which loses those points and ends your turn."
    )
    may = "may still" if options.attack_while_penalised else "may not"
    yield f"A player with a penalty {may} attack."
    if options.shield:
        yield "Whoever clears a penalty cannot be attacked until their next turn is over."
    yield (
        "The discards become the new draw pile when it is empty; if both are empty, you pass. "
        f"After {options.turn_limit} turns the game stops with no winner."
    )
    fruits = "; ".join(f"{fruit} {list(copies)}" for fruit, copies in edition.fruits.items())
    yield (
        f"The deck has {len(edition.penalties)} cantaloupes, {edition.crazy_coconuts} "
        f"crazy-coconuts, and these copies of the values {list(VALUES)}: {fruits}."
    )


def describe(view: View, names: Sequence[str]) -> Iterator[str]:
    for name, player in zip(names, view.players, strict=True):
        yield (
            f"{name} has {player.points} points and needs exactly {view.target - player.points} "
            f"more. Points pile: {', '.join(player.pile) or 'empty'}."
        )
        if penalty := player.penalty:
            yield f"{name} bears {penalty.card}, and still owes: {', '.join(penalty.owed)}."
        if player.shielded:
            yield f"{name} is shielded from attacks."
    discards = (f"{card}{f' ({n} cards)' * (n > 1)}" for card, n in view.discards.items())
    yield f"Turns played: {view.turns_played}. Cards in the draw pile: {view.deck_size}."
    yield f"The discards: {', '.join(discards) or 'none'}."
    if view.seat is not None:
        yield f"Your hand: {', '.join(view.players[view.seat].hand or ())}."
    yield "You have not drawn yet." if view.phase == "start" else "Now play one card."
