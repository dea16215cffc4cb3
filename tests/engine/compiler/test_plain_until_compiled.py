"""Plain Python and compiled code play one and the same game."""

import random
import sys
import threading
from functools import partial

import numba
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import bots, lab
from fruitbowl.adapters import batch
from fruitbowl.engine.compiler import (
    NotCompiled,
    PlainUntilCompiled,
    background,
    cache,
    in_background,
    kernels,
    plain,
    run_if_compiled,
)
from fruitbowl.engine.compiler.structs import allocate
from fruitbowl.engine.mechanics import referee
from tests.engine.compiler import probe
from tests.games.settings import SETTINGS

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def everything(state):
    seats = [None, *range(state.game.players)]
    seen = [(state.view(seat), state.events(seat)) for seat in seats]
    return seen, state.legal_actions(), state.chances(), state.outcome, state.__getstate__()


def new_advance(game):
    return PlainUntilCompiled(referee.advance, game.start().repeat(2), allocate(referee.Referee), 0)


@pytest.mark.long
@pytest.mark.parametrize("name", SETTINGS)
@settings(
    max_examples=15,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(data=st.data(), seed=st.integers(0, 2**64 - 1), deal=st.booleans())
def test_plain_and_compiled_rules_agree_also_when_compiled_in_mid_game(name, data, seed, deal):
    game, rng = data.draw(SETTINGS[name]), random.Random(seed)
    game.advance.compile()
    compiled, change_at = game.new(seed, deal=deal), rng.randrange(40)
    others = []
    with in_background(), pytest.MonkeyPatch.context() as patch:
        for advance in (new_advance(game), new_advance(game)):
            patch.setattr(game, "advance", advance)
            others.append(game.new(seed, deal=deal))
            assert advance.compiled is None
    for step in range(200):
        if step == change_at:
            advance.compile()
        assert all(everything(other) == everything(compiled) for other in others)
        if compiled.actor is None:
            break
        action = rng.choice(compiled.legal_actions())
        for state in (compiled, *others):
            state.play(action)


def work_of_every_kernel(name):
    game = fruitbowl.load(name)
    state, env = game.new(1), batch.env(name, size=2, threads=1)
    seated = [bots.create("hard", game, seat, seed=1) for seat in range(2)]
    for _ in range(5):
        for bot in seated:
            for event in state.events(bot.seat):
                bot.observe(event)
        state.play(seated[state.actor].choose(state.view(state.actor), state.legal_moves()))
    step = env.step(env.reset(1).masks.argmax(axis=1))
    report = lab.simulate(game, ["random", "random"], 4, seed=1)
    return state.record(), step.observations.tolist(), report.scores, report.lengths


@pytest.mark.long
@pytest.mark.parametrize("name", SETTINGS)
def test_bots_the_lab_and_batches_agree_with_the_jit_disabled(name, hasty, monkeypatch):
    monkeypatch.setattr("fruitbowl.games.fifty_fruity.bots.hard._SAMPLES", 2)
    compiled = work_of_every_kernel(name)
    monkeypatch.setattr(
        kernels.Kernel, "__call__", lambda self, *given: plain.run(self.function, *given)
    )
    assert work_of_every_kernel(name) == compiled


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "elsewhere"))
    return tmp_path


@pytest.mark.long
def test_another_process_compiles_and_needs_no_cache_to_hand_over(empty_cache, monkeypatch):
    monkeypatch.setattr(cache, "write", lambda name, content: None)
    with in_background() as compiler:
        assert probe.run() == (5, "loaded")
        process = compiler._process
    assert process.poll() == 0


@pytest.mark.parametrize(
    ("broken", "why"),
    [("/no/such/python", "No such file"), ("/bin/false", "status 1"), ("/bin/echo", "status")],
)
def test_a_compiler_process_that_cannot_start_is_logged_and_done_without(
    empty_cache, monkeypatch, caplog, broken, why
):
    monkeypatch.setattr(sys, "executable", broken)
    with in_background():
        assert probe.run() == (5, "compiled")
    assert why in caplog.text


def test_the_log_has_what_a_process_printed_before_it_died(monkeypatch, caplog):
    monkeypatch.setenv("PYTHONHASHSEED", "not a number")
    with in_background() as compiler:
        assert compiler.compile(()) is None
    assert "PYTHONHASHSEED must be" in caplog.text


def test_the_log_has_the_traceback_of_a_kernel_that_the_process_cannot_compile(caplog):
    with in_background() as compiler:
        assert compiler.compile(([], "no_such_rules", "advance")) is None
    assert "No module named 'no_such_rules'" in caplog.text


def test_hurried_work_is_told_to_come_back(empty_cache, monkeypatch):
    allowed = threading.Event()
    monkeypatch.setattr(background.CompilerProcess, "compile", lambda *_: allowed.wait(60) and None)
    work = partial(kernels.Kernel(probe.probe.function, {}), np.ones(19, int))
    with in_background():
        with pytest.raises(NotCompiled) as missing:
            run_if_compiled(work)
        allowed.set()
        missing.value.ready.result()
        assert run_if_compiled(work) == 5


def test_stopping_does_not_wait_for_a_kernel(empty_cache):
    with in_background() as compiler:
        waiting = compiler.later("probe", probe.run)
        while not (process := compiler._process):
            assert not waiting.done()
    assert isinstance(waiting.exception(), background.CompilerStopped)
    assert process.poll() == 0


def test_disabling_the_jit_runs_a_kernel_where_a_debugger_can_follow(monkeypatch):
    monkeypatch.setattr(numba.config, "DISABLE_JIT", 1)
    with pytest.raises(IndexError) as caught:
        kernels.Kernel(probe.probe.function, {})(np.ones(0, int))
    assert caught.traceback[-1].name == "chili_points"
