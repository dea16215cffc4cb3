"""What lies where on the table, and what the seat to move can do."""

from collections import Counter
from functools import partial
from itertools import product

from fruitbowl.boards.regions import DEALING, BoardLayout, Macro, MacroCall, Regions, waiting_for
from fruitbowl.boards.scene import Scene
from fruitbowl.engine.text.phrases import Phrase, phrase

from ...bots.speech import can_describe_same_card, say
from ...rules.cards import ROWS
from ...rules.view import View
from .claims import CLAIMS, EXACT, Claim, choices, truths
from .faces import EFFECTS

_table = partial(Macro, "fifty-fruity/table.html")
_seat, _deck, _pair, _last_turn, _legend = map(
    _table, ("seat", "deck", "pair", "last_turn", "legend")
)
_box, _added = map(_table, ("box", "added"))
_turn = partial(Macro, "fifty-fruity/turn.html")
_effects, _add, _keep = map(_turn, ("effects", "add", "keep"))
_own_pair, _palette, _refusals, _say_it = map(_turn, ("own_pair", "palette", "refusals", "say_it"))

_TALLIED = {"banana", "coconut"}


def lay_out(scene: Scene) -> BoardLayout:
    view: View = scene.view
    pictures = {ROWS[card].picture for card in (*_whole_deck(view), *view.box)}
    effects = tuple(effect for effect in EFFECTS.items() if effect[0] in pictures)
    regions = seat_regions(scene) | {"legend": _legend(scene.game, effects, view.added)}
    if scene.actor is not None:
        regions["buttons"] = waiting_for(scene.players[scene.actor])
    if view.phase == "draft":
        regions |= _drafting(scene)
    elif scene.legal and view.phase == "say":
        regions |= _speaking(scene)
    else:
        regions |= _listening(scene)
    return BoardLayout(regions, _prompt(scene))


def seat_regions(scene: Scene) -> Regions:
    view: View = scene.view
    most, next_most, *_ = sorted((player.coconuts for player in view.players), reverse=True)
    regions: Regions = {}
    for seat, player in enumerate(view.players):
        others: Counter[str] = Counter()
        for row in (ROWS[card] for card in player.cards):
            if row.picture not in _TALLIED:
                others[row.picture] += row.shown
        leads = player.coconuts == most > next_most
        regions[f"seat-{seat}"] = _seat(scene.game, player, tuple(others.items()), leads)
    return regions


def _prompt(scene: Scene) -> Phrase:
    if scene.actor is None:
        return DEALING
    name, drawer = scene.name(scene.actor), scene.name(scene.view.drawer)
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


def _whole_deck(view: View) -> Counter[str]:
    return Counter(view.unseen) + Counter(card for it in view.players for card in it.cards)


def _middle(scene: Scene, centre: MacroCall) -> list[MacroCall]:
    """The deck lies on the left. A wide screen shows the turn before on the right."""
    view: View = scene.view
    middle = [_deck(view.deck_size, sum(view.unseen.values()) // 2), centre]
    if reveal := view.reveal:
        takers = [reveal.neighbour] * 2
        takers[reveal.kept] = reveal.drawer
        claims = (CLAIMS[statement] for statement in reveal.statements)
        players = (scene.players[seat] for seat in takers)
        rows = zip(reveal.cards, claims, reveal.truths, players, strict=True)
        middle.append(_last_turn(scene.game, tuple(rows)))
    return middle


def _drafting(scene: Scene) -> Regions:
    game, view = scene.game, scene.view
    added = _added(game, view.added)
    regions: Regions = {
        "middle": _middle(scene, _box(game, tuple(view.box.items()), bool(scene.legal))),
        "hand": added,
    }
    if scene.legal:
        pictures = {card: ROWS[card].picture for card in view.box}
        offers = tuple((card, picture, EFFECTS[picture]) for card, picture in pictures.items())
        regions["hand"] = [added, _effects(offers)]
        regions["buttons"] = _add(tuple(view.box))
    return regions


def _listening(scene: Scene) -> Regions:
    view: View = scene.view
    choosing = bool(scene.legal)
    pair = _pair(
        scene.game, view.drawn, tuple(CLAIMS[statement] for statement in view.statements),
        scene.players[view.neighbour], choosing,
    )  # fmt: skip
    regions: Regions = {"middle": _middle(scene, pair)}
    if choosing:
        regions["buttons"] = _keep()
    if view.added and not view.reveal and not view.statements:
        regions["hand"] = _added(scene.game, view.added)
    return regions


def _speaking(scene: Scene) -> Regions:
    first, second = scene.view.drawn
    deck = _whole_deck(scene.view)
    must_fib = _move(EXACT[first], EXACT[second]) not in scene.legal
    any_card = scene.game.options.statements == "any"
    both = (
        choices(first, deck, truthful=True, any_card=any_card),
        choices(second, deck, truthful=not must_fib, any_card=any_card),
    )
    return {
        "middle": _middle(scene, _own_pair(scene.game, (first, second), must_fib)),
        "hand": _palette(both),
        "note": _refusals(_reasons(scene), must_fib),
        "buttons": _say_it(),
    }


def _reasons(scene: Scene) -> tuple[tuple[str, Phrase | None], ...]:
    """Say why each speech with a truth in it is refused. "*" stands for every pair of fibs."""
    first, second = map(truths, scene.view.drawn)
    claims = CLAIMS.values()
    pairs = (*product(first, claims), *product(claims, second))
    same = {
        _move(*pair) for pair in pairs if can_describe_same_card(*(it.statement for it in pair))
    }
    fib = next(claim for claim in claims if claim not in first + second)
    reasons = [(move, scene.why_not(move)) for move in sorted(same)]
    return (*reasons, ("*", scene.why_not(_move(fib, fib))))


def _move(first: Claim, second: Claim) -> str:
    return say(first.statement, second.statement)
