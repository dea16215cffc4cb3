"""The coach of Fifty Fruity."""

from fruitbowl.coach.fifty_fruity.coach import FiftyFruityCoach

COACH = FiftyFruityCoach
