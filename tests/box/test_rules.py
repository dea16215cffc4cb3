import csv
import re
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl.box.rulebook import rulebook
from fruitbowl.box.search import search
from fruitbowl.engine.language import LANGUAGES
from fruitbowl.games import CATALOGUE
from scripts import game_docs

ROOT = Path(__file__).parent.parent.parent
every_game = pytest.mark.parametrize("listing", CATALOGUE.values(), ids=CATALOGUE)


def code_in(passages):
    return [code for passage in passages for code in re.findall("`(.+?)`", passage.text)]


@pytest.mark.parametrize(
    ("package", "question", "language", "answer"),
    [
        ("fifty_fruity", "can I lie twice?", "en", "lying"),
        ("fifty_fruity", "what if coconuts tie", "en", "coconut-tie"),
        ("fifty_fruity", "cocnut tie", "en", "coconut-tie"),
        ("fifty_fruity", "égalité de noix de coco", "fr", "coconut-tie"),
        ("fifty_fruity", "EGALITE DE NOIX DE COCO", "fr", "coconut-tie"),
        ("fruit_passion", "doublon", "fr", "duplicates"),
        ("fruit_passion", "set_aside", "en", "set-aside"),
        ("death_by_cantaloupe", "can I go over 100", "en", "over-target"),
        ("death_by_cantaloupe", "puis-je dépasser cent ?", "fr", "over-target"),
    ],
)
def test_a_question_finds_its_passage_and_tells_its_language(package, question, language, answer):
    answers = search(package, question)
    assert (answers.language, answers.ids[0]) == (language, answer)


@every_game
def test_the_suggested_question_has_an_answer_and_the_same_in_both_languages(listing):
    package = listing.name
    found = {search(package, rulebook(package, code).example).ids[0] for code in LANGUAGES}
    assert len(found) == 1


@pytest.mark.parametrize("question", ["how is the weather in Paris", "xyzzy", "can I?", '"*', ""])
def test_a_question_about_something_else_finds_nothing(question):
    assert search("fifty_fruity", question).ids == []


@every_game
def test_the_languages_name_the_same_options_and_moves(listing):
    english, french = (rulebook(listing.name, code) for code in LANGUAGES)
    assert len(english.passages) == sum(len(section.passages) for section in english.sections)
    for name, passage in english.passages.items():
        assert set(code_in([passage])) == set(code_in([french.passages[name]]))


@every_game
def test_every_option_is_explained_with_values_that_work(listing):
    settings = [code.split("=") for code in code_in(rulebook(listing.name, "en").passages.values())]
    assert {setting[0] for setting in settings} >= set(listing.Options.model_fields)
    for name, value in (setting for setting in settings if len(setting) == 2):
        fruitbowl.load(listing.name, **{name: value})


@every_game
def test_the_notation_shows_real_cards_and_every_kind_of_move(listing):
    game = fruitbowl.load(listing.name)
    shown = set(code_in([rulebook(listing.name, "en").passages["notation"]]))
    moves = set(game.move_names.values())
    assert shown <= moves | set(game.card_numbers)
    assert {move.split()[0] for move in shown & moves} == {move.split()[0] for move in moves}


@every_game
def test_the_page_in_the_docs_is_up_to_date(listing):
    page = game_docs.path_of(listing).read_text(encoding="utf-8")
    assert page == game_docs.page(listing), "run: python scripts/game_docs.py"


def test_the_labelled_questions_name_passages_that_exist():
    with (ROOT / "benchmarks" / "rules_questions.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            passages = rulebook(CATALOGUE[row["game"]].name, "en").passages
            assert set(row["answers"].split()) <= set(passages)
