"""The other engines' side of each comparison."""

import random

import numpy as np
import pettingzoo
import pyspiel
from loops import BATCH, STEPS, Work, aec_loop, random_actions


def openspiel_bots() -> Work:
    """Crazy Eights under `evaluate_bots`, which stays in C++ for a whole game."""
    game, seeds = pyspiel.load_game("crazy_eights"), range(1000)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def play(seed: int) -> pyspiel.State:
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, seed)
        return state

    # Counting is slower than playing, so it is done once: such games are this long on average.
    decisions = sum(move.player >= 0 for seed in seeds for move in play(seed).full_history())

    def work() -> int:
        for seed in seeds:
            play(seed)
        return decisions

    return work


def openspiel_loop() -> Work:
    game, choose = pyspiel.load_game("crazy_eights"), random.Random(0).choice
    terminal = int(pyspiel.PlayerId.TERMINAL)

    def work() -> int:
        decisions = 0
        for _ in range(100):
            state = game.new_initial_state()
            while (player := state.current_player()) != terminal:
                state.apply_action(choose(state.legal_actions()))  # Its deals are uniform.
                decisions += player >= 0
        return decisions

    return work


def pgx_steps() -> Work:
    """Leduc hold'em under jit and vmap with automatic reset, on keys and actions made before."""
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env, rng = pgx.make("leduc_holdem"), np.random.default_rng(0)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    first, *keys = jax.random.split(jax.random.PRNGKey(0), (STEPS + 1, BATCH))
    state = start = jax.jit(jax.vmap(env.init))(first)
    script = []
    for key in keys:
        actions = random_actions(np.asarray(state.legal_action_mask), rng)
        script.append((jax.numpy.asarray(actions), key))
        state = step(state, *script[-1])

    def work() -> int:
        state = start
        for actions, key in script:
            state = step(state, actions, key)
        jax.block_until_ready(state)
        return STEPS * BATCH

    return work


def pettingzoo_loop() -> Work:
    return aec_loop(pettingzoo.make("aec", "classic/leduc_holdem-v4"))
