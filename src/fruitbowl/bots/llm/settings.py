"""The settings of a seat such as `model=llama3:8b+temperature=0+name=Llama`."""

import hashlib
import re
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from fruitbowl.bots.llm.prompts import Prompter, check_template
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.files import read_text
from fruitbowl.engine.text.names import MAX_NAME

_MAX_PROMPT_BYTES = 256 * 1024
_NO_EFFECT_ON_PLAY = {"name", "key_env", "timeout", "parallel", "max_calls"}


def _text_of_file(path: str) -> str:
    return read_text(Path(path).expanduser(), _MAX_PROMPT_BYTES).strip()


def _check_address(address: str) -> str:
    """A seat is named in reports and records, so its address must hold no secret."""
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("it must begin with http:// or https:// and a host")
    if "@" in parts.netloc or parts.query:
        raise ValueError("it cannot hold a password or a query; use key-env for a key")
    return address.rstrip("/")


def _check_variable(name: str) -> str:
    if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]{0,39}", name):
        raise ValueError("give the name of an environment variable, and not the key itself")
    return name


FileText = Annotated[str, AfterValidator(_text_of_file)]


class ModelSettings(BaseModel):
    """`system` and `template` are given as paths, and hold the text of those files."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        alias_generator=lambda field: field.replace("_", "-"),
    )

    model: str = Field(min_length=1)
    name: str | None = Field(None, min_length=1, max_length=MAX_NAME)
    temperature: float | None = Field(None, ge=0)
    top_p: float | None = Field(None, ge=0, le=1)
    seed: int | None = None
    max_tokens: int | None = Field(None, ge=1)
    reasoning_effort: str | None = Field(None, pattern="^[a-z]+$")
    json_schema: bool = Field(False, alias="schema")
    history: bool = True
    system: FileText | None = None
    template: Annotated[FileText, AfterValidator(check_template)] | None = None
    base_url: Annotated[str, AfterValidator(_check_address)] | None = None
    key_env: Annotated[str, AfterValidator(_check_variable)] | None = None
    timeout: float = Field(60, gt=0, le=3600)
    parallel: int = Field(8, ge=1, le=200)
    max_calls: int | None = Field(None, ge=1)

    @staticmethod
    def read(seat: str) -> "ModelSettings":
        """Raise `UserError` for a bad setting. It repeats no value, as one may be a key."""
        given: dict[str, str] = {}
        for part in seat.split("+"):
            key, _, value = (it.strip() for it in part.partition("="))
            if given.setdefault(key.lower().replace("_", "-"), value) != value:
                raise _bad_setting(given["model"], key, "it is given twice")
        try:
            return ModelSettings.model_validate(given)
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
            if fault["type"] == "extra_forbidden":
                cause = "there is no such setting"
            raise _bad_setting(given["model"], str(fault["loc"][0]), cause) from None

    @property
    def key_variable(self) -> str | None:
        """OpenAI's key is not sent to a seat's own server unless the seat asks for that."""
        return self.key_env or (None if self.base_url else "OPENAI_API_KEY")

    @property
    def prompter(self) -> Prompter:
        return Prompter(self.history, self.system, self.template, self.json_schema)

    def affecting_play(self) -> dict[str, Any]:
        """The settings that were given and can change a move. A file appears as its digest."""
        given = self.model_dump(by_alias=True, exclude_defaults=True, exclude=_NO_EFFECT_ON_PLAY)
        for file in given.keys() & {"system", "template"}:
            given[file] = hashlib.sha256(given[file].encode()).hexdigest()[:12]
        return given

    @property
    def identity(self) -> str:
        """The same for two seats that differ only in their names, limits or spelling."""
        return "+".join(f"{key}={value}" for key, value in self.affecting_play().items())


def _bad_setting(model: str, key: str, cause: str) -> UserError:
    known = ", ".join(str(field.alias) for field in list(ModelSettings.model_fields.values())[1:])
    message = (
        f"For the model {quoted(model)}, {quoted(key, 20)}: {cause}. "
        f"Write model=NAME, then +SETTING=VALUE for any of: {known}."
    )
    return UserError("bad-bot", message)
