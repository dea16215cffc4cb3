"""Tables: who sits where, whose turn it is, and their database. Knows no HTTP."""

from fruitbowl.tables.feed import REACTIONS, Feed, Reaction, Update
from fruitbowl.tables.names import MAX_NAME
from fruitbowl.tables.service import Summary, Tables
from fruitbowl.tables.setup import CHARACTERS, HUMAN, Seat
from fruitbowl.tables.table import Table
from fruitbowl.tables.tokens import new_token

__all__ = [
    "CHARACTERS",
    "HUMAN",
    "MAX_NAME",
    "REACTIONS",
    "Feed",
    "Reaction",
    "Seat",
    "Summary",
    "Table",
    "Tables",
    "Update",
    "new_token",
]
