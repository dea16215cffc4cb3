"""Hosting a game night, through the service that pages and API share."""

import asyncio
import threading
import time

import pytest

import fruitbowl
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import State
from fruitbowl.tables import Reaction
from fruitbowl.tables.errors import Conflict, Forbidden, NotFound, Unavailable
from fruitbowl.tables.running.feed import MAX_LAG, Feed, Update
from fruitbowl.tables.state import next_revision, table
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.serving import PATIENCE, serving, wait_for

QUICK = {"set_aside": 45}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("tables"), pace=0) as server:
        yield Direct(server)


def lobby(tables, game=BLUFF, seats=3, **more):
    table_id = tables.create(game, ["human"] * seats, "Ada", **more).id
    tables.join(table_id, "Ada", "Ada")
    return tables.join(table_id, "Bo", "Bo")


def test_the_host_arranges_the_seats_and_picks_the_starter(tables):
    it = lobby(tables).id
    tables.set_seat(it, "Ada", 2, "random")
    tables.add_seat(it, "Ada", "medium")
    tables.add_seat(it, "Ada", "human")
    tables.remove_seat(it, "Ada", 2)
    tables.set_options(it, "Ada", {"bomb": "harsh"})
    assert tables.set_starter(it, "Ada", tables.get(it).seats[1].id).names == [
        "Bo",
        "Bandit",
        "",
        "Ada",
    ]
    started = tables.start(it, "Ada")
    assert (started.phase, started.names) == ("playing", ["Bo", "Bandit", "Ada"])
    assert (started.seats_of("Ada"), started.game.players) == ((2,), 3)
    assert started.game.options.bomb == "harsh"


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("add_seat", ["human"]),
        ("set_seat", [0, "random"]),
        ("remove_seat", [0]),
        ("set_starter", [1]),
        ("set_options", [{}]),
        ("set_seat_option", [1, "open_piles", True]),
        ("set_pace", [3]),
        ("start", []),
        ("leave", [0]),
    ],
)
def test_a_guest_cannot_do_the_hosts_job(tables, action, arguments):
    before = lobby(tables, MEMORY)
    with tables.feed(before.id, "Ada"):
        for token in ("Bo", "stranger", "", None):
            with pytest.raises(Forbidden):
                getattr(tables, action)(before.id, token, *arguments)
    assert tables.get(before.id).revision == before.revision


def test_the_lobby_keeps_to_the_games_limits(tables):
    full, two = lobby(tables, RACE, 4), lobby(tables, RACE, 2)
    for attempt in (
        lambda: tables.add_seat(full.id, "Ada", "human"),
        lambda: tables.remove_seat(two.id, "Ada", 1),
        lambda: tables.remove_seat(full.id, "Ada", -1),
        lambda: tables.set_options(two.id, "Ada", {"target": 7}),
        lambda: tables.set_seat_option(two.id, "Ada", 0, "shield", True),
    ):
        with pytest.raises(UserError):
            attempt()
    assert tables.leave(two.id, "Bo", 1).names == ["Ada", ""]
    with pytest.raises(Conflict, match="add a bot"):
        tables.start(two.id, "Ada")


def test_a_double_tap_acts_once(tables):
    before = lobby(tables, seats=4)
    it = before.id
    assert tables.join(it, "Bo", " Bo").revision == before.revision
    tables.remove_seat(it, "Ada", 3, revision=before.revision)
    with pytest.raises(Conflict):
        tables.remove_seat(it, "Ada", 2, revision=before.revision)
    assert tables.start(it, "Ada").revision == tables.start(it, "Ada").revision
    with pytest.raises(Conflict, match="already started"):
        tables.add_seat(it, "Ada", "human")
    tables.finish(it)
    assert tables.rematch(it, "Ada").number == tables.rematch(it, "Bo").number == 2


def test_a_bot_takes_the_name_of_its_new_level(tables):
    it = tables.create(BLUFF, ["random", "human"], "Ada").id
    seat = tables.set_seat(it, "Ada", 0, "easy").seats[0]
    assert (seat.name, seat.bot) == ("Ribbit", "easy")


def test_a_table_cannot_grow_for_ever_but_its_game_can_end(tables, monkeypatch):
    it = tables.started(RACE, options={"turn_limit": 20}).id
    monkeypatch.setattr(next_revision, "MAX_REVISIONS", 1)
    tables.stand_in(it, "Bo", 1)
    assert tables.finish(it).outcome
    with pytest.raises(Conflict, match="Open a new one"):
        tables.rematch(it, "Ada")
    with pytest.raises(Conflict, match="Open a new one"):
        [tables.set_pace(it, "Ada", number / 100) for number in range(100)]
    assert tables.visit(it, "Bo").outcome


def test_a_bots_move_reads_only_the_moves_that_it_has_not_seen(tables, monkeypatch):
    read, moves_after_step = [], State._moves_after
    monkeypatch.setattr(
        State, "_moves_after", lambda *at: read.extend(it := moves_after_step(*at)) or it
    )
    endless = {"game": RACE, "fruits": {"kiwi": [0, 0, 40]}}  # fifteens never make 100
    table = tables.started(RACE, ["random", "random"], edition=endless, options={"turn_limit": 100})
    end = tables.finish(table.id)
    assert 200 < len(read) <= 3 * end.step  # for each bot, and for the record


def test_a_person_may_take_a_bots_name(tables):
    it = tables.create(BLUFF, ["random", "human"], "Ada").id
    assert tables.join(it, "Ada", "pip").names == ["Zest", "pip"]


def test_one_device_holds_several_seats_beside_a_remote_player(tables):
    it = lobby(tables, RACE).id
    tables.join(it, "Ada", "Kid")
    now = tables.start(it, "Ada")
    assert (now.seats_of("Ada"), now.seats_of("Bo"), now.seats_of(None)) == ((0, 2), (1,), ())
    for token in ["Ada", "Ada", "Bo", "Bo", "Ada", "Ada"]:
        now = tables.move(it, token, now.step, now.legal(now.actor)[-1])
    assert now.actor == 0


def test_open_piles_follow_their_player(tables):
    it = lobby(tables, MEMORY, options={**QUICK, "open_piles": [2]}).id
    tables.join(it, "Cy", "Cy")
    tables.set_seat_option(it, "Ada", 1, "open_piles", True)
    tables.set_seat_option(it, "Ada", 2, "open_piles", False)
    tables.set_options(it, "Ada", QUICK)
    tables.set_starter(it, "Ada", tables.get(it).seats[2].id)
    assert tables.start(it, "Ada").game.options.open_piles == (2,)
    tables.finish(it)
    again = tables.play_again(it)
    assert (again.names, again.game.options.open_piles) == (["Ada", "Bo", "Cy"], (1,))


def test_a_rematch_rotates_the_starter_and_keeps_the_tally_and_the_games(tables):
    it = tables.started(seats=["human"] * 3).id
    wins, ends = dict.fromkeys(["Ada", "Bo", "Cy"], 0), []
    for starter in wins:
        end = tables.finish(it)
        for winner in end.outcome.winners:
            wins[end.names[winner]] += 1
        assert end.names[0] == starter
        assert {seat.name: end.setup.wins_of(seat) for seat in end.seats} == wins
        with pytest.raises(Forbidden):
            tables.rematch(it, "watcher")
        assert tables.rematch(it, "Bo").record_id is None
        tables.start(it, "Ada")
        ends.append(end)
    assert [tables.saved_game(end.record_id) for end in ends] == [end.record() for end in ends]


@pytest.mark.long
def test_a_hundred_tables_and_rematches_give_a_hundred_deals(tables):
    deals = set()
    for _ in range(50):
        first = tables.started(RACE, options={"turn_limit": 1})
        tables.finish(first.id)
        deals |= {first.moves, tables.play_again(first.id).moves}
    assert len(deals) == 100


def test_solo_keeps_a_best_score_for_the_same_player_and_options(tables):
    first = tables.started(MEMORY, ["human"], options=QUICK)
    scores = [tables.finish(first.id).outcome.scores[0]]
    assert (first.best, tables.rematch(first.id, "Ada").best) == (None, scores[0])
    scores.append(tables.finish(first.id).outcome.scores[0])
    assert tables.started(MEMORY, ["human"], options=QUICK).best == max(scores)
    assert tables.started(MEMORY, ["human"]).best is None
    other = tables.create(MEMORY, ["human"], "Bo", options=QUICK, autostart=True)
    assert tables.join(other.id, "Bo", "Ada").best is None


@pytest.mark.long
@pytest.mark.parametrize("moves_before_leaving", range(6))
def test_the_rest_finish_whenever_the_host_leaves(tables, moves_before_leaving, monkeypatch):
    monkeypatch.setattr(table, "PATIENCE", 0)
    it = lobby(tables, seats=2, options={"modules": "draft"}).id
    now = tables.start(it, "Ada")
    for _ in range(moves_before_leaving):
        now = tables.move(it, now.names[now.actor], now.step, now.legal(now.actor)[0])
    tables.stand_in(it, "Bo", 0)
    assert tables.finish(it).seats[0].stand_in


def test_a_stand_in_hands_the_seat_back(tables, monkeypatch):
    monkeypatch.setattr(table, "PATIENCE", 0)
    it = tables.started(RACE, pace=10).id
    tables.stand_in(it, "Bo", 0)
    with tables.feed(it, "Ada") as hear:
        assert hear().table.seats[0].stand_in is None
    tables.stand_in(it, "Ada", 0)
    with tables.feed(it, "Ada") as hear:
        assert hear().table.seats[0].stand_in, "she called it herself"
    with pytest.raises(Forbidden):
        tables.end_stand_in(it, "Bo", 0)
    assert tables.end_stand_in(it, "Ada", 0).seats[0].stand_in is None
    now = tables.stand_in(it, "Ada", 0)
    assert tables.move(it, "Ada", now.step, "draw").seats[0].stand_in is None


def test_a_stand_in_ends_with_its_game(tables):
    it = tables.started().id
    tables.stand_in(it, "Bo", 1)
    tables.finish(it)
    assert [seat.stand_in for seat in tables.play_again(it).seats] == [None, None]


def test_a_box_is_stored_once_however_often_the_settings_change(tables):
    it = lobby(tables, RACE, 2).id
    boxes = [{"game": RACE, "name": name, "fruits": {"kiwi": [30, 0, 0]}} for name in ("A", "B")]
    for number in range(6):
        tables.set_game(it, "Ada", RACE, boxes[number % 2])
        tables.set_closed(it, "Ada", number % 2 == 0)
    store = tables.server.tables.registry._store
    changes = store.changes_after(it, 0)
    assert str(changes).count("kiwi") == 2
    assert table.Table.rebuilt(store.table_row(it), changes).game.edition.name == "B"


def test_presence_and_reactions_are_told_but_not_stored(tables):
    before = tables.started()
    it = before.id
    with tables.feed(it, "Ada") as hear:
        assert hear().table.present == {0}
        with tables.feed(it, "Bo"), tables.feed(it, None):
            update = hear()
            assert (update.kind, update.events(0)) == ("presence", ())
            assert (update.table.present, update.table.watchers) == ({0, 1}, 1)
        assert hear().table.present == {0}
        tables.react(it, "Bo", "clap", 0)
        tables.react(it, None, "wow", 0)
        assert [hear().reaction, hear().reaction] == [Reaction(1, "clap"), Reaction(None, "wow")]
    with pytest.raises(UserError):
        tables.react(it, "Bo", "<script>")
    assert tables.get(it).revision == before.revision


def test_a_feed_that_nobody_reads_ends_instead_of_growing(tables):
    feed, now = Feed(""), tables.started()
    for _ in range(10 * MAX_LAG):
        feed.put(Update("reaction", now, Reaction(None, "wow")))
        feed.put(Update("presence", now))
    assert asyncio.run(anext(feed)).kind == "reaction"
    for _ in range(MAX_LAG + 1):
        feed.put(Update("change", now))
    with pytest.raises(StopAsyncIteration):
        asyncio.run(anext(feed))


def test_a_code_finds_its_table_however_it_is_typed(tables):
    now = tables.started()
    assert tables.find(f" {now.code[:3].lower()}-{now.code[3:]} ") == now.id
    with pytest.raises(NotFound):
        tables.find("AAAAAA\x00")


def test_a_browser_finds_its_own_tables_again(tables):
    hosted = tables.create(RACE, ["human", "human"], "Di").id
    joined, left = lobby(tables).id, lobby(tables).id
    for it in (joined, left):
        tables.join(it, "Di", "Di")
    tables.leave(left, "Di", 2)
    tables.start(joined, "Ada")
    assert [(it.id, it.phase) for it in tables.tables_for_device("Di")] == [
        (joined, "playing"),
        (hosted, "lobby"),
    ]
    assert tables.tables_for_device(None) == []


def test_an_uploaded_record_is_checked_and_kept_once(tables):
    record = tables.finish(tables.started().id).record()
    short = {key: record[key] for key in ("format", "game", "players", "names", "moves")}
    record_id = tables.save_game(short)
    assert (tables.save_game(record), tables.saved_game(record_id)) == (record_id, record)
    for bad in ({**short, "moves": ["keep first"]}, {**short, "names": [1, 2]}, {"game": []}, {}):
        with pytest.raises(UserError):
            tables.save_game(bad)
    with pytest.raises(NotFound):
        tables.saved_game("0" * 24)


def test_piled_up_reviews_are_refused_and_play_goes_on(tables):
    release, server = threading.Event(), tables.server
    jobs = [
        asyncio.run_coroutine_threadsafe(server.tables.work(release.wait, PATIENCE), server.loop)
        for _ in range(16)
    ]
    try:
        with pytest.raises(Unavailable, match="busy"):
            tables.work(time.time)
        end = tables.finish(tables.started(seats=["human", "medium"]).id)
        assert fruitbowl.replay(end.record()).outcome.scores == end.outcome.scores
    finally:
        release.set()
    wait_for(lambda: all(job.done() for job in jobs))
    assert tables.work(max, 1, 2) == 2
