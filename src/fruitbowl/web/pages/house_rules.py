"""A game's options as the fields of a form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fruitbowl.boards.forms.house_rule import HouseRule
from fruitbowl.engine.text.phrases import Phrase
from fruitbowl.games.manifest import Manifest

# This is the name of the tick box for a quick game, and the value that it gives to the options that
# it sets. Their real values depend on the number of players.
QUICK = "quick"


@dataclass(frozen=True)
class Field:
    name: str
    rule: HouseRule
    value: str
    changed: bool
    set_by_quick: bool
    constraints: Sequence[object]

    @property
    def shown(self) -> Phrase | str:
        return (self.rule.choices or {}).get(self.value, self.value)

    def limit(self, kind: str) -> int | None:
        """Return a number's bound, by pydantic's name for it: `ge`, `le` or `multiple_of`."""
        return next((getattr(it, kind) for it in self.constraints if hasattr(it, kind)), None)


def fields(listing: Manifest, chosen: Mapping[str, object]) -> list[Field]:
    """List the options for the whole table, set to what was `chosen` or to their defaults."""
    found = []
    for name, rule in listing.house_rules.items():
        if not rule.by_seat:
            option = listing.Options.model_fields[name]
            default = _as_text(option.default)
            value = _as_text(chosen.get(name, default))
            value = default if value in (QUICK, "") else value
            quick = any(name in options for options in listing.quick.values())
            found.append(Field(name, rule, value, value != default, quick, option.metadata))
    return found


def read(listing: Manifest, form: Mapping[str, object]) -> dict[str, Any]:
    """Return the options that a form changes. The game checks their values later."""
    options = {}
    for field in fields(listing, form):
        if field.set_by_quick and QUICK in form:
            options[field.name] = QUICK
        elif field.changed:
            options[field.name] = field.value
    return options


def seat_options(listing: Manifest) -> dict[str, Phrase]:
    """Return the labels of the options that the host can turn on for single seats."""
    return {name: rule.label for name, rule in listing.house_rules.items() if rule.by_seat}


def _as_text(value: object) -> str:
    return str(value).strip().lower()
