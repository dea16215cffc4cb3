"""Where the face-up cards are, for a bot that is told events and has no view at hand."""

from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

from ..rules.cards import YELLOWS
from ..rules.events import Added, LastCard, Revealed
from ..rules.view import PlayerView, View


class FaceUpCards:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._clear()

    def observe(self, event: Event) -> None:
        if isinstance(event, Added):
            self.unseen[event.card] += 1
        elif isinstance(event, Revealed):
            self.unseen.subtract(event.cards)
            self.hands[event.drawer].append(event.cards[event.kept])
            self.hands[event.neighbour].append(event.cards[1 - event.kept])
        elif isinstance(event, LastCard):
            self._clear()

    def view_before(self, reveal: Revealed) -> View:
        """Rebuild as much of the drawer's view as bears on the choice, from before a reveal."""
        return View(
            seat=reveal.drawer,
            actor=reveal.drawer,
            phase="keep",
            drawer=reveal.drawer,
            neighbour=reveal.neighbour,
            players=tuple(map(_player, self.hands)),
            deck_size=self.unseen.total() - 2,
            unseen=+self.unseen,
            drawn=(None, None),
            statements=reveal.statements,
            reveal=None,
            box={},
            added=(),
            last_card=None,
        )

    def _clear(self) -> None:
        self.unseen = self._game.edition.deck_for(self._game.players)
        self.hands: list[list[str]] = [[] for _ in range(self._game.players)]


def _player(hand: list[str]) -> PlayerView:
    bananas = sum(YELLOWS.get(card, 0) for card in hand)
    coconuts = hand.count("coconut") + 2 * hand.count("double-coconut")
    return PlayerView(tuple(hand), bananas, coconuts, speeches=0, fibs=0)
