"""The deck editor, without a browser."""

import copy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fruitbowl
from fruitbowl.box.editor.editing import Editor, as_toml, edition_assumptions
from fruitbowl.box.editor.playtest import MAX_GAMES, Playtest
from fruitbowl.engine.formats.files import read_toml
from fruitbowl.games import CATALOGUE
from tests import extremes
from tests.api import BLUFF, GAMES, MEMORY, RACE

SEEDED = settings(max_examples=60, derandomize=True, database=None, deadline=None)


def opened(game):
    return Editor.of(CATALOGUE[game], CATALOGUE[game].standard)


def rows(editor):
    return [row for section in editor.sheet.sections() for row in section.rows]


def sources(editor):
    return {it.id: it.source for row in rows(editor) for it in (*row.numbers, *row.choices)}


def mostly(usual, odd):
    return st.sampled_from(range(16)).flatmap(lambda lot: odd if lot == 7 else usual)


COPIES = mostly(st.integers(0, 9), st.sampled_from([-1, 98, 99, 100]))
POINTS = mostly(st.integers(0, 30), st.sampled_from([-1, 999, 1000]))
FRUITS = mostly(
    st.sampled_from(["kiwi", "pêche", "Star Fruit", "яблоко", "आम", "fig", "o" * 24]),
    st.sampled_from(["", "<b>", "7up", "o" * 25, "KIWI"]),
)


@st.composite
def bluff_files(draw):
    cards = st.sampled_from(["yellow-3", "green-5", "coconut", "camera", "yellow-7"])
    pile = st.dictionaries(cards, COPIES, max_size=4)
    extras = draw(st.dictionaries(st.sampled_from("3456"), pile, max_size=2))
    return {"deck": {"2": draw(pile), **extras}, "modules": draw(pile)}


@st.composite
def memory_files(draw):
    fruits = {}
    for fruit in draw(st.lists(FRUITS, max_size=3, unique=True, min_size=1)):
        runs = draw(st.lists(st.tuples(COPIES, POINTS), min_size=1, max_size=6))
        fruits[fruit] = {"copies": [n for n, _ in runs], "points": [n for _, n in runs]}
    cards = [f"{name}-{n}" for name, it in fruits.items() for n in range(1, len(it["copies"]) + 1)]
    stars = draw(st.lists(st.sampled_from(cards), max_size=2))
    return {"fruits": fruits, "genius": {"cards": stars, "points": [draw(POINTS) for _ in stars]}}


@st.composite
def race_files(draw):
    three = st.lists(COPIES, min_size=3, max_size=3)
    fruits = draw(st.dictionaries(FRUITS, three, min_size=1, max_size=3))
    penalties = st.lists(st.lists(st.sampled_from(list(fruits)), max_size=6), max_size=2)
    return {"fruits": fruits, "penalties": draw(penalties), "crazy-coconuts": draw(COPIES)}


def enter_bluff(editor, file):
    for number in [number for row in rows(editor) for number in row.numbers if number.value]:
        editor.set(number.id, "0")
    for pile, cards in {**file["deck"], "modules": file["modules"]}.items():
        editor.press(f"add-{pile}")
        for card, copies in cards.items():
            editor.set(f"{pile}-another", card)
            editor.set(f"{pile}-{card}", str(copies))


def enter_fruits(editor, file):
    while removable := [row.remove.id for row in rows(editor) if row.remove]:
        editor.press(removable[0])
    for key, fruit in enumerate(file["fruits"]):
        editor.press("add-fruit")
        editor.set(f"fruit-{key}", fruit)
    return {fruit: key for key, fruit in enumerate(file["fruits"])}


def enter_memory(editor, file):
    keys = enter_fruits(editor, file)
    for key, suit in enumerate(file["fruits"].values()):
        while editor.press(f"shorten-{key}"):
            pass
        for number, run in enumerate(zip(suit["copies"], suit["points"], strict=True), 1):
            if number > 1:
                editor.press(f"lengthen-{key}")
            editor.set(f"copies-{key}-{number}", str(run[0]))
            editor.set(f"points-{key}-{number}", str(run[1]))
    for star, (card, points) in enumerate(zip(*file["genius"].values(), strict=True)):
        fruit, _, number = card.rpartition("-")
        editor.press("add-star")
        editor.set(f"star-{star}", f"{keys[fruit]}/{number}")
        editor.set(f"star-points-{star}", str(points))


def enter_race(editor, file):
    keys = enter_fruits(editor, file)
    for key, copies in enumerate(file["fruits"].values()):
        for value, count in zip((5, 10, 15), copies, strict=True):
            editor.set(f"copies-{key}-{value}", str(count))
    for key, fruits in enumerate(file["penalties"]):
        editor.press("add-penalty")
        for slot in (1, 0):
            editor.set(f"penalty-{key}-{slot}", "")
        for slot, fruit in enumerate(fruits):
            editor.set(f"penalty-{key}-{slot}", str(keys[fruit]))
    editor.set("crazy-coconuts", str(file["crazy-coconuts"]))


def cards_of(edition):
    """The editor may list a card with no copies where a file leaves it out."""
    if edition.game != BLUFF:
        return edition.model_dump(exclude={"name", "assumed"})
    modules = {card: copies for card, copies in edition.modules.items() if copies}
    return [edition.deck_for(players) for players in range(2, 7)], modules


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "files", "enter"),
    [
        (BLUFF, bluff_files(), enter_bluff),
        (MEMORY, memory_files(), enter_memory),
        (RACE, race_files(), enter_race),
    ],
    ids=GAMES,
)
def test_the_editor_and_the_file_format_accept_the_same_decks(game, files, enter):
    listing, verdicts = CATALOGUE[game], []

    @SEEDED
    @given(files)
    def compare(file):
        editor = opened(game)
        enter(editor, copy.deepcopy(file))
        edition, faults = Editor.unpacked(listing, editor.packed()).judge()
        try:
            expected = listing.read_edition({"game": game, **file})
        except fruitbowl.UserError:
            assert edition is None
            assert faults
            assert "name" not in faults  # each stands beside an entry
        else:
            assert cards_of(edition) == cards_of(expected)
            assert listing.read_edition(read_toml(as_toml(edition).encode())) == edition
        verdicts.append(edition is not None)

    compare()
    assert 5 <= sum(verdicts) <= len(verdicts) - 5


@pytest.mark.parametrize("extreme", extremes.EXTREMES)
def test_any_file_opens_and_downloads_unchanged(extreme):
    name, _, file, _ = extremes.settings(extreme)
    listing = CATALOGUE[name]
    edition = listing.read_edition(file | {"name": '"Ma" <boîte> \\ 🍐', "assumed": ["Au pif."]})
    editor = Editor.unpacked(listing, Editor.of(listing, edition).packed())
    assert listing.read_edition(read_toml(as_toml(editor.judge().edition).encode())) == edition


@pytest.mark.parametrize("game", GAMES)
def test_our_decks_have_the_published_totals(game):
    totals = [total for total in opened(game).sheet.totals() if total.published]
    assert len(totals) >= 2
    assert [total.counted for total in totals] == [total.published for total in totals]


@pytest.mark.parametrize(
    ("game", "changes", "owner", "words"),
    [
        (BLUFF, {"5-coconut": "2"}, "section-pile-5", "32 cards; the number must be odd"),
        (BLUFF, {"modules-mango": "100"}, "modules-mango", "at most 99"),
        (MEMORY, {"fruit-6": "kiwi2"}, "row-cards-6", "1 to 24 letters"),
        (MEMORY, {"fruit-6": "Figue"}, "row-cards-6", "two fruits have this name"),
        (MEMORY, {"points-2-4": "-7"}, "points-2-4", "at least 0"),
        (MEMORY, {"star-4": "0/1"}, "section-genius", "named twice"),
        (RACE, {f"copies-2-{n}": "0" for n in (5, 10, 15)}, "row-penalty-1", '"cherry"'),
    ],
)
def test_a_fault_stands_beside_its_entry(game, changes, owner, words):
    editor = opened(game)
    for change in changes.items():
        editor.set(*change)
    assert words in str(editor.judge().faults[owner][0])


def test_a_guess_is_marked_until_it_is_changed_or_checked():
    editor = opened(MEMORY)
    fig = [f"points-2-{run}" for run in range(1, 6)]
    assert [*map(sources(editor).get, fig)] == ["guess", "published", "guess", "guess", "published"]
    editor.set("points-2-4", "8")
    assert [*map(sources(editor).get, fig)] == ["guess", "published", "guess", "own", "published"]
    editor.set("checked-points", "on")
    assert [*map(sources(editor).get, fig)] == ["own", "published", "own", "own", "published"]
    assert [*map(str, edition_assumptions(editor.listing, editor.judge().edition))] == [
        "How many copies there are of each card.",
        "The starred cards, and their points.",
    ]


def test_penalties_and_stars_follow_a_fruit_that_is_renamed_or_removed():
    race, memory = opened(RACE), opened(MEMORY)
    for editor in (race, memory):
        editor.set("fruit-0", "Star Fruit")
        assert editor.press("remove-1")
        assert not editor.press("remove-1")  # a double tap
    assert race.judge().edition.penalties[:2] == (("star-fruit",), ("cherry",))
    assert memory.judge().edition.genius.cards[:2] == ("star-fruit-1", "fig-3")


def tried(game):
    trial = Playtest(game)
    while trial.play_for(1):
        pass
    return trial.findings()


def test_a_trial_tells_a_lopsided_box_from_a_fair_one():
    lopsided = {"game": RACE, "fruits": {"kiwi": [0, 0, 40]}}
    found = tried(fruitbowl.load(RACE, edition=lopsided, target=30))
    assert (found.games, found.moves, found.shares) == (MAX_GAMES, (6, 6, 6), [1, 0])
    assert (found.favoured, found.hindered) == (0, 1)
    fair = tried(fruitbowl.load(BLUFF, edition={"game": BLUFF, "deck": {"2": {"yellow-1": 3}}}))
    assert (fair.shares, fair.favoured, fair.hindered) == ([0.5, 0.5], None, None)


def test_a_trial_can_stop_in_the_middle_of_a_game():
    trial = Playtest(fruitbowl.load(RACE))
    assert trial.play_for(-1)
    assert trial.findings() is None
