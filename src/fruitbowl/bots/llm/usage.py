"""What a language model's play has cost, and how much of it was not the model's own."""

from dataclasses import astuple, dataclass
from operator import add

MAX_RANDOM_SHARE = 0.2
"""With a larger share of random moves, a result says too little about the model to rate it."""


@dataclass(slots=True)
class Usage:
    moves: int = 0  # Forced moves are not counted, because the model is not asked about them.
    random_moves: int = 0
    calls: int = 0
    bad_replies: int = 0
    failed_calls: int = 0  # These calls brought no reply at all.
    prompt_tokens: int = 0
    reply_tokens: int = 0

    @property
    def is_largely_random(self) -> bool:
        return self.random_moves > MAX_RANDOM_SHARE * self.moves

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*map(add, astuple(self), astuple(other)))

    def __str__(self) -> str:
        counts = (
            f"{self.random_moves:,} of {self.moves:,} moves made at random; "
            f"calls: {self.calls:,}, bad replies: {self.bad_replies:,}, "
            f"failed calls: {self.failed_calls:,}"
        )
        tokens = f"; tokens: {self.prompt_tokens:,} in, {self.reply_tokens:,} out"
        return counts + tokens if self.prompt_tokens or self.reply_tokens else counts
