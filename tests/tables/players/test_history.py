"""Finished games: each player's figures, and their rating."""

from itertools import permutations

import pytest
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from fruitbowl.tables.history import ratings
from fruitbowl.tables.store import Result, Total
from tests.api import BLUFF, GAMES, MEMORY, RACE, refused

SHORT = {"set_aside": 85}


def totals(tables, name, seen_by=None):
    """By rival; "" is against all."""
    (player,) = tables.players("on", name)
    return {it.rival: it for it in tables.statistics("figures", seen_by or name, player.id).totals}


def latest(tables, name):
    """That player's own result in their latest game."""
    (player,) = tables.players("on", name)
    return next(it for it in tables.statistics("games", [player], 1)[0] if it.player == player.id)


def bests(tables, name):
    (player,) = tables.players("on", name)
    return {it.rules: it.score for it in tables.statistics("figures", name, player.id).best_scores}


def test_the_record_counts_each_game_against_each_friend_and_bot(tables):
    it = tables.started(BLUFF, ["human", "human", "easy"]).id
    ends = [tables.finish(it), tables.finish(tables.play_again(it).id)]
    won = sum(end.names.index("Ada") in end.outcome.winners for end in ends)
    best = max(end.outcome.scores[end.names.index("Ada")] for end in ends)
    found = totals(tables, "Ada")
    assert found.keys() == {"", "bot easy", ends[0].seats[1].player}
    assert {(it.played, it.won) for it in found.values()} == {(2, won)}
    assert (found[""].rated, bests(tables, "Ada")) == (2, {"{}": best})


APPLES = {"game": RACE, "name": "Apples", "fruits": {"apple": [60, 0, 0]}}


@pytest.mark.parametrize(
    ("game", "rival", "setup", "reasons"),
    [
        (MEMORY, "easy", {"options": {"set_aside": "quick"}}, ()),
        (RACE, "easy", {"options": {"target": 5}}, ("house-rules",)),
        (RACE, "easy", {"edition": APPLES}, ("own-box",)),
        (MEMORY, "easy", {"options": SHORT | {"open_piles": [0]}}, ("house-rules", "open-piles")),
        (BLUFF, "honest", {}, ("unrated-bot",)),
    ],
)
def test_only_the_standard_and_the_quick_game_are_rated(tables, game, rival, setup, reasons):
    end = tables.finish(tables.started(game, ["human", rival], **setup).id)
    total = totals(tables, "Ada")[""]
    assert (end.setup.unrated_reasons, total.played, total.rated) == (reasons, 1, not reasons)
    assert total.won == (0 in end.outcome.winners)


def test_best_scores_are_kept_apart_by_box_and_rules(tables):
    for setup in ({"options": {"target": 5}}, {"options": {"target": 10}}, {"edition": APPLES}):
        tables.finish(tables.started(RACE, ["human", "random"], **setup).id)
    assert len(bests(tables, "Ada")) == 3


def test_a_solo_game_is_listed_as_neither_won_nor_lost(tables):
    tables.finish(tables.started(MEMORY, ["human"], options=SHORT).id)
    total = totals(tables, "Ada")[""]
    assert (total.played, total.won, total.lost, total.rated) == (1, 0, 0, 0)


def test_calling_a_bot_at_the_end_is_a_loss_and_costs_the_other_player_nothing(tables):
    it = tables.started().id
    table = tables.decide(it, 18)
    assert table.phase == "playing"
    tables.stand_in(it, "Bo", 1)
    end = tables.finish(it)
    bo, ada = totals(tables, "Bo")[""], totals(tables, "Ada")[""]
    assert (bo.won, bo.lost, bests(tables, "Bo")) == (0, 1, {})
    assert ratings.shown(bo.mu) < 1000 < ratings.shown(ada.mu)
    assert bests(tables, "Ada") == {"{}": end.outcome.scores[0]}


def test_a_hint_is_noted_for_its_player_alone(tables):
    it = tables.started().id
    tables.use_hint(it, "Bo", 1)
    tables.finish(it)
    assert (latest(tables, "Ada").help, latest(tables, "Bo").help) == ("", "hint")
    assert latest(tables, "Ada").rating is not None


def game_of(scores, helps=None):
    helps = helps or [""] * len(scores)
    return [
        Result("", seat, "", 0, BLUFF, f"p{seat}", None, "", score, score == max(scores), "", help)
        for seat, (score, help) in enumerate(zip(scores, helps, strict=True))
    ]


@seed(1)
@settings(database=None, deadline=None)
@example([30, 30, 20, 10, 5], 25, 25 / 3)
@given(st.lists(st.integers(0, 6), min_size=2, max_size=6), st.floats(0, 50), st.floats(0.5, 9))
def test_from_equal_ratings_a_better_place_never_gains_less(scores, mu, sigma):
    before = [Total("", BLUFF, "")._replace(mu=mu, sigma=sigma)] * len(scores)
    after = [skill.mu for skill in ratings.rate(game_of(scores), before)]
    for (score, gain), (other_score, other_gain) in permutations(
        zip(scores, after, strict=True), 2
    ):
        if score > other_score:
            assert gain > other_gain
        elif score == other_score:
            assert gain == pytest.approx(other_gain)


@pytest.mark.parametrize("help", ["hint", "stand-in"])
def test_with_help_a_player_can_lose_points_but_not_gain_them(help):
    unaided = ratings.rate(game_of([9, 1]), [None] * 2)
    assert ratings.rate(game_of([9, 1], [help, ""]), [None] * 2) == [None, unaided[1]]
    assert ratings.rate(game_of([9, 1], ["", help]), [None] * 2) == unaided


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
        tables.statistics("standings", "Cy", first)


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
