"""Replies as models write them."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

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
        "[keep second]",
        "I keep the 2nd card!",
        "They lie a lot. Keep second.",
        "They lie a lot, so I'll keep the second card",
        "1. keep first\n2. keep second\n\nMove: keep second",
        "Move: keep first\nNo, wait.\nMove: keep second",
        '{"move": "keep first"}\nMove: keep second',
        '```json\n{"move": "keep first"}\n```\nOn reflection, no.\n\nMove: keep second',
        "My final answer is keep first.\nMove: keep second",
        "My final answer is keep first\n- but the first card may not be a 5\nMove: keep second",
        "### Final decision\nThe first card sounds too good.\n\n**Move: keep second**",
        "<think>Move: keep first</think>keep second",
        "Move: keep first</think>\n\nkeep second",
        "[THINK]Final answer: keep first[/THINK]Move: keep second",
        "◁think▷Move: keep first◁/think▷keep second",
        "<|channel|>analysis<|message|>Move: keep first<|end|><|start|>assistant"
        "<|channel|>final<|message|>Move: keep second<|return|>",
        "analysisMove: keep first.assistantfinalMove: keep second",
        "<|channel>thought\nMove: keep first<channel|>keep second",
        '{"reasoning": "keep first is bad. Move: keep first?", "move": "keep second"}',
        '{\n  "move": "keep second",\n  "why": "keep first loses"\n}',
        *(
            DOUBT + ending
            for ending in (
                "I pick. Move: keep second",
                '```json\n{"action": "keep second"}\n```',
                r"$\boxed{keep second}$",
                r"\[ \boxed{\text{keep second}} \]",
                r"The answer is \boxed{keep\ second}.",
                "<answer>\nkeep second\n</answer>",
                "<answer>Move: keep second</answer>",
                "**Move:** `keep second`",
                "**Move**: second",
                "### Final Answer\n\n**keep second**",
                "### Decision\nMove: keep second",
                "Move:\n```\nkeep second\n```",
                'My move is "keep second".',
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
        (TURN, "That discard is of no use, so I draw from the LEFT deck.", "draw left"),
        (PLACE, "I have a fig 3. Discard it.", "discard"),
        (HAND, "Bank the pear fifteen", "bank pear-15"),
        (HAND, "I have 10. Move: bank pear – 5.", "bank pear-5"),
        (ATTACK, "Attack player one with the cantaloupe apple banana", PAIR),
        (ATTACK, "attack 1 with cantaloupe-banana-apple", PAIR),
        (ATTACK, f"[{TRIO}]", TRIO),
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
        (KEEP, "[THINK]Move: keep first", "only thinking"),
        (KEEP, "<|channel|>analysis<|message|>\nMove: keep first", "only thinking"),
        (KEEP, "keep", "did not end"),
        (KEEP, "1", "did not end"),
        (KEEP, "I will not keep first.", "did not end"),
        (KEEP, "Keep first would be a blunder.", "did not end"),
        (KEEP, "If they lie, I keep first.", "did not end"),
        (KEEP, "Their last move: keep first", "did not end"),
        (KEEP, "Move: keep first\nNo, wait: the other one.", "did not end"),
        (KEEP, "~~Move: keep first~~", "did not end"),
        (KEEP, r"I will never play \boxed{keep first}", "did not end"),
        (KEEP, "keep first or second", "did not end"),
        (KEEP, "[keep first] [keep second]", "did not end"),
        (KEEP, r"\boxed{keep first} \boxed{keep second}", "not one of"),
        (KEEP, '{"move": "keep first", "move": "keep second"}', "did not end"),
        (KEEP, "keep first is bad.\nMove: keep", "not one of"),
        (KEEP, "Move: keep first?", "not one of"),
        (KEEP, "Move: keep first/second", "not one of"),
        (KEEP, "What would a fool do?\nKeep first.", "settle"),
        (KEEP, "The move to avoid:\nMove: keep first", "settle"),
        (KEEP, "Either keep first, or\nkeep second", "settle"),
        (KEEP, "- keep first\n- keep second", "settle"),
        (KEEP, "Move: keep first\nMove: keep second", "settle"),
        (KEEP, "Move: keep first.\nMove: keep second.", "settle"),
        (KEEP, "Plan A\nMove: keep first\nPlan B\nMove: keep second", "settle"),
        (KEEP, "Move: keep first\n\n### Runner-up\nMove: keep second", "settle"),
        (KEEP, 'Move: keep first\nI dropped this.\n{"move": "keep second"}', "settle"),
        (TURN, "I take a card from the left deck", "did not end"),
        (TURN, "I could take it.\nMove: keep", "not a legal move"),
        (PLACE, "keep, discard", "did not end"),
        (HAND, "Move: play pear-10\nThe other way, bank pear-5, is too slow.", "did not end"),
        (HAND, "Move: play pear-10\nToo slow:\nbank pear-5", "settle"),
        (HAND, "Move: pear-15", "not one of"),
        (HAND, "bank pear-50", "did not end"),
        (HAND, "pay apple-5 from pile", "not a legal move"),
        (ATTACK, f"{PAIR}-pear", "not a legal move"),
        (ATTACK, f"{PAIR}-cherry", "did not end"),
        (ATTACK, "attack a player with cantaloupe-apple-banana", "did not end"),
        (("death-by-cantaloupe", ["wipe", "discard crazy-coconut"]), "Move: crazy-coconut", "one"),
    ],
)
def test_it_never_guesses(position, reply, reason):
    with pytest.raises(UnreadableMove, match=reason):
        read(position, reply)


ANSWERS = [
    "Move: {}",
    "**Move: {}**",
    "**Move:** `{}`",
    "Move:\n{}",
    "### Final decision\nIt is close.\n**Move: {}**",
    "My final answer is {}.",
    "<answer>{}</answer>",
    "\\boxed{{{}}}",
    '```json\n{{"move": "{}"}}\n```',
    "[{}]",
    "So I {}.",
    "{}",
]
REJECTIONS = [
    "{} is too slow.",
    "I thought about `{}`, but no.",
    "Why not {}?",
    "Rejected:\n- {}",
    "Too risky:\n**{}**",
    "The alternative:\nMove: {}",
    'Not this:\n{{"move": "{}"}}',
    "Tempting, but it loses:\n\\boxed{{{}}}",
    "If they lie, I {}.",
    "What loses:\n<answer>{}</answer>",
    "Their last move: {}",
    "Worst move: {}",
    "### Rejected\nMove: {}",
    "**Move to avoid**\nAnswer: {}",
    "Alternatively,\nMove: {}",
    "A greedy player would answer\nMove: {}",
    "(I considered [{}].)",
]
THINKING = [
    "{}",
    "<think>{}</think>",
    "[THINK]{}[/THINK]",
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>",
]


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(st.data(), st.sampled_from([KEEP, SAY, TURN, PLACE, HAND, ATTACK, START]))
def test_a_reply_is_read_as_the_move_that_it_settled_on_or_is_refused(data, position):
    def some(forms, most):
        pairs = st.tuples(st.sampled_from(forms), st.sampled_from(others))
        return [form.format(move) for form, move in data.draw(st.lists(pairs, max_size=most))]

    settled = data.draw(st.sampled_from(position[1]))
    others = [move for move in position[1] if move != settled]
    # The model may also settle on something that is no move, and then nothing may be read.
    written = data.draw(st.sampled_from([settled, settled, settled.upper(), "play pear-10"]))
    form = data.draw(st.sampled_from(ANSWERS))
    drafts = "\n".join([*some(ANSWERS + REJECTIONS, 3), "Let me look again."])
    afterwards = some(REJECTIONS, 2)
    thinking = data.draw(st.sampled_from(THINKING)).format(drafts)
    reply = "\n".join([thinking, form.format(written), *afterwards])
    try:
        move = read(position, reply)
    except UnreadableMove:
        assert afterwards or "Move" not in form or written == "play pear-10", json.dumps(reply)
    else:
        assert move == settled == written.lower(), json.dumps(reply)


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
    assert 20 < read_as_moves < 900
