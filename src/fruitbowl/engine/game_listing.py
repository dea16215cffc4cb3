"""What is known of a game before its rules are imported, which takes a second."""

from collections.abc import Mapping
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats import edition
from fruitbowl.engine.formats.edition import slugify
from fruitbowl.engine.formats.files import read_toml
from fruitbowl.engine.text.phrases import Phrase, phrase

EditionSource = str | PathLike[str] | Mapping[str, Any] | edition.Edition | None


class GameListing:
    """The engine's part of a game's manifest."""

    name: str
    title: str
    tagline: Phrase
    players: range
    folder: Path
    Options: type[edition.Options]
    Edition: type[edition.Edition]
    quick: Mapping[int, Mapping[str, Any]] = {}
    """The options of a quick game, by player count, where the game has one."""

    @property
    def data_folder(self) -> Path:
        """Holds `standard.toml`, and may hold `rulebook.toml` and `locale/`."""
        return self.folder / "data"

    @property
    def board_folder(self) -> Path:
        """Holds the board's `templates/`, `static/board.css` and `art.svg`."""
        return self.folder / "ui" / "board"

    @property
    def identifier(self) -> str:
        """The name for toolkits that allow no hyphen."""
        return self.name.replace("-", "_")

    @property
    def standard_text(self) -> str:
        """The edition file that ships with the game."""
        return (self.data_folder / "standard.toml").read_text("utf-8")

    def edition_text(self, name: str) -> str:
        """The file of an edition that ships with the game, such as `standard`."""
        others = {path.stem: path for path in self.data_folder.glob("editions/*.toml")}
        if slugify(name) == "standard":
            return self.standard_text
        if slugify(name) not in others:
            known = ", ".join(["standard", *sorted(others)])
            message = f"There is no edition {quoted(name)}. {self.title} has: {known}."
            raise UserError("unknown-edition", message)
        return others[slugify(name)].read_text("utf-8")

    @cached_property
    def standard(self) -> edition.Edition:
        return self.read_edition(read_toml(self.standard_text.encode()))

    def draw(self, game: Any, view: Any, outcome: Any) -> Any:
        """A view as a picture, or None if the game has none. The manifest has the boards for it."""
        return None

    def read_edition(self, source: EditionSource) -> edition.Edition:
        """Validate an edition given as a path or as a file's contents; None is the standard one."""
        if source is None:
            return self.standard
        if isinstance(source, self.Edition):
            return source
        data = read_toml(Path(source)) if isinstance(source, str | PathLike) else source
        data = data.to_dict() if isinstance(data, edition.Edition) else data
        for key, game in data.items() if isinstance(data, Mapping) else ():
            if slugify(key) == "game" and slugify(game) != self.name:
                message = phrase(
                    "This edition is for %(other)s, not for %(game)s.",
                    other=quoted(game),
                    game=self.name,
                )
                raise UserError("bad-edition", message)
        return self.Edition.read(data, "edition")

    def read_options(self, options: object, players: int) -> edition.Options:
        """Validate options. The value `quick` stands for the quick game's at this player count."""
        if isinstance(options, Mapping):
            quick = {slugify(name): value for name, value in self.quick.get(players, {}).items()}
            options = {
                name: quick.get(slugify(name), value) if _is_quick(value) else value
                for name, value in options.items()
            }
        return self.Options.read(options, "options")


def _is_quick(value: object) -> bool:
    return isinstance(value, str) and slugify(value) == "quick"
