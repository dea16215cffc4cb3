import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fruitbowl.engine.compiler import implements, kernel, per_game, plain, rule
from fruitbowl.engine.compiler.structs import Int8, Struct, allocate, struct
from fruitbowl.engine.mechanics.position import Position
from fruitbowl.games import CATALOGUE

ROOT = Path(__file__).parents[3]
FINGERPRINTS = """
import gc, json
import fruitbowl.adapters.batch, fruitbowl.lab.play.compiled_games
from fruitbowl.engine.compiler.kernels import Kernel
from fruitbowl.engine.compiler.structs import dtype_of
from fruitbowl.games import CATALOGUE

for game in CATALOGUE.values():
    game.game(), game.encoding(), game.bots(), game.board()
print(json.dumps({
    f"{name} {it.function.__module__} {it.function.__name__}":
        it.cache_name(dtype_of(game.game().position_type))
    for it in gc.get_objects() if type(it) is Kernel
    for name, game in CATALOGUE.items()
    if ".games." not in it.function.__module__ or game.identifier in it.function.__module__
}))
"""


@pytest.mark.slow
def test_a_board_recompiles_nothing_and_a_rule_only_the_kernels_that_hold_it(python, tmp_path):
    games = tmp_path / "fruitbowl/games"
    before = json.loads(python("-c", FINGERPRINTS))
    boards = [*games.glob("*/ui/board/*.py"), *games.parent.glob("boards/*.py")]
    assert len(boards) > len(CATALOGUE)
    for board in boards:
        board.write_text(board.read_text() + "\nEDITED = 1\n")
    assert json.loads(python("-c", FINGERPRINTS)) == before

    for name, game in CATALOGUE.items():
        rules = games / game.identifier / "rules/play.py"
        rules.write_text(re.sub(r"(def apply\(.*\n)", r"\1    edited = 1\n", rules.read_text()))
        after = json.loads(python("-c", FINGERPRINTS))
        changed = [key.split() for key in after if after[key] != before[key]]
        assert {owner for owner, _, _ in changed} == {name}
        assert {module.removeprefix("fruitbowl.") for _, module, _ in changed} >= {
            "engine.mechanics.referee",
            "bots.playouts",
            "lab.play.compiled_games",
            "adapters.batch_kernels",
        }
        assert "fruitbowl.engine.encoding" not in {module for _, module, _ in changed}
        before = after


HIDING_PLACES = {
    "a constant": "N = {}\ndef f(): return N",
    "a text": "N = 'x{}'\ndef f(): return N",
    "a default": "def f(n={}): return n",
    "an inner function": "def f():\n def g(): return {}\n return g()",
    "an inner function's constant": "N = {}\ndef f():\n def g(): return N\n return g()",
    "a closure": "def make(n):\n def f(): return n\n return f\nf = make({})",
    "a long array in a tuple": "N = (np.eye(99)[50].repeat(99) * {},)\ndef f(): return N",
    "an enum": "E = enum.IntEnum('E', 'A', start={})\ndef f(): return E.A",
    "a module": "m = types.ModuleType('m')\nm.N = {}\ndef f(): return m.N",
    "another rule": "@rule\ndef g(): return {}\ndef f(): return g()",
}


@pytest.mark.parametrize("source", HIDING_PLACES.values(), ids=HIDING_PLACES)
def test_a_fingerprint_follows_a_value_wherever_it_stands(source):
    def fingerprint(value):
        names = {"rule": rule}
        exec("import enum, types, numpy as np\n" + source.format(value), names)
        return kernel()(names["f"]).cache_name(None)

    assert fingerprint(1) == fingerprint(1) != fingerprint(2)


def test_two_structs_that_compiled_code_cannot_tell_apart_are_refused():
    def layout():
        @struct
        class Position(Struct):
            turn: Int8

        return Position

    declared = per_game(lambda position: None)
    implements(declared, layout())(lambda position: 1)
    with pytest.raises(TypeError, match="Rename a field"):
        implements(declared, layout())(lambda position: 2)


@struct
class Figs(Position):
    count: Int8


@struct
class Pears(Position):
    count: Int8


@per_game
def points(position):
    raise NotImplementedError


@implements(points, Figs)
def fig_points(position):
    return 1


@implements(points, Pears)
def pear_points(position):
    return 2


@kernel()
def first_points(positions):
    return points(positions[0])


def test_two_games_with_one_layout_each_run_their_own_rules():
    assert [first_points(allocate(kind)) for kind in (Figs, Pears)] == [1, 2]
    assert [plain.run(first_points.function, allocate(kind)) for kind in (Figs, Pears)] == [1, 2]


@pytest.mark.slow
def test_the_rules_tests_pass_with_bounds_checking():
    command = [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", "tests/games"]
    command += ["--ignore-glob=*bots*", "--ignore-glob=*coach*"]
    environment = {**os.environ, "NUMBA_BOUNDSCHECK": "1"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]
