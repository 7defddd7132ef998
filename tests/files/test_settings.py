import pytest

from nqueens_viz.files.settings import Settings, load_settings
from nqueens_viz.frontends.desktop.effects import run_effects
from tests.driver import App

VERSION_1 = """{"version": 1, "language": "zh", "theme": "dark", "notation": "chess",
"text_size": 115, "reduced_motion": true}"""


def test_version_1_opens_whole(own_home):
    (own_home / "settings.json").write_text(VERSION_1)
    assert load_settings() == (Settings("zh", "dark", "chess", 115, True), None)


def test_choices_are_remembered_but_flags_are_not():
    App("--notation zero").keys("o").click("Dark").click("简体中文").do(run_effects)
    assert App().state.settings == Settings("zh", "dark")


def test_the_language_follows_the_system_until_it_is_chosen(monkeypatch):
    App().keys("t").do(run_effects)
    monkeypatch.setenv("LANGUAGE", "zh_CN:zh")
    assert "观看" in App().words


@pytest.mark.parametrize(
    "damage", ["", "{", "[]", "\0\1", '{"version": 1, "theme": "pink"}', '{"version": 9}']
)
def test_a_damaged_file_is_reported_and_set_aside(own_home, damage):
    (own_home / "settings-damaged.json").write_text("an earlier one")
    (own_home / "settings.json").write_text(damage)
    assert "was damaged" in App().words
    kept = {path.name: path.read_text() for path in own_home.iterdir()}
    assert kept == {"settings-damaged.json": "an earlier one", "settings-damaged-2.json": damage}


def test_a_home_that_cannot_be_written_does_no_harm(own_home, monkeypatch):
    (own_home / "file").touch()  # even root cannot make a folder beneath a file
    monkeypatch.setenv("NQUEENS_VIZ_HOME", str(own_home / "file" / "home"))
    app = App().keys("t").do(run_effects)
    assert app.state.settings.theme == "dark"
    assert "only until the window closes" in app.words
    assert "Could not write" in app.keys("y ctrl+s").do(run_effects).words
