"""Replies as models write them."""

import random
from contextlib import suppress

import pytest

import fruitbowl
from fruitbowl.adapters.llm import UnreadableMove, read_move
from tests.positions import GAMES, walk

KEEP = "fifty-fruity", ["keep first", "keep second"]
SAY = "fifty-fruity", ["say 2 bananas, 1 coconut", "say 1 coconut, 2 yellow bananas"]
TURN = "fruit-passion", ["take", "draw left", "draw middle", "draw right"]
PLACE = "fruit-passion", ["keep", "discard"]
PAIR, TRIO = "attack 1 with cantaloupe-apple-banana", "attack 2 with cantaloupe-apple-banana-pear"
HAND = "death-by-cantaloupe", ["bank pear-5", "bank pear-15", "pay apple-5", "discard pear-5"]
ATTACK = "death-by-cantaloupe", [PAIR, TRIO, "wipe"]
START = "death-by-cantaloupe", ["draw", "pay apple-10 from pile"]
DOUBT = "Keep first is tempting, and keep second is safe.\n"


def read(position, reply):
    return read_move(fruitbowl.load(position[0], 3), reply, position[1])


@pytest.mark.parametrize(
    "reply",
    [
        "KEEP SECOND",
        " Keep  Second.\n",
        "second",
        "keep_second",
        "I keep the 2nd card!",
        "I'll keep the second one, because the first is a lie.",
        "Don't keep first; keep second.",
        "Rather than keep first, I keep second",
        "I would not keep first. They lie, so I keep second.",
        "Keep first is tempting but I'll go with keep second",
        "`keep first` is risky. Therefore I keep second.",
        "Should I keep first? No. Keep second.",
        "Options: [keep first] or [keep second].\nI choose [keep second].",
        "1. keep first\n2. keep second\n\nMove: keep second",
        "<think>Move: keep first</think>keep second",
        "Move: keep first</think>\n\nkeep second",
        "Move: keep first\nNo, wait.\nFinal answer: keep second",
        "Their last move: keep first. It failed.\nkeep second",
        "[keep second]\nIf I keep first, I lose the coconut.",
        "Move: keep second\nTo keep first would lose.",
        '{"reasoning": "keep first is bad. Move: keep first?", "move": "keep second"}',
        *(
            DOUBT + ending
            for ending in (
                "keep second",
                "[keep second]",
                "[[Keep Second]]",
                "(keep second)",
                "【keep second】",
                "Here goes [keep second] then",
                "Here goes **keep second** then",
                "```\nkeep second\n```",
                "```text\nkeep second\n```\nGood luck!",
                '```json\n{"action": "keep second"}\n```',
                r"$\boxed{keep second}$",
                r"\[ \boxed{\text{keep second}} \]",
                r"\boxed{keep\ second}",
                "<answer>\nkeep second\n</answer>",
                "**Move:** `keep second`",
                "**Move**: second",
                "### Final Answer\n\n**keep second**",
                "Move:\n```\nkeep second\n```",
                'My move is "keep second".',
                "The final answer is: keep second. I hope it is right.",
                "Ｍｏｖｅ： ｋｅｅｐ ｓｅｃｏｎｄ",
            )
        ),
    ],
)
def test_the_answer_is_told_from_the_thinking(reply):
    assert read(KEEP, reply) == "keep second"


@pytest.mark.parametrize(
    ("position", "reply", "move"),
    [
        (SAY, "Say two bananas, one coconut", "say 2 bananas, 1 coconut"),
        (SAY, "I say: “Two bananas and a coconut”.", "say 2 bananas, 1 coconut"),
        (SAY, "[1 coconut, 2 yellow bananas]", "say 1 coconut, 2 yellow bananas"),
        (TURN, "I'll take the discard.", "take"),
        (TURN, "Let me take a look... I draw from the middle deck", "draw middle"),
        (TURN, "Left", "draw left"),
        (PLACE, "Keep in mind that I have a fig 3. Discard it.", "discard"),
        (PLACE, "I can't keep it, so I discard fig 3", "discard"),
        (HAND, "Bank the pear fifteen", "bank pear-15"),
        (HAND, "bank pear – 5", "bank pear-5"),
        (ATTACK, "Attack player one with the cantaloupe apple banana", PAIR),
        (ATTACK, "attack 1 with cantaloupe-banana-apple", PAIR),
        (ATTACK, f"[{TRIO}]", TRIO),
        (ATTACK, "Wipe with my Crazy Coconut", "wipe"),
        (START, "I will draw a card.", "draw"),
        (START, "Pay apple ten from my points pile", "pay apple-10 from pile"),
    ],
)
def test_other_spellings(position, reply, move):
    assert read(position, reply) == move


@pytest.mark.parametrize(
    ("position", "reply", "reason"),
    [
        (KEEP, "", "empty"),
        (KEEP, None, "empty"),
        (KEEP, "<think>I should keep first", "only thinking"),
        (KEEP, "keep", "none of"),
        (KEEP, "1", "none of"),
        (KEEP, "I will not keep first.", "none of"),
        (KEEP, "keep first is bad.\nMove: keep", "none of"),
        (KEEP, r"keep first is bad. \boxed{the other}", "none of"),
        (KEEP, DOUBT, "settle"),
        (KEEP, "keep first or second", "settle"),
        (KEEP, "keep first/second", "settle"),
        (KEEP, "Either keep first, or\nkeep second", "settle"),
        (KEEP, "I will keep first or I will keep second", "settle"),
        (KEEP, "I will keep first and I will keep second", "settle"),
        (KEEP, "keep first\nkeep second", "settle"),
        (KEEP, "- keep first\n- keep second", "settle"),
        (KEEP, "Move:\n- keep first\n- keep second", "settle"),
        (KEEP, "[keep first] [keep second]", "settle"),
        (KEEP, "[keep first] now. Next time I will keep second", "settle"),
        (KEEP, "Move: keep first\nMove: keep second", "settle"),
        (KEEP, r"\boxed{keep first} \boxed{keep second}", "settle"),
        (TURN, "I take a card from the left deck", "none of"),
        (TURN, "draw left, middle or right", "settle"),
        (TURN, "draw left, draw middle", "settle"),
        (TURN, "I could take it.\nMove: keep", "not a legal move"),
        (PLACE, "keep or discard", "settle"),
        (PLACE, "keep, discard", "settle"),
        (HAND, "pear-5", "settle"),
        (HAND, "bank pear-1", "none of"),
        (HAND, "bank pear-50", "none of"),
        (HAND, "pay apple-5 from pile", "not a legal move"),
        (HAND, "I could bank pear-5.\n[bank pear-10]", "not a legal move"),
        (ATTACK, f"{PAIR}-pear", "not a legal move"),
        (ATTACK, f"{PAIR}-cherry", "none of"),
        (ATTACK, "attack a player with cantaloupe-apple-banana", "none of"),
    ],
)
def test_it_never_guesses(position, reply, reason):
    with pytest.raises(UnreadableMove, match=reason):
        read(position, reply)


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_reads_as_itself(name):
    game = fruitbowl.load(name, 3, **({"modules": "draft"} if name == KEEP[0] else {}))
    positions = {tuple(state.legal_moves()) for state in walk(game.new(1), 1) if state.step < 150}
    for moves in positions:
        for move in moves:
            assert read_move(game, move, moves) == move
            assert read_move(game, f"Not {moves[0]}?\nMove: {move.upper()}", moves) == move


def test_any_text_gives_a_move_that_it_names_or_a_reason():
    pieces = [*KEEP[1], *"[]{}`*\n.,: \0\ud800²", "Move", "or", "so", "```", r"\boxed{", "</think>"]
    rng, read_as_moves = random.Random(0), 0
    for _ in range(1000):
        reply = " ".join(rng.choices(pieces, k=rng.randrange(12)))
        with suppress(UnreadableMove):
            assert read(KEEP, reply) in reply
            read_as_moves += 1
    assert 100 < read_as_moves < 900
