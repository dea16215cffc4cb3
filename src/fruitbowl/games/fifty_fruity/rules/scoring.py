"""How Fifty Fruity is scored: Cameras, Bombs, the coconut majority, then the rest."""

from collections.abc import Iterator

from fruitbowl.engine.compiler import rule
from fruitbowl.engine.compiler.structs import Array
from fruitbowl.engine.mechanics.position import NO_CARD, end_with_highest_score
from fruitbowl.engine.views import ScoreLine

from .cards import CARDS, KINDS, MOST_GREEN, MOST_YELLOW, Card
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


def breakdown(position: Position, seat: int) -> Iterator[ScoreLine]:
    """Each line's `count` is of cameras, lost cards, coconuts, bananas, chilies or cacti."""
    player = position.seats[seat]
    cards = player.counted
    if cameras := _ids(player.cards, Card.CAMERA):
        yield ScoreLine("camera", 0, cameras, len(cameras), CARDS[position.last_card])
    if bombs := _ids(cards, Card.BOMB):
        lost = _bombed(player, position.last_card)
        yield ScoreLine("bomb", 0, bombs + lost, len(lost))
    if coconuts := _ids(cards, Card.COCONUT, Card.DOUBLE_COCONUT):
        yield _coconut_line(position, seat, coconuts)
    bananas = yellow_bananas(cards)
    yield ScoreLine("yellow", bananas, _ids(cards, Card.YELLOW_1, Card.YELLOW_7), bananas)
    greens, mangoes = _ids(cards, Card.GREEN_1, Card.GREEN_5)[::-1], _ids(cards, Card.MANGO)
    if mangoes:
        ripened = ripened_bananas(cards)
        yield ScoreLine("mango", ripened, mangoes + greens[: len(mangoes)], ripened)
    if unripe := greens[len(mangoes) :]:
        yield ScoreLine("green", 0, unripe, len(unripe))
    if chilies := _ids(cards, Card.CHILI):
        yield ScoreLine("chili", chili_points(cards), chilies, len(chilies))
    if cacti := _ids(cards, Card.CACTUS):
        yield ScoreLine("cactus", CACTUS * len(cacti), cacti, len(cacti))


def _coconut_line(position: Position, seat: int, cards: tuple[str, ...]) -> ScoreLine:
    counts = [coconuts(player.counted) for player in position.seats[: position.players]]
    if coconut_majority(position) == seat:
        return ScoreLine("split", BANANA_SPLIT, cards, counts[seat])
    kind = "coconut-tie" if counts[seat] == max(counts) else "coconuts"
    return ScoreLine(kind, 0, cards, counts[seat])


def _bombed(player: Player, last_card: int) -> tuple[str, ...]:
    spared = Player()
    spared.cards = player.cards
    develop_cameras(spared, last_card)
    lost = zip(CARDS, spared.counted, player.counted, strict=True)
    return tuple(card for card, before, after in lost for _ in range(before - after))


def _ids(cards: Array[int], first: Card, last: Card | None = None) -> tuple[str, ...]:
    kinds = range(first, (last or first) + 1)
    return tuple(CARDS[card] for card in kinds for _ in range(cards[card]))
