"""`fruitbowl` behind a pipe, or in a pseudo-terminal with an emulated screen."""

import os
import subprocess
import sys

import pexpect
import pyte

ENTER_PRIVATE, LEAVE_PRIVATE = "\x1b[?1049h", "\x1b[?1049l"
ASKS, COVERED = r"help\)> ", "nobody else is looking"


def piped(folder, *arguments, typed="", encoding="utf-8", **environment):
    return subprocess.run(
        [sys.executable, "-m", "fruitbowl", *map(str, arguments)],
        input=typed,
        cwd=folder,
        env={**os.environ, **environment},
        capture_output=True,
        encoding=encoding,
    )


class Terminal:
    def __init__(self, folder, *arguments, **environment):
        plain = {name: value for name, value in os.environ.items() if "COLOR" not in name}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "fruitbowl", *arguments, "--pace", "0"],
            cwd=str(folder),
            env={**plain, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", **environment},
            dimensions=(24, 80),
            encoding="utf-8",
            timeout=200,
        )
        self.child.delaybeforesend = None
        self.screen = pyte.HistoryScreen(80, 24)
        self.stream = pyte.Stream(self.screen)
        self.output = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    def wait(self):
        """Read up to the next prompt, and name it: ASKS, COVERED, or None at the end."""
        prompt = (ASKS, COVERED, None)[self.child.expect([ASKS, COVERED, pexpect.EOF])]
        text = self.child.before + (self.child.after if prompt else "")
        self.output += text
        self.stream.feed(text)
        return prompt

    def type(self, line):
        self.child.sendline(line)
        return self.wait()

    @property
    def shown(self):
        return "\n".join(self.screen.display)

    @property
    def scrollback(self):
        """What was written outside the alternate screen."""
        before, _, rest = self.output.partition(ENTER_PRIVATE)
        return before + rest.partition(LEAVE_PRIVATE)[2]
