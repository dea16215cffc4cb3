"""Twin tests on the very bytes that a browser is sent: its page, and every frame of its socket."""

import re
from contextlib import ExitStack

import pytest

from tests.api import BLUFF, MEMORY, RACE, Api, Direct
from tests.boards.scenes import html_in
from tests.web.pages.visitors import started, token
from tests.web.pages.wire import Wire


@pytest.fixture
def sent(server, dealer):
    """All that one browser is sent of a stacked game: live, for a bad move, and after a reload."""

    def sent(game, cards, moves, *, to, seats=("Ada", "Bo", "Cy"), after=0, **setup):
        dealer.reset(*cards)
        tables, table = Direct(server), started(server, game, *seats, **setup)

        def play(table, move):
            device = seats[table.actor].split("@")[-1]
            return tables.move(table.id, token(device), table.step, move)

        for move in moves[:after]:
            table = play(table, move)
        with ExitStack() as stack:
            wire = Wire(server, table, token(to), stack)
            for move in moves[after:]:
                wire.catch_up(table := play(table, move))
            assert "refusal" in wire.ask(do="move", step=table.step, value=NONSENSE[game])
            wire.reload()
            return wire.text

    return sent


NONSENSE = {BLUFF: "say 1 mango, 1 bomb", MEMORY: "pass", RACE: "wipe"}


@pytest.mark.parametrize(
    ("cards", "others", "statement"),
    [
        (["yellow-3", "green-3"], ["green-3", "yellow-3"], "say 3 bananas, 1 coconut"),
        (["yellow-2", "coconut"], ["yellow-5", "yellow-1"], "say 2 bananas, 1 banana"),
    ],
)
def test_only_the_neighbour_is_sent_the_two_cards(sent, cards, others, statement):
    for name in ("Ada", "Bo", "Cy", "Watcher"):
        one, other = (sent(BLUFF, deal, [statement], to=name) for deal in (cards, others))
        assert (one != other) == (name == "Bo"), name


def test_a_drawn_card_goes_to_its_drawer_alone(sent):
    for name in ("Ada", "Bo", "Watcher"):
        one, other = (
            sent(MEMORY, ["papaya-1", card], ["draw left"], to=name) for card in ("fig-2", "fig-5")
        )
        assert (one != other) == (name == "Ada"), name


@pytest.mark.parametrize(("open_piles", "told"), [([], False), ([0], True)])
def test_a_spoiled_pile_looks_like_a_sound_one(sent, open_piles, told):
    moves = ["draw left", "keep"] * 3 + ["draw right"]
    setup = {"to": "Ada", "seats": ["Ada"], "after": 6, "options": {"open_piles": open_piles}}
    sound, spoiled = (
        sent(MEMORY, ["papaya-1", first, "fig-2", "fig-3", "fig-1"], moves, **setup)
        for first in ("fig-1", "fig-2")
    )
    assert (sound != spoiled) == told


def hands(hidden):
    """Ada's hand and her first draw hold the `hidden` card; everything else is the same."""
    ada, bo = [hidden, "pear-5", *["apple-5"] * 4], ["grape-5"] * 3 + ["grape-10"] * 3
    return [*ada, *bo, hidden]


def test_a_hand_and_its_draws_go_to_their_owner_alone(sent):
    for name in ("Ada", "Bo", "Watcher"):
        one, other = (
            sent(RACE, hands(card), ["draw", "bank pear-5"], to=name, seats=["Ada", "Bo"])
            for card in ("cherry-15", "crazy-coconut")
        )
        assert (one != other) == (name == "Ada"), name


def test_a_covered_device_is_sent_no_hand(sent):
    one, other = (
        sent(RACE, hands(card), ["draw", "bank pear-5"], to="Ada", seats=["Ada", "Bo@Ada"])
        for card in ("cherry-15", "crazy-coconut")
    )
    assert "Pass the device to Bo" in re.sub("<.*?>", "", one)
    assert one == other


def test_the_cover_lifts_for_one_turn_and_not_for_a_late_tap(server, dealer):
    def has_the_card(frame):
        return 'href="#card-cherry-15"' in html_in(frame)

    dealer.reset(*hands("cherry-15"))
    table = started(server, RACE, "Ada", "Bo@Ada", "Cy")
    with ExitStack() as stack:
        wire = Wire(server, table, token("Ada"), stack)
        assert not has_the_card(wire.latest)
        assert wire.ask(do="uncover", step=table.step)["seat"] == 0
        assert has_the_card(wire.latest)
        step = wire.ask(do="move", step=table.step, value="draw")["at"]["step"]
        passed = wire.ask(do="move", step=step, value="bank pear-5")
        assert passed["seat"] is None
        assert passed["cues"]
        assert not re.search("cherry.15", wire.heard[-1])
        assert wire.ask(do="uncover", step=step)["seat"] is None


def test_nothing_that_others_are_sent_works_as_a_token(server):
    table = started(server, RACE, "Ada", "Bo")
    with ExitStack() as stack:
        assert token("Ada") not in Wire(server, table, token("Ada"), stack).text
        assert table.seats[0].devices[0] not in Wire(server, table, token("Bo"), stack).text
        for guess in ("", "Ada", table.id, table.code, table.seats[0].devices[0]):
            wire = Wire(server, table, guess, stack)
            assert wire.latest["seat"] is None
            assert "refusal" in wire.ask(do="move", step=table.step, value="draw")
    assert Direct(server).get(table.id).step == table.step


def test_fetching_an_invitation_changes_nothing(server):
    tables = Direct(server)
    table = tables.create(BLUFF, ["human"] * 2, token("Ada"))
    with Api(server.url, follow_redirects=True) as preview:
        for path in (f"/t/{table.id}", f"/t/{table.id}/qr.svg", f"/?code={table.code}"):
            preview.get(path).raise_for_status()
        assert table.id not in preview.get("/").text
    assert tables.get(table.id).revision == table.revision


def test_a_table_in_play_has_no_replay(server):
    table = started(server, MEMORY, "Ada", "Bo")
    with Api(server.url, headers={"Cookie": f"fruitbowl-token={token('Ada')}"}) as browser:
        assert "/replay/" not in browser.get(f"/t/{table.id}").text
        assert browser.get(f"/replay/{table.id}").status_code == 404
        assert browser.get(f"/replay/{table.id}/download").status_code == 404


@pytest.mark.parametrize(
    "command",
    [
        {"do": "start"},
        {"do": "add-seat"},
        {"do": "set-seat", "seat": 0, "value": "random"},
        {"do": "remove-seat", "seat": 0},
        {"do": "starter", "value": "2"},
        {"do": "seat-option", "seat": 0, "value": "open_piles", "on": True},
        {"do": "rules", "form": {"genius": "false"}},
        {"do": "pace", "value": "9"},
        {"do": "leave", "seat": 0},
        {"do": "react", "value": "<b>"},
        {"do": "dance"},
    ],
    ids=lambda command: command["do"],
)
def test_a_guest_is_refused_what_their_page_has_no_button_for(server, command):
    tables = Direct(server)
    table = tables.create(MEMORY, ["human"] * 3, token("Ada"))
    table = tables.join(table.id, token("Ada"), "Ada")
    with ExitStack() as stack:
        guest = Wire(server, table, token("Bo"), stack)
        assert "refusal" in guest.ask(revision=table.revision, **command)
    assert tables.get(table.id).revision == table.revision
