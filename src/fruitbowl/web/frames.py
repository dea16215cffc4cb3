"""Builds the frames that update a page: the regions whose HTML changed, and the cues to play."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from jinja2 import Environment

from fruitbowl.boards.cues import SETTLE, Cue
from fruitbowl.boards.regions import Content, MacroCall, Regions

Frame = dict[str, Any]
_PLACEHOLDER = re.compile(r"<!--([\w-]+)-->")  # It marks a region's place inside the stage.
_INDENT = re.compile(r"\n\s*")


@lru_cache(maxsize=16_384)
def render_macro(env: Environment, drawing: MacroCall) -> str:
    """Render a macro. The HTML is cached, and shared by all pages that pass the same arguments."""
    macros = env.get_template(drawing.macro.template).module
    return _INDENT.sub(" ", getattr(macros, drawing.macro.name)(*drawing.arguments)).strip()


class RegionDiffer:
    """Remembers the regions that one page shows, so that only those that change are sent."""

    def __init__(self, env: Environment) -> None:
        self._env = env
        self._shown: Regions = {}

    def frame(self, regions: Regions, cues: Iterable[Cue] = ()) -> Frame:
        """Build a frame. The page plays its `cues`, updates its `regions`, then plays `after`."""
        frame: Frame = {"cues": []}
        playing = frame["cues"]
        for cue in cues:
            if cue is SETTLE:
                playing = frame["after"] = []
            elif "regions" in cue:
                passing = self._overlaid(cue["regions"])
                if "stage" in cue["regions"] and "news" in regions:
                    passing["news"] = regions["news"]
                playing.append(cue | {"regions": self._changes(passing)})
            elif "text" in cue:
                playing.append(cue | {"text": self._env.filters["say"](cue["text"])})
            else:
                playing.append(cue)
        frame["regions"] = self._changes(regions)
        return frame

    def _overlaid(self, regions: Regions) -> Regions:
        """Lay these regions over the shown ones. A new stage drops the regions inside it."""
        kept = self._shown
        if "stage" in regions:
            inner = set(_PLACEHOLDER.findall(self._html(regions["stage"])))
            kept = {name: content for name, content in kept.items() if name not in inner}
        return kept | regions

    def _changes(self, regions: Regions) -> dict[str, str]:
        before, self._shown = self._shown, regions
        changed = dict.fromkeys(before.keys() - regions.keys(), "") | {
            name: self._html(content)
            for name, content in regions.items()
            if before.get(name) != content
        }
        if "stage" in changed:
            for name in _PLACEHOLDER.findall(self._html(before.get("stage", []))):
                changed.pop(name, None)

            def fill(placeholder: re.Match[str]) -> str:
                changed.pop(placeholder[1], None)
                return self._html(regions.get(placeholder[1], []))

            changed["stage"] = _PLACEHOLDER.sub(fill, changed["stage"])
        return dict(sorted(changed.items()))

    def _html(self, content: Content) -> str:
        if isinstance(content, MacroCall):
            return render_macro(self._env, content)
        if isinstance(content, list):
            return "".join([render_macro(self._env, drawing) for drawing in content])
        return str.__str__(content)
