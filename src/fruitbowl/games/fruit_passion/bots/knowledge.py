"""A perfect memory of Fruit Passion. Every card but one in a hand has been seen by all."""

import random

from fruitbowl.bots import search
from fruitbowl.engine.compiler.structs import Structs, struct_view
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event

from ..rules import events, play
from ..rules.notation import DECK_NAMES
from ..rules.position import DISCARD, DRAW, KEEP, PASS, TAKE, Phase, Position
from ..rules.view import View
from . import heuristic  # noqa: F401  (registers this game's `rate` for playouts)


class Knowledge(search.Knowledge):
    """Follows the game on a position of its own, where a card is dealt when this seat sees it."""

    def __init__(self, game: Game, seat: int) -> None:
        super().__init__(game, seat)
        self._positions = game.start()

    def observe(self, event: Event) -> None:
        position = struct_view(Position, self._positions)
        match event:
            case events.TurnedUp(card=card) | events.Looked(card=card):
                play.deal(position, self.game.card_numbers[card])
            case events.Drew(deck=deck):
                play.apply(position, DRAW + DECK_NAMES.index(deck))
            case events.Kept(card=card) | events.Discarded(card=card):
                if position.phase == Phase.DRAW:
                    play.deal(position, self.game.card_numbers[card])
                play.apply(position, KEEP if isinstance(event, events.Kept) else DISCARD)
            case events.Took() | events.Passed():
                play.apply(position, TAKE if isinstance(event, events.Took) else PASS)

    def sample(self, view: View, count: int, seed: int) -> Structs:
        # Repeating bytes is a hundred times faster than repeating a record with many fields.
        positions = self._positions.view("u1")[None].repeat(count, 0).view(self._positions.dtype)
        positions = positions.reshape(count)
        known = struct_view(Position, self._positions)
        if view.phase == "decide" and known.phase == Phase.DRAW:
            cards = range(len(known.unseen))
            drawn = random.Random(seed).choices(cards, known.unseen[:], k=count)
            for index, card in enumerate(drawn):
                play.deal(struct_view(Position, positions[index:]), card)
        if self.game.view(struct_view(Position, positions), self.seat, False) != view:
            raise self.missed_events()
        return positions
