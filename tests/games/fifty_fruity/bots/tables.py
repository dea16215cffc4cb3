"""Small decks, and games between bots, for the tests of Fifty Fruity's bots and coach."""

import fruitbowl
from fruitbowl import bots
from fruitbowl.games.fifty_fruity.bots.card_values import card_values_for_hand


def edition(cards, **more):
    """`cards` is like "yellow-1 yellow-1 coconut", or maps each card to its copies."""
    if isinstance(cards, str):
        cards = {card: cards.split().count(card) for card in cards.split()}
    return {"game": "fifty-fruity", "deck": {"2": cards}, **more}


def load(cards=None, players=2, **options):
    return fruitbowl.load("fifty-fruity", players, edition=cards and edition(cards), **options)


def after(state, *moves):
    state = state.copy()
    for move in moves:
        state.play(move)
    return state


def deals(state):
    """Give each way to deal the next two cards: its chance, and the state that it leads to."""
    for first, ways in (chances := state.chances()).items():
        between = after(state, first)
        for second, more_ways in (next_chances := between.chances()).items():
            chance = ways / sum(chances.values()) * more_ways / sum(next_chances.values())
            yield chance, after(between, second)


def turn_starts(game, seed, names=("random", "random")):
    """Give the positions of one game in which a turn's first card is about to be dealt."""
    state = game.new(deal=False)
    for move in play(game, seat(game, names, seed), seed)[0].record()["moves"]:
        if (view := state.view(None)).phase == "draw" and not view.drawn:
            yield state.copy()
        state.play(move)


def seat(game, names, seed=0):
    return [bots.create(name, game, seat, seed) for seat, name in enumerate(names)]


def tell(state, seated):
    for bot in seated:
        for event in state.events(bot.seat):
            bot.observe(event)


def play(game, seated, seed):
    """Play one game. Give its end, and its reveals."""
    state, reveals = game.new(seed=seed), []
    by_seat = {bot.seat: bot for bot in seated}
    tell(state, seated)
    while state.actor is not None:
        state.play(by_seat[state.actor].choose(state.view(state.actor), state.legal_moves()))
        tell(state, seated)
        reveals += [event for event in state.events(None) if event.kind == "revealed"]
    return state, reveals


def match(game, seated, games, seed=0):
    """Play several games in the same seats, and give all their reveals."""
    reveals = []
    for number in range(games):
        reveals += play(game, seated, seed + number)[1]
        for bot in seated:
            bot.new_game(game, range(game.players))
    return reveals


def better(reveal):
    """The index of the card that looks better, or None."""
    first, second = (card_values_for_hand(())[card] for card in reveal.cards)
    return None if first == second else int(second > first)


def share(facts):
    facts = list(facts)
    assert len(facts) >= 30
    return sum(facts) / len(facts)


def kept_the_better(reveals, drawer):
    choices = (r for r in reveals if r.drawer == drawer and better(r) is not None)
    return share(reveal.kept == better(reveal) for reveal in choices)
