"""All that a game imports from Fruitbowl. These names are public.

docs/adding-a-game.md explains them, and `fruitbowl.sdk.testing` has the conformance suite.
"""

from fruitbowl.boards.cues import Cue, banner, flip, fly, pause, shake, stamp
from fruitbowl.boards.faces import Face, builtin_picture, face_with_count
from fruitbowl.boards.forms.house_rule import HouseRule
from fruitbowl.boards.forms.pad import PadSpec
from fruitbowl.boards.regions import DEALING, BoardLayout, Macro, Regions, waiting_for
from fruitbowl.boards.renderer import BoardRenderer
from fruitbowl.boards.results import ScoringStep, StepScore
from fruitbowl.boards.scene import Scene
from fruitbowl.boards.terminal import Menu, TerminalRenderer, grid, name_cell
from fruitbowl.boards.tutorial import Lesson, Tutorial
from fruitbowl.bots.base import BuiltinBot
from fruitbowl.bots.ladder_rung import Rung
from fruitbowl.bots.level import Level
from fruitbowl.engine.compiler import implements, rule
from fruitbowl.engine.compiler.structs import Array, Bool, Int8, Int16, Int32, Struct, struct
from fruitbowl.engine.encoding import (
    Encoding,
    Segment,
    Tensor,
    TensorLayout,
    cell_index,
    row_of_seat,
    write_view,
)
from fruitbowl.engine.errors import ForbiddenMove, UserError
from fruitbowl.engine.formats.edition import Copies, Edition, Options
from fruitbowl.engine.game import Game
from fruitbowl.engine.mechanics.position import (
    Moves,
    Position,
    add_move,
    apply,
    card_at,
    cards_to_deal,
    deal_action,
    end_with_highest_score,
    list_moves,
)
from fruitbowl.engine.seats import CHANCE, MAX_PLAYERS, OVER
from fruitbowl.engine.text.phrases import Phrase, phrase, plural_phrase
from fruitbowl.engine.views import Event, ScoreLine, View
from fruitbowl.games.manifest import Manifest

__all__ = [
    "CHANCE",
    "DEALING",
    "MAX_PLAYERS",
    "OVER",
    "Array",
    "BoardLayout",
    "BoardRenderer",
    "Bool",
    "BuiltinBot",
    "Copies",
    "Cue",
    "Edition",
    "Encoding",
    "Event",
    "Face",
    "ForbiddenMove",
    "Game",
    "HouseRule",
    "Int8",
    "Int16",
    "Int32",
    "Lesson",
    "Level",
    "Macro",
    "Manifest",
    "Menu",
    "Moves",
    "Options",
    "PadSpec",
    "Phrase",
    "Position",
    "Regions",
    "Rung",
    "Scene",
    "ScoreLine",
    "ScoringStep",
    "Segment",
    "StepScore",
    "Struct",
    "Tensor",
    "TensorLayout",
    "TerminalRenderer",
    "Tutorial",
    "UserError",
    "View",
    "add_move",
    "apply",
    "banner",
    "builtin_picture",
    "card_at",
    "cards_to_deal",
    "cell_index",
    "deal_action",
    "end_with_highest_score",
    "face_with_count",
    "flip",
    "fly",
    "grid",
    "implements",
    "list_moves",
    "name_cell",
    "pause",
    "phrase",
    "plural_phrase",
    "row_of_seat",
    "rule",
    "shake",
    "stamp",
    "struct",
    "waiting_for",
    "write_view",
]
