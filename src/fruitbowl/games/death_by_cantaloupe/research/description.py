"""A view of Death by Cantaloupe in sentences, for a language model.

Cards are written as in the moves, which name them.
"""

from collections.abc import Iterator, Sequence

from ..rules.view import View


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
