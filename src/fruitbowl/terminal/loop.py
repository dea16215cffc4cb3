"""One game at one keyboard, with any mix of people and bots."""

import secrets
import sys
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from fruitbowl import coach
from fruitbowl.boards.terminal import Menu
from fruitbowl.bots import Driver, is_getting_ready
from fruitbowl.bots.base import Bot
from fruitbowl.bots.llm.transcripts import WriteLine, transcribe
from fruitbowl.engine.compiler import NotCompiled, background, run_if_compiled
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.game import State
from fruitbowl.engine.views import Event
from fruitbowl.games import replay_steps
from fruitbowl.games.manifest import manifest_of
from fruitbowl.terminal.screen import Screen
from fruitbowl.terminal.seating import reporting_bot_errors

HELP = "Type a number, a move such as {example}, {hint}or quit to save. Enter goes back."


class GameLoop:
    """Shows each person only their own view."""

    def __init__(
        self,
        state: State,
        seats: Sequence[str],
        names: Sequence[str],
        bots: Mapping[int, Bot],
        screen: Screen,
        write_call: WriteLine | None = None,
    ) -> None:
        self._write_call, self._game_id = write_call, secrets.token_hex(6)
        self.state, self.names, self.bots, self.screen = state, names, bots, screen
        self.game, self.seats = state.game, seats
        self.renderer = manifest_of(self.game).terminal()
        people = [seat for seat in range(self.game.players) if seat not in bots]
        self._drivers = {seat: Driver([bot]) for seat, bot in bots.items()}
        self.shared = len(people) > 1
        self.viewer = people[0] if len(people) == 1 else None
        self.news: dict[int | None, deque[list[str]]] = {
            seat: deque(maxlen=self.renderer.NEWS) for seat in (None, *people)
        }

    def play(self, pace: float, after_move: Callable[[], None]) -> None:
        """Play to the end. A person who quits raises `EOFError`, as the end of input does."""
        self._record_news()
        self._let_ready_bots_observe()
        while (seat := self.state.actor) is not None:
            if seat in self.bots:
                self._bot_moves(seat, pace)
            else:
                self._person_moves(seat)
            after_move()
            self._record_news()
            self._let_ready_bots_observe()

    def _is_getting_ready(self, seat: int) -> bool:
        return is_getting_ready(self.seats[seat], self.game)

    def _let_ready_bots_observe(self) -> None:
        """A bot may need a kernel even to observe. Nobody waits for that until it must move."""
        for seat, driver in self._drivers.items():
            if not self._is_getting_ready(seat):
                with reporting_bot_errors():
                    driver.observe(self.state)

    @property
    def last_news(self) -> list[str]:
        """The public announcements of the last move.

        It is empty for a pipe, which has printed them.
        """
        return self.news[None][-1] if self.screen.redraws and self.news[None] else []

    def _record_news(self) -> None:
        for viewer, news in self.news.items():
            if lines := self._announce(self.state.events(viewer)):
                news.append(lines)
                if viewer == self.viewer and not self.screen.redraws:
                    self.screen.say(*lines)

    def _announce(self, events: Sequence[Event]) -> list[str]:
        return [str(line) for event in events if (line := self.game.announce(event, self.names))]

    def _bot_moves(self, seat: int, pace: float) -> None:
        """Play a bot's move.

        Its thinking time is part of the pause, so the delay reveals nothing.
        """
        due = time.monotonic() + pace
        if self.shared:
            self.viewer = None
        moves = self.state.legal_moves()
        automatic = self._is_automatic(moves)
        doing = "getting ready" if self._is_getting_ready(seat) else "thinking"
        if self.screen.redraws and not automatic:
            self._show(Text(f"{self.names[seat]} is {doing}...", "dim"))
        if write := self._write_call:
            transcribe(self.bots[seat], self.names[seat], self._game_id, self.state.step, write)
        with reporting_bot_errors():
            move = self._drivers[seat].choose(self.state)
            if not automatic:
                time.sleep(max(0, due - time.monotonic()))
            self.state.play(move)

    def _person_moves(self, seat: int) -> None:
        if self.viewer != seat:
            self._hand_over(seat)
        moves = self.state.legal_moves()
        if self._is_automatic(moves):
            self.state.play(moves[0])
            return
        menu = first = self.renderer.menu(self.game, self.state.view(seat), moves, self.names)
        note, redraw = "", True
        while True:
            typed = self._ask(seat, menu, note, redraw)
            choice, note, redraw = menu.pick(typed), "", False
            if isinstance(choice, Menu):
                menu = choice
            elif not typed:
                menu = first
            elif not (note := self._handle_command(seat, choice or typed, moves)):
                return

    def _handle_command(self, seat: int, typed: str, moves: Sequence[str]) -> str:
        """Play a typed move and return "". For any other input, return the reply to show."""
        if typed.lower() in ("quit", "q", "exit"):
            raise EOFError
        if typed.lower() in ("help", "?"):
            hint = "hint, " if manifest_of(self.game).has_coach else ""
            return HELP.format(example=f'"{moves[0]}"', hint=hint)
        if typed.isdigit():
            return "That number is not on the menu."
        try:
            if typed.lower() == "hint":
                return self._hint(seat, moves)
            self.state.play(typed)
        except UserError as error:
            return str(error)
        return ""

    def _hint(self, seat: int, moves: Sequence[str]) -> str:
        seen = [event for past in replay_steps(self.state.record()) for event in past.events(seat)]
        ask = partial(coach.hint, self.game, seen, self.state.view(seat), moves, self.names)
        compiler = background.current_compiler()
        # Input from a pipe cannot ask again later, so wait for the hint.
        if compiler is None or not sys.stdin.isatty():
            with self.screen.waiting("The coach is getting ready..."):
                hint = ask()
        else:
            try:
                hint = run_if_compiled(ask)
            except NotCompiled as missing:
                # This compiles any further kernels that the hint needs.
                compiler.later(missing.ready, ask)
                return "The coach is getting ready. Play on, or ask again in a few seconds."
        return f"{hint.advice}. {hint.reason}"

    def _ask(self, seat: int, menu: Menu, note: str, with_board: bool) -> str:
        parts = [menu.draw(compact=self.screen.redraws), *([Text(note, "yellow")] if note else [])]
        if with_board or self.screen.redraws:
            self._show(*parts)
        else:
            self.screen.show(*parts)
        return self.screen.ask(f"{self.names[seat]} (number, move or help)> ")

    def _hand_over(self, seat: int) -> None:
        """Cover every secret until the next person has the keyboard."""
        self.viewer = None
        message = f"Pass the keyboard to {self.names[seat]}."
        if self.screen.redraws and sys.stdin.isatty():
            self._show(Text(message, "bold reverse"))
            if self.screen.ask("Press Enter when nobody else is looking. ").lower() == "quit":
                raise EOFError
        elif not self.screen.redraws:
            self.screen.say(message)
        self.viewer = seat

    def _show(self, *below: RenderableType) -> None:
        board = self.renderer.board(self.game, self.state.view(self.viewer), self.names)
        if self.screen.redraws:
            news = [line for lines in self.news[self.viewer] for line in lines]
            title = Text(self.game.listing.title, "bold")
            while len(news) > 1 and not self.screen.fits(title, board, _spaced(news), *below):
                del news[0]
            self.screen.show(title, board, _spaced(news), *below)
        else:
            self.screen.show(board, *below)

    def _is_automatic(self, moves: Sequence[str]) -> bool:
        return len(moves) == 1 and moves[0] in self.renderer.AUTOMATIC


def _spaced(lines: Sequence[str]) -> Text:
    return Text("\n".join(("", *lines, "")))
