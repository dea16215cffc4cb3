import json
from pathlib import Path

from tests.positions import after, finished
from tests.terminal.keyboard import piped

EXAMPLE = Path(__file__).parent.parent / "fixtures/records/rulebook-example.json"


def stored(record):
    Path("game.json").write_text(json.dumps(record))
    return "game.json"


def test_the_rulebooks_example(run):
    result = json.loads(run("replay", EXAMPLE, "--json").out)
    assert (result["scores"], result["winners"]) == ([18, 16, 19], [2])
    story = run("replay", EXAMPLE).out
    assert "Kiki keeps 1 yellow banana, and Grigri gets 5 yellow bananas." in story
    assert story.endswith("Jojo wins!\n")


def test_an_unfinished_game_is_checked_without_spoiling_it(run):
    file = stored(after("fruit-passion", "deal fig-4; take; deal fig-2; take", players=1).record())
    shown = run("replay", file).out
    assert "#2" in shown
    assert "fig 4" not in shown
    assert "--resume game.json" in shown
    assert json.loads(run("replay", file, "--json").out)["scores"] is None


def test_names_stay_text_in_any_encoding(tmp_path):
    file = stored(finished("fruit-passion").record(["[red]Zoë[/]\x1b]0;x\x07", ":smile: 🍌"]))
    shown = piped(tmp_path, "replay", file, PYTHONIOENCODING="ascii").stdout
    assert "[red]Zo?[/]" in shown
    assert ":smile: ?" in shown
    assert "\x1b" not in shown


def test_a_damaged_record_names_the_move(run):
    record = finished("fifty-fruity").record()
    del record["moves"][2]
    done = run("replay", stored(record), "--json", status=2)
    assert done.out == ""
    assert "at move 3" in done.err
