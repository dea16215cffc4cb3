"""The seat `model=NAME`, through the real client to a server on loopback."""

import json
import threading
import time
from itertools import count
from types import SimpleNamespace

import pytest

from tests.model_server import KEY, completion, failure, first_move, listed_moves
from tests.serving import PATIENCE, free_port

_models = count()
BAD_SETTINGS = [
    "model=",
    "model=a+speed=3",
    "model=a+timeout=0",
    "model=a+top-p=2",
    "model=a+seed=1+seed=2",
    "model=a+system=no-such-file",
    f"model=a+key-env={KEY}",
    f"model=a+base-url=http://me:{KEY}@127.0.0.1/v1",
]


@pytest.fixture
def seat(model):
    """A name of its own, as a process counts a seat's calls for as long as it runs."""
    return f"model=lab/tiny:{next(_models)}b"


@pytest.fixture
def simulate(run):
    def simulate(seat, games=1, *more, status=0):
        match = "simulate", "fifty-fruity", "--seats", f"{seat},random", "--seed", 1
        return run(*match, "--games", games, *more, status=status)

    return simulate


def usage_in(printed):
    own, other = json.loads(printed.out)["usage"]
    assert other is None
    return own


def test_rate_limits_and_empty_and_cut_off_replies(model, seat, simulate):
    def cut_off(prompt):
        return completion(first_move(prompt)[1]["choices"][0]["message"]["content"], "length")

    model.script += [failure(429), failure(429), failure(503), first_move]
    model.script += [completion(""), cut_off, first_move]
    model.script += [completion(None), (200, {"choices": []}), completion("Hello!")]
    model.script += [failure(429)] * 5
    assert usage_in(simulate(seat, 1, "--json")) == {
        "moves": 10,
        "random_moves": 2,
        "calls": 14,
        "bad_replies": 5,
        "failed_calls": 1,
        "prompt_tokens": 1200,
        "reply_tokens": 84,
    }
    assert "cut off" in model.prompts[6]
    assert model.callers == {("/v1/chat/completions", seat.removeprefix("model="), f"Bearer {KEY}")}


def test_every_report_counts_the_random_moves(model, seat, simulate, run, tmp_path):
    files = [tmp_path / name for name in ("lab.csv", "lab.html", "game.json")]
    model.script += [completion("Hello!")] * 3
    text = simulate(seat, 1, "--csv", files[0], "--html", files[1]).out
    model.script += [completion("Hello!")] * 3
    played = run("play", "fifty-fruity", "--seats", f"{seat},easy", "--save", files[2]).out
    table, page, record = (file.read_text("utf-8") for file in files)
    for report in (text, page, played):
        assert "1 of 10 moves made at random" in " ".join(report.split())
    assert f"bot,{seat},random_moves,1," in table
    assert KEY not in text + table + page + played + record


def test_play_adds_to_a_transcript_whose_steps_are_those_of_the_saved_game(
    model, seat, run, tmp_path
):
    file, saved = tmp_path / "calls", tmp_path / "game.json"
    flags = "play", "fifty-fruity", "--seats", f"{seat},easy", "--save", saved, "--transcripts"
    run(*flags, file)
    run(*flags, file)
    before = saved.read_text()
    assert "its own file" in run(*flags, saved, status=2).err
    assert "Cannot write" in run(*flags, tmp_path, status=2).err
    assert saved.read_text() == before
    moves, calls = json.loads(before)["moves"], list(map(json.loads, file.read_text().splitlines()))
    assert [call["prompt"] for call in calls] == model.prompts
    assert [call["move"] for call in calls[10:]] == [moves[call["step"]] for call in calls[10:]]
    assert (len(calls), len({call["game_id"] for call in calls})) == (20, 2)


def test_a_saved_game_calls_no_model_by_itself(model, seat, run, tmp_path):
    run("play", "fifty-fruity", "--seats", f"{seat},you", "--save", tmp_path / "game.json")
    assert "--seats" in run("play", "--resume", tmp_path / "game.json", status=2).err


def test_games_run_side_by_side_up_to_the_limit(model, seat, simulate):
    three = threading.Barrier(3)

    def with_two_others(prompt):
        three.wait(PATIENCE)
        return first_move(prompt)

    model.script += [with_two_others] * 3
    together = json.loads(simulate(f"{seat}+parallel=3", 8, "--json", "--workers", 4).out)
    assert model.most_busy == 3
    model.most_busy = 0
    alone = json.loads(simulate(f"{seat}+parallel=1", 8, "--json").out)
    assert model.most_busy == 1
    for figure in ("games", "win_rate", "score", "usage"):
        assert together[figure] == alone[figure]


@pytest.mark.long
def test_a_call_that_hangs_is_given_up(model, seat, simulate):
    over = threading.Event()
    model.script.append(lambda prompt: over.wait(PATIENCE) and failure(400))
    try:
        assert usage_in(simulate(f"{seat}+timeout=0.5", 1, "--json"))["moves"] == 10
    finally:
        over.set()
    assert model.prompts[0] == model.prompts[1]


def test_the_last_call_ends_a_match_and_keeps_its_deals(model, seat, simulate, caplog):
    report = json.loads(simulate(f"{seat}+max-calls=45+parallel=1", 500, "--json", status=130).out)
    assert (report["games"], report["interrupted"], len(model.prompts)) == (4, True, 45)
    assert "has had its 45 calls" in caplog.text


def test_history_can_be_left_out(model, seat, simulate):
    simulate(f"{seat}+history=off")
    assert not any("seen so far" in prompt for prompt in model.prompts)
    simulate(seat)
    assert "seen so far" in model.prompts[-1]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (failure(401, f"Wrong key: {KEY[:12]}***"), "OPENAI_API_KEY was refused"),
        (failure(404, f"No such model for {KEY}.\x1b[2J"), "No such model for [key]"),
        (failure(500, f"Out of memory, {KEY}"), "Out of memory"),
        ((200, "Welcome!"), "does not speak"),
        ((200, {"error": {"message": f"No credit on {KEY}"}}), "No credit on [key]"),
        ((200, {"error": "Model not loaded", "choices": None}), "Model not loaded"),
        ((*failure(429), "Retry-After", "86400"), "a wait of 86,400 seconds"),
    ],
)
def test_a_server_that_cannot_serve_stops_the_match(model, seat, simulate, caplog, answer, cause):
    model.usual = answer
    caplog.set_level("DEBUG")
    printed = simulate(seat, 2, status=2)
    assert cause in printed.err
    assert KEY[:12] not in printed.out + printed.err + caplog.text
    assert "\x1b" not in printed.err


def test_a_server_that_is_not_there(model, seat, simulate, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    assert "cannot be reached" in simulate(seat, status=2).err


def test_a_local_server_needs_no_key(model, seat, simulate, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert usage_in(simulate(seat, 1, "--json"))["random_moves"] == 0


@pytest.mark.parametrize("seat", BAD_SETTINGS)
def test_a_bad_setting_is_refused_and_repeats_no_key(model, simulate, seat):
    message = simulate(seat, status=2).err
    assert "Write model=NAME" in message
    assert KEY not in message


def test_only_the_settings_that_are_given_are_sent(model, seat, simulate):
    simulate(seat)
    assert model.requests[-1].keys() == {"model", "messages"}
    given = "+temperature=0+top-p=0.9+seed=0+max-tokens=50+reasoning-effort=low+name=Tiny"
    assert json.loads(simulate(seat + given, 1, "--json").out)["seats"] == ["Tiny", "random"]
    sent = {"temperature": 0, "top_p": 0.9, "seed": 0, "max_tokens": 50, "reasoning_effort": "low"}
    assert {key: model.requests[-1][key] for key in list(model.requests[-1])[2:]} == sent


def test_a_seat_s_own_server_gets_only_the_key_that_the_seat_names(
    model, seat, simulate, monkeypatch
):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    monkeypatch.setenv("OTHER_KEY", "another-secret")
    simulate(f"{seat}+base-url={model.url}")
    simulate(f"{seat}+base-url={model.url}+key-env=OTHER_KEY")
    assert {key for _, _, key in model.callers} == {"Bearer none", "Bearer another-secret"}
    assert "is not set" in simulate(f"{seat}+key-env=NO_SUCH_KEY", status=2).err


def test_a_system_prompt_and_a_template_come_from_files(model, seat, simulate, tmp_path):
    system, template = tmp_path / "system.txt", tmp_path / "template.txt"
    system.write_text("Sois rusé.\r\n", "utf-16")
    template.write_text('{table}\nAs {"move": ...}\n# Your legal moves\n{moves}')
    simulate(f"{seat}+system={system}+template={template}")
    first, second = model.requests[0]["messages"]
    assert first == {"role": "system", "content": "Sois rusé."}
    assert second["content"].startswith("Player 0's cards: none.")
    assert 'As {"move": ...}' in second["content"]
    template.write_text("{table} {move}")
    assert 'no field "move"' in simulate(f"{seat}+template={template}", status=2).err


def test_a_schema_lists_the_legal_moves(model, seat, simulate):
    model.usual = lambda prompt: completion(json.dumps({"move": listed_moves(prompt)[-1]}))
    assert usage_in(simulate(f"{seat}+schema=on", 1, "--json"))["bad_replies"] == 0
    for request, prompt in zip(model.requests, model.prompts, strict=True):
        schema = request["response_format"]["json_schema"]["schema"]
        assert schema["properties"]["move"]["enum"] == listed_moves(prompt)


def test_content_in_parts_is_read_without_its_thinking(model, seat, simulate):
    def in_parts(prompt):
        first, *_, last = listed_moves(prompt)
        thinking = {"type": "thinking", "thinking": [{"type": "text", "text": f"Move: {last}"}]}
        texts = [{"type": "text", "text": text} for text in ("Move: ", first)]
        return completion([*texts, thinking])

    plain = json.loads(simulate(seat, 2, "--json").out)
    model.usual = in_parts
    parts = json.loads(simulate(seat, 2, "--json").out)
    assert (parts["usage"], parts["score"]) == (plain["usage"], plain["score"])


@pytest.mark.long
def test_a_server_that_answers_one_call_at_a_time_causes_no_random_move(model, seat, run):
    """As with 15 seconds a call and the default timeout, the eighth in line waits two timeouts."""
    alone = threading.Lock()

    def in_turn(prompt):
        with alone:
            time.sleep(0.05)
        return first_move(prompt)

    model.usual = in_turn
    flags = "--option", "set_aside=89", "--games", 16, "--seed", 1, "--json"
    usage = usage_in(
        run("simulate", "fruit-passion", "--seats", f"{seat}+timeout=0.2,random", *flags)
    )
    assert model.most_busy > 4
    assert usage["random_moves"] == 0
    assert len(model.prompts) < 1.2 * usage["calls"]


@pytest.mark.parametrize(
    ("tokens", "is_cut"),
    [
        (lambda characters: characters // 3, False),
        (lambda characters: min(characters // 3, 900), True),
        (lambda characters: 100, False),
    ],
)
def test_a_server_that_cuts_prompts_is_noticed(model, seat, run, tokens, is_cut):
    def counting(prompt):
        return completion(f"Move: {listed_moves(prompt)[0]}", prompt_tokens=tokens(len(prompt)))

    model.usual = counting
    flags = "--seats", f"{seat},random", "--games", 1, "--seed", 1
    printed = run("simulate", "fruit-passion", *flags, status=2 * is_cut)
    assert ("cut prompts off at 900 tokens" in printed.err) == is_cut


def test_a_long_retry_after_is_obeyed(model, seat, simulate, monkeypatch):
    waits = []
    clock = SimpleNamespace(sleep=waits.append, monotonic=lambda: sum(waits))
    monkeypatch.setattr("fruitbowl.bots.llm.endpoint.time", clock)
    model.script.append((*failure(429), "Retry-After", "180"))
    assert usage_in(simulate(seat, 1, "--json"))["random_moves"] == 0
    assert waits == [180]


def test_max_calls_counts_every_request(model, seat, simulate):
    model.script += [failure(429), failure(503), first_move] * 50
    simulate(f"{seat}+max-calls=50", 40, status=2)
    assert len(model.requests) == 50
