"""Taking a deleted player out of a table's setup, and their name out of a box's text."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fruitbowl.games import CATALOGUE
from fruitbowl.tables.state.names import FORMER_PLAYER
from fruitbowl.tables.state.setup import Seat, Setup


def anonymised(setup: Setup, player_id: str) -> Setup:
    """The same setup, in which that player's seat has no name, player or device of theirs."""

    def seat_without_player(seat: Seat) -> Seat:
        owners = tuple(owner for owner in seat.former_owners if owner.player != player_id)
        if seat.player != player_id:
            return replace(seat, former_owners=owners)
        if not owners:
            return replace(seat, name=FORMER_PLAYER.text, player="", devices=(), moved_from=())
        # The table had moved this seat to them, so it goes back to the player who had it before.
        last = owners[-1]
        returned = replace(seat, player=last.player, devices=last.devices, moved_from=())
        return replace(returned, former_owners=owners[:-1])

    setup = replace(
        setup,
        seats=tuple(map(seat_without_player, setup.seats)),
        bench=tuple(map(seat_without_player, setup.bench)),
        barred=tuple(it for it in setup.barred if it != player_id),
        wins={key: wins for key, wins in setup.wins.items() if key != player_id},
        put_away={key: it for key, it in setup.put_away.items() if key != player_id},
    )
    if setup.host_player != player_id:
        return setup
    heir = next((seat for seat in setup.people if seat.player), None)
    if heir is None:
        return replace(setup, host_player="", host_devices=())
    return replace(setup, host_player=heir.player, host_devices=heir.devices, acting_host=None)


def anonymised_edition(edition: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """The same cards, without a title or a note that names the player, as "Ada's box" does."""
    if manifest := CATALOGUE.get(edition["game"]):
        ours = (manifest.standard, *manifest.ladder_editions.values())
        if any(edition == it.to_dict() for it in ours):
            return edition
    # German joins an "s" to the name of an owner, with no apostrophe.
    mentions = re.compile(
        rf"(?<!\w)({'|'.join(map(re.escape, names))})s?(?!\w)", re.IGNORECASE
    ).search
    return edition | {
        "name": "custom" if mentions(edition["name"]) else edition["name"],
        "assumed": [note for note in edition["assumed"] if not mentions(note)],
    }
