import pytest

import fruitbowl
from fruitbowl.box.pad.card_parser import read_card, read_cards
from fruitbowl.engine.text.language import LANGUAGES, translations
from fruitbowl.games import CATALOGUE

FIFTY, PASSION, CANTALOUPE = "fifty-fruity", "fruit-passion", "death-by-cantaloupe"

READINGS = {
    FIFTY: {
        "Yellow 3, COCONUT; 3 yellow bananas": "yellow-3 coconut yellow-3",
        "yellow-3 coconut double-coconut": "yellow-3 coconut double-coconut",
        "  yellow3\tGREEN_2\nMango ": "yellow-3 green-2 mango",
        "yellow 3 3 2 green 4 coconut": "yellow-3 yellow-3 yellow-2 green-4 coconut",
        "yellow 3+3+2": "yellow-3 yellow-3 yellow-2",
        "yellow 1,2,4 coconut": "yellow-1 yellow-2 yellow-4 coconut",
        "3 yellow bananas 2 green bananas chili": "yellow-3 green-2 chili",
        "green 3 bananas": "green-3",
        "y3 g2": "yellow-3 green-2",
        "7 bananas": "yellow-7",
        "one yellow banana and a bomb": "yellow-1 bomb",
        "2 coconuts": "coconut coconut",
        "yellow 3 2 coconuts": "yellow-3 coconut coconut",
        "2 double coconuts, 1 bomb": "double-coconut double-coconut bomb",
        "2 mangoes, two chillies, 2 cacti": "mango mango chili chili cactus cactus",
        "coconut x2, bomb": "coconut coconut bomb",
        "2x coconut, bomb": "coconut coconut bomb",
        "2 x 3 yellow bananas": "yellow-3 yellow-3",
        "yellow 3 × 2, 2*green 1": "yellow-3 yellow-3 green-1 green-1",
        "yellow 3 2x mango": "yellow-3 mango mango",
        "yellow 3 x 2 mango": "yellow-3 yellow-3 mango",
        "two yellow 3s": "yellow-3 yellow-3",
        "two cards of 3 yellow bananas": "yellow-3 yellow-3",
        "2 cards of 3 yellow bananas": "yellow-3 yellow-3",
        "1, 2, 4 yellow cards": "yellow-1 yellow-2 yellow-4",
        "2 cards of mango, 1, 2 yellow": "mango mango yellow-1 yellow-2",
        "deux cartes de 3 bananes jaunes": "yellow-3 yellow-3",
        "un 5 amarillo": "yellow-5",
        "yellow three 2 coconuts": "yellow-3 coconut coconut",
        "2 db sárga 3, 2 db kókusz, bomba": "yellow-3 yellow-3 coconut coconut bomb",
        "3 bananes jaunes et une banane verte": "yellow-3 green-1",
        "jaune 3, 2 noix de coco": "yellow-3 coconut coconut",
        "Double noix de coco; appareil-photo; CAMÉRA": "double-coconut camera camera",
        "2 appareils photo, piments x2": "camera camera chili chili",
        "": "",
        "-": "",
        "None": "",
    },
    PASSION: {
        "fig 1 2 4": "fig-1 fig-2 fig-4",
        "Figs: 1, 2, 4; papaya 2": "fig-1 fig-2 fig-4 papaya-2",
        "fig 1, 2, 4 papaya 1, 2": "fig-1 fig-2 fig-4 papaya-1 papaya-2",
        "coconut 1, papaya 1-2, fig 3-1": "coconut-1 papaya-1 papaya-2 fig-3 fig-1",
        "fig 1 to 3": "fig-1 fig-2 fig-3",
        "figues 1 à 3": "fig-1 fig-2 fig-3",
        "fig 1 and 2": "fig-1 fig-2",
        "1, 2 figs, 3 of papaya": "fig-1 fig-2 papaya-3",
        "fig 1, 3 papaya": "fig-1 papaya-3",
        "fig-1 2": "fig-1 fig-2",
        "két 3-as füge": "fig-3 fig-3",
        "két hármas füge": "fig-3 fig-3",
        "2 db 3-as füge": "fig-3 fig-3",
        "two fig 3s": "fig-3 fig-3",
        "zwei Dreier Feigen": "fig-3 fig-3",
        "2 cartes de figue 3": "fig-3 fig-3",
        "2 cartas de higo 3": "fig-3 fig-3",
        "dos higos 3": "fig-3 fig-3",
        "zwei Feigen 3": "fig-3 fig-3",
        "zwei 3er Feigen": "fig-3 fig-3",
        "deux 3 de figue": "fig-3 fig-3",
        "higo 1 y un 2": "fig-1 fig-2",
        "figue 1 et un 2": "fig-1 fig-2",
        "fig 1, two 3s": "fig-1 fig-3 fig-3",
        "1, 2x 3, 4 figs": "fig-1 fig-3 fig-3 fig-4",
        "egy 1-es és egy 2-es füge": "fig-1 fig-2",
        "egyes kettes hármas füge": "fig-1 fig-2 fig-3",
        "1-2-3-as füge": "fig-1 fig-2 fig-3",
        "füge 1-től 3-ig": "fig-1 fig-2 fig-3",
        "passion fruit 7, Passionfruit 6, passion 5": "passion-7 passion-6 passion-5",
        "fruits de la passion 7, noix de coco 1": "passion-7 coconut-1",
        "ananas 5, avocats 4, grenade 1": "pineapple-5 avocado-4 pomegranate-1",
    },
    CANTALOUPE: {
        "apple 5 10 15": "apple-5 apple-10 apple-15",
        "Cherries 15, strawberries 5": "cherry-15 strawberry-5",
        "3 poires de 5": "pear-5 pear-5 pear-5",
        "15 apple 10 pear": "apple-15 pear-10",
        "2x apple 10, pear 5 x2": "apple-10 apple-10 pear-5 pear-5",
        "pommes 10, FRAISE quinze, raisins 5": "apple-10 strawberry-15 grape-5",
    },
}

REFUSALS = [
    (FIFTY, "coconut, 3 bananas", '"3 bananas" can mean two.*“3 yellow bananas” or “3 green'),
    (FIFTY, "bananes 2", "“2 yellow bananas” or “2 green bananas”"),
    (FIFTY, "2 coconuts, bomb", "“2x coconut” or “double-coconut”"),
    (FIFTY, "2 yellow 3", "“2x yellow 3” or “yellow 2 3”"),
    (FIFTY, "yellow 3 2 coconut", "“yellow 2, coconut” or “2x coconut”"),
    (FIFTY, "yellow 1, 2, 4 coconut", "“yellow 4, coconut” or “4x coconut”"),
    (FIFTY, "cocnut", '"cocnut" is not a card.*Did you mean "coconut"'),
    (FIFTY, "xyzzy 3", '"xyzzy" is not a card.*like “yellow 3'),
    (FIFTY, "green 6", "no such card with a 6, only with 1, 2, 3, 4, 5"),
    (FIFTY, "yellow bananas", "a number is missing"),
    (FIFTY, "3 yellow cards", "a number is missing"),
    (FIFTY, "mango, three yellow banana cards", "a number is missing"),
    (FIFTY, "3 cards yellow 1 2 4", "which card is the 3 for"),
    (FIFTY, "3 cards of yellow 1, 2, 4", "which card is the 3 for"),
    (FIFTY, "2 cards: yellow 3, mango", "which card is the 2 for"),
    (FIFTY, "coconut 2", "which card is the 2 for"),
    (FIFTY, "3 3 2", "which card is the 3 for"),
    (FIFTY, "x2", "which card is the 2 for"),
    (FIFTY, "999999999x mango", "999 cards at most"),
    (FIFTY, "\x1b[2J", r'"\\x1b" is not a card'),
    (PASSION, "fig 1 to 99", '"to" is not a card'),
    pytest.param(PASSION, "fig 1, " * 500, "too long", id="long"),
    (PASSION, "2 3-as füge", "which card is the 2 for"),
    (PASSION, "füge 3 2 db", "which card is the 2 for"),
    (PASSION, "kettes füge két hármas papaja", "which card is the 2 for"),
    (PASSION, "3 db füge", "a number is missing"),
    (PASSION, "fig 124", "no such card with a 124"),
    (PASSION, "fig 1, papaya", '"papaya": a number is missing'),
    (PASSION, "figg 1", 'Did you mean "fig"'),
    (CANTALOUPE, "apple 7", "only with 5, 10, 15"),
]


@pytest.mark.parametrize(
    ("name", "typed", "ids"),
    [(name, typed, ids) for name, readings in READINGS.items() for typed, ids in readings.items()],
)
def test_cards_are_read_as_people_write_them(name, typed, ids):
    assert read_cards(fruitbowl.load(name), typed) == ids.split()


@pytest.mark.parametrize(("name", "typed", "message"), REFUSALS)
def test_a_doubtful_card_is_named_with_a_fix(name, typed, message):
    with pytest.raises(fruitbowl.UserError, match=message):
        read_cards(fruitbowl.load(name), typed)


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_id_parses_and_so_does_every_name_that_we_show(name):
    game = fruitbowl.load(name)
    ids = list(game.cards.values())
    assert read_cards(game, " ".join(ids)) == ids
    for card in ids:
        for language in LANGUAGES if not card.startswith("cantaloupe") else ():
            assert read_card(game, game.card_name(card).render(translations(language))) == card


def test_the_last_card_is_one_card():
    with pytest.raises(fruitbowl.UserError, match="is not one card"):
        read_card(fruitbowl.load(FIFTY), "coconut, coconut")


def test_an_edition_s_own_fruits_are_read_and_win_over_nicknames():
    fruits = ["pêche", "péché", "star fruit", "star", "raisin", "grape", "and", "आम"]
    edition = {"game": CANTALOUPE, "fruits": {fruit: [1, 1, 1] for fruit in fruits}}
    game = fruitbowl.load(CANTALOUPE, edition=edition)
    typed = "PÊCHE 5, péché 5, Star Fruits 10, star 10, raisin 15, and 5, आम 5"
    ids = "pêche-5 péché-5 star-fruit-10 star-10 raisin-15 and-5 आम-5"
    assert read_cards(game, typed) == ids.split()
    with pytest.raises(fruitbowl.UserError, match="“pêche 5” or “péché 5”"):
        read_cards(game, "peche 5")
