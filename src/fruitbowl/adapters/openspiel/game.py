"""Wraps Fruitbowl's `Game` and `State` as OpenSpiel's."""

import random
from collections.abc import Callable
from typing import Any

from fruitbowl.adapters import encoding
from fruitbowl.adapters.openspiel import parameters
from fruitbowl.adapters.openspiel.event_log import EventLog
from fruitbowl.adapters.openspiel.observer import Observer
from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.engine import internals
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import GameListing
from fruitbowl.engine.seats import CHANCE
from fruitbowl.games.manifest import manifest_of

with research_extra():
    import pyspiel

_PLAYER_IDS = {None: int(pyspiel.PlayerId.TERMINAL), CHANCE: int(pyspiel.PlayerId.CHANCE)}


def register(listing: GameListing) -> None:
    """Let `pyspiel.load_game`, and with it deserialisation, find a game."""

    # OpenSpiel releases its factory after Python has shut down. Freeing a function then crashes the
    # process. A class refers to itself and is never freed, so the factory is a class.
    class Factory:
        def __new__(cls, given: dict[str, Any]) -> Any:
            return SpielGame(parameters.read(listing, given))

    pyspiel.register_game(_game_type(listing, solo=False, recall_tensor=False), Factory)


def _game_type(listing: GameListing, solo: bool, recall_tensor: bool) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"fruitbowl_{listing.identifier}",
        long_name=listing.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if solo else kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=listing.players[-1],
        min_num_players=listing.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=recall_tensor,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters.defaults(listing),
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Actions and chance outcomes have the engine's numbers. `rules` is the `fruitbowl.Game`."""

    def __init__(self, rules: Game) -> None:
        self.rules = rules
        encoder, solo = encoding(rules), rules.players == 1
        decisions, self._deals = encoder.longest_game()
        info = pyspiel.GameInfo(
            num_distinct_actions=rules.decisions,
            max_chance_outcomes=max(rules.move_names) + 1,
            num_players=rules.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None if solo else 1.0,
            max_game_length=decisions,
        )
        kind = _game_type(rules.listing, solo, recall_tensor=bool(encoder.recall_segments()))
        super().__init__(kind, info, parameters.write(rules))

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.rules,)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self._deals

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        # OpenSpiel's C++ passes a dict when it wants the default observer.
        if isinstance(iig_obs_type, dict):
            iig_obs_type, params = None, iig_obs_type
        return Observer(encoding(self.rules), iig_obs_type, params)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A game in progress.

    It has one attribute, because OpenSpiel's `clone` deep-copies each one.
    """

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.event_log = EventLog(game.rules.new(deal=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return _replay, (self.get_game(), self.history())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    __copy__ = pyspiel.State.clone

    def __str__(self) -> str:
        """Every move so far, hidden cards included."""
        state = self.event_log.state
        return "\n".join(map(state.game.move_names.__getitem__, internals.actions(state)))

    def current_player(self) -> int:
        actor = self.event_log.state.actor
        return actor if actor is not None and actor >= 0 else _PLAYER_IDS[actor]

    def is_terminal(self) -> bool:
        return self.event_log.state.actor is None

    def is_chance_node(self) -> bool:
        return self.event_log.state.actor == CHANCE

    def legal_actions(self, *player: int) -> list[int]:
        """Answer the usual call directly.

        The inherited method calls back into Python four times.
        """
        return super().legal_actions(*player) if player else self.event_log.state.legal_actions()

    def _legal_actions(self, player: int) -> list[int]:
        return self.event_log.state.legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state = self.event_log.state
        if state.actor != CHANCE:
            return []
        deals = state.legal_actions()
        copies = internals.referee(state).copies[: len(deals)]
        cards = sum(copies)
        return [(deal, count / cards) for deal, count in zip(deals, copies, strict=True)]

    def _apply_action(self, action: int) -> None:
        self.event_log.state.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.event_log.state.game.move_names.get(action, f"unused {action}")

    def returns(self) -> list[float]:
        state = self.event_log.state
        return encoding(state.game).rewards(state)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """Give a game that `player` cannot tell from this one, with its hidden cards dealt anew."""
        state = self.event_log.state
        with research_extra():
            redeal = manifest_of(state.game).sampler()
        if redeal is None:
            raise UserError("no-sampler", f"{state.game.listing.title} cannot be resampled.")
        state.game.check_seat(player)
        actions = redeal(state, player, random.Random(sampler()))
        twin = _replay(self.get_game(), actions)
        twin.event_log.copy_log(self.event_log, player)
        return twin


def _replay(game: SpielGame, actions: list[int]) -> SpielState:
    state = game.new_initial_state()
    for action in actions:
        state.apply_action(action)
    return state
