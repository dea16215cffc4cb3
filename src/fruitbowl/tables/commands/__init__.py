"""Everything that changes a table. Pages and the API send the same values; `run` checks them."""

from fruitbowl.tables.commands.base import COMMANDS, Command
from fruitbowl.tables.commands.company import (
    Arrive,
    Dismiss,
    DropDevice,
    HandOver,
    Join,
    JoinAs,
    Leave,
    LetBackIn,
    MakeHost,
    SetCharacter,
    SitOut,
    TakeOver,
)
from fruitbowl.tables.commands.hosting import (
    AddSeat,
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
from fruitbowl.tables.commands.playing import (
    Move,
    NextGame,
    PlayOn,
    Rematch,
    StandIn,
    TakeBack,
    UseHint,
)

__all__ = [
    "COMMANDS", "AddSeat", "Arrive", "Command", "Dismiss", "DropDevice", "HandOver", "Join",
    "JoinAs", "Leave", "LetBackIn", "MakeHost", "Move", "NextGame", "PlayOn", "Rematch",
    "RemoveSeat", "SetCharacter", "SetClock", "SetClosed", "SetGame", "SetListed", "SetOptions",
    "SetPace", "SetSeat", "SetSeatOption", "SetStarter", "SitOut", "StandIn", "Start", "TakeBack",
    "TakeOver", "UseHint",
]  # fmt: skip
