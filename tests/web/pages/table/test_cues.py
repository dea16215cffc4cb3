"""Every move is seen and heard, and nothing that is hidden is."""

import re
from itertools import groupby, pairwise
from typing import get_args

import pytest
from playwright.sync_api import expect

from fruitbowl.boards.cues import Sound, pause, stamp
from tests.api import BLUFF, MEMORY, RACE, Direct
from tests.boards.scenes import ATTACKED, positions
from tests.positions import after
from tests.web.pages.bench import Bench
from tests.web.pages.relay import Relay
from tests.web.pages.visitors import (
    address,
    at_step,
    connected,
    open_menu,
    started,
    take_turn,
    token,
)
from tests.web.pages.witness import noted, prepare, watch, witnessed

ADAS_HAND, BOS_HAND = ["pear-5"] * 2 + ["apple-5"] * 4, ["grape-5"] * 3 + ["grape-10"] * 3
REVEAL = "deal yellow-2; deal coconut; say 2 bananas, 1 banana"
# A position, its next move, and some of what that move shows, in order.
BIG_MOMENTS = {
    "a fib works": (
        *(BLUFF, REVEAL, "keep first"),
        "card-yellow-2.*card-coconut.*stamp good truth Truth.*stamp sly fib Fib.*fooled",
    ),
    "a cantaloupe lands": (
        *(RACE, f"{ATTACKED}; draw; deal cantaloupe-grape-pear"),
        "attack 1 with cantaloupe-grape-pear",
        "card-cantaloupe-grape-pear.*burst splat",
    ),
    "a coconut blows it away": (
        *(RACE, f"{ATTACKED}; draw; deal pear-5", "wipe"),
        "card-crazy-coconut.*burst gust.*card-cantaloupe-apple-banana",
    ),
}
# The deal with a blank, two ways to fill it, the moves, and who may see the card.
HIDDEN_DRAWS = {
    BLUFF: (["yellow-2", None], ("coconut", "green-4"), ["say 2 bananas, 1 coconut"], "Bo"),
    MEMORY: (["papaya-1", None], ("fig-2", "passion-7"), ["draw left"], "Ada"),
    RACE: (
        [*ADAS_HAND, *BOS_HAND, None],
        ("cherry-15", "crazy-coconut"),
        ["draw", "bank pear-5"],
        "Ada",
    ),
}


def moved(server, table, *moves):
    for move in moves:
        table = Direct(server).move(table.id, token(table.names[table.actor]), table.step, move)
    return table


def faces(page, under=""):
    """Every card that has been in the page, while the prompt began with `under`."""
    seen = (line.split(" | ") for line in noted(page, "faces"))
    return {card for card, prompt in seen if prompt.startswith(under)}


def test_three_quick_bots_are_three_moves_watched_in_order(server, visit):
    table = started(server, MEMORY, "Ada", "random", "random", "random")
    page = witnessed(visit, address(server, table), name="Ada", patient=True)
    take_turn(page, "take")
    page.wait_for_selector("#table[data-turn]:not([data-busy])")
    table = Direct(server).get(table.id)
    at_step(page, table)

    moves = noted(page, "moves")
    assert len(moves) == sum(not move.startswith("deal") for move in table.moves)
    assert [name for name, _ in groupby(it["news"].split()[0] for it in moves)] == table.names
    assert all(before["cues"] < move["cues"] for before, move in pairwise(moves))
    assert noted(page, "spoken") == [*(it["news"] for it in moves), page.inner_text("#prompt")]
    assert noted(page, "sounds")[-1] == "turn"
    assert noted(page, "vibrations")


def test_a_tap_hurries_the_cues_skips_none_and_presses_nothing(server, visit):
    bench = Bench(server, visit, MEMORY, before=prepare, patient=True)
    page, state = watch(bench.page), after(MEMORY, "deal fig-1")
    bench.show(state, 0)
    for target in ("[data-move='draw left']", "#place-1"):
        frame = bench.frame(state, 0) | {"cues": [pause(3600), stamp("middle", target, "good")]}
        page.evaluate("frame => { bench.show(frame, 'enqueue') }", frame)
        page.wait_for_selector("#table[data-busy]")
        page.click(target, force=True)
        page.wait_for_selector("#table:not([data-busy])")
        assert noted(page, "cues")[-1] == f"stamp good {target}"
    assert bench.sent == []
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_hurrying_tap_is_never_a_move(server, visit):
    bench = Bench(server, visit, MEMORY, patient=True, before=lambda page: page.clock.install())
    page, state = bench.page, after(MEMORY, "deal fig-1")
    bench.show(state, 0)
    deck = page.locator("[data-move='draw left']").bounding_box()
    page.mouse.move(deck["x"] + 20, deck["y"] + 20)
    frame = bench.frame(state, 0) | {"cues": [pause(3600)]}
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.evaluate("frame => { bench.show(frame, 'enqueue') }", frame)
    for _ in range(4):  # The first tap ends the cue, and the others land in the player's turn.
        page.mouse.down()
        page.wait_for_selector("#table[data-turn]:not([data-busy])")
        page.mouse.up()
        page.clock.run_for(500)
    assert bench.sent == []
    page.clock.run_for(1000)
    page.mouse.down()
    page.mouse.up()
    assert bench.sent == ["draw left"]


def test_a_tap_hurries_one_step_of_the_count(server, visit):
    bench = Bench(server, visit, BLUFF, patient=True, before=lambda page: page.clock.install())
    page, (*_, before, end) = bench.page, positions(BLUFF, 2)
    bench.show(before, 0)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    page.evaluate("frame => { bench.show(frame, 'enqueue') }", bench.frame(end, 0))
    for step in ("The last card", "Coconuts", "Yellow bananas"):
        page.keyboard.press("Shift")
        page.clock.run_for(900)
        expect(page.locator("#middle")).to_have_text(step)


def test_the_ring_marks_a_seat_as_soon_as_the_prompt_names_it(server, visit):
    bench = Bench(server, visit, BLUFF, patient=True)
    bench.show(state := after(BLUFF, "deal yellow-2; deal coconut"), None)
    state.play("say 2 bananas, 1 banana")
    frame = bench.frame(state, None) | {"after": [pause(3600)]}
    bench.page.evaluate("frame => { bench.show(frame, 'enqueue') }", frame)
    expect(bench.page.locator("#prompt")).to_have_text("Ada is choosing a card")
    assert bench.page.locator(".active .name").all_text_contents() == ["Ada"]


def test_a_move_silences_its_prompt(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    page = witnessed(visit, address(server, table), name="Bo")
    at_step(page, moved(server, table, "take"))
    spoken = noted(page, "spoken")
    assert spoken[-1] == page.inner_text("#prompt")
    assert noted(page, "cancelled") < len(spoken)
    page.evaluate("speechSynthesis.speaking = true")
    take_turn(page, "take")
    assert noted(page, "cancelled") >= len(spoken)


def test_the_wake_lock_and_the_voice_begin_at_the_first_tap(server, visit):
    def like_safari(page):
        prepare(page)
        page.add_init_script("""window.locks = 0;
          navigator.wakeLock.request = async () => {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            locks++;
            return Object.assign(new EventTarget(), { release() {} });
          }""")

    link = address(server, started(server, MEMORY, "Ada", "Bo"))
    page = visit(link, name="Ada", before=like_safari)
    assert page.evaluate("[locks, witness.silences]") == [0, 0]
    for _ in range(2):
        page.click("#prompt")
        assert page.evaluate("[locks, witness.silences]") == [1, 1]


def test_a_page_that_slept_jumps_to_the_present(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    with Relay(server.port) as relay:
        page = witnessed(visit, f"{relay.url}/t/{table.id}", patient=True)
        relay.sleep()
        table = moved(server, table, "draw left", "keep", "take")
        relay.wake()
        relay.close_the_dead()
        at_step(page, table)
        expect(page.locator("#news")).to_contain_text("Bo")

        page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
        at_step(page, table := moved(server, table, "draw left", "keep"))
        expect(page.locator("#news")).to_contain_text("Ada")
        assert noted(page, "cues") == noted(page, "sounds") == noted(page, "spoken") == []
        visit.close()
    visit.excuse("WebSocket connection")


@pytest.mark.slow
@pytest.mark.parametrize("moment", BIG_MOMENTS)
def test_reduced_motion_tells_the_same_with_nothing_moving(server, visit, moment):
    game, opening, move, shown = BIG_MOMENTS[moment]
    bench, told = Bench(server, visit, game, before=prepare), {}
    page = watch(bench.page)
    for motion in ("reduce", "no-preference"):
        page.emulate_media(reduced_motion=motion)
        bench.show(state := after(game, opening), 0)
        page.evaluate("Object.assign(witness, { cues: [], sounds: [], spoken: [], moved: 0 })")
        state.play(move)
        page.evaluate("frame => bench.show(frame, 'enqueue')", bench.frame(state, 0))
        told[motion] = [noted(page, what) for what in ("cues", "sounds", "spoken")]
        assert (noted(page, "moved") == 0) == (motion == "reduce")
    assert told["reduce"] == told["no-preference"]
    assert all(told["reduce"])
    assert re.search(shown, " ".join(told["reduce"][0]))


def test_a_card_flies_from_where_it_was_to_where_it_goes(server, visit):
    bench = Bench(server, visit, MEMORY, patient=True, reduced_motion="no-preference")
    page, state = bench.page, after(MEMORY, "deal fig-1")
    bench.show(state, 0)
    places = [page.locator(f"[data-place={it}]").bounding_box() for it in ("discard", "pile-0-fig")]
    state.play("take")
    ends = page.evaluate(
        """(frame) => {
          bench.show(frame, "enqueue");
          const card = document.querySelector("#cues .loose"), [flight] = card.getAnimations();
          return [0, flight.effect.getTiming().duration].map((time) => {
            flight.currentTime = time;
            return card.getBoundingClientRect().toJSON();
          });
        }""",
        bench.frame(state, 0),
    )
    for end, place in zip(ends, places, strict=True):
        for start, length in (("x", "width"), ("y", "height")):
            middle = place[start] + place[length] / 2
            assert end[start] + end[length] / 2 == pytest.approx(middle, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("game", HIDDEN_DRAWS)
def test_a_hidden_card_is_seen_by_its_holder_alone_and_never_heard(server, dealer, visit, game):
    deal, twins, moves, holder = HIDDEN_DRAWS[game]
    heard, other = [], {"Ada": "Bo", "Bo": "Ada"}[holder]
    for hidden in twins:
        dealer.reset(*(card or hidden for card in deal))
        tables = Direct(server)
        table = tables.create(game, ["human"] * 2, token("Ada"))
        for name in ("Ada", "Bo"):
            tables.join(table.id, token(name), name)
        pages = {it: witnessed(visit, address(server, table), name=it) for it in (holder, other)}
        for page in pages.values():  # or it would draw by itself
            page.evaluate("document.addEventListener('move', (it) => it.stopPropagation(), true)")
        table = moved(server, tables.start(table.id, token("Ada")), *moves)
        for page in pages.values():
            at_step(page, table)
        assert hidden in faces(pages[holder])
        assert hidden not in faces(pages[other])
        assert "loose arrived card-back" in noted(pages[other], "cues")
        heard.append([noted(page, it) for page in pages.values() for it in ("spoken", "sounds")])
        visit.close()
    assert heard[0] == heard[1]
    assert all(heard[0])


def test_no_hand_is_in_the_page_while_a_device_changes_hands(server, dealer, visit):
    dealer.reset(*ADAS_HAND, *BOS_HAND, "cherry-15")
    page = witnessed(visit, address(server, started(server, RACE, "Ada", "Bo@Ada")), name="Ada")
    page.click("#uncover")
    take_turn(page)
    take_turn(page, "bank pear-5")
    expect(page.locator("#prompt")).to_have_text("Pass the device to Bo")
    assert faces(page) == {"back", "apple-5", "pear-5", "cherry-15"}
    assert faces(page, under="Pass the device") == {"back", "pear-5"}
    assert "cherry" not in page.locator("#table").inner_html().replace("character-cherry", "")
    assert "cherry" not in str(noted(page, "spoken"))


def test_every_sound_is_audible_short_and_not_clipped(server, visit):
    page = visit(address(server, started(server, MEMORY, "Ada", "Bo")))
    for name in (*get_args(Sound), "turn"):
        peak, last_heard = page.evaluate(
            """async (name) => {
              const offline = new OfflineAudioContext(1, 3 * 44100, 44100);
              window.AudioContext = function () { return Object.assign(offline, { resume() {} }) };
              const script = document.querySelector("[href$='/sounds.js']").href;
              const { SOUNDS } = await import(`${script}?${name}`);
              document.dispatchEvent(new Event("keyup"));
              SOUNDS[name]();
              const samples = (await offline.startRendering()).getChannelData(0).map(Math.abs);
              const peak = samples.reduce((most, it) => Math.max(most, it));
              return [peak, samples.findLastIndex((it) => it > 0.002) / 44100];
            }""",
            name,
        )
        assert 0.04 < peak < 1, name
        assert 0.03 < last_heard < 2, name


def test_one_tap_mutes_and_that_is_remembered(server, visit):
    table = started(server, MEMORY, "Ada", "Bo")
    page = witnessed(visit, address(server, table), name="Bo")
    mute = page.get_by_role("button", name="Mute")
    mute.click()
    page.reload()
    connected(page).evaluate("witness.watch()")
    expect(mute).to_have_attribute("aria-pressed", "true")
    at_step(page, table := moved(server, table, "take"))
    assert noted(page, "sounds") == noted(page, "spoken") == noted(page, "vibrations") == []

    mute.click()
    page.wait_for_function("() => window.audio?.state === 'running'")
    take_turn(page, "draw left")
    assert noted(page, "sounds")


def test_reading_aloud_is_off_until_it_is_asked_for(server, visit):
    table = started(server, BLUFF, "Ada", "Bo")
    page = witnessed(visit, address(server, table), name="Ada", aloud=False)
    at_step(page, table := moved(server, table, table.legal(1)[0]))
    assert noted(page, "spoken") == []
    open_menu(page).get_by_label("Read the game aloud").check()
    assert noted(page, "spoken") == [page.inner_text("#prompt")]
    page.reload()
    expect(page.locator("#aloud")).to_be_checked()
