"""Fifty Fruity's hints, verdicts, chart and tells."""

import random
import re

import pytest

import fruitbowl
from fruitbowl import coach
from fruitbowl.engine.text.language import translations
from fruitbowl.games.fifty_fruity.coach import FiftyFruityCoach
from tests.games.fifty_fruity.bots.tables import after, load, play, seat

NAMES = ["Ada", "Bo", "Cy"]


class Table:
    """A game dealt by hand, which remembers what each seat saw."""

    def __init__(self, game):
        self.state = game.new(deal=False)
        self.events = [[] for _ in range(game.players)]

    def play(self, *moves):
        for move in moves:
            self.state.play(move)
            for number, seen in enumerate(self.events):
                seen += self.state.events(number)
        return self

    def turn(self, cards=None, speech=None, keep=None):
        deals = [f"deal {card}" for card in cards.split()] if cards else []
        return self.play(*deals, *[f"say {speech}"] * bool(speech), *[f"keep {keep}"] * bool(keep))

    def hint(self):
        state = self.state
        seen = self.events[state.actor], state.view(state.actor), state.legal_moves()
        return coach.hint(state.game, *seen, NAMES)

    def coach(self, number):
        behind = FiftyFruityCoach(self.state.game, number, NAMES)
        for event in self.events[number]:
            behind.observe(event)
        return behind

    def judge(self, move):
        state = self.state
        return self.coach(state.actor).judge(state.view(state.actor), state.legal_moves(), move)


def with_a_modest_bo():
    """Three times over, Bo has called the better card "1 banana"."""
    table = Table(load())
    for bo, speech, ada, reply in [
        ("yellow-5 yellow-2", "1 banana, 2 bananas", "yellow-1 yellow-1", "1 banana, 2 bananas"),
        ("yellow-2 yellow-4", "2 bananas, 1 banana", "green-2 green-3", "2 bananas, 3 bananas"),
        ("yellow-4 yellow-3", "1 banana, 3 bananas", "coconut coconut", "1 coconut, 1 banana"),
    ]:
        table.turn(bo, speech, "first").turn(ada, reply, "first")
    return table


@pytest.mark.parametrize("players", [2, 3])
def test_a_hint_points_out_an_impossible_claim(players):
    hint = Table(load(players=players)).turn("yellow-1 yellow-5", "7 bananas, 5 bananas").hint()
    assert hint.move == "keep second"
    assert str(hint.advice) == "Keep the second card, called “5 bananas”"
    assert str(hint.reason) == "No card left fits “7 bananas”, so “5 bananas” is true."
    assert "Aucune carte restante" in hint.reason.render(translations("fr"))


def test_a_hint_knows_the_speakers_tell_and_not_the_cards():
    hints = [
        with_a_modest_bo().turn(cards, "3 bananas, 1 banana").hint()
        for cards in ("yellow-3 yellow-5", "yellow-3 yellow-1", "green-4 yellow-1")
    ]
    assert hints[0] == hints[1] == hints[2]
    assert hints[0].move == "keep second"
    assert "the card that sounded worse was the better one 3 times of 3" in str(hints[0].reason)


def test_a_hint_to_the_speaker_leaves_the_drawer_guessing():
    hint = Table(load()).turn("yellow-5 yellow-1").hint()
    assert hint.move.startswith("say ")
    assert str(hint.reason) == "Either card could be the better one, so Ada has to guess."


def test_a_hint_admits_when_nothing_is_hidden():
    assert "worth the same" in str(Table(load()).turn("coconut coconut").hint().reason)
    table = Table(load("yellow-1 yellow-1 yellow-5")).turn("yellow-1 yellow-5")
    assert "whatever you say" in str(table.hint().reason)
    assert table.judge("say 1 banana, 5 bananas") is None


def test_every_reason_is_one_short_sentence_without_odds():
    table, dice, reasons = Table(load(players=3, modules="draft")), random.Random(4), set()
    for _ in range(60):
        if table.state.actor != fruitbowl.CHANCE:
            reasons.add(str(table.hint().reason))
        table.play(dice.choice(table.state.legal_moves()))
    assert len(reasons) > 4
    for reason in reasons:
        assert re.fullmatch(r"[^.%]{20,95}\.", reason)
        assert "100" not in reason


def test_a_hint_drafts_a_card_from_the_box():
    table = Table(load(modules="draft"))
    assert table.hint().move in table.state.legal_moves()


@pytest.mark.parametrize("players", [2, 3])
def test_giving_away_a_sure_card_is_a_mistake_and_so_was_the_speech(players):
    table = Table(load(players=players)).turn("yellow-1 yellow-5")
    alternative = table.judge("say 7 bananas, 5 bananas")
    assert alternative.is_significant
    assert table.judge(alternative.better) is None
    table.turn(speech="7 bananas, 5 bananas")
    assert table.judge("keep second") is None
    alternative = table.judge("keep first")
    assert (alternative.better, alternative.is_significant) == ("keep second", True)
    assert 0.05 < alternative.loss < 0.5


def test_bad_luck_is_no_mistake():
    table = Table(load()).turn("green-2 yellow-5", "2 bananas, 1 banana")
    assert table.judge("keep first") is table.judge("keep second") is None


def test_ignoring_a_tell_is_doubted_with_its_counts():
    alternative = (
        with_a_modest_bo().turn("yellow-3 yellow-5", "3 bananas, 1 banana").judge("keep first")
    )
    assert alternative.better == "keep second"
    assert alternative.error > 0
    assert "3 times of 3" in str(alternative.reason)


@pytest.mark.long
def test_perfect_play_draws_no_verdict_and_careless_play_does():
    def verdicts(name):
        game = load()
        ends = (play(game, seat(game, [name, name], n), n)[0] for n in range(20))
        return sum(len(coach.review(end, NAMES).mistakes) for end in ends)

    assert verdicts("perfect") == 0
    assert verdicts("random") > 20


def test_the_chart_is_exact_where_the_game_is_solved_and_fits_module_cards_elsewhere():
    start = load("yellow-1 yellow-1 yellow-5 yellow-5 yellow-5").new(deal=False)
    # Bo draws last from 1, 1, 5, with the hands level: that game is worth 5/6 to its drawer.
    assert FiftyFruityCoach.chances(
        after(start, "deal yellow-5", "deal yellow-5")
    ) == pytest.approx([1 / 6, 5 / 6])
    start = load("chili chili cactus", players=3).new(deal=False)
    chances = FiftyFruityCoach.chances(after(start, "deal chili", "deal cactus"))
    assert chances == pytest.approx([1 / 2, 1 / 2, 0])


def test_tells_are_counted_and_forced_fibs_are_left_out():
    table = with_a_modest_bo()
    assert [str(note) for note in table.coach(1).notes()][:3] == [
        "When free to tell the truth, Bo fibbed 3 times of 3.",
        "Bo fibbed about the better card 3 times of 3.",
        "When Bo spoke, the card that sounded worse was the better one 3 times of 3.",
    ]
    (ada,) = table.coach(0).notes()
    assert str(ada) == "When free to tell the truth, Ada fibbed 0 times of 1."
    assert ada.render(translations("fr")).endswith("Ada a menti 0 fois sur 1.")


@pytest.mark.parametrize("players", [2, 3])
def test_a_player_who_never_fibs_is_told_so_first_and_what_to_try(players):
    game = load(players=players)
    end = play(game, seat(game, ["honest"] + ["medium"] * (players - 1), 0), 0)[0]
    fact, advice = coach.review(end, NAMES[:players]).openings[0].to_try
    assert re.fullmatch(r"When free to fib, you told the truth (\d+) times of \1\.", str(fact))
    assert "fib at least half the time" in str(advice)


def test_draft_picks_are_not_counted_as_checked():
    game = load(modules="draft")
    end = play(game, seat(game, ["easy", "easy"], 0), 0)[0]
    verbs = [move.split()[0] for move in end.record()["moves"]]
    assert "add" in verbs
    found = coach.review(end, NAMES[:2])
    assert found.judged == found.decisions == verbs.count("say") + verbs.count("keep")
