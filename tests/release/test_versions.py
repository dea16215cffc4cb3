"""An environment or a built-in bot cannot change its behaviour and keep its version.

Published results name these versions. So never edit a digest in versions.toml. Raise the version,
and add the line that this test then asks for.
"""

import hashlib
import tomllib
from pathlib import Path

import numpy as np
import pytest
from gymnasium import registry

import fruitbowl
from fruitbowl import bots, lab
from fruitbowl.adapters import gymnasium, pettingzoo
from fruitbowl.bots.level import MoveCost, levels_of
from fruitbowl.bots.name import BotName
from fruitbowl.bots.versions import version_of
from tests.positions import GAMES

PINS = tomllib.loads(Path(__file__).with_name("versions.toml").read_text(encoding="utf-8"))


def check(name, key, seen):
    digest = hashlib.sha256(repr(seen).encode()).hexdigest()[:10]
    pinned = PINS.get(name, {}).get(key)
    assert pinned is not None, f'Add "{key}" = "{digest}" under [{name}] in versions.toml.'
    assert digest == pinned, f"{key} of {name} has changed, so raise its version."


def some_action(mask, step):
    legal = np.flatnonzero(mask)
    return legal[step * 7 % len(legal)]


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_the_gymnasium_environment_with_its_default_opponent(name):
    [env_id] = [it for it in registry if it.startswith(f"fruitbowl/{name}-v")]
    env, seen = gymnasium.env(name), []
    for seed in range(3):
        observation, _ = env.reset(seed=seed)
        ends = [False]
        while not any(ends):
            action = some_action(env.action_masks(), len(seen))
            observation, reward, *ends, _ = env.step(action)
            seen.append((np.asarray(observation).tolist(), float(reward), list(map(bool, ends))))
    check(name, f"gymnasium {env_id.rpartition('-')[2]}", seen)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_the_pettingzoo_environment(name):
    env, seen = pettingzoo.env(name, 3), []
    env.reset(seed=0)
    for step, agent in enumerate(env.agent_iter()):
        parts, reward, *ends, _ = env.last()
        seen.append((agent, [it.tolist() for it in parts.values()], float(reward), any(ends)))
        env.step(None if any(ends) else some_action(parts["action_mask"], step))
    check(name, f"pettingzoo {env.metadata['name'].rpartition('_')[2]}", seen)


def every_bot():
    for name in GAMES:
        game = fruitbowl.load(name)
        for level in bots.names(game):
            searches = BotName(level).cost(game.listing) is MoveCost.SEARCH
            yield pytest.param(name, level, marks=[pytest.mark.slow] if searches else [])
            if 0 in (levels_of(game.listing)[level].numbers or ()):
                yield name, f"{level}:0"
        yield from ((name, rung.bot) for rung in game.listing.ladder if not rung.same_as)


@pytest.mark.parametrize(("name", "bot"), list(every_bot()))
def test_a_built_in_bot(name, bot):
    game = fruitbowl.load(name)
    is_slow = BotName(bot).cost(game.listing) is MoveCost.SEARCH and name != "fifty-fruity"
    games = 2 if is_slow else 20
    result = lab.simulate(game, [bot, "random"], games, seed=0)
    check(
        name, f"{bot} v{version_of(bot, game)}", (result.decisions, result.score, result.seat_score)
    )
