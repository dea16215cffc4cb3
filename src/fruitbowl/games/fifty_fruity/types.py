"""The public types of what a seat sees in Fifty Fruity: its view and its events."""

from .rules.events import Added, AnyEvent, Drew, LastCard, Revealed, Said
from .rules.view import PlayerView, View

__all__ = ["Added", "AnyEvent", "Drew", "LastCard", "PlayerView", "Revealed", "Said", "View"]
