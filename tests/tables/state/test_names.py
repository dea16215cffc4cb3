import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fruitbowl.engine.errors import UserError
from fruitbowl.tables.state.names import MAX_NAME, check_distinct, clean_name


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李", "👩‍👩‍👧 Mum", "❤️", "مريم", "שָׂרָה", "می‌نا", "Nguyễn", "ศรีสุข", "<b>Bo</b> & 'Cy'"],
)
def test_real_names_are_kept_as_they_are(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ada \t Mae\n", "Ada Mae"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eadA", "adA"),
        ("A\u200bda", "Ada"),
        ("Z" + "\u0336" * 50 + "ed", "Z\u0336\u0336\u0336ed"),
    ],
)
def test_what_would_hide_or_spill_is_dropped(typed, shown):
    assert clean_name(typed) == shown


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type a name"),
        (" \u200b\u3164\u2800\u200d", "Type a name"),
        ("\u0301\ufe0f", "Type a name"),
        ("a" * 25, "at most 24"),
        ("a" * 500, "at most 24"),
        ("\x1b[2JAda", "control"),
        ("Ada\x00", "control"),
        ("\ud800", "control"),
    ],
    ids=ascii,
)
def test_a_name_that_cannot_be_shown_is_refused(typed, cause):
    with pytest.raises(UserError, match=cause):
        clean_name(typed)


@pytest.mark.parametrize(
    "name", ["Olivia", "OLIVIA", "Оliviа", "0livia", "OIivia", "Ｏlivia", "O livia", "Oli\u200dvia"]
)
def test_a_look_alike_is_refused(name):
    with pytest.raises(UserError, match="Olivia is already"):
        check_distinct(clean_name(name), ["Bo", "Olivia"])


def test_look_alikes_are_found_in_either_case():
    with pytest.raises(UserError):
        check_distinct("иван", ["ИВАН"])


@pytest.mark.parametrize("name", ["Olívia", "Olivia 2", "Olive"])
def test_a_different_name_is_welcome(name):
    assert check_distinct(name, ["Olivia"]) is None


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text(st.characters() | st.sampled_from("a \u0301\u200d\u200b"), max_size=40))
def test_a_clean_name_is_short_storable_and_stays_clean(typed):
    try:
        name = clean_name(typed)
    except UserError:
        return
    assert 0 < len(name.encode().decode()) <= MAX_NAME
    assert clean_name(name) == name
