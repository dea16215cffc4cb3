"""Keys bring a player back anywhere, and two players who are one person can be merged."""

import math

import pytest

from fruitbowl.tables.players import keys
from fruitbowl.tables.store.history import recount
from fruitbowl.tables.store.rows import totals
from tests.api import BLUFF, MEMORY, RACE, refused

SHORT = {"options": {"set_aside": 89}}


def with_keys(tables, method, *args):
    return tables.server.call(getattr(tables.server.tables.keys, method)(*args))


def player_on(tables, token):
    (player,) = tables.players("on", token)
    return player


def stored(tmp_path):
    return b"".join(path.read_bytes() for path in tmp_path.glob("tables.db*"))


def test_a_key_is_hard_to_guess():
    assert keys.KEY_LENGTH * math.log2(len(set(keys.WORDS))) > 54
    assert all(word.isalpha() and word.islower() and len(word) > 2 for word in keys.WORDS)


@pytest.mark.parametrize(
    "typed",
    [
        "Apple Otter zebra MINT kite moon ",
        "1. apple\n2. otter\n3. zebra\n4. mint\n5. kite\n6. moon",
        "apple,otter,\u00a0zebra; mint–kite moon.",
        "ａｐｐｌｅ otter zebra mintkite moon",
        "https://old-address.example/continue#apple-otter-zebra-mint-kite-moon",
    ],
)
def test_a_key_is_read_as_people_type_it(typed):
    assert "".join(keys.words_in(typed)) == "appleotterzebramintkitemoon"
    assert keys.words_in("https://old-address.example/continue#BCDFGHJK") == []


def test_a_key_brings_back_the_seat_and_the_hosts_role_until_it_is_revoked(either, tmp_path):
    table = either.started(RACE)
    ada = player_on(either, "Ada")
    with refused("not-your-player"):
        with_keys(either, "make", "Bo", ada.id)
    words = with_keys(either, "make", "Ada", ada.id)
    for device in ("tablet", "new phone"):
        assert with_keys(either, "use", device, words) == ada.id
        assert list(either.visit(table.id, device).seats_of(device)) == [0]
        assert either.set_closed(table.id, device, on=False)
    assert not any(sign.join(words).encode() in stored(tmp_path) for sign in ("", " ", "-"))

    newer = with_keys(either, "make", "tablet", ada.id)
    with refused("no-key"):
        with_keys(either, "use", "thief", words)
    with refused("not-your-player"):
        with_keys(either, "revoke", "Bo", ada.id)
    with_keys(either, "revoke", "Ada", ada.id)
    with refused("no-key"):
        with_keys(either, "use", "thief", newer)
    assert either.players("on", "thief") == []


def test_a_deleted_players_key_opens_nothing(tables):
    tables.started()
    ada = player_on(tables, "Ada")
    words = with_keys(tables, "make", "Ada", ada.id)
    tables.players("delete", ada.id)
    with refused("no-key"):
        with_keys(tables, "use", "phone", words)


def against_bo(tables, token, name, game=MEMORY):
    table = tables.create(
        game, ["human"] * 2, token, autostart=True, **SHORT if game == MEMORY else {}
    )
    tables.join(table.id, token, name)
    table = tables.join(table.id, "Bo", "Bo")
    while table.phase == "playing":
        mover = token if table.actor == 0 else "Bo"
        table = tables.move(table.id, mover, table.step, table.legal(table.actor)[0])
    return table


def counts(connection):
    rows = connection.execute(totals.select())
    return {(it.player, it.game, it.rival): (it.played, it.won, it.lost) for it in rows}


def test_a_merged_player_has_the_games_seats_key_and_rating_of_both(either, tmp_path):
    for _ in range(2):
        against_bo(either, "old phone", "Zebedee", BLUFF)
    newer = against_bo(either, "new phone", "Zeb", BLUFF)
    against_bo(either, "new phone", "Zeb")
    old, new, bo = (player_on(either, token) for token in ("old phone", "new phone", "Bo"))
    words = with_keys(either, "make", "old phone", old.id)

    def rating(token, player):
        found = either.statistics("figures", token, player.id).totals
        return next(it.mu for it in found if (it.game, it.rival) == (BLUFF, ""))

    before = rating("old phone", old), rating("Bo", bo)
    either.players("merge", new.id, old.id)
    assert player_on(either, "old phone") == player_on(either, "new phone") == new
    assert (rating("old phone", new), rating("Bo", bo)) == before != (None, None)
    assert len(either.statistics("games", [new], 10)) == 4
    assert len(either.tables_for_device("new phone")) == 4
    assert list(either.visit(newer.id, "old phone").seats_of("old phone")) == [0]
    assert with_keys(either, "use", "tablet", words) == new.id
    with either.server.tables.registry._store.engine.connect() as connection:
        added_up = counts(connection)
        recount(connection)
        assert counts(connection) == added_up

    either.players("delete", new.id)
    for path in tmp_path.glob("tables.db*"):
        assert b"Zeb" not in path.read_bytes()


def test_somebody_who_came_back_as_a_stranger_and_waits_on_the_bench_gets_their_seat(tables):
    table = tables.started(RACE)
    tables.join(table.id, "new phone", "Ada again")
    ada, again = player_on(tables, "Ada"), player_on(tables, "new phone")
    tables.players("merge", again.id, ada.id)
    table = tables.visit(table.id, "new phone")
    assert (list(table.seats_of("new phone")), table.setup.bench) == ([0], ())
    assert table.setup.host_player == again.id


def test_two_who_are_or_were_in_one_game_cannot_be_merged(tables):
    table = tables.started(MEMORY, **SHORT)
    ada, bo = player_on(tables, "Ada"), player_on(tables, "Bo")
    with refused("two-people"):
        tables.players("merge", ada.id, bo.id)
    tables.finish(table.id)
    tables.server.call(tables.server.tables.owner.delete_table(table.id))
    with refused("two-people"):
        tables.players("merge", ada.id, bo.id)
    with refused("same-player"):
        tables.players("merge", ada.id, ada.id)
    assert (player_on(tables, "Ada"), player_on(tables, "Bo")) == (ada, bo)
