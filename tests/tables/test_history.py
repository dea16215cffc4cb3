"""Finished games: each player's figures, and their rating."""

import pytest

from fruitbowl.tables import ratings
from fruitbowl.tables.store import Result, Total
from tests.api import GAMES, MEMORY, RACE, refused

SHORT = {"set_aside": 85}


def totals(tables, name, seen_by=None):
    """By rival; "" is against all."""
    (player,) = tables.players("on", name)
    return {it.rival: it for it in tables.players("figures", seen_by or name, player.id).totals}


def test_the_record_counts_each_game_against_each_friend_and_bot(tables):
    it = tables.started(MEMORY, ["human", "human", "easy"], options=SHORT).id
    ends = [tables.finish(it), tables.finish(tables.play_again(it).id)]
    won = sum(end.names.index("Ada") in end.outcome.winners for end in ends)
    best = max(end.outcome.scores[end.names.index("Ada")] for end in ends)
    found = totals(tables, "Ada")
    assert found.keys() == {"", "bot easy", ends[0].seats[1].player}
    assert {(it.played, it.won) for it in found.values()} == {(2, won)}
    assert (found[""].rated, found[""].best) == (2, best)


@pytest.mark.long
@pytest.mark.parametrize("mark", ["hints", "handicap", "stand-in", "unrated-rival"])
def test_a_game_with_help_is_marked_and_not_rated(tables, mark):
    options = SHORT | ({"open_piles": [1]} if mark == "handicap" else {})
    rival = "hard:1" if mark == "unrated-rival" else "easy"
    it = tables.started(MEMORY, ["human", "human", rival], options=options).id
    if mark == "hints":
        tables.use_hint(it, "Bo", 1)
    if mark == "stand-in":
        tables.stand_in(it, "Bo", 1)
    tables.finish(it)
    ((first, *_),) = tables.players("games", tables.players("on", "Ada"), 5)
    assert first.marks == mark
    assert (totals(tables, "Ada")[""].played, totals(tables, "Ada")[""].rated) == (1, 0)


def test_only_people_who_shared_a_table_see_figures_and_not_those_of_third_people(tables):
    first = tables.finish(tables.started(MEMORY, options=SHORT).id)
    other = tables.create(MEMORY, ["human"] * 2, "Bo", autostart=True, options=SHORT).id
    for name in ("Bo", "Cy"):
        tables.join(other, name, name)
    tables.finish(other)
    assert totals(tables, "Bo", seen_by="Ada").keys() == {"", first.seats[0].player}
    with refused("not-a-friend"):
        totals(tables, "Ada", seen_by="Cy")
    with refused("not-a-player"):
        tables.players("standings", "Cy", first)


def test_a_deleted_history_leaves_friends_their_games(tables):
    shared = tables.finish(tables.started(MEMORY, options=SHORT).id)
    alone = tables.finish(tables.started(MEMORY, ["human", "easy"], options=SHORT).id)
    (ada,) = tables.players("on", "Ada")
    tables.players("delete_history", "Ada", ada.id)
    assert (totals(tables, "Ada"), tables.players("games", [ada], 5)) == ({}, [])
    with refused("no-record"):
        tables.saved_game(alone.record_id)
    (game,) = tables.players("games", tables.players("on", "Bo"), 5)
    assert [(it.record_id, it.name) for it in game] == [(shared.record_id, it) for it in ("", "Bo")]
    assert totals(tables, "Bo").keys() == {""}


def rating_after(game, level, wins):
    total = None
    for won in wins:
        own = Result("", 0, "", 0, game, "ada", None, "Ada", int(won), won, "")
        bot = Result("", 1, "", 0, game, None, level, "Pip", int(not won), not won, "")
        skill, unmoved = ratings.rate([own, bot], [total, None])
        assert unmoved is None
        total = Total("ada", game, "")._replace(mu=skill.mu, sigma=skill.sigma)
    return total.mu


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_who_wins_half_against_a_bot_plays_like_it(game, level):
    assert ratings.plays_like(game, rating_after(game, level, [True, False] * 30)) == level


def test_wins_raise_a_rating_and_losses_lower_it():
    won, lost = (ratings.shown(rating_after(RACE, "medium", [it] * 3)) for it in (True, False))
    assert lost < 1000 < won
