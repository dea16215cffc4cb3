"""Writes each game's answers.json, the rules search's weights: python scripts/train_rules.py"""

from fruitbowl.box.rules_search.model import FILE
from fruitbowl.box.rules_search.training import TrainingSet
from fruitbowl.engine.formats.files import write_text
from fruitbowl.games import CATALOGUE

if __name__ == "__main__":
    for manifest in CATALOGUE.values():
        write_text(manifest.data_folder / FILE, TrainingSet(manifest.name).learn().to_json())
