"""Whatever happens to the kernel cache, the answer is right, and at worst later."""

import errno
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from fruitbowl.engine.compiler import cache
from tests.engine.compiler import probe

COMPILED, LOADED = (5, "compiled"), (5, "loaded")
RUN = """
import numpy, probe
try:
    print(*probe.run(numpy.ones(19, int)[:1]))
except IndexError:
    print("out of bounds")
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "kernels")
    return cache.folder()


def flip_a_bit(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 1]) + content[middle + 1 :]


DAMAGE = {
    "emptied": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "zeroed": lambda content: bytes(len(content)),
    "one bit": flip_a_bit,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_compiled_again_and_replaced(folder, damage):
    assert probe.run() == COMPILED
    (file,) = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [probe.run(), probe.run()] == [COMPILED, LOADED]


def test_one_kernel_never_passes_for_another(folder):
    cache.write("one", b"machine code")
    (folder / "one").rename(folder / "two")
    assert cache.read("two") is None


def refuse(number):
    def fail(*_, **__):
        raise OSError(number, os.strerror(number))

    return fail


def test_a_read_only_cache_is_still_read(folder, monkeypatch):
    """Simulated, as permissions do not stop root."""
    assert probe.run() == COMPILED
    monkeypatch.setattr(os, "utime", refuse(errno.EROFS))
    monkeypatch.setattr(Path, "replace", refuse(errno.EROFS))
    assert probe.run() == LOADED
    assert probe.run(np.ones(19, np.int8)) == COMPILED
    assert len(list(folder.iterdir())) == 1


@pytest.mark.parametrize("cached", [False, True])
def test_a_full_disk_costs_only_time_and_leaves_nothing(folder, cached):
    import resource

    assert not cached or probe.run() == COMPILED
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        answer = probe.run()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert answer == COMPILED
    assert len(list(folder.glob("*"))) == cached


def test_a_file_where_the_folder_should_be(folder):
    folder.write_text("mine")
    assert [probe.run(), probe.run()] == [COMPILED, COMPILED]
    assert folder.read_text() == "mine"


def test_without_a_temporary_folder_nothing_is_cached_beside_the_source(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert probe.run() == COMPILED
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    make = os.makedirs
    full = refuse(errno.ENOSPC)
    monkeypatch.setattr(
        os, "makedirs", lambda path, **how: (full if str(tmp_path) in path else make)(path, **how)
    )
    assert probe.run() == COMPILED
    assert not list(Path(__file__).parent.rglob("*.nb[ic]"))


def test_the_folder_may_be_deleted_at_any_moment(folder):
    done = threading.Event()

    def delete():
        while not done.wait(0.001):
            shutil.rmtree(folder, ignore_errors=True)

    deleter = threading.Thread(target=delete)
    deleter.start()
    try:
        for _ in range(500):
            cache.write("name", b"content")
            assert cache.read("name") in (None, b"content")
        assert probe.run()[0] == 5
    finally:
        done.set()
        deleter.join()
    probe.run()
    assert probe.run() == LOADED


def test_what_nobody_used_for_a_month_is_pruned(folder):
    def age(days, *paths):
        for path in paths:
            os.utime(folder / path, (time.time() - days * 86400,) * 2)

    for name in ("old", "old-but-used", "last-week", "left-by-a-kill.tmp"):
        cache.write(name, b"content")
    age(40, *(path.name for path in folder.iterdir()))
    age(7, "last-week")
    cache.read("old-but-used")
    cache.write("new", b"content")
    kept = {path.name for path in folder.iterdir()}
    assert kept == {"new", "last-week", "old-but-used"}


@pytest.mark.slow
def test_processes_that_share_an_empty_cache_mix_nothing_up(tmp_path):
    code = """
import numpy, sys
from tests.engine.compiler import probe
print([probe.run(numpy.ones(19, kind)) for kind in sys.argv[1:]])
"""
    environment = {**os.environ, "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}

    def start(*kinds):
        command, root = [sys.executable, "-c", code, *kinds], Path(__file__).parents[3]
        return subprocess.Popen(command, cwd=root, env=environment, stdout=subprocess.PIPE)

    for process in [start("i1", "i8"), start("i8", "i1")]:
        assert process.communicate()[0].count(b"(5, ") == 2
    assert start("i1", "i8").communicate()[0].decode().strip() == str([LOADED, LOADED])


@pytest.mark.slow
def test_the_cache_follows_edits_in_other_files_and_the_bounds_flag(python, tmp_path):
    shutil.copy(probe.__file__, tmp_path)
    assert [python("-c", RUN), python("-c", RUN)] == ["5 compiled", "5 loaded"]
    assert python("-c", RUN, NUMBA_BOUNDSCHECK="1") == "out of bounds"
    rules = tmp_path / "fruitbowl/games/fifty_fruity/rules/scoring.py"
    rules.write_text(rules.read_text().replace("LONE_CHILI = 5", "LONE_CHILI = 6"))
    assert python("-c", RUN) == "6 compiled"
