"""Every shipped language is complete, and any other works with English in its gaps."""

import re
import subprocess
import sys
from collections import Counter
from functools import cache

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po, write_po
from PIL import ImageFont

import fruitbowl
from fruitbowl.box.normalising import fold_text
from fruitbowl.box.pad.card_parser import pad_spec_of, read_card
from fruitbowl.box.word_lists import WORDS_FILE, game_file, number_words, split_list
from fruitbowl.engine.text.language import (
    LANGUAGES,
    is_usable_translation,
    language_data,
    translations,
)
from fruitbowl.engine.text.phrases import plural_phrase
from tests.api import GAMES
from tests.messages import ROOT, SOURCE, extract, forms, key_of

translated_language = pytest.mark.parametrize("language", [it for it in LANGUAGES if it != "en"])
COUNTED_NOUN = re.compile(
    r"%\((?!name\)|other\)|cards\))(\w+)\)s (?:more )?(?:points|cards|players|games|moves|turns"
    r"|times|bots|boxes|letters|seats|wins|copies|entries|fruits|bytes|seconds|minutes|days)\b"
)


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    return extract(tmp_path_factory.mktemp("template") / "messages.pot")


@cache
def messages_in(language):
    messages = []
    for path in sorted((SOURCE / "locale" / language).rglob("*.po")):
        with path.open("rb") as file:
            messages += [message for message in read_po(file, abort_invalid=True) if message.id]
    return messages


@pytest.mark.long
@translated_language
def test_no_message_is_missing_and_none_is_left_over(english, language):
    wanted = {key_of(message) for message in english}
    translated = {
        key_of(message) for message in messages_in(language) if is_usable_translation(message)
    }
    assert wanted - translated == set(), "missing, fuzzy, or with a mistyped %(value)s"
    assert translated - wanted == set(), "no longer in the source"


@translated_language
def test_no_message_is_translated_twice(language):
    counts = Counter((it.context, forms(it.id)[0]) for it in messages_in(language))
    assert [key for key, count in counts.items() if count > 1] == []


@translated_language
def test_no_ending_or_article_depends_on_a_value(language):
    """Hungarian endings and articles follow a word's sounds, which a message cannot know."""
    glued = re.compile(r"\)s-?[^\W\d]|\b[aA]\(z\)")
    assert [it.id for it in messages_in(language) if glued.search(" ".join(forms(it.string)))] == []


@pytest.mark.long
def test_a_number_before_a_noun_picks_the_plural_form(english):
    def uncounted(message):
        names = set(COUNTED_NOUN.findall(forms(message.id)[-1]))
        return names - {"n", "num"} if message.pluralizable else names

    assert [message.id for message in english if uncounted(message)] == []


@translated_language
@pytest.mark.parametrize("file", [WORDS_FILE, *map(game_file, GAMES)])
def test_the_word_files_have_the_same_entries_as_the_english(language, file):
    def entries(code):
        data = language_data(code, file)
        return {(it, key) for it in data for key in (data[it] if type(data[it]) is dict else [""])}

    assert entries(language) == entries("en")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_each_name_of_a_card_is_read_as_that_card(name, language):
    """This fails where two languages use one word for different cards."""
    game, words = fruitbowl.load(name), language_data(language, game_file(name))
    spec = pad_spec_of(game)
    for table in ("suits", "singles", "pad"):
        for key, ways in words.get(table, {}).items():
            cards = [key] if key in spec.singles else [f"{it}-5" for it in spec.suits[key]]
            for way in split_list(ways) if len(cards) == 1 else ():
                assert read_card(game, way + " 5" * (key in spec.suits)) == cards[0], way


def test_no_short_word_means_two_things_on_the_pad():
    meanings = set()
    for words in (language_data(code, WORDS_FILE) for code in LANGUAGES):
        meanings |= set(number_words(words).items())
        for key, meaning in {"one": 1, "and": "and", "ignored": "ignored"}.items():
            meanings |= {(word, meaning) for word in split_list(fold_text(words["pad"][key]))}
    assert [
        word for word, count in Counter(word for word, _ in meanings).items() if count > 1
    ] == []


def test_french_plurals():
    said = [
        plural_phrase("%(n)s banana", "%(n)s bananas", n).render(translations("fr"))
        for n in (0, 1, 2)
    ]
    assert said == ["0 banane", "1 banane", "2 bananes"]


@pytest.mark.parametrize("path", ["web/static/shared/fredoka.woff2", "boards/picture/fredoka.ttf"])
def test_the_typeface_has_the_letters_of_every_language(path):
    font, letters = ImageFont.truetype(SOURCE / path, 30), "áéíóöőúüűäñàâçèêëîïôùûœ"
    no_glyph = bytes(font.getmask("漢"))
    wanted = letters + letters.upper() + "ß¿¡„“”’«»"
    assert [letter for letter in wanted if bytes(font.getmask(letter)) == no_glyph] == []


TEN_MESSAGES = {
    "Search": "Szukaj",
    "Ask a question": "Zadaj pytanie",
    "Best match": "Najlepsza odpowiedź",
    "Menu": "Opcje",
    "Language": "Język",
    "The goal": "Cel gry",
    "fig": "figa",
    "The rules of %(game)s": "Zasady: %(gmae)s",  # A slip must leave the message in English.
    "See also": "100% zobacz",
    ("%(n)s banana", "%(n)s bananas"): ("%(n)s banan", "%(n)s banany", "%(n)s bananów"),
}


@pytest.mark.slow
def test_a_language_of_ten_messages_is_added_without_code(tmp_path):
    """The language is made as docs/translating.md says, and tried in a process of its own."""
    template, folder = tmp_path / "messages.pot", tmp_path / "locale"
    extract(template)
    arguments = ["-i", str(template), "-d", str(folder), "-l", "pl"]
    CommandLineInterface().run(["pybabel", "-q", "init", *arguments])
    path = folder / "pl/LC_MESSAGES/messages.po"
    with path.open("rb") as file:
        catalogue = read_po(file)
    for message in catalogue:
        message.string = TEN_MESSAGES.get(message.id, message.string)
    with path.open("wb") as file:
        write_po(file, catalogue)
    CommandLineInterface().run(["pybabel", "-q", "update", *arguments])
    (folder / "pl/name.txt").write_text("Polski\r\n", "utf-8-sig")  # Notepad saves it so.
    command = [sys.executable, "-m", "tests.added_language", str(folder)]
    tried = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert tried.returncode == 0, tried.stderr
