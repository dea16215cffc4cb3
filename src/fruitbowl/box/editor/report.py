"""The report of `fruitbowl edition check`."""

from collections.abc import Iterator
from pathlib import Path

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats.edition import slugify
from fruitbowl.engine.formats.files import read_toml
from fruitbowl.games import CATALOGUE, find


def inspect_edition(path: Path) -> Iterator[str]:
    """Yield the lines of the report, or raise a `UserError` that names the faulty entry."""
    data = read_toml(path)
    name = next((value for key, value in data.items() if slugify(key) == "game"), None)
    if name is None:
        lines = " or ".join(f'game = "{game}"' for game in CATALOGUE)
        raise UserError("bad-edition", f"Bad edition: game: missing. Begin the file with {lines}.")
    listing = find(name)
    edition = listing.read_edition(data)
    yield f'"{edition.name}" is a valid edition of {listing.title}.'
    for players in listing.players:
        try:
            edition.check(players, listing.Options())
            verdict = ". ".join([f"{edition.size_for(players)} cards", *edition.warnings(players)])
        except UserError as error:
            verdict = f"cannot play. {error}"
        yield f"  {players} player{'s' * (players > 1)}: {verdict}"
    if edition.assumed:
        yield "Players will be told that this is assumed:"
        yield from (f'  "{line}"' for line in edition.assumed)
