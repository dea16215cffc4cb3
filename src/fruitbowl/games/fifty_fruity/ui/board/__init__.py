"""Fifty Fruity in a browser."""

from .cues import cues_of
from .faces import faces
from .final_scoring import scoring_steps
from .layout import lay_out

__all__ = ["cues_of", "faces", "lay_out", "scoring_steps"]
