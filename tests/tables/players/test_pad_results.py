"""Results of games with real cards: how they count, and who may save and change them."""

import json
import random
import time

import pytest

from fruitbowl.tables.players.pad_results import PadResult
from fruitbowl.tables.store.history import recount
from fruitbowl.tables.store.rows import best_scores, results, totals
from fruitbowl.tables.tokens import new_id
from tests.api import BLUFF, GAMES, MEMORY, RACE, refused

DAY = 24 * 3600


def call(tables, method, *args):
    return tables.server.call(getattr(tables.server.tables.pad_results, method)(*args))


def save(tables, token, scores, table_id="", result_id=None, game=BLUFF, days_ago=0):
    names, points = zip(*(scores.items() if isinstance(scores, dict) else scores), strict=True)
    entered = PadResult(game, names, points, time.time() - days_ago * DAY, table_id)
    return call(tables, "save", token, result_id or new_id(), entered)


def engine_of(tables):
    return tables.server.tables.statistics._store.engine


def rows(tables, table):
    with engine_of(tables).connect() as connection:
        return sorted(map(tuple, connection.execute(table.select())))


def check_totals(tables):
    kept = rows(tables, totals)
    with engine_of(tables).begin() as connection:
        recount(connection)
    assert kept == rows(tables, totals)


def wins(tables, table, since=0):
    standings = tables.statistics("standings", "Ada", table, since).values()
    return {it.name: (it.wins.total(), it.played, it.played_with_real_cards) for it in standings}


def test_a_result_counts_beside_screen_games_and_changes_no_rating_or_best_score(either):
    table = either.finish(either.started(MEMORY, options={"set_aside": 89}).id)
    before, bests = wins(either, table), rows(either, best_scores)
    ratings = [total[-3:] for total in rows(either, totals)]
    seats = save(either, "Bo", {"ada": 500, "Bo": 3}, table.id, game=MEMORY)
    assert [seat.player for seat in seats] == [seat.player for seat in table.seats]
    assert wins(either, table) == {
        "Ada": (before["Ada"][0] + 1, 2, 1),
        "Bo": (before["Bo"][0], 2, 1),
    }
    assert rows(either, best_scores) == bests
    assert [total[-3:] for total in rows(either, totals)] == ratings
    ada = either.players("on", "Ada")
    assert either.statistics("games", ada, 1) == [seats]
    assert either.statistics("games", ada, 1, None, MEMORY)[0][0].record_id == table.record_id

    call(either, "remove", "Ada", seats[0].record_id)
    assert wins(either, table) == before
    check_totals(either)


def test_totals_stay_right_through_any_corrections_and_removals(either):
    dice, ids = random.Random(1), {new_id(): game for game in GAMES * 2}
    saved = set()
    for _ in range(30):
        result_id = dice.choice(list(ids))
        if result_id in saved and dice.random() < 0.3:
            call(either, "remove", "phone", result_id)
            saved.remove(result_id)
        else:
            names = dice.sample(["Ada", "Bo", "Cy", "Di"], dice.randint(2, 4))
            scores = {name: dice.randint(-1, 2) for name in names}
            save(either, "phone", scores, "", result_id, ids[result_id])
            saved.add(result_id)
        check_totals(either)
    assert {row[0] for row in rows(either, results)} == saved


def test_ties_share_the_win_and_a_solo_game_has_none(tables):
    seats = save(tables, "phone", {"Ada": 0, "Bo": 0, "Cy": -2})
    assert [seat.won for seat in seats] == [True, True, False]
    (solo,) = save(tables, "phone", {"Ada": 40}, game=MEMORY)
    assert (solo.won, solo.is_decided) == (False, False)


def test_standings_can_begin_at_a_time(tables):
    table = tables.started(RACE)
    save(tables, "Ada", {"Ada": 9, "Bo": 3}, table.id, days_ago=8)
    save(tables, "Ada", {"Gran": 9, "Bo": 3}, table.id)
    assert wins(tables, table, time.time() - DAY) == {"Gran": (1, 1, 1), "Bo": (0, 1, 1)}
    assert [player.name for player in tables.players("on", "Ada")] == ["Ada", "Gran"]


def test_only_its_table_or_a_device_with_all_its_players_changes_a_result(tables):
    table, scores = tables.started(RACE), {"Ada": 9, "Bo": 3}
    with refused("not-a-player"):
        save(tables, "watcher", scores, table.id)
    at_table = save(tables, "Ada", scores, table.id)[0].record_id
    at_home = save(tables, "Ada", {"Ada": 1, "Kit": 2})[0].record_id
    for token, result_id in [("watcher", at_table), (None, at_table), ("Bo", at_home)]:
        for method in ("get", "remove"):
            with refused("not-your-result"):
                call(tables, method, token, result_id)
        with refused("not-your-result"):
            save(tables, token, scores, "", result_id)
    with refused("player-elsewhere"):
        save(tables, "Ada", scores, "", at_table)
    assert save(tables, "Bo", {"Ada": 3, "Bo": 9}, table.id, at_table)[1].won
    assert tables.players("on", "watcher") == []


def test_a_game_on_screen_cannot_be_changed(tables):
    table = tables.finish(tables.started(MEMORY, options={"set_aside": 89}).id)
    for taken_id in (table.record_id, tables.save_game(table.record())):
        with refused("no-result"):
            save(tables, "Ada", {"Ada": 9, "Bo": 3}, table.id, taken_id)
        with refused("no-result"):
            call(tables, "remove", "Ada", taken_id)


@pytest.mark.parametrize(
    ("scores", "days_ago", "code"),
    [
        ({"Ada": 1}, 0, "players"),
        ({"Ada": 1, " ADA ": 2}, 0, "name-taken"),
        ({"Ada": 1, "B" * 500: 2}, 0, "bad-name"),
        ({"Ada": 1, "A former player": 2}, 0, "bad-name"),
        ({"Ada": 1, "Bo": 2}, -1, "bad-date"),
    ],
)
def test_a_refused_result_stores_nothing(tables, scores, days_ago, code):
    with refused(code):
        save(tables, "phone", scores, days_ago=days_ago)
    assert tables.players("on", "phone") == rows(tables, results) == []


def test_results_are_downloaded_merged_and_deleted_with_their_players(either):
    first = save(either, "phone", {"Ada": 5, "Bo": 9, "Cy": 1})
    second = save(either, "phone", {"Adda": 7, "Bo": 2})
    ada, bo, cy = (seat.player for seat in first)
    either.players("merge", ada, second[0].player)
    games = json.loads(either.statistics("personal_data", "phone", ada))["games"]
    assert [(it["game"], it["scores"], it["unrated_reasons"]) for it in games] == [
        (BLUFF, [7, 2], ["real-cards"]),
        (BLUFF, [5, 9, 1], ["real-cards"]),
    ]
    call(either, "remove", "phone", second[0].record_id)
    for player in (bo, cy):
        either.players("delete", player)
    former = ("A former player", 1)
    seats = save(either, "phone", [("Ada", 6), former, former], "", first[0].record_id)
    assert [(seat.player, seat.won) for seat in seats] == [(ada, True), *[(None, False)] * 2]
    check_totals(either)
    either.players("delete", ada)
    assert rows(either, results) == rows(either, totals) == []
