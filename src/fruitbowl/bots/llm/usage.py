"""What a language model's play has cost, and how much of it was not the model's own."""

from dataclasses import astuple, dataclass
from operator import add


@dataclass(slots=True)
class Usage:
    moves: int = 0  # that the model was asked for; it is not asked when only one is legal
    random_moves: int = 0  # of those, the ones that chance had to make
    calls: int = 0
    bad_replies: int = 0
    failed_calls: int = 0  # that brought no reply at all
    prompt_tokens: int = 0
    reply_tokens: int = 0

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
