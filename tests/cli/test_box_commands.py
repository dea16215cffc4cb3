"""`fruitbowl score`, `rules` and `edition`, through the real entry point."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from fruitbowl.games import CATALOGUE


@pytest.mark.parametrize(
    ("arguments", "scores", "winners"),
    [
        (
            [
                "fifty-fruity",
                "yellow 3+3+2+1+4+1+4",
                "yellow 5 5 4 2, 2 coconuts",
                "yellow 5 3 2, 3 coconuts, green 4",
            ],
            [18, 16, 19],
            [2],
        ),
        (["fifty-fruity", "chili camera", "camera", "--last", "Piment"], [-2, 5], [1]),
        (["fifty-fruity", "camera", "coconut", "--last", "2 coconuts"], [9, 0], [0]),
        (["fifty-fruity", "coconut double-coconut bomb", "coconut"], [9, 0], [0]),
        (
            ["fifty-fruity", "coconut double-coconut bomb", "coconut", "--option", "bomb=harsh"],
            [0, 0],
            [0, 1],
        ),
        (["fruit-passion", "coconut 1, papaya 1-2, fig 3-1-2", "fig 1 2 4 4", ""], [14, 0, 0], [0]),
        (["fruit-passion", "pineapple 1 to 5"], [11], [0]),
        (["death-by-cantaloupe", "4x apple 15, 4x pear 10", "grape 5"], [100, 5], [0]),
        (["death-by-cantaloupe", "apple 15", "pear 10", "--option", "target=10"], [15, 10], [1]),
    ],
)
def test_score_as_json(run, arguments, scores, winners):
    printed = run("score", *arguments, "--json")
    result = json.loads(printed.out)
    assert (result["scores"], result["winners"], printed.err) == (scores, winners, "")


def test_score_explains_every_point(run):
    cards = "yellow 3, mango, green 2", "coconut"
    assert run("score", "fifty-fruity", *cards, "--names", "Zoé, [b]Bo\x1b").out == (
        "Zoé: 5\n"
        "    +3  3 yellow bananas\n"
        "    +2  2 bananas ripened by mango\n\n"
        "[b]Bo: 9\n"
        "    +9  1 coconut, the most: the Banana Split\n"
        "     0  0 yellow bananas\n\n"
        "[b]Bo wins!\n"
    )


def test_score_says_what_a_race_still_needs(run):
    printed = run("score", "death-by-cantaloupe", "apple 15 10", "").out
    assert "Needs exactly 75 more" in printed
    assert "Nobody has won yet" in printed


def test_more_copies_than_the_edition_holds_is_only_a_warning(run):
    printed = run("score", "fifty-fruity", "green 5, mango", "--last", "green 5", "--json")
    assert json.loads(printed.out)["scores"] == [5]
    assert "“5 green bananas” 2 times, but this edition has 1" in printed.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["score", "fifty-fruity", "coconut", "3 bananas"], 'Player 2: "3 bananas" can mean two'),
        (["score", "fifty-fruity", "camera"], "say which card that was"),
        (["score", "fifty-fruity", *[""] * 7], "1 to 6 players"),
        (["score", "fifty-fruity", "", "--names", "A,B"], "2 names for 1"),
        (["score", "fruit-passion", "fig 1", "--last", "fig 2"], "No last card"),
        (["score", "death-by-cantaloupe", "crazy coconut"], "Only fruit"),
        (["rules", "chess"], 'no game "chess"'),
        (["rules", "fifty-fruity", "--language", "xx"], "is one of en, "),
        (["edition", "check", "nowhere.toml"], "Cannot read nowhere.toml"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(run, arguments, message):
    printed = run(*arguments, status=2)
    assert message in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


def test_rules_answers_in_the_language_of_the_question_unless_told(run):
    answer = run("rules", "fifty-fruity", "can", "I", "lie", "twice?").out
    assert answer.startswith("One lie at most (Published rule)\nThe neighbour may lie")
    question = "rules", "death-by-cantaloupe", "puis-je dépasser 100 ?"
    assert run(*question).out.startswith("Interdit de dépasser 100 (Notre choix)")
    assert run(*question, "--language", "en").out.startswith("No going over 100 (Our ruling)")
    assert "Nothing in the rules matches" in run("rules", "fruit-passion", "xyzzy").out


@pytest.mark.parametrize("name", CATALOGUE)
def test_rules_without_a_question_prints_them_all(run, name):
    printed = run("rules", name).out
    assert all(part in printed for part in ("HOW TO PLAY", "WHAT WE ASSUME", "`deal "))


@pytest.mark.parametrize("name", CATALOGUE)
def test_what_show_writes_passes_check(run, name, tmp_path):
    path = tmp_path / "ma boîte.toml"
    path.write_text(run("edition", "show", name).out, encoding="utf-16")  # as PowerShell saves it
    printed = run("edition", "check", path).out
    assert f"valid edition of {CATALOGUE[name].title}" in printed
    assert CATALOGUE[name].standard.assumed[0] in printed


def test_an_owner_corrects_the_deck_and_scores_with_it(run, tmp_path):
    path = tmp_path / "mine.toml"
    peach = "pêche = { copies = [1, 1], points = [2, 20] }\n[genius]"
    path.write_text(
        run("edition", "show", "fruit-passion").out.replace("[genius]", peach), "cp1252"
    )
    assert "5 players: 101 cards" in run("edition", "check", path).out
    printed = run("score", "fruit-passion", "Peches 1 2", "--edition", path, "--json")
    assert json.loads(printed.out)["scores"] == [20]


def test_check_says_who_cannot_play_and_what_is_missing(run, tmp_path):
    path = tmp_path / "small.toml"
    path.write_text('game = "death-by-cantaloupe"\nfruits.fig = [7, 7, 7]')
    printed = run("edition", "check", path).out
    assert "3 players: 21 cards" in printed
    assert "a table of 4 needs 24" in printed
    path.write_text("fruits.fig = [7, 7, 7]")
    assert "game: missing" in run("edition", "check", path, status=2).err


def blocks(page, kind):
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8")
    return re.findall(f"```{kind}\n(.*?)```", text, re.DOTALL)


def test_the_examples_in_the_docs_are_true(run, tmp_path):
    path = tmp_path / "example"
    sessions, editions = blocks("score-pad.md", "console"), blocks("editions.md", "toml")
    assert (len(sessions), len(editions)) == (3, len(CATALOGUE))
    for session in sessions:
        command, _, output = session.partition("\n")
        assert run(*shlex.split(command)[2:]).out.startswith(output)
    for edition in editions:
        assert tomllib.loads(edition)["game"] in CATALOGUE  # Our own reader is more lenient.
        path.write_text(edition, encoding="utf-8")
        assert "cannot play" not in run("edition", "check", path).out
    path.write_text(*blocks("editions.md", "json"))
    assert json.loads(run("replay", path, "--json").out)["step"] == 4
