"""Proposals: one seated person asks, and each of the others agrees or refuses.

Bots and programs always agree, so a person who is alone with them gets their way at once.
"""

from dataclasses import replace
from itertools import combinations

from fruitbowl.tables import custom_bots
from fruitbowl.tables.state import interruptions
from fruitbowl.tables.state.setup import Proposal, ProposalKind, Seat, Setup
from fruitbowl.tables.state.table import Table


def voters(table: Table) -> list[Seat]:
    """The people who have been in this game from its start, and still are."""
    people = (seat for seat in table.seats if seat.is_person and seat.in_browser)
    return [seat for seat in people if not seat.conceded and not seat.joined_late]


def can_ask(table: Table, kind: ProposalKind) -> bool:
    """One proposal is open at a time, and a refused one must wait for the next move."""
    return table.setup.proposal is None and (kind, table.step) not in table.setup.refused


def can_take_back(table: Table, device_id: str) -> bool:
    """Whether the latest decision by any person is this device's, and may be undone."""
    decision = table.turns.last_decision
    if decision is None or decision.turned_up_a_card:
        return False
    if any(it.is_program or (it.bot and not custom_bots.is_built_in(it.bot)) for it in table.seats):
        return False
    decider = table.seats[decision.seat]
    return decider.held_by(device_id) and decider in voters(table)


def can_move_seat(table: Table, seat: Seat) -> bool:
    """Whether the seat's player is away, and enough others are there to vouch for a new device."""
    movable = seat in table.seats and seat.player and seat.in_browser and not seat.conceded
    return bool(movable) and not table.is_here(seat) and _two_can_vouch(voters(table), seat.id)


def awaited(table: Table, proposal: Proposal, now: float) -> list[Seat]:
    """The people whose answer is still needed."""
    undecided = (seat for seat in voters(table) if seat.id not in proposal.agreed)
    return [seat for seat in undecided if not _has_been_away_too_long(table, seat, proposal, now)]


def apply_or_keep_open(table: Table, setup: Setup, proposal: Proposal, now: float) -> Setup:
    """Carry the proposal out if it has passed, and otherwise keep it open."""
    supporters = [seat for seat in voters(table) if seat.id in proposal.agreed]
    lacks_support = proposal.kind == "move-seat" and not _two_can_vouch(
        supporters, proposal.seat_id
    )
    if lacks_support or awaited(table, proposal, now):
        return replace(setup, proposal=proposal)
    asker = setup.with_id(proposal.asker)
    setup = interruptions.announced(table, replace(setup, proposal=None), "agreed", asker, proposal)
    return _carried_out(table, setup, proposal)


def _carried_out(table: Table, setup: Setup, proposal: Proposal) -> Setup:
    seat, newcomer = setup.with_id(proposal.seat_id), setup.with_id(proposal.newcomer)
    match proposal.kind:
        case "end":
            return interruptions.ended(table, setup)
        case "takeback":
            return replace(
                setup.unrated_because("takeback"),
                takebacks=setup.takebacks + 1,
                takeback_revision=table.revision + 1,
                refused=(),
            )
        case "move-seat" if seat:
            return setup.with_changed(seat, released=True)
        case "replace-bot" if seat and newcomer:
            seated = replace(
                newcomer,
                seat_options=seat.seat_options,
                sits_out=False,
                joined_late=True,
                help=("stand-in",),
            )
            return replace(
                setup.unrated_because("bot-replaced"),
                seats=tuple(seated if it is seat else it for it in setup.seats),
                bench=tuple(it for it in setup.bench if it is not newcomer),
            )
    return setup


def _has_been_away_too_long(table: Table, seat: Seat, proposal: Proposal, now: float) -> bool:
    """An unanswered proposal keeps the table waiting, just as a move does."""
    if table.is_here(seat):
        return False
    replaced = seat.stand_in is not None and not seat.requested_stand_in
    overdue = table.has_kept_waiting(table.seats.index(seat), now)
    return replaced or overdue or now - proposal.at >= table.patience


def _two_can_vouch(people: list[Seat], seat_id: int | None) -> bool:
    """Two names on one phone are one person's word."""
    others = [set(seat.devices) for seat in people if seat.id != seat_id and seat.devices]
    return any(one.isdisjoint(other) for one, other in combinations(others, 2))
