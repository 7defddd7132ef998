"""Parsing TOML, and validating the fields of a TOML or JSON table. Each error names its field."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from nqueens_viz.files.text_files import excerpt, half_width
from nqueens_viz.language.catalogue import BadInput, about, message
from nqueens_viz.search.events import Square

_WORD_PROCESSED = re.compile("[“”‘’＝，［］＃．]")
_ODD_SPACE = re.compile("[\xa0\u3000]")
_QUOTED = re.compile(r'"[^"]*"|#.*')  # strings and comments, where those characters are harmless


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if where := re.search(r"at line (\d+)", str(error)):
            line = int(where[1])
            unquoted = _QUOTED.sub("", text.split("\n")[line - 1])
            if found := _WORD_PROCESSED.search(unquoted):
                sign, plain = found[0], half_width(found[0])
                raise BadInput("lesson.curly", line=line, sign=sign, plain=plain) from None
            if _ODD_SPACE.search(unquoted):
                raise BadInput("lesson.odd_space", line=line) from None
        raise BadInput("lesson.syntax", cause=str(error)) from None


Choice = TypeVar("Choice")
Name = TypeVar("Name", bound=str)


class Fields:
    def __init__(self, table: Mapping[str, object], known: Collection[str]) -> None:
        self.table = table
        for key in table:
            if key not in known:
                allowed = ", ".join(get_close_matches(key, known, 1) or known)
                raise BadInput("field.unknown", key=excerpt(key), allowed=allowed)

    def wrong(self, key: str, wanted: str, **fields: object) -> BadInput:
        if key not in self.table:
            return BadInput("field.missing", key=key, wanted=message(wanted, **fields))
        try:
            value = excerpt(repr(self.table[key]))
        except (ValueError, RecursionError):  # a huge number, or very deeply nested tables
            value = "..."
        return BadInput("field.wrong", key=key, value=value, wanted=message(wanted, **fields))

    def choice(self, key: str, among: Collection[Choice], default: Choice) -> Choice:
        value = self.table.get(key, default)
        for each in (*among, default):
            if value == each and (isinstance(each, str) or type(value) is type(each)):
                return each
        raise self.wrong(key, "wanted.choice", allowed=", ".join(map(str, among)).lower())

    def names(self, key: str, among: Collection[Name]) -> frozenset[Name]:
        value = self.table.get(key, [])
        if isinstance(value, list) and all(each in tuple(among) for each in value):
            return frozenset(each for each in among if each in value)
        raise self.wrong(key, "wanted.names", allowed=", ".join(among))

    def inner(self, key: str, known: Collection[str]) -> "Fields":
        """Return the nested table at `key`, which is empty if the key is missing."""
        table = self.table.get(key, {})
        if not isinstance(table, dict):
            raise self.wrong(key, "wanted.table", name=key, allowed=", ".join(sorted(known)))
        with about(key):
            return Fields(table, sorted(known))

    def number(self, key: str) -> int:
        value = self.table.get(key)
        if type(value) is int and abs(value) < 10**18:
            return value
        raise self.wrong(key, "wanted.number")

    def numbers(self, key: str) -> tuple[int, ...]:
        value = self.table.get(key)
        if isinstance(value, list) and all(map(_is_small_number, value)):
            return tuple(value)
        raise self.wrong(key, "wanted.numbers")

    def text(self, key: str) -> str:
        """Return the string at `key`, or an empty one if the key is missing."""
        value = self.table.get(key, "")
        if isinstance(value, str):
            return value
        raise self.wrong(key, "wanted.string")

    def squares(self, key: str) -> list[Square]:
        value = self.table.get(key, [])
        if isinstance(value, list) and all(map(_is_square, value)):
            return [(row, column) for row, column in value]
        raise self.wrong(key, "wanted.squares")


def _is_small_number(value: object) -> bool:
    return type(value) is int and abs(value) < 10**9


def _is_square(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_small_number, value))


def parse_json_table(text: str, newest_version: int) -> dict[str, object]:
    try:
        table = json.loads(text)
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict):
        raise BadInput("settings.not_json")
    check_version(table, newest_version)
    return table


def check_version(table: Mapping[str, object], newest: int) -> None:
    """Raise BadInput unless we can read this version of the file.

    Call this before any other check, since a newer file may have fields that we do not know.
    """
    version = Fields(table, table).number("version")
    if not 1 <= version <= newest:
        raise BadInput("field.version", version=version, newest=newest)
