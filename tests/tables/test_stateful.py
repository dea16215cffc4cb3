"""One table, and everything that can happen to it, in any order."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, seed, settings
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
from fruitbowl.tables.timers import HOST_GRACE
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
    """The model is small: whose each device is, which seats it has lost, and what was told."""

    def __init__(self):
        super().__init__()
        self.server = None
        self.devices = {home: [new_token() for _ in range(3)] for home in HOME.values()}
        self.home_of = {token: home for home, own in self.devices.items() for token in own}
        self.lost = set()  # device, name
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
        if name not in (seat.name for seat in self.table.setup.people):
            self.lost.discard((token, name))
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
            self.send(self.host if by_host else token, do.Dismiss(seat_id=seat.id))

    @rule(who=ANY, seat=ANY, on=st.booleans(), which=ANY)
    def change_places(self, who, seat, on, which):
        person, token = self.somebody(who)
        if person:
            seat %= len(self.table.seats)
            commands = (
                do.SitOut(seat_id=person.id, on=on),
                do.TakeOver(seat=seat),
                do.StandIn(seat=seat),
                do.TakeBack(),
                do.SetCharacter(seat_id=person.id, character=CHARACTERS[seat]),
            )
            self.send(token, pick(commands, which))

    # They change devices

    @rule(who=ANY, from_host=st.booleans(), device=st.none() | DEVICE)
    def ask_for_a_pass(self, who, from_host, device):
        (seat, token), players = self.somebody(who), self.server.tables.players
        if seat is None or seat.name == "Rob":
            return
        if from_host:
            self.server.close_pages(
                it for it in self.server.pages if seat.held_by(digest(it.token))
            )
            code = self.attempt(players.pass_for_seat(self.host, self.table.id, seat.id))
        else:
            code = self.attempt(players.pass_for_player(token, seat.player))
        if code:
            self.passes.append((code, seat.name))
            if device is not None:
                self.use_a_pass(-1, device)

    @precondition(lambda evening: evening.passes)
    @rule(which=ANY, device=DEVICE)
    def use_a_pass(self, which, device):
        code, name = pick(self.passes, which)
        token, before = self.devices[HOME[name]][device], self.stored().setup
        was_lost = (token, name) in self.lost
        self.lost.discard((token, name))
        used = self.attempt(self.server.tables.players.redeem(token, code))
        if used and used.seat_id:
            old, new = (it.with_id(used.seat_id) for it in (before, self.stored().setup))
            if old.player != new.player:
                self.lost |= {(it, name) for it in self.devices[HOME[name]] if it != token}
            else:
                self.lost -= {(it, name) for it in self.devices[HOME[name]]}
        elif not used and was_lost and not self.server.store.fault:
            self.lost.add((token, name))
        self.server.open_page(self.table.id, token)

    @rule(who=ANY, device=DEVICE)
    def forget_a_device(self, who, device):
        (seat, token), players = self.somebody(who), self.server.tables.players
        if seat and seat.player:
            gone = self.devices[HOME[seat.name]][device]
            if self.attempt(players.forget_device(token, seat.player, digest(gone))):
                self.lost.add((gone, seat.name))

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
            if table.bot_to_move:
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
            assert self.may_play(token, table.names[table.actor])

    @rule(which=ANY, button=st.sampled_from(["uncover", "next-game", "ping"]))
    def press(self, which, button):
        if page := pick(self.server.pages, which):
            page.send(button)

    # Time passes, and the machine has its troubles

    @rule(seconds=st.sampled_from([PACE, 31, HOST_GRACE + 1]))
    def wait(self, seconds):
        self.server.wait(seconds)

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

    def may_play(self, token, name):
        return HOME.get(name) == self.home_of[token] and (token, name) not in self.lost

    @invariant()
    def nothing_acknowledged_is_lost(self):
        stored, self.table = self.stored(), self.server.run(self.server.tables.get(self.table.id))
        assert facts(self.table) == facts(self.stored())
        while self.told:
            revision, table = self.told.popitem()
            assert facts(table) == facts(self.revisions[revision])
        if stored.record_id:
            assert (
                self.server.run(self.server.tables.saved_game(stored.record_id)) == stored.record()
            )

    @invariant()
    def no_seat_has_two_owners(self):
        setup = self.stored().setup
        for key in ("id", "name", "player"):
            values = [getattr(seat, key) for seat in setup.everybody if getattr(seat, key)]
            assert len(values) == len(set(values))
        for seat in setup.people:
            assert seat.bot is None
            for token in self.home_of:
                assert not seat.held_by(digest(token)) or self.may_play(token, seat.name)

    @invariant()
    def nobody_learns_a_secret(self):
        table = self.stored()
        for token in self.home_of:
            seen = position(table, digest(token))
            if seen["seat"] is None:
                assert seen == position(table, "")
            else:
                assert self.may_play(token, table.names[seen["seat"]])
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
            assert HOME.get(table.names[frame["seat"]]) == self.home_of[token]
            assert frame["seat"] in table.seats_of(token)

    def teardown(self):
        if self.server:
            with self.server:
                self.the_game_can_be_finished()

    def the_game_can_be_finished(self):
        """By whoever stays when all the others have gone for good. They can then start another."""
        server, self.server.store.fault = self.server, None
        server.close_pages(server.pages)
        people = (seat for seat in reversed(self.stored().setup.people) if seat.name != "Rob")
        token = next(filter(None, (self.token_among(seat.devices) for seat in people)), None)
        if token is None:
            return

        def insist(command):
            return server.run(server.tables.execute(self.table.id, token, command))

        server.open_page(self.table.id, token)
        for _ in range(2):
            server.wait(HOST_GRACE)
        server.close_pages(server.pages)
        insist(do.SetPace(pace=0))
        if self.stored().phase == "playing":
            for number, seat in enumerate(self.stored().seats):
                if not seat.bot and self.stored().phase == "playing":
                    insist(do.StandIn(seat=number))
            for _ in range(1000):
                if self.stored().phase == "playing":
                    server.wait(PACE)
            assert self.stored().phase == "over"
        table = insist(do.NextGame())
        for number, seat in enumerate(table.seats):
            if seat.free:
                insist(do.SetSeat(seat=number, kind="random"))
        assert insist(do.Start()).setup.started


@pytest.mark.long
@pytest.mark.parametrize("evenings", [6, pytest.param(16, marks=pytest.mark.slow)])
def test_anything_may_happen_in_any_order(evenings):
    explored = settings(
        max_examples=evenings,
        stateful_step_count=60,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(evenings)(lambda: Evening()), settings=explored)
