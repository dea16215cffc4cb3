"""Taking a deleted player out of a table's setup."""

from dataclasses import replace

from fruitbowl.tables.names import FORMER_PLAYER
from fruitbowl.tables.setup import Seat, Setup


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
