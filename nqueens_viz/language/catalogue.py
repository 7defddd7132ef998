"""Every sentence of the product, from assets/locales/LANGUAGE, and the choice of language.

A sentence has named fields. `{count}` groups thousands, and `{count:node|nodes}` picks a word.
"""

import os
import plistlib
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from string import Formatter
from typing import Any

from nqueens_viz.feature import installed
from nqueens_viz.resources import ASSETS


def system_language() -> str:
    return "zh" if _system_locale().lower().startswith("zh") else "en"


def _system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # programs opened from the Finder get no LANG
        return _first_mac_language()
    return ""


def _first_mac_language() -> str:
    try:
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except (OSError, ValueError, LookupError):
        return ""


LANGUAGES = ("en", "zh")


@dataclass(frozen=True)
class Message:
    """A sentence's key and fields, not yet in any language. A field may be a Message too."""

    key: str
    fields: tuple[tuple[str, object], ...] = ()
    otherwise: tuple[str, ...] = ()  # the keys to try in turn, if the catalogue lacks this one


def message(key: str, /, **fields: object) -> Message:
    return Message(key, tuple(fields.items()))


class BadInput(Exception):
    """An error in the user's input. Its message names the cause."""

    def __init__(self, key: str | Message, /, **fields: object) -> None:
        self.message = key if isinstance(key, Message) else message(key, **fields)
        super().__init__(words("en")(self.message))

    @property
    def root_cause(self) -> Message:
        """The innermost message, without the locations that `about` wrapped around it."""
        found = self.message
        while isinstance(inner := dict(found.fields).get("cause"), Message):
            found = inner
        return found


@contextmanager
def about(where: str | Message) -> Iterator[None]:
    """Name the file, or the part of one, in any BadInput raised inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput("bad.at", where=where, cause=error.message) from None


class Words:
    def __init__(self, language: str, variants: tuple[str, ...] = ()) -> None:
        """Load a language. For each variant, a sentence `variant.key` overrides `key`."""
        self.language = language
        self.sentences = dict(_read(language))
        for variant, (key, sentence) in product(variants, self.sentences.items()):
            if key.startswith(f"{variant}."):
                self.sentences[key.removeprefix(f"{variant}.")] = sentence

    def __call__(self, key: str | Message, /, **fields: object) -> str:
        if isinstance(key, Message):
            known = (each for each in (key.key, *key.otherwise) if each in self.sentences)
            return self(next(known, key.key), **dict(key.fields))
        sentence = self.sentences[key]
        if "{" not in sentence:
            return sentence
        filled = ""
        for text, name, form, _ in _pieces(sentence):
            filled += text
            if name:
                filled += self.format_field(fields[name], form or "")
        return filled

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return self(value)
        if "|" in format_spec:
            one, several = format_spec.split("|")
            return one if value == 1 else several
        return format(value, format_spec or ("," if isinstance(value, int) else ""))


@cache
def _read(language: str) -> dict[str, str]:
    sentences: dict[str, str] = {}
    folder = ASSETS / "locales" / language
    of_features = (folder / "features" / f"{each.name}.toml" for each in installed())
    for path in (*sorted(folder.glob("*.toml")), *filter(Path.exists, of_features)):
        sentences.update(_flatten(tomllib.loads(path.read_text("utf-8"))))
    return sentences


@cache
def _pieces(sentence: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(sentence))


def words(language: str, variants: tuple[str, ...] = ()) -> Words:
    return _loaded(language, variants)


_loaded = cache(Words)


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
