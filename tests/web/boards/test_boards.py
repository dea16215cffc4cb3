"""What the boards show, read from their HTML."""

import json
import re
from collections import Counter
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import fruitbowl
from fruitbowl.web.assets import asset
from fruitbowl.web.templating import environment
from tests.positions import GAMES, TABLES, after, play, walk
from tests.web.boards.scenes import (
    ATTACKED,
    board_of,
    largest_cantaloupe,
    largest_passion,
    positions,
)

FRUITY, PASSION, CANTALOUPE = GAMES
SYMBOLS = {node.get("id") for node in ElementTree.fromstring(asset("art.svg")).iter()}
HOUSE_RULES = {
    FRUITY: {"modules": "draft"},
    PASSION: {"set_aside": 79, "open_piles": [0]},
    CANTALOUPE: {"shield": True, "target": 50},
}


class Page(HTMLParser):
    def __init__(self, board):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(str(board.html))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += f" {data}"

    def all(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]


def face(game, card):
    template = '{% from "boards/card.html" import card %}{{ card(game, name) }}'
    return environment("en").from_string(template).render(game=game, name=card)


def pictures(html):
    return Counter(re.findall(r'href="[^"#]*#([^"]*)"', html))


def one_of_each_phase(states):
    """The first and the last position of each phase."""
    phases = {}
    for state in states:
        phases.setdefault(state.open_view().phase, []).append(state.copy())
    return [state for found in phases.values() for state in (found[0], found[-1])]


def check_sound(state, seat, language, **how):
    board = board_of(state, seat, language, "/games", **how)
    page = Page(board)
    assert board.prompt
    assert (board.tip is None) == (state.actor is None)
    assert max(Counter(page.all("id")).values()) == 1
    assert not page.all("style")
    assert all(href.startswith("/games/static/art.svg?") for href in page.all("href"))
    assert pictures(board.html).keys() <= SYMBOLS
    legal = state.legal_moves() if seat is not None and seat == state.actor else []
    assert json.loads(*page.all("data-legal")) == legal
    if not page.all("data-pattern"):
        assert sorted(page.all("data-move")) == sorted(legal)
    return board


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_phase_renders_for_everybody_in_both_languages(name, players):
    for state in one_of_each_phase(positions(name, players, **HOUSE_RULES[name])):
        for seat in {None, 0, state.actor}:
            english, french = (check_sound(state, seat, language) for language in ("en", "fr"))
            assert english.prompt != french.prompt
        check_sound(state, None, "en", all_open=True)


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_can_stop_in_the_middle_of_a_deal(name):
    state = fruitbowl.load(name, 2, **HOUSE_RULES[name]).new(deal=False)
    dealing = [s for s in one_of_each_phase(walk(state, 3)) if s.actor == fruitbowl.CHANCE]
    assert {check_sound(s, None, "en", all_open=True).prompt for s in dealing} == {"Dealing…"}


@pytest.mark.parametrize("edition", [largest_passion(), largest_cantaloupe()], ids=GAMES[1:])
def test_the_largest_editions_have_a_different_face_for_every_card(edition):
    states = one_of_each_phase(positions(edition["game"], 4, edition=edition))
    for state in states:
        check_sound(state, state.actor, "fr")
    game = states[0].game
    # Without its label and its colours, a card is what a colour-blind player sees.
    looks = {re.sub(r'(aria-label|class)="[^"]*"', "", face(game, c)) for c in game.cards.values()}
    assert len(looks) == len(game.cards)


def test_fruit_can_be_counted_and_green_bananas_have_their_own_shape():
    fruity, passion = fruitbowl.load(FRUITY), fruitbowl.load(PASSION)
    for number in range(1, 6):
        assert pictures(face(fruity, f"yellow-{number}")) == {"banana": number}
        assert pictures(face(fruity, f"green-{number}")) == {"green-banana": number}
    assert pictures(face(fruity, "double-coconut")) == {"coconut": 2}
    assert pictures(face(passion, "passion-7")) == {"passion": 7}
    assert pictures(face(passion, "fig-3")) == {"fig": 3, "star": 1}
    assert pictures(face(fruitbowl.load(PASSION, genius=False), "fig-3")) == {"fig": 3}


@pytest.mark.parametrize("name", GAMES)
def test_names_stay_text(name):
    names = ["<script>alert(1)</script>", "\" onclick='%(n)s' {{ 7 * 7 }}"]
    for state in one_of_each_phase(positions(name, 2, **HOUSE_RULES[name])):
        page = Page(board_of(state, state.actor, names=names))
        assert "script" not in page.all("tag")
        assert not page.all("onclick")
        assert all(name in page.text for name in names)


def test_the_reveal_sets_each_statement_beside_its_card_and_the_fib_is_remembered():
    turn = "deal yellow-2; deal coconut; say 2 bananas, 1 banana; keep first"
    state = after(FRUITY, f"{turn}; deal green-2; deal green-3")
    page = Page(board_of(state, None, names=["Jojo", "Grigri"]))
    assert "Grigri said 2 bananas Truth to Jojo" in page.text
    assert "1 banana Fib to Grigri" in page.text
    assert page.all("aria-label")[:2] == ["2 yellow bananas", "1 coconut"]
    assert page.text.count("fibbed 1 of 1") == 1


def test_final_scoring_starts_with_the_cameras_and_adds_up():
    ends = ([*positions(FRUITY, 6, seed, modules="random")][-1] for seed in range(20))
    state = next(end for end in ends if any("camera" in p.cards for p in end.view(0).players))
    html = board_of(state, 0).html
    steps = html[html.index('id="steps"') :]
    assert re.findall(r"</span> ([\w ]+)</h2>", steps)[0] == "Cameras"
    points = re.findall(r'class="points[^>]*>([^<]+)<', steps.replace("−", "-"))
    assert sum(map(int, points)) == sum(state.outcome.scores)


@pytest.mark.parametrize(
    ("numbers", "duplicates", "marks"),
    [
        ("312", "zero", "run run run"),
        ("1245", "zero", "run run missing idle idle"),
        ("23", "zero", "missing idle idle"),
        ("1244", "zero", "idle idle duplicate duplicate"),
        ("1124", "forgiven", "run idle run missing idle"),
    ],
)
def test_a_pile_fans_out_to_show_its_run_gap_or_duplicate(numbers, duplicates, marks):
    state = after(PASSION, "deal coconut-1", 1, set_aside=89, genius=False, duplicates=duplicates)
    spare = [f"{fruit}-{n}" for fruit in ("papaya", "avocado") for n in range(1, 6)]
    for card in [f"fig-{number}" for number in numbers] + spare:
        if state.actor is not None:
            draw = state.legal_moves()[-1]
            play(state, f"{draw}; deal {card}; {'discard' if card in spare else 'keep'}")
    assert re.findall(r"slot tagged (\w+)", board_of(state, 0).html) == marks.split()


def test_a_penalty_is_a_checklist_with_matching_cards_marked():
    state = after(CANTALOUPE, ATTACKED)
    board = board_of(state, 0)
    assert "5 , need exactly 95" in Page(board).text
    assert "apple: still to pay banana: still to pay" in Page(board).text
    marked = re.findall(
        r'"img" aria-label="([^"]+)">(?:(?!</svg>).)*</svg><span class="match"', board.html, re.S
    )
    assert marked == ["banana 10", "Crazy Coconut", "apple 5"]
    assert "Pay it and drop to 0" in Page(board).text
    assert not Page(board).all("data-auto")
    play(state, "pay apple-5 from pile")
    assert "Penalty: 1 of 2 paid" in Page(board_of(state, None)).text


def test_a_card_that_cannot_be_played_says_why_in_the_engines_words():
    state = after(CANTALOUPE, f"{ATTACKED}; draw; deal pear-5")
    reason = re.search(r'id="why-pear-5".*?</p>', board_of(state, 0).html)[0]
    for move in ("bank pear-5", "pay pear-5"):
        assert str(state.refusal(move).phrase) in reason


@pytest.mark.parametrize(
    ("attack_while_penalised", "reason"),
    [
        (True, "Bo: That player already has a penalty: one at a time."),
        (False, "At this table you cannot attack while you have a penalty."),
    ],
)
def test_a_refused_attack_names_the_opponent_it_spares(attack_while_penalised, reason):
    hand = "deal apple-5; deal apple-10; deal apple-15; deal pear-5; deal pear-10; deal pear-15;"
    moves = f"""{hand * 3} draw; deal cantaloupe-apple-banana; attack 2 with cantaloupe-apple-banana
        draw; deal cantaloupe-grape-pear; attack 0 with cantaloupe-grape-pear
        draw; deal grape-5; discard grape-5; draw; deal cantaloupe-cherry-grape"""
    state = after(CANTALOUPE, moves, 3, attack_while_penalised=attack_while_penalised)
    why = re.search(r'id="why-cantaloupe.*?</p>', board_of(state, 0).html)[0]
    assert re.findall("<span>(.*?)</span>", why) == [reason]


def test_a_game_that_runs_out_of_turns_has_no_winner():
    *_, state = positions(CANTALOUPE, 2, turn_limit=2)
    board = check_sound(state, 0, "en")
    assert board.prompt == "Time is up: nobody reached exactly 100."
    assert "crown" not in pictures(board.html)


def test_with_nothing_to_draw_a_player_passes():
    edition = {"game": CANTALOUPE, "fruits": {"apple": [4, 4, 4]}}
    state = fruitbowl.load(CANTALOUPE, edition=edition).new(seed=1)
    assert Page(check_sound(state, 0, "en")).all("data-move") == ["pass"]
