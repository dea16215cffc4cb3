"""Tables: who sits where, whose turn it is, and their database. Knows no HTTP."""

from fruitbowl.tables.running.feed import REACTIONS, Feed, Reaction, Update
from fruitbowl.tables.service import Tables
from fruitbowl.tables.state.characters import CHARACTERS
from fruitbowl.tables.state.setup import HUMAN, Seat
from fruitbowl.tables.state.summary import TableSummary
from fruitbowl.tables.state.table import Table
from fruitbowl.tables.tokens import new_token

__all__ = [
    "CHARACTERS",
    "HUMAN",
    "REACTIONS",
    "Feed",
    "Reaction",
    "Seat",
    "Table",
    "TableSummary",
    "Tables",
    "Update",
    "new_token",
]
