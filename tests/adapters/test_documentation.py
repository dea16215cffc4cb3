"""The research page's examples and the learning example run as they are written."""

import doctest
import re
import sys
from pathlib import Path

from examples import learn
from fruitbowl.bots import custom

ROOT = Path(__file__).parents[2]


def test_the_examples_on_the_research_page_run():
    text = (ROOT / "docs/research.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "research.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 20
    assert result.failed == 0


def test_the_example_learns_and_its_agent_can_be_seated(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["learn.py", "--rounds", "25", "--games", "40"])
    learn.main()
    won = re.search(r"Against easy: ([\d.]+)%", capsys.readouterr().out)[1]
    assert float(won) > 30  # Before it learns, it wins hardly any.
    assert custom.maker("examples.learn:Learner", learn.GAME) is learn.Learner
