"""A player's place on the ladder, and the ladder's characters at a table."""

import pytest

from fruitbowl.games import CATALOGUE
from fruitbowl.tables.commands import NextOpponent, SetCharacter, SetGame, SetSeat
from fruitbowl.tables.history import opponents, ratings
from fruitbowl.tables.state.interruptions import FREE_DECISIONS
from fruitbowl.tables.store import Result
from tests.api import BLUFF, GAMES, MEMORY, RACE, refused


def result(who, score, won, **more):
    player, bot = (who, None) if who == "ada" else (None, who)
    return Result("", 0, "", 0, MEMORY, player, bot, "", score, won, **more)


def duel(bot, won, **more):
    return [result("ada", int(won), won, **more), result(bot, int(not won), not won)]


def among_three(score):
    bots = [result("level:4", points, points == 30) for points in (10, 20, 30)]
    return [result("ada", score, False), *bots]


AT_FOUR = [duel(f"level:{number}", True) for number in (1, 2, 3)]


@pytest.mark.parametrize(
    ("games", "number"),
    [
        pytest.param([], 1, id="a newcomer"),
        pytest.param([duel("level:1", False)], 1, id="the lowest rung is the floor"),
        pytest.param([duel("hard", True)], 8, id="the highest rung is the ceiling"),
        pytest.param(AT_FOUR, 4, id="each win leads up"),
        pytest.param([*AT_FOUR, duel("level:4", False)], 3, id="a loss leads down"),
        pytest.param([*AT_FOUR, duel("hard", False)], 4, id="a loss to a stronger rung"),
        pytest.param([*AT_FOUR, duel("level:1", True)], 4, id="a win over a weaker rung"),
        pytest.param([duel("medium", False)] * 5, 1, id="losses from before there was a ladder"),
        pytest.param([*AT_FOUR, duel("random", False)], 4, id="a bot that is no rung"),
        pytest.param([*AT_FOUR, duel("level:4", False, unrated_reasons="ended")], 4, id="ended"),
        pytest.param([*AT_FOUR, duel("level:4", False, help="left")], 3, id="conceded"),
        pytest.param(
            [*AT_FOUR, [result("ada", 5, True), result("level:4", 5, True)]], 4, id="a shared win"
        ),
        pytest.param([*AT_FOUR, among_three(25)], 4, id="second of four"),
        pytest.param([*AT_FOUR, among_three(15)], 3, id="third of four"),
    ],
)
def test_the_next_opponent_follows_from_the_results(games, number):
    assert opponents.next_rung(CATALOGUE[MEMORY], "ada", games).number == number


def test_a_bot_takes_its_rungs_name_and_face_and_gives_them_up(tables):
    def bots(table):
        return [(seat.name, seat.character) for seat in table.seats if seat.bot]

    table = tables.create(MEMORY, ["human", "level:1", "level:1", "random"], "Ada")
    assert bots(table)[0] == ("Peep", "chick")
    assert [len(set(column)) for column in zip(*bots(table), strict=True)] == [3, 3]
    table = tables.execute(table.id, "Ada", SetSeat(seat=1, kind="hard"))
    assert bots(table)[:2] == [("Tembo", "elephant"), ("Peep", "chick")]
    table = tables.execute(table.id, "Ada", SetGame(game=RACE))
    assert bots(table)[:2] == [("Snap", "crocodile"), ("Momo", "snail")]
    table = tables.execute(table.id, "Ada", SetSeat(seat=table.names.index("Snap"), kind="random"))
    assert {"Snap", "crocodile"}.isdisjoint(bots(table)[0])


def conceded(tables, *seats, **setup):
    table = tables.started(MEMORY, ["human", *seats], **setup)
    tables.decide(table.id, FREE_DECISIONS)
    return tables.concede(table.id, "Ada", 0)


def test_the_easier_opponent_sits_down_once_and_brings_its_own_deck(tables):
    options = {"set_aside": "quick", "genius": True}
    end = conceded(tables, "level:5", "level:5", options=options)
    for _ in range(2):
        table = tables.execute(end.id, "Ada", NextOpponent(number=end.number))
    assert (table.number, table.phase) == (2, "playing")
    assert [seat.bot for seat in table.seats if seat.bot] == ["level:4"] * 2
    assert "Clover" in table.names
    assert not any(table.setup.wins_of(seat) for seat in table.seats)
    assert table.game.edition == CATALOGUE[MEMORY].ladder_editions[4]
    assert (table.game.options.set_aside, table.game.options.genius) == (0, True)


def test_a_deck_that_the_player_chose_stays_for_the_next_opponent(tables):
    end = conceded(tables, "level:5", options={"set_aside": 40})
    assert tables.execute(end.id, "Ada", NextOpponent()).game.options == end.game.options


@pytest.mark.parametrize("seats", [["level:1"], ["random"], ["easy", "medium"]], ids=" ".join)
def test_there_is_no_step_below_the_ladder_off_it_or_among_mixed_bots(tables, seats):
    end = conceded(tables, *seats)
    with refused("stale"):
        tables.execute(end.id, "Ada", NextOpponent())


def test_a_win_unlocks_that_opponents_face_and_no_other(tables):
    lobby = tables.create(BLUFF, ["human", "human"], "Ada").id
    seat = tables.join(lobby, "Ada", "Ada").seats[0]

    def play_as(character):
        return tables.execute(lobby, "Ada", SetCharacter(seat_id=seat.id, character=character))

    with refused("locked-character"):
        play_as("lamb")
    assert tables.get(lobby).seats[0].character == seat.character
    ends = (
        tables.finish(tables.started(BLUFF, ["human", "level:1"], pace=0).id) for _ in range(40)
    )
    assert any(list(end.outcome.winners) == [0] for end in ends)
    progress = tables.statistics("ladder_progress", seat.player)[BLUFF]
    assert (progress.next.number, [rung.name for rung in progress.beaten]) == (2, ["Lulu"])
    assert play_as("lamb").seats[0].character == "lamb"
    assert tables.started(RACE, ["human", "easy"]).seats[0].character == "lamb"
    with refused("locked-character"):
        tables.server.call(
            tables.server.tables.players.change("Ada", seat.player, character="piglet")
        )
    with refused("locked-character"):
        tables.players("named", "Bo", "Bo", "lamb")


def test_a_game_with_the_short_deck_is_rated(tables):
    short = CATALOGUE[MEMORY].ladder_editions[1]
    end = tables.finish(tables.started(MEMORY, ["human", "level:1"], edition=short).id)
    assert end.setup.unrated_reasons == ()


@pytest.mark.parametrize("game", GAMES)
def test_both_names_of_a_rung_have_one_rating_and_each_rung_is_above_the_last(game):
    anchors, ladder = ratings.ladder_ratings(game), CATALOGUE[game].ladder
    rising = [anchors[rung.numbered] for rung in ladder]
    assert rising == sorted(set(rising)) == [anchors[rung.bot] for rung in ladder]
    assert anchors["medium"] == ratings.MIDDLE


def test_a_first_win_against_the_lowest_rung_is_rated_near_it():
    skill, _ = ratings.rate(duel("level:1", True), [None, None])
    anchors = ratings.anchor_ratings(MEMORY)
    assert anchors["level:1"] < skill.mu < anchors["easy"]
