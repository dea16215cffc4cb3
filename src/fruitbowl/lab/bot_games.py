"""Games among bots, each of which is told only its seat's view and events."""

from fruitbowl.bots import custom
from fruitbowl.bots.base import Bot, BuiltinBot
from fruitbowl.bots.compiled import compiled_bots, plays_compiled, take_turn
from fruitbowl.bots.llm.player import ModelBot
from fruitbowl.engine.compiler.structs import Structs
from fruitbowl.engine.errors import IllegalMove, UserError, quoted
from fruitbowl.engine.formats.json_lines import json_line
from fruitbowl.engine.game import State
from fruitbowl.lab.compiled_games import pick
from fruitbowl.lab.match import DEALER, FIRST_SEAT, RANDOM, Match, seat_of
from fruitbowl.lab.monitor import Monitor
from fruitbowl.lab.tally import Tally, blank_results


def play_block(
    match: Match, games: range, monitor: Monitor | None, records: list[str] | None = None
) -> Tally:
    """The same bots play the whole block, and may learn as they go. `records` gets its lines."""
    players = match.game.players
    results = blank_results(len(games), players)
    table = _Table(match)
    played = 0
    for number, dice in zip(games, match.dice(games), strict=True):
        if monitor and monitor.stopped and (number % players == 0 or not played):
            break
        results[played] = table.play(number, dice)
        played += 1
        if match.recorded and records is not None:
            records.append(json_line(table.state.record(match.names(number))))
        if monitor:
            monitor.tick()
    tally = Tally.of(results[:played], games.start)
    tally.learning = any(type(bot).new_game is not Bot.new_game for bot in table.bots.values())
    tally.usage = {at: bot.usage for at, bot in table.bots.items() if isinstance(bot, ModelBot)}
    return tally


class _Table:
    """`random` seats roll their own dice, and compiled bots are seated anew for each game.

    So both play as they do in a match that is compiled throughout.
    """

    state: State  # the latest game

    def __init__(self, match: Match) -> None:
        self.match = match
        self.bots: dict[int, Bot] = {}  # by entry
        self._compiled = compiled_bots(match.game)
        self._running: int | None = None  # the entry whose code is running

    def play(self, number: int, dice: Structs) -> list[int]:
        """Give the game's row of results."""
        try:
            return self._play(self._seat(number, dice), dice)
        except (Exception, SystemExit) as error:
            if self._running is None or self._is_ours(self._running):
                raise
            name, seat = (
                self.match.entries[self._running],
                self._seat_of(self._running, number),
            )
            cause = (
                error
                if isinstance(error, _BadChoice)
                else f"crashed. {custom.describe_error(error)}"
            )
            where = f"In game {number + 1} with --seed {self.match.seed}"
            raise UserError("bot-failed", f"{where}, {name} at seat {seat} {cause}") from error

    def _is_ours(self, entry: int) -> bool:
        """A fault in one of our bots is not the user's mistake, and keeps its traceback."""
        bot = self.bots.get(entry)
        return isinstance(bot, BuiltinBot) and type(bot).__module__.startswith("fruitbowl.")

    def _seat_of(self, entry: int, number: int) -> int:
        return seat_of(entry, number, self.match.game.players)

    def _seat(self, number: int, dice: Structs) -> dict[int, int]:
        """Make the bots, or move them on by one seat. Give the entry at each bot's seat."""
        game, entries = self.match.game, {}
        for entry, name in enumerate(self.match.entries):
            if name == RANDOM:
                continue
            self._running, seat = entry, self._seat_of(entry, number)
            entries[seat] = entry
            if entry in self.bots and name not in self._compiled:
                self.bots[entry].new_game(game, [*range(1, game.players), 0])
            else:
                seed = int(dice[FIRST_SEAT + seat]["state"])
                self.bots[entry] = custom.bot_factory(name, game)(game, seat, seed)
        self._running = None
        return entries

    def _play(self, entries: dict[int, int], dice: Structs) -> list[int]:
        self.state = state = self.match.game.new(seed=int(dice[DEALER]["state"]))
        listeners = [
            (seat, entry, self.bots[entry].observe)
            for seat, entry in entries.items()
            if type(self.bots[entry]).observe is not Bot.observe
            and not plays_compiled(self.bots[entry])
        ]
        decisions = 0
        while True:
            for seat, self._running, observe in listeners:
                for event in state.events(seat):
                    observe(event)
            if (actor := state.actor) is None:
                break
            self._running = entries.get(actor)
            if self._running is None:
                actions = state.legal_actions()
                state.play(actions[pick(dice, actor, len(actions))])
            elif plays_compiled(bot := self.bots[self._running]):
                take_turn(bot, state)
            else:
                _play_choice(state, bot.choose(state.view(actor), state.legal_moves()))
            decisions += 1
        self._running, outcome = None, state.outcome
        assert outcome is not None
        return [decisions, sum(1 << seat for seat in outcome.winners), *outcome.scores]


class _BadChoice(Exception):
    pass


def _play_choice(state: State, move: str) -> None:
    try:
        state.play(move)
    except IllegalMove as error:
        legal = state.legal_moves()
        offered = "; ".join(legal[:8]) + ("; …" if len(legal) > 8 else "")
        raise _BadChoice(f"chose {quoted(move)}. {error} Its moves were: {offered}") from None
