"""Putting the site together. All but three files lie in a folder named after their digest."""

import base64
import gzip
import hashlib
import io
import json
import re
import shutil
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from platformdirs import user_cache_path

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.text.language import LANGUAGES
from fruitbowl.lite.build import sources
from fruitbowl.web.assets import MEDIA_TYPES
from fruitbowl.web.templating import environment

Files = dict[str, bytes]
_STATIC = Path(__file__).parents[1] / "static"
_SITE_PACKAGES = f"/lib/python{sources.PYTHON}/site-packages"
_BYTECODE_FOLDER = f"bytecode-{sources.PYODIDE}"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_NO_DATA = (".py", ".pyi", ".so", ".typed", ".c", ".h", ".a", ".pxd", ".pyx", ".md")
_MEDIA_TYPES = MEDIA_TYPES | {
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "mjs": "text/javascript",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
}
_VERSION = re.compile("[0-9a-f]{16}")
# Every device gets English, which is what it falls back on.
_FOR_ONE_LANGUAGE = re.compile(r"languages/(.+)\.archive|front-(?!en\.)(.+)\.html")
_MARK = "const BUILD = "
_PYODIDE_NOTICE = """Pyodide {version} is under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/. Its source, with the licences of the C libraries that it holds, is at
https://github.com/pyodide/pyodide/tree/{version}. It holds Python, which is under the Python
Software Foundation's licence: https://docs.python.org/3/license.html.
"""


def build(folder: Path, report: Callable[[str], object] = print) -> int:
    """Write the site, or replace an earlier one. Gives the size of the download, in bytes."""
    _check(folder)
    cache = user_cache_path("fruitbowl", appauthor=False) / "lite"
    try:
        (cache / _BYTECODE_FOLDER).mkdir(parents=True, exist_ok=True)
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="fruitbowl-") as work:
            files = _make_files(Path(work), cache, report)
        return publish(files, folder)
    except OSError as error:
        raise UserError(
            "cannot-write", f"Cannot write {error.filename}: {error.strerror}."
        ) from None


def _check(folder: Path) -> None:
    worker = folder / "service-worker.js"
    is_ours = worker.is_file() and worker.read_bytes().startswith(_MARK.encode())
    if not is_ours and (worker.exists() or (folder / "index.html").exists()):
        message = f"{folder} holds another site, which stays as it is. Name another folder."
        raise UserError("cannot-write", message)


def _make_files(work: Path, cache: Path, report: Callable[[str], object]) -> Files:
    report("Getting Pyodide and the libraries")
    pyodide, libraries, compiled = sources.pyodide(cache), work / "libraries", work / "compiled"
    plugins = sources.install(libraries)
    shutil.unpack_archive(pyodide / "python_stdlib.zip", work / "stdlib")
    (work / "site").mkdir()

    def in_pyodide(path: str, script: str) -> None:
        start = f"import sys; from pathlib import Path; sys.path.append({path!r})\n"
        start += "sys.dont_write_bytecode = True\n"
        bytecode = cache / _BYTECODE_FOLDER
        runner = Path(__file__).with_name("run_python.mjs")
        sources.run_build_tool("node", runner, pyodide, work, bytecode, start + script)

    report("Compiling them, which takes a minute the first time")
    in_pyodide(
        "/build/libraries",
        "from fruitbowl.lite.build.bytecode import compile_all\n"
        f"compile_all(Path('/build'), Path('/cache'), {plugins!r})",
    )
    _copy_data(libraries, compiled / "libraries")
    (work / "python_stdlib.zip").write_bytes(stdlib := _zipped(_read(compiled / "stdlib")))
    report("Drawing the front page")
    rehearsal = Path(__file__).with_name("rehearsal.py").read_text("utf-8")
    in_pyodide("/build/compiled/libraries", f"{rehearsal}\nawait rehearse(Path('/build/site'))")
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **_read(_STATIC),
        **_read(work / "site"),
        **_archives(_read(compiled / "libraries")),
        **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in _PYODIDE_FILES},
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide/python_stdlib.zip": stdlib,
        "static/licences.txt": "\n\n".join(_licences(libraries)).encode(),
    }


def _read(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _copy_data(libraries: Path, compiled: Path) -> None:
    """A file that is no code goes along with the nearest package above it."""
    for path in libraries.rglob("*"):
        name = path.relative_to(libraries)
        if not path.is_file() or path.suffix in _NO_DATA or "tests" in name.parts:
            continue
        if name.parts[0].endswith(".dist-info"):
            wanted = path.name in ("METADATA", "entry_points.txt")
        else:
            packages = (it for it in name.parents if (libraries / it / "__init__.py").exists())
            wanted = (compiled / next(packages, "") / "__init__.pyc").exists()
        if wanted and _language_of(name.as_posix()) in (None, *LANGUAGES):
            (compiled / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, compiled / name)


def _language_of(name: str) -> str | None:
    """None for a file that every language needs."""
    found = re.search(
        r"/locale/([^/]+)/(?!name\.txt$)|^babel/locale-data/(?!root\.)(.+)\.dat$", name
    )
    language = found and (found[1] or found[2])
    return None if language == "en" else language


def _archives(files: Files) -> Files:
    """One for Python, and one for each language. static/worker.js unpacks them."""
    groups: dict[str, Files] = defaultdict(dict)
    for name, content in files.items():
        language = _language_of(name)
        archive = f"languages/{language}" if language else "python"
        groups[f"{archive}.archive"][f"{_SITE_PACKAGES}/{name}"] = content
    return {
        archive: json.dumps([(path, len(content)) for path, content in group.items()]).encode()
        + b"\n"
        + b"".join(group.values())
        for archive, group in groups.items()
    }


def _zipped(files: Files) -> bytes:
    """It is not compressed, so that no start has to expand it."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return content.getvalue()


def _licences(libraries: Path) -> Iterator[str]:
    yield _PYODIDE_NOTICE.format(version=sources.PYODIDE)
    for folder in sorted(libraries.glob("*.dist-info")):
        about = metadata.PathDistribution(folder).metadata
        terms = (about.get_all("License-Expression") or [""])[0]
        yield f"==== {about['Name']} {about['Version']} {terms}"
        for name, text in _read(folder).items():
            if re.search("licen[sc]e|copying|notice", name, re.IGNORECASE):
                yield text.decode(errors="replace")


def publish(files: Mapping[str, bytes], folder: Path) -> int:
    """The service worker is written last, so it never names a file that is not there yet."""
    digests = {name: _digest(content) for name, content in sorted(files.items())}
    version = hashlib.sha256(json.dumps([digests, _shell("")]).encode()).hexdigest()[:16]
    files = {**files, "shell.html": _shell(version).encode()}
    listed: dict[str, dict[str, Any]] = {}
    for name, content in files.items():
        if name in ("service-worker.js", "app.webmanifest"):
            continue
        packed = gzip.compress(content, 6, mtime=0)
        _write(folder / version / f"{name}.packed", packed)
        if not name.startswith("pyodide/") and not name.endswith((".archive", ".db")):
            _write(folder / version / name, content)  # A first visit has no service worker yet.
        kind = _MEDIA_TYPES.get(name.rpartition(".")[2], "application/octet-stream")
        listed[name] = {"type": kind, "size": len(packed), "digest": _digest(content)}
        if found := _FOR_ONE_LANGUAGE.fullmatch(name):
            listed[name]["language"] = found[1] or found[2]
    manifest = files["app.webmanifest"].replace(b"./static/", f"{version}/static/".encode())
    _write(folder / "app.webmanifest", manifest)
    _write(folder / "index.html", files["shell.html"])
    about = json.dumps({"version": version, "files": listed})
    _write(folder / "service-worker.js", f"{_MARK}{about};\n".encode() + files["service-worker.js"])
    for earlier in folder.iterdir():
        is_a_version = _VERSION.fullmatch(earlier.name) and (earlier / "shell.html").exists()
        if is_a_version and earlier.name != version:
            shutil.rmtree(earlier)
    return sum(file["size"] for file in listed.values() if "language" not in file)


def _shell(version: str) -> str:
    words = [environment(it).get_template("lite/words.html").render() for it in LANGUAGES]
    return environment("en").get_template("lite/shell.html").render(version=version, words=words)


def _digest(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
