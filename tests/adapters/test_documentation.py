"""The research page's examples and the learning example run as they are written."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fruitbowl
from fruitbowl.bots import custom

ROOT = Path(__file__).parents[2]


def test_the_examples_on_the_research_page_run():
    text = (ROOT / "docs/research.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "research.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 20
    assert result.failed == 0


@pytest.mark.slow
def test_the_example_learns_and_its_agent_can_be_seated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # its threads spin on a busy machine
    command = [sys.executable, ROOT / "examples/learn.py", "--rounds", "30", "--games", "50"]
    said = subprocess.check_output(command, text=True)
    assert float(re.search(r"Against easy: ([\d.]+)%", said)[1]) > 40  # untrained, about 5
    state = fruitbowl.load("death-by-cantaloupe").new(seed=0)
    learner = custom.bot_factory("examples.learn:Learner", state.game)(state.game, 0, 0)
    assert learner.choose(state.view(0), state.legal_moves()) == "draw"
