import pytest

import fruitbowl
from fruitbowl import CHANCE
from tests.positions import after, play, refused

GAME = "death-by-cantaloupe"
MELON = "cantaloupe-apple-banana"
ROOMY = {
    "game": GAME,
    "crazy-coconuts": 9,
    "penalties": [["apple", "banana"]] * 9 + [["apple", "apple"]],
    "fruits": {fruit: [60, 20, 20] for fruit in ("apple", "banana", "pear", "filler")},
}
NINETY = " ".join(["pear-15"] * 6)


def table(*seats, **options):
    """Reach the start of seat 0's turn, given each seat as "hand | points pile | penalty"."""
    seats = [[part.split() for part in f"{seat}||".split("|")[:3]] for seat in seats]
    state = after(GAME, players=len(seats), edition=ROOMY, **options)
    for hand, _, _ in seats:
        for card in hand + ["filler-5"] * (6 - len(hand)):
            state.play(f"deal {card}")
    for index in range(max(len(pile) for _, pile, _ in seats)):
        for _, pile, _ in seats:
            turn(state, f"bank {pile[index]}" if index < len(pile) else "discard filler-5")
    for seat in range(len(seats) if any(penalty for *_, penalty in seats) else 0):
        victim = (seat + 1) % len(seats)
        penalty = seats[victim][2]
        turn(state, f"attack {victim} with {penalty[0]}" if penalty else "discard filler-5")
    return state


def turn(state, move="discard filler-5"):
    """Draw the very card that is then played."""
    card = "crazy-coconut" if move == "wipe" else move.split()[-1]
    return play(state, f"draw; deal {card}; {move}")


def drawn(state):
    return play(state, "draw; deal filler-5")


def dealt_out(players, **edition):
    """Deal a tiny edition, whose draw pile holds whatever is left."""
    state = after(GAME, players=players, edition={"game": GAME, **edition})
    while state.actor == CHANCE:
        state.play(state.legal_moves()[0])
    return state


def test_six_cards_go_to_each_seat_in_turn():
    state = after(GAME, "deal apple-5;" * 4 + "deal pear-5;" * 3)
    assert [player.hand_size for player in state.view(None).players] == [6, 1]
    assert state.view(1).players[1].hand == ("pear-5",)
    assert refused(state, "deal apple-5").code == "none-left"


def test_ruling_1_banking_past_the_target_is_illegal():
    state = drawn(table(f"pear-10 | {NINETY} pear-5", ""))
    error = refused(state, "bank pear-10")
    assert str(error) == "You have 95 points; a 10 would pass 100."
    assert (error.code, error.values) == (
        "past-target",
        {"n": 95, "points": 95, "value": 10, "target": 100},
    )


def test_ruling_1_reaching_the_target_wins_at_once():
    outcome = turn(table(f"| {NINETY}", f"| {NINETY}"), "bank apple-10").outcome
    assert (outcome.scores, outcome.winners, outcome.reason) == ([100, 90], [0], "target")
    assert turn(table("", "", target=15), "bank apple-15").outcome.winners == [0]


def test_ruling_2_one_penalty_at_a_time_on_any_opponent():
    state = drawn(table(MELON, f"|| {MELON}", "", ""))
    attacks = [move for move in state.legal_moves() if move.startswith("attack")]
    assert attacks == [f"attack 2 with {MELON}", f"attack 3 with {MELON}"]
    assert refused(state, f"attack 1 with {MELON}").code == "one-penalty"
    assert refused(state, f"attack 0 with {MELON}").code == "self-attack"
    assert refused(drawn(table(MELON, "")), f"attack 2 with {MELON}").code == "no-seat"


def test_ruling_3_any_value_pays_in_any_order_from_hand_and_pile():
    state = table(f"| apple-15 pear-5 | {MELON}", "")
    penalty = turn(turn(state, "pay banana-10")).view(None).players[0].penalty
    assert (penalty.owed, penalty.paid) == (("apple",), ("banana-10",))
    assert refused(drawn(state.copy()), "pay filler-5").code == "not-owed"
    view = play(state, "pay apple-15 from pile").view(None)
    assert (view.players[0].penalty, view.players[0].points) == (None, 5)
    assert {MELON, "apple-15", "banana-10"} <= set(view.discards)


def test_a_penalty_can_ask_for_one_fruit_twice():
    state = turn(table("|| cantaloupe-apple-apple", ""), "pay apple-5")
    assert state.view(None).players[0].penalty.owed == ("apple",)
    assert turn(turn(state), "pay apple-10").view(None).players[0].penalty is None


def test_ruling_4_a_penalised_player_may_discard_or_attack_but_never_bank():
    state = drawn(table(f"apple-5 {MELON} || {MELON}", ""))
    assert state.legal_moves() == [
        "pay apple-5",
        f"attack 1 with {MELON}",
        "discard apple-5",
        "discard filler-5",
        f"discard {MELON}",
    ]
    assert refused(state, "bank apple-5").code == "penalised"


def test_attack_while_penalised_can_be_turned_off():
    state = drawn(table(f"{MELON} || {MELON}", "", attack_while_penalised=False))
    assert refused(state, f"attack 1 with {MELON}").code == "penalised"


def test_ruling_5_paying_from_the_pile_replaces_the_draw():
    state = table(f"| apple-10 pear-5 | {MELON}", "")
    assert state.legal_moves() == ["pay apple-10 from pile", "draw"]
    assert refused(state, "pay banana-5 from pile").code == "not-in-pile"
    assert refused(state, "discard filler-5").code == "draw-first"
    assert refused(drawn(state.copy()), "pay apple-10 from pile").code == "drawn"
    deck = state.view(None).deck_size
    view = play(state, "pay apple-10 from pile").view(None)
    assert (view.actor, view.deck_size, view.players[0].hand_size) == (1, deck, 6)


def test_ruling_6_a_crazy_coconut_wipes_ones_own_penalty_after_drawing():
    assert refused(drawn(table("crazy-coconut", f"|| {MELON}")), "wipe").code == "no-penalty"
    state = turn(turn(table(f"crazy-coconut || {MELON}", ""), "pay apple-5"))
    assert refused(state, "wipe").code == "draw-first"
    view = play(drawn(state), "wipe").view(None)
    assert view.players[0].penalty is None
    assert {MELON, "apple-5", "crazy-coconut"} <= set(view.discards)


@pytest.mark.parametrize("discards", [1, 5])
def test_ruling_7_the_discards_become_the_draw_pile_when_a_draw_finds_it_empty(discards):
    state = dealt_out(2, fruits={"apple": [12, discards, 0]})
    for _ in range(discards):
        play(state, "draw; deal apple-10; discard apple-5")
    view = state.view(None)
    assert (view.deck_size, view.discards) == (0, {"apple-5": discards})
    state.play("draw")
    assert [event.kind for event in state.events(None)] == ["reshuffled", "drew"]
    assert (state.chances(), state.view(None).discards) == ({"deal apple-5": discards}, {})


def test_ruling_8_with_no_card_to_draw_a_player_passes():
    assert refused(table("", ""), "pass").code == "no-pass"
    state = dealt_out(2, fruits={"apple": [12, 0, 0]})
    assert state.legal_moves() == ["pass"]
    assert refused(state, "draw").code == "no-cards"
    assert play(state, "pass").actor == 1


def test_ruling_8_a_player_with_no_card_to_draw_may_still_pay_from_the_pile():
    state = dealt_out(2, fruits={"apple": [13, 0, 0]}, penalties=[["apple"]])
    play(state, "draw; deal apple-5; bank apple-5")
    play(state, "draw; deal cantaloupe-apple; attack 0 with cantaloupe-apple")
    assert state.legal_moves() == ["pay apple-5 from pile", "pass"]


def test_ruling_9_the_game_stops_with_no_winner_at_the_turn_limit():
    state = table("", "", turn_limit=3)
    assert turn(turn(state, "bank pear-15")).outcome is None
    outcome = turn(state).outcome
    assert (outcome.scores, outcome.winners, outcome.reason) == ([15, 0], [], "turn-limit")


def test_ruling_9_a_win_on_the_last_turn_counts():
    assert turn(table("", "", turn_limit=1, target=5), "bank pear-5").outcome.winners == [0]


def test_ruling_9_a_payment_from_the_pile_is_a_turn():
    state = table(f"| apple-5 | {MELON}", "", turn_limit=5)
    assert play(state, "pay apple-5 from pile").outcome.reason == "turn-limit"


@pytest.mark.parametrize("clearing", [["wipe"], ["pay apple-5", "discard pear-5", "pay banana-5"]])
def test_a_shield_lasts_until_the_next_turn_is_over(clearing):
    attack = f"attack 0 with {MELON}"
    shielded, bare = (table(f"|| {MELON}", MELON, shield=shield) for shield in (True, False))
    for move in clearing:
        turn(shielded, move)
        turn(bare, move)
    assert attack in drawn(bare).legal_moves()
    assert refused(drawn(shielded), attack).code == "shielded"
    turn(play(shielded, "discard filler-5"))
    assert attack in drawn(shielded).legal_moves()


def test_a_penalty_is_written_in_the_editions_order_and_read_in_any():
    state = after(GAME, "deal cantaloupe-grape-apple-cherry")
    assert state.record()["moves"] == ["deal cantaloupe-apple-cherry-grape"]


@pytest.mark.parametrize("target", [0, 52, 205])
def test_the_target_is_a_multiple_of_5_up_to_200(target):
    with pytest.raises(fruitbowl.UserError, match="target"):
        fruitbowl.load(GAME, target=target)
