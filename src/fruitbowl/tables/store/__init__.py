"""The database: an append-only log of changes for each table, players and finished games."""

from fruitbowl.tables.store.commit_queue import CommitQueue
from fruitbowl.tables.store.database import default_url
from fruitbowl.tables.store.queries import Store
from fruitbowl.tables.store.rows import (
    BestScore,
    Change,
    ChangeWithRows,
    DevicePass,
    Player,
    Result,
    SavedGame,
    TableRow,
    Total,
)

__all__ = [
    "BestScore",
    "Change",
    "ChangeWithRows",
    "CommitQueue",
    "DevicePass",
    "Player",
    "Result",
    "SavedGame",
    "Store",
    "TableRow",
    "Total",
    "default_url",
]  # fmt: skip
