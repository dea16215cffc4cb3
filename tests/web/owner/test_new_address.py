"""A family's server moves to another folder and another name, and everybody comes back."""

import pytest
from playwright.sync_api import expect

from tests.api import MEMORY, Direct
from tests.serving import serving
from tests.web.pages.visitors import (
    SMALL,
    Visitors,
    check_screen,
    connected,
    on_lan,
    open_sheet,
    started,
    take_turn,
    token,
)


@pytest.mark.slow
def test_a_backup_is_restored_under_another_name_and_the_game_is_finished(tmp_path, chromium, run):
    visit, backup, new_home = Visitors(chromium), tmp_path / "backup.db", tmp_path / "new"
    with serving(tmp_path, pace=0) as old:
        tables, table = Direct(old), started(old, MEMORY, "Ada", "Bo", **SMALL[MEMORY])
        while table.phase == "playing":
            mover = token(table.names[table.actor])
            table = tables.move(table.id, mover, table.step, table.legal(table.actor)[0])
        tables.rematch(table.id, token("Ada"))
        table = tables.start(table.id, token("Ada"))
        mover = token(table.names[table.actor])
        table = tables.move(table.id, mover, table.step, table.legal(table.actor)[0])

        ada = visit(old.url, name="Ada")
        ada.click("#offer-key")
        ada.click("#make-key")
        words = ada.locator("#key-words li").all_inner_texts()
        check_screen(ada)
        ada.get_by_role("link", name="Done").click()
        expect(ada.locator("#players")).to_be_visible()
        expect(ada.locator("#offer-key")).to_have_count(0)
        run("backup", backup, "--db", tmp_path / "tables.db")

    run("restore", backup, "--db", new_home / "tables.db")
    with serving(new_home, pace=0) as new:
        link = f"{on_lan(new)}/t/{table.id}"
        ada.goto(link)
        open_sheet(connected(ada), "people").get_by_label("Your name").fill("Ada")
        ada.keyboard.press("Enter")
        ada.locator("#sheet-namesake").get_by_role("link", name="I have a key or a code").click()
        ada.fill("#code", " ".join([*words[:5], "bananna"]))
        ada.keyboard.press("Enter")
        expect(ada.get_by_role("alert")).to_contain_text("bananna")
        check_screen(ada)
        ada.fill("#code", " ".join(words).title())
        ada.keyboard.press("Enter")
        ada.wait_for_url(link)

        new.tables.owner.issue_secrets(on_lan(new))
        owner = visit(run("admin", "--db", new_home / "tables.db").out.strip())
        owner.get_by_role("checkbox", name="Bo").check()
        check_screen(owner)
        owner.click("#codes")
        code = owner.locator(".code").inner_text()
        check_screen(owner)
        connected(ada)
        bo = visit(f"{on_lan(new)}/continue#{code}")
        bo.get_by_role("button", name="Continue").click()
        pages = {"Ada": ada, "Bo": connected(bo)}
        expect(ada.locator("#table")).to_contain_text("owner has let Bo in")

        tables = Direct(new)
        assert tables.get(table.id).step == table.step
        while (table := tables.get(table.id)).phase == "playing":
            take_turn(pages[table.names[table.actor]])
        for page in pages.values():
            page.goto(on_lan(new))
            expect(page.locator("#finished li")).to_have_count(2)
        visit.close()
    visit.excuse("status of 404")
    assert visit.problems == []
