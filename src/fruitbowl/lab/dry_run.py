"""How many calls and tokens a run would take, found without making a call."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, cast

from fruitbowl import bots
from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.bots.llm.prompts import Prompter
from fruitbowl.bots.llm.settings import ModelSettings
from fruitbowl.engine.game import Game
from fruitbowl.engine.views import Event
from fruitbowl.lab.output.summary import TextReport, printable
from fruitbowl.lab.play.bot_games import play_block
from fruitbowl.lab.play.entries import Entry, Kind
from fruitbowl.lab.play.match import GameRange, Match

CHARACTERS_A_TOKEN = 3  # This is an estimate, since each model has its own tokenizer.
_SAMPLE_GAMES = 20
_STAND_IN = "medium"


@dataclass
class ModelCost:
    games: int = 0
    calls: int = 0
    prompt_tokens: int = 0
    longest_prompt_tokens: int = 0


@dataclass(frozen=True)
class DryRun:
    games: int
    models: dict[str, ModelCost]

    def to_dict(self) -> dict[str, Any]:
        calls = sum(cost.calls for cost in self.models.values())
        tokens = sum(cost.prompt_tokens for cost in self.models.values())
        return {"dry_run": True, "calls": calls, "prompt_tokens": tokens, **asdict(self)}

    def tables(self) -> TextReport:
        heading = f"Dry run: {self.games:,} games to play"
        if not self.models:
            return TextReport(heading, "No call to a language model is needed.", [], [], [])
        header = ["Model", "Games", "Calls", "Prompt tokens", "Longest prompt"]
        rows = [
            [printable(name), *(f"{count:,}" for count in asdict(cost).values())]
            for name, cost in self.models.items()
        ]
        method = (
            f"These are estimates, from up to {_SAMPLE_GAMES} games of each match in which "
            f"{_STAND_IN} stood in, at {CHARACTERS_A_TOKEN} characters a token. Replies come on "
            "top, and each bad reply is asked for again, twice at most."
        )
        return TextReport(heading, "No call was made.", [[header, *rows]], [], [method])


def dry_run(left: Sequence[GameRange]) -> DryRun:
    games_left: dict[Match, int] = defaultdict(int)
    for match, games in left:
        games_left[match] += len(games)
    models: dict[str, ModelCost] = defaultdict(ModelCost)
    for match, count in games_left.items():
        sample = min(match.games, _SAMPLE_GAMES)
        for name, lengths in _prompt_lengths(match, sample).items():
            cost, tokens = models[name], [length / CHARACTERS_A_TOKEN for length in lengths]
            cost.games += count
            cost.calls += round(len(tokens) * count / sample)
            cost.prompt_tokens += round(sum(tokens) * count / sample)
            cost.longest_prompt_tokens = round(max([cost.longest_prompt_tokens, *tokens]))
    return DryRun(sum(games_left.values()), dict(models))


def _prompt_lengths(match: Match, games: int) -> dict[str, list[int]]:
    """The characters of each prompt, by model, in some games that a stand-in plays for it."""
    lengths = {entry.name: list[int]() for entry in match.entries if entry.is_model}

    def replaced(entry: Entry) -> Entry:
        if not entry.is_model:
            return entry if entry.level == "random" else Entry.builtin(_STAND_IN)
        stand_in = partial(_StandIn, _prompter_of(entry, match.game), lengths[entry.name])
        return replace(entry, kind=Kind.CUSTOM, source=stand_in)

    if lengths:
        play_block(replace(match, entries=tuple(map(replaced, match.entries))), range(games))
    return lengths


def _prompter_of(entry: Entry, game: Game) -> Prompter:
    """A served model is not loaded, so that a dry run needs no key."""
    if entry.kind is Kind.SERVED_MODEL:
        return ModelSettings.read(str(entry.source)).prompter
    return cast(ModelBot, entry.factory(game, 0, 0)).prompter


class _StandIn(Bot):
    def __init__(
        self, prompter: Prompter, lengths: list[int], game: Game, seat: int, seed: int
    ) -> None:
        super().__init__(game, seat, seed)
        self._prompter, self._lengths = prompter, lengths
        self._seen: list[Event] = []
        self._player = bots.create(_STAND_IN, game, seat, seed)

    def observe(self, event: Event) -> None:
        self._seen.append(event)
        self._player.observe(event)

    def choose(self, view: Any, moves: Sequence[str]) -> str:
        if len(moves) > 1:
            prompt = self._prompter.prompt(self.game, view, self._seen, moves)
            self._lengths.append(len(prompt) + len(self._prompter.system or ""))
        return self._player.choose(view, moves)
