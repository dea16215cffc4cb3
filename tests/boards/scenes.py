"""Real positions for the boards' tests, and what a seat is shown of them."""

import random
from itertools import combinations

import fruitbowl
from fruitbowl.boards.renderer import cues_of, render_board
from fruitbowl.boards.scene import Player, Scene
from fruitbowl.games.manifest import manifest_of
from fruitbowl.tables import CHARACTERS
from fruitbowl.web.frames import RegionDiffer
from fruitbowl.web.pages.table import narration
from fruitbowl.web.templating import environment

NAMES = ["Ada", "Grandma Josephine", "Bo", "WWWWWWWWWWWWWWWWWWWW", "Émile", "Zoë"]
INVENTED = [
    *("kiwi", "kiwano", "kumquat", "star-fruit", "lychee", "lime", "lemon", "durian"),
    *("cantaloupe", "quince", "açaí", "mango", "yuzu", "medlar", "sloe", "w" * 24),
]
# Seat 0 is to move, with an apple in its pile, a banana in hand, and a penalty that asks for both.
_HAND = "deal apple-5; deal pear-10; deal pear-15; deal grape-15; deal crazy-coconut;"
ATTACKED = f"""{_HAND} deal cherry-5; {_HAND} deal cantaloupe-apple-banana
    draw; deal banana-10; bank apple-5
    draw; deal cherry-5; attack 0 with cantaloupe-apple-banana"""


def largest_passion():
    """12 fruits of 12 numbers."""
    suit = {"copies": [3] * 12, "points": list(range(100, 1000, 75))}
    genius = {"cards": [f"{fruit}-{n}" for n, fruit in enumerate(INVENTED[:12], 1)]}
    return {
        "game": "fruit-passion",
        "fruits": dict.fromkeys(INVENTED[:12], suit),
        "genius": {**genius, "points": list(range(12))},
    }


def largest_cantaloupe():
    """16 fruits, and 32 penalties of one to six fruits."""
    penalties = [list(fruits) for fruits in combinations(INVENTED[9:], 6)]
    penalties += [[fruit] * (1 + n % 5) for n, fruit in enumerate(INVENTED)]
    penalties += [INVENTED[n : n + 4] for n in range(9)]
    return {
        "game": "death-by-cantaloupe",
        "crazy-coconuts": 12,
        "fruits": dict.fromkeys(INVENTED, (3, 3, 3)),
        "penalties": penalties,
    }


LARGEST = {edition["game"]: edition for edition in (largest_passion(), largest_cantaloupe())}
# Rules under which a game reaches each of its phases, and soon.
HOUSE_RULES = {
    "fifty-fruity": {"modules": "draft"},
    "fruit-passion": {"set_aside": 70, "open_piles": [0]},
    "death-by-cantaloupe": {"shield": True, "target": 50},
}


def hoarding(dice, moves):
    """A random move of a player who would rather keep and bank than discard."""
    return dice.choices(moves, [0.05 if move.startswith("discard") else 1 for move in moves])[0]


def positions(name, players, seed=1, **options):
    """Each position of a game among hoarders."""
    state = fruitbowl.load(name, players, **options).new(seed=seed)
    dice = random.Random(seed)
    yield state.copy()
    while state.actor is not None:
        state.play(hoarding(dice, state.legal_moves()))
        yield state.copy()


def one_of_each_phase(states):
    """The first and the last position of each phase."""
    phases = {}
    for state in states:
        phases.setdefault(state.open_view().phase, []).append(state.copy())
    return [state for found in phases.values() for state in (found[0], found[-1])]


def scene_of(state, seat, all_open=False, names=NAMES, still=False):
    """A `still` scene is that of a page just opened, with no move to show."""
    players = list(map(Player, names[: state.game.players], CHARACTERS))
    scene = Scene.of(state, seat, players)
    if still:
        scene = scene._replace(events=())
    return scene._replace(view=state.open_view()) if all_open else scene


def frame_of(state, seat, language="en", root="", differ=None, **how):
    """Return the frame that a seat is sent. With a `differ`, it has only what has changed."""
    scene, renderer = scene_of(state, seat, **how), manifest_of(state.game).board()
    news = narration.news(*narration.of_play(state.game, state.events(None), scene.names))
    regions = render_board(renderer, scene).regions | {"news": news}
    differ = differ or RegionDiffer(environment(language, root))
    return differ.frame(regions, cues_of(renderer, scene)) | {
        "phase": "over" if scene.outcome else "playing",
        "actor": scene.actor,
        "turn": bool(scene.legal),
        "legal": list(scene.legal),
        "told": True,
    }


def cues_in(frame):
    return frame["cues"] + frame.get("after", [])


def html_in(frame):
    """All the markup of a frame, that of its cues too."""
    parts = [*(cue.get("regions", {}) for cue in cues_in(frame)), frame["regions"]]
    return "".join(html for regions in parts for html in regions.values())
