"""What the search has learnt of a game in one language: a weight for each feature and passage."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass

NOTHING = ""  # This stands in for a passage's id when no passage answers the question.
SCALE = 10  # Numbers are stored as whole tenths.


def weights_file(game: str) -> str:
    """Name the file in a language's folder that holds a game's trained `SearchModel`."""
    return f"{game}.weights.json"


@dataclass(frozen=True)
class SearchModel:
    digest: str
    """A hash of the examples, which tells when the model is out of date."""
    answers: list[str]
    stems: dict[str, str]
    """The stem of every word that the language's files use."""
    familiar: list[str]
    """The stems that this game's own texts use."""
    features: dict[str, list[int]]
    """Each feature's rarity, then pairs of an answer's place and its weight."""

    def rank(self, features: Mapping[str, float]) -> list[tuple[str, float]]:
        """Answers with their probabilities, best first."""
        rows = [(value, self.features[it]) for it, value in features.items() if it in self.features]
        length = math.hypot(*(value * row[0] for value, row in rows))
        scores = [0.0] * len(self.answers)
        for value, (rarity, *weights) in rows:
            for place, weight in zip(weights[::2], weights[1::2], strict=True):
                scores[place] += value * rarity / length * weight / SCALE
        odds = [math.exp(score) for score in scores]
        shares = [each / sum(odds) for each in odds]
        return sorted(zip(self.answers, shares, strict=True), key=lambda share: -share[1])

    def to_json(self) -> str:
        return json.dumps(vars(self), ensure_ascii=False, separators=(",", ":")) + "\n"
