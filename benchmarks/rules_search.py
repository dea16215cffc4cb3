"""How often the rules search puts a right passage first.

    python benchmarks/rules_search.py            the figures
    python benchmarks/rules_search.py --tuning   only the questions one may tune on, with misses

The questions and their right passages are model-labelled. Never tune on the held-out third.
"""

import argparse
import csv
from pathlib import Path

from fruitbowl.box.search import search
from fruitbowl.engine.language import LANGUAGES

QUESTIONS = Path(__file__).with_name("rules_questions.csv")


def place(row: dict[str, str], language: str) -> int | None:
    """Where the first right passage stands among the answers, from 1."""
    found = search(row["game"].replace("-", "_"), row[language], language).ids
    return next((n for n, name in enumerate(found, 1) if name in row["answers"].split()), None)


def report(label: str, rows: list[dict[str, str]], languages: list[str]) -> None:
    places = [place(row, language) for row in rows for language in languages]
    first, shown = places.count(1), len(places) - places.count(None)
    print(f"{label:32} first {first:3}/{len(places)} = {first / len(places):4.0%}   shown {shown}")


def main() -> None:
    parser = argparse.ArgumentParser(description="How often a right passage comes first.")
    parser.add_argument("--tuning", action="store_true", help="leave the held-out questions out")
    tuning = parser.parse_args().tuning
    with QUESTIONS.open(encoding="utf-8", newline="") as file:
        questions = list(csv.DictReader(file))
    for split in ["tuning"] if tuning else ["tuning", "held-out"]:
        rows = [row for row in questions if row["split"] == split]
        report(split, rows, list(LANGUAGES))
        for language in LANGUAGES:
            report(f"  {language}", rows, [language])
        for game in dict.fromkeys(row["game"] for row in rows):
            report(f"  {game}", [row for row in rows if row["game"] == game], list(LANGUAGES))
    if tuning:
        for row in rows:
            for language in LANGUAGES:
                if place(row, language) != 1:
                    found = search(row["game"].replace("-", "_"), row[language], language).ids
                    print(f"missed: {row[language]} (wanted {row['answers']}, found {found})")


if __name__ == "__main__":
    main()
