"""Like all of this folder, these also run with bounds checking on."""

import json
import random

import pytest

import fruitbowl
from fruitbowl.engine.formats.edition import MAX_COPIES, MAX_NAME
from fruitbowl.engine.formats.files import read_json
from fruitbowl.games.death_by_cantaloupe.rules import edition as cantaloupe
from fruitbowl.games.fifty_fruity.rules import edition as fifty
from fruitbowl.games.fruit_passion.rules import edition as passion
from tests import extremes


def test_the_extreme_editions_stand_at_the_limits():
    assert len(extremes.FRUITS[0]) == MAX_NAME
    assert extremes.load("fifty-widest").edition.size_for(6) == fifty.MAX_CARDS
    game = extremes.load("passion-widest")
    assert game.edition.size_for(5) == passion.MAX_CARDS
    assert len(game.cards) == passion.MAX_FRUITS * passion.MAX_NUMBER
    box = extremes.load("cantaloupe-widest").edition
    assert (box.size, len(box.fruits)) == (cantaloupe.MAX_CARDS, cantaloupe.MAX_FRUITS)
    assert (len(box.penalty_cards), len(box.penalties)) == (cantaloupe.MAX_PENALTIES, MAX_COPIES)


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
@pytest.mark.parametrize("style", ["random", "first", "last"])
def test_an_extreme_edition_plays_to_its_end_and_replays(extreme, style):
    """Always the first or the last legal move heaps all cards in one place."""
    game, rng = extremes.load(extreme), random.Random(1)
    choose = {"random": rng.choice, "first": min, "last": max}[style]
    state = game.new(seed=1)
    while state.actor is not None:
        state.play(choose(state.legal_actions()))
        if state.step % 20 == 0:
            seen = [state.view(0), *state.events(0)]
            assert json.dumps([fact.to_dict() for fact in seen])
    outcome = state.outcome
    assert [sum(line.points for line in lines) for lines in outcome.breakdown] == outcome.scores
    assert fruitbowl.replay(read_json(json.dumps(state.record()).encode())).outcome == outcome


def test_no_count_overflows_when_one_kind_fills_the_deck():
    state = extremes.load("fifty-one-kind").new(deal=False)
    assert state.chances() == {"deal yellow-7": 295}
    while state.actor is not None:
        state.play(state.legal_actions()[0])
    assert sum(state.outcome.scores) == 294 * 7


def test_the_highest_scores_fit():
    fifty_fruity = extremes.load("fifty-deepest")
    assert fifty_fruity.score([["yellow-7", "camera"] * 99], "yellow-7").scores == [198 * 7]
    fruit_passion = extremes.load("passion-widest")
    assert fruit_passion.score([list(fruit_passion.cards.values()) * 99]).scores == [13 * 999]
    race = extremes.load("cantaloupe-widest")
    fifteens = [card for card in race.cards.values() if card.endswith("-15")]
    assert race.score([fifteens * 99]).scores == [16 * 99 * 15]


def test_the_longest_game_is_saved_and_replayed():
    edition = {"game": "death-by-cantaloupe", "fruits": {"kiwi": [20, 0, 0]}}
    state = fruitbowl.load("death-by-cantaloupe", edition=edition, turn_limit=100_000).new(seed=1)
    while state.actor is not None:
        state.play(state.legal_actions()[-1])  # draw, and discard
    saved = json.dumps(state.record(), indent=1).encode("utf-16")
    again = fruitbowl.replay(read_json(saved))
    assert (again.step, again.outcome.reason) == (300_012, "turn-limit")
