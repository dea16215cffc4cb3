"""The one place where bots are told their events and asked for their moves."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from fruitbowl.bots.base import Bot, BuiltinBot
from fruitbowl.engine.errors import ForbiddenMove, IllegalMove, UserError, quoted
from fruitbowl.engine.views import Event, Outcome

if TYPE_CHECKING:
    from fruitbowl.engine.game import State


class IllegalChoice(UserError):
    """A bot chose a move that it may not make. The move was not played."""

    move: object
    """What the bot returned."""
    reason: IllegalMove
    """Why the game refused it."""


class Driver:
    """Runs some bots through one game, and shows each only what its own seat sees.

    Seats that have no bot are yours to play. The driver notices which moves its bots have missed,
    so you can hand it a game at any point. For the next game, make a new driver.

    >>> from fruitbowl import bots, load
    >>> game = load("fruit-passion")
    >>> state = game.new(seed=1)
    >>> driver = bots.Driver([bots.create("easy", game, seat=1, seed=1)])
    >>> while driver.play(state) is None:
    ...     state.play(state.legal_moves()[0])
    >>> state.outcome.winners
    [1]

    An exception in a bot's own code passes through unchanged, and `running` then names the bot.

    Raises:
        UserError: If two bots have the same seat.
    """

    def __init__(self, bots: Iterable[Bot]) -> None:
        seated = list(bots)
        self.bots = {bot.seat: bot for bot in seated}
        """The bots by seat."""
        if len(self.bots) < len(seated):
            raise UserError("no-seat", "Two of these bots have the same seat.")
        self.running: Bot | None = None
        """The bot whose code is running, or whose code raised the last exception."""
        self._listeners = [bot.seat for bot in seated if type(bot).observe is not Bot.observe]
        self._compiled_turns: dict[int, Callable[[Any, State], None]] = {}
        self._observed_steps = 0
        self._replay: State | None = None

    def play(self, state: "State") -> Outcome | None:
        """Let the bots move until the game ends, or until a seat with no bot is to move.

        Returns the outcome, or None if the game is not over.

        Raises:
            IllegalChoice: If a bot chooses an illegal move.
        """
        while state.actor in self.bots:
            self.play_move(state)
        self.observe(state)
        return state.outcome

    def play_move(self, state: "State") -> None:
        """Have the bot whose turn it is make one move.

        Raises:
            IllegalChoice: If the bot chooses an illegal move.
            UserError: If no bot is to move.
        """
        seat: Any = state.actor
        if take_turn := self._compiled_turns.get(seat):
            if self._listeners:
                self.observe(state)
            take_turn(self.bots[seat], state)
        else:
            state.play(self.choose(state))

    def choose(self, state: "State") -> str:
        """Return the legal move that the bot whose turn it is chooses, without playing it.

        Raises:
            IllegalChoice: If the bot chooses an illegal move.
            UserError: If no bot is to move.
        """
        if (seat := state.actor) is None or seat not in self.bots:
            raise UserError("not-your-turn", "None of this driver's bots is to move.")
        self.observe(state)
        moves = state.legal_moves()
        # Choosing changes nothing in a built-in bot, so it need not be asked about a forced move.
        if len(moves) == 1 and isinstance(self.bots[seat], BuiltinBot):
            return moves[0]
        return self.choose_from_view(state.view(seat), moves, state.refusal)

    def observe(self, state: "State") -> None:
        """Tell each bot the events of its seat that it has not yet been told.

        The methods above call this themselves. Calling it twice does no harm.

        Raises:
            UserError: If the state is at an earlier move than the bots have seen.
        """
        missed = state.step - self._observed_steps
        if missed < 0:
            raise UserError("other-game", "These bots have seen later moves. Make a new driver.")
        if missed and self._listeners:
            if missed == len(state.last_moves()):
                self._observe_last_play(state)
            else:
                self._observe_by_replaying(state)
        self._observed_steps = state.step

    # The rest is private to Fruitbowl.

    def observe_events(self, seat: int, events: Iterable[Event]) -> None:
        """Tell one bot some events. This is for callers that have no `State`."""
        self.running = bot = self.bots[seat]
        for event in events:
            bot.observe(event)
        self.running = None

    def choose_from_view(
        self,
        view: Any,
        moves: Sequence[str],
        refusal: Callable[[str], IllegalMove | None] = lambda move: None,
    ) -> str:
        """Return one of `moves`, as the bot at `view.seat` chooses, or raise `IllegalChoice`.

        `refusal` can name the rule that an illegal move breaks.
        """
        self.running = bot = self.bots[view.seat]
        choice = bot.choose(view, list(moves))
        try:
            move = bot.game.move_name(choice)  # type: ignore[arg-type]
            if move not in moves:
                message = f"{quoted(move)} is not among its moves."
                raise refusal(move) or ForbiddenMove("not-now", message)
        except IllegalMove as reason:
            who = f"The bot {quoted(type(bot).__name__)} at seat {bot.seat}"
            error = IllegalChoice("bot-failed", f"{who} chose {quoted(choice)}. {reason}")
            error.move, error.reason = choice, reason
            raise error from None
        self.running = None
        return move

    def use_compiled_turns(self) -> None:
        """From now on, `play_move` runs the bots that are written as rules in compiled code.

        They need no views or events there, which is much quicker, but the kernel must be compiled.
        """
        from fruitbowl.bots.compiled import plays_compiled, take_turn

        compiled = [seat for seat, bot in self.bots.items() if plays_compiled(bot)]
        self._compiled_turns = dict.fromkeys(compiled, take_turn)
        self._listeners = [seat for seat in self._listeners if seat not in compiled]

    def _observe_last_play(self, state: "State") -> None:
        for seat in self._listeners:
            self.observe_events(seat, state.events(seat))

    def _observe_by_replaying(self, state: "State") -> None:
        """A state keeps only the events of its last play, so earlier ones need a replay."""
        from fruitbowl.engine import internals

        replay = self._replay = self._replay or state.game.new(deal=False)
        for action in internals.actions(state)[replay.step :]:
            replay.play(action)
            if replay.step > self._observed_steps:
                self._observe_last_play(replay)
