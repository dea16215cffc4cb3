"""The deck editor changes a game's worksheet, and validates the result as an edition."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

from pydantic import ValidationError

from fruitbowl.boards.forms.edition_assumptions import EditionAssumption, author_written_assumptions
from fruitbowl.boards.forms.worksheet import (
    LARGEST_FIGURE,
    LONGEST_TEXT,
    Button,
    Choice,
    Number,
    Section,
    Text,
    Worksheet,
)
from fruitbowl.box.editor.links import damaged_link, pack, unpack
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.edition import Edition
from fruitbowl.engine.formats.validation import FieldError, Place, field_errors
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.games.manifest import Manifest

NAME = "name"
"""This is the id of the name field. A fault that has no other place is shown there."""


class EditionCheck(NamedTuple):
    edition: Edition | None
    faults: dict[str, list[Phrase]]
    """Each key is the id of the number, row or section beside which those faults are shown."""


class Editor:
    def __init__(self, listing: Manifest, sheet: Worksheet) -> None:
        self.listing, self.sheet = listing, sheet

    @classmethod
    def of(cls, listing: Manifest, edition: Edition) -> Self:
        sheet = _worksheet(listing).of(edition)
        sheet.name, sheet.assumed = edition.name, list(edition.assumed)
        return cls(listing, sheet)

    @classmethod
    def unpacked(cls, listing: Manifest, packed: str) -> Self:
        try:
            return cls(listing, _worksheet(listing).model_validate(unpack(packed)))
        except ValidationError:
            raise damaged_link() from None

    def packed(self) -> str:
        return pack(self.sheet.model_dump())

    def guess_of(self, section: Section) -> EditionAssumption | None:
        return next((it for it in self.sheet.guesses if it.section == section.id), None)

    def set(self, name: str, typed: str) -> None:
        """Fill in a field. A field or a choice that no longer exists is ignored."""
        typed = typed[:LONGEST_TEXT]
        match self._control(name):
            case Number(change=change):
                change(_read_number(typed))
            case Text(change=change):
                change(typed)
            case Choice(options=options, change=change) if typed in options:
                change(typed)
        if name == NAME:
            self.sheet.name = typed
        guesses, assumed = self.sheet.guesses, self.sheet.assumed
        # Each assumption is rewritten as a line of its own, because the standard edition's lines
        # combine several and quote numbers that an edit may change.
        self.sheet.assumed = author_written_assumptions(guesses, assumed) + [
            str(guess.words)
            for guess in guesses
            if (not typed if name == f"checked-{guess.section}" else guess.made_in(assumed))
        ]

    def press(self, name: str) -> Button | None:
        """Press a button and return it. Returns None if it has gone, as after a double tap."""
        button = self._control(name)
        if not isinstance(button, Button):
            return None
        button.press()
        return button

    def contents(self) -> dict[str, Any]:
        """Return the data that an edition file with these entries would hold."""
        head = {"game": self.listing.name, "name": self.sheet.name, "assumed": self.sheet.assumed}
        return head | self.sheet.entries()

    def judge(self) -> EditionCheck:
        names = Counter(self.sheet.fruit_names())
        found = [
            FieldError(("fruits", name), phrase("two fruits have this name"))
            for name, rows in names.items()
            if rows > 1 and name
        ]
        try:
            edition = self.listing.Edition.model_validate(self.contents())
        except ValidationError as error:
            found += field_errors(error)
        if not found:
            return EditionCheck(edition, {})
        owners, faults = dict(_control_ids_by_place(self.sheet.sections())), defaultdict(list)
        for place, cause in found:
            nearest = (place[:length] for length in range(len(place), 0, -1))
            owner = next((owners[it] for it in nearest if it in owners), NAME)
            unnamed = place == ("fruits", "")
            faults[owner].append(phrase("give this fruit a name") if unnamed else cause)
        return EditionCheck(None, dict(faults))

    def _control(self, name: str) -> Number | Text | Choice | Button | None:
        for section in self.sheet.sections():
            controls: list[Number | Text | Choice | Button | None] = [*section.buttons]
            for row in section.rows:
                controls += [row.name, *row.choices, *row.numbers, *row.buttons, row.remove]
            for control in controls:
                if control and control.id == name:
                    return control
        return None


def player_counts(listing: Manifest, edition: Edition) -> list[int]:
    """Return the numbers of players that the box has enough cards for."""
    counts = []
    for players in listing.players:
        with suppress(UserError):
            edition.check(players, listing.Options())
            counts.append(players)
    return counts


def edition_assumptions(listing: Manifest, edition: Edition) -> list[Phrase | str]:
    """List an edition's guesses. Those that we wrote are phrases, so they can be translated."""
    guesses = known_assumptions(listing)
    made = [guess.words for guess in guesses if guess.made_in(edition.assumed)]
    return [*made, *author_written_assumptions(guesses, edition.assumed)]


def known_assumptions(listing: Manifest) -> Sequence[EditionAssumption]:
    return _worksheet(listing).guesses if listing.has_editor else ()


def as_toml(edition: Edition) -> str:
    import tomlkit  # A late import lets Fruitbowl Lite start sooner.

    document = tomlkit.document()
    for key, value in edition.to_dict().items():
        document[key] = value
        if isinstance(value, list):
            document[key].multiline(True)
    return document.as_string()


def _worksheet(listing: Manifest) -> type[Worksheet]:
    sheet = listing.worksheet()
    assert sheet
    return sheet


def _read_number(typed: str) -> int:
    if not re.fullmatch(r"-?\d*", typed.strip()) or typed.strip() == "-":
        message = phrase("%(typed)s is not a whole number.", typed=quoted(typed))
        raise UserError("bad-number", message)
    return max(-LARGEST_FIGURE, min(int(typed.strip() or 0), LARGEST_FIGURE))


def _control_ids_by_place(sections: Sequence[Section]) -> Iterator[tuple[Place, str]]:
    for section in sections:
        yield from ((place, f"section-{section.id}") for place in section.places)
        for row in section.rows:
            yield row.place, f"row-{row.id}"
            yield from ((number.place, number.id) for number in row.numbers)
