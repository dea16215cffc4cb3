"""Everything that changes a table. Pages and the API send the same values; `run` checks them."""

from fruitbowl.tables.commands.base import COMMANDS, Command
from fruitbowl.tables.commands.devices import (
    Arrive,
    ContinueHere,
    DropDevice,
    ForgetPlayer,
    MergePlayers,
    MoveSeat,
    OwnerLetsIn,
    PutAway,
    ReclaimSeat,
)
from fruitbowl.tables.commands.hosting import (
    ActAsHost,
    AddSeat,
    LetBackIn,
    MakeHost,
    RemoveSeat,
    SetClock,
    SetClosed,
    SetGame,
    SetListed,
    SetOptions,
    SetPace,
    SetSeat,
    SetSeatOption,
    SetStarter,
    Start,
)
from fruitbowl.tables.commands.joining import Join, JoinAs, Leave, LeaveBench, SetCharacter, SitOut
from fruitbowl.tables.commands.playing import (
    Concede,
    EndStandIn,
    Move,
    NextGame,
    NextOpponent,
    Pause,
    PlayOn,
    Rematch,
    Resume,
    StandIn,
    UseHint,
)
from fruitbowl.tables.commands.proposing import (
    Agree,
    ProposeEnd,
    ProposeNewcomer,
    ProposeSeatMove,
    ProposeTakeback,
    Refuse,
)

__all__ = [
    "COMMANDS", "ActAsHost", "AddSeat", "Agree", "Arrive", "Command", "Concede", "ContinueHere",
    "DropDevice", "EndStandIn", "ForgetPlayer", "Join", "JoinAs", "Leave", "LeaveBench",
    "LetBackIn", "MakeHost", "MergePlayers", "Move", "MoveSeat", "NextGame", "NextOpponent",
    "OwnerLetsIn", "Pause", "PlayOn", "ProposeEnd", "ProposeNewcomer", "ProposeSeatMove",
    "ProposeTakeback", "PutAway", "ReclaimSeat", "Refuse", "Rematch", "RemoveSeat", "Resume",
    "SetCharacter", "SetClock", "SetClosed", "SetGame", "SetListed", "SetOptions", "SetPace",
    "SetSeat", "SetSeatOption", "SetStarter", "SitOut", "StandIn", "Start", "UseHint",
]  # fmt: skip
