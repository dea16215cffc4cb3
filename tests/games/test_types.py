"""An editor and mypy know each game's views and events, starting from `fruitbowl.load`."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
import fruitbowl.bots
from fruitbowl.games.fruit_passion.types import AnyEvent, Took, View

state = fruitbowl.load("fruit-passion", 3, set_aside=25).new(seed=1)
view = state.copy().view(0)
top: str | None = view.discard
view.discrad  # wrong
view.players[0].piles[0].hight  # wrong
for event in state.events(0):
    if event.kind == "drew":
        deck: str = event.deck
        event.card  # wrong
fibs: int = fruitbowl.load("fifty-fruity").new().view(0).players[1].fibs
fruitbowl.load("fifty-fruity").new().open_view().discard  # wrong
fruitbowl.load("death-by-cantaloupe").new().view(None).decks  # wrong
fruitbowl.load(input()).new().view(0).anything
any_state: fruitbowl.State = state


class Mine(fruitbowl.Bot):
    def observe(self, event: AnyEvent) -> None:
        if isinstance(event, Took):
            event.deck  # wrong

    def choose(self, view: View, moves: object) -> str:
        return "take" if view.discrad else "draw left"  # wrong


fruitbowl.bots.Driver([Mine(state.game, 0)]).play(state)
"""


@pytest.mark.slow
def test_mypy_catches_a_misspelt_field_and_accepts_the_right_ones(tmp_path):
    (tmp_path / "mine.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", tmp_path / "mine.py"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    found = {int(line) for line in re.findall(r"mine.py:(\d+): error", done.stdout)}
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert found == {number for number, line in lines if line.endswith("# wrong")}, done.stdout
    assert '"View" has no attribute "discrad"' in done.stdout
