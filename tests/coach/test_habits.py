"""Our bots have known habits, so they show what the coach can and cannot find in a history."""

from collections import Counter

import pytest

import fruitbowl
from fruitbowl import coach
from fruitbowl.coach.habit_counting import Counts
from fruitbowl.coach.habit_history import count_habit_cases
from fruitbowl.engine.text.language import translations
from tests.coach.seats import played_out
from tests.positions import after


def read(name, level, games, players=2):
    game = fruitbowl.load(name, players)
    return coach.habits([(played_out(game.new(n), level, n), n % 2) for n in range(games)])


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "level", "words"),
    [
        ("fifty-fruity", "honest", "you told the truth"),
        ("fifty-fruity", "easy", "named just one colour, that statement was the fib"),
        ("fifty-fruity", "medium", "named just one colour, that statement was true"),
        ("fifty-fruity", "random", "a card that could not be there"),
        ("fruit-passion", "easy", "you spoiled the pile"),
        ("death-by-cantaloupe", "random", "a player ahead of you, and did not"),
    ],
)
def test_a_habit_is_found_and_told_in_both_languages(name, level, words):
    found = read(name, level, 12)
    assert any(words in str(finding.fact) for finding in found.to_try)
    for told in (part for finding in found.to_try for part in finding):
        assert str(told) != told.render(translations("fr"))


def test_a_speaker_with_no_tell_is_told_of_none():
    assert read("fifty-fruity", "perfect", 20).to_try == []


def test_only_a_game_whose_bot_learns_says_so():
    assert "hard bot learns" in str(read("fifty-fruity", "honest", 4).to_try[0].advice)
    assert "bot" not in str(read("fruit-passion", "random", 4).to_try[0].advice)


def test_one_game_makes_no_habit_of_a_short_streak():
    assert read("fifty-fruity", "honest", 1) == (1, [], [])


@pytest.mark.parametrize(
    ("yes", "no", "in_a_game", "in_a_history"),
    [
        (0, 0, False, False),
        (2, 0, False, False),
        (3, 0, True, False),
        (3, 1, False, False),
        (8, 0, True, True),
        (600, 400, False, False),
    ],
)
def test_counts_lean_only_if_lopsided_and_no_fluke(yes, no, in_a_game, in_a_history):
    cases = Counter({("fibs", True): yes, ("fibs", False): no})
    assert Counts(cases).leans("fibs") == in_a_game
    assert Counts(cases, 9, is_history=True).leans("fibs") == in_a_history


@pytest.mark.parametrize(
    ("move", "target", "cases"),
    [
        ("attack 0 with cantaloupe-apple-banana", 100, {("attacked from behind", True): 1}),
        ("bank pear-15", 100, {("attacked from behind", False): 1}),
        ("bank pear-15", 20, {("stopped a finisher", False): 1}),
        ("bank pear-15", 15, {}),  # winning is better still
    ],
)
def test_attacks_are_counted_where_one_was_possible(move, target, cases):
    hand = "deal apple-5; deal apple-10; deal apple-15; deal pear-5; deal pear-10; deal pear-15;"
    moves = f"{hand * 2} draw; deal grape-5; bank apple-10; draw; deal cantaloupe-apple-banana;"
    assert count_habit_cases(after("death-by-cantaloupe", moves + move, target=target), 1) == cases
