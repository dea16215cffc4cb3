"""Observations and information states, as OpenSpiel asks for them."""

from typing import Any

import numpy as np

from fruitbowl.adapters.optional_imports import research_extra
from fruitbowl.adapters.text import view_text
from fruitbowl.engine.encoding import Encoding, Tensor, split
from fruitbowl.engine.errors import UserError

with research_extra():
    import pyspiel


class Observer:
    """Presents a seat's view or a spectator's.

    With perfect recall, it presents all their events.
    """

    def __init__(self, encoder: Encoding, kind: Any, params: Any) -> None:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if (
            params
            or not kind.public_info
            or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        ):
            message = "An observer takes no parameters, and sees what one player or all see."
            raise UserError("bad-observer", message)
        self._encoding = encoder
        self._recalls = kind.perfect_recall
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor: Tensor | None = None
        self.dict: dict[str, Tensor] = {}
        memory = encoder.recall_segments() if self._recalls else {}
        if memory or not self._recalls:
            segments = encoder.segments | memory
            self.tensor = np.zeros(sum(segment.size for segment in segments.values()), np.float32)
            self.dict = split(segments, self.tensor)

    def set_from(self, state: Any, player: int) -> None:
        if self.tensor is None:
            return
        encoder, seat = self._encoding, player if self._is_private else None
        self.tensor[: encoder.size] = encoder.observe(state.event_log.state, seat)
        if self._recalls:
            self.tensor[encoder.size :] = 0
            encoder.write_recall(state.event_log.log(seat).events, self.dict)

    def string_from(self, state: Any, player: int) -> str:
        event_log, seat = state.event_log, player if self._is_private else None
        if not self._recalls:
            return view_text(event_log.state.view(seat))
        # The step is included so that the string changes even when a deal shows this seat nothing.
        return f"seat {seat}, step {event_log.state.step}{event_log.log(seat).text}"
