"""One table, and everything that can happen to it, in any order."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from fruitbowl.engine.errors import UserError
from fruitbowl.tables import CHARACTERS, Table
from fruitbowl.tables import commands as do
from fruitbowl.tables.state import proposals
from fruitbowl.tables.state.interruptions import WARNING
from fruitbowl.tables.state.powers import POWERS, Grant
from fruitbowl.tables.tokens import digest, new_token
from fruitbowl.web.api.messages import position
from tests.api import BLUFF, GAMES, MEMORY, RACE
from tests.tables.simulation import PACE, Simulation

SHORT = {BLUFF: {}, MEMORY: {"set_aside": 80}, RACE: {"turn_limit": 8}}
# Cy and Di share their devices. Rob is a program.
HOME = {"Ada": "Ada", "Bo": "Bo", "Cy": "Cy", "Di": "Cy", "Ed": "Ed", "Rob": "Rob"}
PEOPLE = st.sampled_from([name for name in HOME if name != "Rob"])
DEVICE = st.integers(0, 2)  # of one home
ANY = st.integers(0, 59)  # picks from whatever there is to pick from
KINDS = st.sampled_from(["human", "random", "easy"])


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


def facts(table):
    return table.revision, table.setup, table.game, table.moves, table.deadline


def phase_is(*phases):
    return precondition(lambda evening: evening.table.phase in phases)


class Evening(RuleBasedStateMachine):
    """The model is small: whose each device is, who has a place, and what was told."""

    def __init__(self):
        super().__init__()
        self.server = None
        self.devices = {home: [new_token() for _ in range(3)] for home in HOME.values()}
        self.home_of = {token: home for home, own in self.devices.items() for token in own}
        self.host_home = "Ada"
        self.places = {}  # The id of the seat at which each player sat down.
        self.vouching = defaultdict(set)  # The devices that have been for moving each seat.
        self.passes = []  # code, name
        self.revisions = {}  # as stored
        self.told = {}  # the revisions that somebody has heard of
        self.checked = {}  # frames, by page

    @initialize(
        luck=st.integers(0, 999),
        game=st.sampled_from(GAMES),
        others=st.lists(KINDS, min_size=1, max_size=3),
        autostart=st.booleans(),
        guests=st.lists(PEOPLE, min_size=1, max_size=4, unique=True),
        head_start=st.integers(0, 5),
    )
    def open_the_table(self, luck, game, others, autostart, guests, head_start):
        self.server = server = Simulation(luck)
        seats, host = ["human", *others], self.devices["Ada"][0]
        opening = server.tables.create(game, seats, host, options=SHORT[game], autostart=autostart)
        self.table = server.run(opening)
        for name in guests:
            self.join(name, 0, stays=True)
        for _ in range(head_start):
            self.move_the_evening_on(luck)

    def attempt(self, coroutine):
        """A refusal is an answer too. Any other error is a fault."""
        with suppress(UserError):
            return self.server.run(coroutine) or True
        return None

    def send(self, token, command):
        table = self.attempt(self.server.tables.execute(self.table.id, token, command))
        if table:
            self.table = self.told[table.revision] = table
        return table

    def token_among(self, devices, number=0):
        return pick((token for token in self.home_of if digest(token) in devices), number)

    @property
    def host(self):
        return self.token_among(self.table.setup.host_devices)

    def somebody(self, number):
        """Give a person at the table, and one of their devices."""
        seat = pick(self.table.setup.people, number)
        return seat, seat and self.token_among(seat.devices, number // 6)

    # People come and go

    @rule(name=PEOPLE, device=DEVICE, stays=st.booleans())
    def join(self, name, device, stays):
        token = self.devices[HOME[name]][device]
        self.send(token, do.Join(name=name))
        if stays:
            self.server.open_page(self.table.id, token)

    @rule()
    def a_program_joins(self):
        self.send(self.devices["Rob"][0], do.Join(name="Rob", in_browser=False))

    @rule(name=PEOPLE, device=DEVICE)
    def open_a_page(self, name, device):
        self.server.open_page(self.table.id, self.devices[HOME[name]][device])

    @rule(which=ANY)
    def close_a_page(self, which):
        self.server.close_pages(filter(None, [pick(self.server.pages, which)]))

    @rule(who=ANY, by_host=st.booleans())
    def leave(self, who, by_host):
        seat, token = self.somebody(who)
        if seat in self.table.seats:
            number = self.table.seats.index(seat)
            if by_host:
                self.send(self.host, do.RemoveSeat(seat=number))
            else:
                self.send(token, do.Leave(seat=number))
        elif seat:
            self.send(self.host if by_host else token, do.LeaveBench(seat_id=seat.id))
        self.note_who_has_left()

    @rule(who=ANY, seat=ANY, on=st.booleans(), which=ANY)
    def change_places(self, who, seat, on, which):
        person, token = self.somebody(who)
        if person:
            seat %= len(self.table.seats)
            commands = (
                do.SitOut(seat_id=person.id, on=on),
                do.ActAsHost(),
                do.StandIn(seat=seat),
                do.EndStandIn(seat=seat),
                do.SetCharacter(seat_id=person.id, character=CHARACTERS[seat]),
            )
            self.send(token, pick(commands, which))

    # They change devices

    @rule(who=ANY, at_the_table=st.booleans(), device=st.none() | DEVICE)
    def ask_for_their_own_code(self, who, at_the_table, device):
        seat, token = self.somebody(who)
        if seat and seat.player:
            table_id = self.table.id if at_the_table else None
            self.keep_code(self.server.tables.passes.for_player(token, seat.player, table_id), seat)
            if device is not None and self.passes:
                self.use_a_code(-1, device)

    @phase_is("playing")
    @rule(who=ANY, device=DEVICE)
    def a_phone_dies_and_the_others_help(self, who, device):
        seat, _ = self.somebody(who)
        if seat is None or seat.name == "Rob":
            return
        self.server.close_pages(it for it in self.server.pages if seat.held_by(digest(it.token)))
        others = [self.token_among(it.devices) for it in self.table.seats if it is not seat]
        for token in filter(None, others):
            self.propose_on(token, do.ProposeSeatMove(seat_id=seat.id))
            self.answer_on(token, agree=True)
        self.server.suspend(self.table.patience)
        self.server.wait(WARNING + 2)
        for token in filter(None, others):
            if self.keep_code(
                self.server.tables.passes.for_seat(token, self.table.id, seat.id), seat
            ):
                self.use_a_code(-1, device)
                return

    @rule(name=PEOPLE, device=DEVICE, who=ANY)
    def somebody_tries_to_take_a_seat_on_their_own_word(self, name, device, who):
        token, passes = self.devices[HOME[name]][device], self.server.tables.passes
        seat, _ = self.somebody(who)
        if seat is None or HOME[seat.name] == HOME[name] or len(self.vouching[seat.id]) > 1:
            return
        self.server.close_pages(it for it in self.server.pages if it.token != token)
        self.join(name, device, stays=True)
        self.server.wait(121)
        self.send(token, do.ActAsHost())
        self.propose_on(token, do.ProposeSeatMove(seat_id=seat.id))
        if code := self.attempt(passes.for_seat(token, self.table.id, seat.id)):
            self.attempt(passes.redeem(token, code))
        self.send(token, do.ReclaimSeat(seat_id=seat.id))

    def keep_code(self, asking, seat):
        if code := self.attempt(asking):
            self.passes.append((code, seat.name))
        return code

    @precondition(lambda evening: evening.passes)
    @rule(which=ANY, device=DEVICE)
    def use_a_code(self, which, device):
        code, name = pick(self.passes, which)
        token = self.devices[HOME[name]][device]
        self.attempt(self.server.tables.passes.redeem(token, code))
        self.server.open_page(self.table.id, token)

    @rule(who=ANY, device=DEVICE)
    def take_a_seat_back(self, who, device):
        if seat := self.somebody(who)[0]:
            self.send(self.devices[HOME[seat.name]][device], do.ReclaimSeat(seat_id=seat.id))

    @rule(who=ANY, device=DEVICE)
    def forget_a_device(self, who, device):
        (seat, token), players = self.somebody(who), self.server.tables.players
        if seat and seat.player:
            gone = self.devices[HOME[seat.name]][device]
            self.attempt(players.forget_device(token, seat.player, digest(gone)))

    @precondition(lambda evening: len(evening.table.setup.players) > 2)
    @rule(who=ANY)
    def delete_a_player(self, who):
        seat, _ = self.somebody(who)
        if seat and seat.player:
            self.nothing_acknowledged_is_lost()
            self.server.close_pages(self.server.pages)
            if self.attempt(self.server.tables.players.delete(seat.player)):
                self.revisions = {}  # The deletion has rewritten them.
                assert seat.player not in str(self.server.store.changes_after(self.table.id, 0))
            self.note_who_has_left()
            self.host_home = self.home_of.get(self.token_among(self.stored().setup.host_devices))

    # They pause, concede and ask each other

    @phase_is("playing")
    @rule(who=ANY, other=ANY, which=ANY)
    def interrupt_the_game(self, who, other, which):
        (seat, token), (target, _) = self.somebody(who), self.somebody(other)
        if seat is None:
            return
        number = self.table.seats.index(seat) if seat in self.table.seats else 0
        commands = (
            do.Pause(),
            do.Resume(),
            do.Concede(seat=number),
            do.ProposeEnd(),
            do.ProposeSeatMove(seat_id=target.id),
            do.ProposeNewcomer(seat=other % len(self.table.seats), seat_id=target.id),
            do.PutAway(players={seat.player}),
        )
        self.propose_on(token, pick(commands, which))

    @phase_is("playing")
    @rule(choice=ANY, granted=st.booleans())
    def slip_and_ask_to_take_it_back(self, choice, granted):
        self.play(1, choice)
        if decision := self.table.turns.last_decision:
            self.send(
                self.token_among(self.table.seats[decision.seat].devices), do.ProposeTakeback()
            )
            for seat in self.table.seats:
                self.answer_on(self.token_among(seat.devices), granted)

    @precondition(lambda evening: evening.table.setup.proposal)
    @rule(who=ANY, agree=st.booleans())
    def answer(self, who, agree):
        self.answer_on(self.somebody(who)[1], agree)

    def propose_on(self, token, command):
        if isinstance(command, do.ProposeSeatMove):
            self.vouching[command.seat_id].add(token)
        self.send(token, command)

    def answer_on(self, token, agree):
        proposal = self.stored().setup.proposal
        if agree and proposal and proposal.kind == "move-seat":
            self.vouching[proposal.seat_id].add(token)
        self.send(token, do.Agree() if agree else do.Refuse())

    # The host arranges things

    @phase_is("lobby")
    @rule(seat=ANY, kind=KINDS, on=st.booleans(), which=ANY)
    def arrange_the_seats(self, seat, kind, on, which):
        seat %= len(self.table.seats)
        commands = (
            do.AddSeat(kind=kind),
            do.SetSeat(seat=seat, kind=kind),
            do.RemoveSeat(seat=seat),
            do.SetStarter(seat_id=self.table.seats[seat].id),
            do.SetSeatOption(seat=seat, option="open_piles", on=on),
        )
        self.send(self.host, pick(commands, which))
        self.note_who_has_left()

    @rule(who=ANY, on=st.booleans(), which=ANY)
    def change_a_setting(self, who, on, which):
        person, _ = self.somebody(who)
        commands = (
            do.SetClock(clock=30),
            do.SetClock(clock="no-hurry" if on else None),
            do.SetClosed(on=on),
            do.SetListed(on=on),
            do.LetBackIn(),
            do.MakeHost(seat_id=person.id if person else 0),
        )
        self.send(self.host, pick(commands, which))
        if person and person.player and self.stored().setup.host_player == person.player:
            self.host_home = HOME[person.name]

    @phase_is("lobby", "over")
    @rule(game=st.sampled_from(GAMES))
    def change_the_game(self, game):
        self.send(self.host, do.NextGame())
        if self.send(self.host, do.SetGame(game=game)):
            self.send(self.host, do.SetOptions(options=SHORT[game]))

    # They play

    @rule(choice=ANY)
    def move_the_evening_on(self, choice):
        if self.table.phase == "lobby":
            self.send(self.host, do.Start())
        elif self.table.phase == "playing":
            self.play(100, choice)
        else:
            self.send(self.somebody(choice)[1], pick([do.Rematch(), do.NextGame()], choice))

    @phase_is("playing")
    @rule(moves=st.sampled_from([1, 3]), choice=ANY)
    def play(self, moves, choice):
        for _ in range(moves):
            table = self.table = self.server.run(self.server.tables.get(self.table.id))
            if table.phase != "playing":
                return
            if table.setup.paused:
                if not self.send(self.somebody(choice)[1], do.Resume()):
                    return
            elif table.bot_to_move:
                self.server.wait(PACE)
            else:
                token = self.token_among(table.seats[table.actor].devices, choice)
                move = pick(table.legal(table.actor), choice + table.step)
                if not self.send(token, do.Move(step=table.step, move=move)):
                    return

    @phase_is("playing")
    @rule(name=PEOPLE, device=DEVICE)
    def anybody_tries_to_move(self, name, device):
        token, table = self.devices[HOME[name]][device], self.table
        move = do.Move(step=table.step, move=table.legal(table.actor)[0])
        if self.send(token, move):
            assert self.may_play(token, table.seats[table.actor])

    @rule(which=ANY, button=st.sampled_from(["uncover", "next-game", "ping"]))
    def press(self, which, button):
        if page := pick(self.server.pages, which):
            page.send(button)

    # Time passes, and the machine has its troubles

    @rule(seconds=st.sampled_from([PACE, 31, 61]))
    def wait(self, seconds):
        self.server.wait(seconds)

    @rule(days=st.sampled_from([1, 8]))
    def everybody_is_away(self, days):
        self.server.close_pages(self.server.pages)
        self.server.wait(2 * WARNING)
        self.server.suspend(days * 24 * 3600)

    @rule(fault=st.sampled_from(["refused", "unanswered"]))
    def commits_fail_or_work_again(self, fault):
        self.server.store.fault = None if self.server.store.fault else fault

    @precondition(lambda evening: evening.server.store.fault)
    @rule()
    def commits_work_again(self):
        self.server.store.fault = None

    @rule()
    def restart(self):
        self.server.restart()

    @rule()
    def the_table_leaves_memory(self):
        self.server.tables.registry.evict(idle=-1)

    # Always

    def stored(self):
        """Rebuild each new revision from the database alone."""
        store, table = self.server.store, self.revisions.get(len(self.revisions))
        for change in store.changes_after(self.table.id, len(self.revisions)):
            table = table.after(change) if table else Table.rebuilt(self.table.row, [change])
            self.revisions[table.revision] = table
        return table

    def players_on(self, token):
        return {
            player.id for player in self.server.store.players_and_devices.players_on(digest(token))
        }

    def may_play(self, token, seat):
        """Whether the device is one of that person's own, and still knows the seat's player."""
        knows_player = not seat.player or seat.player in self.players_on(token)
        return HOME.get(seat.name) == self.home_of[token] and knows_player

    def note_who_has_left(self):
        """Call this after something that may rightly have cost a player their place."""
        setup = self.stored().setup
        self.places = {
            it: seat_id
            for it, seat_id in self.places.items()
            if it in setup.players and setup.with_id(seat_id)
        }

    @invariant()
    def nothing_acknowledged_is_lost(self):
        stored, self.table = self.stored(), self.server.run(self.server.tables.get(self.table.id))
        assert facts(self.table) == facts(self.stored())
        while self.told:
            revision, table = self.told.popitem()
            assert facts(table) == facts(self.revisions[revision])
        if stored.record_id:
            saved = self.attempt(self.server.tables.saved_games.get(stored.record_id))
            its_players_were_deleted = not any(seat.player for seat in stored.seats)
            assert saved == stored.record() or (saved is None and its_players_were_deleted)

    @invariant()
    def no_seat_has_two_owners(self):
        setup = self.stored().setup
        named = [seat for seat in setup.everybody if seat.bot or seat.is_person]
        for key in ("id", "name", "player"):
            values = [getattr(seat, key) for seat in named if getattr(seat, key)]
            assert len(values) == len(set(values))
        for seat in setup.people:
            assert seat.bot is None
            for token in self.home_of:
                if seat.held_by(digest(token)):
                    assert self.may_play(token, seat), "a seat that it did not rightly get"

    @invariant()
    def a_players_own_device_can_always_get_back_in(self):
        table = self.stored()
        for seat in table.setup.people:
            if seat.player and not seat.former_owners:
                self.places.setdefault(seat.player, seat.id)
        for token, home in self.home_of.items():
            device, players = digest(token), self.players_on(token)
            back = do.Arrive(players=players).run(table, device) if players else table
            assert home == self.host_home or not back.is_host(token)
            for player in players & self.places.keys():
                seat = back.setup.with_id(self.places[player])
                if not seat.held_by(device):
                    back = do.ReclaimSeat(seat_id=seat.id).run(back, device)
                assert back.admits(device)
                assert back.setup.with_id(seat.id).held_by(device)

    @invariant()
    def no_device_is_sent_a_secret_of_a_seat_that_it_did_not_rightly_get(self):
        table = self.stored()
        for token in self.home_of:
            seen = position(table, digest(token))
            if seen["seat"] is None:
                assert seen == position(table, "")
            else:
                name = seen["names"][seen["seat"]]
                assert HOME.get(name) == self.home_of[token], "a seat that it did not rightly get"
        for page in self.server.pages:
            assert not page.serving.done() or page.serving.result() is None
            for frame in page.frames[self.checked.get(page, 0) :]:
                if "at" in frame:
                    self.check_frame(page.token, frame, self.revisions[frame["at"]["revision"]])
            self.checked[page] = len(page.frames)

    def check_frame(self, token, frame, table):
        assert table.admits(digest(token))
        assert not frame["legal"] or frame["seat"] == table.actor
        if frame["seat"] is not None:
            home = HOME.get(table.names[frame["seat"]])
            assert home == self.home_of[token], "a seat that it did not rightly get"
            assert frame["seat"] in table.seats_of(token)

    def teardown(self):
        if self.server:
            with self.server:
                self.the_game_can_be_finished()

    def the_game_can_be_finished(self):
        """By a player who stays when all the others have gone for good."""
        server, self.server.store.fault = self.server, None
        server.close_pages(server.pages)
        people = reversed(proposals.voters(self.stored()))
        token = next(filter(None, (self.token_among(seat.devices) for seat in people)), None)
        if token is None:
            return

        def insist(command):
            return server.run(server.tables.execute(self.table.id, token, command))

        server.open_page(self.table.id, token)
        insist(do.Resume())
        for _ in range(1000):
            if (table := self.stored()).phase != "playing":
                break
            if not table.bot_to_move:
                (server.suspend if table.setup.no_hurry else server.wait)(table.patience)
                self.send(token, do.StandIn(seat=table.actor))
            server.wait(PACE)
        assert insist(do.NextGame()).phase == "lobby"


def explore(evenings):
    """A failing evening is shown as it was found, because shrinking it would take minutes."""
    explored = settings(
        max_examples=evenings,
        stateful_step_count=60,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(seed(evenings)(lambda: Evening()), settings=explored)


@pytest.mark.long
@pytest.mark.parametrize("evenings", [6, pytest.param(16, marks=pytest.mark.slow)])
def test_anything_may_happen_in_any_order(evenings):
    explore(evenings)


@pytest.mark.long
def test_a_takeover_by_a_watcher_who_becomes_host_would_be_caught(monkeypatch):
    """This plants the two powers that together once let a watcher read every hand."""
    monkeypatch.setitem(POWERS, "move-seat", (Grant(["host", "seated", "bench"]),))
    apply = do.MoveSeat.apply

    def without_asking_the_table(command, table, device_id):
        setup = table.setup.with_changed(table.setup.with_id(command.seat_id), released=True)
        return apply(command, replace(table, setup=setup), device_id)

    monkeypatch.setattr(do.MoveSeat, "apply", without_asking_the_table)
    with pytest.raises(AssertionError, match="did not rightly get"):
        explore(16)
