"""The whole table is on one screen, all through whole games at the fullest tables."""

import json
import random
from collections import Counter
from contextlib import ExitStack
from functools import cache

import pytest
from playwright.sync_api import expect

from fruitbowl.boards.cues import react
from fruitbowl.bots import create as create_bot
from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.games import CATALOGUE
from tests.api import BLUFF, GAMES, MEMORY, RACE, Direct
from tests.boards.scenes import LARGEST, cues_in, hoarding
from tests.web.pages.bench import GEOMETRY, Bench
from tests.web.pages.visitors import address, at_step, started, token
from tests.web.pages.wire import Wire

NAMES = [
    "Annemarie Wollstonecraft",
    "Bartholomew Montgomeries",
    "Friedrich-Wilhelm Mahler",
    "Maximilianawolkensteiner",
    "Dominique Vandenbroucker",
    "Christabella Featherston",
]
OPTIONS = {BLUFF: {"modules": "draft"}, MEMORY: {"open_piles": [0]}, RACE: {"shield": True}}
SIZES = [(360, 600), (740, 340), (768, 960), (1280, 720)]
# Common screens, and both sides of each change of layout.
IN_BETWEEN = [
    *((375, 667), (412, 780), (430, 740), (600, 600), (640, 620), (820, 1100)),
    *((844, 390), (932, 430), (900, 543), (900, 545), (1024, 700), (1366, 640), (2560, 1300)),
]
TELEVISIONS = [(1920, 1080), (1280, 720), (960, 540)]


def names_at(game):
    return NAMES[: CATALOGUE[game].players[-1]]


@pytest.fixture(scope="module")
def recorded(server, dealer):
    """The frames of a whole game, by who was sent them: seat 0 in each language, and a watcher."""

    @cache
    def recorded(game, largest=False, languages=("en", "fr")):
        dealer.reset()
        names, tables, dice = names_at(game), Direct(server), random.Random(1)
        box = {"edition": LARGEST[game]} if largest else {}
        table = started(server, game, *names, options=OPTIONS[game], **box)
        with ExitStack() as stack:
            for name in names[1:]:
                stack.enter_context(tables.feed(table.id, token(name)))
            wires = {it: Wire(server, table, token(names[0]), stack, it) for it in languages}
            wires["watcher"] = Wire(server, table, token("Watcher"), stack, "fr")
            while table.phase == "playing":
                move = hoarding(dice, table.legal(table.actor))
                table = tables.move(table.id, token(names[table.actor]), table.step, move)
                for wire in wires.values():
                    wire.catch_up(table)
            return {viewer: wire.frames for viewer, wire in wires.items()}

    return recorded


def sample(frames, every, offset):
    """Marks one in `every` of a seat's turns and of the other frames for measuring, and the end.

    The cues are played once for each kind of move, and with everybody reacting the first time.
    """
    dice, seen, kinds = random.Random(offset), {}, Counter()
    for number, frame in enumerate(frames):
        verbs = frozenset(move.split()[0] for move in frame["legal"])
        seen[verbs] = count = seen.get(verbs, -1) + 1
        gap = every if not verbs else (every + 2) // 3
        late = frame["phase"] == "over" or number >= len(frames) - 2
        moves = {move.split()[0]: move for move in dice.sample(frame["legal"], len(frame["legal"]))}
        kind = tuple(cue["kind"] for cue in cues_in(frame))
        played = bool(kind) and (late or kinds[kind] % (5 * every) == 0)
        reactions = [react(seat, "wow") for seat in range(2)] if played and not kinds else []
        if kind:
            kinds[kind] += 1
        yield frame | {
            "cues": reactions + frame["cues"],
            "played": played,
            "measured": late or count == 0 or (count + offset) % gap == 0,
            "pickAll": count % (2 * gap) < gap,
            "halfMade": list(moves.values()),
        }


def survey(bench, game, frames, sizes, every=1, lenient=False):
    """Each fault, with where it was first seen."""
    page, found = bench.page, []
    page.evaluate(GEOMETRY)
    for offset, (width, height) in enumerate(sizes):
        page.set_viewport_size({"width": width, "height": height})
        chosen = list(sample(frames, every, offset))
        faults = page.evaluate(
            "it => geometry.survey(...JSON.parse(it))",
            json.dumps([chosen, names_at(game), lenient]),
        )
        found += [f"{width}x{height}: {fault} ({where})" for fault, where in faults.items()]
    return found


def check(faults):
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize("game", GAMES)
def test_the_fullest_table_fits_one_screen(server, visit, recorded, game):
    check(survey(Bench(server, visit, game), game, recorded(game)["en"], SIZES, 18))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_frame_fits_a_phone(server, visit, recorded, game):
    check(survey(Bench(server, visit, game, "fr"), game, recorded(game)["fr"], SIZES[:1]))


@pytest.mark.slow
@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
@pytest.mark.parametrize("game", GAMES)
def test_it_fits_in_every_language(server, visit, recorded, game, language):
    """A sample has each kind of turn, and words have the least room on the two small screens."""
    frames = recorded(game, languages=tuple(LANGUAGES))[language]
    check(survey(Bench(server, visit, game, language), game, frames, SIZES[:2], 40))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_it_fits_the_sizes_in_between(server, visit, recorded, game):
    faults = survey(Bench(server, visit, game, "fr"), game, recorded(game)["fr"], IN_BETWEEN, 40)
    check(faults)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_sees_it_all_on_a_television_or_a_phone(server, visit, recorded, game):
    bench = Bench(server, visit, game, "fr")
    faults = survey(bench, game, recorded(game)["watcher"], SIZES[:2] + TELEVISIONS[::-1], 40)
    check(faults)
    sizes = bench.page.locator(".name bdi, #prompt").evaluate_all(
        "all => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    )
    assert min(sizes) >= 20


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_enlarged_text_cuts_nothing_off(server, visit, recorded, game):
    bench = Bench(server, visit, game, "fr")
    browser = bench.page.context.new_cdp_session(bench.page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    assert bench.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "24px"
    faults = survey(bench, game, recorded(game)["fr"], SIZES[:2], 40, lenient=True)
    check(faults)


@pytest.mark.slow
@pytest.mark.parametrize("game", LARGEST)
def test_the_largest_editions_cut_nothing_off(server, visit, recorded, game):
    bench, frames = Bench(server, visit, game, "fr"), recorded(game, largest=True)["fr"]
    faults = survey(bench, game, frames, SIZES[:2], 60, lenient=True)
    check(faults)


@pytest.mark.slow
@pytest.mark.parametrize("bots", [1, 3])
def test_a_first_win_on_the_ladder_fits_with_all_that_it_offers(server, visit, bots):
    name, tables = f"Climber {bots}", Direct(server)
    table = started(server, RACE, name, *["level:1"] * bots, options={"target": 50})

    def never_move(page):  # or each page would draw by itself
        page.add_init_script("addEventListener('move', (it) => it.stopPropagation(), true)")

    link = address(server, table)
    pages = [visit(link, name=name, locale=code, before=never_move) for code in LANGUAGES]
    player = create_bot("medium", table.game, 0, seed=0)
    while table.phase == "playing":
        if table.actor == 0:
            move = player.choose(table.view(0), table.legal(0))
            tables.move(table.id, token(name), table.step, move)
        table = tables.get(table.id)
    assert list(table.outcome.winners) == [0]
    faults = []
    for code, page in zip(LANGUAGES, pages, strict=True):
        at_step(page, table)
        expect(page.locator("#play-as, #next-habit, #next-opponent")).to_have_count(3)
        page.evaluate(GEOMETRY)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("new Promise(requestAnimationFrame)")
            found = page.evaluate("names => geometry.faults(names)", table.names)
            faults += [f"{code}, {width}x{height}: {fault}" for fault in found]
    check(faults)


def restyle(page, rule):
    page.evaluate(
        """(rule) => {
          document.adoptedStyleSheets = [new CSSStyleSheet()];
          document.adoptedStyleSheets[0].replaceSync(rule);
        }""",
        rule,
    )


def test_the_survey_finds_what_is_wrong(server, visit, recorded):
    bench = Bench(server, visit, RACE)
    frames = recorded(RACE)["en"][:1]
    for rule, lenient, fault in [
        (".table { position: static; height: 700px }", False, "the page scrolls"),
        ("#hand { height: 2em }", False, "#hand scrolls"),
        ("#foot { translate: 0 3em }", False, "#move-draw is out of view"),
        ("#place-2 { translate: -3em }", False, "#place-N overlaps #place-N"),
        ("#place-2 .name { display: none }", False, "a name is missing"),
        ("#cues { pointer-events: auto }", False, "a name is covered"),
        ("#cues { pointer-events: auto }", False, "#move-draw is covered"),
        ("#buttons { display: none }", False, "there is no main button"),
        ("#mute { width: 30px }", False, "#mute is too small to touch"),
        ("#prompt { font-size: 11px }", False, "#prompt is too small to read"),
        (".held { margin-right: -2em }", False, "the value of #hand .card is covered"),
        (".held .slot { --card: 30px }", False, "the value of #hand .card is too small"),
        ("#hand { height: 2em; overflow: hidden }", True, "#hand cuts its content off"),
    ]:
        restyle(bench.page, rule)
        assert fault in str(survey(bench, RACE, frames, SIZES[:1], lenient=lenient)), rule


def test_the_survey_finds_what_a_picked_card_or_a_cue_covers(server, visit, recorded):
    bench, frames = Bench(server, visit, RACE), recorded(RACE)["en"][:4]
    for rule, fault in [
        (".pick:has(:checked) { z-index: 1; scale: 2 }", "picked"),
        (".reaction { margin-left: 2em }", "the text of #head-N .bdi is covered by #bubbles"),
        ("#cues .loose .card { scale: 9 }", "is covered by #cues"),
    ]:
        restyle(bench.page, rule)
        assert fault in str(survey(bench, RACE, frames, SIZES[:1])), rule
