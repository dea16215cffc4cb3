"""A Fifty Fruity score, step by step, in the order of scoring."""

from collections.abc import Iterator

from fruitbowl.engine.facts import ScoreLine
from fruitbowl.engine.structs import Array

from . import scoring
from .cards import CARDS, Card
from .position import Player, Position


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
    bananas = scoring.yellow_bananas(cards)
    yield ScoreLine("yellow", bananas, _ids(cards, Card.YELLOW_1, Card.YELLOW_7), bananas)
    greens, mangoes = _ids(cards, Card.GREEN_1, Card.GREEN_5)[::-1], _ids(cards, Card.MANGO)
    if mangoes:
        ripened = scoring.ripened_bananas(cards)
        yield ScoreLine("mango", ripened, mangoes + greens[: len(mangoes)], ripened)
    if unripe := greens[len(mangoes) :]:
        yield ScoreLine("green", 0, unripe, len(unripe))
    if chilies := _ids(cards, Card.CHILI):
        yield ScoreLine("chili", scoring.chili_points(cards), chilies, len(chilies))
    if cacti := _ids(cards, Card.CACTUS):
        yield ScoreLine("cactus", scoring.CACTUS * len(cacti), cacti, len(cacti))


def _coconut_line(position: Position, seat: int, cards: tuple[str, ...]) -> ScoreLine:
    counts = [scoring.coconuts(player.counted) for player in position.seats[: position.players]]
    if scoring.coconut_majority(position) == seat:
        return ScoreLine("split", scoring.BANANA_SPLIT, cards, counts[seat])
    kind = "coconut-tie" if counts[seat] == max(counts) else "coconuts"
    return ScoreLine(kind, 0, cards, counts[seat])


def _bombed(player: Player, last_card: int) -> tuple[str, ...]:
    spared = Player()
    spared.cards = player.cards
    scoring.develop_cameras(spared, last_card)
    lost = zip(CARDS, spared.counted, player.counted, strict=True)
    return tuple(card for card, before, after in lost for _ in range(before - after))


def _ids(cards: Array[int], first: Card, last: Card | None = None) -> tuple[str, ...]:
    kinds = range(first, (last or first) + 1)
    return tuple(CARDS[card] for card in kinds for _ in range(cards[card]))
