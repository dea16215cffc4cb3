"""What the three games' editions and options share: tolerant spelling and clear complaints."""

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

MAX_COPIES = 99
MAX_NAME = 24


def fold(value: Any) -> Any:
    """Spell a name as ids do: `" Star Fruit"` is `star-fruit`. What is not text passes."""
    if not isinstance(value, str):
        return value
    words = unicodedata.normalize("NFC", value).lower().replace("_", " ").replace("-", " ")
    return "-".join(words.split())


def _fold_keys(table: Any) -> Any:
    if not isinstance(table, Mapping):
        return table
    folded: dict[str, Any] = {}
    for key, value in table.items():
        name = fold(str(key))
        if name in folded:
            raise ValueError(f"{quoted(name)} is given twice")
        folded[name] = value
    return folded


def _check_fruit(name: str) -> str:
    if len(name) > MAX_NAME or not name.replace("-", "").isalpha():
        raise ValueError(f"a fruit's name is 1 to {MAX_NAME} letters, not {quoted(name)}")
    return name


def _refuse_booleans(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value


Folded = BeforeValidator(fold)
FoldedKeys = BeforeValidator(_fold_keys)
Whole = Annotated[int, BeforeValidator(_refuse_booleans)]
Copies = Annotated[Whole, Field(ge=0, le=MAX_COPIES)]
Fruit = Annotated[str, Folded, AfterValidator(_check_fruit)]


class Section(BaseModel):
    """A table of a file. Unknown keys are refused, so that no typing slip goes unnoticed."""

    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=fold)

    _keys = model_validator(mode="before")(_fold_keys)

    @classmethod
    def read(cls, data: object, what: str) -> Self:
        """Validate `data`, or raise a `UserError` that names the entry and the cause."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            problems = "; ".join(_describe(problem) for problem in error.errors()[:3])
            raise UserError(f"bad-{what}", f"Bad {what}: {problems}.") from None


def _describe(problem: Mapping[str, Any]) -> str:
    entry = ".".join(quoted(str(part))[1:-1] for part in problem["loc"] if part != "[key]")
    cause = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"]
    cause = cause.removeprefix("Value error, ").removeprefix("Input ")
    return f"{entry}: {cause}" if entry else cause


class Edition(Section):
    """The contents of one box."""

    game: Annotated[str, Folded]
    name: Annotated[str, Field(max_length=80)] = "custom"
    assumed: Annotated[tuple[Annotated[str, Field(max_length=400)], ...], Field(max_length=20)] = ()

    def to_dict(self) -> dict[str, Any]:
        """Give the edition as its file has it."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    def check(self, players: int, options: Any) -> None:
        """Raise a `UserError` if this box cannot serve that game."""
        raise NotImplementedError


class Options(Section):
    """House rules. The defaults give the published game; values may come as text."""

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown(cls, data: Any) -> Any:
        for name in data if isinstance(data, Mapping) else ():
            if fold(str(name)).replace("-", "_") not in cls.model_fields:
                known = ", ".join(cls.model_fields)
                raise ValueError(f"there is no option {quoted(name)}; this game has {known}")
        return data
