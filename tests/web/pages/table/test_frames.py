"""What a real table sends to a page, read without a browser."""

import re
from contextlib import ExitStack

import pytest

from tests.api import BLUFF, MEMORY, RACE, Api, Direct
from tests.boards.scenes import cues_in, html_in
from tests.web.pages.visitors import sensible, started, token
from tests.web.pages.wire import Wire


@pytest.fixture
def wire(server):
    with ExitStack() as stack:
        yield lambda table, name: Wire(server, table, token(name), stack)


def moved(server, table, *moves, device=None):
    for move in moves:
        sender = token(device or table.names[table.actor])
        table = Direct(server).move(table.id, sender, table.step, move)
    return table


def prompt_of(frame):
    return re.sub("<.*?>", "", frame["regions"]["prompt"])


def test_a_shared_phone_covers_the_pair_that_follows_a_reveal(server, dealer, wire):
    dealer.reset("yellow-2", "yellow-1", "coconut", "green-3")
    table = started(server, BLUFF, "Ada", "Bo@Ada")
    table = moved(server, table, "say 2 bananas, 1 banana", device="Ada")
    phone = wire(table, "Ada")
    assert phone.ask(do="uncover", step=table.step)["legal"]
    table = moved(server, table, "keep first", device="Ada")
    frame = phone.catch_up(table)
    assert prompt_of(frame) == "Pass the device to Ada"
    assert {cue.get("card") for cue in cues_in(frame)} == {None, "yellow-2", "yellow-1"}
    assert "#card-coconut" not in html_in(frame)
    assert "#card-coconut" in html_in(phone.ask(do="uncover", step=table.step))


@pytest.mark.parametrize("open_piles", [[], [0]])
def test_the_bulb_is_there_only_if_it_gives_a_hint(server, wire, open_piles):
    table = started(server, MEMORY, "Ada", "Bo", options={"open_piles": open_piles})
    assert ('id="hint"' in html_in(wire(table, "Ada").latest)) == bool(open_piles)


def test_the_prompt_names_the_attacker_until_the_victim_has_played(server, dealer, wire):
    hands = [*["pear-5"] * 2, *["apple-5"] * 4, *["grape-5"] * 3, *["grape-10"] * 3]
    third = [*["cherry-5"] * 3, *["cherry-10"] * 3]
    dealer.reset(*hands, *third, "pear-10", "cantaloupe-grape-pear")
    table = moved(
        server,
        started(server, RACE, "Ada", "Bo", "Cy"),
        *("draw", "discard pear-5", "draw", "attack 0 with cantaloupe-grape-pear"),
        *("draw", "bank cherry-5", "draw"),
    )
    page = wire(table, "Ada")
    assert prompt_of(page.latest) == "Bo attacked you! Your turn: play one card"
    assert prompt_of(page.catch_up(moved(server, table, "pay pear-5"))) == "Bo is playing"


def test_a_conceded_game_shows_no_scores_and_is_not_counted(server, wire):
    table = started(server, MEMORY, "Ada", "Bo")
    page = wire(table, "Bo")
    frame = page.catch_up(Direct(server).concede(table.id, token("Ada"), 0))
    assert prompt_of(frame) == "Bo wins!"
    assert not re.findall('<progress|class="total"|closing-words', html_in(frame))
    assert cues_in(frame) == []
    assert "Ada</bdi> concedes." in html_in(frame)
    later = html_in(wire(table, "Watcher").latest)
    assert re.findall('id="seat-(.)"[^>]*>\\s*<p class="result conceded"', later) == ["0"]


def test_the_scores_invite_a_tap_until_there_is_other_news(server, wire):
    table = started(server, RACE, "Ada", "Bo", options={"target": 20})
    page = wire(table, "Bo")
    while table.phase == "playing":
        table = moved(server, table, sensible(table.legal(table.actor)))
    assert "Tap a player" in html_in(page.catch_up(table))
    assert "Tap a player" not in html_in(wire(table, "Watcher").latest)
    frame = page.catch_up(Direct(server).join(table.id, token("Cy"), "Cy"))
    assert (frame["regions"]["note"], "Cy" in frame["regions"]["news"]) == ("", True)


@pytest.mark.parametrize(("pace", "speed"), [(None, 1), (0.4, 1.5), (2.5, 0.6)])
def test_the_cues_follow_the_pace_of_the_bots(server, wire, pace, speed):
    assert wire(started(server, MEMORY, "Ada", "Bo", pace=pace), "Ada").latest["speed"] == speed


def test_three_bots_speed_the_cues_up_but_a_card_to_remember_lies_as_long(server, wire):
    table = started(server, MEMORY, "Ada", "easy", "easy", "easy")
    watcher = wire(table, "Watcher")
    watcher.catch_up(moved(server, table, "take"))
    frame = next(frame for frame in watcher.frames if cues_in(frame))
    held = [cue["ms"] / frame["speed"] for cue in cues_in(frame) if cue["kind"] == "pause"]
    assert (frame["speed"], held) == (1.5, [700])


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        (MEMORY, ["take", "draw left", "keep", "draw left", "discard", "draw middle"]),
        (MEMORY, ["take", "draw right", "keep", "draw middle", "discard", "draw middle"]),
        (BLUFF, ["keep first", "say 2 bananas, 3 bananas", "keep second"]),
    ],
)
def test_a_guided_game_goes_on_to_its_end_after_any_move_that_its_words_allow(server, game, moves):
    with Api(server.url) as api:
        frames = api.get(f"/learn/{game}/frames", params={"move": moves}).json()
        assert api.get(f"/learn/{game}/frames", params={"move": "pass"}).status_code == 404
    assert prompt_of(frames[-1]) == "Rookie wins!"
