"""The coach of Death by Cantaloupe: `hard` picks the move, and the table gives the reason."""

from collections.abc import Sequence

from fruitbowl import bots
from fruitbowl.coach.search_coach import SearchingCoach
from fruitbowl.engine.compiler import can_compile
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.engine.views import Event

from ..bots.knowledge import Knowledge
from ..rules.cards import CANTALOUPE, FRUIT_CARDS, value_of
from ..rules.view import View
from .habits import CantaloupeHabitCounter


class CantaloupeCoach(SearchingCoach):
    knowledge_class = Knowledge
    counter_class = CantaloupeHabitCounter

    def __init__(self, game: Game, seat: int, names: Sequence[str]) -> None:
        super().__init__(game, seat, names)
        self._adviser = bots.create("hard" if can_compile() else "hard:0", game, seat, seed=0)

    def observe(self, event: Event) -> None:
        super().observe(event)
        self._adviser.observe(event)

    def describe(self, view: View, move: str) -> Phrase:
        name = self.game.card_name
        match move.split():
            case ["bank", card]:
                # Translators: To bank is to lay a fruit card on one's own points pile.
                return phrase("Bank %(card)s", card=name(card))
            case ["pay", card]:
                return phrase("Pay %(card)s from the hand", card=name(card))
            case ["pay", card, *_]:
                return phrase("Pay %(card)s from the points pile", card=name(card))
            case ["attack", seat, _, card]:
                victim = self.names[int(seat)]
                return phrase("Attack %(name)s with %(card)s", name=victim, card=name(card))
            case ["discard", card]:
                return phrase("Discard %(card)s", card=name(card))
            case ["wipe"]:
                return phrase("Play the Crazy Coconut")
        # Translators: To pass is to let one's turn go by.
        return phrase("Draw a card") if move == "draw" else phrase("Pass")

    def advise(self, view: View, moves: Sequence[str]) -> tuple[str, Phrase]:
        if len(moves) == 1:
            return moves[0], phrase("It is the only thing that you can do.")
        move = self._adviser.choose(view, moves)
        return move, self._reason(view, move)

    def compare(self, view: View, played: str, better: str) -> Phrase:
        """Add an explanation when the better move banks a smaller card."""
        (verb, _, spent), (other, _, card) = played.partition(" "), better.partition(" ")
        if not (verb == other == "bank" and self._value(card) < self._value(spent)):
            return self._reason(view, better)
        points = [player.points for player in view.players]
        behind = max(points) - points[self.seat]
        if len(points) > 2 and self._value(card) <= behind <= self._value(spent):
            return phrase("That stays out of the lead, and it is the leader who gets attacked.")
        return phrase(
            "%(reason)s That saves %(card)s for later.",
            reason=self._reason(view, better),
            card=self.game.card_name(spent),
        )

    def _reason(self, view: View, move: str) -> Phrase:
        penalty = view.players[self.seat].penalty
        debt = len(penalty.owed) if penalty else 0
        match move.split():
            case ["bank", card]:
                return self._why_bank(view, card)
            case ["pay", card, *from_pile]:
                return _why_pay(debt - 1, self._value(card) if from_pile else 0)
            case ["attack", seat, _, card]:
                return self._why_attack(view, int(seat), card)
            case ["discard", card]:
                return self._why_discard(view, card)
            case ["wipe"]:
                return plural_phrase(
                    "It blows your penalty away, so you can bank again.",
                    "It blows away all %(n)s fruits that you owe, in one go.",
                    debt,
                )
        return phrase("You may get a card to pay with, and keep all your points.")

    def _why_bank(self, view: View, card: str) -> Phrase:
        player = view.players[self.seat]
        points = player.points + self._value(card)
        left = view.target - points
        if left == 0:
            return phrase("That makes exactly %(target)s, so you win!", target=view.target)
        hand = list(player.hand or ())
        hand.remove(card)
        if finisher := next((held for held in hand if self._value(held) == left), None):
            return phrase(
                "Then you need just %(left)s more, and you have %(card)s to finish with.",
                left=left,
                card=self.game.card_name(finisher),
            )
        if player.pile and _fruit(card) not in map(_fruit, player.pile):
            return phrase(
                "That makes %(points)s, and a new kind of fruit can help you pay a penalty later.",
                points=points,
            )
        return phrase("That makes %(points)s, with %(left)s to go.", points=points, left=left)

    def _why_attack(self, view: View, seat: int, card: str) -> Phrase:
        demands = list(self.game.edition.penalty_cards)[self.game.card_numbers[card] - CANTALOUPE]
        return plural_phrase(
            "%(name)s is on %(points)s, and will have to stop and pay %(n)s fruit.",
            "%(name)s is on %(points)s, and will have to stop and pay %(n)s fruits.",
            len(demands),
            name=self.names[seat],
            points=view.players[seat].points,
        )

    def _why_discard(self, view: View, card: str) -> Phrase:
        if view.players[self.seat].points + self._value(card) > view.target:
            return phrase("It is too big, and would take you past %(target)s.", target=view.target)
        return phrase("Your other cards are more useful to keep.")

    def _value(self, card: str) -> int:
        number = self.game.card_numbers[card]
        return value_of(number) if number < FRUIT_CARDS else 0


def _fruit(card: str) -> str:
    return card.rpartition("-")[0]


def _why_pay(still_owed: int, points_lost: int) -> Phrase:
    if points_lost:
        return plural_phrase(
            "Losing %(n)s point is better than waiting for the right card.",
            "Losing %(n)s points is better than waiting for the right card.",
            points_lost,
        )
    if still_owed:
        return plural_phrase(
            "It costs you no points, and leaves only %(n)s fruit to pay.",
            "It costs you no points, and leaves only %(n)s fruits to pay.",
            still_owed,
        )
    return phrase("It is the last fruit that you owe, so you can bank again.")
