"""Twin games that differ only in what a seat may not know give it the same frame, byte for byte.

A frame holds the regions, the cues with their sounds, and the words that can be read aloud.
"""

import json
import re

import pytest

from tests.boards.scenes import cues_in, frame_of
from tests.positions import GAMES, after

FRUITY, PASSION, CANTALOUPE = GAMES
SIX = "deal apple-5; deal apple-10; deal apple-15; deal pear-5; deal pear-10;"
KEPT = "deal coconut-1; draw left; deal {}; keep; draw left; deal papaya-1; discard;"
COVERED = KEPT + "draw left; deal fig-2; keep"

# The game, its moves with a blank, two ways to fill it, the seats that may tell them apart.
TWINS = {
    "two cards drawn": (
        FRUITY,
        "{}",
        "deal yellow-2; deal coconut",
        "deal green-3; deal green-4",
        {1},
    ),
    "two cards swapped under the same statements": (
        FRUITY,
        "{}; say 2 bananas, 2 coconuts",
        "deal yellow-2; deal green-2",
        "deal green-2; deal yellow-2",
        {1},
    ),
    "a truth and a fib": (
        FRUITY,
        "deal yellow-2; deal {}; say 2 bananas, 1 coconut",
        "coconut",
        "yellow-5",
        {1},
    ),
    "a card being looked at": (PASSION, "deal fig-1; draw left; deal {}", "fig-3", "papaya-1", {0}),
    "a sound pile and a spoiled one": (PASSION, COVERED, "fig-1", "fig-2", set()),
    "a covered genius card": (PASSION, COVERED, "fig-3", "fig-4", set()),
    "a duplicate about to be kept": (
        PASSION,
        COVERED + "; draw left; deal papaya-2; discard; draw left; deal fig-1",
        "fig-1",
        "fig-4",
        set(),
    ),
    "a covered discard": (
        PASSION,
        "deal {}; draw left; deal fig-2; discard",
        "fig-1",
        "passion-7",
        set(),
    ),
    "a hand": (CANTALOUPE, f"{SIX} deal {{}}; {SIX} deal pear-15", "grape-5", "crazy-coconut", {0}),
    "a card just drawn": (
        CANTALOUPE,
        f"{SIX} deal pear-15; {SIX} deal pear-15; draw; deal {{}}",
        "cherry-5",
        "cantaloupe-apple-banana",
        {0},
    ),
    "a hand that could pay a penalty": (
        CANTALOUPE,
        f"{SIX} deal pear-15; {SIX} deal {{}}; draw; deal cantaloupe-banana-cherry;"
        "attack 1 with cantaloupe-banana-cherry",
        "banana-5",
        "grape-5",
        {1},
    ),
}


def telling(name, moves, one, other, **options):
    """The seats, and None for a watcher, whose frame differs between the twins."""
    twins = [after(name, moves.format(blank), **options) for blank in (one, other)]
    return {
        seat for seat in (None, 0, 1) if len({json.dumps(frame_of(it, seat)) for it in twins}) == 2
    }


@pytest.mark.parametrize("secret", TWINS)
def test_only_those_who_may_know_can_tell_twins_apart(secret):
    *twins, knowing = TWINS[secret]
    assert telling(*twins) == knowing


@pytest.mark.parametrize("secret", TWINS)
def test_the_room_hears_the_same_even_from_the_phone_that_knows(secret):
    def heard(frame):
        regions, sounds = frame["regions"], [cue.get("sound") for cue in cues_in(frame)]
        return re.search('id="news">(.*?)</span>', regions["stage"])[1], regions["prompt"], sounds

    name, moves, *blanks, _ = TWINS[secret]
    for seat in (0, 1):
        one, other = (heard(frame_of(after(name, moves.format(it)), seat)) for it in blanks)
        assert one == other


def test_open_piles_are_open_to_their_owner_alone():
    assert telling(PASSION, COVERED, "fig-1", "fig-2", open_piles=[0]) == {0}
    assert telling(PASSION, COVERED, "fig-1", "fig-2", open_piles=[1]) == set()


@pytest.mark.parametrize("secret", [name for name in TWINS if name != "a covered discard"])
def test_a_replay_shows_what_was_hidden(secret):
    name, moves, *blanks, _ = TWINS[secret]
    one, other = (frame_of(after(name, moves.format(it)), None, all_open=True) for it in blanks)
    assert one != other
