"""Scripted models of people, from a toddler to a keen adult.

They are guesses at how people play, and were fitted to no real games. They use only the public
interface, and share no code with the rungs that they are measured against.
"""

import random
from functools import partial

import fruitbowl


class ModelPlayer(fruitbowl.Bot):
    def __init__(self, game, seat, seed, **habits):
        super().__init__(game, seat, seed)
        self.random = random.Random(seed)
        vars(self).update(habits)

    def sometimes(self, chance):
        return self.random.random() < chance


class Collector(ModelPlayer):
    """Fruit Passion: wants every card that it does not remember having."""

    span = 99  # It remembers this many of the cards that it collected last.
    fading = 0.0  # Each card that it collects wipes each older one out with this chance.
    caution = 0.0  # This is the chance that it leaves alone a pile with a forgotten card.
    slips = 0.0  # This is the chance that it takes or keeps a card without thinking.
    plans = False  # It would rather draw than take a card far above its run.

    def __init__(self, game, seat, seed, **habits):
        super().__init__(game, seat, seed, **habits)
        self.remembered = []

    def observe(self, event):
        if event.kind in ("kept", "took") and event.seat == self.seat:
            older = [card for card in self.remembered if not self.sometimes(self.fading)]
            self.remembered = [*older, event.card][-self.span :]

    def choose(self, view, moves):
        card = view.drawn or view.discard
        fruit, _, number = card.rpartition("-")
        pile = next(it for it in view.players[self.seat].piles if it.fruit == fruit)
        known = {it for it in (*self.remembered, pile.top) if it and it.startswith(fruit)}
        is_unsure = len(known) < pile.height and self.sometimes(self.caution)
        wants = self.sometimes(self.slips) or not (card in known or is_unsure)
        if view.drawn:
            return "keep" if wants else "discard"
        is_far = self.plans and 8 * (int(number) - 1 - pile.height) > sum(view.decks)
        return "take" if wants and not is_far else self.random.choice(moves[1:])


class Talker(ModelPlayer):
    """Fifty Fruity: goes by what a card is worth alone."""

    fibs = 0.0  # This is the chance that it fibs although it need not.
    aims = False  # Its fibs make the worse card sound the better. Otherwise any fib will do.
    guesses = 0.0  # This is the chance that it keeps a card without listening.
    minds_green = True  # It knows that green bananas score nothing.
    learns = False  # It does the opposite once believing has failed more often than not.

    misled = 0

    def worth(self, words):
        """Give the points of a card, or of a statement taken at its word."""
        if "green" in words and self.minds_green:
            return 0
        if "coconut" in words:
            return 3
        return next((int(sign) for sign in words if sign.isdigit()), 1)

    def lead(self, pair):
        return self.worth(pair[0]) - self.worth(pair[1])

    def observe(self, event):
        if event.kind == "revealed" and event.drawer == self.seat:
            agreement = self.lead(event.statements) * self.lead(event.cards)
            self.misled += (agreement < 0) - (agreement > 0)

    def choose(self, view, moves):
        if view.phase == "keep":
            lead = self.lead(view.statements) * (-1 if self.learns and self.misled > 0 else 1)
            if lead == 0 or self.sometimes(self.guesses):
                return self.random.choice(moves)
            return "keep first" if lead > 0 else "keep second"
        truth = "say " + ", ".join(map(self.describe, view.drawn))
        if truth in moves and not self.sometimes(self.fibs):
            return truth
        lead = self.lead(view.drawn) * self.aims
        misleading = [it for it in moves if lead * self.lead(it[4:].split(", ")) < 0]
        return self.random.choice(misleading or moves)

    @staticmethod
    def describe(card):
        colour, _, number = card.partition("-")
        if not number.isdigit():
            return "2 coconuts" if card == "double-coconut" else f"1 {card}"
        return f"{number} {colour} banana{'' if number == '1' else 's'}"


class Racer(ModelPlayer):
    """Death by Cantaloupe: pays what it owes, and then attacks or banks."""

    attacks = 1.0  # This is the chance that it plays a cantaloupe rather than bank.
    counts = 0.0  # This is the chance that it banks high and pays low. Otherwise any card will do.
    uses_pile = 0.5  # This is the chance that it pays from its pile when its hand cannot.
    overlooks = 0.0  # This is the chance that it does not look for a winning card.

    def choose(self, view, moves):
        me = view.players[self.seat]

        def starting(verb):
            found = [move for move in moves if move.startswith(verb)]
            return self.random.sample(found, len(found))

        def best(found, pick):
            return pick(found, key=_points) if self.sometimes(self.counts) else found[0]

        if view.phase == "start":
            owed = ("crazy", *me.penalty.owed) if me.penalty else ()
            is_stuck = starting("pay") and not any(card.startswith(owed) for card in me.hand)
            if is_stuck and self.sometimes(self.uses_pile):
                return best(starting("pay"), min)
            return moves[-1]
        banks, attacks = starting("bank"), starting("attack")
        winning = [move for move in banks if me.points + _points(move) == view.target]
        if winning and not self.sometimes(self.overlooks):
            return winning[0]
        if payments := starting("wipe") or starting("pay"):
            return best(payments, min)
        if attacks and (not banks or self.sometimes(self.attacks)):
            return attacks[0]
        return best(banks, max) if banks else best(starting("discard"), min)


def _points(move):
    number = move.removesuffix(" from pile").rpartition("-")[2]
    return int(number) if number.isdigit() else 99


YOUNG_CHILD = "young child"
MODELS = {
    "fruit-passion": {
        "toddler": partial(Collector, span=1, slips=0.03),
        YOUNG_CHILD: partial(Collector, span=4),
        "dreamy child": partial(Collector, fading=0.1, caution=0.3, slips=0.02),
        "careful child": partial(Collector, span=8, caution=0.9),
        "adult": partial(Collector, fading=0.015, caution=0.8, plans=True),
        "keen adult": partial(Collector, plans=True),
    },
    "fifty-fruity": {
        "toddler": partial(Talker, guesses=0.3, minds_green=False),
        YOUNG_CHILD: partial(Talker),
        "dreamy child": partial(Talker, fibs=0.3, guesses=0.3),
        "cheeky child": partial(Talker, fibs=1.0, aims=True),
        "adult": partial(Talker, fibs=0.4, aims=True, learns=True),
        "keen adult": partial(Talker, fibs=0.6, aims=True, learns=True),
    },
    "death-by-cantaloupe": {
        "toddler": partial(Racer, attacks=0.1, uses_pile=0.1, overlooks=1.0),
        YOUNG_CHILD: partial(Racer, attacks=0.5, uses_pile=0.3, overlooks=0.3),
        "gentle child": partial(Racer, attacks=0.0, counts=0.5),
        "fierce child": partial(Racer, counts=0.3),
        "adult": partial(Racer, attacks=0.6, counts=0.8, uses_pile=0.8),
        "keen adult": partial(Racer, counts=1.0, uses_pile=1.0),
    },
}
