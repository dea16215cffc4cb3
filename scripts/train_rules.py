"""Trains the rules search of some languages, or of all: python scripts/train_rules.py [CODE...]"""

import sys

from fruitbowl.box.rules_search.model import weights_file
from fruitbowl.box.rules_search.training import TrainingSet
from fruitbowl.box.word_lists import game_file
from fruitbowl.engine.formats.files import write_text
from fruitbowl.engine.text.language import LANGUAGES, language_file
from fruitbowl.games import CATALOGUE

if __name__ == "__main__":
    for language in sys.argv[1:] or LANGUAGES:
        if language not in LANGUAGES:
            sys.exit(f"There is no language {language}: its folder needs a name.txt.")
        for game in CATALOGUE:
            if words := language_file(language, game_file(game)):
                path = words.with_name(weights_file(game))
                write_text(path, TrainingSet(game, language).learn().to_json())
                print(path)
