"""What all of Fifty Fruity's bots owe, and the habits of `honest`, `easy` and `medium`."""

import pickle
import random
from functools import cache

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.games.fifty_fruity.bots.card_values import card_values_for_hand
from fruitbowl.games.fifty_fruity.bots.speech import KEEP, names_a_colour
from fruitbowl.games.fifty_fruity.rules.cards import CARDS
from tests.games.fifty_fruity.bots.tables import (
    after,
    better,
    deals,
    edition,
    kept_the_better,
    load,
    match,
    play,
    seat,
    share,
    tell,
)

NAMES = ["random", "easy", "medium", "hard", "honest", "perfect"]
ODD_DECKS = [
    "coconut coconut coconut",
    "yellow-3 green-3 green-3",
    "camera camera camera bomb bomb",
    "yellow-1 yellow-1 yellow-1 yellow-1 yellow-1",
    dict.fromkeys(CARDS, 1),
    {"yellow-7": 99, "cactus": 99, "chili": 99, "green-5": 2},
]


@cache
def speeches_of(name):
    game = load()
    return [r for r in match(game, seat(game, [name, name]), 150) if better(r) is not None]


@pytest.mark.long
@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("modules", ["off", "draft", "random"])
def test_every_table_finishes(players, modules):
    game = load(players=players, modules=modules, direction="right", bomb="harsh")
    names = bots.names(game)
    for turn in range(len(names)):
        assert play(game, seat(game, (names * 3)[turn:][:players]), turn)[0].outcome


@pytest.mark.long
@pytest.mark.parametrize("deck", ODD_DECKS, ids=range(len(ODD_DECKS)))
def test_every_bot_plays_odd_editions(deck):
    box = edition(deck, modules={"mango": 11, "yellow-3": 1})
    for players, modules in (2, "off"), (6, "draft"):
        game = fruitbowl.load("fifty-fruity", players, edition=box, modules=modules)
        for name in bots.names(game):
            state, reveals = play(game, seat(game, [name] * players), seed=players)
            assert len(reveals) == sum(len(p.cards) for p in state.view(None).players) / 2 > 0


@pytest.mark.long
@pytest.mark.parametrize("name", ["easy", "medium", "honest"])
def test_every_deal_gets_a_legal_speech(name):
    game = load(dict.fromkeys(CARDS, 3))
    for _, dealt in deals(game.new(deal=False)):
        view, moves = dealt.view(1), dealt.legal_moves()
        assert all(bots.create(name, game, 1, n).choose(view, moves) in moves for n in range(8))


@pytest.mark.parametrize("name", NAMES)
def test_seeds_repeat_and_differ(name):
    game = load()

    def reveals(seed):
        random.seed()
        return match(game, seat(game, [name, "random"], seed), games=3)

    assert reveals(1) == reveals(1) != reveals(2)


@pytest.mark.parametrize("name", NAMES)
def test_twins_that_differ_in_the_hidden_cards_get_the_same_choice(name):
    game = load()
    opening = ["deal yellow-2", "deal coconut", "say 2 bananas, 1 banana", "keep first"]

    def choice(cards, speech, seed):
        state, bot = game.new(deal=False), bots.create(name, game, 1, seed)
        for move in [*opening, *(f"deal {card}" for card in cards), speech]:
            state.play(move)
            tell(state, [bot])
        return bot.choose(state.view(1), state.legal_moves())

    def choices(cards, speech):
        return [choice(cards, speech, seed) for seed in range(12)]

    heard = choices(("yellow-5", "yellow-1"), "say 5 bananas, 1 banana")
    for twin in ("yellow-5", "coconut"), ("green-2", "yellow-1"):
        assert choices(twin, "say 5 bananas, 1 banana") == heard
    if name not in ("random", "perfect"):  # Conversely, what it may know does count.
        assert choices(("yellow-1", "yellow-5"), "say 1 banana, 5 bananas") != heard


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "honest"])
def test_an_onlooker_learns_nothing_before_the_reveal(name):
    game = load(players=3)

    def seen(first, second):
        state, bot = game.new(deal=False), bots.create(name, game, 2, seed=5)
        for move in f"deal {first}", f"deal {second}", "say 4 bananas, 2 bananas":
            state.play(move)
            tell(state, [bot])
        return pickle.dumps(bot)

    assert seen("yellow-4", "coconut") == seen("yellow-1", "green-2")


def test_honest_fibs_only_about_identical_cards():
    game = load(dict.fromkeys(CARDS, 3))
    for _, dealt in deals(game.new(deal=False)):
        speech = bots.create("honest", game, 1, 0).choose(dealt.view(1), dealt.legal_moves())
        reveal = after(dealt, speech, "keep first").view(None).reveal
        assert all(reveal.truths) == (reveal.cards[0] != reveal.cards[1])


@pytest.mark.parametrize(
    ("speech", "kept"),
    [
        ("say 2 bananas, 5 bananas", 1),
        ("say 2 bananas, 4 green bananas", 0),
        ("say 2 bananas, 7 bananas", 1),
        ("say 1 cactus, 1 banana", 1),
    ],
)
def test_honest_believes_what_it_hears(speech, kept):
    state = after(load().new(deal=False), "deal yellow-2", "deal yellow-1", speech)
    assert bots.create("honest", state.game, 0).choose(state.view(0), KEEP) == KEEP[kept]


def test_medium_sees_through_a_card_that_cannot_be_there():
    state = after(load().new(deal=False), "deal yellow-5", "deal yellow-1")
    state.play("say 5 bananas, 7 bananas")
    assert bots.create("medium", state.game, 0).choose(state.view(0), KEEP) == "keep first"


def test_easy_boasts_about_the_worse_card_and_then_names_a_colour():
    reveals = speeches_of("easy")
    fibs = [reveal for reveal in reveals if not all(reveal.truths)]
    assert 0.3 < len(fibs) / len(reveals) < 0.4
    assert all(reveal.truths[better(reveal)] for reveal in fibs)
    coloured = [r for r in reveals if sum(map(names_a_colour, r.statements)) == 1]
    assert share(names_a_colour(r.statements[1 - better(r)]) for r in coloured) > 0.9


def test_medium_talks_the_better_card_down_and_drops_its_colour():
    reveals = speeches_of("medium")
    fibs = [reveal for reveal in reveals if not all(reveal.truths)]
    assert 0.7 < len(fibs) / len(reveals) < 0.8
    worth = card_values_for_hand(())
    with_room = [reveal for reveal in fibs if min(worth[card] for card in reveal.cards) >= 2]
    assert share(not reveal.truths[better(reveal)] for reveal in with_room) > 0.75
    bananas = [
        (names_a_colour(said), true)
        for reveal in fibs
        for said, true in zip(reveal.statements, reveal.truths, strict=True)
        if "banana" in said
    ]
    assert share(true for coloured, true in bananas if coloured) > 0.65
    assert share(true for coloured, true in bananas if not coloured) < 0.35


class RuleOfThumb(fruitbowl.Bot):
    """What a person might work out: a lone colour marks a boast, or else do the opposite."""

    def choose(self, view, moves):
        if view.phase == "say":
            return moves[0]
        first, second = map(names_a_colour, view.statements)
        if first != second and not self.contrary:
            return KEEP[first]
        sounds_better = bots.create("honest", self.game, self.seat, 0).choose(view, moves)
        return KEEP[KEEP.index(sounds_better) ^ self.contrary]


@pytest.mark.long
@pytest.mark.parametrize(("name", "contrary"), [("easy", False), ("medium", True)])
def test_a_rule_of_thumb_beats_the_tells(name, contrary):
    game = load()
    person = RuleOfThumb(game, 0)
    person.contrary = contrary
    assert kept_the_better(match(game, [person, bots.create(name, game, 1, 0)], 100), 0) > 0.62
