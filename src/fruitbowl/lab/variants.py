"""The rules that a run is played under: a baseline, its variants, or the points of a sweep."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.edition import slugify
from fruitbowl.engine.game import Game
from fruitbowl.engine.game_listing import EditionSource
from fruitbowl.games import load_with_options

BASELINE = "baseline"
MAX_SWEEP_VALUES = 100


@dataclass(frozen=True)
class Rules:
    """A game as the user gave it. Options stay as typed, since `quick` depends on the players."""

    name: str
    players: int
    edition: EditionSource
    options: dict[str, Any]

    @classmethod
    def of(
        cls,
        game: str | Game,
        players: int | None,
        edition: EditionSource,
        options: Mapping[str, Any] | None,
    ) -> "Rules":
        """`edition` and `options` override those of a loaded game."""
        if not isinstance(game, Game):
            return cls(game, 2 if players is None else players, edition, _by_slug(options or {}))
        if players not in (None, game.players):
            raise UserError("players", f"This game has {game.players} seats, not {players}.")
        own = cls(game.name, game.players, game.edition, _by_slug(game.options.to_dict()))
        return own.changed({**(options or {}), **({"edition": edition} if edition else {})})

    def changed(self, changes: Mapping[str, Any]) -> "Rules":
        """Return these rules with some options changed. The key `edition` changes the edition."""
        options = self.options | _by_slug(changes)
        return replace(self, edition=options.pop("edition", self.edition), options=options)

    def load(self) -> Game:
        return load_with_options(self.name, self.players, self.edition, self.options)


def comparison_variants(rules: Rules, variants: Mapping[str, Mapping[str, Any]]) -> dict[str, Game]:
    """The baseline and then each variant, by label."""
    if BASELINE in variants:
        raise UserError("bad-options", f'A variant cannot be called "{BASELINE}".')
    games = {label: rules.changed(changes).load() for label, changes in variants.items()}
    return {BASELINE: rules.load(), **games}


def sweep_variants(rules: Rules, name: str, values: Sequence[Any]) -> dict[str, Game]:
    """A game for each value of an option, of the number of players, or of a card's copies."""
    labels = [f"{name}={value}" for value in values]
    if isinstance(values, str) or not 2 <= len(set(labels)) == len(labels) <= MAX_SWEEP_VALUES:
        message = f"A sweep needs a list of 2 to {MAX_SWEEP_VALUES} different values."
        raise UserError("bad-sweep", message)
    return {label: _point(rules, name, value) for label, value in zip(labels, values, strict=True)}


def _point(rules: Rules, name: str, value: Any) -> Game:
    if slugify(name) == "players":
        return replace(rules, players=_whole(name, value)).load()
    game = rules.load()
    options = list(game.options.to_dict())
    if slugify(name) in map(slugify, options):
        return rules.changed({name: value}).load()
    card = game.respell(slugify(name)).strip()
    if card not in game.card_numbers:
        message = (
            f"Cannot sweep {quoted(name)}. Name players, an option ({', '.join(options)}) or a "
            f"card, such as {next(iter(game.card_numbers))}."
        )
        raise UserError("bad-sweep", message)
    edition = game.edition.with_copies(card, _whole(name, value), game.players)
    return replace(rules, edition=edition | {"name": f"{card}={value}"[:80]}).load()


def _whole(name: str, value: Any) -> int:
    text = str(value).strip()
    if not (text.isdecimal() and len(text) < 5):
        raise UserError("bad-sweep", f"{name} is a whole number below 10,000, not {quoted(value)}.")
    return int(text)


def _by_slug(options: Mapping[str, Any]) -> dict[str, Any]:
    """Spell names alike, so that a variant's option replaces the baseline's."""
    spelled = {slugify(name): value for name, value in options.items()}
    if len(spelled) < len(options):
        raise UserError("bad-options", "An option is given twice.")
    return spelled
