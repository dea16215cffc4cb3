"""Fifty Fruity in a browser."""

from .count import count
from .cues import cues_of
from .faces import faces
from .layout import lay_out

__all__ = ["count", "cues_of", "faces", "lay_out"]
