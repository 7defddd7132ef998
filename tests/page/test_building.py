import pytest

from nqueens_viz.frontends.web.building import parts
from nqueens_viz.language.catalogue import BadInput


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(parts.CACHE_VARIABLE, str(tmp_path / "cache"))


def test_without_npm_it_says_so_and_writes_nothing(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    code, _, said = run(f"page -o {(tmp_path / 'a.html').as_posix()}")
    assert code == 2 and "needs npm" in said and not list(tmp_path.glob("*.*"))


def test_without_pip_it_says_so(monkeypatch):
    monkeypatch.setattr(parts, "find_spec", lambda name: None)
    with pytest.raises(BadInput, match="needs pip"):
        parts.fetched(parts.NUMPY)


def test_another_file_than_the_pinned_one_is_refused(monkeypatch):
    def fetch(tool, arguments, folder):
        (folder / parts.PYODIDE.file).write_text("other")

    monkeypatch.setattr(parts, "run_tool", fetch)
    with pytest.raises(BadInput, match="not used"):
        parts.fetched(parts.PYODIDE)
    assert not parts.PYODIDE.path.exists()


@pytest.mark.parametrize(
    ("flags", "cause"), [("-o a.pdf", ".html"), ("-o a.html --lesson none.toml", "none.toml")]
)
def test_bad_input_is_named_before_anything_is_fetched(run, flags, cause):
    code, _, said = run(f"page {flags}")
    assert code == 2 and cause in said
