"""What the deck editor needs from a game: an edition as rows to fill in, and back.

A worksheet may break any rule of the edition format; `box/editing.py` has that format judge it.
Each control has an `id` that stays the same while other rows come and go, and a `place` in the
edition, beside which faults are shown.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, Field

from fruitbowl.boards.faces import Face, Picture, pictures_by_fruit
from fruitbowl.boards.forms.edition_assumptions import EditionAssumption, Source
from fruitbowl.engine.formats.edition import MAX_COPIES, slugify
from fruitbowl.engine.formats.validation import Place
from fruitbowl.engine.text.language import LANGUAGES, translations
from fruitbowl.engine.text.phrases import Phrase, phrase, verbatim

LONGEST_TEXT = 400
LARGEST_FIGURE = 99_999
Figure = Annotated[int, Field(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)]
Line = Annotated[str, Field(max_length=LONGEST_TEXT)]


@dataclass(frozen=True)
class Number:
    """The copies of the card with that `face`, or else a figure under a `caption`."""

    id: str
    place: Place
    label: Phrase
    value: int
    change: Callable[[int], object]
    source: Source
    face: Face | None = None
    caption: Phrase | str = ""
    most: int = MAX_COPIES


@dataclass(frozen=True)
class Text:
    id: str
    label: Phrase
    value: Phrase
    change: Callable[[str], object]


@dataclass(frozen=True)
class Choice:
    id: str
    label: Phrase
    value: str
    options: Mapping[str, Phrase]
    change: Callable[[str], object]
    source: Source = "own"


@dataclass(frozen=True)
class Button:
    id: str
    label: Phrase
    press: Callable[[], object]
    undoable: bool = False


@dataclass(frozen=True)
class Row:
    id: str
    place: Place = ()
    title: Phrase | None = None
    name: Text | None = None
    """Takes the title's place."""
    picture: Picture | None = None
    face: Face | None = None
    choices: Sequence[Choice] = ()
    numbers: Sequence[Number] = ()
    buttons: Sequence[Button] = ()
    remove: Button | None = None


@dataclass(frozen=True)
class Section:
    id: str
    places: Sequence[Place]
    title: Phrase
    summary: Phrase
    advice: Phrase
    rows: Sequence[Row]
    buttons: Sequence[Button] = ()


@dataclass(frozen=True)
class Total:
    label: Phrase
    counted: int
    published: int | None = None


class Worksheet(BaseModel):
    """An edition being edited. Its fields are sent in a URL, so each needs a size limit."""

    guesses: ClassVar[Sequence[EditionAssumption]] = ()

    name: Line = ""
    assumed: Annotated[list[Line], Field(max_length=40)] = []

    @classmethod
    @abstractmethod
    def of(cls, edition: Any) -> Self:
        """The edition's cards. Its name and assumptions are filled in afterwards."""

    @abstractmethod
    def entries(self) -> dict[str, Any]:
        """The game's own keys of an edition file."""

    @abstractmethod
    def sections(self) -> list[Section]: ...

    @abstractmethod
    def totals(self) -> list[Total]: ...

    def fruit_names(self) -> Sequence[str]:
        """The keys of the file's `fruits`, of which a table could not show that two are equal."""
        return ()


class FruitRow(BaseModel):
    """Other rows refer to a fruit by its `key`, so they follow when it is renamed."""

    key: Figure
    name: Line

    def name_field(self, known: Mapping[str, Phrase]) -> Text:
        shown = known.get(self.name) or verbatim(self.name.replace("-", " "))
        rename = partial(self._rename, known)
        return Text(f"fruit-{self.key}", phrase("Name of the fruit"), shown, rename)

    def shown(self, known: Mapping[str, Phrase]) -> Phrase:
        return self.name_field(known).value if self.name else phrase("new fruit")

    def _rename(self, known: Mapping[str, Phrase], typed: str) -> None:
        """Whoever types "figue" means our fig, with its picture."""
        ours = {
            slugify(name.render(translations(language))): fruit
            for language in LANGUAGES
            for fruit, name in known.items()
        }
        self.name = ours.get(slugify(typed), slugify(typed))[:LONGEST_TEXT]


def pictures_by_key(fruits: Sequence[FruitRow]) -> dict[int, Picture]:
    pictures = pictures_by_fruit([fruit.name for fruit in fruits])
    return {fruit.key: pictures[fruit.name] for fruit in fruits}


def new_key(keys: Iterable[int]) -> int:
    return max(keys, default=-1) + 1
