"""Playing on from a replay, and a player's habits."""

import pytest
from playwright.sync_api import expect

from fruitbowl import bots
from tests.api import BLUFF, GAMES, MEMORY, RACE, Api, Direct
from tests.positions import finished
from tests.web.pages.replays.test_replays import saved
from tests.web.pages.visitors import check_screen, connected, finish, started, token

OPTIONS = {BLUFF: {"modules": "draft"}, MEMORY: {"set_aside": 80}, RACE: {"target": 50}}


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_past_is_kept_and_the_cards_to_come_are_dealt_afresh(server, game):
    end, tables, futures = finished(game, **OPTIONS[game]), Direct(server), set()
    link, moves = saved(server, end), end.record()["moves"]
    shared = [step for step, move in enumerate(moves) if not move.startswith("deal")][3]
    with Api(server.url, cookies={"fruitbowl-token": token("Ada")}) as browser:
        for seat in (0, 1, 0):
            answer = browser.post(f"{link}/play", data={"move": 3, "seat": seat, "level": "easy"})
            table = tables.get(answer.headers["location"].removeprefix("/t/"))
            assert (table.seats_of(token("Ada")), table.seats[1 - seat].bot) == ((seat,), "easy")
            assert table.game.options == end.game.options
            tables.stand_in(table.id, token("Ada"), seat)
            table = tables.finish(table.id)
            assert list(table.moves[:shared]) == moves[:shared]
            assert "played-on" in table.setup.unrated_reasons
            futures.add(tuple(move for move in table.moves[shared:] if move.startswith("deal")))
    assert len(futures) == 3


def test_playing_on_from_a_review_seats_the_same_opponent(server):
    tables = Direct(server)
    end = tables.finish(tables.started(BLUFF, ["human", "level:1"]).id)
    with Api(server.url) as browser:
        answer = browser.post(f"/review/{end.record_id}/play", data={"move": 1, "seat": 0})
    table = tables.get(answer.headers["location"].removeprefix("/t/"))
    assert [seat.bot for seat in table.seats] == [None, "level:1"]


@pytest.mark.parametrize(
    ("form", "reason"),
    [({"move": 9999}, "is over there"), ({"seat": 2}, "no such seat"), ({"level": "os:x"}, "os:x")],
)
def test_a_wrong_start_is_explained(server, form, reason):
    link = saved(server, finished(RACE, target=20))
    with Api(server.url) as browser:
        answer = browser.post(f"{link}/play", data={"move": 1, "seat": 0, **form})
    assert (answer.status_code, reason in answer.text) == (422, True)


@pytest.mark.slow
def test_a_seat_is_taken_at_the_move_on_show_and_the_game_is_not_rated(server, visit):
    page = visit(saved(server, finished(MEMORY, set_aside=85)) + "?move=1")
    page.get_by_role("link", name="Next move").click()
    expect(page.locator("#count")).to_contain_text("Move 2 of")
    page.get_by_role("button", name="Play on").click()
    expect(page.locator("#from-move")).to_have_value("2")
    check_screen(page)
    page.get_by_role("button", name="Play as Pip").click()
    page.wait_for_url("**/t/*")
    finish(connected(page))
    page.goto(server.url)
    expect(page.locator("#finished")).to_contain_text("Not rated: played on from a replay")


def play_honestly(server, name):
    tables, table = Direct(server), started(server, BLUFF, name, "Rival")
    players = [bots.create("honest", table.game, seat, seat) for seat in range(2)]
    while table.phase == "playing":
        for seat, player in enumerate(players):
            for event in table.events(seat):
                player.observe(event)
        actor = table.actor
        move = players[actor].choose(table.view(actor), table.legal(actor))
        table = tables.move(table.id, token(table.names[actor]), table.step, move)
    return table


def test_habits_are_read_from_a_history_and_shown_only_to_their_player(server):
    address = f"/player/{play_honestly(server, 'Truthful').seats[0].player}/habits/{BLUFF}"
    with Api(server.url, cookies={"fruitbowl-token": token("Truthful")}) as own:
        assert "Nothing stands out" in own.get(address).text
        for _ in range(4):
            play_honestly(server, "Truthful")
        assert address in own.get(address.partition("/habits")[0]).text
        page = own.get(address).text
        assert "latest 5 games" in page
        assert "you told the truth" in page
    with Api(server.url, cookies={"fruitbowl-token": token("Rival")}) as friend:
        assert friend.get(address).status_code == 403
        assert address not in friend.get(address.partition("/habits")[0]).raise_for_status().text
