"""Finding bots by name: ours through `create`, and a user's through the command line's loader."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.bots import custom
from fruitbowl.games import CATALOGUE
from fruitbowl.lab import simulate
from tests.bots.seating import LEVELS
from tests.positions import TABLES

ROOT = Path(__file__).parents[2]
FIRST = """
import fruitbowl
class First(fruitbowl.Bot):
    def choose(self, view, moves):
        return moves[0]
"""


@pytest.fixture
def game():
    return fruitbowl.load("fruit-passion")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write `mine.py` into an empty current directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [entry for entry in sys.path if entry not in ("", ".")])
    yield (tmp_path / "mine.py").write_text
    sys.modules.pop("mine", None)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_table_has_the_whole_ladder(name, players):
    names = bots.names(fruitbowl.load(name, players))
    assert names[:4] == LEVELS
    assert bots.names(CATALOGUE[name], players) == names


def test_listing_the_bots_imports_no_compiler():
    script = (
        "import sys; from fruitbowl import bots, games;"
        "print(all(map(bots.names, games.CATALOGUE.values())), 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"True", b"False"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "Choose from: random, easy") for name in ["", "honest", "HARD", None, ":3"]),
        *((f"hard:{n}", "0 to 1000") for n in ["", "00", -1, 1.5, 1001, "9" * 5000, "٣", "2\n"]),
        ("easy:2", "takes no number"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_name_is_refused_with_its_cause(game, name, cause):
    with pytest.raises(fruitbowl.UserError, match=cause):
        bots.create(name, game, 0)


@pytest.mark.parametrize("seat", [-1, 2, None, True])
def test_a_bot_needs_a_seat_at_the_table(game, seat):
    with pytest.raises(fruitbowl.UserError, match="Seats go from 0 to 1"):
        bots.create("easy", game, seat)


def test_a_server_can_set_a_lower_limit_on_effort(game):
    bots.check("hard:10", game, max_effort=10)
    with pytest.raises(fruitbowl.UserError, match="0 to 10,"):
        bots.check("hard:11", game, max_effort=10)


def test_only_a_hard_that_has_a_heuristic_plays_with_no_effort(game):
    assert type(bots.create("hard:0", game, 0)) is not type(bots.create("hard", game, 0))
    with pytest.raises(fruitbowl.UserError, match="1 to 1000"):
        bots.create("hard:0", fruitbowl.load("fifty-fruity"), 0)


def test_effort_lasts_into_the_next_game(game):
    bot = bots.create("hard:7", game, 0)
    bot.new_game(game, [1, 0])
    assert (bot.effort, bot.seat) == (7, 1)


def test_create_never_imports_a_users_code(game, write):
    write(FIRST)
    sys.path.append(str(Path.cwd()))
    with pytest.raises(fruitbowl.UserError, match="There is no bot"):
        bots.create("mine:First", game, 0)
    assert "mine" not in sys.modules


@pytest.mark.parametrize("name", ["mine:First", "mine.py:First"])
def test_a_users_bot_loads_from_the_current_directory(game, write, name):
    write(FIRST)
    assert custom.bot_factory(name, game)(game, 1, 5).choose(None, ["a", "b"]) == "a"


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (FIRST, "yours:First", 'no module "yours"'),
        (FIRST, "yours.too:First", 'no module "yours.too"'),
        (FIRST, "./mine.py:First", "write bots.mine:Mine"),
        (FIRST, "mine:Second", 'no class "Second" in .*mine.py'),
        (FIRST, "mine:fruitbowl", "not a subclass of fruitbowl.Bot"),
        (FIRST.replace("choose", "chose"), "mine:First", "needs a method choose"),
        (FIRST + "    def __init__(self): ...", "mine:First", r"\(game, seat, seed\)"),
        ("import not_there", "mine:First", r"'not_there' \(mine.py, line 1\)"),
        ("\n1 / 0", "mine:First", r"ZeroDivisionError.*\(mine.py, line 2\)"),
        ("def (", "mine:First", r"SyntaxError.*mine.py, line 1"),
        (FIRST, "hard:x", "N is a whole number"),
    ],
)
def test_a_mistake_in_a_users_bot_is_named(game, write, source, name, cause):
    write(source)
    with pytest.raises(fruitbowl.UserError, match=cause):
        custom.bot_factory(name, game)


def test_a_users_bot_starts_each_game_afresh_with_another_seed(game):
    class Counting(fruitbowl.Bot):
        def __init__(self, game, seat, seed):
            super().__init__(game, seat, seed)
            self.seen = []

    bot = Counting(game, 0, 5)
    bot.seen.append("fig-1")
    bot.new_game(game, [1, 0])
    assert (bot.seen, bot.seat) == ([], 1)
    assert bot.seed != 5


def test_the_bot_in_the_docs_beats_easy(write):
    write(re.search("```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[1])
    report = simulate(fruitbowl.load("fruit-passion"), ["mine:Elephant", "easy"], 20, seed=1)
    assert report.entries[0].wins.low > 0.5


@pytest.mark.parametrize("game", ["fifty-fruity", None])
def test_what_is_no_game_is_refused_with_the_way_to_get_one(game):
    for call in (lambda: bots.names(game), lambda: bots.create("easy", game, 0)):
        with pytest.raises(fruitbowl.UserError, match=r"fruitbowl\.load"):
            call()
