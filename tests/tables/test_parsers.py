"""Names, codes and links: any input gives a value or a `UserError`, and we read what we write."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.record import read_record
from fruitbowl.engine.text.names import MAX_NAME, graphemes
from fruitbowl.tables import Seat, tokens
from fruitbowl.tables.errors import NotFound
from fruitbowl.tables.state.names import alike, clean_name
from fruitbowl.tables.state.setup import Setup
from tests.api import BLUFF
from tests.tables.simulation import Simulation

explored = settings(
    max_examples=100,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
KISS = "👩🏽‍❤️‍💋‍👨🏿"  # one letter of ten code points
SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
AWKWARD = st.sampled_from(
    [*"aI #/\0\u0301\u0344\u093e\u1100\u200b\u200c\u200d\u2068\ufe0f\ud800ßﷺ", KISS, SCOTLAND]
)
PIECES = st.lists(AWKWARD | st.characters(exclude_categories=()), max_size=8).map("".join)
ANY_TEXT = PIECES | st.builds(str.__mul__, PIECES, st.integers(1, 250))
ADDRESSES = st.sampled_from(
    ["http://192.168.1.20:8050", "https://example.org/games", f"https://{'c0ffee' * 5}.example.org"]
)
ENDINGS = st.text(".,)!/ 。\n", max_size=3)


@pytest.fixture(scope="module")
def server():
    with Simulation() as server:
        yield server


@st.composite
def as_typed(draw, code):
    """In either case and either width, with spaces and dashes anywhere."""
    ways = st.sampled_from([str, str.lower, lambda sign: chr(ord(sign) + 0xFEE0)])
    return "".join(draw(st.text(" -\u3000\u200b", max_size=1)) + draw(ways)(sign) for sign in code)


@settings(explored, max_examples=400)
@given(ANY_TEXT)
@example(KISS * MAX_NAME)
@example("\U0001d160" + "\u093e" * 239)
def test_a_name_that_a_table_takes_can_be_stored_recorded_and_typed_again(typed):
    try:
        name = clean_name(typed)
    except UserError:
        return
    assert 0 < len(graphemes(name)) <= MAX_NAME
    assert clean_name(name) == name
    setup = Setup(("host",), (Seat(1, name, "fig", devices=("device",)),), {})
    assert Setup.from_json(setup.to_json()) == setup
    assert read_record(fruitbowl.load(BLUFF).new(0).record([name, "Bo"])).names[0] == name


@explored
@given(ANY_TEXT, ANY_TEXT)
def test_names_are_alike_both_ways(one, other):
    with suppress(UserError):
        one, other = clean_name(one), clean_name(other)
        assert alike(one, one)
        assert alike(one, other) == alike(other, one)


@explored
@given(typed=ANY_TEXT | st.text("0123456789abcdef", min_size=24, max_size=30))
def test_what_is_no_code_is_not_found(server, typed):
    with pytest.raises(NotFound):
        server.run(server.tables.find(typed))
    with pytest.raises(NotFound):
        server.run(server.tables.passes.redeem("Ada", typed))
    with pytest.raises(NotFound):
        server.run(server.tables.saved_games.get(typed))


@settings(explored, max_examples=40)
@given(data=st.data(), address=ADDRESSES, before=PIECES, ending=ENDINGS)
def test_a_code_or_an_invitation_leads_to_its_table(server, data, address, before, ending):
    table = server.run(server.tables.create(BLUFF, ["human", "human"], "Ada"))
    invitation = f"{before} {address}/t/{table.id}{ending}"
    for typed in (data.draw(as_typed(table.code)), table.id, invitation, invitation.upper()):
        assert server.run(server.tables.find(typed)) == table.id
        assert tokens.read_pass(typed) is None


@settings(explored, max_examples=40)
@given(data=st.data(), address=ADDRESSES, ending=ENDINGS)
def test_a_pass_works_as_a_code_or_as_a_link(server, data, address, ending):
    players = server.tables.players
    ada = server.run(players.named("phone", "Ada"))
    for link in ("", f"{address}/continue#"):
        code = server.run(server.tables.passes.for_player("phone", ada.id))
        typed = link + data.draw(as_typed(code)) + ending
        assert server.run(server.tables.passes.redeem("tablet", typed)).player == ada.id
