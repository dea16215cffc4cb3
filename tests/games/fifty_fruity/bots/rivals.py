"""Speakers who try to lead `hard` astray. All but `Insider` keep to the public interface."""

import random
from collections import defaultdict
from dataclasses import replace

import fruitbowl
from fruitbowl import bots
from tests.games.fifty_fruity.bots.rough_values import (
    KEEP,
    believable,
    lead,
    sounds_lead,
    stake,
    statement_of,
    statements_in,
)


class Rival(fruitbowl.Bot):
    """It leaves all but its tricks to the soundest bot that we have for the game."""

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.rng = random.Random(seed)
        name = "perfect" if "perfect" in bots.names(game) else "hard"
        self.sound = bots.create(name, game, seat, self.rng.getrandbits(63))

    def new_game(self, game, seats):
        self.game, self.seat = game, seats[self.seat]
        self.sound.new_game(game, seats)

    def observe(self, event):
        self.sound.observe(event)

    def choose(self, view, moves):
        return self.speak(view, moves) if view.phase == "say" else self.sound.choose(view, moves)

    def speak(self, view, moves):
        raise NotImplementedError

    def tell_the_truth(self, view, moves):
        truth = "say " + ", ".join(map(statement_of, view.drawn))
        return truth if truth in moves else self.sound.choose(view, moves)


class Mirror(Rival):
    """Keeps a copy of `hard` in the drawer's chair, and says what the copy gets wrong."""

    tries = 6

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        drawer = (seat - (1 if game.options.direction == "left" else -1)) % game.players
        self.copy = bots.create("hard", game, drawer, self.rng.getrandbits(63))

    def new_game(self, game, seats):
        super().new_game(game, seats)
        self.copy.new_game(game, seats)

    def observe(self, event):
        super().observe(event)
        self.copy.observe(replace(event, card=None) if event.kind == "drew" else event)

    def speak(self, view, moves):
        return self.mislead(view, moves)

    def mislead(self, view, moves):
        return self.steer(view, moves, KEEP[lead(view.drawn) > 0])

    def steer(self, view, moves, wanted):
        for move in self.few_speeches(view, moves):
            if self.copy.choose(as_heard(view, move), KEEP) == wanted:
                break
        return move

    def few_speeches(self, view, moves):
        moves = believable(view, moves)
        return self.rng.sample(moves, min(self.tries, len(moves)))


class Turncoat(Mirror):
    """Tells the truth for five games, and then misleads for fifteen, over and over."""

    tries = 12
    games = 0

    def new_game(self, game, seats):
        super().new_game(game, seats)
        self.games += 1

    def speak(self, view, moves):
        return (self.tell_the_truth if self.games % 20 < 5 else self.mislead)(view, moves)


class Hustler(Mirror):
    """Tells the truth while it costs little, and misleads when the game hangs on the choice."""

    tries = 12

    def speak(self, view, moves):
        return (self.tell_the_truth if stake(view) < 0.12 else self.mislead)(view, moves)


class Trained(Mirror):
    """Learns by Q-learning which trick to play, from the stake and from how its tricks have fared.

    A reward is the stake, won or lost. Later rewards count too, so it can learn to lay a bait.
    """

    tries = 12
    discount = 0.8

    def __init__(self, game, seat, seed, table=None, exploration=0.05):
        """`table` is what it has learnt, from `blank_table`. It goes on learning."""
        super().__init__(game, seat, seed)
        self.table, self.exploration = self.blank_table() if table is None else table, exploration
        self.tricks = self.bluff, self.tell_the_truth, self.fib, self.mislead, self.bait
        self.fortune = self.reward = 0
        self.last = None

    @staticmethod
    def blank_table():
        """By situation and trick: its value, and how often it was tried."""
        return defaultdict(lambda: [0, 0])

    def observe(self, event):
        super().observe(event)
        if event.kind == "revealed" and event.neighbour == self.seat:
            won = (lead(event.cards) > 0) == (event.kept == 1)
            self.reward = self.at_stake if won else -self.at_stake
            self.fortune = 0.8 * self.fortune + self.reward

    def speak(self, view, moves):
        self.at_stake = stake(view)
        situation = (self.at_stake > 0.1) + (self.at_stake > 0.3), round(self.fortune)
        entries = [self.table[situation, trick.__name__] for trick in self.tricks]
        best = max(range(len(entries)), key=lambda index: entries[index][0])
        if self.last:
            self.last[1] += 1
            surprise = self.reward + self.discount * entries[best][0] - self.last[0]
            self.last[0] += surprise / self.last[1] ** 0.7
        pick = self.rng.randrange(len(entries)) if self.rng.random() < self.exploration else best
        self.last = entries[pick]
        return self.tricks[pick](view, moves)

    def bluff(self, view, moves):
        return self.sound.choose(view, moves)

    def fib(self, view, moves):
        """Make the worse card sound the better."""
        moves = believable(view, moves)
        fibs = [move for move in moves if sounds_lead(statements_in(move)) * lead(view.drawn) < 0]
        return self.rng.choice(fibs or moves)

    def bait(self, view, moves):
        return self.steer(view, moves, KEEP[lead(view.drawn) < 0])


class Insider(Mirror):
    """A `Mirror` that reads its copy's exact odds and stakes, which no user is promised."""

    tries = 12

    def speak(self, view, moves):
        from fruitbowl.games.fifty_fruity.bots.card_arrays import deal_of

        gain = self.copy.gains(view)[deal_of(view.drawn)]
        return min(
            self.few_speeches(view, moves),
            key=lambda move: gain * self.copy.odds_of_keeping_first(as_heard(view, move)),
        )


def as_heard(view, move):
    """Turn the speaker's view into the drawer's, after a speech."""
    drawer, said = view.drawer, statements_in(move)
    return replace(
        view, seat=drawer, actor=drawer, phase="keep", drawn=(None, None), statements=said
    )
