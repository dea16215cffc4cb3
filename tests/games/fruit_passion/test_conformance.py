from collections import Counter

from fruitbowl.engine import internals
from fruitbowl.sdk.testing import Conformance
from tests.games.fruit_passion.settings import any_game


class TestConformance(Conformance):
    name = "fruit-passion"
    games = any_game()

    def census(self, state):
        view, position, names = state.open_view(), internals.position(state), state.game.cards
        assert sum(view.decks) + state.game.options.set_aside == sum(position.unseen)
        cards = Counter(dict(zip(names.values(), position.unseen, strict=False)))
        cards.update(names[card] for card in position.discards[: view.discard_size])
        for pile in (pile for player in view.players for pile in player.piles if pile.height):
            assert pile.height == len(pile.covered) + 1
            cards.update([pile.top, *pile.covered])
        return cards + Counter([view.drawn] if view.drawn else [])
