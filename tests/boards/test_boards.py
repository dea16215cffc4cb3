"""What holds for every game's board, read from its frames."""

import re
from collections import Counter
from html.parser import HTMLParser
from itertools import pairwise
from typing import get_args
from xml.etree import ElementTree

import pytest

import fruitbowl
from fruitbowl.boards.cues import Reaction, Sound
from fruitbowl.boards.scene import NAME_END, NAME_START
from fruitbowl.games import CATALOGUE
from fruitbowl.web.assets import asset
from fruitbowl.web.frames import RegionDiffer
from fruitbowl.web.templating import environment
from tests.boards.scenes import (
    HOUSE_RULES,
    LARGEST,
    cues_in,
    frame_of,
    html_in,
    one_of_each_phase,
    positions,
)
from tests.positions import GAMES, TABLES, walk

SHEETS = {
    f"/games/static/{name}": {node.get("id") for node in ElementTree.fromstring(asset(name)).iter()}
    for name in ("art.svg", "images/icons.svg")
}
SYMBOLS = SHEETS["/games/static/art.svg"]


class Page(HTMLParser):
    def __init__(self, frame):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed("".join(frame["regions"].values()))
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.text += f" {data}"

    def all(self, attribute):
        return [element[attribute] for element in self.elements if attribute in element]


def game_of(name, players=2):
    return positions(name, players, **HOUSE_RULES[name])


def checked_prompt(state, seat, language, **how):
    """Checks the whole board, and gives its prompt."""
    frame = frame_of(state, seat, language, "/games", still=True, **how)
    page = Page(frame)
    ids = Counter(page.all("id"))
    assert max(ids.values()) == 1
    assert not page.all("style")  # the content policy would refuse it
    for use in (element for element in page.elements if element["tag"] == "use"):
        sheet, _, symbol = use["href"].partition("#")
        assert symbol in (SHEETS[sheet.partition("?")[0]] if sheet else ids)
    if not page.all("data-pattern"):
        assert set(page.all("data-move")) == set(frame["legal"])
    return frame["regions"]["prompt"]


@pytest.mark.long
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_every_phase_renders_for_everybody_in_both_languages(name, players):
    for state in one_of_each_phase(game_of(name, players)):
        for seat in {None, 0, state.actor}:
            english, french = (checked_prompt(state, seat, language) for language in ("en", "fr"))
            assert "" != english != french
        checked_prompt(state, None, "en", all_open=True)


@pytest.mark.parametrize("name", GAMES)
def test_a_replay_can_stop_in_the_middle_of_a_deal(name):
    state = fruitbowl.load(name, 2, **HOUSE_RULES[name]).new(deal=False)
    dealing = [s for s in one_of_each_phase(walk(state, 3)) if s.actor == fruitbowl.CHANCE]
    assert {checked_prompt(s, None, "en", all_open=True) for s in dealing} == {"Dealing…"}


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "edition"),
    [*((name, None) for name in GAMES), *LARGEST.items()],
    ids=lambda it: it if isinstance(it, str) else "largest" if it else "usual",
)
def test_every_card_has_its_own_face_without_its_colours(name, edition):
    states = one_of_each_phase(positions(name, 4, edition=edition))
    for state in states:
        checked_prompt(state, state.actor, "fr")
    kit = frame_of(states[0], None)["regions"]["kit"]
    faces = dict(re.findall(r'<symbol id="card-([^"]+)"(.*?)</symbol>', kit))
    assert faces.keys() > set(states[0].game.cards.values())
    assert len({re.sub(r'class="[^"]*"', "", face) for face in faces.values()}) == len(faces)


@pytest.mark.parametrize("name", GAMES)
def test_names_stay_text(name):
    names = ["<script>alert(1)</script>", "\" onclick='%(n)s' {{ 7 * 7 }}"]
    for state in one_of_each_phase(game_of(name)):
        frame = frame_of(state, state.actor, names=names)
        assert "<script" not in html_in(frame)
        page = Page(frame_of(state, state.actor, names=names, still=True))
        assert not page.all("onclick")
        assert all(name in page.text for name in names)


@pytest.mark.parametrize("name", GAMES)
def test_names_are_kept_from_the_browsers_translator(name):
    for state in game_of(name):
        for seat in {None, state.actor}:
            html = html_in(frame_of(state, seat, names=["Hope", "Faith"]))
            assert '<bdi translate="no">Hope</bdi>' in html
            rest = re.sub(r'<bdi translate="no">\w+</bdi>|<[^>]*>', " ", html)
            assert not re.findall(f".{{0,30}}(?:Hope|Faith|{NAME_START}|{NAME_END})", rest)


@pytest.mark.parametrize("name", GAMES)
def test_every_move_has_cues_that_the_page_can_play(name):
    for before, state in pairwise(game_of(name, 3)):
        for seat in {None, 0, before.actor}:
            frame = frame_of(state, seat)
            both = html_in(frame_of(before, seat)) + html_in(frame)
            places = set(" ".join(re.findall(r'data-place="(.*?)"', both)).split())
            assert cues_in(frame), state.record()["moves"][before.step]
            for cue in cues_in(frame):
                assert cue.get("sound") in (None, *get_args(Sound))
                assert cue.get("reaction") in (None, *get_args(Reaction))
                assert cue.get("symbol") in (None, *SYMBOLS)
                assert f'id="card-{cue.get("card") or "back"}"' in both
                for end in cue.keys() & {"from", "to"}:
                    assert places.intersection(cue[end].split()), cue


@pytest.mark.parametrize("name", GAMES)
def test_only_the_regions_that_changed_are_sent(name):
    differ, sent, whole = RegionDiffer(environment("en")), 0, 0
    first, *states, _ = game_of(name, CATALOGUE[name].players[-1])
    frame_of(first, 0, differ=differ)
    for state in states:
        frame = frame_of(state, 0, differ=differ)
        assert not {"kit", "stage", "head-0"} & frame["regions"].keys()
        assert frame_of(state, 0, differ=differ)["regions"] == {}
        sent += len(html_in(frame))
        whole += len(frame_of(state, 0)["regions"]["stage"])
    assert 0 < sent < whole / 2
