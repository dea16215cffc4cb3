"""What must hold in every game, at every player count, with any options and edition."""

import json
import pickle
import random
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl import CHANCE
from fruitbowl.engine.language import translations
from tests.games.settings import SETTINGS
from tests.positions import GAMES, TABLES, finished, random_move, snapshot, walk

LONGEST = 1000


def for_any_settings(examples):
    def decorate(check):
        @pytest.mark.parametrize("name", GAMES)
        @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
        @given(data=st.data(), seed=st.integers(0, 2**32))
        def test(name, data, seed):
            check(data.draw(SETTINGS[name]), seed)

        return test

    return decorate


def fifty_fruity_cards(state):
    view, position = state.open_view(), state._position
    assert view.deck_size == sum(position.deck)
    cards = Counter(view.unseen) + Counter(
        dict(zip(state.game.cards.values(), position.box, strict=True))
    )
    cards.update(card for player in view.players for card in player.cards)
    return cards + Counter([view.last_card] if view.last_card else [])


def fruit_passion_cards(state):
    view, position, names = state.open_view(), state._position, state.game.cards
    assert sum(view.decks) + state.game.options.set_aside == sum(position.unseen)
    cards = Counter(dict(zip(names.values(), position.unseen, strict=False)))
    cards.update(names[card] for card in position.discards[: view.discard_size])
    for pile in (pile for player in view.players for pile in player.piles if pile.height):
        assert pile.height == len(pile.covered) + 1
        cards.update([pile.top, *pile.covered])
    return cards + Counter([view.drawn] if view.drawn else [])


def death_by_cantaloupe_cards(state):
    view, deck = state.open_view(), state._position.deck
    assert view.deck_size == sum(deck)
    cards = Counter(view.discards) + Counter({c: deck[n] for n, c in state.game.cards.items()})
    for seat, player in enumerate(view.players):
        assert player.points == sum(int(card.split("-")[-1]) for card in player.pile) <= view.target
        holds_seven = view.phase == "play" and seat == view.turn
        assert view.phase == "deal" or len(player.hand) == 6 + holds_seven
        cards.update(player.hand + player.pile)
        if player.penalty:
            cards.update([player.penalty.card, *player.penalty.paid])
    return cards


@for_any_settings(30)
def test_cards_are_conserved_and_the_game_ends(game, seed):
    census = globals()[f"{game.listing.identifier}_cards"]
    state = game.new(deal=False)
    box = census(state)
    for _ in islice(walk(state, seed), LONGEST):
        assert census(state) == box
        assert (state.outcome is None) == bool(state.legal_moves()) == (state.actor is not None)
    outcome = state.outcome
    assert [sum(line.points for line in lines) for lines in outcome.breakdown] == outcome.scores
    best = [seat for seat, score in enumerate(outcome.scores) if score == max(outcome.scores)]
    assert outcome.winners == ([] if outcome.reason == "turn-limit" else best)


@for_any_settings(12)
def test_every_number_works_exactly_when_it_is_listed(game, seed):
    rng = random.Random(seed)
    states = [state.copy() for state in walk(game.new(deal=False), seed)]
    for state in [*rng.choices(states, k=4), states[-1]]:
        legal, before = state.legal_actions(), snapshot(state)
        assert legal == sorted(set(legal))
        assert all((action >= game.decisions) == (state.actor == CHANCE) for action in legal) or (
            state.view(None).phase == "draft"
        )
        for action in range(-2, max(game.move_names) + 3):
            if action in legal:
                state.copy().play(action)
                continue
            with pytest.raises(fruitbowl.IllegalMove) as caught:
                state.play(action)
            assert isinstance(caught.value, fruitbowl.ForbiddenMove) == (action in game.move_names)
        assert snapshot(state) == before


@for_any_settings(10)
def test_notation_round_trips(game, seed):
    for action, name in game.move_names.items():
        assert game.action(name) == game.action(f"  {name.upper()} ") == action
        assert game.move_name(action) == name


@for_any_settings(20)
def test_a_record_replays_to_the_same_position(game, seed):
    states = [state.copy() for state in walk(game.new(seed), seed)]
    for state in (random.Random(seed).choice(states), states[-1]):
        record = json.loads(json.dumps(state.record()))
        again = fruitbowl.replay(record)
        assert again.record() == record == state.record()
        assert (again.open_view(), again.outcome) == (state.open_view(), state.outcome)


@for_any_settings(10)
def test_dealing_by_itself_tells_the_same_story_as_dealing_by_hand(game, seed):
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
def test_everything_can_be_sent_as_json_and_said_in_french(game, seed):
    names, french = list("ABCDEF"), translations("fr")
    for state in walk(game.new(seed), seed):
        seat = state.actor
        for fact in (state.view(seat), *state.events(seat)):
            assert json.loads(json.dumps(fact.to_dict())) == fact.to_dict()
        sentences = [game.announce(event, names) for event in state.events(seat)]
        assert all(sentence.render(french) for sentence in sentences if sentence)
    assert json.loads(json.dumps(state.outcome.to_dict()))["scores"] == state.outcome.scores
    assert game.verdict(state.outcome, names).render(french)
    assert all(game.explain(x).render(french) for lines in state.outcome.breakdown for x in lines)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("deal", [True, False])
def test_copies_and_pickles_at_every_step_go_on_alike_and_apart(name, deal):
    state, rng = fruitbowl.load(name, 3).new(seed=5, deal=deal), random.Random(5)
    while state.actor is not None and state.step < 150:
        before, move = snapshot(state), random_move(state, rng)
        twins = [state.copy(), pickle.loads(pickle.dumps(state))]
        for twin in twins:
            assert snapshot(twin) == before
            twin.play(move)
        assert snapshot(state) == before
        state.play(move)
        assert all(snapshot(twin) == snapshot(state) for twin in twins)


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_standard_game_ends_at_every_player_count(name, players):
    state = finished(name, players)
    assert len(state.outcome.scores) == players
    assert state.refusal(min(state.game.move_names)).code == "game-over"
