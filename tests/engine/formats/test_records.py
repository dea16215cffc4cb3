import json
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl.games import CATALOGUE
from tests.positions import GAMES, finished

FIXTURES = Path(__file__).parents[2] / "fixtures"
KEPT_SCORES = {
    "format-1-fifty-fruity.json": [22, 29, 26],
    "format-1-fruit-passion.json": [3, 2, 8],
    "format-1-death-by-cantaloupe.json": [60, 15, 15],
}


@pytest.mark.parametrize(("file", "scores"), KEPT_SCORES.items())
def test_records_of_every_format_open_with_the_same_scores(file, scores):
    record = json.loads((FIXTURES / "records" / file).read_text())
    assert fruitbowl.replay(record).outcome.scores == scores


@pytest.mark.parametrize("name", GAMES)
def test_editions_of_every_format_still_play(name):
    assert finished(name, edition=FIXTURES / "editions" / f"format-1-{name}.toml").outcome.winners


@pytest.mark.parametrize("name", GAMES)
def test_a_record_is_plain_and_holds_the_whole_edition(name):
    record = finished(name).record()
    assert list(record) == ["format", "game", "players", "options", "edition", "moves"]
    assert record["edition"] == CATALOGUE[name].standard.to_dict()


def test_a_record_replays_with_its_own_edition():
    edition = {"game": "fifty-fruity", "deck": {"2": {"yellow-7": 3}}}
    assert fruitbowl.replay(finished("fifty-fruity", edition=edition).record()).outcome.scores == [
        7,
        7,
    ]


def test_a_damaged_record_gives_the_move_and_its_good_prefix():
    record = finished("fifty-fruity").record()
    record["moves"][7] = "deal coconut"
    with pytest.raises(fruitbowl.UserError, match=r'move 8, "deal coconut".*must keep') as caught:
        fruitbowl.replay(record)
    assert caught.value.state.record()["moves"] == record["moves"][:7]


def test_a_replayed_game_deals_only_when_asked_to():
    record = fruitbowl.load("fifty-fruity").new(deal=False).record()
    assert fruitbowl.replay(record).actor == fruitbowl.CHANCE
    state = fruitbowl.replay(record, deal=True)
    for _ in range(2):
        state.play(state.legal_moves()[0])
    assert (state.step, state.actor) == (6, 0)
    assert fruitbowl.replay(record, seed=4).record() == state.game.new(seed=4).record()
