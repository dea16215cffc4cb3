"""The table of Fruit Passion. Until the end, nothing here looks under a pile's top card."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from fruitbowl.boards.faces import Face, Fruit, counted_face, fruits_of
from fruitbowl.boards.scene import DEALING, Flight, Layout, Scene, origins
from fruitbowl.engine.facts import ScoreLine
from fruitbowl.engine.game import Game
from fruitbowl.engine.phrases import Phrase, phrase

from ..events import Discarded, Drew, Kept, Took, TurnedUp
from ..notation import DECK_NAMES
from ..view import View
from ..words import fruit_name

_DRAWS = (
    phrase("Draw from the left deck"),
    phrase("Draw from the middle deck"),
    phrase("Draw from the right deck"),
)


class Fanned(NamedTuple):
    """A card of a pile that is being scored; its `mark` is run, idle, duplicate or missing."""

    card: str
    mark: str


def face(game: Game, card: str) -> Face:
    fruit, _, number = card.rpartition("-")
    picture = fruits_of(game, fruit_name)[fruit].picture
    # An invented fruit is known by its letters, which only one large picture keeps readable.
    plain = counted_face(picture, 1 if picture.letters else int(number), number)
    return plain._replace(starred=_is_starred(game, card), label=_label(game, card))


def _is_starred(game: Game, card: str) -> bool:
    return bool(game.options.genius) and card in game.edition.genius.cards


def _label(game: Game, card: str) -> Phrase:
    name = game.card_name(card)
    return phrase("%(card)s, starred", card=name) if _is_starred(game, card) else name


def lay_out(scene: Scene) -> Layout:
    if scene.outcome:
        fans = [[(line, _fan(line)) for line in lines] for lines in scene.outcome.breakdown]
        return Layout("scores", {"fans": fans}, scene.game.verdict(scene.outcome, scene.names))
    view: View = scene.view
    fruits = fruits_of(scene.game, fruit_name)
    scales: dict[tuple[int, ...], tuple[Fruit, ...]] = {}
    for fruit, suit in scene.game.edition.fruits.items():
        scales[suit.points] = *scales.get(suit.points, ()), fruits[fruit]
    values = {
        "decks": list(zip(DECK_NAMES, view.decks, _DRAWS, strict=True)),
        "discard": view.discard and _label(scene.game, view.discard),
        "fruits": tuple(fruits.values()),
        "scales": tuple(scales.items()),
        "wanted": view.drawn and _fruit_of(view.drawn),
        **origins(_flights(scene), len(view.players)),
    }
    return Layout("play", values, _prompt(scene), _tip(scene))


def _prompt(scene: Scene) -> Phrase:
    if scene.actor is None:
        return DEALING
    name, deciding = scene.names[scene.actor], scene.view.phase == "decide"
    if not scene.legal:
        if deciding:
            return phrase("%(name)s is looking at a card", name=name)
        return phrase("%(name)s is choosing a card", name=name)
    if deciding:
        return phrase("Your turn: keep it or discard it")
    if "pass" in scene.legal:
        return phrase("Your turn: take the last card or pass")
    return phrase("Your turn: draw or take a card")


def _tip(scene: Scene) -> Phrase:
    if "keep" not in scene.legal:
        return phrase("Collect 1, 2, 3… of each fruit. Any order will do.")
    if scene.game.options.duplicates == "forgiven":
        return phrase("Remember what you keep: only a pile's top card will show.")
    return phrase("Remember what you keep: the same number twice spoils a fruit!")


def _flights(scene: Scene) -> Iterator[Flight]:
    for event in scene.events:
        match event:
            case TurnedUp(deck=deck):
                yield None, "discard", deck
            case Drew(deck=deck):
                yield None, "drawn", deck
            case Discarded():
                yield None, "discard", "drawn"
            case Kept(seat, card):
                yield seat, _fruit_of(card), "drawn"
            case Took(seat, card):
                yield seat, _fruit_of(card), "discard"


def _fruit_of(card: str) -> str:
    return card.rpartition("-")[0]


def _fan(line: ScoreLine) -> list[Fanned]:
    """A line's cards in rising order, with a place kept for the card that ended its run."""
    copies = Counter(line.cards)
    scoring = list(copies)[: line.count]
    fan = []
    for card in line.cards:
        doubled = line.kind == "duplicate" and copies[card] > 1
        fresh = card in scoring and Fanned(card, "run") not in fan
        fan.append(Fanned(card, "duplicate" if doubled else "run" if fresh else "idle"))
    if line.about and line.kind != "duplicate":
        fan.insert(sum(copies[card] for card in scoring), Fanned(line.about, "missing"))
    return fan
