from collections import Counter

from fruitbowl.engine import internals
from fruitbowl.sdk.testing import Conformance
from tests.games.death_by_cantaloupe.settings import any_game


class TestConformance(Conformance):
    name = "death-by-cantaloupe"
    games = any_game()

    def census(self, state):
        view, deck = state.open_view(), internals.position(state).deck
        assert view.deck_size == sum(deck)
        cards = Counter(view.discards) + Counter({c: deck[n] for n, c in state.game.cards.items()})
        for seat, player in enumerate(view.players):
            assert (
                player.points
                == sum(int(card.split("-")[-1]) for card in player.pile)
                <= view.target
            )
            holds_seven = view.phase == "play" and seat == view.turn
            assert view.phase == "deal" or len(player.hand) == 6 + holds_seven
            cards.update(player.hand + player.pile)
            if player.penalty:
                cards.update([player.penalty.card, *player.penalty.paid])
        return cards
