"""The settings that persist between sessions, and the folder where the user's files are saved."""

import json
import os
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from nqueens_viz.files.fields import Fields, parse_json_table
from nqueens_viz.files.saving import replacing, unused_path
from nqueens_viz.files.text_files import read_text
from nqueens_viz.language.catalogue import LANGUAGES, BadInput, Message, message, system_language
from nqueens_viz.language.notation import NOTATIONS

VERSION = 1
TEXT_SIZES = (100, 115, 130)  # percent
THEME_NAMES = ("light", "dark", "print")
HOME_VARIABLE = "NQUEENS_VIZ_HOME"  # one folder for settings and files, as on a memory stick


@dataclass(frozen=True)
class Settings:
    language: str = "en"
    theme: str = "light"
    notation: str = "one"
    text_size: int = 100
    reduced_motion: bool = False


CHOICES: dict[str, Collection[object]] = {
    "language": LANGUAGES,
    "theme": THEME_NAMES,
    "notation": NOTATIONS,
    "text_size": TEXT_SIZES,
    "reduced_motion": (True, False),
}


def settings_path() -> Path:
    from platformdirs import user_config_path

    folder = os.environ.get(HOME_VARIABLE) or user_config_path("nqueens-viz", appauthor=False)
    return Path(folder) / "settings.json"


def saving_folder() -> Path:
    from platformdirs import user_documents_path

    return Path(os.environ.get(HOME_VARIABLE) or user_documents_path() / "N-Queens")


def load_settings() -> tuple[Settings, Message | None]:
    """Return the settings, and a message if loading failed.

    A damaged file is renamed, never deleted, and the defaults are used.
    """
    path, defaults = settings_path(), Settings(language=system_language())
    try:
        return replace(defaults, **_stored(path)), None
    except BadInput as error:
        cause = error.message
    try:
        aside = path.rename(unused_path(path.with_name("settings-damaged.json")))
    except OSError:
        return defaults, message("settings.ignored", path=str(path), cause=cause)
    return defaults, message("settings.set_aside", path=str(aside), cause=cause)


def remember(name: str, value: object) -> None:
    """Save one setting. Defaults are not stored, so the language can still follow the system's."""
    path = settings_path()
    text = format_settings({**_stored(path), name: value})
    with replacing(path, make_folder=True) as file:
        file.write(text.encode())


def format_settings(chosen: dict[str, Any]) -> str:
    return json.dumps({"version": VERSION, **chosen}, indent=2) + "\n"


def _stored(path: Path) -> dict[str, Any]:
    if not os.access(path, os.F_OK):
        return {}
    return parse_settings(read_text(str(path), 100_000))


def parse_settings(text: str) -> dict[str, Any]:
    """Return only the settings that the file contains, which are those that the user chose."""
    table = parse_json_table(text, VERSION)
    defaults = asdict(Settings())
    fields = Fields(table, ["version", *defaults])
    return {
        key: fields.choice(key, CHOICES[key], defaults[key]) for key in defaults if key in table
    }
