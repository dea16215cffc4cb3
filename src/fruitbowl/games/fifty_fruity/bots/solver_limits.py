"""Which games the solver takes. This imports no Numba, so a refusal comes at once."""

from collections.abc import Mapping
from math import ceil, prod
from typing import TYPE_CHECKING, Any

from fruitbowl.engine.errors import UserError

from ..rules.cards import CARDS, YELLOWS, Card
from ..rules.edition import Edition, Options

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

MEGABYTE = 10**6
MAX_BYTES = 200 * MEGABYTE
"""For one solution, and also for all that a process keeps."""

PLAIN_CARDS = CARDS[: Card.COCONUT + 1]
"""Bananas and single coconuts: with these alone, two counts sum up a hand."""


def why_unsolvable(players: int, edition: Edition, options: Options) -> str | None:
    """Say why a game cannot be solved, if it cannot."""
    if players != 2:
        return f"the solution is for 2 players, not {players}"
    if options.modules != "off":
        return f"the solution is for the base cards, not for modules={options.modules}"
    deck = edition.deck_for(players)
    if special := [card for card in deck if card not in PLAIN_CARDS]:
        return f"the solution is for the base cards, and this deck holds {', '.join(special)}"
    if (size := table_bytes(deck)) > MAX_BYTES:
        return (
            f"this deck of {deck.total()} cards is too large to solve: it needs about "
            f"{ceil(size / MEGABYTE):,} MB, and the limit is {MAX_BYTES // MEGABYTE} MB"
        )
    return None


def require_solvable(players: int, edition: Any, options: Any) -> None:
    if problem := why_unsolvable(players, edition, options):
        raise UserError("unsolvable", f"Cannot solve this game: {problem}.")


def solve_game(game: "Game") -> tuple[float, int]:
    from .solver import solve

    solution = solve(game)
    return solution.value, solution.positions


def table_bytes(deck: Mapping[str, int]) -> float:
    """Estimate a solution's size. Half of all piles are odd, and on average half is dealt."""
    piles = prod(copies + 1 for copies in deck.values())
    points = sum(YELLOWS.get(card, 0) * copies for card, copies in deck.items())
    positions = piles / 2 * (points / 2 + 1) * (deck.get("coconut", 0) / 2 + 1)
    return 8 * (positions + piles)
