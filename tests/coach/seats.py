"""Asking the coach about positions that are written as moves."""

from fruitbowl import bots, coach
from fruitbowl.games import replay_steps

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]


def heard(state, seat):
    return [event for at in replay_steps(state.record()) for event in at.events(seat)]


def hint(state):
    seat = state.actor
    return coach.hint(state.game, heard(state, seat), state.view(seat), state.legal_moves(), NAMES)


def review(state):
    return coach.review(state, NAMES[: state.game.players])


def played_out(state, level, seed=0):
    """Let bots of one level finish a game that deals by itself."""
    seated = [bots.create(level, state.game, seat, seed) for seat in range(state.game.players)]
    news = [heard(state, bot.seat) for bot in seated]
    while (seat := state.actor) is not None:
        for bot, events in zip(seated, news, strict=True):
            for event in events:
                bot.observe(event)
        state.play(seated[seat].choose(state.view(seat), state.legal_moves()))
        news = [state.events(bot.seat) for bot in seated]
    return state
