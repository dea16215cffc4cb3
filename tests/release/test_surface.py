"""Everything in surface.txt still exists and takes what it took. Its header says how to add."""

import dataclasses
import inspect
import json
import pkgutil
import re
from collections import defaultdict
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import reduce
from itertools import product
from operator import methodcaller
from pathlib import Path

import gymnasium
import pyspiel
import pytest
import typer
from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from typer.testing import CliRunner

import fruitbowl
from fruitbowl import adapters, bots, lab
from fruitbowl.adapters import batch, llm, openspiel, pettingzoo
from fruitbowl.adapters import gymnasium as single_agent

# isort: split
# The only private names in this folder. They may move; the list may not.
from fruitbowl.cli import app as command_line
from fruitbowl.web.server.app import create_app
from fruitbowl.web.server.settings import Settings

# Between them, these settings show every kind of event and every nested view.
SCARCE = {"game": "death-by-cantaloupe", "fruits": {"kiwi": [24, 0, 0]}}  # so that players pass
GAMES = {
    "fifty-fruity": [{"modules": "draft"}],
    "fruit-passion": [{"set_aside": 25}],
    "death-by-cantaloupe": [{}, {"edition": SCARCE, "turn_limit": 40}],
}


def pinned(section):
    text = Path(__file__).with_name("surface.txt").read_text(encoding="utf-8")
    body = text.split(f"\n[{section}]\n")[1].split("\n[")[0]
    return [line for line in body.splitlines() if line and not line.startswith("#")]


def assert_kept(section, found):
    """Each `name: words` of a section must be found, with at least those words."""
    lost = []
    for line in pinned(section):
        name, _, words = line.partition(": ")
        if name not in found:
            lost.append(f"{name} is gone")
        elif missing := [word for word in words.split() if word not in found[name]]:
            lost.append(f"{name} lost {' '.join(missing)}; it has {' '.join(found[name])}")
    assert not lost, "\n".join(lost)


def states(game, seed=0):
    state = game.new(seed)
    yield state
    while state.actor is not None:
        actions = state.legal_actions()
        state.play(actions[(state.step**2 // 3 + seed) % len(actions)])
        yield state


# Python names


@pytest.fixture(scope="module")
def objects():
    return sample_objects()


def sample_objects():
    """What public calls return. The classes have no public path, so the list names these."""
    game = fruitbowl.load("fifty-fruity")
    *_, state = states(game)
    record = state.record()
    with pytest.raises(fruitbowl.UserError) as damaged:
        fruitbowl.replay({**record, "moves": ["keep first"]})
    aec, spiel = pettingzoo.env(game.name), openspiel.load(game.name)
    aec.reset(seed=0)
    return {
        "game": game,
        "state": state,
        "view": state.view(0),
        "event": state.events(0)[0],
        "outcome": state.outcome,
        "score_line": state.outcome.breakdown[0][0],
        "record_error": damaged.value,
        "bot": fruitbowl.Bot(game, 0, 0),
        "perfect_bot": bots.create("perfect", game, 0, 0),
        "encoding": adapters.encoding(game),
        "segment": adapters.encoding(game).segments["seat"],
        "memory": adapters.memory(game, 0),
        "picture": state.picture(),
        "pettingzoo_env": aec,
        "gymnasium_env": single_agent.env(game.name),
        "batch_env": batch.env(game.name, size=1),
        "openspiel_game": spiel,
        "openspiel_state": spiel.new_initial_state(),
        "openspiel_bot": openspiel.bot("random", spiel, 0, 0),
    }


def resolve(path, objects):
    root, *attributes = path.split(".")
    if root == "fruitbowl":
        return pkgutil.resolve_name(path)
    return reduce(getattr, attributes, objects[root])


def incompatibilities(old, new):
    """Say why a call that fitted the old signature could fail, or differ, with the new one."""
    old, new = old.parameters, new.parameters
    for index, was in enumerate(old.values()):
        if was.kind in (was.VAR_POSITIONAL, was.VAR_KEYWORD):
            if all(now.kind != was.kind for now in new.values()):
                yield f"{was} is gone"
        elif (now := new.get(was.name)) is None:
            yield f"{was.name} is gone"
        elif now.kind not in (was.kind, now.POSITIONAL_OR_KEYWORD):
            yield f"{was.name} is now {now.kind.description}"
        elif was.kind != was.KEYWORD_ONLY and list(new).index(was.name) != index:
            yield f"{was.name} has moved"
        elif was.default is not was.empty and repr(now.default) != repr(was.default):
            yield f"{was.name} has another default"
    for now in new.values():
        starred = now.kind in (now.VAR_POSITIONAL, now.VAR_KEYWORD)
        if now.name not in old and now.default is now.empty and not starred:
            yield f"{now.name} is new and required"


def signature(parameters):
    return inspect.signature(eval(f"lambda {parameters}: None"))


@pytest.mark.parametrize("entry", pinned("python"))
def test_a_pinned_python_name_is_kept(entry, objects):
    path, rest = re.fullmatch(r"([\w.]+)(.*)", entry).groups()
    found = resolve(path, objects)
    if rest.startswith("("):
        assert list(incompatibilities(signature(rest[1:-1]), inspect.signature(found))) == []
    elif rest.startswith(" = "):
        assert repr(found) == rest.removeprefix(" = ")
    elif rest.startswith(" is a "):
        base = pkgutil.resolve_name(rest.removeprefix(" is a "))
        assert issubclass(found if isinstance(found, type) else type(found), base)
    else:
        assert not rest, "not a form that the list knows"
        assert not inspect.isroutine(found), "an attribute has become a method"


@pytest.mark.parametrize(
    ("new", "compatible"),
    [
        ("a, b=1, *, c=2, **more", True),
        ("a=0, b=1, d=3, *, e=4, c=2, **rest", True),
        ("a, b=1, c=2, **more", True),
        ("a, d=3, b=1, *, c=2, **more", False),
        ("a, b=1, *, c=2, d, **more", False),
        ("z, b=1, *, c=2, **more", False),
        ("a, b=True, *, c=2, **more", False),
        ("a, b, *, c=2, **more", False),
        ("a, *, b=1, c=2, **more", False),
        ("a, /, b=1, *, c=2, **more", False),
        ("a, b=1, *, c=2", False),
    ],
)
def test_only_additions_to_a_signature_are_compatible(new, compatible):
    old = signature("a, b=1, *, c=2, **more")
    assert any(incompatibilities(old, signature(new))) != compatible


# Games


def note_fields(found, name, value):
    if dataclasses.is_dataclass(value):
        assert value.__dataclass_params__.frozen, name
        for field, data in value.to_dict().items():
            found[name][field] = True
            attribute = getattr(value, field)
            assert data == json.loads(json.dumps(attribute, default=methodcaller("to_dict"))), name
            note_fields(found, f"{name}.{field}", attribute)
    elif isinstance(value, list | tuple):
        for item in value:
            note_fields(found, name, item)


def describe_games():
    found = defaultdict(dict)
    registered = {kind.short_name for kind in pyspiel.registered_games()} | {*gymnasium.registry}
    for name, settings in GAMES.items():
        game = fruitbowl.load(name)
        found[f"{name} options"] = [
            f"{k}={json.dumps(v)}" for k, v in game.options.to_dict().items()
        ]
        found[f"{name} edition"] = list(game.edition.to_dict())
        found[f"{name} record"] = list(game.new(0).record(["Kiki", "Jojo"]))
        found[f"{name} registered as"] = sorted(
            n for n in registered if name in n.replace("_", "-")
        )
        for players in range(1, 9):
            try:
                found[f"{name} bots for {players}"] = bots.names(fruitbowl.load(name, players))
            except fruitbowl.UserError:
                continue
        for options, seed in product(settings, range(3)):
            for state in states(fruitbowl.load(name, 4, **options), seed):
                note_fields(found, f"{name} view", state.view(0))
                for event in state.events(0):
                    note_fields(found, f"{name} event {event.kind}", event)
            note_fields(found, f"{name} outcome", state.outcome)
    return found


def test_the_pinned_options_bots_and_fields_are_kept():
    assert_kept("games", describe_games())


# The command line


def describe_commands(command, name="fruitbowl"):
    found = {name: []}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        words = [] if each.required else ["optional"]
        if each in arguments:
            spellings = [f"argument {arguments.index(each) + 1}"]
            words.insert(0, each.name.upper())
        else:
            spellings = each.opts + each.secondary_opts
            words.append("switch" if each.is_flag else "value")
        if each.multiple or each.nargs == -1:
            words.append("repeatable")
        if each.default is not None:
            words.append(f"default={each.default}")
        if each.envvar:
            words.append(f"env={each.envvar}")
        found |= {f"{name} {spelling}": words for spelling in spellings}
    for word, subcommand in getattr(command, "commands", {}).items():
        found |= describe_commands(subcommand, f"{name} {word}")
    return found


def describe_command_line():
    command = typer.main.get_command(command_line)
    found = describe_commands(command)
    found["fruitbowl"] = command.context_settings["help_option_names"]
    found["limits"] = [f"{name}={number}" for name, number in vars(Settings().limits).items()]
    return found


def test_the_pinned_commands_and_flags_are_kept():
    assert_kept("commands", describe_command_line())


def test_no_command_requires_more_than_it_did():
    names = {line.partition(": ")[0] for line in pinned("commands")}
    for name, words in describe_command_line().items():
        command, *parameter = re.split(" (?=-|argument )", name)
        if parameter and command in names and name not in names:
            assert "optional" in words, name


def describe_output(folder):
    def run(*arguments):
        runner = CliRunner()
        return runner.invoke(command_line, list(map(str, arguments)), catch_exceptions=False).stdout

    record, table, edition = folder / "game.json", folder / "lab.csv", folder / "tiny.toml"
    *_, state = states(fruitbowl.load("fifty-fruity"))
    record.write_text(json.dumps(state.record()))
    edition.write_text('game = "fifty-fruity"\n[deck.2]\nyellow-1 = 2\nyellow-5 = 1\n')
    match = "simulate fifty-fruity --seats random,random --games 4 --workers 1 --compare bomb=harsh"
    report = json.loads(run(*match.split(), "--json", "--csv", table))
    header, *rows = (row.split(",") for row in table.read_text("utf-8-sig").splitlines())
    ranking = "tournament fifty-fruity --bots random,easy --games 2 --workers 1 --json"
    standings = json.loads(run(*ranking.split()))
    games, calls = folder / "games.jsonl", folder / "calls.jsonl"
    seats = [llm.bot(lambda _: "Move: keep first"), "random"]
    asked = lab.simulate("fifty-fruity", seats, 2, 1, records=games, transcripts=calls)
    analysis = json.loads(run("analyse", games, "--json"))
    found = {
        "analyse --json": analysis,
        "analyse --json measures": analysis["measures"][0],
        "simulate --dry-run --json": json.loads(run(*match.split(), "--dry-run", "--json")),
        "simulate --json versions": report["versions"],
        "simulate --json usage": asked.to_dict()["usage"][0],
        "simulate --transcripts": json.loads(calls.read_text("utf-8").splitlines()[0]),
        "simulate --records with a model": json.loads(games.read_text("utf-8").splitlines()[0]),
        "tournament --json": standings,
        "tournament --json pairings": standings["pairings"][0],
        "replay --json": json.loads(run("replay", record, "--json")),
        "score --json": json.loads(run("score", "fifty-fruity", "yellow-1", "coconut", "--json")),
        "solve --json": json.loads(run("solve", "--edition", edition, "--json")),
        "simulate --json": report,
        "simulate --json length": report["length"],
        "simulate --json compared": report["compared"][0],
        "simulate --csv": [f"{number}={column}" for number, column in enumerate(header, 1)],
    }
    for _, subject, _, measure, *_ in rows:
        found.setdefault(f"simulate --csv {subject}", {})[measure] = True
    return found


def test_output_for_programs(tmp_path):
    assert_kept("output", describe_output(tmp_path))


# The server


@pytest.fixture
def client(tmp_path):
    app = create_app(Settings(db=str(tmp_path / "tables.db")))
    with TestClient(app, base_url="http://127.0.0.1") as client:
        yield client


def describe_routes(client):
    found = {}
    for route in iter_route_contexts(client.app.routes):
        path = re.sub("{.*?}", "*", route.path)  # Clients never see a path parameter's name.
        query = route.dependant.query_params if hasattr(route, "dependant") else []
        is_socket = "WebSocket" in type(route.original_route).__name__
        for method in ["WS"] if is_socket else sorted(route.methods or []):
            found[f"{method} {path}"] = [f"?{parameter.alias}" for parameter in query]
    # Every page reads the language by itself, so no route declares it.
    if '<html lang="fr"' in client.get("/?lang=fr").text:
        found["GET /"].append("?lang")
    return found


def test_the_pinned_routes_are_kept(client):
    assert_kept("routes", describe_routes(client))


def describe_api(client):
    """Play a game as a remote bot would, with the fewest fields that a request may have."""
    found = {}

    def call(name, method, url, **request):
        response = client.request(method, url, **request)
        body = response.json()
        found[name] = [str(response.status_code), *body]
        if "error" in body:
            found[name].insert(1, f"code={body['error']['code']}")
            found["error"] = list(body["error"])
        return body

    for path, methods in client.get("/openapi.json").json()["paths"].items():
        if "requestBody" in methods.get("post", {}):
            schema = methods["post"]["requestBody"]["content"]["application/json"]["schema"]
            found[f"POST {re.sub('{.*?}', '*', path)} takes"] = list(schema["properties"])
    call("GET /healthz", "GET", "/healthz")
    wish = {"game": "fifty-fruity", "seats": ["human", "human"]}
    url = "/api/tables/" + call("POST /api/tables", "POST", "/api/tables", json=wish)["id"]
    join, moves = f"{url}/join", f"{url}/moves"
    tokens = [call("POST /api/tables/*/join", "POST", join, json={"name": "Kiki"})["token"]]
    call("a name twice", "POST", join, json={"name": "Kiki"})
    tokens.append(client.post(join, json={"name": "Jojo"}).json()["token"])
    seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
    now = call("GET /api/tables/*", "GET", url)
    call("a full table", "POST", join, json={"name": "Lulu"})
    call("an unknown table", "GET", "/api/tables/none")
    call("an unknown route", "GET", "/api/none")
    call("an unknown field", "POST", "/api/tables", json={**wish, "no such field": 1})
    call("a wrong token", "GET", url, headers={"Authorization": "Bearer wrong"})
    call("an early record", "GET", f"{url}/record")
    mover, other = seats[now["actor"]], seats[1 - now["actor"]]
    move = {"step": now["step"], "move": client.get(url, headers=mover).json()["legal"][0]}
    call("a move out of turn", "POST", moves, json=move, headers=other)
    call("an old step", "POST", moves, json={**move, "step": 0}, headers=mover)
    call("an unreadable move", "POST", moves, json={**move, "move": "?"}, headers=mover)
    # On closing, the test client cancels a handler that is still tidying up, and raises that.
    with suppress(CancelledError), client.websocket_connect(f"ws://127.0.0.1{url}/live") as socket:
        socket.send_json({"token": tokens[now["actor"]]})
        socket.receive_json()
        socket.send_json(move)
        now = found["WS /api/tables/*/live"] = socket.receive_json()
        socket.send_json(move)
        found["WS /api/tables/*/live refusal"] = socket.receive_json()
    while now["actor"] is not None:
        mover = seats[now["actor"]]
        move = {"step": now["step"], "move": client.get(url, headers=mover).json()["legal"][0]}
        now = call("POST /api/tables/*/moves", "POST", moves, json=move, headers=mover)
    found["outcome"] = now["outcome"]
    call("GET /api/tables/*/record", "GET", f"{url}/record")
    return found


def test_the_pinned_json_api_is_kept(client):
    assert_kept("api", describe_api(client))
