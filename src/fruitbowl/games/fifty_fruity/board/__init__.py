"""The table of Fifty Fruity."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from fruitbowl.boards.faces import Face, counted_face, drawn
from fruitbowl.boards.scene import DEALING, Flight, Layout, Scene, last_copy, origins
from fruitbowl.engine.facts import ScoreLine
from fruitbowl.engine.game import Game
from fruitbowl.engine.phrases import Phrase, phrase

from ..cards import CARDS, DESCRIBES, GREENS, ROWS, YELLOWS
from ..events import Added, Drew, LastCard, Revealed
from ..scoring import BANANA_SPLIT, CACTUS, LONE_CHILI
from ..view import View
from ..words import statement_name

_INDEXES = {"banana-split": f"+{BANANA_SPLIT}", "chili": f"+{LONE_CHILI}", "cactus": f"−{-CACTUS}"}
_RULES = {
    "banana": phrase("Each yellow banana scores 1 point."),
    "green-banana": phrase("Green bananas score nothing."),
    "coconut": phrase("The most coconuts win the Banana Split: %(n)s points.", n=BANANA_SPLIT),
    "mango": phrase("A mango ripens one green card: its bananas score."),
    "chili": phrase("One chili scores %(n)s. With more, each loses 1 point.", n=LONE_CHILI),
    "camera": phrase("A camera becomes a copy of the deck's last card."),
    "bomb": phrase("A bomb destroys one of its owner's coconut cards."),
    "cactus": phrase("Each cactus loses %(n)s points.", n=-CACTUS),
}
# The steps of the final scoring: a picture, a title, and the kinds of score line it gathers.
_STEPS = (
    ("camera", phrase("Cameras"), {"camera"}),
    ("bomb", phrase("Bombs"), {"bomb"}),
    ("banana-split", phrase("Coconuts"), {"split", "coconut-tie", "coconuts"}),
    ("banana", phrase("Yellow bananas"), {"yellow"}),
    ("green-banana", phrase("Green bananas"), {"mango", "green"}),
    ("chili", phrase("Chilies"), {"chili"}),
    ("cactus", phrase("Cacti"), {"cactus"}),
)


@dataclass(frozen=True, eq=False)
class Claim:
    """A statement as it is shown: in words, and as a number beside a picture."""

    statement: str
    words: Phrase
    number: str
    symbol: str


@dataclass(frozen=True, eq=False)
class Effect:
    symbol: str
    words: Phrase


class Sayings(NamedTuple):
    """What can be said of one card. The `rare` ones leave out the colour, or fool nobody."""

    truths: list[Claim]
    fibs: tuple[Claim, ...]
    rare_fibs: tuple[Claim, ...]


class Speech(NamedTuple):
    """The neighbour's form. `reasons` says why each move is refused; "*" is all the rest."""

    options: list[Sayings]
    must_fib: bool
    reasons: list[tuple[str, Phrase | None]]


class Step(NamedTuple):
    symbol: str
    title: Phrase
    lines: list[tuple[int, ScoreLine]]


def _picture(card: str) -> tuple[str, int]:
    """A card's symbol, and how many of it the card shows."""
    return (ROWS[card].picture, ROWS[card].shown) if card in ROWS else (card, 1)


def _claim(statement: str) -> Claim:
    number, word, *_ = statement.split()
    symbol, _count = _picture(min(DESCRIBES[statement]))
    vague = word.startswith("banana")
    return Claim(statement, statement_name(statement), number, "either-banana" if vague else symbol)


_EFFECTS = {symbol: Effect(symbol, words) for symbol, words in _RULES.items()}
_CLAIMS = {statement: _claim(statement) for statement in DESCRIBES}
_EXACT = {
    min(DESCRIBES[statement]): claim
    for statement, claim in _CLAIMS.items()
    if claim.symbol != "either-banana"
}


def face(game: Game, card: str) -> Face:
    symbol, count = _picture(card)
    index = str(count) if card in YELLOWS | GREENS else _INDEXES.get(card, "")
    label = phrase("Banana Split") if card == "banana-split" else None
    return counted_face(drawn(symbol), count, index)._replace(label=label)


def lay_out(scene: Scene) -> Layout:
    view: View = scene.view
    values: dict[str, object] = {"claims": _CLAIMS, **origins(_flights(scene), len(view.players))}
    if scene.outcome:
        values["steps"] = list(_steps(scene))
        return Layout("scores", values, scene.game.verdict(scene.outcome, scene.names))
    deck = {*view.unseen, *(card for player in view.players for card in player.cards)}
    symbols = {_picture(card)[0] for card in deck}
    values |= {
        "effects": tuple(effect for effect in _EFFECTS.values() if effect.symbol in symbols),
        "offers": {card: _EFFECTS[_picture(card)[0]].words for card in view.box},
        "speech": _speech(scene, deck) if scene.legal and view.phase == "say" else None,
    }
    return Layout("play", values, _prompt(scene), _tip(scene))


def _prompt(scene: Scene) -> Phrase:
    if scene.actor is None:
        return DEALING
    name, drawer = scene.names[scene.actor], scene.names[scene.view.drawer]
    if scene.legal:
        prompts = {
            "draft": phrase("Your turn: add a card to the deck"),
            "say": phrase("Your turn: tell %(name)s what you see", name=drawer),
            "keep": phrase("Your turn: keep one card"),
        }
    else:
        prompts = {
            "draft": phrase("%(name)s is adding a card to the deck", name=name),
            "say": phrase("%(name)s is looking at the two cards", name=name),
            "keep": phrase("%(name)s is choosing a card", name=name),
        }
    return prompts[scene.view.phase]


def _tip(scene: Scene) -> Phrase:
    view: View = scene.view
    if view.phase == "draft":
        return phrase("Two special cards a player join the deck. Anyone may get them.")
    if scene.seat == view.neighbour:
        name = scene.names[view.drawer]
        return phrase("%(name)s keeps one unseen; you get the other. You may fib once.", name=name)
    if view.statements:
        return phrase("At least one statement is true. The other may be a fib!")
    return phrase("Yellow bananas score, and so do the most coconuts.")


def _speech(scene: Scene, deck: set[str]) -> Speech:
    first, second = options = [_options(card, deck) for card in scene.view.drawn]
    legal = set(scene.legal)
    # Asking the engine about all 676 pairs would be slow, so one pair of fibs stands for all.
    claims = _CLAIMS.values()
    pairs = *product(first.truths, claims), *product(claims, second.truths)
    moves = {_say(*pair) for pair in pairs}
    reasons = [(move, scene.why_not(move)) for move in sorted(moves) if move not in legal]
    two_fibs = _say((first.fibs + first.rare_fibs)[0], (second.fibs + second.rare_fibs)[0])
    must_fib = _say(first.truths[0], second.truths[0]) not in legal
    return Speech(options, must_fib, [*reasons, ("*", scene.why_not(two_fibs))])


def _say(first: Claim, second: Claim) -> str:
    return f"say {first.statement}, {second.statement}"


def _options(card: str, deck: set[str]) -> Sayings:
    truths = [claim for claim in _CLAIMS.values() if card in DESCRIBES[claim.statement]]
    fibs = [_EXACT[other] for other in CARDS if other in deck and other != card]
    offered = {*truths, *fibs}
    rare_fibs = [claim for claim in _CLAIMS.values() if claim not in offered]
    return Sayings(truths[::-1], tuple(fibs), tuple(rare_fibs))


def _flights(scene: Scene) -> Iterator[Flight]:
    view: View = scene.view
    for event in scene.events:
        match event:
            case Drew(index=index):
                yield None, f"drawn-{index}", "deck"
            case LastCard():
                yield None, "last", "deck"
            case Added(card=card):
                yield None, ("added", len(view.added) - 1), f"box-{card} deck"
            case Revealed(drawer, neighbour, cards, kept=kept):
                for seat, index in (drawer, kept), (neighbour, 1 - kept):
                    yield seat, last_copy(view.players[seat].cards, cards[index]), f"drawn-{index}"


def _steps(scene: Scene) -> Iterator[Step]:
    assert scene.outcome
    breakdown = scene.outcome.breakdown
    for symbol, title, kinds in _STEPS:
        lines = [(seat, line) for seat in scene.ranking for line in breakdown[seat]]
        if lines := [(seat, line) for seat, line in lines if line.kind in kinds]:
            yield Step(symbol, title, lines)
