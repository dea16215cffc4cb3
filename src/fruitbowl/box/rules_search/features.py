"""What the search compares in two questions: their words, meanings and kinds of position."""

from collections import Counter
from collections.abc import Iterator, Set
from itertools import combinations, pairwise

from fruitbowl.box.normalising import fold_text
from fruitbowl.box.rules_search.card_mentions import Mentions

# How much each kind of feature counts. Cross-validation is flat around these.
_KINDS = {"meanings": 1.0, "suits": 1.4, "singles": 1.4, "word": 0.9, "number": 0.4, "small": 0.4}
_VAGUE_WORD, _SPELLING, _WHICH_FRUIT, _PAIR, _NEARBY, _SHAPE = 0.7, 0.5, 0.2, 0.35, 0.25, 1.5
_VAGUE = {"may", "must", "me", "we", "have", "how", "why", "who", "when", "where", "which", "and"}


def has_meaningful_words(mentions: Mentions) -> bool:
    """Whether a question holds more than words such as "can I"."""
    return any(term.kind != "small" and term.name not in _VAGUE for term in mentions.terms)


def is_pair(feature: str) -> bool:
    return "&" in feature or "_" in feature


def split_pair(feature: str) -> list[str]:
    """Split a pair into its two features. Any other feature is its own only part."""
    return feature.replace("_", "&").split("&")


def features(mentions: Mentions, familiar: Set[str]) -> dict[str, float]:
    """Weigh each feature of a question. `familiar` holds the stems of the game's own texts."""
    found: dict[str, float] = {}
    names = []
    for kind, name, typed in mentions.terms:
        if kind == "suits" and not mentions.pictured:
            found[name], name = _WHICH_FRUIT, "a fruit"
        found[name] = _VAGUE_WORD if name in _VAGUE else _KINDS[kind]
        if kind == "meanings":
            found[f"'{fold_text(typed)[:5]}"] = _SPELLING
        if kind != "small":
            names.append(name)
    for at, name in enumerate(names):
        found |= {"&".join(sorted((name, other))): _NEARBY for other in names[at + 1 : at + 5]}
    found |= {f"{first}_{second}": _PAIR for first, second in pairwise(names)}
    if strange := sum(it.kind == "word" and it.name not in familiar for it in mentions.terms):
        found["<strange words>"] = 2 * strange / max(1, sum(it not in _VAGUE for it in names))
    return found | {f"<{shape}>": _SHAPE for shape in _shapes(mentions)}


def _shapes(mentions: Mentions) -> Iterator[str]:
    """Name the patterns in the cards, such as a run with a gap, which hold for any fruit."""
    for group in mentions.denied:
        yield f"without {group.numbers == [1] if group.numbers else group.name}"
    for group in mentions.groups:
        numbers = group.numbers * group.copies
        if group.copies > 1 and not numbers:
            yield f"several {group.name}"
        if len(numbers) > 1 and max(numbers) < 10:
            yield from _run_shapes(numbers)
    named = Counter((group.name, *group.numbers, group.copies) for group in mentions.groups)
    if any(times > 1 for times in named.values()):
        yield "named twice"
    if "L" in mentions.letters:
        after = mentions.letters.index("L")
        yield from (f"last {it.name}" for it in mentions.groups if it.name and it.start > after)
    numbers = [int(term.name) for term in mentions.terms if term.kind == "number"]
    if any(15 < number < 100 for number in numbers):
        yield "a total"
    if any(number > 100 for number in numbers) or any(
        a + b >= 100 > max(a, b) for a, b in combinations(numbers, 2)
    ):
        yield "100 or more"


def _run_shapes(numbers: list[int]) -> Iterator[str]:
    run = next(length for length in range(10) if length + 1 not in numbers)
    if repeated := [number for number in numbers if numbers.count(number) > 1]:
        yield "repeat past a gap" if run and min(repeated) > run else "repeat"
    else:
        yield "no 1" if not run else "gap" if run < len(numbers) else "run"
        if numbers != sorted(numbers):
            yield "unsorted"
