"""Whatever a reader is given, it ends in a result or a clear error."""

import json
import random
from contextlib import contextmanager
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl.box.pad import scoring
from fruitbowl.box.pad.card_parser import pad_spec_of, read_cards
from fruitbowl.box.rules_search.rulebook import rulebook
from fruitbowl.box.rules_search.search import search
from fruitbowl.engine.formats.files import read_json, read_toml
from fruitbowl.engine.text.language import translations
from fruitbowl.games import CATALOGUE

pytestmark = pytest.mark.parametrize("name", CATALOGUE)
fuzzed = settings(
    max_examples=120,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)

NUMBERS = st.integers(-2, 130) | st.sampled_from([2**15, 2**31, 2**64, 10**400])
SCRAPS = st.text(st.characters(exclude_categories=()), max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | SCRAPS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(SCRAPS, inner, max_size=3),
    max_leaves=6,
)


@contextmanager
def clear_error_at_worst():
    try:
        yield
    except fruitbowl.UserError as error:
        for message in (str(error), error.phrase.render(translations("fr"))):
            assert 10 < len(message) < 1500
            assert message.replace("\u00a0", " ").replace("\u202f", " ").isprintable()


def jumbles(words):
    glue = st.sampled_from(["", " ", " ", " ", ",", ", ", "-", ";", "x", " x", "×", " to ", "\n"])
    word = st.sampled_from(sorted(words)) | st.integers(0, 16).map(str) | SCRAPS
    return st.lists(st.tuples(word, glue).map("".join), max_size=8).map("".join)


@st.composite
def damaged_bytes(draw, text):
    content = bytearray(text.encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-16"]))))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(content)))
        junk = st.binary(max_size=3) | st.sampled_from([b"[", b"]", b'"', b"9", b"=", b"\n", b"."])
        content[at : at + draw(st.sampled_from([0, 1, 5, 9999]))] = draw(junk)
    return bytes(content)


@st.composite
def damaged_tree(draw, node):
    """The same data with one entry, at any depth, changed, renamed, doubled or gone."""
    if not node or not isinstance(node, dict | list):
        return draw(NUMBERS if isinstance(node, int) and draw(st.booleans()) else VALUES)
    node = node.copy()
    key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    match draw(st.integers(0, 9)):
        case 9:
            del node[key]
        case 8:
            node[key] = draw(VALUES)
        case 7 if isinstance(node, dict):
            node[draw(SCRAPS)] = node[key]
        case 7:
            node.insert(key, node[key])
        case _:
            node[key] = draw(damaged_tree(node[key]))
    return node


def played(game, moves):
    state, rng = game.new(seed=1), random.Random(1)
    while state.actor is not None and state.step < moves:
        state.play(rng.choice(state.legal_moves()))
    return state


@cache
def record_of(name):
    return played(fruitbowl.load(name), 40).record(["Zoé", "Bo"])


@pytest.mark.long
@fuzzed
@given(data=st.data())
def test_any_move_is_played_or_clearly_refused(name, data):
    game = fruitbowl.load(name)
    words = {word for move in game.move_names.values() for word in move.split()}
    near = st.sampled_from(list(game.move_names.values())).flatmap(damaged_bytes)
    move = data.draw(jumbles(words) | near.map(lambda text: text.decode("latin-1")) | VALUES)
    state = played(game, data.draw(st.integers(0, 20)))
    step = state.step
    with clear_error_at_worst():
        if state.refusal(move) is None:
            state.play(move)
            assert state.step > step
        else:
            try:
                state.play(move)
            finally:
                assert state.step == step


@pytest.mark.long
@settings(fuzzed, max_examples=300)
@given(data=st.data())
def test_any_typed_cards_are_read_or_clearly_refused(name, data):
    game = fruitbowl.load(name)
    spec = pad_spec_of(game)
    typed = data.draw(jumbles([*spec.suits, *spec.singles, "two", "and", "of"]))
    with clear_error_at_worst():
        cards = read_cards(game, typed)
        assert set(cards) <= set(game.card_numbers)
        assert read_cards(game, " ".join(cards)) == cards
        outcome = scoring.score_hands(game, [cards]).outcome
        assert sum(line.points for line in outcome.breakdown[0]) == outcome.scores[0]


@pytest.mark.long
@fuzzed
@given(data=st.data())
def test_a_damaged_edition_plays_or_is_clearly_refused(name, data):
    """One that is accepted also plays and replays."""
    listing = CATALOGUE[name]
    source = data.draw(
        damaged_bytes(listing.standard_text) | damaged_tree(listing.standard.to_dict())
    )
    players = data.draw(st.sampled_from(listing.players))
    game = None
    with clear_error_at_worst():
        edition = read_toml(source) if isinstance(source, bytes) else source
        game = fruitbowl.load(name, players, edition=edition)
    if game:
        state = played(game, 80)
        saved = json.dumps(state.record()).encode()
        assert fruitbowl.replay(read_json(saved)).open_view() == state.open_view()


@pytest.mark.long
@fuzzed
@given(data=st.data())
def test_a_damaged_record_replays_or_is_clearly_refused(name, data):
    record = record_of(name)
    as_file = damaged_tree(record).map(lambda tree: json.dumps(tree).encode())
    source = data.draw(damaged_bytes(json.dumps(record)) | as_file | damaged_tree(record))
    state = None
    with clear_error_at_worst():
        state = fruitbowl.replay(read_json(source) if isinstance(source, bytes) else source)
    if state:
        assert fruitbowl.replay(state.record()).open_view() == state.open_view()


@settings(fuzzed, max_examples=40)
@given(question=jumbles(['"', "*", "NEAR(", "AND", "text:", "^", "tie", "pénalité", "coconut"]))
def test_any_question_finds_only_real_passages(name, question):
    package = CATALOGUE[name].name
    assert set(search(package, question).ids) <= set(rulebook(package, "en").passages)
