"""Commands that open a proposal, and those that answer it."""

import time
from dataclasses import replace

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables.commands.base import AboutOneGame
from fruitbowl.tables.errors import Conflict, stale
from fruitbowl.tables.state import interruptions, proposals, seating
from fruitbowl.tables.state.setup import Proposal, ProposalKind, Seat, Setup
from fruitbowl.tables.state.table import Table


class ProposeEnd(AboutOneGame, name="propose-end"):
    def apply(self, table: Table, device_id: str) -> Setup:
        return _asked(table, device_id, "end")


class ProposeTakeback(AboutOneGame, name="propose-takeback"):
    def apply(self, table: Table, device_id: str) -> Setup:
        decision = table.turns.last_decision
        if decision is None or not proposals.can_take_back(table, device_id):
            raise Conflict("no-takeback", phrase("That move can no longer be taken back."))
        return _asked(table, device_id, "takeback", asker=table.seats[decision.seat])


class ProposeSeatMove(AboutOneGame, name="propose-seat-move"):
    """Ask that an absent player's seat may go to a new device, as their own is dead or lost."""

    seat_id: int

    def apply(self, table: Table, device_id: str) -> Setup:
        seat = seating.person_with_id(table, self.seat_id)
        if seat.held_by(device_id) or not proposals.can_move_seat(table, seat):
            message = phrase(
                "A seat can move only while its player is away, and two others must agree."
            )
            raise Conflict("cannot-move", message)
        return _asked(table, device_id, "move-seat", seat=seat)


class ProposeNewcomer(AboutOneGame, name="propose-newcomer"):
    """Ask that somebody on the bench plays on in a bot's place, and so sees its cards."""

    seat: int
    seat_id: int

    def apply(self, table: Table, device_id: str) -> Setup:
        bot, newcomer = (
            seating.seat_at(table, self.seat),
            seating.person_with_id(table, self.seat_id),
        )
        if not bot.bot or newcomer not in table.setup.bench:
            raise stale()
        return _asked(table, device_id, "replace-bot", seat=bot, newcomer=newcomer)


class Answer(AboutOneGame):
    """An answer holds only for a proposal that was open at the `revision` that its sender saw."""

    revision: int | None = None

    def apply(self, table: Table, device_id: str) -> Setup:
        proposal = table.setup.proposal
        if proposal is None:
            return table.setup
        if self.revision is not None and self.revision < proposal.revision:
            raise stale()
        return self.answered(table, proposal, _voters_on(table, device_id))

    def answered(self, table: Table, proposal: Proposal, by: list[Seat]) -> Setup:
        raise NotImplementedError


class Agree(Answer, name="agree", repeatable=True):
    def answered(self, table: Table, proposal: Proposal, by: list[Seat]) -> Setup:
        agreed = tuple(sorted({*proposal.agreed, *(seat.id for seat in by)}))
        proposal = replace(proposal, agreed=agreed)
        return proposals.apply_or_keep_open(table, table.setup, proposal, time.time())


class Refuse(Answer, name="refuse", repeatable=True):
    """Say no. The one who asked withdraws their proposal in the same way."""

    def answered(self, table: Table, proposal: Proposal, by: list[Seat]) -> Setup:
        refused = [it for it in table.setup.refused if it[1] == table.step]
        setup = replace(table.setup, proposal=None, refused=(*refused, (proposal.kind, table.step)))
        refuser = next((seat for seat in by if seat.id == proposal.asker), by[0])
        return interruptions.announced(table, setup, "refused", refuser, proposal)


def _voters_on(table: Table, device_id: str) -> list[Seat]:
    """People who share a device are in one room, so one answer is the answer of them all."""
    return [seat for seat in proposals.voters(table) if seat.held_by(device_id)]


def _asked(
    table: Table,
    device_id: str,
    kind: ProposalKind,
    *,
    asker: Seat | None = None,
    seat: Seat | None = None,
    newcomer: Seat | None = None,
) -> Setup:
    setup, own, now = table.setup, _voters_on(table, device_id), time.time()
    agreed = tuple(sorted(it.id for it in own))
    if setup.proposal and setup.proposal.kind == kind and setup.proposal.asker in agreed:
        return setup
    if setup.proposal:
        raise Conflict("proposal-open", phrase("Another question is waiting for an answer."))
    if not proposals.can_ask(table, kind):
        raise Conflict(
            "refused", phrase("That was refused. You can ask again after the next move.")
        )
    asker = asker or own[0]
    proposal = Proposal(
        kind,
        asker.id,
        now,
        table.revision + 1,
        agreed,
        seat.id if seat else None,
        newcomer.id if newcomer else None,
    )
    setup = interruptions.announced(table, setup, "asked", asker, proposal)
    return proposals.apply_or_keep_open(table, setup, proposal, now)
