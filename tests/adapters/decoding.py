"""Views read back from tensors, using only what the games' pages say about the segments."""

import numpy as np

from fruitbowl.adapters import encoding
from fruitbowl.games.fifty_fruity.rules.cards import DESCRIBES, STATEMENTS


def one(row, names=None):
    (hot,) = np.nonzero(row)
    assert len(hot) <= 1
    return None if not len(hot) else int(hot[0]) if names is None else names[hot[0]]


def counts(row, names):
    return {name: int(copies) for name, copies in zip(names, row, strict=False) if copies}


def listed(row, names):
    return [name for name, copies in counts(row, names).items() for _ in range(copies)]


class Reader(dict):
    def __init__(self, game, tensor):
        super().__init__(encoding(game).split(tensor))
        self.game, self.cards = game, list(game.cards.values())
        self.seat = one(self["seat"])
        self.rows = [(seat - (self.seat or 0)) % game.players for seat in range(game.players)]

    def who(self, name):
        return one(self[name][self.rows])

    def number(self, name, row=0):
        return int(self[name][row])


def decode(game, tensor):
    read = Reader(game, tensor)
    phases = encoding(game).segments["phase"].meaning.removeprefix("one of ").split(", ")
    view = {"seat": read.seat, "actor": read.who("actor"), "phase": one(read["phase"], phases)}
    if view["actor"] is None and view["phase"] != "over":
        view["actor"] = -1
    return view | globals()[game.listing.identifier](read, view["phase"])


def fifty_fruity(read, phase):
    cards, drawer = read.cards, read.who("drawer")
    reveal = None
    if read["reveal_kept"].any():
        shown = [one(row, cards) for row in read["reveal_cards"]]
        said = [one(row, STATEMENTS) for row in read["reveal_statements"]]
        reveal = {
            "kind": "revealed",
            "drawer": (2 * drawer - read.who("neighbour")) % read.game.players,
            "neighbour": drawer,
            "cards": shown,
            "statements": said,
            "truths": [card in DESCRIBES[s] for card, s in zip(shown, said, strict=True)],
            "kept": one(read["reveal_kept"]),
        }
    tallies = ("bananas", "coconuts", "speeches", "fibs")
    return {
        "drawer": drawer,
        "neighbour": read.who("neighbour"),
        "players": [
            {"cards": listed(read["cards"][row], cards)} | {t: read.number(t, row) for t in tallies}
            for row in read.rows
        ],
        "deck_size": read.number("deck_size"),
        "unseen": counts(read["unseen"], cards),
        "drawn": [one(row, cards) for row in read["drawn"][: read.number("drawn_count")]],
        "statements": [one(row, STATEMENTS) for row in read["statements"] if row.any()],
        "reveal": reveal,
        "box": counts(read.get("box", ()), cards),
        "added": [one(row, cards) for row in read.get("added", ()) if row.any()],
        "last_card": one(read["last_card"], cards),
    }


def fruit_passion(read, phase):
    game, cards = read.game, read.cards

    def pile(seat, number, fruit):
        row, mine = read.rows[seat], [card.rpartition("-")[0] == fruit for card in cards]
        may_look = phase == "over" or (seat == read.seat and seat in game.options.open_piles)
        covered = listed(read["covered"][row] * mine, cards)
        assert may_look or not covered
        return {
            "fruit": fruit,
            "height": int(read["heights"][row, number]),
            "top": one(read["tops"][row] * mine, cards),
            "covered": covered if may_look else None,
        }

    return {
        "turn": read.who("turn"),
        "players": [
            {
                "piles": [pile(seat, *fruit) for fruit in enumerate(game.edition.fruits)],
                "open_piles": seat in game.options.open_piles,
            }
            for seat in range(game.players)
        ],
        "decks": read["decks"].tolist(),
        "discard": one(read["discard"], cards),
        "discard_size": read.number("discard_size"),
        "drawn": one(read["drawn"], cards),
        "genius": list(game.edition.genius.cards) if game.options.genius else [],
    }


def death_by_cantaloupe(read, phase):
    cards = read.cards

    def penalty(row):
        if "penalties" not in read or not read["penalties"][row].any():
            return None
        paid = read["paid"][row] if "paid" in read else ()
        return {
            "card": one(read["penalties"][row], cards[cards.index("crazy-coconut") + 1 :]),
            "owed": listed(read["owed"][row], read.game.edition.fruits),
            "paid": [one(card, cards) for card in paid if card.any()],
        }

    return {
        "turn": read.who("turn"),
        "turns_played": read.number("turns_played"),
        "target": read.game.options.target,
        "players": [
            {
                "points": read.number("points", row),
                "pile": listed(read["piles"][row], cards),
                "hand_size": read.number("hand_sizes", row),
                "hand": listed(read["hand"], cards) if seat == read.seat else None,
                "penalty": penalty(row),
                "shielded": bool(read["shielded"][row]),
            }
            for seat, row in enumerate(read.rows)
        ],
        "drawn": one(read["drawn"], cards),
        "deck_size": read.number("deck_size"),
        "discard": one(read["discard"], cards),
        "discards": counts(read["discards"], cards),
    }
