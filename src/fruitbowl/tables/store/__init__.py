"""The database: an append-only log of changes for each table, and the finished games."""

from fruitbowl.tables.store.database import default_url
from fruitbowl.tables.store.journal import Journal
from fruitbowl.tables.store.queries import Store
from fruitbowl.tables.store.rows import Change, Entry, SavedGame, TableRow

__all__ = ["Change", "Entry", "Journal", "SavedGame", "Store", "TableRow", "default_url"]
