import json
from itertools import product
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl import CHANCE
from fruitbowl.games.fifty_fruity.rules.cards import CARDS, STATEMENTS
from tests.positions import after, finished, play, refused, walk

GAME = "fifty-fruity"
EXAMPLE = Path(__file__).parents[3] / "fixtures/records/rulebook-example.json"
TWO_OF_EACH = {"game": GAME, "deck": {"2": {**dict.fromkeys(CARDS, 2), "cactus": 3}}}


def holding(first, second):
    return after(GAME, f"deal {first}; deal {second}", edition=TWO_OF_EACH)


def scores(*hands, last="yellow-1", **options):
    """Score by the compiled rules and by the score pad's plain Python, which must agree."""
    hands = [hand.split() for hand in hands]
    size = max(map(len, hands))
    dealt = [hand + ["green-1"] * (size - len(hand)) for hand in hands]
    roomy = {"game": GAME, "deck": {"2": {card: sum(dealt, [last]).count(card) for card in CARDS}}}
    state = after(GAME, edition=roomy, **options)
    for mine, theirs in zip(*dealt, strict=True):
        play(state, f"deal {mine}; deal {theirs}")
        state.play(state.legal_moves()[0])
        state.play("keep first" if state.actor == 0 else "keep second")
    state.play(f"deal {last}")
    assert state.outcome == state.game.score(dealt, last)
    assert [sum(line.points for line in lines) for lines in state.outcome.breakdown] == (
        state.outcome.scores
    )
    return state.outcome.scores


def test_a_turn():
    state = after(GAME, players=3)
    assert state.actor == CHANCE
    assert play(state, "deal yellow-2; deal coconut").actor == 1
    assert play(state, "say 2 bananas, 1 banana").actor == 0
    view = play(state, "keep first").view(None)
    assert [player.cards for player in view.players] == [("yellow-2",), ("coconut",), ()]
    assert (view.drawer, view.neighbour) == (1, 2)
    assert view.reveal.truths == (True, False)
    assert [(player.fibs, player.speeches) for player in view.players] == [(0, 0), (1, 1), (0, 0)]


def test_direction_right_passes_to_falling_seats():
    state = after(GAME, "deal yellow-2; deal coconut", players=4, direction="right")
    assert state.actor == 3
    play(state, "say 2 bananas, 1 coconut; keep second; deal yellow-1; deal yellow-3")
    assert state.actor == 2


def test_ruling_1_there_are_26_statements_whatever_the_deck():
    assert len(set(STATEMENTS)) == 26
    state = after(GAME, "deal yellow-2; deal coconut")
    for fib in ("1 banana", "7 yellow bananas", "5 green bananas", "2 coconuts", "1 cactus"):
        assert f"say 2 bananas, {fib}" in state.legal_moves()
    for fib in ("8 bananas", "6 green bananas", "3 coconuts", "1 bananas"):
        with pytest.raises(fruitbowl.UnreadableMove):
            state.play(f"say 2 bananas, {fib}")


def test_ruling_2_a_statement_belongs_to_its_card():
    state = holding("yellow-2", "coconut")
    assert refused(state, "say 1 coconut, 2 bananas").code == "two-lies"
    assert refused(state, "say 1 banana, 2 coconuts").code == "two-lies"


def test_ruling_3_a_colour_may_be_left_out_but_not_be_wrong():
    assert "say 3 bananas, 1 bomb" in holding("green-3", "coconut").legal_moves()
    assert "say 3 bananas, 1 bomb" in holding("yellow-3", "coconut").legal_moves()
    assert refused(holding("green-3", "coconut"), "say 3 yellow bananas, 1 bomb").code == "two-lies"


def test_ruling_4_statements_that_one_card_could_make_true_are_the_same():
    twins = holding("yellow-3", "yellow-3")
    assert refused(twins, "say 3 bananas, 3 yellow bananas").code == "same-statement"
    assert refused(twins, "say 3 bananas, 3 bananas").code == "same-statement"
    assert "say 3 yellow bananas, 3 green bananas" in twins.legal_moves()


@pytest.mark.parametrize(
    ("first", "second", "count"),
    [
        ("yellow-2", "coconut", 70),
        ("yellow-3", "yellow-3", 94),
        ("yellow-3", "green-3", 93),
        ("coconut", "coconut", 50),
    ],
)
def test_the_number_of_legal_speeches(first, second, count):
    assert len(holding(first, second).legal_moves()) == count


def test_every_speech_for_every_pair_against_a_plain_reading_of_the_rules():
    def true(statement, card):
        number, *words = statement.split()
        if words[-1].startswith("banana"):
            return card in [f"{colour}-{number}" for colour in words[:-1] or ("yellow", "green")]
        return card == ("double-coconut" if statement == "2 coconuts" else words[0])

    fits = {statement: {c for c in CARDS if true(statement, c)} for statement in STATEMENTS}
    for first, second in product(CARDS, repeat=2):
        assert holding(first, second).legal_moves() == [
            f"say {a}, {b}"
            for a, b in product(STATEMENTS, repeat=2)
            if (first in fits[a] or second in fits[b]) and not fits[a] & fits[b]
        ]


@pytest.mark.parametrize(("players", "size"), [(2, 21), (3, 25), (4, 25), (5, 31), (6, 37)])
@pytest.mark.parametrize("modules", ["off", "draft"])
def test_ruling_5_deck_sizes_give_equal_turns(players, size, modules):
    assert sum(after(GAME, players=players).chances().values()) == size
    view = finished(GAME, players, modules=modules).view(None)
    assert len({(player.speeches, len(player.cards)) for player in view.players}) == 1


def test_ruling_5_a_deck_must_be_odd():
    with pytest.raises(fruitbowl.UserError, match=r"deck\.2.*4 cards.*odd"):
        fruitbowl.load(GAME, edition={"game": GAME, "deck": {"2": {"coconut": 4}}})


def test_ruling_6_cameras_come_before_bombs_and_bombs_before_the_majority():
    assert scores("camera bomb coconut", "coconut", last="double-coconut") == [9, 0]
    assert scores("coconut coconut bomb", "coconut") == [0, 0]
    lines = after(GAME).game.score([["yellow-1", "coconut", "coconut", "bomb", "camera"]], "chili")
    assert [line.kind for line in lines.breakdown[0]] == [
        "camera",
        "bomb",
        "split",
        "yellow",
        "chili",
    ]


@pytest.mark.parametrize(
    ("hands", "last", "expected"),
    [
        (("camera green-3", ""), "mango", [3, 0]),
        (("chili camera", "camera"), "chili", [-2, 5]),
        (("mango green-2 green-5", "cactus camera"), "camera", [5, -2]),
        (("camera mango", ""), "green-4", [4, 0]),
        (("camera bomb", ""), "coconut", [0, 0]),
        (("camera coconut", ""), "bomb", [0, 0]),
        (("camera camera", "camera"), "cactus", [-4, -2]),
        (("camera", "yellow-6"), "yellow-7", [7, 6]),
    ],
)
def test_ruling_7_a_camera_is_a_full_copy_of_the_last_card(hands, last, expected):
    assert scores(*hands, last=last) == expected


@pytest.mark.parametrize(("bomb", "expected"), [("gentle", [9, 0]), ("harsh", [0, 0])])
def test_ruling_8_a_bomb_takes_one_coconut_card(bomb, expected):
    assert scores("coconut double-coconut bomb", "coconut", bomb=bomb) == expected
    assert scores("double-coconut bomb", "coconut", bomb=bomb) == [0, 9]
    assert scores("coconut coconut coconut bomb bomb", "", bomb=bomb) == [9, 0]
    assert scores("bomb yellow-2", "", bomb=bomb) == [2, 0]


def test_ruling_9_mangoes_and_chilies():
    assert scores("mango mango green-2 green-5 green-4", "green-5") == [9, 0]
    assert scores("mango mango green-2", "yellow-1 yellow-1 yellow-1") == [2, 3]
    assert scores("chili", "chili chili chili") == [5, -3]


def test_ruling_10_the_majority_counts_coconuts_and_a_tie_leaves_the_split():
    assert scores("double-coconut double-coconut", "coconut coconut coconut") == [9, 0]
    assert scores("double-coconut", "coconut coconut") == [0, 0]
    assert scores("yellow-1", "yellow-2") == [1, 2]
    three = fruitbowl.load(GAME, 3)
    assert three.score([["coconut"], ["coconut"], ["double-coconut"]]).scores == [0, 0, 9]
    assert three.score([["double-coconut"], ["coconut"], ["coconut"]]).scores == [9, 0, 0]


def test_tied_players_share_the_win_even_below_zero():
    outcome = fruitbowl.load(GAME, 3).score([["cactus"], ["cactus", "cactus"], ["cactus"]])
    assert (outcome.scores, outcome.winners) == ([-2, -4, -2], [0, 2])


def test_the_rulebooks_example():
    outcome = fruitbowl.replay(json.loads(EXAMPLE.read_text())).outcome
    assert (outcome.scores, outcome.winners) == ([18, 16, 19], [2])


@pytest.mark.parametrize(
    ("direction", "order"), [("left", [0, 0, 1, 1, 2, 2]), ("right", [0, 0, 2, 2, 1, 1])]
)
def test_the_draft_is_two_open_moves_a_player(direction, order):
    state = fruitbowl.load(GAME, 3, modules="draft", direction=direction).new(deal=False)
    actors = [s.actor for s in walk(state, 0) if s.view(None).phase == "draft"]
    assert actors == order
    assert len(state.view(None).added) == 6


def test_a_drafted_card_joins_the_deck_and_leaves_the_box():
    state = after(GAME, "add bomb; add bomb", modules="draft")
    assert refused(state, "add bomb").code == "none-left"
    assert refused(state, "add yellow-1").code == "none-left"
    chances = play(state, "add mango; add yellow-7").chances()
    assert (chances["deal bomb"], chances["deal mango"], sum(chances.values())) == (2, 1, 25)


def test_random_modules_are_added_by_chance_by_the_copies_left():
    state = after(GAME, "add mango; add bomb; add bomb", modules="random")
    assert state.actor == CHANCE
    assert state.chances()["add mango"] == 3
    assert "add bomb" not in state.chances()
