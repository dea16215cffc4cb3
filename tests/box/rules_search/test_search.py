import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl.box import terminal_output
from fruitbowl.box.pad.card_parser import pad_spec_of
from fruitbowl.box.rules_search.model import weights_file
from fruitbowl.box.rules_search.rulebook import (
    replace_options_with_labels,
    rulebook,
    rulebook_source,
)
from fruitbowl.box.rules_search.search import search
from fruitbowl.box.rules_search.training import TrainingSet
from fruitbowl.box.rules_search.worked_scores import score_named_cards
from fruitbowl.box.word_lists import game_file
from fruitbowl.engine.text.language import LANGUAGES, language_data, language_file, translations
from fruitbowl.games import CATALOGUE
from scripts import game_docs

ROOT = Path(__file__).parents[3]
every_game = pytest.mark.parametrize("listing", CATALOGUE.values(), ids=CATALOGUE)
every_language = pytest.mark.parametrize("language", LANGUAGES)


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
        ("fifty_fruity", "Does the bomb hurt other players?", "en", "bomb"),
        ("fruit_passion", "Faut-il le 1 pour marquer ?", "fr", "no-one"),
        ("fruit_passion", "I have two fig 3s", "en", "duplicates"),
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
@every_language
def test_the_suggested_question_has_the_same_answer_as_in_english(listing, language):
    found = search(listing.name, rulebook(listing.name, language).example)
    english = search(listing.name, rulebook(listing.name, "en").example)
    assert (found.language, found.ids[0]) == (language, english.ids[0])


@pytest.mark.parametrize("question", ["how is the weather in Paris", "xyzzy", "can I?", '"*', ""])
def test_a_question_about_something_else_finds_nothing(question):
    assert search("fifty_fruity", question).ids == []


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("fifty-fruity", "what happens if I have two papaya 4s"),
        ("fruit-passion", "combien vaut un cactus ?"),
        ("death-by-cantaloupe", "how many cards do you deal in rummy"),
    ],
)
def test_a_question_about_another_game_finds_nothing(game, question):
    assert search(game, question).ids == []


def sums_for(game, question):
    answers = search(game, question)
    return score_named_cards(game, answers, answers.language), translations(answers.language)


@pytest.mark.parametrize(
    ("game", "question", "verdicts"),
    [
        ("fruit-passion", "what do fig 1, 2 and 4 score?", ["fig 1, 2 and 4 scores 3 points."]),
        ("fruit-passion", "j’ai les figues 1, 2 et 4", ["figue 1, 2 et 4\u00a0: 3 points."]),
        ("fruit-passion", "figs 1, 2 and 4, the 4 counts?", ["fig 1, 2 and 4 scores 3 points."]),
        ("fruit-passion", "I have two fig 3s", ["fig 3 (×2) scores 0 points."]),
        (
            "fruit-passion",
            "I have avocado 2 to 4 but no 1",
            ["avocado 2, 3 and 4 scores 0 points."],
        ),
        ("fifty-fruity", "I have 3 chilies", ["1 chili (×3) scores -3 points."]),
        ("fifty-fruity", "j’ai 3 piments", ["1 piment (×3)\u00a0: -3 points."]),
        (
            "fifty-fruity",
            "I have a camera and a green 3, and the last card is a mango",
            ["1 camera and 3 green bananas scores 3 points."],
        ),
        (
            "fifty-fruity",
            "I have 2 coconuts and she has 3",
            ["1 coconut (×2) scores 0 points.", "1 coconut (×3) scores 9 points."],
        ),
        ("death-by-cantaloupe", "I'm on 95, can I play a 10?", ["95 points and a 10 make 105."]),
    ],
)
def test_the_engine_answers_for_the_cards_that_a_question_names(game, question, verdicts):
    sums, catalogue = sums_for(game, question)
    assert [each.verdict.render(catalogue) for each in sums] == verdicts


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("fruit-passion", "what do fig 1, 2 and 9 score?"),
        ("fruit-passion", "how many points for 3 figs"),
        ("fruit-passion", "I have pineapple 1 to 5 plus an extra 3"),
        ("fruit-passion", "I have the fig 1 and the fig 1, how many points"),
        ("fruit-passion", "füge 1, 2, a 3-as nincs meg, hány pont?"),
        ("fruit-passion", "megvan az 1-es és 2-es füge, a 3-as füge hianyzik, hany pont"),
        ("fruit-passion", "füge 1 2, a füge 3 kimarad, hány pontot ér"),
        ("fruit-passion", "van egy egyes és két hármas füge, hány pont?"),
        ("fifty-fruity", "I have a cactus and 3 bananas"),
        ("fifty-fruity", "I have a camera and a yellow 3, what is my score"),
        ("fifty-fruity", "I have 3 coconuts and so does my sister"),
        ("fifty-fruity", "I have 999999999 chilies"),
        ("fifty-fruity", "can I say 2 yellow bananas and 1 coconut"),
        ("death-by-cantaloupe", "I have 85 and a 15, but a cantaloupe on me"),
    ],
)
def test_cards_in_doubt_get_a_passage_and_no_score(game, question):
    assert search(game, question).ids
    assert sums_for(game, question)[0] == []


@pytest.mark.parametrize(
    ("cards", "guessed"),
    [
        ("fig 1 2", False),
        ("pineapple 1 to 5", False),
        ("fig 2 3", False),
        ("fig 1", True),
        ("fig 1 2 3", True),
        ("passion 1 to 6", True),
        ("pomegranate 1 2", True),
        ("coconut 1 2", True),  # by its genius card
    ],
)
def test_a_score_that_rests_on_a_guess_says_so(cards, guessed):
    (only,), _ = sums_for("fruit-passion", f"I have {cards}, how many points?")
    assert (only.guess is not None) == guessed


def test_the_terminal_scores_the_cards_in_the_language_asked_for(capsys):
    terminal_output.print_answers(CATALOGUE["fruit-passion"], "what does fig 1 2 3 5 score", "fr")
    printed = capsys.readouterr().out
    assert "figue 1, 2, 3 et 5\u00a0: 5 points." in printed
    assert "Ces points sont une supposition" in printed


@pytest.mark.long
def test_a_plain_question_imports_nothing_heavy():
    code = (
        "import sys; from fruitbowl.box.terminal_output import print_answers; "
        "from fruitbowl.games import find; "
        "print_answers(find('fifty-fruity'), 'what does the bomb do', None); "
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.slow
@every_game
@every_language
def test_the_search_is_trained_on_todays_texts(listing, language):
    stored = json.loads(language_file(language, weights_file(listing.name)).read_text("utf-8"))
    assert stored["digest"] == TrainingSet(listing.name, language).digest(), (
        f"run: python scripts/train_rules.py {language}"
    )


def test_a_rulebook_alone_can_be_searched(monkeypatch, tmp_path):
    original = CATALOGUE["fifty-fruity"]
    (tmp_path / "data").mkdir()
    shutil.copy(original.data_folder / "rulebook.toml", tmp_path / "data")
    bare = type("Bare", (type(original),), {"name": "bare", "folder": tmp_path})
    monkeypatch.setitem(CATALOGUE, "bare", bare())
    assert search("bare", "what does a mango do").ids[0] == "mango"


def test_a_rulebook_in_one_language_is_shown_and_searched_in_all(monkeypatch, tmp_path, run):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/rulebook.toml").write_text("""
        credit = "Ours."
        example = "Who wins?"
        play = [{id = "swap", published = true, title = "Swapping", text = "Swap your card once."}]
        scoring = [{id = "won", published = true, title = "Who wins", text = "Most cherries win."}]
    """)
    name, original = "only-english", CATALOGUE["fifty-fruity"]
    parts = {"name": name, "folder": tmp_path, "standard": original.standard}
    monkeypatch.setitem(CATALOGUE, name, type("OneLanguage", (type(original),), parts)())
    for language in LANGUAGES:
        assert search(name, "can I exchange my card", language).ids[0] == "swap"
        assert "Most cherries win." in run("rules", name, "--language", language).out


@every_game
def test_examples_and_vocabulary_name_real_passages_and_cards(listing):
    passages = set(rulebook(listing.name, "en").passages)
    words = language_data("en", game_file(listing.name))
    spec = pad_spec_of(fruitbowl.load(listing.name))
    assert set(words["questions"]) == set(words["keywords"]) == passages
    assert set(rulebook_source(listing.name)["cards"]["passages"]) <= passages
    named = {*words["suits"], *words.get("singles", ())}
    assert named == {re.sub(r"-\d+$", "", card) for row in spec.rows for card in row}


@every_game
@every_language
def test_a_page_names_settings_as_its_forms_do(listing, language):
    passages = rulebook(listing.name, language).passages
    texts = [
        replace_options_with_labels(listing.name, it.text, language) for it in passages.values()
    ]
    shown = "".join(texts[:-1])  # the last one is the notation
    assert not set(shown) & set("`=_")
    for rule in listing.house_rules.values():
        assert rule.label.render(translations(language)) in shown


@every_game
@every_language
def test_the_languages_name_the_same_options_and_moves(listing, language):
    english, translated = rulebook(listing.name, "en"), rulebook(listing.name, language)
    assert len(english.passages) == sum(len(section.passages) for section in english.sections)
    for name, passage in english.passages.items():
        assert set(code_in([passage])) == set(code_in([translated.passages[name]]))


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


@every_language
@pytest.mark.parametrize("name", ["tuning.csv", "held_out.csv"])
def test_the_labelled_questions_name_passages_that_exist(language, name):
    with (ROOT / "benchmarks/rules_questions" / language / name).open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            assert set(row["answers"].split()) <= set(rulebook(row["game"], "en").passages)
