"""The games on offer: the three that ship with Fruitbowl, and those of installed plugins."""

import logging
from collections.abc import Iterable, Iterator, MutableMapping

from fruitbowl.engine.formats.edition import slugify
from fruitbowl.engine.text.language import add_locale, check_locale
from fruitbowl.games.manifest import Manifest

ENTRY_POINT_GROUP = "fruitbowl.games"

log = logging.getLogger(__name__)


class Catalogue(MutableMapping[str, Manifest]):
    """Manifests by the names of their games.

    Plugins are loaded when the games are first listed, or an unknown one is asked for. It cannot
    happen at import, because a plugin that is imported first is still importing this package then.
    """

    def __init__(self, shipped: Iterable[Manifest]) -> None:
        self._manifests: dict[str, Manifest] = {}
        self._plugins_loaded = False
        for manifest in shipped:
            self[manifest.name] = manifest

    def __getitem__(self, name: str) -> Manifest:
        return self._manifests.get(name) or self._with_plugins()[name]

    def __setitem__(self, name: str, manifest: Manifest) -> None:
        self._manifests[name] = manifest
        add_locale(manifest.data_folder / "locale")

    def __delitem__(self, name: str) -> None:
        del self._manifests[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._with_plugins())

    def __len__(self) -> int:
        return len(self._with_plugins())

    def load_plugins(self) -> None:
        """Add the game of each installed plugin. One that is broken is skipped with a warning."""
        from importlib.metadata import entry_points

        self._plugins_loaded = True
        for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
            try:
                self._add_plugin(entry.load())
            except (Exception, SystemExit) as error:
                message = "Skipped the game plugin %s (%s). %s: %s"
                log.warning(message, entry.name, entry.value, type(error).__name__, error)

    def _with_plugins(self) -> dict[str, Manifest]:
        if not self._plugins_loaded:
            self.load_plugins()
        return self._manifests

    def _add_plugin(self, manifest: object) -> None:
        if not isinstance(manifest, Manifest):
            raise TypeError("The entry point must name an instance of fruitbowl.sdk.Manifest.")
        if self._manifests.get(manifest.name, manifest) is not manifest:
            raise ValueError(f"There is already a game called {manifest.name}.")
        _check_required_parts(manifest)
        self[manifest.name] = manifest


def _check_required_parts(manifest: Manifest) -> None:
    """Raise now what would otherwise break the pages of every game, or a table in mid-game."""
    if manifest.name != slugify(manifest.name):
        raise ValueError(f"Write its name as {slugify(manifest.name)}.")
    for attribute in ("title", "tagline", "players"):
        getattr(manifest, attribute)
    manifest.game()(manifest.players[0], manifest.standard, manifest.Options()).start()
    manifest.encoding()
    manifest.board()
    manifest.terminal()
    if "medium" not in manifest.levels or not manifest.levels.keys() <= manifest.bots().keys():
        raise ValueError("It needs the level medium, and a class in `bots` for each level.")
    for file in ("art.svg", "static/board.css"):
        (manifest.board_folder / file).stat()
    check_locale(manifest.data_folder / "locale")
