"""Writes each game's answers.json, the rules search's weights: python scripts/train_rules.py"""

from fruitbowl.box.model import FILE
from fruitbowl.box.training import Lesson
from fruitbowl.engine.files import write_text
from fruitbowl.games import CATALOGUE

if __name__ == "__main__":
    for manifest in CATALOGUE.values():
        write_text(manifest.folder / FILE, Lesson(manifest.name).learn().to_json())
