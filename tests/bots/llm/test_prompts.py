"""What a model is told, what it is not, and what becomes of a bad reply."""

import pytest

import fruitbowl
from fruitbowl.adapters import llm
from fruitbowl.games import replay_steps
from tests.games.test_twins import TWINS
from tests.model_server import listed_moves
from tests.positions import GAMES, after, walk

COVERED = (
    "deal fig-{}; take; deal papaya-1; take; deal fig-2; take; deal papaya-2; take; deal fig-5"
)


def seated(state, seat, ask, **settings):
    bot = llm.bot(ask, **settings)(state.game, seat, 0)
    for past in replay_steps(state.record()):
        for event in past.events(seat):
            bot.observe(event)
    return bot


def prompt_of(state, seat=None, moves=None, **settings):
    seat, prompts = state.actor if seat is None else seat, []
    bot = seated(state, seat, prompts.append, retries=0, **settings)
    bot.choose(state.view(seat), moves or state.legal_moves())
    return prompts[0]


@pytest.mark.parametrize("history", [True, False])
@pytest.mark.parametrize("case", TWINS)
def test_a_secret_is_in_the_prompts_of_those_who_may_know_and_no_others(case, history):
    name, moves, fillings, knowers = TWINS[case]
    twins = [after(name, moves.format(filling), players=3) for filling in fillings]
    for seat in range(3):
        acts = seat == twins[0].actor and len(twins[0].legal_moves()) > 1
        one, other = (
            prompt_of(state, seat, None if acts else ["this", "that"], history=history)
            for state in twins
        )
        assert (one != other) == (seat in knowers)


def test_covered_cards_show_only_in_the_history_or_in_open_piles():
    def differ(history, **options):
        twins = (after("fruit-passion", COVERED.format(n), **options) for n in (1, 3))
        return len({prompt_of(state, history=history) for state in twins}) == 2

    assert differ(history=True)
    assert not differ(history=False)
    assert differ(history=False, open_piles=[0])
    assert not differ(history=False, open_piles=[1])


def test_a_prompt_has_the_rules_the_story_the_table_and_the_moves():
    state = after("fruit-passion", COVERED.format(1))
    prompt = prompt_of(state)
    for part in (
        "A duplicate anywhere in a pile makes that fruit score 0",
        "You are Player 0",
        "Player 0 takes fig 1.",
        "Player 0's piles: fig with the 2 on top and 1 covered.",
        "The top discard is fig 5",
    ):
        assert part in prompt
    assert listed_moves(prompt) == state.legal_moves()
    assert len(prompt) < 2200


def test_a_prompt_has_the_rules_of_its_own_box_and_options():
    box = {"game": "fifty-fruity", "deck": {"2": {"yellow-1": 2, "coconut": 2, "bomb": 1}}}
    prompt = prompt_of(fruitbowl.load("fifty-fruity", edition=box, bomb="harsh").new(0))
    assert "a Double before a single" in prompt
    assert "Chili" not in prompt


@pytest.mark.parametrize(
    ("name", "option"),
    [
        ("fifty-fruity", {"modules": "draft"}),
        ("fifty-fruity", {"statements": "possible"}),
        ("fruit-passion", {"set_aside": 25}),
        ("fruit-passion", {"genius": False}),
        ("fruit-passion", {"duplicates": "forgiven"}),
        ("death-by-cantaloupe", {"target": 50}),
        ("death-by-cantaloupe", {"attack_while_penalised": False}),
        ("death-by-cantaloupe", {"shield": True}),
        ("death-by-cantaloupe", {"turn_limit": 40}),
    ],
)
def test_an_option_changes_the_rules_that_a_model_is_told(name, option):
    usual, changed = (fruitbowl.load(name, **options) for options in ({}, option))
    assert list(usual.listing.summarise_rules(usual)) != list(
        usual.listing.summarise_rules(changed)
    )


@pytest.mark.parametrize("name", GAMES)
def test_every_decision_of_a_game_can_be_asked(name):
    game = fruitbowl.load(name, 3, **({"modules": "draft"} if name == "fifty-fruity" else {}))
    kind = llm.bot(lambda prompt: listed_moves(prompt)[-1], history=False)
    players, real_choices = [kind(game, seat, 0) for seat in range(3)], 0
    for state in walk(game.new(2), 2):
        if (moves := state.legal_moves()) and state.step < 300:
            assert players[state.actor].choose(state.view(state.actor), moves) == moves[-1]
            real_choices += len(moves) > 1
    assert sum(bot.usage.calls for bot in players) == real_choices


def test_a_bad_reply_is_retried_with_the_reason_and_then_replaced():
    state, prompts = after("fruit-passion", "deal fig-1"), []
    replies = ["", "keep", "take", "take or draw left", "hm", "hm"]
    bot = seated(state, 0, lambda prompt: prompts.append(prompt) or replies.pop(0))
    assert bot.choose(state.view(0), state.legal_moves()) == "take"
    assert prompts[1].startswith(prompts[0])
    assert "empty" in prompts[1].removeprefix(prompts[0])
    assert '"keep" is not a legal move now' in prompts[2]
    bot.new_game(state.game, [0, 1])
    assert bot.choose(state.view(0), state.legal_moves()) in state.legal_moves()
    assert "Turned up" not in prompts[-1]
    assert str(bot.usage).startswith("1 of 2 moves made at random; calls: 6, bad replies: 5")


@pytest.mark.parametrize(("ask", "retries"), [("gpt", 2), (str, -1)])
def test_bad_arguments(ask, retries):
    with pytest.raises(fruitbowl.UserError):
        llm.bot(ask, retries=retries)
