"""The table of Death by Cantaloupe."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from fruitbowl.boards.faces import Face, Fruit, Spot, counted_face, drawn, fruits_of
from fruitbowl.boards.scene import DEALING, Flight, Layout, Scene, last_copy, origins
from fruitbowl.engine.game import Game
from fruitbowl.engine.phrases import Phrase, phrase

from .. import events
from ..cards import CANTALOUPE, CRAZY_COCONUT
from ..edition import VALUES
from ..view import PlayerView, View
from ..words import fruit_name


@dataclass(frozen=True, eq=False)
class Use:
    """Something to do with a card: a move with its button's words, or the reason against it."""

    move: str
    words: Phrase
    allowed: bool = True


class Debt(NamedTuple):
    """The fruits of a penalty, and the cards that help if the viewer sees that player's hand."""

    owed: tuple[Fruit, ...] = ()
    matches: frozenset[str] = frozenset()


_NO_DEBT = Debt()
_WIPING = Use("wipe", phrase("Wipe out the penalty"))
_is_allowed = attrgetter("allowed")
_shared = lru_cache(maxsize=1024)  # a cached macro knows a `Use` or a `Fruit` by its identity


def face(game: Game, card: str) -> Face:
    fruits, number = fruits_of(game, fruit_name), game.card_numbers[card]
    if number == CRAZY_COCONUT:
        return counted_face(drawn(card), 1)
    if number < CANTALOUPE:
        fruit, _, value = card.rpartition("-")
        return counted_face(fruits[fruit].picture, 1, value)
    demands = list(game.edition.penalty_cards)[number - CANTALOUPE]
    rows = [demands[:3], demands[3:]] if len(demands) > 3 else [demands]
    size = 40 if len(demands) < 3 else 29
    melon = 76 if len(rows) == 1 else 62
    spots = [Spot(drawn("cantaloupe"), 50 - melon // 2, 9, melon)]
    for row, y in zip(rows, [111 - size // 2] if len(rows) == 1 else [75, 104], strict=True):
        for column, fruit in enumerate(row):
            x = 50 - size * len(row) // 2 + size * column
            spots.append(Spot(fruits[fruit].picture, x, y, size))
    return Face("penalty", tuple(spots), shelf=melon + 11)


def lay_out(scene: Scene) -> Layout:
    view: View = scene.view
    values = origins(_flights(scene), len(view.players))
    values["debt_of"] = _debt_of
    if scene.outcome:
        return Layout("scores", values, _verdict(scene))
    if scene.legal:
        values |= _choices(scene, view.players[view.turn])
    return Layout("play", values, _prompt(scene), _tip(scene))


def _verdict(scene: Scene) -> Phrase:
    assert scene.outcome
    if scene.outcome.winners:
        return scene.game.verdict(scene.outcome, scene.names)
    return phrase("Time is up: nobody reached exactly %(n)s.", n=scene.view.target)


def _prompt(scene: Scene) -> Phrase:
    if scene.actor is None:
        return DEALING
    if not scene.legal:
        return phrase("%(name)s is playing", name=scene.names[scene.actor])
    if scene.view.phase == "play":
        return phrase("Your turn: play one card")
    if "pass" in scene.legal:
        return phrase("Your turn: nothing is left to draw")
    if len(scene.legal) > 1:
        return phrase("Your turn: draw or pay")
    return phrase("Your turn: draw a card")


def _tip(scene: Scene) -> Phrase:
    view: View = scene.view
    if scene.seat is not None and view.players[scene.seat].penalty:
        return phrase("Pay your Cantaloupe's fruits, one a turn, before you bank again.")
    return phrase("Bank fruit to reach exactly %(n)s. Cantaloupes slow the others.", n=view.target)


def _debt_of(game: Game, player: PlayerView) -> Debt:
    if not player.penalty:
        return _NO_DEBT
    return _debt(game, player.penalty.owed, player.hand is not None)


@_shared
def _debt(game: Game, owed: tuple[str, ...], hand_shows: bool) -> Debt:
    fruits = fruits_of(game, fruit_name)
    paying = {f"{fruit}-{value}" for fruit in owed for value in VALUES}
    matches = frozenset({*paying, "crazy-coconut"} if hand_shows else ())
    return Debt(tuple(fruits[fruit] for fruit in owed), matches)


def _choices(scene: Scene, player: PlayerView) -> dict[str, object]:
    if scene.view.phase == "play":
        hand = player.hand or ()
        uses = {card: _uses(scene, player, card) for card in dict.fromkeys(hand)}
        stuck = {card for card, ways in uses.items() if not any(map(_is_allowed, ways))}
        return {"uses": uses, "stuck": stuck, "newest": last_copy(hand, scene.view.drawn)}
    payments = {}
    for card in player.pile:
        if (move := f"pay {card} from pile") in scene.legal:
            payments[card] = _payment_from_pile(move, player.points - _value(card))
    return {"payments": tuple(payments.items())}


def _uses(scene: Scene, player: PlayerView, card: str) -> tuple[Use, ...]:
    """What a card is for, on offer or refused. Any card can also be discarded."""
    number = scene.game.card_numbers[card]
    if number == CRAZY_COCONUT:
        return (_judged(scene, _WIPING),)
    if number >= CANTALOUPE:
        return _attacks(scene, card)
    bank, pay = _fruit_uses(card, player.points, scene.view.target)
    if not player.penalty:
        return (_judged(scene, bank),)
    return (pay,) if pay.move in scene.legal else (_judged(scene, bank), _judged(scene, pay))


def _judged(scene: Scene, use: Use) -> Use:
    if use.move in scene.legal:
        return use
    return _refused(use.move, scene.why_not(use.move) or use.words)


def _attacks(scene: Scene, card: str) -> tuple[Use, ...]:
    """A reason names the opponent whom it spares, unless it lies with the attacker."""
    uses = []
    for seat, name in enumerate(scene.names):
        if seat == scene.seat:
            continue
        use = _attack(seat, name, card)
        if use.move not in scene.legal and scene.refusal and (error := scene.refusal(use.move)):
            if error.code == "penalised":
                return (_refused(use.move, error.phrase),)
            use = _refused(use.move, phrase("%(name)s: %(reason)s", name=name, reason=error.phrase))
        uses.append(use)
    return tuple(uses)


@_shared
def _fruit_uses(card: str, points: int, target: int) -> tuple[Use, Use]:
    total = points + _value(card)
    wins = total == target
    words = phrase("Bank it and win!") if wins else phrase("Bank it: %(n)s points", n=total)
    return Use(f"bank {card}", words), Use(f"pay {card}", phrase("Pay the penalty"))


@_shared
def _attack(seat: int, name: str, card: str) -> Use:
    return Use(f"attack {seat} with {card}", phrase("Attack %(name)s", name=name))


@_shared
def _payment_from_pile(move: str, points: int) -> Use:
    return Use(move, phrase("Pay it and drop to %(n)s", n=points))


@_shared
def _refused(move: str, reason: Phrase) -> Use:
    return Use(move, reason, allowed=False)


def _value(card: str) -> int:
    return int(card.rpartition("-")[2])


def _flights(scene: Scene) -> Iterator[Flight]:
    view: View = scene.view
    for event in scene.events:
        match event:
            case events.Dealt(seat, opening=False):
                yield seat, ("hand", last_copy(view.players[seat].hand or (), view.drawn)), "deck"
            case events.Banked(seat, card):
                yield seat, ("pile", last_copy(view.players[seat].pile, card)), _held(seat, card)
            case events.Paid(seat, card, from_pile, cleared):
                source = f"pile-{seat}-{card}" if from_pile else _held(seat, card)
                penalty = view.players[seat].penalty
                if cleared:
                    yield None, "discard", source if card == view.discard else f"penalty-{seat}"
                elif penalty:
                    yield seat, ("paid", last_copy(penalty.paid, card)), source
            case events.Wiped(seat):
                yield None, "discard", f"penalty-{seat}"
            case events.Attacked(seat, victim, card):
                yield victim, "penalty", _held(seat, card)
            case events.Discarded(seat, card):
                yield None, "discard", _held(seat, card)


def _held(seat: int, card: str) -> str:
    """The card's own place in an open hand, or else the closed hand's."""
    return f"hand-{seat}-{card} hand-{seat}"
