"""The conformance suite: what must hold in every game, with any players, options and edition.

It needs pytest and Hypothesis, which the extra `sdk` installs.
"""

import json
import pickle
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import CHANCE, bots
from fruitbowl.engine import internals
from fruitbowl.engine.game import Game, State
from fruitbowl.engine.text.language import translations
from fruitbowl.engine.views import Event
from fruitbowl.games import find

_LONGEST_GAME = 1000

position_of = internals.position
"""A state's `Position`, with every hidden card."""


def snapshot(state: State) -> tuple[object, ...]:
    """All that can be asked of a state, for comparing it with another."""
    seats = [None, *range(state.game.players)]
    told = [(state.view(seat), state.events(seat)) for seat in seats]
    return state.record(), state.legal_moves(), state.open_view(), state.outcome, told


def random_move(state: State, rng: random.Random) -> str:
    """Pick a legal move, or a deal with its true odds."""
    if chances := state.chances():
        return rng.choices(list(chances), list(chances.values()))[0]
    return rng.choice(state.legal_moves())


def walk(state: State, seed: int) -> Iterator[State]:
    """Play at random, and yield the state before each move and at the end."""
    rng = random.Random(seed)
    yield state
    while state.actor is not None:
        state.play(random_move(state, rng))
        yield state


def _for_any_settings(examples: int) -> Callable[[Callable[[Any, Game, int], None]], Any]:
    def decorate(check: Callable[[Any, Game, int], None]) -> Any:
        def test(self: "Conformance") -> None:
            games = self.games
            if games is None:
                games = st.builds(
                    fruitbowl.load, st.just(self.name), st.sampled_from(find(self.name).players)
                )

            @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
            @given(game=games, seed=st.integers(0, 2**32))
            def check_all(game: Game, seed: int) -> None:
                check(self, game, seed)

            check_all()

        return test

    return decorate


class Conformance:
    """Subclass this in a game's tests, under a name that starts with `Test`, and run pytest."""

    name: str
    """The game's name."""
    games: st.SearchStrategy[Game] | None = None
    """Draws the game with any players, edition and options. By default, the standard game."""

    def census(self, state: State) -> Counter[str]:
        """Count every card, wherever it lies. `position_of(state)` shows the hidden ones."""
        raise NotImplementedError

    def chance_may_decide(self, state: State) -> bool:
        """Whether chance may make a player's kind of move here."""
        return False

    @_for_any_settings(30)
    def test_cards_are_conserved_and_the_game_ends(self, game: Game, seed: int) -> None:
        state = game.new(deal=False)
        box = self.census(state)
        for _ in islice(walk(state, seed), _LONGEST_GAME):
            assert self.census(state) == box
            assert (state.outcome is None) == bool(state.legal_moves()) == (state.actor is not None)
        outcome = state.outcome
        assert outcome, f"The game did not end within {_LONGEST_GAME} moves."
        assert [sum(line.points for line in lines) for lines in outcome.breakdown] == outcome.scores
        best = [seat for seat, score in enumerate(outcome.scores) if score == max(outcome.scores)]
        assert outcome.winners == ([] if outcome.reason == "turn-limit" else best)

    @_for_any_settings(12)
    def test_every_number_works_exactly_when_it_is_listed(self, game: Game, seed: int) -> None:
        rng = random.Random(seed)
        states = [state.copy() for state in walk(game.new(deal=False), seed)]
        for state in [*rng.choices(states, k=4), states[-1]]:
            legal, before = state.legal_actions(), snapshot(state)
            assert legal == sorted(set(legal))
            if not self.chance_may_decide(state):
                assert all(
                    (action >= game.decisions) == (state.actor == CHANCE) for action in legal
                )
            for action in range(-2, max(game.move_names) + 3):
                if action in legal:
                    state.copy().play(action)
                    continue
                with pytest.raises(fruitbowl.IllegalMove) as caught:
                    state.play(action)
                assert isinstance(caught.value, fruitbowl.ForbiddenMove) == (
                    action in game.move_names
                )
            assert snapshot(state) == before

    @_for_any_settings(10)
    def test_notation_round_trips(self, game: Game, seed: int) -> None:
        for action, name in game.move_names.items():
            assert game.action(name) == game.action(f"  {name.upper()} ") == action
            assert game.move_name(action) == name

    @_for_any_settings(20)
    def test_a_record_replays_to_the_same_position(self, game: Game, seed: int) -> None:
        states = [state.copy() for state in walk(game.new(seed), seed)]
        for state in (random.Random(seed).choice(states), states[-1]):
            record = json.loads(json.dumps(state.record()))
            again = fruitbowl.replay(record)
            assert again.record() == record == state.record()
            assert (again.open_view(), again.outcome) == (state.open_view(), state.outcome)

    @_for_any_settings(10)
    def test_dealing_by_itself_tells_the_same_story_as_dealing_by_hand(
        self, game: Game, seed: int
    ) -> None:
        by_hand, seats = game.new(deal=False), [None, *range(game.players)]
        for state in walk(game.new(seed), seed):
            story: dict[int | None, list[Event]] = {seat: [] for seat in seats}
            for move in state.last_moves():
                by_hand.play(move)
                for seat in seats:
                    story[seat] += by_hand.events(seat)
            assert state.actor != CHANCE
            assert story == {seat: state.events(seat) for seat in seats}

    @_for_any_settings(8)
    def test_everything_can_be_sent_as_json_and_said_in_french(self, game: Game, seed: int) -> None:
        names, french = list("ABCDEF"), translations("fr")
        for state in walk(game.new(seed), seed):
            seat = state.actor
            for fact in (state.view(seat), *state.events(seat)):
                assert json.loads(json.dumps(fact.to_dict())) == fact.to_dict()
            sentences = [game.announce(event, names) for event in state.events(seat)]
            assert all(sentence.render(french) for sentence in sentences if sentence)
        assert state.outcome
        assert json.loads(json.dumps(state.outcome.to_dict()))["scores"] == state.outcome.scores
        assert game.verdict(state.outcome, names).render(french)
        assert all(
            game.explain(x).render(french) for lines in state.outcome.breakdown for x in lines
        )

    @pytest.mark.parametrize("deal", [True, False])
    def test_copies_and_pickles_at_every_step_go_on_alike_and_apart(self, deal: bool) -> None:
        players = min(3, find(self.name).players[-1])
        state, rng = fruitbowl.load(self.name, players).new(seed=5, deal=deal), random.Random(5)
        while state.actor is not None and state.step < 150:
            before, move = snapshot(state), random_move(state, rng)
            twins = [state.copy(), pickle.loads(pickle.dumps(state))]
            for twin in twins:
                assert snapshot(twin) == before
                twin.play(move)
            assert snapshot(state) == before
            state.play(move)
            assert all(snapshot(twin) == snapshot(state) for twin in twins)

    def test_the_standard_game_ends_at_every_player_count(self) -> None:
        for players in find(self.name).players:
            *_, state = walk(fruitbowl.load(self.name, players).new(0), 0)
            assert state.outcome
            assert len(state.outcome.scores) == players
            refusal = state.refusal(min(state.game.move_names))
            assert refusal
            assert refusal.code == "game-over"

    def test_a_tensor_holds_only_what_the_view_shows(self) -> None:
        manifest = find(self.name)
        game = fruitbowl.load(self.name, manifest.players[-1])
        encoding = manifest.encoding()(game)
        for state in islice(walk(game.new(deal=False), 0), 200):
            for seat in (None, *range(game.players)):
                from_view = encoding.encode(state.view(seat))
                assert encoding.observe(state, seat).tolist() == from_view.tolist()

    def test_medium_plays_only_legal_moves(self) -> None:
        for players in find(self.name).players:
            game = fruitbowl.load(self.name, players)
            seated = [bots.create("medium", game, seat, seed=0) for seat in range(players)]
            assert bots.Driver(seated).play(game.new(0))
