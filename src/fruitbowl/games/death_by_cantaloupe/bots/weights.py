"""The weights of the heuristic, checked by self-play with benchmarks/tune.py."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The defaults are for two players. A step is five points."""

    bank_per_step: float = 3.0
    bank_one_away: float = 6.37  # This applies if a card that then wins stays in the hand.
    bank_two_away: float = 2.5
    bank_no_nearer: float = -2.5  # This applies near the target, if banking saves no turn.
    bank_last_of_fruit: float = -1.5
    bank_new_fruit: float = 0.0
    attack: float = 3.0
    attack_per_fruit: float = 1.49
    attack_per_unbanked_fruit: float = 1.31
    attack_per_step_lost: float = 1.6
    attack_near_winner: float = 5.28
    attack_when_behind: float = 0.75  # This counts once for each 15 points of the victim's lead.
    attack_per_progress: float = 0.4
    attack_while_penalised: float = 2.88
    attack_per_bystander: float = 0.0
    pay: float = 6.0
    pay_per_step: float = -2.19
    pay_last: float = 4.85
    pay_with_winning_card: float = -0.35
    wipe: float = -5.5
    wipe_per_progress: float = 3.08
    wipe_per_fruit: float = 5.27
    pile: float = 12.0  # The `pile` weights rate paying from the pile against drawing.
    pile_per_step: float = -1.6
    pile_per_fruit: float = -2.0
    pile_hand_can_pay: float = -5.33
    pile_hand_has_fruit: float = -4.95
    pile_hand_can_wipe: float = -4.88
    pile_hand_can_attack: float = -2.07
    pile_draw_helps: float = -4.1  # This counts in full when one draw in five would help to pay.
    pile_per_large_card: float = 1.04  # A hand of large cards gains little by drawing.
    discard_last_of_fruit: float = -2.37
    discard_cantaloupe: float = -5.58


DUEL = Weights()
CROWD = Weights(
    bank_per_step=2.54,
    bank_one_away=6.37,
    bank_two_away=2.5,
    bank_no_nearer=-5.48,
    bank_last_of_fruit=-4.08,
    bank_new_fruit=0.6,
    attack=3.0,
    attack_per_fruit=1.49,
    attack_per_unbanked_fruit=1.31,
    attack_per_step_lost=1.6,
    attack_near_winner=5.28,
    attack_when_behind=4.64,
    attack_per_progress=0.4,
    attack_while_penalised=2.88,
    attack_per_bystander=-4.9,
    pay=3.49,
    pay_per_step=-2.19,
    pay_last=4.85,
    pay_with_winning_card=-0.35,
    wipe=-6.75,
    wipe_per_progress=3.08,
    wipe_per_fruit=5.27,
    pile=9.78,
    pile_per_step=-2.25,
    pile_per_fruit=-2.81,
    pile_hand_can_pay=-5.33,
    pile_hand_has_fruit=-4.95,
    pile_hand_can_wipe=-4.88,
    pile_hand_can_attack=-2.07,
    pile_draw_helps=-4.1,
    pile_per_large_card=1.04,
    discard_last_of_fruit=-2.37,
    discard_cantaloupe=-5.58,
)
"""With three or four players the leader draws every attack, so haste pays less."""
