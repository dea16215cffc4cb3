"""One table for several games: who stays, who waits, who hosts."""

import pytest

from tests.api import BLUFF, MEMORY, NAMES, RACE, Api, Direct, refused
from tests.serving import serving

SHORT = {"options": {"set_aside": 89}}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("evening"), pace=0) as server:
        yield Direct(server)


def lobby(tables, game=MEMORY, people=2, seats=4, **more):
    table = tables.create(game, ["human"] * seats, "Ada", **more)
    for name in NAMES[:people]:
        table = tables.join(table.id, name, name)
    return table


def named(table, name):
    return next(seat for seat in table.setup.everybody if seat.name == name)


def company(table):
    return {seat.name: (seat.character, table.setup.wins_of(seat)) for seat in table.setup.people}


def test_everybody_stays_for_another_game_with_their_character_and_wins(tables):
    it = lobby(tables, people=3, **SHORT).id
    tables.start(it, "Ada")
    over = tables.finish(it)
    assert tables.next_game(it, "Bo").phase == "lobby"
    tables.set_game(it, "Ada", RACE)
    tables.set_options(it, "Ada", {"target": 20, "turn_limit": 5})
    second = tables.start(it, "Ada")
    assert (second.game_name, second.names, second.code) == (RACE, ["Bo", "Cy", "Ada"], over.code)
    assert company(second) == company(over)
    end = tables.finish(it)
    wins = len(over.outcome.winners) + len(end.outcome.winners)
    assert sum(end.setup.wins.values()) == wins
    assert sum(it.wins.total() for it in tables.statistics("standings", "Cy", end).values()) == wins


def test_a_bot_for_two_players_does_not_stand_in_the_way_of_the_next_game(tables):
    box = {"game": BLUFF, "deck": {"2": {"yellow-1": 2, "yellow-5": 1}, "3": {"yellow-1": 8}}}
    it = tables.finish(tables.started(BLUFF, ["human", "perfect"], edition=box).id).id
    assert [seat.bot for seat in tables.next_game(it, "Ada").seats] == ["perfect", None]
    assert [seat.bot for seat in tables.set_game(it, "Ada", BLUFF).seats] == ["perfect", None]


def test_a_late_tap_about_somebody_who_has_gone_does_not_reach_the_next_comer(tables):
    table = lobby(tables, people=3, seats=3)
    tables.remove_seat(table.id, "Ada", 2)
    tables.join(table.id, "Di", "Di")
    with refused("stale"):
        tables.make_host(table.id, "Ada", named(table, "Cy").id)


def test_a_program_on_the_bench_that_joins_again_is_told_so(tables):
    with Api(tables.server.url) as api:
        created = api.create(BLUFF, ["human"] * 3).json()
        api.join(created["id"], "Rob", key="the same key").raise_for_status()
        rob = named(tables.get(created["id"]), "Rob")
        tables.sit_out(created["id"], created["host_token"], rob.id)
        assert api.join(created["id"], "Rob", key="the same key").status_code == 409


def test_a_latecomer_sits_down_at_the_next_game_in_a_bots_place(tables):
    it = tables.started(MEMORY, ["human", *["random"] * 4], **SHORT).id
    assert [seat.name for seat in tables.join(it, "Bo", "Bo").setup.bench] == ["Bo"]
    assert tables.get(it).seats_of("Bo") == ()
    tables.finish(it)
    table = tables.rematch(it, "Ada")
    assert (table.phase, table.setup.bench) == ("lobby", ())
    assert sorted(seat.bot or seat.name for seat in table.seats) == ["Ada", "Bo", *["random"] * 3]


def test_wins_stay_with_a_player_who_leaves_and_do_not_go_with_a_name(tables):
    it = tables.started(RACE, ["human", "human", "random"]).id
    tables.concede(it, "Ada", 0)
    tables.concede(it, "Bo", 1)
    tables.next_game(it, "Ada")
    tables.set_starter(it, "Ada", named(tables.get(it), "Bo").id)
    tables.remove_seat(it, "Ada", tables.get(it).names.index("Pip"))
    tables.start(it, "Ada")
    tables.concede(it, "Ada", 1)
    tables.leave(it, "Bo", tables.next_game(it, "Ada").names.index("Bo"))
    tables.join(it, "Bo", "Bo")
    table = tables.join(it, "Cy", "Pip")
    standings = tables.statistics("standings", "Ada", table)
    assert {it.name: table.setup.wins_of(it) for it in table.setup.people} == {
        "Ada": 0, "Bo": 1, "Pip": 0,
    }  # fmt: skip
    assert {key: it.wins.total() for key, it in standings.items() if +it.wins} == table.setup.wins
    assert named(table, "Pip").tally_key not in standings


def test_somebody_sits_one_out_and_comes_back(tables):
    table = lobby(tables, people=3, **SHORT)
    it, cy = table.id, named(table, "Cy").id
    tables.sit_out(it, "Cy", cy)
    assert tables.start(it, "Ada").names == ["Ada", "Bo"]
    tables.finish(it)
    assert "Cy" in tables.next_game(it, "Ada").names
    assert "Cy" not in tables.sit_out(it, "Cy", cy).names
    assert "Cy" in tables.sit_out(it, "Cy", cy, False).names


def test_with_too_few_seats_the_last_to_come_watch_until_there_is_room(tables):
    it = lobby(tables, BLUFF, people=6, seats=6).id
    table = tables.set_game(it, "Ada", RACE)
    assert (table.names, [seat.name for seat in table.setup.bench]) == (NAMES[:4], NAMES[4:])
    assert tables.set_game(it, "Ada", BLUFF).names == NAMES


def test_a_stand_in_stays_while_another_child_plays_on_the_same_phone(tables):
    it = lobby(tables, people=1).id
    tables.join(it, "Ada", "Kit")
    table = tables.start(it, "Ada")
    tables.stand_in(it, "Ada", 1)
    tables.visit(it, "Ada")
    assert tables.move(it, "Ada", table.step, "take").seats[1].stand_in
    assert not tables.end_stand_in(it, "Ada", 1).seats[1].stand_in


def test_a_player_hosts_while_the_host_is_away_but_has_no_power_over_seats(tables):
    it = lobby(tables).id
    with tables.feed(it, "Bo"):
        with tables.feed(it, "Ada"), refused("stale"):
            tables.act_as_host(it, "Bo")
        with refused("host-only"):
            tables.start(it, "Bo")
        tables.act_as_host(it, "Bo")
        assert tables.set_game(it, "Bo", RACE).game_name == RACE
        with refused("host-only"):
            tables.remove_seat(it, "Bo", 0)
        tables.visit(it, "Ada")
        with refused("host-only"):
            tables.start(it, "Bo")


def test_a_removed_player_is_kept_out_until_the_host_relents(tables):
    it = lobby(tables).id
    tables.set_seat(it, "Ada", 1, "human")
    for name in ("Bo", "Not Bo"):
        with refused("removed"):
            tables.join(it, "Bo", name)
    tables.let_back_in(it, "Ada")
    assert "Bo" in tables.join(it, "Bo", "Bo").names


def test_a_closed_table_shows_its_game_to_its_players_alone(tables):
    it = lobby(tables).id
    tables.set_closed(it, "Ada", True)
    tables.join(it, "Cy", "Cy")
    tables.start(it, "Ada")
    assert tables.visit(it, "Cy").phase == "playing"
    for look in (tables.visit, tables.look):
        with refused("closed"):
            look(it, "Di")
    with refused("closed"):
        tables.join(it, "Di", "Di")


def test_a_table_is_listed_only_while_its_host_says_so(tables):
    it = lobby(tables).id
    assert tables.listed() == []
    tables.set_listed(it, "Ada", True)
    assert [table.id for table in tables.listed()] == [it]
    tables.set_listed(it, "Ada", False)
    assert tables.listed() == []


def test_a_program_is_never_handed_another_game(tables):
    it = lobby(tables, people=1, **SHORT).id
    with Api(tables.server.url) as api:
        token = api.join(it, "Robot").json()["token"]
        with api.live(it, token) as live:
            assert live.next()["seat"] == 1
            assert "Robot" not in tables.set_game(it, "Ada", RACE).names
            assert live.next()["error"]["code"] == "game-changed"
        assert api.look(it, token).status_code == 403
