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


@pytest.fixture(scope="module")
def hasty():
    """Let `hard` think briefly, where only the legality or the source of its moves matters."""
    from fruitbowl.games.death_by_cantaloupe.bots.hard import Hard as CantaloupeHard
    from fruitbowl.games.fruit_passion.bots.hard import Hard as PassionHard

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("fruitbowl.bots.searcher._WORLDS", 8)
        for hard in (CantaloupeHard, PassionHard):
            patch.setattr(hard, "work", 500)
        yield
