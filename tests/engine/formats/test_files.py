import codecs
import json
import os
import tracemalloc

import pytest

from fruitbowl.engine.errors import UserError
from fruitbowl.engine.formats import files
from fruitbowl.engine.formats.files import read_json, read_toml, write_text
from fruitbowl.games import CATALOGUE

DATA = {"name": "Boîte d’Œdipe", "copies": [1, 2]}
JSON = '{\n "name": "Boîte d’Œdipe",\n "copies": [1, 2]\n}\n'
TOML = '# Noël\nname = "Boîte d’Œdipe"\ncopies = [1, 2]\n'
SAVED = {
    "utf-8": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "two boms": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian unmarked": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "ctrl-z": lambda text: text.encode() + b"\x1a",
    "no-break spaces": lambda text: text.replace(" [", "\u00a0[").encode(),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize(("read", "text"), [(read_json, JSON), (read_toml, TOML)], ids=["j", "t"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, save, read, text):
    path = tmp_path / "ma boîte à moi.txt"
    path.write_bytes(save(text))
    assert read(path) == read(save(text)) == DATA


@pytest.mark.parametrize("name", ["açaí", "€5 ½ ™", "ÉÀÇ", "éèêëàâîïôùû", "👨‍👩‍👧", "Коробка"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_an_unusual_name_is_read_as_it_was_written(name, encoding):
    name = name.encode(encoding, "replace").decode(encoding)
    edition = CATALOGUE["death-by-cantaloupe"].standard_text.replace('"standard"', f'"{name}"')
    record = json.dumps({"names": [name, name]}, ensure_ascii=False)
    assert read_toml(edition.encode(encoding))["name"] == name
    assert read_json(record.encode(encoding)) == {"names": [name, name]}


def test_toml_keys_need_no_quotes_for_accents_or_spaces():
    assert read_toml("pêche = 1\nyellow 3 = 2".encode()) == {"pêche": 1, "yellow 3": 2}


@pytest.mark.parametrize(
    ("read", "content", "cause"),
    [
        (read_json, b" \n", "empty"),
        (read_json, b'{"a": [1,\n]}', "no comma after the last entry"),
        (read_json, b"[1]", "one object"),
        (read_json, b'{"a": 1, "b": 2, "a": 3}', '"a" is given twice'),
        (read_json, b'{"moves": [\n"dra', "line 2.*ends too early"),
        (read_json, "{\n“a”: 1}".encode(), "line 2.*straight quotes"),
        (read_json, b'{"a": "\\ud800"}', "not plain text"),
        (read_json, b'{"a": %s}' % (b"9" * 5000), "number that is too long"),
        (read_json, b"PK\x03\x04\x00\x00", "not plain text"),
        (read_toml, b"{\\rtf1 a = 1}", "not plain text"),
        (read_toml, b"fig = 1\nfig = 2\n", 'line 2 \\("fig = 2"\\): this key is given twice'),
        (read_toml, b"[a]\n[a]\n", "line 2.*given twice"),
        (read_toml, b"a = [1,\n2", "ends too early"),
        (read_toml, b"a = 1\nb = \x1b[2J\n", r"line 2 .*\\x1b"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(UserError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (read_json, b"[" * 100_000),
        (read_json, b'{"a":' + b"[" * 5000 + b"]" * 5000 + b"}"),
        (read_json, b'{"a":' + b"[" * 20 + b"]" * 20 + b"}"),
        (read_json, b'{"a":[' + b"[]," * 300_000 + b"[]]}"),
        (read_json, b'{"a":[' + b"1," * 1_100_000 + b"1]}"),
        (read_toml, b"a = " + b"[" * 5000 + b"]" * 5000),
        (read_toml, b"a." * 50_000 + b"a = 1"),
    ],
    ids=range(7),
)
def test_an_intricate_file_is_refused_before_it_is_built(read, content):
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match="nested too deeply or has too many"):
            read(content)
        assert tracemalloc.get_traced_memory()[1] < 3 * len(content) + 2_000_000
    finally:
        tracemalloc.stop()


def test_an_oversized_file_is_refused_unread(tmp_path):
    path = tmp_path / "huge.json"
    with path.open("wb") as file:
        file.truncate(files.MAX_JSON_BYTES + 1)
    with pytest.raises(UserError, match="too large"):
        read_json(path)
    with pytest.raises(UserError, match="too large"):
        read_toml(b"#" * (files.MAX_TOML_BYTES + 1))


def test_the_longest_game_fits_even_as_utf_16():
    moves = ["draw", "deal strawberry-15", "attack 2 with cantaloupe-apple-cherry-grape"] * 100_000
    text = json.dumps({"moves": moves}, indent=4).replace("\n", "\r\n")
    assert read_json(text.encode("utf-16"))["moves"] == moves


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "nowhere.json", tmp_path):
        with pytest.raises(UserError, match=f"Cannot read .*{path.name}"):
            read_json(path)


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    write_text(path, "old é")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(UserError, match="No space left"):
        write_text(path, "new")
    assert path.read_bytes() == "old é".encode()
    assert list(tmp_path.iterdir()) == [path]


def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    path.touch(0o600)
    link.symlink_to(path)
    write_text(link, "new")
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o600)
