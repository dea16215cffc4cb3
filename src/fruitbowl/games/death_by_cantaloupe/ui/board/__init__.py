"""Death by Cantaloupe in a browser."""

from fruitbowl.boards.renderer import BoardExtras

from .cues import cues_of
from .faces import faces
from .final_scoring import closing_words, scoring_steps
from .layout import lay_out

__all__ = ["EXTRAS", "cues_of", "faces", "lay_out", "scoring_steps"]

EXTRAS = BoardExtras(closing_words)
