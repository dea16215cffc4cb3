"""How often the rules search puts a right passage first, and how fast.

    python benchmarks/rules_search.py [CODE...]            the figures, for each language
    python benchmarks/rules_search.py [CODE...] --tuning   only the tuning questions, with misses
    python benchmarks/rules_search.py [CODE...] --folds    cross-validation over the examples

The questions in rules_questions/CODE/ are model-written and model-labelled. One with no answers
should find nothing. Never tune on held_out.csv.
"""

import argparse
import csv
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fruitbowl.box.normalising import fold_text, words_of
from fruitbowl.box.rules_search.search import RulesSearch, search
from fruitbowl.box.rules_search.training import TrainingSet, passage_examples, question_examples
from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.games import CATALOGUE

QUESTIONS = Path(__file__).with_name("rules_questions")
GAMES = [name for name, game in CATALOGUE.items() if game.has_rulebook]
FOLDS = 5


class Result(NamedTuple):
    game: str
    kind: str
    question: str
    wanted: list[str]
    found: list[str]
    seconds: float = 0

    @property
    def right(self) -> bool:
        return self.found[0] in self.wanted if self.found else not self.wanted


def ask(path: Path, language: str) -> list[Result]:
    results = []
    with path.open(encoding="utf-8-sig", newline="") as rows:
        for row in csv.DictReader(rows):
            start = time.perf_counter()
            found = search(row["game"], row["question"], language).ids
            took, wanted = time.perf_counter() - start, row["answers"].split()
            results.append(Result(row["game"], row["kind"], row["question"], wanted, found, took))
    return results


def cross_validate(game: str, language: str) -> list[Result]:
    """Questions at the same place in each language, often translations, are left out together."""
    folds: list[list] = [[] for _ in range(FOLDS)]
    examples = list(question_examples(game, language))
    for offset, answer in enumerate(dict.fromkeys(example.answer for example in examples)):
        for code in LANGUAGES:
            own = [it for it in examples if (it.answer, it.language) == (answer, code)]
            for place, example in enumerate(own, offset):
                folds[place % FOLDS].append(example)
    results = []
    for fold in folds:
        rest = [*passage_examples(game, language), *(it for it in examples if it not in fold)]
        searcher = RulesSearch(game, language, TrainingSet(game, language, rest).learn())
        for answer, code, text, _ in fold:
            if code == language:
                found = searcher.search(words_of(text)).ids
                results.append(Result(game, "rule", text, answer.split(), found))
    return results


def rate(results: list[Result], test: Callable[[Result], object]) -> str:
    count = sum(bool(test(result)) for result in results)
    return f"{count:4}/{len(results):<4} {count / len(results):6.1%}" if results else "-"


def report(title: str, results: list[Result]) -> None:
    real = [result for result in results if result.wanted]
    print(f"{title}\n  {'right passage first':26}", rate(real, lambda it: it.right))
    for field in ("game", "kind"):
        for value in dict.fromkeys(getattr(result, field) for result in real):
            part = [result for result in real if getattr(result, field) == value]
            print(f"    {value:24}", rate(part, lambda it: it.right))
    print(f"  {'right passage shown':26}", rate(real, lambda it: set(it.found) & set(it.wanted)))
    print(f"  {'wrongly finds nothing':26}", rate(real, lambda it: not it.found))
    unrelated = [result for result in results if not result.wanted]
    print(f"  {'rightly finds nothing':26}", rate(unrelated, lambda it: it.right))
    for kind in dict.fromkeys(result.kind for result in unrelated):
        part = [result for result in unrelated if result.kind == kind]
        print(f"    {kind:24}", rate(part, lambda it: it.right))


def folded(question: str) -> tuple[str, ...]:
    return tuple(words_of(fold_text(question)))


def example_words(game: str, language: str) -> set[tuple[str, ...]]:
    return {folded(example.text) for example in question_examples(game, language)}


def measure(language: str, tuning_only: bool) -> None:
    for name in ["tuning.csv"] if tuning_only else ["tuning.csv", "held_out.csv"]:
        if not (path := QUESTIONS / language / name).exists():
            continue
        results = ask(path, language)
        report(f"{LANGUAGES[language]}, {name}", results)
        known = {game: example_words(game, language) for game in GAMES}
        new = [it for it in results if it.wanted and folded(it.question) not in known[it.game]]
        print(f"  {'first, if not an example':26}", rate(new, lambda it: it.right))
        times = [result.seconds * 1000 for result in results]
        print(f"  an answer: median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms")
        for result in results if tuning_only else ():
            if not result.right:
                print(f"  missed: {result.question} (wanted {result.wanted}, found {result.found})")


def main() -> None:
    parser = argparse.ArgumentParser(description="How often a right passage comes first.")
    parser.add_argument("languages", nargs="*", metavar="CODE", default=list(LANGUAGES))
    parser.add_argument("--tuning", action="store_true", help="leave the held-out questions out")
    parser.add_argument("--folds", action="store_true", help="cross-validate the examples")
    arguments = parser.parse_args()
    for language in arguments.languages:
        if arguments.folds:
            results = [result for game in GAMES for result in cross_validate(game, language)]
            report(f"{LANGUAGES[language]}, examples", results)
        else:
            measure(language, arguments.tuning)


if __name__ == "__main__":
    main()
