import pytest

import fruitbowl
from fruitbowl import CHANCE
from tests.positions import after, play, refused

GAME = "fruit-passion"
EVERY_CARD = (
    "coconut 1-2-3-4-5, papaya 1-2-3-4-5, fig 1-2-3-4-5, avocado 1-2-3-4-5, "
    "pineapple 1-2-3-4-5, pomegranate 1-2-3-4-5, passion 1-2-3-4-5-6-7"
)


def solo(piles, **options):
    """Play a solo game that collects exactly these piles, in this order."""
    cards = [
        f"{fruit}-{number}"
        for fruit, numbers in map(str.split, piles.split(","))
        for number in numbers.split("-")
    ]
    state = after(GAME, "deal passion-7", players=1, **options)
    while state.actor is not None:
        state.play(state.legal_moves()[1])
        state.play(f"deal {cards[0]}" if cards else state.legal_moves()[0])
        state.play("keep" if cards else "discard")
        cards = cards[1:]
    return state.outcome


def near_the_end(left, players=2):
    """A game of ten cards, with `left` of them in the decks and one discard."""
    state = after(GAME, "deal fig-1", players, set_aside=89)
    while sum(state.view(None).decks) > left:
        state.play(state.legal_moves()[1])
        play(state, f"{state.legal_moves()[0]}; keep")
    return state


@pytest.mark.parametrize(
    ("piles", "score"),
    [
        ("pineapple 1-2-3-4-5", 11),
        ("fig 1-2-4-5", 3),
        ("fig 2-3-4-5", 0),
        ("fig 1-2-4-4", 0),
        ("coconut 1", 2),
        ("coconut 1, papaya 1-2, fig 1-3", 8),
        ("coconut 1, papaya 1-2, fig 3-1-2", 14),
        ("coconut 1-1, papaya 1-2", 3),
        (EVERY_CARD, 98),
    ],
)
def test_the_right_values(piles, score):
    outcome = solo(piles)
    assert outcome.scores == [score]
    assert sum(line.points for line in outcome.breakdown[0]) == score


@pytest.mark.parametrize(
    ("set_aside", "before", "turned_up"),
    [
        (0, (33, 33, 33), (32, 33, 33)),
        (1, (33, 33, 32), (32, 33, 32)),
        (2, (33, 32, 32), (32,) * 3),
    ],
)
def test_ruling_1_the_decks_differ_by_one_at_most(set_aside, before, turned_up):
    state = after(GAME, set_aside=set_aside)
    assert (state.actor, state.view(None).decks) == (CHANCE, before)
    assert play(state, "deal fig-3").view(None).decks == turned_up


def test_ruling_1_a_card_is_turned_up_from_the_tallest_deck():
    state = after(GAME, "deal fig-3; draw middle; deal fig-1; keep; take; deal fig-2")
    assert state.view(None).decks == (32, 32, 32)
    assert play(state, "take; deal fig-4").view(None).decks == (31, 32, 32)


def test_ruling_2_a_taken_card_is_kept_and_the_one_beneath_shows_again():
    state = after(GAME, "deal fig-3; draw left; deal papaya-1; discard; take")
    view = state.view(None)
    assert (view.actor, view.discard, view.players[1].piles[1].top) == (0, "fig-3", "papaya-1")
    assert refused(state, "discard").code == "not-now"


def test_ruling_3_any_order_and_no_warning_of_a_duplicate():
    assert solo("avocado 3-1-2").scores == [5]
    state = after(GAME, "deal fig-3; take; deal fig-3", players=1)
    assert "take" in state.legal_moves()
    state.play("take")
    assert [str(state.game.announce(e, ["Ann"])) for e in state.events(0)] == ["Ann takes fig 3."]


@pytest.mark.parametrize("last_move", ["keep", "discard"])
def test_ruling_4_the_game_ends_with_the_turn_that_empties_the_decks(last_move):
    state = near_the_end(left=1)
    assert refused(state, "draw left").code == "empty-deck"
    assert refused(state, "pass").code == "no-pass"
    assert play(state, "draw right; deal passion-1").outcome is None
    assert play(state, last_move).actor is None


@pytest.mark.parametrize(("last_move", "height"), [("take", 1), ("pass", 0)])
def test_ruling_4_a_last_card_that_is_turned_up_may_be_taken_or_passed(last_move, height):
    state = play(near_the_end(left=1), "take; deal passion-1")
    seat = state.actor
    assert state.legal_moves() == ["take", "pass"]
    assert play(state, last_move).actor is None
    assert state.view(None).players[seat].piles[-1].height == height


def test_ruling_5_a_duplicate_beyond_the_run_spoils_it_unless_forgiven():
    spoiled = solo("fig 1-2-4-4").breakdown[0][0]
    assert (spoiled.kind, spoiled.about, spoiled.points) == ("duplicate", "fig-4", 0)
    assert solo("fig 1-2-4-4", duplicates="forgiven").scores == [3]
    assert solo("coconut 1-1", duplicates="forgiven").scores == [2]


def test_ruling_6_the_genius_run_stops_at_its_first_gap():
    assert solo("coconut 1, fig 1-2-3").scores == [1 + 5 + 1]
    assert solo("coconut 1, papaya 2").scores == [1 + 0 + 1]
    assert solo("coconut 1, papaya 1-2", genius=False).scores == [1 + 3]


def test_ruling_7_ties_share_the_win_and_solo_always_wins():
    hands = [["fig-1"], [], ["avocado-1"], [], ["fig-2"]]
    assert fruitbowl.load(GAME, 5).score(hands).winners == [0, 2]
    assert solo("fig 2").winners == [0]


def test_setting_aside_only_shortens_the_decks():
    state = after(GAME, set_aside=89)
    assert (sum(state.view(None).decks), sum(state.chances().values())) == (10, 99)
    with pytest.raises(fruitbowl.UserError, match="at most 89"):
        fruitbowl.load(GAME, set_aside=90)


def test_the_quick_game():
    games = [fruitbowl.load(GAME, players, set_aside="quick") for players in range(1, 6)]
    assert [game.options.set_aside for game in games] == [45, 25, 17, 8, 0]


def test_open_piles_show_only_their_owner_only_their_own():
    moves = "deal fig-1; take; deal fig-2; take; deal fig-3; take; deal fig-4; take; deal fig-5"
    state = after(GAME, moves, open_piles=[1])
    covered = {
        seat: [player.piles[2].covered for player in state.view(seat).players]
        for seat in (0, 1, None)
    }
    assert covered == {0: [None, None], 1: [None, ("fig-2",)], None: [None, None]}
    assert [player.open_piles for player in state.view(None).players] == [False, True]


@pytest.mark.parametrize(
    ("given", "seats"), [("none", ()), ("", ()), (None, ()), (0, (0,)), ("2, 0", (0, 2))]
)
def test_ways_to_write_open_piles(given, seats):
    assert fruitbowl.load(GAME, 3, open_piles=given).options.open_piles == seats
