"""What all editions and options share: tolerant spelling and clear error messages."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.validation import invalid_entry, to_user_error
from fruitbowl.engine.text.names import MAX_NAME, clean_name
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

MAX_COPIES = 99
_MAX_KEYS = 100


def slugify(value: Any) -> Any:
    """Spell a name as ids do: `" Star Fruit"` is `star-fruit`. What is not text passes."""
    if not isinstance(value, str):
        return value
    words = re.sub("[-_‐‑–]", " ", unicodedata.normalize("NFC", value.lower()))
    return "-".join(words.split())


def _slugify_keys(table: Any) -> Any:
    if not isinstance(table, Mapping):
        return table
    if len(table) > _MAX_KEYS:
        raise invalid_entry(phrase("is longer than the limit of %(most)s", most=_MAX_KEYS))
    slugged: dict[str, Any] = {}
    for key, value in table.items():
        name = slugify(str(key))
        if name in slugged:
            raise invalid_entry(phrase("%(key)s is given twice", key=quoted(name)))
        # Callers may pass NumPy arrays and numbers, which `tolist` makes plain Python values.
        slugged[name] = value.tolist() if hasattr(value, "tolist") else value
    return slugged


def _check_fruit(name: str) -> str:
    # Many scripts write their vowels as marks, and some need joiners.
    kinds = [unicodedata.category(sign)[0] for sign in name if sign not in "-\u200c\u200d"]
    if len(name) > MAX_NAME or kinds[:1] != ["L"] or not set(kinds) <= {"L", "M"}:
        message = plural_phrase(
            "a fruit's name is 1 to %(n)s letter, not %(name)s",
            "a fruit's name is 1 to %(n)s letters, not %(name)s",
            MAX_NAME,
            name=quoted(name),
        )
        raise invalid_entry(message)
    return name


def _refuse_booleans(value: Any) -> Any:
    """pydantic would read true as 1, and refuses its text."""
    return str(value).lower() if isinstance(value, bool) else value


def _compose(value: Any) -> Any:
    """Before a limit on length is checked, since this can make a text longer."""
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


Composed = BeforeValidator(_compose)
Tidied = AfterValidator(clean_name)
Slug = BeforeValidator(slugify)
SlugKeys = BeforeValidator(_slugify_keys)
Whole = Annotated[int, BeforeValidator(_refuse_booleans)]
Copies = Annotated[Whole, Field(ge=0, le=MAX_COPIES)]
Fruit = Annotated[str, Slug, AfterValidator(_check_fruit)]


class StrictModel(BaseModel):
    """A table of a file. Unknown keys are refused, so that no typing slip goes unnoticed."""

    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=slugify)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        data = _slugify_keys(data)
        known = [slugify(name) for name in cls.model_fields]
        for key in data if isinstance(data, Mapping) else ():
            if key not in known:
                raise invalid_entry(cls._unknown(key))
        return data

    @classmethod
    def _unknown(cls, key: str) -> Phrase:
        known = ", ".join(map(slugify, cls.model_fields))
        return phrase(
            "unknown key %(key)s; the keys here are %(known)s", key=quoted(key), known=known
        )

    @classmethod
    def read(cls, data: object, what: str) -> Self:
        """Validate `data`, or raise a `UserError` that names the entry and the cause."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise to_user_error(error, what) from None


class Edition(StrictModel):
    """The cards of one printing of a game."""

    game: Annotated[str, Slug]
    name: Annotated[str, Field(max_length=80), Composed, Tidied] = "custom"
    assumed: Annotated[
        tuple[Annotated[str, Field(max_length=400), Composed, Tidied], ...], Field(max_length=20)
    ] = ()

    def to_dict(self) -> dict[str, Any]:
        """Give the edition as its file has it."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    def size_for(self, players: int) -> int:
        """How many cards a game with the default options uses."""
        raise NotImplementedError

    def with_copies(self, card: str, copies: int, players: int) -> dict[str, Any]:
        """The contents of an edition file with another number of one card, for `--sweep`."""
        raise UserError("bad-sweep", "This game cannot vary the number of a card.")

    def warnings(self, players: int) -> list[str]:
        """What is allowed in this edition, but makes a game with the default options unfair."""
        return []

    def check(self, players: int, options: Any) -> None:
        """Raise a `UserError` if this edition cannot serve that game."""
        raise NotImplementedError


class Options(StrictModel):
    """House rules. The defaults give the published game; values may come as text."""

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @classmethod
    def _unknown(cls, key: str) -> Phrase:
        return phrase(
            "there is no option %(key)s; this game has %(known)s",
            key=quoted(key.replace("-", "_")),
            known=", ".join(cls.model_fields),
        )
