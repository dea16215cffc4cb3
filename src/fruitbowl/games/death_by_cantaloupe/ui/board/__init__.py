"""Death by Cantaloupe in a browser."""

from .cues import cues_of, scoring_steps
from .faces import faces
from .layout import lay_out

__all__ = ["cues_of", "faces", "lay_out", "scoring_steps"]
