"""Whatever we write, we can read: for any player count, options and edition.

tests/box/test_fuzz.py has the other half, that any input gives a value or a clear error.
"""

import json
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl.box.pad.card_parser import read_card, read_cards
from fruitbowl.engine.formats.files import read_json
from fruitbowl.engine.text.language import translations
from fruitbowl.terminal.saves import write_record
from tests.games.settings import SETTINGS

pytestmark = pytest.mark.parametrize("name", SETTINGS)
explored = settings(
    max_examples=25,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=12) | st.sampled_from(
    ["", "[" * 200, "\u0344" * 200, "\U0001d160" * 80, "\u202eBo", "👩🏽‍🍳 Chef"]
)


@explored
@given(data=st.data())
def test_a_move_reads_back_from_its_text_with_any_spacing(name, data):
    game = data.draw(SETTINGS[name])
    for action, move in game.move_names.items():
        assert game.action(move) == action
        assert game.action(f" {move.replace(' ', '  ').replace('-', ' - ')}\n") == action


@explored
@given(data=st.data(), language=st.sampled_from(["en", "fr"]))
def test_cards_by_id_and_by_the_name_on_screen(name, data, language):
    game = data.draw(SETTINGS[name])
    scored = [card for card in game.card_numbers if not card.startswith(("cantaloupe", "crazy"))]
    hand = data.draw(st.lists(st.sampled_from(scored), max_size=20))
    assert read_cards(game, ", ".join(hand)) == hand
    for card in set(hand):
        assert read_card(game, game.card_name(card).render(translations(language))) == card


@explored
@given(data=st.data(), title=ANY_TEXT, notes=st.lists(ANY_TEXT, max_size=2))
def test_editions_and_options(name, data, title, notes):
    drawn = data.draw(SETTINGS[name])
    edition = drawn.edition.to_dict() | {"name": title, "assumed": notes}
    try:
        game = fruitbowl.load(name, drawn.players, edition=edition, **drawn.options.to_dict())
    except fruitbowl.UserError:
        return
    written = read_json(json.dumps(game.new().record(), ensure_ascii=False).encode())
    assert fruitbowl.replay(written).game is game


@pytest.mark.long
@explored
@given(data=st.data(), seed=st.integers(), moves=st.integers(0, 150))
def test_a_saved_record_reads_back_the_same(name, tmp_path, data, seed, moves):
    game, rng = data.draw(SETTINGS[name]), random.Random(seed)
    state = game.new(seed)
    while state.actor is not None and state.step < moves:
        state.play(rng.choice(state.legal_actions()))
    names = [*data.draw(st.lists(ANY_TEXT, min_size=1, max_size=1)), *"BCDEF"[: game.players - 1]]
    try:
        record = state.record(names)
    except fruitbowl.UserError:
        record = state.record()
    write_record(tmp_path / "game.json", record)
    assert read_json(tmp_path / "game.json") == record
    assert fruitbowl.replay(record).open_view() == state.open_view()
