"""What Fifty Fruity's board shows and plays, read without a browser."""

import random
import re
from collections import Counter
from html import unescape
from itertools import product

import pytest

import fruitbowl
from fruitbowl.boards.cues import SETTLE
from fruitbowl.boards.renderer import cues_of, render_board
from fruitbowl.boards.scene import Player, Scene, tag_player_name
from fruitbowl.boards.tutorial import Lesson
from fruitbowl.games.fifty_fruity.rules.cards import CARDS, STATEMENTS
from fruitbowl.games.fifty_fruity.ui import board
from fruitbowl.games.fifty_fruity.ui.board.claims import CLAIMS
from fruitbowl.games.fifty_fruity.ui.tutorial import TUTORIAL
from fruitbowl.web.frames import RegionDiffer
from fruitbowl.web.templating import environment

PLAYERS = [Player(name, "pear") for name in ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")]
FIB = "deal yellow-2; deal coconut; say 2 bananas, 1 banana"
NEXT_TWO = "deal green-2; deal green-3"


def after(moves, players=2, **options):
    state = fruitbowl.load("fifty-fruity", players, **options).new(deal=False)
    for move in filter(None, moves.split("; ")):
        state.play(move)
    return state


def of_deck(*cards):
    return {"game": "fifty-fruity", "deck": {"2": dict(Counter(cards))}}


def scene_of(state, seat):
    return Scene.of(state, seat, PLAYERS[: state.game.players])


def regions(state, seat):
    """The HTML of each region."""
    drawn = RegionDiffer(environment("en", "")).frame(board.lay_out(scene_of(state, seat)).regions)
    return {name: unescape(html) for name, html in drawn["regions"].items()}


def cues(state, moves, seat):
    """The cues of some moves that reach a seat in one frame."""
    state, events = state.copy(), []
    for move in moves.split("; "):
        state.play(move)
        events += state.events(seat)
    return cues_of(board, scene_of(state, seat)._replace(events=events))


def labels(html):
    return re.findall(r'aria-label="([^"]*)"', html)


def test_fruit_can_be_counted_and_green_bananas_have_their_own_shape():
    faces = board.faces(fruitbowl.load("fifty-fruity"))
    shown = {card: [spot.picture.symbol for spot in face.spots] for card, face in faces.items()}
    for number in range(1, 6):
        assert shown[f"yellow-{number}"] == ["banana"] * number
        assert shown[f"green-{number}"] == ["green-banana"] * number
    assert shown["double-coconut"] == ["coconut"] * 2


def test_every_statement_has_a_picture_of_its_own():
    pictures = {said: (claim.number, claim.symbol) for said, claim in CLAIMS.items()}
    assert len(set(pictures.values())) == len(STATEMENTS)
    assert pictures["3 bananas"] == (3, "either-banana")
    assert pictures["3 green bananas"] == (3, "green-banana")
    assert pictures["2 coconuts"] == (2, "coconut")


@pytest.mark.parametrize("card", CARDS)
def test_a_card_can_be_called_anything_and_starts_with_the_truth_on_the_first_page(card):
    other = "cactus" if card == "coconut" else "coconut"
    edition = of_deck(*CARDS, *(set(CARDS) - {card}))
    state = after(f"deal {card}; deal {other}", edition=edition)
    common, rare, *_ = regions(state, 1)["hand"].split('class="chips"')[1:]
    offered = re.findall(r'name="first" value="([^"]+)"', common + rare)
    assert sorted(offered) == sorted(STATEMENTS)
    assert common.count("<input") == rare.count("<input") == 13
    checked = re.findall(r'value="([^"]+)" data-part="first" checked', common)
    assert checked == [str(state.game.card_name(card))]


def test_a_deck_of_one_kind_still_offers_fibs_on_the_first_page():
    state = after("deal chili; deal chili", edition=of_deck(*["chili"] * 3))
    common, rare, *_ = regions(state, 1)["hand"].split('class="chips"')[1:]
    assert (common.count("<input"), rare.count("<input")) == (6, 20)


def test_two_of_a_kind_opens_the_second_card_for_a_fib():
    shown = regions(after("deal yellow-3; deal yellow-3"), 1)
    assert re.findall(r'data-part="(\w+)" checked', shown["hand"]) == ["first"]
    assert re.findall(r'id="about-(\w+)"[^>]* checked', shown["middle"]) == ["second"]
    assert "you must fib" in shown["note"]
    assert "you must fib" not in regions(after("deal yellow-3; deal green-3"), 1)["note"]


@pytest.mark.parametrize("cards", ["yellow-3 yellow-3", "yellow-3 green-3", "coconut yellow-1"])
def test_every_refused_speech_shows_the_engines_reason(cards):
    state = after("; ".join(f"deal {card}" for card in cards.split()))
    shown = dict(re.findall(r'data-refuses="([^"]+)" hidden>([^<]+)', regions(state, 1)["note"]))
    for first, second in product(STATEMENTS, repeat=2):
        move = f"say {first}, {second}"
        if error := state.refusal(move):
            assert shown.get(move, shown["*"]) == str(error.phrase)
        else:
            assert move not in shown


@pytest.mark.parametrize("seat", [0, 2, None])
def test_only_the_neighbours_board_depends_on_the_two_cards(seat):
    def seen(cards, seat):
        start, speech = after("", 3), "say 2 bananas, 1 coconut"
        return [
            (
                render_board(board, scene_of(after(moves, 3), seat)).prompt,
                regions(after(moves, 3), seat),
            )
            for moves in (cards, f"{cards}; {speech}")
        ], cues(start, f"{cards}; {speech}", seat)

    deals = "deal yellow-2; deal yellow-2", "deal green-4; deal coconut"
    assert seen(deals[0], seat) == seen(deals[1], seat)
    assert seen(deals[0], 1) != seen(deals[1], 1)


def test_the_cards_turn_over_the_fib_is_shown_and_the_next_two_are_drawn():
    played = cues(after(FIB), f"keep second; {NEXT_TWO}", None)
    story = [
        (cue["kind"], cue.get("card") or str(cue.get("text", "")), cue.get("to"))
        for cue in played
        if cue["kind"] not in ("react", "pause")
    ]
    assert story == [
        ("flip", "coconut", "drawn-1"),
        ("flip", "yellow-2", "drawn-0"),
        ("tell", "", None),
        ("stamp", "Truth", "verdict-0"),
        ("stamp", "Fib", "verdict-1"),
        ("banner", f"{tag_player_name('Ada')} saw through it!", None),
        ("slide", "coconut", "seat-0"),
        ("slide", "yellow-2", "seat-1"),
        ("settle", "", None),
        ("slide", "", "drawn-0"),
        ("slide", "", "drawn-1"),
    ]


@pytest.mark.parametrize(
    ("turn", "tones", "for_the_drawer", "for_the_speaker"),
    [
        ("yellow-2; coconut; 2 bananas, 1 coconut", "good good", "", ""),
        (
            "yellow-1; yellow-4; 5 bananas, 4 bananas", "sly good",
            "Bo fooled Ada!", "You fooled Ada!",
        ),
        ("yellow-1; yellow-4; 1 banana, 1 cactus", "good sly", "Bo fooled Ada!", "You fooled Ada!"),
        (
            "yellow-4; yellow-1; 4 bananas, 5 bananas", "good sly",
            "You saw through it!", "Ada saw through it!",
        ),
        ("yellow-4; yellow-1; 5 bananas, 1 banana", "sly good", "", ""),
        ("coconut; coconut; 1 coconut, 1 bomb", "good sly", "", ""),
    ],
)  # fmt: skip
def test_a_fib_is_judged_by_the_card_that_was_kept(turn, tones, for_the_drawer, for_the_speaker):
    state = after("deal {}; deal {}; say {}".format(*turn.split("; ")))
    for seat, expected in enumerate((for_the_drawer, for_the_speaker)):
        played = cues(state, f"keep first; {NEXT_TWO}", seat)
        stamps = {cue["to"]: cue["tone"] for cue in played if cue["kind"] == "stamp"}
        assert [stamps["verdict-0"], stamps["verdict-1"]] == tones.split()
        banners = "".join(str(cue["text"]) for cue in played if cue["kind"] == "banner")
        assert re.sub("[\u2068\u2069]", "", banners) == expected
        assert not {"wrong", "spoil"} & {cue.get("sound") for cue in played}


def test_the_reveal_stays_beside_the_next_turn_and_the_fib_is_remembered():
    shown = regions(after(f"{FIB}; keep first; {NEXT_TWO}; say 2 bananas, 3 bananas"), None)
    assert labels(shown["middle"])[1:] == [
        *("2 bananas, Truth", "2 yellow bananas", "to Ada"),
        *("1 banana, Fib", "1 coconut", "to Bo"),
    ]
    assert labels(shown["seat-0"]) == ["2 yellow bananas", "0 coconuts", "2 yellow bananas"]
    assert labels(shown["seat-1"])[1:3] == ["1 coconut, the most", "Fibbed in 1 of 1 turn"]


def test_the_deck_counts_the_turns_that_are_left():
    assert "10 turns left" in regions(after(NEXT_TWO), None)["middle"]
    last = after(FIB, edition=of_deck("yellow-2", "coconut", "chili"))
    assert "Last turn!" in regions(last, None)["middle"]


def test_the_draft_offers_each_card_in_the_box_with_what_it_does():
    state = after("add bomb; add bomb", modules="draft")
    shown = regions(state, 1)
    assert re.findall(r'data-move="([^"]+)"', shown["buttons"]) == list(state.legal_moves())
    assert re.search(r'id="effect-mango".*?</span>A mango ripens', shown["hand"])
    assert labels(shown["hand"]) == ["1 bomb", "1 bomb"]
    assert "<input" not in regions(state, 0)["middle"]


def test_cards_that_chance_adds_fly_on_the_new_board():
    moves = f"add mango; add chili; add bomb; add cactus; {NEXT_TWO}"
    played = cues(after("", modules="random"), moves, None)
    assert [index for index, cue in enumerate(played) if cue is SETTLE] == [0]
    assert [cue["card"] for cue in played if cue.get("to") == "deck"][:2] == ["mango", "chili"]
    shown = regions(after(moves, modules="random"), None)
    assert labels(shown["hand"]) == ["1 mango", "1 chili", "1 bomb", "1 cactus"]


def test_the_last_card_turns_over_before_it_is_told_and_copied():
    turn = "deal camera; deal bomb; say 1 camera, 1 bomb"
    state = after(turn, edition=of_deck("camera", "bomb", "coconut"))
    played = cues(state, "keep first; deal coconut", 0)
    flips = [index for index, cue in enumerate(played) if cue["kind"] == "flip"]
    assert played[flips[-1]]["card"] == "coconut"
    assert [index for index, cue in enumerate(played) if cue["kind"] == "tell"] == [flips[-1] + 1]
    state.play("keep first")
    state.play("deal coconut")
    cameras, _bombs, coconuts, _bananas = board.scoring_steps(scene_of(state, 0))
    assert cameras.tallies[0].cards == (("camera", "idle"), ("coconut", "plain"))
    assert str(coconuts.tallies[0].stamp) == "Banana Split!"


def test_the_count_follows_the_order_of_scoring_and_adds_up():
    order = ["Cameras", "Bombs", "Coconuts", "Yellow bananas", "Green bananas", "Chilies", "Cacti"]
    met = set()
    for seed in range(10):
        state = fruitbowl.load("fifty-fruity", 6, modules="random").new(seed=seed)
        dice = random.Random(seed)
        while not state.outcome:
            state.play(dice.choice(state.legal_moves()))
        steps = board.scoring_steps(scene_of(state, 0))
        titles = [str(step.title) for step in steps]
        assert titles == [title for title in order if title in titles]
        met.update(titles)
        for seat, score in enumerate(state.outcome.scores):
            assert sum(it.tallies[seat].points for it in steps if seat in it.tallies) == score
    assert met == set(order)


def test_the_learner_wins_the_guided_game_with_a_fib_of_their_own():
    moves = (step.move if isinstance(step, Lesson) else step for step in TUTORIAL.script)
    state = after("; ".join(filter(None, moves)), edition=TUTORIAL.edition)
    assert state.outcome.scores == [16, 3]
    assert [(player.fibs, player.speeches) for player in state.view(0).players] == [(1, 2)] * 2
