"""The data that a board is drawn from: a table as one seat sees it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fruitbowl.engine.errors import IllegalMove
from fruitbowl.engine.text.phrases import Phrase
from fruitbowl.engine.views import Event, Outcome

if TYPE_CHECKING:
    from fruitbowl.engine.game import Game, State

NAME_START, NAME_END = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def tag_player_name(name: str) -> str:
    """Mark a name in a sentence, so that a page can keep it from being translated or reordered."""
    return f"{NAME_START}{name}{NAME_END}"


class Player(NamedTuple):
    name: str
    character: str
    status: Literal["here", "away", "bot", "stand-in"] = "here"
    wins: int = 0
    conceded: bool = False


class Scene(NamedTuple):
    """A table as one seat sees it. It holds no state, so a board cannot leak one.

    `legal` and `refusal` are for the seat to move only. `events` are those of the latest change.
    """

    game: "Game"
    view: Any
    seat: int | None
    players: Sequence[Player]
    legal: Sequence[str] = ()
    refusal: Callable[[str], IllegalMove | None] | None = None
    events: Sequence[Event] = ()
    outcome: Outcome | None = None
    since_last_turn: Callable[[], Sequence[Event]] = tuple
    """Gives what everybody has seen since the end of this seat's previous turn."""

    @staticmethod
    def of(state: "State", seat: int | None, players: Sequence[Player]) -> "Scene":
        """Make a seat's scene of a game that is played away from any table."""
        moving = seat is not None and seat == state.actor
        return Scene(
            game=state.game,
            view=state.open_view() if state.outcome else state.view(seat),
            seat=seat,
            players=players,
            legal=state.legal_moves() if moving else (),
            refusal=state.refusal if moving else None,
            events=state.events(seat),
            outcome=state.outcome,
        )

    @property
    def actor(self) -> int | None:
        """The seat to move: None at the end, and in a replay while a card is being dealt."""
        actor: int | None = self.view.actor
        return actor if actor in range(len(self.players)) else None

    @property
    def names(self) -> list[str]:
        return [tag_player_name(player.name) for player in self.players]

    @property
    def cue_speed(self) -> float:
        """Cues play faster against three bots or more, whose moves follow each other at once."""
        bots = sum(player.status == "bot" for player in self.players)
        return 1.5 if bots >= 3 and not self.outcome else 1

    def name(self, seat: int) -> str:
        return tag_player_name(self.players[seat].name)

    def why_not(self, move: str) -> Phrase | None:
        """The rule that forbids a move, in the engine's words."""
        error = self.refusal(move) if self.refusal else None
        return error.phrase if error else None
