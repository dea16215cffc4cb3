"""The score pad: real cards, scored by the game's own scoring code."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fruitbowl.box.pad.card_parser import pad_spec_of, read_cards
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.names import MAX_NAME, MAX_TYPED, clean_name, graphemes
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase, verbatim
from fruitbowl.engine.views import Outcome

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

_TOTAL = re.compile(r"[+-]?\d{1,5}")


@dataclass(frozen=True)
class ScoreSheet:
    outcome: Outcome
    warnings: list[Phrase]

    def verdict(self, game: "Game", names: Sequence[str]) -> Phrase:
        """Says who has won. Cards can also be counted before anybody has reached the target."""
        if not self.outcome.winners:
            return phrase("Nobody has won yet.")
        return game.verdict(self.outcome, names)


def player_name(typed: str, seat: int) -> Phrase:
    """A short name with no control characters, or "Player 1"."""
    name = "".join(graphemes(clean_name(typed[:MAX_TYPED]))[:MAX_NAME]).strip()
    return verbatim(name) if name else phrase("Player %(number)s", number=seat + 1)


def read_total(typed: str) -> int:
    """A player's whole score as people type it, with any kind of minus sign."""
    plain = re.sub(r"[−–—‐]", "-", "".join(unicodedata.normalize("NFKC", typed[:100]).split()))
    if not _TOTAL.fullmatch(plain):
        message = phrase(
            "%(typed)s is not a score. Type a whole number of up to five digits.",
            typed=quoted(typed),
        )
        raise UserError("bad-number", message)
    return int(plain)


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
        plural_phrase(
            "You entered “%(card)s” %(n)s time, but this edition has %(held)s. "
            "They are all counted.",
            "You entered “%(card)s” %(n)s times, but this edition has %(held)s. "
            "They are all counted.",
            entered,
            card=game.card_name(card),
            held=spec.copies.get(card, 0),
        )
        for card, entered in seen.items()
        if entered > spec.copies.get(card, 0)
    ]
    return ScoreSheet(outcome, warnings)


def with_totals(sheet: ScoreSheet, totals: Sequence[int | None]) -> ScoreSheet:
    """Put typed totals in place of the scores of those players' cards. The highest then wins."""
    if all(total is None for total in totals):
        return sheet
    outcome, warnings = sheet.outcome, sheet.warnings
    scores = [outcome.scores[seat] if it is None else it for seat, it in enumerate(totals)]
    lines = [outcome.breakdown[seat] if it is None else [] for seat, it in enumerate(totals)]
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if any(line.cards for own in lines for line in own):
        caveat = phrase(
            "Where points depend on other players’ cards, only the cards entered here count."
        )
        warnings = [*warnings, caveat]
    return ScoreSheet(replace(outcome, scores=scores, winners=winners, breakdown=lines), warnings)
