"""The lab's public functions."""

import doctest
import json
from functools import partial

import pandas
import pytest

import fruitbowl
from fruitbowl import lab
from fruitbowl.adapters import llm
from fruitbowl.bots.llm import replies
from tests.lab.players import First, Whimsical
from tests.lab.running import bot, figures

SHORT = {"set_aside": 89}


class Nth(fruitbowl.Bot):
    def __init__(self, game, seat, seed, place=0):
        super().__init__(game, seat, seed)
        self.place = place

    def choose(self, view, moves):
        return moves[self.place]


class Last(Nth):
    def choose(self, view, moves):
        return moves[-1]


@pytest.mark.long
@pytest.mark.parametrize(
    "module",
    [lab.simulations, lab.tournaments, lab.solutions, lab.behaviour_analysis, llm, replies],
)
def test_the_examples_in_docstrings_run(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)


def test_a_result_is_what_the_command_prints_and_has_its_keys_as_attributes(run):
    flags = "fruit-passion", "--option", "set_aside=89", "--games", 8, "--seed", 1, "--json"
    game = fruitbowl.load("fruit-passion", **SHORT)
    results = {
        ("simulate", "--seats"): lab.simulate(game, ["easy", "random"], games=8, seed=1),
        ("tournament", "--bots"): lab.tournament(
            game.name, ["easy", "random"], 8, 1, options=SHORT
        ),
    }
    for (command, flag), result in results.items():
        printed = figures(json.loads(run(command, *flags, flag, "easy,random").out))
        assert {key: getattr(result, key) for key in printed} == printed
        frame = pandas.DataFrame(result.rows())
        assert (set(frame.bot), frame.win_rate.sum()) == ({"easy", "random"}, pytest.approx(1))
        for shown in (str(result), result._repr_html_(), result.to_html()):
            assert (
                f"Fruitbowl {fruitbowl.__version__}, edition {result.versions['edition']}" in shown
            )
            assert "easy v1" in shown


def test_a_class_a_factory_and_a_name_are_the_same_bot():
    def scores(source):
        return lab.simulate("fifty-fruity", [source, "random"], 20, seed=1).score

    assert scores(Whimsical) == scores(bot("Whimsical"))
    assert scores(partial(Nth, place=-1)) == scores(Last) != scores(Nth)


def test_a_mapping_names_bots_and_names_stay_text():
    result = lab.tournament("fifty-fruity", {"<b>[red]": First, "mine": "medium"}, 4, 1)
    assert (result.fixed, result.ratings["mine"]) == (["mine"], 1000)
    assert "<b>[red]" in str(result)
    assert "<b>" not in result._repr_html_()


@pytest.mark.parametrize(
    ("seats", "more", "words"),
    [
        ([3, "easy"], {}, "a name, a Bot class or a factory"),
        ([dict, "easy"], {}, "not a subclass"),
        ([lambda: None, "easy"], {}, r"called with \(game, seat, seed\)"),
        ({"hard": First, "easy": "easy"}, {}, "is a built-in bot's"),
        ([lambda *given: First(*given), "easy"], {"workers": 2}, "pass workers=1"),
        (["easy", "easy"], {"games": 2.5}, "Play 1 to"),
        (["easy", "easy"], {"seed": "x"}, "A seed is"),
    ],
)
def test_a_mistake_is_a_user_error(seats, more, words):
    with pytest.raises(fruitbowl.UserError, match=words):
        lab.simulate("fifty-fruity", seats, **more)


def test_the_digest_follows_the_cards_and_not_the_name():
    def digest(name, copies):
        box = {"game": "fifty-fruity", "name": name, "deck": {"2": {"yellow-1": copies}}}
        return lab.simulate("fifty-fruity", ["random"] * 2, 1, edition=box).versions["edition"]

    assert digest("one", 3) == digest("other", 3) != digest("one", 5)


def test_a_game_with_no_solver_is_refused():
    with pytest.raises(fruitbowl.UserError, match="has no solver"):
        lab.solve("fruit-passion")


@pytest.mark.parametrize(
    ("game", "sweep", "shows"),
    [
        ("death-by-cantaloupe", "target=20,40,30", lambda it: it["options"]["target"]),
        ("fruit-passion", "players=1,3,2", lambda it: len(it["seats"])),
        ("fifty-fruity", "coconut=0,4,8", lambda it: it["decisions"] // 12 + 1 - 17),
        ("fruit-passion", "Fig 1=0,9", None),
        ("death-by-cantaloupe", "crazy-coconut=0,20", None),
        ("death-by-cantaloupe", "pear-5=0,20", None),
        ("death-by-cantaloupe", "cantaloupe-banana-apple=0,20", None),
    ],
)
def test_a_sweep_plays_each_value_and_draws_the_curve(run, tmp_path, game, sweep, shows):
    flags = game, "--seats", "medium,random", "--games", 12, "--seed", 1, "--sweep", sweep
    study = json.loads(run("simulate", *flags, "--json", "--html", tmp_path / "page").out)
    points, values = [study, *study["compared"]], json.loads(f"[{sweep.partition('=')[2]}]")
    assert study["sweep"]["values"] == values
    if shows:
        assert list(map(shows, points)) == values
    else:
        assert points[0]["versions"]["edition"] != points[1]["versions"]["edition"]
    assert (tmp_path / "page").read_text().count("<polyline") >= 6
    assert "A: medium, B: random" in run("simulate", *flags).out


def test_a_sweep_s_rows_have_its_values():
    result = lab.simulate("fruit-passion", ["easy"], 4, 1, sweep={"set_aside": [80, 89]})
    assert list(pandas.DataFrame(result.rows()).set_aside) == [80, 89]
    assert "<polyline" in result._repr_html_()


@pytest.mark.parametrize(
    ("sweep", "words"),
    [
        ("colour=1,2", "Cannot sweep"),
        ("coconut=2", "2 to 100 different values"),
        ("coconut=2,3", "has 20 cards; the number must be odd"),
        ("coconut=2,x", "whole number"),
        ("players=2,9", "2 to 6 players"),
        ("coconut", "NAME=A,B,C"),
    ],
)
def test_a_bad_sweep_is_refused(run, sweep, words):
    assert words in run("simulate", "fifty-fruity", "--sweep", sweep, status=2).err
