"""Games among bots, each of which is told only its seat's view and events."""

from collections import defaultdict

from fruitbowl.bots import custom
from fruitbowl.bots.base import Bot, BuiltinBot, derive_seed
from fruitbowl.bots.compiled import compiled_bots
from fruitbowl.bots.driver import Driver, IllegalChoice
from fruitbowl.bots.llm.player import ModelBot, ModelUnavailable
from fruitbowl.bots.llm.transcripts import WriteLine, transcribe
from fruitbowl.bots.llm.usage import Usage
from fruitbowl.engine.compiler.structs import Structs
from fruitbowl.engine.errors import UserError, quoted
from fruitbowl.engine.formats.json_lines import json_line
from fruitbowl.engine.game import State
from fruitbowl.lab.play.compiled_games import random_action_index
from fruitbowl.lab.play.entries import RANDOM
from fruitbowl.lab.play.match import DEALER, FIRST_SEAT, Match, seat_of
from fruitbowl.lab.play.monitor import Monitor
from fruitbowl.lab.stats.tally import Tally, blank_results


def play_block(
    match: Match,
    games: range,
    monitor: Monitor | None = None,
    write_record: WriteLine | None = None,
    write_call: WriteLine | None = None,
) -> Tally:
    """The same bots play all of these games, and may learn as they go."""
    players = match.game.players
    results = blank_results(len(games), players)
    table = _Table(match, write_call)
    played = 0
    for number, dice in zip(games, match.dice(games), strict=True):
        if monitor and monitor.stopped and (number % players == 0 or not played):
            break
        results[played] = table.play(number, dice)
        played += 1
        if write_record:
            write_record(table.record())
        if monitor:
            monitor.tick()
    tally = Tally.of(results[:played], games.start, ranked=match.ranked)
    tally.learning = any(map(_learns, table.bots.values()))
    tally.usage = dict(table.usage)
    return tally


def _learns(bot: Bot) -> bool:
    return type(bot).new_game is not Bot.new_game


class _Table:
    """`random` seats roll their own dice, and compiled bots are seated anew for each game.

    So both play as they do in a match that is compiled throughout.
    """

    # These attributes are set anew for each game.
    _state: State
    _number: int
    _random_moves: list[int]

    def __init__(self, match: Match, write_call: WriteLine | None) -> None:
        self.match, self._write_call = match, write_call
        self.bots: dict[int, Bot] = {}  # The key is the entry's index.
        self.usage: dict[int, Usage] = defaultdict(Usage)  # The key is the entry's index.
        self._compiled = compiled_bots(match.game)
        # While a bot is being seated, this is its entry, so that an exception can be blamed on it.
        self._seating: int | None = None
        self._driver: Driver | None = None

    def play(self, number: int, dice: Structs) -> list[int]:
        """Play a game, and return its row of results."""
        self._number, self._random_moves = number, []
        try:
            return self._play(self._seat_bots(dice), dice)
        except ModelUnavailable:
            raise
        except (Exception, SystemExit) as error:
            entry = self._running_entry()
            if entry is None or self._is_ours(entry):
                raise
            where = f"In game {number + 1} with --seed {self.match.seed}"
            who = f"{self.match.entries[entry].name} at seat {self._seat_of(entry)}"
            raise UserError("bot-failed", f"{where}, {who} {self._fault(error)}") from error

    def record(self) -> str:
        record = self._state.record(self.match.names(self._number))
        if self.match.has_model:
            record |= {"id": self.match.game_id(self._number), "random_moves": self._random_moves}
        return json_line(record)

    def _is_ours(self, entry: int) -> bool:
        """A fault in one of our bots is not the user's mistake, and keeps its traceback."""
        bot = self.bots.get(entry)
        return isinstance(bot, BuiltinBot) and type(bot).__module__.startswith("fruitbowl.")

    def _seat_of(self, entry: int) -> int:
        return seat_of(entry, self._number, self.match.game.players)

    def _seat_bots(self, dice: Structs) -> dict[int, int]:
        """Make the bots, or move them on by one seat. Return the entry at each bot's seat."""
        game, entries = self.match.game, {}
        for index, entry in enumerate(self.match.entries):
            if entry.level == RANDOM.level:
                continue
            self._seating, seat = index, self._seat_of(index)
            entries[seat], bot = index, self.bots.get(index)
            if bot is None or entry.level in self._compiled:
                bot = entry.factory(game, seat, int(dice[FIRST_SEAT + seat]["state"]))
            elif isinstance(entry.source, str | type) or _learns(bot):
                bot.new_game(game, [*range(1, game.players), 0])
            else:  # `Bot.new_game` would lose the arguments that the factory adds.
                bot = entry.factory(game, seat, derive_seed(bot.seed, "next game"))
            # A user's `__init__` may not have passed the game and the seat on to `Bot`.
            bot.game, bot.seat = game, seat
            if isinstance(bot, ModelBot):
                bot.usage = self.usage[index]
            self.bots[index] = bot
        self._seating = None
        return entries

    def _play(self, entries: dict[int, int], dice: Structs) -> list[int]:
        self._state = state = self.match.game.new(seed=int(dice[DEALER]["state"]))
        self._driver = driver = Driver(self.bots.values())
        driver.use_compiled_turns()
        decisions = 0
        driver.observe(state)
        while (actor := state.actor) is not None:
            if actor not in entries:
                actions = state.legal_actions()
                state.play(actions[random_action_index(dice, actor, len(actions))])
            elif isinstance(bot := driver.bots[actor], ModelBot):
                self._play_model(driver, bot, self.match.entries[entries[actor]].name)
            else:
                driver.play_move(state)
            driver.observe(state)
            decisions += 1
        outcome = state.outcome
        assert outcome is not None
        return [decisions, sum(1 << seat for seat in outcome.winners), *outcome.scores]

    def _play_model(self, driver: Driver, bot: ModelBot, name: str) -> None:
        step, before = self._state.step, bot.usage.random_moves
        if self._write_call:
            transcribe(bot, name, self.match.game_id(self._number), step, self._write_call)
        driver.play_move(self._state)
        if bot.usage.random_moves > before:
            self._random_moves.append(step)

    def _running_entry(self) -> int | None:
        """The entry whose code raised the last exception, if any."""
        running = self._driver and self._driver.running
        return next((at for at, bot in self.bots.items() if bot is running), self._seating)

    def _fault(self, error: BaseException) -> str:
        if not isinstance(error, IllegalChoice):
            return f"crashed. {custom.describe_error(error)}"
        legal = self._state.legal_moves()
        offered = "; ".join(legal[:8]) + ("; …" if len(legal) > 8 else "")
        return f"chose {quoted(error.move)}. {error.reason} Its moves were: {offered}"
