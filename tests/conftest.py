import io
import os

import pytest
from hypothesis import settings

from nqueens_viz.cli.main import main

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("thorough")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the real user's language, settings, documents or path."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("NQUEENS_VIZ_HOME", str(home))
    monkeypatch.setattr("nqueens_viz.launching.which", lambda name: name)
    return home


@pytest.fixture
def run(capsys, monkeypatch):
    """A command line, run in this process: (exit code, stdout, stderr)."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        words = [
            word
            for each in arguments
            for word in (each.split() if isinstance(each, str) else [str(each)])
        ]
        try:
            code = main(words)
        except SystemExit as ending:
            code = ending.code
        return code, *capsys.readouterr()

    return run
