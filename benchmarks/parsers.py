"""The slowest answer that each of our parsers gives to long, repetitive input.

    uv run python benchmarks/parsers.py

Such input is what makes a regular expression or a search blow up. The target is a second of CPU.
"""

import json
import sys
import time
from contextlib import suppress
from itertools import product

import fruitbowl
from fruitbowl.box.pad.card_parser import read_cards
from fruitbowl.engine.formats.files import MAX_TOML_BYTES, read_json, read_toml
from fruitbowl.games import CATALOGUE

TARGET = 1.0
PIECES = [*" ,-.[\"'\n\t9xé\u0301\u00a0", "1 ", "1-", "2x", "a ", "a=", "a.b", "fig 1 ", "1 to 9 "]


def parsers(name):
    game, standard = fruitbowl.load(name), CATALOGUE[name].standard_text
    record = game.new(0).record()
    return {
        "moves": (400, game.action),
        "typed cards": (3000, lambda text: read_cards(game, text)),
        "editions": (
            (MAX_TOML_BYTES - len(standard.encode())) // 2,
            lambda text: fruitbowl.load(name, edition=read_toml((standard + text).encode())),
        ),
        "records": (
            100_000,
            lambda text: fruitbowl.replay(
                read_json(json.dumps(record | {"moves": [text], "options": {text: text}}).encode())
            ),
        ),
    }


def main():
    slowest = {}
    for name, piece in product(CATALOGUE, PIECES):
        for what, (limit, parse) in parsers(name).items():
            for text in ((piece * limit)[:limit], (piece * limit)[: limit - 1] + "!"):
                began = time.process_time()
                with suppress(fruitbowl.UserError):
                    parse(text)
                found = time.process_time() - began, piece
                slowest[what] = max(slowest.get(what, found), found)
    for what, (seconds, piece) in slowest.items():
        print(f"{what}: {seconds * 1000:.0f} ms, on many {piece!r}")
    sys.exit(max(slowest.values())[0] > TARGET)


if __name__ == "__main__":
    main()
