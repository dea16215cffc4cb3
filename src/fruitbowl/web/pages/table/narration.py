"""Sentences that tell a table's players what has just happened."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from fruitbowl.boards.regions import Macro
from fruitbowl.boards.scene import tag_player_name
from fruitbowl.engine.text.phrases import Phrase, phrase
from fruitbowl.engine.views import Event
from fruitbowl.tables import Seat, Table
from fruitbowl.tables.state.names import FORMER_PLAYER
from fruitbowl.tables.state.setup import Announcement, Proposal

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game

news = Macro("boards/parts.html", "news")
"""The news line is public and may be read aloud, so it must be made from a watcher's events."""


def of_play(game: "Game", events: Iterable[Event], names: Sequence[str]) -> list[Phrase]:
    sentences = (game.announce(event, names) for event in events)
    return [sentence for sentence in sentences if sentence]


def of_people(before: Table, after: Table) -> Iterator[Phrase]:
    """Say who came or went, for whom a bot now plays, and who has become the host."""
    earlier = {seat.id: seat for seat in before.setup.everybody if seat.bot or seat.is_person}
    seated, same_game = {seat.id for seat in before.seats}, before.number == after.number
    for seat in after.setup.everybody:
        name, was = _name(seat), earlier.pop(seat.id, None)
        if seat.free:
            continue
        if seat in after.seats and seat.id not in seated:
            yield phrase("%(name)s sits down.", name=name)
        elif was is None and seat.is_person:
            yield phrase("%(name)s is here for the next game.", name=name)
        elif was and same_game:
            yield from _of_stand_in(was, seat)
    for seat in earlier.values():
        yield phrase("%(name)s leaves the table.", name=_name(seat))
    host, acting = after.setup.host_seat, after.setup.with_id(after.setup.acting_host)
    if host and before.setup.host_player not in ("", host.player):
        yield phrase("%(name)s is the host now.", name=_name(host))
    if acting and acting.id != before.setup.acting_host:
        yield phrase("%(name)s hosts until the host is back.", name=_name(acting))


def _of_stand_in(was: Seat, seat: Seat) -> Iterator[Phrase]:
    if seat.missed_turns > was.missed_turns:
        yield phrase("Time is up: a bot moves for %(name)s.", name=_name(seat))
    elif seat.stand_in and not was.stand_in and not seat.conceded:
        yield phrase("A bot stands in for %(name)s.", name=_name(seat))
    elif was.stand_in and not seat.stand_in:
        yield phrase("%(name)s is back.", name=_name(seat))


def of_announcement(table: Table) -> list[Phrase]:
    """Return the sentence for a pause, a proposal or the like, if this revision made one."""
    news = table.setup.announcement
    return [announcement(table, news)] if news and news.revision == table.revision else []


def announcement(table: Table, news: Announcement) -> Phrase:
    name, proposal = _name(table.setup.with_id(news.seat_id)), news.proposal
    if proposal and news.kind == "asked":
        return question(table, proposal)
    if proposal and news.kind == "agreed":
        return _agreement(table, proposal)
    if proposal and news.seat_id == proposal.asker:
        return phrase("%(name)s is no longer asking.", name=name)
    if news.kind == "paused":
        return pause(table)
    return {
        "refused": phrase("%(name)s says no.", name=name),
        "resumed": phrase("%(name)s resumes the game.", name=name),
        "conceded": phrase("%(name)s concedes.", name=name),
        "moved": phrase("%(name)s continues on another device.", name=name),
        "reclaimed": phrase("%(name)s has taken their seat back.", name=name),
        "moved-by-owner": _let_in_by_owner(name),
    }[news.kind]


def of_owners_help(table: Table) -> list[Phrase]:
    """Whoever was away when the owner moved a seat is told when they open the table."""
    return [_let_in_by_owner(_name(seat)) for seat in table.setup.people if seat.let_in_by_owner]


def _let_in_by_owner(name: object) -> Phrase:
    return phrase("The server's owner has let %(name)s in on a new device.", name=name)


def pause(table: Table) -> Phrase:
    if table.setup.paused_by is None:
        return phrase("The game paused itself, because everybody had left.")
    return phrase(
        "%(name)s paused the game.", name=_name(table.setup.with_id(table.setup.paused_by))
    )


def question(table: Table, proposal: Proposal) -> Phrase:
    name, other, newcomer = _names_in(table, proposal)
    return {
        "end": phrase("%(name)s asks to end this game. Nobody would win.", name=name),
        "takeback": phrase(
            "%(name)s asks to take their last move back. The game would not be rated.", name=name
        ),
        "move-seat": phrase(
            "%(name)s asks to let %(other)s play on a new device. Agree only if you know that it "
            "is really them.",
            name=name,
            other=other,
        ),
        "replace-bot": phrase(
            "%(name)s asks to let %(newcomer)s play in place of %(other)s. The game would not be "
            "rated.",
            name=name,
            newcomer=newcomer,
            other=other,
        ),
    }[proposal.kind]


def _agreement(table: Table, proposal: Proposal) -> Phrase:
    name, other, _ = _names_in(table, proposal)
    return {
        "end": phrase("%(name)s ended the game. Nobody has won.", name=name),
        "takeback": phrase("%(name)s takes their last move back.", name=name),
        "move-seat": phrase("Agreed: %(other)s may play on a new device.", other=other),
        "replace-bot": phrase("%(name)s has made room for another player.", name=name),
    }[proposal.kind]


def _names_in(table: Table, proposal: Proposal) -> list[Phrase | str]:
    ids = proposal.asker, proposal.seat_id, proposal.newcomer
    return [_name(table.setup.with_id(seat_id)) for seat_id in ids]


def _name(seat: Seat | None) -> Phrase | str:
    return (
        FORMER_PLAYER
        if seat is None or seat.name == FORMER_PLAYER.text
        else tag_player_name(seat.name)
    )
