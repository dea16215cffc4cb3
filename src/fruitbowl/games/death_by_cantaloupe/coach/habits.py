"""When a player attacks, and whom."""

from collections.abc import Iterator, Sequence

from fruitbowl.coach.habit_counting import Counts, Finding, HabitCounter
from fruitbowl.engine.text.phrases import phrase

from ..rules.cards import RANKS, value_of
from ..rules.view import View

_LARGEST_CARD = value_of(RANKS - 1)


class CantaloupeHabitCounter(HabitCounter):
    def decide(self, view: View, moves: Sequence[str], played: str) -> None:
        victims = {
            move: view.players[int(move.split()[1])].points
            for move in moves
            if move.startswith("attack")
        }
        if not victims or self._wins(view, played):
            return
        most, attacked = max(victims.values()), played in victims
        if view.target - most <= _LARGEST_CARD:
            stopped = attacked and view.target - victims[played] <= _LARGEST_CARD
            self.cases["stopped a finisher", stopped] += 1
        elif most > view.players[self.seat].points:
            self.cases["attacked from behind", attacked] += 1
        if attacked and min(victims.values()) < most:
            self.cases["picked the leader", victims[played] == most] += 1

    def _wins(self, view: View, move: str) -> bool:
        needed = view.target - view.players[self.seat].points
        return move.startswith("bank") and move.endswith(f"-{needed}")

    @staticmethod
    def findings(counts: Counts) -> Iterator[Finding]:
        if counts.recurs("stopped a finisher", False) and not counts.leans("stopped a finisher"):
            yield Finding(
                phrase(
                    "You could attack a player one card from winning, and did not, %(count)s.",
                    count=counts.times("stopped a finisher", False),
                ),
                phrase("Before you play, look at how much each player still needs."),
            )
        elif counts.leans("stopped a finisher") or _always(counts, "stopped a finisher"):
            yield Finding(
                phrase(
                    "When you could attack a player one card from winning, you did %(count)s.",
                    count=counts.times("stopped a finisher"),
                )
            )
        if counts.leans("attacked from behind", False):
            yield Finding(
                phrase(
                    "You could attack a player ahead of you, and did not, %(count)s.",
                    count=counts.times("attacked from behind", False),
                ),
                phrase("Attack sooner: it takes you one turn, and paying often takes several."),
            )
        elif counts.leans("attacked from behind"):
            yield Finding(
                phrase(
                    "When you could attack a player ahead of you, you did %(count)s.",
                    count=counts.times("attacked from behind"),
                )
            )
        if counts.leans("picked the leader", False):
            yield Finding(
                phrase(
                    "With a choice of victims, you spared the one with most points %(count)s.",
                    count=counts.times("picked the leader", False),
                ),
                phrase("Aim at whoever is closest to winning."),
            )
        elif counts.leans("picked the leader"):
            yield Finding(
                phrase(
                    "With a choice of victims, you picked the one with most points %(count)s.",
                    count=counts.times("picked the leader"),
                )
            )


def _always(counts: Counts, question: str) -> bool:
    """In one game, even one such move deserves a word."""
    return not counts.is_history and counts.of(question) == counts.asked(question) > 0
