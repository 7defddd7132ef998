import os

import pytest
from hypothesis import settings

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test sees the real user's language, settings or documents."""
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("NQUEENS_VIZ_HOME", str(home))
    return home
