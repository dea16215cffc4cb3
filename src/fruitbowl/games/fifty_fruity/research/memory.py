"""What a seat remembers of Fifty Fruity: every speech, and the cards that it was about."""

from fruitbowl.engine import memory_tensor
from fruitbowl.engine.encoding import Segment
from fruitbowl.engine.views import Event

from ..rules.events import Revealed
from .encoding import Encoding, write_past_turn


class MemoryTensor(memory_tensor.MemoryTensor):
    _turns = 0

    def parts(self) -> dict[str, Segment]:
        return Encoding(self.game).recall_segments()

    def observe(self, event: Event) -> None:
        if isinstance(event, Revealed):
            write_past_turn(self._turns, event, self._parts)
            self._turns += 1
