import io
import sys

import pytest

from fruitbowl.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """Run the `fruitbowl` command in this process, check its status, and give what it printed."""

    def run(*arguments, status=0, typed=""):
        monkeypatch.setattr(sys, "argv", ["fruitbowl", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        assert stop.value.code == status, printed.err
        return printed

    return run
