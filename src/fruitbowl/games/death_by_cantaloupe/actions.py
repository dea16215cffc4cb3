"""How moves are numbered. The numbers mean the same in every edition."""

from .cards import FRUIT_CARDS, KINDS
from .edition import MAX_PENALTIES
from .position import MAX_PLAYERS

PAY_FROM_PILE = 0  # + fruit card
DRAW = PAY_FROM_PILE + FRUIT_CARDS
PASS = DRAW + 1
BANK = PASS + 1  # + fruit card
PAY = BANK + FRUIT_CARDS  # + fruit card
WIPE = PAY + FRUIT_CARDS
ATTACK = WIPE + 1  # + penalty * MAX_PLAYERS + seat
DISCARD = ATTACK + MAX_PENALTIES * MAX_PLAYERS  # + card
DEAL = DISCARD + KINDS  # + card
