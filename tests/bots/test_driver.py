import pytest

import fruitbowl
from fruitbowl import bots

GAMES = ["fifty-fruity", "fruit-passion", "death-by-cantaloupe"]


class Listener(fruitbowl.Bot):
    def __init__(self, game, seat, seed=None):
        super().__init__(game, seat, seed)
        self.events = []

    def observe(self, event):
        self.events.append(event)

    def choose(self, view, moves):
        assert view.seat == self.seat
        return moves.pop()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("every", [1, 2, 7, 1000])
def test_a_bot_is_told_each_event_once_however_seldom_the_driver_is_called(name, every):
    game = fruitbowl.load(name)
    state, bot = game.new(seed=3), Listener(game, 1)
    driver, seen = bots.Driver([bot]), state.events(1)
    for number in range(1, 31):
        if state.actor is None:
            break
        state.play(state.legal_moves()[-1])
        seen += state.events(1)
        if number % every == 0:
            driver.observe(state)
    driver.observe(state)
    driver.observe(state)
    assert bot.events == seen


def test_play_stops_at_a_seat_with_no_bot_and_returns_the_outcome_at_the_end():
    game = fruitbowl.load("fifty-fruity")
    state, driver = game.new(seed=1), bots.Driver([Listener(game, 1)])
    while (outcome := driver.play(state)) is None:
        assert state.actor == 0
        with pytest.raises(fruitbowl.UserError, match="None of this driver's bots"):
            driver.choose(state)
        state.play(state.legal_moves()[0])
    assert outcome == state.outcome
    assert driver.bots[1].events[-1].kind == "last-card"
    with pytest.raises(fruitbowl.UserError, match="new driver"):
        driver.play(game.new(seed=1))


@pytest.mark.parametrize(("move", "reason"), [("keep", "First take"), (None, "not a move")])
def test_an_illegal_choice_names_the_bot_and_changes_nothing(move, reason):
    class Wrong(fruitbowl.Bot):
        def choose(self, view, moves):
            return move

    game = fruitbowl.load("fruit-passion")
    state, driver = game.new(seed=1), bots.Driver([Wrong(game, 0)])
    before = state.record()
    with pytest.raises(bots.IllegalChoice, match=f"Wrong.* at seat 0 chose .*{reason}"):
        driver.play(state)
    assert state.record() == before
    assert driver.running is driver.bots[0]


def test_two_bots_cannot_share_a_seat():
    game = fruitbowl.load("fruit-passion")
    with pytest.raises(fruitbowl.UserError, match="same seat"):
        bots.Driver([Listener(game, 0), Listener(game, 0)])
