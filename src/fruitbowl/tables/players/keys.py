"""Keys: a few words that bring a player back on any device, at any address, until revoked."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from fruitbowl.engine.text.phrases import phrase
from fruitbowl.tables import tokens
from fruitbowl.tables.errors import NotFound
from fruitbowl.tables.players.service import Players
from fruitbowl.tables.runtime import Runtime

# A key's digest is of its letters, so words can be added here without harm to earlier keys.
WORDS = Path(__file__).with_name("key_words.txt").read_text("ascii").split()
KEY_LENGTH = 6  # This many words give 54 random bits.
# Every other kind of code is shorter, so text of this length is taken for a key.
_FEWEST_LETTERS = 12


def words_in(typed: str) -> list[str]:
    """A key as people type it, with any case, numbering or separators, or pasted with its link.

    Returns no words if this is too short to be meant as a key.
    """
    plain = unicodedata.normalize("NFKC", typed.rpartition("#")[2]).casefold()
    words = re.findall(r"[^\W\d_]+", plain)
    return words if len("".join(words)) >= _FEWEST_LETTERS else []


def _digest(words: Sequence[str]) -> str:
    return tokens.digest("key " + "".join(words))


class Keys:
    def __init__(self, runtime: Runtime, players: Players) -> None:
        self._players, self._players_and_devices = players, runtime.store.players_and_devices
        self._queue = runtime.commit_queue

    async def make(self, token: str | None, player_id: str) -> list[str]:
        """The words are known only now. They replace any earlier key."""
        player = await self._players.own(token, player_id)
        words = [secrets.choice(WORDS) for _ in range(KEY_LENGTH)]
        await self._queue.write(self._players_and_devices.set_key, player.id, _digest(words))
        return words

    async def revoke(self, token: str | None, player_id: str) -> None:
        player = await self._players.own(token, player_id)
        await self._queue.write_unmetered(self._players_and_devices.set_key, player.id, None)

    async def made_at(self, player_id: str) -> float | None:
        return await self._queue.read(self._players_and_devices.key_made_at, player_id)

    async def use(self, token: str, words: Sequence[str]) -> str:
        """Put the key's player on this device, and give their id."""
        player_id = await self._queue.write(
            self._players_and_devices.use_key, _digest(words), tokens.digest(token)
        )
        if player_id is None:
            raise _wrong_key(words)
        await self._players.rename_namesakes(player_id)
        return player_id


def _wrong_key(words: Sequence[str]) -> NotFound:
    if unknown := [word for word in words if word not in WORDS]:
        message = phrase(
            "No key has the word “%(word)s”. Check its spelling.", word=unknown[0][:30]
        )
    else:
        message = phrase("That key is wrong or has been revoked. A key is six words, in order.")
    return NotFound("no-key", message)
