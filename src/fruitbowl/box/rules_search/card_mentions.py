"""Finds the cards that a question names. Where a sentence leaves a doubt, it finds none.

Each term becomes one letter, so that the ways to word cards are regular expressions:

    S a suit           C another card     N a number in digits   W a number in letters
    a an article       d "the", "my"      o "of"                 t "to"
    , "and"            s a plural's s     x "times"              2 "twice"
    - a negation       L the last card    P points               ? a word that repeats cards
    I the asker        O somebody else    h "have"               = "too"
    . anything else
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fruitbowl.box.normalising import fold_text
from fruitbowl.box.rules_search.vocabulary import Term, Vocabulary

_BY_ROLE = {
    "a": "a",
    "the": "d",
    "of": "o",
    "to": "t",
    "plural": "s",
    "times": "x",
    "twice": "2",
    "too": "=",
    "points": "P",
    "somebody": "O",
    "doubt": "?",
    "one": "1",
}
_BY_MEANING = {"and": ",", "not": "-", "missing": "-", "last": "L", "me": "I", "other": "O"}
_BY_MEANING |= {"have": "h"} | dict.fromkeys(["another", "duplicate", "both", "nobody"], "?")

_ITEM = r"(?:[ad]?[NW]t[ad]?[NW]|WNs?|NNs|2[ad]?N|[ad]?[NW](?:2(?![adSN]))?)"
# This lookahead rejects a number that belongs to the next word, as in "3 points".
_ELSEWHERE = r"(?!P|C|o?S(?!o?[ad]?N))"
_GROUP = re.compile(
    rf"(?P<count>W|2|N(?=SNs))?[ad]?(?P<suit>S)(?:o|\.(?=N,?N))?"
    rf"(?P<after>{_ITEM}(?![PC])(?:,?{_ITEM}{_ELSEWHERE})*)s?"
    rf"|(?P<before>{_ITEM}(?:,?{_ITEM})*)(?P<of>o?)(?P<name>S)"
    r"|(?P<copies>[NWad])?(?P<single>C)"
    rf"|(?P<bare>{_ITEM}(?:,?{_ITEM}(?![PC]))*)(?!P)"
)


@dataclass
class CardGroup:
    """Cards that are listed together. Without `name` they are only numbers."""

    start: int
    end: int
    name: str | None
    numbers: list[int]
    copies: int = 1
    sure: bool = True
    definite: bool = False
    """Whether it follows "the". "The bomb" may be any bomb, or one that was named before."""

    @property
    def cards(self) -> list[str]:
        return ([f"{self.name}-{n}" for n in self.numbers] or [str(self.name)]) * self.copies


@dataclass
class NamedHands:
    hands: list[list[str]] = field(default_factory=list)
    last: str | None = None


class Mentions:
    """A question's terms, and the groups of cards among them."""

    def __init__(self, vocabulary: Vocabulary, words: list[str]) -> None:
        self.terms = terms = list(vocabulary.terms(words))
        self.pictured = vocabulary.pictured
        """Whether "3 yellow bananas" is one card, which pictures three."""
        self._plural_endings = vocabulary.plural_endings
        self.names = {term.name for term in terms}
        self.letters = "".join(_letter(term, vocabulary.roles) for term in terms)
        # The French "1 à 5" is often typed "1 a 5", so between numbers that word means "to".
        self.letters = re.sub("(?<=N)O(?=N)", "t", self.letters)
        # "One" is a number beside cards or after "has", but not in "which one".
        self.letters = re.sub("(?<![hONW,])1(?![SCNW])", ".", self.letters).replace("1", "W")
        groups = [self._group(match) for match in _GROUP.finditer(self.letters)]
        for group in groups:
            group.definite |= self.letters[group.start] == "d"
        self.denied = [group for group in groups if self._is_denied(group)]
        self.groups = [group for group in groups if group not in self.denied]

    def _is_denied(self, group: CardGroup) -> bool:
        return bool(re.search("-[h.]?[ado]*$", self.letters[: group.start]))

    def _group(self, match: re.Match[str]) -> CardGroup:
        start, end = match.span()
        if match["single"]:
            card = self.terms[end - 1]
            if match["copies"] in ("N", "W"):
                return CardGroup(start, end, card.name, [], self._count(start))
            # A plural such as "coconuts" leaves the count unknown, but "cactus" only looks plural.
            sure = not self._is_plural(card) or card.typed == card.name
            return CardGroup(start, end, card.name, [], sure=sure, definite=match["copies"] != "a")
        if match["suit"]:
            name, numbers = self.terms[match.start("suit")].name, self._numbers(match, "after")
            return CardGroup(start, end, name, numbers, self._count(start) if match["count"] else 1)
        if match["bare"]:
            return CardGroup(start, end, None, self._numbers(match, "bare"))
        suit, numbers = self.terms[end - 1], self._numbers(match, "before")
        # "3 figs" and "two green cards" are counts, but a number with an ending names a card.
        if "-" in self.terms[end - 2].typed:
            sure = True
        elif self.pictured:
            sure = [term.name for term in self.terms[end : end + 1]] != ["card"]
            sure &= " " in suit.typed or "W" not in match["before"]
        else:
            sure = bool(match["of"]) or match["before"] not in ("N", "W", "dW")
            sure &= match["before"] != "dN" or not self._is_plural(suit)
        return CardGroup(start, end, suit.name, numbers, sure=sure)

    def _is_plural(self, term: Term) -> bool:
        words = fold_text(term.typed).split()
        return any(word.endswith(self._plural_endings) for word in (words[0], words[-1]))

    def _count(self, at: int) -> int:
        return 2 if self.letters[at] == "2" else min(int(self.terms[at].name), 100)

    def _numbers(self, match: re.Match[str], part: str) -> list[int]:
        numbers: list[int] = []
        for item in re.compile(_ITEM).finditer(self.letters, *match.span(part)):
            *first, last = (
                int(term.name) for term in self.terms[slice(*item.span())] if term.kind == "number"
            )
            if "t" in item[0]:
                numbers += range(
                    min(first[0], last), min(max(first[0], last), min(first[0], last) + 20) + 1
                )
            # In "1, 2 and 5, the 5 counts?", "the 5" is not a second card.
            elif item[0] != "dN" or last not in numbers:
                numbers += [last] * (2 if "2" in item[0] else min(first[0], 20) if first else 1)
        return numbers

    def named_hands(self) -> NamedHands | None:
        """Who holds what, or None unless every card and number in the sentence is accounted for."""
        rest = self._unread()
        # Wordings such as "so does he" and "il en a une" give somebody cards without naming them.
        somebody_too = re.search(r"[IO]\.?=|=\.d?[IO]|oOa", rest)
        if "?" in rest or "2" in rest or somebody_too or self._is_general():
            return None
        # The Hungarian "két hármas" is two 3s, but it looks like the list "two three".
        if re.search("(?<!W)WW(?!W)", self.letters):
            return None
        found, hands = NamedHands(), dict[int, list[str]]()
        owner, before = 0, CardGroup(0, 0, None, [])
        for group in self.groups:
            between = self.letters[before.end : group.start]
            if people := re.findall("[IO]", between):
                owner = 0 if people[-1] == "I" else group.start
            if not group.name and people and self._is_a_count(before):
                # In "I have 2 coconuts and she has 3", the 3 also counts coconuts.
                group = _counting(group, before.name)
            if self._is_named_again(group) and "L" not in between:
                # A repeated "the fig 3" may be the same card or a second copy.
                group = replace(group, sure=False)
                if not (group.name and group.numbers):
                    continue
            if not (group.name and group.sure and group.copies):
                return None
            if "L" in between:
                found.last = group.cards[0]
            else:
                hands.setdefault(owner, []).extend(group.cards)
            before = group
        suits = {term.name for term, letter in zip(self.terms, rest, strict=True) if letter == "S"}
        if not hands or suits - {group.name for group in self.groups}:
            return None
        found.hands = list(hands.values())
        return found

    def _unread(self) -> str:
        letters = list(self.letters)
        for group in self.groups + self.denied:
            letters[group.start : group.end] = "." * (group.end - group.start)
        return "".join(letters)

    def _is_a_count(self, group: CardGroup) -> bool:
        return bool(group.name) and not group.numbers and self.letters[group.start] in "NW"

    def _is_general(self) -> bool:
        """Whether nobody holds the cards named, as in "which coconut does the bomb take?"."""
        return "L" not in self.letters and all(it.definite and not it.numbers for it in self.groups)

    def _is_named_again(self, group: CardGroup) -> bool:
        """Whether it repeats an earlier group, as in "I have a mango: does the mango count?"."""
        return group.definite and any(
            group.name in (None, earlier.name) and set(group.numbers) <= set(earlier.numbers)
            for earlier in self.groups
            if earlier.start < group.start
        )


def _counting(group: CardGroup, name: str | None) -> CardGroup:
    return CardGroup(
        group.start, group.end, name, [], min(group.numbers[0], 100), len(group.numbers) == 1
    )


def _letter(term: Term, roles: Mapping[str, str]) -> str:
    letter = _BY_ROLE.get(roles.get(term.typed, ""))
    if term.kind == "number":
        return "N" if term.typed[0].isdecimal() else letter or "W"
    if term.kind in ("suits", "singles"):
        return "S" if term.kind == "suits" else "C"
    return letter or _BY_MEANING.get(term.name, ".")
