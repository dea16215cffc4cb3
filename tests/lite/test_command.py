"""What `fruitbowl lite` refuses, before it builds anything."""


def test_another_site_is_not_overwritten(run, tmp_path):
    (tmp_path / "index.html").write_text("Our holiday")
    assert "holds another site" in run("lite", tmp_path, status=2).err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Our holiday"]


def test_a_missing_program_is_named(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("UV", raising=False)
    assert "is not on PATH" in run("lite", tmp_path / "site", status=2).err
