"""What a seat remembers of Death by Cantaloupe: who played what, and what was reshuffled."""

from fruitbowl.engine import memory_tensor
from fruitbowl.engine.encoding import Segment
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

from ..rules.cards import CRAZY_COCONUT
from ..rules.events import Attacked, Banked, Dealt, Discarded, Paid, Reshuffled, Wiped


class MemoryTensor(memory_tensor.MemoryTensor):
    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game, seat)
        self._columns = {card: column for column, card in enumerate(game.cards.values())}
        self._discards: list[str] = []
        # Each penalised seat maps to its penalty card and the cards paid on it.
        self._penalties: dict[int, list[str]] = {}

    def parts(self) -> dict[str, Segment]:
        players, kinds = self.game.players, len(self.game.cards)
        copies, turns = int(self.game.start()["deck"].max()), self.game.options.turn_limit
        since = "since the last reshuffle"
        return {
            "reshuffled": Segment((kinds,), copies, "copies in the last reshuffle"),
            "dealt": Segment((kinds,), copies, f"copies dealt to this seat {since}"),
            "played": Segment((players, kinds), copies, f"copies played from each hand {since}"),
            "attacks": Segment((players, players), turns, "how often each has attacked each"),
        }

    def observe(self, event: Event) -> None:
        match event:
            case Dealt(card=str(card)):
                self._parts["dealt"][self._columns[card]] += 1
            case Banked(seat, card):
                self._play(seat, card)
            case Discarded(seat, card):
                self._play(seat, card)
                self._discards.append(card)
            case Attacked(seat, victim, card):
                self._play(seat, card)
                self._penalties[victim] = [card]
                self._parts["attacks"][self._row(seat), self._row(victim)] += 1
            case Paid():
                self._pay(event)
            case Wiped(seat):
                coconut = self.game.cards[CRAZY_COCONUT]
                self._play(seat, coconut)
                self._discards += [*self._penalties.pop(seat), coconut]
            case Reshuffled():
                self._reshuffle()

    def _play(self, seat: int, card: str) -> None:
        self._parts["played"][self._row(seat), self._columns[card]] += 1

    def _pay(self, paid: Paid) -> None:
        if not paid.from_pile:
            self._play(paid.seat, paid.card)
        self._penalties[paid.seat].append(paid.card)
        if paid.cleared:
            self._discards += self._penalties.pop(paid.seat)

    def _reshuffle(self) -> None:
        for name in ("reshuffled", "dealt", "played"):
            self._parts[name][:] = 0
        for card in self._discards:
            self._parts["reshuffled"][self._columns[card]] += 1
        self._discards.clear()
