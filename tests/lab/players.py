"""Users' bots, good and bad, for the lab's tests."""

import os
import random
import sys
import threading
from pathlib import Path

import fruitbowl


class First(fruitbowl.Bot):
    def choose(self, view, moves):
        return moves[0]


class Whimsical(fruitbowl.Bot):
    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.rng = random.Random(seed)

    def choose(self, view, moves):
        return self.rng.choice(moves)


class Learner(Whimsical):
    """Plays differently as its block goes on, so a block that is cut in two would show."""

    played = 0

    def new_game(self, game, seats):
        super().new_game(game, seats)
        self.played += 1

    def choose(self, view, moves):
        return moves[-1] if self.played % 7 < 3 else super().choose(view, moves)


class Spy(Learner):
    games = []  # noqa: RUF012

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.heard = []
        self.games.append({"bot": self, "seat": seat, "seed": seed, "events": self.heard})

    def observe(self, event):
        self.heard.append(event)

    def choose(self, view, moves):
        assert view.seat == view.actor == self.seat
        return super().choose(view, moves)


class Chatty(First):
    def choose(self, view, moves):
        print("thinking")
        return moves[0]


class Crashes(fruitbowl.Bot):
    def choose(self, view, moves):
        return {}["plan"]


class Deaf(First):
    def observe(self, event):
        raise RuntimeError("cannot hear")


class Stillborn(First):
    def __init__(self, game, seat, seed):
        raise OSError("no weights")


class Cheats(fruitbowl.Bot):
    def choose(self, view, moves):
        return "keep first"


class Silent(fruitbowl.Bot):
    def choose(self, view, moves):
        pass


class Quits(fruitbowl.Bot):
    def choose(self, view, moves):
        sys.exit(3)


class Dies(fruitbowl.Bot):
    def choose(self, view, moves):
        os._exit(3)


class Reports(Learner):
    """Leaves a file named after its process in $LAB_FOLDER, some games into a block."""

    def new_game(self, game, seats):
        super().new_game(game, seats)
        if self.played == 10:
            Path(os.environ["LAB_FOLDER"], str(os.getpid())).touch()
            self.reported()

    def reported(self):
        pass


class Hangs(Reports):
    """In a process with $LAB_HANG, it never finishes its block."""

    def reported(self):
        if "LAB_HANG" in os.environ:
            threading.Event().wait(200)
