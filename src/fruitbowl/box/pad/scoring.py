"""The score pad: real cards, scored by the game's own scoring code."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fruitbowl.box.pad.card_parser import pad_spec_of, read_cards
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.names import MAX_NAME, MAX_TYPED, clean_name, graphemes
from fruitbowl.engine.text.phrases import Phrase, phrase, verbatim
from fruitbowl.engine.views import Outcome

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game


@dataclass(frozen=True)
class ScoreSheet:
    outcome: Outcome
    warnings: list[Phrase]

    def verdict(self, game: "Game", names: Sequence[str]) -> Phrase:
        """Cards can be counted in the middle of a race, which nobody has won yet."""
        if not self.outcome.winners:
            return phrase("Nobody has won yet.")
        return game.verdict(self.outcome, names)


def player_name(typed: str, seat: int) -> Phrase:
    """A short name with no control characters, or "Player 1"."""
    name = "".join(graphemes(clean_name(typed[:MAX_TYPED]))[:MAX_NAME]).strip()
    return verbatim(name) if name else phrase("Player %(number)s", number=seat + 1)


def read_names(typed: str | None, players: int) -> list[str]:
    names = [""] * players if typed is None else typed.split(",")
    if len(names) != players:
        raise UserError("names", f"There are {len(names)} names for {players} lists of cards.")
    return [str(player_name(name, seat)) for seat, name in enumerate(names)]


def read_hands(game: "Game", typed: Sequence[str], names: Sequence[str]) -> list[list[str]]:
    """Read each player's cards, and say whose they are if they cannot be read."""
    hands = []
    for name, text in zip(names, typed, strict=True):
        try:
            hands.append(read_cards(game, text))
        except UserError as error:
            raise UserError(error.code, f"{name}: {error}") from None
    return hands


def score_hands(
    game: "Game", hands: Sequence[Sequence[str]], last: str | None = None
) -> ScoreSheet:
    """Our decks are partly assumed, so more copies than the edition holds is only a warning."""
    spec = pad_spec_of(game)
    if last is not None and not spec.has_last_card:
        message = phrase("No last card is turned over in %(game)s.", game=game.listing.title)
        raise UserError("last-card", message)
    outcome = game.score(hands, last)
    seen = Counter(card for hand in (*hands, [last] if last else []) for card in hand)
    warnings = [
        phrase(
            "You entered “%(card)s” %(entered)s times, but this edition has %(held)s. "
            "They are all counted.",
            card=game.card_name(card),
            entered=entered,
            held=spec.copies.get(card, 0),
        )
        for card, entered in seen.items()
        if entered > spec.copies.get(card, 0)
    ]
    return ScoreSheet(outcome, warnings)
