"""The coach of Fruit Passion."""

from collections.abc import Sequence

from fruitbowl.coach.searching import SearchingCoach
from fruitbowl.engine.facts import Event
from fruitbowl.engine.game import Game
from fruitbowl.engine.phrases import Phrase, phrase

from ..bots.knowledge import Knowledge
from ..view import View
from . import advice
from .slips import Slips


class FruitPassionCoach(SearchingCoach):
    knowledge_class = Knowledge
    notes_title = phrase("Slips of memory")

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self._slips = Slips(game, seat)

    @staticmethod
    def why_no_hints(game: Game, seat: int) -> Phrase | None:
        why = phrase(
            "A hint would do your remembering for you, so hints come only with open piles."
        )
        return None if seat in game.options.open_piles else why

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._slips.observe(event)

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

    def compare(self, view: View, played: str, better: str) -> Phrase | None:
        held = advice.card_at_stake(view) in self._slips.cards
        if better in advice.COLLECTING:
            return None if held else phrase("The pile still lacked that card.")
        return phrase("The pile already held that card.") if held else None

    def notes(self) -> list[Phrase]:
        return self._slips.notes()
