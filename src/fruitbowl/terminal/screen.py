"""Where a game is shown: a terminal that is redrawn, or a pipe that gets plain lines."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.text import Text

# The usual ESC[2J would leave the erased cards in some terminals' scrollback.
_ERASE = "\x1b[H\x1b[J"


class Screen:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.redraws = sys.stdout.isatty() and not self.console.is_dumb_terminal

    @contextmanager
    def alternate_screen(self) -> Iterator[None]:
        """Use the terminal's alternate screen, so that no card stays in the scrollback."""
        if not self.redraws:
            yield
            return
        self.console.set_alt_screen(True)
        try:
            yield
        finally:
            self.console.file.write(_ERASE)
            self.console.set_alt_screen(False)

    @contextmanager
    def waiting(self, message: str) -> Iterator[None]:
        """Say on standard error what we are waiting for, if it takes long enough to notice."""
        timer = threading.Timer(1.5, print, (message,), {"file": sys.stderr})
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def fits(self, *parts: RenderableType) -> bool:
        """Return whether these parts leave two lines free for the prompt and the answer."""
        return len(self.console.render_lines(Group(*parts))) <= self.console.height - 2

    def show(self, *parts: RenderableType) -> None:
        """Replace what is on a terminal, or add to a pipe."""
        with self.console.capture() as frame:
            self.console.print(Group(*parts))
        self.console.file.write((_ERASE if self.redraws else "\n") + frame.get())
        self.console.file.flush()

    def say(self, *lines: str) -> None:
        """Add lines that are never wrapped, so that they can be copied."""
        for line in lines:
            self.console.print(line, soft_wrap=True)

    def ask(self, prompt: str) -> str:
        """Read a line, or raise `EOFError`."""
        self.console.print(Text(prompt, "bold"), end="" if sys.stdin.isatty() else "\n")
        return input().strip()
