"""The deck editor and saved boxes."""

import re
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from fruitbowl.box.editor.editing import Editor
from fruitbowl.box.editor.links import pack
from fruitbowl.games import CATALOGUE
from fruitbowl.tables.players.saved_editions import MAX_BOXES
from fruitbowl.web.box import trials
from tests import extremes
from tests.api import BLUFF, GAMES, MEMORY, RACE
from tests.serving import PATIENCE
from tests.web.pages.visitors import (
    DESKTOP,
    PHONE,
    address,
    check_screen,
    connected,
    finish,
    press,
    started,
    take_turn,
    token,
)

NAME = "<b>Mamie</b> & 🍐"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


@pytest.fixture
def device(server):
    """Gives a new browser without scripts, which has its cookie."""
    clients = []

    def new():
        options = {"timeout": PATIENCE, "trust_env": False, "follow_redirects": True}
        clients.append(httpx.Client(base_url=server.url, **options))
        clients[-1].get(f"/box/{RACE}")
        return clients[-1]

    yield new
    for client in clients:
        client.close()


def kiwis(name, copies=8):
    return {"game": RACE, "name": name, "fruits": {"kiwi": [copies] * 3}}


def save(client, box, earlier=None):
    listing = CATALOGUE[box["game"]]
    query = {"sheet": Editor.of(listing, listing.read_edition(box)).packed()}
    query |= {"from": pack(earlier)} if earlier else {}
    return client.post(f"/box/{listing.name}/saved", params=query)


def offered(client, path, name="box"):
    """The first box chooser that offers more than our deck: its labels, and the chosen value."""
    for options in re.findall(f'<select name="{name}".*?</select>', client.get(path).text, re.S):
        if len(labels := re.findall(">([^<]*)</option>", options)) > 1:
            return labels, re.search('value="([^"]*)" selected', options)[1]
    return None


@pytest.mark.slow
def test_from_the_kitchen_table_to_a_game_the_pad_a_friend_and_a_file(server, visit, tmp_path):
    page = visit(f"{server.url}/box/{MEMORY}")
    for fruit in ("coconut", "papaya", "avocado", "pineapple", "pomegranate", "passion fruit"):
        button(page, f"Remove {fruit}").click()
    button(page, "One fewer: fig 5").click()
    button(page, "One more: fig 1").click()
    page.get_by_label("Copies: fig 2").fill("1")
    page.get_by_label("Name of the fruit").fill("<i>kiwi")
    page.keyboard.press("Enter")
    expect(page.locator("#row-cards-2 .fault")).to_contain_text('letters, not "<i>kiwi"')
    page.reload()
    expect(page.get_by_label("Copies: <i>kiwi 1")).to_have_value("4")
    expect(page.locator("#totals b")).to_have_text(["13", "1 of 7", "5 of 37"])
    button(page, "Save").click()
    expect(page.locator("#row-cards-2 .fault")).to_be_focused()

    page.goto(f"{server.url}/box/{MEMORY}")
    page.get_by_label("Name of the fruit").and_(page.locator("[aria-invalid]")).fill("Kiwi d or")
    page.locator("#leave-cards").click()
    page.get_by_label("kiwi d or: points up to the 2").fill("40")
    page.get_by_label("Name of this box").fill(NAME)
    button(page, "Save").click()
    expect(page.locator("#box-name")).to_have_text(NAME)
    shared = page.get_by_role("textbox", name="Link to this box").input_value()

    with page.expect_download() as download:
        link(page, "Download as a file").click()
    download.value.save_as(tmp_path / "box.toml")
    command = [sys.executable, "-m", "fruitbowl", "edition", "check", tmp_path / "box.toml"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert f'"{NAME}" is a valid edition' in report
    assert "2 players: 13 cards" in report

    button(page, "Play the bots").click()
    finish(connected(page))
    [table] = server.call(server.tables.tables_for_device(token_of(page)))
    edition = server.call(server.tables.get(table.id)).game.edition
    assert (edition.name, edition.fruits["kiwi-d-or"].copies) == (NAME, (4, 1, 3, 3, 2))

    friend = visit(shared)
    button(friend, "Keep it as my box").click()
    expect(friend.get_by_text("It comes first")).to_be_visible()
    for each in (page, friend):
        each.goto(f"{server.url}/score/{MEMORY}")
        for number in (1, 2):
            button(each, f"Add kiwi d or {number}").click()
        expect(each.locator("#players b")).to_have_text(["40", "0"])
        expect(each.locator("summary .badge")).to_have_text(NAME)


def test_guessed_points_at_a_table_are_marked_and_lead_to_the_editor(server, visit):
    box = CATALOGUE[MEMORY].standard.to_dict() | {"genius": {}}
    box["fruits"] = {"fig": {"copies": [10], "points": [1]}}
    table = started(server, MEMORY, "Ada", edition=box, options={"duplicates": "forgiven"})
    page = visit(address(server, table), name="Ada")
    expect(page.locator("#legend dd:has(.guess)")).to_have_text(["1"])
    take_turn(page, "take")
    finish(page)
    page.locator("#board .seat .name").first.click()
    sheet = page.locator("#seat-in-full")
    expect(sheet.locator(".points:has(.guess)")).to_have_text("+1")
    sheet.get_by_role("link", name="These points are our guess").click()
    expect(page.get_by_label("fig: points up to the 1")).to_be_visible()
    expect(page.locator("#totals b").first).to_have_text("10")


def token_of(page):
    return next(it["value"] for it in page.context.cookies() if it["name"] == "fruitbowl-token")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "look"),
    list(
        zip(
            GAMES,
            [(PHONE, "dark", "en"), (PHONE, "light", "fr"), (DESKTOP, "light", "fr")],
            strict=True,
        )
    ),
)
def test_both_pages_are_accessible_and_fit(server, visit, game, look):
    size, scheme, language = look
    page = visit(f"{server.url}/box/{game}?lang={language}", size=size, color_scheme=scheme)
    page.evaluate("document.querySelectorAll('details').forEach((it) => { it.open = true })")
    check_screen(page)
    page.locator("#save").click()
    page.wait_for_url(re.compile("/boxes/"))
    check_screen(page)


def test_plus_shows_at_once_and_a_fault_moves_nothing_under_the_finger(server, visit):
    page = visit(f"{server.url}/box/{BLUFF}#section-pile-3")
    plus = page.locator("#more-3-yellow-1")
    page.context.set_offline(True)
    plus.click()
    expect(page.locator("#field-3-yellow-1")).to_have_value("2")
    place = plus.bounding_box()
    page.context.set_offline(False)
    expect(page.locator("#first-fault")).to_contain_text(
        "of 3 has 26 cards; the number must be odd"
    )
    expect(page.locator("#first-fault")).to_be_in_viewport()
    expect(page.locator("#totals .differs")).to_contain_text("26 of 25")
    assert plus.bounding_box() == place
    visit.excuse("ERR_INTERNET_DISCONNECTED")


def test_a_removal_is_undone_by_keyboard_and_a_file_is_opened(server, visit):
    page = visit(f"{server.url}/box/{RACE}")
    press(page, "#press-remove-0")
    expect(page.locator("#section-cards summary")).to_be_focused()
    link(page, "Undo").click()
    expect(page.locator("#field-fruit-0")).to_have_value("apple")
    page.get_by_text("Files, and starting again").click()
    text = f'game = "{RACE}"\n[fruits]\n"pêche" = [5, 5, 5]'
    file = {"name": "box.toml", "mimeType": "", "buffer": text.encode()}
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator("#field-fruit-0")).to_have_value("pêche")
    expect(page.locator("#too-few")).to_contain_text("2 players at most")
    button(page, "Let bots try it").click()
    expect(page.locator("#findings")).to_contain_text("A game lasts about")


def test_the_pad_follows_a_box_that_is_saved_and_then_changed(server, visit):
    page = visit(f"{server.url}/score/{MEMORY}")
    button(page, "Add fig 1").click()
    expect(page.locator("#player-0 b")).to_have_text("1")
    editor = f"/box/{MEMORY}"
    for points in ("0", "2"):
        page.goto(server.url + editor + "#section-points")
        page.get_by_label("fig: points up to the 1").evaluate(
            "field => { field.closest('details').open = true }"
        )
        page.get_by_label("fig: points up to the 1").fill(points)
        button(page, "Save").click()
        editor = link(page, "Change it").get_attribute("href")
        page.goto(f"{server.url}/score/{MEMORY}")
        expect(page.locator("#player-0 b")).to_have_text(points)


def test_two_tabs_edit_one_box_together(server, visit):
    first = visit(f"{server.url}/box/{RACE}")
    second = first.context.new_page()
    second.goto(first.url)
    first.get_by_label("Name of this box").fill("Ours")
    first.keyboard.press("Enter")
    copies = second.locator(".sheet-card input").first
    more = str(int(copies.input_value()) + 1)
    second.locator("[data-step='1']").first.click()
    for page in (first, second):
        expect(page.get_by_label("Name of this box")).to_have_value("Ours")
        expect(page.locator(".sheet-card input").first).to_have_value(more)


def test_two_devices_changes_to_one_box_are_both_kept_and_it_says_so(device):
    client = device()
    save(client, kiwis("Ours"))
    assert "Both are kept" not in save(client, kiwis("Ours", 9), kiwis("Ours")).text
    assert "Both are kept" in save(client, kiwis("Ours", 10), kiwis("Ours")).text


def test_a_save_that_fails_says_why_and_can_be_tried_again(server, visit):
    page = visit(f"{server.url}/box/{RACE}", service_workers="block")
    page.context.set_offline(True)
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("did not reach the server")
    page.context.set_offline(False)
    page.context.clear_cookies()
    button(page, "Save").click()
    expect(page.locator("#not-saved")).to_contain_text("Allow cookies")
    page.reload()
    button(page, "Save").click()
    expect(link(page, "Change it")).to_be_visible()
    visit.excuse("ERR_INTERNET_DISCONNECTED|422")


def test_a_box_is_saved_on_a_device_that_must_first_ask_who_is_playing(server, visit):
    started(server, RACE, "Mo", "Kit@Mo")
    page = visit(f"{server.url}/box/{RACE}")
    cookie = {"name": "fruitbowl-token", "value": token("Mo"), "url": server.url}
    page.context.add_cookies([cookie])
    button(page, "Save").click()
    button(page, "Kit").click()
    expect(link(page, "Change it")).to_be_visible()


def test_a_saved_box_is_offered_first_and_only_to_its_owner(device):
    ada, bo = device(), device()
    save(ada, kiwis("Old"))
    save(ada, kiwis("New"))
    for path, name in [("/", "box"), (f"/score/{RACE}", "use"), (f"/rules/{RACE}", "box")]:
        labels, chosen = offered(ada, path, name)
        assert labels == ["New", "Old", "Our deck"]
        assert chosen == pack(CATALOGUE[RACE].read_edition(kiwis("New")).to_dict())
        assert offered(bo, path, name) is None


def test_changing_a_box_keeps_its_link_and_leaves_its_games_alone(server, device):
    ada, bo = device(), device()
    first = save(ada, kiwis("Ours"))
    table = ada.post("/", data={"game": RACE, "box": offered(ada, "/")[1]}).url.path.split("/")[-1]
    assert save(bo, kiwis("Ours", 20), earlier=kiwis("Ours")).url != first.url
    assert save(ada, kiwis("Ours", 9), earlier=kiwis("Ours")).url == first.url
    assert "×9" in bo.get(first.url).text
    assert bo.post(f"{first.url}/delete").status_code == 403
    ada.post(f"{first.url}/delete")
    assert bo.get(first.url).status_code == 404
    assert server.call(server.tables.get(table)).game.edition.size == 24


def test_boxes_follow_their_player_and_are_deleted_with_them(server, device):
    phone, tablet, players = device(), device(), server.tables.players
    first, second = (it.cookies["fruitbowl-token"] for it in (phone, tablet))
    early = save(phone, kiwis("Before the first game"))
    ada = server.call(players.named(first, "Ada"))
    server.call(players.named(first, "Guest"))
    server.call(players.choose(first, ada.id))
    save(phone, kiwis("After it"))
    server.call(
        server.tables.passes.redeem(
            second, server.call(server.tables.passes.for_player(first, ada.id))
        )
    )
    assert offered(tablet, "/")[0] == ["After it", "Before the first game", "Our deck"]
    tablet.post(f"/player/{ada.id}/delete")
    assert offered(phone, "/") is None
    assert phone.get(early.url).status_code == 404


def test_a_lobby_takes_the_hosts_box_and_its_rules_show_the_tables(server, visit, device):
    ada = device()
    save(ada, kiwis(NAME))
    lobby = str(ada.post("/", data={"game": BLUFF, "with": "friends"}).url)
    page = visit("about:blank")
    cookie = {"name": "fruitbowl-token", "value": ada.cookies["fruitbowl-token"]}
    page.context.add_cookies([cookie | {"url": server.url}])
    page.goto(lobby)
    connected(page).locator(f"#game-{RACE}").click()
    expect(page.locator("[data-do=box] option:checked")).to_have_text(NAME)
    page.locator("[data-sheet=settings]:visible").first.click()
    page.get_by_label("The box").select_option(label="Our deck")
    expect(page.get_by_role("link", name="Some cards are our guess")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#open-rules").click()
    expect(page.locator("#figures summary")).to_contain_text("Our deck")


def test_the_rules_score_with_the_players_own_box(device):
    ada, question = device(), f"/rules/{MEMORY}?q=what+do+fig+1+and+2+score"
    save(ada, {"game": MEMORY, "fruits": {"fig": {"copies": [5, 5], "points": [4, 40]}}})
    assert "scores 40 points" in ada.get(question).text
    assert "scores 3 points" in ada.get(question + "&box=").text


def test_a_shelf_has_a_limit_and_needs_cookies(device):
    ada = device()
    pages = [save(ada, kiwis(f"Box {number}")) for number in (0, *range(MAX_BOXES + 1))]
    assert [page.status_code for page in pages] == [200] * (MAX_BOXES + 1) + [409]
    ada.cookies.clear()
    assert "Allow cookies" in save(ada, kiwis("Lost")).text


def test_a_trial_is_bounded(device, monkeypatch):
    def trial(box):
        return device().post(f"/box/{RACE}/trial", params={"from": pack(box)}, data={"players": 2})

    endless = {"game": RACE, "fruits": {"kiwi": [0, 0, 40]}}  # fifteens never make 100
    monkeypatch.setattr(trials, "SECONDS", 0.3)
    assert re.search("ran out of time with no winner|did not finish", trial(endless).text)


@pytest.mark.parametrize("extreme", [name for name in extremes.EXTREMES if "widest" in name])
def test_the_largest_boxes_can_be_edited_and_saved(device, extreme):
    name, _, file, _ = extremes.settings(extreme)
    page = device().get(f"/box/{name}", params={"from": pack(file)})
    assert len(re.search('data-state="(.*?)"', page.text)[1]) < 4000
    assert "It comes first" in save(device(), file).text


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/box/chess", 404, "Nothing in this bowl"),
        ("/boxes/é", 404, "There is no such box"),
        (f"/box/{RACE}?sheet=é", 422, "This link is damaged"),
        (f"/box/{RACE}?sheet={pack({'suits': 3})}", 422, "This link is damaged"),
        (f"/box/{BLUFF}?from={pack(kiwis('Ours'))}", 422, "This edition is for"),
        (f"/box/{RACE}?do=set+crazy-coconuts+1.5", 422, "is not a whole number"),
        (f"/box/{RACE}?do=set+penalty-0-0+77&do=press+nothing&do=", 200, "Penalty cards"),
        (f"/box/{BLUFF}/file?sheet={pack({'piles': {}})}", 422, "marked in red"),
    ],
    ids=range(8),
)
def test_an_edited_address_gets_a_page_and_a_reason(device, path, status, words):
    page = device().get(path)
    assert (page.status_code, words in page.text) == (status, True)
