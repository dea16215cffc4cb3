"""What must hold in every game, at every player count, with any options and edition."""

import json
import pickle
import random
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import CHANCE
from fruitbowl.engine.text.language import translations
from fruitbowl.games import find
from tests.positions import finished, random_move, snapshot, walk

LONGEST = 1000

invented_fruits = st.lists(
    st.sampled_from(["kiwi", "star-fruit", "açaí", "plum", "lime"]), min_size=1, unique=True
)


def for_any_settings(examples):
    def decorate(check):
        def test(self):
            @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
            @given(game=self.games, seed=st.integers(0, 2**32))
            def check_all(game, seed):
                check(self, game, seed)

            check_all()

        return test

    return decorate


class Conformance:
    """Each game's tests subclass this."""

    name: str
    games: st.SearchStrategy

    def census(self, state):
        """Count every card, wherever it lies."""
        raise NotImplementedError

    def chance_may_decide(self, state):
        """Whether chance may make a player's kind of move here."""
        return False

    @for_any_settings(30)
    def test_cards_are_conserved_and_the_game_ends(self, game, seed):
        state = game.new(deal=False)
        box = self.census(state)
        for _ in islice(walk(state, seed), LONGEST):
            assert self.census(state) == box
            assert (state.outcome is None) == bool(state.legal_moves()) == (state.actor is not None)
        outcome = state.outcome
        assert [sum(line.points for line in lines) for lines in outcome.breakdown] == outcome.scores
        best = [seat for seat, score in enumerate(outcome.scores) if score == max(outcome.scores)]
        assert outcome.winners == ([] if outcome.reason == "turn-limit" else best)

    @for_any_settings(12)
    def test_every_number_works_exactly_when_it_is_listed(self, game, seed):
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

    @for_any_settings(10)
    def test_notation_round_trips(self, game, seed):
        for action, name in game.move_names.items():
            assert game.action(name) == game.action(f"  {name.upper()} ") == action
            assert game.move_name(action) == name

    @for_any_settings(20)
    def test_a_record_replays_to_the_same_position(self, game, seed):
        states = [state.copy() for state in walk(game.new(seed), seed)]
        for state in (random.Random(seed).choice(states), states[-1]):
            record = json.loads(json.dumps(state.record()))
            again = fruitbowl.replay(record)
            assert again.record() == record == state.record()
            assert (again.open_view(), again.outcome) == (state.open_view(), state.outcome)

    @for_any_settings(10)
    def test_dealing_by_itself_tells_the_same_story_as_dealing_by_hand(self, game, seed):
        by_hand, seats = game.new(deal=False), [None, *range(game.players)]
        for state in walk(game.new(seed), seed):
            story = {seat: [] for seat in seats}
            for move in state.last_moves():
                by_hand.play(move)
                for seat in seats:
                    story[seat] += by_hand.events(seat)
            assert state.actor != CHANCE
            assert story == {seat: state.events(seat) for seat in seats}

    @for_any_settings(8)
    def test_everything_can_be_sent_as_json_and_said_in_french(self, game, seed):
        names, french = list("ABCDEF"), translations("fr")
        for state in walk(game.new(seed), seed):
            seat = state.actor
            for fact in (state.view(seat), *state.events(seat)):
                assert json.loads(json.dumps(fact.to_dict())) == fact.to_dict()
            sentences = [game.announce(event, names) for event in state.events(seat)]
            assert all(sentence.render(french) for sentence in sentences if sentence)
        assert json.loads(json.dumps(state.outcome.to_dict()))["scores"] == state.outcome.scores
        assert game.verdict(state.outcome, names).render(french)
        assert all(
            game.explain(x).render(french) for lines in state.outcome.breakdown for x in lines
        )

    @pytest.mark.parametrize("deal", [True, False])
    def test_copies_and_pickles_at_every_step_go_on_alike_and_apart(self, deal):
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

    def test_the_standard_game_ends_at_every_player_count(self):
        for players in find(self.name).players:
            state = finished(self.name, players)
            assert len(state.outcome.scores) == players
            assert state.refusal(min(state.game.move_names)).code == "game-over"
