import json

import pytest

import fruitbowl
from fruitbowl import coach
from fruitbowl.coach import reviews
from fruitbowl.coach.base import Alternative, coach_of
from fruitbowl.engine.text.language import translations
from tests.coach.seats import NAMES, heard, hint, review
from tests.positions import finished, walk

TABLES = [
    ("fifty-fruity", 2, {}),
    ("fifty-fruity", 3, {"modules": "draft"}),
    ("fruit-passion", 1, {"set_aside": 80, "open_piles": [0]}),
    ("fruit-passion", 3, {"set_aside": 70, "open_piles": [0, 1, 2], "duplicates": "forgiven"}),
    ("death-by-cantaloupe", 2, {"target": 40, "shield": True}),
    ("death-by-cantaloupe", 4, {"turn_limit": 14}),
]


@pytest.mark.long
@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_every_decision_has_a_legal_hint_with_a_reason_in_both_languages(name, players, options):
    for state in walk(fruitbowl.load(name, players, **options).new(seed=1), 1):
        if state.actor is not None:
            given = hint(state)
            assert given.move in state.legal_moves()
            assert str(given.advice) != given.advice.render(translations("fr"))
            assert str(given.reason) != given.reason.render(translations("fr"))


@pytest.mark.long
@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_a_review_runs_from_the_deal_to_the_result(name, players, options):
    state = finished(name, players, seed=2, **options)
    found = review(state)
    made = [move for move in state.record()["moves"] if not move.startswith("deal")]
    assert list(found.chances) == sorted(found.chances)
    assert (min(found.chances), found.moves) == (0, len(made))
    start, end, winners = found.chances[0], found.chances[len(made)], state.outcome.winners
    if players == 1:
        assert end == state.outcome.scores
    else:
        assert all(sum(at) == pytest.approx(1, abs=0.01) for at in found.chances.values())
        assert 0.1 < min(start) <= max(start) < 0.9
        assert [seat for seat in range(players) if end[seat]] == (winners or [*range(players)])
    assert len(found.mistakes) <= reviews.MAX_MISTAKES
    assert len(found.notes) == len(found.openings) == players
    for went_well, to_try in found.openings:
        for words in (went_well, *to_try):
            assert str(words) != words.render(translations("fr"))
    for mistake in found.mistakes:
        assert str(mistake.reason) != mistake.reason.render(translations("fr"))


def test_only_the_seat_to_move_gets_a_hint():
    state = fruitbowl.load("death-by-cantaloupe").new(seed=0)
    for seat in (1, None):
        with pytest.raises(fruitbowl.UserError, match="whose turn"):
            coach.hint(state.game, heard(state, seat), state.view(seat), ["draw"], NAMES)


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(fruitbowl.UserError, match="not over"):
        review(fruitbowl.load("fruit-passion").new(seed=0))


@pytest.mark.parametrize(
    ("loss", "error", "mistakes"), [(0.2, 0.01, 6), (0.2, 0.07, 0), (0.01, 0.0, 0)]
)
def test_no_verdict_is_small_or_inside_its_noise(monkeypatch, loss, error, mistakes):
    state = finished("fruit-passion", set_aside=80)
    monkeypatch.setattr(
        coach_of(state.game), "judge", lambda *call: Alternative(call[-1], loss, error, "Why.")
    )
    assert len(review(state).mistakes) == mistakes


def test_only_the_winner_is_sent_on_to_a_stronger_opponent(monkeypatch):
    state = finished("death-by-cantaloupe", target=20)
    kind = coach_of(state.game)
    monkeypatch.setattr(kind, "judge", lambda *_: None)
    monkeypatch.setattr(kind.counter_class, "findings", lambda _: [])
    advice = [str(opening.to_try.advice) for opening in review(state).openings]
    assert [seat for seat in (0, 1) if "stronger" in advice[seat]] == state.outcome.winners


def test_a_very_long_game_gets_no_more_search_than_a_long_one(monkeypatch):
    state = fruitbowl.load("death-by-cantaloupe", turn_limit=3000).new(seed=0)
    while state.actor is not None:
        state.play(state.legal_actions()[-1])  # nobody ever banks
    judged, charted, kind = [], [], coach_of(state.game)
    monkeypatch.setattr(kind, "judge", lambda _, view, *__: judged.append(view.turns_played))
    monkeypatch.setattr(kind, "chances", lambda at: charted.append(at.step) or [0.5, 0.5])
    found = review(state)
    assert (len(judged), judged[-1]) == (reviews.MAX_JUDGED, 2999)
    assert 50 < len(charted) <= reviews.MAX_CHART_POINTS
    assert "the last 300 of its 3000 decisions" in str(found.scope)


@pytest.fixture
def command(tmp_path, run):
    def review(record, status=0):
        (tmp_path / "game.json").write_text(json.dumps(record))
        return run("review", tmp_path / "game.json", status=status)

    return review


@pytest.mark.parametrize(("name", "players", "options"), TABLES[::2])
def test_the_command_draws_a_chart_and_names_stay_text(command, name, players, options):
    names = ["[red]:smile:\x1b]0;x\x07", "%(name)s"][:players]
    out, _ = command(finished(name, players, seed=2, **options).record(names))
    assert "\x1b" not in out
    assert "\n[red]:smile: ]0;x\n" in out
    assert out.count(" |") == 4 * players
    assert "█" in out
    assert "Decisions that mattered" in out
    opening = out.partition(" |")[0]
    assert opening.count("Went well: ") == opening.count("To try: ") == players


def test_the_command_refuses_a_damaged_record(command):
    record = finished("fifty-fruity").record()
    record["moves"][2] = "keep first"
    out, err = command(record, status=2)
    assert out == ""
    assert "goes wrong at move 3" in err
