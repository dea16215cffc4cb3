import pytest

import fruitbowl
from fruitbowl import coach
from fruitbowl.games.fruit_passion.coach import FruitPassionCoach
from fruitbowl.games.fruit_passion.coach.habits import FruitPassionHabitCounter
from fruitbowl.games.fruit_passion.coach.memory_lapses import MemoryLapses
from fruitbowl.games.fruit_passion.rules.events import Discarded, Kept
from tests.coach.seats import NAMES, heard, hint, played_out, review
from tests.positions import after, finished


def turns(text):
    """ "fig-1 fig-2!" draws and keeps fig 1, then draws and discards fig 2."""
    words = [(card.rstrip("!"), "discard" if "!" in card else "keep") for card in text.split()]
    decks = ("left", "middle", "right") * len(words)
    return ";".join(f"draw {d}; deal {c}; {v}" for d, (c, v) in zip(decks, words, strict=False))


def solo(earlier, last, **options):
    moves = f"deal passion-7; {turns(earlier)}; {last}"
    return after("fruit-passion", moves, 1, open_piles=[0], **options)


def test_hints_come_only_with_that_seats_open_piles():
    state = after("fruit-passion", "deal fig-1", open_piles=[1])
    assert [coach.gives_hints(state.game, seat) for seat in (0, 1)] == [False, True]
    with pytest.raises(fruitbowl.UserError, match="look through their piles"):
        hint(state)


@pytest.mark.parametrize(
    ("earlier", "last", "move", "words"),
    [
        ("fig-1 fig-2", "draw left; deal fig-1", "discard", "You have fig 1 already"),
        ("fig-1 fig-3", "draw left; deal fig-2", "keep", "gives you 4 points"),
        ("fig-2", "draw left; deal fig-4", "keep", "you find fig 1 and 3"),
        ("fig-1 fig-1", "draw left; deal fig-2", "discard", "spoiled already"),
        ("fig-1 fig-2 fig-4 fig-3!", "", "take", "gives you 4 points"),
        ("fig-1 fig-2 fig-1!", "", "draw left", "You have fig 1 already"),
    ],
)
def test_hints(earlier, last, move, words):
    given = hint(solo(earlier, last))
    assert given.move == move
    assert words in str(given.reason)


def test_a_card_that_is_far_off_is_not_worth_a_turn():
    given = hint(after("fruit-passion", "deal passion-7", open_piles=[0]))
    assert given.move == "draw left"
    assert "help you more than passion fruit 7" in str(given.reason)


def test_a_hint_tells_nothing_of_the_cards_that_are_covered_for_that_seat():
    """Bo lacks only fig 3 in one game, and has spoiled the pile in the other."""

    def asked(bos_cards, own="papaya-1"):
        adas_cards = [own, "papaya-2", "papaya-3", "papaya-4"]
        rounds = " ".join(f"{a} {b}" for a, b in zip(adas_cards, bos_cards.split(), strict=True))
        moves = f"deal passion-7; {turns(f'{rounds} passion-6! fig-3!')}"
        states = (
            after("fruit-passion", moves + more, open_piles=[0])
            for more in ("", "; draw left; deal papaya-1")
        )
        return [hint(state) for state in states]

    assert asked("fig-1 fig-2 fig-4 fig-5") == asked("fig-3 fig-3 fig-4 fig-5")
    assert asked("fig-1 fig-2 fig-4 fig-5") != asked("fig-1 fig-2 fig-4 fig-5", own="papaya-5")


def slips(text, **options):
    memory = MemoryLapses(fruitbowl.load("fruit-passion", genius=False, **options), 0)
    for card in text.split():
        memory.observe((Discarded if "!" in card else Kept)(0, card.rstrip("!")))
    return memory


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("fig-1 fig-2 fig-1!", []),
        ("fig-1 fig-2 fig-1 fig-3 fig-2", [(3, "fig-1", True, 5)]),
        ("fig-4 fig-4", [(2, "fig-4", True, 0)]),
        ("fig-1 fig-3 fig-2!", [(3, "fig-2", False, 4)]),
        ("fig-2! fig-1!", [(1, "fig-2", False, 2), (2, "fig-1", False, 1)]),
        ("fig-1! fig-1 fig-5!", []),  # it came again; it would not have scored
        ("fig-1 fig-1 fig-2!", [(2, "fig-1", True, 1)]),  # by then the pile was lost
    ],
)
def test_slips_and_their_costs(cards, expected):
    assert sorted(slips(cards).costs()) == expected


def test_a_forgiven_duplicate_is_no_slip():
    assert list(slips("fig-1 fig-1", duplicates="forgiven").costs()) == []


def test_the_costs_add_up_to_the_score_without_slips():
    assert [str(note) for note in slips("fig-1 fig-3 fig-2! papaya-1 papaya-1").notes()] == [
        "Move 3: fig 2 was discarded, though the pile lacked it. In the end, that cost 4 points.",
        "Move 5: a second papaya 1 spoiled the pile. In the end, that cost 1 point.",
        "Without these slips, the score would have been 6 instead of 1.",
    ]


def test_a_card_that_a_spoiled_pile_lacks_has_cost_nothing():
    assert [slip.doubled for slip in slips("fig-1 fig-3 fig-2! fig-1").costs()] == [True]


def test_spoiling_a_long_run_is_a_moment_and_a_slip_at_the_same_move():
    start = solo("fig-1 fig-2 fig-3 fig-4 fig-5", "draw right; deal fig-2; keep", set_aside=85)
    found = review(played_out(fruitbowl.replay(start.record(), seed=0), "medium"))
    worst = max(found.mistakes, key=lambda mistake: mistake.loss)
    assert (worst.number, str(worst.played), str(worst.better)) == (
        12,
        "Keep fig 2",
        "Discard fig 2",
    )
    assert worst.loss == pytest.approx(11, abs=1)
    assert "Move 12: a second fig 2 spoiled the pile" in " ".join(map(str, found.notes[0]))


def test_the_same_record_gets_the_same_review():
    state = finished("fruit-passion", set_aside=75)
    assert review(state) == review(state)


def why(moves, played, better, players=2):
    state = after("fruit-passion", moves, players)
    teacher = FruitPassionCoach(state.game, state.actor, NAMES)
    for event in heard(state, state.actor):
        teacher.observe(event)
    return str(teacher.compare(state.view(state.actor), played, better))


@pytest.mark.parametrize(
    ("earlier", "card", "better", "words"),
    [
        ("fig-1 fig-2", "fig-1", "keep", "spoils that pile of yours, but keeping it denies Bo"),
        ("fig-3 fig-2", "fig-1", "keep", "lacks that card, and keeping it denies Bo too"),
        ("fig-3 fig-1", "fig-1", "keep", "Your pile still lacks that card."),
        ("fig-1 fig-2", "fig-1", "discard", "already holds that card"),
        ("fig-3 papaya-1!", "fig-5", "discard", "That covers papaya 1, which Bo needs."),
    ],
)
def test_a_better_move_comes_with_its_reason(earlier, card, better, words):
    moves = f"deal passion-7; {turns(earlier)}; draw right; deal {card}"
    assert words in why(moves, {"keep": "discard", "discard": "keep"}[better], better)


def test_the_player_who_is_denied_is_one_who_needs_the_card():
    moves = f"deal passion-7; {turns('fig-1 fig-1 fig-2')}; draw right; deal fig-1"
    assert "denies Cy" in why(moves, "discard", "keep", players=3)


def test_two_decks_are_compared_by_what_they_do_to_the_end():
    assert "choice of deck" in why("deal fig-1", "draw left", "draw right")


def test_slips_are_counted_only_for_piles_that_can_score():
    counter = FruitPassionHabitCounter(fruitbowl.load("fruit-passion"), 0)
    for card in ("fig-1", "fig-1!", "fig-2!", "fig-4!", "fig-1", "fig-1", "fig-2!"):
        counter.observe((Discarded if "!" in card else Kept)(0, card.rstrip("!")))
    counter.observe(Kept(1, "papaya-1"))
    questions = "kept a double", "kept the next"
    assert counter.cases == {(it, answer): 1 for it in questions for answer in (True, False)}
