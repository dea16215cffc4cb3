import re

import pytest
from markupsafe import Markup

import fruitbowl
from fruitbowl.boards.renderer import cues_of, render_board
from fruitbowl.boards.scene import Player, Scene
from fruitbowl.boards.tutorial import Lesson
from fruitbowl.games.fruit_passion import MANIFEST
from fruitbowl.games.fruit_passion.ui import board
from fruitbowl.web.frames import RegionDiffer
from fruitbowl.web.templating import environment
from tests.positions import after, finished, play

PLAYERS = [Player("Ada", "strawberry"), Player("Bo", "pear", "bot")]


def scene_of(state, seat):
    return Scene.of(state, seat, PLAYERS[: state.game.players])


def html(state, seat, region, language="en"):
    content = render_board(board, scene_of(state, seat)).regions[region]
    return RegionDiffer(environment(language)).frame({region: content})["regions"][region]


def frame(state, seat):
    scene = scene_of(state, seat)
    return RegionDiffer(environment("en")).frame(
        render_board(board, scene).regions, cues_of(board, scene)
    )


def flights(state, seat):
    cues = cues_of(board, scene_of(state, seat))
    return [(cue["kind"], cue["card"], cue["to"]) for cue in cues if "card" in cue]


def kept(cards, players=2, **options):
    """The players keep these cards in turn."""
    turns = "".join(f"draw left; deal {card}; keep;" for card in cards.split())
    return after("fruit-passion", f"deal passion-7; {turns}", players, **options)


def ended(cards, **options):
    """A solo game of ten cards, in which only these are kept."""
    state = after("fruit-passion", "deal passion-7", 1, set_aside=89, **options)
    spare = [f"{fruit}-{n}" for fruit in ("pomegranate", "passion") for n in range(1, 6)]
    for card in cards.split() + spare:
        if state.actor is not None:
            draw = state.legal_moves()[-1]
            play(state, f"{draw}; deal {card}; {'discard' if card in spare else 'keep'}")
    return state


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_spoiled_pile_looks_and_sounds_like_a_sound_one(seat):
    sound, spoiled = (
        kept(f"{first} papaya-1 fig-2 papaya-4 fig-3") for first in ("fig-1", "fig-3")
    )
    assert flights(spoiled, seat)
    assert frame(sound, seat) == frame(spoiled, seat)


def test_open_piles_list_their_covered_numbers_for_their_owner_alone():
    state = kept("fig-4 papaya-1 fig-1 papaya-4 fig-3", open_piles=[0])

    def listed(viewer, owner):
        return re.findall(r"<b>(\d+)</b>", html(state, viewer, f"seat-{owner}"))

    assert listed(0, 0) == ["1", "4"]
    assert listed(0, 1) == listed(1, 0) == listed(1, 1) == listed(None, 0) == []


def test_a_pile_shows_its_top_card_and_its_height():
    seat = html(kept("fig-4 papaya-1 fig-3"), 1, "seat-0")
    assert re.findall(r'aria-label="([^"]+)"', seat)[1:3] == ["papaya: none yet", "fig 3, starred"]
    assert '<span class="pile-size">2 cards</span>' in seat


@pytest.mark.parametrize("region", ["seat-0", "middle", "buttons"])
def test_a_fruit_is_named_in_french_inside_a_french_sentence(region):
    assert "fruit de la passion" in html(kept(""), 0, region, "fr")


def test_only_whoever_drew_sees_the_card_and_where_it_would_land():
    fig, papaya = (play(kept(""), f"draw left; deal {card}") for card in ("fig-4", "papaya-1"))
    assert re.findall(r"tone-(\w+) landing", html(fig, 0, "seat-0")) == ["fig"]
    assert ("flip", "fig-4", "drawn") in flights(fig, 0)
    for seat in (1, None):
        assert frame(fig, seat) == frame(papaya, seat)


@pytest.mark.parametrize(
    ("moves", "card", "pile"),
    [
        ("take", "passion-7", "pile-0-passion"),
        ("draw left; deal fig-4; keep", "fig-4", "pile-0-fig"),
    ],
)
def test_a_collected_card_is_held_up_for_the_others(moves, card, pile):
    state = play(kept(""), moves)
    assert flights(state, 0) == [("slide", card, pile)]
    assert flights(state, 1) == flights(state, None)
    shown, pause, put_away = cues_of(board, scene_of(state, 1))
    assert (shown["card"], shown["to"], put_away["to"]) == (card, "drawn", pile)
    assert pause["ms"] >= 600
    assert f'data-place="{pile}"' in html(kept(""), 1, "seat-0")


def test_the_last_turn_is_announced_once():
    state = fruitbowl.load("fruit-passion", set_aside=89).new(seed=1)
    announced = []
    while state.actor is not None:
        state.play(state.legal_moves()[-1])
        announced.append(any(cue["kind"] == "banner" for cue in cues_of(board, scene_of(state, 0))))
    assert announced == [False] * 16 + [True, False]


@pytest.mark.parametrize(
    ("numbers", "duplicates", "marks", "stamp"),
    [
        ("312", "zero", "scores scores scores", "None"),
        ("31254", "zero", "scores scores scores scores scores", "Full run!"),
        ("1245", "zero", "scores scores missing idle idle", "None"),
        ("23", "zero", "missing idle idle", "None"),
        ("1244", "zero", "idle idle spoils spoils", "Spoiled!"),
        ("1124", "forgiven", "scores idle scores missing idle", "None"),
    ],
)
def test_a_pile_fans_out_to_show_its_run_gap_or_duplicate(numbers, duplicates, marks, stamp):
    state = ended(" ".join(f"fig-{n}" for n in numbers), genius=False, duplicates=duplicates)
    (step,) = board.scoring_steps(scene_of(state, 0))
    assert [mark for _, mark in step.tallies[0].cards] == marks.split()
    assert str(step.tallies[0].stamp) == stamp


def test_the_count_goes_fruit_by_fruit_to_the_stars_and_a_duplicate_is_heard():
    scene = scene_of(ended("fig-1 coconut-1 fig-1"), 0)
    titles = [str(step.title) for step in board.scoring_steps(scene)]
    assert titles == ["The coconut pile", "The fig pile", "The starred cards"]
    assert [cue["sound"] for cue in cues_of(board, scene) if cue["kind"] == "banner"] == ["spoil"]


def test_the_last_move_is_told_before_the_count_and_not_after_it():
    scene, differ = scene_of(ended("fig-1"), 0), RegionDiffer(environment("en"))
    differ.frame(
        render_board(board, scene_of(kept("", 1), 0)).regions | {"news": Markup("Earlier.")}
    )
    regions = render_board(board, scene).regions | {"news": Markup("Latest.")}
    cues = differ.frame(regions, cues_of(board, scene))["cues"]
    assert "Latest." in next(cue for cue in cues if cue["kind"] == "redraw")["regions"]["stage"]


@pytest.mark.parametrize("seed", range(5))
def test_the_count_adds_up_to_the_scores(seed):
    state = finished("fruit-passion", seed=seed, set_aside=60)
    tallies = [step.tallies for step in board.scoring_steps(scene_of(state, None))]
    totals = [sum(step[seat].points for step in tallies if seat in step) for seat in (0, 1)]
    assert totals == list(state.outcome.scores)


def test_the_learner_wins_the_guided_game_as_pip_spoils_a_pile():
    tutorial = MANIFEST.tutorial()
    moves = [step.move if isinstance(step, Lesson) else step for step in tutorial.script]
    outcome = after("fruit-passion", ";".join(filter(None, moves)), **tutorial.options).outcome
    assert list(outcome.scores) == [7, 0]
    assert outcome.breakdown[1][0].kind == "duplicate"
