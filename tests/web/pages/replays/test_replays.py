"""Every step of a replay is told, and its links keep the move."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from fruitbowl.coach.decisions import walk_decisions
from tests.api import BLUFF, MEMORY, RACE
from tests.positions import finished
from tests.web.pages.visitors import open_menu, switch_language


def saved(server, end):
    record = json.loads(json.dumps(end.record(["Ada", "Pip"])))
    return (
        f"{server.url}/replay/{server.call(server.tables.saved_games.upload('Uploader', record))}"
    )


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "options"),
    [(BLUFF, {"modules": "draft"}), (MEMORY, {"set_aside": 85}), (RACE, {"target": 20})],
)
def test_every_move_is_told_under_its_own_number(server, name, options):
    end = finished(name, **options)
    link = saved(server, end)
    for state, decision in walk_decisions(end):
        if decision and decision.number <= 16:
            answer = httpx.get(f"{link}/frame?move={decision.number}&cues=false", timeout=200)
            regions, name = answer.json()["regions"], ["Ada", "Pip"][decision.seat]
            assert f"Move {decision.number} of" in regions["stage"]
            if decision.played == "draw":
                card = state.game.card_name(end.record()["moves"][state.step + 1].split()[1])
                assert f"{name}</bdi> draws {card}" in regions["prompt"]
            else:
                assert name in re.search('id="news">(.*?)</span>', regions["stage"])[1]


def test_the_shared_link_and_the_other_language_keep_the_move(server, visit):
    link = saved(server, finished(RACE, target=20))
    assert f'value="{link}?move=2"' in httpx.get(f"{link}?move=2", timeout=200).text
    page = visit(f"{server.url}/replay")
    page.goto(f"{link}?move=2")
    page.get_by_role("link", name="Next move").click()
    expect(page.locator("#count")).to_contain_text("Move 3 of")
    menu = open_menu(page)
    expect(menu.locator("#link")).to_have_value(f"{link}?move=3")
    switch_language(menu, "Français")
    expect(page.locator("#count")).to_contain_text("Coup 3 ")
