"""Gathering all that Lite is made from: Pyodide, the libraries' wheels, Fruitbowl and plugins."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import fruitbowl
from fruitbowl.box.rules_search.model import weights_file
from fruitbowl.box.rules_search.search import searchable_languages
from fruitbowl.box.rules_search.training import TrainingSet
from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import language_file
from fruitbowl.games import CATALOGUE
from fruitbowl.lite.build.imports import imports_of, modules_in, reachable

# Pyodide has broken on iOS before. Its version decides which Python and which wheels will do.
PYODIDE, PYTHON, _PLATFORM = "314.0.8", "3.14", "wasm32-pyemscripten_2026_0"
# These are imported only by functions that Lite never calls.
_NEVER_CALLED = {"httpx", "numba", "psutil", "rich", "scipy", "segno", "webpush"}
# Only recent versions of NumPy and Pydantic have wheels for Pyodide, so uv chooses these. The other
# libraries that Fruitbowl imports keep the versions that are installed here.
_ANY_VERSION = {"numpy", "pydantic", "pydantic-core", "typing-extensions"}
# This has no wheel for Pyodide, but works without its C part.
_COPIED = "markupsafe"


def run_build_tool(program: str, *arguments: object) -> None:
    # `uv run` and scripts/run say where uv is, because it need not be on the path.
    found = shutil.which(os.environ.get("UV", "uv") if program == "uv" else program)
    if found is None:
        message = f"Building Fruitbowl Lite needs npm, node and uv, and {program} is not on PATH."
        raise UserError("missing-program", message)
    result = subprocess.run(
        [found, *map(str, arguments)], capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        said = "\n".join(line[:300] for line in result.stderr.strip().splitlines()[-25:])
        raise UserError("lite-failed", f"Cannot build Fruitbowl Lite, as {program} failed:\n{said}")


def pyodide(cache: Path) -> Path:
    """The folder of Pyodide's npm package, which is downloaded only once."""
    kept = cache / f"pyodide-{PYODIDE}"
    if not kept.exists():
        with TemporaryDirectory(dir=cache) as scratch:
            (draft := Path(scratch) / "npm").mkdir()
            quiet = "--ignore-scripts", "--no-audit", "--no-fund", "--no-save"
            run_build_tool("npm", "install", "--prefix", draft, *quiet, f"pyodide@{PYODIDE}")
            if not kept.exists():  # Another build may have been quicker.
                draft.rename(kept)
    return kept / "node_modules" / "pyodide"


def install(target: Path) -> list[str]:
    """Fill a site-packages folder for Pyodide, and give the packages of the games' plugins."""
    entries = metadata.entry_points(group="fruitbowl.games")
    plugins = {entry.module.partition(".")[0]: entry.dist for entry in entries if entry.dist}
    copied = {name: metadata.distribution(name) for name in ("fruitbowl", _COPIED)} | plugins
    # A plugin is checked as it loads, its terminal too.
    needed = _libraries_in_use() - (_NEVER_CALLED - {"rich"} if plugins else _NEVER_CALLED)
    wanted = [it for it in _requirements(copied["fruitbowl"]) if _name_in(it) in needed]
    wanted += [line for plugin in plugins.values() for line in _requirements(plugin)]
    excluded = target.with_name("excluded.txt")
    excluded.write_text("\n".join(it.name for it in copied.values()), "utf-8")
    constraints = target.with_name("constraints.txt")
    pins = (f"{name}=={metadata.version(name)}" for name in needed - _ANY_VERSION)
    constraints.write_text("\n".join(pins), "utf-8")
    run_build_tool(
        *("uv", "pip", "install", "--quiet", "--target", target, "--python", sys.executable),
        *("--python-platform", _PLATFORM, "--python-version", PYTHON),
        *("--only-binary", ":all:", "--excludes", excluded, "--constraints", constraints, *wanted),
    )
    for package, distribution in copied.items():
        _copy(package, distribution, target)
    _train_rules_search(target / "fruitbowl" / "locale")
    return list(plugins)


def _train_rules_search(locale: Path) -> None:
    """A server learns missing weights at the first question, but Lite has no SciPy to do that."""
    for game in CATALOGUE:
        for language in searchable_languages(game) if CATALOGUE[game].has_rulebook else ():
            if not language_file(language, weights_file(game)):
                (locale / language).mkdir(exist_ok=True)
                weights = TrainingSet(game, language).learn().to_json()
                (locale / language / weights_file(game)).write_text(weights, "utf-8")


def _libraries_in_use() -> set[str]:
    modules = modules_in(Path(fruitbowl.__file__).parent, "fruitbowl")
    names = reachable(modules, lambda name: imports_of(name, modules[name]))
    owners = metadata.packages_distributions()
    return {_name_in(owner) for name in names for owner in owners.get(name, ())}


def _requirements(distribution: metadata.Distribution) -> Iterable[str]:
    return (line for line in distribution.requires or () if "extra ==" not in line)


def _name_in(requirement: str) -> str:
    return re.sub(r"[_.]", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def _copy(package: str, distribution: metadata.Distribution, target: Path) -> None:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    source = Path(spec.origin)
    if source.stem == "__init__":
        for_this_computer = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
        shutil.copytree(source.parent, target / package, ignore=for_this_computer)
    else:
        shutil.copy(source, target)
    for file in distribution.files or ():
        if file.parts[0].endswith(".dist-info"):
            (target / file).parent.mkdir(parents=True, exist_ok=True)
            (target / file).write_bytes(file.read_binary())
