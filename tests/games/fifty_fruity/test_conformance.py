from collections import Counter

from fruitbowl.engine import internals
from fruitbowl.sdk.testing import Conformance
from tests.games.fifty_fruity.settings import any_game


class TestConformance(Conformance):
    name = "fifty-fruity"
    games = any_game()

    def census(self, state):
        view, position = state.open_view(), internals.position(state)
        assert view.deck_size == sum(position.deck)
        cards = Counter(view.unseen) + Counter(
            dict(zip(state.game.cards.values(), position.box, strict=True))
        )
        cards.update(card for player in view.players for card in player.cards)
        return cards + Counter([view.last_card] if view.last_card else [])

    def chance_may_decide(self, state):
        return state.view(None).phase == "draft"
