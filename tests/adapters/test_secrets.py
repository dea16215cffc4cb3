"""Twin games: no adapter tells a seat what it may not know, and each tells what it may."""

import numpy as np
import pyspiel
import pytest

from fruitbowl.adapters import gymnasium, openspiel, pettingzoo
from tests.games.test_twins import TWINS
from tests.positions import after


def twins(case):
    name, moves, fillings, _ = TWINS[case]
    return [after(name, moves.format(filling), players=3) for filling in fillings]


def plain(observation):
    return {name: array.tolist() for name, array in observation.items()}


def in_openspiel(state):
    spiel = openspiel.load(state.game.name, 3).new_initial_state()
    for move in state.record()["moves"]:
        spiel.apply_action(state.game.action(move))
    return spiel


def told_by_pettingzoo(state, seat):
    env = pettingzoo.env(state.game.name, 3, render_mode="ansi")
    env.reset(seed=0)
    env._current = state
    return plain(env.observe(f"player_{seat}")), env.infos, env.render()


def told_by_gymnasium(state, seat):
    env = gymnasium.env(state.game.name, 3, seat=seat, opponents="random", render_mode="ansi")
    env.reset(seed=0)
    env._current = state
    return env.render(), env.action_masks().tolist()


DOORS = {
    "pettingzoo": told_by_pettingzoo,
    "gymnasium": told_by_gymnasium,
    "observation tensor": lambda state, seat: in_openspiel(state).observation_tensor(seat),
    "observation string": lambda state, seat: in_openspiel(state).observation_string(seat),
    "information state": lambda state, seat: in_openspiel(state).information_state_string(seat),
}


@pytest.mark.parametrize("door", DOORS)
@pytest.mark.parametrize("case", TWINS)
def test_a_secret_shows_to_exactly_those_who_may_know(case, door):
    for seat in range(3):
        one, other = (DOORS[door](state, seat) for state in twins(case))
        assert (one != other) == (seat in TWINS[case][3])


@pytest.mark.parametrize("case", TWINS)
def test_the_mask_of_a_waiting_seat_is_empty(case):
    state = twins(case)[0]
    for seat in range(3):
        mask = told_by_pettingzoo(state, seat)[0]["action_mask"]
        legal = state.legal_actions() if seat == state.actor else []
        assert np.flatnonzero(mask).tolist() == legal == in_openspiel(state).legal_actions(seat)


@pytest.mark.parametrize("case", TWINS)
@pytest.mark.parametrize("recall", [False, True])
def test_the_public_observer_learns_no_secret(case, recall):
    kind = pyspiel.IIGObservationType(
        perfect_recall=recall, private_info=pyspiel.PrivateInfoType.NONE
    )
    told = []
    for spiel in map(in_openspiel, twins(case)):
        observer, knower = spiel.get_game().make_py_observer(kind), min(TWINS[case][3])
        observer.set_from(spiel, knower)
        told.append((plain(observer.dict), observer.string_from(spiel, knower)))
    assert told[0] == told[1]


@pytest.mark.parametrize("case", TWINS)
def test_a_sample_does_not_depend_on_the_true_cards(case):
    for seat in range(3):
        one, other = (
            in_openspiel(state).resample_from_infostate(seat, lambda: 0.25).history()
            for state in twins(case)
        )
        assert (one != other) == (seat in TWINS[case][3])


def test_fruit_passion_s_observation_forgets_and_its_information_state_does_not():
    moves = "deal fig-{}; take; deal papaya-1; take; deal papaya-2; take; deal fig-2; take"
    one, other = (in_openspiel(after("fruit-passion", moves.format(n), players=3)) for n in (1, 2))
    for seat in range(3):
        assert one.observation_tensor(seat) == other.observation_tensor(seat)
        assert one.observation_string(seat) == other.observation_string(seat)
        assert one.information_state_string(seat) != other.information_state_string(seat)
