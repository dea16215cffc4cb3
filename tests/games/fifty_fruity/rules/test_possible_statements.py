"""The option `statements=possible`, and the small edition that is meant for it."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl import bots, lab
from tests.positions import after

NAME = "fifty-fruity"
POSSIBLE = {"statements": "possible"}
TWO_TURNS = tomllib.loads(fruitbowl.load(NAME).listing.edition_text("two-turns"))


def box(deck, **more):
    return {"game": NAME, "deck": {"2": deck}, **more}


def test_only_statements_that_fit_a_card_of_the_deck_are_legal_and_numbers_stay():
    deal = "deal yellow-5; deal coconut"
    usual = after(NAME, deal, edition=TWO_TURNS)
    state = after(NAME, deal, edition=TWO_TURNS, **POSSIBLE)
    fitting = {"1 banana", "1 yellow banana", "5 bananas", "5 yellow bananas", "1 coconut"}
    expected = {
        move: action
        for move, action in zip(usual.legal_moves(), usual.legal_actions(), strict=True)
        if fitting.issuperset(move.removeprefix("say ").split(", "))
    }
    assert dict(zip(state.legal_moves(), state.legal_actions(), strict=True)) == expected
    assert len(expected) == 8
    assert state.refusal("say 5 bananas, 1 mango").code == "impossible-statement"
    assert state.refusal("say 5 bananas, 5 yellow bananas").code == "same-statement"


def test_a_module_card_can_be_named_once_it_is_added():
    moves = "add mango; add mango; add chili; add chili; deal yellow-1; deal coconut"
    legal = after(NAME, moves, modules="draft", **POSSIBLE).legal_moves()
    assert ("say 1 mango, 1 coconut" in legal, "say 1 bomb, 1 coconut" in legal) == (True, False)


@pytest.mark.parametrize("deck", [{"coconut": 3}, {"yellow-3": 2, "green-3": 1}])
def test_a_deck_that_allows_no_fib_is_refused(deck):
    with pytest.raises(fruitbowl.UserError, match="no fib is possible"):
        fruitbowl.load(NAME, edition=box(deck), **POSSIBLE)


@pytest.mark.long
@pytest.mark.parametrize(
    ("deck", "modules"),
    [
        (TWO_TURNS["deck"]["2"], "off"),
        ({"yellow-7": 4, "coconut": 1}, "off"),
        ({"yellow-3": 2, "green-3": 2, "coconut": 1}, "off"),
        ({"coconut": 2, "yellow-6": 1}, "random"),
    ],
)
def test_every_bot_speaks_legally(deck, modules, tmp_path):
    edition = box(deck, modules={"bomb": 3, "mango": 3})
    game = fruitbowl.load(NAME, edition=edition, modules=modules, **POSSIBLE)
    for level in bots.names(game):
        lab.simulate(game, [level, level], 40, 1, records=tmp_path / "games")
        assert lab.analyse(tmp_path / "games").games == 40  # It replays each move.


def best_reply(state, perfect, seat):
    """What a seat wins if it knows `perfect`'s strategy. Speeches hide the deal from a drawer."""

    def value(worlds):
        first = worlds[0][0]
        if first.actor is None:
            shares = ((s.outcome.winners, weight) for s, weight in worlds)
            return sum(weight * (seat in won) / len(won) for won, weight in shares)
        if first.actor == seat:
            return max(grouped(worlds, lambda _, m=move: {m: 1}) for move in first.legal_moves())
        if first.actor == fruitbowl.CHANCE:
            return grouped(worlds, lambda s: normalised(s.chances()))
        return grouped(worlds, lambda s: perfect.probabilities(s.view(s.actor)))

    def grouped(worlds, odds_of):
        seen = {}
        for before, weight in worlds:
            for move, odds in odds_of(before).items():
                if odds > 0:
                    (then := before.copy()).play(move)
                    seen.setdefault(repr(then.view(seat)), []).append((then, weight * odds))
        return sum(map(value, seen.values()))

    return value([(state, 1)])


def normalised(copies):
    return {move: count / sum(copies.values()) for move, count in copies.items()}


@pytest.mark.long
@pytest.mark.parametrize(
    "deck", [TWO_TURNS["deck"]["2"], {"yellow-3": 1, "green-3": 1, "coconut": 1}]
)
def test_no_reply_gets_more_from_perfect_than_the_solver_s_value(deck):
    game = fruitbowl.load(NAME, edition=box(deck), **POSSIBLE)
    value, start = lab.solve(game).value, game.new(deal=False)
    replies = [best_reply(start, bots.create("perfect", game, 1 - seat), seat) for seat in (0, 1)]
    assert replies == pytest.approx([value, 1 - value], abs=1e-9)


def test_the_small_edition_is_shipped_and_solved(run, tmp_path):
    file = tmp_path / "two-turns.toml"
    file.write_text(run("edition", "show", NAME, "--name", "two-turns").out)
    solved = run("solve", "--edition", file, "--option", "statements=possible", "--json")
    assert json.loads(solved.out)["value"] == pytest.approx(11 / 30)
    assert "standard, two-turns" in run("edition", "show", NAME, "--name", "../x", status=2).err


def test_edition_check_says_when_the_turns_are_unequal(run, tmp_path):
    file = tmp_path / "box.toml"
    file.write_text(f'game = "{NAME}"\n[deck.2]\nyellow-1 = 21\n[deck.3]\ncoconut = 2')
    _, two, three, *_ = run("edition", "check", file).out.splitlines()
    assert two.endswith("21 cards")
    assert re.search("23 cards. The turns are unequal.* 19 or 25 cards", three)


@pytest.mark.slow
def test_open_spiel_s_cfr_plus_nears_the_exact_value():
    script = Path(__file__).parents[4] / "examples/cfr.py"
    printed = subprocess.check_output([sys.executable, script, "100"], text=True)
    value, gap = re.search(r"100 iterations: value ([\d.]+), NashConv ([\d.]+)", printed).groups()
    assert float(value) == pytest.approx(11 / 30, abs=0.002)
    assert float(gap) < 0.01
