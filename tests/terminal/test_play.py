import json
import re
import shlex
import signal

import pytest

import fruitbowl
from tests.positions import GAMES, after
from tests.terminal.keyboard import ASKS, COVERED, Terminal, piped

ONES = "1\n" * 2000
COLOUR = re.compile(r"\x1b\[(\d+;)*[39][0-7]m")
PEOPLE = ["Player A", "Player B"]


def saved(path):
    return fruitbowl.replay(json.loads(path.read_text()))


def store(folder, state, names=PEOPLE):
    (folder / "game.json").write_text(json.dumps(state.record(names)))
    return "play", "--resume", "game.json"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "seats"),
    [
        ("fifty-fruity", "you,medium,you,easy,random,you"),
        ("fruit-passion", "you,medium,easy,random,you"),
        ("death-by-cantaloupe", "you,medium,you,easy"),
    ],
)
def test_a_whole_game_in_colour_fits_a_small_terminal(tmp_path, name, seats):
    with Terminal(
        tmp_path, "play", name, "--seats", seats, "--seed=1", "--save=g.json"
    ) as terminal:
        prompt = terminal.wait()
        while prompt:
            assert not terminal.screen.history.top
            prompt = terminal.type("1")
    state = saved(tmp_path / "g.json")
    assert terminal.child.exitstatus == 0
    assert f"Player A: {state.outcome.scores[0]}" in terminal.scrollback
    assert COLOUR.search(terminal.output)


@pytest.mark.long
def test_the_screen_is_covered_when_the_keyboard_changes_hands(tmp_path):
    state = after("fifty-fruity", "deal green-4; deal yellow-5")
    with Terminal(tmp_path, *store(tmp_path, state), NO_COLOR="1") as terminal:
        assert terminal.wait() == COVERED
        assert "Pass the keyboard to Player B" in terminal.shown
        assert "green" not in terminal.output
        assert terminal.type("") == ASKS
        assert "4 green bananas" in terminal.shown
        assert terminal.type("say 1 coconut, 2 bananas") == ASKS
        assert "cannot fib twice" in terminal.shown
        assert terminal.type("say 1 coconut, 5 bananas") == COVERED
        assert not re.search("green|fib twice", terminal.shown)
        assert terminal.type("") == ASKS
        assert 'keep first: "1 coconut"' in terminal.shown
        assert "green" not in terminal.shown
        assert terminal.type("quit") is None
    assert "green" not in terminal.scrollback
    assert not COLOUR.search(terminal.output)


@pytest.mark.long
def test_a_covered_number_leaves_the_screen_and_never_enters_scrollback(tmp_path):
    moves = "deal passion-7; draw left; deal passion-1; discard"
    state = after("fruit-passion", moves, players=1)
    with Terminal(tmp_path, *store(tmp_path, state, PEOPLE[:1])) as terminal:
        terminal.wait()
        terminal.type("take")
        assert "passion fruit 1" in terminal.shown
        terminal.type("take")
        assert re.search(r"passion fruit +#7", terminal.shown)
        assert "takes passion fruit 1" not in terminal.shown
        terminal.child.sendeof()
        assert terminal.wait() is None
    assert "passion fruit" not in terminal.scrollback


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
@pytest.mark.long
def test_a_stopped_game_is_saved_and_the_printed_command_resumes_it(tmp_path, run, stop):
    with Terminal(tmp_path, "play", "death-by-cantaloupe", "--seats", "easy,you") as terminal:
        terminal.wait()
        terminal.child.kill(stop)
        assert terminal.wait() is None
    path = tmp_path / "death-by-cantaloupe-1.json"
    so_far = saved(path).record()["moves"]
    assert not re.search(r"-\d+ |Traceback", terminal.scrollback)
    command = shlex.split(re.search(r"fruitbowl (play .*)", terminal.scrollback)[1])
    run(*command, typed=ONES)
    assert saved(path).outcome
    assert saved(path).record()["moves"][: len(so_far)] == so_far


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_pipes_get_plain_lines_and_a_seed_repeats_the_game(tmp_path, run, name):
    one = piped(tmp_path, "play", name, "--seed", 3, typed=ONES)
    assert one.stdout == run("play", name, "--seed", 3, typed=ONES).out
    assert re.search("wins!|share the win!", one.stdout)
    assert "\x1b" not in one.stdout
    assert not list(tmp_path.iterdir())


def test_bad_input_is_explained_and_the_end_of_input_overwrites_no_file(tmp_path, run):
    (tmp_path / "fruit-passion-1.json").write_text("mine")
    done = run("play", "fruit-passion", typed="99\nkeep\ndrwa left\n²\n\nhelp\n")
    for answer in ("not on the menu", "First take", 'Did you mean "draw left"', "quit to save"):
        assert answer in done.out
    assert (tmp_path / "fruit-passion-1.json").read_text() == "mine"
    assert saved(tmp_path / "fruit-passion-2.json").step == 1


def test_a_users_bot_that_fails_costs_no_game(tmp_path):
    source = "import fruitbowl\nclass Mine(fruitbowl.Bot):\n def choose(self, view, moves): 1 / 0"
    (tmp_path / "mine.py").write_text(source)
    done = piped(tmp_path, "play", "fruit-passion", "--seats", "you,mine:Mine", typed=ONES)
    assert done.returncode == 2
    assert "ZeroDivisionError: division by zero (mine.py, line 3)" in done.stderr
    assert saved(tmp_path / "fruit-passion-1.json").actor == 1


def test_a_name_in_a_file_never_runs_code(tmp_path):
    (tmp_path / "mine.py").write_text("open('ran', 'w')")
    done = piped(tmp_path, *store(tmp_path, after("fifty-fruity"), ["Ann", "Bot B (mine:Mine)"]))
    assert (done.returncode, (tmp_path / "ran").exists()) == (2, False)
    assert "--seats" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play", "Name a game"),
        ("play snap", "no game"),
        ("play fifty-fruity --seats you", "2 to 6 players, not 1"),
        ("play fifty-fruity --seats you,genius", "no bot"),
        ("play fifty-fruity --option modules", "NAME=VALUE"),
        ("play fifty-fruity --save nowhere/game.json", "nowhere"),
        ("play --resume lost.json", "lost.json"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(run, arguments, cause):
    done = run(*arguments.split(), status=2)
    assert done.out == ""
    assert cause in done.err


def test_a_hint_gives_a_reason_but_never_spoils_the_memory(tmp_path, run):
    state = after("fruit-passion", "deal fig-1", open_piles=[0])
    shown = run(*store(tmp_path, state), typed="hint\ntake\nhint\n").out
    first, second = shown.split("Pass the keyboard to Player B")
    assert re.search("(?i)take .*fig 1.*\\. ", first)
    assert "the option open_piles" in second
