"""Writes docs/games/*.md from the rules texts that the app shows: python scripts/game_docs.py"""

from pathlib import Path

from fruitbowl.adapters.reference import reference
from fruitbowl.box.rulebook import rulebook
from fruitbowl.engine.files import write_text
from fruitbowl.engine.listing import Listing
from fruitbowl.games import CATALOGUE

DOCS = Path(__file__).parent.parent / "docs" / "games"


def path_of(listing: Listing) -> Path:
    return DOCS / f"{listing.name}.md"


def page(listing: Listing) -> str:
    book = rulebook(listing.name, "en")
    source = f"src/fruitbowl/games/{listing.identifier}/rulebook.toml"
    parts = [
        f"<!-- Written by scripts/game_docs.py. Edit {source} and run it. -->",
        f"# {listing.title}",
        f"{listing.tagline} For {listing.players[0]} to {listing.players[-1]} players: "
        f"`fruitbowl play {listing.name}`.",
        f"{book.credit}\nA *published rule* is the makers’, in our words. "
        "*Our rulings* settle what they leave open.\n"
        "You can [search these rules](../score-pad.md#rules-answers) "
        "and [correct the deck](../editions.md).",
    ]
    for section in book.sections:
        parts.append(f"## {section.heading}")
        parts += [f"**{p.title}** · *{p.mark}*\\\n{p.text}" for p in section.passages]
    return "\n\n".join([*parts, reference(listing.name)])


if __name__ == "__main__":
    for listing in CATALOGUE.values():
        write_text(path_of(listing), page(listing))
