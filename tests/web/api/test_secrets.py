"""Twin tests on every byte that the API sends: two games that differ only in a secret."""

from contextlib import ExitStack

import pytest

from tests.api import BLUFF, MEMORY, RACE, Api
from tests.serving import serving

SAY = "say 2 bananas, 1 banana"
HAND = ["apple-5", "pear-5", "grape-5", "cherry-5", "banana-5", "apple-10"]
OTHER = ["apple-15", "pear-15", "grape-15", "cherry-15", "banana-15", "pear-10"]
PROBES = [SAY, "keep first", "bank apple-15", "discard apple-5", "keep", "nonsense"]


@pytest.fixture(scope="module")
def transcript(tmp_path_factory):
    deals = []
    folder = tmp_path_factory.mktemp("secrets")

    def transcript(game, cards, moves, seat, late=False):
        """All that a seat (None: a watcher) can get from joining, listening, asking and trying."""
        deals[:] = [f"deal {card}" for card in cards]
        table = api.seated(game)
        token, told = table.tokens.get(seat), []
        with ExitStack() as stack:
            live = None if late else stack.enter_context(api.live(table.id, token))
            for move in [None, *moves]:
                now = api.turn(table)
                if move:
                    mover = table.tokens[now["actor"]]
                    now = api.move(table.id, mover, now["step"], move).raise_for_status().json()
                if live:
                    told.append(live.text())
        answers = [api.look(table.id, token), api.record(table.id), api.join(table.id, "Late")]
        if now["actor"] != seat:
            answers += [api.move(table.id, token, now["step"], move) for move in PROBES]
        for answer in answers:
            headers = [item for item in answer.headers.items() if item[0] != "date"]
            told.append((answer.status_code, headers, answer.content))
        with api.live(table.id, token) as again:
            return [*told, again.text()]

    with serving(folder, deal=lambda _: deals.pop(0)) as server, Api(server.url) as api:
        yield transcript


@pytest.mark.parametrize(
    ("game", "one", "other", "moves", "knower"),
    [
        (BLUFF, ["yellow-2", "coconut"], ["coconut", "yellow-1"], [], 1),
        (BLUFF, ["yellow-2", "coconut"], ["coconut", "yellow-1"], [SAY], 1),
        (BLUFF, ["yellow-2", "yellow-3"], ["yellow-3", "yellow-2"], [], 1),
        (MEMORY, ["fig-1", "fig-2"], ["fig-1", "coconut-3"], ["draw left"], 0),
        (RACE, [*HAND, *OTHER, "pear-5"], [*OTHER, *OTHER, "pear-5"], ["draw"], 0),
        (RACE, [*HAND, *OTHER, "pear-5"], [*HAND, *OTHER, "grape-10"], ["draw"], 0),
    ],
)
def test_only_the_seat_that_may_know_can_tell_twins_apart(
    transcript, game, one, other, moves, knower
):
    for seat in (0, 1, None):
        same = transcript(game, one, moves, seat) == transcript(game, other, moves, seat)
        assert same == (seat != knower)


@pytest.mark.parametrize("seat", [0, 1, None])
def test_coming_back_does_not_show_a_covered_card(transcript, seat):
    """One pile is secretly spoiled by a second 2; the other is sound."""
    moves = ["draw left", "keep"] * 3
    sound = ["coconut-5", "fig-1", "papaya-1", "fig-2"]
    spoiled = ["coconut-5", "fig-2", "papaya-1", "fig-2"]
    assert transcript(MEMORY, sound, moves, seat, late=True) == transcript(
        MEMORY, spoiled, moves, seat, late=True
    )
    assert transcript(MEMORY, sound, moves, seat) != transcript(MEMORY, spoiled, moves, seat)
