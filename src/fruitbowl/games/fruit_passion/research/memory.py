"""What a seat remembers of Fruit Passion: where every card that it saw has gone."""

from fruitbowl.engine import memory_tensor
from fruitbowl.engine.encoding import Segment
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

from ..rules.events import Discarded, Kept, Looked, Took, TurnedUp


class MemoryTensor(memory_tensor.MemoryTensor):
    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game, seat)
        self._discards: list[int] = []  # The bottom card comes first.
        for card, copies in game.edition.deck.items():
            self._parts["unseen"][game.card_numbers[card]] = copies

    def parts(self) -> dict[str, Segment]:
        deck = self.game.edition.deck
        kinds, copies = len(deck), max(deck.values())
        return {
            "collected": Segment((self.game.players, kinds), copies, "copies in each one's piles"),
            "discards": Segment((kinds,), copies, "copies in the discard pile"),
            "next_discard": Segment((kinds,), 1, "the card beneath the top discard"),
            "unseen": Segment((kinds,), copies, "copies that this seat has not seen"),
        }

    def observe(self, event: Event) -> None:
        if not isinstance(event, TurnedUp | Looked | Took | Kept | Discarded):
            return
        parts, card = self._parts, self.game.card_numbers[event.card]
        if self._is_first_sight(event):
            parts["unseen"][card] -= 1
        if isinstance(event, Took | Kept):
            parts["collected"][self._row(event.seat), card] += 1
        if isinstance(event, Took):
            parts["discards"][self._discards.pop()] -= 1
        elif isinstance(event, TurnedUp | Discarded):
            parts["discards"][card] += 1
            self._discards.append(card)
        parts["next_discard"][:] = 0
        if len(self._discards) > 1:
            parts["next_discard"][self._discards[-2]] = 1

    def _is_first_sight(self, event: Event) -> bool:
        """Whether an event shows a card for the first time.

        The seat saw its own drawn card earlier.
        """
        if isinstance(event, Kept | Discarded):
            return event.seat != self.seat
        return not isinstance(event, Took)
