"""Seeded games still play, look and encode as they did when behaviour.toml pinned them.

Never edit a digest: agents are trained on these numbers, and seeds are published with results. To
pin more, append a case with its `game`, `players`, `seed` and any `settings`, then paste in what
`python tests/release/test_behaviour.py` prints for it.
"""

import dataclasses
import hashlib
import tomllib
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

import fruitbowl
from fruitbowl.adapters import batch, encoding, gymnasium, openspiel, pettingzoo

PINS = tomllib.loads(Path(__file__).with_name("behaviour.toml").read_text(encoding="utf-8"))
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def pick(choices, *when):
    """Choose by a hash, since no library promises to keep its random streams."""
    return choices[int.from_bytes(hashlib.sha256(repr(when).encode()).digest()) % len(choices)]


def plain(value, fields):
    """Drop class names, which are private, and fields that were added since the pin."""
    if isinstance(value, np.ndarray):
        return str(value.dtype), value.shape, value.astype("<f4").tobytes()
    if isinstance(value, list | tuple):
        return type(value)(plain(item, fields) for item in value)
    if isinstance(value, dict):
        return {key: plain(item, fields) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        names = sorted(fields.intersection(value.to_dict()))
        return {name: plain(getattr(value, name), fields) for name in names}
    return value.item() if isinstance(value, np.generic) else value


def engine(game, seed):
    for action in range(2048):
        with suppress(fruitbowl.UnreadableMove):
            yield "actions", (action, game.move_name(action), game.action(game.move_name(action)))
    state = game.new(seed)
    while True:
        yield "legal", (state.step, state.actor, state.legal_actions(), state.legal_moves())
        for seat in range(game.players):
            yield "views", state.view(seat)
            yield "events", state.events(seat)
        yield "watcher_views", state.view(None)
        yield "watcher_events", state.events(None)
        yield "words", [str(game.announce(event, NAMES)) for event in state.events(0)]
        if state.actor is None:
            break
        state.play(pick(state.legal_actions(), seed, state.step))
    yield "outcome", state.outcome
    yield "words", [str(game.explain(line)) for seat in state.outcome.breakdown for line in seat]
    by_hand = game.new(deal=False)
    for move in state.record()["moves"]:
        if by_hand.actor == fruitbowl.CHANCE:
            yield "deals", (by_hand.step, move, by_hand.chances())
        by_hand.play(move)


def tensor_layout(game, seed):
    code = encoding(game)
    yield "segments", [(name, part.shape, part.high) for name, part in code.segments.items()]
    yield "segments", (code.size, code.high, code.split(code.encode(game.new(seed).view(0))))


def in_pettingzoo(env, seed):
    env.reset(seed=seed)
    for step, agent in enumerate(env.agent_iter()):
        observation, reward, terminated, truncated, info = env.last()
        yield "pettingzoo", (agent, reward, terminated, truncated, info.get("scores"))
        yield "pettingzoo", [env.observe(each) for each in env.possible_agents]
        legal = np.flatnonzero(observation["action_mask"])
        env.step(None if terminated or truncated else pick(legal, seed, step))


def in_gymnasium(env, seed):
    observation, _ = env.reset(seed=seed)
    over, step = False, 0
    while not over:
        yield "gymnasium", (observation, env.action_masks())
        action = pick(np.flatnonzero(env.action_masks()), seed, step)
        observation, reward, terminated, truncated, _ = env.step(action)
        yield "gymnasium", (reward, terminated, truncated)
        over, step = terminated or truncated, step + 1


def in_batch(env, seed):
    step = env.reset(seed)
    for number in range(150):
        yield "batch", (step.observations, step.masks, step.actors)
        yield "batch", (step.rewards, step.terminated, step.truncated)
        step = env.step([pick(np.flatnonzero(mask), seed, number) for mask in step.masks])


def in_openspiel(game, seed):
    state, seats = game.new_initial_state(), range(game.num_players())
    yield "openspiel", (game.num_distinct_actions(), game.max_chance_outcomes())
    for step in range(60):
        if state.is_terminal():
            break
        yield "openspiel", (int(state.current_player()), state.legal_actions())
        state.apply_action(pick(state.legal_actions(), seed, step))
        seat = pick(seats, step)
        yield "openspiel", np.array(state.observation_tensor(seat))
        yield "openspiel", state.information_state_string(seat)
        if game.get_type().provides_information_state_tensor:
            yield "openspiel", np.array(state.information_state_tensor(seat))


def observations(case):
    name, players, seed = case["game"], case["players"], case["seed"]
    settings = case.get("settings", {})
    game = fruitbowl.load(name, players, **settings)
    yield from engine(game, seed)
    yield from tensor_layout(game, seed)
    yield from in_pettingzoo(pettingzoo.env(name, players, **settings), seed)
    yield from in_batch(batch.env(name, players, size=3, **settings), seed)
    yield from in_openspiel(openspiel.load(name, players, **settings), seed)
    if players == 1:  # Any other seat would be a bot's, and bots may get better.
        yield from in_gymnasium(gymnasium.env(name, players, **settings), seed)


def digests(case):
    hashes, fields = defaultdict(hashlib.sha256), set(PINS["fields"][case["game"]].split())
    for aspect, value in observations(case):
        hashes[aspect].update(repr(plain(value, fields)).encode())
    return {aspect: each.hexdigest()[:10] for aspect, each in hashes.items()}


@pytest.mark.long
@pytest.mark.parametrize("name", PINS["cases"])
def test_a_seeded_game_is_unchanged(name):
    case = PINS["cases"][name]
    pinned, found = dict(pair.split("=") for pair in case["digests"].split()), digests(case)
    assert pinned
    assert [aspect for aspect in pinned if found.get(aspect) != pinned[aspect]] == []


if __name__ == "__main__":
    for name, case in PINS["cases"].items():
        if "digests" not in case:
            print(name, *(f"{aspect}={digest}" for aspect, digest in digests(case).items()))
