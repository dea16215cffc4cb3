"""The coach of Fruit Passion."""

from collections.abc import Sequence

from fruitbowl.coach.search_coach import SearchingCoach
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event

from ..bots.knowledge import Knowledge
from ..rules.view import View
from . import advice
from .habits import FruitPassionHabitCounter
from .memory_lapses import MemoryLapses


class FruitPassionCoach(SearchingCoach):
    knowledge_class = Knowledge
    notes_title = phrase("Slips of memory")
    counter_class = FruitPassionHabitCounter
    next_step = phrase("Play with more cards in the decks, or against a stronger opponent.")

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self._piles = [MemoryLapses(game, player) for player in range(game.players)]

    @staticmethod
    def why_no_hints(game: Game, seat: int) -> Phrase | None:
        why = phrase(
            "A hint would do your remembering for you. Hints are for a player who may look "
            "through their piles (the option open_piles)."
        )
        return None if seat in game.options.open_piles else why

    def observe(self, event: Event) -> None:
        super().observe(event)
        for piles in self._piles:
            piles.observe(event)

    def describe(self, view: View, move: str) -> Phrase:
        if move.startswith("draw"):
            return phrase("Draw a card")
        if move == "pass":
            return phrase("Pass")
        card = self.game.card_name(advice.card_at_stake(view))
        if move == "take":
            return phrase("Take %(card)s", card=card)
        if move == "keep":
            return phrase("Keep %(card)s", card=card)
        return phrase("Discard %(card)s", card=card)

    def advise(self, view: View, moves: Sequence[str]) -> tuple[str, Phrase]:
        return advice.advise(self.game, view, moves)

    def compare(self, view: View, played: str, better: str) -> Phrase:
        if played.startswith("draw") and better.startswith("draw"):
            return phrase("The choice of deck decides how soon the game ends.")
        collects = better in advice.COLLECTING
        reason = self._why_collect(view) if collects else self._why_leave(view)
        return reason or super().compare(view, played, better)

    def notes(self) -> list[Phrase]:
        return self._piles[self.seat].notes()

    def _why_collect(self, view: View) -> Phrase | None:
        card = advice.card_at_stake(view)
        rival = self._next_to_need(card)
        lacks = self._piles[self.seat].lacks(card)
        if self._piles[self.seat].would_spoil(card):
            return self._why_spoil(rival)
        if rival is None:
            return phrase("Your pile still lacks that card.") if lacks else None
        if lacks:
            return phrase(
                "Your pile lacks that card, and keeping it denies %(name)s too.", name=rival
            )
        return phrase(
            "It adds nothing to your pile, but keeping it denies %(name)s, who needs it.",
            name=rival,
        )

    def _why_spoil(self, rival: str | None) -> Phrase:
        if rival is None:
            return phrase("It spoils that pile of yours, but the other moves came out worse still.")
        return phrase(
            "It spoils that pile of yours, but keeping it denies %(name)s, who needs it.",
            name=rival,
        )

    def _why_leave(self, view: View) -> Phrase | None:
        own, card = self._piles[self.seat], advice.card_at_stake(view)
        if own.would_spoil(card):
            return phrase("Your pile already holds that card, and a second one spoils it.")
        if view.drawn and view.discard and (rival := self._next_to_need(view.discard)):
            return phrase(
                "That covers %(card)s, which %(name)s needs.",
                card=self.game.card_name(view.discard),
                name=rival,
            )
        if own.is_spoiled(card):
            return phrase("That pile has the same card twice, so it is spoiled already.")
        if card in own.cards:
            return phrase("You have %(card)s already.", card=self.game.card_name(card))
        if view.drawn:
            return None
        return phrase(
            "A new card will probably help you more than %(card)s.", card=self.game.card_name(card)
        )

    def _next_to_need(self, card: str) -> str | None:
        """Name the first player after this one who lacks a card. All saw what each one kept."""
        later = ((self.seat + n) % self.game.players for n in range(1, self.game.players))
        return next((self.names[seat] for seat in later if self._piles[seat].lacks(card)), None)
