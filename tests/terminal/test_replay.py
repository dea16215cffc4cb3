import json
from pathlib import Path

from tests.positions import after, finished
from tests.terminal.keyboard import piped

EXAMPLE = Path(__file__).parent.parent / "fixtures/records/rulebook-example.json"


def replayed(folder, record, *flags, **environment):
    (folder / "game.json").write_text(json.dumps(record))
    return piped(folder, "replay", "game.json", *flags, **environment)


def test_the_rulebooks_example(tmp_path):
    result = json.loads(piped(tmp_path, "replay", EXAMPLE, "--json").stdout)
    assert (result["scores"], result["winners"]) == ([18, 16, 19], [2])
    story = piped(tmp_path, "replay", EXAMPLE).stdout
    assert "Kiki keeps 1 yellow banana, and Grigri gets 5 yellow bananas." in story
    assert story.endswith("Jojo wins!\n")


def test_an_unfinished_game_is_checked_without_spoiling_it(tmp_path):
    record = after("fruit-passion", "deal fig-4; take; deal fig-2; take", players=1).record()
    shown = replayed(tmp_path, record).stdout
    assert "#2" in shown
    assert "fig 4" not in shown
    assert "--resume game.json" in shown
    assert json.loads(replayed(tmp_path, record, "--json").stdout)["scores"] is None


def test_names_stay_text_in_any_encoding(tmp_path):
    record = finished("fruit-passion").record(["[red]Zoë[/]\x1b]0;x\x07", ":smile: 🍌"])
    shown = replayed(tmp_path, record, PYTHONIOENCODING="ascii").stdout
    assert "[red]Zo?[/]" in shown
    assert ":smile: ?" in shown
    assert "\x1b" not in shown


def test_a_damaged_record_names_the_move(tmp_path):
    record = finished("fifty-fruity").record()
    del record["moves"][2]
    done = replayed(tmp_path, record, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "at move 3" in done.stderr
