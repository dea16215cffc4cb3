"""Editions and records that people have edited."""

import json
import re

import pytest

import fruitbowl
from fruitbowl.engine.formats.files import read_json, read_toml
from fruitbowl.engine.text.language import translations
from fruitbowl.games import CATALOGUE

FIFTY, PASSION, CANTALOUPE = CATALOGUE


def edited(name, old, new):
    text = CATALOGUE[name].standard_text
    assert old in text
    return read_toml(text.replace(old, new, 1).encode())


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (FIFTY, "coconut = 4", "coconut = 5", "deck.2: .* 22 cards; the number must be odd"),
        (FIFTY, "green-5 = 1", "green-5 = 2", "deck.6: .* 38 cards; the number must be odd"),
        (FIFTY, "mango = 4", "mangoe = 4", 'modules.mangoe: there is no card "mangoe"'),
        (FIFTY, "mango = 4", "mango = 100", 'modules.mango: should be at most 99, not "100"'),
        (FIFTY, "mango = 4", "mango = -1", "modules.mango: should be at least 0"),
        (FIFTY, "mango = 4", "mango = true", "modules.mango: should be a whole number"),
        (FIFTY, "mango = 4", "mango = 1.5", "modules.mango: should be a whole number"),
        (FIFTY, "mango = 4", "mango = 4\nMANGO = 3", 'modules: "mango" is given twice'),
        (FIFTY, "[modules]", "[moduls]", 'unknown key "moduls"; the keys here are .*modules'),
        (FIFTY, "[deck.6]", "[deck.7]", "deck.7: should be one of '2'"),
        (FIFTY, 'game = "fifty-fruity"', "", "game: is missing"),
        (FIFTY, '"fifty-fruity"', '"fruit-passion"', 'is for "fruit-passion", not for fifty'),
        (PASSION, "7, 11] }", "7] }", "fruits.coconut: points has 4 entries, but copies has 5"),
        (PASSION, '"fig-3", ', "", "genius: points has 5 entries, but cards has 4"),
        (PASSION, '"fig-3"', '"fig-6"', 'genius.cards: "fig-6" is not a card'),
        (PASSION, "fig = { copies", "fig = { copys", 'fruits.fig: unknown key "copys"'),
        (PASSION, "[3, 3,", '[3, "x",', "fruits.coconut.copies, number 2: should be a whole"),
        (PASSION, "fig = ", "fig2 = ", "a fruit's name is 1 to 24 letters"),
        (PASSION, "[3, 3, 3, 3, 3]", "[99, 99, 99, 99, 99]", "579 cards, and the limit is 500"),
        (CANTALOUPE, '"cherry", "grape"]', '"cherry", "kiwi"]', 'number 3 asks for "kiwi"'),
        (CANTALOUPE, "pear = [4, 4, 4]", "pear = [0, 0, 0]", 'number 4 asks for "pear"'),
        (CANTALOUPE, "pear = [4, 4, 4]", "pear = [4, 4]", "fruits.pear: has 2 entries"),
        (CANTALOUPE, "pear = [4, 4, 4]", "pear = 12", "fruits.pear: should be a list"),
        (CANTALOUPE, '["apple", "banana"]', "[]", "penalties, number 1: is empty"),
    ],
)
def test_a_check_names_the_entry_and_the_cause(name, old, new, message):
    with pytest.raises(fruitbowl.UserError, match=message) as caught:
        fruitbowl.load(name, edition=edited(name, old, new))
    assert caught.value.phrase.render(translations("fr")) != str(caught.value)


@pytest.mark.parametrize(
    ("name", "players", "cards"),
    [
        (FIFTY, 2, {"deck": {"2": {"coconut": 1}}}),
        (PASSION, 1, {"fruits": {"fig": {"copies": [9], "points": [1]}}}),
        (CANTALOUPE, 2, {"fruits": {"fig": [11, 0, 0]}}),
        (CANTALOUPE, 4, {"fruits": {"fig": [23, 0, 0]}}),
    ],
)
def test_too_few_cards_to_deal(name, players, cards):
    with pytest.raises(fruitbowl.UserError, match=r"(deck.2|fruits): .*too few to deal"):
        fruitbowl.load(name, players, edition={"game": name, **cards})


@pytest.mark.parametrize("name", CATALOGUE)
def test_an_edition_reads_the_same_in_capitals_with_stray_spaces(name, tmp_path):
    listing = CATALOGUE[name]
    text = re.sub(r'"([^"\n]+)"', r'" \1  "', listing.standard_text.upper())
    path = tmp_path / "boîte de Noël.TOML"
    path.write_bytes(text.replace("\n", "  \r\n ").encode("utf-16"))
    prose = {"name": "", "assumed": []}
    read = fruitbowl.load(name, edition=path).edition
    assert read.to_dict() | prose == listing.standard.to_dict() | prose


def test_an_edition_s_prose_cannot_steer_a_terminal():
    edition = edited(FIFTY, '"standard"', '"mine\\u001b[2J\\n"')
    assert fruitbowl.load(FIFTY, edition=edition).edition.name == "mine [2J"


@pytest.fixture
def record():
    state = fruitbowl.load(FIFTY, modules="draft").new(seed=3)
    while state.actor is not None:
        state.play(state.legal_moves()[0])
    return state.record(["Zoé", "Bo"])


def test_a_record_reads_the_same_in_capitals_with_stray_spaces(record):
    text = re.sub(r'"([^"]+)"', r'" \1  "', json.dumps(record, ensure_ascii=False).upper())
    again = fruitbowl.replay(read_json(text.encode("cp1252")))
    assert again.record()["moves"] == record["moves"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "anything": "else"}, "newer format"),
        ({"format": "2"}, "newer format"),
        ({"format": 0}, "format: should be at least 1"),
        ({"moves": ["add mango", None]}, "moves, number 2: should be text"),
        ({"moves": ["add mango", "add mang"]}, 'move 2, "add mang".*Did you mean "add mango"'),
        ({"moves": ["draw"] * 400_001}, "moves: is longer than the limit"),
        ({"names": ["Bo"]}, "1 name for a table of 2"),
        ({"Moves": []}, '"moves" is given twice'),
        ({"edition": "/etc/passwd"}, "edition: should be a table"),
        ({"options": {"bombs": "harsh"}}, 'there is no option "bombs"'),
    ],
)
def test_a_bad_record_says_what_is_wrong(record, change, message):
    with pytest.raises(fruitbowl.UserError, match=message):
        fruitbowl.replay(record | change)
