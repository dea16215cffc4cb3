"""Ending, conceding, pausing, taking back, and moving a seat."""

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.tables import commands as do
from tests.api import BLUFF, MEMORY, RACE, refused
from tests.tables.simulation import PACE, Simulation, token

WEEK = 7 * 24 * 3600


@pytest.fixture
def server():
    with Simulation() as simulation:
        yield simulation


def play(server, table, *verbs):
    """Make the actor's first legal move with each verb, from the actor's own device."""
    for verb in verbs:
        table = server.table(table.id)
        move = next(move for move in table.legal(table.actor) if move.startswith(verb))
        name = next(it for it in ("Ada", "Bo", "Cy") if table.actor in table.seats_of(token(it)))
        table = server.send(table.id, name, do.Move(step=table.step, move=move))
    return table


def here(server, table, *names):
    return [server.open_page(table.id, token(name)) for name in names]


def totals(server, name):
    (player,) = server.run(server.tables.players.on(token(name)))
    found = server.run(server.tables.statistics.figures(token(name), player.id)).totals
    return next(((it.played, it.won, it.lost, it.rated) for it in found if not it.rival), None)


def test_a_game_ends_when_everybody_agrees_and_nobody_has_won(server):
    table = server.started(RACE, ["Ada", "Bo", "Cy", "easy"])
    *_, watcher = here(server, table, "Ada", "Bo", "Cy", "Watcher")
    server.send(table.id, "Ada", do.ProposeEnd())
    assert server.send(table.id, "Bo", do.Agree()).phase == "playing"
    server.send(table.id, "Cy", do.Agree())
    lobby = server.table(table.id)
    assert (lobby.phase, lobby.names, lobby.setup.wins) == ("lobby", table.names, {})
    assert totals(server, "Bo") == (1, 0, 0, 0)
    assert watcher.frames[-1]["toast"] == "Ada ended the game. Nobody has won."
    server.restart()
    assert "Ada ended the game" in here(server, table, "Bo")[0].frames[0]["toast"]


def test_one_proposal_is_open_a_move_ends_it_and_a_refused_one_must_wait(server):
    table = server.started(MEMORY, ["Ada", "Bo"])
    here(server, table, "Ada", "Bo")
    asked = server.send(table.id, "Bo", do.ProposeEnd())
    assert server.send(table.id, "Bo", do.ProposeEnd()).revision == asked.revision
    with refused("proposal-open"):
        server.send(table.id, "Ada", do.ProposeEnd())
    server.send(table.id, "Ada", do.Refuse())
    with refused("refused"):
        server.send(table.id, "Bo", do.ProposeEnd())
    play(server, table, "take")
    server.send(table.id, "Bo", do.ProposeEnd())
    with refused("stale"):
        server.send(table.id, "Ada", do.Agree(revision=asked.revision))
    assert play(server, table, "take").setup.proposal is None


@pytest.mark.parametrize(("clock", "patience"), [(None, 60), ("no-hurry", WEEK)])
def test_whoever_is_away_for_too_long_has_no_say_but_whoever_is_there_has(server, clock, patience):
    table = server.started(MEMORY, ["Ada", "Bo", "Cy"])
    server.send(table.id, "Ada", do.SetClock(clock=clock))
    _, bo = here(server, table, "Ada", "Bo")
    server.send(table.id, "Ada", do.ProposeEnd())
    server.suspend(patience - 30)
    server.send(table.id, "Bo", do.Pause())
    server.wait(60)
    assert server.table(table.id).phase == "playing"
    server.close_pages([bo])
    server.wait(2)
    assert server.table(table.id).phase == "lobby"


def test_nobody_ends_a_game_over_days_while_the_other_is_merely_away(server):
    table = server.started(MEMORY, ["Ada", "Bo"])
    server.send(table.id, "Ada", do.SetClock(clock="no-hurry"))
    here(server, table, "Bo")
    server.send(table.id, "Bo", do.ProposeEnd())
    server.suspend(WEEK - 100)
    server.wait(30)
    assert server.table(table.id).phase == "playing"
    (summary,) = server.run(server.tables.tables_for_device(token("Ada")))
    assert summary.waits_for_answer({table.seats[0].player})


def test_with_two_players_a_concession_wins_the_game_for_the_other(server):
    table = server.started(RACE, ["Ada", "Bo"])
    (bo,) = here(server, table, "Bo")
    end = server.send(table.id, "Ada", do.Concede(seat=0))
    assert (end.phase, end.outcome.winners, end.setup.wins_of(end.seats[1])) == ("over", [1], 1)
    assert (totals(server, "Ada"), totals(server, "Bo")) == ((1, 0, 1, 1), (1, 1, 0, 1))
    assert "Ada concedes." in bo.frames[-1]["say"]


def test_with_more_a_bot_plays_the_seat_out_and_it_is_a_loss_whatever_the_bot_does(server):
    table = server.started(BLUFF, ["Ada", "Bo", "easy"])
    server.send(table.id, "Ada", do.Concede(seat=0))
    with refused("no-power"):
        server.send(table.id, "Ada", do.EndStandIn(seat=0))
    here(server, table, "Ada")
    while (table := server.table(table.id)).phase == "playing":
        server.wait(PACE) if table.bot_to_move else play(server, table, "")
    assert totals(server, "Ada") == (1, 0, 1, 1)
    assert totals(server, "Bo")[::3] == (1, 1)


@pytest.mark.parametrize(("turns", "expected"), [(2, None), (3, (1, 0, 1, 1))])
def test_putting_a_bot_game_away_costs_nothing_only_in_its_first_moves(server, turns, expected):
    table = server.started(RACE, ["Ada", "easy", "easy"])
    while table.turns.decisions < turns:
        server.wait(PACE) if table.bot_to_move else play(server, table, "")
        table = server.table(table.id)
    free = server.run(server.tables.put_away(table.id, token("Ada"), concede=False))
    assert free == (expected is None)
    server.run(server.tables.put_away(table.id, token("Ada"), concede=True))
    assert server.table(table.id).phase != "playing"
    assert totals(server, "Ada") == expected
    assert server.run(server.tables.tables_for_device(token("Ada"))) == []


def test_a_friends_game_comes_first_and_comes_back_when_it_waits_again(server):
    def front_page():
        return [it.id for it in server.run(server.tables.tables_for_device(token("Ada")))]

    table = server.started(MEMORY, ["Ada", "Bo"])
    for _ in range(25):
        server.wait(1)
        server.started(MEMORY, ["Ada", "easy"])
    assert (front_page()[0], len(front_page())) == (table.id, 26)
    play(server, table, "take")
    assert front_page()[-1] == table.id
    server.run(server.tables.put_away(table.id, token("Ada"), concede=False))
    assert table.id not in front_page()
    play(server, table, "take")
    assert front_page()[0] == table.id


def test_a_pause_stops_bots_and_people_and_outlives_a_restart(server):
    table = play(server, server.started(MEMORY, ["Ada", "easy"]), "take")
    server.send(table.id, "Ada", do.Pause())
    server.wait(10)
    server.restart()
    (ada,) = here(server, table, "Ada")
    server.wait(10)
    assert (server.table(table.id).step, ada.frames[-1]["paused"]) == (table.step, True)
    server.send(table.id, "Ada", do.Resume())
    server.wait(5)
    assert server.send(table.id, "Ada", do.Pause()).actor == 0
    assert ada.frames[-1]["legal"] == []
    with refused("paused"):
        play(server, table, "take")


def test_a_takeback_undoes_the_bots_replies_and_the_draw_that_the_page_made(server, monkeypatch):
    memories = []

    class Recorder(fruitbowl.Bot):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.seen = []
            memories.append(self.seen)

        def observe(self, event):
            self.seen.append(event)

        def choose(self, view, moves):
            return next(move for move in moves if move.startswith(("draw", "discard")))

    monkeypatch.setattr(bots, "create", lambda name, *arguments: Recorder(*arguments))
    before = play(server, server.started(RACE, ["Ada", "easy"]), "draw")
    slip = play(server, before, "discard")
    server.wait(4)
    play(server, before, "draw")
    after = server.send(before.id, "Ada", do.ProposeTakeback())
    assert (after.moves, after.view(0)) == (before.moves, before.view(0))
    with refused("stale"):  # The slip is sent again by a page that has not caught up.
        server.send(
            after.id, "Ada", do.Move(step=after.step, move=slip.moves[-1], revision=before.revision)
        )
    with refused("no-takeback"):
        server.send(after.id, "Ada", do.ProposeTakeback())

    play(server, after, "bank")
    server.wait(4)
    table = server.table(after.id)
    assert memories[-1] == table.history(1)[: len(memories[-1])]
    assert len(memories[-1]) > len(before.history(1))
    server.restart()
    rebuilt = server.table(after.id)
    assert (rebuilt.moves, rebuilt.setup.unrated_reasons) == (table.moves, ("takeback",))


def test_a_friend_must_agree_to_a_takeback_and_a_bots_move_does_not_end_the_question(server):
    before = play(server, server.started(RACE, ["Ada", "easy", "Bo"]), "draw")
    here(server, before, "Ada", "Bo")
    play(server, before, "discard")
    server.send(before.id, "Ada", do.ProposeTakeback())
    server.wait(4)
    assert play(server, before, "draw").setup.proposal
    assert server.send(before.id, "Bo", do.Agree()).moves == before.moves


def test_no_takeback_of_a_card_turned_up_or_after_another_person_or_with_a_program(server):
    drawn = play(server, server.started(MEMORY, ["Ada", "Bo"]), "draw")
    overtaken = play(server, server.started(RACE, ["Ada", "Bo"]), *["draw", "discard"] * 2)
    with_program = server.run(
        server.tables.create(RACE, ["human"] * 2, token("Ada"), autostart=True)
    )
    server.send(with_program.id, "Ada", do.Join(name="Ada"))
    server.send(with_program.id, "Rob", do.Join(name="Rob", in_browser=False))
    for table in (drawn, overtaken, play(server, with_program, "draw", "discard")):
        with refused("no-takeback"):
            server.send(table.id, "Ada", do.ProposeTakeback())


def test_a_latecomer_gets_a_bots_place_only_from_the_players_and_then_has_no_say(server):
    table = server.started(RACE, ["Ada", "random", "Bo"])
    here(server, table, "Ada", "Bo")
    (cy,) = server.send(table.id, "Cy", do.Join(name="Cy")).setup.bench
    with refused("no-power"):
        server.send(table.id, "Cy", do.ProposeNewcomer(seat=1, seat_id=cy.id))
    server.send(table.id, "Ada", do.ProposeNewcomer(seat=1, seat_id=cy.id))
    table = server.send(table.id, "Bo", do.Agree())
    assert (table.names, table.setup.unrated_reasons) == (["Ada", "Cy", "Bo"], ("bot-replaced",))
    with refused("no-power"):
        server.send(table.id, "Cy", do.ProposeEnd())


def test_a_bots_place_is_offered_again_after_the_move_that_follows_a_refusal(server):
    def is_offered():
        drawn = [it["regions"] for it in page.frames if "people" in it.get("regions", {})]
        return "propose-newcomer" in drawn[-1]["people"]

    table = server.started(RACE, ["Ada", "Bo", "random"])
    page, _ = here(server, table, "Ada", "Bo")
    (cy,) = server.send(table.id, "Cy", do.Join(name="Cy")).setup.bench
    server.send(table.id, "Ada", do.ProposeNewcomer(seat=2, seat_id=cy.id))
    server.send(table.id, "Bo", do.Refuse())
    assert not is_offered()
    play(server, table, "")
    assert is_offered()


def code_for_ada(server, table):
    """Bo and Cy agree to move the seat of Ada, who has kept them waiting."""
    here(server, table, "Bo", "Cy")
    server.wait(61)
    server.send(table.id, "Bo", do.ProposeSeatMove(seat_id=table.seats[0].id))
    with refused("not-released"):
        server.run(server.tables.passes.for_seat(token("Bo"), table.id, table.seats[0].id))
    server.send(table.id, "Cy", do.Agree())
    return server.run(server.tables.passes.for_seat(token("Bo"), table.id, table.seats[0].id))


def test_two_players_move_a_seat_but_not_its_history_or_role_and_it_can_be_taken_back(server):
    table = server.started(RACE, ["Ada", "Bo", "Cy"])
    server.run(server.tables.passes.redeem(token("New"), code_for_ada(server, table)))
    (old,) = here(server, table, "Ada")
    moved = server.table(table.id)
    assert (moved.seats_of(token("New")), old.frames[-1]["seat"]) == ((0,), None)
    assert moved.seats[0].player != table.seats[0].player
    assert not moved.is_host(token("New"))
    old.send("reclaim-seat", seat_id=table.seats[0].id)
    here(server, table, "New")
    back = server.table(table.id)
    assert (old.frames[-1]["seat"], back.seats_of(token("New"))) == (0, ())
    assert back.seats[0].player == table.seats[0].player


def test_a_seats_code_changes_nothing_once_its_player_is_back(server):
    table = server.started(RACE, ["Ada", "Bo", "Cy"])
    code = code_for_ada(server, table)
    here(server, table, "Ada")
    for _ in range(2):  # It is not spent, or the second answer would be that there is no such code.
        with refused("still-here"):
            server.run(server.tables.passes.redeem(token("New"), code))
    assert server.run(server.tables.players.on(token("New"))) == []


@pytest.mark.parametrize("seats", [["Ada", "Bo"], ["Ada", "Bo", "Kit@Bo"], ["Ada", "Bo", "easy"]])
def test_nobody_gets_a_seat_on_the_word_of_one_device(server, seats):
    table = server.started(RACE, seats, host="Bo")
    server.suspend(2 * WEEK)
    with refused("cannot-move"):
        server.send(table.id, "Bo", do.ProposeSeatMove(seat_id=table.seats[0].id))
    with refused("not-released"):
        server.run(server.tables.passes.for_seat(token("Bo"), table.id, table.seats[0].id))


def test_a_watcher_who_waits_at_a_game_over_days_gets_nothing(server):
    table = server.started(RACE, ["Ada", "Bo"])
    server.send(table.id, "Ada", do.SetClock(clock="no-hurry"))
    (watcher,) = here(server, table, "Watcher")
    watcher.send("join", value="Eve")
    before = server.table(table.id)
    server.wait(130)
    for command in ("act-as-host", "seat-pass", "stand-in", "propose-seat-move", "reclaim-seat"):
        watcher.send(command, seat=0, seat_id=table.seats[0].id)
        assert "refusal" in watcher.frames[-1]
    assert server.table(table.id).setup == before.setup


def test_a_pause_ends_when_the_last_person_who_could_resume_concedes(server):
    table = server.run(
        server.tables.create(RACE, ["human", "human", "easy"], token("Ada"), autostart=True)
    )
    server.send(table.id, "Ada", do.Join(name="Ada"))
    server.send(table.id, "Rob", do.Join(name="Rob", in_browser=False))
    server.send(table.id, "Ada", do.Pause())
    server.send(table.id, "Ada", do.Concede(seat=0))
    server.wait(10 * PACE)
    assert server.table(table.id).legal(1)
