"""Bots at a table, as a program would seat them."""

from fruitbowl import bots
from fruitbowl.games import replay_steps

SEARCHED = ["fruit-passion", "death-by-cantaloupe"]
LEVELS = ["random", "easy", "medium", "hard"]


def tell(listeners, state):
    for listener in listeners:
        for event in state.events(listener.seat):
            listener.observe(event)


def seat_all(game, levels, seed):
    """Seat the levels in turn, as often as the table needs."""
    seats = range(game.players)
    return [bots.create(levels[seat % len(levels)], game, seat, seed) for seat in seats]


def decisions(state, seated):
    """Yield the state and the move that its bot is about to make."""
    tell(seated, state)
    while state.actor is not None:
        move = seated[state.actor].choose(state.view(state.actor), state.legal_moves())
        yield state, move
        state.play(move)
        tell(seated, state)


def played(game, levels, seed=0, bot_seed=None):
    state = game.new(seed)
    for _ in decisions(state, seat_all(game, levels, seed if bot_seed is None else bot_seed)):
        pass
    return state


def caught_up(listener, state):
    """Tell a bot, or a `Knowledge`, all that its seat has seen."""
    for past in replay_steps(state.record()):
        tell([listener], past)
    return listener


def choice(level, state, seed=0):
    bot = caught_up(bots.create(level, state.game, state.actor, seed), state)
    return bot.choose(state.view(state.actor), state.legal_moves())


def choices(level, state, seeds=12):
    return {choice(level, state, seed) for seed in range(seeds)}
