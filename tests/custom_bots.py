"""Bots that a user might bring to a server. Other processes import them by name."""

import os
import subprocess
import sys
import time
from pathlib import Path

import fruitbowl


def source(name):
    return f"tests.custom_bots:{name}"


class Fickle(fruitbowl.Bot):
    """Its move shows how many events it was told, unless the game's target makes it misbehave."""

    SLOW, CRASH, DIE, CHEAT, BABBLE = range(105, 130, 5)

    def __init__(self, game, seat, seed):
        super().__init__(game, seat, seed)
        self.told = 0

    def observe(self, event):
        self.told += 1

    def choose(self, view, moves):
        match getattr(view, "target", None):
            case self.SLOW:
                Path(os.environ["STUCK"]).write_text(str(os.getpid()))
                time.sleep(240)
            case self.CRASH:
                raise RuntimeError("out of ideas")
            case self.DIE:
                os._exit(7)
            case self.CHEAT:
                return "deal apple-5"
            case self.BABBLE:
                return None
        return self.game.action(moves[self.told % len(moves)])


class Unruly(fruitbowl.Bot):
    """Starts processes, notes their ids in the file that `CHILDREN` names, and prints a lot."""

    def choose(self, view, moves):
        sleeper = [sys.executable, "-c", "import time; time.sleep(240)"]
        children = [subprocess.Popen(sleeper, start_new_session=apart) for apart in (False, True)]
        for _ in range(2000):
            print("thinking " * 100, flush=True)
        Path(os.environ["CHILDREN"]).write_text(" ".join(str(child.pid) for child in children))
        return moves[0]


class Diarist(fruitbowl.Bot):
    """Notes all that it is told in `diary`, and runs `before_move` first."""

    diary = before_move = None

    def observe(self, event):
        self.diary.append(event)

    def new_game(self, game, seats):
        self.game, self.seat = game, seats[self.seat]
        self.diary.append(seats)

    def choose(self, view, moves):
        assert view.seat == self.seat
        self.diary.append((self.game.options, self.game.edition, view, moves))
        type(self).before_move()
        return moves[0]
