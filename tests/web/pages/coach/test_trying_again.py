"""A past decision comes back on the real board, and shows only what its player could see."""

import json

import httpx
import pytest
from playwright.sync_api import expect

import fruitbowl
from fruitbowl import coach
from fruitbowl.coach.decisions import walk_decisions
from tests.api import BLUFF, MEMORY, RACE
from tests.boards.hands import play
from tests.coach.seats import NAMES, played_out, review
from tests.positions import after, finished
from tests.web.pages.visitors import PHONE, check_screen

FIVE = "deal apple-5; deal apple-10; deal apple-15; deal pear-5; deal pear-10;"
FIGS = "deal passion-7;" + "".join(
    f"draw left; deal fig-{n}; keep; draw middle; deal papaya-{n}; discard;" for n in (1, 2, 3)
)

# The game, its options, moves with a blank that end in a mistake, and three ways to fill the
# blank: two that its player cannot tell apart, and one that they can.
TWINS = {
    "the two cards behind a speech": (
        BLUFF,
        {},
        "{}; keep first",
        "deal yellow-1; deal yellow-5; say 7 bananas, 5 bananas",
        "deal coconut; deal yellow-5; say 7 bananas, 5 bananas",
        "deal coconut; deal yellow-4; say 7 bananas, 4 bananas",
    ),
    "the choice that a speaker waits for": (
        BLUFF,
        {},
        "deal yellow-1; {}",
        "deal yellow-5; say 7 bananas, 5 bananas; keep first",
        "deal yellow-5; say 7 bananas, 5 bananas; keep second",
        "deal yellow-4; say 7 bananas, 4 bananas; keep first",
    ),
    "the decks": (
        MEMORY,
        {"set_aside": 70},
        FIGS + "draw right; {}",
        "deal fig-1; keep; draw right; deal coconut-1",
        "deal fig-1; keep; draw right; deal avocado-2",
        "deal fig-2; keep; draw right; deal avocado-2",
    ),
    "an opponent's hand": (
        RACE,
        {"target": 15},
        FIVE + "{}; draw; deal grape-5; discard apple-5",
        f"deal pear-15; {FIVE} deal cantaloupe-apple-banana",
        "deal pear-15;" + "deal cherry-5; deal cherry-10; deal banana-5;" * 2,
        f"deal grape-15; {FIVE} deal cantaloupe-apple-banana",
    ),
}
MOVE = dict(zip(TWINS, (2, 1, 14, 2), strict=True))


def saved(server, end):
    record = json.loads(json.dumps(end.record(NAMES[: end.game.players])))
    return (
        f"{server.url}/review/{server.call(server.tables.saved_games.upload('Uploader', record))}"
    )


def ended(name, options, moves, seed):
    return played_out(fruitbowl.replay(after(name, moves, **options).record(), seed=seed), "easy")


def all_that_is_sent(server, end, move, lang):
    """The page, the solution, and the verdicts on some legal moves and an illegal one."""
    link, legal = saved(server, end), coach.retry(end, move).state.legal_moves()
    asked = [("again", ""), *(("verdict", it) for it in ("", *legal[:8], legal[-1], "wipe"))]
    answers = [
        httpx.get(f"{link}/{path}", params={"move": move, "choice": it, "lang": lang}, timeout=200)
        for path, it in asked
    ]
    assert [answer.status_code for answer in answers[:-1]] == [200] * (len(asked) - 1)
    assert answers[-1].is_client_error
    return [answer.content for answer in answers]


@pytest.mark.long
@pytest.mark.parametrize(("secret", "lang"), list(zip(TWINS, ("en", "fr") * 2, strict=True)))
def test_twins_that_differ_in_a_secret_and_in_all_that_followed_get_the_same_bytes(
    server, secret, lang
):
    name, options, moves, *blanks = TWINS[secret]
    ends = [ended(name, options, moves.format(blank), seed) for seed, blank in enumerate(blanks)]
    one, twin, other = (all_that_is_sent(server, end, MOVE[secret], lang) for end in ends)
    assert ends[0].record() != ends[1].record()
    assert one == twin
    assert one[0] != other[0]
    assert {json.loads(answer)["solved"] for answer in one[2:-1]} >= {False}


def test_a_covered_card_stays_covered_until_the_coach_explains(server):
    """The player once saw what lies under the top card, and remembering it is the game."""
    moves = "deal passion-7; draw left; deal {}; keep; draw left; deal fig-2; keep; draw left;"
    pages = {
        httpx.get(f"{saved(server, end)}/again?move=6", timeout=200).content
        for card in ("fig-1", "fig-4")
        for end in [played_out(solo(moves.format(card) + "deal fig-1; keep"), "easy")]
    }
    assert len(pages) == 1
    assert b"Move 6 again" in pages.pop()


def solo(moves):
    return fruitbowl.replay(after(MEMORY, moves, 1, set_aside=85).record(), seed=0)


@pytest.mark.long
@pytest.mark.parametrize("name", [BLUFF, MEMORY, RACE])
def test_every_listed_mistake_is_refused_and_its_better_move_solves_it(name):
    options = {BLUFF: {}, MEMORY: {"set_aside": 70}, RACE: {"target": 40}}[name]
    end = finished(name, seed=1, **options)
    mistakes = review(end).mistakes
    assert mistakes
    for mistake in mistakes:
        past = coach.retry(end, mistake.number)
        answer = coach.retry_solution(past, NAMES)
        assert (str(answer.headline), answer.reason) == (f"{mistake.better}.", mistake.reason)
        assert coach.judge_retry(past, NAMES, answer.move)[::2] == (True, mistake.reason)
        assert coach.judge_retry(past, NAMES, past.decision.played)[::2] == (False, mistake.cost)


def test_a_third_move_is_judged_for_itself():
    name, options, moves, blank, *_ = TWINS["an opponent's hand"]
    past = coach.retry(ended(name, options, moves.format(blank), 0), 2)
    solved = {it for it in past.state.legal_moves() if coach.judge_retry(past, NAMES, it).solved}
    assert {"bank apple-15", "bank pear-15"} <= solved
    assert "discard pear-15" not in solved


def test_only_a_choice_in_a_finished_game_can_be_tried_again(server):
    end = finished(RACE, target=30)
    forced = next(it.number for _, it in walk_decisions(end) if it and not it.had_choice)
    for move in (forced, 0, -1, 10**30):
        answer = httpx.get(f"{saved(server, end)}/again?move={move}", timeout=200)
        assert (answer.status_code, "no choice to make" in answer.text) == (422, True)
    unfinished = saved(server, after(BLUFF, "deal yellow-1; deal coconut; say 1 banana, 1 coconut"))
    for path in ("again", "verdict", "next"):
        answer = httpx.get(f"{unfinished}/{path}?move=1", timeout=200)
        assert (answer.status_code, "not over" in answer.text) == (422, True)


@pytest.mark.parametrize(
    ("name", "players", "options", "locale"),
    [
        (BLUFF, 2, {}, "fr"),
        pytest.param(MEMORY, 4, {"set_aside": 50}, "fr", marks=pytest.mark.slow),
        pytest.param(RACE, 4, {"target": 30}, "en", marks=pytest.mark.slow),
    ],
)
def test_a_phone_goes_through_its_mistakes_and_back_to_the_review(
    server, visit, name, players, options, locale
):
    end = finished(name, players, seed=1, **options)
    mistakes = review(end).mistakes
    seat, link = mistakes[-1].seat, saved(server, end)
    page = visit(f"{link}?seat={seat}&wait=true", size=PHONE, locale=locale)
    starts = page.locator(".review-moments [name=move]").evaluate_all(
        "inputs => inputs.map((it) => Number(it.value))"
    )
    assert starts == [mistake.number - 1 for mistake in mistakes]
    page.click("#try-again")
    for mistake in (it for it in mistakes if it.seat == seat):
        past = coach.retry(end, mistake.number)
        page.wait_for_selector(f"[data-number='{mistake.number}'] #board[data-legal]")
        play(page, past.decision.played)
        page.wait_for_selector("[data-verdict=open]")
        page.click("#show-me")
        page.wait_for_selector(".pointed")
        play(page, coach.retry_solution(past, NAMES).move)
        page.wait_for_selector("[data-verdict=solved]")
        for part in ("#guide p", "#onward"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(SCROLLING) == []
        check_screen(page)
        page.keyboard.press("Enter")
    expect(page).to_have_url(f"{link}?seat={seat}")


SCROLLING = """[...document.querySelectorAll("html, #others, #own, #middle, #hand, [data-fit]")]
  .filter((part) => part.scrollHeight > part.clientHeight + 1)
  .map((part) => part.id || part.textContent)"""
