"""Puts what pydantic finds wrong with a file into plain words that can be translated."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import ValidationError

from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase

_MOST_SHOWN = 3


Place = tuple[str | int, ...]
"""The keys and list positions that lead to an entry of a file."""


class FieldError(NamedTuple):
    place: Place
    cause: Phrase


class _InvalidEntry(UserError):
    within: Place = ()


def invalid_entry(message: Phrase, *within: str | int) -> UserError:
    """Make an error for a validator to raise, about its value or the part of it at `within`."""
    error = _InvalidEntry("bad-entry", message)
    error.within = within
    return error


def too_many_cards(size: int, most: int) -> UserError:
    message = plural_phrase(
        "there is %(n)s card, and the limit is %(most)s",
        "there are %(n)s cards, and the limit is %(most)s",
        size,
        most=most,
    )
    return invalid_entry(message, "fruits")


def field_errors(error: ValidationError) -> list[FieldError]:
    return [FieldError(_place(problem), _cause(problem)) for problem in _problems(error)]


def to_user_error(error: ValidationError, what: str) -> UserError:
    """`what` is the kind of thing that was read: an edition, a record or options."""
    problems, *others = map(_describe, _problems(error)[:_MOST_SHOWN])
    for other in others:
        problems = Phrase("%(first)s; %(next)s", {"first": problems, "next": other})
    message = {
        "edition": phrase("Bad edition: %(problems)s.", problems=problems),
        "record": phrase("Bad record: %(problems)s.", problems=problems),
        "options": phrase("Bad options: %(problems)s.", problems=problems),
    }[what]
    return UserError(f"bad-{what}", message)


def _problems(error: ValidationError) -> Sequence[Mapping[str, Any]]:
    found = error.errors(include_url=False)
    # Pydantic drops a list's bad entries and may then call it too short, which would mislead.
    return [p for p in found if p["type"] != "too_short" or not p["input"]] or found


def _place(problem: Mapping[str, Any]) -> Place:
    raised = problem.get("ctx", {}).get("error")
    within = raised.within if isinstance(raised, _InvalidEntry) else ()
    return (*(key for key in problem["loc"] if key != "[key]"), *within)


def _describe(problem: Mapping[str, Any]) -> Phrase:
    keys = [quoted(key)[1:-1] for key in _place(problem) if isinstance(key, str)]
    places = [place + 1 for place in problem["loc"] if isinstance(place, int)]
    entry: Phrase | str = ".".join(keys)
    if places:
        entry = phrase("%(entry)s, number %(place)s", entry=entry, place=places[0])
    cause = _cause(problem)
    return phrase("%(entry)s: %(cause)s", entry=entry, cause=cause) if entry else cause


def _cause(problem: Mapping[str, Any]) -> Phrase:
    limits = problem.get("ctx", {})
    if isinstance(raised := limits.get("error"), UserError):
        return raised.phrase
    match problem["type"]:
        case "missing":
            return phrase("is missing")
        case "too_short":
            return phrase("is empty")
        case "too_long" | "string_too_long":
            return phrase("is longer than the limit of %(most)s", most=limits["max_length"])
    # Translators: `wanted` is a message such as “a whole number”. A colon may precede it.
    return phrase(
        "should be %(wanted)s, not %(given)s",
        wanted=_wanted(problem["type"], limits),
        given=quoted(problem["input"], 40),
    )


def _wanted(kind: str, limits: Mapping[str, Any]) -> Phrase:
    if "ge" in limits:
        return phrase("at least %(least)s", least=limits["ge"])
    if "le" in limits:
        return phrase("at most %(most)s", most=limits["le"])
    if "multiple_of" in limits:
        return phrase("a multiple of %(step)s", step=limits["multiple_of"])
    if "expected" in limits:
        return phrase("one of %(values)s", values=limits["expected"].replace(" or ", ", "))
    match kind.partition("_")[0]:
        case "int" | "finite":
            return phrase("a whole number")
        case "bool":
            return phrase("true or false")
        case "string":
            return phrase("text in quotes")
        case "list" | "tuple":
            return phrase("a list in [ ]")
    return phrase("a table of keys and values")
