"""The package as users get it."""

import doctest
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_help_imports_no_compiler():
    command = [sys.executable, "-X", "importtime", "-m", "fruitbowl", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numba", "numpy"}


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = set(archive.namelist())
    sources = (path for path in (ROOT / "src").rglob("*") if "__pycache__" not in path.parts)
    assert {
        path.relative_to(ROOT / "src").as_posix() for path in sources if path.is_file()
    } <= packed
    script = (
        "import fruitbowl; print(fruitbowl.__file__, fruitbowl.load('fifty-fruity').new().step)"
    )
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert printed.decode().split() == [str(tmp_path / "site/fruitbowl/__init__.py"), "2"]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(page):
    text = (ROOT / page).read_text().replace("```", "")
    result = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    )
    assert result.attempted > 0
    assert result.failed == 0
