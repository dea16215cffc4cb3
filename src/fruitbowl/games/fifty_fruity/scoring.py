"""How Fifty Fruity is scored: Cameras, Bombs, the coconut majority, then the rest."""

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.position import NO_CARD, end_with_highest_score
from fruitbowl.engine.structs import Array

from .cards import KINDS, MOST_GREEN, MOST_YELLOW, Card
from .position import Player, Position

BANANA_SPLIT = 9
LONE_CHILI = 5
CACTUS = -2
NOBODY = -1


@rule
def score_game(position: Position) -> None:
    for seat in range(position.players):
        develop_cameras(position.seats[seat], position.last_card)
        set_off_bombs(position.seats[seat].counted, position.harsh_bomb)
    split = coconut_majority(position)
    for seat in range(position.players):
        cards = position.seats[seat].counted
        position.scores[seat] = (
            (BANANA_SPLIT if seat == split else 0)
            + yellow_bananas(cards)
            + ripened_bananas(cards)
            + chili_points(cards)
            + CACTUS * cards[Card.CACTUS]
        )
    end_with_highest_score(position)


@rule
def develop_cameras(player: Player, last_card: int) -> None:
    """Each Camera becomes a full copy of the last card, good or bad."""
    for card in range(KINDS):
        player.counted[card] = player.cards[card]
    if last_card != NO_CARD:
        player.counted[Card.CAMERA] = 0
        player.counted[last_card] += player.cards[Card.CAMERA]


@rule
def set_off_bombs(cards: Array[int], harsh: bool) -> None:
    """Each Bomb takes one coconut card from its owner: a single first, or a Double if harsh."""
    first = Card.DOUBLE_COCONUT if harsh else Card.COCONUT
    second = Card.COCONUT if harsh else Card.DOUBLE_COCONUT
    for _ in range(cards[Card.BOMB]):
        if cards[first] > 0:
            cards[first] -= 1
        elif cards[second] > 0:
            cards[second] -= 1


@rule
def coconuts(cards: Array[int]) -> int:
    return cards[Card.COCONUT] + 2 * cards[Card.DOUBLE_COCONUT]


@rule
def coconut_majority(position: Position) -> int:
    """The seat that takes the Banana Split. A tie at the top leaves it to NOBODY."""
    leader, most = NOBODY, 0
    for seat in range(position.players):
        count = coconuts(position.seats[seat].counted)
        if count > most:
            leader, most = seat, count
        elif count == most:
            leader = NOBODY
    return leader


@rule
def yellow_bananas(cards: Array[int]) -> int:
    bananas = 0
    for number in range(1, MOST_YELLOW + 1):
        bananas += number * cards[Card.YELLOW_1 + number - 1]
    return bananas


@rule
def ripened_bananas(cards: Array[int]) -> int:
    """Mangoes ripen the largest green cards, one each."""
    bananas, mangoes = 0, cards[Card.MANGO]
    for number in range(MOST_GREEN, 0, -1):
        ripened = min(mangoes, cards[Card.GREEN_1 + number - 1])
        bananas += number * ripened
        mangoes -= ripened
    return bananas


@rule
def chili_points(cards: Array[int]) -> int:
    """One Chili is a treat; two or more cost a point each."""
    return LONE_CHILI if cards[Card.CHILI] == 1 else -cards[Card.CHILI]
