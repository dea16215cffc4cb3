"""What lies where on the table, and what can be done with each card of a hand."""

from functools import partial

from fruitbowl.boards.faces import Fruit, fruits_of
from fruitbowl.boards.regions import DEALING, BoardLayout, Macro, MacroCall, Regions, waiting_for
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.game import Game
from fruitbowl.engine.text.phrases import Phrase, phrase

from ...rules.cards import CANTALOUPE, CRAZY_COCONUT
from ...rules.events import Attacked
from ...rules.view import PlayerView, View
from ..words import fruit_name

_table = partial(Macro, "death-by-cantaloupe/table.html")
_seat, _piles, _legend = map(_table, ("seat", "piles", "legend"))
_turn = partial(Macro, "death-by-cantaloupe/turn.html")
_held, _pickable, _why_not = map(_turn, ("held", "pickable", "why_not"))
_start, _pick_one, _discard, _bank, _pay, _wipe = map(
    _turn, ("start", "pick_one", "discard", "bank", "pay", "wipe")
)
_target, _victims, _attack, _payments = map(_turn, ("target", "victims", "attack", "payments"))


def lay_out(scene: Scene) -> BoardLayout:
    game, view = scene.game, scene.view
    regions: Regions = {"legend": _legend(game)}
    for seat, player in enumerate(view.players):
        shown = None if seat == scene.seat else player.hand  # A replay shows every hand.
        regions[f"seat-{seat}"] = _seat(
            game, seat, player.points, player.pile, player.penalty, _owed(game, player),
            player.shielded, shown,
        )  # fmt: skip
    discards = sum(view.discards.values())
    regions["middle"] = _piles(game, view.deck_size, view.discard, discards, "draw" in scene.legal)
    if scene.actor is not None:
        regions["buttons"] = waiting_for(scene.players[scene.actor])
    if scene.seat is not None:
        player = view.players[scene.seat]
        if scene.legal and view.phase == "play":
            regions |= _playing_a_card(scene, player)
        else:
            regions["hand"] = [_held(game, it, _helps(player, it)) for it in player.hand or ()]
            if scene.legal:
                regions |= _drawing_or_paying(scene, player, regions)
    return BoardLayout(regions, _with_attacker(scene, _prompt(scene)))


def value_of(card: str) -> int:
    return int(card.rpartition("-")[2])


def _prompt(scene: Scene) -> Phrase:
    if scene.actor is None:
        return DEALING
    if scene.seat is None and scene.view.drawn:  # Only a replay shows a watcher that card.
        card = scene.game.card_name(scene.view.drawn)
        return phrase("%(name)s draws %(card)s", name=scene.name(scene.actor), card=card)
    if not scene.legal:
        return phrase("%(name)s is playing", name=scene.name(scene.actor))
    if scene.view.phase == "play":
        return phrase("Your turn: play one card")
    if "pass" in scene.legal:
        return phrase("Your turn: nothing is left to draw")
    if len(scene.legal) > 1:
        return phrase("Your turn: draw or pay")
    return phrase("Your turn: draw a card")


def _with_attacker(scene: Scene, prompt: Phrase) -> Phrase:
    """The news of an attack is soon replaced, so the prompt repeats it for the victim's turn."""
    if scene.seat is None or not scene.view.players[scene.seat].penalty:
        return prompt
    for event in scene.since_last_turn():
        if isinstance(event, Attacked) and event.victim == scene.seat:
            attacker = scene.name(event.seat)
            return phrase("%(name)s attacked you! %(prompt)s", name=attacker, prompt=prompt)
    return prompt


def _owed(game: Game, player: PlayerView) -> tuple[Fruit, ...]:
    if not player.penalty:
        return ()
    fruits = fruits_of(game, fruit_name)
    return tuple(fruits[fruit] for fruit in player.penalty.owed)


def _helps(player: PlayerView, card: str) -> bool:
    """Whether a card is of use against the player's penalty."""
    penalty = player.penalty
    return bool(penalty and (card == "crazy-coconut" or card.rpartition("-")[0] in penalty.owed))


def _drawing_or_paying(scene: Scene, player: PlayerView, regions: Regions) -> Regions:
    payable = tuple(move.split()[1] for move in scene.legal if move.startswith("pay"))
    payments = tuple((card, player.points - value_of(card)) for card in payable)
    turn: Regions = {"buttons": _start("pass" in scene.legal, payments)}
    if payable and isinstance(piles := regions["middle"], MacroCall):
        turn["middle"] = [piles, _payments(scene.game, payable)]
    return turn


def _playing_a_card(scene: Scene, player: PlayerView) -> Regions:
    game, hand = scene.game, player.hand or ()
    view: View = scene.view
    buttons, notes, stuck = [_pick_one()], [], set()
    attacks: dict[str, tuple[int, ...]] = {}
    for card in dict.fromkeys(hand):
        buttons.append(_discard(card))
        if game.card_numbers[card] >= CANTALOUPE:
            seats = range(len(scene.players))
            victims = tuple(seat for seat in seats if f"attack {seat} with {card}" in scene.legal)
            if victims:
                attacks[card] = victims
                buttons += [_attack(card, seat, scene.players[seat]) for seat in victims]
                continue
        elif use := _use(scene, player, card):
            buttons.append(use)
            continue
        stuck.add(card)
        notes.append(_why_not(card, _reason(scene, card)))
    newest = len(hand) - 1 - hand[::-1].index(view.drawn) if view.drawn else None
    regions: Regions = {
        "hand": [
            _pickable(game, index, card, _helps(player, card), card in stuck, index == newest)
            for index, card in enumerate(hand)
        ],
        "note": notes,
        "buttons": buttons,
    }
    if attacks:  # Every Cantaloupe has the same possible victims.
        when, victims = "hand=" + "|".join(attacks), next(iter(attacks.values()))
        buttons.insert(0, _victims(when, tuple((seat, scene.players[seat]) for seat in victims)))
        regions |= {f"over-{seat}": _target(when, seat) for seat in victims}
    return regions


def _use(scene: Scene, player: PlayerView, card: str) -> MacroCall | None:
    """The button for what a fruit or a Crazy Coconut can do now, besides being discarded."""
    if scene.game.card_numbers[card] == CRAZY_COCONUT:
        return _wipe() if "wipe" in scene.legal else None
    if f"bank {card}" in scene.legal:
        value = value_of(card)
        return _bank(card, value, player.points + value, scene.view.target)
    return _pay(card) if f"pay {card}" in scene.legal else None


def _reason(scene: Scene, card: str) -> Phrase | None:
    number = scene.game.card_numbers[card]
    if number == CRAZY_COCONUT:
        return scene.why_not("wipe")
    if number < CANTALOUPE:
        return scene.why_not(f"bank {card}")
    assert scene.refusal
    others = (seat for seat in range(len(scene.players)) if seat != scene.seat)
    errors = [error for seat in others if (error := scene.refusal(f"attack {seat} with {card}"))]
    if len(errors) == 1 or errors[0].code == "penalised":
        return errors[0].phrase
    return phrase("Nobody can be attacked just now.")
