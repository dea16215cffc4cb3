"""How often the rules search puts a right passage first, and how fast.

    python benchmarks/rules_search.py            the figures
    python benchmarks/rules_search.py --tuning   only the questions one may tune on, with misses
    python benchmarks/rules_search.py --folds    cross-validation over the example questions

The questions are model-written and model-labelled. One with no answers should find nothing.
Never tune on rules_held_out.csv.
"""

import argparse
import csv
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fruitbowl.box.rules_search.search import RulesSearch, search
from fruitbowl.box.rules_search.training import TrainingSet, passage_examples, question_examples
from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.games import CATALOGUE

TUNING = ["rules_questions.csv", "rules_seen.csv"]
HELD_OUT = "rules_held_out.csv"
FOLDS = 5


class Result(NamedTuple):
    game: str
    kind: str
    language: str
    question: str
    wanted: list[str]
    found: list[str]
    seconds: float = 0

    @property
    def right(self) -> bool:
        return self.found[0] in self.wanted if self.found else not self.wanted


def ask(file: str) -> list[Result]:
    results = []
    with Path(__file__).with_name(file).open(encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows):
            for code in LANGUAGES:
                start = time.perf_counter()
                found = search(row["game"], row[code], code).ids
                took, wanted = time.perf_counter() - start, row["answers"].split()
                results.append(
                    Result(row["game"], row["kind"], code, row[code], wanted, found, took)
                )
    return results


def cross_validate(game: str) -> list[Result]:
    """Questions at the same place in both languages, often translations, are left out together."""
    folds: list[list] = [[] for _ in range(FOLDS)]
    examples = list(question_examples(game))
    for offset, answer in enumerate(dict.fromkeys(example.answer for example in examples)):
        for code in LANGUAGES:
            own = [it for it in examples if (it.answer, it.language) == (answer, code)]
            for place, example in enumerate(own, offset):
                folds[place % FOLDS].append(example)
    results = []
    for fold in folds:
        rest = [*passage_examples(game), *(it for it in examples if it not in fold)]
        searcher = RulesSearch(game, TrainingSet(game, rest).learn())
        for answer, code, text, _ in fold:
            found = searcher.search(text, code).ids
            results.append(Result(game, "rule", code, text, answer.split(), found))
    return results


def rate(results: list[Result], test: Callable[[Result], object]) -> str:
    count = sum(bool(test(result)) for result in results)
    return f"{count:4}/{len(results):<4} {count / len(results):6.1%}" if results else "-"


def report(title: str, results: list[Result]) -> None:
    real = [result for result in results if result.wanted]
    print(f"{title}\n  {'right passage first':26}", rate(real, lambda it: it.right))
    for field in ("language", "game", "kind"):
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


def main() -> None:
    parser = argparse.ArgumentParser(description="How often a right passage comes first.")
    parser.add_argument("--tuning", action="store_true", help="leave the held-out questions out")
    parser.add_argument("--folds", action="store_true", help="cross-validate the examples")
    arguments = parser.parse_args()
    if arguments.folds:
        report("examples", [result for game in CATALOGUE for result in cross_validate(game)])
        return
    for game in CATALOGUE:
        start = time.perf_counter()
        search(game, "who starts")
        print(f"{game}: the first answer takes {(time.perf_counter() - start) * 1000:.0f} ms")
    times = []
    for file in TUNING if arguments.tuning else [*TUNING, HELD_OUT]:
        results = ask(file)
        report(file, results)
        times += [result.seconds * 1000 for result in results]
        for result in results if arguments.tuning else ():
            if not result.right:
                print(f"  missed: {result.question} (wanted {result.wanted}, found {result.found})")
    print(f"later answers: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
