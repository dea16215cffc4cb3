"""The research page's examples and the learning example run as they are written."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_examples_on_the_research_page_run():
    text = (ROOT / "docs/research.md").read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "research.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 20
    assert result.failed == 0


def test_the_example_learns_and_its_agent_takes_a_seat(tmp_path):
    def run(*arguments):
        settings = {**os.environ, "PYTHONPATH": str(ROOT), "OPENBLAS_NUM_THREADS": "1"}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=settings, text=True)

    said = run(ROOT / "examples/learn.py", "--rounds", "40", "--games", "60")
    assert float(re.search(r"Against easy: ([\d.]+)%", said)[1]) > 35  # random play wins under 10
    seats = "examples.learn:Learner,easy"
    run("-m", "fruitbowl", "play", "death-by-cantaloupe", "--seats", seats, "--save", "game.json")
    assert "bank" in (tmp_path / "game.json").read_text()
