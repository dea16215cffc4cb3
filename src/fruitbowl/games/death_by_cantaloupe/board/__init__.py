"""Death by Cantaloupe in a browser."""

from .cues import count, cues_of
from .faces import faces
from .layout import lay_out

__all__ = ["count", "cues_of", "faces", "lay_out"]
