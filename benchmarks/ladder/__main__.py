"""How each rung does against the one below, and model players against every rung.

    python -m benchmarks.ladder [--game NAME] [--part rungs|models] [--quick] [--seed N]

Every match is played on its rung's own deck. The exit status is 1 if a full run misses a goal.
"""

import argparse
import math
import random
import sys
from functools import partial

import fruitbowl
from benchmarks.ladder.model_players import MODELS, YOUNG_CHILD
from fruitbowl import bots
from fruitbowl.games import CATALOGUE
from fruitbowl.lab import simulate
from fruitbowl.lab.stats.intervals import Sums, rate_of
from fruitbowl.tables.history import opponents, ratings
from fruitbowl.tables.store import Result

RUNG_GOAL = 0.55, 0.80
CHILD_GOAL = 2 / 3
BUTTON_GOAL = 0.40, 0.65
COUNTED_GAMES = range(6, 26)
FOLLOWERS = 100  # This many simulated players of each kind follow the button.
# These are the games of a match with a quick rung, and of one with `hard`.
RUNG_GAMES = 20_000, 600
MODEL_GAMES = 150, 30
FIRST_RUNG_GAMES = 500  # The goal for the young child needs a narrower interval.


def game_for(listing, rung):
    edition, options = listing.deck_against(rung)
    return fruitbowl.load(listing.name, 2, edition=edition, **options)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def shown(estimate, digits=0):
    value, low, high = (f"{100 * share:.{digits}f}" for share in estimate)
    return f"{value}% ({low} to {high})"


def estimate(groups):
    """Give the mean and its 95% interval, from lists of shares of a win that belong together."""
    sums = Sums(0, 0, 0, 0, 0, 0)
    for shares in groups:
        sums = sums.plus(1, len(shares), round(2 * sum(shares)))
    return rate_of(sums, None, 2)


def measure_rungs(listing, seed, divisor):
    """Print each rung's wins against the one below, and yield whether each meets the goal."""
    heading(listing.title, "Against", "Games", "Wins", "In the manifest")
    below = ["random", *(rung.numbered for rung in listing.ladder)]
    for rung, lower in zip(listing.ladder, below, strict=False):
        games = RUNG_GAMES[rung.same_as == "hard"] // divisor
        wins = (
            simulate(game_for(listing, rung), [rung.numbered, lower], games, seed).entries[0].wins
        )
        name = f"`{rung.numbered}` {rung.name}" + (f", `{rung.same_as}`" if rung.same_as else "")
        row(name, f"`{lower}`", f"{games:,}", shown(wins, 1), f"{rung.wins:.1%}")
        yield rung.number == 1 or RUNG_GOAL[0] <= wins.value <= RUNG_GOAL[1]


def shares_against(game, model, rung, games, seed):
    """Give a model's share of each win. Both players are new each game, as at a new table."""
    shares = []
    for number in range(games):
        seat, state = number % 2, game.new(seed + number)
        players = model(game, seat, -1 - number), bots.create(rung.bot, game, 1 - seat, number)
        driver = bots.Driver(players)
        driver.use_compiled_turns()
        winners = driver.play(state).winners
        shares.append((seat in winners) / len(winners) if winners else 0.5)
    return shares


def follow_the_button(listing, play):
    """Give one newcomer's shares of the counted games. `play(rung)` gives the share of a game."""
    history, shares = [], []
    for _ in range(COUNTED_GAMES[-1]):
        rung = opponents.next_rung(listing, "me", history[-opponents.RECENT_GAMES :])
        share = play(rung)
        seats = ("me", None, share), (None, rung.bot, 1 - share)
        history.append(
            [Result("", 0, "", 0, listing.name, *who, "", 0, won > 0) for *who, won in seats]
        )
        shares.append(share)
    return shares[COUNTED_GAMES[0] - 1 :]


def measure_models(listing, seed, divisor):
    """Print each model's wins by rung and with the button, and yield whether goals are met.

    A follower's games are drawn from those that the model has just played against that rung.
    """
    heading(listing.title, *(rung.number for rung in listing.ladder), "Following the button")
    dice = random.Random(seed)
    for name, model in MODELS[listing.name].items():
        played = {
            rung: shares_against(
                game_for(listing, rung),
                model,
                rung,
                _model_games(rung) // divisor,
                seed,
            )
            for rung in listing.ladder
        }
        wins = [estimate([share] for share in shares) for shares in played.values()]
        play = partial(_draw_played_game, dice, played)
        button = estimate(follow_the_button(listing, play) for _ in range(FOLLOWERS))
        row(name, *map(shown, wins), shown(button))
        is_in_reach = wins[0].value >= BUTTON_GOAL[0] and wins[-1].value <= BUTTON_GOAL[1]
        yield not is_in_reach or BUTTON_GOAL[0] <= button.value <= BUTTON_GOAL[1]
        yield name != YOUNG_CHILD or wins[0].value >= CHILD_GOAL


def measure_any_skill(listing, seed):
    """Let players of every rating from the first rung's to the last's follow the button."""
    anchors, dice = ratings.ladder_ratings(listing.name), random.Random(seed)
    first, last = anchors[listing.ladder[0].bot], anchors[listing.ladder[-1].bot]
    found = []
    for step in range(11):
        play = partial(_draw_rated_game, dice, anchors, first + (last - first) * step / 10)
        found.append(estimate(follow_the_button(listing, play) for _ in range(FOLLOWERS)))
    print(f"\nAny rating from {first} to {last}: {shown(min(found))} to {shown(max(found))}")
    yield BUTTON_GOAL[0] <= min(found).value and max(found).value <= BUTTON_GOAL[1]


def _model_games(rung):
    return FIRST_RUNG_GAMES if rung.number == 1 else MODEL_GAMES[rung.same_as == "hard"]


def _draw_played_game(dice, played, rung):
    return dice.choice(played[rung])


def _draw_rated_game(dice, anchors, rating, rung):
    lead = (rating - anchors[rung.bot]) / ratings.POINTS_A_LOGIT
    return float(dice.random() < 1 / (1 + math.exp(-lead)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=MODELS, action="append")
    parser.add_argument("--part", choices=("rungs", "models"))
    parser.add_argument("--quick", action="store_true", help="too few games to judge by")
    parser.add_argument("--seed", type=int, default=20_000)
    args = parser.parse_args()
    divisor, met = 20 if args.quick else 1, []
    for name in args.game or MODELS:
        if args.part != "models":
            met += measure_rungs(CATALOGUE[name], args.seed, divisor)
        if args.part != "rungs":
            met += measure_models(CATALOGUE[name], args.seed, divisor)
            met += measure_any_skill(CATALOGUE[name], args.seed)
    print("\nEvery goal is met." if all(met) else f"\nGoals missed: {met.count(False)}.")
    return 0 if args.quick or all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
