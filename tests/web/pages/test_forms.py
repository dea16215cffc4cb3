"""What the pages make of forms, files and headers. No browser is needed."""

import html
import json
import re
from io import BytesIO

import pytest
import segno

import fruitbowl
from fruitbowl.games import CATALOGUE
from fruitbowl.web.pages import house_rules
from tests.api import BLUFF, GAMES, MEMORY, RACE, Api, Direct

BOX = b"""game = "fifty-fruity"
name = "Gran's <b>box</b>"
assumed = ["The dog ate <i>two</i> coconuts."]
[deck.2]
yellow-1 = 2
coconut = 1
[modules]
mango = 6
"""


@pytest.fixture
def browser(server):
    with Api(server.url, follow_redirects=True) as client:
        yield client


def table_of(server, response):
    return Direct(server).get(response.raise_for_status().url.path.removeprefix("/t/"))


def alert(response):
    return html.unescape(re.search(r'role="alert".*?>(.*?)</p>', response.text)[1])


@pytest.mark.parametrize("game", GAMES)
def test_every_option_of_a_game_is_a_house_rule(game):
    listing = CATALOGUE[game]
    assert listing.house_rules.keys() == listing.Options.model_fields.keys()
    for field in house_rules.fields(listing, {}):
        for value in field.rule.choices or (field.limit("ge"), field.limit("le")):
            listing.read_options({field.name: value}, 2)
        assert field.rule.choices is None or field.value in field.rule.choices


def test_the_folded_choices_reach_the_table(server, browser):
    form = {"game": RACE, "bots": "3", "level": "easy", "name": "Ada", "target": "50"}
    response = browser.post("/", data={**form, "shield": "true", "turn_limit": ""})
    table = table_of(server, response)
    assert (table.phase, table.names[0]) == ("playing", "Ada")
    assert [seat.bot for seat in table.seats] == [None, "easy", "easy", "easy"]
    assert table.options == {"target": "50", "shield": "true"}
    assert "Points to win: 50" in response.text


@pytest.mark.parametrize(("ticked", "set_aside"), [({"quick": "on"}, 45), ({}, 60)])
def test_the_quick_game_overrules_the_field_that_it_hides(server, browser, ticked, set_aside):
    form = {"game": MEMORY, "bots": "0", "set_aside": "60", **ticked}
    assert table_of(server, browser.post("/", data=form)).game.options.set_aside == set_aside


def test_another_box_shows_what_it_assumes_and_seats_as_many_as_it_can(server, browser):
    form = {"game": BLUFF, "with": "friends", "modules": "draft"}
    response = browser.post("/", data=form, files={"edition": ("box.toml", BOX)})
    assert len(table_of(server, response).seats) == 3
    assert "The dog ate &lt;i&gt;two&lt;/i&gt; coconuts." in response.text
    assert "&lt;b&gt;box" in response.text


@pytest.mark.parametrize(
    ("form", "box", "reason"),
    [
        ({"bots": "99"}, None, "1 to 3 bots"),
        ({"bots": "0"}, None, "1 to 3 bots"),
        ({"level": "os:system"}, None, "os:system"),
        ({"target": "33"}, None, "target"),
        ({"name": "x" * 500}, None, "at most 24"),
        ({}, b"[fruits", "line 1"),
        ({}, BOX, "fifty-fruity"),
    ],
)
def test_a_mistake_comes_back_with_its_reason_and_the_rest_of_the_form(browser, form, box, reason):
    files = {"edition": ("box.toml", box)} if box else None
    response = browser.post("/", data={"game": RACE, "turn_limit": "77", **form}, files=files)
    assert response.status_code == 422
    assert reason in alert(response)
    assert 'value="77"' in response.text
    assert "Back to your tables" not in browser.get("/").text


def test_a_wrong_code_is_kept_for_correcting(browser):
    response = browser.get("/", params={"code": '"><b>'})
    assert (response.status_code, alert(response)[:22]) == (404, "No table has that code")
    assert 'value="&#34;&gt;&lt;b&gt;"' in response.text


def test_the_qr_code_holds_the_invitation(browser):
    link = str(browser.post("/", data={"game": BLUFF, "with": "friends"}).url)
    segno.make_qr(link, error="m").save(expected := BytesIO(), kind="svg")
    modules = re.search(r' d="(.*?)"', expected.getvalue().decode())[1]
    assert modules in browser.get(f"{link}/qr.svg").text


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr-CH, en;q=0.9", "fr"),
        ("ja, en;q=0.5, fr;q=0.8", "fr"),
        ("fr;q=0, ja", "en"),
        ("FR-ca", "fr"),
        ("ja,fr-FR;q=0.9,en-GB;q=0.8", "fr"),
        ("fr;q=high,,;", "en"),
    ],
)
def test_the_language_is_the_browsers_favourite(browser, header, language):
    response = browser.get("/nowhere", headers={"Accept-Language": header})
    assert response.status_code == 404
    assert f'<html lang="{language}">' in response.text


def test_every_link_of_the_front_page_leads_somewhere(browser):
    links = set(re.findall(r'(?:href|src)="(/[^"#]*)', browser.get("/").text))
    assert {f"/rules/{BLUFF}", f"/score/{RACE}"} <= links
    refused = {it: answer.status_code for it in links if not (answer := browser.get(it)).is_success}
    assert refused == {"/admin": 403}  # That page says how the owner gets its link.


def open_record(browser, record):
    return browser.post("/replay", files={"record": ("game.json", json.dumps(record).encode())})


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_game_opens_at_any_move_even_in_the_middle_of_a_deal(browser, game):
    state = fruitbowl.load(game).new(seed=1)
    for _ in range(4):
        state.play(state.legal_moves()[0])
    record = state.record(["<script>", "\x1b" * 99])
    for length in (0, 1, state.step - 1, state.step):
        link = open_record(browser, {**record, "moves": record["moves"][:length]}).url
        for query in ("move=-5", "move=1", "move=999", "step=3"):
            page = browser.get(f"{link}?{query}").raise_for_status().text
            assert "&lt;script&gt;" in page
            assert "Player 2" in page


def test_a_file_of_many_games_says_how_many_and_opens_the_one_that_is_picked(browser):
    state = fruitbowl.load(BLUFF).new(seed=1)
    lines = "".join(json.dumps(state.record([name, "Bo"])) + "\n" for name in ("Ann", "Zora"))

    def pick(number):
        file = "games.jsonl", f"{lines}\n".encode()
        return browser.post("/replay", files={"record": file}, data={"game": number})

    for number in ("", "0", "3", "two", "9" * 5000):
        assert alert(page := pick(number)) == "This file holds 2 games."
        assert 'max="2"' in page.text
    assert "Zora" in pick("2").raise_for_status().text


def test_a_damaged_record_says_where_it_goes_wrong(browser):
    record = {"format": 1, "game": MEMORY, "players": 2, "moves": ["deal fig-1", "keep"]}
    assert "move 2" in alert(open_record(browser, record))
    assert alert(browser.post("/replay")) == "Choose a file first."
