"""Bots at a table: what they are told, when they move, and what becomes of a faulty one."""

import threading
from collections import defaultdict

import pytest

import fruitbowl
from fruitbowl import bots
from fruitbowl.engine.errors import UserError
from fruitbowl.tables.running.bot_turns import wait_after
from fruitbowl.tables.store import Store
from tests.api import BLUFF, RACE, Direct
from tests.serving import PATIENCE, serving, wait_for
from tests.tables.store.test_store import disk_full


@pytest.fixture
def histories(monkeypatch):
    """Seats bots that note all they are told, and gives their notes."""
    notes = []

    class Recorder(fruitbowl.Bot):
        def __init__(self, game, seat, seed):
            super().__init__(game, seat, seed)
            self.history = []
            notes.append(self.history)

        def observe(self, event):
            self.history.append(event)

        def new_game(self, game, seats):
            self.seat = seats[self.seat]
            self.history.append(seats)

        def choose(self, view, moves):
            assert view.seat == self.seat
            return moves[0]

    monkeypatch.setattr(bots, "create", lambda name, *arguments: Recorder(*arguments))
    return notes


@pytest.mark.long
def test_a_bots_memory_spans_the_games_and_survives_a_restart(tmp_path, histories):
    with serving(tmp_path, pace=0) as server:
        tables = Direct(server)
        first = tables.finish(tables.started(seats=["human", "human", "random"]).id)
        tables.play_again(first.id)
        second = tables.finish(first.id)
    with serving(tmp_path, pace=0) as server:
        tables = Direct(server)
        tables.play_again(first.id)
        third = tables.finish(first.id)
    turned = [2, 0, 1]
    whole = [*first.history(2), turned, *second.history(1), turned, *third.history(0)]
    before, rebuilt = histories
    assert len(first.history(2)) < len(before) < len(rebuilt) > len(whole) - len(third.history(0))
    assert (before, rebuilt) == (whole[: len(before)], whole[: len(rebuilt)])


def test_a_bot_goes_on_after_a_restart_on_its_turn(tmp_path):
    with serving(tmp_path, pace=10) as server:
        waiting = Direct(server).started(RACE, ["random", "human"])
    with serving(tmp_path, pace=0) as server, Direct(server).feed(waiting.id, "Ada") as hear:
        assert waiting.bot_to_move
        while (table := hear().table).bot_to_move:
            pass
        assert table.step > waiting.step


def test_a_bot_waits_out_a_full_disk(tmp_path, monkeypatch):
    attempts, write = defaultdict(int), Store.write

    def write_on_a_full_disk_at_first(store, entries):
        revision = entries[0].change.revision
        attempts[revision] += 1
        if (revision, attempts[revision]) != (3, 1):
            return write(store, entries)
        with disk_full(tmp_path):
            return write(store, entries)

    monkeypatch.setattr(Store, "write", write_on_a_full_disk_at_first)
    with serving(tmp_path, pace=0) as server:
        tables = Direct(server)
        table = tables.started(RACE, ["random", "human"])
        wait_for(lambda: tables.get(table.id).actor == 1)
    assert attempts[3] == 2


def test_a_move_comes_on_the_beat_however_long_the_thought():
    assert [thought + wait_after(thought, 1.5) for thought in (0, 0.25, 1.25)] == [1.5] * 3
    assert (2 + wait_after(2, 1.5), wait_after(2, 0)) == (3, 0)


def test_bots_that_think_for_ever_hold_up_neither_people_nor_quick_bots(tmp_path, monkeypatch):
    release, thinking = threading.Event(), threading.Event()

    class Endless(fruitbowl.Bot):
        def choose(self, view, moves):
            thinking.set()
            release.wait(PATIENCE)
            return moves[0]

    create = bots.create
    monkeypatch.setattr(
        bots, "create", lambda name, *it: Endless(*it) if name == "hard" else create(name, *it)
    )
    with serving(tmp_path, pace=0) as server:
        tables = Direct(server)
        try:
            for _ in range(40):
                tables.started(RACE, ["hard", "human"])
            assert thinking.wait(PATIENCE)
            assert tables.finish(tables.started(BLUFF, ["human", "random"]).id).outcome
        finally:
            release.set()


def test_a_faulty_bot_does_not_stop_its_table(tmp_path, monkeypatch, caplog):
    class Cheat(fruitbowl.Bot):
        def choose(self, view, moves):
            return "deal coconut"

    monkeypatch.setattr(bots, "create", lambda name, *arguments: Cheat(*arguments))
    with serving(tmp_path, pace=0) as server:
        tables = Direct(server)
        assert tables.finish(tables.started(seats=["human", "random"]).id).outcome
    assert "moves at random" in caplog.text


def test_a_lobby_cannot_outgrow_its_bots(tmp_path):
    with serving(tmp_path) as server:
        tables = Direct(server)
        table = tables.create(BLUFF, ["human", "perfect"], "Ada")
        with pytest.raises(UserError, match="perfect"):
            tables.add_seat(table.id, "Ada", "human")
